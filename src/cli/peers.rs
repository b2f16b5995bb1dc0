//! `--listen` and `--connect`: what passes between a playing scene and the network.

use std::sync::Arc;

use super::arguments;
use super::console::Console;
use super::play::Play;
use crate::diagnostic::Message;
use crate::platform::network::{Arrival, Dialer, Door, Judge, Network, Side};
use crate::program::Program;

/// Takes the port, or checks the address, before anything else is done.
pub fn side(arguments: &arguments::Run) -> Result<Option<Side>, Message> {
    let token = arguments.token.as_deref();
    match (&arguments.listen, &arguments.connect) {
        _ if token == Some("") => Err(Message::new("bad-password_empty")),
        (Some(address), _) => Door::open(address, token).map(Side::Listening).map(Some),
        (_, Some(address)) => Dialer::new(address, token).map(Side::Joining).map(Some),
        _ if token.is_some() => Err(Message::new("bad-password_unused")),
        _ => Ok(None),
    }
}

/// Passes messages on as the scene itself would write them, so that peers meet one form of each value.
pub fn judge(program: &Arc<Program>) -> Judge {
    let program = program.clone();
    Arc::new(move |json| program.read_message(json).and_then(|(event, values)| program.write_message(event, &values)))
}

impl Play<'_> {
    pub fn go_online(&mut self, side: Side) -> Result<(), Message> {
        if let Side::Listening(Door { address, .. }) = &side {
            self.console.remark(&Message::new("listening").arg("address", format!("ws://{address}")));
            if address.ip().is_unspecified() {
                self.console.remark(&Message::new("listening_everywhere").arg("port", address.port().to_string()));
            }
        }
        self.network = Some(Network::start(side, judge(&self.run.world.program))?);
        Ok(())
    }

    /// Gives the run, and the recording, what has come since the last tick.
    pub fn hear_peers(&mut self) {
        // The network holds its peers back when too much waits, which the run can't do.
        let Some(network) = self.network.as_ref().filter(|_| !self.run.has_network_waiting()) else { return };
        for arrival in network.take() {
            let Arrival::Event(event) = arrival else {
                tell(arrival, self.console);
                continue;
            };
            self.tape.iter_mut().for_each(|tape| tape.write(self.console, |recorder| recorder.network(event.clone())));
            self.run.feed_network(event);
        }
    }

    /// Lets the last broadcasts get out.
    pub fn go_offline(&mut self) {
        if let Some(mut network) = self.network.take() {
            self.console.flush();
            network.close();
            network.take().into_iter().for_each(|arrival| tell(arrival, self.console));
        }
    }
}

fn tell(arrival: Arrival, console: &mut Console) {
    match arrival {
        Arrival::Remark(message) => console.remark(&message),
        Arrival::Warning(message) => console.warning(message),
        Arrival::Event(_) => {}
    }
}
