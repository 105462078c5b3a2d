//! What each kind puts in the zones of a face.

use dossier_schema::expedition::{
    Ability, BossTrait, Card, Enemy, Faction, Gear, GearRarity, Injury, InjuryTier, Rarity, Status, Tier,
};
use dossier_schema::{AnyEntry, Pack};

use crate::{Face, Frame};

const STAT_WORDS: [&str; 8] = ["Armor", "HP", "Stamina", "Mana", "Speed", "Exhaust", "Attack", "Attacks"];

pub(crate) fn dress(pack: &Pack, kind: &str, entry: &dyn AnyEntry, mut face: Face) -> Face {
    let faction_name = |id: Option<&str>| {
        id.map_or("Neutral".into(), |id| {
            pack.get::<Faction>(id).map_or(id.to_owned(), |faction| faction.name.to_string())
        })
    };
    let chip = |value: u16, unit: &str| Some((value.to_string(), unit.to_owned()));
    let stats = |armor: u16, speed: u16| format!("Armor {armor} · Speed {speed}");
    face.keywords = STAT_WORDS
        .into_iter()
        .map(str::to_owned)
        .chain(pack.all::<Status>().map(|status| status.name.to_string()))
        .collect();
    face.type_line = pack.model().kind(kind).map(|kind| kind.noun.clone()).unwrap_or_default();
    if let Some(card) = entry.downcast::<Card>() {
        face.chip = chip(card.cost, "Stamina");
        face.stamp = card.faction.iter().map(|allowed| faction_name(allowed.faction())).collect::<Vec<_>>().join(" + ");
        face.type_line = format!("{:?} — {:?}", card.card_type, card.rarity);
        face.aside = format!("Level {}", card.unlock_level);
        face.frame = match card.rarity {
            Rarity::Starter => Frame::Neutral,
            Rarity::Common => Frame::Stripe,
            Rarity::Rare => Frame::Rail,
            Rarity::Epic => Frame::DoubleRail,
            Rarity::Ultimate => Frame::Corrupted,
        };
    } else if let Some(ability) = entry.downcast::<Ability>() {
        (face.chip, face.stamp, face.aside) = (
            chip(ability.cost, "Mana"),
            faction_name(Some(&ability.faction)),
            format!("Level {}", ability.unlock_level),
        );
    } else if let Some(gear) = entry.downcast::<Gear>() {
        face.type_line = format!("{:?} — {:?}", gear.slot, gear.rarity);
        face.aside = gear.price.map(|price| format!("{price} gold")).unwrap_or_default();
        face.frame = match gear.rarity {
            GearRarity::Common => Frame::Stripe,
            GearRarity::Rare => Frame::Rail,
            GearRarity::Epic => Frame::DoubleRail,
            GearRarity::Legendary => Frame::Corrupted,
        };
    } else if let Some(enemy) = entry.downcast::<Enemy>() {
        (face.chip, face.stamp, face.aside) =
            (chip(enemy.hp, "HP"), faction_name(enemy.faction.faction()), stats(enemy.armor, enemy.speed));
        face.type_line = format!("Enemy — {:?}", enemy.tier);
        face.frame = match enemy.tier {
            Tier::Minion => Frame::Neutral,
            Tier::Common => Frame::Stripe,
            Tier::Elite => Frame::DoubleRail,
            Tier::Boss => Frame::Corrupted,
        };
    } else if let Some(faction) = entry.downcast::<Faction>() {
        (face.chip, face.aside) = (chip(faction.hp, "HP"), stats(faction.armor, faction.speed));
        face.flavor = faction.description.as_deref().unwrap_or_default().to_owned();
    } else if let Some(boss_trait) = entry.downcast::<BossTrait>() {
        (face.chip, face.frame) = (chip(boss_trait.risk_score, "Risk"), Frame::DoubleRail);
    } else if let Some(injury) = entry.downcast::<Injury>() {
        face.type_line = format!("Injury — {:?}", injury.tier);
        face.frame = match injury.tier {
            InjuryTier::Minor => Frame::Stripe,
            InjuryTier::Serious => Frame::Rail,
            InjuryTier::Grave => Frame::Corrupted,
        };
    }
    face
}
