//! A frame in a bundle's language. Authors' words are translated in the bundle's content, and the engine's own here.

use dossier_schema::story_text::{self, Group, GroupKind, Part, exact_number};
use dossier_schema::{Argument, Joint, Phrase};
use icu_plurals::{PluralCategory, PluralRules};
use indexmap::IndexMap;

use crate::view::TRANSLATED;
use crate::{Figure, Frame, Listed, Listing, Seat, Status};

/// Marks words that players read, and that are no phrase's template, so that translators are asked for them.
pub(crate) const fn label(words: &'static str) -> &'static str {
    words
}

/// Which of a `plural`'s branches a number takes. With no language, or a code that is no tag, the rule is English's.
pub(crate) fn plural_branch(group: &Group<'_>, language: Option<&str>, number: i32) -> Option<usize> {
    let form = plural_form(language, number);
    let place_of = |key: &str| group.branches.iter().position(|branch| branch.key == key);
    let exact = group.branches.iter().position(|branch| exact_number(branch.key) == Some(number));
    exact.or_else(|| place_of(form)).or_else(|| place_of("other"))
}

fn plural_form(language: Option<&str>, number: i32) -> &'static str {
    let locale = language.and_then(|code| code.replace('_', "-").parse().ok());
    let locale = locale.unwrap_or(icu_locale_core::locale!("en"));
    let category = PluralRules::try_new_cardinal(locale.into()).map(|rules| rules.category_for(number));
    match category {
        Ok(PluralCategory::Zero) => "zero",
        Ok(PluralCategory::One) => "one",
        Ok(PluralCategory::Two) => "two",
        Ok(PluralCategory::Few) => "few",
        Ok(PluralCategory::Many) => "many",
        Ok(PluralCategory::Other) | Err(_) => "other",
    }
}

/// The engine's words in one language, each under its English. What has no translation stays English.
#[derive(Clone, Debug, Default)]
pub struct Phrasebook {
    language: Option<String>,
    phrases: IndexMap<String, String>,
}

impl Phrasebook {
    pub fn new(language: Option<String>, phrases: IndexMap<String, String>) -> Self {
        Self { language, phrases }
    }

    pub fn translate(&self, frame: &mut Frame) {
        if self.phrases.is_empty() {
            return;
        }
        for event in &mut frame.events {
            self.phrase(&mut event.phrase);
        }
        for action in &mut frame.actions {
            for phrase in [&mut action.label].into_iter().chain(&mut action.hint).chain(&mut action.section) {
                self.phrase(phrase);
            }
        }
        let view = &mut frame.view;
        for phrase in view.question.iter_mut().chain(&mut view.warnings) {
            self.phrase(phrase);
        }
        self.marks(&mut view.figures, &mut view.statuses);
        for seat in &mut view.seats {
            self.seat(seat);
        }
        self.lists(&mut view.lists);
    }

    fn lists(&self, lists: &mut [Listing]) {
        for list in lists {
            self.phrase(&mut list.title);
            self.items(&mut list.items);
        }
    }

    fn seat(&self, seat: &mut Seat) {
        let intents = seat.intents.iter_mut().map(|intent| &mut intent.phrase);
        for phrase in intents.chain(&mut seat.signals).chain([&mut seat.position]) {
            self.phrase(phrase);
        }
        self.marks(&mut seat.figures, &mut seat.statuses);
        self.items(&mut seat.deck);
        self.lists(&mut seat.piles);
        for words in seat.hp_name.iter_mut().chain([&mut seat.name]) {
            *words = self.words(words).to_owned();
        }
    }

    fn marks(&self, figures: &mut [Figure], statuses: &mut [Status]) {
        let labels = figures.iter_mut().map(|figure| &mut figure.label);
        for words in labels.chain(statuses.iter_mut().map(|status| &mut status.name)) {
            *words = self.words(words).to_owned();
        }
    }

    fn items(&self, items: &mut [Listed]) {
        for item in items {
            self.phrase(&mut item.text);
        }
    }

    fn words<'w>(&'w self, english: &'w str) -> &'w str {
        self.phrases.get(english).map_or(english, String::as_str)
    }

    fn phrase(&self, phrase: &mut Phrase) {
        let mut arguments = vec![(TRANSLATED, Argument::Text(self.said(phrase)))];
        for (name, argument) in phrase.arguments() {
            arguments.push((name, self.field(argument)));
        }
        *phrase = Phrase::new("{translated}", arguments);
    }

    /// Ids and numbers are the same in every language, and only a part of a sentence changes.
    fn field(&self, argument: &Argument) -> Argument {
        match argument {
            Argument::Phrase(phrase) => Argument::Text(self.said(phrase)),
            Argument::List(items, joint) => Argument::list(items.iter().map(|item| self.field(item)), *joint),
            _ => argument.clone(),
        }
    }

    fn said(&self, phrase: &Phrase) -> String {
        // A noun is counted by the number before it.
        let mut count = 0;
        let mut values = Vec::new();
        for (name, argument) in phrase.arguments() {
            if let Argument::Number(number) | Argument::Signed(number) = argument {
                count = i32::try_from(*number).unwrap_or(i32::MAX);
            }
            values.push(Value { name, words: self.argument(argument, count), count });
        }
        self.filled(phrase.template(), &values)
    }

    fn argument(&self, argument: &Argument, count: i32) -> String {
        match argument {
            Argument::Number(_) | Argument::Signed(_) => Phrase::of(argument.clone()).to_string(),
            Argument::Text(name) | Argument::Named { name, .. } => self.words(name).to_owned(),
            Argument::Noun(noun, _) => {
                self.filled(&noun.message(), &[Value { name: "count", words: count.to_string(), count }])
            }
            Argument::Phrase(phrase) => self.said(phrase),
            Argument::List(items, joint) => self.list(items, *joint),
        }
    }

    fn list(&self, items: &[Argument], joint: Joint) -> String {
        let mut said: Vec<String> = items.iter().map(|item| self.argument(item, 0)).collect();
        let template = match joint {
            Joint::AND if said.len() > 1 => label("{others} and {last}"),
            Joint::OR if said.len() > 1 => label("{others} or {last}"),
            _ => return said.join(joint.0),
        };
        let last = Value { name: "last", words: said.pop().unwrap_or_default(), count: 0 };
        let others = Value { name: "others", words: said.join(joint.0), count: 0 };
        self.filled(template, &[others, last])
    }

    fn filled(&self, english: &str, values: &[Value]) -> String {
        let mut filled = String::new();
        self.fill(&story_text::parse(self.words(english)), values, None, &mut filled);
        filled
    }

    /// `counted` is what `#` stands for.
    fn fill(&self, parts: &[Part<'_>], values: &[Value], counted: Option<&str>, filled: &mut String) {
        let value_of = |name: &str| values.iter().find(|value| value.name == name);
        for part in parts {
            match part {
                Part::Text(words) => *filled += &words.replace('#', counted.unwrap_or("#")),
                Part::Name(name) => *filled += value_of(name.text).map_or("", |value| &value.words),
                Part::Group(group) => {
                    if let GroupKind::Plural(name) = &group.kind
                        && let Some(value) = value_of(name.text)
                        && let Some(branch) = plural_branch(group, self.language.as_deref(), value.count)
                    {
                        self.fill(&group.branches[branch].parts, values, Some(&value.words), filled);
                    }
                }
                Part::Stray(_) => {}
            }
        }
    }
}

/// An argument, once it is in the language.
struct Value {
    name: &'static str,
    words: String,
    count: i32,
}

#[cfg(test)]
mod tests {
    use dossier_schema::{Noun, phrase};

    use super::*;

    #[test]
    fn a_number_takes_its_languages_form() {
        let russian = [1, 2, 5, 11, 21, -22].map(|number| plural_form(Some("ru_RU"), number));
        assert_eq!(russian, ["one", "few", "many", "many", "one", "few"]);
        assert_eq!([0, 1, 21].map(|number| plural_form(None, number)), ["other", "one", "other"]);
    }

    #[test]
    fn a_translation_orders_its_own_sentence_and_counts_its_own_nouns() {
        let phrases = [
            ("{unit} walks {far} with {friends}.", "С {friends}: {far} ({unit})."),
            ("{count, plural, one {node} other {nodes}}", "{count, plural, one {узел} few {узла} other {узлов}}"),
            ("{others} and {last}", "{others} и {last}"),
        ];
        let book = Phrasebook::new(Some("ru".into()), phrases.map(|(key, value)| (key.into(), value.into())).into());
        let far = Noun::new("node", "nodes").counted(22);
        let friends = Argument::list(["A", "B", "{C}"], Joint::AND);
        let mut phrase =
            phrase!("{unit} walks {far} with {friends}.", unit = Argument::named("k", "Кира"), far, friends);
        book.phrase(&mut phrase);
        assert_eq!(phrase.to_string(), "С A, B и {C}: 22 узла (Кира).");
        assert_eq!(phrase.arguments()[1].1.to_value(), "k");
    }
}
