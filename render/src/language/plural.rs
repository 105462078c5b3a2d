//! Which plural form a number takes, by gettext's `Plural-Forms`.

/// By languages. Any other has one form for 1, and one for the rest.
const USUAL: [(&str, &str); 11] = [
    ("ja ko zh vi th id ms", "nplurals=1; plural=0;"),
    ("fr pt_br hi fa", "nplurals=2; plural=(n > 1);"),
    (
        "ru uk be sr hr bs",
        "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
    ),
    ("pl", "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"),
    ("cs sk", "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);"),
    ("ro", "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);"),
    ("lt", "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);"),
    ("lv", "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n!=0 ? 1 : 2);"),
    ("sl", "nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);"),
    ("ga", "nplurals=5; plural=(n==1 ? 0 : n==2 ? 1 : n<7 ? 2 : n<11 ? 3 : 4);"),
    ("ar", "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);"),
];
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
    pub(crate) fn usual_for(language: &str) -> Self {
        let code = language.to_lowercase().replace('-', "_");
        let listed = |code: &str| USUAL.iter().find(|(codes, _)| codes.split(' ').any(|known| known == code));
        listed(&code)
            .or_else(|| listed(code.split('_').next()?))
            .and_then(|(_, rule)| Self::parse(rule))
            .unwrap_or_default()
    }

    pub(super) fn parse(header: &str) -> Option<Self> {
        const LONGEST: usize = 400;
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

    fn evaluate(&self, n: u64) -> Option<u64> {
        let mut formula = Formula { rest: &self.formula, n };
        formula.choice().filter(|_| formula.rest.trim().is_empty())
    }
}

struct Formula<'f> {
    rest: &'f str,
    n: u64,
}

impl Formula<'_> {
    fn take(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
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
                _ => operator.contains(['<', '=', '>'][(left.cmp(&right) as i8 + 1) as usize]).into(),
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
