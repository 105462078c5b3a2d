//! Sentences with their numbers taken out, so that one translation serves every card that has one.

use dossier_schema::{Part, Phrase, Piece, pieces};

use super::written::Token;
use super::{LABEL, RULES, written};
use crate::generated::{Body, Line, as_sentence};

/// `{n}` is the number that picks the plural form. The others are `{2}`, `{3}` and so on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Template {
    /// [`RULES`] or [`LABEL`].
    pub key: &'static str,
    pub singular: String,
    /// `None` if it has no number.
    pub plural: Option<String>,
    /// As it reads, with its numbers.
    pub english: String,
    /// `{n}` first.
    numbers: Vec<String>,
}

fn tokens_of(phrase: &Phrase) -> Vec<Token> {
    let mut tokens = Vec::new();
    phrase.walk(&mut |part| match part {
        Part::Words(words) => tokens.push(Token::Words(words.to_owned())),
        Part::Number(number) => tokens.push(Token::Number(number.to_string())),
        Part::Noun(noun, is_plural) => tokens.push(Token::Noun(noun, is_plural)),
        Part::Text(name) => written::add_tokens(name, &mut tokens),
    });
    tokens
}

impl Template {
    fn new(key: &'static str, tokens: &[Token]) -> Self {
        let is_number = |token: &Token| matches!(token, Token::Number(_));
        let counted_noun = tokens.iter().position(|token| matches!(token, Token::Noun(..)));
        let count = match counted_noun {
            Some(noun) => tokens[..noun].iter().rposition(is_number),
            None => tokens.iter().position(is_number),
        };

        let mut numbers = vec![String::new()];
        let mut english = String::new();
        let mut singular = String::new();
        let mut plural = String::new();
        for (position, token) in tokens.iter().enumerate() {
            let (one, many) = match token {
                Token::Number(number) if Some(position) == count => {
                    numbers[0].clone_from(number);
                    ("{n}".to_owned(), None)
                }
                Token::Number(number) => {
                    numbers.push(number.clone());
                    (format!("{{{}}}", numbers.len()), None)
                }
                Token::Noun(noun, _) if Some(position) == counted_noun => (noun.one.to_owned(), Some(noun.many)),
                _ => (token.english().replace('{', "{{").replace('}', "}}"), None),
            };
            english += token.english();
            singular += &one;
            plural += many.unwrap_or(&one);
        }
        Self { key, singular, plural: count.map(|_| plural), english, numbers }
    }

    /// For a word or two that a face prints.
    pub(super) fn of_label(label: &str) -> Self {
        Self::of_written(LABEL, label)
    }

    fn of_written(key: &'static str, text: &str) -> Self {
        let mut tokens = Vec::new();
        written::add_tokens(text, &mut tokens);
        Self::new(key, &tokens)
    }

    pub(super) fn of_clause(clause: &Phrase) -> Self {
        let template = Self::new(RULES, &tokens_of(clause));
        Self {
            singular: as_sentence(&template.singular),
            plural: template.plural.as_deref().map(as_sentence),
            english: as_sentence(&template.english),
            ..template
        }
    }

    pub(super) fn count(&self) -> u64 {
        if self.plural.is_some() { self.numbers[0].parse().unwrap_or(u64::MAX) } else { 1 }
    }

    /// The form that English has for its count.
    pub(super) fn source_form(&self) -> &str {
        match &self.plural {
            Some(plural) if self.count() != 1 => plural,
            _ => &self.singular,
        }
    }

    fn number(&self, placeholder: &str) -> Option<&str> {
        self.plural.as_ref()?;
        let position = if placeholder == "n" { 0 } else { placeholder.parse::<usize>().ok()?.checked_sub(1)? };
        self.numbers.get(position).map(String::as_str)
    }

    /// A translation of this, with the numbers put back.
    pub(super) fn filled(&self, form: &str) -> String {
        let mut text = String::new();
        for piece in pieces(form) {
            text += match piece {
                Piece::Text(words) => words,
                Piece::Placeholder(name, span) => self.number(name).unwrap_or(&form[span]),
                Piece::Stray(at) => &form[at..=at],
            };
        }
        text
    }
}

/// One line of rules text, as it is translated.
pub(super) struct LineTemplates {
    pub lead: Option<Template>,
    pub sentences: Vec<Template>,
}

/// There are several if an author's text has line breaks.
pub(super) fn templates_of(line: &Line) -> Vec<LineTemplates> {
    let mut lead = line.lead.as_ref().map(|lead| Template::new(LABEL, &tokens_of(lead)));
    let text = match &line.body {
        Body::Clauses(clauses) => {
            return vec![LineTemplates { lead, sentences: clauses.iter().map(Template::of_clause).collect() }];
        }
        Body::Written(text) => text,
    };
    let mut lines = Vec::new();
    for mut rest in text.split('\n') {
        if !lines.is_empty()
            && let Some((own_lead, after)) = written::split_lead(rest)
        {
            lead = Some(Template::of_label(own_lead));
            rest = after;
        }
        let sentences = written::sentences(rest).map(|sentence| Template::of_written(RULES, sentence));
        lines.push(LineTemplates { lead: lead.take(), sentences: sentences.collect() });
    }
    lines
}
