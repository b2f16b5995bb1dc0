//! Loading a scene and playing it, with no window.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::{Diagnostic, Error, FromValue, Object, Plugins, Value, convert, lookup};
use crate::check::{Cache, check_with};
use crate::platform::Disk;
use crate::program::{ObjectId, Program};
use crate::sim::{Journal, Options, Run};
use crate::source::{Files, SourceFile, plain};
use crate::tools::editor::{Drafts, Texts};
use crate::world::Effect;

/// A running scene. It has no window, devices, sound or network, and time passes only when you [`tick`](Self::tick) it.
///
/// It writes nothing to the disk: its saves and stored variables last as long as it does, and its logs aren't kept.
pub struct Scene {
    run: Run,
    warnings: Vec<Diagnostic>,
}

/// Loads scenes with plugins, or with a seed.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Loader {
    plugins: Plugins,
    seed: u64,
}

/// Something that a scene did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Happening {
    /// A `->` was carried out. Entering the first state of a new object or state isn't one.
    #[non_exhaustive]
    Transition {
        /// Whose machine it is.
        object: Object,
        /// The outermost state that was left, if any, as a path such as `open.wide`.
        from: Option<String>,
        /// The target, as such a path.
        to: String,
    },
    /// A `print`.
    Print(String),
    /// A fault stopped a block, and the scene goes on. It comes once for each place in the source.
    Fault(Diagnostic),
    /// The scene called `quit()`. Whether it gets more ticks is up to you.
    Quit,
}

impl Loader {
    /// With no plugins, and the seed 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// The plugins that scenes may use: all that these hold now, in place of any given before.
    pub fn plugins(self, plugins: &Plugins) -> Self {
        Self { plugins: plugins.clone(), ..self }
    }

    /// The seed of the scene's random numbers.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// As [`Scene::load`].
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Scene, Error> {
        self.start(&Disk, path.as_ref())
    }

    /// As [`Scene::load_text`].
    pub fn load_text(&self, path: impl AsRef<Path>, text: &str) -> Result<Scene, Error> {
        let (path, text) = (path.as_ref(), text.strip_prefix('\u{FEFF}').unwrap_or(text));
        let texts = Texts::from([(plain(path), SourceFile::new(path.to_owned(), text.to_owned()))]);
        self.start(&Drafts { texts: &texts, beneath: &Disk }, path)
    }

    fn start(&self, files: &dyn Files, path: &Path) -> Result<Scene, Error> {
        let mut checked = check_with(files, path, &self.plugins.0, &mut Cache::default(), &|_, _, _| {});
        let program = checked.program.take().ok_or_else(|| Error::found(&checked))?;
        let options = Options { seed: self.seed, journal: Some(Journal::observed()), ..Options::default() };
        let warnings = checked.diagnostics.iter().map(|warning| Diagnostic::new(warning, &checked.sources)).collect();
        Ok(Scene { run: Run::start(Arc::new(program), options), warnings })
    }
}

impl Scene {
    /// Checks a file and those that it uses, and starts the scene: its `enter`s have run. Fails with all the errors.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Loader::new().load(path)
    }

    /// The same, as if the file at `path` held this text. The file needn't exist: messages go by its name, and the
    /// files that the text names are looked for in its folder.
    pub fn load_text(path: impl AsRef<Path>, text: &str) -> Result<Self, Error> {
        Loader::new().load_text(path, text)
    }

    /// What `vrflow check` would warn of.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Lets one tick pass, and gives what happened in it, in order. The first gives what happened at the start, too.
    pub fn tick(&mut self) -> Vec<Happening> {
        self.run.tick();
        let program = self.run.world.program.clone();
        self.run.take_effects().filter_map(|effect| happening(&program, effect)).collect()
    }

    /// How many ticks make a second. The scene may change it.
    pub fn tick_rate(&self) -> f64 {
        self.run.tick_rate()
    }

    /// Queues an event for an object, as `send` does. It arrives at the start of the next tick.
    ///
    /// The event may be the scene's, a plugin's or a built-in one. Its values go by position, and those at the end may
    /// be left out if their defaults are written out in full. Fails if there is no such event or the values don't fit.
    pub fn send(&mut self, to: &Object, event: &str, values: &[Value]) -> Result<(), Error> {
        self.raise(Some(to), event, values)
    }

    /// As [`send`](Self::send), for the scene and every object in it.
    pub fn broadcast(&mut self, event: &str, values: &[Value]) -> Result<(), Error> {
        self.raise(None, event, values)
    }

    /// Reads a variable, a property or an object by its path, such as `score`, `time`, `door` or `door.position.y`.
    /// The scene itself is `scene`. As in a test, a state's own variables can't be read.
    ///
    /// Fails if there is no such name, if the path leads through `none`, or if the value isn't a `T`. Changes nothing
    /// in the scene, but some properties are worked out when they are first read.
    pub fn get<T: FromValue>(&mut self, path: &str) -> Result<T, Error> {
        self.read(ObjectId::SCENE, path)
    }

    /// As [`get`](Self::get), with the path starting at an object, which may be one that has no name of its own.
    pub fn get_from<T: FromValue>(&mut self, object: &Object, path: &str) -> Result<T, Error> {
        self.read(object.id_in(&self.run.world), path)
    }

    /// Whether an object is in a state, such as `open` or `open.wide`, as `is` tells. False once the object is gone.
    /// Fails if the object has no such state.
    pub fn is_in(&self, object: &Object, state: &str) -> Result<bool, Error> {
        let object = object.id_in(&self.run.world);
        if object == ObjectId::NONE {
            return Ok(false);
        }
        let states = lookup::states(&self.run.world, object, state).map_err(Error::plain)?;
        Ok(states.into_iter().any(|state| self.run.is_in(object, state)))
    }

    fn raise(&mut self, to: Option<&Object>, event: &str, values: &[Value]) -> Result<(), Error> {
        let event = lookup::event(&self.run.world.program, event).map_err(Error::plain)?;
        self.run.raise(convert::raise(&self.run.world, event, to, values)?);
        Ok(())
    }

    fn read<T: FromValue>(&mut self, start: ObjectId, path: &str) -> Result<T, Error> {
        let value = lookup::value(&mut self.run.world, start, path).map_err(Error::plain)?;
        convert::read(&self.run.world, path, &value)
    }
}

impl fmt::Debug for Scene {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Scene").field("time", &self.run.time()).finish_non_exhaustive()
    }
}

fn happening(program: &Program, effect: Effect) -> Option<Happening> {
    Some(match effect {
        Effect::Transition { object, class, from, to } => Happening::Transition {
            object: Object::new(object, &program.classes[class].name),
            from: from.map(|from| program.state_path(from)),
            to: program.state_path(to),
        },
        Effect::Print(text) => Happening::Print(text.into()),
        Effect::Fault(fault) => Happening::Fault(Diagnostic::new(&fault, &program.sources)),
        Effect::Quit => Happening::Quit,
        _ => return None,
    })
}
