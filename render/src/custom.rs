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
        self.shape.at(&path).walk(path.find(self.entry).unwrap_or(&Value::Null), &mut |_, shape, value| {
            let text = if value.is_array() || value.is_object() { String::new() } else { plain_text(value) };
            let name = |kind: &str| {
                Some(
                    self.pack.entry(kind, &text)?.to_value()[self.pack.model().shape(kind).name_key()]
                        .as_str()?
                        .to_owned(),
                )
            };
            let phrase = match shape.role() {
                Role::Ref { kind, .. } => name(kind).unwrap_or_else(|| sentence_case(&text)),
                _ if shape.choices().is_empty() => text,
                _ => sentence_case(&text),
            };
            phrases.extend((!phrase.is_empty()).then_some(phrase));
        });
        phrases
    }

    /// Words with paths in braces are left out whole if none of their fields is set.
    fn zone(&self, source: Option<&String>, separator: &str) -> String {
        let Some(template) = source.filter(|source| source.contains('{')) else {
            return source.map(|path| self.phrases(path).join(separator)).unwrap_or_default();
        };
        let mut has_any = false;
        let fill = |piece: Piece<'_>| match piece {
            Piece::Text(words) => words.to_owned(),
            Piece::Placeholder(path, _) => Some(self.phrases(path))
                .inspect(|phrases| has_any |= !phrases.is_empty())
                .unwrap_or_default()
                .join(", "),
            Piece::Stray(at) => template[at..=at].to_owned(),
        };
        let filled: String = pieces(template).into_iter().map(fill).collect();
        if has_any { filled } else { String::new() }
    }
}

pub(crate) fn face(pack: &Pack, kind: &CustomKind, entry: &Value) -> Option<Face> {
    let declaration = &kind.declaration;
    let mapping = kind.declaration.face.as_ref()?;
    let fields = Fields { pack, shape: pack.model().shape(&kind.name), entry };
    let plain = Face::plain(pack, &kind.name, entry, String::new());
    let id = plain_text(&entry[&declaration.id]);
    let given = |source: Option<&String>| Some(fields.zone(source, ", ")).filter(|words| !words.is_empty());
    let badges = |path: &Option<String>, icon| {
        path.iter().flat_map(|path| fields.phrases(path)).map(|word| Badge::new(&word, icon)).collect::<Vec<_>>()
    };
    let rarity = mapping.rarity.as_ref().and_then(|path| path.parse::<Path>().ok()?.find(entry)).map(plain_text);
    let chips = badges(&mapping.keywords, Icon::Hexagon);
    Some(Face {
        title: given(mapping.title.as_ref().or(Some(&declaration.name))).unwrap_or_else(|| id.clone()),
        id,
        chip: given(mapping.cost.as_ref())
            .map(|cost| (cost, Badge::new(mapping.cost_label.as_deref().unwrap_or("Cost"), Icon::Bolt))),
        stamps: given(mapping.stamp.as_ref()).map(|stamp| Badge::new(&stamp, Icon::Ring)).into_iter().collect(),
        art: given(mapping.art.as_ref()).map(|file| Art { file, focus_x: 50, focus_y: 50, artist: None }),
        type_line: given(mapping.type_line.as_ref())
            .map_or(plain.type_line.clone(), |words| Badge::new(&words, Icon::default())),
        aside: fields.zone(mapping.aside.as_ref(), ", "),
        frame: rarity.and_then(|rarity| mapping.frames.get(&rarity).copied()).unwrap_or_default(),
        keywords: chips.iter().map(|chip| chip.text.clone()).collect(),
        chips,
        rules: fields.zone(mapping.rules.as_ref(), "\n"),
        flavor: fields.zone(mapping.flavor.as_ref(), " "),
        ..plain
    })
}
