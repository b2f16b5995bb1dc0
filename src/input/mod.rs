//! Device-neutral input: controls, the events that change them, and the actions bound to them.

mod binding;
mod button;
mod control;
mod event;
mod set;

pub use binding::{Action, Binding, BindingError, Component, Modifier};
pub use button::ButtonState;
pub use control::{Control, DEVICE_NAMES, Device, PAD_COUNT, Signal, control_names};
pub use event::InputEvent;
pub use set::DeviceSet;
