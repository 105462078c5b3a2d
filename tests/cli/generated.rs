//! The committed files that come from the code: the schemas and the manual's reference pages.

use std::fs;

use dossier_schema::expedition::campaign::{Aggregate, CampaignValue, Crowd, PersonRecord, PersonValue, Record};
use dossier_schema::expedition::{
    CampaignMetric, CardValue, FightMetric, FightValue, Group, GroupValue, Pile, RunMetric, UnitValue,
};
use dossier_schema::{Code, Field, Form, Role, Ruleset, Shape, expr::Type};

use crate::{Sandbox, repository};

pub(crate) fn assert_current(path: &str, expected: &str) {
    let file = repository().join(path);
    if std::env::var_os("DOSSIER_UPDATE").is_some() {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, expected).unwrap();
    }
    assert!(
        fs::read_to_string(&file).unwrap_or_default() == expected,
        "{path} is stale; run `DOSSIER_UPDATE=1 cargo test --test cli`, and read the diff"
    );
}

#[test]
fn schemas_are_current() {
    for ruleset in Ruleset::ALL.iter().filter(|ruleset| **ruleset != Ruleset::Custom).map(|ruleset| ruleset.name()) {
        let sandbox = Sandbox::new();
        let written = sandbox.json(0, &format!("schema {ruleset} --out ."));
        let names: Vec<&str> = written["files"].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect();
        for name in names.iter() {
            assert_current(&format!("schema/json/{ruleset}/{name}"), &sandbox.read(name));
        }
        assert_eq!(
            fs::read_dir(repository().join("schema/json").join(ruleset)).unwrap().count(),
            names.len(),
            "a schema has no kind"
        );
    }
}

#[test]
fn the_shapes_that_the_webassembly_reads_are_current() {
    for ruleset in Ruleset::ALL {
        assert_current(&format!("schema/shapes/{}.json", ruleset.name()), &ruleset.model().ready_made());
    }
}

#[test]
fn the_list_of_checks_is_current() {
    let mut page = "# Checks\n\nThese are the pages of `dossier explain`. [Validating in CI](../ci.md) shows how to change a check's level.\n\n".to_owned();
    page += "| Code | Level | Adjustable | Fault |\n| --- | --- | --- | --- |\n";
    for &code in Code::ALL {
        let adjustable = if code.is_adjustable() { "yes" } else { "no" };
        page += &format!(
            "| [`{code}`](#{code}) | {} | {adjustable} | {} |\n",
            code.default_severity(),
            dossier_validator::explain(code).summary
        );
    }
    page.extend(Code::ALL.iter().map(|&code| format!("\n## {code}\n\n{}", dossier_validator::explain(code).page)));
    assert_current("docs/reference/checks.md", &page);
}

/// What a value is, in a few words. A shape that needs a section of its own joins `pending`.
fn describe<'m>(shape: Shape<'m>, pending: &mut Vec<Shape<'m>>) -> String {
    if let Some(name) =
        shape.name().filter(|name| *name != "Check" && (shape.form() == Form::Record || !shape.choices().is_empty()))
    {
        if pending.iter().all(|known| known.name() != Some(name)) {
            pending.push(shape);
        }
        return format!("[{name}](#{})", name.to_lowercase());
    }
    match (shape.form(), shape.role()) {
        (_, Role::Ref { kind, .. }) => format!("id in `{kind}`"),
        (_, Role::Id) => "id".into(),
        (Form::List, _) => format!(
            "{} {}",
            if shape.short_step().is_some() { "one or more" } else { "list of" },
            describe(shape.inner(), pending)
        ),
        (Form::Map, _) => format!(
            "map of {} to {}",
            describe(shape.keys(), pending).replace("value", "key"),
            describe(shape.inner(), pending)
        ),
        (Form::Flag, _) => "true or false".into(),
        (Form::Integer, _) => "whole number".into(),
        (Form::Expression(Type::Number), _) => "amount".into(),
        (Form::Expression(Type::Condition), _) => "condition".into(),
        (Form::String, _) => "text".into(),
        (Form::Number, _) => "number".into(),
        (Form::Any | Form::Record, _) => "value".into(),
    }
}

fn table<'m>(shape: Shape<'m>, pending: &mut Vec<Shape<'m>>) -> String {
    if !shape.choices().is_empty() {
        let rows = shape.choices().iter().map(|choice| format!("| `{}` | {} |\n", choice.value, choice.help));
        return format!("{}\n\n| Word | Meaning |\n| --- | --- |\n{}", shape.help(), rows.collect::<String>());
    }
    let row = |field: Field<'m>| {
        let default = field
            .default
            .filter(|value| !value.is_array() && !value.is_object())
            .map(|value| format!("`{}`", value.to_string().trim_matches('"')));
        format!(
            "| `{}` | {} | {} | {} |\n",
            field.key,
            describe(field.shape, pending),
            if field.required { "required".into() } else { default.unwrap_or_default() },
            field.help
        )
    };
    let rows: String = shape
        .fields()
        .filter(|field| !field.hidden && !["aliases", "notes", "allow"].contains(&field.key))
        .map(row)
        .collect();
    let short = shape
        .short_step()
        .and_then(|step| Some(format!(" Short form: `{}` alone.", step.as_key()?)))
        .unwrap_or_default();
    format!("{}{short}\n\n| Key | Takes | Default | Meaning |\n| --- | --- | --- | --- |\n{rows}", shape.help())
}

/// Every kind's fields, and those of their parts.
fn fields_page(ruleset: Ruleset, title: &str) -> String {
    let model = ruleset.model();
    let mut pending = Vec::new();
    let mut page = format!(
        "# {title} reference\n\nGenerated from the content types. Every entry may also have `notes` and `allow`; see [Packs](../packs.md).\n\n## Kinds\n"
    );
    for (name, shape) in (ruleset == Ruleset::Expedition)
        .then_some(("pack.yaml", model.manifest_shape()))
        .into_iter()
        .chain(model.kinds().iter().map(|kind| (kind.name.as_str(), model.shape(&kind.name))))
    {
        page += &format!("\n### {name}\n\n{}", table(shape, &mut pending));
    }
    page += "\n## Parts\n";
    let mut next = 0;
    while let Some(&shape) = pending.get(next) {
        page += &format!("\n### {}\n\n{}", shape.name().unwrap(), table(shape, &mut pending));
        next += 1;
    }
    page
}

#[test]
fn the_other_games_references_are_current() {
    for (ruleset, title) in [
        (Ruleset::Forward, "Forward"),
        (Ruleset::Cardshark, "CardShark"),
        (Ruleset::ShatteredDungeon, "Shattered Dungeon"),
    ] {
        let mut page = fields_page(ruleset, title) + "\n## Names in expressions\n";
        for family in ruleset.glossary() {
            let quoted = |words: &[&str]| words.iter().map(|word| format!("`{word}`")).collect::<Vec<_>>().join(", ");
            let prefixes = if family.prefixes == [""] {
                String::new()
            } else {
                format!(", after one of {}", quoted(family.prefixes))
            };
            let share = if family.suffix.is_empty() { "" } else { ", as the share of runs that end each way" };
            page += &format!("\nIn {}{prefixes}{share}:\n\n| Name | Meaning |\n| --- | --- |\n", quoted(family.kinds));
            page.extend(
                family
                    .numbers
                    .iter()
                    .chain(family.conditions)
                    .map(|(word, help)| format!("| `{word}{}` | {help} |\n", family.suffix)),
            );
            page.extend(family.counts.iter().map(|(start, _, help)| format!("| `{start}ID` | {help} |\n")));
        }
        assert_current(&format!("docs/reference/{}.md", ruleset.name()), &page);
    }
}

#[test]
fn the_expedition_reference_is_current() {
    let mut page = fields_page(Ruleset::Expedition, "Expedition");
    add_fight_names(&mut page);
    add_campaign_names(&mut page);
    add_metrics(&mut page);
    assert_current("docs/reference/expedition.md", &page);
}

fn add_fight_names(page: &mut String) {
    *page += "\n## Names in expressions\n\nUNIT is `self` or `target`; in a scenario's `expect`, `player`, `enemy`, `enemy2` and so on.\n\n| Name | Meaning |\n| --- | --- |\n";
    let of_a_unit = [
        ("STATUS", "Its stacks of that status, or that counter's value."),
        ("hand.CARD", "The copies of that card in its hand. Any pile works."),
        ("faction.ID", "Whether it belongs to that faction."),
        ("intent.MOVE", "How many times it has announced that move."),
        (
            "made.MOVE",
            "How many times it has made that move. While it chooses a move, those that it has announced count too.",
        ),
        ("streak.MOVE", "How many times running it has just made that move."),
        ("since.MOVE", "How many other moves it has made since that one, or 1,000 if it has never made it."),
    ];
    let of_a_card = [
        ("applies.STATUS", "The stacks of that status that it would apply now."),
        ("type.TYPE", "Whether it is of that type."),
        ("rarity.RARITY", "Whether it is of that rarity."),
        ("tag.ID", "Whether it has that tag."),
        ("is.CARD", "Whether it is that card, upgraded or not."),
        ("COUNTER", "This copy's own value of that counter."),
    ];
    let of_a_group = [
        ("STATUS", "Their stacks of that status, added up."),
        ("faction.ID", "How many belong to that faction."),
        ("enemy.ID", "How many are that enemy."),
    ];
    let families: [(&str, &[(&str, &str)]); 10] = [
        ("UNIT.", UnitValue::WORDS),
        ("UNIT.", Pile::WORDS),
        ("UNIT.", &of_a_unit),
        ("GROUP = ", Group::WORDS),
        ("GROUP.", GroupValue::WORDS),
        ("GROUP.", &of_a_group),
        ("card.", CardValue::WORDS),
        ("card.", &of_a_card),
        ("", FightValue::WORDS),
        ("hooks.", &[("ID", "How many times that hook has been raised.")]),
    ];
    page.extend(
        families.iter().flat_map(|(prefix, words)| {
            words.iter().map(move |(word, help)| format!("| `{prefix}{word}` | {help} |\n"))
        }),
    );
}

fn add_campaign_names(page: &mut String) {
    *page += "\n## Names in the campaign\n\nWHO is a role or a teammate's id. VALUE is anything that follows `WHO.`, or a meter of pairs.\n\n| Name | Meaning |\n| --- | --- |\n";
    const METERS: dossier_schema::expr::Words = &[
        ("METER", "A meter of the campaign."),
        ("WHO.METER", "Their meter."),
        ("WHO.WHO.METER", "That pair's meter."),
        ("CROWD.count", "How many they are."),
    ];
    let families: [(&str, dossier_schema::expr::Words, &str); 7] = [
        ("", METERS, ""),
        ("", CampaignValue::WORDS, ""),
        ("", Record::WORDS, ".ID"),
        ("WHO.", PersonValue::WORDS, ""),
        ("WHO.", PersonRecord::WORDS, ".ID"),
        ("CROWD = ", Crowd::WORDS, ""),
        ("CROWD.", Aggregate::WORDS, ".VALUE"),
    ];
    for (prefix, words, suffix) in families {
        page.extend(words.iter().map(|(word, help)| format!("| `{prefix}{word}{suffix}` | {help} |\n")));
    }
}

fn add_metrics(page: &mut String) {
    *page += "\n## Metrics\n\nTargets and `sweep --metric` name these. Each is a mean over runs, and a rate runs from 0 to 1.\n\n| Name | Of | Meaning |\n| --- | --- | --- |\n";
    let families: [(&str, &[(&str, &str)]); 5] = [
        ("Any", RunMetric::WORDS),
        ("Fights", FightMetric::WORDS),
        (
            "Fights",
            &[
                ("mana_turn.N", "The first turn in which a player unit has N Mana, in the fights where one does."),
                ("mana_rate.N", "The share of fights in which one does."),
            ],
        ),
        ("Expeditions and campaigns", CampaignMetric::WORDS),
        ("Campaigns", &[("ending_rate.ID", "The share of finished campaigns that end this way.")]),
    ];
    for (sort, words) in families {
        page.extend(words.iter().map(|(word, help)| format!("| `{word}` | {sort} | {help} |\n")));
    }
}
