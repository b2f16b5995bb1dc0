//! Small models and pictures for tests.

use base64::Engine;
use image::ImageFormat;
use serde_json::{Value, json};

use crate::geometry::Image;

/// A glTF file in the making.
#[derive(Clone)]
pub struct Gltf {
    pub json: Value,
    pub bytes: Vec<u8>,
}

impl Gltf {
    /// One node with one triangle, which faces +Z and reaches from the origin along X and Y.
    pub fn triangle(side: f32) -> Self {
        let json = json!({
            "asset": { "version": "2.0" },
            "scenes": [{ "nodes": [0] }],
            "nodes": [{ "mesh": 0 }],
            "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 } }] }],
        });
        let mut gltf = Self { json, bytes: Vec::new() };
        gltf.floats("VEC3", &[0.0, 0.0, 0.0, side, 0.0, 0.0, 0.0, side, 0.0]);
        gltf
    }

    /// Adds to one of the file's lists, and gives the place.
    pub fn add(&mut self, list: &str, item: Value) -> usize {
        let items = self.json.as_object_mut().unwrap().entry(list).or_insert(json!([])).as_array_mut().unwrap();
        items.push(item);
        items.len() - 1
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({ "buffer": 0, "byteOffset": self.bytes.len(), "byteLength": bytes.len() });
        self.bytes.extend(bytes);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        self.add("bufferViews", view)
    }

    pub fn accessor(&mut self, kind: &str, component: u32, count: usize, bytes: &[u8]) -> usize {
        let view = self.view(bytes);
        self.add("accessors", json!({ "bufferView": view, "type": kind, "componentType": component, "count": count }))
    }

    pub fn floats(&mut self, kind: &str, numbers: &[f32]) -> usize {
        let width = if kind == "MAT4" { 16 } else { kind.trim_start_matches("VEC").parse().unwrap_or(1) };
        self.accessor(kind, 5126, numbers.len() / width, bytemuck::cast_slice(numbers))
    }

    pub fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    /// Adds a clip with one track, for the first node.
    pub fn clip(mut self, name: &str, path: &str, curve: &str, times: &[f32], values: &[f32]) -> Self {
        let kind = match path {
            "weights" => "SCALAR",
            "rotation" => "VEC4",
            _ => "VEC3",
        };
        let (input, output) = (self.floats("SCALAR", times), self.floats(kind, values));
        let samplers = json!([{ "input": input, "output": output, "interpolation": curve }]);
        let channels = json!([{ "sampler": 0, "target": { "node": 0, "path": path } }]);
        self.add("animations", json!({ "name": name, "samplers": samplers, "channels": channels }));
        self
    }

    /// Adds a clip that moves the first node evenly from the origin.
    pub fn slide(self, name: &str, seconds: f32, [x, y, z]: [f32; 3]) -> Self {
        self.clip(name, "translation", "LINEAR", &[0.0, seconds], &[0.0, 0.0, 0.0, x, y, z])
    }

    /// As a `.gltf`, with its bytes at this address or else inside.
    pub fn text(&self, uri: Option<&str>) -> Vec<u8> {
        let inside =
            format!("data:application/octet-stream;base64,{}", base64::prelude::BASE64_STANDARD.encode(&self.bytes));
        let mut json = self.json.clone();
        json["buffers"] = json!([{ "byteLength": self.bytes.len(), "uri": uri.unwrap_or(&inside) }]);
        json.to_string().into()
    }

    pub fn glb(&self) -> Vec<u8> {
        let mut json = self.json.clone();
        if let Some(members) = json.as_object_mut() {
            members.insert("buffers".into(), json!([{ "byteLength": self.bytes.len() }]));
        }
        let mut text = json.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let [whole, first, second] =
            [28 + text.len() + self.bytes.len(), text.len(), self.bytes.len()].map(|it| (it as u32).to_le_bytes());
        [b"glTF\x02\0\0\0", &whole[..], &first, b"JSON", &text, &second, b"BIN\0", &self.bytes].concat()
    }
}

/// One pixel.
pub fn png(color: [u8; 4]) -> Vec<u8> {
    encoded(Image::from_pixel(1, 1, image::Rgba(color)), ImageFormat::Png)
}

pub fn encoded(image: impl Into<image::DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}
