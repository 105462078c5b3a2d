//! What still uses an id after its entry has been renamed with an alias, as on another branch or in a layer.

use dossier_content::{Change, Diagnostic, Edit, Fix, Project};
use dossier_schema::{Code, Pack};

use crate::finding::{Finding, Mark, ProposedFix, quoted};
use crate::suggestions::Suggestions;

const HELP: &str = "use the new id; an alias is for saved games";

fn message(old: &str, new: &str) -> String {
    format!("{} is now called {}", quoted(old), quoted(new))
}

/// For an id that is a whole value or key. An alias stands for just one entry, so the fix can mean only one thing.
pub(crate) fn reference(path: &dossier_schema::Path, mark: Mark, old: &str, new: &str) -> Finding {
    let change = if mark == Mark::Key { Change::RenameKey(new.to_owned()) } else { Change::Set(new.into()) };
    let finding = Finding::new(Code::UnknownReference, path.clone(), message(old, new), HELP);
    Finding { mark, fix: Some(ProposedFix { change, title: format!("Change to {new}"), safe: true }), ..finding }
}

/// What `check` finds in an expression or a line of story. An unknown name that a new id would mend gets that as its fix.
pub(crate) fn in_text(
    pack: &Pack,
    suggestions: &Suggestions<'_>,
    text: &str,
    check: impl Fn(&str) -> Vec<Finding>,
) -> Vec<Finding> {
    // Each try checks the whole text again.
    const MOST_TRIED: usize = 16;
    let is_unknown = |finding: &Finding| matches!(finding.code, Code::UnknownName | Code::UnknownPlaceholder);
    let mut findings = check(text);
    let unknown = findings.iter().filter(|finding| is_unknown(finding)).count();
    for finding in findings.iter_mut().filter(|finding| is_unknown(finding)).take(MOST_TRIED) {
        let Mark::Part(span) = finding.mark.clone() else { continue };
        let mut start = span.start;
        for word in
            text.get(span).unwrap_or_default().split(|letter: char| letter.is_ascii_punctuation() && letter != '_')
        {
            let with = |new: &str| [&text[..start], new, &text[start + word.len()..]].concat();
            let mends = |new: &&str| check(&with(new)).iter().filter(|left| is_unknown(left)).count() < unknown;
            let mut heirs = pack.model().kinds().iter().filter_map(|kind| suggestions.renamed_to(&kind.name, word));
            if let Some(new) = heirs.find(mends) {
                finding.message = message(word, new);
                finding.help = HELP.to_owned();
                let change = Change::Set(with(new).into());
                finding.fix = Some(ProposedFix { change, title: format!("Change to {new}"), safe: true });
            }
            start += word.len() + 1;
        }
    }
    findings
}

/// Gives a patch or a removal of an old id its fix.
pub(crate) fn follow_patch(project: &Project, suggestions: &Suggestions<'_>, diagnostic: &mut Diagnostic) {
    let Some(old) = diagnostic.entry.as_ref().filter(|_| diagnostic.code == Code::NothingInherited) else { return };
    let Some(new) = suggestions.renamed_to(&old.kind, &old.id) else { return };
    diagnostic.message = message(&old.id, new);
    diagnostic.help = HELP.to_owned();
    let file = &diagnostic.place.file;
    // If the pack writes the new id too, somebody has to join the two.
    let is_free = project.entry(&dossier_schema::Address::new(&old.kind, new)).is_some_and(|entry| !entry.is_own());
    if is_free && !file.is_inherited() {
        let edit = Edit::Readdress { file: file.path().to_owned(), from: old.id.clone(), to: new.to_owned() };
        diagnostic.fix = Some(Box::new(Fix { title: format!("Change to {new}"), safe: true, edit }));
    }
}
