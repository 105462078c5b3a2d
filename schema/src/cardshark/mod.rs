//! CardShark's kinds of entry.

mod behavior;
mod gear;
mod narration;
mod room;
mod settings;
mod unit;

pub use behavior::{Aim, Behavior, Intent, Priority};
pub use gear::{Affliction, Gear, GearSlot, Item, ItemTarget, Splash, Status};
pub use narration::{Line, Moment, Narration};
pub use room::{Advantage, Foe, Member, Party, Room, Setup, Verb};
pub use settings::{Formations, SLOTS, Settings, Stats};
pub use unit::{Drop, Enemy, Formation, Hero, Sheet};

use crate::expr::{Family, Words};
use crate::model::ModelBuilder;
use crate::ruleset::Game;
use crate::tabletop::{SCENARIOS, add_play, families};

pub(crate) struct Cardshark;

kinds! {
    Hero "heroes" "hero",
    Enemy "enemies" "enemy",
    Gear "gear" "gear piece",
    Item "items" "item",
    Status "statuses" "status",
    Party "parties" "party",
    Room "rooms" "room",
    Behavior "behaviors" "behavior",
    Narration "narration" "set of lines",
    Settings "settings" "settings entry",
}

const FORMULAS: Family = Family {
    numbers: &[
        ("level", "The unit's level."),
        ("base_hp", "Its `base_hp`."),
        ("base_defense", "Its `base_defense`."),
        ("base_speed", "Its `base_speed`."),
        ("base_attack", "Its `base_attack`."),
        ("weapon_bonus", "The `damage` of its gear."),
        ("gear_attack", "The `attack` of its gear."),
        ("gear_defense", "The `defense` of its gear."),
        ("gear_speed", "The `speed` of its gear."),
        ("gear_armor", "The `armor` of its gear."),
    ],
    ..Family::of(&["settings"])
};

const UNIT_NUMBERS: Words = &[
    ("level", "Its level."),
    ("hp", "Its HP."),
    ("max_hp", "Its most HP."),
    ("hp_percent", "Its HP, in percent of the most."),
    ("ap", "The AP that it has left."),
    ("slot", "Where it stands, from 1 to 5."),
    ("damage", "Its damage, before armor."),
    ("attack", "What it adds to an attack roll, before position."),
    ("defense", "The roll that hits it now."),
    ("armor", "Its armor now."),
    ("speed", "Its speed."),
    ("initiative", "Its speed and its die."),
    ("items", "How many items it has left."),
    ("xp", "The XP that it has won."),
    ("allies", "How many others stand in its row."),
    ("enemies", "How many stand in the other row."),
    ("adjacent_allies", "How many stand next to it."),
    ("ally_hp_percent", "The lowest `hp_percent` in its row, its own included."),
    ("enemy_hp_percent", "The lowest `hp_percent` in the other row."),
];

const UNIT: Family = Family {
    numbers: UNIT_NUMBERS,
    conditions: &[
        ("active", "Whether it is its turn."),
        ("at_edge", "Whether it stands in slot 1 or 5."),
        ("defending", "Whether it is defending."),
        ("watching", "Whether it is on overwatch."),
        ("down", "Whether it was knocked out or killed."),
        ("fled", "Whether it has fled."),
    ],
    counts: &[("status.", "statuses", "The turns of that status that it has left.")],
    ..Family::of(&["behaviors", "items"])
};

const UNITS: Family = Family {
    kinds: SCENARIOS,
    prefixes: &[
        "hero1.", "hero2.", "hero3.", "hero4.", "hero5.", "enemy1.", "enemy2.", "enemy3.", "enemy4.", "enemy5.",
    ],
    ..UNIT
};

const ROUND: Family =
    Family { numbers: &[("rounds", "The rounds begun so far.")], ..Family::of(&["behaviors", "items"]) };

const RESULT: Family = Family {
    numbers: &[("gold", "The gold won, or below 0 lost."), ("loot", "How many items and pieces of gear were won.")],
    conditions: &[
        ("miss", "Whether the last attack missed."),
        ("marginal", "Whether it barely hit."),
        ("solid", "Whether it hit well."),
        ("crushing", "Whether it hit by far."),
        ("armor_soak", "Whether armor took nearly all of it."),
        ("killing_blow", "Whether it felled its target."),
        ("overkill", "Whether it dealt twice the HP that its target had."),
    ],
    ..Family::of(SCENARIOS)
};

impl Game for Cardshark {
    fn kinds(&self, model: ModelBuilder) -> ModelBuilder {
        add_play::<Setup>(add_kinds(model))
    }

    fn glossary(&self) -> &'static [Family] {
        const COMMON: [Family; 4] = families::<Setup>();
        &[FORMULAS, UNIT, ROUND, UNITS, RESULT, COMMON[0], COMMON[1], COMMON[2], COMMON[3]]
    }
}
