//! What each kind puts in the zones of a face.

use std::sync::Arc;

use dossier_schema::expedition::{
    Ability, BossTrait, Card, Deck, Enemy, Faction, Gear, GearRarity, Injury, InjuryTier, Intrusion, Item, Passive,
    Resource, RewardBundle, Status, Tier, Trial, resource_name,
};
use dossier_schema::expr::{Node, Op};
use dossier_schema::{Address, AnyEntry, Entry, Icon, Pack, sentence_case};

use crate::face::chip;
use crate::wording::label;
use crate::{Badge, Face, Frame, Layout};

const RESOURCES: [(Resource, Icon); 3] =
    [(Resource::Armor, Icon::Shield), (Resource::Stamina, Icon::Bolt), (Resource::Mana, Icon::Spark)];

const STAT_WORDS: [(&str, Option<Icon>); 10] = [
    ("Retain", Some(Icon::Cards)),
    ("Ethereal", Some(Icon::Mask)),
    ("Innate", Some(Icon::Eye)),
    ("Unplayable", Some(Icon::Warning)),
    ("Vanish", Some(Icon::Ring)),
    ("Speed", Some(Icon::Chevrons)),
    ("Exhaust", Some(Icon::Hourglass)),
    ("HP", None),
    ("Attack", None),
    ("Attacks", None),
];

pub(crate) fn upgrades(pack: &Pack, entry: &dyn AnyEntry) -> Option<Vec<Arc<dyn AnyEntry>>> {
    let card = entry.downcast::<Card>()?;
    Some((1..=card.upgrades.len()).map_while(|tier| upgraded(pack, entry, card, tier)).collect())
}

fn upgraded(pack: &Pack, entry: &dyn AnyEntry, card: &Card, tier: usize) -> Option<Arc<dyn AnyEntry>> {
    let model = pack.model();
    let typed = card.upgraded(tier, model).ok()?.into_owned();
    if !model.extensions().fields.contains_key(Card::KIND) {
        return Some(Arc::new(typed));
    }
    // The fields that the pack adds are no part of a `Card`, and an upgrade may change them too.
    let mut value = Card::changed_by(entry.to_value(), &card.upgrades[..tier], model).ok()?;
    value["name"] = typed.name.0.into();
    model.parse(Card::KIND, value).ok()
}

pub(crate) fn deck_contents(pack: &Pack, deck: &str) -> Option<Vec<(Address, usize, usize)>> {
    let cards = pack.get::<Deck>(deck)?.cards.iter();
    Some(cards.map(|(card, &copies)| (Address::new(Card::KIND, card.id()), card.tier(), copies.into())).collect())
}

fn stamp(pack: &Pack, faction: Option<&str>) -> Badge {
    let known = faction.and_then(|id| pack.get::<Faction>(id));
    known.map_or_else(
        || Badge::new(faction.unwrap_or("Neutral"), Icon::Ring),
        |faction| Badge::new(&faction.name, faction.icon),
    )
}

pub(crate) fn dress(pack: &Pack, entry: &dyn AnyEntry, mut face: Face) -> Face {
    let statuses = pack.named_in::<Status>(&face.rules);
    let statuses = statuses.into_iter().map(|status| (&*status.name, Some(status.icon)));
    let resources = RESOURCES.map(|(resource, icon)| (resource_name(pack, resource), Some(icon)));
    face.add_keywords(statuses.chain(resources).chain(STAT_WORDS));
    if let Some(card) = entry.downcast::<Card>() {
        dress_card(pack, card, &mut face);
    } else if let Some(ability) = entry.downcast::<Ability>() {
        face.chip = chip(ability.cost, resource_name(pack, Resource::Mana), Icon::Spark);
        face.aside = level_text(ability.unlock_level);
        face.type_line.icon = Some(Icon::Spark);
        face.stamps = vec![stamp(pack, Some(&ability.faction))];
    } else if let Some(gear) = entry.downcast::<Gear>() {
        dress_gear(pack, gear, &mut face);
    } else if let Some(enemy) = entry.downcast::<Enemy>() {
        dress_enemy(pack, enemy, &mut face);
    } else if let Some(faction) = entry.downcast::<Faction>() {
        face.chip = chip(faction.hp, "HP", Icon::Cross);
        face.aside = stats_text(pack, faction.armor, faction.speed);
        face.type_line.icon = Some(faction.icon);
        face.stamps = vec![stamp(pack, Some(&faction.id))];
        face.flavor = faction.description.as_deref().unwrap_or_default().to_owned();
    } else if let Some(boss_trait) = entry.downcast::<BossTrait>() {
        face.chip = chip(boss_trait.risk_score, "Risk", Icon::Warning);
        face.frame = Frame::DoubleRail;
        face.layout = Layout::File;
        face.type_line.icon = Some(Icon::Warning);
        face.flavor = boss_trait.telegraph.to_string();
    } else if let Some(injury) = entry.downcast::<Injury>() {
        face.type_line = Badge::new(&format!("Injury — {}", label(&injury.tier)), Icon::Fracture);
        face.frame = match injury.tier {
            InjuryTier::Minor => Frame::Stripe,
            InjuryTier::Serious => Frame::Rail,
            InjuryTier::Grave => Frame::Corrupted,
        };
    } else if let Some(passive) = entry.downcast::<Passive>() {
        face.layout = Layout::File;
        face.type_line.icon = Some(Icon::Hexagon);
        if let Some(id) = passive.faction.as_deref() {
            face.stamps.push(stamp(pack, Some(id)));
        }
    } else {
        face.type_line.icon = Some(plain_icon(entry));
    }
    face
}

fn level_text(level: u16) -> String {
    format!("Level {level}")
}

fn stats_text(pack: &Pack, armor: u16, speed: u16) -> String {
    format!("{} {armor} · Speed {speed}", resource_name(pack, Resource::Armor))
}

/// A cost that is worked out shows the figure that it starts from, if it has one. The rules text says the rest.
fn cost_text(card: &Card) -> String {
    if let Some(cost) = card.cost.fixed() {
        return cost.to_string();
    }
    if card.costs_x() {
        return "X".to_owned();
    }
    let Ok(term) = card.cost.term() else { return "*".to_owned() };
    let mut first = &*term;
    while let Node::Binary(Op::Add | Op::Subtract | Op::Min | Op::Max, left, _) = &first.node {
        first = left;
    }
    if let Node::Number(figure) = first.node { format!("{figure}*") } else { "*".to_owned() }
}

fn dress_card(pack: &Pack, card: &Card, face: &mut Face) {
    if !card.unplayable {
        face.chip = chip(cost_text(card), resource_name(pack, Resource::Stamina), Icon::Bolt);
    }
    face.aside = level_text(card.unlock_level);
    face.stamps = card.faction.iter().map(|allowed| stamp(pack, allowed.faction())).collect();
    let icon = match card.card_type.as_str() {
        "attack" => Icon::Blade,
        "skill" => Icon::Cog,
        "power" => Icon::Spark,
        _ => Icon::Ring,
    };
    let sort = format!("{} — {}", sentence_case(card.card_type.as_str()), sentence_case(card.rarity.as_str()));
    face.type_line = Badge::new(&sort, icon);
    face.frame = match card.rarity.rank(pack.model()) {
        0 => Frame::Neutral,
        1 => Frame::Stripe,
        2 => Frame::Rail,
        3 => Frame::DoubleRail,
        _ => Frame::Corrupted,
    };
}

fn dress_gear(pack: &Pack, gear: &Gear, face: &mut Face) {
    let icon = match gear.slot.as_str() {
        "weapon" => Icon::Blade,
        "armor" => Icon::Shield,
        _ => Icon::Hexagon,
    };
    face.type_line = Badge::new(&format!("{} — {}", sentence_case(gear.slot.as_str()), label(&gear.rarity)), icon);
    face.chip = gear.price.and_then(|price| chip(price, "Gold", Icon::Coin));
    face.aside = gear.drops.map(|drops| format!("Missions {}–{}", drops.min, drops.max)).unwrap_or_default();
    face.stamps = vec![gear.faction.as_deref().map_or(Badge::new("Gear", Icon::Cog), |id| stamp(pack, Some(id)))];
    face.frame = match gear.rarity {
        GearRarity::Common => Frame::Stripe,
        GearRarity::Rare => Frame::Rail,
        GearRarity::Epic => Frame::DoubleRail,
        GearRarity::Legendary => Frame::Corrupted,
    };
}

fn dress_enemy(pack: &Pack, enemy: &Enemy, face: &mut Face) {
    let hp = match enemy.hp_up_to {
        Some(most) if most > enemy.hp => format!("{}–{most}", enemy.hp),
        _ => enemy.hp.to_string(),
    };
    face.chip = chip(hp, "HP", Icon::Cross);
    face.aside = stats_text(pack, enemy.armor, enemy.speed);
    face.layout = Layout::File;
    face.stamps = vec![stamp(pack, enemy.faction.faction())];
    face.type_line = Badge::new(&format!("Enemy — {}", label(&enemy.tier)), Icon::Crosshair);
    face.frame = match enemy.tier {
        Tier::Minion => Frame::Neutral,
        Tier::Common => Frame::Stripe,
        Tier::Elite => Frame::DoubleRail,
        Tier::Boss => Frame::Corrupted,
    };
}

/// For the kinds whose faces differ only in their icon.
fn plain_icon(entry: &dyn AnyEntry) -> Icon {
    if let Some(status) = entry.downcast::<Status>() {
        status.icon
    } else if entry.downcast::<Item>().is_some() {
        Icon::Flask
    } else if entry.downcast::<Trial>().is_some() {
        Icon::Hourglass
    } else if entry.downcast::<Intrusion>().is_some() {
        Icon::Eye
    } else if entry.downcast::<RewardBundle>().is_some() {
        Icon::Coin
    } else {
        Icon::Chevrons
    }
}
