//! Gamepads, through gilrs: their numbers, their events and their motors.

use std::time::{Duration, Instant};

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::ff::{self, BaseEffect, BaseEffectType, EffectBuilder, Repeat};
use gilrs::{Axis, Button, Event, EventType, GamepadId, Gilrs, GilrsBuilder};
use glam::DVec2;

use crate::diagnostic::Message;
use crate::input::{Control, Device, InputEvent, PAD_COUNT, Rumble};

/// An event that claims to be older than this was stamped by some other clock.
const OLDEST: Duration = Duration::from_secs(1);

pub struct Pads {
    gilrs: Gilrs,
    seats: Seats<GamepadId>,
    /// By pad. Each shakes until it ends or is dropped.
    rumbles: [Option<ff::Effect>; PAD_COUNT as usize],
}

impl Pads {
    /// `mappings` are SDL's, one a line. They take the place of the built-in ones, which gilrs would let win.
    pub fn open(mappings: Option<&str>) -> Result<Self, Message> {
        // The dead zones are the scene's to choose, and the d-pad's filter needs to see the state before its event.
        let builder = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
        let builder = builder.add_included_mappings(mappings.is_none()).add_mappings(mappings.unwrap_or_default());
        let mut gilrs = builder.build().map_err(|error| Message::new("no-pads").arg("cause", error.to_string()))?;
        // Those that are there from the start don't announce themselves.
        let present: Vec<GamepadId> = gilrs.gamepads().map(|(id, _)| id).collect();
        present.into_iter().for_each(|id| gilrs.insert_event(Event::new(id, EventType::Connected)));
        Ok(Self { gilrs, seats: Seats(Vec::new()), rumbles: Default::default() })
    }

    /// The next event and when it happened, if there is one. It never waits.
    pub fn next(&mut self) -> Option<(InputEvent, Instant)> {
        loop {
            let event = self.gilrs.next_event().filter_ev(&axis_dpad_to_button, &mut self.gilrs)?;
            self.gilrs.update(&event);
            if let Some(input) = self.seats.input(event.id, event.event) {
                let (now, age) = (Instant::now(), event.time.elapsed().ok().filter(|age| *age < OLDEST));
                return Some((input, age.and_then(|age| now.checked_sub(age)).unwrap_or(now)));
            }
        }
    }

    /// A pad that is unplugged, or has no motors, stays still.
    pub fn rumble(&mut self, Rumble { pads, strength, seconds, .. }: Rumble) {
        let magnitude = (strength * f64::from(u16::MAX)) as u16;
        for ((number, seat), playing) in (1..).zip(&self.seats.0).zip(&mut self.rumbles) {
            if pads.contains(Device::Pad(number)) {
                let effect = EffectBuilder::new()
                    .add_effect(BaseEffect { kind: BaseEffectType::Strong { magnitude }, ..BaseEffect::default() })
                    .add_effect(BaseEffect { kind: BaseEffectType::Weak { magnitude }, ..BaseEffect::default() })
                    .repeat(Repeat::For(Duration::from_secs_f64(seconds).into()))
                    .gamepads(&[seat.id])
                    .finish(&mut self.gilrs);
                *playing = effect.ok().filter(|effect| effect.play().is_ok());
            }
        }
    }
}

/// Who has each number, from 1. A pad keeps its seat while it is unplugged, unless a ninth needs it.
struct Seats<Id>(Vec<Seat<Id>>);

struct Seat<Id> {
    id: Id,
    is_connected: bool,
    /// Left and right. Each event brings only one axis.
    sticks: [DVec2; 2],
}

impl<Id: Copy + PartialEq> Seats<Id> {
    fn input(&mut self, id: Id, event: EventType) -> Option<InputEvent> {
        let own = self.0.iter().position(|seat| seat.id == id);
        let index = match event {
            EventType::Disconnected => own?,
            EventType::Dropped | EventType::ForceFeedbackEffectCompleted => return None,
            _ => own.or_else(|| self.seat(id))?,
        };
        let (seat, number) = (&mut self.0[index], index as u8 + 1);
        let control = |name| Control::on(Device::Pad(number), name);
        seat.is_connected = event != EventType::Disconnected;
        Some(match event {
            EventType::Connected => InputEvent::PadConnected(number),
            EventType::Disconnected => {
                seat.sticks = Default::default();
                InputEvent::PadDisconnected(number)
            }
            EventType::ButtonPressed(button, _) => InputEvent::button(control(button_name(button)?)?, true),
            EventType::ButtonReleased(button, _) => InputEvent::button(control(button_name(button)?)?, false),
            EventType::ButtonChanged(Button::LeftTrigger2, value, _) => {
                InputEvent::number(control("left_trigger")?, value.into())
            }
            EventType::ButtonChanged(Button::RightTrigger2, value, _) => {
                InputEvent::number(control("right_trigger")?, value.into())
            }
            EventType::AxisChanged(axis, value, _) => {
                let (side, part) = match axis {
                    Axis::LeftStickX => (0, 0),
                    Axis::LeftStickY => (0, 1),
                    Axis::RightStickX => (1, 0),
                    Axis::RightStickY => (1, 1),
                    _ => return None,
                };
                seat.sticks[side][part] = value.into();
                InputEvent::vec2(control(["left_stick", "right_stick"][side])?, seat.sticks[side])
            }
            _ => return None,
        })
    }

    fn seat(&mut self, id: Id) -> Option<usize> {
        let seat = Seat { id, is_connected: true, sticks: Default::default() };
        if self.0.len() < PAD_COUNT.into() {
            self.0.push(seat);
            return Some(self.0.len() - 1);
        }
        let index = self.0.iter().position(|seat| !seat.is_connected)?;
        self.0[index] = seat;
        Some(index)
    }
}

/// Leaves out the triggers, whose every press is followed by its value.
fn button_name(button: Button) -> Option<&'static str> {
    Some(match button {
        Button::South => "south",
        Button::East => "east",
        Button::West => "west",
        Button::North => "north",
        Button::LeftTrigger => "left_bumper",
        Button::RightTrigger => "right_bumper",
        Button::LeftThumb => "left_stick_click",
        Button::RightThumb => "right_stick_click",
        Button::DPadUp => "dpad_up",
        Button::DPadDown => "dpad_down",
        Button::DPadLeft => "dpad_left",
        Button::DPadRight => "dpad_right",
        Button::Start => "start",
        Button::Select => "select",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use EventType::{Connected, Disconnected};
    use InputEvent::{PadConnected, PadDisconnected};

    use super::*;

    #[test]
    fn a_pad_gets_its_number_back_unless_a_ninth_has_needed_it() {
        let mut seats = Seats(Vec::new());
        assert_eq!(seats.input('a', Connected), Some(PadConnected(1)));
        assert_eq!(seats.input('a', Disconnected), Some(PadDisconnected(1)));
        assert_eq!(seats.input('b', Connected), Some(PadConnected(2)));
        assert_eq!(seats.input('a', Connected), Some(PadConnected(1)));
        let numbers: Vec<_> = ('c'..='i').map(|id| seats.input(id, Connected)).collect();
        assert_eq!(numbers[5..], [Some(PadConnected(8)), None]);
        assert_eq!(seats.input('i', Disconnected), None);
        assert_eq!(seats.input('b', Disconnected), Some(PadDisconnected(2)));
        assert_eq!(seats.input('i', Connected), Some(PadConnected(2)));
    }
}
