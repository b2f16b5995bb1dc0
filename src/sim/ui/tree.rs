//! The widgets as a tree for the platform to draw.

use std::iter::Peekable;

use glam::{DAffine3, DQuat, DVec3};
use rustc_hash::FxHashMap;

use super::Widget as Made;
use crate::program::{ObjectId, Program, Value};
use crate::sim::Run;
use crate::world::widget::{Control, ControlKind, Group, Panel, Place, Widget};

/// Between a shape and a panel that has no `offset`, in metres.
const CLEARANCE: f64 = 0.01;
const HEADROOM: f64 = 0.08;

impl Run {
    /// What the interface shows. Asking changes nothing that the scene does, though it may report a fault.
    pub fn interface(&mut self) -> Vec<Group> {
        let program = &*self.world.program.clone();
        // A block that runs away here stays off only here: a replay that draws nothing wouldn't have noticed.
        std::mem::swap(&mut self.faults.runaways, &mut self.faults.undrawn);
        let made = self.widgets(program);
        std::mem::swap(&mut self.faults.runaways, &mut self.faults.undrawn);

        let (mut made, mut groups) = (made.iter().peekable(), Vec::new());
        let mut boards = FxHashMap::default();
        while let Some(group) = made.next() {
            let widgets = self.inside(program, group, &mut made);
            if widgets.iter().all(|widget| matches!(widget, Widget::Space(_))) {
                continue;
            }
            // Two on one board would hide each other, so they share it.
            let place = self.board(group).map_or(groups.len(), |board| *boards.entry(board).or_insert(groups.len()));
            match groups.get_mut(place) {
                Some(Group { widgets: earlier, .. }) => earlier.extend(widgets),
                None => groups.push(Group { id: group.id, place: self.place(program, group), widgets }),
            }
        }
        groups
    }

    fn inside<'a>(
        &self,
        program: &Program,
        outer: &Made,
        rest: &mut Peekable<impl Iterator<Item = &'a Made>>,
    ) -> Vec<Widget> {
        let mut widgets = Vec::new();
        while let Some(made) = rest.next_if(|made| made.depth > outer.depth) {
            let inner = self.inside(program, made, rest);
            widgets.extend(self.plain(program, made, inner));
        }
        widgets
    }

    /// Nothing for what would show nothing.
    fn plain(&self, program: &Program, made: &Made, inner: Vec<Widget>) -> Option<Widget> {
        let first = made.arguments.first().unwrap_or(&Value::Nothing);
        let number = |name| made.argument(name).map(Value::as_number);
        let points = |name| number(name).map(|points| points.clamp(0.0, 1e5) as f32);
        let color = match made.argument("color") {
            Some(Value::Color(color)) => Some(color.map(|channel| channel.clamp(0.0, 1.0) as f32)),
            _ => None,
        };
        let control = |kind| Widget::Control(Control { id: made.id, label: made.label().into(), kind });
        Some(match made.name() {
            "label" => Widget::Label { text: self.world.shown(first), size: points("size"), color },
            "bar" => Widget::Bar { fraction: first.as_number().clamp(0.0, 1.0) as f32, color },
            "image" => Widget::Image { image: program.assets.image(first.as_text()).ok()?, width: points("width") },
            "space" => Widget::Space(points("size")?),
            "button" => control(ControlKind::Button { is_enabled: made.argument("enabled")?.as_bool() }),
            "slider" => {
                control(ControlKind::Slider { value: first.as_number(), from: number("from")?, to: number("to")? })
            }
            "toggle" => control(ControlKind::Toggle(first.as_bool())),
            "field" => control(ControlKind::Field(self.world.shown(first))),
            _ if inner.is_empty() => return None,
            "row" => Widget::Row(inner),
            _ => Widget::Column(inner),
        })
    }

    fn board(&self, group: &Made) -> Option<ObjectId> {
        group.argument("board").map(Value::as_object).filter(|&board| self.world.exists(board))
    }

    fn place(&self, program: &Program, group: &Made) -> Place {
        let board = self.board(group);
        if let (Some(&Value::Enum(anchors, index)), None) = (group.argument("anchor"), board) {
            let name = &program.enums[anchors].values[index as usize];
            let side = |low, high| 1 + usize::from(name.contains(high)) - usize::from(name.contains(low));
            return Place::Screen(side("left", "right"), side("top", "bottom"));
        }
        let (world, object) = (&self.world, board.unwrap_or(group.object));
        let (turn, transform) = (world.turn(object), world.transform(object));
        let faces_viewer = group.argument("face_viewer").is_some_and(Value::as_bool);
        let offset = group.argument("offset").map(Value::as_vec3);
        // At the object's very centre, its own shape would hide it.
        let shape = world.shape(object).map(|shape| shape.bounds());
        let shape = shape.filter(|bounds| offset.is_none() && bounds.size().is_finite());
        let mut size = group.argument("size").map(Value::as_vec2);
        let position = match shape {
            Some(bounds) if faces_viewer => {
                let bounds = bounds.transformed(transform);
                bounds.center().with_y(bounds.max.y + HEADROOM)
            }
            Some(bounds) => {
                let scale = DAffine3::from_mat3(turn.transpose() * transform.matrix3);
                let bounds = bounds.transformed(scale);
                size = size.or(board.map(|_| bounds.size().truncate()).filter(|front| front.min_element() > 0.0));
                transform.translation + turn * bounds.center().with_z(bounds.max.z + CLEARANCE)
            }
            None => transform.translation + turn * offset.unwrap_or(DVec3::ZERO),
        };
        Place::World(Panel {
            position,
            rotation: DQuat::from_mat3(&turn),
            size,
            scale: group.argument("scale").map_or(1.0, Value::as_number).clamp(0.0, 1e6),
            faces_viewer,
            stands: faces_viewer && shape.is_some(),
        })
    }
}
