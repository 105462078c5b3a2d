//! Bold, italics and icons, as HTML and Markdown write them. What is not understood stays as text.

use std::ops::Range;

/// Holds an icon's place in a line.
pub(super) const ICON: char = '\u{fffc}';
/// More than any card shows. Text past it is not even measured.
const MOST_BYTES: usize = 8000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Emphasis {
    #[default]
    Plain,
    /// A number, a keyword, or a line's label.
    Strong,
    /// A number that an upgrade has changed.
    Changed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Style {
    pub bold: bool,
    pub italic: bool,
    pub underline: bool,
    pub emphasis: Emphasis,
    /// A position among the pack's icons.
    pub icon: Option<u16>,
}

/// Text with no markup left in it.
#[derive(Debug, Default)]
pub(super) struct Styled {
    pub text: String,
    /// One for each byte.
    pub styles: Vec<Style>,
    /// Whether the end was too far off to read.
    pub is_cut: bool,
}

/// Whether reading its markup could change it, icons apart.
pub(super) fn may_have_markup(text: &str) -> bool {
    text.contains(['<', '*', '_', '&'])
}

/// What is between a tag's brackets.
struct Tag {
    name: String,
    is_closing: bool,
    length: usize,
}

fn tag_at(text: &str) -> Option<Tag> {
    const LONGEST: usize = 200;
    let inside = text.strip_prefix('<')?;
    let end = inside.bytes().take(LONGEST).position(|byte| matches!(byte, b'>' | b'<'))?;
    let (inside, rest) = inside.split_at(end);
    let name = inside.trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
    let is_a_name =
        name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.chars().all(|c| c.is_ascii_alphanumeric());
    (is_a_name && rest.starts_with('>')).then_some(Tag { name, is_closing: inside.starts_with('/'), length: end + 2 })
}

struct Reader<'r> {
    source: &'r str,
    at: usize,
    out: Styled,
    /// How many of each are open: bold, italic and underline.
    open: [u8; 3],
    /// The Markdown marks that will close what is open, innermost last, each with the style that it ends.
    closers: Vec<(Range<usize>, usize)>,
    /// Tags of the database's own that are open.
    others: Vec<String>,
}

const BOLD: usize = 0;
const ITALIC: usize = 1;
const UNDERLINE: usize = 2;

impl Reader<'_> {
    fn push(&mut self, text: &str, icon: Option<u16>) {
        let [bold, italic, underline] = self.open.map(|count| count > 0);
        self.out.text.push_str(text);
        self.out.styles.resize(self.out.text.len(), Style { bold, italic, underline, icon, ..Style::default() });
    }

    fn end_line(&mut self) {
        if !self.out.text.is_empty() && !self.out.text.ends_with('\n') {
            self.push("\n", None);
        }
    }

    fn toggle(&mut self, style: usize, is_closing: bool) {
        let count = &mut self.open[style];
        *count = if is_closing { count.saturating_sub(1) } else { count.saturating_add(1) };
    }

    /// Each of these returns how many bytes it has read, if it knows what is there.
    fn tag(&mut self) -> Option<usize> {
        let rest = &self.source[self.at..];
        let Tag { name, is_closing, length } = tag_at(rest)?;
        // Only a pair is surely markup. `<X>` or `<B>` alone may be meant to be seen.
        let is_paired = rest.to_ascii_lowercase().contains(&format!("</{name}>"));
        let is_a_symbol = name.len() == 1 && !is_closing && !is_paired && rest[1..].starts_with(char::is_uppercase);
        match name.as_str() {
            _ if is_a_symbol => return None,
            "b" | "strong" => self.toggle(BOLD, is_closing),
            "i" | "em" | "cite" => self.toggle(ITALIC, is_closing),
            "u" => self.toggle(UNDERLINE, is_closing),
            "br" => self.push("\n", None),
            "p" | "ul" | "ol" | "div" | "hr" => self.end_line(),
            "li" => {
                self.end_line();
                self.push(if is_closing { "" } else { "•\u{a0}" }, None);
            }
            _ if is_closing => {
                let position = self.others.iter().rposition(|open| *open == name)?;
                self.others.remove(position);
            }
            _ if is_paired => self.others.push(name),
            _ => return None,
        }
        Some(length)
    }

    fn entity(&mut self) -> Option<usize> {
        const LONGEST: usize = 12;
        let rest = self.source[self.at..].strip_prefix('&')?;
        let length = rest.bytes().take(LONGEST).position(|byte| byte == b';')? + 2;
        let written = &self.source[self.at..self.at + length];
        let decoded = html_escape::decode_html_entities(written);
        if decoded == written || rest[..length - 2].contains(['&', ' ']) {
            return None;
        }
        self.push(&decoded, None);
        Some(length)
    }

    fn markdown(&mut self) -> Option<usize> {
        if let Some(position) = self.closers.iter().position(|(marks, _)| marks.start == self.at) {
            let (marks, style) = self.closers.remove(position);
            self.toggle(style, true);
            return Some(marks.len());
        }
        let rest = &self.source[self.at..];
        let mark = ["**", "__", "*", "_"].into_iter().find(|mark| rest.starts_with(mark))?;
        // `2*X` is a product, `*/*` is a pair of stats, and `snake_case` is one word.
        let is_in_a_word = self.source[..self.at].ends_with(char::is_alphanumeric);
        if (is_in_a_word && mark != "**") || rest[mark.len()..].starts_with(|c: char| c.is_whitespace() || c == '/') {
            return None;
        }
        let start = self.closing(mark)?;
        let style = if mark.len() == 2 { BOLD } else { ITALIC };
        self.closers.push((start..start + mark.len(), style));
        self.toggle(style, false);
        Some(mark.len())
    }

    /// Where the mark that opens here is closed, on the same line.
    fn closing(&self, mark: &str) -> Option<usize> {
        let start = self.at + mark.len();
        let line = self.source[start..].lines().next()?;
        let sign = mark.chars().next()?;
        let mut from = line.len() - line.trim_start_matches(sign).len();
        while let Some(offset) = line[from..].find(sign) {
            let run = from + offset..line.len() - line[from + offset..].trim_start_matches(sign).len();
            let follows_a_word = !line[..run.start].ends_with(char::is_whitespace);
            let is_in_a_word = sign == '_' && line[run.end..].starts_with(char::is_alphanumeric);
            // Three marks close both styles, and the outer has the last of them.
            let is_in_the_run = |marks: &&Range<usize>| (start + run.start..start + run.end).contains(&marks.start);
            let taken: usize = self.closers.iter().map(|(marks, _)| marks).filter(is_in_the_run).map(Range::len).sum();
            if follows_a_word && !is_in_a_word && (run.len() - taken == mark.len() || run.len() == 3 && taken == 0) {
                return Some(start + run.end - taken - mark.len());
            }
            from = run.end;
        }
        None
    }

    fn icon(&mut self, tokens: &[&str]) -> Option<usize> {
        let rest = &self.source[self.at..];
        let matching = tokens.iter().enumerate().filter(|(_, token)| !token.is_empty() && rest.starts_with(**token));
        let (position, token) = matching.max_by_key(|(_, token)| token.len())?;
        self.push(ICON.encode_utf8(&mut [0; 4]), Some(u16::try_from(position).ok()?));
        Some(token.len())
    }
}

impl Styled {
    /// `tokens` are what stands for each of the pack's icons.
    pub(super) fn read(source: &str, tokens: &[&str]) -> Self {
        let whole = source.trim_end();
        let source = &whole[..whole.floor_char_boundary(MOST_BYTES)];
        let out = Self { is_cut: source.len() < whole.len(), ..Self::default() };
        let mut reader = Reader { source, at: 0, out, open: [0; 3], closers: Vec::new(), others: Vec::new() };
        if tokens.is_empty() && !may_have_markup(source) && !source.contains([ICON, '\r', '\t']) {
            reader.push(source, None);
            return reader.out;
        }
        while let Some(next) = source[reader.at..].chars().next() {
            let known =
                reader.icon(tokens).or_else(|| reader.tag()).or_else(|| reader.entity()).or_else(|| reader.markdown());
            if known.is_none() && next != '\r' {
                let shown = if matches!(next, '\t' | ICON) { ' ' } else { next };
                reader.push(shown.encode_utf8(&mut [0; 4]), None);
            }
            reader.at += known.unwrap_or(next.len_utf8());
        }
        let mut styled = reader.out;
        styled.text.truncate(styled.text.trim_end().len());
        styled.styles.truncate(styled.text.len());
        styled
    }

    /// The same, with each character replaced.
    pub(super) fn mapped<I: Iterator<Item = char>>(&self, replace: impl Fn(char) -> I) -> Self {
        let mut mapped = Self { is_cut: self.is_cut, ..Self::default() };
        for (at, character) in self.text.char_indices() {
            mapped.text.extend(replace(character));
            mapped.styles.resize(mapped.text.len(), self.styles[at]);
        }
        mapped
    }

    /// Some bytes of the text, in stretches of one style. Each icon is one by itself.
    pub(super) fn runs(&self, range: Range<usize>) -> impl Iterator<Item = (&str, Style)> {
        let mut at = range.start;
        std::iter::from_fn(move || {
            let style = *self.styles[..range.end].get(at)?;
            let alike = self.styles[at..range.end].iter().take_while(|other| **other == style).count();
            let length = if style.icon.is_some() { ICON.len_utf8() } else { alike };
            at += length;
            Some((&self.text[at - length..at], style))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Bold is in `{}`, italics are in `()`, and an icon is its position.
    fn read(source: &str) -> String {
        let styled = Styled::read(source, &["[coin]", "{r}"]);
        let show = |(text, style): (&str, Style)| {
            let text = style.icon.map_or(text.to_owned(), |icon| format!("#{icon}"));
            let text = if style.italic { format!("({text})") } else { text };
            if style.bold { format!("{{{text}}}") } else { text }
        };
        styled.runs(0..styled.text.len()).map(show).collect()
    }

    #[test]
    fn html_markdown_and_icons_are_read() {
        assert_eq!(
            read("<b>Gain</b> 2[coin] and **draw**. Pay {r}{r}.<br>A &amp; B"),
            "{Gain} 2#0 and {draw}. Pay #1#1.\nA & B"
        );
        assert_eq!(read("*(A **big** one.)* _so_ ***both***"), "((A ){(big)}( one.)) (so) {(both)}");
        assert_eq!(read("**a *b *c*** plain"), "{a }{(b *c)} plain");
        assert_eq!(read("Pick:<ul><li>one</li><li><trace>two</trace></li></ul>"), "Pick:\n•\u{a0}one\n•\u{a0}two");
    }

    #[test]
    fn what_only_looks_like_markup_stays() {
        for text in [
            "2*X + 3*Y",
            "Costs 4* or 5*",
            "a < b > c",
            "<X> & R&D;",
            "snake_case_name",
            "* one\n* two",
            "**",
            "[gem]",
            "*/*",
            "1+*/1+*",
            "Pay <B> or <U>",
        ] {
            assert_eq!(read(text), text);
        }
    }
}
