//! CardShark's own checks.

use dossier_content::SourceEntry;
use dossier_schema::cardshark::{
    Behavior, Enemy, Gear, GearSlot, Hero, Intent, Item, Line, Narration, Party, Room, SLOTS, Settings, Status,
};
use dossier_schema::{AnyEntry, Code, Entry, Pack, Path, Piece, Ref, did_you_mean, pieces, word_for};
use serde_json::Value;

use crate::finding::{Finding, Mark};
use crate::games::Lints;
use crate::playable::{self, repeats};
use crate::survey::{Findings, Survey, each};

pub(crate) struct Cardshark;

fn check_worn(pack: &Pack, gear: &[Ref<Gear>]) -> Vec<Finding> {
    let finding = |place| {
        Finding::new(
            Code::ImpossibleSetup,
            Path::of("gear").index(place),
            "another piece is already in this one's slot",
            "keep one of them",
        )
    };
    repeats(gear.iter().map(|id| pack.get::<Gear>(id).map(|piece| piece.slot))).into_iter().map(finding).collect()
}

fn check_row(key: &str, slots: impl Iterator<Item = Option<u8>>) -> Vec<Finding> {
    let finding = |place| {
        Finding::new(
            Code::ImpossibleSetup,
            Path::of(key).index(place).key("slot"),
            "another unit already stands in this slot",
            "pick a free one",
        )
    };
    repeats(slots).into_iter().map(finding).collect()
}

fn check_gear(gear: &Gear) -> Vec<Finding> {
    let set = [("ranged", gear.ranged), ("reach", gear.reach.is_some()), ("splash", gear.splash.is_some())]
        .into_iter()
        .filter(|(_, is_set)| *is_set && gear.slot != GearSlot::Weapon);
    set.map(|(key, _)| {
        Finding::new(
            Code::ConflictingKeys,
            Path::of(key),
            format!("only a weapon uses `{key}`"),
            "take it out, or change the slot",
        )
        .marking(Mark::Key)
    })
    .collect()
}

fn check_enemy(pack: &Pack, enemy: &Enemy) -> Vec<Finding> {
    let empty = enemy.loot.iter().enumerate().filter(|(_, drop)| drop.item.is_none() && drop.gear.is_none());
    empty
        .map(|(place, _)| {
            Finding::new(
                Code::MissingKey,
                Path::of("loot").index(place),
                "this drop gives nothing",
                "add `item` or `gear`",
            )
        })
        .chain(check_worn(pack, &enemy.gear))
        .collect()
}

fn check_behavior(behavior: &Behavior) -> Option<Finding> {
    // A unit with any AP can defend, and one with none has no turn.
    let last = behavior
        .priorities
        .iter()
        .position(|priority| priority.condition.is_none() && priority.intent == Intent::Defend)?
        + 1;
    let finding = Finding::new(
        Code::UnreachablePriority,
        Path::of("priorities").index(last),
        "the priority before this one always defends",
        "give that one an `if`, or move it to the end",
    );
    (last < behavior.priorities.len()).then_some(finding)
}

fn check_lines(set: &Narration) -> Vec<Finding> {
    let known = set.moment.placeholders();
    let mut findings = Vec::new();
    for (place, line) in set.lines.iter().enumerate() {
        for piece in pieces(&line.0) {
            // Any other word is reported as every text's are.
            if let Piece::Placeholder(name, span) = piece
                && Line::PLACEHOLDERS.contains(&name)
                && !known.contains(&name)
            {
                let message = format!("the moment `{}` has no `{name}`", word_for(&set.moment));
                findings.push(
                    Finding::new(
                        Code::UnknownPlaceholder,
                        Path::of("lines").index(place),
                        message,
                        did_you_mean(name, known),
                    )
                    .marking(Mark::Part(span)),
                );
            }
        }
    }
    findings
}

fn check_variety(pack: &Pack, set: &Narration) -> Option<Finding> {
    let mut lines = pack.all::<Narration>().filter(|other| other.moment == set.moment).flat_map(|other| &other.lines);
    let is_lonely = lines.all(|line| Some(line) == set.lines.first());
    is_lonely.then(|| {
        Finding::new(
            Code::RepeatedNarration,
            Path::of("moment"),
            "this moment has only one line, so it is told every time",
            "write another",
        )
    })
}

fn check_settings(settings: &Settings) -> Vec<Finding> {
    let orders = [
        ("boss", &settings.formations.boss),
        ("melee", &settings.formations.melee),
        ("ranged", &settings.formations.ranged),
    ];
    let strays = orders.into_iter().flat_map(|(key, order)| {
        order
            .iter()
            .enumerate()
            .filter(|(_, slot)| !(1..=SLOTS).contains(slot))
            .map(move |(place, _)| Path::of("formations").key(key).index(place))
    });
    strays
        .map(|path| Finding::new(Code::OutOfRange, path, "there is no such slot", format!("use 1 to {SLOTS}")))
        .collect()
}

impl Lints for Cardshark {
    fn context_kinds(&self) -> &'static [&'static str] {
        &[Settings::KIND, Status::KIND, Gear::KIND, Item::KIND, Behavior::KIND, Enemy::KIND]
    }

    fn reaches_everything(&self, old: Option<&SourceEntry>, new: Option<&SourceEntry>) -> bool {
        old.or(new).is_some_and(|entry| [Settings::KIND, Status::KIND].contains(&&*entry.address.kind))
    }

    fn check_entry(
        &self,
        pack: &Pack,
        entry: &dyn AnyEntry,
        _check_variant: &dyn Fn(Value) -> Vec<Finding>,
    ) -> Vec<Finding> {
        None.or_else(|| entry.downcast::<Hero>().map(|hero| check_worn(pack, &hero.gear)))
            .or_else(|| entry.downcast().map(|enemy| check_enemy(pack, enemy)))
            .or_else(|| entry.downcast().map(check_gear))
            .or_else(|| entry.downcast().map(|behavior| check_behavior(behavior).into_iter().collect()))
            .or_else(|| entry.downcast().map(check_lines))
            .or_else(|| entry.downcast().map(check_settings))
            .or_else(|| {
                entry
                    .downcast::<Party>()
                    .map(|party| check_row("members", party.members.iter().map(|member| member.slot)))
            })
            .or_else(|| {
                entry.downcast::<Room>().map(|room| check_row("enemies", room.enemies.iter().map(|foe| foe.slot)))
            })
            .unwrap_or_default()
    }

    fn check_pack(&self, survey: &Survey<'_>) -> Findings {
        [
            each(survey.pack, |set| check_variety(survey.pack, set)),
            playable::unused::<Enemy>(survey, |_| false, "put it in a room"),
            playable::unused::<Gear>(survey, |_| false, "give it to a unit, or make it loot"),
            playable::unused::<Item>(survey, |_| false, "give it to a unit, or make it loot"),
            playable::check(survey.pack),
        ]
        .concat()
    }
}
