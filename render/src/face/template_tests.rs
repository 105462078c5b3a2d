//! Faces from a pack's own templates.

use std::collections::BTreeMap;
use std::sync::Arc;

use dossier_content::{Origin, Project};
use dossier_schema::{Address, FaceTemplate, Ruleset, TemplateBase};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

const MANIFEST: &str = "{format: 1, id: test, name: Test, version: '1', ruleset: custom,
  icons: {'[gem]': assets/gem.svg}, kinds: {cards: schemas/card.json}}";
const GEM: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="lime"/></svg>"#;

/// A card as a template of 100 by 100 pixels draws it.
fn drawn(template: &str, card: &str) -> (Studio, Face) {
    let template = format!("{{id: own, kinds: cards, units: px, width: 100, height: 100, {template}}}");
    let card = format!("{{id: a, {card}}}");
    let files = [
        ("pack.yaml", MANIFEST),
        ("schemas/card.json", r#"{"type": "object"}"#),
        ("assets/gem.svg", GEM),
        ("face_templates/own.yaml", &template),
        ("cards/a.yaml", &card),
    ];
    let files = BTreeMap::from_iter(files.map(|(path, text)| (path.to_owned(), text.as_bytes().to_vec())));
    let project = Project::open(Origin::Memory { files: Arc::new(files), root: String::new() }).unwrap();
    let mut pack = Pack::new(project.manifest().clone(), project.model().clone());
    for entry in project.entries() {
        let Address { kind, id } = &entry.address;
        pack.insert(kind, id, Some(project.model().parse(kind, entry.value(project.model())).unwrap()));
    }
    (Studio::new(&project), crate::face(&pack, "cards", pack.entry("cards", "a").unwrap()).unwrap())
}

fn color_at((studio, face): &(Studio, Face), x: u32, y: u32) -> [u8; 3] {
    let pixel = studio.image(face, Look::default(), 1.0).unwrap().0.pixel(x, y).unwrap();
    [pixel.red(), pixel.green(), pixel.blue()]
}

/// The first and last column that has any ink.
fn inked((studio, face): &(Studio, Face)) -> (u32, u32) {
    let image = studio.image(face, Look::default(), 1.0).unwrap();
    let has_ink = |x: &u32| (0..100).any(|y| image.0.pixel(*x, y).unwrap().red() < 128);
    ((0..100).find(has_ink).unwrap(), (0..100).rfind(has_ink).unwrap())
}

const RED: [u8; 3] = [255, 0, 0];
const WHITE: [u8; 3] = [255; 3];

#[test]
fn the_built_in_templates_read() {
    for base in [TemplateBase::Dossier, TemplateBase::Plain] {
        let template: FaceTemplate = Ruleset::Custom.model().parse_as(builtin_template(base)).unwrap();
        assert!(template.layers.len() > 3);
        assert!(!template.back.is_empty());
    }
}

#[test]
fn fields_pick_colors_and_say_which_layers_show() {
    let template = "colors: {edge: {color: blue, by: faction, values: {fire: red}}},
        layers: [{shape: rectangle, width: 10, fill: edge}, {shape: rectangle, x: 50, width: 10, fill: red, if: {field: cost, above: 2}}]";
    let dear = drawn(template, "faction: fire, cost: 3");
    assert_eq!([color_at(&dear, 5, 50), color_at(&dear, 55, 50)], [RED, RED]);
    let cheap = drawn(template, "faction: ice, cost: 2");
    assert_eq!([color_at(&cheap, 5, 50), color_at(&cheap, 55, 50)], [[0, 0, 255], WHITE]);
}

#[test]
fn a_layer_repeats_as_often_as_a_field_says() {
    let pips = drawn("layers: [{shape: rectangle, width: 10, fill: red, repeat: {times: '{rank}', x: 20}}]", "rank: 3");
    assert_eq!([5, 15, 45, 65].map(|x| color_at(&pips, x, 50)), [RED, WHITE, RED, WHITE]);
}

#[test]
fn a_stack_gives_what_is_left_to_the_layer_with_no_height() {
    let template = "layers: [{stack: true, layers: [{shape: rectangle, height: 30, if: art}, {shape: rectangle, y: 5}, {shape: rectangle, height: 20}]}]";
    let spans = |card: &str| {
        let (studio, face) = drawn(template, card);
        studio.boxes(&face)[1..].iter().map(|layer| (layer.area.y, layer.area.height)).collect::<Vec<_>>()
    };
    assert_eq!(spans("art: x"), [(0.0, 30.0), (35.0, 45.0), (80.0, 20.0)]);
    assert_eq!(spans("cost: 1"), [(5.0, 75.0), (80.0, 20.0)]);
}

#[test]
fn words_shrink_before_they_are_reported() {
    // A line takes 1.3 times its size, so 100 pixels hold 7 lines at the least size of 10, and 10 at three quarters of it.
    let trouble = |lines: usize| {
        let card = format!("text: \"{}\"", vec!["a"; lines].join("\\n"));
        let (studio, face) = drawn("layers: [{text: '{text}', size: 20, least: 10}]", &card);
        studio.misfits(&face).pop().map(|misfit| misfit.trouble)
    };
    assert_eq!(trouble(7), None);
    assert!(matches!(trouble(8), Some(Trouble::TooSmall { .. })));
    assert!(matches!(trouble(10), Some(Trouble::TooSmall { .. })));
    assert_eq!(trouble(11), Some(Trouble::Cut));
}

#[test]
fn an_icon_of_the_packs_stands_in_the_line() {
    let gem = drawn("layers: [{text: '{text}', size: 60, lines: 1}]", "text: '[gem]'");
    assert_eq!(color_at(&gem, 30, 50), [0, 255, 0]);
}

#[test]
fn a_right_to_left_paragraph_starts_at_the_right() {
    let template = "layers: [{text: '{text}', size: 20}]";
    let (left, _) = inked(&drawn(template, "text: Go."));
    assert!(left < 5);
    // The mark makes it such a paragraph, with no need of a Hebrew font.
    let (left, right) = inked(&drawn(template, "text: \"\\u200fGo.\""));
    assert!(left > 60);
    assert!(right > 94);
}

#[test]
fn a_field_is_never_markup_and_never_reaches_outside_the_pack() {
    let template =
        "layers: [{shape: rectangle, fill: '{text}'}, {text: '{text}'}, {icon: '{text}'}, {picture: '{file}'}]";
    let (studio, face) = drawn(template, r#"text: '"/><script>', file: ../outside.png"#);
    let svg = studio.svg(&face, Look::default(), 1.0);
    assert!(!svg.contains("<script"));
    assert!(!svg.contains("outside.png"));
    assert!(studio.art_fault(&face).is_some());
}

#[test]
fn the_back_has_its_own_layers() {
    let (studio, face) =
        drawn("layers: [{shape: rectangle, fill: blue}], back: [{shape: rectangle, fill: red}]", "cost: 1");
    assert_eq!(color_at(&(studio, face.back()), 50, 50), RED);
}

const ODD_NUMBERS: [&str; 9] = ["0", "-1", "0.0001", "1", "30", "500", "-1e30", "1e30", "1e300"];
const ODD_TEXTS: [&str; 12] = [
    "''",
    "'{'",
    "'{name}'",
    "'{cost}'",
    "'{face.rules}'",
    "'<b><i>a</b>&#0;&'",
    "'**a*'",
    "'[gem][gem'",
    "'אב a\u{301}'",
    "red",
    "assets/gem.svg",
    "'M0 0L1e30 1z'",
];
const NUMBER_KEYS: [&str; 12] =
    ["x", "y", "width", "height", "stroke_width", "opacity", "corner", "rotate", "size", "least", "leading", "spacing"];
const TEXT_KEYS: [&str; 6] = ["color", "fill", "stroke", "font", "highlight", "flavor"];

fn odd_layer() -> impl Strategy<Value = String> {
    let drawn = prop_oneof![
        Just("shape: rectangle".to_owned()),
        Just("badges: face.stats".to_owned()),
        Just("stack: true, layers: [{text: '{name}'}, {icon: bolt, height: 9}]".to_owned()),
        (select(&["text", "text", "path", "picture", "icon"]), select(&ODD_TEXTS))
            .prop_map(|(key, text)| format!("{key}: {text}")),
    ];
    let numbers = proptest::collection::btree_map(select(&NUMBER_KEYS), select(&ODD_NUMBERS), 0..4);
    let texts = proptest::collection::btree_map(select(&TEXT_KEYS), select(&ODD_TEXTS), 0..2);
    let repeat = select(&["", "", ", repeat: {times: '{cost}', x: 1e30}", ", repeat: {times: '3', rotate: 7}"]);
    (drawn, numbers, texts, repeat).prop_map(|(drawn, numbers, texts, repeat)| {
        let settings: Vec<String> =
            numbers.iter().chain(&texts).map(|(key, value)| format!(", {key}: {value}")).collect();
        format!("{{{drawn}{}{repeat}}}", settings.concat())
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_template_with_odd_values_still_draws_a_whole_card(
        layers in proptest::collection::vec(odd_layer(), 1..4),
        name in select(&ODD_TEXTS),
        cost in select(&ODD_NUMBERS),
    ) {
        let template = format!("layers: [{}]", layers.join(", "));
        let (studio, face) = drawn(&template, &format!("name: {name}, text: {name}, cost: {cost}"));
        studio.misfits(&face);
        let image = studio.image(&face, Look::default(), 1.0).unwrap();
        prop_assert_eq!((image.width(), image.height()), (100, 100));
    }
}

#[test]
fn colors_that_name_each_other_are_a_fault() {
    let colors = "colors: {ink: {color: pen}, pen: {color: ink}, red: {color: red}, edge: {color: red}}";
    let (studio, face) = drawn(colors, "name: A");
    let project = Project::open(Origin::Builtin("expedition")).unwrap();
    let pack = Pack::new(project.manifest().clone(), project.model().clone());

    let faults = studio.template_faults(&pack, &face.template);

    let paths: Vec<String> = faults.iter().map(|fault| fault.path.to_string()).collect();
    assert_eq!(paths, ["colors.ink.color", "colors.pen.color"]);
}
