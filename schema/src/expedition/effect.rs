//! The effect language: one verb an item.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeSeed, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    Apply, Branch, Chance, Cleanse, Count, Damage, Discard, Double, ForEach, Grant, Hook, MoveTo, OneOf, Partner,
    Quantity, Remove, Repeat, Summon, Use,
};
use crate::expr::Amount;
use crate::{Id, Path, Ref};

/// One thing that happens. Each effect sees the result of the one before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", rename_all = "snake_case")]
#[schemars(!remote, rename = "Effect", extend("x-spread" = spread_branch(generator)))]
pub enum Effect {
    /// Hit a unit. Armor and damage modifiers apply.
    Damage(Damage),
    /// Gain Armor.
    Armor(Quantity),
    /// Restore HP.
    Heal(Quantity),
    /// Add stacks of a status.
    Apply(Apply),
    /// Draw cards.
    Draw(Quantity),
    /// Lose HP directly: no Armor and no modifiers.
    LoseHp(Quantity),
    /// Lose Armor.
    LoseArmor(Quantity),
    /// Gain Stamina for this turn.
    Stamina(Quantity),
    /// Lose Stamina.
    LoseStamina(Quantity),
    /// Gain Mana.
    Mana(Quantity),
    /// Lose Mana.
    LoseMana(Quantity),
    /// Take away stacks of a status. `this.removed` is then how many went.
    Remove(Remove),
    /// Take away every harmful status. `this.removed` is then how many stacks went.
    Cleanse(Cleanse),
    /// Double Armor or statuses. It counts as gaining or applying them.
    Double(Double),
    /// Discard cards from hand.
    Discard(Discard),
    /// Return chosen cards from the discard pile to hand.
    Recall(Quantity),
    /// Move to a row.
    MoveTo(MoveTo),
    /// Trade rows with another unit.
    Swap(Partner),
    /// Take the next single-target attack that is aimed at an ally.
    Guard(Partner),
    /// Give a unit modifiers and triggers for a while.
    Grant(Box<Grant>),
    /// Bring an enemy into the fight on this unit's side, if there is room.
    Summon(Summon),
    /// Get back up with this much HP. It works only in a `downed` trigger.
    Revive(Quantity),
    /// Change a counter.
    Count(Count),
    /// Do something only some of the time.
    Chance(Chance),
    /// Do one of several things, picked at random.
    OneOf(Vec<OneOf>),
    /// Do something several times.
    Repeat(Repeat),
    /// Do something once for each of several units, with that unit as `target`.
    ForEach(ForEach),
    /// Run an effect template.
    Use(Use),
    /// Gain stress, which outlasts the fight.
    Stress(Quantity),
    /// Take supplies from the player's squad, for after the fight.
    LoseSupplies(Amount),
    /// Raise a hook for the campaign to pick up after the fight.
    RaiseHook(Ref<Hook>),
    /// Written as the keys `if`, `then` and `else`, side by side.
    #[serde(skip)]
    If(Branch),
}

fn spread_branch(generator: &mut SchemaGenerator) -> Schema {
    let mut schema = Branch::json_schema(generator);
    // The default belongs to the typed form; in a file, `else` is simply left out.
    schema.pointer_mut("/properties/else").and_then(|field| field.as_object_mut()?.shift_remove("default"));
    schema
}

impl Serialize for Effect {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::If(branch) => branch.serialize(serializer),
            verb => Self::serialize(verb, serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Effect {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EffectVisitor)
    }
}

struct EffectVisitor;

impl<'de> Visitor<'de> for EffectVisitor {
    type Value = Effect;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an effect")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Effect, A::Error> {
        let first: Cow<'_, str> = map.next_key()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        let whole = MapAccessDeserializer::new(Rewound { first: Some(&first), rest: map });
        match &*first {
            "if" | "then" | "else" => Branch::deserialize(whole).map(Effect::If),
            _ => Effect::deserialize(whole),
        }
    }
}

/// A map whose first key has been looked at and put back.
struct Rewound<'k, A> {
    first: Option<&'k str>,
    rest: A,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Rewound<'_, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error> {
        match self.first.take() {
            Some(key) => seed.deserialize(key.into_deserializer()).map(Some),
            None => self.rest.next_key_seed(seed),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.rest.next_value_seed(seed)
    }
}

impl Effect {
    /// The lists of effects directly inside this one, each with its path from here.
    pub fn nested(&self) -> Vec<(Path, &[Self])> {
        let inside = |verb: &str| Path::of(verb).key("effects");
        match self {
            Self::If(branch) => vec![(Path::of("then"), &branch.then), (Path::of("else"), &branch.otherwise)],
            Self::Chance(chance) => vec![(inside("chance"), &chance.effects)],
            Self::Repeat(repeat) => vec![(inside("repeat"), &repeat.effects)],
            Self::ForEach(each) => vec![(inside("for_each"), &each.effects)],
            Self::OneOf(options) => {
                let paths = (0..).map(|index| Path::of("one_of").index(index).key("effects"));
                paths.zip(options.iter().map(|option| option.effects.as_slice())).collect()
            }
            Self::Grant(grant) => {
                let paths = (0..).map(|index| Path::of("grant").key("triggers").index(index).key("effects"));
                paths.zip(grant.triggers.iter().map(|trigger| trigger.effects.as_slice())).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether any of `effects`, at any depth, passes `test`.
    pub fn any(effects: &[Self], test: &mut dyn FnMut(&Self) -> bool) -> bool {
        effects.iter().any(|effect| test(effect) || effect.nested().iter().any(|(_, inner)| Self::any(inner, test)))
    }
}

/// The most parameters that a template takes.
pub const MAX_PARAMS: usize = 4;

/// A named list of effects that other entries run with `use`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EffectTemplate {
    pub id: Id,
    /// Numbers that each `use` supplies, and that the effects can name.
    #[serde(default)]
    #[schemars(length(max = MAX_PARAMS))]
    pub params: Vec<Id>,
    /// What happens, in order.
    pub effects: Vec<Effect>,
}
