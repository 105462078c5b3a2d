//! Which plural form a number takes, by gettext's `Plural-Forms`.

/// Every rule repeats well within this many numbers, short of the millions that no card has.
const NUMBERS: std::ops::RangeInclusive<u64> = 0..=1100;

/// The binary operators, the loosest first. Within a level, `<=` comes before the `<` that it starts with.
const LEVELS: [&[Operator]; 6] = [
    &[Operator::Or],
    &[Operator::And],
    &[Operator::Equal, Operator::NotEqual],
    &[Operator::LessOrEqual, Operator::GreaterOrEqual, Operator::Less, Operator::Greater],
    &[Operator::Add, Operator::Subtract],
    &[Operator::Multiply, Operator::Divide, Operator::Remainder],
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PluralRule {
    pub(super) forms: usize,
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
    pub fn parse(header: &str) -> Option<Self> {
        const LONGEST: usize = 800;
        const MOST_FORMS: usize = 6;
        let forms: usize = header_value(header, "nplurals")?.parse().ok()?;
        let formula = header_value(header, "plural")?;
        if !(1..=MOST_FORMS).contains(&forms) || formula.len() > LONGEST {
            return None;
        }
        let rule = Self { forms, formula: formula.to_owned() };
        // A formula is read in full whatever the number, so one that works for 1 works for all.
        rule.evaluate(1)?;
        Some(rule)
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
        if self == other {
            return true;
        }
        self.forms == other.forms && NUMBERS.into_iter().all(|number| self.form_for(number) == other.form_for(number))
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
        for (form, sources) in sources.iter_mut().enumerate() {
            if sources.is_empty() {
                sources.push(form.min(self.forms - 1));
            }
        }
        Conversion { sources }
    }

    fn evaluate(&self, n: u64) -> Option<u64> {
        let mut formula = Formula { rest: &self.formula, n };
        let value = formula.choice()?;
        if formula.rest.trim().is_empty() { Some(value) } else { None }
    }
}

/// What follows `key=` in a header such as `nplurals=2; plural=(n != 1);`.
fn header_value<'h>(header: &'h str, key: &str) -> Option<&'h str> {
    header.split(';').find_map(|part| {
        let after_key = part.trim().strip_prefix(key)?;
        let value = after_key.trim_start().strip_prefix('=')?;
        Some(value.trim())
    })
}

/// From one rule's forms to another's.
pub struct Conversion {
    /// For each new form, the old ones that its numbers took.
    sources: Vec<Vec<usize>>,
}

impl Conversion {
    /// `None` if one new form would have to say two different things.
    pub fn apply(&self, forms: &[String]) -> Option<Vec<String>> {
        let mut converted = Vec::with_capacity(self.sources.len());
        for sources in &self.sources {
            let first = forms.get(sources[0])?;
            if sources.iter().any(|&source| forms.get(source) != Some(first)) {
                return None;
            }
            converted.push(first.clone());
        }
        Some(converted)
    }

    /// The nearest that there is, for a translator to review.
    pub fn draft(&self, forms: &[String]) -> Vec<String> {
        self.sources.iter().map(|sources| forms.get(sources[0]).cloned().unwrap_or_default()).collect()
    }
}

#[derive(Clone, Copy)]
enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    LessOrEqual,
    GreaterOrEqual,
    Less,
    Greater,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    fn symbol(self) -> &'static str {
        match self {
            Self::Or => "||",
            Self::And => "&&",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::LessOrEqual => "<=",
            Self::GreaterOrEqual => ">=",
            Self::Less => "<",
            Self::Greater => ">",
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
        }
    }

    /// As in C, a test gives 1 or 0. Dividing by 0 gives 0, since a formula comes from a translator's file.
    fn apply(self, left: u64, right: u64) -> u64 {
        match self {
            Self::Or => u64::from(left != 0 || right != 0),
            Self::And => u64::from(left != 0 && right != 0),
            Self::Equal => u64::from(left == right),
            Self::NotEqual => u64::from(left != right),
            Self::LessOrEqual => u64::from(left <= right),
            Self::GreaterOrEqual => u64::from(left >= right),
            Self::Less => u64::from(left < right),
            Self::Greater => u64::from(left > right),
            Self::Add => left.wrapping_add(right),
            Self::Subtract => left.wrapping_sub(right),
            Self::Multiply => left.wrapping_mul(right),
            Self::Divide => left.checked_div(right).unwrap_or(0),
            Self::Remainder => left.checked_rem(right).unwrap_or(0),
        }
    }
}

/// Evaluates a C expression in `n` as it reads it. Each method gives `None` where the text is malformed.
struct Formula<'f> {
    rest: &'f str,
    n: u64,
}

impl Formula<'_> {
    /// Steps past `token` if it comes next, and says whether it did.
    fn take(&mut self, token: &str) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(token) else { return false };
        self.rest = rest;
        true
    }

    fn require(&mut self, token: &str) -> Option<()> {
        self.rest = self.rest.trim_start().strip_prefix(token)?;
        Some(())
    }

    fn take_operator(&mut self, operators: &[Operator]) -> Option<Operator> {
        let rest = self.rest.trim_start();
        let operator = operators.iter().copied().find(|operator| rest.starts_with(operator.symbol()))?;
        self.rest = &rest[operator.symbol().len()..];
        Some(operator)
    }

    /// `condition ? then : otherwise`, or a condition alone.
    fn choice(&mut self) -> Option<u64> {
        let condition = self.operation(0)?;
        if !self.take("?") {
            return Some(condition);
        }
        let then = self.choice()?;
        self.require(":")?;
        let otherwise = self.choice()?;
        Some(if condition != 0 { then } else { otherwise })
    }

    fn operation(&mut self, level: usize) -> Option<u64> {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        let mut left = self.operation(level + 1)?;
        while let Some(operator) = self.take_operator(operators) {
            let right = self.operation(level + 1)?;
            left = operator.apply(left, right);
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<u64> {
        if self.take("(") {
            let inner = self.choice()?;
            self.require(")")?;
            return Some(inner);
        }
        if self.take("!") {
            let inner = self.operand()?;
            return Some(u64::from(inner == 0));
        }
        if self.take("n") {
            return Some(self.n);
        }
        let text = self.rest.trim_start();
        let digits_end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
        let (digits, rest) = text.split_at(digits_end);
        self.rest = rest;
        digits.parse().ok()
    }
}
