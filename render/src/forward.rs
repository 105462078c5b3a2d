//! Forward's entries in words, and on cards.

use dossier_schema::forward::{Card, CardType, DiceTable, DieFace, Effect, Hero, Location};
use dossier_schema::{Address, AnyEntry, Entry, Icon, Pack, Phrase, phrase};

use crate::face::chip;
use crate::generated::{Line, Rules};
use crate::presentation::Presentation;
use crate::wording::{CARD, DIE, ITEM, TIME, all_of, any_of, label, only_if, tally, words};
use crate::{Badge, Face, Frame, Layout};

pub(crate) struct Forward;

fn effect_words(effect: &Effect) -> Phrase {
    match *effect {
        Effect::Heal(amount) => phrase!("heal {amount} HP", amount),
        Effect::Damage(amount) => phrase!("lose {amount} HP", amount),
        Effect::GainLux(amount) => phrase!("gain {amount} Lux", amount),
        Effect::SpendLux(amount) => phrase!("lose {amount} Lux", amount),
        Effect::Snare(true) => words("you are Snared: spend no Lux until cleansed"),
        Effect::Snare(false) => words("cleanse any Snare"),
        Effect::DiscardEquipment(count @ 1) => phrase!("lose {count} piece of equipment", count),
        Effect::DiscardEquipment(count) => phrase!("lose {count} pieces of equipment", count),
    }
}

fn die_face_words(face: &DieFace) -> Phrase {
    let mut parts = Vec::new();
    if face.blocks {
        parts.push(words("take no damage"));
    }
    if face.damage > 0 {
        let piercing = only_if(face.pierces, words(" past any Block"));
        parts.push(phrase!("deal {damage} damage{piercing}", damage = face.damage, piercing));
    }
    if parts.is_empty() { words("nothing happens") } else { all_of(parts) }
}

fn card_rules(card: &Card) -> Rules {
    let mut rules = Rules::default();
    let effects = Line::of(card.effects.iter().map(effect_words));
    let is_used_up = card.card_type == CardType::Item && !card.effects.is_empty();
    rules.add(if is_used_up { effects.after(words("Use once")) } else { effects });
    if !card.choices.is_empty() {
        rules.say(phrase!("choose one: {choices}", choices = any_of(card.choices.iter().map(effect_words))));
    }
    if card.unlocks_lux {
        rules.say(words("you can spend Lux"));
    }
    if let Some(hp) = card.hp {
        rules.say(phrase!("fight it until its {hp} HP are gone", hp));
    }
    if let Some(test) = &card.challenge {
        let passes = TIME.counted(test.successes);
        let failures = TIME.counted(test.failures);
        rules.add(Line::of([
            phrase!("roll a die until you pass {passes} or fail {failures}", passes, failures),
            phrase!("a {target} or more passes", target = test.target),
            phrase!("each failure costs {damage} HP", damage = test.damage),
        ]));
    }
    for change in &card.faces {
        let result = die_face_words(&change.becomes);
        rules.say(phrase!("when you use a {roll} in a fight, {result}", roll = change.roll, result));
    }
    if rules.lines.is_empty() {
        rules.say(words("no effect"));
    }
    rules
}

fn hero_rules(hero: &Hero) -> Rules {
    let for_one_lux = |clause: Phrase| Line::of([clause]).after(phrase!("{one} Lux", one = 1));
    let mut rules = Rules::default();
    rules.say(phrase!("in a fight, roll {dice} and use {one}", dice = DIE.counted(hero.dice), one = 1));
    rules.say(phrase!(
        "hold up to {lux} Lux, {equipment} equipment and {items}",
        lux = hero.max_lux,
        equipment = hero.equipment_slots,
        items = ITEM.counted(hero.item_slots)
    ));
    rules.add(for_one_lux(phrase!("heal {amount} HP", amount = hero.lux_heal)));
    rules.add(for_one_lux(words("reroll a die")));
    if hero.peek > 0 {
        let cards = CARD.counted(hero.peek);
        rules.add(for_one_lux(phrase!("peek at {cards}, then shuffle back up to as many", cards)));
    }
    if !hero.lux_is_free {
        rules.say(words("only equipment unlocks Lux"));
    }
    rules
}

fn dice_table_rules(table: &DiceTable) -> Rules {
    let mut rules = Rules::default();
    for (face, roll) in table.faces.iter().zip(1..) {
        let lead = phrase!("{roll}, {name}", roll, name = &face.name);
        rules.add(Line::of([die_face_words(face)]).after(lead));
    }
    rules
}

fn location_rules(pack: &Pack, location: &Location) -> Rules {
    let mut rules = Rules::default();
    let cards = words(CARD.form(location.lineup != 1));
    rules.say(phrase!(
        "flip {one} of {count} face-down {cards} until none is left",
        one = 1,
        count = location.lineup,
        cards
    ));
    let mut sorts = Vec::new();
    for (id, &copies) in &location.cards {
        if let Some(card) = pack.get::<Card>(id) {
            sorts.push((label(&card.card_type), copies.into()));
        }
    }
    rules.say(tally(sorts));
    rules
}

impl Presentation for Forward {
    fn generated_rules(&self, pack: &Pack, entry: &dyn AnyEntry) -> Option<Rules> {
        if let Some(hero) = entry.downcast() {
            Some(hero_rules(hero))
        } else if let Some(table) = entry.downcast() {
            Some(dice_table_rules(table))
        } else if let Some(location) = entry.downcast() {
            Some(location_rules(pack, location))
        } else {
            entry.downcast().map(card_rules)
        }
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
            let chip = if let Some(location) = entry.downcast::<Location>() {
                let size: usize = location.cards.values().map(|&copies| usize::from(copies)).sum();
                chip(size, "Cards", Icon::Cards)
            } else if let Some(hero) = entry.downcast::<Hero>() {
                chip(hero.hp, "HP", Icon::Drop)
            } else {
                None
            };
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
