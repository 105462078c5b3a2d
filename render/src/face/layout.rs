//! Fitting text into a zone: breaking lines, and shrinking before anything is cut.

use super::Font;

/// More than any zone shows. Text past it is not even measured.
const MAX_BYTES: usize = 2000;

/// A stretch of text in one font.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Run {
    pub text: String,
    pub font: Font,
}

/// The runs between two places where a line may break.
pub(super) struct Word {
    runs: Vec<Run>,
    /// At a size of 1, without and with the space that follows.
    width: (f32, f32),
    ends_line: bool,
}

/// Splits text at Unicode line breaks. Numbers, keywords and a line's `Label:` are set in the strong font.
pub(super) fn words(text: &str, font: Font, keywords: Option<&[String]>) -> Vec<Word> {
    let text = &text[..text.floor_char_boundary(MAX_BYTES)];
    let mut start = 0;
    let word = |(end, opportunity)| {
        let (from, piece) = (start, text[start..end].trim_end_matches(['\n', '\r']));
        start = end;
        let line = &text[text[..from].rfind('\n').map_or(0, |at| at + 1)..];
        let in_label = text.contains('\n')
            && line.find(": ").is_some_and(|colon| colon < 24 && text.len() - line.len() + colon >= from);
        let core = piece.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '%');
        let bare = core.trim_start_matches('(');
        let is_number = bare.trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit());
        let stands_out =
            keywords.is_some_and(|keywords| in_label || is_number || keywords.iter().any(|keyword| keyword == bare));
        let parts = if stands_out {
            vec![(&core[..core.len() - bare.len()], font), (bare, Font::Strong), (&piece[core.len()..], font)]
        } else {
            vec![(piece, font)]
        };
        let runs: Vec<Run> = parts
            .into_iter()
            .filter(|(text, _)| !text.is_empty())
            .map(|(text, font)| Run { text: text.to_owned(), font })
            .collect();
        let spaced: f32 = runs.iter().map(|run| run.font.width(&run.text)).sum();
        let space = if piece.ends_with(' ') { SPACE } else { 0.0 };
        Word {
            runs,
            width: (spaced - space, spaced),
            ends_line: opportunity == unicode_linebreak::BreakOpportunity::Mandatory,
        }
    };
    unicode_linebreak::linebreaks(text).map(word).collect()
}

/// The width of a space in IBM Plex Sans, at a size of 1.
const SPACE: f32 = 0.236;

/// Fills lines of `width`, in units of the font size.
pub(super) fn wrap(words: &[Word], width: f32) -> Vec<Vec<Run>> {
    let mut lines: Vec<Vec<Run>> = Vec::new();
    let mut used = None;
    for word in words {
        let so_far = used.filter(|used| used + word.width.0 <= width).unwrap_or_else(|| {
            lines.push(Vec::new());
            0.0
        });
        let Some(line) = lines.last_mut() else { break };
        for run in &word.runs {
            match line.last_mut().filter(|last| last.font == run.font) {
                Some(last) => last.text.push_str(&run.text),
                None => line.push(run.clone()),
            }
        }
        used = (!word.ends_line).then_some(so_far + word.width.1);
    }
    lines
}

pub(super) fn widest(words: &[Word]) -> f32 {
    words.iter().map(|word| word.width.0).fold(0.0, f32::max)
}

/// One line at the largest of `sizes` that fits `width`. If none does, it ends in an ellipsis.
pub(super) fn fit_line(text: &str, font: Font, sizes: (f32, f32), spacing: f32, width: f32) -> (String, f32) {
    let mut text: String = text.chars().take(120).collect();
    let size_for = |text: &str| (width - spacing * text.chars().count() as f32) / font.width(text).max(0.01);
    if size_for(&text) >= sizes.0 {
        let size = size_for(&text).min(sizes.1);
        return (text, size);
    }
    while !text.is_empty() && size_for(&format!("{text}…")) < sizes.0 {
        text.pop();
    }
    (format!("{}…", text.trim_end()), sizes.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_line_is_wider_than_its_zone() {
        let text = "Deal 6 damage. If the target has Bleeding, apply Poison 2 (max 12).\nExhaust.";
        let lines = wrap(&words(text, Font::Regular, Some(&["Bleeding".into()])), 12.0);
        let texts: Vec<String> = lines.iter().map(|line| line.iter().map(|run| run.text.as_str()).collect()).collect();
        assert_eq!(texts.concat(), text.replace('\n', ""));
        assert_eq!(texts.last().unwrap(), "Exhaust.");
        assert!(texts.iter().all(|line| Font::Regular.width(line.trim_end()) <= 12.0));
        let strong: Vec<&str> =
            lines.iter().flatten().filter(|run| run.font == Font::Strong).map(|run| run.text.as_str()).collect();
        assert_eq!(strong, ["6", "Bleeding", "2", "12"]);
        assert!((Font::Regular.width(" ") - SPACE).abs() < 0.001);
    }

    #[test]
    fn a_line_that_cannot_fit_says_so() {
        assert!(fit_line(&"Wide ".repeat(20), Font::Condensed, (18.0, 26.0), 0.0, 200.0).0.ends_with('…'));
        assert_eq!(fit_line("Slash", Font::Condensed, (18.0, 26.0), 0.0, 200.0), ("Slash".to_owned(), 26.0));
    }
}
