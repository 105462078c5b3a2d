//! The names, conditions and notes inside a line of story.

use std::ops::Range;

use dossier_schema::expr::{Names, Type};
use dossier_schema::story_text::{self, Group, GroupKind, Part, Pronoun, Spanned};
use dossier_schema::{Code, Path};

use crate::finding::{Finding, Mark, quoted};

struct LineCheck<'c> {
    path: &'c Path,
    text: &'c str,
    names: &'c dyn Names,
    words: Vec<(String, &'static str)>,
    check_condition: &'c dyn Fn(&str) -> Vec<Finding>,
    findings: Vec<Finding>,
}

pub(crate) fn check(
    path: &Path,
    text: &str,
    names: &dyn Names,
    check_condition: &dyn Fn(&str) -> Vec<Finding>,
) -> Vec<Finding> {
    let words = names.word_placeholders();
    let mut line = LineCheck { path, text, names, words, check_condition, findings: Vec::new() };
    story_text::walk(&story_text::parse(text), &mut |part| match part {
        Part::Text(_) => {}
        Part::Name(name) => line.check_name(name),
        Part::Group(group) => line.check_group(group),
        Part::Stray(at) => {
            let help = "close the placeholder, or write the brace twice to show it";
            line.report(Code::UnknownPlaceholder, *at..at + 1, "this brace has no partner", help);
        }
    });
    line.findings
}

impl LineCheck<'_> {
    fn report(&mut self, code: Code, span: Range<usize>, message: impl Into<String>, help: impl Into<String>) {
        self.findings.push(Finding::new(code, self.path.clone(), message, help).marking(Mark::Part(span)));
    }

    fn is_word(&self, name: &str) -> bool {
        self.words.iter().any(|(word, _)| word == name)
    }

    fn check_name(&mut self, name: &Spanned<'_>) {
        let help = match (self.names.type_of(name.text), Pronoun::parse(name.text)) {
            _ if self.is_word(name.text) => return,
            (Some(Type::Number), _) => return,
            (Some(Type::Condition), _) => format!("a condition cannot be shown; write `{{if {}: yes|no}}`", name.text),
            (None, Some(pronoun)) if self.is_word(pronoun.owner) => return,
            (None, Some(pronoun)) => self.names.remedy(pronoun.owner),
            (None, None) if [".he", ".she", ".him", ".her", ".his"].iter().any(|end| name.text.ends_with(end)) => {
                "write `they`, `them` or `their`, which follow whoever has the role".to_owned()
            }
            (None, None) => self.names.remedy(name.text),
        };
        self.report(
            Code::UnknownPlaceholder,
            name.braced(),
            format!("unknown placeholder {}", quoted(name.text)),
            help,
        );
    }

    fn check_group(&mut self, group: &Group<'_>) {
        if let Some(problem) = group.fault() {
            self.report(Code::UnknownPlaceholder, group.span.clone(), problem.message, problem.help);
        }
        if let Some(who) = group.kind.person().filter(|who| !self.is_word(who.text)) {
            let message = format!("unknown placeholder {}", quoted(who.text));
            self.report(Code::UnknownPlaceholder, who.span.clone(), message, self.names.remedy(who.text));
        }
        match &group.kind {
            GroupKind::If(condition) => {
                let start = condition.span.start;
                for finding in (self.check_condition)(condition.text) {
                    let span = match &finding.mark {
                        Mark::Part(part) => start + part.start..start + part.end,
                        _ => condition.span.clone(),
                    };
                    self.findings.push(finding.marking(Mark::Part(span)));
                }
            }
            GroupKind::Plural(name) if self.names.type_of(name.text) != Some(Type::Number) => {
                let message = format!("{} is not a number", quoted(name.text));
                self.report(Code::UnknownPlaceholder, name.span.clone(), message, self.names.remedy(name.text));
            }
            GroupKind::Todo => {
                let written = &self.text[group.span.start..group.span.end - 1];
                let note = written.split_once(':').map_or("", |(_, note)| note.trim());
                let help = "take the note out when that is done; players and translators never see it";
                self.report(Code::Todo, group.span.clone(), format!("to do: {note}"), help);
            }
            _ => {}
        }
    }
}
