//! Forward's entries in words, and on cards.

use dossier_schema::forward::{Card, CardType, DiceTable, DieFace, Effect, Hero, Location};
use dossier_schema::{Address, AnyEntry, Entry, Icon, Pack, count_of, list_of};

use crate::face::chip;
use crate::games::Presentation;
use crate::wording::{label, lines, only_if, sentences, tally};
use crate::{Badge, Face, Frame, Layout};

pub(crate) struct Forward;

fn effect_text(effect: &Effect) -> String {
    match *effect {
        Effect::Heal(amount) => format!("heal {amount} HP"),
        Effect::Damage(amount) => format!("lose {amount} HP"),
        Effect::GainLux(amount) => format!("gain {amount} Lux"),
        Effect::SpendLux(amount) => format!("lose {amount} Lux"),
        Effect::Snare(true) => "you are Snared: spend no Lux until cleansed".into(),
        Effect::Snare(false) => "cleanse any Snare".into(),
        Effect::DiscardEquipment(pieces) => format!("lose {} of equipment", count_of(pieces.into(), "piece")),
    }
}

fn face_text(face: &DieFace) -> String {
    let damage =
        (face.damage > 0).then(|| format!("deal {} damage{}", face.damage, only_if(face.pierces, " past any Block")));
    let parts: Vec<String> = face.blocks.then(|| "take no damage".to_owned()).into_iter().chain(damage).collect();
    if parts.is_empty() { "nothing happens".into() } else { list_of(&parts, "and") }
}

fn card_text(card: &Card) -> String {
    let effects = sentences(card.effects.iter().map(effect_text));
    let fight = card.hp.map(|hp| format!("Fight it until its {hp} HP are gone."));
    let challenge = card.challenge.as_ref().map(|test| {
        format!(
            "Roll a die until you pass {1} or fail {2}. A {0} or more passes. Each failure costs {3} HP.",
            test.target,
            count_of(test.successes.into(), "time"),
            count_of(test.failures.into(), "time"),
            test.damage
        )
    });
    let choice = only_if(
        !card.choices.is_empty(),
        format!("Choose one: {}.", list_of(&card.choices.iter().map(effect_text).collect::<Vec<_>>(), "or")),
    );
    let faces = card
        .faces
        .iter()
        .map(|change| format!("When you use a {} in a fight, {}.", change.roll, face_text(&change.becomes)));
    let effects =
        if card.card_type == CardType::Item && !effects.is_empty() { format!("Use once: {effects}") } else { effects };
    let text = lines(
        [effects, choice, only_if(card.unlocks_lux, "You can spend Lux.")]
            .into_iter()
            .chain(fight)
            .chain(challenge)
            .chain(faces),
    );
    if text.is_empty() { "No effect.".into() } else { text }
}

impl Presentation for Forward {
    fn generated_text(&self, pack: &Pack, entry: &dyn AnyEntry) -> Option<String> {
        if let Some(hero) = entry.downcast::<Hero>() {
            return Some(lines([
                format!(
                    "In a fight, roll {} and use 1.",
                    if hero.dice == 1 { "1 die".into() } else { format!("{} dice", hero.dice) }
                ),
                format!(
                    "Hold up to {} Lux, {} equipment and {}.",
                    hero.max_lux,
                    hero.equipment_slots,
                    count_of(hero.item_slots.into(), "item")
                ),
                format!("1 Lux: Heal {} HP.", hero.lux_heal),
                "1 Lux: Reroll a die.".into(),
                only_if(
                    hero.peek > 0,
                    format!("1 Lux: Peek at {}, then shuffle back up to as many.", count_of(hero.peek.into(), "card")),
                ),
                only_if(!hero.lux_is_free, "Only equipment unlocks Lux."),
            ]));
        }
        if let Some(table) = entry.downcast::<DiceTable>() {
            return Some(lines(
                table
                    .faces
                    .iter()
                    .zip(1..)
                    .map(|(face, roll)| format!("{roll}, {}: {}", face.name, sentences([face_text(face)]))),
            ));
        }
        if let Some(location) = entry.downcast::<Location>() {
            let sorts = location
                .cards
                .iter()
                .filter_map(|(id, &copies)| Some((label(&pack.get::<Card>(id)?.card_type), copies.into())));
            return Some(lines([
                format!("Flip 1 of {} until none is left.", count_of(location.lineup.into(), "face-down card")),
                sentences([tally(sorts)]),
            ]));
        }
        entry.downcast::<Card>().map(card_text)
    }

    fn dress(&self, _pack: &Pack, entry: &dyn AnyEntry, mut face: Face) -> Face {
        face.add_keywords([
            ("Lux", Some(Icon::Spark)),
            ("Snared", Some(Icon::Warning)),
            ("Snare", None),
            ("Peek", Some(Icon::Eye)),
            ("HP", None),
        ]);
        let Some(card) = entry.downcast::<Card>() else {
            let size = entry
                .downcast::<Location>()
                .map(|location| location.cards.values().map(|&copies| usize::from(copies)).sum::<usize>());
            let chip = size
                .and_then(|size| chip(size, "Cards", Icon::Cards))
                .or_else(|| chip(entry.downcast::<Hero>()?.hp, "HP", Icon::Drop));
            return Face { chip, layout: Layout::File, ..face };
        };
        let (icon, frame, stamp) = match card.card_type {
            CardType::Beast => (Icon::Blade, Frame::Stripe, "Threat"),
            CardType::Hollow => (Icon::Mask, Frame::Corrupted, "Threat"),
            CardType::Terror => (Icon::Eye, Frame::Rail, "Threat"),
            CardType::Pit => (Icon::Fracture, Frame::Stripe, "Threat"),
            CardType::Snare => (Icon::Warning, Frame::Rail, "Threat"),
            CardType::Blessing => (Icon::Cross, Frame::DoubleRail, "Respite"),
            CardType::Caesura => (Icon::Spark, Frame::Neutral, "Respite"),
            CardType::Equipment => (Icon::Cog, Frame::Rail, "Find"),
            CardType::Item => (Icon::Flask, Frame::Neutral, "Find"),
        };
        Face {
            chip: card.hp.and_then(|hp| chip(hp, "HP", Icon::Drop)),
            stamps: vec![Badge::new(stamp, icon)],
            type_line: Badge::new(&label(&card.card_type), icon),
            frame,
            ..face
        }
    }

    fn deck_contents(&self, pack: &Pack, deck: &str) -> Option<Vec<(Address, usize, usize)>> {
        Some(
            pack.get::<Location>(deck)?
                .cards
                .iter()
                .map(|(id, &copies)| (Address::new(Card::KIND, id), 0, copies.into()))
                .collect(),
        )
    }
}
