//! Bindings as text: as a file spells them, and as a player is told of them.

use std::fmt;

use super::{Binding, Bindings, Component, Device, Modifier};

impl fmt::Display for Bindings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "input {{")?;
        for (name, bindings) in &self.0 {
            writeln!(f, "  {name} = {}", joined(bindings, " or ", Binding::to_string))?;
        }
        writeln!(f, "}}")
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Control(control) => write!(f, "{control}"),
            Self::Component(inner, Component::X) => write!(f, "{}.x", inner.enclosed()),
            Self::Component(inner, Component::Y) => write!(f, "{}.y", inner.enclosed()),
            Self::Either(parts) => f.write_str(&joined(parts, " or ", Self::to_string)),
            Self::Chord(parts) => f.write_str(&joined(parts, " and ", Self::enclosed)),
            Self::Axis(parts) => write!(f, "axis({}, {})", parts[0], parts[1]),
            Self::Directions(parts) => match (self.short_name(), &**parts) {
                (Some(name), _) => f.write_str(name),
                (None, [up, down, left, right]) => {
                    write!(f, "directions(up: {up}, down: {down}, left: {left}, right: {right})")
                }
            },
            Self::Modified(inner, modifier) => write!(f, "{}.{modifier}", inner.enclosed()),
        }
    }
}

impl fmt::Display for Modifier {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::DeadZone { inner, outer } => write!(f, "dead_zone({inner}, {outer})"),
            Self::Scale(factor) => write!(f, "scale({factor})"),
            Self::PerSecond => write!(f, "per_second()"),
            Self::Invert => write!(f, "invert()"),
            Self::InvertY => write!(f, "invert_y()"),
            Self::Curve(power) => write!(f, "curve({power})"),
            Self::Hold(time) => write!(f, "hold({time}s)"),
            Self::DoubleTap => write!(f, "double_tap()"),
        }
    }
}

impl Binding {
    /// What `prompt` gives: `space`, `ctrl + s`, `left stick`. A scene can see it, so it is the same in any language.
    pub fn prompt(&self) -> String {
        match self {
            Self::Control(control) => match control.device() {
                Device::Key | Device::AnyPad | Device::Pad(_) => control.name().replace('_', " "),
                _ => control.to_string().trim_start_matches("xr.").replace(['.', '_'], " "),
            },
            Self::Component(inner, _) | Self::Modified(inner, _) => inner.prompt(),
            Self::Either(parts) => joined(parts, " / ", Self::prompt),
            Self::Chord(parts) => joined(parts, " + ", Self::prompt),
            Self::Axis(parts) => joined(&parts[..], " / ", Self::prompt),
            Self::Directions(parts) => {
                self.short_name().map_or_else(|| joined(&parts[..], " / ", Self::prompt), str::to_owned)
            }
        }
    }

    fn short_name(&self) -> Option<&'static str> {
        [(Self::wasd(), "wasd"), (Self::arrows(), "arrows")]
            .into_iter()
            .find(|(it, _)| it == self)
            .map(|(_, name)| name)
    }

    fn enclosed(&self) -> String {
        if matches!(self, Self::Either(_) | Self::Chord(_)) { format!("({self})") } else { self.to_string() }
    }
}

fn joined(parts: &[Binding], separator: &str, spell: fn(&Binding) -> String) -> String {
    parts.iter().map(spell).collect::<Vec<_>>().join(separator)
}
