//! What each kind puts in the zones of a face.

use dossier_schema::expedition::{
    Ability, BossTrait, Card, CardType, Deck, Enemy, Faction, Gear, GearRarity, Injury, InjuryTier, Intrusion, Item,
    Passive, Rarity, RewardBundle, Slot, Status, Tier, Trial,
};
use dossier_schema::{Address, AnyEntry, Entry, Icon, Pack};

use crate::face::chip;
use crate::{Badge, Face, Frame, Layout};

const STAT_WORDS: [(&str, Option<Icon>); 8] = [
    ("Armor", Some(Icon::Shield)),
    ("Stamina", Some(Icon::Bolt)),
    ("Mana", Some(Icon::Spark)),
    ("Speed", Some(Icon::Chevrons)),
    ("Exhaust", Some(Icon::Hourglass)),
    ("HP", None),
    ("Attack", None),
    ("Attacks", None),
];

pub(crate) fn upgrades(pack: &Pack, entry: &dyn AnyEntry) -> Option<Vec<Box<dyn AnyEntry>>> {
    let card = entry.downcast::<Card>()?;
    let tiers = (1..=card.upgrades.len()).map_while(|tier| card.upgraded(tier, pack.model()).ok());
    Some(tiers.map(|tier| Box::new(tier.into_owned()) as Box<dyn AnyEntry>).collect())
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
    face.add_keywords(statuses.into_iter().map(|status| (&*status.name, Some(status.icon))).chain(STAT_WORDS));
    if let Some(card) = entry.downcast::<Card>() {
        dress_card(pack, card, &mut face);
    } else if let Some(ability) = entry.downcast::<Ability>() {
        face.chip = chip(ability.cost, "Mana", Icon::Spark);
        face.aside = level_text(ability.unlock_level);
        face.type_line.icon = Icon::Spark;
        face.stamps = vec![stamp(pack, Some(&ability.faction))];
    } else if let Some(gear) = entry.downcast::<Gear>() {
        dress_gear(pack, gear, &mut face);
    } else if let Some(enemy) = entry.downcast::<Enemy>() {
        dress_enemy(pack, enemy, &mut face);
    } else if let Some(faction) = entry.downcast::<Faction>() {
        face.chip = chip(faction.hp, "HP", Icon::Cross);
        face.aside = stats_text(faction.armor, faction.speed);
        face.type_line.icon = faction.icon;
        face.stamps = vec![stamp(pack, Some(&faction.id))];
        face.flavor = faction.description.as_deref().unwrap_or_default().to_owned();
    } else if let Some(boss_trait) = entry.downcast::<BossTrait>() {
        face.chip = chip(boss_trait.risk_score, "Risk", Icon::Warning);
        face.frame = Frame::DoubleRail;
        face.layout = Layout::File;
        face.type_line.icon = Icon::Warning;
        face.flavor = boss_trait.telegraph.to_string();
    } else if let Some(injury) = entry.downcast::<Injury>() {
        face.type_line = Badge::new(&format!("Injury — {:?}", injury.tier), Icon::Fracture);
        face.frame = match injury.tier {
            InjuryTier::Minor => Frame::Stripe,
            InjuryTier::Serious => Frame::Rail,
            InjuryTier::Grave => Frame::Corrupted,
        };
    } else if let Some(passive) = entry.downcast::<Passive>() {
        face.layout = Layout::File;
        face.type_line.icon = Icon::Hexagon;
        if let Some(id) = passive.faction.as_deref() {
            face.stamps.push(stamp(pack, Some(id)));
        }
    } else {
        face.type_line.icon = plain_icon(entry);
    }
    face
}

fn level_text(level: u16) -> String {
    format!("Level {level}")
}

fn stats_text(armor: u16, speed: u16) -> String {
    format!("Armor {armor} · Speed {speed}")
}

fn dress_card(pack: &Pack, card: &Card, face: &mut Face) {
    face.chip = chip(card.cost, "Stamina", Icon::Bolt);
    face.aside = level_text(card.unlock_level);
    face.stamps = card.faction.iter().map(|allowed| stamp(pack, allowed.faction())).collect();
    let icon = match card.card_type {
        CardType::Attack => Icon::Blade,
        CardType::Skill => Icon::Cog,
        CardType::Power => Icon::Spark,
    };
    face.type_line = Badge::new(&format!("{:?} — {:?}", card.card_type, card.rarity), icon);
    face.frame = match card.rarity {
        Rarity::Starter => Frame::Neutral,
        Rarity::Common => Frame::Stripe,
        Rarity::Rare => Frame::Rail,
        Rarity::Epic => Frame::DoubleRail,
        Rarity::Ultimate => Frame::Corrupted,
    };
}

fn dress_gear(pack: &Pack, gear: &Gear, face: &mut Face) {
    let icon = match gear.slot {
        Slot::Weapon => Icon::Blade,
        Slot::Armor => Icon::Shield,
        Slot::Accessory => Icon::Hexagon,
    };
    face.type_line = Badge::new(&format!("{:?} — {:?}", gear.slot, gear.rarity), icon);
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
    face.chip = chip(enemy.hp, "HP", Icon::Cross);
    face.aside = stats_text(enemy.armor, enemy.speed);
    face.layout = Layout::File;
    face.stamps = vec![stamp(pack, enemy.faction.faction())];
    face.type_line = Badge::new(&format!("Enemy — {:?}", enemy.tier), Icon::Crosshair);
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
