//! `roll board` and `roll shop`.

use clap::Args;
use dossier_engine::SetupError;
use dossier_engine::expedition::campaign::{Board, BoardHook, Posting, Stock, StockItem, roll_board, roll_shop};
use dossier_schema::{Pack, word_for};
use serde_json::json;

use super::{Rolled, Sampling};
use crate::matchup::StateFlags;

#[derive(Args)]
pub(crate) struct RollHub {
    #[command(flatten)]
    pub sampling: Sampling,
    #[command(flatten)]
    state: StateFlags,
}

pub(super) fn boards(pack: &Pack, arguments: &RollHub) -> Result<Rolled, SetupError> {
    let starting_state = arguments.state.starting_state();
    let boards = arguments.sampling.draw(|seed, number| roll_board(pack, &starting_state, seed, number))?;
    let texts: Vec<String> = boards.iter().map(board_text).collect();
    Ok(Rolled { json: json!({ "boards": boards }), text: texts.join("\n") })
}

pub(super) fn shops(pack: &Pack, arguments: &RollHub) -> Result<Rolled, SetupError> {
    let starting_state = arguments.state.starting_state();
    let shops = arguments.sampling.draw(|seed, number| roll_shop(pack, &starting_state, seed, number))?;
    let texts: Vec<String> = shops.iter().map(shop_text).collect();
    Ok(Rolled { json: json!({ "shops": shops }), text: texts.join("\n") })
}

fn hook_text(hook: &BoardHook) -> String {
    let mode = hook.mode.map(|mode| format!(" ({})", word_for(&mode))).unwrap_or_default();
    format!("{} at level {}{mode}", hook.title, hook.level)
}

fn hooks_text(hooks: &[BoardHook]) -> String {
    hooks.iter().map(hook_text).collect::<Vec<_>>().join(", ")
}

fn posting_text(posting: &Posting) -> String {
    let Posting { name, id, risk, gold, nodes, .. } = posting;
    let offered = word_for(&posting.offered);
    let mut text = format!("  {name} ({id}): {offered}, {nodes} nodes, risk {risk}, {gold} gold\n");
    for line in &posting.lines {
        text += &format!("    > {line}\n");
    }
    let facts = [
        ("Answers", hooks_text(&posting.resolves)),
        ("Boss", posting.traits.join(", ")),
        ("Risks", posting.risk_tags.join(", ")),
        ("Rewards", posting.reward_tags.join(", ")),
    ];
    for (label, fact) in facts {
        if !fact.is_empty() {
            text += &format!("    {label:9}{fact}\n");
        }
    }
    text
}

fn board_text(board: &Board) -> String {
    let hooks = if board.hooks.is_empty() { "none".into() } else { hooks_text(&board.hooks) };
    let postings: String = board.contracts.iter().map(posting_text).collect();
    format!("Open hooks: {hooks}\n{postings}")
}

fn item_line(shelf: &str, item: &StockItem) -> String {
    let StockItem { name, price, .. } = item;
    let sort: Vec<String> = item.rarity.iter().map(word_for).chain(item.slot.iter().map(word_for)).collect();
    let answers = if item.answers.is_empty() { String::new() } else { format!("answers {}", item.answers.join(", ")) };
    let line = format!("{shelf:9}{name:24}{price:>5} gold  {:18}{answers}", sort.join(" "));
    format!("{}\n", line.trim_end())
}

fn shop_text(stock: &Stock) -> String {
    let shelves = [
        ("Counter", stock.counter_offer.as_slice()),
        ("Gear", &stock.gear),
        ("Card", &stock.cards),
        ("Item", &stock.items),
        ("Service", &stock.services),
    ];
    let mut text = String::new();
    for (shelf, items) in shelves {
        for item in items {
            text += &item_line(shelf, item);
        }
    }
    text
}
