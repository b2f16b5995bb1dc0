//! Decides what a frame draws, with which mesh and in what order. Needs no GPU.

use std::ops::Range;

use glam::DVec3;

use super::cascade::{Cascades, Receivers};
use super::kit::{Holes, Kit, Kits, Part, Style};
use super::roster::{Entry, Roster};
use super::view::View;
use crate::geometry::Level;
use crate::world::Item;

#[derive(Default)]
pub struct Plan {
    /// The slots of the instances, for all passes.
    pub slots: Vec<u32>,
    /// What nothing shows through.
    pub solid: Vec<Draw>,
    /// The rest, the farthest first.
    pub clear: Vec<Step>,
    pub cascades: Cascades,
    /// For each cascade.
    pub casters: Vec<Vec<Draw>>,
    /// Whether anything in view has a halo.
    pub glows: bool,
    pub counts: Counts,
}

/// All that a plan depends on but the items.
#[derive(Clone, PartialEq)]
pub struct Outlook {
    pub view: View,
    /// The way that the light which casts shadows travels.
    pub sun: Option<DVec3>,
    /// The side of a shadow map, in texels.
    pub map_side: u32,
    /// The middle of each sheet.
    pub sheets: Vec<DVec3>,
    pub savings: Savings,
}

/// The ways of drawing less. Only a measurement turns any of them off.
#[derive(Clone, Copy, PartialEq)]
pub struct Savings {
    pub levels: bool,
    pub culling: bool,
    pub instancing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draw {
    pub batch: Batch,
    pub piece: usize,
    pub style: Style,
    /// Places in the plan's `slots`.
    pub instances: Range<u32>,
}

/// What instances must share to be drawn together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Batch {
    pub kit: usize,
    pub level: Level,
    pub is_mirrored: bool,
}

pub enum Step {
    Draw(Draw),
    Sheet(u32),
}

/// What the scene's main pass drew in a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub draw_calls: usize,
    pub triangles: usize,
    /// The objects with a shape that lie outside the view.
    pub culled: usize,
    /// The objects that were drawn, by their `detail`.
    pub levels: [usize; 3],
}

/// Slots, by batch.
struct Groups(Vec<Group>);

#[derive(Clone, Default)]
struct Group {
    slots: Vec<u32>,
    /// Half the longest side of its largest object.
    size: f32,
}

/// Something clear, waiting to be sorted.
struct Layer {
    distance: f32,
    size: f32,
    /// With a draw of one instance, whose range starts at its slot.
    step: Step,
}

impl Savings {
    pub const ALL: Self = Self { levels: true, culling: true, instancing: true };
}

impl Plan {
    pub fn new(roster: &Roster, items: &[Option<Item>], outlook: &Outlook) -> Self {
        let (Outlook { view, savings, .. }, kits) = (outlook, &roster.kits);
        let mut plan = Self::default();
        let (mut groups, mut layers) = (Groups::new(kits), Vec::new());
        let mut receivers = outlook.sun.map(|sun| Receivers::new(view, sun));
        let is_drawn = |center, half| !savings.culling || view.may_see(center, half);
        roster.visit(view, is_drawn, |slot, entry, center, half| {
            if view.may_see(center, half) {
                receivers.iter_mut().for_each(|receivers| receivers.add(center, half));
            } else if savings.culling {
                return;
            }
            let batch = Batch::of(entry, if savings.levels { entry.level } else { Level::High });
            let kit = &kits[batch.kit];
            plan.counts.levels[entry.detail as usize] += 1;
            plan.glows |= entry.glows || kit.has_emission;
            if !entry.is_faded {
                groups.add(batch, slot, half.max_element());
            }
            if (entry.is_faded || kit.has_blended_part)
                && let Some(item) = &items[slot as usize]
            {
                let parts = parts(kit, batch).filter(|(_, part)| entry.is_faded || part.style.holes == Holes::Blended);
                layers.extend(parts.map(|(piece, part)| Layer {
                    distance: view.relative(item.transform.transform_point3(part.center)).length(),
                    size: half.element_sum(),
                    step: Step::Draw(Draw { batch, piece, style: part.style, instances: slot..slot + 1 }),
                }));
            }
        });
        layers.extend((0..).zip(&outlook.sheets).map(|(sheet, &center)| Layer {
            distance: view.relative(center).length(),
            size: f32::INFINITY,
            step: Step::Sheet(sheet),
        }));

        plan.solid = plan.list(kits, groups, *savings, |part| part.style.holes != Holes::Blended);
        plan.stack(layers, *savings);
        plan.count(roster);
        if let Some(receivers) = receivers {
            plan.cast_shadows(roster, &receivers, outlook);
        }
        plan
    }

    /// Floors and walls come last, so that what stands before them saves shading them. Of two surfaces at one depth the
    /// first drawn shows: the smaller, or else the later made.
    fn list(&mut self, kits: &Kits, groups: Groups, savings: Savings, is_drawn: fn(&Part) -> bool) -> Vec<Draw> {
        let mut draws = Vec::new();
        for (batch, slots) in groups.filled() {
            let start = self.slots.len() as u32;
            let (end, most) = (start + slots.len() as u32, if savings.instancing { slots.len() } else { 1 });
            self.slots.extend(slots.iter().rev());
            for (piece, part) in parts(&kits[batch.kit], batch).filter(|(_, part)| is_drawn(part)).rev() {
                let runs = (start..end).step_by(most).map(|first| first..first + most as u32);
                draws.extend(runs.map(|instances| Draw { batch, piece, style: part.style, instances }));
            }
        }
        draws
    }

    fn stack(&mut self, mut layers: Vec<Layer>, savings: Savings) {
        // Of two around one centre, the inner goes first.
        layers.sort_by(|a, b| b.distance.total_cmp(&a.distance).then(a.size.total_cmp(&b.size)));
        for Layer { step, .. } in layers {
            let Step::Draw(draw) = step else {
                self.clear.push(step);
                continue;
            };
            let place = self.slots.len() as u32;
            self.slots.push(draw.instances.start);
            match self.clear.last_mut() {
                Some(Step::Draw(last))
                    if savings.instancing && (last.batch, last.piece) == (draw.batch, draw.piece) =>
                {
                    last.instances.end += 1;
                }
                _ => self.clear.push(Step::Draw(Draw { instances: place..place + 1, ..draw })),
            }
        }
    }

    fn count(&mut self, roster: &Roster) {
        let clear = self.clear.iter().filter_map(|step| if let Step::Draw(draw) = step { Some(draw) } else { None });
        for Draw { batch, piece, instances, .. } in self.solid.iter().chain(clear) {
            let each = roster.kits[batch.kit].parts[*piece].triangles[batch.level as usize];
            self.counts.draw_calls += 1;
            self.counts.triangles += each.unwrap_or(0) * instances.len();
        }
        self.counts.culled = roster.count - self.counts.levels.iter().sum::<usize>();
    }

    fn cast_shadows(&mut self, roster: &Roster, receivers: &Receivers, outlook: &Outlook) {
        let (Outlook { view, savings, .. }, kits) = (outlook, &roster.kits);
        let mut cascades = receivers.cascades(view, outlook.map_side);
        let reach = cascades.reach();
        let mut groups: Vec<_> = cascades.squares.iter().map(|_| Groups::new(kits)).collect();
        let may_cast = |center, half| !savings.culling || reach.of(center, half).0 != 0;
        roster.visit(view, may_cast, |slot, entry, center, half| {
            let (reached, top) = reach.of(center, half);
            if !entry.casts_shadow || (reached == 0 && savings.culling) {
                return;
            }
            cascades.top = cascades.top.min(if reached == 0 { f32::INFINITY } else { top });
            let errors = kits[entry.kit as usize].errors;
            for (index, (groups, square)) in groups.iter_mut().zip(&cascades.squares).enumerate() {
                // Neither an error nor a whole object shows while it is well within a texel.
                let is_hidden = |length: f32| length < square.texel * 0.5;
                if savings.culling && (reached >> index & 1 == 0 || is_hidden(half.max_element() * 2.0)) {
                    continue;
                }
                let will_do = |&level: &Level| level <= entry.level || is_hidden(errors[level as usize] * entry.scale);
                let level = [Level::Low, Level::Medium].into_iter().find(will_do).filter(|_| savings.levels);
                groups.add(Batch::of(entry, level.unwrap_or(Level::High)), slot, half.max_element());
            }
        });
        let lists = groups.into_iter().map(|groups| self.list(kits, groups, *savings, |part| part.casts_shadow));
        (self.casters, self.cascades) = (lists.collect(), cascades);
    }
}

/// Those that have anything left at the batch's level.
fn parts(kit: &Kit, batch: Batch) -> impl DoubleEndedIterator<Item = (usize, &Part)> {
    kit.parts.iter().enumerate().filter(move |(_, part)| part.triangles[batch.level as usize].is_some())
}

impl Batch {
    #[inline]
    fn of(entry: &Entry, level: Level) -> Self {
        Self { kit: entry.kit as usize, level, is_mirrored: entry.is_mirrored }
    }
}

impl Groups {
    fn new(kits: &Kits) -> Self {
        Self(vec![Group::default(); kits.all.len() * 6])
    }

    #[inline]
    fn add(&mut self, batch: Batch, slot: u32, size: f32) {
        let group = &mut self.0[batch.kit * 6 + batch.level as usize * 2 + usize::from(batch.is_mirrored)];
        group.slots.push(slot);
        group.size = group.size.max(size);
    }

    /// The smallest first.
    fn filled(&self) -> impl Iterator<Item = (Batch, &[u32])> {
        let mut filled: Vec<_> = self.0.iter().enumerate().rev().filter(|(_, group)| !group.slots.is_empty()).collect();
        filled.sort_by(|(_, a), (_, b)| a.size.total_cmp(&b.size));
        filled.into_iter().map(|(index, Group { slots, .. })| {
            (Batch { kit: index / 6, level: Level::ALL[index % 6 / 2], is_mirrored: index % 2 == 1 }, &slots[..])
        })
    }
}
