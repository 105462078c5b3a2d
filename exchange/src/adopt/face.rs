//! What goes where on a card, from the names that databases usually give their fields.

use std::path::Path;

use dossier_render::{parse_color, stand_in_color};
use dossier_schema::{FaceMapping, sentence_case, snake_case};
use indexmap::{IndexMap, IndexSet};
use serde_json::Value;

use super::data::NAME_NAMES;
use super::{Draft, Object, is_share, key_counts, key_named};

const RULES: [&str; 13] = [
    "text",
    "rules_text",
    "rules",
    "card_text",
    "functional_text",
    "oracle_text",
    "body_text",
    "game_text",
    "ability_text",
    "effect",
    "ability",
    "description",
    "desc",
];
const COST: [&str; 9] =
    ["cost", "mana_cost", "base_mana_cost", "play_cost", "energy_cost", "card_cost", "mana", "energy", "level"];
const TYPE: [&str; 10] = [
    "type_text",
    "type_line",
    "supertype",
    "type",
    "type_code",
    "card_type",
    "card_type_id",
    "type_id",
    "types",
    "category",
];
const FACTION: [&str; 14] = [
    "faction",
    "faction_code",
    "faction_id",
    "hero_class",
    "card_class",
    "class",
    "clan",
    "house",
    "sphere_code",
    "element",
    "color",
    "colour",
    "colors",
    "ink",
];
const KEYWORDS: [&str; 6] = ["traits", "subtypes", "keywords", "tags", "race", "subtype"];
const FLAVOR: [&str; 4] = ["flavor", "flavour", "flavor_text", "flavour_text"];
const SET: [&str; 6] = ["pack_code", "set", "set_code", "set_id", "card_set_id", "expansion"];
const ARTIST: [&str; 2] = ["illustrator", "artist"];
const ART: [&str; 5] = ["art", "image", "picture", "illustration", "artwork"];
/// Words in the names of numbers that are about the printing, and not about play.
const BOOKKEEPING: [&str; 15] = [
    "id", "code", "position", "quantity", "qty", "copies", "count", "limit", "version", "number", "index", "order",
    "year", "rotation", "no",
];
const MOST_STATS: usize = 16;
const MOST_COLORS: usize = 24;
/// What the plain words mean on a screen is too loud for a card.
const PRINTERS_COLORS: [(&str, &str); 7] = [
    ("red", "#b8382e"),
    ("yellow", "#d6a01d"),
    ("blue", "#2f66a8"),
    ("green", "#3d8556"),
    ("purple", "#7d4a96"),
    ("white", "#b9ae8f"),
    ("black", "#33302e"),
];

/// Whether entries with these keys have a name, and what else only cards have.
pub(super) fn looks_like_cards<'k>(keys: impl IntoIterator<Item = &'k str>) -> bool {
    let keys: Vec<&str> = keys.into_iter().collect();
    let has = |names: &[&str]| key_named(keys.iter().copied(), names).is_some();
    let signs = [&RULES[..], &COST, &TYPE, &FLAVOR, &["rarity"]].into_iter().filter(|names| has(names)).count();
    has(&NAME_NAMES) && signs >= 2 && (has(&RULES) || has(&COST))
}

/// Whether a field holds words or figures, or lists of them.
fn is_showable(draft: &Draft, key: &str) -> bool {
    let is_plain = |value: &Value| value.is_string() || value.is_number();
    draft.values(key).all(|value| is_plain(value) || value.as_array().is_some_and(|items| items.iter().all(is_plain)))
}

fn is_a_stat<'v>(key: &str, values: impl Iterator<Item = &'v Value>) -> bool {
    let name = snake_case(key);
    let values: Vec<&Value> = values.filter(|value| !value.is_null()).collect();
    // A few may be `X` or `*`, and some databases write every figure as text.
    let is_small = |value: &&&Value| {
        value.as_i64().or_else(|| value.as_str()?.parse().ok()).is_some_and(|number: i64| number.abs() < 10_000)
    };
    is_share(values.iter().filter(is_small).count(), values.len(), 60)
        && !name.split('_').any(|word| BOOKKEEPING.contains(&word))
}

fn label_of(key: &str) -> String {
    let name = snake_case(key);
    let name = name.trim_start_matches("base_").trim_start_matches("skill_");
    if name.len() <= 2 { name.to_uppercase() } else { sentence_case(&name.replace('_', " ")) }
}

fn stats(draft: &Draft, keys: &[&str], cost: Option<&str>) -> IndexMap<String, String> {
    let mut stats = IndexMap::new();
    let own = &draft.declaration;
    for &key in keys {
        let is_taken = Some(key) == cost || key == own.id || key == own.name || own.references.contains_key(key);
        if !is_taken && is_a_stat(key, draft.values(key)) {
            stats.entry(label_of(key)).or_insert_with(|| key.to_owned());
        } else if snake_case(key).ends_with("stats") {
            let inner: Vec<&Object> = draft.values(key).filter_map(Value::as_object).collect();
            for name in key_counts(&inner).into_keys() {
                if is_a_stat(name, inner.iter().filter_map(|record| record.get(name))) {
                    stats.entry(label_of(name)).or_insert_with(|| dossier_schema::Path::of(key).key(name).to_string());
                }
            }
        }
    }
    stats.truncate(MOST_STATS);
    stats
}

/// A faction's own color, if factions are entries that have one.
fn color_of(faction: &str, draft: &Draft, drafts: &[Draft]) -> String {
    let target =
        draft.declaration.references.get(faction).and_then(|kind| drafts.iter().find(|other| other.name == *kind));
    let color = target.and_then(|target| key_named(key_counts(&target.records()).into_keys(), &["color", "colour"]));
    color.map_or_else(|| faction.to_owned(), |color| dossier_schema::Path::of(faction).key(color).to_string())
}

/// A color for each value of a field, so that no two share one by chance, and each can be changed.
fn colors_for(draft: &Draft, key: &str) -> IndexMap<String, String> {
    let mut words: IndexSet<&str> =
        draft.values(key).filter_map(|value| value.as_str().or(value[0].as_str())).collect();
    words.sort_unstable();
    let color = |(position, word): (usize, &str)| {
        let softer = PRINTERS_COLORS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        let unnamed = parse_color(word).is_none().then(|| stand_in_color(position));
        Some((word.to_owned(), softer.map(|(_, color)| *color).or(unnamed)?.to_owned()))
    };
    if words.len() > MOST_COLORS { IndexMap::new() } else { words.into_iter().enumerate().filter_map(color).collect() }
}

fn mapping(draft: &Draft, drafts: &[Draft], folder: &Path) -> FaceMapping {
    let mut all: Vec<&str> = key_counts(&draft.records()).into_keys().collect();
    all.sort_by_key(|key| draft.columns.iter().position(|heading| heading == key));
    let showable = || all.iter().copied().filter(|key| is_showable(draft, key));
    let field = |names: &[&str]| key_named(showable(), names).map(str::to_owned);
    let is_in_assets = |key: &String| {
        draft
            .values(key)
            .all(|value| value.as_str().is_some_and(|file| file.starts_with("assets/") && folder.join(file).is_file()))
    };
    let small_print: Vec<String> =
        [field(&SET), field(&["rarity"]), field(&ARTIST)].iter().flatten().map(|key| format!("{{{key}}}")).collect();
    let back = FaceMapping {
        title: field(&["back_name", "back_title"]),
        rules: field(&["back_text"]),
        flavor: field(&["back_flavor"]),
        ..FaceMapping::default()
    };
    let cost = field(&COST);
    let faction = field(&FACTION);
    let color = faction.as_ref().map(|faction| color_of(faction, draft, drafts)).or_else(|| field(&TYPE));
    FaceMapping {
        stats: stats(draft, &all, cost.as_deref()),
        cost_label: cost.as_deref().filter(|key| snake_case(key) == "level").map(label_of),
        cost,
        art: field(&ART).filter(is_in_assets),
        type_line: field(&TYPE),
        // The border says what color a card is.
        aside: faction.filter(|key| !snake_case(key).starts_with("colo")),
        keywords: field(&KEYWORDS),
        rules: field(&RULES),
        flavor: field(&FLAVOR),
        footer: (!small_print.is_empty()).then(|| small_print.join(" · ")),
        colors: color.as_ref().map(|key| colors_for(draft, key)).unwrap_or_default(),
        color,
        back: (back != FaceMapping::default()).then(|| Box::new(back)),
        ..FaceMapping::default()
    }
}

/// Gives a face to each kind that is cards.
pub(super) fn map_faces(drafts: &mut [Draft], folder: &Path) {
    for index in 0..drafts.len() {
        let draft = &drafts[index];
        let is_called_cards = draft.name.ends_with("cards") || draft.name == "card";
        if is_called_cards || looks_like_cards(key_counts(&draft.records()).into_keys()) {
            drafts[index].declaration.face = Some(mapping(draft, drafts, folder));
        }
    }
}
