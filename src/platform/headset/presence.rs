//! What the states of a session mean to a scene: whether the headset is on, and whether the scene has the focus.

use openxr::SessionState;

use crate::input::InputEvent;

pub struct Presence {
    pub state: SessionState,
    /// By the headset's sensor. True if it has none.
    pub is_worn: bool,
    /// What the scene was last told.
    is_on: bool,
    /// Nothing until the session first gets the focus. A scene starts as if it had it.
    focus: Option<bool>,
}

impl Default for Presence {
    fn default() -> Self {
        Self { state: SessionState::IDLE, is_worn: true, is_on: false, focus: None }
    }
}

impl Presence {
    /// False while the headset's own menu has the controllers.
    pub fn has_focus(&self) -> bool {
        self.state == SessionState::FOCUSED
    }

    /// Gives what has changed since the last call.
    pub fn tell(&mut self, feed: &mut impl FnMut(InputEvent)) {
        let has_focus = self.has_focus();
        if self.focus == Some(!has_focus) {
            feed(if has_focus { InputEvent::FocusGained } else { InputEvent::FocusLost });
        }
        self.focus = (has_focus || self.focus.is_some()).then_some(has_focus);
        let is_on = self.is_worn && (has_focus || self.state == SessionState::VISIBLE);
        if std::mem::replace(&mut self.is_on, is_on) != is_on {
            feed(if is_on { InputEvent::HeadsetOn } else { InputEvent::HeadsetOff });
        }
    }

    /// The session is gone, and the next starts afresh.
    pub fn lose(&mut self, feed: &mut impl FnMut(InputEvent)) {
        (self.state, self.is_worn) = (SessionState::IDLE, true);
        self.tell(feed);
    }
}

#[cfg(test)]
mod tests {
    use InputEvent::{FocusGained, FocusLost, HeadsetOff, HeadsetOn};

    use super::*;

    fn told(presence: &mut Presence, states: &[SessionState]) -> Vec<InputEvent> {
        let mut events = Vec::new();
        for &state in states {
            presence.state = state;
            presence.tell(&mut |event| events.push(event));
        }
        events
    }

    #[test]
    fn a_scene_hears_once_of_each_change() {
        use SessionState as State;
        let (mut presence, start) =
            (Presence::default(), [State::READY, State::SYNCHRONIZED, State::VISIBLE, State::FOCUSED]);
        assert_eq!(told(&mut presence, &start), [HeadsetOn]);
        assert_eq!(told(&mut presence, &[State::VISIBLE, State::FOCUSED]), [FocusLost, FocusGained]);

        let stop = [State::VISIBLE, State::SYNCHRONIZED, State::STOPPING, State::IDLE];
        assert_eq!(told(&mut presence, &stop), [FocusLost, HeadsetOff]);
        assert_eq!(told(&mut presence, &start), [HeadsetOn, FocusGained]);

        for (is_worn, event) in [(false, HeadsetOff), (true, HeadsetOn)] {
            presence.is_worn = is_worn;
            assert_eq!(told(&mut presence, &[State::FOCUSED; 2]), [event]);
        }
        let mut events = Vec::new();
        presence.lose(&mut |event| events.push(event));
        assert_eq!(events, [FocusLost, HeadsetOff]);
    }
}
