//! A scene on its way from a writer to players, proofreaders and translators.

use crate::Sandbox;

const LETTER: &str = r#"
- id: letter
  name: Letter <b>
  type: bond
  cast: [reader, friend]
  prompt: "{reader} has a letter. {reader.They} {reader: has|have} not opened it. {todo: whose seal?}"
  choices:
    - text: Read it out.
      then: inside
    - text: Send it back.
      if: gold >= 20
      locked: The courier wants 20 gold.
  beats:
    - id: inside
      prompt: "{friend says: It is in code.}"
      choices:
        - text: Break it.
          check:
            percent: 100
            success: {outcome: It is an adress., effects: [{sequel: {event: gate, after: 2}}]}
            failure: {outcome: It is a recipe.}
- id: gate
  name: Gate
  type: bond
  cast: [friend, reader]
  weight: 0
  prompt: "{reader} stops{if gold > 0: , rich}, and {friend} waits."
  choices: [{text: Knock.}, {text: Leave.}]
"#;

fn with_letter() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new p --extends expedition");
    sandbox.write("p/events/letter.yaml", LETTER);
    sandbox
}

#[test]
fn a_scene_is_played_through_its_beats_into_its_sequel_with_the_same_cast() {
    let played = with_letter().expect(0, "roll story p --event letter --choice 1,1").stdout;
    for part in [
        "> Ilse has a letter. She has not opened it.\n",
        "2. Send it back. (The courier wants 20 gold.)",
        "> Kira: \"It is in code.\"\n* 1. Break it. (100%)",
        "> It is an adress.",
        "2 expeditions later",
        // The sequel lists its roles the other way round.
        "> Ilse stops, and Kira waits.\n  1. Knock.",
    ] {
        assert!(played.contains(part), "`{part}` is not in:\n{played}");
    }
}

#[test]
fn a_note_is_listed_and_reaches_no_bundle_script_or_translator() {
    let sandbox = with_letter();
    assert!(sandbox.json(0, "validate p").to_string().contains("to do: whose seal?"));
    sandbox.expect(0, "export p --out dist");
    sandbox.expect(0, "strings export p --lang ru --out ru.po");
    sandbox.expect(0, "script p --out story.html");
    for file in ["dist/bundle.json", "ru.po", "story.html"] {
        let text = sandbox.read(file);
        assert!(text.contains("not opened it.") && !text.contains("whose seal"), "{file}");
    }
}

#[test]
fn a_script_keeps_text_as_text_and_replaces_only_a_script() {
    let sandbox = with_letter();
    for (file, title) in [("story.html", "<h3>Letter &lt;b&gt;</h3>"), ("story.md", "### Letter &lt;b&gt;")] {
        sandbox.expect(0, &format!("script p --out {file}"));
        sandbox.expect(0, &format!("script p --out {file}"));
        let script = sandbox.read(file);
        let (_, from_letter) = script.split_once(title).unwrap();
        assert!(from_letter.contains("READER has a letter. They have not opened it."));
        assert!(from_letter.contains("Leads to Gate, 2 expeditions later"));
    }
    sandbox.write("notes.md", "Mine.");
    sandbox.expect(2, "script p --out notes.md");
    assert_eq!(sandbox.read("notes.md"), "Mine.");
}

#[test]
fn a_russian_translation_chooses_by_gender() {
    let sandbox = with_letter();
    let source = "{reader} has a letter. {reader.They} {reader: has|have} not opened it.";
    let po = |translation: &str| {
        format!(
            "msgid \"\"\nmsgstr \"Language: ru\\n\"\n\nmsgctxt \"events.letter.prompt\"\nmsgid \"{source}\"\nmsgstr \"{translation}\"\n"
        )
    };
    sandbox.write("ru.po", &po("{reader, select, she {Не открыла} he {Не открыл}}."));
    assert_ne!(sandbox.run_in(".", "strings import p ru.po --lang ru").status, 0);
    sandbox.write("ru.po", &po("{reader, select, she {Не открыла} he {Не открыл} other {Не открыли}}."));
    sandbox.expect(0, "strings import p ru.po --lang ru");
    let played = sandbox.expect(0, "roll story p --event letter --lang ru").stdout;
    assert!(played.contains("> Не открыла."), "{played}");

    let warnings = || sandbox.json(0, "validate p").to_string().matches("line_too_long").count();
    assert_eq!(warnings(), 0);
    sandbox.write("p/locales/ru.po", &po(&format!("{{reader, select, she {{{}}} other {{Да.}}}}", "я".repeat(2000))));
    assert_eq!(warnings(), 1);
}

#[test]
fn a_layer_can_export_only_its_own_strings() {
    let sandbox = with_letter();
    sandbox.expect(0, "strings export p --lang ru --out own.po --own");
    let own = sandbox.read("own.po");
    assert!(own.contains("events.gate.prompt") && !own.contains("cards.slash"), "{own}");
}

#[test]
fn a_proofreaders_sheet_is_merged_three_ways() {
    let sandbox = with_letter();
    sandbox.expect(0, "sheet export p --lines --out lines.csv");
    let sheet = sandbox.read("lines.csv");
    sandbox.write("lines.csv", &sheet.replace("an adress", "an address").replace(",Knock.,", ",Knock twice.,"));
    sandbox.expect(2, "sheet export p --lines --out lines.csv");
    sandbox.write("p/events/letter.yaml", &LETTER.replace("a recipe", "a bill").replace("Knock.", "Ring."));

    let refused = sandbox.json(1, "sheet import p lines.csv --lines");
    assert_eq!(refused["clashes"].as_array().unwrap().len(), 1);
    assert_eq!(refused["clashes"][0]["subject"], "events.gate.choices[0].text");
    sandbox.expect(0, "sheet import p lines.csv --lines --keep pack");
    let merged = LETTER.replace("a recipe", "a bill").replace("Knock.", "Ring.").replace("adress", "address");
    assert_eq!(sandbox.read("p/events/letter.yaml"), merged);

    sandbox.write("lines.csv", &sheet.replace("{friend} waits", "{freind} waits"));
    assert!(sandbox.json(1, "sheet import p lines.csv --lines")["faults"][0]["message"].to_string().contains("freind"));
    assert_eq!(sandbox.read("p/events/letter.yaml"), merged);
}
