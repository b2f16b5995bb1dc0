//! What controllers, their rays and a headset look like. Sizes are in millimetres.

use glam::{DAffine3, DMat3, DQuat, DVec2, DVec3};

use crate::geometry::{Ray, angle};
use crate::input::Hand;
use crate::render::props::{Finish, Mould, Prop};

const SHELL: [f32; 4] = [0.93, 0.94, 0.96, 1.0];
const FACE: [f32; 4] = [0.17, 0.19, 0.24, 1.0];
const BUTTON: [f32; 4] = [0.52, 0.56, 0.64, 1.0];
const ACCENT: [f32; 4] = [0.25, 0.58, 1.0, 1.0];
const WHITE: [f32; 4] = [1.0; 4];
/// The length in metres of a ray that meets nothing.
const STUB: f64 = 1.2;
/// The radius of a ray's dot over its distance from the eye.
const DOT: f64 = 0.006;

pub struct Controller {
    pub hand: Hand,
    pub stick: DVec2,
    /// The trigger, the grip, the stick, `a` and `b`.
    pub down: [bool; 5],
}

/// Its nose is at the hand's own place, where the ray starts and what it holds is held.
pub fn controller(props: &mut Vec<Prop>, hand: DAffine3, Controller { hand: side, stick, down }: Controller) {
    let inward = if side == Hand::Left { 1.0 } else { -1.0 };
    let [trigger, grip, click, a, b] = down.map(|is_down| if is_down { ACCENT } else { BUTTON });
    let mut add = |mould, color, at, size, pitch| props.push(part(hand, mould, color, at, size, pitch));

    add(Mould::Ball, SHELL, [0.0, -6.0, 36.0], [31.0, 18.0, 35.0], 0.0);
    add(Mould::Rod, SHELL, [0.0, 4.0, 36.0], [30.5, 8.0, 34.5], 0.0);
    add(Mould::Ring, SHELL, [0.0, 11.0, 36.0], [28.0, 30.0, 31.5], 0.0);
    add(Mould::Rod, FACE, [0.0, 12.0, 36.0], [27.0, 1.5, 30.5], 0.0);
    add(Mould::Ring, ACCENT, [0.0, 1.0, 36.0], [29.4, 16.0, 33.2], 0.0);
    add(Mould::Capsule, SHELL, [0.0, -42.0, 70.0], [17.5, 18.5, 19.5], -38.0);
    add(Mould::Ball, trigger, [0.0, -25.0, if down[0] { 26.0 } else { 20.0 }], [9.0, 15.0, 7.0], -20.0);
    add(Mould::Ball, grip, [inward * if down[1] { 13.0 } else { 15.0 }, -36.0, 62.0], [6.0, 15.0, 9.0], -38.0);

    let (x, lean) = (-9.0 * inward, stick.clamp_length_max(1.0) * 6.0);
    add(Mould::Ball, BUTTON, [x, 13.0, 27.0], [7.0, 6.0, 7.0], 0.0);
    add(Mould::Ball, click, [x + lean.x, 22.0, 27.0 - lean.y], [9.5, 3.5, 9.5], 0.0);
    add(Mould::Ball, a, [5.0 * inward, 13.5, 51.0], [6.0, 3.0, 6.0], 0.0);
    add(Mould::Ball, b, [15.0 * inward, 13.5, 38.0], [6.0, 3.0, 6.0], 0.0);
}

/// For a view that isn't the head's own.
pub fn headset(props: &mut Vec<Prop>, head: DAffine3) {
    let across = head * DAffine3::from_rotation_z(std::f64::consts::FRAC_PI_2);
    props.push(part(across, Mould::Capsule, SHELL, [0.0, 0.0, -30.0], [48.0, 33.0, 44.0], 0.0));
    props.push(part(across, Mould::Capsule, FACE, [0.0, 0.0, -52.0], [37.0, 28.0, 28.0], 0.0));
    props.push(part(head, Mould::Ring, BUTTON, [0.0, 0.0, 60.0], [80.0, 170.0, 100.0], 0.0));
}

/// `end` is how far it goes, and whether it ends on a sheet that is on top. It looks as thick at any distance.
pub fn ray(props: &mut Vec<Prop>, ray: Ray, end: Option<(f64, bool)>, eye: DVec3, is_pressed: bool) {
    let (length, turn) = (end.map_or(STUB, |(length, _)| length), DQuat::from_rotation_arc(DVec3::Y, ray.direction));
    let color = if is_pressed { WHITE } else { ACCENT };
    let radius = (ray.origin.distance(eye) * 0.0012).max(0.0016);
    let mut beam = |length: f64, finish, alpha| {
        let size = DVec3::new(radius, length / 2.0, radius);
        let transform = DAffine3::from_scale_rotation_translation(size, turn, ray.at(length / 2.0));
        props.push(Prop { mould: Mould::Rod, finish, transform, color: [color[0], color[1], color[2], alpha] });
    };
    beam(length.min(STUB), Finish::Fading, 0.8);
    let Some((_, is_on_top)) = end else { return };
    beam(length, Finish::Flat, 0.5);

    // Of two colours, so that it shows on any.
    let (point, finish) = (ray.at(length), if is_on_top { Finish::OnTop } else { Finish::Flat });
    let radius = point.distance(eye) * DOT;
    for (size, color) in [(1.6, ACCENT), (if is_pressed { 0.6 } else { 1.0 }, WHITE)] {
        let transform = DAffine3::from_mat3_translation(DMat3::IDENTITY * (radius * size), point);
        props.push(Prop { mould: Mould::Ball, finish, transform, color });
    }
}

fn part(whole: DAffine3, mould: Mould, color: [f32; 4], at: [f64; 3], size: [f64; 3], pitch: f64) -> Prop {
    let axes = angle::matrix(DVec3::X * pitch) * DMat3::from_diagonal(DVec3::from(size) / 1000.0);
    let transform = whole * DAffine3::from_mat3_translation(axes, DVec3::from(at) / 1000.0);
    Prop { mould, finish: Finish::Shaded, transform, color }
}
