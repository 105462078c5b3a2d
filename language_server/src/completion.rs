//! What can be typed at the cursor: keys, ids, the names of expressions, and placeholders.

use std::path::Path as FsPath;

use dossier_schema::{Choice, Form, MANIFEST_FILE, Path, Role, Segment, Shape};
use dossier_validator::Completer;
use serde_json::{Value, json};

use crate::cursor::{Cursor, Slot, cursor_at};
use crate::protocol::{Position, Range, offset_of, width_of};
use crate::workspace::Analysis;

/// With more, the client asks again as the word grows.
const MOST_OFFERED: usize = 200;

/// The protocol's numbers for what an item is.
const KEY: u8 = 10;
const WORD: u8 = 20;
const NAME: u8 = 6;

/// The cursor, and what the schema says of its place.
pub(crate) struct Spot<'a> {
    pub analysis: &'a Analysis,
    pub cursor: Cursor,
    /// Empty in `pack.yaml`.
    kind: &'a str,
    entry: Value,
    /// The value that is meant. Inside an upgrade or a patch's `set`, that is the one that its key names.
    path: Path,
    pub shape: Shape<'a>,
    /// Whether the keys at this place are paths.
    has_paths_as_keys: bool,
}

impl<'a> Spot<'a> {
    /// `text` may be newer than the analysis.
    pub(crate) fn at(analysis: &'a Analysis, file: &FsPath, text: &str, offset: usize) -> Option<Self> {
        let project = &analysis.project;
        let model = project.model();
        let cursor = cursor_at(text, offset)?;
        let inside = analysis.path_of(file)?;
        let (kind, whole, written) = if inside == MANIFEST_FILE {
            ("", model.manifest_shape(), &cursor.path[..])
        } else {
            let kind = model.kind(project.own().kind_of(&inside)?)?.name.as_str();
            (kind, model.shape(kind), project.own().path_in_entry(&inside, &cursor.path)?)
        };

        let are_paths = |path: &Path| *whole.at(path).role() == Role::Changes || is_set_of_patch(whole, path);
        let mut path = Path::default();
        for step in written {
            path = match step.as_key().and_then(|key| key.parse::<Path>().ok()) {
                Some(target) if are_paths(&path) => path.owner().join(&target),
                _ => path.join(std::slice::from_ref(step)),
            };
        }
        // The entry starts before anything that has been typed since the analysis.
        let analysed = project.own().file(&inside).map_or("", |file| file.text());
        let lines = analysed.split_inclusive('\n').zip(text[..offset].split_inclusive('\n'));
        let unchanged: usize = lines.take_while(|(old, new)| old.starts_with(new)).map(|(_, line)| line.len()).sum();
        let entry = project.entry_at(&inside, unchanged).map_or(json!({}), |entry| entry.value(model));
        Some(Self { analysis, kind, entry, shape: whole.at(&path), has_paths_as_keys: are_paths(&path), path, cursor })
    }

    fn completer(&self) -> Completer<'_> {
        Completer {
            project: &self.analysis.project,
            pack: &self.analysis.checked.pack,
            kind: self.kind,
            entry: &self.entry,
        }
    }

    /// The shape of the map that a key here would be in. A record may stand for a list of one.
    pub(crate) fn map_shape(&self) -> Shape<'a> {
        if self.shape.short_step() == Some(Segment::Index(0)) { self.shape.inner() } else { self.shape }
    }

    fn keys(&self) -> Vec<Choice> {
        let shape = self.map_shape();
        let mut keys = if self.has_paths_as_keys {
            self.completer().numbers(&self.path.owner())
        } else if shape.has_free_keys() {
            self.completer().choices(shape.keys())
        } else {
            let has_variant = shape.variants().iter().any(|variant| self.cursor.siblings.contains(variant));
            let is_second_variant = |key: &str| has_variant && shape.variants().iter().any(|variant| variant == key);
            let fields = shape.fields().filter(|field| !is_second_variant(field.key));
            fields.map(|field| Choice { value: field.key.to_owned(), help: field.help.to_owned() }).collect()
        };
        if self.path.is_empty() && self.entry["patch"] == true {
            keys.push(Choice {
                value: "set".into(),
                help: "New values inside inherited lists, by their paths.".into(),
            });
        }
        keys.retain(|key| !self.cursor.siblings.contains(&key.value));
        keys
    }

    /// The words that could be the whole value.
    pub(crate) fn values(&self) -> Vec<Choice> {
        let shape = self.shape.of_scalar();
        let word = |value: &str, help: &str| Choice { value: value.to_owned(), help: help.to_owned() };
        if shape.form() == Form::Flag {
            return vec![word("true", ""), word("false", "")];
        }
        if self.path == Path::of(self.analysis.project.model().shape(self.kind).id_key()) {
            // These are the ids that a patch or a removal can have.
            let inherited = self.analysis.project.entries_of(self.kind).filter(|entry| !entry.is_own());
            return inherited.map(|entry| word(&entry.address.id, entry.name().unwrap_or_default())).collect();
        }
        self.completer().choices(shape)
    }

    pub(crate) fn words_inside(&self) -> Vec<Choice> {
        self.completer().words_inside(self.shape.of_scalar(), &self.path)
    }
}

fn is_set_of_patch(entry: Shape<'_>, path: &Path) -> bool {
    *path == Path::of("set") && entry.field("set").is_none()
}

pub(crate) fn is_in_a_name(letter: char) -> bool {
    letter.is_alphanumeric() || "_.".contains(letter)
}

/// Some words, and the bytes that the picked one replaces.
struct Offer {
    words: Vec<Choice>,
    span: std::ops::Range<usize>,
    sort: u8,
}

fn offers(spot: &Spot<'_>, text: &str, offset: usize) -> Vec<Offer> {
    let Cursor { word, slot, .. } = &spot.cursor;
    let whole = word.start..offset.max(word.start + text[word.clone()].trim_end().len());
    let mut offers = Vec::new();
    if *slot != Slot::Value {
        offers.push(Offer { words: spot.keys(), span: whole.clone(), sort: KEY });
    }
    if *slot == Slot::Key {
        return offers;
    }
    offers.push(Offer { words: spot.values(), span: whole, sort: WORD });

    let typed = &text[word.start..offset];
    if matches!(spot.shape.of_scalar().form(), Form::Expression(_)) {
        let start = word.start + typed.trim_end_matches(is_in_a_name).len();
        offers.push(Offer { words: spot.words_inside(), span: start..offset, sort: NAME });
    } else if let Some(brace) = typed.rfind('{').filter(|&brace| !typed[brace..].contains('}')) {
        // Most editors have typed the closing brace already.
        let end = offset + usize::from(text[offset..word.end].starts_with('}'));
        offers.push(Offer { words: spot.words_inside(), span: word.start + brace..end, sort: NAME });
    }
    offers
}

/// Whether the letters of `typed` come in `word` in that order, as editors match them.
fn matches_loosely(word: &str, typed: &str) -> bool {
    let mut letters = word.chars();
    typed.chars().all(|wanted| letters.any(|letter| letter.eq_ignore_ascii_case(&wanted)))
}

/// What a pick writes.
fn written(word: &str, sort: u8, cursor: &Cursor, is_json: bool) -> String {
    let is_literal = sort == WORD && ["true", "false"].contains(&word);
    let is_unsafe_bare = cursor.in_flow && word.contains(['[', ',']) || word.starts_with('0');
    let needs_quotes = !cursor.is_quoted && sort != NAME && !is_literal && (is_json || is_unsafe_bare);
    let text = if needs_quotes { json!(word).to_string() } else { word.to_owned() };
    if sort == KEY && !cursor.has_colon && !cursor.is_quoted { text + ": " } else { text }
}

pub(crate) fn complete(analysis: &Analysis, file: &FsPath, text: &str, position: Position) -> Value {
    let offset = offset_of(text, position);
    let Some(spot) = Spot::at(analysis, file, text, offset) else { return Value::Null };
    let is_json = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    let line_start = text[..offset].rfind(['\n', '\r']).map_or(0, |end| end + 1);
    let position_of = |at: usize| Position { character: width_of(&text[line_start..at]), ..position };

    let mut items = Vec::new();
    let mut is_incomplete = false;
    for Offer { mut words, span, sort } in offers(&spot, text, offset) {
        if words.len() > MOST_OFFERED {
            let typed = &text[span.start..offset];
            words.retain(|word| matches_loosely(&word.value, typed));
            words.sort_by_key(|word| !word.value.starts_with(typed));
            words.truncate(MOST_OFFERED);
            is_incomplete = true;
        }
        let range = Range { start: position_of(span.start), end: position_of(span.end) };
        for Choice { value, help } in words {
            items.push(json!({
                "label": value,
                "kind": sort,
                "detail": help,
                "sortText": format!("{:04}", items.len()),
                "textEdit": { "range": range, "newText": written(&value, sort, &spot.cursor, is_json) },
            }));
        }
    }
    json!({ "isIncomplete": is_incomplete, "items": items })
}
