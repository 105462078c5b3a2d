//! CardShark's entries in words, and on cards.

use dossier_schema::cardshark::{
    Advantage, Affliction, Behavior, Enemy, Formation, Gear, GearSlot, Hero, Item, ItemTarget, Room, Settings, Sheet,
    Splash, Stats, Status,
};
use dossier_schema::expr::Amount;
use dossier_schema::tabletop::SettingsId;
use dossier_schema::{AnyEntry, Argument, Icon, Joint, Pack, Phrase, Ref, phrase};

use crate::expressions::{Meaning, expression_words};
use crate::face::chip;
use crate::generated::{Line, Rules};
use crate::presentation::Presentation;
use crate::wording::{SLOT, TURN, all_of, label, name_of, only_if, tally, words};
use crate::{Badge, Face, Frame, Layout};

pub(crate) struct Cardshark;

const KEYWORDS: [(&str, Option<Icon>); 7] = [
    ("Ranged", Some(Icon::Crosshair)),
    ("Splash", Some(Icon::Flame)),
    ("Defense", None),
    ("Armor", None),
    ("Speed", None),
    ("HP", None),
    ("AP", None),
];

fn status_name(pack: &Pack, id: &str) -> String {
    name_of(pack, id, |status: &Status| &status.name)
}

fn gear_name(pack: &Pack, id: &str) -> String {
    name_of(pack, id, |gear: &Gear| &gear.name)
}

fn item_name(pack: &Pack, id: &str) -> String {
    name_of(pack, id, |item: &Item| &item.name)
}

/// Such as `+2 damage, -1 Speed`. It is empty if every figure is 0.
fn bonuses(figures: &[(i32, &'static str)]) -> Phrase {
    let mut bonuses = Vec::new();
    for &(figure, stat) in figures {
        if figure != 0 {
            bonuses.push(phrase!("{figure} {stat}", figure = Argument::signed(figure), stat = words(stat)));
        }
    }
    only_if(!bonuses.is_empty(), Phrase::list(bonuses, Joint::COMMA))
}

fn affliction_words(pack: &Pack, affliction: &Affliction, verb: &'static str) -> Phrase {
    let name = status_name(pack, &affliction.status);
    let status = phrase!("{name} for {turns}", name, turns = TURN.counted(affliction.turns));
    if affliction.chance >= 100 {
        phrase!("{verb} {status}", verb = words(verb), status)
    } else {
        phrase!("{chance}% chance of {status}", chance = affliction.chance, status)
    }
}

fn splash_words(pack: &Pack, splash: Splash) -> Phrase {
    let whom = words(if splash == Splash::Row { "the whole row" } else { "those beside the target" });
    match pack.get::<Settings>(SettingsId::ID) {
        Some(settings) => phrase!("{percent}% damage to {whom}", percent = settings.splash_percent, whom),
        None => whom,
    }
}

fn gear_rules(pack: &Pack, gear: &Gear) -> Rules {
    let mut rules = Rules::default();
    rules.say(bonuses(&[
        (gear.damage.into(), "damage"),
        (gear.attack.into(), "to hit"),
        (gear.defense.into(), "Defense"),
        (gear.armor.into(), "Armor"),
        (gear.speed.into(), "Speed"),
    ]));

    let mut range = Vec::new();
    if gear.ranged {
        range.push(words("ranged"));
    }
    match gear.reach {
        Some(0) => range.push(words("reaches only straight ahead")),
        Some(reach) => range.push(phrase!("reaches {slots} to either side", slots = SLOT.counted(reach))),
        None => {}
    }
    rules.add(match gear.splash.map(|splash| splash_words(pack, splash)) {
        Some(splash) if range.is_empty() => Line::of([splash]).after(words("Splash")),
        Some(splash) => Line::of(range.into_iter().chain([phrase!("splash: {splash}", splash)])),
        None => Line::of(range),
    });

    for affliction in &gear.inflicts {
        rules.add(Line::of([affliction_words(pack, affliction, "inflict")]).after(words("On a hit")));
    }
    rules
}

/// An item's amount reads the numbers of whoever uses it.
fn meaning(name: &str) -> Meaning {
    let stat = name.split('_').map(|word| if word == "hp" { "HP" } else { word });
    Meaning::Number(phrase!("your {stat}", stat = Argument::list(stat, Joint::SPACE)))
}

fn amount_of(noun: &'static str, amount: &Amount) -> Phrase {
    let is_fixed = amount.constant().is_some();
    let amount = expression_words(amount, &meaning);
    let noun = words(noun);
    if is_fixed { phrase!("{amount} {noun}", amount, noun) } else { phrase!("{noun} equal to {amount}", noun, amount) }
}

fn item_rules(pack: &Pack, item: &Item) -> Line {
    let whom = match (item.target == ItemTarget::Ally, item.splash) {
        (true, None) => "use on an ally",
        (true, Some(Splash::Adjacent)) => "use on an ally and its neighbors",
        (true, Some(Splash::Row)) => "use on all allies",
        (false, None) => "use on an enemy",
        (false, Some(Splash::Adjacent)) => "use on an enemy and its neighbors",
        (false, Some(Splash::Row)) => "use on all enemies",
    };
    let mut clauses = vec![words(whom)];
    if let Some(heal) = &item.heal {
        clauses.push(phrase!("restore {hp}", hp = amount_of("HP", heal)));
    }
    if let Some(damage) = &item.damage {
        clauses.push(phrase!("deal {damage}", damage = amount_of("damage", damage)));
    }
    if !item.cures.is_empty() {
        clauses.push(phrase!("cure {statuses}", statuses = all_of(item.cures.iter().map(|id| status_name(pack, id)))));
    }
    clauses.extend(item.inflicts.iter().map(|affliction| affliction_words(pack, affliction, "apply")));
    Line::of(clauses)
}

fn status_rules(status: &Status) -> Line {
    Line::of([
        only_if(status.turn_damage > 0, phrase!("lose {hp} HP as each turn starts", hp = status.turn_damage)),
        only_if(
            status.action_damage > 0,
            phrase!("lose {hp} HP after each move, swap or attack", hp = status.action_damage),
        ),
        only_if(status.skips_turn, words("skip each turn")),
        bonuses(&[
            (status.attack.into(), "to hit"),
            (status.defense.into(), "Defense"),
            (status.armor.into(), "Armor"),
        ]),
    ])
}

fn stats(pack: &Pack, sheet: &Sheet, gear: &[Ref<Gear>]) -> Option<Stats> {
    let worn: Vec<&Gear> = gear.iter().filter_map(|id| pack.get(id)).collect();
    Some(pack.get::<Settings>(SettingsId::ID)?.stats(sheet, &worn))
}

/// Adds a line such as `Gear: Sword, Ring ×2.`, unless there are no names.
fn add_list(rules: &mut Rules, heading: &'static str, names: impl IntoIterator<Item = String>) {
    let names = tally(names.into_iter().map(|name| (name, 1)));
    if !names.is_empty() {
        rules.add(Line::of([names]).after(words(heading)));
    }
}

fn unit_rules(pack: &Pack, sheet: &Sheet, gear: &[Ref<Gear>], items: &[Ref<Item>]) -> Rules {
    let mut rules = Rules::default();
    if let Some(Stats { damage, attack, defense, armor, speed, .. }) = stats(pack, sheet, gear) {
        rules.say(phrase!("attacks for {damage}, at {attack} to hit", damage, attack = Argument::signed(attack)));
        rules.say(phrase!("Defense {defense}, Armor {armor}, Speed {speed}", defense, armor, speed));
    }
    add_list(&mut rules, "Gear", gear.iter().map(|id| gear_name(pack, id)));
    add_list(&mut rules, "Items", items.iter().map(|id| item_name(pack, id)));
    rules
}

fn enemy_rules(pack: &Pack, enemy: &Enemy) -> Rules {
    let mut rules = unit_rules(pack, &enemy.sheet, &enemy.gear, &enemy.items);
    add_list(&mut rules, "Behavior", [name_of(pack, &enemy.behavior, |behavior: &Behavior| &behavior.name)]);

    let bonus = stats(pack, &enemy.sheet, &enemy.gear).map_or(0, |stats| stats.loot_bonus);
    let mut loot = Vec::new();
    for drop in &enemy.loot {
        let chance = (i32::from(drop.chance) + bonus).clamp(0, 100);
        let item = drop.item.as_ref().map(|id| item_name(pack, id));
        let gear = drop.gear.as_ref().map(|id| gear_name(pack, id));
        loot.extend(item.into_iter().chain(gear).map(|name| format!("{name} ({chance}%)")));
    }
    add_list(&mut rules, "Loot", loot);
    rules
}

fn room_rules(pack: &Pack, room: &Room) -> Rules {
    let mut rules = Rules::default();
    let enemies = room.enemies.iter().map(|foe| name_of(pack, &foe.enemy, |enemy: &Enemy| &enemy.name));
    add_list(&mut rules, "Enemies", enemies);
    rules.say(match (room.advantage, room.surprise) {
        (Advantage::Neither, _) => words("both sides are in formation"),
        (Advantage::Player, false) => words("enemies stand at random"),
        (Advantage::Player, true) => words("enemies stand at random, and skip the first round"),
        (Advantage::Enemy, false) => words("heroes stand at random"),
        (Advantage::Enemy, true) => phrase!("heroes stand at random, with {one} AP in the first round", one = 1),
    });
    rules
}

impl Presentation for Cardshark {
    fn generated_rules(&self, pack: &Pack, entry: &dyn AnyEntry) -> Option<Rules> {
        if let Some(hero) = entry.downcast::<Hero>() {
            Some(unit_rules(pack, &hero.sheet, &hero.gear, &hero.items))
        } else if let Some(enemy) = entry.downcast() {
            Some(enemy_rules(pack, enemy))
        } else if let Some(gear) = entry.downcast() {
            Some(gear_rules(pack, gear))
        } else if let Some(item) = entry.downcast() {
            Some(item_rules(pack, item).into())
        } else if let Some(status) = entry.downcast() {
            Some(status_rules(status).into())
        } else {
            entry.downcast().map(|room| room_rules(pack, room))
        }
    }

    fn dress(&self, pack: &Pack, entry: &dyn AnyEntry, mut face: Face) -> Face {
        let statuses = pack.named_in::<Status>(&face.rules);
        face.add_keywords(statuses.into_iter().map(|status| (&*status.name, Some(status.icon))).chain(KEYWORDS));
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
        } else if let Some(room) = entry.downcast::<Room>() {
            Face { chip: chip(room.enemies.len(), "Foes", Icon::Blade), ..face }
        } else {
            Face { chip: None, ..face }
        }
    }
}
