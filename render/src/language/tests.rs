use proptest::prelude::*;

use super::pseudo::pseudo;
use super::sentences::Template;
use super::*;

#[test]
fn a_sentence_keeps_its_words_and_gives_up_its_numbers() {
    let forms = |sentence| {
        let template = Template::of(sentence);
        assert_eq!(
            template.filled(template.plural.as_ref().filter(|_| template.count() != 1).unwrap_or(&template.singular)),
            sentence
        );
        (template.singular, template.plural)
    };
    assert_eq!(forms("Draw 1 card."), forms("Draw 3 cards."));
    let (one, many) = forms("If you have 5 Armor, discard 2 random cards (max 4).");
    assert_eq!(
        (&one[..], many.as_deref()),
        (
            "If you have {2} Armor, discard {n} random card (max {3}).",
            Some("If you have {2} Armor, discard {n} random cards (max {3}).")
        )
    );
    assert_eq!(forms("Gain 2 more Stamina a turn.").1.unwrap(), "Gain {n} more Stamina a turn.");
    assert_eq!(forms("On your 4th turn, {rest}."), ("On your 4th turn, {{rest}}.".into(), None));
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
}

#[test]
fn the_pseudo_language_keeps_placeholders() {
    assert_eq!(pseudo("Heal {who} once"), "[Hééáál {who} öñçéé]");
}

#[test]
fn a_broken_file_names_its_line() {
    let line = |text: &str| Catalog::from_po(text, "fr").unwrap_err().line;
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
        let catalog = Catalog { language: "pl".into(), plural_rule: PluralRule::usual_for("pl"), messages: texts.into_iter().map(message).collect() };
        let mut read = Catalog::from_po(&catalog.to_po(), "xx").unwrap();
        read.messages.iter_mut().for_each(|message| message.line = 0);
        prop_assert_eq!(read, catalog);
    }

    #[test]
    fn no_file_and_no_plural_rule_panics(text in "(msgid |msgstr |msgstr\\[0\\] |msgctxt |#\\| |#|é|\"|\\\\|\n|a){0,30}", rule in "[n()!?:%=<1 |&]{0,30}") {
        let _ = Catalog::from_po(&text, "fr");
        let header = format!("nplurals=2; plural={rule}");
        prop_assert!(PluralRule::parse(&header).is_none_or(|rule| rule.form_for(7) < 2));
    }
}
