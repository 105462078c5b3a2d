//! The marks that show what a player is doing with a card. They lie over any template, and move nothing beneath.

use super::fonts::Typeface;
use super::palette::Usage;
use super::pen::{Area, brackets, stroke};
use super::placing::Painter;
use super::{Font, State};

impl Painter<'_> {
    fn border(&self, inset: f32, color: &str, width: f32, opacity: f32) -> String {
        let radius = (self.zones.face.template.corner() - inset).max(0.0);
        let paint =
            format!(r#"rx="{radius}" fill="none" stroke="{color}" stroke-width="{width}" stroke-opacity="{opacity}""#);
        self.card().inset(inset).rect(&paint)
    }

    /// A translucent color over the whole card.
    fn wash(&self, color: &str, opacity: f32) -> String {
        self.card().rect(&format!(r#"fill="{color}" fill-opacity="{opacity}""#))
    }

    /// It lies across the picture.
    fn rubber_stamp(&self, text: &str, size: f32, color: &str, paper: &str) -> String {
        let (x, y) = self.art_window().unwrap_or(self.card()).middle();
        let font = Typeface::Bundled(Font::Condensed);
        let size = size * (self.card().width / 420.0).min(1.0);
        let width = self.supplies.fonts.width(text, font) * size + 0.5 * text.len() as f32 + size;
        let height = size * 1.55;
        let area = Area { x: x - width / 2.0, y: y - height / 2.0, width, height };
        let plate = area.rect(&format!(r#"fill="{paper}" stroke="{color}" stroke-width="2""#));
        let span = self.supplies.fonts.span(text, font, &format!(r#"fill="{color}""#));
        let baseline = y + size * 0.35;
        let word = format!(
            r#"<text x="{x}" y="{baseline}" font-size="{size}" letter-spacing="0.5" text-anchor="middle">{span}</text>"#
        );
        format!(r#"<g transform="rotate(-7 {x} {y})">{plate}{word}</g>"#)
    }

    pub(super) fn state_marks(&self) -> String {
        let zones = self.zones;
        if zones.look.state == State::Idle {
            return String::new();
        }
        let accent = &zones.color_or("accent", "#f2a93b", Usage::Words);
        let ink = &zones.color_or("ink", "black", Usage::Words);
        let panel = &zones.color_or("panel", "white", Usage::Fill);
        let changed = &zones.color_or("changed", "#17753a", Usage::Words);
        // On a card whose edge is in the accent's color, that would not show.
        let glow = if zones.face.template.background() == "accent" { panel } else { accent };
        let is_dossier = zones.face.template.base() == Some(dossier_schema::TemplateBase::Dossier);
        let [disabled, updated] =
            if is_dossier { ["ACCESS REVOKED", "FILE UPDATED"] } else { ["UNAVAILABLE", "UPDATED"] };
        match zones.look.state {
            State::Hover if !zones.look.low_ink => {
                self.border(3.0, glow, 4.0, 0.26) + &self.border(5.0, glow, 8.0, 0.13)
            }
            State::Idle | State::Hover => String::new(),
            State::Selected => {
                self.border(2.0, glow, 4.0, 1.0) + &stroke(&brackets(self.card().inset(9.0), 30.0), ink, 3.5, 1.0)
            }
            State::Disabled => self.wash(panel, 0.45) + &self.rubber_stamp(disabled, 34.0, ink, panel),
            State::Updated => {
                self.wash(changed, 0.07)
                    + &self.border(2.0, changed, 3.0, 1.0)
                    + &self.rubber_stamp(updated, 30.0, changed, panel)
            }
        }
    }
}
