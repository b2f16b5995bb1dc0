//! The program in a packed folder, which plays its scene unless it is given a command.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::FOR_HEADSET;
use crate::diagnostic::Message;
use crate::platform::pack::Manifest;
use crate::syntax::quoted;

pub struct Packed {
    program: PathBuf,
    scene: Result<PathBuf, Message>,
}

impl Packed {
    /// Nothing, unless this program lies in a packed folder.
    pub fn find() -> Option<Self> {
        let program = std::env::current_exe().ok()?;
        // On macOS, that may be a link in some other folder.
        let real = if program.is_symlink() { program.canonicalize().ok()? } else { program.clone() };
        let folder = real.parent()?;
        let scene = Manifest::read(folder).transpose()?.map(|manifest| folder.join(manifest.scene));
        Some(Self { program, scene })
    }

    /// The words that play the scene with these options.
    pub fn call(&self, options: &[OsString]) -> Result<Vec<OsString>, Message> {
        let scene = self.scene.clone()?;
        let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let program = name(&self.program);
        let program = program.trim_end_matches(std::env::consts::EXE_SUFFIX);
        let is_for_headset = program.ends_with(FOR_HEADSET) && format!("{program}.vrflow") != name(&scene);
        let settles_it = |word: &OsString| {
            let option = word.to_str().and_then(|word| word.split('=').next());
            matches!(option, Some("--xr" | "--headless" | "--replay"))
        };
        let headset = (is_for_headset && !options.iter().any(settles_it)).then(|| "--xr".into());
        Ok(["run".into(), scene.into()].into_iter().chain(headset).chain(options.iter().cloned()).collect())
    }

    /// Says in a window why the scene didn't start, since after a double click nobody sees the terminal.
    pub fn show_trouble(&self, trouble: &Message) -> io::Result<()> {
        // Advice on options is of no use without a terminal.
        let help = trouble.attribute("help").unwrap_or_default();
        let advice = help.lines().filter(|line| !line.contains("`--"));
        let lines: String = advice.map(|line| format!("label({});", quoted(&line.replace('`', "")))).collect();
        let [title, close] =
            [Message::new("packed_trouble"), Message::new("packed_close")].map(|it| quoted(&it.text()));
        let cause = quoted(&trouble.text().replace('`', ""));
        let notice = format!(
            "title: {title}; sky: #33415c
             ui {{ label({title}, size: 34); label({cause}, color: gold); {lines} button({close}) {{ quit() }} }}"
        );
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("notice.vrflow");
        std::fs::write(&file, notice)?;
        // A process can open windows only once. With no screen, this ends at once.
        Command::new(&self.program).arg("run").arg(file).stderr(Stdio::null()).status().map(drop)
    }
}
