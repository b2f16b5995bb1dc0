//! The built-in fonts, and the machine's for the characters that those lack, such as Chinese ones.

use std::sync::{Arc, OnceLock};

use egui::epaint::text::{Fonts, TextOptions};
use egui::{FallbackRequest, FontData, FontDefinitions, FontFamily, FontInsert, FontProvider};

use crate::diagnostic::Message;

/// Of one text. More than any screen shows, and laying out the rest would only take time.
pub const MOST_CHARACTERS: usize = 20_000;

/// Fonts in this folder beside the program count as the machine's.
const FOLDER: &str = "fonts";

/// The usual Chinese fonts of Windows and macOS. Others would give some characters their Japanese forms.
const PREFERRED: [&str; 2] = ["Microsoft YaHei", "PingFang SC"];
/// Those of Linux, which anyone may hand on.
const FREE: [&str; 3] = ["Noto Sans CJK SC", "Source Han Sans SC", "WenQuanYi Micro Hei"];

pub struct Typefaces {
    pub fonts: Fonts,
    system: Arc<SystemFonts>,
    has_warned: bool,
}

impl Default for Typefaces {
    fn default() -> Self {
        Self::new(SystemFonts::default())
    }
}

impl Typefaces {
    fn new(system: SystemFonts) -> Self {
        let system = Arc::new(system);
        // Unhinted, a text is as wide at one fineness as at another.
        let options = TextOptions { max_texture_side: 4096, font_hinting: false, ..Default::default() };
        Self {
            fonts: Fonts::new(options, built_in()).with_font_providers(vec![system.clone()]),
            system,
            has_warned: false,
        }
    }

    /// Says whether the letters' texture was emptied to make room, which spoils all text laid out before.
    pub fn begin_frame(&mut self) -> bool {
        let before = self.fonts.font_atlas_fill_ratio();
        self.fonts.begin_pass(*self.fonts.options(), Default::default());
        self.fonts.font_atlas_fill_ratio() < before
    }

    pub fn take_warning(&mut self) -> Option<Message> {
        let &letter = self.system.missing.get().filter(|_| !std::mem::replace(&mut self.has_warned, true))?;
        let message = if is_east_asian(letter) { Message::new("no-font") } else { Message::new("no-font_other") };
        Some(message.arg("letter", letter.to_string()))
    }
}

pub fn is_east_asian(letter: char) -> bool {
    matches!(u32::from(letter), 0x2E80..=0x9FFF | 0xAC00..=0xD7FF | 0xF900..=0xFFEF | 0x20000..)
}

/// The file of a Chinese font that a packed scene may carry.
#[cfg(target_os = "linux")]
pub fn free_chinese_font() -> Option<std::path::PathBuf> {
    let fonts = installed();
    let families = FREE.map(fontdb::Family::Name);
    match fonts.face_source(fonts.query(&fontdb::Query { families: &families, ..Default::default() })?)?.0 {
        fontdb::Source::File(path) | fontdb::Source::SharedFile(path, _) => Some(path),
        fontdb::Source::Binary(_) => None,
    }
}

fn installed() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    std::env::current_exe().iter().for_each(|program| fonts.load_fonts_dir(program.with_file_name(FOLDER)));
    fonts.load_system_fonts();
    fonts
}

/// Gives the same fonts to a context of egui's.
pub fn install(context: &egui::Context) {
    context.set_fonts(built_in());
    context.add_font_provider(Arc::new(SystemFonts::default()));
}

fn built_in() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    fonts.font_data.insert("Inter".into(), FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).into());
    fonts.families.entry(FontFamily::Proportional).or_default().insert(0, "Inter".into());
    fonts
}

/// Looks at no font until a character is missing.
#[derive(Default)]
struct SystemFonts {
    database: OnceLock<fontdb::Database>,
    /// The first letter that no font has.
    missing: OnceLock<char>,
}

impl FontProvider for SystemFonts {
    fn font_for(&self, request: &FallbackRequest) -> Option<FontInsert> {
        let wanted = request.cluster.chars().next()?;
        let found = self.find(wanted);
        if found.is_none() && wanted.is_alphabetic() {
            self.missing.get_or_init(|| wanted);
        }
        found
    }
}

impl SystemFonts {
    fn find(&self, wanted: char) -> Option<FontInsert> {
        let fonts = self.database.get_or_init(installed);
        let mut faces: Vec<_> = fonts.faces().collect();
        faces.sort_by_key(|face| {
            let preferred =
                face.families.iter().any(|(family, _)| PREFERRED.iter().chain(&FREE).any(|it| it == family));
            let boldness = face.weight.0.abs_diff(fontdb::Weight::NORMAL.0);
            (!preferred, face.style != fontdb::Style::Normal, boldness, &face.post_script_name)
        });
        faces.into_iter().find_map(|face| {
            let load = |bytes: &[u8], index| {
                ttf_parser::Face::parse(bytes, index).ok()?.glyph_index(wanted)?;
                Some(FontData { index, ..FontData::from_owned(bytes.to_vec()) })
            };
            let data = fonts.with_face_data(face.id, load)??;
            Some(FontInsert { name: face.post_script_name.clone(), data, families: Vec::new() })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_machine_with_no_chinese_font_is_told_once_what_to_install() {
        let mut typefaces =
            Typefaces::new(SystemFonts { database: fontdb::Database::new().into(), ..Default::default() });
        let mut warning_for = |text: &str| {
            let font = egui::FontId::proportional(20.0);
            typefaces.fonts.with_pixels_per_point(1.0).layout_no_wrap(text.into(), font, egui::Color32::WHITE);
            typefaces.take_warning()
        };
        assert!(warning_for("Größe, Ελλάδα, Москва").is_none());
        let warning = warning_for("你好").unwrap();
        assert!(warning.text().contains('你') && warning.attribute("help").unwrap().contains("fonts-noto-cjk"));
        assert!(warning_for("再见").is_none());
    }
}
