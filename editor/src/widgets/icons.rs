//! The faces' icons, in the window.

use dossier_schema::Icon;
use egui::{Color32, ColorImage, Id, Image, TextureHandle, TextureOptions, Ui, vec2};

pub(crate) const ICON_SIDE: f32 = 18.0;

/// `None` for a word that is no icon's.
pub(crate) fn icon_picture(ui: &Ui, word: &str, color: Color32) -> Option<Image<'static>> {
    let pixels = (ICON_SIDE * ui.pixels_per_point()).round() as u32;
    let id = Id::unique(("icon", word, pixels));
    let mut texture = ui.data(|data| data.get_temp::<TextureHandle>(id));
    if texture.is_none() {
        let icon: Icon = dossier_schema::typed::read(&word.into()).ok()?;
        let image = crate::widgets::icons::pixels(&dossier_render::icon_image(icon, pixels)?);
        let loaded = ui.ctx().load_texture("icon", image, TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, loaded.clone()));
        texture = Some(loaded);
    }
    Some(Image::new((texture?.id(), vec2(ICON_SIDE, ICON_SIDE))).tint(color))
}

pub(crate) fn pixels(image: &dossier_render::Image) -> ColorImage {
    ColorImage::from_rgba_premultiplied([image.width() as usize, image.height() as usize], image.rgba())
}
