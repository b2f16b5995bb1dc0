//! Finds a font on the machine for characters that the built-in fonts lack, such as Chinese ones.

use std::sync::OnceLock;

use egui::{FallbackRequest, FontData, FontInsert, FontProvider};

/// The usual Chinese fonts of Windows, macOS and Linux. Others would give some characters their Japanese forms.
const PREFERRED: [&str; 5] =
    ["Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC", "WenQuanYi Micro Hei"];

/// Looks at no font until a character is missing.
#[derive(Default)]
pub struct SystemFonts(OnceLock<fontdb::Database>);

impl FontProvider for SystemFonts {
    fn font_for(&self, request: &FallbackRequest) -> Option<FontInsert> {
        let wanted = request.cluster.chars().next()?;
        let fonts = self.0.get_or_init(|| {
            let mut fonts = fontdb::Database::new();
            fonts.load_system_fonts();
            fonts
        });
        let mut faces: Vec<_> = fonts.faces().collect();
        faces.sort_by_key(|face| {
            let preferred = face.families.iter().any(|(family, _)| PREFERRED.contains(&family.as_str()));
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
