//! CardShark's own checks.

use dossier_content::SourceEntry;
use dossier_schema::cardshark::{
    Behavior, Enemy, Gear, GearSlot, Hero, Intent, Item, Line, Narration, Party, Room, SLOTS, Settings, Status,
};
use dossier_schema::{AnyEntry, Code, Entry, Pack, Path, Piece, Ref, did_you_mean, pieces, word_for};
use serde_json::Value;

use crate::finding::{Finding, Mark};
use crate::lints::Lints;
use crate::playable::{self, repeats};
use crate::survey::{Findings, Survey, each};

pub(crate) struct Cardshark;

fn check_worn(pack: &Pack, gear: &[Ref<Gear>]) -> Vec<Finding> {
    let slots = gear.iter().map(|id| pack.get::<Gear>(id).map(|piece| piece.slot));
    let mut findings = Vec::new();
    for place in repeats(slots) {
        let path = Path::of("gear").index(place);
        let message = "another piece is already in this one's slot";
        findings.push(Finding::new(Code::ImpossibleSetup, path, message, "keep one of them"));
    }
    findings
}

fn check_row(key: &str, slots: impl Iterator<Item = Option<u8>>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for place in repeats(slots) {
        let path = Path::of(key).index(place).key("slot");
        let message = "another unit already stands in this slot";
        findings.push(Finding::new(Code::ImpossibleSetup, path, message, "pick a free one"));
    }
    findings
}

fn check_gear(gear: &Gear) -> Vec<Finding> {
    let weapon_keys = [("ranged", gear.ranged), ("reach", gear.reach.is_some()), ("splash", gear.splash.is_some())];
    let mut findings = Vec::new();
    for (key, is_set) in weapon_keys {
        if is_set && gear.slot != GearSlot::Weapon {
            let message = format!("only a weapon uses `{key}`");
            let help = "take it out, or change the slot";
            findings.push(Finding::new(Code::ConflictingKeys, Path::of(key), message, help).marking(Mark::Key));
        }
    }
    findings
}

fn check_enemy(pack: &Pack, enemy: &Enemy) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (place, loot) in enemy.loot.iter().enumerate() {
        if loot.item.is_none() && loot.gear.is_none() {
            let path = Path::of("loot").index(place);
            findings.push(Finding::new(Code::MissingKey, path, "this drop gives nothing", "add `item` or `gear`"));
        }
    }
    findings.extend(check_worn(pack, &enemy.gear));
    findings
}

fn check_behavior(behavior: &Behavior) -> Option<Finding> {
    let priorities = &behavior.priorities;
    // A unit with any AP can defend, and one with none has no turn.
    let always_taken =
        priorities.iter().position(|priority| priority.condition.is_none() && priority.intent == Intent::Defend)?;
    let next = always_taken + 1;
    if next == priorities.len() {
        return None;
    }
    let message = "the priority before this one always defends";
    let help = "give that one an `if`, or move it to the end";
    Some(Finding::new(Code::UnreachablePriority, Path::of("priorities").index(next), message, help))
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
                let path = Path::of("lines").index(place);
                let finding = Finding::new(Code::UnknownPlaceholder, path, message, did_you_mean(name, known));
                findings.push(finding.marking(Mark::Part(span)));
            }
        }
    }
    findings
}

fn check_variety(pack: &Pack, set: &Narration) -> Option<Finding> {
    let mut lines = pack.all::<Narration>().filter(|other| other.moment == set.moment).flat_map(|other| &other.lines);
    if lines.any(|line| Some(line) != set.lines.first()) {
        return None;
    }
    let message = "this moment has only one line, so it is told every time";
    Some(Finding::new(Code::RepeatedNarration, Path::of("moment"), message, "write another"))
}

fn check_settings(settings: &Settings) -> Vec<Finding> {
    let orders = [
        ("boss", &settings.formations.boss),
        ("melee", &settings.formations.melee),
        ("ranged", &settings.formations.ranged),
    ];
    let mut findings = Vec::new();
    for (key, order) in orders {
        for (place, slot) in order.iter().enumerate() {
            if !(1..=SLOTS).contains(slot) {
                let path = Path::of("formations").key(key).index(place);
                findings.push(Finding::new(
                    Code::OutOfRange,
                    path,
                    "there is no such slot",
                    format!("use 1 to {SLOTS}"),
                ));
            }
        }
    }
    findings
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
        if let Some(hero) = entry.downcast::<Hero>() {
            check_worn(pack, &hero.gear)
        } else if let Some(enemy) = entry.downcast::<Enemy>() {
            check_enemy(pack, enemy)
        } else if let Some(gear) = entry.downcast::<Gear>() {
            check_gear(gear)
        } else if let Some(behavior) = entry.downcast::<Behavior>() {
            check_behavior(behavior).into_iter().collect()
        } else if let Some(narration) = entry.downcast::<Narration>() {
            check_lines(narration)
        } else if let Some(settings) = entry.downcast::<Settings>() {
            check_settings(settings)
        } else if let Some(party) = entry.downcast::<Party>() {
            check_row("members", party.members.iter().map(|member| member.slot))
        } else if let Some(room) = entry.downcast::<Room>() {
            check_row("enemies", room.enemies.iter().map(|foe| foe.slot))
        } else {
            Vec::new()
        }
    }

    fn check_pack(&self, survey: &Survey<'_>) -> Findings {
        [
            each(survey.pack, |set| check_variety(survey.pack, set)),
            playable::unused::<Enemy>(survey, |_| false, "put it in a room"),
            playable::unused::<Gear>(survey, |_| false, "give it to a unit, or make it loot"),
            playable::unused::<Item>(survey, |_| false, "give it to a unit, or make it loot"),
            playable::check(survey),
        ]
        .concat()
    }
}
