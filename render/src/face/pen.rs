//! The simplest things that are drawn, as SVG. Lengths are in pixels at scale 1.

use dossier_schema::Icon;

use super::icons;

/// A box on a card.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub(super) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(super) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(super) fn middle(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Smaller by this much on every side.
    pub(super) fn inset(self, by: f32) -> Self {
        Self { x: self.x + by, y: self.y + by, width: self.width - 2.0 * by, height: self.height - 2.0 * by }
    }

    pub(super) fn rect(self, attributes: &str) -> String {
        let Self { x, y, width, height } = self;
        format!(r#"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" {attributes}/>"#)
    }

    /// The same as path data, to cut out of another shape.
    pub(super) fn outline(self) -> String {
        format!("M{},{} h{} v{} h-{2} Z", self.x, self.y, self.width, self.height)
    }
}

/// A built-in icon, `size` wide.
pub(super) fn icon(icon: Icon, (x, y): (f32, f32), size: f32, color: &str) -> String {
    let scale = size.max(0.1) / icons::GRID;
    let left = x - size / 2.0;
    let top = y - size / 2.0;
    let stroke = (1.1 + size / 70.0) / scale;
    format!(
        r#"<path transform="translate({left:.1} {top:.1}) scale({scale:.3})" d="{}" fill="none" stroke="{color}" stroke-width="{stroke:.2}" stroke-linejoin="round" stroke-linecap="round"/>"#,
        icons::path(icon)
    )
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
