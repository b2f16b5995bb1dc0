//! What an action is bound to, as plain data, and the rules for what makes sense.

use super::{Control, Device, Signal};

/// One line of an `input` block.
#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub signal: Signal,
    /// The alternatives that `or` joins.
    pub bindings: Vec<Binding>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Binding {
    Control(Control),
    /// `mouse.wheel.y`
    Component(Box<Binding>, Component),
    /// `a or b`, whose value is the one of greatest size.
    Either(Vec<Binding>),
    /// `a and b`: the value of one part (a `vec2`, else the last number, else the last) while the others are down.
    Chord(Vec<Binding>),
    /// Negative, positive.
    Axis(Box<[Binding; 2]>),
    /// Up, down, left, right.
    Directions(Box<[Binding; 4]>),
    Modified(Box<Binding>, Modifier),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Component {
    X,
    Y,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Modifier {
    /// Replaces the default dead zone of the controls inside.
    DeadZone {
        inner: f64,
        outer: f64,
    },
    Scale(f64),
    PerSecond,
    Invert,
    InvertY,
    Curve(f64),
    /// In seconds.
    Hold(f64),
    DoubleTap,
}

/// Why a binding makes no sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BindingError {
    /// An alternative can't give what the action, or the first alternative, is.
    Mismatch { expected: Signal, found: Signal },
    /// `.x`, `.y` or `.invert_y()` on something with no two directions.
    NeedsVec2 { found: Signal },
    /// `.dead_zone`, `.curve` or `.invert` on a button, which is only ever up or down.
    NeedsAnalogue,
    /// A `vec2` inside `axis` or `directions`, under `.hold` or `.double_tap`, or twice in a chord.
    NeedsButton,
    /// A chord names this control twice.
    Repeated(Control),
    /// A dead zone needs `0 <= inner < outer <= 1`.
    DeadZoneRange,
    /// The power of a curve, or the time of a hold, is zero or less.
    NotPositive,
    /// A modifier's number is infinite, or no number at all.
    NotFinite,
}

impl Action {
    /// Checks that each binding can feed this action. An error comes with the index of its binding.
    pub fn validate(&self) -> Result<(), (usize, BindingError)> {
        self.bindings.iter().enumerate().try_for_each(|(index, binding)| {
            binding.validate().and_then(|()| binding.fits(self.signal)).map_err(|error| (index, error))
        })
    }

    /// Every control that it names, in the order written and once each.
    pub fn controls(&self) -> Vec<Control> {
        controls(&self.bindings)
    }

    pub fn has_chord(&self) -> bool {
        self.bindings.iter().any(|binding| binding.any(&|part| matches!(part, Binding::Chord(_))))
    }
}

impl Binding {
    pub fn wasd() -> Self {
        Self::keys(const { [key("w"), key("s"), key("a"), key("d")] })
    }

    pub fn arrows() -> Self {
        Self::keys(const { [key("up"), key("down"), key("left"), key("right")] })
    }

    fn keys(keys: [Control; 4]) -> Self {
        Self::Directions(Box::new(keys.map(Self::Control)))
    }

    #[cfg(test)]
    pub fn axis(negative: Self, positive: Self) -> Self {
        Self::Axis(Box::new([negative, positive]))
    }

    /// `self or other`. Chains stay flat.
    pub fn or(self, other: Self) -> Self {
        let mut parts = self.alternatives();
        parts.extend(other.alternatives());
        Self::Either(parts)
    }

    /// `self and other`. Chains stay flat.
    pub fn and(self, other: Self) -> Self {
        let split = |binding| if let Self::Chord(parts) = binding { parts } else { vec![binding] };
        let mut parts = split(self);
        parts.extend(split(other));
        Self::Chord(parts)
    }

    pub fn component(self, component: Component) -> Self {
        Self::Component(Box::new(self), component)
    }

    pub fn modified(self, modifier: Modifier) -> Self {
        Self::Modified(Box::new(self), modifier)
    }

    /// Splits at the outermost `or`s, as [`Action::bindings`] wants it.
    pub fn alternatives(self) -> Vec<Self> {
        if let Self::Either(parts) = self { parts } else { vec![self] }
    }

    pub fn signal(&self) -> Signal {
        match self {
            Self::Control(control) => control.signal(),
            Self::Component(..) | Self::Axis(_) => Signal::Number,
            Self::Directions(_) => Signal::Vec2,
            Self::Either(parts) => parts.first().map_or(Signal::Button, Self::signal),
            Self::Chord(parts) => lead(parts).map_or(Signal::Button, |(_, signal)| signal),
            Self::Modified(_, Modifier::Hold(_) | Modifier::DoubleTap) => Signal::Button,
            Self::Modified(inner, _) => match inner.signal() {
                Signal::Vec2 => Signal::Vec2,
                Signal::Button | Signal::Number => Signal::Number,
            },
        }
    }

    /// Every control that it names, in the order written and once each.
    pub fn controls(&self) -> Vec<Control> {
        controls(std::slice::from_ref(self))
    }

    /// Checks the whole tree, and gives its innermost mistake.
    pub fn validate(&self) -> Result<(), BindingError> {
        self.parts().iter().try_for_each(Self::validate)?;
        let vec2s = || self.parts().iter().filter(|part| part.signal() == Signal::Vec2).count();
        match self {
            Self::Control(_) => Ok(()),
            Self::Component(inner, _) => needs_vec2(inner.signal()),
            Self::Either(parts) => {
                let signal = self.signal();
                parts.iter().try_for_each(|part| part.fits(signal))
            }
            Self::Chord(parts) => {
                require(vec2s() <= 1, BindingError::NeedsButton)?;
                let mut seen = Vec::new();
                for part in parts {
                    if let Self::Control(control) = *part {
                        require(!seen.contains(&control), BindingError::Repeated(control))?;
                        seen.push(control);
                    }
                }
                Ok(())
            }
            Self::Axis(_) | Self::Directions(_) => require(vec2s() == 0, BindingError::NeedsButton),
            Self::Modified(inner, modifier) => modifier.validate(inner.signal()),
        }
    }

    /// Checks that it can feed an action of this type. Buttons and numbers stand in for each other.
    pub fn fits(&self, expected: Signal) -> Result<(), BindingError> {
        let found = self.signal();
        require((expected == Signal::Vec2) == (found == Signal::Vec2), BindingError::Mismatch { expected, found })
    }

    /// The bindings directly inside.
    fn parts(&self) -> &[Self] {
        match self {
            Self::Control(_) => &[],
            Self::Component(inner, _) | Self::Modified(inner, _) => std::slice::from_ref(inner),
            Self::Either(parts) | Self::Chord(parts) => parts,
            Self::Axis(parts) => &parts[..],
            Self::Directions(parts) => &parts[..],
        }
    }

    /// Whether this binding, or one at any depth inside it, passes a test.
    pub(super) fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.parts().iter().any(|part| part.any(test))
    }

    fn each_control(&self, visit: &mut impl FnMut(Control)) {
        match self {
            Self::Control(control) => visit(*control),
            _ => self.parts().iter().for_each(|part| part.each_control(visit)),
        }
    }
}

impl Modifier {
    fn validate(self, signal: Signal) -> Result<(), BindingError> {
        let analogue = require(signal != Signal::Button, BindingError::NeedsAnalogue);
        let button = require(signal != Signal::Vec2, BindingError::NeedsButton);
        let finite = |number: f64| require(number.is_finite(), BindingError::NotFinite);
        let positive = |number: f64| finite(number).and(require(number > 0.0, BindingError::NotPositive));
        match self {
            Self::DeadZone { inner, outer } => {
                analogue.and(require(0.0 <= inner && inner < outer && outer <= 1.0, BindingError::DeadZoneRange))
            }
            Self::Scale(factor) => finite(factor),
            Self::PerSecond => Ok(()),
            Self::Invert => analogue,
            Self::InvertY => needs_vec2(signal),
            Self::Curve(power) => analogue.and(positive(power)),
            Self::Hold(time) => button.and(positive(time)),
            Self::DoubleTap => button,
        }
    }
}

/// The part of a chord that gives its value: a `vec2` before a number before a button, and the later of two alike.
pub(super) fn lead(parts: &[Binding]) -> Option<(usize, Signal)> {
    parts.iter().map(Binding::signal).enumerate().max_by_key(|&(_, signal)| signal as u8)
}

fn controls(bindings: &[Binding]) -> Vec<Control> {
    let mut controls = Vec::new();
    for binding in bindings {
        binding.each_control(&mut |control| {
            if !controls.contains(&control) {
                controls.push(control);
            }
        });
    }
    controls
}

const fn key(name: &str) -> Control {
    Control::named(Device::Key, name)
}

fn needs_vec2(found: Signal) -> Result<(), BindingError> {
    require(found == Signal::Vec2, BindingError::NeedsVec2 { found })
}

fn require(holds: bool, error: BindingError) -> Result<(), BindingError> {
    if holds { Ok(()) } else { Err(error) }
}
