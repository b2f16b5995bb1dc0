//! Working input from code, and the rest of what tests can do as a player would.

use glam::DVec2;

use super::{Builtin, Call, Outcome, Request, action, function};
use crate::diagnostic::Message;
use crate::input::{Control, InputEvent, PAD_COUNT};
use crate::program::{ActionId, InputRef, ObjectId, Value};
use crate::world::Aim;

/// How many of an object's descendants `point_at` tries.
const MOST_PIECES: usize = 64;

pub(super) fn all() -> Vec<Builtin> {
    vec![
        action(
            "press(button: button)",
            "Holds an action down from the next tick. A test can press a key too.",
            |call| request(Request::Press(input(call))),
        ),
        action("release(button: button)", "Lets go of what `press` holds.", |call| {
            request(Request::Release(input(call)))
        }),
        action("tap(button: button)", "Presses on the next tick, and releases on the one after.", |call| {
            request(Request::Tap(input(call)))
        }),
        action(
            "push(axis: axis, value: T)",
            "Holds a number or `vec2` action at a value, from the next tick.",
            |call| {
                let value = if let Value::Vec2(value) = call.arguments[1] { value } else { DVec2::X * call.number(1) };
                request(Request::Push(input(call), value))
            },
        ),
        action(
            "rebind(action: action)",
            "Waits for the player to press a control, and binds the action to it. Escape leaves it as it was.",
            |call| request(for_action(call, Request::Rebind)),
        )
        .takes_time(),
        function("prompt(action: action): text", "The name of the action's control on the device used last.", |call| {
            request(for_action(call, Request::Prompt))
        }),
        action(
            "object.rumble(strength: number = 1, length: number = 0.2s)",
            "Shakes its `devices`, or the hand that it is or is in, with a strength from 0 to 1, for up to a minute.",
            |call| {
                let (strength, seconds) = (call.number(0).clamp(0.0, 1.0), call.number(1).clamp(0.0, 60.0));
                request(Request::Rumble { object: call.this, strength, seconds })
            },
        )
        .for_scene_too(),
    ]
}

pub(super) fn for_tests() -> Vec<Builtin> {
    let all = [
        action("click(target: object)", "Clicks a visible, pickable object. Two ticks pass.", |call| {
            request(Request::Click(call.object(0)?))
        }),
        action(
            "click_button(text: text, index: number?)",
            "Clicks the one button with just this text. Of several, `index` says which, from 0. Two ticks pass.",
            |call| request(Request::ClickButton(call.text(0), index(call, 1))),
        ),
        action(
            "set_widget(label: text, value: T, index: number?)",
            "Sets the slider, toggle or field with this label. Of several, `index` says which, from 0.",
            |call| request(Request::SetWidget(call.text(0), index(call, 2), call.arguments[1].clone())),
        ),
        function("shows(text: text): bool", "Whether some visible widget contains this text.", |call| {
            request(Request::Shows(call.text(0)))
        }),
        action(
            "point_at(target: vec2 | object)",
            "Moves the mouse onto an object, or to a point from 0 to 1 from the top left.",
            point_at,
        ),
        action("connect_pad(number: number)", "Plugs in a pad.", |call| feed(InputEvent::PadConnected(pad(call)?))),
        action("disconnect_pad(number: number)", "Unplugs a pad.", |call| {
            feed(InputEvent::PadDisconnected(pad(call)?))
        }),
        action("lose_focus()", "Acts as if another window had taken the keyboard.", |_| feed(InputEvent::FocusLost)),
        super::rig::for_tests(),
    ];
    all.map(|builtin| Builtin { tests_only: true, ..builtin }).into()
}

fn request(request: Request) -> Result<Outcome, Message> {
    Ok(Outcome::Request(request))
}

fn feed(event: InputEvent) -> Result<Outcome, Message> {
    request(Request::Feed(event))
}

fn input(call: &Call) -> InputRef {
    let Value::Input(input) = call.arguments[0] else { unreachable!("the checker passes an action or a control") };
    input
}

/// One that isn't a whole number from 0 up finds no widget.
fn index(call: &Call, argument: usize) -> Option<usize> {
    let Value::Number(index) = call.arguments[argument] else { return None };
    Some(if index >= 0.0 && index.fract() == 0.0 { index as usize } else { usize::MAX })
}

fn for_action(call: &Call, request: fn(ObjectId, ActionId) -> Request) -> Request {
    let InputRef::Action(object, action) = input(call) else { unreachable!("the checker passes an action") };
    request(object, action)
}

fn pad(call: &Call) -> Result<u8, Message> {
    (1..=PAD_COUNT).find(|&number| f64::from(number) == call.number(0)).ok_or_else(|| Message::new("bad-argument_pad"))
}

fn point_at(call: &mut Call) -> Result<Outcome, Message> {
    let point = match call.arguments[0] {
        Value::Vec2(point) => point,
        _ => {
            let (target, world) = (call.object(0)?, &mut *call.world);
            let eye = world.viewpoint();
            // The middle of something with several pieces may be thin air.
            let pieces: Vec<_> = [target].into_iter().chain(world.descendants(target)).take(MOST_PIECES).collect();
            let is_on_it = |&piece: &ObjectId| {
                world.pointed_at(Aim::At(piece)).is_some_and(|hit| world.is_within(hit.object, target))
            };
            let piece = pieces.into_iter().find(is_on_it).unwrap_or(target);
            let seen = eye.rotation.inverse() * (world.middle(piece) - eye.position);
            let across = seen.truncate() / (-seen.z * eye.spread(world.view.aspect()));
            if !(seen.z < 0.0 && across.abs().max_element() <= 1.0) {
                return Err(Message::new("test-input_out_of_view").arg("name", world.name(target)));
            }
            DVec2::new(1.0 + across.x, 1.0 - across.y) / 2.0
        }
    };
    feed(InputEvent::vec2(Control::MOUSE_POSITION, point))
}
