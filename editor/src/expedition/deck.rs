//! The deck builder: the deck with its cost curve and limits, beside the cards that it may hold.

use dossier_content::Edit;
use dossier_schema::expedition::{Card, CardRef, CardType, Deck, Limits};
use dossier_schema::{Address, Entry, Path, count_of};
use egui::{Label, RichText, ScrollArea, Sense, Ui, vec2};
use serde_json::{Value, json};

use crate::commands::Command;
use crate::page::Page;
use crate::scene::Scene;
use crate::theme::{Palette, ROW};
use crate::widgets::{
    Row, Series, TextField, bar_chart, block_frame, caption, column, icon_button, meter, split, title,
};

struct Builder<'b> {
    scene: &'b Scene<'b>,
    address: &'b Address,
    deck: &'b Deck,
    limits: Option<&'b Limits>,
    /// As the document has them now, which the checked deck may lag behind.
    copies: Vec<(CardRef, u64)>,
}

pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>, address: &Address) {
    let Some((deck, source)) = scene.pack.get::<Deck>(&address.id).zip(scene.project.entry(address)) else { return };
    let written = source.value(scene.project.model());
    let copies = written["cards"]
        .as_object()
        .into_iter()
        .flatten()
        .map(|(card, copies)| (CardRef(card.clone()), copies.as_u64().unwrap_or(0).min(u8::MAX.into())));
    let builder = Builder {
        scene,
        address,
        deck,
        limits: dossier_validator::expedition_limits(scene.pack),
        copies: copies.collect(),
    };
    block_frame(ui).show(ui, |ui| {
        let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 24.0);
        ui.columns_const(|[left, right]| {
            (left.spacing_mut().item_spacing.x, right.spacing_mut().item_spacing.x) = (gap, gap);
            builder.deck_ui(left);
            builder.curve_ui(right);
            builder.library_ui(right);
        });
    });
}

impl Builder<'_> {
    fn copies_of(&self, id: &str) -> u64 {
        self.copies.iter().filter(|(card, _)| card.id() == id).map(|(_, copies)| copies).sum()
    }

    fn most_copies(&self, card: &Card) -> Option<u64> {
        self.limits?.max_copies.get(&card.rarity).map(|&most| most.into())
    }

    fn edit_adding(&self, card: &str, more: i64) -> Edit {
        let now = self.copies.iter().find(|(known, _)| known.0 == card).map_or(0, |(_, copies)| *copies);
        let copies = Some(now.saturating_add_signed(more).min(u8::MAX.into())).filter(|&copies| copies > 0);
        Edit::set(self.address, Path::of("cards").key(card), copies.map_or(Value::Null, |copies| json!(copies)))
    }

    /// The card as it is at its upgrade.
    fn card(&self, card: &CardRef) -> Option<std::borrow::Cow<'_, Card>> {
        self.scene.pack.get::<Card>(card.id())?.upgraded(card.tier(), self.scene.pack.model()).ok()
    }

    fn rules_ui(&self, ui: &mut Ui, card: &Card) {
        ui.label(dossier_render::rules_text(self.scene.pack, Card::KIND, card).unwrap_or_default());
    }

    fn deck_ui(&self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let size = self.copies.iter().map(|(_, copies)| copies).sum::<u64>();
        let allowed = self.limits.map(|limits| limits.deck_size);
        let color = if allowed.is_none_or(|allowed| u16::try_from(size).is_ok_and(|size| allowed.contains(size))) {
            palette.good
        } else {
            palette.bad
        };
        let heading = |ui: &mut Ui| {
            title(ui, &count_of(size as usize, "card"), 13.5);
        };
        split(ui, heading, |ui| allowed.map(|allowed| ui.colored_label(color, format!("{allowed} allowed"))));
        if let Some(allowed) = allowed {
            meter(ui, vec2(ui.available_width(), 4.0), size as f32 / f32::from(allowed.max.max(1)), color);
        }
        if self.copies.is_empty() {
            caption(ui, "Click a card in the library to add it.");
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        let mut rows: Vec<_> = self.copies.iter().map(|(card, copies)| (self.card(card), card, *copies)).collect();
        rows.sort_by_key(|(card, id, _)| (card.as_ref().map(|card| card.cost), &id.0));
        for (card, reference, copies) in rows {
            ui.push_id(&reference.0, |ui| self.row_ui(ui, card.as_deref(), reference, copies));
        }
    }

    fn row_ui(&self, ui: &mut Ui, card: Option<&Card>, reference: &CardRef, copies: u64) {
        let palette = Palette::of(ui);
        let id = &reference.0;
        let most = card.and_then(|card| self.most_copies(card));
        let is_allowed =
            card.is_some_and(|card| card.suits(&self.deck.faction) && card.unlock_level <= self.deck.level);
        let name = |ui: &mut Ui| {
            column(ui, 12.0, |ui| {
                ui.colored_label(palette.accent, card.map_or(String::new(), |card| card.cost.to_string()))
            });
            let text = RichText::new(card.map_or(id.as_str(), |card| &card.name)).color(if is_allowed {
                palette.text
            } else {
                palette.bad
            });
            let label = ui.add(Label::new(text).truncate().sense(Sense::click())).on_hover_ui(|ui| {
                for card in card {
                    self.rules_ui(ui, card);
                }
            });
            self.scene.send_if(label.clicked() && card.is_some(), || {
                Command::Go(Page::form(&Address::new(Card::KIND, reference.id())))
            });
        };
        split(ui, name, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            if icon_button(ui, "+", "Add a copy", &format!("Add a copy of {id}")).clicked() {
                self.scene.edit(self.edit_adding(id, 1));
            }
            let color =
                if most.is_some_and(|most| self.copies_of(reference.id()) > most) { palette.bad } else { palette.text };
            column(ui, 56.0, |ui| {
                ui.colored_label(color, most.map_or(format!(" ×{copies}"), |most| format!(" ×{copies} of {most}")))
            });
            if icon_button(ui, "−", "Remove a copy", &format!("Remove a copy of {id}")).clicked() {
                self.scene.edit(self.edit_adding(id, -1));
            }
            let tiers = self.scene.pack.get::<Card>(reference.id()).map_or(0, |card| card.upgrades.len());
            let (symbol, verb, other) = if reference.tier() < tiers {
                ("↑", "Upgrade", format!("{id}+"))
            } else {
                ("↓", "Downgrade", reference.id().to_owned())
            };
            if other != *id
                && icon_button(ui, symbol, &format!("{verb} a copy"), &format!("{verb} a copy of {id}")).clicked()
            {
                self.scene.edit(Edit::Many(vec![self.edit_adding(&other, 1), self.edit_adding(id, -1)]));
            }
        });
    }

    fn curve_ui(&self, ui: &mut Ui) {
        const MOST_BARS: u16 = 12;
        let cards: Vec<_> =
            self.copies.iter().filter_map(|(card, copies)| Some((self.card(card)?, *copies as usize))).collect();
        let highest = cards
            .iter()
            .map(|(card, _)| card.cost)
            .chain(self.limits.map(|limits| limits.card_cost.max))
            .max()
            .unwrap_or(0)
            .min(MOST_BARS);
        let series = [("Attack", CardType::Attack), ("Skill", CardType::Skill), ("Power", CardType::Power)].map(
            |(name, card_type)| -> Series {
                let at = |cost: u16| {
                    cards
                        .iter()
                        .filter(|(card, _)| card.card_type == card_type && card.cost.min(highest) == cost)
                        .map(|(_, copies)| copies)
                        .sum()
                };
                (name.into(), (0..=highest).map(at).collect())
            },
        );
        bar_chart(ui, "Cost curve", &(0..=highest).map(|cost| cost.to_string()).collect::<Vec<_>>(), &series, 96.0);
    }

    fn library_ui(&self, ui: &mut Ui) {
        let id = ui.scope_id().with("library");
        let stored: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let search = TextField {
            name: "Search the library",
            stored: &stored,
            hint: "Search the library",
            ..TextField::default()
        }
        .show(ui)
        .text;
        ui.data_mut(|data| data.insert_temp(id, search.clone()));
        let found = self.scene.cached(ui, "library", (self.address.clone(), search.clone()), || {
            let wanted = search.to_lowercase();
            let mut cards: Vec<&Card> =
                self.scene.pack.all().filter(|card: &&Card| card.suits(&self.deck.faction)).collect();
            cards.retain(|card| card.id.contains(&wanted) || card.name.to_lowercase().contains(&wanted));
            cards.sort_by_key(|card| (card.unlock_level > self.deck.level, card.cost));
            cards.into_iter().map(|card| card.id.to_string()).collect::<Vec<_>>()
        });
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical()
            .id_salt(id)
            .max_height(ROW * 9.0)
            .min_scrolled_height(ROW * 9.0)
            .auto_shrink(false)
            .show_rows(ui, ROW, found.len(), |ui, visible| {
                for card in found[visible].iter().filter_map(|id| self.scene.pack.get::<Card>(id)) {
                    let end = match self.most_copies(card) {
                        _ if card.unlock_level > self.deck.level => format!("level {}", card.unlock_level),
                        Some(most) if self.copies_of(&card.id) >= most => "at its limit".into(),
                        _ => String::new(),
                    };
                    let color = (!end.is_empty()).then_some(Palette::of(ui).subdued);
                    let row = Row {
                        text: &card.name,
                        note: &format!("cost {}", card.cost),
                        end: &end,
                        color,
                        ..Row::default()
                    }
                    .show(ui);
                    crate::widgets::named(ui, &row, &format!("Add {} to the deck", card.name));
                    if row.on_hover_ui(|ui| self.rules_ui(ui, card)).clicked() {
                        self.scene.edit(self.edit_adding(&card.id, 1));
                    }
                }
            });
    }
}
