//! A game as one side sees it, and its actions in words.

use dossier_schema::{Address, Phrase};
use indexmap::IndexMap;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value};

use crate::LogLine;

/// All that one side may see.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct View {
    /// What sort of decision is due, such as `fight` or `shop`.
    #[serde(skip)]
    pub phase: &'static str,
    pub round: usize,
    /// What is being asked, unless it is simply someone's turn.
    pub question: Option<Phrase>,
    /// How far a long game has come: its stage from 1, and how many it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub progress: Option<(i32, i32)>,
    /// The numbers that belong to no unit.
    #[serde(flatten, serialize_with = "by_key")]
    pub figures: Vec<Figure>,
    #[serde(rename = "units")]
    pub seats: Vec<Seat>,
    /// What weighs on the whole party, such as a campaign's open hooks.
    pub statuses: Vec<Status>,
    /// What the player should know before taking a risk.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<Phrase>,
    /// What else there is to look at, such as a map or a shop's stock.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lists: Vec<Listing>,
    /// The entry that the decision is about.
    #[serde(flatten, serialize_with = "as_entry")]
    pub source: Option<Address>,
}

/// Some things of one sort.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Listing {
    /// Its sort, such as `deck`.
    #[serde(rename = "type")]
    pub kind: &'static str,
    pub title: Phrase,
    /// The id of the unit or the lane that it is of, where there are several of its sort.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub of: Option<String>,
    pub items: Vec<Listed>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Listed {
    /// Of its entry, or else a word of the game's own.
    pub id: String,
    pub text: Phrase,
    /// Whether it is where the player stands.
    #[serde(rename = "current", skip_serializing_if = "std::ops::Not::not")]
    pub is_current: bool,
    #[serde(flatten, serialize_with = "as_entry")]
    pub source: Option<Address>,
    /// How many upgrades it has had.
    #[serde(skip_serializing_if = "is_zero")]
    pub tier: usize,
    /// How many of it there are, where things are counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copies: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub price: Option<i32>,
}

impl Listing {
    pub(crate) fn new(kind: &'static str, title: Phrase, items: Vec<Listed>) -> Self {
        Self { kind, title, of: None, items }
    }

    pub(crate) fn of(self, id: &str) -> Self {
        Self { of: Some(id.to_owned()), ..self }
    }
}

impl Listed {
    pub(crate) fn new(id: &str, text: Phrase) -> Self {
        Self { id: id.to_owned(), text, ..Self::default() }
    }

    pub(crate) fn entry(kind: &str, id: &str, text: Phrase) -> Self {
        Self { source: Some(Address::new(kind, id)), ..Self::new(id, text) }
    }
}

/// One unit at the table.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Seat {
    /// As actions and events name it.
    pub id: String,
    pub name: String,
    #[serde(rename = "player")]
    pub is_player: bool,
    #[serde(rename = "active")]
    pub is_active: bool,
    /// Where it stands, such as `Back row`.
    pub position: Phrase,
    /// Whether another row stands in front of it.
    #[serde(rename = "back_row", skip_serializing_if = "std::ops::Not::not")]
    pub is_in_back_row: bool,
    /// In a game of rows, its slot from 0, and how many a row has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<(usize, usize)>,
    pub hp: i32,
    pub max_hp: i32,
    /// What those two are called, if not HP.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hp_name: Option<String>,
    #[serde(flatten, serialize_with = "by_key")]
    pub figures: Vec<Figure>,
    pub statuses: Vec<Status>,
    /// The lasting rules that cards and the like have given it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub powers: Vec<Power>,
    /// A boss's traits.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub traits: Vec<Status>,
    /// The warnings that its boss traits show now.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub signals: Vec<Phrase>,
    pub intents: Vec<Intent>,
    /// Empty for the other side's units.
    pub hand: Vec<HeldCard>,
    /// In its own side's view and on its turn, what its other piles hold. They are not in their order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub piles: Vec<Listing>,
    /// Between fights, its cards.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub deck: Vec<Listed>,
    /// The entry that describes it.
    #[serde(flatten, serialize_with = "as_entry")]
    pub source: Option<Address>,
}

/// A number, with a key for programs and a label for people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub key: String,
    pub label: String,
    pub value: i32,
}

impl Figure {
    pub(crate) fn new(key: &str, label: &str, value: i32) -> Self {
        Self { key: key.to_owned(), label: label.to_owned(), value }
    }
}

/// The keys `figures` and `labels`.
fn by_key<S: Serializer>(figures: &[Figure], serializer: S) -> Result<S::Ok, S::Error> {
    let values: IndexMap<_, _> = figures.iter().map(|figure| (&figure.key, figure.value)).collect();
    let labels: IndexMap<_, _> = figures.iter().map(|figure| (&figure.key, &figure.label)).collect();
    let mut map = serializer.serialize_map(Some(2))?;
    map.serialize_entry("figures", &values)?;
    map.serialize_entry("labels", &labels)?;
    map.end()
}

pub(crate) fn as_map<S: Serializer, T: Serialize>(pairs: &[(String, T)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}

/// The key `entry`, as `kind.id`, if there is one.
fn as_entry<S: Serializer>(source: &Option<Address>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(source.iter().map(|address| ("entry", address.to_string())))
}

/// The same, and `tier` for an upgrade.
fn as_entry_and_tier<S: Serializer>(source: &Option<(Address, usize)>, serializer: S) -> Result<S::Ok, S::Error> {
    let mut map = serializer.serialize_map(None)?;
    if let Some((address, tier)) = source {
        map.serialize_entry("entry", &address.to_string())?;
        if *tier > 0 {
            map.serialize_entry("tier", tier)?;
        }
    }
    map.end()
}

fn as_text<S: Serializer>(address: &Address, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(address)
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

/// A phrase's ids and numbers, for a program.
pub(crate) fn fields_of(phrase: &Phrase) -> impl Iterator<Item = (&'static str, Value)> {
    let arguments = phrase.arguments().iter().filter(|(name, _)| *name != TRANSLATED);
    arguments.map(|(name, argument)| (*name, argument.to_value()))
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Status {
    pub id: String,
    pub name: String,
    /// 0 for one that is only there or not.
    pub stacks: i32,
    #[serde(rename = "harmful")]
    pub is_harmful: bool,
    #[serde(flatten, serialize_with = "as_entry")]
    pub source: Option<Address>,
}

impl Status {
    pub(crate) fn helpful(id: &str, name: &str, stacks: i32) -> Self {
        Self { id: id.to_owned(), name: name.to_owned(), stacks, is_harmful: false, source: None }
    }

    /// The same, as an entry of this kind.
    pub(crate) fn of_kind(self, kind: &str) -> Self {
        Self { source: Some(Address::new(kind, &self.id)), ..self }
    }

    pub(crate) fn harmful(id: &str, name: &str, stacks: i32) -> Self {
        Self { is_harmful: true, ..Self::helpful(id, name, stacks) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Power {
    /// Of the entry that gave it.
    pub name: String,
    /// How many more of the unit's turns it lasts, if it is counted in turns.
    pub turns_left: Option<i32>,
    #[serde(rename = "entry", serialize_with = "as_text")]
    pub source: Address,
}

/// What a unit is about to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Intent {
    pub phrase: Phrase,
    /// The log that it could leave, if it were done now.
    pub forecast: Vec<LogLine>,
}

impl Intent {
    pub(crate) fn new(phrase: Phrase) -> Self {
        Self { phrase, forecast: Vec::new() }
    }
}

impl Serialize for Intent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let arguments = fields_of(&self.phrase);
        serializer.collect_map([("text", self.phrase.to_string().into())].into_iter().chain(arguments))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct HeldCard {
    pub id: String,
    pub name: String,
    /// What it costs now.
    pub cost: Option<i32>,
    /// The `copy` of the actions that play it, if they have one. Copies that are alike share their actions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copy: Option<usize>,
    #[serde(flatten, serialize_with = "as_entry_and_tier")]
    pub source: Option<(Address, usize)>,
}

/// Where a table puts an action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    /// It is shown as a card.
    Hand,
    #[default]
    Action,
    EndTurn,
    /// It gives up the fight.
    Retreat,
}

/// Something that can be done now.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct LegalAction {
    /// Its type and what it is about. No other legal action has the same.
    pub id: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub label: Phrase,
    /// What it takes of the game's main resource, such as Stamina or gold.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<i32>,
    /// What can be known of it beforehand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Phrase>,
    /// Its ids and numbers.
    #[serde(flatten)]
    pub fields: Map<String, Value>,
    /// The entry that describes it, and its upgrade tier.
    #[serde(flatten, serialize_with = "as_entry_and_tier")]
    pub source: Option<(Address, usize)>,
    pub group: Group,
    /// What it is listed under, where there are many actions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section: Option<Phrase>,
    #[serde(skip)]
    pub(crate) printed_cost: Option<i32>,
    /// For one of several ways to aim something: the name of that thing, and the target's place in [`View::seats`].
    #[serde(skip)]
    pub(crate) aim: Option<(String, usize)>,
}

impl LegalAction {
    pub(crate) fn new(kind: &str, label: Phrase) -> Self {
        Self { id: kind.to_owned(), kind: kind.to_owned(), label, ..Self::default() }
    }

    /// Adds a field that tells it from others of its type, and so is a part of its id.
    pub(crate) fn about(mut self, key: &str, value: impl Into<Value>) -> Self {
        let value = value.into();
        self.id = format!("{}:{}", self.id, dossier_schema::plain_text(&value));
        self.with(key, value)
    }

    pub(crate) fn of_entry(self, kind: &str, id: &str) -> Self {
        Self { source: Some((Address::new(kind, id), 0)), ..self }
    }

    pub(crate) fn under(self, section: Phrase) -> Self {
        Self { section: Some(section), ..self }
    }

    pub(crate) fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.fields.insert(key.to_owned(), value.into());
        self
    }
}

/// The id of a [`LegalAction`].
pub type Decision = String;

/// Something that the side to act has.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Offer {
    pub group: Group,
    /// What it is listed under, where there are many offers.
    pub section: Option<String>,
    pub name: String,
    /// What it costs now.
    pub cost: Option<i32>,
    pub printed_cost: Option<i32>,
    /// The entry that describes it, and its upgrade tier.
    pub source: Option<(Address, usize)>,
    /// Why it cannot be used now. There are then no ways.
    pub refusal: Option<String>,
    pub ways: Vec<Way>,
}

/// One way to take an offer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Way {
    /// The target, as a position in [`View::seats`].
    pub seat: Option<usize>,
    pub decision: Decision,
    /// What it would do, as lines.
    pub forecast: Vec<LogLine>,
}

/// Gathers the ways to aim one thing under one offer.
pub(crate) fn offers_of(actions: impl Iterator<Item = LegalAction>) -> Vec<Offer> {
    let mut offers: Vec<Offer> = Vec::new();
    let mut last_aimed = None;
    for action in actions {
        let LegalAction { id, kind, label, cost, hint, source, group, section, printed_cost, aim, .. } = action;
        let section = section.map(|section| section.to_string());
        let forecast = hint.iter().map(LogLine::plain).collect();
        let way = Way { seat: aim.as_ref().map(|(_, seat)| *seat), decision: id, forecast };
        let aimed = aim.as_ref().map(|_| (kind, source.clone()));
        match offers.last_mut() {
            Some(offer) if aimed.is_some() && aimed == last_aimed => offer.ways.push(way),
            _ => {
                let name = aim.map_or_else(|| label.to_string(), |(name, _)| name);
                offers.push(Offer { group, section, name, cost, printed_cost, source, refusal: None, ways: vec![way] });
            }
        }
        last_aimed = aimed;
    }
    offers
}

/// The argument in which a translated phrase has its words. The others are kept for programs to read.
pub(crate) const TRANSLATED: &str = "translated";
