//! What is known of the word at the cursor: its help, its definition, its uses, and a new name for it.

use std::path::Path;
use std::sync::Arc;

use dossier_content::{File, Mention, Place, SourceEntry, mentions};
use dossier_schema::{Address, markdown_escaped, plain_text};
use serde_json::{Value, json};

use crate::completion::{Spot, is_in_a_name};
use crate::cursor::Slot;
use crate::edits::{Abilities, WorkspaceEdit};
use crate::protocol::{Location, Position, offset_of, range_in};
use crate::workspace::{Analysis, Workspace};

/// The protocol's number for an object.
const SYMBOL: u8 = 19;

/// A place in one of a pack's own files, and the analysis of the text as it is now.
pub(crate) struct Question<'w> {
    pub workspace: &'w Workspace,
    pub analysis: &'w Analysis,
    pub file: Arc<File>,
    path: &'w Path,
    offset: usize,
}

/// An id, where it is written.
struct Named<'w> {
    entry: &'w SourceEntry,
    place: Place,
}

fn place_of(user: &SourceEntry, mention: &Mention) -> Place {
    let found = user.find(&mention.path);
    match &found.key {
        Some(key) if mention.in_key => key.clone(),
        _ => found.within(mention.span.clone()),
    }
}

fn id_place(entry: &SourceEntry, site: &dossier_content::Site) -> Place {
    site.find(&entry.id_path()).within(0..entry.address.id.len())
}

impl<'w> Question<'w> {
    /// `None` for a file that is no pack's content.
    pub(crate) fn new(workspace: &'w Workspace, path: &'w Path, position: Position) -> Option<Self> {
        let analysis = workspace.analysis_of(path)?;
        let inside = analysis.path_of(path)?;
        let own = analysis.project.own();
        let is_new_content = || own.kind_of(&inside).map(|_| Arc::new(analysis.project.file_from(&inside, Vec::new())));
        let file = own.file(&inside).cloned().or_else(is_new_content)?;
        Some(Self { workspace, analysis, offset: offset_of(file.text(), position), file, path })
    }

    pub(crate) fn text(&self) -> &str {
        self.workspace.text_of(self.path).unwrap_or(self.file.text())
    }

    /// The entry that the word at the cursor names, or is the id of.
    fn named(&self) -> Option<Named<'w>> {
        let Analysis { project, checked } = self.analysis;
        let user = project.entry_at(self.file.path(), self.offset)?;
        let is_here = |place: &Place| {
            Arc::ptr_eq(&place.file, &self.file) && (place.span.start..=place.span.end).contains(&self.offset)
        };
        let found = mentions(&checked.pack, &user.address.kind, &user.value(project.model()));
        let of_others = found.iter().filter(|mention| !mention.is_local).filter_map(|mention| {
            Some(Named { entry: project.entry(&mention.target)?, place: place_of(user, mention) })
        });
        let own = user.sites().map(|site| Named { entry: user, place: id_place(user, site) });
        of_others.chain(own).find(|named| is_here(&named.place))
    }

    pub(crate) fn hover(&self) -> Option<Value> {
        let (markdown, span) = match self.named() {
            Some(named) => (described(self.analysis, named.entry), named.place.span),
            None => self.help()?,
        };
        Some(json!({ "contents": { "kind": "markdown", "value": markdown }, "range": range_in(&self.file, &span) }))
    }

    /// What the schema says of a key, a word or a name in an expression.
    fn help(&self) -> Option<(String, std::ops::Range<usize>)> {
        let text = self.file.text();
        let spot = Spot::at(self.analysis, self.path, text, self.offset)?;
        let whole = spot.cursor.word.clone();
        if spot.cursor.slot == Slot::Key {
            let field = spot.map_shape().field(&text[whole.clone()])?;
            let default = field.default.map(|value| format!("\n\nDefault: {}", markdown_escaped(&plain_text(value))));
            return Some((help_in_markdown(field.key, field.help) + &default.unwrap_or_default(), whole));
        }
        let start = whole.start + text[whole.start..self.offset].trim_end_matches(is_in_a_name).len();
        let end = whole.end - text[self.offset..whole.end].trim_start_matches(is_in_a_name).len();
        let name = &text[start..end];
        let is_the_word = |word: &str| word.trim_matches(['{', '}', '(']) == name;
        let mut known = spot.values().into_iter().chain(spot.words_inside());
        let choice = known.find(|choice| is_the_word(&choice.value) && !choice.help.is_empty())?;
        Some((help_in_markdown(name, &choice.help), start..end))
    }

    /// From a patch's own id, that is the definition in the parent.
    pub(crate) fn definition(&self) -> Option<Location> {
        let entry = self.named()?.entry;
        Some(self.workspace.location(&self.analysis.project, &id_place(entry, &entry.definition)))
    }

    /// Each pack in the workspace that has this very entry, with the entry as that pack has it.
    fn packs_with(&self, entry: &SourceEntry) -> Vec<(&'w Analysis, &'w SourceEntry)> {
        let home = &self.analysis.project.layer_of(&entry.definition.file).origin;
        let mut packs = Vec::new();
        for analysis in self.workspace.analyses() {
            let project = &analysis.project;
            let same =
                project.entry(&entry.address).filter(|same| project.layer_of(&same.definition.file).origin == *home);
            packs.extend(same.map(|same| (analysis.as_ref(), same)));
        }
        packs
    }

    pub(crate) fn references(&self, includes_definition: bool) -> Option<Vec<Location>> {
        let mut locations = Vec::new();
        for (Analysis { project, checked }, entry) in self.packs_with(self.named()?.entry) {
            let sites = entry.sites().skip(usize::from(!includes_definition));
            let mut places: Vec<Place> = sites.map(|site| id_place(entry, site)).collect();
            for (user, found) in project.usages(&checked.pack, &entry.address) {
                let Some(user) = project.entry(&user) else { continue };
                places.extend(found.iter().map(|mention| place_of(user, mention)));
            }
            locations.extend(places.iter().map(|place| self.workspace.location(project, place)));
        }
        locations.sort_unstable();
        locations.dedup();
        Some(locations)
    }

    /// The id at the cursor, and the pack that defines it.
    fn renamable(&self) -> Result<(Named<'w>, &'w Analysis), String> {
        let named = self.named().ok_or("only an entry's id can be renamed; put the cursor on one")?;
        let home = &self.analysis.project.layer_of(&named.entry.definition.file).origin;
        let Some(owner) = self.workspace.analyses().find(|analysis| analysis.project.origin() == home) else {
            return Err(format!("`{}` is inherited from {home}, which is not in this workspace", named.entry.address));
        };
        Ok((named, owner))
    }

    pub(crate) fn prepare_rename(&self) -> Result<Value, String> {
        let (Named { entry, place }, _) = self.renamable()?;
        Ok(json!({ "range": range_in(&place.file, &place.span), "placeholder": entry.address.id }))
    }

    /// The packs of the workspace that extend the entry's own follow it.
    pub(crate) fn rename(&self, id: &str, abilities: Abilities) -> Result<Value, String> {
        let (named, owner) = self.renamable()?;
        let old = &named.entry.address;
        let home = owner.project.origin();
        let mut edit = WorkspaceEdit::new(self.workspace, abilities);
        for analysis in self.workspace.analyses() {
            let Analysis { project, checked } = analysis.as_ref();
            let change = if project.origin() == home {
                project.rename(&checked.pack, old, id, false).map(|rename| rename.edit)
            } else if project.layers().any(|layer| layer.origin == *home) {
                project.follow_rename(&checked.pack, old, id)
            } else {
                continue;
            };
            let renamed = change.and_then(|change| project.apply(&change)).map_err(|error| error.to_string())?;
            edit.add(project, &renamed)?;
        }
        Ok(edit.to_json())
    }

    pub(crate) fn symbols(&self) -> Value {
        let project = &self.analysis.project;
        let mut symbols = Vec::new();
        for entry in project.entries_of(project.own().kind_of(self.file.path()).unwrap_or_default()) {
            let Some(site) = entry.own_site().filter(|site| Arc::ptr_eq(&site.file, &self.file)) else { continue };
            let id = id_place(entry, site).span;
            let whole = site.place().span;
            // An id that is the key of a map lies before its entry.
            let whole = whole.start.min(id.start)..whole.end.max(id.end);
            symbols.push((
                whole.start,
                Symbol {
                    name: &entry.address.id,
                    detail: entry.name().unwrap_or_default(),
                    kind: SYMBOL,
                    range: range_in(&self.file, &whole),
                    selection_range: range_in(&self.file, &id),
                },
            ));
        }
        symbols.sort_by_key(|(start, _)| *start);
        symbols.into_iter().map(|(_, symbol)| json!(symbol)).collect()
    }
}

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Symbol<'s> {
    name: &'s str,
    detail: &'s str,
    kind: u8,
    range: crate::protocol::Range,
    selection_range: crate::protocol::Range,
}

/// A pack's own schema can supply the help, so only its code spans are let through as Markdown.
fn help_in_markdown(word: &str, help: &str) -> String {
    let part = |(position, part): (usize, &str)| {
        if position % 2 == 1 { format!("`{}`", part.replace(char::is_control, " ")) } else { markdown_escaped(part) }
    };
    let help: String = help.split('`').enumerate().map(part).collect();
    format!("**{}**\n\n{help}", markdown_escaped(word))
}

/// An entry's name, and what its face says.
fn described(analysis: &Analysis, entry: &SourceEntry) -> String {
    let pack = &analysis.checked.pack;
    let Address { kind, id } = &entry.address;
    let mut paragraphs = vec![format!("**{}**", markdown_escaped(entry.name().unwrap_or(id)))];
    if let Some(typed) = pack.entry(kind, id) {
        let face = dossier_render::face(pack, kind, typed);
        paragraphs.extend(face.iter().map(|face| markdown_escaped(&face.headline())));
        let rules = face.map(|face| face.rules).or_else(|| dossier_render::generated_text(pack, typed));
        paragraphs.extend(rules.iter().flat_map(|rules| rules.lines()).map(markdown_escaped));
    }
    paragraphs
        .push(format!("*{}*", markdown_escaped(&format!("{}, in {}", entry.address, entry.definition.file.label()))));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n")
}

pub(crate) fn workspace_symbols(workspace: &Workspace, query: &str) -> Value {
    const MOST_LISTED: usize = 200;
    let query = query.to_lowercase();
    let is_wanted = |entry: &&SourceEntry| {
        [Some(entry.address.id.as_str()), entry.name()]
            .into_iter()
            .flatten()
            .any(|word| word.to_lowercase().contains(&query))
    };
    let mut seen = std::collections::BTreeSet::new();
    let mut symbols = Vec::new();
    for Analysis { project, .. } in workspace.analyses().map(Arc::as_ref) {
        let (own, inherited): (Vec<&SourceEntry>, _) =
            project.entries().filter(is_wanted).partition(|entry| entry.is_own());
        for entry in own.into_iter().chain(inherited).take(MOST_LISTED) {
            let location = workspace.location(project, &id_place(entry, entry.own_site().unwrap_or(&entry.definition)));
            // Clients filter the list again by this name, so it holds both words that can match.
            let name =
                entry.name().map_or_else(|| entry.address.id.clone(), |name| format!("{} ({name})", entry.address.id));
            if seen.insert(location.clone()) {
                symbols.push(
                    json!({ "name": name, "kind": SYMBOL, "containerName": entry.address.kind, "location": location }),
                );
            }
        }
    }
    symbols.into()
}
