//! `roll board` and `roll shop`.

use clap::Args;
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

pub(super) fn boards(pack: &Pack, arguments: &RollHub) -> Rolled {
    let premise = arguments.state.premise();
    let boards = arguments.sampling.draw(|seed, number| roll_board(pack, &premise, seed, number))?;
    Ok((json!({ "boards": boards }), boards.iter().map(board_text).collect::<Vec<_>>().join("\n")))
}

pub(super) fn shops(pack: &Pack, arguments: &RollHub) -> Rolled {
    let premise = arguments.state.premise();
    let shops = arguments.sampling.draw(|seed, number| roll_shop(pack, &premise, seed, number))?;
    Ok((json!({ "shops": shops }), shops.iter().map(shop_text).collect::<Vec<_>>().join("\n")))
}

fn hooks_text(hooks: &[BoardHook]) -> String {
    let hook = |hook: &BoardHook| {
        format!(
            "{} at level {}{}",
            hook.title,
            hook.level,
            hook.mode.map(|mode| format!(" ({})", word_for(&mode))).unwrap_or_default()
        )
    };
    hooks.iter().map(hook).collect::<Vec<_>>().join(", ")
}

fn board_text(board: &Board) -> String {
    let posting = |posting: &Posting| {
        let Posting { name, id, risk, gold, nodes, .. } = posting;
        let facts = [
            ("Answers", hooks_text(&posting.resolves)),
            ("Boss", posting.traits.join(", ")),
            ("Risks", posting.risk_tags.join(", ")),
            ("Rewards", posting.reward_tags.join(", ")),
        ];
        format!(
            "  {name} ({id}): {}, {nodes} nodes, risk {risk}, {gold} gold\n{}{}",
            word_for(&posting.offered),
            posting.lines.iter().map(|line| format!("    > {line}\n")).collect::<String>(),
            facts
                .iter()
                .filter(|(_, said)| !said.is_empty())
                .map(|(label, said)| format!("    {label:9}{said}\n"))
                .collect::<String>()
        )
    };
    let hooks = if board.hooks.is_empty() { "none".into() } else { hooks_text(&board.hooks) };
    format!("Open hooks: {hooks}\n{}", board.contracts.iter().map(posting).collect::<String>())
}

fn shop_text(stock: &Stock) -> String {
    let shelves = [
        ("Counter", stock.counter_offer.as_slice()),
        ("Gear", &stock.gear),
        ("Card", &stock.cards),
        ("Service", &stock.services),
    ];
    let line = |shelf: &str, item: &StockItem| {
        let sort: Vec<String> = item.rarity.iter().map(word_for).chain(item.slot.iter().map(word_for)).collect();
        let answers =
            if item.answers.is_empty() { String::new() } else { format!("answers {}", item.answers.join(", ")) };
        format!("{shelf:9}{:24}{:>5} gold  {:18}{answers}", item.name, item.price, sort.join(" ")).trim_end().to_owned()
            + "\n"
    };
    shelves.iter().flat_map(|(shelf, items)| items.iter().map(|item| line(shelf, item))).collect()
}
