//! The board, the shop and the eligible events, for the state that has been set.

use dossier_engine::SetupError;
use dossier_engine::expedition::campaign::{
    BoardHook, Eligibility, Posting, StartingState, StockItem, eligibility, roll_board, roll_shop,
};
use dossier_schema::expedition::campaign::{Contract, Offering, StoryEvent};
use dossier_schema::expedition::{BossTrait, Tag};
use dossier_schema::{Address, Entry, count_of, sentence_case, word_for};
use egui::{Label, RichText, Ui};

use super::terminal;
use crate::commands::Command;
use crate::page::Page;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{Row, block_frame, caption, column, fault_ui, title};

const SEED: u64 = 1;

/// The value, once it has been worked out. An error is shown in its place.
fn or_fault<'r, T>(ui: &mut Ui, result: Option<&'r Result<T, SetupError>>) -> Option<&'r T> {
    match result? {
        Ok(value) => Some(value),
        Err(error) => {
            fault_ui(ui, &error.to_string());
            None
        }
    }
}

fn go_to(scene: &Scene<'_>, kind: &str, id: &str) {
    scene.send(Command::Go(Page::form(&Address::new(kind, id))));
}

fn names(scene: &Scene<'_>, kind: &str, ids: &[String]) -> String {
    ids.iter().map(|id| scene.name_of(&Address::new(kind, id))).collect::<Vec<_>>().join(", ")
}

fn hook_text(hook: &BoardHook) -> String {
    let mode = hook.mode.map(|mode| format!(": {}", word_for(&mode))).unwrap_or_default();
    format!("{}, level {}{mode}", hook.title, hook.level)
}

fn hooks_text(hooks: &[BoardHook]) -> String {
    hooks.iter().map(hook_text).collect::<Vec<_>>().join(" · ")
}

pub(super) fn board_ui(ui: &mut Ui, scene: &Scene<'_>, starting_state: &StartingState, draw: u64) {
    let key = (starting_state.clone(), draw);
    let board =
        scene.derived(ui, "board", key, |pack, (starting_state, draw)| roll_board(pack, starting_state, SEED, *draw));
    let Some(board) = or_fault(ui, board.as_deref()) else { return };
    if board.hooks.is_empty() {
        caption(ui, "No open hooks.");
    } else {
        caption(ui, format!("Open hooks: {}", hooks_text(&board.hooks)));
    }
    for posting in &board.contracts {
        block_frame(ui).inner_margin(8).show(ui, |ui| posting_ui(ui, scene, posting));
    }
}

fn posting_ui(ui: &mut Ui, scene: &Scene<'_>, posting: &Posting) {
    let palette = Palette::of(ui);
    let color = match posting.offered {
        Offering::Main => palette.accent,
        Offering::HardResolver | Offering::Rival => palette.bad,
        _ if posting.resolves.is_empty() => palette.blue,
        _ => palette.good,
    };
    ui.spacing_mut().item_spacing.y = 3.0;
    let terms = format!("{} · risk {} · {} gold", count_of(posting.nodes, "node"), posting.risk, posting.gold);
    let badge = Some((sentence_case(&word_for(&posting.offered)), color));
    let row = Row { text: &posting.name, end: &terms, badge, is_strong: true, indent: -8.0, ..Row::default() }.show(ui);
    if row.clicked() {
        go_to(scene, Contract::KIND, &posting.id);
    }
    terminal::frame().inner_margin(6).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        for line in &posting.lines {
            terminal::print(ui, line, Palette::TERMINAL.accent);
        }
    });
    let facts = [
        ("Answers", hooks_text(&posting.resolves)),
        ("Boss", names(scene, BossTrait::KIND, &posting.traits)),
        ("Risks", names(scene, Tag::KIND, &posting.risk_tags)),
        ("Rewards", names(scene, Tag::KIND, &posting.reward_tags)),
    ];
    ui.spacing_mut().interact_size.y = 14.0;
    for (label, said) in facts.into_iter().filter(|(_, said)| !said.is_empty()) {
        ui.horizontal_top(|ui| {
            let start = ui.cursor().left();
            ui.label(RichText::new(label).size(12.0).weak());
            ui.add_space(start + 64.0 - ui.cursor().left());
            ui.add(Label::new(RichText::new(said).size(12.0)).wrap());
        });
    }
}

pub(super) fn shop_ui(ui: &mut Ui, scene: &Scene<'_>, starting_state: &StartingState, draw: u64) {
    let key = (starting_state.clone(), draw);
    let stock =
        scene.derived(ui, "shop", key, |pack, (starting_state, draw)| roll_shop(pack, starting_state, SEED, *draw));
    let Some(stock) = or_fault(ui, stock.as_deref()) else { return };
    caption(
        ui,
        "The shop leans toward what answers the boss ahead. To give that boss a trait, set one of the names that start with “threat”.",
    );
    shelf_ui(ui, scene, "Counter offer", stock.counter_offer.as_slice());
    shelf_ui(ui, scene, "Gear", &stock.gear);
    shelf_ui(ui, scene, "Cards", &stock.cards);
    shelf_ui(ui, scene, "Items", &stock.items);
    shelf_ui(ui, scene, "Services", &stock.services);
}

fn shelf_ui(ui: &mut Ui, scene: &Scene<'_>, heading: &str, items: &[StockItem]) {
    block_frame(ui).inner_margin(6).show(ui, |ui| {
        ui.horizontal_top(|ui| {
            column(ui, 104.0, |ui| title(ui, heading, 13.5));
            ui.vertical(|ui| {
                for item in items {
                    item_ui(ui, scene, item);
                }
            });
        });
    });
}

fn item_ui(ui: &mut Ui, scene: &Scene<'_>, item: &StockItem) {
    let sort: Vec<String> = item.rarity.iter().map(word_for).chain(item.slot.iter().map(word_for)).collect();
    let badge = (!item.answers.is_empty()).then(|| (names(scene, Tag::KIND, &item.answers), Palette::of(ui).good));
    ui.spacing_mut().item_spacing.y = 0.0;
    let price = format!("{} gold", item.price);
    let row = Row { text: &item.name, note: &sort.join(" "), end: &price, badge, ..Row::default() }.show(ui);
    if row.clicked() {
        go_to(scene, item.kind, &item.id);
    }
}

pub(super) fn events_ui(ui: &mut Ui, scene: &Scene<'_>, starting_state: &StartingState) {
    let events = scene.derived(ui, "eligibility", starting_state.clone(), |pack, starting_state| {
        let mut events = eligibility(pack, starting_state)?;
        // The likeliest come first, and those that cannot be drawn last.
        events.sort_by_key(|event| if event.eligible { -event.weight } else { 0 });
        Ok(events)
    });
    let Some(events) = or_fault(ui, events.as_deref()) else { return };
    let eligible = events.iter().filter(|event| event.eligible).count();
    let all = events.len();
    caption(ui, format!("{eligible} of {all} can be drawn. Each is judged on the cast that comes nearest."));
    ui.spacing_mut().item_spacing.y = 1.0;
    for event in events {
        event_ui(ui, scene, event);
    }
}

fn event_ui(ui: &mut Ui, scene: &Scene<'_>, event: &Eligibility) {
    let palette = Palette::of(ui);
    let cast = event.cast.iter().map(|(role, who)| format!("{who} as {role}")).collect::<Vec<_>>().join(", ");
    let badge = if event.eligible {
        (format!("weight {}", event.weight), palette.good)
    } else {
        ("not eligible".to_owned(), palette.subdued)
    };
    let row = Row { text: &event.name, note: &cast, badge: Some(badge), is_strong: true, ..Row::default() }.show(ui);
    if row.clicked() {
        go_to(scene, StoryEvent::KIND, &event.id);
    }
    // Only the reasons that bear out the verdict are shown.
    let reasons = event.reasons.iter().filter(|reason| reason.holds == event.eligible);
    let indented = egui::Frame::NONE.inner_margin(egui::Margin { left: 20, ..egui::Margin::ZERO });
    indented.show(ui, |ui| terminal::reasons_ui(ui, reasons));
}
