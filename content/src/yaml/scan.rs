//! Finding lines and punctuation in the text between nodes.

pub(super) fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind(['\n', '\r']).map_or(0, |end| end + 1)
}

/// Where the line's content ends, before its line break.
pub(super) fn line_end(text: &str, at: usize) -> usize {
    text[at..].find(['\n', '\r']).map_or(text.len(), |length| at + length)
}

pub(super) fn next_line(text: &str, at: usize) -> usize {
    let end = line_end(text, at);
    if text[end..].starts_with("\r\n") { end + 2 } else { (end + 1).min(text.len()) }
}

pub(super) fn previous_line(text: &str, at: usize) -> Option<usize> {
    let before = &text[..line_start(text, at)];
    let content = before.strip_suffix("\r\n").or_else(|| before.strip_suffix(['\n', '\r']))?;
    Some(line_start(text, content.len()))
}

pub(super) fn line_at(text: &str, at: usize) -> &str {
    &text[line_start(text, at)..line_end(text, at)]
}

pub(super) fn column(text: &str, at: usize) -> usize {
    text[line_start(text, at)..at].chars().count()
}

/// Whether only indentation comes before `at` on its line.
pub(super) fn starts_line(text: &str, at: usize) -> bool {
    text[..at].chars().rev().find(|c| !matches!(c, ' ' | '\t')).is_none_or(|c| matches!(c, '\n' | '\r'))
}

/// The first byte from `from` that is outside comments and passes `wanted`. It must not cross a scalar.
pub(super) fn find_outside_comments(text: &str, from: usize, wanted: impl Fn(usize, u8) -> bool) -> Option<usize> {
    let mut at = from;
    loop {
        match *text.as_bytes().get(at)? {
            b'#' if at == 0 || text.as_bytes()[at - 1].is_ascii_whitespace() => at = line_end(text, at),
            byte if wanted(at, byte) => return Some(at),
            _ => at += 1,
        }
    }
}

/// The next dash that opens a list item.
pub(super) fn find_dash(text: &str, from: usize) -> Option<usize> {
    let is_gap = |at: Option<usize>| at.and_then(|at| text.as_bytes().get(at)).is_none_or(u8::is_ascii_whitespace);
    find_outside_comments(text, from, |at, byte| byte == b'-' && is_gap(at.checked_sub(1)) && is_gap(Some(at + 1)))
}

/// The next thing after `from`, if it is this punctuation.
pub(super) fn next_is(text: &str, from: usize, mark: u8) -> Option<usize> {
    find_outside_comments(text, from, |_, byte| !byte.is_ascii_whitespace()).filter(|&at| text.as_bytes()[at] == mark)
}

/// Each line with its offset, line break included.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let starts =
        std::iter::successors(Some(0), |&start| Some(next_line(text, start))).take_while(|&start| start < text.len());
    starts.map(|start| (start, &text[start..next_line(text, start)]))
}
