//! Which plural form a number takes, by gettext's `Plural-Forms`.

use super::cldr;
use super::tag::identifier;

/// Every rule repeats well within this many numbers, short of the millions that no card has.
const NUMBERS: std::ops::RangeInclusive<u64> = 0..=1100;

/// In format 1, a file with no `Plural-Forms` has two forms, unless its language is one of these.
const NOT_TWO_FORMS: [&str; 22] = [
    "ja", "ko", "zh", "vi", "th", "id", "ms", "ru", "uk", "be", "sr", "hr", "bs", "pl", "cs", "sk", "ro", "lt", "lv",
    "sl", "ga", "ar",
];
/// And Latvian has its form for zero last, as gettext does, where CLDR has it first.
const LATVIAN: &str = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n!=0 ? 1 : 2);";

/// C's operators, the loosest first.
const LEVELS: [&[&str]; 6] = [&["||"], &["&&"], &["==", "!="], &["<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PluralRule {
    forms: usize,
    formula: String,
}

impl Default for PluralRule {
    fn default() -> Self {
        Self { forms: 2, formula: "(n != 1)".into() }
    }
}

impl std::fmt::Display for PluralRule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "nplurals={}; plural={};", self.forms, self.formula)
    }
}

impl PluralRule {
    /// The rule that a new translation starts with. A language that CLDR does not know has one form for 1, and one for the rest.
    pub fn usual_for(language: &str) -> Self {
        cldr::rule_for(language).unwrap_or_default()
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

    pub fn parse(header: &str) -> Option<Self> {
        const LONGEST: usize = 800;
        let value = |key: &str| {
            header
                .split(';')
                .find_map(|part| part.trim().strip_prefix(key)?.trim_start().strip_prefix('='))
                .map(str::trim)
        };
        let rule = Self {
            forms: value("nplurals")?.parse().ok().filter(|forms| (1..=6).contains(forms))?,
            formula: value("plural")?.to_owned(),
        };
        (rule.formula.len() <= LONGEST && rule.evaluate(1).is_some()).then_some(rule)
    }

    pub fn forms(&self) -> usize {
        self.forms
    }

    pub fn form_for(&self, number: u64) -> usize {
        self.evaluate(number).map_or(0, |form| form as usize).min(self.forms - 1)
    }

    /// The smallest number that takes a form, where 0 counts as the largest.
    pub fn example_of(&self, form: usize) -> Option<u64> {
        NUMBERS.skip(1).chain([0]).find(|&number| self.form_for(number) == form)
    }

    /// Whether the two pick the same forms, however they are spelt.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self == other || self.forms == other.forms && NUMBERS.into_iter().all(|n| self.form_for(n) == other.form_for(n))
    }

    /// How to turn forms that were written for this rule into those of another.
    pub fn conversion_to(&self, other: &Self) -> Conversion {
        let mut sources = vec![Vec::new(); other.forms];
        for number in NUMBERS {
            let from = self.form_for(number);
            let sources = &mut sources[other.form_for(number)];
            if !sources.contains(&from) {
                sources.push(from);
            }
        }
        // A form that no whole number takes, as some tools add for fractions, is filled like its namesake or the last.
        for (form, sources) in sources.iter_mut().enumerate().filter(|(_, sources)| sources.is_empty()) {
            sources.push(form.min(self.forms - 1));
        }
        Conversion { sources }
    }

    fn evaluate(&self, n: u64) -> Option<u64> {
        let mut formula = Formula { rest: &self.formula, n };
        formula.choice().filter(|_| formula.rest.trim().is_empty())
    }
}

/// From one rule's forms to another's.
pub struct Conversion {
    /// For each new form, the old ones that its numbers took.
    sources: Vec<Vec<usize>>,
}

impl Conversion {
    /// `None` if one new form would have to say two different things.
    pub fn apply(&self, forms: &[String]) -> Option<Vec<String>> {
        let convert = |sources: &Vec<usize>| {
            let first = forms.get(sources[0])?;
            sources.iter().all(|&source| forms.get(source) == Some(first)).then(|| first.clone())
        };
        self.sources.iter().map(convert).collect()
    }

    /// The nearest that there is, for a translator to review.
    pub fn draft(&self, forms: &[String]) -> Vec<String> {
        self.sources.iter().map(|sources| forms.get(sources[0]).cloned().unwrap_or_default()).collect()
    }
}

struct Formula<'f> {
    rest: &'f str,
    n: u64,
}

impl Formula<'_> {
    fn take(&mut self, token: &str) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(token) else { return false };
        self.rest = rest;
        true
    }

    fn choice(&mut self) -> Option<u64> {
        let condition = self.operation(0)?;
        if !self.take("?") {
            return Some(condition);
        }
        let then = self.choice()?;
        let otherwise = self.take(":").then(|| self.choice())??;
        Some(if condition != 0 { then } else { otherwise })
    }

    fn operation(&mut self, level: usize) -> Option<u64> {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        let mut left = self.operation(level + 1)?;
        while let Some(&operator) = operators.iter().find(|operator| self.take(operator)) {
            let right = self.operation(level + 1)?;
            left = match operator {
                "||" => (left != 0 || right != 0).into(),
                "&&" => (left != 0 && right != 0).into(),
                "+" => left.wrapping_add(right),
                "-" => left.wrapping_sub(right),
                "*" => left.wrapping_mul(right),
                "/" => left.checked_div(right).unwrap_or(0),
                "%" => left.checked_rem(right).unwrap_or(0),
                "!=" => (left != right).into(),
                "==" => (left == right).into(),
                "<=" => (left <= right).into(),
                ">=" => (left >= right).into(),
                "<" => (left < right).into(),
                _ => (left > right).into(),
            };
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<u64> {
        if self.take("(") {
            return self.choice().filter(|_| self.take(")"));
        } else if self.take("!") {
            return self.operand().map(|inner| (inner == 0).into());
        } else if self.take("n") {
            return Some(self.n);
        }
        let rest = self.rest.trim_start();
        let (digits, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        self.rest = rest;
        digits.parse().ok()
    }
}
