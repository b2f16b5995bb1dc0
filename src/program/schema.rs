//! The built-in kinds, stored properties, enums, records and events. Each is declared here once, at a fixed id.

use std::sync::Arc;

use glam::DVec3;

use super::{
    Body, Class, ClassId, Declared, Enum, EnumId, Event, EventId, Field, FieldId, Member, Part, PartId, PartKind,
    Plugins, Program, Record, RecordId, Type, Value,
};
use crate::input::{ButtonState, DeviceSet};

/// Declares a table, and for each of its entries a constant that is that entry's id.
macro_rules! declare {
    ($(#[$docs:meta])* $table:ident: $entry:ty, $id:ident { $($constant:ident = $value:expr;)* }) => {
        $(#[$docs])*
        pub static $table: std::sync::LazyLock<Vec<$entry>> = std::sync::LazyLock::new(|| vec![$($value),*]);
        declare!(@ids $id, 0, $($constant)*);
    };
    (@ids $id:ident, $index:expr, $constant:ident $($rest:ident)*) => {
        declare!(@id $id, $index, $constant);
        declare!(@ids $id, $index + 1, $($rest)*);
    };
    (@ids $id:ident, $index:expr,) => {};
    (@id $id:ident, $index:expr, unnamed) => {};
    (@id $id:ident, $index:expr, $constant:ident) => {
        impl $id {
            pub const $constant: Self = Self($index);
        }
    };
}

pub struct Kind {
    pub name: &'static str,
    pub base: Option<PartId>,
    pub docs: &'static str,
}

fn kind(name: &'static str, base: Option<PartId>, docs: &'static str) -> Kind {
    Kind { name, base, docs }
}

declare! {
    /// The first two aren't kinds that a scene can name as such.
    KINDS: Kind, PartId {
        OBJECT = kind("object", None, "Every object has these properties.");
        SCENE = kind("scene", None, "The file is the body of the object `scene`.");
        CAMERA = kind("Camera", None, "An eye that looks along its `forward`.");
        LIGHT = kind("Light", None, "What `Sun`, `Lamp` and `Spot` have in common. Its light has its `color`.");
        SUN = kind("Sun", Some(PartId::LIGHT), "Light from far away, along its `forward`.");
        LAMP = kind("Lamp", Some(PartId::LIGHT), "Light from one point, in every direction.");
        SPOT = kind("Spot", Some(PartId::LIGHT), "A cone of light along its `forward`.");
        RIG = kind("Rig", None, "The floor of the player's room, in VR.");
    }
}

pub struct Property {
    pub owner: PartId,
    pub name: &'static str,
    pub ty: Type,
    pub default: Value,
    pub docs: &'static str,
    pub read_only: bool,
}

impl Property {
    fn read_only(self) -> Self {
        Self { read_only: true, ..self }
    }
}

fn property(owner: PartId, name: &'static str, default: Value, docs: &'static str) -> Property {
    let ty = match &default {
        Value::Bool(_) => Type::Bool,
        Value::Vec3(_) => Type::Vec3,
        Value::Color(_) => Type::Color,
        Value::Enum(id, _) => Type::Enum(*id),
        Value::Object(_) if owner == PartId::SCENE => Type::Object(PartId::CAMERA),
        Value::Object(_) => Type::OBJECT,
        Value::Text(_) => Type::Text,
        Value::List(_) => Type::list(Type::Enum(EnumId::DEVICE)),
        Value::Shape(_) => Type::Shape,
        _ => Type::Number,
    };
    Property { owner, name, ty, default, docs, read_only: false }
}

fn of_object(name: &'static str, default: Value, docs: &'static str) -> Property {
    property(PartId::OBJECT, name, default, docs)
}

fn of_scene(name: &'static str, default: Value, docs: &'static str) -> Property {
    property(PartId::SCENE, name, default, docs)
}

fn of_rig(name: &'static str, docs: &'static str) -> Property {
    property(PartId::RIG, name, Value::Object(super::ObjectId::NONE), docs).read_only()
}

fn usual_devices() -> Value {
    let usual = (0..).zip(DeviceSet::NAMES).filter(|(_, name)| matches!(*name, "keyboard" | "any_pad" | "headset"));
    Value::list(usual.map(|(index, _)| Value::Enum(EnumId::DEVICE, index)).collect())
}

const ZERO: Value = Value::Vec3(DVec3::ZERO);

declare! {
    /// Of an object's properties, the scene has only `paused` and `devices`. The properties that are worked out
    /// rather than stored, such as `forward`, are among the built-ins.
    PROPERTIES: Property, FieldId {
        POSITION = of_object("position", ZERO, "Where it is, in metres from its parent: right, up, and towards you.");
        ROTATION = of_object("rotation", ZERO, "Degrees about X, Y and Z: it turns about Y, then tilts, then rolls.");
        SCALE = of_object("scale", Value::Vec3(DVec3::ONE), "How many times its size. One number sets all three.");
        VELOCITY = of_object("velocity", ZERO, "Metres a second, in world space.");
        SPIN = of_object("spin", ZERO, "Degrees a second that are added to `rotation`.");
        VISIBLE = of_object("visible", Value::Bool(true), "Whether it and its children can be seen.");
        PICKABLE = of_object("pickable", Value::Bool(true), "Whether a pointer can hit it and its children.");
        PAUSED = of_object("paused", Value::Bool(false), "Makes it and its children stand still.");
        DEVICES = of_object("devices", usual_devices(), "What feeds its input actions. `[]` leaves them to code.");
        SHAPE = of_object("shape", Value::Shape(None), "What it looks like, such as `box(1, 1, 1)`.");
        COLOR = of_object("color", Value::color([255; 4]), "The colour of its surface, or of its light.");
        TEXTURE = of_object("texture", Value::Text("".into()), "An image file that covers its surface.");
        METAL = of_object("metal", Value::Number(0.0), "From 0 for paint or plastic to 1 for bare metal.");
        ROUGH = of_object("rough", Value::Number(0.5), "From 0 for a mirror finish to 1 for a matt one.");
        GLOW = of_object("glow", Value::color([0, 0, 0, 255]), "The colour that it and its children shine with.");
        HIGHLIGHTED = of_object("highlighted", Value::Bool(false), "Lights it and its children up a little, to show that it can be used.");
        OPACITY = of_object("opacity", Value::Number(1.0), "From 0 for unseen to 1 for solid.");
        HIDE_BELOW = of_object("hide_below", Value::Number(0.0), "Its shape isn't drawn while it looks smaller than a square of so many pixels a side.");
        WHOLE = of_object("whole", Value::Bool(false), "Makes pointers and rays take it and its parts for one object.");
        BODY = of_object("body", Value::Enum(EnumId::BODY, 0), "How it takes part in physics.");
        COLLIDER = of_object("collider", Value::Enum(EnumId::COLLIDER, 0), "The form that physics gives it.");
        MASS = of_object("mass", Value::Number(1.0), "In kilograms.");
        BOUNCE = of_object("bounce", Value::Number(0.2), "From 0 for none to 1 for a perfect bounce.");
        FRICTION = of_object("friction", Value::Number(0.5), "From 0 for ice to 1 for rubber.");

        TITLE = of_scene("title", Value::Text("".into()), "The window's title.");
        SKY = of_scene("sky", Value::color([160, 198, 240, 255]), "The colour of the sky.");
        AMBIENT = of_scene("ambient", Value::Number(1.0), "How much light comes from the sky.");
        FOG = of_scene("fog", Value::Number(0.0), "0 is clear air. 1 hides what is 10 m away, and 0.1 what is 100 m away.");
        GRAVITY = of_scene("gravity", Value::Vec3(DVec3::new(0.0, -9.81, 0.0)), "In metres a second squared.");
        TICK_RATE = of_scene("tick_rate", Value::Number(60.0), "Ticks a second, from 1 to 1000.");
        TIME_SCALE = of_scene("time_scale", Value::Number(1.0), "How fast time passes. 0 stops it.");
        CAMERA = of_scene("camera", Value::Object(super::ObjectId::NONE), "The eye in use: the first `Camera` at first.");
        CURSOR = of_scene("cursor", Value::Enum(EnumId::CURSOR, 0), "Whether the mouse cursor shows and moves.");
        LOD_BIAS = of_scene("lod_bias", Value::Number(1.0), "Above 1, far objects keep more detail.");
        VOLUME = of_scene("volume", Value::Number(1.0), "How loud all sound is: 0 is silent.");
        FADE = of_scene("fade", Value::Number(0.0), "From 0 for a clear view to 1 for a black one.");
        TIME = of_scene("time", Value::Number(0.0), "Seconds since the start, not counting pauses.").read_only();
        DT = of_scene("dt", Value::Number(1.0 / 60.0), "The seconds that pass in this tick.").read_only();

        FOV = property(PartId::CAMERA, "fov", Value::Number(60.0), "Degrees from the bottom of the view to its top.");
        BRIGHTNESS = property(PartId::LIGHT, "brightness", Value::Number(1.0), "1 is the usual strength.");
        RANGE = property(PartId::LIGHT, "range", Value::Number(10.0), "How many metres a lamp or spot reaches.");
        ANGLE = property(PartId::LIGHT, "angle", Value::Number(45.0), "The width of a spot's cone, in degrees.");
        SHADOWS = property(PartId::LIGHT, "shadows", Value::Bool(true), "Whether a sun casts shadows.");
        HEAD = of_rig("head", "The player's head.");
        LEFT_HAND = of_rig("left_hand", "The player's left hand. It points along its `forward`.");
        RIGHT_HAND = of_rig("right_hand", "The player's right hand.");
    }
}

/// Inside an object, most properties clash with an outer variable of the same name. These give way to it instead, as
/// each new one must, or it would break the scenes that have such a variable.
pub const YIELDING: [&str; 3] = ["highlighted", "hide_below", "whole"];

pub struct Choices {
    pub name: &'static str,
    pub values: &'static [&'static str],
}

const ANCHORS: [&str; 9] =
    ["center", "top", "bottom", "left", "right", "top_left", "top_right", "bottom_left", "bottom_right"];
const EASINGS: [&str; 6] = ["smooth", "linear", "ease_in", "ease_out", "bounce_out", "elastic_out"];

declare! {
    ENUMS: Choices, EnumId {
        BUTTON_STATE = Choices { name: "ButtonState", values: &ButtonState::NAMES };
        DEVICE = Choices { name: "Device", values: &DeviceSet::NAMES };
        EASING = Choices { name: "Easing", values: &EASINGS };
        CURSOR = Choices { name: "Cursor", values: &["free", "hidden", "locked"] };
        BODY = Choices { name: "Body", values: &["ghost", "trigger", "solid", "dynamic", "character"] };
        COLLIDER = Choices { name: "Collider", values: &["fitted", "aligned", "ball", "hull", "exact", "nothing"] };
        DETAIL = Choices { name: "Detail", values: &["high", "medium", "low"] };
        unnamed = Choices { name: "Anchor", values: &ANCHORS };
    }
}

/// A built-in record or event.
pub struct Bundle {
    pub name: &'static str,
    pub members: Vec<(&'static str, Type)>,
    pub docs: &'static str,
    pub bubbles: bool,
}

impl Bundle {
    fn members(&self) -> Vec<Member> {
        // So that `send click to door` needn't say where.
        let default = |name| (name == POINT.0).then_some(ZERO);
        let member = |&(name, ref ty): &(&'static str, Type)| Member {
            name: name.into(),
            ty: ty.clone(),
            default: default(name),
        };
        self.members.iter().map(member).collect()
    }
}

fn bundle(name: &'static str, members: &[(&'static str, Type)], docs: &'static str) -> Bundle {
    Bundle { name, members: members.to_vec(), docs, bubbles: false }
}

fn bubbling(name: &'static str, members: &[(&'static str, Type)], docs: &'static str) -> Bundle {
    Bundle { bubbles: true, ..bundle(name, members, docs) }
}

const POINT: (&str, Type) = ("point", Type::Vec3);
const OTHER: (&str, Type) = ("other", Type::OBJECT);
const HAND: (&str, Type) = ("hand", Type::OBJECT);
const DRAGGED: (&str, Type) = ("dragged", Type::OBJECT);

declare! {
    RECORDS: Bundle, RecordId {
        HIT = bundle(
            "Hit",
            &[("object", Type::OBJECT), POINT, ("normal", Type::Vec3), ("distance", Type::Number)],
            "What a ray met. Its `object` is `none` on a miss.",
        );
        BOUNDS = bundle(
            "Bounds",
            &[("center", Type::Vec3), ("size", Type::Vec3), ("radius", Type::Number)],
            "The room that an object takes up, in world space.",
        );
        POINTER = bundle(
            "Pointer",
            &[("origin", Type::Vec3), ("direction", Type::Vec3), ("hit", Type::Record(RecordId::HIT)), HAND, DRAGGED],
            "A pointer's ray, what it points at, and what it drags. Its `hand` is `none` for the mouse or a finger.",
        );
    }
}

declare! {
    EVENTS: Bundle, EventId {
        FINISHED = bundle("finished", &[], "This state's `enter` has ended, and so has each machine inside it.");
        RELOADED = bundle("reloaded", &[], "To the scene: a saved edit has taken effect.");
        FOCUS_LOST = bundle("focus_lost", &[], "To the scene: another window has the keyboard now.");
        FOCUS_GAINED = bundle("focus_gained", &[], "To the scene: its window has the keyboard again.");
        PAD_CONNECTED = bundle("pad_connected", &[("number", Type::Number)], "To the scene: a pad was plugged in.");
        PAD_DISCONNECTED = bundle("pad_disconnected", &[("number", Type::Number)], "To the scene: a pad was unplugged.");
        CLICK = bubbling("click", &[POINT], "A pointer went down and up again on this object.");
        POINTER_DOWN = bubbling("pointer_down", &[POINT], "A pointer went down on this object.");
        POINTER_UP = bubbling("pointer_up", &[], "The pointer that went down on this object came up.");
        HOVER = bubbling("hover", &[], "A pointer has come onto this object.");
        HOVER_END = bubbling("hover_end", &[], "The pointer has left this object.");
        DRAG_START = bubbling("drag_start", &[POINT], "A pointer that is down on this object began to move.");
        DRAG = bubbling("drag", &[POINT], "The dragging pointer moved, on the plane that faces the viewer.");
        DRAG_END = bubbling("drag_end", &[], "The dragging pointer came up.");
        DROP = bubbling("drop", &[OTHER], "Another object was dragged onto this one.");
        CONTACT = bundle("contact", &[OTHER], "This body began to touch another.");
        CONTACT_END = bundle("contact_end", &[OTHER], "This body no longer touches the other.");
        GRAB = bubbling("grab", &[HAND], "A hand gripped this object.");
        LET_GO = bubbling("let_go", &[HAND], "The hand that holds this object opened.");
        ACTIVATE = bubbling("activate", &[HAND], "The hand that holds this object pulled its trigger.");
        GAZE = bubbling("gaze", &[], "The player began to look at this object.");
        GAZE_END = bubbling("gaze_end", &[], "The player looked away from this object.");
        HEADSET_ON = bundle("headset_on", &[], "To the scene: the headset was put on.");
        HEADSET_OFF = bundle("headset_off", &[], "To the scene: the headset was taken off.");
        PEER_JOINED = bundle("peer_joined", &[("id", Type::Number)], "To the scene: a peer joined over the network.");
        PEER_LEFT = bundle("peer_left", &[("id", Type::Number)], "To the scene: a peer left.");
    }
}

impl ClassId {
    /// The checker adds each file's part to this class, and their settings.
    pub const SCENE: Self = Self(0);
    /// A rig's children. Their `velocity` only reports how they move.
    pub const TRACKED: [Self; 3] = [Self(1), Self(2), Self(3)];
    /// The rig of a scene that has none.
    pub const STAND_IN: Self = Self(4);
}

impl FieldId {
    pub const TRACKED: [Self; 3] = [Self::HEAD, Self::LEFT_HAND, Self::RIGHT_HAND];
}

impl Program {
    /// A program of the schema and the plugins alone. Its keys are the plain names, so a user's keys must differ from those.
    pub fn builtin(plugins: &Arc<Plugins>) -> Self {
        let mut program = Self { plugins: plugins.clone(), ..Self::default() };
        for kind in KINDS.iter() {
            let (part, name) = (program.parts.next_id(), kind.name.into());
            let root = program.add_lone_body(Body { name, key: kind.name.into(), part, ..Body::default() });
            program.parts.push(Part {
                name: kind.name.into(),
                key: kind.name.into(),
                kind: match part {
                    PartId::OBJECT => PartKind::Base,
                    PartId::SCENE => PartKind::Scene,
                    _ => PartKind::Kind,
                },
                includes: kind.base.into_iter().collect(),
                root,
            });
        }
        for Property { owner, name, ty, .. } in PROPERTIES.iter() {
            let body = program.parts[*owner].root;
            program.fields.push(Field { name: (*name).into(), key: (*name).into(), body, ty: ty.clone() });
        }
        for Choices { name, values } in ENUMS.iter() {
            let values = values.iter().map(|&value| value.into()).collect();
            program.enums.push(Enum { name: (*name).into(), values });
        }
        for record in RECORDS.iter() {
            program.records.push(Record {
                may_nest: false,
                name: record.name.into(),
                key: record.name.into(),
                members: record.members(),
            });
        }
        let added = plugins.events.iter().map(|event| (event.name.clone(), event.parameters.clone(), false));
        let events = EVENTS.iter().map(|event| (event.name.into(), event.members(), event.bubbles));
        for (name, parameters, bubbles) in events.chain(added) {
            program.events.push(Event { name, parameters, bubbles, is_network: false, is_standard: false });
        }
        let (name, key) = ("scene".into(), "scene".into());
        program.classes.push(Class { name, key, parts: vec![PartId::SCENE], ..Class::default() });
        for field in FieldId::TRACKED {
            let name = program.fields[field].name.clone();
            let class = program.classes.push(Class { key: format!("Rig.{name}").into(), name, ..Class::default() });
            let rig = program.parts[PartId::RIG].root;
            program.bodies[rig].objects.push(Declared::Object { class, field: Some(field) });
        }
        let (name, key) = ("rig".into(), "Rig.stand_in".into());
        program.classes.push(Class { name, key, parts: vec![PartId::RIG], ..Class::default() });
        program
    }
}
