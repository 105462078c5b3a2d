use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[test]
fn arithmetic_follows_the_manual() {
    let cases = [
        ("2 + 3 * 4", 14),
        ("(2 + 3) * 4", 20),
        ("10 - 3 - 2", 5),
        ("7 / 2", 3),
        ("-7 / 2", -4),
        ("7 / -2", -4),
        ("-8 / -2", 4),
        ("5 / 0", 0),
        ("2147483647 + 1", i32::MAX),
        ("(-2147483647 - 9) / -1", i32::MAX),
        ("min(4, 9, 2) + max(1, 3)", 5),
        ("not 1 > 2 and 3 == 3", 1),
        ("true or false and false", 1),
    ];
    for (text, expected) in cases {
        assert_eq!(Expr::new(text).constant(), Some(expected), "{text}");
    }
}

#[test]
fn syntax_errors_point_at_the_fault() {
    for (text, fault) in
        [("a = 1", "="), ("1 +", ""), ("2 * 1.5", "1.5"), ("abs(1)", "abs"), ("1 < a < 3", "<"), ("min(1)", ")")]
    {
        assert_eq!(&text[parse(text).unwrap_err().span], fault, "{text}");
    }
}

#[test]
fn limits_are_refused_not_overflowed() {
    for text in ["(".repeat(400), "-".repeat(400), "1+".repeat(400)] {
        assert_eq!(parse(&text).unwrap_err().code, Code::LimitExceeded);
    }
}

struct OnlyHp;

impl Names for OnlyHp {
    fn type_of(&self, name: &str) -> Option<Type> {
        (name == "hp").then_some(Type::Number)
    }
    fn all(&self) -> Vec<String> {
        vec!["hp".into()]
    }
    fn remedy(&self, _: &str) -> String {
        String::new()
    }
    fn bounds(&self, _: &str) -> (i32, i32) {
        (0, 9)
    }
}

#[test]
fn each_fault_is_reported_once() {
    let text = "hp and mp + 1 > 2";
    let errors = check(&parse(text).unwrap(), text, Type::Condition, &OnlyHp);
    let found: Vec<_> = errors.iter().map(|error| (error.code, &text[error.span.clone()])).collect();
    assert_eq!(found, [(Code::ExpressionType, "hp"), (Code::UnknownName, "mp")]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_parses_or_fails_inside_itself(text in r"([-+*/(),<>=. é]|min|not|and|hp|[0-9]{1,11}){0,12}") {
        let span = parse(&text).map_or_else(|error| error.span, |term| term.span);
        prop_assert!(text.get(span).is_some());
    }
}
