//! Turns what a window hears from the keyboard, the mouse and fingers into input events.

use glam::DVec2;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{DeviceEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};

use crate::input::{Control, Device, InputEvent};

/// How far a touchpad scrolls, in points, for what a wheel does in one notch.
const NOTCH: f64 = 40.0;

/// `size` and `scale` are the window's.
pub fn window_input(event: &WindowEvent, size: PhysicalSize<u32>, scale: f64) -> Option<InputEvent> {
    let in_view = |point: PhysicalPosition<f64>| {
        // A drag goes on beyond the window's edge.
        let size = DVec2::new(size.width.into(), size.height.into()).max(DVec2::ONE);
        (DVec2::new(point.x, point.y) / size).clamp(DVec2::ZERO, DVec2::ONE)
    };
    Some(match *event {
        WindowEvent::KeyboardInput { ref event, is_synthetic, .. } => {
            let PhysicalKey::Code(code) = event.physical_key else { return None };
            // A synthetic press is a key that was already down when the window got the focus.
            if event.repeat || is_synthetic && event.state.is_pressed() {
                return None;
            }
            InputEvent::button(key(code)?, event.state.is_pressed())
        }
        WindowEvent::MouseInput { state, button, .. } => InputEvent::button(mouse_button(button)?, state.is_pressed()),
        WindowEvent::CursorMoved { position, .. } => InputEvent::vec2(Control::MOUSE_POSITION, in_view(position)),
        WindowEvent::MouseWheel { delta, .. } => {
            let notches = match delta {
                MouseScrollDelta::LineDelta(x, y) => DVec2::new(x.into(), y.into()),
                MouseScrollDelta::PixelDelta(pixels) => DVec2::new(pixels.x, pixels.y) / (NOTCH * scale),
            };
            // winit gives the way that the content moves, so scrolling right is negative there.
            InputEvent::vec2(Control::MOUSE_WHEEL, DVec2::new(0.0 - notches.x, notches.y))
        }
        WindowEvent::Touch(Touch { id, location, phase, .. }) => match phase {
            TouchPhase::Started | TouchPhase::Moved => InputEvent::Finger { id, position: in_view(location).into() },
            TouchPhase::Ended | TouchPhase::Cancelled => InputEvent::FingerLifted { id },
        },
        WindowEvent::Resized(PhysicalSize { width: width @ 1.., height: height @ 1.. }) => {
            InputEvent::Resized { width, height }
        }
        _ => return None,
    })
}

/// These arrive whichever window has the focus.
pub fn raw_input(event: &DeviceEvent) -> Option<InputEvent> {
    let DeviceEvent::MouseMotion { delta: (x, y) } = *event else { return None };
    Some(InputEvent::vec2(Control::MOUSE_MOTION, DVec2::new(x, 0.0 - y)))
}

fn mouse_button(button: MouseButton) -> Option<Control> {
    let name = match button {
        MouseButton::Left => "left",
        MouseButton::Right => "right",
        MouseButton::Middle => "middle",
        MouseButton::Back => "back",
        MouseButton::Forward => "forward",
        MouseButton::Other(_) => return None,
    };
    Control::on(Device::Mouse, name)
}

fn key(code: KeyCode) -> Option<Control> {
    KEYS.iter().find(|(known, _)| *known == code).and_then(|(_, name)| Control::on(Device::Key, name))
}

#[rustfmt::skip]
const KEYS: &[(KeyCode, &str)] = {
    use KeyCode::*;
    &[
        (KeyA, "a"), (KeyB, "b"), (KeyC, "c"), (KeyD, "d"), (KeyE, "e"), (KeyF, "f"), (KeyG, "g"), (KeyH, "h"),
        (KeyI, "i"), (KeyJ, "j"), (KeyK, "k"), (KeyL, "l"), (KeyM, "m"), (KeyN, "n"), (KeyO, "o"), (KeyP, "p"),
        (KeyQ, "q"), (KeyR, "r"), (KeyS, "s"), (KeyT, "t"), (KeyU, "u"), (KeyV, "v"), (KeyW, "w"), (KeyX, "x"),
        (KeyY, "y"), (KeyZ, "z"),
        (Digit0, "digit0"), (Digit1, "digit1"), (Digit2, "digit2"), (Digit3, "digit3"), (Digit4, "digit4"),
        (Digit5, "digit5"), (Digit6, "digit6"), (Digit7, "digit7"), (Digit8, "digit8"), (Digit9, "digit9"),
        (F1, "f1"), (F2, "f2"), (F3, "f3"), (F4, "f4"), (F5, "f5"), (F6, "f6"), (F7, "f7"), (F8, "f8"), (F9, "f9"),
        (F10, "f10"), (F11, "f11"), (F12, "f12"),
        (Space, "space"), (Enter, "enter"), (Escape, "escape"), (Tab, "tab"), (Backspace, "backspace"),
        (ArrowUp, "up"), (ArrowDown, "down"), (ArrowLeft, "left"), (ArrowRight, "right"),
        (ShiftLeft, "left_shift"), (ShiftRight, "right_shift"), (ControlLeft, "left_ctrl"),
        (ControlRight, "right_ctrl"), (AltLeft, "left_alt"), (AltRight, "right_alt"), (SuperLeft, "left_meta"),
        (SuperRight, "right_meta"),
        (Insert, "insert"), (Delete, "delete"), (Home, "home"), (End, "end"), (PageUp, "page_up"),
        (PageDown, "page_down"), (Minus, "minus"), (Equal, "equal"), (Backslash, "backslash"),
        (Semicolon, "semicolon"), (Quote, "quote"), (Backquote, "backquote"), (Comma, "comma"), (Period, "period"),
        (Slash, "slash"), (BracketLeft, "left_bracket"), (BracketRight, "right_bracket"),
        (CapsLock, "caps_lock"), (NumLock, "num_lock"), (ScrollLock, "scroll_lock"), (PrintScreen, "print_screen"),
        (Pause, "pause"), (ContextMenu, "menu"),
        (Numpad0, "numpad0"), (Numpad1, "numpad1"), (Numpad2, "numpad2"), (Numpad3, "numpad3"), (Numpad4, "numpad4"),
        (Numpad5, "numpad5"), (Numpad6, "numpad6"), (Numpad7, "numpad7"), (Numpad8, "numpad8"), (Numpad9, "numpad9"),
        (NumpadAdd, "numpad_add"), (NumpadSubtract, "numpad_subtract"), (NumpadMultiply, "numpad_multiply"),
        (NumpadDivide, "numpad_divide"), (NumpadDecimal, "numpad_decimal"), (NumpadEnter, "numpad_enter"),
    ]
};

#[cfg(test)]
mod tests {
    use winit::event::DeviceId;

    use super::*;
    use crate::input::control_names;

    fn input(event: WindowEvent) -> Option<InputEvent> {
        window_input(&event, PhysicalSize::new(200, 100), 2.0)
    }

    #[test]
    fn every_key_that_a_scene_can_name_can_be_pressed() {
        let pressable: Vec<_> = KEYS.iter().map(|&(code, _)| key(code).expect("a known name").name()).collect();
        let others: Vec<_> = control_names("key").filter(|name| !pressable.contains(name)).collect();
        assert_eq!(others, ["shift", "ctrl", "alt", "meta"], "only those that stand for either side");
    }

    #[test]
    fn places_run_from_0_to_1_and_motion_up() {
        let moved = |x, y| input(WindowEvent::CursorMoved { device_id: DeviceId::dummy(), position: (x, y).into() });
        assert_eq!(moved(50.0, 75.0), Some(InputEvent::vec2(Control::MOUSE_POSITION, DVec2::new(0.25, 0.75))));
        assert_eq!(moved(-5.0, 500.0), Some(InputEvent::vec2(Control::MOUSE_POSITION, DVec2::Y)));
        let motion = raw_input(&DeviceEvent::MouseMotion { delta: (3.0, 4.0) });
        assert_eq!(motion, Some(InputEvent::vec2(Control::MOUSE_MOTION, DVec2::new(3.0, -4.0))));
    }

    #[test]
    fn wheels_and_touchpads_both_give_notches() {
        for delta in [MouseScrollDelta::LineDelta(0.0, 2.0), MouseScrollDelta::PixelDelta((0.0, 160.0).into())] {
            let event = WindowEvent::MouseWheel { device_id: DeviceId::dummy(), delta, phase: TouchPhase::Moved };
            assert_eq!(input(event), Some(InputEvent::vec2(Control::MOUSE_WHEEL, DVec2::new(0.0, 2.0))));
        }
    }

    #[test]
    fn a_minimised_window_keeps_its_size() {
        assert_eq!(input(WindowEvent::Resized(PhysicalSize::new(0, 0))), None);
        let resized = input(WindowEvent::Resized(PhysicalSize::new(3, 2)));
        assert_eq!(resized, Some(InputEvent::Resized { width: 3, height: 2 }));
    }
}
