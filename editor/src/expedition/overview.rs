//! The card library at a glance: costs, rarities and unlocks, by faction.

use dossier_schema::expedition::Card;
use dossier_schema::{Address, Entry, sentence_case};
use egui::Ui;

use crate::scene::Scene;
use crate::widgets::{Series, bar_chart, block_frame, caption};

/// Past this, the last bar holds the rest.
const MOST_BARS: usize = 40;

struct Chart {
    heading: &'static str,
    labels: Vec<String>,
    series: Vec<Series>,
}

fn chart(scene: &Scene<'_>, heading: &'static str, labels: Vec<String>, bar_of: impl Fn(&Card) -> usize) -> Chart {
    let mut by_faction: Vec<(Option<&str>, Vec<usize>)> = Vec::new();
    for card in scene.pack.all::<Card>() {
        let faction = card.faction.first().filter(|_| card.faction.len() == 1).and_then(|faction| faction.faction());
        let position = by_faction.iter().position(|(known, _)| *known == faction).unwrap_or_else(|| {
            by_faction.push((faction, vec![0; labels.len()]));
            by_faction.len() - 1
        });
        by_faction[position].1[bar_of(card).min(labels.len() - 1)] += 1;
    }
    by_faction.sort_by_key(|(faction, _)| faction.is_none());
    let name = |faction: Option<&str>| {
        faction.map_or("Neutral or shared".into(), |id| scene.name_of(&Address::new("factions", id)))
    };
    Chart { heading, labels, series: by_faction.into_iter().map(|(faction, counts)| (name(faction), counts)).collect() }
}

fn charts(scene: &Scene<'_>) -> [Chart; 3] {
    let by_number = |heading, first: usize, number: fn(&Card) -> u16| {
        let last = scene.pack.all::<Card>().map(number).max().map_or(first, usize::from).clamp(first, MOST_BARS);
        chart(scene, heading, (first..=last).map(|number| number.to_string()).collect(), |card| {
            usize::from(number(card)).saturating_sub(first)
        })
    };
    let rarities = scene
        .pack
        .model()
        .shape(Card::KIND)
        .under("rarity")
        .choices()
        .iter()
        .map(|rarity| sentence_case(&rarity.value))
        .collect();
    [
        by_number("Cards by cost", 0, |card| card.cost),
        chart(scene, "Cards by rarity", rarities, |card| card.rarity as usize),
        by_number("Cards by unlock level", 1, |card| card.unlock_level),
    ]
}

pub(crate) fn overview_ui(ui: &mut Ui, scene: &Scene<'_>) {
    let charts = scene.cached(ui, "overview", (), || charts(scene));
    if charts[0].series.is_empty() {
        return drop(caption(ui, "Charts of cost, rarity and unlock level appear here once the pack has cards."));
    }
    let chart_ui = |ui: &mut Ui, chart: &Chart| {
        drop(block_frame(ui).show(ui, |ui| bar_chart(ui, chart.heading, &chart.labels, &chart.series, 150.0)))
    };
    ui.columns_const(|[left, right]| {
        chart_ui(left, &charts[0]);
        chart_ui(right, &charts[1]);
    });
    chart_ui(ui, &charts[2]);
}
