//! The face of a custom kind, from its mapping of fields to zones.

use dossier_schema::{Art, CustomKind, Icon, Pack, Path, Piece, Role, Shape, pieces, plain_text, sentence_case};
use serde_json::Value;

use crate::{Badge, Face};

struct Fields<'f> {
    pack: &'f Pack,
    shape: Shape<'f>,
    entry: &'f Value,
}

impl Fields<'_> {
    /// What a field shows: one phrase, or one for each item of a list. An id shows as its entry's name.
    fn phrases(&self, path: &str) -> Vec<String> {
        let path = path.parse::<Path>().unwrap_or_else(|_| Path::of(path));
        let mut phrases = Vec::new();
        let field = path.find(self.entry).unwrap_or(&Value::Null);
        self.shape.at(&path).walk(field, &mut |_, shape, value| {
            let phrase = self.phrase(shape, value);
            if !phrase.is_empty() {
                phrases.push(phrase);
            }
        });
        phrases
    }

    fn phrase(&self, shape: Shape<'_>, value: &Value) -> String {
        let text = if value.is_array() || value.is_object() { String::new() } else { plain_text(value) };
        match shape.role() {
            Role::Ref { kind, .. } => self.name_of(kind, &text).unwrap_or_else(|| sentence_case(&text)),
            _ if shape.choices().is_empty() => text,
            _ => sentence_case(&text),
        }
    }

    fn name_of(&self, kind: &str, id: &str) -> Option<String> {
        let entry = self.pack.entry(kind, id)?.to_value();
        let name_key = self.pack.model().shape(kind).name_key();
        entry[name_key].as_str().map(str::to_owned)
    }

    /// `source` is a field's path, or words with paths in braces.
    fn zone(&self, source: Option<&String>, separator: &str) -> String {
        match source {
            None => String::new(),
            Some(template) if template.contains('{') => self.filled(template),
            Some(path) => self.phrases(path).join(separator),
        }
    }

    /// A template is left out whole if none of its fields is set.
    fn filled(&self, template: &str) -> String {
        let mut filled = String::new();
        let mut has_any = false;
        for piece in pieces(template) {
            match piece {
                Piece::Text(words) => filled += words,
                Piece::Placeholder(path, _) => {
                    let phrases = self.phrases(path);
                    has_any |= !phrases.is_empty();
                    filled += &phrases.join(", ");
                }
                Piece::Stray(at) => filled += &template[at..=at],
            }
        }
        if has_any { filled } else { String::new() }
    }

    /// A zone's words, if it has any.
    fn given(&self, source: Option<&String>) -> Option<String> {
        let words = self.zone(source, ", ");
        if words.is_empty() { None } else { Some(words) }
    }
}

pub(crate) fn face(pack: &Pack, kind: &CustomKind, entry: &Value) -> Option<Face> {
    let declaration = &kind.declaration;
    let mapping = declaration.face.as_ref()?;
    let fields = Fields { pack, shape: pack.model().shape(&kind.name), entry };
    let plain = Face::plain(pack, &kind.name, entry, String::new());
    let id = plain_text(&entry[&declaration.id]);
    let title = fields.given(mapping.title.as_ref().or(Some(&declaration.name)));
    let cost = fields.given(mapping.cost.as_ref());
    let cost_label = mapping.cost_label.as_deref().unwrap_or("Cost");
    let stamp = fields.given(mapping.stamp.as_ref());
    let art_file = fields.given(mapping.art.as_ref());
    let type_line = match fields.given(mapping.type_line.as_ref()) {
        Some(words) => Badge::new(&words, Icon::default()),
        None => plain.type_line.clone(),
    };
    let rarity_path = mapping.rarity.as_ref().and_then(|path| path.parse::<Path>().ok());
    let rarity = rarity_path.and_then(|path| path.find(entry).map(plain_text));
    let keywords = mapping.keywords.as_ref().map(|path| fields.phrases(path)).unwrap_or_default();
    Some(Face {
        title: title.unwrap_or_else(|| id.clone()),
        id,
        chip: cost.map(|cost| (cost, Badge::new(cost_label, Icon::Bolt))),
        stamps: stamp.iter().map(|stamp| Badge::new(stamp, Icon::Ring)).collect(),
        art: art_file.map(|file| Art { file, focus_x: 50, focus_y: 50, artist: None }),
        type_line,
        aside: fields.zone(mapping.aside.as_ref(), ", "),
        frame: rarity.and_then(|rarity| mapping.frames.get(&rarity).copied()).unwrap_or_default(),
        chips: keywords.iter().map(|word| Badge::new(word, Icon::Hexagon)).collect(),
        keywords,
        rules: fields.zone(mapping.rules.as_ref(), "\n"),
        flavor: fields.zone(mapping.flavor.as_ref(), " "),
        ..plain
    })
}
