//! Where something is drawn between two ticks, as its object is.

use glam::DAffine3;

/// What moves further than this many metres in a tick has jumped, and isn't drawn on its way.
const JUMP: f64 = 2.5;
/// The same for a turn, in degrees. A snap turn that swept round would make a wearer dizzy.
const SNAP: f64 = 12.0;

/// Where it was on two ticks, the later last.
#[derive(Default)]
pub struct Trail(Option<[(u64, DAffine3); 2]>);

impl Trail {
    /// Notes where it is after a tick. `blend` is the part of a tick that has passed since.
    pub fn follow(&mut self, now: DAffine3, tick: u64, blend: f64) -> DAffine3 {
        let (earlier, then) = match self.0 {
            Some([earlier, (last, _)]) if last == tick => earlier,
            Some([_, last]) if last.0 < tick => last,
            _ => (tick, now),
        };
        self.0 = Some([(earlier, then), (tick, now)]);
        let ticks = (tick - earlier) as f64;
        if then == now || then.translation.distance(now.translation) >= JUMP * ticks {
            return now;
        }
        let part = 1.0 - (1.0 - blend) / ticks;
        let (then, now) = (then.to_scale_rotation_translation(), now.to_scale_rotation_translation());
        let has_snapped = then.1.angle_between(now.1).to_degrees() >= SNAP * ticks;
        let part = if has_snapped { 1.0 } else { part };
        DAffine3::from_scale_rotation_translation(now.0, then.1.slerp(now.1, part), then.2.lerp(now.2, part))
    }
}
