//! Wavefront OBJ: a text of points, and the faces between them.

use std::borrow::Cow;
use std::path::Path;

use glam::{DVec3, Vec2, Vec3};
use rustc_hash::FxHashMap;

use super::assemble::to_byte;
use super::{Parts, damaged, mtl, side_file};
use crate::diagnostic::Message;
use crate::geometry::{Mesh, Skeleton, Surface, Topology, Vertex};
use crate::source::Files;

/// Where a file has no normals, faces are shaded as one if the cosine between them is above this, that of 40°.
const SMOOTH: f32 = 0.766;

/// At a point where more faces meet, as at the middle of a disc, each is shaded by itself.
const MOST_NEIGHBOURS: usize = 64;

/// A face with more corners is taken to have no dent, since looking for them takes cubic time at worst.
const MOST_CORNERS: usize = 400;

#[derive(Default)]
struct Contents<'a> {
    points: Vec<(Vec3, [u8; 4])>,
    uvs: Vec<Vec2>,
    normals: Vec<Vec3>,
    /// The corners of all the triangles, lines or points of each material.
    groups: Vec<(&'a str, Topology, Vec<Corner>)>,
    places: FxHashMap<(&'a str, Topology), usize>,
    material: &'a str,
    libraries: Vec<&'a str>,
}

#[derive(Clone, Copy)]
struct Corner {
    point: u32,
    uv: Option<u32>,
    /// Its face's, if the file gives none.
    normal: Vec3,
    has_normal: bool,
}

pub fn read(files: &dyn Files, path: &Path, bytes: &[u8]) -> Result<Parts, Message> {
    let mut text = decode(bytes);
    if text.contains('\\') {
        text = text.replace("\\\r\n", " ").replace("\\\n", " ").into();
    }
    let mut contents = Contents::default();
    for (number, word, rest) in lines(&text) {
        contents.take(word, rest).ok_or_else(|| {
            Message::new("unreadable-file_model").arg("cause", Message::new("damage_line").arg("line", number))
        })?;
    }
    if contents.groups.is_empty() {
        return Err(damaged("damage_faces"));
    }

    let mut library = mtl::Library::new(files);
    for &names in &contents.libraries {
        // The line holds one name with spaces in it, or several names.
        let is_several = names.split_whitespace().all(|name| name.to_lowercase().ends_with(".mtl"));
        for name in if is_several { names.split_whitespace().collect() } else { vec![names] } {
            library.add(side_file(files, path, name));
        }
    }
    if library.is_empty() && !contents.libraries.is_empty() {
        // The two files were renamed together, or the name was written in another encoding.
        library.add(path.with_extension("mtl"));
    }
    let neighbours = contents.neighbours();
    let parts = contents.groups.iter().map(|(material, topology, corners)| {
        let surface = Surface { is_unlit: *topology != Topology::Triangles, ..library.surface(material)? };
        Ok((contents.mesh(*topology, corners, &neighbours), surface))
    });
    Ok((parts.collect::<Result<_, Message>>()?, Skeleton::default()))
}

/// The format names no encoding, and programs on a Chinese Windows write GB 18030.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => text,
        _ => encoding_rs::GB18030.decode(bytes).0,
    }
}

/// Each line's number, its first word, and the rest.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    text.lines().flat_map(|line| line.split('\r')).zip(1..).map(|(line, number)| {
        let (word, rest) = line.trim().split_once([' ', '\t']).unwrap_or((line.trim(), ""));
        (number, word, rest.trim_start())
    })
}

/// The words before a comment.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_ascii_whitespace().take_while(|word| !word.starts_with('#'))
}

/// The numbers on a line, and how many they are.
fn numbers(text: &str) -> Option<([f32; 7], usize)> {
    let (mut numbers, mut count) = ([0.0; 7], 0);
    for (number, word) in numbers.iter_mut().zip(words(text)) {
        *number = word.parse().ok()?;
        count += 1;
    }
    Some((numbers, count))
}

impl<'a> Contents<'a> {
    /// Gives nothing for a line that makes no sense.
    fn take(&mut self, word: &str, rest: &'a str) -> Option<()> {
        match word {
            "v" => {
                let ([x, y, z, red, green, blue, _], count) = numbers(rest).filter(|&(_, count)| count >= 3)?;
                let full = if red.max(green).max(blue) > 1.5 { 255.0 } else { 1.0 };
                let color = if count < 6 { [255; 4] } else { [red, green, blue, full].map(|it| to_byte(it / full)) };
                self.points.push((Vec3::new(x, y, z), color));
            }
            // Programs write `nan` in its many spellings for a face that has no area.
            "vn" => self.normals.push(numbers(rest).map_or(Vec3::ZERO, |(it, _)| Vec3::from_slice(&it))),
            "vt" => {
                let uv = numbers(rest).map(|([u, v, ..], _)| Vec2::new(u, 1.0 - v));
                self.uvs.push(uv.filter(|uv| uv.is_finite()).unwrap_or_default());
            }
            "f" => {
                let corners = self.corners(rest).filter(|corners| corners.len() >= 3)?;
                let triangles = self.triangles(corners);
                self.group(Topology::Triangles).extend(triangles);
            }
            "l" => {
                let corners = self.corners(rest)?;
                self.group(Topology::Lines).extend(corners.windows(2).flatten());
            }
            "p" => {
                let corners = self.corners(rest)?;
                self.group(Topology::Points).extend(corners);
            }
            "usemtl" => self.material = rest,
            "mtllib" => self.libraries.push(rest),
            _ => {}
        }
        Some(())
    }

    fn group(&mut self, topology: Topology) -> &mut Vec<Corner> {
        let place = *self.places.entry((self.material, topology)).or_insert_with(|| {
            self.groups.push((self.material, topology, Vec::new()));
            self.groups.len() - 1
        });
        &mut self.groups[place].2
    }

    /// Each is `point/uv/normal`, counted from 1, or back from the latest.
    fn corners(&self, text: &str) -> Option<Vec<Corner>> {
        let place = |word: Option<&str>, length: usize| {
            let number: i64 = word?.parse().ok()?;
            let place = if number < 0 { length as i64 + number } else { number - 1 };
            (0..length as i64).contains(&place).then_some(place as u32)
        };
        let corner = |word: &str| {
            let mut words = word.split('/');
            let (point, uv) = (place(words.next(), self.points.len())?, place(words.next(), self.uvs.len()));
            let normal =
                place(words.next(), self.normals.len()).and_then(|at| self.normals[at as usize].try_normalize());
            Some(Corner { point, uv, normal: normal.unwrap_or(Vec3::Y), has_normal: normal.is_some() })
        };
        words(text).map(corner).collect()
    }

    /// Cuts corners off a face, one triangle at a time, leaving its dents alone.
    fn triangles(&self, mut corners: Vec<Corner>) -> Vec<Corner> {
        let origin = self.points[corners[0].point as usize].0;
        let at = |corner: &Corner| (self.points[corner.point as usize].0 - origin).as_dvec3();
        let area: DVec3 = corners.windows(2).map(|two| at(&two[0]).cross(at(&two[1]))).sum();
        let normal = area.normalize_or(DVec3::Y).as_vec3();
        corners.iter_mut().filter(|corner| !corner.has_normal).for_each(|corner| corner.normal = normal);

        let mut triangles = Vec::new();
        let side = |a: DVec3, b: DVec3, point: DVec3| (b - a).cross(point - a).dot(area);
        while (4..=MOST_CORNERS).contains(&corners.len()) {
            let around = |tip: usize| [tip - 1, tip, tip + 1].map(|place| corners[place % corners.len()]);
            let is_free = |&tip: &usize| {
                let [a, b, c] = around(tip).map(|corner| at(&corner));
                let is_inside = |point| [(a, b), (b, c), (c, a)].iter().all(|&(from, to)| side(from, to, point) >= 0.0);
                side(a, b, c) > 0.0 && !corners.iter().map(at).any(|it| ![a, b, c].contains(&it) && is_inside(it))
            };
            let Some(tip) = (1..=corners.len()).find(is_free) else { break };
            triangles.extend(around(tip));
            corners.remove(tip % corners.len());
        }
        triangles.extend(corners.windows(2).skip(1).flat_map(|two| [corners[0], two[0], two[1]]));
        triangles
    }

    /// At each point, the normals of the faces that have none from the file.
    fn neighbours(&self) -> Vec<Vec<Vec3>> {
        let mut neighbours = vec![Vec::new(); self.points.len()];
        let faces = self.groups.iter().filter(|(_, topology, _)| *topology == Topology::Triangles);
        for corner in faces.flat_map(|(.., corners)| corners).filter(|corner| !corner.has_normal) {
            let known = &mut neighbours[corner.point as usize];
            if known.len() <= MOST_NEIGHBOURS && !known.contains(&corner.normal) {
                known.push(corner.normal);
            }
        }
        neighbours
    }

    fn mesh(&self, topology: Topology, corners: &[Corner], neighbours: &[Vec<Vec3>]) -> Mesh {
        let (mut vertices, mut places) = (Vec::new(), FxHashMap::default());
        let index = |&Corner { point, uv, mut normal, has_normal }: &Corner| {
            let around = &neighbours[point as usize];
            if !has_normal && around.len() <= MOST_NEIGHBOURS {
                normal = around.iter().filter(|other| other.dot(normal) > SMOOTH).sum::<Vec3>().normalize_or(normal);
            }
            *places.entry((point, uv, normal.to_array().map(f32::to_bits))).or_insert_with(|| {
                let (position, color) = self.points[point as usize];
                vertices.push(Vertex {
                    position,
                    normal,
                    uv: uv.map_or(Vec2::ZERO, |at| self.uvs[at as usize]),
                    color,
                });
                vertices.len() as u32 - 1
            })
        };
        let indices = corners.iter().map(index).collect();
        Mesh { topology, vertices, indices, ..Mesh::default() }
    }
}
