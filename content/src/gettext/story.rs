//! What the translation of a story's line may do with the names in it.

use std::collections::BTreeSet;

use dossier_schema::story_text::{self, GroupKind, Part, Pronoun};
use dossier_schema::{Problem, did_you_mean};

#[derive(Default)]
struct Uses<'t> {
    /// The names that it prints, a speaker's included.
    shown: BTreeSet<&'t str>,
    /// Those whose gender it follows.
    agreed_with: BTreeSet<&'t str>,
    conditions: BTreeSet<&'t str>,
    /// The first thing that is wrong with how it is written.
    fault: Option<Problem>,
}

impl<'t> Uses<'t> {
    fn of(text: &'t str) -> Self {
        let mut uses = Self::default();
        story_text::walk(&story_text::parse(text), &mut |part| uses.note(part));
        uses
    }

    fn note(&mut self, part: &Part<'t>) {
        match part {
            Part::Text(_) => {}
            Part::Stray(_) => self.fault = Some(Problem::new("a brace has no partner", "close it, or write it twice")),
            Part::Name(name) => {
                match Pronoun::parse(name.text) {
                    Some(pronoun) => self.agreed_with.insert(pronoun.owner),
                    None => self.shown.insert(name.text),
                };
            }
            Part::Group(group) => {
                self.fault = self.fault.take().or_else(|| group.fault());
                match &group.kind {
                    GroupKind::If(condition) => self.conditions.insert(condition.text),
                    GroupKind::Says(name) | GroupKind::Plural(name) => self.shown.insert(name.text),
                    GroupKind::Verb(who) | GroupKind::Select(who) => self.agreed_with.insert(who.text),
                    GroupKind::Cycle | GroupKind::Shuffle | GroupKind::Todo => false,
                };
            }
        }
    }
}

/// A translation can name, or agree with, whoever its source does. It may drop a name that it agrees with.
pub(super) fn fault_in(translation: &str, source: &str) -> Option<Problem> {
    let found = Uses::of(translation);
    let wanted = Uses::of(source);
    let known: BTreeSet<&str> = wanted.shown.union(&wanted.agreed_with).copied().collect();
    if let Some(name) = found.shown.union(&found.agreed_with).find(|name| !known.contains(*name)) {
        let names = known.iter().map(|name| format!("{{{name}}}"));
        let help = if known.is_empty() { "take it out".to_owned() } else { did_you_mean("", names) };
        return Some(Problem::new(format!("`{{{name}}}` is not in the source"), help));
    }
    if let Some(condition) = found.conditions.difference(&wanted.conditions).next() {
        return Some(Problem::new(format!("the source has no condition `{condition}`"), "copy it as it is"));
    }
    if let Some(name) = wanted.shown.difference(&found.shown).find(|name| !found.agreed_with.contains(*name)) {
        let help = "put it in as it is, or agree with it in a `select`";
        return Some(Problem::new(format!("`{{{name}}}` is missing from the translation"), help));
    }
    found.fault.filter(|_| wanted.fault.is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_translator_may_choose_by_gender_and_drop_what_grammar_says() {
        let source = "{guard} paid {gold}. {witness.They} {witness: nods|nod}{if gold > 1: .}";
        let message = |translation| fault_in(translation, source).map(|problem| problem.message);
        assert_eq!(message("{guard, select, she {Заплатила} he {Заплатил} other {Заплатили}} {gold}."), None);
        assert_eq!(message("{guard} {gold} {witness}{if gold > 1: !}"), None);
        assert_eq!(message("{guard} {gold, plural, one {# монета} few {# монеты} other {# монет}}"), None);
        assert_eq!(message("{guard} {gold, plural, some {#} other {#}}").unwrap(), "`some` is never chosen");
        assert_eq!(message("{guard}").unwrap(), "`{gold}` is missing from the translation");
        assert_eq!(message("{guard} {gold} {clerk.they}").unwrap(), "`{clerk}` is not in the source");
        assert_eq!(message("{guard} {gold}{if gold > 2: !}").unwrap(), "the source has no condition `gold > 2`");
        assert_eq!(message("{guard, select, she {а}} {gold}").unwrap(), "this `select` has no `other`");
    }
}
