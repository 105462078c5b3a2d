//! gettext's PO files. A change rewrites only the messages that it is to, and all else keeps its bytes.

use std::collections::BTreeMap;
use std::ops::Range;

use dossier_schema::Problem;

use super::{Message, PluralRule};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct PoError {
    pub line: usize,
    pub problem: Problem,
}

const ESCAPES: [(char, char); 9] = [
    ('\\', '\\'),
    ('"', '"'),
    ('n', '\n'),
    ('t', '\t'),
    ('r', '\r'),
    ('a', '\x07'),
    ('b', '\x08'),
    ('f', '\x0c'),
    ('v', '\x0b'),
];

fn unquoted(written: &str) -> Result<String, Problem> {
    let Some(inside) = written.trim().strip_prefix('"') else {
        return Err(Problem::new("this needs text in double quotes", "write it as `msgstr \"...\"`"));
    };
    let mut letters = inside.chars();
    let mut text = String::new();
    while let Some(letter) = letters.next() {
        match letter {
            '"' if letters.as_str().is_empty() => return Ok(text),
            '"' => return Err(Problem::new("this text has a quote inside it", "write that as `\\\"`")),
            '\\' => text.push(unescaped(letters.next())?),
            _ => text.push(letter),
        }
    }
    Err(Problem::new("this text has no closing quote", "add one"))
}

fn unescaped(code: Option<char>) -> Result<char, Problem> {
    match ESCAPES.iter().find(|(known, _)| Some(*known) == code) {
        Some((_, plain)) => Ok(*plain),
        None => Err(Problem::new("this text has an unknown escape", "write a backslash as `\\\\`")),
    }
}

fn quoted(text: &str) -> String {
    let mut written = String::from('"');
    for letter in text.chars() {
        match ESCAPES.iter().find(|(_, plain)| *plain == letter) {
            Some((code, _)) => written.extend(['\\', *code]),
            None => written.push(letter),
        }
    }
    written + "\""
}

fn field(lead: &str, keyword: &str, text: &str) -> String {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    if lines.len() < 2 {
        return format!("{lead}{keyword} {}\n", quoted(text));
    }
    let mut written = format!("{lead}{keyword} \"\"\n");
    for line in lines {
        written += &format!("{lead}{}\n", quoted(line));
    }
    written
}

/// The field that a line with only a string on it goes on with.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Field {
    #[default]
    None,
    Key,
    Source,
    Plural,
    Form,
}

#[derive(Default)]
struct Reader {
    /// Each with its bytes, from its first comment to the end of its last line.
    messages: Vec<(Message, Range<usize>)>,
    open: Message,
    open_span: Option<Range<usize>>,
    field: Field,
    is_in_previous: bool,
    /// The bytes of each `msgctxt`, by its message's position.
    key_spans: BTreeMap<usize, Range<usize>>,
}

impl Reader {
    fn close_if_whole(&mut self) {
        if self.field == Field::Form {
            let message = std::mem::take(&mut self.open);
            let span = self.open_span.take().unwrap_or_default();
            self.messages.push((message, span));
            self.field = Field::None;
        }
    }

    fn comment(&mut self, comment: &str) {
        self.close_if_whole();
        let rest = comment.get(1..).unwrap_or_default().trim();
        match comment.chars().next() {
            Some(',') => {
                for flag in rest.split(',').map(str::trim).filter(|flag| !flag.is_empty()) {
                    if flag == "fuzzy" {
                        self.open.is_stale = true;
                    } else {
                        self.open.flags.push(flag.to_owned());
                    }
                }
            }
            Some('.') => self.open.context.push(rest.to_owned()),
            Some('|') => {
                self.is_in_previous = rest.starts_with("msgid ") || (self.is_in_previous && rest.starts_with('"'));
                if self.is_in_previous
                    && let Ok(text) = unquoted(rest.trim_start_matches("msgid "))
                {
                    *self.open.previous.get_or_insert_default() += &text;
                }
            }
            Some(':') => self.open.references.push(rest.to_owned()),
            _ => self.open.comments.push(comment.trim().to_owned()),
        }
    }

    /// The comments above a message that is set aside with `#~` are its own.
    fn obsolete(&mut self) {
        self.close_if_whole();
        if self.field == Field::None {
            self.open = Message::default();
            self.open_span = None;
        }
    }

    /// Begins the field that `keyword` names.
    fn open_field(&mut self, field: Field, keyword: &str, number: usize) -> Result<(), Problem> {
        if field <= Field::Source {
            self.close_if_whole();
        }
        let forms = self.open.forms.len();
        let is_next_form = keyword == format!("msgstr[{forms}]") || (keyword == "msgstr" && forms == 0);
        let is_in_order = if field == Field::Form { is_next_form } else { field > self.field };
        let skips_source = field > Field::Source && self.field < Field::Source;
        if !is_in_order || skips_source {
            return Err(Problem::new("this is out of order", "a message is `msgctxt`, `msgid`, and then `msgstr`"));
        }
        if field == Field::Form {
            if forms == 0 {
                self.open.line = number;
            }
            self.open.forms.push(String::new());
        }
        self.field = field;
        Ok(())
    }

    fn line(&mut self, line: &str, number: usize, span: Range<usize>) -> Result<(), Problem> {
        let (keyword, written) = line.split_at(line.find(['"', ' ', '\t']).unwrap_or(line.len()));
        let field = match keyword {
            "" if self.field != Field::None => self.field,
            "msgctxt" => Field::Key,
            "msgid" => Field::Source,
            "msgid_plural" => Field::Plural,
            _ if keyword == "msgstr" || keyword.starts_with("msgstr[") => Field::Form,
            _ if keyword.starts_with("<<<<<<<") => {
                let help = "keep one side of the conflict, and delete the `<<<<<<<`, `=======` and `>>>>>>>` lines";
                return Err(Problem::new("this file has an unresolved merge conflict", help));
            }
            _ => {
                let help = "each starts with `msgid`, `msgstr`, `msgctxt`, a quote or `#`";
                return Err(Problem::new("this is not a line of a PO file", help));
            }
        };
        if !keyword.is_empty() {
            self.open_field(field, keyword, number)?;
        }
        let text = unquoted(written)?;
        match field {
            Field::Key => {
                self.open.key += &text;
                let key_span = self.key_spans.entry(self.messages.len()).or_insert(span.clone());
                key_span.end = span.end;
            }
            Field::Source => self.open.source += &text,
            Field::Plural => *self.open.plural.get_or_insert_default() += &text,
            Field::Form | Field::None => {
                if let Some(form) = self.open.forms.last_mut() {
                    *form += &text;
                }
            }
        }
        Ok(())
    }
}

/// A file as it was read, and the changes that are waiting to be made in it.
#[derive(Clone, Debug)]
pub struct PoFile {
    text: String,
    header: Option<(Message, Range<usize>)>,
    messages: Vec<(Message, Range<usize>)>,
    /// Each `msgctxt`, with its bytes.
    keys: Vec<(String, Range<usize>)>,
    /// New text by the bytes that it replaces.
    replacements: BTreeMap<(usize, usize), String>,
    /// New messages by where they go.
    additions: BTreeMap<usize, String>,
    pub plural_rule: PluralRule,
}

impl PoFile {
    /// A file with only a header.
    pub fn new(language: &str, plural_rule: &PluralRule) -> Self {
        let mut file = Self {
            text: String::new(),
            header: None,
            messages: Vec::new(),
            keys: Vec::new(),
            replacements: BTreeMap::new(),
            additions: BTreeMap::new(),
            plural_rule: plural_rule.clone(),
        };
        file.complete_header(language);
        file
    }

    /// `language` gives the plural rule, if the file has none.
    pub fn parse(text: &str, language: &str) -> Result<Self, PoError> {
        // Such a file would be one line, and so one long comment if it began with `#`.
        if text.trim().contains('\r') && !text.trim().contains('\n') {
            let problem = Problem::new("this file's lines end in CR alone", "save it with LF or CRLF line ends");
            return Err(PoError { line: 1, problem });
        }
        let mut reader = Reader::default();
        let mut end = 0;
        let mut last = 1;
        for (whole_line, number) in text.split_inclusive('\n').zip(1..) {
            let start = end;
            end += whole_line.len();
            let line = whole_line.trim();
            if line.is_empty() {
                continue;
            }
            if line.starts_with("#~") {
                reader.obsolete();
                continue;
            }
            match line.strip_prefix('#') {
                Some(comment) => reader.comment(comment),
                None => reader.line(line, number, start..end).map_err(|problem| PoError { line: number, problem })?,
            }
            let span = reader.open_span.get_or_insert(start..end);
            span.end = end;
            last = number;
        }
        reader.close_if_whole();
        if reader.field != Field::None {
            let problem = Problem::new("the last message has no `msgstr`", "the file may be cut short");
            return Err(PoError { line: last, problem });
        }

        let mut keys = Vec::new();
        for (position, span) in reader.key_spans {
            let (message, _) = &reader.messages[position];
            keys.push((message.key.clone(), span));
        }

        let is_header = |(message, _): &(Message, _)| message.key.is_empty() && message.source.is_empty();
        let (headers, messages): (Vec<_>, Vec<_>) = reader.messages.into_iter().partition(is_header);
        let mut file = Self {
            text: text.to_owned(),
            header: headers.into_iter().next(),
            messages,
            keys,
            replacements: BTreeMap::new(),
            additions: BTreeMap::new(),
            plural_rule: PluralRule::default(),
        };
        file.plural_rule = file.read_plural_rule(language)?;
        Ok(file)
    }

    fn read_plural_rule(&self, language: &str) -> Result<PluralRule, PoError> {
        let Some(stated) = self.header("Plural-Forms") else {
            let plural = self.messages().find(|message| message.plural.is_some() && message.is_translated());
            return Ok(PluralRule::unstated(language, plural.map_or(0, |message| message.forms.len())));
        };
        PluralRule::parse(stated).ok_or_else(|| PoError {
            line: self.header.as_ref().map_or(1, |(header, _)| header.line),
            problem: Problem::new("`Plural-Forms` cannot be read", "write it like `nplurals=2; plural=(n != 1);`"),
        })
    }

    /// As they were read.
    pub fn messages(&self) -> impl Iterator<Item = &Message> {
        self.messages.iter().map(|(message, _)| message)
    }

    /// The file in order, cut into its messages, its header among them, and the paragraphs of comment between those.
    pub fn paragraphs(&self) -> Vec<(Option<&Message>, &str)> {
        let mut messages: Vec<&(Message, Range<usize>)> = self.header.iter().chain(&self.messages).collect();
        messages.sort_by_key(|(_, span)| span.start);
        let blank_line = if self.text.contains("\r\n") { "\r\n\r\n" } else { "\n\n" };
        let between = |span: Range<usize>| self.text[span].split(blank_line).map(|text| (None, text.trim()));
        let mut paragraphs = Vec::new();
        let mut done = 0;
        for (message, span) in messages {
            paragraphs.extend(between(done..span.start));
            paragraphs.push((Some(message), self.text[span.clone()].trim()));
            done = span.end;
        }
        paragraphs.extend(between(done..self.text.len()));
        paragraphs.retain(|(_, text)| !text.is_empty());
        paragraphs
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        let (header, _) = self.header.as_ref()?;
        let mut fields = header.forms[0].lines().filter_map(|line| line.split_once(':'));
        let (_, value) = fields.find(|(own, _)| own.trim().eq_ignore_ascii_case(name))?;
        let value = value.trim();
        if value.is_empty() { None } else { Some(value) }
    }

    /// Gives a field of the header a value, or with `None` takes it out.
    pub fn set_header(&mut self, name: &str, value: Option<&str>) {
        if self.header(name) == value {
            return;
        }
        let blank = || (Message { forms: vec![String::new()], ..Message::default() }, 0..0);
        let (header, span) = self.header.get_or_insert_with(blank);
        let is_other = |line: &&str| line.split(':').next().is_none_or(|own| !own.trim().eq_ignore_ascii_case(name));
        let mut fields: String = header.forms[0].lines().filter(is_other).flat_map(|line| [line, "\n"]).collect();
        if let Some(value) = value {
            fields += &format!("{name}: {value}\n");
        }
        header.forms[0] = fields;
        let gap = if span.start == span.end && !self.text.is_empty() { "\n" } else { "" };
        self.replacements.insert((span.start, span.end), written(header, 1) + gap);
    }

    /// Starts from the head comment and the header of another file.
    pub fn take_header_of(&mut self, other: &Self) {
        if let (Some((ours, span)), Some((theirs, _))) = (&mut self.header, &other.header) {
            *ours = Message { is_stale: false, ..theirs.clone() };
            self.replacements.insert((span.start, span.end), written(ours, 1));
        }
    }

    /// Makes the header state the file's language, encoding and plural rule, where it does not.
    pub fn complete_header(&mut self, language: &str) {
        for (name, value) in [("Language", language), ("MIME-Version", "1.0"), ("Content-Transfer-Encoding", "8bit")] {
            if self.header(name).is_none() {
                self.set_header(name, Some(value));
            }
        }
        if self.header("Content-Type").is_none_or(|stated| !stated.to_lowercase().contains("utf-8")) {
            self.set_header("Content-Type", Some("text/plain; charset=UTF-8"));
        }
        if self.header("Plural-Forms").and_then(PluralRule::parse).as_ref() != Some(&self.plural_rule) {
            self.set_header("Plural-Forms", Some(&self.plural_rule.to_string()));
        }
    }

    /// Writes another message in place of the one at this position.
    pub fn replace(&mut self, position: usize, message: &Message) {
        let span = &self.messages[position].1;
        self.replacements.insert((span.start, span.end), written(message, self.plural_rule.forms()));
    }

    /// Gives every key that starts with `old` the start `new`, and touches no other line. Returns whether there was one.
    pub fn move_keys(&mut self, old: &str, new: &str) -> bool {
        let mut has_moved = false;
        for (key, span) in &self.keys {
            if let Some(rest) = key.strip_prefix(old) {
                self.replacements.insert((span.start, span.end), field("", "msgctxt", &format!("{new}{rest}")));
                has_moved = true;
            }
        }
        has_moved
    }

    /// Adds a message after the one at this position, or else after the header.
    pub fn insert_after(&mut self, position: Option<usize>, message: &Message) {
        let before = position.map(|position| &self.messages[position]).or(self.header.as_ref());
        let at = before.map_or(0, |(_, span)| span.end);
        let added = self.additions.entry(at).or_default();
        *added += &format!("\n{}", written(message, self.plural_rule.forms()));
    }

    /// The file's text, with the changes made.
    pub fn to_text(&self) -> String {
        let line_break = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let replacements = self.replacements.iter().map(|(&(start, end), new)| (start, end, new));
        let mut changes: Vec<_> = replacements.chain(self.additions.iter().map(|(&at, new)| (at, at, new))).collect();
        // The sort is stable, so a new header stays ahead of what is added after it.
        changes.sort_by_key(|&(start, end, _)| (start, end));
        let mut text = String::new();
        let mut copied = 0;
        for (start, end, new) in changes {
            text += &self.text[copied..start];
            if !text.is_empty() && !text.ends_with('\n') {
                text += line_break;
            }
            text += &new.replace('\n', line_break);
            copied = end;
        }
        text + &self.text[copied..]
    }
}

fn written(message: &Message, forms: usize) -> String {
    let mut text = String::new();
    for (mark, remarks) in [("#", &message.comments), ("#.", &message.context), ("#:", &message.references)] {
        for remark in remarks {
            text += format!("{mark} {}", remark.replace(char::is_control, " ")).trim_end();
            text.push('\n');
        }
    }
    let mut flags: Vec<&str> = Vec::new();
    if message.is_stale {
        flags.push("fuzzy");
    }
    flags.extend(message.flags.iter().map(String::as_str));
    if !flags.is_empty() {
        text += &format!("#, {}\n", flags.join(", "));
    }
    if let Some(previous) = &message.previous {
        text += &field("#| ", "msgid", previous);
    }
    if !message.key.is_empty() {
        text += &field("", "msgctxt", &message.key);
    }
    text += &field("", "msgid", &message.source);
    let form = |position: usize| message.forms.get(position).map_or("", String::as_str);
    let Some(plural) = &message.plural else { return text + &field("", "msgstr", form(0)) };
    text += &field("", "msgid_plural", plural);
    for position in 0..forms {
        text += &field("", &format!("msgstr[{position}]"), form(position));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::PoFile;

    #[test]
    fn lines_that_end_in_cr_alone_are_named() {
        let error = PoFile::parse("# mine\rmsgid \"A\"\rmsgstr \"B\"\r", "fr").unwrap_err();

        assert!(error.to_string().contains("end in CR alone"), "{error}");
    }

    #[test]
    fn moving_keys_changes_only_their_lines() {
        let rest = "msgid \"\"\n\"A\"\nmsgstr \"B\"\n\nmsgctxt \"cards.ab.name\"\nmsgid \"C\"\nmsgstr \"D\"\n";
        let mut file = PoFile::parse(&format!("# mine\nmsgctxt \"\"\n\"cards.a\"\n\".name\"\n{rest}"), "fr").unwrap();

        assert!(file.move_keys("cards.a.", "cards.z."));

        assert_eq!(file.to_text(), format!("# mine\nmsgctxt \"cards.z.name\"\n{rest}"));
    }
}
