//! Rooms, visitors and equipment in words.

use dossier_schema::shattered_dungeon::{
    AutoEffect, Card, CardType, Cards, Deck, Dungeon, Equipment, Member, Modifiers, Room, Visitor,
};
use dossier_schema::{Pack, Ref, count_of, list_of};

use super::cards::{bonuses_text, condition_text, effects_text, keyword_list};
use crate::wording::{label, lines, name_of, only_if, sentences, tally};

pub(super) fn equipment_text(piece: &Equipment) -> String {
    let strikes = piece.card_type.map_or("Strikes".into(), |card_type| format!("{} Strikes", label(&card_type)));
    let boost = |boost: &dossier_schema::shattered_dungeon::Boost| {
        let condition =
            boost.condition.as_ref().map(|condition| format!(" in a room entered while {}", condition_text(condition)));
        format!("+{} {}{}", boost.amount, boost.resource.name(), condition.unwrap_or_default())
    };
    let keywords = keyword_list(&piece.keywords);
    let rescue = piece.rescue.as_ref().map(|rescue| {
        format!("once a room, a member who drops below {}% Vitality regains {}", rescue.below_percent, rescue.amount)
    });
    let last_stand =
        piece.last_stand.map(|resource| format!("once a room, {} stays at 1 when it would run out", resource.name()));
    let deepens = piece
        .deepens
        .as_ref()
        .map(|more| format!("when the room drains {}, it takes {} more", more.resource.name(), more.amount));
    let others = [
        only_if(!keywords.is_empty(), format!("your {strikes} have {}", list_of(&keywords, "and"))),
        only_if(
            piece.trap_charges > 0,
            format!("your Traps spring {}", count_of(piece.trap_charges.into(), "extra time")),
        ),
    ];
    lines([
        sentences(piece.boosts.iter().map(boost).chain(rescue).chain(last_stand).chain(deepens).chain(others)),
        bonuses_text(&piece.bonuses, &format!("your {strikes} have ")),
        effects_text(piece.slot.side(), &format!("When your {strikes} hit"), &piece.effects),
    ])
}

fn cards_text<'c>(pack: &Pack, piles: impl IntoIterator<Item = &'c Cards>) -> String {
    let mut categories: Vec<_> = piles
        .into_iter()
        .flatten()
        .filter_map(|(id, &copies)| Some((pack.get::<Card>(id)?.play.category(), usize::from(copies))))
        .collect();
    categories.sort_by_key(|(category, _)| *category as u8);
    only_if(
        !categories.is_empty(),
        format!("Cards: {}.", tally(categories.into_iter().map(|(category, copies)| (label(&category), copies)))),
    )
}

fn deck_text(pack: &Pack, deck: Option<&Ref<Deck>>) -> String {
    cards_text(pack, deck.and_then(|id| pack.get::<Deck>(id)).into_iter().flat_map(|deck| [&deck.core, &deck.flex]))
}

fn worn_text(pack: &Pack, heading: &str, pieces: &[Ref<Equipment>]) -> String {
    only_if(
        !pieces.is_empty(),
        format!(
            "{heading}: {}.",
            tally(pieces.iter().map(|id| (name_of(pack, id, |piece: &Equipment| &piece.name), 1)))
        ),
    )
}

fn modifiers_text(modifiers: &Modifiers) -> String {
    let types = [CardType::Physical, CardType::Environmental, CardType::Social, CardType::Mystical];
    let set: Vec<String> = types
        .into_iter()
        .filter(|&sort| modifiers.of(sort) != 0)
        .map(|sort| format!("{:+} {}", modifiers.of(sort), label(&sort)))
        .collect();
    only_if(!set.is_empty(), format!("Rolls: {}.", set.join(", ")))
}

pub(super) fn room_text(pack: &Pack, room: &Room) -> String {
    let pressure = |effect: &AutoEffect| {
        let when = if effect.every <= 1 { "Each round".into() } else { format!("Every {} rounds", effect.every) };
        format!(
            "{when}, {:+} {}{}.",
            effect.amount,
            effect.resource.name(),
            only_if(effect.spread, " for every member")
        )
    };
    let rest = [
        format!("The {} goes first.", label(&room.initiative).to_lowercase()),
        deck_text(pack, Some(&room.deck)),
        worn_text(pack, "Items", &room.items),
    ];
    lines(room.auto_effects.iter().map(pressure).chain(rest))
}

pub(super) fn dungeon_text(pack: &Pack, dungeon: &Dungeon) -> String {
    let rooms = dungeon.rooms.iter().zip(1..).map(|(stage, number)| {
        let routes = stage.routes.iter().map(|route| {
            let when = route.after.map_or("then".into(), |outcome| format!("after {},", label(&outcome)));
            route.to.map_or(format!("{when} the run ends"), |to| format!("{when} go to room {to}"))
        });
        sentences(
            [format!("Room {number}: {}", name_of(pack, &stage.room, |room: &Room| &room.name))]
                .into_iter()
                .chain(routes),
        )
    });
    lines(
        [
            format!("Structure {}, Veil {}, Presence {}.", dungeon.structure, dungeon.veil, dungeon.presence),
            modifiers_text(&dungeon.modifiers),
        ]
        .into_iter()
        .chain(rooms),
    )
}

pub(super) fn visitor_text(pack: &Pack, visitor: &Visitor) -> String {
    let members: Vec<&Member> = visitor.members.iter().filter_map(|id| pack.get(id)).collect();
    let pooled =
        |own: u16, share: fn(&Member) -> u16| members.iter().map(|member| share(member)).fold(own, u16::saturating_add);
    let pools = format!(
        "Resolve {}, Nerve {}, Trust {}.",
        pooled(visitor.resolve, |member| member.resolve),
        pooled(visitor.nerve, |member| member.nerve),
        visitor.trust
    );
    let bodies = members.iter().map(|member| format!("{}: Vitality {}.", member.name, member.vitality));
    lines([pools, modifiers_text(&visitor.modifiers), deck_text(pack, visitor.deck.as_ref())].into_iter().chain(bodies))
}

pub(super) fn member_text(pack: &Pack, member: &Member) -> String {
    lines([
        format!("Adds {} Resolve and {} Nerve to the party.", member.resolve, member.nerve),
        cards_text(pack, [&member.cards]),
        worn_text(pack, "Equipment", &member.equipment),
    ])
}
