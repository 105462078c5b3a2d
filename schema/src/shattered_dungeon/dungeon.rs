//! Rooms, their order, and a run through them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Card, Deck, Equipment, Modifiers, Profile, Resource, Side, Visitor};
use crate::expr::Words;
use crate::fields::one;
use crate::tabletop::hundred;
use crate::{Art, Id, Ref, RulesText, Text};

/// One encounter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// The dungeon's cards here.
    pub deck: Ref<Deck>,
    /// Changes to the deck's flex slots.
    #[serde(default)]
    pub swaps: Vec<Swap>,
    /// Who takes the first turn of each round.
    #[serde(default)]
    pub initiative: Side,
    /// The pressure of the place.
    #[serde(default)]
    pub auto_effects: Vec<AutoEffect>,
    /// What is installed.
    #[serde(default)]
    pub items: Vec<Ref<Equipment>>,
    /// Replaces the generated rules text.
    pub text: Option<RulesText>,
    /// A line of mood, under the rules.
    pub flavor: Option<Text>,
    /// Its picture.
    pub art: Option<Art>,
}

/// One flex card for another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Swap {
    /// A card in a flex slot.
    pub out: Ref<Card>,
    /// A generic card, or one from another deck of the dungeon's.
    #[serde(rename = "in")]
    pub into: Ref<Card>,
}

/// A change as a round starts. Ward and Fortify do not stop it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AutoEffect {
    /// What changes.
    pub resource: Resource,
    /// By how much. Below 0 is a loss.
    pub amount: i16,
    /// It happens in the rounds that this divides.
    #[serde(default = "one")]
    #[schemars(range(min = 1))]
    pub every: u16,
    /// Whether a party's every member has it, and not only its weakest.
    #[serde(default)]
    pub spread: bool,
}

/// The player: its resources, which each room refills, and its rooms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Dungeon {
    pub id: Id,
    /// What players call it.
    pub name: Text,
    /// Its Structure in each room.
    #[schemars(range(min = 1, max = 999))]
    pub structure: u16,
    /// Its Veil in each room.
    #[schemars(range(min = 1, max = 999))]
    pub veil: u16,
    /// Its Presence in each room.
    #[schemars(range(min = 1, max = 999))]
    pub presence: u16,
    /// Its Rapport as the run starts.
    #[serde(default)]
    pub rapport: u16,
    /// Added to its rolls.
    #[serde(default)]
    pub modifiers: Modifiers,
    /// How `scripted` plays it.
    pub profile: Ref<Profile>,
    /// A run starts in the first.
    #[schemars(length(min = 1, max = 12))]
    pub rooms: Vec<Stage>,
    /// Its name for deceit, in percent, which the settings' formulas can use.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub deception: u16,
    #[serde(default = "hundred")]
    /// How hard it is known to be, in percent, which rewards can use.
    #[schemars(range(max = 1000))]
    pub difficulty: u16,
    /// Replaces the generated rules text.
    pub text: Option<RulesText>,
    /// A line of mood, under the rules.
    pub flavor: Option<Text>,
    /// Its picture.
    pub art: Option<Art>,
}

/// A room in a dungeon.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-short" = "room"))]
pub struct Stage {
    /// Which.
    pub room: Ref<Room>,
    /// How it is played, in place of the dungeon's way.
    pub profile: Option<Ref<Profile>>,
    /// Where a visitor who gets through goes. The first that fits counts; with none, to the next room.
    #[serde(default)]
    pub routes: Vec<Route>,
}

/// Where a visitor goes next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Route {
    /// How the room ended. Any way by default.
    pub after: Option<Outcome>,
    /// A later room's place in the list. With none, the run ends.
    #[schemars(range(min = 2, max = 12))]
    pub to: Option<u8>,
}

/// How a room ends. The first four end the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Vitality is gone, or half of a party is down.
    Kill,
    /// Resolve is gone.
    Break,
    /// Nerve is gone.
    Panic,
    /// Trust and Rapport are both high enough as a round ends.
    Bond,
    /// Structure is gone.
    Overcome,
    /// Veil is gone.
    Inert,
    /// Presence is gone.
    Dominate,
    /// The rounds run out, or the visitor flees.
    Survive,
}

/// One run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The player's side.
    pub dungeon: Ref<Dungeon>,
    /// The other side.
    pub visitor: Ref<Visitor>,
    /// A morph replaces its base in every deck. Any other card joins each deck of its side.
    #[serde(default)]
    pub cards: Vec<Ref<Card>>,
    /// A room item goes in every room. The rest goes to the visitor, or to a party's first member.
    #[serde(default)]
    pub equipment: Vec<Ref<Equipment>>,
    /// The dungeon's first hand, in place of a deal. Its whole deck is then the draw pile.
    #[serde(default)]
    #[schemars(length(max = 20))]
    pub dungeon_hand: Vec<Ref<Card>>,
    /// The same for the visitor.
    #[serde(default)]
    #[schemars(length(max = 20))]
    pub visitor_hand: Vec<Ref<Card>>,
}

/// What a side can do. `with` names a card in its hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verb {
    /// Play a card. A Strike on a party's Vitality is aimed `at` a member.
    Play,
    /// Discard an action card for 1 Energy this round.
    Activate,
    /// With no Offer or Test in hand, discard a Strike for 1 of your promoter. Once a turn.
    Restrain,
    /// Take a hit without a React.
    Pass,
    /// As a failing visitor who is not pinned, leave the dungeon.
    Flee,
    /// Do no more.
    EndTurn,
}

impl crate::tabletop::Setup for Setup {
    type Verb = Verb;
    type Piece = Card;

    const OUTCOMES: Words = &[
        ("kill", "The run ends in a Kill."),
        ("break", "It ends in a Break."),
        ("panic", "It ends in a Panic."),
        ("bond", "It ends in a Bond."),
        ("overcome", "The last room is Overcome."),
        ("inert", "The last room is made Inert."),
        ("dominate", "The last room is Dominated."),
        ("survive", "The visitor outlasts the last room, or flees."),
    ];
    const WINS: usize = 4;
    const METRICS: Words = &[
        ("escape_rate", "The share of runs that the visitor wins, in any of its four ways."),
        ("rooms", "The rooms entered."),
        ("decisions", "The actions that both sides take, ending a turn aside."),
        ("cooperations", "The Tests met with cooperation, in the runs that end in a Bond."),
        ("betrayals", "The betrayals by either side."),
        ("knockouts", "The party members knocked out."),
        ("essence", "The Essence that the dungeon earns."),
        ("knowledge", "The World Knowledge that it earns."),
        ("gold", "The gold that the visitor leaves with."),
        ("lethality_rate", "Reputation: the share of rooms that end in a Kill."),
        ("hospitality_rate", "Reputation: the share of rooms that end in a Bond, or that the visitor survives."),
        (
            "deception_rate",
            "Reputation: the share of runs with a betrayal by the dungeon, or a Trap sprung by an Offer.",
        ),
        ("difficulty_rate", "Reputation: the share of runs that end in a Kill, a Break or a Panic."),
    ];
}
