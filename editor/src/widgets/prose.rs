//! Authored text with its placeholders tinted and its misspellings underlined.

use std::sync::Arc;

use dossier_schema::Piece;
use dossier_validator::Speller;
use egui::text::LayoutJob;
use egui::{FontId, Galley, TextFormat, Ui};

use crate::theme::Palette;

/// The word that ends at the byte `typing` is not finished, and is left unmarked.
pub(super) fn galley(
    ui: &Ui,
    text: &str,
    speller: Option<&Speller>,
    font: FontId,
    width: f32,
    typing: Option<usize>,
) -> Arc<Galley> {
    let palette = Palette::of(ui);
    let line_height = Some((font.size * 1.36).round());
    let plain = TextFormat { line_height, ..TextFormat::simple(font, palette.text) };
    let misspellings = speller.map(|speller| speller.misspellings(text)).unwrap_or_default();
    let mut marks = Vec::new();
    for span in misspellings {
        if Some(span.end) != typing {
            marks.push((span, TextFormat { underline: (1.5, palette.bad).into(), ..plain.clone() }));
        }
    }
    for piece in dossier_schema::story_text::flat_pieces(text) {
        if let Piece::Placeholder(_, span) = piece {
            marks.push((span, TextFormat { color: palette.blue, ..plain.clone() }));
        }
    }
    marks.sort_by_key(|(span, _)| span.start);
    let mut job = LayoutJob::default();
    let mut done = 0;
    for (span, format) in marks {
        job.append(&text[done..span.start], 0.0, plain.clone());
        job.append(&text[span.clone()], 0.0, format);
        done = span.end;
    }
    job.append(&text[done..], 0.0, plain);
    job.wrap.max_width = width;
    ui.painter().layout_job(job)
}
