//! A face's layers as SVG.

use dossier_schema::{Art, Icon, TemplateLayer, TemplateShape};

use super::art::centered;
use super::fonts::Typeface;
use super::palette::Usage;
use super::pen::{self, Area};
use super::placing::{Painter, Placed};
use super::scenes::{Dice, SceneColors};
use super::supplies::Supplies;
use super::template::Size;
use super::zones::Zones;
use super::{Face, Font, Layout, Look};

/// Some layers that follow each other. Pictures are slow to draw, so each is a slab by itself, which can be kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Slab {
    pub svg: String,
    /// What a picture is still to be clipped to.
    pub window: Option<Area>,
}

pub(super) fn builtin_icon(name: &str) -> Option<Icon> {
    serde_json::from_value(name.into()).ok()
}

pub(super) fn is_path_data(data: &str) -> bool {
    data.is_ascii() && svgtypes::PathParser::from(data).all(|segment| segment.is_ok())
}

impl<'p> Painter<'p> {
    pub(super) fn new(supplies: &'p Supplies, face: &'p Face, look: Look) -> Self {
        let icon_tokens = supplies.icons.keys().map(String::as_str).collect();
        Self { supplies, zones: Zones { face, look }, icon_tokens, bleed: 0.0, unit: face.template.unit() }
    }

    pub(super) fn length(&self, given: Option<f64>) -> Option<f32> {
        Some(given? as f32 * self.unit)
    }

    pub(super) fn card(&self) -> Area {
        let Size { width, height } = self.zones.face.template.size();
        Area { x: 0.0, y: 0.0, width, height }
    }

    /// The first has the background, and the last is no picture.
    pub(super) fn slabs(&self) -> Vec<Slab> {
        let background = self.zones.color(self.zones.face.template.background(), Usage::Fill);
        let mut slabs = Vec::new();
        let mut svg = self.card().inset(-self.bleed).rect(&format!(r#"fill="{background}""#));
        self.each_layer(|_| true, &mut |placed| {
            if placed.layer.picture.is_some() {
                slabs.push(Slab { svg: std::mem::take(&mut svg), ..Slab::default() });
                slabs.extend(self.picture(placed, slabs.len()));
            } else {
                svg += &self.mark(placed);
            }
        });
        slabs.push(Slab { svg: svg + &self.state_marks(), ..Slab::default() });
        slabs
    }

    fn mark(&self, placed: &Placed<'_>) -> String {
        let Placed { layer, area, transform, opacity, .. } = *placed;
        if let Some(shape) = layer.shape {
            return wrapped(self.shape(shape, placed), transform, 1.0);
        }
        if let Some(data) = layer.path.as_ref().filter(|data| is_path_data(data)) {
            let place = format!("translate({:.2} {:.2}) scale({})", area.x, area.y, self.unit);
            let paint = self.paint_at_scale(layer, opacity, self.unit);
            return format!(
                r#"<path transform="{transform} {place}" d="{}" {paint}/>"#,
                dossier_schema::xml_escaped(data)
            );
        }
        let svg = if let Some(name) = &layer.icon {
            let color = self.zones.color(layer.color.as_deref().unwrap_or("black"), Usage::Words);
            self.icon(&self.zones.filled_as_written(name), area.middle(), area.width.min(area.height), &color)
        } else if layer.text.is_some() {
            self.text(layer, area)
        } else if layer.badges.is_some() {
            self.badges(layer, area)
        } else {
            String::new()
        };
        wrapped(svg, transform, opacity)
    }

    /// The area, run on past each edge of the card that it reaches.
    fn bled(&self, area: Area) -> Area {
        const NEAR: f32 = 0.3;
        let card = self.card();
        let x = if area.x < NEAR { area.x.min(-self.bleed) } else { area.x };
        let y = if area.y < NEAR { area.y.min(-self.bleed) } else { area.y };
        let far = |edge: f32, side: f32| if edge > side - NEAR { edge.max(side + self.bleed) } else { edge };
        Area { x, y, width: far(area.right(), card.width) - x, height: far(area.bottom(), card.height) - y }
    }

    fn shape(&self, shape: TemplateShape, placed: &Placed<'_>) -> String {
        let Placed { layer, area, opacity, .. } = *placed;
        let paint = self.paint(layer, opacity);
        match shape {
            TemplateShape::Rectangle => {
                let area = if layer.stroke.is_none() { self.bled(area) } else { area };
                area.rect(&format!("{} {paint}", self.rounding(layer)))
            }
            TemplateShape::Ellipse => {
                let (x, y) = area.middle();
                format!(
                    r#"<ellipse cx="{x:.2}" cy="{y:.2}" rx="{:.2}" ry="{:.2}" {paint}/>"#,
                    area.width / 2.0,
                    area.height / 2.0
                )
            }
            TemplateShape::Grain => {
                const PIXELS_PER_SPECK: f32 = 256.7;
                const MOST_SPECKS: f32 = 4000.0;
                let mut dice = Dice::new("grain");
                let mut specks = String::new();
                for _ in 0..(area.width * area.height / PIXELS_PER_SPECK).min(MOST_SPECKS) as usize {
                    let x = dice.between(area.x, area.right());
                    let y = dice.between(area.y, area.bottom());
                    specks += &format!("M{x:.0},{y:.0} h1");
                }
                format!(r#"<path d="{specks}" {paint}/>"#)
            }
        }
    }

    pub(super) fn rounding(&self, layer: &TemplateLayer) -> String {
        self.length(layer.corner).map(|radius| format!(r#"rx="{radius:.2}""#)).unwrap_or_default()
    }

    /// The attributes for its fill and its outline.
    pub(super) fn paint(&self, layer: &TemplateLayer, opacity: f32) -> String {
        self.paint_at_scale(layer, opacity, 1.0)
    }

    fn paint_at_scale(&self, layer: &TemplateLayer, opacity: f32, scale: f32) -> String {
        let mut paint = match &layer.fill {
            Some(fill) => format!(r#"fill="{}""#, self.zones.color(fill, Usage::Fill)),
            None => r#"fill="none""#.to_owned(),
        };
        if let Some(stroke) = &layer.stroke {
            let width = self.length(layer.stroke_width).unwrap_or(1.0) / scale;
            paint += &format!(r#" stroke="{}" stroke-width="{width:.3}""#, self.zones.color(stroke, Usage::Line));
        }
        // The renderer draws whatever has an `opacity` apart first, which is far slower than these.
        if opacity < 1.0 {
            paint += &format!(r#" fill-opacity="{opacity:.2}" stroke-opacity="{opacity:.2}""#);
        }
        paint
    }

    /// One of the pack's `icons`, a built-in one, or a file.
    fn icon(&self, name: &str, middle: (f32, f32), size: f32, color: &str) -> String {
        match self.supplies.icons.get_index_of(name) {
            Some(position) => self.text_icon(position, middle, size, color),
            None => self.icon_or_file(name, middle, size, color),
        }
    }

    fn icon_or_file(&self, name: &str, (x, y): (f32, f32), size: f32, color: &str) -> String {
        if let Some(icon) = builtin_icon(name) {
            return pen::icon(icon, (x, y), size, color);
        }
        let area = Area { x: x - size / 2.0, y: y - size / 2.0, width: size, height: size };
        let picture = self.supplies.embedded(name).ok();
        picture.map(|picture| self.grayed(picture.within(area))).unwrap_or_default()
    }

    pub(super) fn text_icon(&self, position: usize, (x, y): (f32, f32), size: f32, color: &str) -> String {
        let Some((_, icon)) = self.supplies.icons.get_index(position) else { return String::new() };
        let color = &icon.color.as_ref().map_or(color.to_owned(), |own| self.zones.color(own, Usage::Words));
        let Some(letters) = &icon.letters else {
            return self.icon_or_file(icon.icon.as_deref().unwrap_or_default(), (x, y), size, color);
        };
        let fonts = &self.supplies.fonts;
        let heavy = Typeface::Bundled(Font::Strong);
        let is_light = super::parse_color(color).is_some_and(|[_, green, ..]| green > 160);
        let paint = if is_light { r#"fill="black""# } else { r#"fill="white""# };
        let spans: String =
            fonts.stretches(letters, heavy).into_iter().map(|(text, it)| fonts.span(text, it, paint)).collect();
        let letter_size = size * (0.76 / fonts.width(letters, heavy)).min(0.72);
        format!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{:.1}" fill="{color}"/><text x="{x:.1}" y="{:.1}" font-size="{letter_size:.1}" text-anchor="middle">{spans}</text>"#,
            size / 2.0,
            y + 0.35 * letter_size
        )
    }

    fn grayed(&self, svg: String) -> String {
        const FILTER: &str = r#"<filter id="gray"><feColorMatrix type="saturate" values="0"/></filter>"#;
        let look = self.zones.look;
        if look.is_gray() || look.low_ink { format!(r#"{FILTER}<g filter="url(#gray)">{svg}</g>"#) } else { svg }
    }

    /// The file that a picture layer shows.
    pub(super) fn art_of(&self, layer: &TemplateLayer) -> Option<Art> {
        let file = self.zones.filled_as_written(layer.picture.as_ref()?);
        let own = self.zones.face.art.clone().filter(|art| art.file == file);
        own.or_else(|| (!file.is_empty()).then(|| centered(file.into_owned())))
    }

    /// A picture that cannot be used gives way to the generated one; `validate` says why.
    fn picture(&self, placed: &Placed<'_>, number: usize) -> Option<Slab> {
        let Placed { layer, transform, opacity, .. } = *placed;
        let area = self.bled(placed.area);
        let art = self.art_of(layer).filter(|_| !self.zones.look.low_ink);
        let own = art.and_then(|art| Some((self.supplies.embedded(&art.file).ok()?, art)));
        let shown = match own {
            Some((picture, _)) if layer.whole == Some(true) => self.grayed(picture.within(area)),
            Some((picture, art)) => self.grayed(picture.covering(&art, area)),
            None if layer.generated == Some(true) => self.scene(area),
            None => String::new(),
        };
        let under = layer
            .fill
            .as_ref()
            .map(|fill| area.inset(-1.0).rect(&format!(r#"fill="{}""#, self.zones.color(fill, Usage::Fill))));
        let svg = under.unwrap_or_default() + &shown;
        if svg.is_empty() {
            return None;
        }
        if layer.corner.is_none() && transform.is_empty() {
            return Some(Slab { svg: wrapped(svg, "", opacity), window: Some(area) });
        }
        let clipped = clipped(&svg, &area.rect(&self.rounding(layer)), number);
        Some(Slab { svg: wrapped(clipped, transform, opacity), window: None })
    }

    fn scene(&self, window: Area) -> String {
        let Zones { face, look } = self.zones;
        let icon = match face.chips.first() {
            Some(chip) if face.layout == Layout::Card && chip.icon.is_some() => chip.icon,
            _ => face.type_line.icon,
        };
        let colors = SceneColors {
            screen: self.zones.color_or("screen", "white", Usage::Fill),
            faint: self.zones.color_or("faint", "gray", Usage::Line),
            ink: self.zones.color_or("ink", "black", Usage::Words),
            accent: self.zones.color_or("accent", "gray", Usage::Line),
            has_light: !look.low_ink,
        };
        colors.scene(&format!("{}.{}", face.kind, face.id), icon.unwrap_or_default(), window)
    }
}

/// `number` tells it from the face's other clips.
pub(super) fn clipped(svg: &str, outline: &str, number: usize) -> String {
    format!(r#"<clipPath id="clip{number}">{outline}</clipPath><g clip-path="url(#clip{number})">{svg}</g>"#)
}

fn wrapped(svg: String, transform: &str, opacity: f32) -> String {
    if svg.is_empty() || (transform.is_empty() && opacity >= 1.0) {
        return svg;
    }
    let transform = if transform.is_empty() { String::new() } else { format!(r#" transform="{transform}""#) };
    format!(r#"<g{transform} opacity="{opacity:.2}">{svg}</g>"#)
}
