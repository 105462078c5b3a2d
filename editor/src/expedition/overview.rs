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

/// `None` for a card that is neutral, or that several factions share.
fn sole_faction(card: &Card) -> Option<&str> {
    match card.faction.as_slice() {
        [only] => only.faction(),
        _ => None,
    }
}

fn chart(scene: &Scene<'_>, heading: &'static str, labels: Vec<String>, bar_of: impl Fn(&Card) -> usize) -> Chart {
    let mut by_faction: Vec<(Option<&str>, Vec<usize>)> = Vec::new();
    for card in scene.pack.all::<Card>() {
        let faction = sole_faction(card);
        let bar = bar_of(card).min(labels.len() - 1);
        if let Some((_, counts)) = by_faction.iter_mut().find(|(known, _)| *known == faction) {
            counts[bar] += 1;
        } else {
            let mut counts = vec![0; labels.len()];
            counts[bar] = 1;
            by_faction.push((faction, counts));
        }
    }
    by_faction.sort_by_key(|(faction, _)| faction.is_none());
    let name_of = |faction: Option<&str>| match faction {
        Some(id) => scene.name_of(&Address::new("factions", id)),
        None => "Neutral or shared".to_owned(),
    };
    let series = by_faction.into_iter().map(|(faction, counts)| (name_of(faction), counts)).collect();
    Chart { heading, labels, series }
}

/// A bar for each number, from `first` to the highest that a card has.
fn chart_by_number(scene: &Scene<'_>, heading: &'static str, first: usize, number_of: fn(&Card) -> u16) -> Chart {
    let highest = scene.pack.all::<Card>().map(number_of).max();
    let last = highest.map_or(first, usize::from).clamp(first, MOST_BARS);
    let labels = (first..=last).map(|number| number.to_string()).collect();
    chart(scene, heading, labels, |card| usize::from(number_of(card)).saturating_sub(first))
}

fn charts(scene: &Scene<'_>) -> [Chart; 3] {
    let rarity = scene.pack.model().shape(Card::KIND).under("rarity");
    let rarities = rarity.choices().iter().map(|choice| sentence_case(&choice.value)).collect();
    [
        chart_by_number(scene, "Cards by cost", 0, Card::plain_cost),
        chart(scene, "Cards by rarity", rarities, |card| card.rarity.rank(scene.pack.model())),
        chart_by_number(scene, "Cards by unlock level", 1, |card| card.unlock_level),
    ]
}

pub(crate) fn overview_ui(ui: &mut Ui, scene: &Scene<'_>) {
    let charts = scene.cached(ui, "overview", (), || charts(scene));
    let [by_cost, by_rarity, by_level] = &*charts;
    if by_cost.series.is_empty() {
        caption(ui, "Charts of cost, rarity and unlock level appear here once the pack has cards.");
        return;
    }
    ui.columns_const(|[left, right]| {
        chart_ui(left, by_cost);
        chart_ui(right, by_rarity);
    });
    chart_ui(ui, by_level);
}

fn chart_ui(ui: &mut Ui, chart: &Chart) {
    block_frame(ui).show(ui, |ui| bar_chart(ui, chart.heading, &chart.labels, &chart.series, 150.0));
}
