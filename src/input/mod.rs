//! Device-neutral input: controls, the events that change them, and the actions bound to them.
//!
//! Events are given to [`Devices::feed`] at any time. A tick calls [`Devices::begin_tick`], then
//! [`ActionState::begin_tick`] on every active action. Then it makes one *pass* for each change that
//! [`Devices::next_change`] gives, and a last one for the `None` that ends them. A pass calls [`ActionState::claim`]
//! on every active action, then [`ActionState::update`] on every one, and only then delivers the edges: those that
//! `update` returned, and the direct ones from [`Devices::edge`]. So an action that a handler has just brought to life
//! never sees the change that ran the handler. A pass with `None` may be repeated whenever states have changed.
//!
//! ```text
//! devices.begin_tick(length, dt);
//! deliver(each action: state.begin_tick(reader, &devices));
//! loop {
//!     let change = devices.next_change(|_| false);
//!     each action: state.claim(reader, &mut devices, change.as_ref());
//!     deliver(each action: state.update(reader, &devices, change.as_ref()));
//!     if change.is_none() { break }
//! }
//! ```
//!
//! Pauses are left to the caller, who goes on updating paused actions and holds their edges back.

mod action;
mod analogue;
mod binding;
mod button;
mod change;
mod control;
mod devices;
mod evaluate;
mod event;
mod player;
#[cfg(test)]
mod properties;
mod set;
mod source;
mod spelling;
#[cfg(test)]
mod tests;
mod tracked;

pub use action::{ActionState, Reader};
pub use binding::{Action, Binding, BindingError, Component, Modifier};
pub use button::{ButtonState, Edge};
pub use change::Change;
pub use control::{Control, DEVICE_NAMES, Device, PAD_COUNT, Signal, control_names};
pub use devices::Devices;
pub use event::{Deed, InputEvent, NetworkEvent, Rumble, WidgetEvent, WidgetId};
pub use player::Bindings;
pub use set::DeviceSet;
pub use tracked::{Eyes, Hand, Tracked};
