//! Rooms, visitors and equipment in words.

use dossier_schema::shattered_dungeon::{
    AutoEffect, Boost, Card, CardType, Cards, Deck, Dungeon, Equipment, Member, Modifiers, Room, Visitor,
};
use dossier_schema::{Argument, Joint, Pack, Phrase, Ref, phrase};

use super::cards::{bonus_words, condition_words, effects_line, keyword_list};
use crate::generated::{Line, Rules};
use crate::wording::{ROUND, TIME, all_of, label, name_of, only_if, tally, words};

fn boost_words(boost: &Boost) -> Phrase {
    let gain = phrase!("+{amount} {resource}", amount = boost.amount, resource = boost.resource.name());
    match &boost.condition {
        Some(condition) => {
            phrase!("{gain} in a room entered while {condition}", gain, condition = condition_words(condition))
        }
        None => gain,
    }
}

pub(super) fn equipment_rules(piece: &Equipment) -> Rules {
    let strikes = || match piece.card_type {
        Some(sort) => phrase!("your {sort} Strikes", sort = label(&sort)),
        None => words("your Strikes"),
    };
    let mut clauses: Vec<Phrase> = piece.boosts.iter().map(boost_words).collect();
    if let Some(rescue) = &piece.rescue {
        let percent = rescue.below_percent;
        clauses.push(phrase!(
            "once a room, a member who drops below {percent}% Vitality regains {amount}",
            percent,
            amount = rescue.amount
        ));
    }
    if let Some(resource) = piece.last_stand {
        clauses.push(phrase!(
            "once a room, {resource} stays at {one} when it would run out",
            resource = resource.name(),
            one = 1
        ));
    }
    if let Some(more) = &piece.deepens {
        clauses.push(phrase!(
            "when the room drains {resource}, it takes {amount} more",
            resource = more.resource.name(),
            amount = more.amount
        ));
    }
    let keywords = keyword_list(&piece.keywords);
    if !keywords.is_empty() {
        clauses.push(phrase!("{strikes} have {keywords}", strikes = strikes(), keywords = all_of(keywords)));
    }
    if piece.trap_charges > 0 {
        let count = piece.trap_charges;
        clauses.push(phrase!("your Traps spring {count} extra {times}", count, times = TIME.after(count)));
    }

    let mut rules = Rules::from(Line::of(clauses));
    let bonuses = piece.bonuses.iter().map(bonus_words);
    rules.add(Line::of(bonuses.map(|bonus| phrase!("{strikes} have {bonus}", strikes = strikes(), bonus))));
    let on_a_hit = phrase!("when {strikes} hit", strikes = strikes());
    rules.add(effects_line(piece.slot.side(), Some(on_a_hit), &piece.effects));
    rules
}

/// A list after its heading, or an empty line.
fn listed(heading: &'static str, list: Phrase) -> Line {
    if list.is_empty() { Line::of([]) } else { Line::of([list]).after(words(heading)) }
}

fn cards_line<'c>(pack: &Pack, piles: impl IntoIterator<Item = &'c Cards>) -> Line {
    let mut categories = Vec::new();
    for (id, &copies) in piles.into_iter().flatten() {
        if let Some(card) = pack.get::<Card>(id) {
            categories.push((card.play.category(), usize::from(copies)));
        }
    }
    categories.sort_by_key(|(category, _)| *category as u8);
    listed("Cards", tally(categories.into_iter().map(|(category, copies)| (label(&category), copies))))
}

fn deck_line(pack: &Pack, deck: Option<&Ref<Deck>>) -> Line {
    match deck.and_then(|id| pack.get::<Deck>(id)) {
        Some(deck) => cards_line(pack, [&deck.core, &deck.flex]),
        None => Line::of([]),
    }
}

fn worn_line(pack: &Pack, heading: &'static str, pieces: &[Ref<Equipment>]) -> Line {
    let names = pieces.iter().map(|id| name_of(pack, id, |piece: &Equipment| &piece.name));
    listed(heading, tally(names.map(|name| (name, 1))))
}

fn modifiers_line(modifiers: &Modifiers) -> Line {
    let mut rolls = Vec::new();
    for sort in [CardType::Physical, CardType::Environmental, CardType::Social, CardType::Mystical] {
        if modifiers.of(sort) != 0 {
            rolls.push(phrase!("{change} {sort}", change = Argument::signed(modifiers.of(sort)), sort = label(&sort)));
        }
    }
    listed("Rolls", only_if(!rolls.is_empty(), Phrase::list(rolls, Joint::COMMA)))
}

fn pressure_words(effect: &AutoEffect) -> Phrase {
    let when = match effect.every {
        0 | 1 => words("each round"),
        every => phrase!("every {rounds}", rounds = ROUND.counted(every)),
    };
    let change = Argument::signed(effect.amount);
    let spread = only_if(effect.spread, words(" for every member"));
    phrase!("{when}, {change} {resource}{spread}", when, change, resource = effect.resource.name(), spread)
}

pub(super) fn room_rules(pack: &Pack, room: &Room) -> Rules {
    let mut rules = Rules::default();
    for effect in &room.auto_effects {
        rules.say(pressure_words(effect));
    }
    rules.say(phrase!("the {side} goes first", side = dossier_schema::word_for(&room.initiative)));
    rules.add(deck_line(pack, Some(&room.deck)));
    rules.add(worn_line(pack, "Items", &room.items));
    rules
}

pub(super) fn dungeon_rules(pack: &Pack, dungeon: &Dungeon) -> Rules {
    let mut rules = Rules::default();
    let Dungeon { structure, veil, presence, .. } = *dungeon;
    rules.say(phrase!("Structure {structure}, Veil {veil}, Presence {presence}", structure, veil, presence));
    rules.add(modifiers_line(&dungeon.modifiers));
    for (stage, number) in dungeon.rooms.iter().zip(1..) {
        let mut clauses = vec![Phrase::of(name_of(pack, &stage.room, |room: &Room| &room.name))];
        for route in &stage.routes {
            let when = match route.after {
                Some(outcome) => phrase!("after {outcome},", outcome = label(&outcome)),
                None => words("then"),
            };
            clauses.push(match route.to {
                Some(to) => phrase!("{when} go to room {to}", when, to),
                None => phrase!("{when} the run ends", when),
            });
        }
        rules.add(Line::of(clauses).after(phrase!("Room {number}", number)));
    }
    rules
}

pub(super) fn visitor_rules(pack: &Pack, visitor: &Visitor) -> Rules {
    let members: Vec<&Member> = visitor.members.iter().filter_map(|id| pack.get(id)).collect();
    let resolve = members.iter().map(|member| member.resolve).fold(visitor.resolve, u16::saturating_add);
    let nerve = members.iter().map(|member| member.nerve).fold(visitor.nerve, u16::saturating_add);

    let mut rules = Rules::default();
    rules.say(phrase!("Resolve {resolve}, Nerve {nerve}, Trust {trust}", resolve, nerve, trust = visitor.trust));
    rules.add(modifiers_line(&visitor.modifiers));
    rules.add(deck_line(pack, visitor.deck.as_ref()));
    for member in members {
        rules.add(
            Line::of([phrase!("Vitality {vitality}", vitality = member.vitality)]).after(Phrase::of(&member.name)),
        );
    }
    rules
}

pub(super) fn member_rules(pack: &Pack, member: &Member) -> Rules {
    let mut rules = Rules::default();
    rules.say(phrase!(
        "adds {resolve} Resolve and {nerve} Nerve to the party",
        resolve = member.resolve,
        nerve = member.nerve
    ));
    rules.add(cards_line(pack, [&member.cards]));
    rules.add(worn_line(pack, "Equipment", &member.equipment));
    rules
}
