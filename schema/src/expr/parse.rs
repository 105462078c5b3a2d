//! Text to [`Term`], by recursive descent.

use std::ops::Range;

use super::{ExprError, Node, Op, Term};
use crate::Code;

/// The most characters in one expression.
pub(crate) const MAX_LENGTH: usize = 500;
/// The deepest nesting of brackets, `not` and minus signs.
pub(crate) const MAX_NESTING: usize = 32;

/// The most operations of which each takes the result of the last.
const MAX_CHAIN: usize = 48;

type Parsed = Result<Term, ExprError>;

pub fn parse(text: &str) -> Parsed {
    read(text, false)
}

/// As [`parse`], but a number may have up to six decimal places.
pub fn parse_with_decimals(text: &str) -> Parsed {
    read(text, true)
}

fn read(text: &str, has_decimals: bool) -> Parsed {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(past_limit(0..text.len(), format!("this expression is over {MAX_LENGTH} characters long")));
    }
    let mut parser = Parser { text, token: 0..0, depth: 0, has_decimals };
    parser.advance();
    let term = parser.either()?;
    if !parser.peek().is_empty() {
        return Err(parser.unexpected("an operator"));
    }
    // A bundle holds it as nested JSON, which readers take only so deep, and it is written out again from that.
    if depth_of(&term) > MAX_CHAIN {
        return Err(past_limit(0..text.len(), format!("this expression has over {MAX_CHAIN} operations in a row")));
    }
    if text.len() > MAX_LENGTH / 4 && term.to_string().chars().count() > MAX_LENGTH {
        let message = format!("with its spaces, this expression is over {MAX_LENGTH} characters long");
        return Err(past_limit(0..text.len(), message));
    }
    Ok(term)
}

fn depth_of(term: &Term) -> usize {
    match &term.node {
        Node::Not(inner) => depth_of(inner) + 1,
        Node::Binary(_, left, right) => depth_of(left).max(depth_of(right)) + 1,
        _ => 0,
    }
}

struct Parser<'t> {
    text: &'t str,
    token: Range<usize>,
    depth: usize,
    has_decimals: bool,
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '.')
}

impl<'t> Parser<'t> {
    fn peek(&self) -> &'t str {
        &self.text[self.token.clone()]
    }

    /// The text from the next token on.
    fn rest(&self) -> &'t str {
        self.text[self.token.end..].trim_start()
    }

    /// Moves to the next token, and returns the span of the one that it leaves.
    fn advance(&mut self) -> Range<usize> {
        // Those that are not operators are still read as one token, so that the error can say what to write.
        const PAIRS: [&str; 9] = ["<=", ">=", "==", "!=", "&&", "||", "=>", "=<", "<>"];
        let rest = self.rest();
        let start = self.text.len() - rest.len();
        let length = match rest.chars().next() {
            None => 0,
            Some(c) if is_word_char(c) => rest.find(|c| !is_word_char(c)).unwrap_or(rest.len()),
            Some(_) if PAIRS.iter().any(|pair| rest.starts_with(pair)) => 2,
            Some(c) => c.len_utf8(),
        };
        std::mem::replace(&mut self.token, start..start + length)
    }

    fn operator(&self, ops: &[Op]) -> Option<Op> {
        ops.iter().copied().find(|op| op.symbol() == self.peek())
    }

    /// One or more operands with any of `ops` between them, grouped from the left.
    fn chain(&mut self, ops: &[Op], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut left = operand(self)?;
        while let Some(op) = self.operator(ops) {
            self.advance();
            left = binary(op, left, operand(self)?);
        }
        Ok(left)
    }

    fn nested(&mut self, inner: fn(&mut Self) -> Parsed) -> Parsed {
        if self.depth == MAX_NESTING {
            return Err(past_limit(self.token.clone(), format!("this expression nests more than {MAX_NESTING} deep")));
        }
        self.depth += 1;
        let term = inner(self);
        self.depth -= 1;
        term
    }

    fn either(&mut self) -> Parsed {
        self.chain(&[Op::Or], Self::both)
    }

    fn both(&mut self) -> Parsed {
        self.chain(&[Op::And], Self::negation)
    }

    fn negation(&mut self) -> Parsed {
        if self.peek() != "not" {
            return self.comparison();
        }
        let start = self.advance().start;
        let inner = self.nested(Self::negation)?;
        Ok(Term { span: start..inner.span.end, node: Node::Not(Box::new(inner)) })
    }

    fn comparison(&mut self) -> Parsed {
        const COMPARISONS: [Op; 6] = [Op::Less, Op::AtMost, Op::Greater, Op::AtLeast, Op::Equal, Op::NotEqual];
        let left = self.sum()?;
        let Some(op) = self.operator(&COMPARISONS) else { return Ok(left) };
        self.advance();
        let term = binary(op, left, self.sum()?);
        match self.operator(&COMPARISONS) {
            Some(_) => Err(self.error("comparisons cannot be chained", "join two comparisons with `and`")),
            None => Ok(term),
        }
    }

    fn sum(&mut self) -> Parsed {
        self.chain(&[Op::Add, Op::Subtract], Self::product)
    }

    fn product(&mut self) -> Parsed {
        self.chain(&[Op::Multiply, Op::Divide], Self::signed)
    }

    fn signed(&mut self) -> Parsed {
        if self.peek() != "-" {
            return self.atom();
        }
        let sign = self.advance();
        let inner = self.nested(Self::signed)?;
        Ok(match inner.node {
            Node::Number(number) => Term { span: sign.start..inner.span.end, node: Node::Number(-number) },
            _ => binary(Op::Subtract, Term { span: sign, node: Node::Number(0) }, inner),
        })
    }

    fn atom(&mut self) -> Parsed {
        let word = self.peek();
        let is_numeric = word.starts_with(|c: char| c.is_ascii_digit() || c == '.');
        let node = match word {
            "(" => {
                let start = self.advance().start;
                let inner = self.nested(Self::either)?;
                let end = self.close()?;
                return Ok(Term { span: start..end, node: inner.node });
            }
            "min" => return self.call(Op::Min),
            "max" => return self.call(Op::Max),
            "when" if self.rest().starts_with('(') => return self.call(Op::When),
            "count" if self.rest().starts_with('(') => return self.call(Op::Count),
            "true" | "false" => Node::Truth(word == "true"),
            _ if is_numeric && self.has_decimals && word.contains('.') => Node::Decimal(self.decimal()?),
            _ if is_numeric => Node::Number(self.number()?),
            _ if !word.starts_with(is_word_char) || matches!(word, "and" | "or" | "not") => {
                return Err(self.unexpected("a number or a name"));
            }
            _ if self.rest().starts_with('(') => {
                let message = format!("there is no function `{word}`");
                return Err(self.error(&message, "the functions are `min`, `max`, `when` and `count`"));
            }
            _ => Node::Name(word.to_owned()),
        };
        let span = self.advance();
        Ok(Term { span, node })
    }

    fn number(&self) -> Result<i32, ExprError> {
        let word = self.peek();
        if let Ok(number) = word.parse::<i32>() {
            return Ok(number);
        }
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.error(&format!("{word} is too large"), "the largest number is 2147483647"));
        }
        if word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
            let help = "multiply and then divide, as in `x * 3 / 2` for 1.5 times";
            return Err(self.error(&format!("`{word}` is not a whole number"), help));
        }
        let help = "put an operator between a number and a name, as in `2 * x`";
        Err(self.error(&format!("`{word}` is not a number"), help))
    }

    /// In millionths.
    fn decimal(&self) -> Result<i64, ExprError> {
        let word = self.peek();
        let (whole, places) = word.split_once('.').unwrap_or_default();
        let digits = format!("{whole}{places:0<6}");
        if (1..=6).contains(&places.len())
            && let Ok(millionths) = digits.parse::<i64>()
        {
            return Ok(millionths);
        }
        let help = "write it like `0.85`, with at most six decimal places";
        Err(self.error(&format!("`{word}` is not a number"), help))
    }

    fn call(&mut self, op: Op) -> Parsed {
        let start = self.advance().start;
        if self.peek() != "(" {
            return Err(self.unexpected("`(`"));
        }
        self.advance();
        let mut term = self.nested(Self::either)?;
        if self.peek() != "," {
            let help = format!("write `{}(a, b)`; in `{{ }}` or `[ ]`, put the expression in quotes", op.symbol());
            let needs = match op {
                Op::When => "a condition and a number",
                Op::Count => "a pile and a condition",
                _ => "two or more numbers",
            };
            return Err(self.error(&format!("`{}` needs {needs}", op.symbol()), &help));
        }
        while self.peek() == "," {
            self.advance();
            term = binary(op, term, self.nested(Self::either)?);
            if matches!(op, Op::When | Op::Count) {
                break;
            }
        }
        let end = self.close()?;
        Ok(Term { span: start..end, node: term.node })
    }

    /// Passes a closing bracket, and returns the byte that it ends at.
    fn close(&mut self) -> Result<usize, ExprError> {
        if self.peek() == ")" { Ok(self.advance().end) } else { Err(self.unexpected("`)`")) }
    }

    fn unexpected(&self, wanted: &str) -> ExprError {
        let found = self.peek();
        if found.is_empty() {
            return self.error(&format!("the expression ends where {wanted} should follow"), &format!("add {wanted}"));
        }
        let help = match found {
            "=" => "compare with `==`",
            "%" if self.has_decimals => "rates run from 0 to 1, so write `0.85` for 85%",
            "=>" | "≥" => "write `>=`",
            "=<" | "≤" => "write `<=`",
            "<>" | "≠" => "write `!=`",
            "&&" | "&" | "AND" => "write `and`",
            "||" | "|" | "OR" => "write `or`",
            "!" => "write `not`",
            "x" | "×" => "multiply with `*`",
            "%" => "there is no `%`; for 30% of `x`, write `x * 30 / 100`",
            _ => "expressions have `+ - * /`, comparisons, `and or not`, `min`, `max` and brackets",
        };
        self.error(&format!("expected {wanted}, found `{found}`"), help)
    }

    fn error(&self, message: &str, help: &str) -> ExprError {
        ExprError { code: Code::ExpressionSyntax, span: self.token.clone(), message: message.into(), help: help.into() }
    }
}

fn binary(op: Op, left: Term, right: Term) -> Term {
    Term { span: left.span.start..right.span.end, node: Node::Binary(op, Box::new(left), Box::new(right)) }
}

fn past_limit(span: Range<usize>, message: String) -> ExprError {
    ExprError { code: Code::LimitExceeded, span, message, help: "split it into smaller expressions".into() }
}
