//! gettext's PO files.

use super::{Catalog, Message, PluralRule};

/// The text includes the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct PoError {
    pub line: usize,
    pub message: String,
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

fn unquoted(written: &str) -> Result<String, &'static str> {
    let mut letters = written
        .trim()
        .strip_prefix('"')
        .ok_or("this needs text in double quotes; write it as `msgstr \"...\"`")?
        .chars();
    let mut text = String::new();
    loop {
        text.push(match letters.next().ok_or("this text has no closing quote; add one")? {
            '"' if letters.as_str().is_empty() => return Ok(text),
            '"' => return Err("this text has a quote inside it; write that as `\\\"`"),
            '\\' => {
                letters
                    .next()
                    .and_then(|code| ESCAPES.iter().find(|(known, _)| *known == code))
                    .ok_or("this text has an unknown escape; write a backslash as `\\\\`")?
                    .1
            }
            letter => letter,
        });
    }
}

fn quoted(text: &str) -> String {
    let escaped = |letter: char| {
        ESCAPES.iter().find(|(_, plain)| *plain == letter).map_or(letter.into(), |(code, _)| format!("\\{code}"))
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

fn field(lead: &str, keyword: &str, text: &str) -> String {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    if lines.len() < 2 {
        format!("{lead}{keyword} {}\n", quoted(text))
    } else {
        format!(
            "{lead}{keyword} \"\"\n{}",
            lines.iter().map(|line| format!("{lead}{}\n", quoted(line))).collect::<String>()
        )
    }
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
    messages: Vec<Message>,
    open: Message,
    field: Field,
    is_in_previous: bool,
}

impl Reader {
    fn close_if_whole(&mut self) {
        if self.field == Field::Form {
            self.messages.push(std::mem::take(&mut self.open));
            self.field = Field::None;
        }
    }

    fn comment(&mut self, comment: &str) {
        self.close_if_whole();
        let rest = comment.get(1..).unwrap_or_default().trim();
        match comment.chars().next() {
            Some(',') => self.open.is_stale |= rest.split(',').any(|flag| flag.trim() == "fuzzy"),
            Some('.') => self.open.context.push(rest.to_owned()),
            Some('|') => {
                self.is_in_previous = rest.starts_with("msgid ") || self.is_in_previous && rest.starts_with('"');
                let text = unquoted(rest.trim_start_matches("msgid ")).ok().filter(|_| self.is_in_previous);
                text.into_iter().for_each(|text| *self.open.previous.get_or_insert_default() += &text);
            }
            Some(':' | '~') => {}
            _ => self.open.comments.push(comment.trim().to_owned()),
        }
    }

    fn line(&mut self, line: &str, number: usize) -> Result<(), &'static str> {
        let (keyword, written) = line.split_at(line.find(['"', ' ', '\t']).unwrap_or(line.len()));
        let field = match keyword {
            "" if self.field != Field::None => self.field,
            "msgctxt" => Field::Key,
            "msgid" => Field::Source,
            "msgid_plural" => Field::Plural,
            _ if keyword == "msgstr" || keyword.starts_with("msgstr[") => Field::Form,
            _ => {
                return Err(
                    "this is not a line of a PO file; each starts with `msgid`, `msgstr`, `msgctxt`, a quote or `#`",
                );
            }
        };
        if !keyword.is_empty() {
            if field <= Field::Source {
                self.close_if_whole();
            }
            let is_next_form = keyword == format!("msgstr[{}]", self.open.forms.len())
                || keyword == "msgstr" && self.open.forms.is_empty();
            let is_in_order = if field == Field::Form { is_next_form } else { field > self.field };
            if !is_in_order || field > Field::Source && self.field < Field::Source {
                return Err("this is out of order; a message is `msgctxt`, `msgid`, and then `msgstr`");
            }
            self.open.forms.extend((field == Field::Form).then(String::new));
            (self.open.line, self.field) =
                (if field == Field::Form && self.open.forms.len() == 1 { number } else { self.open.line }, field);
        }
        let text = unquoted(written)?;
        match field {
            Field::Key => self.open.key += &text,
            Field::Source => self.open.source += &text,
            Field::Plural => *self.open.plural.get_or_insert_default() += &text,
            Field::Form | Field::None => self.open.forms.last_mut().into_iter().for_each(|form| *form += &text),
        }
        Ok(())
    }
}

impl Catalog {
    /// `language` gives the plural rule, if the file has none.
    pub fn from_po(text: &str, language: &str) -> Result<Self, PoError> {
        let (mut reader, mut last) = (Reader::default(), 1);
        for (line, number) in text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty()) {
            last = number;
            match line.strip_prefix('#') {
                // The comments above an obsolete message are its own.
                Some(obsolete) if obsolete.starts_with('~') && reader.field == Field::None => {
                    reader.open = Message::default()
                }
                Some(comment) => reader.comment(comment),
                None => {
                    reader.line(line, number).map_err(|message| PoError { line: number, message: message.into() })?
                }
            }
        }
        reader.close_if_whole();
        if reader.field != Field::None {
            return Err(PoError {
                line: last,
                message: "the last message has no `msgstr`; the file may be cut short".into(),
            });
        }
        let (headers, messages): (Vec<Message>, Vec<Message>) =
            reader.messages.into_iter().partition(|message| message.key.is_empty() && message.source.is_empty());
        let header = |name: &str| {
            headers.first()?.forms[0]
                .lines()
                .find_map(|line| line.strip_prefix(name)?.strip_prefix(':'))
                .map(str::trim)
                .filter(|value| !value.is_empty())
        };
        let unreadable = || PoError {
            line: headers[0].line,
            message: "`Plural-Forms` cannot be read; write it like `nplurals=2; plural=(n != 1);`".into(),
        };
        let plural_rule = header("Plural-Forms")
            .map_or(Ok(PluralRule::usual_for(language)), |rule| PluralRule::parse(rule).ok_or_else(unreadable))?;
        Ok(Self { language: header("Language").unwrap_or(language).to_owned(), plural_rule, messages })
    }

    pub fn to_po(&self) -> String {
        let header = format!(
            "Language: {}\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\nPlural-Forms: {}\n",
            self.language, self.plural_rule
        );
        let written = |message: &Message| {
            let remark =
                |mark: &'static str| move |words: &String| format!("{mark} {}\n", words.replace(char::is_control, " "));
            let mut lines: Vec<String> =
                message.comments.iter().map(remark("#")).chain(message.context.iter().map(remark("#."))).collect();
            lines.extend(message.is_stale.then(|| "#, fuzzy\n".to_owned()));
            lines.extend(message.previous.as_ref().map(|previous| field("#| ", "msgid", previous)));
            lines.extend([field("", "msgctxt", &message.key), field("", "msgid", &message.source)]);
            let form = |position: usize| message.forms.get(position).map_or("", String::as_str);
            match &message.plural {
                Some(plural) => {
                    lines.push(field("", "msgid_plural", plural));
                    lines.extend(
                        (0..self.plural_rule.forms())
                            .map(|position| field("", &format!("msgstr[{position}]"), form(position))),
                    );
                }
                None => lines.push(field("", "msgstr", form(0))),
            }
            format!("\n{}", lines.concat())
        };
        format!("msgid \"\"\n{}{}", field("", "msgstr", &header), self.messages.iter().map(written).collect::<String>())
    }
}
