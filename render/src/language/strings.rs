//! Everything in a pack that a translator is asked for.

use std::collections::HashSet;

use dossier_schema::{Address, AnyEntry, Kind, Pack, Path, Role, Shape, plain_text};
use indexmap::IndexMap;
use serde_json::Value;

use super::sentences::{Template, templates_of};
use super::{GAME, RULES, game_phrases};
use crate::games::generated_rules;
use crate::{Face, face, upgrades};

/// One text to translate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Source {
    pub key: String,
    pub text: String,
    pub plural: Option<String>,
    pub context: Vec<String>,
}

pub(super) fn is_words(shape: Shape<'_>) -> bool {
    matches!(shape.role(), Role::Text { .. } | Role::RulesText | Role::Story)
}

/// What a face prints outside its title, rules and flavor.
pub(super) fn labels(face: &mut Face) -> impl Iterator<Item = &mut String> {
    let badges = face
        .chip
        .iter_mut()
        .map(|(_, unit)| unit)
        .chain(&mut face.stamps)
        .chain([&mut face.type_line])
        .chain(&mut face.chips);
    badges.map(|badge| &mut badge.text).chain([&mut face.aside]).filter(|label| label.contains(char::is_alphabetic))
}

/// An upgrade's name is the card's, with a mark for each tier.
pub(super) fn without_marks(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches('+').len())
}

#[derive(Default)]
struct Gatherer {
    authored: Vec<Source>,
    /// By key and text.
    generated: IndexMap<(&'static str, String), Source>,
}

impl Gatherer {
    fn generated(&mut self, template: Template, user: &str) {
        const EXAMPLES: usize = 3;
        let Template { key, singular, plural, english, .. } = template;
        let source = Source { key: key.into(), text: singular.clone(), plural, context: Vec::new() };
        let context = &mut self.generated.entry((key, singular)).or_insert(source).context;
        let example = format!("On {user}: {english}");
        if context.len() < EXAMPLES && !context.contains(&example) {
            context.push(example);
        }
    }

    /// `seen` has the entry's texts so far, so that an upgrade adds only its own.
    fn entry(
        &mut self,
        pack: &Pack,
        kind: &Kind,
        id: &str,
        at: &Path,
        entry: &dyn AnyEntry,
        seen: &mut HashSet<String>,
    ) {
        let shape = pack.model().shape(&kind.name);
        let value = entry.to_value();
        let mut name = plain_text(&value[shape.name_key()]);
        if name.is_empty() {
            name = id.to_owned();
        }
        let is_upgrade = !at.is_empty();
        shape.walk(&value, &mut |path, inner, value: &Value| {
            let Some(text) = value.as_str() else { return };
            if !is_words(inner) || text.trim().is_empty() {
                return;
            }
            let text = if is_upgrade { without_marks(text).0 } else { text };
            let is_new = seen.insert(text.to_owned());
            if is_upgrade && !is_new {
                return;
            }
            let field = path.keys().next_back().unwrap_or_default();
            let mut context = vec![format!("The {} of the {} {name}.", field.replace('_', " "), kind.noun)];
            let help = shape.at(&path.owner()).field(field).map_or("", |field| field.help);
            if !help.is_empty() {
                context.push(help.to_owned());
            }
            let key = Address::new(&kind.name, id).to(&at.join(path)).to_string();
            self.authored.push(Source { key, text: text.to_owned(), plural: None, context });
        });
        // An entry's own `text` is shown in place of all that is generated.
        let rules = if value["text"].is_string() { None } else { generated_rules(pack, entry) };
        for line in rules.unwrap_or_default().lines.iter().flat_map(templates_of) {
            for template in line.lead.into_iter().chain(line.sentences) {
                self.generated(template, &name);
            }
        }
        for label in face(pack, &kind.name, entry).iter_mut().flat_map(labels) {
            self.generated(Template::of_label(label), &name);
        }
    }
}

/// What was written, entry by entry, then what is generated, and last what the game itself says.
pub fn sources(pack: &Pack) -> Vec<Source> {
    const NOTE: &str =
        "The game says this itself. A number can choose a form: {amount, plural, one {...} other {...}}.";
    let mut all = sources_of(pack, |_| true);
    for text in game_phrases::of(pack.manifest.ruleset) {
        all.push(Source { key: GAME.into(), text: text.into(), plural: None, context: vec![NOTE.into()] });
    }
    all
}

/// Those of some entries only. A label that is also a name is left to that name.
pub fn sources_of(pack: &Pack, is_wanted: impl Fn(&Address) -> bool) -> Vec<Source> {
    let mut gatherer = Gatherer::default();
    for kind in pack.model().kinds().iter().filter(|kind| kind.exported && kind.name != "matchups") {
        for (id, entry) in pack.entries(&kind.name).filter(|(id, _)| is_wanted(&Address::new(&kind.name, id))) {
            let mut seen = HashSet::new();
            gatherer.entry(pack, kind, id, &Path::default(), entry, &mut seen);
            let Some(tiers_key) = pack.model().shape(&kind.name).tiers_key() else { continue };
            for (index, tier) in upgrades(pack, entry).unwrap_or_default().iter().enumerate() {
                gatherer.entry(pack, kind, id, &Path::of(tiers_key).index(index), tier.as_ref(), &mut seen);
            }
        }
    }
    let Gatherer { mut authored, mut generated } = gatherer;
    let names: HashSet<&String> = authored.iter().map(|source| &source.text).collect();
    generated.retain(|(key, text), _| *key == RULES || !names.contains(text));
    generated.sort_keys();
    authored.extend(generated.into_values());
    authored
}
