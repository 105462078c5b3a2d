//! The chrome, icon and label layers, zone by zone.

use super::pen::{Area, Colors, LEFT, Label, PADDING, Pen, RIGHT, WIDTH, brackets, stroke};
use super::{Badge, Face, Frame};

const CHIP_WIDTH: f32 = 66.0;
const TITLE_SIZE: f32 = 26.0;
/// A name that does not fit at this size is a misfit.
pub(super) const SMALLEST_TITLE_SIZE: f32 = 22.0;

/// What the zones add to each of the three layers.
#[derive(Default)]
pub(super) struct Layers {
    pub text: String,
    pub icons: String,
    pub chrome: String,
}

pub(super) fn title_width(face: &Face) -> f32 {
    plate_width(face) - 2.0 * PADDING
}

fn plate_width(face: &Face) -> f32 {
    if face.chip.is_some() { WIDTH - CHIP_WIDTH - 6.0 } else { WIDTH }
}

/// A plate of the top row, with its upper right corner cut off.
fn notched_plate(x: f32, width: f32, paint: &str) -> String {
    format!(r#"<path d="M{x},22 h{} l12,12 v42 h-{width} Z" {paint}/>"#, width - 12.0)
}

impl Pen<'_> {
    pub(super) fn zones(&self, face: &Face) -> Layers {
        let mut layers = Layers::default();
        self.title_plate(face, &mut layers);
        self.corner_chip(face, &mut layers);
        self.window_overlay(face, &mut layers);
        self.type_strip(face, &mut layers);
        self.badges(&face.chips, face.layout.chips(), self.colors.line, &mut layers);
        layers.chrome += &face.layout.rules_box(!face.chips.is_empty()).rect(&self.plate());
        self.footer(face, &mut layers);
        layers
    }

    fn plate(&self) -> String {
        format!(r#"fill="{}" stroke="{}""#, self.colors.plate, self.colors.line)
    }

    fn title_plate(&self, face: &Face, layers: &mut Layers) {
        layers.chrome += &notched_plate(LEFT, plate_width(face), &self.plate());
        // A name that fails the fit check still shows, smaller, before it is cut.
        layers.text += &self.label(Label {
            text: &face.title,
            at: (LEFT + PADDING, 58.0),
            anchor: "start",
            sizes: (15.0, TITLE_SIZE),
            width: title_width(face),
            color: self.colors.ink,
        });
    }

    /// The top right figure, such as a cost.
    fn corner_chip(&self, face: &Face, layers: &mut Layers) {
        let Some((figure, unit)) = &face.chip else { return };
        let Colors { accent, ink, panel, changed, .. } = self.colors;
        let is_changed = face.base.as_ref().is_some_and(|base| base.chip != face.chip);
        let highlight = if is_changed { changed } else { accent };
        let fill = if self.look.low_ink { panel } else { highlight };
        let outline = if self.look.low_ink { ink } else { highlight };
        let color = if self.look.low_ink { ink } else { panel };
        let paint = format!(r#"fill="{fill}" stroke="{outline}""#);
        layers.chrome += &notched_plate(RIGHT - CHIP_WIDTH, CHIP_WIDTH, &paint);

        let middle = RIGHT - CHIP_WIDTH / 2.0;
        // A short figure has room for its icon beside it.
        let has_icon = figure.len() == 1;
        let x = if has_icon { middle + 10.0 } else { middle };
        if has_icon {
            layers.icons += &self.icon(unit.icon, (middle - 13.0, 44.0), 21.0, color);
        }
        layers.text += &self.label(Label {
            text: figure,
            at: (x, 56.0),
            anchor: "middle",
            sizes: (16.0, 33.0),
            width: CHIP_WIDTH - 16.0,
            color,
        });
        layers.text += &self.small(&unit.text, (middle, 71.0), "middle", CHIP_WIDTH - 6.0, color);
        if is_changed {
            let underline = format!("M{},59.5 h20", x - 10.0);
            layers.icons += &stroke(&underline, color, 2.0, 1.0);
        }
    }

    fn window_overlay(&self, face: &Face, layers: &mut Layers) {
        let window = face.layout.window();
        let Colors { line, faint, warning, ink, panel, .. } = self.colors;
        let inner =
            Area { x: window.x + 6.0, y: window.y + 6.0, width: window.width - 12.0, height: window.height - 12.0 };
        layers.chrome += &window.rect(&format!(r#"fill="none" stroke="{line}""#));
        layers.chrome += &stroke(&brackets(inner, 8.0), faint, 1.0, 0.45);

        let recording_light = Area { x: RIGHT - 58.0, y: window.y + 12.0, width: 46.0, height: 20.0 };
        layers.chrome += &recording_light.rect(&format!(r#"fill="{panel}" fill-opacity="0.8""#));
        layers.icons +=
            &format!(r#"<circle cx="{}" cy="{}" r="3.5" fill="{warning}"/>"#, RIGHT - 48.0, window.y + 22.0);
        layers.text += &self.small("Rec", (RIGHT - 17.0, window.y + 26.0), "end", 30.0, faint);

        let stamp_row = Area { x: LEFT + 12.0, y: window.y + 11.0, width: WIDTH - 76.0, height: 22.0 };
        self.badges(&face.stamps, stamp_row, ink, layers);
    }

    /// A row of boxed words with icons. Those that do not fit are counted in a last box.
    fn badges(&self, badges: &[Badge], row: Area, border: &str, layers: &mut Layers) {
        const GAP: f32 = 5.0;
        const COUNT_WIDTH: f32 = 28.0;
        let Colors { accent, ink, panel, .. } = self.colors;
        let baseline = row.y + 15.3;
        let mut x = row.x;
        for (index, badge) in badges.iter().enumerate() {
            let text_width = self.label_width(&badge.text.to_uppercase(), 12.0).min(150.0);
            let reserve = if index + 1 < badges.len() { GAP + COUNT_WIDTH } else { 0.0 };
            let fits = x + text_width + 32.0 + reserve <= row.x + row.width;
            let width = if fits { text_width + 32.0 } else { COUNT_WIDTH };
            layers.chrome += &Area { x, width, ..row }.rect(&format!(r#"fill="{panel}" stroke="{border}""#));
            if !fits {
                let left_out = format!("+{}", badges.len() - index);
                layers.text += &self.small(&left_out, (x + width / 2.0, baseline), "middle", width, ink);
                return;
            }
            layers.icons += &self.icon(badge.icon, (x + 13.0, row.y + 11.0), 15.0, accent);
            layers.text += &self.small(&badge.text, (x + 25.0, baseline), "start", text_width + 1.0, ink);
            x += width + GAP;
        }
    }

    fn type_strip(&self, face: &Face, layers: &mut Layers) {
        let strip = face.layout.type_strip();
        let Colors { accent, faint, .. } = self.colors;
        let text = face.type_line.text.to_uppercase();
        let baseline = strip.y + 19.0;
        layers.chrome += &strip.rect(&self.plate());
        layers.icons += &self.icon(face.type_line.icon, (LEFT + PADDING + 6.0, strip.y + 14.0), 16.0, accent);
        layers.text += &self.label(Label {
            text: &text,
            at: (LEFT + PADDING + 21.0, baseline),
            anchor: "start",
            sizes: (11.0, 14.5),
            width: 180.0,
            color: accent,
        });
        layers.text += &self.small(&face.aside, (RIGHT - PADDING, baseline - 0.5), "end", 140.0, faint);
    }

    fn footer(&self, face: &Face, layers: &mut Layers) {
        let Colors { accent, faint, .. } = self.colors;
        let build = if face.build.is_empty() { String::new() } else { format!(" · Build: {}", face.build) };
        let credit = match face.art.as_ref().map(|art| &art.artist) {
            Some(Some(artist)) => format!(" · Art: {artist}"),
            Some(None) => String::new(),
            None => " · Art: auto-scan".to_owned(),
        };
        let upper_line = format!("{} · {}", face.set_code, face.id);
        let lower_line = format!("Hash: {}{build}{credit}", face.hash);
        layers.text += &self.small(&upper_line, (LEFT, 560.0), "start", WIDTH - 56.0, faint);
        layers.text += &self.small(&lower_line, (LEFT, 574.0), "start", WIDTH - 56.0, faint);

        let pips = match face.frame {
            Frame::Neutral => 0u8,
            Frame::Stripe => 1,
            Frame::Rail => 2,
            Frame::DoubleRail | Frame::Corrupted => 3,
        };
        for pip in 0..pips {
            let x = RIGHT - 7.0 - 17.0 * f32::from(pip);
            layers.icons += &format!(r#"<path d="M{x},556 l7,7 l-7,7 l-7,-7 Z" fill="{accent}"/>"#);
        }
    }
}
