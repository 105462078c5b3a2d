//! Translations whose keys name nothing, so that players get the source's words, and those too long for the terminal.

use dossier_content::{Diagnostic, Project};
use dossier_render::language::{Message, SHARED_KEYS, Translation};
use dossier_schema::{Address, Code, Pack, story_text};

use crate::finding::quoted;

pub(crate) fn check_keys(project: &Project, pack: &Pack, translation: &Translation) -> Vec<Diagnostic> {
    if project.has_gaps() {
        return Vec::new();
    }
    let mut diagnostics = Vec::new();
    for (message, place) in translation.own_messages().filter(|(message, _)| names_nothing(project, pack, message)) {
        let what =
            if message.key.is_empty() { "has no key".into() } else { format!("is for {}", quoted(&message.key)) };
        diagnostics.push(Diagnostic::new(
            Code::UnusedTranslation,
            place,
            format!("this translation {what}, and the pack has no such text"),
            "correct the key, list the old id under its entry's `aliases`, or start its lines with `#~` to keep it aside",
        ));
    }
    let reviewed = translation.own_messages().filter(|(message, _)| message.is_reviewed());
    for (message, place) in reviewed {
        if let Some((length, most)) = overrun(pack, message) {
            let message = format!("this translation can come to {length} characters, and the terminal takes {most}");
            diagnostics.push(Diagnostic::new(Code::LineTooLong, place, message, "shorten it"));
        }
    }
    diagnostics
}

/// The length of a line of story in its longest form, and the limit that this is over.
fn overrun(pack: &Pack, message: &Message) -> Option<(usize, usize)> {
    let shape = message.story_shape(pack.model())?;
    let limits = crate::expedition::limits_of(pack)?;
    let most = usize::from(if shape.is_prose() { limits.passage_length } else { limits.line_length });
    let length = story_text::longest(&story_text::parse(message.forms.first()?));
    (length > most).then_some((length, most))
}

fn names_nothing(project: &Project, pack: &Pack, message: &Message) -> bool {
    if SHARED_KEYS.contains(&message.key.as_str()) {
        return false;
    }
    let Ok((address, path)) = Address::split(&message.key) else { return true };
    let Some(source) = project.entry(&address) else { return !pack.declares(&address.kind, &address.id) };
    // A text that has moved within its entry keeps its translation.
    if source.sites().any(|site| site.text().contains(&message.source)) {
        return false;
    }
    let Some(entry) = pack.entry(&address.kind, &address.id) else { return false };
    let value = entry.to_value();
    let mut has_moved = false;
    pack.model().shape(&address.kind).walk(&value, &mut |_, _, text| {
        if *text == message.source {
            has_moved = true;
        }
    });
    // An upgrade's words are not at their keys, so only the upgrade is looked for.
    let is_of_an_upgrade = path.len() > 2 && path.keys().next() == pack.model().shape(&address.kind).tiers_key();
    let path = if is_of_an_upgrade { dossier_schema::Path(path[..2].to_vec()) } else { path };
    !has_moved && path.find(&value).is_none()
}
