//! One mistake gives one diagnostic, on the exact characters.

use dossier_schema::Code;

use super::{CARD, codes, project};
use crate::{Format, Report, apply_safe_fixes, check};

#[test]
fn each_mistake_underlines_itself_once() {
    let cases = [
        ("damage: 6", "damage: {amuont: 6}", Code::UnknownKey, "amuont", "did you mean `amount`?"),
        ("damage: 6", "damge: 6", Code::UnknownKey, "damge", "did you mean `damage`?"),
        ("damage: 6", "damage: 6\n      target: self", Code::UnknownKey, "target", "belongs inside `damage`"),
        ("damage: 6", "damage:\n      amount: 6", Code::UnknownKey, "amount", "belongs inside `damage`"),
        ("damage: 6", "damage: 6\n      armor: 2", Code::ConflictingKeys, "armor", "its own `- `"),
        ("damage: 6", "else: [{draw: 1}]", Code::MissingKey, "else: [{draw: 1}]", "line up with their `if`"),
        ("damage: 6", "damage: {amount: min(self.hp, 4)}", Code::YamlSyntax, "min(self.hp", "in quotes"),
        ("damage: 6", "damage: 1.5", Code::WrongType, "1.5", "whole number"),
        ("damage: 6", "damage: 5000000000", Code::OutOfRange, "5000000000", "or less"),
        ("damage: 6", "damage: \"2 + self.armr\"", Code::UnknownName, "self.armr", "did you mean `self.armor`?"),
        ("damage: 6", "damage: 2 +\n        hp", Code::UnknownName, "hp", "`self.hp`"),
        ("damage: 6", "damage: event.amount", Code::UnknownName, "event.amount", "only modifiers"),
        ("damage: 6", "{if: self.hp, then: []}", Code::ExpressionType, "self.hp", "`self.hp > 0`"),
        (
            "damage: 6",
            "{if: self.hp > self.max_hp, then: []}",
            Code::ConstantCondition,
            "self.hp > self.max_hp",
            "remove it",
        ),
        (
            "damage: 6",
            "{if: self.hp < 5 and self.hp > 9, then: []}",
            Code::ConstantCondition,
            "self.hp < 5 and self.hp > 9",
            "remove it",
        ),
        ("damage: 6", "damage: target.stam", Code::UnknownName, "target.stam", "`target.stamina`"),
        ("  cost: 1", "  cost: 1\n  triggers: []", Code::UnknownKey, "triggers", "inside a `grant`, under `effects`"),
        ("name: Cut", "name: {who} cuts", Code::YamlSyntax, "c", "whole value in quotes"),
        ("rarity: epic", "rarity: Epic", Code::UnknownValue, "Epic", "did you mean `epic`?"),
        ("name: Cut", "name: Cut: deep", Code::YamlSyntax, ":", "in quotes"),
        ("name: Cut", "name: Cut\n  text: Deal 7 damage.", Code::TextMismatch, "7", "Deal 6 damage."),
        ("  cost: 1", "\tcost: 1", Code::TabIndentation, "\t", "spaces"),
        ("  cost: 1", "\u{a0}\u{a0}cost: 1", Code::YamlSyntax, "\u{a0}", "ordinary space"),
        ("  cost: 1", "  cost: 1\n  upgrades: [{unlock_level: x}]", Code::WrongType, "x", "whole number"),
        ("- id: cut", "cards:\n- id: cut", Code::WrongType, "cards", "nothing around it"),
    ];
    for (right, wrong, code, underlined, help) in cases {
        let checked = check(&project(false, &[("cards/a.yaml", &CARD.replace(right, wrong))]));
        assert_eq!(codes(&checked), [code], "{wrong}");
        let found = &checked.diagnostics[0];
        assert_eq!(&found.place.file.text()[found.place.span.clone()], underlined, "{wrong}");
        assert!(found.help.contains(help), "{wrong}: {}", found.help);
    }
}

#[test]
fn one_run_reports_every_problem_and_no_echo_of_one() {
    let cards = "\
- id: rime
  name: Rïme
  faction: eclipze
  type: attack
  rarity: rare
  cost: 9
  flavr: Cold.
  effects:
    - if: target.bleedng >= 2
      then:
        - repeat: {times: 2, effects: [{damage: {amuont: 3}}]}
- id: broken
  name: \"Never closed
- id: slash
  name: Again
";
    // The deck uses both broken cards, which must add nothing.
    let deck = "{id: cold, name: Cold, faction: eclipse, cards: {rime: 2, broken: 2, slash: 6}}";
    let checked = check(&project(true, &[("cards/frost.yaml", cards), ("decks/cold.yaml", deck)]));
    let report = Report { checked: &checked, base: "", deny_warnings: false }.render(Format::Human);
    // The built-in pack's size and layout are not what this pins.
    let report = anstream::adapter::strip_str(&report)
        .to_string()
        .replace(&checked.entries.values().sum::<usize>().to_string(), "N");
    insta::assert_snapshot!(report);
}

#[test]
fn a_fault_that_a_layer_causes_in_its_parent_is_shown_in_the_layer() {
    for patch in ["{id: execution, remove: true}", "{id: strike, patch: true, effects: [{armor: 5}]}"] {
        let checked = check(&project(true, &[("cards/a.yaml", patch)]));
        assert_eq!(checked.diagnostics.len(), 1, "{patch}");
        assert_eq!(checked.diagnostics[0].place.to_string(), "cards/a.yaml:1:6");
        assert!(checked.diagnostics[0].related[0].0.file.is_inherited());
    }
}

#[test]
fn fixes_mend_only_what_can_mean_one_thing() {
    let sloppy = CARD
        .replace("rarity: epic", "Rarity: Epic # top")
        .replace("cost: 1", "cost: 1\n  unlock_level: '2'\n  exhaust: yes")
        .replace("  name", "\tname");
    let (mended, fixed) = apply_safe_fixes(&project(
        false,
        &[("cards/a.yaml", &sloppy), ("cards/b.yaml", &CARD.replace("cut", "gash").replace("epic", "epci"))],
    ));
    assert_eq!(
        mended.own().file("cards/a.yaml").unwrap().text(),
        CARD.replace("epic", "epic # top").replace("cost: 1", "cost: 1\n  unlock_level: 2\n  exhaust: true")
    );
    assert_eq!(fixed.len(), 5);
    assert!(mended.own().file("cards/b.yaml").unwrap().text().contains("epci"));
}
