//! Saves a picture of a scene, or of models, with no window.

use std::io::Cursor;
use std::path::Path;

use crate::diagnostic::{Argument, Message};
use crate::render::{Gpu, Painter, Portraits, Show};
use crate::tools::models::Model;

pub fn screenshot(show: Show, size: (u32, u32), path: &Path) -> Result<(), Message> {
    save(&Painter::picture(&Gpu::offscreen()?, show, size)?, path)
}

pub fn save_sheet(models: &[&Model], path: &Path) -> Result<(), Message> {
    let gpu = Gpu::offscreen()?;
    save(&Portraits::new(&gpu).sheet(&gpu, models)?, path)
}

/// Writes a PNG, whatever the path ends in.
fn save(image: &image::RgbImage, path: &Path) -> Result<(), Message> {
    let unsaved =
        |cause: Argument| Message::new("cannot-save").arg("path", path.display().to_string()).arg("cause", cause);
    let mut png = Cursor::new(Vec::new());
    image.write_to(&mut png, image::ImageFormat::Png).map_err(|error| unsaved(error.to_string().into()))?;
    std::fs::write(path, png.into_inner()).map_err(|error| unsaved((&error).into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::Stage;

    #[test]
    fn writes_a_png_or_says_why_not() {
        let Some(_turn) = Gpu::for_test() else { return };
        let mut stage = Stage::default();
        stage.sky = [0.0, 0.8, 0.0, 1.0];
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("shot.png");
        let mut save = |path: &Path| {
            screenshot(
                Show { stage: &mut stage, interface: &mut Default::default(), errors: "", inspector: None },
                (70, 30),
                path,
            )
        };
        save(&path).unwrap();
        let image = image::open(&path).unwrap().into_rgb8();
        assert_eq!(image.dimensions(), (70, 30));
        assert!(matches!(image.get_pixel(69, 29).0, [..30, 170..=255, ..30]));

        let message = save(&folder.path().join("missing/shot.png")).unwrap_err();
        assert!(message.text().contains("shot.png") && message.attribute("help").unwrap().contains("folder"));
    }
}
