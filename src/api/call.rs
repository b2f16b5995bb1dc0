//! What a plugin's closure is given.

use std::fmt;

use super::{Error, FromValue, Object, Value, convert};
use crate::diagnostic::Message;
use crate::program::{Member, PluginCall};

/// One call of a plugin: its arguments, who made it, and the way to raise events.
pub struct Call<'a> {
    pub(super) inner: PluginCall<'a>,
    pub(super) parameters: &'a [Member],
}

impl Call<'_> {
    /// The argument for the parameter of this name, or its default. Fails if the signature has no such parameter, or
    /// if its value isn't a `T`. Read an object that may be `none` as an `Option<Object>`.
    pub fn get<T: FromValue>(&self, parameter: &str) -> Result<T, Error> {
        let name = convert::composed(parameter);
        let place = self.parameters.iter().position(|member| member.name == name);
        let place = place.ok_or_else(|| Error::plain(Message::new("unknown-name_rust_parameter").arg("name", name)))?;
        convert::read(self.inner.scene, parameter, &self.inner.arguments[place])
    }

    /// The object that is `self` where the call is written. For [`every_tick`](super::Plugins::every_tick), the scene.
    pub fn caller(&self) -> Object {
        let PluginCall { scene, caller, .. } = self.inner;
        Object::find(scene, caller).unwrap_or_else(|| Object::new(caller, &"none".into()))
    }

    /// Queues one of the plugins' [events](super::Plugins::event) for an object. From an action, it arrives at the
    /// start of the next tick. Fails if there is no such event or the values don't fit.
    pub fn send(&mut self, to: &Object, event: &str, values: &[Value]) -> Result<(), Error> {
        self.raise(Some(to), event, values)
    }

    /// As [`send`](Self::send), for the scene and every object in it.
    pub fn broadcast(&mut self, event: &str, values: &[Value]) -> Result<(), Error> {
        self.raise(None, event, values)
    }

    fn raise(&mut self, to: Option<&Object>, name: &str, values: &[Value]) -> Result<(), Error> {
        let (scene, name) = (self.inner.scene, convert::composed(name));
        let plugins = &scene.program().plugins;
        let event = plugins.built_in_event(&name).filter(|&event| plugins.event(event).is_some());
        let event = event.ok_or_else(|| Error::plain(Message::new("unknown-event_plugin").arg("name", name)))?;
        self.inner.raised.push(convert::raise(scene, event, to, values)?);
        Ok(())
    }
}

impl fmt::Debug for Call<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Call").field("caller", &self.caller()).finish_non_exhaustive()
    }
}
