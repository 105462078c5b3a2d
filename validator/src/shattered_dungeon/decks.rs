//! Decks, members and parties against the limits.

use dossier_schema::shattered_dungeon::{
    Card, Cards, Category, Composition, Deck, Equipment, Limits, Member, Room, Settings, Side, Visitor,
};
use dossier_schema::tabletop::SettingsId;
use dossier_schema::{Code, Pack, Path, Range, Ref, count_of, sentence_case, word_for};

use crate::finding::{Finding, Mark};
use crate::playable::repeats;

fn limits(pack: &Pack) -> Option<&Limits> {
    pack.get::<Settings>(SettingsId::ID).map(|settings| &settings.limits)
}

fn at_key(code: Code, key: &str, message: String, help: impl Into<String>) -> Finding {
    Finding::new(code, Path::of(key), message, help).marking(Mark::Key)
}

fn size(piles: &[&Cards]) -> usize {
    piles.iter().flat_map(|pile| pile.values()).map(|&copies| usize::from(copies)).sum()
}

/// `None` if a card cannot be read.
fn count(pack: &Pack, piles: &[&Cards], category: Category) -> Option<usize> {
    let mut count = 0;
    for (id, &copies) in piles.iter().copied().flatten() {
        if pack.get::<Card>(id)?.play.category() == category {
            count += usize::from(copies);
        }
    }
    Some(count)
}

fn outside(code: Code, key: &str, what: &str, count: usize, range: Range) -> Option<Finding> {
    if range.contains(u16::try_from(count).unwrap_or(u16::MAX)) {
        return None;
    }
    let help = match range {
        Range { max: 0, .. } => "take them out".to_owned(),
        Range { min, max } if min == max => format!("make it {min}"),
        _ => format!("make it {range}"),
    };
    Some(at_key(code, key, format!("this has {}", count_of(count, what)), help))
}

fn too_little_energy(pack: &Pack, key: &str, piles: &[&Cards], least: u8) -> Option<Finding> {
    let energy = count(pack, piles, Category::Energy)?;
    if energy >= usize::from(least) {
        return None;
    }
    let message = format!("this comes to {}", count_of(energy, "Energy card"));
    Some(at_key(Code::TooLittleEnergy, key, message, format!("have {least} at least")))
}

fn wrong_side(path: Path, id: &str, side: Side) -> Finding {
    let message = format!("`{id}` is for the {}", word_for(&side.other()));
    let help = format!("use one of the {}'s", word_for(&side));
    Finding::new(Code::WrongSide, path, message, help)
}

fn wrong_side_cards(pack: &Pack, key: &str, cards: &Cards, side: Side) -> Vec<Finding> {
    let others = cards.keys().filter(|id| pack.get::<Card>(id).is_some_and(|card| card.side != side));
    others.map(|id| wrong_side(Path::of(key).key(id), id, side).marking(Mark::Key)).collect()
}

fn wrong_side_deck(pack: &Pack, id: &str, side: Side) -> Option<Finding> {
    let deck = pack.get::<Deck>(id)?;
    if deck.side == side { None } else { Some(wrong_side(Path::of("deck"), id, side)) }
}

fn wrong_side_equipment(pack: &Pack, key: &str, pieces: &[Ref<Equipment>], side: Side) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (place, id) in pieces.iter().enumerate() {
        if pack.get::<Equipment>(id).is_some_and(|piece| piece.slot.side() != side) {
            findings.push(wrong_side(Path::of(key).index(place), id, side));
        }
    }
    findings
}

pub(super) fn check_deck(pack: &Pack, deck: &Deck) -> Vec<Finding> {
    let piles = [&deck.core, &deck.flex];
    let mut findings = wrong_side_cards(pack, "core", &deck.core, deck.side);
    findings.extend(wrong_side_cards(pack, "flex", &deck.flex, deck.side));
    if let Some(limits) = limits(pack) {
        findings.extend(outside(Code::DeckSize, "core", "card", size(&piles), limits.deck_size));
        findings.extend(too_little_energy(pack, "core", &piles, limits.deck_energy));
        if deck.side == Side::Dungeon {
            findings.extend(outside(Code::CoreAndFlex, "core", "core card", size(&[&deck.core]), limits.core));
            findings.extend(outside(Code::CoreAndFlex, "flex", "flex card", size(&[&deck.flex]), limits.flex));
        }
    }
    let Some(table) = deck.composition.as_ref().and_then(|id| pack.get::<Composition>(id)) else { return findings };
    for category in Category::ALL {
        let Some(held) = count(pack, &piles, category) else { continue };
        let range = match table.quotas.iter().find(|quota| quota.category == category) {
            Some(quota) => Range { min: quota.min.into(), max: quota.max.into() },
            None => Range { min: 0, max: 0 },
        };
        let what = format!("{} card", sentence_case(&word_for(&category)));
        if let Some(mut finding) = outside(Code::DeckComposition, "composition", &what, held, range) {
            finding.message = format!("{}, which does not suit the `{}` table", finding.message, table.id);
            findings.push(finding);
        }
    }
    findings
}

pub(super) fn check_room(pack: &Pack, room: &Room) -> Vec<Finding> {
    let mut findings = wrong_side_equipment(pack, "items", &room.items, Side::Dungeon);
    findings.extend(wrong_side_deck(pack, &room.deck, Side::Dungeon));
    if room.swaps.is_empty() {
        return findings;
    }
    let Some(deck) = pack.get::<Deck>(&room.deck) else { return findings };
    let mut flex = deck.flex.clone();
    let mut added = Cards::new();
    for (place, swap) in room.swaps.iter().enumerate() {
        let path = Path::of("swaps").index(place);
        match flex.get_mut(&swap.out) {
            Some(copies) if *copies > 0 => *copies -= 1,
            _ => {
                let message = format!("`{}` is not in a flex slot of `{}`", swap.out, deck.id);
                findings.push(Finding::new(Code::CoreAndFlex, path.key("out"), message, "swap out only flex cards"));
            }
        }
        let copies = added.entry(swap.into.clone()).or_default();
        *copies = copies.saturating_add(1);
        if let Some(card) = pack.get::<Card>(&swap.into)
            && card.side != Side::Dungeon
        {
            findings.push(wrong_side(path.key("in"), &card.id, Side::Dungeon));
        }
    }
    if let Some(limits) = limits(pack) {
        findings.extend(too_little_energy(pack, "swaps", &[&deck.core, &flex, &added], limits.deck_energy));
    }
    findings
}

pub(super) fn check_member(pack: &Pack, member: &Member) -> Vec<Finding> {
    let mut findings = wrong_side_cards(pack, "cards", &member.cards, Side::Visitor);
    findings.extend(wrong_side_equipment(pack, "equipment", &member.equipment, Side::Visitor));
    let slots = member.equipment.iter().map(|id| pack.get::<Equipment>(id).map(|piece| piece.slot));
    for place in repeats(slots) {
        let path = Path::of("equipment").index(place);
        let message = "another piece is already in this one's slot";
        findings.push(Finding::new(Code::ImpossibleSetup, path, message, "keep one of them"));
    }
    if let Some(limits) = limits(pack) {
        let piles = [&member.cards];
        findings.extend(outside(Code::DeckSize, "cards", "card", size(&piles), limits.member_cards));
        findings.extend(too_little_energy(pack, "cards", &piles, limits.member_energy));
    }
    findings
}

pub(super) fn check_visitor(pack: &Pack, visitor: &Visitor) -> Vec<Finding> {
    if visitor.members.is_empty() { check_creature(pack, visitor) } else { check_party(pack, visitor) }
}

fn check_creature(pack: &Pack, creature: &Visitor) -> Vec<Finding> {
    let needed = [
        ("vitality", creature.vitality.is_some()),
        ("deck", creature.deck.is_some()),
        ("resolve", creature.resolve > 0),
        ("nerve", creature.nerve > 0),
    ];
    let mut findings = Vec::new();
    for (key, is_set) in needed {
        if !is_set {
            let message = format!("a creature needs `{key}`");
            let help = "add it, or give `members` for a party";
            findings.push(Finding::new(Code::MissingKey, Path::of("id"), message, help));
        }
    }
    if let Some(deck) = &creature.deck {
        findings.extend(wrong_side_deck(pack, deck, Side::Visitor));
    }
    findings
}

fn check_party(pack: &Pack, party: &Visitor) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (key, is_set) in [("vitality", party.vitality.is_some()), ("deck", party.deck.is_some())] {
        if is_set {
            let message = format!("a party's `{key}` comes from its members");
            findings.push(at_key(Code::ConflictingKeys, key, message, "take it out"));
        }
    }
    let Some(limits) = limits(pack) else { return findings };
    if party.members.len() != usize::from(limits.party_size) {
        let message = format!("this party has {}", count_of(party.members.len(), "member"));
        findings.push(at_key(Code::ImpossibleSetup, "members", message, format!("make it {}", limits.party_size)));
    }
    let piles: Option<Vec<&Cards>> =
        party.members.iter().map(|id| pack.get::<Member>(id).map(|member| &member.cards)).collect();
    if let Some(piles) = piles {
        findings.extend(too_little_energy(pack, "members", &piles, limits.party_energy));
    }
    findings
}
