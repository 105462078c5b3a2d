//! A row of boxed words. It shrinks to fit, and those that still do not are counted in a last box.

use dossier_schema::{TemplateAlign, TemplateLayer};

use super::Badge;
use super::layout::Paragraph;
use super::line::{Lettering, directions_of};
use super::palette::Usage;
use super::pen::{self, Area};
use super::placing::Painter;

/// At a size of 1.
const PADDING: f32 = 7.0 / 12.0;
const ICON_ROOM: f32 = 1.5;
const GAP: f32 = 5.0 / 12.0;
const COUNT_WIDTH: f32 = 28.0 / 12.0;

pub(super) struct Row {
    boxes: Vec<(Badge, Paragraph, f32)>,
    size: f32,
    pub left_out: usize,
}

impl Painter<'_> {
    pub(super) fn row(&self, layer: &TemplateLayer, area: Area) -> Row {
        let text_box = self.text_box(layer, area);
        let fonts = &self.supplies.fonts;
        let mut measured = Vec::new();
        let mut spacing = 0.0;
        for badge in self.zones.badges(layer.badges.as_deref().unwrap_or_default()) {
            let words = Paragraph::new(self.styled(layer, &badge.text), text_box.family, fonts);
            let icon = if badge.icon.is_some() { ICON_ROOM } else { 0.0 };
            let width = words.width(0..words.styled.text.len(), fonts) + icon + 2.0 * PADDING;
            let spaces = text_box.spacing * words.styled.text.chars().count() as f32;
            spacing += spaces;
            measured.push((badge, words, width, spaces));
        }
        let whole = measured.iter().map(|(_, _, width, _)| width + GAP).sum::<f32>() - GAP;
        let size = ((area.width - spacing) / whole.max(0.01)).clamp(text_box.least, text_box.size);
        let all_fit = whole * size + spacing <= area.width + 0.01;

        let mut row = Row { boxes: Vec::new(), size, left_out: measured.len() };
        let mut room = area.width - if all_fit { -0.1 } else { (GAP + COUNT_WIDTH) * size };
        for (badge, words, width, spaces) in measured {
            let width = width * size + spaces;
            if width > room {
                break;
            }
            room -= width + GAP * size;
            row.boxes.push((badge, words, width));
            row.left_out -= 1;
        }
        row
    }

    pub(super) fn badges(&self, layer: &TemplateLayer, area: Area) -> String {
        let text_box = self.text_box(layer, area);
        let Row { mut boxes, size, left_out } = self.row(layer, area);
        if left_out > 0 {
            let count = Badge::plain(format!("+{left_out}"));
            let words = Paragraph::new(self.styled(layer, &count.text), text_box.family, &self.supplies.fonts);
            boxes.push((count, words, COUNT_WIDTH * size));
        }
        let color = &self.zones.color(layer.color.as_deref().unwrap_or("black"), Usage::Words);
        let icon_color = layer.highlight.as_ref().map_or(color.clone(), |it| self.zones.color(it, Usage::Words));
        let spare = area.width + GAP * size - boxes.iter().map(|(_, _, width)| width + GAP * size).sum::<f32>();
        let mut x = match layer.align {
            None | Some(TemplateAlign::Start) => area.x,
            Some(TemplateAlign::Middle) => area.x + spare / 2.0,
            Some(TemplateAlign::End) => area.x + spare,
        };
        let (_, middle) = area.middle();
        let mut svg = String::new();
        for (badge, words, width) in boxes {
            svg += &Area { x, width, ..area }.rect(&format!("{} {}", self.rounding(layer), self.paint(layer, 1.0)));
            let mut left = x;
            if let Some(icon) = badge.icon {
                svg += &pen::icon(icon, (x + size * 13.0 / 12.0, middle), 1.25 * size, &icon_color);
                left += ICON_ROOM * size;
            }
            let lettering = Lettering {
                family: text_box.family,
                size,
                spacing: text_box.spacing,
                align: TemplateAlign::Middle,
                left,
                width: x + width - left,
                color,
                highlight: color,
                changed: color,
            };
            let styled = &words.styled;
            svg += &self.line(
                styled,
                directions_of(&styled.text).as_ref(),
                0..styled.text.len(),
                &lettering,
                middle + 0.35 * size,
            );
            x += width + GAP * size;
        }
        svg
    }
}
