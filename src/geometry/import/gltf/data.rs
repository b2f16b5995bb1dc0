//! The bytes of a glTF file, and the lists of numbers in them.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use gltf::json::accessor::ComponentType;
use gltf::json::buffer::View;
use gltf::json::{Accessor, Index, Root};

use super::{get, valid};
use crate::diagnostic::Message;
use crate::geometry::import::{self, MAX_BYTES, damaged, side_file};
use crate::source::Files;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

pub struct Data<'a> {
    files: &'a dyn Files,
    pub path: &'a Path,
    pub root: &'a Root,
    buffers: Vec<Cow<'a, [u8]>>,
    /// Of all the buffers.
    pub size: usize,
}

impl<'a> Data<'a> {
    pub fn new(
        files: &'a dyn Files,
        path: &'a Path,
        root: &'a Root,
        packed: Option<&'a [u8]>,
    ) -> Result<Self, Message> {
        let mut data = Self { files, path, root, buffers: Vec::new(), size: 0 };
        if root.buffers.iter().any(|buffer| buffer.byte_length.0 > MAX_BYTES as u64) {
            return Err(Message::new("unreadable-file_large_model"));
        }
        for buffer in &root.buffers {
            let bytes = match &buffer.uri {
                Some(uri) => Cow::Owned(data.fetch(uri)?.0),
                None => Cow::Borrowed(packed.filter(|_| data.buffers.is_empty()).unwrap_or_default()),
            };
            data.size += bytes.len();
            if data.size > MAX_BYTES {
                return Err(Message::new("unreadable-file_large_model"));
            }
            data.buffers.push(bytes);
        }
        Ok(data)
    }

    /// The bytes that an address stands for, and the file that holds them.
    pub fn fetch(&self, uri: &str) -> Result<(Vec<u8>, PathBuf), Message> {
        if let Some(rest) = uri.strip_prefix("data:") {
            let bytes = rest.split_once(";base64,").and_then(|(_, text)| BASE64.decode(text).ok());
            return Ok((bytes.ok_or_else(|| damaged("damage_text"))?, self.path.to_owned()));
        }
        let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
        let path = side_file(self.files, self.path, &name);
        match import::read(self.files, &path) {
            Ok(bytes) => Ok((bytes, path)),
            Err(message) if message.id == "missing-file_asset" => {
                Err(Message::new("missing-file_side").arg("path", import::shown(&path)))
            }
            Err(message) => Err(message),
        }
    }

    pub fn view(&self, index: Index<View>) -> Result<&[u8], Message> {
        let view = get(self.root, index)?;
        let buffer = self.buffers.get(view.buffer.value()).ok_or_else(|| damaged("damage_reference"))?;
        let rest = buffer.get(view.byte_offset.map_or(0, |offset| offset.0 as usize)..);
        rest.and_then(|rest| rest.get(..view.byte_length.0 as usize)).ok_or_else(|| damaged("damage_cut"))
    }

    /// How many items a list claims to have.
    pub fn count(&self, index: Index<Accessor>) -> Result<usize, Message> {
        Ok(get(self.root, index)?.count.0 as usize)
    }

    /// How many numbers each of its items has.
    pub fn width(&self, index: Index<Accessor>) -> Result<usize, Message> {
        Ok(valid(get(self.root, index)?.type_)?.multiplicity())
    }

    /// The numbers of a list that must have `count` items of this width.
    pub fn numbers(&self, index: Index<Accessor>, count: usize, width: usize) -> Result<Vec<f32>, Message> {
        let accessor = get(self.root, index)?;
        let kind = valid(accessor.component_type)?.0;
        let (largest, least) = match kind {
            _ if !accessor.normalized => (1.0, f32::MIN),
            ComponentType::I8 => (127.0, -1.0),
            ComponentType::U8 => (255.0, 0.0),
            ComponentType::I16 => (32_767.0, -1.0),
            ComponentType::U16 => (65_535.0, 0.0),
            ComponentType::U32 | ComponentType::F32 => (1.0, f32::MIN),
        };
        self.read(index, count, width, |bytes| match (kind, bytes) {
            (ComponentType::F32, &[a, b, c, d]) => f32::from_le_bytes([a, b, c, d]),
            (ComponentType::I8, &[a]) => (f32::from(a as i8) / largest).max(least),
            (ComponentType::I16, &[a, b]) => (f32::from(i16::from_le_bytes([a, b])) / largest).max(least),
            _ => whole(bytes) as f32 / largest,
        })
    }

    /// The same, for places in another list, which must be below its length.
    pub fn places(&self, index: Index<Accessor>, count: usize, length: usize) -> Result<Vec<u32>, Message> {
        let places = self.read(index, count, 1, whole)?;
        if places.iter().any(|&place| place as usize >= length) {
            return Err(damaged("damage_reference"));
        }
        Ok(places)
    }

    fn read<T: Clone + Default>(
        &self,
        index: Index<Accessor>,
        count: usize,
        width: usize,
        convert: impl Fn(&[u8]) -> T,
    ) -> Result<Vec<T>, Message> {
        let accessor = get(self.root, index)?;
        if (self.count(index)?, self.width(index)?) != (count, width) {
            return Err(damaged("damage_lengths"));
        }
        let size = valid(accessor.component_type)?.0.size();
        let mut numbers = Vec::new();
        match accessor.buffer_view {
            Some(view) => {
                let items = self.items(view, accessor.byte_offset.map_or(0, |offset| offset.0), count, size * width)?;
                numbers.reserve_exact(count * width);
                items.for_each(|item| numbers.extend(item.chunks_exact(size).map(&convert)));
            }
            // All zeros, which only make sense beside a list that is really there.
            None if count <= self.size.max(1 << 16) => numbers.resize(count * width, T::default()),
            None => return Err(damaged("damage_lengths")),
        }
        if let Some(sparse) = &accessor.sparse {
            let (places, values, changed) = (&sparse.indices, &sparse.values, sparse.count.0 as usize);
            let place_size = valid(places.component_type)?.0.size();
            let places = self.items(places.buffer_view, places.byte_offset.0, changed.min(count), place_size)?;
            let values = self.items(values.buffer_view, values.byte_offset.0, changed, size * width)?;
            for (place, item) in places.zip(values) {
                let old = numbers.chunks_exact_mut(width).nth(whole(place) as usize);
                let old = old.ok_or_else(|| damaged("damage_reference"))?;
                old.iter_mut().zip(item.chunks_exact(size)).for_each(|(old, bytes)| *old = convert(bytes));
            }
        }
        Ok(numbers)
    }

    /// The bytes of each item.
    fn items(
        &self,
        view: Index<View>,
        offset: u64,
        count: usize,
        size: usize,
    ) -> Result<impl Iterator<Item = &[u8]>, Message> {
        let stride = get(self.root, view)?.byte_stride.map_or(size, |stride| stride.0.max(size));
        let needed = count.checked_sub(1).map_or(0, |before| before.saturating_mul(stride).saturating_add(size));
        let bytes = self.view(view)?.get(offset as usize..).and_then(|rest| rest.get(..needed));
        Ok(bytes.ok_or_else(|| damaged("damage_cut"))?.chunks(stride).map(move |item| &item[..size]))
    }
}

fn whole(bytes: &[u8]) -> u32 {
    match *bytes {
        [a] => a.into(),
        [a, b] => u16::from_le_bytes([a, b]).into(),
        [a, b, c, d] => u32::from_le_bytes([a, b, c, d]),
        _ => 0,
    }
}
