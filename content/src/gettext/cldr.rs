//! Each language's plural rule, from Unicode's CLDR data, written as gettext wants it.

use icu_plurals::provider::rules::reference::ast::{AndCondition, Operand, Operator, RangeListItem, Relation, Rule};
use icu_plurals::provider::{Baked, PluralsCardinalV1};
use icu_provider::{DataIdentifierBorrowed, DataLocale, DataProvider, DataRequest};

use super::PluralRule;
use super::tag::identifier;

/// `None` for a language that CLDR does not know. Only forms that a card's numbers can take are kept, so those for
/// fractions and for millions are left out.
fn rule_for(language: &str) -> Option<PluralRule> {
    let mut identifier = identifier(language)?;
    // A script changes no grammar, and CLDR's data for `sr-Latn` does not fall back on that for `sr`.
    identifier.script = None;
    let locale = DataLocale::from(identifier);
    let request = DataRequest { id: DataIdentifierBorrowed::for_locale(&locale), ..DataRequest::default() };
    let response = DataProvider::<PluralsCardinalV1>::load(&Baked, request).ok()?;
    let has_no_data = response.metadata.locale.is_some_and(|fallback| fallback.is_unknown());
    if has_no_data && !has_one_form(language) {
        return None;
    }
    let data = response.payload.get();
    let categories = [&data.zero, &data.one, &data.two, &data.few, &data.many];
    let mut conditions: Vec<String> =
        categories.into_iter().flatten().filter_map(|rule| condition(&rule.into())).collect();

    // Each pass drops a form that no number takes. The last form has no condition.
    loop {
        let rule = chain(&conditions)?;
        let Some(unused) = (0..rule.forms()).find(|&form| rule.example_of(form).is_none()) else {
            return Some(rule);
        };
        let last = conditions.len().checked_sub(1)?;
        conditions.remove(unused.min(last));
    }
}

/// The data leaves out languages that have no plurals, so the list of likely scripts tells them from unknown ones.
fn has_one_form(language: &str) -> bool {
    let Some(mut identifier) = identifier(language) else { return false };
    identifier.script = None;
    icu_locale::LocaleExpander::new_common().maximize(&mut identifier);
    identifier.script.is_some()
}

/// The rule that picks the first form whose condition holds, or else one more form.
fn chain(conditions: &[String]) -> Option<PluralRule> {
    let choices: String =
        conditions.iter().enumerate().map(|(form, condition)| format!("{condition} ? {form} : ")).collect();
    let last_form = conditions.len();
    let header = format!("nplurals={}; plural=({choices}{last_form});", last_form + 1);
    let rule = PluralRule::parse(&header)?;
    // Translators' tools know the commonest rules by their usual spelling.
    let usual = ["nplurals=1; plural=0;", "nplurals=2; plural=(n != 1);", "nplurals=2; plural=(n > 1);"];
    let respelt = usual.into_iter().filter_map(PluralRule::parse).find(|usual| usual.agrees_with(&rule));
    Some(respelt.unwrap_or(rule))
}

/// `None` if no whole number meets it.
fn condition(rule: &Rule) -> Option<String> {
    let alternatives: Vec<String> = rule.condition.0.iter().filter_map(all_of).collect();
    if alternatives.is_empty() { None } else { Some(alternatives.join(" || ")) }
}

fn all_of(relations: &AndCondition) -> Option<String> {
    let mut tests = Vec::new();
    for relation in &relations.0 {
        if matches!(relation.expression.operand, Operand::N | Operand::I) {
            tests.push(test(relation));
        } else if !holds_for_zero(relation) {
            // The other operands count a number's decimals, and so are 0.
            return None;
        }
    }
    Some(if tests.is_empty() { "1".into() } else { tests.join(" && ") })
}

fn bounds(item: &RangeListItem) -> (u64, u64) {
    match item {
        RangeListItem::Range(range) => (range.start().0, range.end().0),
        RangeListItem::Value(value) => (value.0, value.0),
    }
}

fn holds_for_zero(relation: &Relation) -> bool {
    let lists_zero = relation.range_list.0.iter().any(|item| bounds(item).0 == 0);
    lists_zero == (relation.operator == Operator::Eq)
}

fn test(relation: &Relation) -> String {
    let number = relation.expression.modulus.as_ref().map_or("n".to_owned(), |modulus| format!("n%{}", modulus.0));
    let is_negated = relation.operator == Operator::NotEq;
    let items: Vec<String> = relation.range_list.0.iter().map(|item| item_test(&number, item, is_negated)).collect();
    if is_negated || items.len() == 1 { items.join(" && ") } else { format!("({})", items.join(" || ")) }
}

/// Tests whether `number` is in one value or range, or with `is_negated` whether it is not.
fn item_test(number: &str, item: &RangeListItem, is_negated: bool) -> String {
    let (low, high) = bounds(item);
    if low == high {
        let operator = if is_negated { "!=" } else { "==" };
        format!("{number}{operator}{low}")
    } else if is_negated {
        format!("({number}<{low} || {number}>{high})")
    } else {
        format!("{number}>={low} && {number}<={high}")
    }
}

/// In format 1, a file with no `Plural-Forms` has two forms, unless its language is one of these.
const NOT_TWO_FORMS: [&str; 22] = [
    "ja", "ko", "zh", "vi", "th", "id", "ms", "ru", "uk", "be", "sr", "hr", "bs", "pl", "cs", "sk", "ro", "lt", "lv",
    "sl", "ga", "ar",
];

/// And Latvian has its form for zero last, as gettext does, where CLDR has it first.
const LATVIAN: &str = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n!=0 ? 1 : 2);";

impl PluralRule {
    /// The rule that a new translation starts with. A language that CLDR does not know has one form for 1, and one for the rest.
    pub fn usual_for(language: &str) -> Self {
        rule_for(language).unwrap_or_default()
    }

    /// The rule of a file that states none, and whose plural messages have this many forms.
    pub fn unstated(language: &str, forms: usize) -> Self {
        let usual = Self::usual_for(language);
        let base = identifier(language).map(|identifier| identifier.language.to_string()).unwrap_or_default();
        match forms {
            3 if base == "lv" => Self::parse(LATVIAN).unwrap_or(usual),
            2 if usual.forms != 2 && !NOT_TWO_FORMS.contains(&base.as_str()) => Self::default(),
            _ => usual,
        }
    }
}
