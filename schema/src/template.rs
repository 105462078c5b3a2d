//! How a face is drawn: a card's size, and its layers.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Entry, Id};

/// The look of some cards. Of the templates that suit an entry, the last one draws it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FaceTemplate {
    /// The template's id.
    pub id: Id,
    /// What designers call it.
    pub name: Option<String>,
    /// The kinds that it draws. With none, it draws every kind that has a face.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub kinds: Vec<String>,
    /// It draws only the entries for which all of these hold.
    #[serde(default, rename = "if")]
    #[schemars(extend("x-single" = true))]
    pub conditions: Vec<TemplateCondition>,
    /// A built-in template to start from. Its size and units stay, its colors and fonts can be replaced by name, and these layers go on top.
    pub based_on: Option<TemplateBase>,
    /// What lengths are in. Millimeters by default.
    pub units: Option<TemplateUnits>,
    /// The card's width. A poker card's by default, which is 63.5 mm.
    #[schemars(range(min = 10, max = 2000))]
    pub width: Option<f64>,
    /// The card's height. A poker card's by default, which is 88.9 mm.
    #[schemars(range(min = 10, max = 2000))]
    pub height: Option<f64>,
    /// The radius of its corners on a screen. In print they are square.
    #[schemars(range(min = 0, max = 1000))]
    pub corner: Option<f64>,
    /// The color under every layer, which also fills the bleed. White by default.
    #[schemars(extend("x-widget" = "color"))]
    pub background: Option<String>,
    /// Colors for the layers to use by name.
    #[serde(default)]
    pub colors: IndexMap<String, TemplateColor>,
    /// What some of those become with low ink. Otherwise fills are white, and lines and words are dark.
    #[serde(default)]
    pub low_ink: IndexMap<String, String>,
    /// Fonts for the layers to use by name. `NAME_bold` and `NAME_italic` are used where the text asks for them.
    #[serde(default)]
    pub fonts: IndexMap<String, TemplateFont>,
    /// What is drawn, from the bottom up.
    #[serde(default)]
    pub layers: Vec<TemplateLayer>,
    /// The same, for the back of the card.
    #[serde(default)]
    pub back: Vec<TemplateLayer>,
}

impl Entry for FaceTemplate {
    const KIND: &'static str = "face_templates";
    const NOUN: &'static str = "face template";
    const EXPORTED: bool = false;
}

/// A template that comes with Dossier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TemplateBase {
    /// Expedition's: amber on a dark panel.
    #[default]
    Dossier,
    /// Dark words on light paper, in a colored border.
    Plain,
}

/// What a template's numbers mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TemplateUnits {
    /// Lengths are in millimeters, and text sizes in points.
    #[default]
    Mm,
    /// Both are in pixels, at 168 to the inch.
    Px,
}

/// A test of one field. With only the field, it holds if that is set, and is not false or empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "field", "x-sentence" = true))]
pub struct TemplateCondition {
    /// The field's path.
    pub field: String,
    /// It, or one of its items, is one of these.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub is: Vec<String>,
    /// It is a number above this.
    pub above: Option<f64>,
    /// It is a number below this.
    pub below: Option<f64>,
}

/// A color, which may depend on a field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "color"))]
pub struct TemplateColor {
    /// Such as `#d04020`, `teal`, another of the template's colors, or a field in braces that holds one.
    #[schemars(extend("x-widget" = "color"))]
    pub color: String,
    /// A field, such as the faction or the rarity, whose value picks another color.
    pub by: Option<String>,
    /// The color for each value of that field.
    #[serde(default)]
    #[schemars(extend("additionalProperties" = { "type": "string", "x-widget": "color" }))]
    pub values: IndexMap<String, String>,
}

/// A font, which may depend on a field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "font"))]
pub struct TemplateFont {
    /// `sans`, `bold`, `italic`, `condensed`, or a TrueType or OpenType file under `assets/`.
    #[schemars(extend("x-widget" = "font"))]
    pub font: String,
    /// A field whose value picks another font.
    pub by: Option<String>,
    /// The font for each value of that field.
    #[serde(default)]
    #[schemars(extend("additionalProperties" = { "type": "string", "x-widget": "font" }))]
    pub values: IndexMap<String, String>,
}

/// One thing on a card. It has just one of `shape`, `path`, `picture`, `icon`, `text`, `badges` and `layers`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TemplateLayer {
    /// What the editor and the checks call it.
    pub name: Option<String>,
    /// A shape that fills the box.
    pub shape: Option<TemplateShape>,
    /// An outline as SVG path data, measured from the box's top left.
    pub path: Option<String>,
    /// A file under `assets/`, or a field in braces that names one. `{face.art}` is the entry's own picture.
    #[schemars(extend("x-widget" = "picture"))]
    pub picture: Option<String>,
    /// A built-in icon, one of the pack's `icons`, or a field in braces that names either.
    #[schemars(extend("x-widget" = "icon"))]
    pub icon: Option<String>,
    /// Words, with fields in braces. It is left out if it has fields and none of them is set.
    pub text: Option<String>,
    /// A list field, shown as a row of boxed words.
    pub badges: Option<String>,
    /// A group of layers, which are placed from its own `x` and `y`.
    #[serde(default)]
    pub layers: Vec<TemplateLayer>,
    /// Whether the group's layers go one below another. Each `y` is then a gap, and those with no `height` share what is left.
    pub stack: Option<bool>,
    /// It is drawn only if all of these hold.
    #[serde(default, rename = "if")]
    #[schemars(extend("x-single" = true))]
    pub conditions: Vec<TemplateCondition>,
    /// It is left out if any of these holds.
    #[serde(default)]
    #[schemars(extend("x-single" = true))]
    pub unless: Vec<TemplateCondition>,
    /// From the card's left edge to the box.
    #[schemars(range(min = -10_000, max = 10_000))]
    pub x: Option<f64>,
    /// From the card's top edge to the box.
    #[schemars(range(min = -10_000, max = 10_000))]
    pub y: Option<f64>,
    /// The box's width. By default it leaves as much on the right as on the left.
    #[schemars(range(min = 0, max = 10_000))]
    pub width: Option<f64>,
    /// The box's height. By default it leaves as much below as above.
    #[schemars(range(min = 0, max = 10_000))]
    pub height: Option<f64>,
    /// The color of words and icons.
    #[schemars(extend("x-widget" = "color"))]
    pub color: Option<String>,
    /// The color inside a shape or a badge.
    #[schemars(extend("x-widget" = "color"))]
    pub fill: Option<String>,
    /// The color of its outline.
    #[schemars(extend("x-widget" = "color"))]
    pub stroke: Option<String>,
    /// The outline's thickness.
    #[schemars(range(min = 0, max = 1000))]
    pub stroke_width: Option<f64>,
    /// From 0, for unseen, to 1.
    #[schemars(range(min = 0, max = 1))]
    pub opacity: Option<f64>,
    /// The radius of the box's corners.
    #[schemars(range(min = 0, max = 1000))]
    pub corner: Option<f64>,
    /// Degrees clockwise, around the box's middle.
    #[schemars(range(min = -360, max = 360))]
    pub rotate: Option<f64>,
    /// Draws it several times.
    pub repeat: Option<TemplateRepeat>,
    /// One of the template's `fonts`, or else `sans`, `bold`, `italic`, `condensed` or a file under `assets/`.
    #[schemars(extend("x-widget" = "font"))]
    pub font: Option<String>,
    /// The size of the words, where they fit. 8 points by default.
    #[schemars(range(min = 1, max = 1000))]
    pub size: Option<f64>,
    /// The smallest size that is still fit to read. Words that need less get a warning. 5 points by default.
    #[schemars(range(min = 1, max = 1000))]
    pub least: Option<f64>,
    /// The most lines.
    #[schemars(range(min = 1))]
    pub lines: Option<u16>,
    /// Where each line lies across the box.
    pub align: Option<TemplateAlign>,
    /// Where the lines lie down the box. One line is in the middle by default, and more are at the start.
    pub valign: Option<TemplateAlign>,
    /// The distance from line to line, as a multiple of the size. 1.3 by default.
    #[schemars(range(min = 0.5, max = 5))]
    pub leading: Option<f64>,
    /// More room between letters, as a length.
    #[schemars(range(min = 0, max = 100))]
    pub spacing: Option<f64>,
    /// Whether the words are in capitals.
    pub caps: Option<bool>,
    /// A color for numbers and keywords, which are then bold too. In badges, it is the icons' color.
    #[schemars(extend("x-widget" = "color"))]
    pub highlight: Option<String>,
    /// More words, in italics at the foot of the box. They are left out if there is no room.
    pub flavor: Option<String>,
    /// Their color.
    #[schemars(extend("x-widget" = "color"))]
    pub flavor_color: Option<String>,
    /// Their largest size.
    #[schemars(range(min = 1, max = 1000))]
    pub flavor_size: Option<f64>,
    /// Whether its words may be cut short with no warning.
    pub may_cut: Option<bool>,
    /// Whether the whole picture is shown, and not cropped to fill the box.
    pub whole: Option<bool>,
    /// Whether a scene is made up where there is no picture.
    pub generated: Option<bool>,
}

/// A shape that fills its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TemplateShape {
    /// A rectangle.
    Rectangle,
    /// An ellipse, or in a square box a circle.
    Ellipse,
    /// Fine specks, in the `stroke` color.
    Grain,
}

/// A place along one side of a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TemplateAlign {
    /// The top, or the left. For words that run from right to left, it is the right.
    Start,
    /// The middle.
    Middle,
    /// The far side.
    End,
}

/// Copies of a layer, each a step on from the last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-sentence" = true))]
pub struct TemplateRepeat {
    /// A number up to 200, or a field in braces that holds one.
    pub times: String,
    /// The step to the right.
    #[schemars(range(min = -10_000, max = 10_000))]
    pub x: Option<f64>,
    /// The step down.
    #[schemars(range(min = -10_000, max = 10_000))]
    pub y: Option<f64>,
    /// The step in degrees, around the box's middle.
    #[schemars(range(min = -360, max = 360))]
    pub rotate: Option<f64>,
}

/// A small picture that stands in a line of text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "icon"))]
pub struct TextIcon {
    /// A built-in icon, or an SVG, PNG, WebP or JPEG file under `assets/`.
    #[schemars(extend("x-widget" = "icon"))]
    pub icon: Option<String>,
    /// In place of that, a letter or two on a disc.
    #[schemars(length(min = 1, max = 3))]
    pub letters: Option<String>,
    /// The color of a built-in icon or of the disc. That of the words by default.
    #[schemars(extend("x-widget" = "color"))]
    pub color: Option<String>,
}
