//! The face of a custom kind, from its mapping of fields to zones.

use dossier_schema::{Art, CustomKind, FaceMapping, Icon, Pack, Piece, pieces, plain_text};
use serde_json::Value;

use crate::fields::{Fields, is_asked_for, tidied};
use crate::placeholders::with_numbers;
use crate::{Badge, Face};

/// `HALL_OF_FAME` as words. Anything as short as a set's code stays as it is.
fn unshouted(word: &str) -> String {
    let is_shouted = word.len() > 4 && word.chars().all(|c| c == '_' || c.is_ascii_uppercase());
    if is_shouted { tidied(word) } else { word.to_owned() }
}

impl Fields<'_> {
    /// `source` is a field's path, or words with paths in braces.
    fn zone(self, source: Option<&String>, separator: &str) -> String {
        match source {
            None => String::new(),
            Some(template) if template.contains('{') => self.filled(template),
            Some(path) => self.at(path).shown.join(separator),
        }
    }

    /// It is left out whole if none of its fields is set. So is each part of it that ` · ` sets off.
    fn filled(self, template: &str) -> String {
        let mut parts = Vec::new();
        for part in template.split(" · ") {
            let mut filled = String::new();
            let mut has_any = !part.contains('{');
            for piece in pieces(part) {
                match piece {
                    Piece::Text(words) => filled += words,
                    Piece::Placeholder(path, _) => {
                        let phrases = self.at(path).shown;
                        has_any |= !phrases.is_empty();
                        filled += &phrases.join(", ");
                    }
                    Piece::Stray(at) => filled += &part[at..=at],
                }
            }
            parts.extend(has_any.then_some(filled));
        }
        parts.join(" · ")
    }

    /// A zone's words, if it has any.
    fn given(self, source: Option<&String>) -> Option<String> {
        Some(self.zone(source, ", ")).filter(|words| !words.is_empty())
    }

    /// The same, for a zone whose field may hold a code such as `FIRE_MAGE`.
    fn label(self, source: Option<&String>) -> Option<String> {
        let is_a_code = |words: &str| {
            words.chars().all(|c| c == '_' || c.is_ascii_lowercase())
                || words.chars().all(|c| c == '_' || c.is_ascii_uppercase())
        };
        self.given(source).map(|words| if is_a_code(&words) { tidied(&words) } else { words })
    }

    /// A field's first value, as it is written.
    fn written(self, path: Option<&String>) -> Option<String> {
        self.at(path?).written.into_iter().next()
    }

    fn prose(self, source: Option<&String>, separator: &str) -> String {
        with_numbers(&self.zone(source, separator), self.shape, self.entry)
    }

    /// Fills the zones that a mapping names. The others stay as they are in `under`.
    fn dress(self, mapping: &FaceMapping, under: &Face) -> Face {
        let under = under.clone();
        let cost_label = mapping.cost_label.as_deref().unwrap_or("Cost");
        let keywords = mapping.keywords.iter().flat_map(|path| self.at(path).shown);
        let keywords: Vec<String> = keywords.map(|word| unshouted(&word)).collect();
        let small_print = |line: String| line.split(" · ").map(unshouted).collect::<Vec<_>>().join(" · ");
        let stat =
            |(label, source): (&String, &String)| Some(Badge::plain(format!("{label} {}", self.given(Some(source))?)));
        let color = self.written(mapping.color.as_ref()).map(|word| mapping.colors.get(&word).cloned().unwrap_or(word));
        let frame = self.written(mapping.rarity.as_ref()).and_then(|rarity| mapping.frames.get(&rarity).copied());
        Face {
            title: self.given(mapping.title.as_ref()).unwrap_or(under.title),
            chip: self.given(mapping.cost.as_ref()).map(|cost| (cost, Badge::new(cost_label, Icon::Bolt))),
            stamps: self.label(mapping.stamp.as_ref()).map(Badge::plain).into_iter().collect(),
            art: self.given(mapping.art.as_ref()).map(|file| Art { file, focus_x: 50, focus_y: 50, artist: None }),
            type_line: self
                .label(mapping.type_line.as_ref())
                .map_or(under.type_line, |words| Badge::new(&words, Icon::default())),
            aside: self.label(mapping.aside.as_ref()).unwrap_or_default(),
            frame: frame.unwrap_or(under.frame),
            chips: keywords.iter().map(Badge::plain).collect(),
            keywords,
            stats: mapping.stats.iter().filter_map(stat).collect(),
            rules: self.prose(mapping.rules.as_ref(), "\n"),
            flavor: self.prose(mapping.flavor.as_ref(), " "),
            footer: self.given(mapping.footer.as_ref()).map_or(under.footer, small_print),
            color: color.unwrap_or(under.color),
            ..under
        }
    }
}

pub(crate) fn face(pack: &Pack, kind: &CustomKind, entry: &Value) -> Option<Face> {
    let declaration = &kind.declaration;
    let unmapped = FaceMapping::default();
    let mapping = declaration.face.as_ref().or_else(|| is_asked_for(pack, &kind.name).then_some(&unmapped))?;
    let fields = Fields { pack, shape: pack.model().shape(&kind.name), entry };
    let id = plain_text(&entry[&declaration.id]);
    let title = fields.given(Some(&declaration.name)).unwrap_or_else(|| id.clone());
    let mut face = fields.dress(mapping, &Face { id, title, ..Face::plain(pack, &kind.name, entry, String::new()) });
    if let Some(back) = &mapping.back {
        let reverse = fields.dress(back, &face);
        let has_any = reverse != fields.dress(&unmapped, &face);
        face.reverse = has_any.then(|| Box::new(reverse));
    }
    Some(face)
}
