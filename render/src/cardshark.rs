//! CardShark's entries in words, and on cards.

use dossier_schema::cardshark::{
    Advantage, Affliction, Behavior, Enemy, Formation, Gear, GearSlot, Hero, Item, ItemTarget, Room, Settings, Sheet,
    Splash, Stats, Status,
};
use dossier_schema::tabletop::SettingsId;
use dossier_schema::{AnyEntry, Icon, Pack, Ref, count_of, list_of};

use crate::face::chip;
use crate::games::Presentation;
use crate::wording::{expression_text, label, lines, name_of, only_if, sentences, tally};
use crate::{Badge, Face, Frame, Layout};

pub(crate) struct Cardshark;

fn bonuses<const N: usize>(figures: [(i32, &str); N]) -> String {
    figures
        .into_iter()
        .filter(|(figure, _)| *figure != 0)
        .map(|(figure, stat)| format!("{figure:+} {stat}"))
        .collect::<Vec<_>>()
        .join(", ")
}

fn affliction_text(pack: &Pack, affliction: &Affliction, verb: &str) -> String {
    let status = format!(
        "{} for {}",
        name_of(pack, &affliction.status, |status: &Status| &status.name),
        count_of(affliction.turns.into(), "turn")
    );
    if affliction.chance >= 100 {
        format!("{verb} {status}")
    } else {
        format!("{}% chance of {status}", affliction.chance)
    }
}

fn gear_text(pack: &Pack, gear: &Gear) -> String {
    let stats = bonuses([
        (gear.damage.into(), "damage"),
        (gear.attack.into(), "to hit"),
        (gear.defense.into(), "Defense"),
        (gear.armor.into(), "Armor"),
        (gear.speed.into(), "Speed"),
    ]);
    let reach = gear.reach.map(|reach| {
        if reach == 0 {
            "reaches only straight ahead".into()
        } else {
            format!("reaches {} to either side", count_of(reach.into(), "slot"))
        }
    });
    let share = pack.get::<Settings>(SettingsId::ID).map(|settings| format!("{}% damage to ", settings.splash_percent));
    let splash = gear.splash.map(|splash| {
        format!(
            "Splash: {}{}",
            share.as_deref().unwrap_or_default(),
            if splash == Splash::Row { "the whole row" } else { "those beside the target" }
        )
    });
    let inflicts = gear
        .inflicts
        .iter()
        .map(|affliction| format!("On a hit: {}", sentences([affliction_text(pack, affliction, "inflict")])));
    lines(
        [sentences([stats]), sentences([only_if(gear.ranged, "Ranged")].into_iter().chain(reach).chain(splash))]
            .into_iter()
            .chain(inflicts),
    )
}

fn item_text(pack: &Pack, item: &Item) -> String {
    let amount = |amount: &dossier_schema::expr::Amount| {
        expression_text(amount, &|name| format!("your {}", name.replace('_', " ").replace("hp", "HP")))
    };
    let whom = match (item.target == ItemTarget::Ally, item.splash) {
        (true, None) => "Use on an ally",
        (true, Some(Splash::Adjacent)) => "Use on an ally and its neighbors",
        (true, Some(Splash::Row)) => "Use on all allies",
        (false, None) => "Use on an enemy",
        (false, Some(Splash::Adjacent)) => "Use on an enemy and its neighbors",
        (false, Some(Splash::Row)) => "Use on all enemies",
    };
    let cured: Vec<String> = item.cures.iter().map(|id| name_of(pack, id, |status: &Status| &status.name)).collect();
    let figure = |verb: &str, noun: &str, value: &dossier_schema::expr::Amount| {
        if value.constant().is_some() {
            format!("{verb} {} {noun}", amount(value))
        } else {
            format!("{verb} {noun} equal to {}", amount(value))
        }
    };
    let changes = item
        .heal
        .iter()
        .map(|heal| figure("restore", "HP", heal))
        .chain(item.damage.iter().map(|damage| figure("deal", "damage", damage)));
    let inflicts = item.inflicts.iter().map(|affliction| affliction_text(pack, affliction, "apply"));
    format!(
        "{whom}. {}",
        sentences(
            changes.chain([only_if(!cured.is_empty(), format!("cure {}", list_of(&cured, "and")))]).chain(inflicts)
        )
    )
}

fn status_text(status: &Status) -> String {
    sentences([
        only_if(status.turn_damage > 0, format!("lose {} HP as each turn starts", status.turn_damage)),
        only_if(status.action_damage > 0, format!("lose {} HP after each move, swap or attack", status.action_damage)),
        only_if(status.skips_turn, "skip each turn"),
        bonuses([(status.attack.into(), "to hit"), (status.defense.into(), "Defense"), (status.armor.into(), "Armor")]),
    ])
}

fn stats(pack: &Pack, sheet: &Sheet, gear: &[Ref<Gear>]) -> Option<Stats> {
    Some(
        pack.get::<Settings>(SettingsId::ID)?
            .stats(sheet, &gear.iter().filter_map(|id| pack.get(id)).collect::<Vec<_>>()),
    )
}

fn listed(heading: &str, names: impl Iterator<Item = String>) -> String {
    let names = tally(names.map(|name| (name, 1)));
    only_if(!names.is_empty(), format!("{heading}: {names}."))
}

fn unit_text(pack: &Pack, sheet: &Sheet, gear: &[Ref<Gear>], items: &[Ref<Item>]) -> String {
    let figures = stats(pack, sheet, gear).map(|Stats { damage, attack, defense, armor, speed, .. }| {
        format!("Attacks for {damage}, at {attack:+} to hit.\nDefense {defense}, Armor {armor}, Speed {speed}.")
    });
    let gear = listed("Gear", gear.iter().map(|id| name_of(pack, id, |gear: &Gear| &gear.name)));
    lines([
        figures.unwrap_or_default(),
        gear,
        listed("Items", items.iter().map(|id| name_of(pack, id, |item: &Item| &item.name))),
    ])
}

fn enemy_text(pack: &Pack, enemy: &Enemy) -> String {
    let bonus = stats(pack, &enemy.sheet, &enemy.gear).map_or(0, |stats| stats.loot_bonus);
    let drops = enemy.loot.iter().flat_map(|drop| {
        let names = drop
            .item
            .iter()
            .map(|id| name_of(pack, id, |item: &Item| &item.name))
            .chain(drop.gear.iter().map(|id| name_of(pack, id, |gear: &Gear| &gear.name)));
        names.map(|name| format!("{name} ({}%)", (i32::from(drop.chance) + bonus).clamp(0, 100)))
    });
    let behavior =
        listed("Behavior", [name_of(pack, &enemy.behavior, |behavior: &Behavior| &behavior.name)].into_iter());
    lines([unit_text(pack, &enemy.sheet, &enemy.gear, &enemy.items), behavior, listed("Loot", drops)])
}

fn room_text(pack: &Pack, room: &Room) -> String {
    let opening = match (room.advantage, room.surprise) {
        (Advantage::Neither, _) => "Both sides are in formation.",
        (Advantage::Player, false) => "Enemies stand at random.",
        (Advantage::Player, true) => "Enemies stand at random, and skip the first round.",
        (Advantage::Enemy, false) => "Heroes stand at random.",
        (Advantage::Enemy, true) => "Heroes stand at random, with 1 AP in the first round.",
    };
    lines([
        listed("Enemies", room.enemies.iter().map(|foe| name_of(pack, &foe.enemy, |enemy: &Enemy| &enemy.name))),
        opening.into(),
    ])
}

impl Presentation for Cardshark {
    fn generated_text(&self, pack: &Pack, entry: &dyn AnyEntry) -> Option<String> {
        None.or_else(|| entry.downcast::<Hero>().map(|hero| unit_text(pack, &hero.sheet, &hero.gear, &hero.items)))
            .or_else(|| entry.downcast().map(|enemy| enemy_text(pack, enemy)))
            .or_else(|| entry.downcast().map(|gear| gear_text(pack, gear)))
            .or_else(|| entry.downcast().map(|item| item_text(pack, item)))
            .or_else(|| entry.downcast().map(status_text))
            .or_else(|| entry.downcast().map(|room| room_text(pack, room)))
    }

    fn dress(&self, pack: &Pack, entry: &dyn AnyEntry, mut face: Face) -> Face {
        let words = [
            ("Ranged", Some(Icon::Crosshair)),
            ("Splash", Some(Icon::Flame)),
            ("Defense", None),
            ("Armor", None),
            ("Speed", None),
            ("HP", None),
            ("AP", None),
        ];
        let statuses = pack.named_in::<Status>(&face.rules);
        face.add_keywords(statuses.into_iter().map(|status| (&*status.name, Some(status.icon))).chain(words));
        let unit = |face: Face, sheet: &Sheet, gear: &[Ref<Gear>], stamp: Badge, frame| {
            let chip = stats(pack, sheet, gear).and_then(|stats| chip(stats.hp, "HP", Icon::Drop));
            Face {
                chip,
                stamps: vec![stamp],
                aside: format!("Level {}", sheet.level),
                frame,
                layout: Layout::File,
                ..face
            }
        };
        if let Some(hero) = entry.downcast::<Hero>() {
            unit(face, &hero.sheet, &hero.gear, Badge::new("Party", Icon::Shield), Frame::Rail)
        } else if let Some(enemy) = entry.downcast::<Enemy>() {
            let (icon, frame) = match enemy.formation {
                Formation::Boss => (Icon::Warning, Frame::Corrupted),
                Formation::Melee => (Icon::Blade, Frame::Stripe),
                Formation::Ranged => (Icon::Crosshair, Frame::Stripe),
                Formation::Swarm => (Icon::Hexagon, Frame::Neutral),
            };
            unit(face, &enemy.sheet, &enemy.gear, Badge::new(&label(&enemy.formation), icon), frame)
        } else if let Some(gear) = entry.downcast::<Gear>() {
            let icon = match gear.slot {
                GearSlot::Weapon => Icon::Blade,
                GearSlot::Armor => Icon::Shield,
                GearSlot::Trinket => Icon::Ring,
            };
            Face { type_line: Badge::new(&label(&gear.slot), icon), frame: Frame::Stripe, ..face }
        } else if let Some(status) = entry.downcast::<Status>() {
            Face { type_line: Badge::new("Status", status.icon), ..face }
        } else if entry.downcast::<Item>().is_some() {
            Face { chip: chip(1, "AP", Icon::Bolt), type_line: Badge::new("Item", Icon::Flask), ..face }
        } else {
            Face {
                chip: entry.downcast::<Room>().and_then(|room| chip(room.enemies.len(), "Foes", Icon::Blade)),
                ..face
            }
        }
    }
}
