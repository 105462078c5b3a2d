//! What each of the campaign's entries does and asks, gathered once for the checks and the graph.

use std::ops::Range;

use dossier_schema::expedition::Tag;
use dossier_schema::expedition::campaign::{Consequence, Contract, Hook, Teammate, Vow};
use dossier_schema::story_text::{self, Spanned};
use dossier_schema::{Address, Entry, Form, Pack, Path, Role, expr};
use serde_json::Value;

use crate::story_links::{Link, Touch};

/// The kinds that can read or change a campaign's state.
pub(super) const KINDS: [&str; 16] = [
    "events",
    "incidents",
    "contracts",
    "hooks",
    "reactions",
    "services",
    "endings",
    "boss_variants",
    "barks",
    "teammates",
    "meters",
    "campaigns",
    "shops",
    "styles",
    "encounters",
    "intrusions",
];

/// A consequence, and where it stands.
pub(super) struct PlacedConsequence {
    pub entry: Address,
    pub path: Path,
    pub consequence: Consequence,
}

/// A name in an expression that ends in an id.
pub(super) struct NameUse {
    pub entry: Address,
    pub path: Path,
    pub name: String,
    /// Its bytes in the expression, or in the line that holds that.
    pub span: Range<usize>,
    /// The entry that has that id.
    pub subject: Address,
}

#[derive(Default)]
pub(super) struct Story {
    /// At any depth.
    pub consequences: Vec<PlacedConsequence>,
    pub name_uses: Vec<NameUse>,
    pub links: Vec<Link>,
}

impl Story {
    pub(super) fn of(pack: &Pack) -> Self {
        let mut story = Self::default();
        for kind in KINDS {
            for (id, entry) in pack.entries(kind) {
                story.read(pack, &Address::new(kind, id), &entry.to_value());
            }
        }
        story.link(pack);
        story
    }

    fn read(&mut self, pack: &Pack, entry: &Address, whole: &Value) {
        pack.model().shape(&entry.kind).walk(whole, &mut |path, shape, value| {
            // An `if` or a `chance` does nothing itself, and the walk goes on into its branches.
            if shape.name() == Some("Consequence")
                && value.get("if").is_none()
                && value.get("chance").is_none()
                && let Ok(consequence) = dossier_schema::typed::read::<Consequence>(value)
            {
                self.consequences.push(PlacedConsequence { entry: entry.clone(), path: path.clone(), consequence });
            }
            let Some(text) = value.as_str() else { return };
            if matches!(shape.form(), Form::Expression(_)) {
                self.read_expression(pack, entry, whole, path, &Spanned { text, span: 0..text.len() });
            } else if *shape.role() == Role::Story {
                for condition in story_text::conditions(text) {
                    self.read_expression(pack, entry, whole, path, &condition);
                }
            }
        });
    }

    fn read_expression(&mut self, pack: &Pack, entry: &Address, whole: &Value, path: &Path, expression: &Spanned<'_>) {
        let Ok(term) = expr::parse(expression.text) else { return };
        let start = expression.span.start;
        let names = pack.manifest.ruleset.names_at(pack, &entry.kind, whole, path);
        term.walk(&mut |term| {
            if let expr::Node::Name(name) = &term.node
                && let Some(subject) = names.mentions(name)
            {
                self.name_uses.push(NameUse {
                    entry: entry.clone(),
                    path: path.clone(),
                    name: name.clone(),
                    span: start + term.span.start..start + term.span.end,
                    subject,
                });
            }
        });
    }

    fn link(&mut self, pack: &Pack) {
        use Consequence as C;
        let mut add = |entry: &Address, path: Path, touch: Touch, kind: &str, id: &str| {
            self.links.push(Link { entry: entry.clone(), path, touch, subject: Address::new(kind, id) });
        };
        for PlacedConsequence { entry, path, consequence } in &self.consequences {
            let (touch, kind, id): (_, _, &str) = match consequence {
                C::Tag(tagging) => (Touch::Sets, Tag::KIND, &tagging.tag),
                C::Untag(tagging) => (Touch::Ends, Tag::KIND, &tagging.tag),
                C::MakeVow(id) => (Touch::Sets, Vow::KIND, id),
                C::KeepVow(id) | C::BreakVow(id) => (Touch::Ends, Vow::KIND, id),
                C::RaiseHook(on) => (Touch::Sets, Hook::KIND, &on.hook),
                C::ResolveHook(on) => (Touch::Ends, Hook::KIND, &on.hook),
                _ => continue,
            };
            add(entry, path.clone(), touch, kind, id);
        }
        for NameUse { entry, path, subject, .. } in &self.name_uses {
            if [Tag::KIND, Vow::KIND, Hook::KIND].contains(&subject.kind.as_str()) {
                add(entry, path.clone(), Touch::Reads, &subject.kind, &subject.id);
            }
        }
        for teammate in pack.all::<Teammate>() {
            let entry = Address::new(Teammate::KIND, &teammate.id);
            for tag in &teammate.traits {
                add(&entry, Path::of("traits"), Touch::Sets, Tag::KIND, tag);
            }
            if let Some(tag) = &teammate.need {
                add(&entry, Path::of("need"), Touch::Sets, Tag::KIND, tag);
            }
        }
        for contract in pack.all::<Contract>() {
            let entry = Address::new(Contract::KIND, &contract.id);
            for resolution in &contract.resolves {
                add(&entry, Path::of("resolves"), Touch::Ends, Hook::KIND, &resolution.hook);
            }
            if let Some(hook) = &contract.follow_up {
                add(&entry, Path::of("follow_up"), Touch::Sets, Hook::KIND, hook);
            }
        }
    }
}
