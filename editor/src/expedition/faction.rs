//! All that belongs to a faction, on its page: its passives, its abilities and its deck.

use dossier_content::Edit;
use dossier_schema::expedition::{Ability, Card, Deck, Faction, Passive};
use dossier_schema::{Address, Entry, Pack, Path, count_of};
use egui::{Label, RichText, Sense, Ui};

use crate::commands::Command;
use crate::page::Page;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{block_frame, caption, named, quiet, title_line};

const MOST_LISTED: usize = 12;

/// An entry of the faction's.
struct Belonging {
    address: Address,
    heading: String,
    rules: String,
}

struct Belongings {
    passives: Vec<Belonging>,
    abilities: Vec<Belonging>,
    deck: Option<Belonging>,
    in_deck: Vec<Belonging>,
    /// The faction's own cards that its starter deck lacks.
    other_cards: Vec<Belonging>,
}

fn belonging(pack: &Pack, kind: &str, id: &str, heading: String) -> Belonging {
    let rules = pack.entry(kind, id).and_then(|entry| dossier_render::rules_text(pack, kind, entry));
    Belonging { address: Address::new(kind, id), heading, rules: rules.unwrap_or_default() }
}

fn with_level(name: &str, level: u16) -> String {
    if level > 1 { format!("{name}, from level {level}") } else { name.to_owned() }
}

fn belongings(pack: &Pack, id: &str) -> Option<Belongings> {
    let faction = pack.get::<Faction>(id)?;
    let is_held = |passive: &&Passive| {
        faction.passives.iter().any(|own| **own == *passive.id) || passive.faction.as_deref() == Some(id)
    };
    let passives = pack.all::<Passive>().filter(is_held).take(MOST_LISTED);
    let abilities = pack.all::<Ability>().filter(|ability| *ability.faction == *id).take(MOST_LISTED);
    let deck = faction.starter_deck.as_ref().and_then(|deck| pack.get::<Deck>(deck));
    let held = || deck.into_iter().flat_map(|deck| &deck.cards);
    let in_deck = held().filter_map(|(card, copies)| {
        let name = &pack.get::<Card>(card.id())?.name;
        Some(belonging(pack, Card::KIND, card.id(), format!("{copies} × {name}{}", "+".repeat(card.tier()))))
    });
    let is_other = |card: &&Card| {
        card.faction.iter().any(|own| own.faction() == Some(id)) && held().all(|(held, _)| held.id() != &*card.id)
    };
    let other_cards = pack.all::<Card>().filter(is_other).take(2 * MOST_LISTED);
    let size = held().map(|(_, &copies)| usize::from(copies)).sum();
    Some(Belongings {
        passives: passives
            .map(|own| belonging(pack, Passive::KIND, &own.id, with_level(&own.name, own.unlock_level)))
            .collect(),
        abilities: abilities
            .map(|own| {
                belonging(
                    pack,
                    Ability::KIND,
                    &own.id,
                    with_level(&format!("{} ({})", own.name, own.cost), own.unlock_level),
                )
            })
            .collect(),
        deck: deck
            .map(|deck| belonging(pack, Deck::KIND, &deck.id, format!("{}: {}", deck.name, count_of(size, "card")))),
        in_deck: in_deck.collect(),
        other_cards: other_cards.map(|card| belonging(pack, Card::KIND, &card.id, card.name.to_string())).collect(),
    })
}

pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>, address: &Address) {
    let found = scene.cached(ui, "belongings", address.clone(), || belongings(scene.pack, &address.id));
    let Some(found) = &*found else { return };
    block_frame(ui).show(ui, |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(20.0, 2.0);
        ui.spacing_mut().interact_size.y = 18.0;
        ui.columns_const(|[left, right]| {
            for (heading, kind, all) in
                [("Passives", Passive::KIND, &found.passives), ("Abilities", Ability::KIND, &found.abilities)]
            {
                heading_ui(left, scene, heading, kind);
                for own in all {
                    link_ui(left, scene, own);
                    caption(left, &own.rules);
                }
            }
            heading_ui(right, scene, "Deck and cards", Card::KIND);
            deck_ui(right, scene, address, found);
        });
    });
}

fn heading_ui(ui: &mut Ui, scene: &Scene<'_>, heading: &str, kind: &str) {
    let noun = scene.project.model().kind(kind).map_or(kind, |kind| &kind.noun);
    let add = title_line(ui, heading, 13.5, |ui| ui.add(quiet(RichText::new(format!("+ New {noun}")).weak())));
    named(ui, &add, &format!("New {noun} for this faction"));
    scene.send_if(add.clicked(), || Command::New { kind: kind.to_owned(), start: None });
}

fn link_ui(ui: &mut Ui, scene: &Scene<'_>, own: &Belonging) {
    let text = RichText::new(&own.heading).color(Palette::of(ui).accent);
    let mut link = ui.add(Label::new(text).sense(Sense::click())).on_hover_cursor(egui::CursorIcon::PointingHand);
    if !own.rules.is_empty() {
        link = link.on_hover_text(&own.rules);
    }
    scene.send_if(link.clicked(), || Command::Go(Page::form(&own.address)));
}

fn deck_ui(ui: &mut Ui, scene: &Scene<'_>, address: &Address, found: &Belongings) {
    if let Some(deck) = &found.deck {
        link_ui(ui, scene, deck);
    } else if ui.button("Make its starter deck").clicked() {
        let deck = scene.create(Deck::KIND, &format!("{} Starter", scene.name_of(address)));
        scene.edit(Edit::set(address, Path::of("starter_deck"), deck.into()));
    }
    ui.indent("in the deck", |ui| {
        for card in &found.in_deck {
            link_ui(ui, scene, card);
        }
    });
    if found.other_cards.is_empty() {
        return;
    }
    caption(ui, "Not in that deck:");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 10.0;
        for card in &found.other_cards {
            link_ui(ui, scene, card);
        }
    });
}
