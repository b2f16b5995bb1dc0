//! The materials of an OBJ model. Its `.mtl` file and pictures are often left behind, so it does without them.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::assemble::fraction;
use super::obj::{decode, lines, words};
use super::side_file;
use crate::diagnostic::Message;
use crate::geometry::{Alpha, Surface, Texture, Wrap};
use crate::source::Files;

pub struct Library<'a> {
    files: &'a dyn Files,
    read: Vec<PathBuf>,
    materials: FxHashMap<String, Material>,
}

struct Material {
    file: PathBuf,
    /// What follows each first word, which is in lower case.
    lines: FxHashMap<String, String>,
}

impl<'a> Library<'a> {
    pub fn new(files: &'a dyn Files) -> Self {
        Self { files, read: Vec::new(), materials: FxHashMap::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.materials.is_empty()
    }

    pub fn add(&mut self, file: PathBuf) {
        if self.read.contains(&file) {
            return;
        }
        let (bytes, mut name) = (super::read(self.files, &file).unwrap_or_default(), String::new());
        for (_, word, rest) in lines(&decode(&bytes)) {
            if word == "newmtl" {
                name = rest.to_owned();
                self.materials.insert(name.clone(), Material { file: file.clone(), lines: FxHashMap::default() });
            } else if let Some(material) = self.materials.get_mut(&name) {
                material.lines.insert(word.to_lowercase(), rest.to_owned());
            }
        }
        self.read.push(file);
    }

    /// OBJ doesn't say which side of a face is outside, and many programs don't care, so both are drawn.
    pub fn surface(&self, name: &str) -> Result<Surface, Message> {
        let plain = Surface { is_double_sided: true, ..Surface::default() };
        let Some(material) = self.materials.get(name) else { return Ok(plain) };
        let texture = |word| material.lines.get(word).map_or(Ok(None), |line| self.texture(&material.file, line));
        let (color_texture, emission_texture) = (texture("map_kd")?, texture("map_ke")?);

        let opacity = material.number("d").or(material.number("tr").map(|clear| 1.0 - clear)).map_or(1.0, fraction);
        // Some programs write the opposite of what they mean, and nobody means a surface that can't be seen.
        let opacity = if opacity == 0.0 { 1.0 } else { opacity };
        // Programs write a grey or black beside a picture that they show as it is.
        let [red, green, blue] = material.color("kd").filter(|_| color_texture.is_none()).unwrap_or([1.0; 3]);
        let has_holes = |texture: &Texture| texture.image.chunks_exact(4).any(|pixel| pixel[3] < 128);
        let shine = material.number("ns").map(|shine| 1.0 - fraction(shine / 1000.0).sqrt());
        Ok(Surface {
            color: [red, green, blue, opacity],
            metal: material.number("pm").map_or(0.0, fraction),
            rough: material.number("pr").or(shine).map_or(plain.rough, fraction),
            emission: if emission_texture.is_some() { [1.0; 3] } else { material.color("ke").unwrap_or_default() },
            alpha: match &color_texture {
                _ if opacity < 1.0 => Alpha::Blended,
                Some(texture) if has_holes(texture) => Alpha::Cut(0.5),
                _ => Alpha::Ignored,
            },
            normal_texture: ["norm", "map_bump", "bump"]
                .into_iter()
                .find_map(|word| texture(word).ok()?)
                .filter(is_normals),
            color_texture,
            emission_texture,
            ..plain
        })
    }

    /// The line holds options such as `-s 1 1 1`, and then a name that may have spaces in it.
    fn texture(&self, naming: &Path, line: &str) -> Result<Option<Texture>, Message> {
        let (mut name, mut is_value) = (line, false);
        while let Some((word, rest)) = name.split_once([' ', '\t']) {
            let is_number = word.parse::<f32>().is_ok() && name.len() < line.len();
            if !(is_value || is_number || word.starts_with('-')) {
                break;
            }
            (name, is_value) = (rest.trim_start(), word.starts_with('-') && !is_number);
        }
        let name = name.trim_matches('"');
        if name.is_empty() || name == "." {
            return Ok(None);
        }
        let wrap = [if line.contains("-clamp on") { Wrap::Clamp } else { Wrap::Repeat }; 2];
        match super::image(self.files, &side_file(self.files, naming, name)) {
            Ok(image) => Ok(Some(Texture { image, wrap, is_pixelated: false })),
            Err(message) if message.id == "missing-file_asset" => Ok(None),
            Err(message) => Err(message),
        }
    }
}

impl Material {
    fn numbers(&self, word: &str) -> impl Iterator<Item = f32> {
        self.lines.get(word).into_iter().flat_map(|line| words(line)).map_while(|word| word.parse().ok())
    }

    fn number(&self, word: &str) -> Option<f32> {
        self.numbers(word).next()
    }

    /// One number stands for a grey.
    fn color(&self, word: &str) -> Option<[f32; 3]> {
        let first = self.number(word)?;
        Some(std::array::from_fn(|at| fraction(self.numbers(word).nth(at).unwrap_or(first))))
    }
}

/// A `bump` line names a picture of heights, which is grey, or one of normals, which is blue.
fn is_normals(texture: &Texture) -> bool {
    let blueness = |pixel: &[u8]| i64::from(pixel[2]) - i64::from(pixel[0]) - 48;
    texture.image.chunks_exact(4).step_by(61).map(blueness).sum::<i64>() > 0
}
