//! Authored text with its placeholders tinted, its misspellings underlined and a search's matches highlighted.

use std::ops::Range;
use std::sync::Arc;

use dossier_schema::Piece;
use egui::text::LayoutJob;
use egui::{FontId, Galley, TextFormat, Ui};

use super::TextField;
use crate::theme::Palette;

/// `spans` are in order, and apart.
fn covers(spans: &[Range<usize>], at: usize) -> bool {
    let next = spans.partition_point(|span| span.end <= at);
    spans.get(next).is_some_and(|span| span.start <= at)
}

fn matches_in(text: &str, searched: &str) -> Vec<Range<usize>> {
    if searched.is_empty() {
        return Vec::new();
    }
    // The few letters whose lower case has another length stay as they are, so that the bytes still line up.
    let lower = |c: char| c.to_lowercase().next().filter(|lower| lower.len_utf8() == c.len_utf8()).unwrap_or(c);
    let text: String = text.chars().map(lower).collect();
    let searched: String = searched.chars().map(lower).collect();
    text.match_indices(&searched).map(|(at, found)| at..at + found.len()).collect()
}

/// The word that ends at the byte `typing` is not finished, and is left unmarked.
pub(super) fn galley(
    ui: &Ui,
    text: &str,
    field: &TextField<'_>,
    font: FontId,
    width: f32,
    typing: Option<usize>,
) -> Arc<Galley> {
    let palette = Palette::of(ui);
    let line_height = Some((font.size * 1.36).round());
    let plain = TextFormat { line_height, ..TextFormat::simple(font, palette.text) };
    let mut misspellings = field.speller.map(|speller| speller.misspellings(text)).unwrap_or_default();
    misspellings.retain(|span| Some(span.end) != typing);
    let mut markup = Vec::new();
    for piece in dossier_schema::story_text::flat_pieces(text) {
        if let Piece::Placeholder(_, span) = piece {
            markup.push(span);
        }
    }
    let matches = matches_in(text, field.searched);

    // The three kinds of mark can overlap, so the text is cut wherever one starts or ends.
    let marks = misspellings.iter().chain(&markup).chain(&matches);
    let mut cuts: Vec<usize> = marks.flat_map(|span| [span.start, span.end]).chain([text.len()]).collect();
    cuts.sort_unstable();
    cuts.dedup();
    let mut job = LayoutJob::default();
    let mut start = 0;
    for end in cuts {
        let mut format = plain.clone();
        if covers(&misspellings, start) {
            format.underline = (1.5, palette.bad).into();
        }
        if covers(&markup, start) {
            format.color = palette.blue;
        }
        if covers(&matches, start) {
            format.background = palette.accent.gamma_multiply(0.35);
        }
        job.append(&text[start..end], 0.0, format);
        start = end;
    }
    job.wrap.max_width = width;
    ui.painter().layout_job(job)
}
