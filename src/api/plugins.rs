//! Adding actions, functions and events to the built-ins.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError};

use super::{Call, Error, Value, convert};
use crate::check::check_signature;
use crate::diagnostic::Message;
use crate::program::{self, Heading, Member, PluginCall, PluginCode};

type Failure = Box<dyn std::error::Error>;

/// Actions, functions and events that a program adds to the built-ins. Only the scenes that are given them, by
/// [`Loader::plugins`](super::Loader::plugins) or [`main_with`](super::main_with), know them.
///
/// A signature is written as in a scene, without `action`, `fn` or `event`: `pour(grams: number, slowly: bool = false)`.
/// It may have any built-in type but `shape`, and its defaults are written out in full. Adding one fails if it is
/// wrong, or if a built-in or an earlier plugin has its name. A scene's own names hide a plugin's.
///
/// A closure that fails or panics makes a fault at the calling line, and the scene goes on. Clones share their
/// closures, and so do all the scenes that are given them: each closure runs for one caller at a time.
#[derive(Clone, Debug, Default)]
pub struct Plugins(pub(crate) Arc<program::Plugins>);

impl Plugins {
    /// None yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an action, which may change things and raise events. The scene waits for it to return, with no time passing.
    /// The description is Markdown, which an editor shows on hover.
    pub fn action(
        &mut self,
        signature: &str,
        description: &str,
        mut action: impl FnMut(&mut Call) -> Result<(), Box<dyn std::error::Error>> + Send + 'static,
    ) -> Result<(), Error> {
        let heading = self.check("action", signature, description)?;
        self.add(heading, move |call| action(call).map(|()| program::Value::Nothing));
        Ok(())
    }

    /// Adds a function, whose signature ends in the type of its result: `weight(): number`.
    ///
    /// It should change nothing: a condition calls it on every tick, a widget on every frame, and the inspector again
    /// for ticks that are past. A result of another type is a fault.
    pub fn function<T: Into<Value>>(
        &mut self,
        signature: &str,
        description: &str,
        mut function: impl FnMut(&Call) -> Result<T, Box<dyn std::error::Error>> + Send + 'static,
    ) -> Result<(), Error> {
        let heading = self.check("fn", signature, description)?;
        let (name, result) = (format!("{}(…)", heading.name), heading.result.clone());
        self.add(heading, move |call| {
            let value = function(call)?.into();
            Ok(convert::fit(call.inner.scene, &name, &value, &result).map_err(Error::plain)?)
        });
        Ok(())
    }

    /// Adds an event, such as `settled(grams: number)`. A [`Call`] or a [`Scene`](super::Scene) can raise it, and so can
    /// `send` and `broadcast` in a scene or its tests.
    pub fn event(&mut self, signature: &str, description: &str) -> Result<(), Error> {
        let heading = self.check("event", signature, description)?;
        Arc::make_mut(&mut self.0).events.push(heading);
        Ok(())
    }

    /// Adds a closure that runs at the start of each tick, and whose events arrive in that tick. This is the place to
    /// pass on what a device or another thread has reported. Its faults have no line.
    pub fn every_tick(
        &mut self,
        mut listen: impl FnMut(&mut Call) -> Result<(), Box<dyn std::error::Error>> + Send + 'static,
    ) {
        let code =
            contained("every_tick".into(), Vec::new(), move |call| listen(call).map(|()| program::Value::Nothing));
        Arc::make_mut(&mut self.0).listeners.push(code);
    }

    fn check(&self, word: &str, signature: &str, description: &str) -> Result<Heading, Error> {
        check_signature(word, signature, description, &self.0).map_err(|checked| Error::found(&checked))
    }

    fn add(
        &mut self,
        heading: Heading,
        run: impl FnMut(&mut Call) -> Result<program::Value, Failure> + Send + 'static,
    ) {
        let code = contained(heading.name.to_string(), heading.parameters.clone(), run);
        Arc::make_mut(&mut self.0).routines.push((heading, code));
    }
}

/// Turns a closure's errors and panics into faults.
fn contained(
    name: String,
    parameters: Vec<Member>,
    run: impl FnMut(&mut Call) -> Result<program::Value, Failure> + Send + 'static,
) -> PluginCode {
    let run = Mutex::new(run);
    PluginCode(Arc::new(move |PluginCall { scene, caller, arguments, raised }| {
        let mut call = Call { inner: PluginCall { scene, caller, arguments, raised }, parameters: &parameters };
        let mut run = run.lock().unwrap_or_else(PoisonError::into_inner);
        let failure = match catch_unwind(AssertUnwindSafe(|| run(&mut call).map_err(|error| cause(&*error)))) {
            Ok(Ok(value)) => return Ok(value),
            Ok(Err(cause)) => Message::new("plugin-failed").arg("cause", cause),
            Err(panic) => Message::new("plugin-failed_panic").arg("cause", panic_text(&*panic)),
        };
        Err(failure.arg("name", name.as_str()))
    }))
}

/// One of our own errors displays as a whole diagnostic, which is too much inside another.
fn cause(error: &(dyn std::error::Error + 'static)) -> String {
    let own = error.downcast_ref::<Error>().and_then(|error| error.diagnostics().first());
    own.map_or_else(|| error.to_string(), |own| own.title().to_owned())
}

fn panic_text(panic: &dyn Any) -> &str {
    panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied()).unwrap_or("?")
}
