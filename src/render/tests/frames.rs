//! What one renderer does from frame to frame: what it keeps, writes and frees, and what it makes of sheets and eyes.

use std::sync::Arc;

use super::surfaces::{covered, halves};
use super::*;
use crate::geometry::Surface;
use crate::render::instances::Place;
use crate::render::kit::MOST_IDLE_FRAMES;
use crate::render::picture::read;

fn crowd() -> Stage {
    let pebble = |index| [f64::from(index % 40) - 20.0, f64::from(index / 40) - 12.0, -3.0];
    stage((0..1000).map(|index| item(Shape::Box { size: DVec3::splat(0.5) }, pebble(index), RED)).collect::<Vec<_>>())
}

fn replace(stage: &mut Stage, slot: usize, item: Option<Item>) {
    stage.items[slot] = item;
    stage.changed.insert(slot);
}

fn sheet(gpu: &Gpu, top: [u8; 4], bottom: [u8; 4], z: f64) -> Sheet {
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    let texture = gpu.canvas((1, 4), FORMAT, 1, usage);
    let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(4), rows_per_image: None };
    let (pixels, whole) = ([top, top, bottom, bottom], texture.texture());
    gpu.queue.write_texture(whole.as_image_copy(), pixels.as_flattened(), layout, whole.size());
    Sheet {
        texture,
        is_on_top: false,
        transform: DAffine3::from_translation(DVec3::Z * z) * DAffine3::from_scale(DVec3::splat(4.0)),
    }
}

#[test]
fn a_frame_writes_only_what_has_changed() {
    let Some(gpu) = Gpu::for_test() else { return };
    let (mut screen, mut stage) = (Screen::new(&gpu), crowd());
    let mut written = |stage: &mut Stage| {
        gpu.take_written();
        let image = screen.show(stage, 1.0, &[]);
        let written = gpu.take_written();
        assert_eq!(differences(&image, &draw(&gpu, stage)), 0);
        (written, screen.renderer.cast.plan.slots.len())
    };
    assert!(written(&mut stage).0 > 1000 * size_of::<Place>());
    assert_eq!(written(&mut stage).0, 0);

    let uniforms = size_of::<Frame>() + 4 * size_of::<shadow::Sun>();
    stage.viewpoint.position.x += 3.0;
    let (bytes, listed) = written(&mut stage);
    assert!(bytes <= uniforms + 4 * listed && listed < 2000, "{bytes} for {listed}");

    // These two are far out of view, so the lists stay as they are.
    for slot in [0, 960] {
        let nudged = stage.items[slot].take().map(|item| moved(item, DAffine3::from_translation(DVec3::NEG_X * 50.0)));
        replace(&mut stage, slot, nudged);
    }
    let casts = |bytes: usize| (1..=4).any(|maps| bytes == 2 * size_of::<Place>() + maps * size_of::<shadow::Sun>());
    let (bytes, _) = written(&mut stage);
    assert!(casts(bytes), "{bytes}");

    for slot in (0..1000).step_by(3) {
        replace(&mut stage, slot, (slot % 2 == 0).then(|| ball([slot as f64 / 50.0 - 8.0, 0.0, -2.0], BLUE)));
    }
    stage.items.push(Some(ball([3.0, 3.0, 0.0], WHITE)));
    written(&mut stage);
}

#[test]
fn a_moving_item_is_drawn_on_its_way_between_ticks() {
    let Some(gpu) = Gpu::for_test() else { return };
    let earlier = Some(Box::new(DAffine3::from_translation(DVec3::X * -4.0)));
    let mut moving = stage([Item { earlier, ..ball([4.0, 0.0, 0.0], RED) }]);
    moving.moving.insert(0);
    let mut screen = Screen::new(&gpu);
    for (blend, x) in [(0.25, -2.0), (0.75, 2.0)] {
        let still = draw(&gpu, &stage([ball([x, 0.0, 0.0], RED)]));
        assert_eq!(differences(&screen.show(&mut moving, blend, &[]), &still), 0);
    }
}

#[test]
fn models_and_textures_are_shared_and_freed_when_gone_or_long_unseen() {
    let Some(gpu) = Gpu::for_test() else { return };
    let plain = covered(Surface { color_texture: halves([255; 4], [0; 4]), ..Surface::default() });
    let mut painted = plain.clone();
    painted.material.texture = halves([0; 4], [255; 4]).map(|texture| texture.image);
    let kept = Arc::clone(&plain.model);
    let (mut screen, mut stage) =
        (Screen::new(&gpu), stage([plain.clone(), plain, painted, covered(Surface::default())]));
    let mut held = |stage: &mut Stage, gone: &[usize], frames| {
        gone.iter().for_each(|&slot| replace(stage, slot, None));
        (1..frames).for_each(|_| _ = screen.renderer.follow(&gpu, stage, 1.0));
        screen.show(stage, 1.0, &[]);
        screen.renderer.cast.models.held()
    };
    assert_eq!(held(&mut stage, &[], 1), (2, 2));
    assert_eq!(held(&mut stage, &[0, 2, 3], 1), (1, 1));
    assert_eq!(held(&mut stage, &[1], 10), (1, 1));
    assert_eq!(held(&mut stage, &[], MOST_IDLE_FRAMES), (0, 0));
    drop(kept);
}

#[test]
fn a_renderer_follows_changes_of_size() {
    let Some(gpu) = Gpu::for_test() else { return };
    let mut ember = ball([0.0; 3], BLUE);
    ember.material.glow = RED;
    let (mut screen, mut stage) = (Screen::new(&gpu), stage([ember]));
    for size in [(1, 1), (300, 7)] {
        capture(&gpu, size, |target| screen.renderer.draw(&gpu, &mut stage, 1.0, &[], target)).unwrap();
    }
    assert_eq!(differences(&screen.show(&mut stage, 1.0, &[]), &draw(&gpu, &stage)), 0);
}

#[test]
fn a_sheet_keeps_its_colors_on_a_wall_in_fog_and_hides_behind_solid_things() {
    let Some(gpu) = Gpu::for_test() else { return };
    let mut stage = with(stage([wall(WHITE), ball([-2.0, 0.0, 1.0], BLUE)]), |it| it.fog = 1.0);
    let image = Screen::new(&gpu).show(&mut stage, 1.0, &[sheet(&gpu, [255, 255, 255, 255], [250, 130, 7, 255], 0.0)]);
    assert_eq!([at(&image, 1.0, 1.5), at(&image, 1.0, -1.5)], [[255; 3], [250, 130, 7]]);
    assert!(at(&image, -1.8, 0.0)[0] < 100);
}

#[test]
fn sheets_are_sorted_with_clear_things() {
    let Some(gpu) = Gpu::for_test() else { return };
    let red = Surface {
        color: [1.0, 0.0, 0.0, 0.5],
        alpha: crate::geometry::Alpha::Blended,
        is_unlit: true,
        ..Surface::default()
    };
    let sheets = [([0, 128, 0, 128], 1.0), ([0, 0, 128, 128], -1.0)].map(|(color, z)| sheet(&gpu, color, color, z));
    let seen = at(&Screen::new(&gpu).show(&mut stage([covered(red)]), 1.0, &sheets), 0.0, 0.0);
    assert!(is_near(seen, [64, 128, 32], 2), "{seen:?}");
}

#[test]
fn a_fade_darkens_sky_things_halos_and_sheets_in_every_eye() {
    let Some(gpu) = Gpu::for_test() else { return };
    let mut ember = ball([-3.0, 0.0, 0.0], WHITE);
    ember.material.glow = RED;
    let mut stage = with(stage([ember, ball([3.0, 0.0, 0.0], WHITE)]), |it| it.sky = [0.2, 0.4, 0.8, 1.0]);
    let sheets = [sheet(&gpu, [255; 4], [255; 4], 0.0)];
    let eye = Eye { position: FRONT.position, rotation: FRONT.rotation, corners: [DVec2::NEG_ONE, DVec2::ONE] };
    let (mut screen, both) = (Screen::new(&gpu), gpu.layered(SIZE, 2, FORMAT, 1, wgpu::TextureUsages::COPY_SRC));
    let [clear, half, black, cleared] = [0.0, 0.5, 1.0, 0.0].map(|fade| {
        stage.fade = fade;
        let target = Target { view: &both, size: SIZE, scale: 1.0, eyes: Some([eye; 2]) };
        screen.renderer.draw(&gpu, &mut stage, 1.0, &sheets, target);
        let [left, right] = [0, 1].map(|layer| read(&gpu, both.texture(), layer).unwrap());
        [left, right, screen.show(&mut stage, 1.0, &sheets)]
    });
    assert_eq!(clear, cleared);
    assert!(black.iter().all(|image| image.iter().all(|&part| part == 0)));
    for (clear, half) in clear.iter().zip(&half) {
        for (x, y) in [(0.0, 0.0), (3.0, 0.0), (0.0, 4.0)] {
            let full = at(clear, x, y);
            assert!(full[2] > 100 && is_near(at(half, x, y), full.map(|part| part / 2), 2), "{x}, {y}");
        }
    }
}

#[test]
fn each_of_two_eyes_sees_what_it_would_alone() {
    let Some(gpu) = Gpu::for_test() else { return };
    let mut ember = ball([0.0, 2.0, 1.0], WHITE);
    ember.material.glow = RED;
    let aside = [-7.0, 7.0].map(|x| item(Shape::Box { size: DVec3::ONE }, [x, -1.0, 0.0], BLUE));
    let mut stage = stage([wall(WHITE), ember, ball([2.0, -2.0, 1.0], [0.0, 1.0, 0.0, 0.6])]);
    stage.items.extend(aside.map(Some));
    stage.sky = [0.2, 0.4, 0.8, 1.0];
    // Within both views, since Mesa 22's software driver may put a clipped triangle in the wrong eye.
    let mut sheets = [sheet(&gpu, [0; 4], [250, 130, 7, 255], 0.5)];
    sheets[0].transform.matrix3 *= 0.4;

    // Each sees a part of a picture that is 2 across for each 1 ahead, and the outer side of it alone.
    let eye = |side: f64| Eye {
        position: FRONT.position + DVec3::X * side * 0.3,
        rotation: DQuat::from_rotation_y(-0.05 * side),
        corners: [DVec2::new(side * 0.5 - 1.0, -1.0), DVec2::new(side * 0.5 + 1.0, 1.0)],
    };
    let eyes = [eye(-1.0), eye(1.0)];
    let both = gpu.layered(SIZE, 2, FORMAT, 1, wgpu::TextureUsages::COPY_SRC);
    let target = Target { view: &both, size: SIZE, scale: 1.0, eyes: Some(eyes) };
    let counts = Renderer::new(&gpu, FORMAT).draw(&gpu, &mut stage, 1.0, &sheets, target);
    assert_eq!((counts.culled, counts.levels), (0, [5, 0, 0]));

    let images = [0, 1].map(|layer| read(&gpu, both.texture(), layer).unwrap());
    assert!(differences(&images[0], &images[1]) > 2000);
    for ((eye, image), left) in eyes.iter().zip(&images).zip([25, 75]) {
        stage.viewpoint = Viewpoint { position: eye.position, rotation: eye.rotation, ..FRONT };
        let alone = |target: Target| Renderer::new(&gpu, FORMAT).draw(&gpu, &mut stage, 1.0, &sheets, target);
        let wide = capture(&gpu, (200, 100), alone).unwrap();
        let differing = differences(image, &RgbImage::from_fn(100, 100, |x, y| *wide.get_pixel(left + x, y)));
        assert!(differing < 40, "{differing}");
    }
}
