//! Pictures, for textures and widgets.

use std::io::Cursor;
use std::sync::{Arc, LazyLock, Mutex, PoisonError, Weak};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult};
use rustc_hash::FxHashMap;

use crate::diagnostic::Message;
use crate::source::Digest;

/// Rows from the top, of red, green, blue and alpha.
pub type Image = image::RgbaImage;

const MAX_SIDE: u32 = 16_384;

/// By the bytes that they were decoded from. The models of a set often share a picture, which is then held once.
static SHARED: LazyLock<Mutex<FxHashMap<Digest, Weak<Image>>>> = LazyLock::new(Mutex::default);

/// Decodes a PNG or a JPEG. The message still needs the `path`.
pub fn decode(bytes: &[u8]) -> Result<Arc<Image>, Message> {
    let (digest, shared) = (Digest::of(bytes), || SHARED.lock().unwrap_or_else(PoisonError::into_inner));
    if let Some(known) = shared().get(&digest).and_then(Weak::upgrade) {
        return Ok(known);
    }
    let image = Arc::new(decode_afresh(bytes)?);
    let mut shared = shared();
    shared.retain(|_, image| image.strong_count() > 0);
    let known = shared.entry(digest).or_default();
    let image = known.upgrade().unwrap_or(image);
    *known = Arc::downgrade(&image);
    Ok(image)
}

fn decode_afresh(bytes: &[u8]) -> Result<Image, Message> {
    let format = match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => format,
        _ if bytes.len() < 8 => return Err(Message::new("unreadable-file_picture")),
        _ => return Err(Message::new("unreadable-file_not_picture")),
    };
    let damaged = |_| Message::new("unreadable-file_picture");
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_SIDE {
        let size = format!("{width} × {height}");
        return Err(Message::new("unreadable-file_large_picture").arg("size", size).arg("limit", MAX_SIDE as usize));
    }
    if width.min(height) == 0 || !can_hold(bytes, format, width as usize * height as usize) {
        return Err(Message::new("unreadable-file_picture"));
    }
    upright(decoder).map_err(damaged)
}

/// A camera saves a photo as its sensor lay, with a note on how to turn it.
fn upright(mut decoder: impl ImageDecoder) -> ImageResult<Image> {
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

/// False for a file that is too short for its pixels. The JPEG decoder would fill in the rest with grey.
fn can_hold(bytes: &[u8], format: ImageFormat, pixels: usize) -> bool {
    if format == ImageFormat::Png {
        // A pixel takes at least a bit, and packing shrinks by at most 1,032 to 1.
        return pixels / (8 * 1032) <= bytes.len();
    }
    // The segments before the pixels are skipped, since a thumbnail among them has an end mark of its own.
    let mut at = 2;
    loop {
        match bytes.get(at..at + 4) {
            Some([0xFF, 0xDA, ..]) => break,
            Some(&[0xFF, 0xC0..=0xFE, high, low]) => at += 2 + usize::from(u16::from_be_bytes([high, low])),
            Some(_) => at += 1,
            None => return false,
        }
    }
    // A block of 8 by 8 takes at least a bit.
    pixels / (64 * 8) <= bytes.len() && bytes[at..].windows(2).rev().any(|pair| pair == [0xFF, 0xD9])
}
