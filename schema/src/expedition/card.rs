//! What a unit plays: cards, decks, abilities and items.

use std::borrow::Cow;

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};

use super::campaign::Teammate;
use super::{Effect, Faction, Tag};
use crate::expr::{Condition, Natural, Node};
use crate::fields::{RulesText, one};
use crate::{Art, Entry, Id, Model, ParseError, Path, PathError, Ref, Text, sentence_case};

declarable_words! {
    CardType "What sort of card it is." {
        ATTACK "attack" "Counts as an attack for statuses, gear and traits.",
        SKILL "skill" "Anything else that happens at once.",
        POWER "power" "Sets up a lasting effect. Powers go to the discard pile, and stack.",
    }
}

declarable_words! {
    Rarity "How hard a card is to come by." {
        STARTER "starter" "Owned from the start.",
        COMMON "common" "An early unlock.",
        RARE "rare" "A mid-game unlock.",
        EPIC "epic" "A late unlock.",
        ULTIMATE "ultimate" "A faction's capstone.",
    }
}

impl Rarity {
    /// Its place among the pack's rarities, from 0.
    pub fn rank(&self, model: &Model) -> usize {
        let all = model.shape(Card::KIND).under("rarity").choices();
        all.iter().position(|choice| choice.value == self.as_str()).unwrap_or(0)
    }
}

/// Something that happens to a card, and that it can have effects of its own for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardMoment {
    Drawn,
    Discarded,
    Exhausted,
    Held,
}

impl CardMoment {
    pub const ALL: [Self; 4] = [Self::Drawn, Self::Discarded, Self::Exhausted, Self::Held];

    /// The card's field for it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Drawn => "when_drawn",
            Self::Discarded => "when_discarded",
            Self::Exhausted => "when_exhausted",
            Self::Held => "when_held",
        }
    }
}

/// Which side a chosen target is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// An enemy.
    #[default]
    Enemy,
    /// Another unit of the squad. With none left, effects on `target` do nothing.
    Ally,
}

/// A faction's id, or `neutral`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct FactionOrNeutral(#[schemars(extend("x-ref" = "factions", "x-ref-also" = ["neutral"]))] pub String);

impl FactionOrNeutral {
    pub fn faction(&self) -> Option<&str> {
        Some(self.0.as_str()).filter(|id| *id != "neutral")
    }
}

impl Default for FactionOrNeutral {
    fn default() -> Self {
        Self("neutral".into())
    }
}

/// A card's id, with a `+` for each upgrade: `slash`, `slash+`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct CardRef(#[schemars(extend("x-ref" = "cards", "x-ref-suffix" = "+"))] pub String);

impl CardRef {
    pub fn id(&self) -> &str {
        self.0.trim_end_matches('+')
    }

    /// How many upgrades it has.
    pub fn tier(&self) -> usize {
        self.0.len() - self.id().len()
    }
}

/// Changes to a card, as paths and new values: `{cost: 0, "effects[0].damage.amount": 8}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Upgrade(#[schemars(extend("minProperties" = 1, "x-changes" = true))] pub IndexMap<String, Value>);

/// A card that a unit plays from its hand for Stamina.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Card {
    pub id: Id,
    /// The title on the card.
    pub name: Text,
    /// Whose decks may hold it: a faction, several, or `neutral` for all.
    #[schemars(length(min = 1), extend("x-single" = true))]
    pub faction: Vec<FactionOrNeutral>,
    #[serde(rename = "type")]
    pub card_type: CardType,
    pub rarity: Rarity,
    /// The Stamina that it takes to play: a number, an expression, or `X` for all that the unit has.
    pub cost: Natural,
    /// The level at which the player gets it.
    #[serde(default = "one")]
    pub unlock_level: u16,
    /// Whether it leaves the fight once played.
    #[serde(default)]
    pub exhaust: bool,
    /// What happens, in order.
    pub effects: Vec<Effect>,
    /// Which side its target is chosen from.
    #[serde(default)]
    pub aim: Side,
    /// Whether it can hit the back row while the front is held.
    #[serde(default)]
    pub ignores_rows: bool,
    /// It can be played only while this holds.
    pub requires: Option<Condition>,
    /// Whether it stays in the hand when the rest is discarded at the end of the turn.
    #[serde(default)]
    pub retain: bool,
    /// Whether it is exhausted if it is still in the hand at the end of the turn.
    #[serde(default)]
    pub ethereal: bool,
    /// Whether it starts on top of the draw pile.
    #[serde(default)]
    pub innate: bool,
    /// Whether nothing can play it.
    #[serde(default)]
    pub unplayable: bool,
    /// Whether it leaves the fight once played, without counting as exhausted.
    #[serde(default)]
    pub vanish: bool,
    /// What happens when it is drawn.
    #[serde(default)]
    pub when_drawn: Vec<Effect>,
    /// What happens when an effect discards it.
    #[serde(default)]
    pub when_discarded: Vec<Effect>,
    /// What happens when it is exhausted.
    #[serde(default)]
    pub when_exhausted: Vec<Effect>,
    /// What happens when it is in the hand at the end of the turn.
    #[serde(default)]
    pub when_held: Vec<Effect>,
    /// Labels that rules can match, and the threats that it answers.
    #[serde(default)]
    pub tags: Vec<Ref<Tag>>,
    /// In a campaign, the only teammate who may hold it. They get it at its level, and it is never found or sold.
    pub signature_of: Option<Ref<Teammate>>,
    /// The changes that make `+`, `++` and `+++`. Each builds on the one before.
    #[serde(default)]
    #[schemars(length(max = 3))]
    pub upgrades: Vec<Upgrade>,
    pub text: Option<RulesText>,
    /// A line of color under the rules.
    pub flavor: Option<Text>,
    pub art: Option<Art>,
}

impl Card {
    pub fn effects_at(&self, moment: CardMoment) -> &[Effect] {
        match moment {
            CardMoment::Drawn => &self.when_drawn,
            CardMoment::Discarded => &self.when_discarded,
            CardMoment::Exhausted => &self.when_exhausted,
            CardMoment::Held => &self.when_held,
        }
    }

    /// Whether it takes all the Stamina that its holder has.
    pub fn costs_x(&self) -> bool {
        self.cost.term().is_ok_and(|term| matches!(&term.node, Node::Name(name) if name == "X"))
    }

    /// Its cost to sort and chart it by. One that varies counts as 0.
    pub fn plain_cost(&self) -> u16 {
        self.cost.fixed().unwrap_or(0)
    }

    /// Whether all that it does is in its effects, its fixed cost and `exhaust`.
    pub fn is_plain(&self) -> bool {
        let has_keyword = self.retain || self.ethereal || self.innate || self.unplayable || self.vanish;
        let reacts = CardMoment::ALL.into_iter().any(|moment| !self.effects_at(moment).is_empty());
        self.cost.fixed().is_some() && !has_keyword && !reacts
    }

    /// The card after `tier` upgrades, with a `+` on its name for each.
    pub fn upgraded(&self, tier: usize, model: &Model) -> Result<Cow<'_, Self>, ParseError> {
        if tier == 0 {
            return Ok(Cow::Borrowed(self));
        }
        let list = Path::of("upgrades");
        let pluses = "+".repeat(tier);
        let Some(upgrades) = self.upgrades.get(..tier) else {
            return Err(ParseError::new(list, format!("`{}` has no `{pluses}` upgrade", self.id)));
        };
        let mut value = Self::changed_by(crate::entry::long_form(self), upgrades, model)?;
        let name = format!("{}{pluses}", value["name"].as_str().unwrap_or_default());
        value["name"] = json!(name);
        let card = model.parse_as(value).map_err(|error| ParseError { path: list.index(tier - 1), ..error })?;
        Ok(Cow::Owned(card))
    }

    /// A card's JSON after `upgrades`, which may have made it invalid.
    pub fn changed_by(mut value: Value, upgrades: &[Upgrade], model: &Model) -> Result<Value, ParseError> {
        value["upgrades"] = json!([]);
        for (index, upgrade) in upgrades.iter().enumerate() {
            for (path, new) in &upgrade.0 {
                apply_change(&mut value, path, new, model).map_err(|PathError(problem)| ParseError {
                    path: Path::of("upgrades").index(index).key(path),
                    message: problem.message,
                    help: problem.help,
                })?;
            }
        }
        Ok(value)
    }

    /// Whether a deck of this faction may hold it.
    pub fn suits(&self, faction: &str) -> bool {
        self.faction.iter().any(|allowed| allowed.faction().is_none_or(|id| id == faction))
    }
}

/// Makes one of an upgrade's changes to a card's JSON.
fn apply_change(card: &mut Value, path: &str, new: &Value, model: &Model) -> Result<(), PathError> {
    let parsed = path.parse::<Path>()?;
    let field = parsed.keys().next();
    if matches!(field, Some("id" | "upgrades" | "aliases" | "notes" | "allow" | "patch" | "remove")) {
        let message = format!("an upgrade cannot change `{path}`");
        return Err(PathError::new(message, "change the card's cost, effects or text"));
    }
    model.shape(Card::KIND).set_from(card, &parsed, 0, new.clone())
}

/// A card that belongs to one scenario or enemy, and not to the library.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct LocalCard(pub Card);

impl<'de> Deserialize<'de> for LocalCard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut fields = serde_json::Map::deserialize(deserializer)?;
        let name = sentence_case(fields.get("id").and_then(Value::as_str).unwrap_or_default());
        fields.shift_remove("notes");
        fields.entry("name").or_insert(json!(name));
        fields.entry("faction").or_insert(json!(["neutral"]));
        fields.entry("rarity").or_insert(json!("common"));
        let card = crate::typed::read(&Value::Object(fields));
        card.map(Self).map_err(|error| serde::de::Error::custom(error.message))
    }
}

impl JsonSchema for LocalCard {
    fn schema_name() -> Cow<'static, str> {
        "LocalCard".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = Card::json_schema(generator).to_value();
        schema["description"] = json!("A card defined in place. It hides a library card of the same id.");
        schema["required"] = json!(["id", "type", "cost", "effects"]);
        schema["properties"]["notes"] = json!({"description": "Remarks for other designers.", "type": "string"});
        Schema::try_from(schema).unwrap_or_default()
    }
}

/// The cards that one unit brings to a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Deck {
    pub id: Id,
    /// What designers and players call it.
    pub name: Text,
    /// Who plays it.
    pub faction: Ref<Faction>,
    /// The level of the unit that plays it, which unlocks cards and abilities.
    #[serde(default = "one")]
    pub level: u16,
    /// How many copies of each card.
    #[schemars(extend("propertyNames" = generator.subschema_for::<CardRef>()))]
    pub cards: IndexMap<CardRef, u8>,
    /// How it means to win.
    pub description: Option<Text>,
}

/// A faction's standing power, paid for with Mana.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub id: Id,
    /// Its title.
    pub name: Text,
    /// Who has it.
    pub faction: Ref<Faction>,
    /// The Mana that it takes to use.
    pub cost: u16,
    /// The level at which a unit gets it.
    #[serde(default = "one")]
    pub unlock_level: u16,
    /// How many times a unit may use it in one fight. Any number by default.
    #[schemars(range(min = 1))]
    pub uses: Option<u16>,
    /// What happens, in order.
    pub effects: Vec<Effect>,
    /// Which side its target is chosen from.
    #[serde(default)]
    pub aim: Side,
    /// Whether it can hit the back row while the front is held.
    #[serde(default)]
    pub ignores_rows: bool,
    /// When the `scripted` policy uses it. Whenever it can, by default.
    pub use_if: Option<Condition>,
    pub text: Option<RulesText>,
    /// A line of color under the rules.
    pub flavor: Option<Text>,
    pub art: Option<Art>,
}

/// A consumable that costs nothing to use in a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: Id,
    /// Its title.
    pub name: Text,
    /// Its price in gold. Left out, no shop sells it.
    pub price: Option<u16>,
    /// What happens, in order.
    pub effects: Vec<Effect>,
    /// Which side its target is chosen from.
    #[serde(default)]
    pub aim: Side,
    /// When the `scripted` policy uses it. Whenever it can, by default.
    pub use_if: Option<Condition>,
    /// The threats that it answers.
    #[serde(default)]
    pub tags: Vec<Ref<Tag>>,
    pub text: Option<RulesText>,
    /// A line of color under the rules.
    pub flavor: Option<Text>,
    pub art: Option<Art>,
}
