//! What each of the campaign's entries does and asks, gathered once for the checks and the graph.

use dossier_schema::expedition::Tag;
use dossier_schema::expedition::campaign::{Consequence, Contract, Hook, Meter, Teammate, Vow};
use dossier_schema::{Address, Entry, Form, Pack, Path, expr};
use serde::Deserialize;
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

/// A place in an entry.
pub(super) type Site = (Address, Path);

#[derive(Default)]
pub(super) struct Story {
    /// Each consequence, at any depth.
    pub deeds: Vec<(Site, Consequence)>,
    /// Each name in an expression that ends in an id, with its bytes and that entry.
    pub readings: Vec<(Site, String, std::ops::Range<usize>, Address)>,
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
            if shape.name() == Some("Consequence") && value.get("if").is_none() && value.get("chance").is_none() {
                self.deeds.extend(
                    <Consequence as Deserialize>::deserialize(value).map(|deed| ((entry.clone(), path.clone()), deed)),
                );
            }
            let text = value.as_str().filter(|_| matches!(shape.form(), Form::Expression(_)));
            let Some(term) = text.and_then(|text| expr::parse(text).ok()) else { return };
            let names = pack.manifest.ruleset.names_at(pack, &entry.kind, whole, path);
            term.walk(&mut |term| {
                if let expr::Node::Name(name) = &term.node {
                    let reading = |subject| ((entry.clone(), path.clone()), name.clone(), term.span.clone(), subject);
                    self.readings.extend(names.mentions(name).map(reading));
                }
            });
        });
    }

    fn link(&mut self, pack: &Pack) {
        use Consequence as C;
        let mut add = |(entry, path): Site, touch, kind: &str, id: &str| {
            self.links.push(Link { entry, path, touch, subject: Address::new(kind, id) });
        };
        for (site, deed) in &self.deeds {
            let (touch, kind, id): (_, _, &str) = match deed {
                C::Tag(tagging) => (Touch::Sets, Tag::KIND, &tagging.tag),
                C::Untag(tagging) => (Touch::Ends, Tag::KIND, &tagging.tag),
                C::MakeVow(id) => (Touch::Sets, Vow::KIND, id),
                C::KeepVow(id) | C::BreakVow(id) => (Touch::Ends, Vow::KIND, id),
                C::RaiseHook(on) => (Touch::Sets, Hook::KIND, &on.hook),
                C::ResolveHook(on) => (Touch::Ends, Hook::KIND, &on.hook),
                _ => continue,
            };
            add(site.clone(), touch, kind, id);
        }
        for (site, _, _, subject) in self.readings.iter().filter(|(.., subject)| subject.kind != Meter::KIND) {
            if [Tag::KIND, Vow::KIND, Hook::KIND].contains(&subject.kind.as_str()) {
                add(site.clone(), Touch::Reads, &subject.kind, &subject.id);
            }
        }
        let site = |kind, id: &str, key| (Address::new(kind, id), Path::of(key));
        for teammate in pack.all::<Teammate>() {
            let tags =
                teammate.traits.iter().map(|tag| ("traits", tag)).chain(teammate.need.iter().map(|tag| ("need", tag)));
            for (key, tag) in tags {
                add(site(Teammate::KIND, &teammate.id, key), Touch::Sets, Tag::KIND, tag);
            }
        }
        for contract in pack.all::<Contract>() {
            let at = |key| site(Contract::KIND, &contract.id, key);
            for resolution in contract.resolves.iter() {
                add(at("resolves"), Touch::Ends, Hook::KIND, &resolution.hook);
            }
            for hook in contract.follow_up.iter() {
                add(at("follow_up"), Touch::Sets, Hook::KIND, hook);
            }
        }
    }
}
