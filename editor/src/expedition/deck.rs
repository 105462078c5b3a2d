//! The deck builder: the deck with its cost curve and limits, beside the cards that it may hold.

use dossier_content::Edit;
use dossier_schema::expedition::{Card, CardRef, Deck, Limits};
use dossier_schema::{Address, Entry, Path, count_of, sentence_case};
use egui::{Label, RichText, ScrollArea, Sense, Ui, vec2};
use serde_json::{Value, json};

use crate::commands::Command;
use crate::page::Page;
use crate::scene::Scene;
use crate::theme::{Palette, ROW};
use crate::widgets::{
    Row, Series, TextField, bar_chart, block_frame, caption, column, icon_button, meter, named, split, title_line,
};

/// A deck stores its number of copies in a byte.
const MOST_COPIES: u64 = u8::MAX as u64;

struct Builder<'b> {
    scene: &'b Scene<'b>,
    address: &'b Address,
    deck: &'b Deck,
    limits: Option<&'b Limits>,
    /// As the document has them now, which the checked deck may lag behind.
    copies: Vec<(CardRef, u64)>,
}

pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>, address: &Address) {
    let Some(deck) = scene.pack.get::<Deck>(&address.id) else { return };
    let Some(source) = scene.project.entry(address) else { return };
    let copies = copies_in(&source.value(scene.project.model()));
    let limits = dossier_validator::expedition_limits(scene.pack);
    let builder = Builder { scene, address, deck, limits, copies };
    block_frame(ui).show(ui, |ui| {
        // The wide gap is only for between the columns.
        let usual_gap = ui.spacing().item_spacing.x;
        ui.spacing_mut().item_spacing.x = 24.0;
        ui.columns_const(|[left, right]| {
            left.spacing_mut().item_spacing.x = usual_gap;
            right.spacing_mut().item_spacing.x = usual_gap;
            builder.deck_ui(left);
            builder.curve_ui(right);
            builder.library_ui(right);
        });
    });
}

fn copies_in(deck: &Value) -> Vec<(CardRef, u64)> {
    let Some(cards) = deck["cards"].as_object() else { return Vec::new() };
    cards.iter().map(|(card, copies)| (CardRef(card.clone()), copies.as_u64().unwrap_or(0).min(MOST_COPIES))).collect()
}

impl Builder<'_> {
    fn copies_of(&self, id: &str) -> u64 {
        self.copies.iter().filter(|(card, _)| card.id() == id).map(|(_, copies)| copies).sum()
    }

    fn is_locked(&self, card: &Card) -> bool {
        card.unlock_level > self.deck.level
    }

    fn most_copies(&self, card: &Card) -> Option<u64> {
        self.limits?.max_copies.get(&card.rarity).map(|&most| most.into())
    }

    fn edit_adding(&self, card: &str, more: i64) -> Edit {
        let now = self.copies.iter().find(|(known, _)| known.0 == card).map_or(0, |(_, copies)| *copies);
        let copies = now.saturating_add_signed(more).min(MOST_COPIES);
        let value = if copies == 0 { Value::Null } else { json!(copies) };
        Edit::set(self.address, Path::of("cards").key(card), value)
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
        let is_allowed = allowed.is_none_or(|allowed| u16::try_from(size).is_ok_and(|size| allowed.contains(size)));
        let color = if is_allowed { palette.good } else { palette.bad };
        title_line(ui, &count_of(size as usize, "card"), 13.5, |ui| {
            if let Some(allowed) = allowed {
                ui.colored_label(color, format!("{allowed} allowed"));
            }
        });
        if let Some(allowed) = allowed {
            meter(ui, vec2(ui.available_width(), 4.0), size as f32 / f32::from(allowed.max.max(1)), color);
        }
        if self.copies.is_empty() {
            caption(ui, "Click a card in the library to add it.");
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        let mut rows: Vec<_> = self.copies.iter().map(|(card, copies)| (self.card(card), card, *copies)).collect();
        rows.sort_by_key(|(card, id, _)| (card.as_ref().map(|card| card.plain_cost()), &id.0));
        for (card, reference, copies) in rows {
            ui.push_id(&reference.0, |ui| self.row_ui(ui, card.as_deref(), reference, copies));
        }
    }

    fn row_ui(&self, ui: &mut Ui, card: Option<&Card>, reference: &CardRef, copies: u64) {
        let name_ui = |ui: &mut Ui| self.name_ui(ui, card, reference);
        split(ui, name_ui, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            self.copies_ui(ui, card, reference, copies);
            self.upgrade_ui(ui, reference);
        });
    }

    fn name_ui(&self, ui: &mut Ui, card: Option<&Card>, reference: &CardRef) {
        let palette = Palette::of(ui);
        let cost =
            card.map(|card| card.cost.fixed().map_or("X".to_owned(), |cost| cost.to_string())).unwrap_or_default();
        column(ui, 12.0, |ui| ui.colored_label(palette.accent, cost));
        let name = card.map_or(reference.0.as_str(), |card| &card.name);
        let is_allowed = card.is_some_and(|card| card.suits(&self.deck.faction) && !self.is_locked(card));
        let text = RichText::new(name).color(if is_allowed { palette.text } else { palette.bad });
        let label = ui.add(Label::new(text).truncate().sense(Sense::click())).on_hover_ui(|ui| {
            if let Some(card) = card {
                self.rules_ui(ui, card);
            }
        });
        if label.clicked() && card.is_some() {
            let address = Address::new(Card::KIND, reference.id());
            self.scene.send(Command::Go(Page::form(&address)));
        }
    }

    /// Laid out from the right.
    fn copies_ui(&self, ui: &mut Ui, card: Option<&Card>, reference: &CardRef, copies: u64) {
        let palette = Palette::of(ui);
        let id = &reference.0;
        if icon_button(ui, "+", "Add a copy", &format!("Add a copy of {id}")).clicked() {
            self.scene.edit(self.edit_adding(id, 1));
        }
        let most = card.and_then(|card| self.most_copies(card));
        let has_too_many = most.is_some_and(|most| self.copies_of(reference.id()) > most);
        let color = if has_too_many { palette.bad } else { palette.text };
        let count = match most {
            Some(most) => format!(" ×{copies} of {most}"),
            None => format!(" ×{copies}"),
        };
        column(ui, 56.0, |ui| ui.colored_label(color, count));
        if icon_button(ui, "−", "Remove a copy", &format!("Remove a copy of {id}")).clicked() {
            self.scene.edit(self.edit_adding(id, -1));
        }
    }

    /// A button that upgrades a copy, or at the last upgrade takes it back to the plain card.
    fn upgrade_ui(&self, ui: &mut Ui, reference: &CardRef) {
        let id = &reference.0;
        let tiers = self.scene.pack.get::<Card>(reference.id()).map_or(0, |card| card.upgrades.len());
        let can_upgrade = reference.tier() < tiers;
        let other = if can_upgrade { format!("{id}+") } else { reference.id().to_owned() };
        if other == *id {
            return;
        }
        let symbol = if can_upgrade { "↑" } else { "↓" };
        let verb = if can_upgrade { "Upgrade" } else { "Downgrade" };
        if icon_button(ui, symbol, &format!("{verb} a copy"), &format!("{verb} a copy of {id}")).clicked() {
            self.scene.edit(Edit::Many(vec![self.edit_adding(&other, 1), self.edit_adding(id, -1)]));
        }
    }

    fn curve_ui(&self, ui: &mut Ui) {
        const MOST_BARS: u16 = 12;
        let cards: Vec<_> =
            self.copies.iter().filter_map(|(card, copies)| Some((self.card(card)?, *copies as usize))).collect();
        let costs = cards.iter().map(|(card, _)| card.plain_cost());
        let highest_allowed = self.limits.map(|limits| limits.card_cost.max);
        // The last bar also holds whatever costs more.
        let last = costs.chain(highest_allowed).max().unwrap_or(0).min(MOST_BARS);
        let mut series: Vec<Series> = Vec::new();
        for card_type in self.scene.pack.model().shape("cards").under("type").choices() {
            let mut counts = vec![0; usize::from(last) + 1];
            for (card, copies) in &cards {
                if card.card_type.as_str() == card_type.value {
                    counts[usize::from(card.plain_cost().min(last))] += *copies;
                }
            }
            series.push((sentence_case(&card_type.value), counts));
        }
        let labels: Vec<String> = (0..=last).map(|cost| cost.to_string()).collect();
        bar_chart(ui, "Cost curve", &labels, &series, 96.0);
    }

    fn library_ui(&self, ui: &mut Ui) {
        const HEIGHT: f32 = ROW * 9.0;
        let id = ui.scope_id().with("library");
        let stored: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let field = TextField {
            name: "Search the library",
            stored: &stored,
            hint: "Search the library",
            ..TextField::default()
        };
        let search = field.show(ui).text;
        ui.data_mut(|data| data.insert_temp(id, search.clone()));
        let key = (self.address.clone(), search.clone());
        let found = self.scene.cached(ui, "library", key, || self.search_library(&search));
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = ScrollArea::vertical().id_salt(id).max_height(HEIGHT).min_scrolled_height(HEIGHT).auto_shrink(false);
        list.show_rows(ui, ROW, found.len(), |ui, visible| {
            for card in found[visible].iter().filter_map(|id| self.scene.pack.get::<Card>(id)) {
                self.library_row_ui(ui, card);
            }
        });
    }

    /// The ids of the cards that match and suit the deck's faction, by cost, with the locked ones last.
    fn search_library(&self, search: &str) -> Vec<String> {
        let wanted = search.to_lowercase();
        let mut cards: Vec<&Card> =
            self.scene.pack.all::<Card>().filter(|card| card.suits(&self.deck.faction)).collect();
        cards.retain(|card| card.id.contains(&wanted) || card.name.to_lowercase().contains(&wanted));
        cards.sort_by_key(|card| (self.is_locked(card), card.plain_cost()));
        cards.into_iter().map(|card| card.id.to_string()).collect()
    }

    fn library_row_ui(&self, ui: &mut Ui, card: &Card) {
        let obstacle = if self.is_locked(card) {
            format!("level {}", card.unlock_level)
        } else if self.most_copies(card).is_some_and(|most| self.copies_of(&card.id) >= most) {
            "at its limit".to_owned()
        } else {
            String::new()
        };
        let color = if obstacle.is_empty() { None } else { Some(Palette::of(ui).subdued) };
        let cost = format!("cost {}", *card.cost);
        let row = Row { text: &card.name, note: &cost, end: &obstacle, color, ..Row::default() }.show(ui);
        named(ui, &row, &format!("Add {} to the deck", card.name));
        if row.on_hover_ui(|ui| self.rules_ui(ui, card)).clicked() {
            self.scene.edit(self.edit_adding(&card.id, 1));
        }
    }
}
