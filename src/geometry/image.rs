//! Pictures, for textures and widgets.

/// Rows from the top, of red, green, blue and alpha.
pub type Image = image::RgbaImage;
