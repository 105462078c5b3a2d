//! Which template draws a face, and what it has from the built-in one that it is based on.

use std::sync::{Arc, LazyLock};

use dossier_content::parse_value;
use dossier_schema::{
    AnyEntry, Entry, FaceTemplate, Pack, Ruleset, TemplateBase, TemplateColor, TemplateFont, TemplateLayer,
    TemplateUnits,
};
use serde_json::Value;

/// At scale 1.
pub const PIXELS_PER_MM: f32 = 168.0 / 25.4;
pub(super) const PIXELS_PER_POINT: f32 = 168.0 / 72.0;
/// A larger card is drawn at this size, and reported.
pub(super) const LONGEST_SIDE_MM: f32 = 320.0;

/// A built-in template as it is written, for a pack to copy.
pub fn builtin_template(base: TemplateBase) -> Value {
    let text = match base {
        TemplateBase::Dossier => include_str!("../../templates/dossier.yaml"),
        TemplateBase::Plain => include_str!("../../templates/plain.yaml"),
    };
    parse_value(text, Ruleset::Custom.model().shape(FaceTemplate::KIND)).unwrap_or_default()
}

fn builtin(base: TemplateBase) -> Option<&'static FaceTemplate> {
    fn typed(base: TemplateBase) -> Option<FaceTemplate> {
        Ruleset::Custom.model().parse_as(builtin_template(base)).ok()
    }
    static DOSSIER: LazyLock<Option<FaceTemplate>> = LazyLock::new(|| typed(TemplateBase::Dossier));
    static PLAIN: LazyLock<Option<FaceTemplate>> = LazyLock::new(|| typed(TemplateBase::Plain));
    match base {
        TemplateBase::Dossier => DOSSIER.as_ref(),
        TemplateBase::Plain => PLAIN.as_ref(),
    }
}

/// One of the pack's, or a built-in one.
#[derive(Clone, Debug)]
pub enum Template {
    Builtin(TemplateBase),
    /// An entry of the kind `face_templates`.
    Own(Arc<dyn AnyEntry>),
}

impl Default for Template {
    fn default() -> Self {
        Self::Builtin(TemplateBase::default())
    }
}

impl PartialEq for Template {
    fn eq(&self, other: &Self) -> bool {
        self.base() == other.base() && self.own() == other.own()
    }
}

/// A card's size at scale 1, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

impl Template {
    pub fn own(&self) -> Option<&FaceTemplate> {
        match self {
            Self::Builtin(_) => None,
            Self::Own(entry) => entry.downcast(),
        }
    }

    pub fn base(&self) -> Option<TemplateBase> {
        match self {
            Self::Builtin(base) => Some(*base),
            Self::Own(_) => self.own()?.based_on,
        }
    }

    fn builtin(&self) -> Option<&'static FaceTemplate> {
        builtin(self.base()?)
    }

    /// What the pack's own says, or else the built-in one.
    fn first<'t, T>(&'t self, read: impl Fn(&'t FaceTemplate) -> Option<T>) -> Option<T> {
        self.own().and_then(&read).or_else(|| read(self.builtin()?))
    }

    /// The one that says how large the card is.
    fn measure(&self) -> Option<&FaceTemplate> {
        self.builtin().or(self.own())
    }

    fn is_in_pixels(&self) -> bool {
        self.measure().and_then(|template| template.units) == Some(TemplateUnits::Px)
    }

    /// How many pixels one of its lengths is.
    pub fn unit(&self) -> f32 {
        if self.is_in_pixels() { 1.0 } else { PIXELS_PER_MM }
    }

    /// The same for the size of words.
    pub(super) fn text_unit(&self) -> f32 {
        if self.is_in_pixels() { 1.0 } else { PIXELS_PER_POINT }
    }

    pub fn size(&self) -> Size {
        let side = |given: Option<f64>, usual: u32| {
            let pixels = given.map_or(usual as f32, |length| length as f32 * self.unit());
            pixels.clamp(10.0, LONGEST_SIDE_MM * PIXELS_PER_MM)
        };
        let template = self.measure();
        Size {
            width: side(template.and_then(|it| it.width), super::CARD_WIDTH),
            height: side(template.and_then(|it| it.height), super::CARD_HEIGHT),
        }
    }

    /// In pixels.
    pub(super) fn corner(&self) -> f32 {
        let Size { width, height } = self.size();
        let radius = self.first(|template| template.corner).unwrap_or(0.0) as f32 * self.unit();
        radius.min(width.min(height) / 2.0)
    }

    pub(super) fn background(&self) -> &str {
        self.first(|template| template.background.as_deref()).unwrap_or("white")
    }

    pub(super) fn color(&self, name: &str) -> Option<&TemplateColor> {
        self.first(|template| template.colors.get(name))
    }

    pub(super) fn low_ink(&self, name: &str) -> Option<&str> {
        self.first(|template| template.low_ink.get(name)).map(String::as_str)
    }

    pub(super) fn font(&self, name: &str) -> Option<&TemplateFont> {
        self.first(|template| template.fonts.get(name))
    }

    /// The names of its colors, and then those of its fonts.
    pub fn names(&self) -> [Vec<&str>; 2] {
        let templates = || self.builtin().into_iter().chain(self.own());
        let colors = templates().flat_map(|template| template.colors.keys()).map(String::as_str).collect();
        let fonts = templates().flat_map(|template| template.fonts.keys()).map(String::as_str).collect();
        [colors, fonts]
    }

    /// The built-in one's layers of one side, and then the pack's own.
    pub(super) fn layers(&self, is_back: bool) -> [&[TemplateLayer]; 2] {
        fn side(template: Option<&FaceTemplate>, is_back: bool) -> &[TemplateLayer] {
            template.map_or(&[], |template| if is_back { &template.back } else { &template.layers })
        }
        [side(self.builtin(), is_back), side(self.own(), is_back)]
    }
}

/// What draws a kind that no template of the pack's is for.
pub(crate) fn usual_template(pack: &Pack, kind: &str) -> Template {
    let is_custom = pack.model().kind(kind).is_some_and(|kind| kind.custom.is_some());
    let is_expeditions = pack.manifest.ruleset == Ruleset::Expedition && !is_custom;
    Template::Builtin(if is_expeditions { TemplateBase::Dossier } else { TemplateBase::Plain })
}
