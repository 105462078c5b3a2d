//! Shattered Dungeon's entries in words, and on cards.

mod cards;
mod entries;

use dossier_schema::shattered_dungeon::{
    Card, Category, Deck, Dungeon, Equipment, Member, Resource, Room, Side, Tier, Visitor,
};
use dossier_schema::{Address, AnyEntry, Entry, Icon, Pack};

use crate::face::chip;
use crate::generated::Rules;
use crate::presentation::Presentation;
use crate::wording::label;
use crate::{Badge, Face, Frame, Layout};

pub(crate) struct ShatteredDungeon;

const KEYWORDS: [(&str, Option<Icon>); 16] = [
    ("Entangle", Some(Icon::Ring)),
    ("Erode", Some(Icon::Fracture)),
    ("Drain", Some(Icon::Drop)),
    ("Overwhelm", Some(Icon::Flame)),
    ("Resonate", Some(Icon::Spark)),
    ("Exhaust", Some(Icon::Hourglass)),
    ("Ward", Some(Icon::Shield)),
    ("Fortify", Some(Icon::Hexagon)),
    ("Cleave", Some(Icon::Blade)),
    ("Focused", Some(Icon::Crosshair)),
    ("Piercing", Some(Icon::Chevrons)),
    ("Thorns", Some(Icon::Warning)),
    ("Entangled", None),
    ("Advantage", None),
    ("Disadvantage", None),
    ("Energy", None),
];

fn stamp(side: Side) -> Vec<Badge> {
    vec![Badge::new(&label(&side), if side == Side::Dungeon { Icon::Eye } else { Icon::Mask })]
}

fn icon(category: Category) -> Icon {
    match category {
        Category::Energy => Icon::Bolt,
        Category::Strike => Icon::Blade,
        Category::Empower => Icon::Chevrons,
        Category::Disrupt => Icon::Fracture,
        Category::Counter => Icon::Crosshair,
        Category::React => Icon::Shield,
        Category::Trap => Icon::Warning,
        Category::Offer => Icon::Coin,
        Category::Test => Icon::Eye,
        Category::Reshape => Icon::Hexagon,
    }
}

impl Presentation for ShatteredDungeon {
    fn generated_rules(&self, pack: &Pack, entry: &dyn AnyEntry) -> Option<Rules> {
        if let Some(card) = entry.downcast() {
            Some(cards::card_rules(card))
        } else if let Some(piece) = entry.downcast() {
            Some(entries::equipment_rules(piece))
        } else if let Some(room) = entry.downcast() {
            Some(entries::room_rules(pack, room))
        } else if let Some(dungeon) = entry.downcast() {
            Some(entries::dungeon_rules(pack, dungeon))
        } else if let Some(visitor) = entry.downcast() {
            Some(entries::visitor_rules(pack, visitor))
        } else {
            entry.downcast().map(|member| entries::member_rules(pack, member))
        }
    }

    fn dress(&self, _pack: &Pack, entry: &dyn AnyEntry, mut face: Face) -> Face {
        face.add_keywords(KEYWORDS.into_iter().chain(Resource::ALL.map(|resource| (resource.name(), None))));
        if let Some(card) = entry.downcast::<Card>() {
            let category = card.play.category();
            let frame = if card.morph.is_some() {
                Frame::DoubleRail
            } else if card.generic {
                Frame::Neutral
            } else {
                Frame::Stripe
            };
            let sort = label(&category) + if card.morph.is_some() { " — Morph" } else { "" };
            let chip = if category == Category::Energy { None } else { chip(card.cost, "Energy", Icon::Bolt) };
            return Face {
                chip,
                stamps: stamp(card.side),
                type_line: Badge::new(&sort, icon(category)),
                aside: label(&card.card_type),
                frame,
                ..face
            };
        }
        if let Some(piece) = entry.downcast::<Equipment>() {
            let frame = match piece.tier {
                Tier::Common => Frame::Neutral,
                Tier::Uncommon => Frame::Stripe,
                Tier::Rare => Frame::Rail,
                Tier::Epic => Frame::DoubleRail,
                Tier::Legendary => Frame::Corrupted,
            };
            return Face {
                stamps: stamp(piece.slot.side()),
                type_line: Badge::new(&label(&piece.slot), Icon::Cog),
                aside: label(&piece.tier),
                frame,
                ..face
            };
        }
        let vitality =
            entry.downcast::<Member>().map(|member| member.vitality).or_else(|| entry.downcast::<Visitor>()?.vitality);
        let side = if entry.downcast::<Room>().is_some() || entry.downcast::<Dungeon>().is_some() {
            Side::Dungeon
        } else {
            Side::Visitor
        };
        Face {
            chip: vitality.and_then(|vitality| chip(vitality, "Vitality", Icon::Drop)),
            stamps: stamp(side),
            frame: Frame::Rail,
            layout: Layout::File,
            ..face
        }
    }

    fn deck_contents(&self, pack: &Pack, deck: &str) -> Option<Vec<(Address, usize, usize)>> {
        let Deck { core, flex, .. } = pack.get(deck)?;
        Some(core.iter().chain(flex).map(|(id, &copies)| (Address::new(Card::KIND, id), 0, copies.into())).collect())
    }
}
