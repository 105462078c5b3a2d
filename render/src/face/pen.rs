//! What every layer of a face is drawn with: its zones, its colors, and lines of text.

use dossier_schema::Icon;

use super::fonts::Fonts;
use super::{Font, Layout, Look, State, icons};

pub(super) const LEFT: f32 = 24.0;
pub(super) const WIDTH: f32 = 372.0;
pub(super) const RIGHT: f32 = LEFT + WIDTH;
pub(super) const PADDING: f32 = 14.0;
/// Where the rules box ends.
pub(super) const FLOOR: f32 = 544.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub(super) const fn band(y: f32, height: f32) -> Self {
        Self { x: LEFT, y, width: WIDTH, height }
    }

    pub(super) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(super) fn rect(self, attributes: &str) -> String {
        format!(r#"<rect x="{}" y="{}" width="{}" height="{}" {attributes}/>"#, self.x, self.y, self.width, self.height)
    }

    /// The same as path data, to cut out of another shape.
    pub(super) fn outline(self) -> String {
        format!("M{},{} h{} v{} h-{2} Z", self.x, self.y, self.width, self.height)
    }
}

impl Layout {
    pub(super) fn window(self) -> Area {
        Area::band(84.0, if self == Self::Card { 204.0 } else { 104.0 })
    }

    pub(super) fn type_strip(self) -> Area {
        Area::band(self.window().bottom(), 28.0)
    }

    pub(super) fn chips(self) -> Area {
        Area::band(self.type_strip().bottom() + 7.0, 22.0)
    }

    /// With no keyword chips, the rules box takes their room too.
    pub(super) fn rules_box(self, has_chips: bool) -> Area {
        let top = if has_chips { self.chips().bottom() + 7.0 } else { self.chips().y };
        Area::band(top, FLOOR - top)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Colors {
    pub panel: &'static str,
    pub plate: &'static str,
    pub screen: &'static str,
    pub line: &'static str,
    pub faint: &'static str,
    pub ink: &'static str,
    pub accent: &'static str,
    pub warning: &'static str,
    pub changed: &'static str,
}

impl Colors {
    const USUAL: Self = Self {
        panel: "#14171b",
        plate: "#1d2127",
        screen: "#0b0d10",
        line: "#3a414b",
        faint: "#9099a4",
        ink: "#e9e6df",
        accent: "#f2a93b",
        warning: "#e5604d",
        changed: "#8fe0a5",
    };

    /// Each is as light as its usual color.
    const GRAY: Self = Self {
        panel: "#171717",
        plate: "#212121",
        screen: "#0d0d0d",
        line: "#404040",
        faint: "#989898",
        ink: "#e6e6e6",
        accent: "#b8b8b8",
        warning: "#8b8b8b",
        changed: "#cdcdcd",
    };

    const LOW_INK: Self = Self {
        panel: "#ffffff",
        plate: "#ffffff",
        screen: "#ffffff",
        line: "#8a8a8a",
        faint: "#555555",
        ink: "#000000",
        accent: "#000000",
        warning: "#000000",
        changed: "#000000",
    };
}

impl Look {
    pub(super) fn is_gray(self) -> bool {
        self.grayscale || self.state == State::Disabled
    }

    /// The color that a card's edge bleeds into.
    pub fn edge_color(self) -> &'static str {
        self.colors().panel
    }

    pub(super) fn colors(self) -> Colors {
        if self.low_ink {
            Colors::LOW_INK
        } else if self.is_gray() {
            Colors::GRAY
        } else {
            Colors::USUAL
        }
    }
}

/// One line in the condensed font, at the largest of its sizes that fits.
#[derive(Clone, Copy)]
pub(super) struct Label<'l> {
    pub text: &'l str,
    pub at: (f32, f32),
    pub anchor: &'static str,
    /// The smallest and the largest.
    pub sizes: (f32, f32),
    pub width: f32,
    pub color: &'static str,
}

pub(super) struct Pen<'p> {
    pub fonts: &'p Fonts,
    pub look: Look,
    pub colors: Colors,
}

const LETTER_SPACING: f32 = 0.5;

impl<'p> Pen<'p> {
    pub(super) fn new(fonts: &'p Fonts, look: Look) -> Self {
        Self { fonts, look, colors: look.colors() }
    }

    pub(super) fn label_width(&self, text: &str, size: f32) -> f32 {
        self.fonts.width(text, Font::Condensed) * size + LETTER_SPACING * text.chars().count() as f32
    }

    /// What cannot fit even at the smallest size ends in an ellipsis.
    pub(super) fn label(&self, label: Label<'_>) -> String {
        let Label { at: (x, y), anchor, sizes: (least, most), width, color, .. } = label;
        let mut text: String = label.text.chars().take(120).collect();
        // The space between letters is the same at any size, so only the letters scale.
        let spacing = self.label_width(&text, 0.0);
        let letters = (self.label_width(&text, 1.0) - spacing).max(0.01);
        let size = ((width - spacing) / letters).clamp(least, most);
        if self.label_width(&text, size) > width + 0.5 {
            while !text.is_empty() && self.label_width(&format!("{text}…"), size) > width {
                text.pop();
            }
            text = format!("{}…", text.trim_end());
        }
        let spans = self.fonts.spans(&text, Font::Condensed, "");
        format!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" letter-spacing="{LETTER_SPACING}" text-anchor="{anchor}" fill="{color}" xml:space="preserve">{spans}</text>"#
        )
    }

    /// Microtext, in capitals.
    pub(super) fn small(
        &self,
        text: &str,
        at: (f32, f32),
        anchor: &'static str,
        width: f32,
        color: &'static str,
    ) -> String {
        self.label(Label { text: &text.to_uppercase(), at, anchor, sizes: (11.0, 12.0), width, color })
    }

    pub(super) fn icon(&self, icon: Icon, center: (f32, f32), size: f32, color: &str) -> String {
        let scale = size / icons::GRID;
        let x = center.0 - size / 2.0;
        let y = center.1 - size / 2.0;
        let stroke = (1.1 + size / 70.0) / scale;
        format!(
            r#"<path transform="translate({x:.1} {y:.1}) scale({scale:.3})" d="{}" fill="none" stroke="{color}" stroke-width="{stroke:.2}" stroke-linejoin="round" stroke-linecap="round"/>"#,
            icons::path(icon)
        )
    }
}

/// A stroked path.
pub(super) fn stroke(path: &str, color: &str, width: f32, opacity: f32) -> String {
    format!(r#"<path d="{path}" fill="none" stroke="{color}" stroke-width="{width}" stroke-opacity="{opacity:.2}"/>"#)
}

/// Four corner brackets around `area`.
pub(super) fn brackets(area: Area, arm: f32) -> String {
    // Each edge comes with the direction that leads inward from it.
    let sides = [(area.x, 1.0f32), (area.x + area.width, -1.0)];
    let ends = [(area.y, 1.0f32), (area.bottom(), -1.0)];
    let mut path = String::new();
    for (x, dx) in sides {
        for (y, dy) in ends {
            path += &format!("M{x:.1},{:.1} v{} h{}", y + dy * arm, -dy * arm, dx * arm);
        }
    }
    path
}
