use proptest::prelude::*;

use super::pseudo::pseudo;
use super::sentences::Template;
use super::*;
use crate::wording::CARD;

fn forms(template: &Template) -> (&str, Option<&str>) {
    assert_eq!(template.filled(template.source_form()), template.english);
    (&template.singular, template.plural.as_deref())
}

#[test]
fn the_number_that_counts_a_noun_picks_the_plural_form() {
    let clause = |count: i32| {
        let cards = CARD.after(count);
        dossier_schema::phrase!(
            "with {armor} Armor, discard {count} random {cards} (max {most})",
            armor = 5,
            count,
            cards,
            most = 4
        )
    };
    let expected = (
        "With {2} Armor, discard {n} random card (max {3}).",
        Some("With {2} Armor, discard {n} random cards (max {3})."),
    );
    assert_eq!(forms(&Template::of_clause(&clause(1))), expected);
    assert_eq!(forms(&Template::of_clause(&clause(2))), expected);
    assert_eq!(Template::of_clause(&clause(2)).english, "With 5 Armor, discard 2 random cards (max 4).");
}

#[test]
fn an_authors_text_keeps_its_words_and_gives_up_its_numbers() {
    assert_eq!(forms(&Template::of_label("Draw 3 cards.")), ("Draw {n} card.", Some("Draw {n} cards.")));
    assert_eq!(forms(&Template::of_label("2 Stamina a turn")).1, Some("{n} Stamina a turn"));
    assert_eq!(forms(&Template::of_label("On your 4th turn, {rest}.")), ("On your 4th turn, {{rest}}.", None));
}

#[test]
fn plural_rules_pick_the_forms_that_the_grammars_do() {
    let forms = |language| [0, 1, 2, 5, 11, 21, 22, 112].map(|number| PluralRule::usual_for(language).form_for(number));
    assert_eq!(forms("de"), [1, 0, 1, 1, 1, 1, 1, 1]);
    assert_eq!(forms("pt-BR"), [0, 0, 1, 1, 1, 1, 1, 1]);
    assert_eq!(forms("ru"), [2, 0, 1, 2, 2, 0, 1, 2]);
    assert_eq!(forms("pl"), [2, 0, 1, 2, 2, 2, 1, 2]);
    assert_eq!(forms("ar"), [0, 1, 2, 3, 4, 4, 4, 4]);
    assert_eq!(forms("zh_Hant"), [0; 8]);
    assert_eq!(forms("ja"), [0; 8]);
    assert_eq!(forms("fr"), forms("pt-BR"));
    assert_eq!(forms("pt_PT"), forms("de"));
    assert_eq!(forms("sr@latin"), forms("ru"));
    assert_eq!(forms("he"), [2, 0, 1, 2, 2, 2, 2, 2]);
    assert_eq!(forms("is"), [1, 0, 1, 1, 1, 0, 1, 1]);
    assert_eq!(forms("cy"), [0, 1, 2, 5, 5, 5, 5, 5]);
    assert_eq!(forms("elvish"), forms("de"));
    assert_eq!(forms("qaa"), forms("de"));
    assert_eq!(PluralRule::usual_for("fr").to_string(), "nplurals=2; plural=(n > 1);");
}

#[test]
fn a_file_with_no_plural_rule_keeps_the_forms_that_it_was_written_with() {
    let rule = |language, forms: usize| {
        let forms: String = (0..forms).map(|form| format!("msgstr[{form}] \"x\"\n")).collect();
        let rule = PoFile::parse(&format!("msgid \"a\"\nmsgid_plural \"b\"\n{forms}"), language).unwrap().plural_rule;
        [0, 1, 2, 5].map(|number| rule.form_for(number))
    };
    assert_eq!(rule("he", 2), [1, 0, 1, 1]);
    assert_eq!(rule("he", 3), [2, 0, 1, 2]);
    assert_eq!(rule("lv", 3), [2, 0, 1, 1]);
    assert_eq!(rule("ru", 2), [2, 0, 1, 2]);
}

#[test]
fn codes_are_compared_by_what_they_mean() {
    for (one, other) in [("pt_BR", "pt-br"), ("sr@latin", "sr-Latn"), ("zh_TW", "zh-Hant"), ("fr_FR.UTF-8", "fr")] {
        assert!(is_same_language(one, other), "{one} {other}");
    }
    for (one, other) in
        [("pt_BR", "pt-PT"), ("sr@latin", "sr"), ("zh-Hans", "zh-Hant"), ("zh", "zh-TW"), ("fr", "fr-CA")]
    {
        assert!(!is_same_language(one, other), "{one} {other}");
    }
}

#[test]
fn the_pseudo_language_keeps_placeholders() {
    assert_eq!(pseudo("<i>Go</i> [coin] &amp;"), "[<i>Göö</i> [coin] &amp;]");
    assert_eq!(pseudo("Heal {who} once"), "[Hééáál {who} öñçéé]");
}

#[test]
fn a_broken_file_names_its_line() {
    let line = |text: &str| PoFile::parse(text, "fr").unwrap_err().line;
    assert_eq!(
        [
            line("msgid \"a\"\nmsgstr \"b\" c\""),
            line("\n\nmsgstr \"b\""),
            line("msgid \"a\""),
            line("msgid \"a\"\nmsgstr[1] \"b\"")
        ],
        [2, 3, 1, 2]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_catalog_reads_back_as_it_was_written(texts in proptest::collection::vec(("[a-z\".]{1,9}", "(\\PC|\n|\t|\r){1,20}", "(\\PC|\n|\\\\){0,20}", any::<bool>(), any::<bool>()), 0..6)) {
        let message = |(key, source, form, is_plural, is_stale): (String, String, String, bool, bool)| Message {
            key, plural: is_plural.then(|| source.clone()), previous: is_stale.then(|| form.clone()), forms: vec![form; if is_plural { 3 } else { 1 }], source, is_stale, ..Message::default()
        };
        let messages: Vec<Message> = texts.into_iter().map(message).collect();
        let mut file = PoFile::new("pl", &PluralRule::usual_for("pl"));
        for message in &messages {
            file.insert_after(None, message);
        }
        let read = PoFile::parse(&file.to_text(), "xx").unwrap();
        prop_assert_eq!(read.messages().map(|message| Message { line: 0, ..message.clone() }).collect::<Vec<_>>(), messages);
        prop_assert_eq!(read.plural_rule, file.plural_rule);
    }

    #[test]
    fn no_file_and_no_plural_rule_panics(text in "(msgid |msgstr |msgstr\\[0\\] |msgctxt |#\\| |#|é|\"|\\\\|\n|a){0,30}", rule in "[n()!?:%=<1 |&]{0,30}") {
        let _ = PoFile::parse(&text, "fr");
        let header = format!("nplurals=2; plural={rule}");
        prop_assert!(PluralRule::parse(&header).is_none_or(|rule| rule.form_for(7) < 2));
    }
}
