//! The models of `std`, and a scene to show each of them in.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::library::{Entry, Sort, modules};
use crate::check::check;
use crate::geometry::Orbit;
use crate::program::ObjectId;
use crate::sim::{Options, Run};
use crate::source::MemoryFiles;

/// Each module in here is a category, but for the one with what they share.
const FOLDER: &str = "std.models.";
const KIT: &str = "kit";

pub struct Model {
    pub name: String,
    pub module: String,
    pub category: String,
    entry: Entry,
    home: Arc<Entry>,
}

/// By category, and then as written.
pub fn models() -> &'static [Model] {
    static ALL: LazyLock<Vec<Model>> = LazyLock::new(|| {
        let mut all = Vec::new();
        for mut home in modules() {
            let Some(category) = category(&home.name).map(str::to_owned) else { continue };
            let (kinds, home) = (std::mem::take(&mut home.members), Arc::new(home));
            all.extend(kinds.into_iter().filter(|entry| entry.sort == Sort::Kind).map(|entry| Model {
                name: entry.name.clone(),
                module: home.name.clone(),
                category: category.clone(),
                entry,
                home: home.clone(),
            }));
        }
        all
    });
    &ALL
}

/// The category of that name if there is one, and else the models that mention all the words.
pub fn search(words: &str) -> Vec<&'static Model> {
    let is_category = models().iter().any(|model| model.home.is_called(words));
    let fits = |model: &&Model| if is_category { model.home.is_called(words) } else { model.mentions(words) };
    models().iter().filter(fits).collect()
}

/// That of a module's models, if it has any.
pub fn category(module: &str) -> Option<&str> {
    module.strip_prefix(FOLDER).filter(|&name| name != KIT)
}

/// A scene of that many models of all kinds in rows of a hundred, as seen from a corner, 12 m up.
#[cfg(any(test, feature = "measure"))]
pub fn town(count: usize) -> String {
    let kinds = models().len();
    let place = |(index, Model { name, module, .. }): (usize, &Model)| {
        let (copies, plot) = ((count + kinds - 1 - index) / kinds, format!("(i * {kinds} + {index})"));
        let position = format!("({plot} % 100 * 12, 0, floor({plot} / 100) * -12)");
        format!("use {module}\nfor i in 0..<{copies} {{ object: {name} {{ position: {position} }} }}\n")
    };
    let camera = "object: Camera { position: (-6, 12, 6); rotation: (-15, -55, 0) }\n";
    models().iter().enumerate().map(place).chain([camera.to_owned()]).collect()
}

impl Model {
    pub fn description(&self) -> String {
        self.entry.description()
    }

    /// In the user's language: the words before the colon that a description starts with.
    pub fn title(&self) -> String {
        title(&self.entry)
    }

    pub fn category_title(&self) -> String {
        title(&self.home)
    }

    /// Whether each of the words is in its name, its description or its category, in either language.
    pub fn mentions(&self, words: &str) -> bool {
        words.split_whitespace().all(|word| self.entry.mentions(word) || self.home.is_called(word))
    }

    /// A scene of this model on pale ground, half a second in, as seen from its front left.
    pub fn posed(&self, size: (u32, u32)) -> Run {
        let Self { name, module, .. } = self;
        // A person is known by the face, and the rest by their sides too.
        let turn = if self.category == "people" { 186 } else { 162 };
        let text = format!(
            "use {module}\nsky: #e4edf6\nlod_bias: 5\nobject: {name} {{ rotation: (0, {turn}, 0) }}\n\
             object {{ shape: plane(2000, 2000); position: (0, -0.002, 0); color: #dde4ec; rough: 1 }}"
        );
        let checked = check(&MemoryFiles::default().with("model.vrflow", text), Path::new("model.vrflow"));
        let program = checked.program.expect("a test shows every model");
        let mut run = Run::start(Arc::new(program), Options::default());
        run.fit_view(size);
        (0..30).for_each(|_| run.tick());
        let model =
            run.world.children(ObjectId::SCENE).find(|&it| run.world.shape(it).is_none() && run.world.may_show(it));
        run.world.view.orbit = Orbit::framing(run.world.bounds(model.unwrap_or(ObjectId::SCENE)));
        run
    }
}

fn title(entry: &Entry) -> String {
    entry.description().split_once([':', '：']).map_or_else(|| entry.name.clone(), |(title, _)| title.to_owned())
}
