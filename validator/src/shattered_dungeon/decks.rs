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
    piles
        .iter()
        .copied()
        .flatten()
        .map(|(id, &copies)| Some(usize::from(copies) * usize::from(pack.get::<Card>(id)?.play.category() == category)))
        .sum()
}

fn outside(code: Code, key: &str, what: &str, count: usize, range: Range) -> Option<Finding> {
    let help = || match range {
        Range { max: 0, .. } => "take them out".to_owned(),
        Range { min, max } if min == max => format!("make it {min}"),
        _ => format!("make it {range}"),
    };
    (!range.contains(count.min(u16::MAX.into()) as u16))
        .then(|| at_key(code, key, format!("this has {}", count_of(count, what)), help()))
}

fn too_little_energy(key: &str, count: Option<usize>, least: u8) -> Option<Finding> {
    count.filter(|&count| count < least.into()).map(|count| {
        at_key(
            Code::TooLittleEnergy,
            key,
            format!("this comes to {}", count_of(count, "Energy card")),
            format!("have {least} at least"),
        )
    })
}

fn wrong_side(path: Path, id: &str, side: Side) -> Finding {
    Finding::new(
        Code::WrongSide,
        path,
        format!("`{id}` is for the {}", word_for(&side.other())),
        format!("use one of the {}'s", word_for(&side)),
    )
}

fn strangers(pack: &Pack, key: &str, cards: &Cards, side: Side) -> Vec<Finding> {
    let others = cards.keys().filter(|id| pack.get::<Card>(id).is_some_and(|card| card.side != side));
    others.map(|id| wrong_side(Path::of(key).key(id), id, side).marking(Mark::Key)).collect()
}

fn borrowed_deck(pack: &Pack, id: &str, side: Side) -> Option<Finding> {
    pack.get::<Deck>(id).filter(|deck| deck.side != side).map(|_| wrong_side(Path::of("deck"), id, side))
}

fn misplaced(pack: &Pack, key: &str, pieces: &[Ref<Equipment>], side: Side) -> Vec<Finding> {
    let others = pieces
        .iter()
        .enumerate()
        .filter(|(_, id)| pack.get::<Equipment>(id).is_some_and(|piece| piece.slot.side() != side));
    others.map(|(place, id)| wrong_side(Path::of(key).index(place), id, side)).collect()
}

pub(super) fn check_deck(pack: &Pack, deck: &Deck) -> Vec<Finding> {
    let piles = [&deck.core, &deck.flex];
    let mut findings =
        [strangers(pack, "core", &deck.core, deck.side), strangers(pack, "flex", &deck.flex, deck.side)].concat();
    if let Some(limits) = limits(pack) {
        findings.extend(outside(Code::DeckSize, "core", "card", size(&piles), limits.deck_size));
        findings.extend(too_little_energy("core", count(pack, &piles, Category::Energy), limits.deck_energy));
        if deck.side == Side::Dungeon {
            findings.extend(outside(Code::CoreAndFlex, "core", "core card", size(&[&deck.core]), limits.core));
            findings.extend(outside(Code::CoreAndFlex, "flex", "flex card", size(&[&deck.flex]), limits.flex));
        }
    }
    let Some(table) = deck.composition.as_ref().and_then(|id| pack.get::<Composition>(id)) else { return findings };
    for category in Category::ALL {
        let range = table
            .quotas
            .iter()
            .find(|quota| quota.category == category)
            .map_or(Range { min: 0, max: 0 }, |quota| Range { min: quota.min.into(), max: quota.max.into() });
        let what = format!("{} card", sentence_case(&word_for(&category)));
        findings.extend(
            count(pack, &piles, category)
                .and_then(|count| outside(Code::DeckComposition, "composition", &what, count, range))
                .map(|found| Finding {
                    message: format!("{}, which does not suit the `{}` table", found.message, table.id),
                    ..found
                }),
        );
    }
    findings
}

pub(super) fn check_room(pack: &Pack, room: &Room) -> Vec<Finding> {
    let mut findings = misplaced(pack, "items", &room.items, Side::Dungeon);
    findings.extend(borrowed_deck(pack, &room.deck, Side::Dungeon));
    let Some(deck) = pack.get::<Deck>(&room.deck).filter(|_| !room.swaps.is_empty()) else { return findings };
    let mut flex = deck.flex.clone();
    let mut added = Cards::new();
    for (place, swap) in room.swaps.iter().enumerate() {
        let path = Path::of("swaps").index(place);
        match flex.get_mut(&swap.out).filter(|copies| **copies > 0) {
            Some(copies) => *copies -= 1,
            None => findings.push(Finding::new(
                Code::CoreAndFlex,
                path.key("out"),
                format!("`{}` is not in a flex slot of `{}`", swap.out, deck.id),
                "swap out only flex cards",
            )),
        }
        added.entry(swap.into.clone()).and_modify(|copies| *copies = copies.saturating_add(1)).or_insert(1);
        findings.extend(
            pack.get::<Card>(&swap.into)
                .filter(|card| card.side != Side::Dungeon)
                .map(|card| wrong_side(path.key("in"), &card.id, Side::Dungeon)),
        );
    }
    findings.extend(limits(pack).and_then(|limits| {
        too_little_energy("swaps", count(pack, &[&deck.core, &flex, &added], Category::Energy), limits.deck_energy)
    }));
    findings
}

pub(super) fn check_member(pack: &Pack, member: &Member) -> Vec<Finding> {
    let mut findings = [
        strangers(pack, "cards", &member.cards, Side::Visitor),
        misplaced(pack, "equipment", &member.equipment, Side::Visitor),
    ]
    .concat();
    let clashes = repeats(member.equipment.iter().map(|id| pack.get::<Equipment>(id).map(|piece| piece.slot)));
    findings.extend(clashes.into_iter().map(|place| {
        Finding::new(
            Code::ImpossibleSetup,
            Path::of("equipment").index(place),
            "another piece is already in this one's slot",
            "keep one of them",
        )
    }));
    if let Some(limits) = limits(pack) {
        findings.extend(outside(Code::DeckSize, "cards", "card", size(&[&member.cards]), limits.member_cards));
        findings.extend(too_little_energy(
            "cards",
            count(pack, &[&member.cards], Category::Energy),
            limits.member_energy,
        ));
    }
    findings
}

pub(super) fn check_visitor(pack: &Pack, visitor: &Visitor) -> Vec<Finding> {
    let own = [("vitality", visitor.vitality.is_some()), ("deck", visitor.deck.is_some())].into_iter();
    if visitor.members.is_empty() {
        let lacking =
            own.chain([("resolve", visitor.resolve > 0), ("nerve", visitor.nerve > 0)]).filter(|(_, is_set)| !is_set);
        let lacking = lacking.map(|(key, _)| {
            Finding::new(
                Code::MissingKey,
                Path::of("id"),
                format!("a creature needs `{key}`"),
                "add it, or give `members` for a party",
            )
        });
        return lacking.chain(visitor.deck.as_ref().and_then(|id| borrowed_deck(pack, id, Side::Visitor))).collect();
    }
    let mut findings: Vec<Finding> = own
        .filter(|(_, is_set)| *is_set)
        .map(|(key, _)| {
            at_key(Code::ConflictingKeys, key, format!("a party's `{key}` comes from its members"), "take it out")
        })
        .collect();
    if let Some(limits) = limits(pack) {
        let piles: Option<Vec<&Cards>> =
            visitor.members.iter().map(|id| pack.get::<Member>(id).map(|member| &member.cards)).collect();
        let wrong_size = format!("this party has {}", count_of(visitor.members.len(), "member"));
        findings.extend(
            (visitor.members.len() != usize::from(limits.party_size)).then(|| {
                at_key(Code::ImpossibleSetup, "members", wrong_size, format!("make it {}", limits.party_size))
            }),
        );
        findings.extend(too_little_energy(
            "members",
            piles.and_then(|piles| count(pack, &piles, Category::Energy)),
            limits.party_energy,
        ));
    }
    findings
}
