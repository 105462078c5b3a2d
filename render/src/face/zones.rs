//! What a template can show or test: a face's zones, and the fields of its entry.

use std::borrow::Cow;

use dossier_schema::{Frame, Piece, TemplateCondition, pieces, sentence_case, word_for};

use super::{Badge, Face, Layout, Look};

/// Each with what it holds. Any other name is a field of the entry.
pub const ZONES: [(&str, &str); 29] = [
    ("face.title", "The name"),
    ("face.cost", "The main figure"),
    ("face.cost_label", "What that figure is"),
    ("face.cost_icon", "Its icon"),
    ("face.cost_is_short", "Whether it is one character"),
    ("face.cost_changed", "Whether an upgrade has changed it"),
    ("face.type", "The type line"),
    ("face.type_icon", "Its icon"),
    ("face.type_is_long", "Whether it is over 20 characters, and twice as long as what goes beside it"),
    ("face.aside", "What goes beside the type"),
    ("face.rules", "The rules text, as written or generated"),
    ("face.flavor", "The flavor line"),
    ("face.length", "How many characters the rules and the flavor have"),
    ("face.art", "The entry's picture"),
    ("face.stamps", "Badges such as the faction"),
    ("face.keywords", "Badges for the keywords"),
    ("face.tags", "Both sorts of badge"),
    ("face.stats", "Badges for labelled figures"),
    ("face.color", "The border's color, or a word that picks one"),
    ("face.frame", "The rarity's frame: neutral, stripe, rail, double_rail or corrupted"),
    ("face.pips", "The rarity, from 0 to 3"),
    ("face.layout", "`file` for an entry with much to say, such as an enemy, and otherwise `card`"),
    ("face.id", "The entry's id"),
    ("face.set_code", "The pack's set code"),
    ("face.pack", "The pack's name"),
    ("face.footer", "The small print"),
    ("face.imprint", "The entry's hash, the pack's version and the artist"),
    ("look.state", "idle, hover, selected, disabled or updated"),
    ("look.low_ink", "Whether it is drawn with low ink"),
];

pub(crate) fn is_zone(name: &str) -> bool {
    name.contains('.') && ZONES.iter().any(|(zone, _)| *zone == name)
}

/// What one of an entry's fields holds: a value, or one for each item of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct FieldValues {
    /// As they are written, for conditions.
    pub written: Vec<String>,
    /// As they are shown, with an id as its entry's name.
    pub shown: Vec<String>,
}

/// The names in braces.
pub(crate) fn names_in(text: &str) -> impl Iterator<Item = &str> {
    pieces(text).into_iter().filter_map(|piece| match piece {
        Piece::Placeholder(name, _) => Some(name.trim()),
        _ => None,
    })
}

#[derive(Clone, Copy)]
pub(crate) struct Zones<'z> {
    pub face: &'z Face,
    pub look: Look,
}

fn flag(holds: bool) -> Cow<'static, str> {
    Cow::Borrowed(if holds { "true" } else { "" })
}

impl<'z> Zones<'z> {
    fn zone(self, name: &str) -> Option<Cow<'z, str>> {
        let face = self.face;
        let cost = face.chip.as_ref();
        let words =
            |badges: &[Badge]| badges.iter().map(|badge| badge.text.as_str()).collect::<Vec<_>>().join(", ").into();
        Some(match name {
            "face.title" => face.title.as_str().into(),
            "face.cost" => cost.map_or("", |(figure, _)| figure).into(),
            "face.cost_label" => cost.map_or("", |(_, unit)| &unit.text).into(),
            "face.cost_icon" => {
                cost.and_then(|(_, unit)| unit.icon).map(|icon| word_for(&icon)).unwrap_or_default().into()
            }
            "face.cost_is_short" => flag(cost.is_some_and(|(figure, _)| figure.len() == 1)),
            "face.cost_changed" => flag(face.base.as_ref().is_some_and(|base| base.chip != face.chip)),
            "face.type" => sentence_case(&face.type_line.text).into(),
            "face.type_icon" => word_for(&face.type_line.icon.unwrap_or_default()).into(),
            "face.type_is_long" => flag(face.type_line.text.chars().count() > (2 * face.aside.chars().count()).max(20)),
            "face.aside" => face.aside.as_str().into(),
            "face.rules" => face.rules.as_str().into(),
            "face.flavor" => face.flavor.as_str().into(),
            "face.length" => self.length().to_string().into(),
            "face.art" => face.art.as_ref().map_or("", |art| &art.file).into(),
            "face.stamps" => words(&face.stamps),
            "face.keywords" => words(&face.chips),
            "face.tags" => words(&self.badges(name)),
            "face.stats" => words(&face.stats),
            "face.color" => if face.color.is_empty() { &face.kind } else { &face.color }.as_str().into(),
            "face.frame" => self.frame().0.into(),
            "face.pips" => self.frame().1.into(),
            "face.layout" => if face.layout == Layout::Card { "card" } else { "file" }.into(),
            "face.id" => face.id.as_str().into(),
            "face.set_code" => face.set_code.as_str().into(),
            "face.pack" => face.pack_name.as_str().into(),
            "face.footer" => self.footer(),
            "face.imprint" => self.imprint().into(),
            "look.state" => self.look.state.name().into(),
            "look.low_ink" => flag(self.look.low_ink),
            _ => return None,
        })
    }

    /// A line end costs about half a line.
    fn length(self) -> usize {
        let Face { rules, flavor, .. } = self.face;
        rules.chars().count() + flavor.chars().count() + 20 * rules.matches('\n').count()
    }

    fn frame(self) -> (&'static str, &'static str) {
        match self.face.frame {
            Frame::Neutral => ("neutral", "0"),
            Frame::Stripe => ("stripe", "1"),
            Frame::Rail => ("rail", "2"),
            Frame::DoubleRail => ("double_rail", "3"),
            Frame::Corrupted => ("corrupted", "3"),
        }
    }

    fn footer(self) -> Cow<'z, str> {
        let face = self.face;
        if !face.footer.is_empty() {
            return face.footer.as_str().into();
        }
        let artist = face.art.as_ref().and_then(|art| art.artist.as_ref());
        let credit = artist.map(|artist| format!(" · Art: {artist}")).unwrap_or_default();
        format!("{} · {}{credit}", face.set_code.to_uppercase(), face.id).into()
    }

    fn imprint(self) -> String {
        let face = self.face;
        let build = if face.build.is_empty() { String::new() } else { format!(" · Build: {}", face.build) };
        let credit = match face.art.as_ref().map(|art| &art.artist) {
            Some(Some(artist)) => format!(" · Art: {artist}"),
            Some(None) => String::new(),
            None => " · Art: auto-scan".to_owned(),
        };
        format!("Hash: {}{build}{credit}", face.hash)
    }

    /// A zone or a field as words. It is empty if that is not set.
    pub(crate) fn shown(self, name: &str) -> Cow<'z, str> {
        self.zone(name).unwrap_or_else(|| match self.face.fields.get(name).map(|field| field.shown.as_slice()) {
            Some([only]) => only.as_str().into(),
            Some(several) => several.join(", ").into(),
            None => "".into(),
        })
    }

    /// Whether its value, or one of its items, passes a test.
    pub(crate) fn has_value(self, name: &str, mut test: impl FnMut(&str) -> bool) -> bool {
        match self.zone(name) {
            Some(value) => test(&value),
            None => self.face.fields.get(name).is_some_and(|field| field.written.iter().any(|value| test(value))),
        }
    }

    pub(crate) fn badges(self, name: &str) -> Vec<Badge> {
        let face = self.face;
        match name.trim_matches(['{', '}']) {
            "face.stamps" => face.stamps.clone(),
            "face.keywords" => face.chips.clone(),
            "face.tags" => [face.stamps.as_slice(), &face.chips].concat(),
            "face.stats" => face.stats.clone(),
            zone if is_zone(zone) => {
                let words = self.filled_as_written(&format!("{{{zone}}}")).into_owned();
                if words.is_empty() { Vec::new() } else { vec![Badge::plain(words)] }
            }
            field => face.fields.get(field).into_iter().flat_map(|field| &field.shown).map(Badge::plain).collect(),
        }
    }

    pub(crate) fn holds(self, condition: &TemplateCondition) -> bool {
        let TemplateCondition { field, is, above, below } = condition;
        self.has_value(field, |value| {
            if is.is_empty() && above.is_none() && below.is_none() {
                return !matches!(value, "" | "false");
            }
            let number = || value.parse::<f64>().ok();
            (is.is_empty() || is.iter().any(|word| word == value))
                && above.is_none_or(|limit| number().is_some_and(|number| number > limit))
                && below.is_none_or(|limit| number().is_some_and(|number| number < limit))
        })
    }

    /// The text with each name in braces filled in. It is empty if it has names, and none of them is set.
    pub(crate) fn filled<'t>(self, text: &'t str) -> Cow<'t, str>
    where
        'z: 't,
    {
        self.filled_with(text, |name| self.shown(name))
    }

    /// The same for a file, a color or an icon, which a field gives as it is written.
    pub(crate) fn filled_as_written<'t>(self, text: &'t str) -> Cow<'t, str>
    where
        'z: 't,
    {
        let written = |name: &str| self.face.fields.get(name)?.written.first().map(|value| value.as_str().into());
        self.filled_with(text, |name| self.zone(name).or_else(|| written(name)).unwrap_or_default())
    }

    fn filled_with<'t>(self, text: &'t str, value_of: impl Fn(&str) -> Cow<'t, str>) -> Cow<'t, str> {
        if !text.contains(['{', '}']) {
            return text.into();
        }
        // Most texts are just one name.
        if let Some(name) = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'))
            && !name.contains(['{', '}'])
        {
            return value_of(name.trim());
        }
        let pieces = pieces(text);
        let mut filled = String::new();
        let mut names = 0;
        let mut unset = 0;
        for piece in pieces {
            match piece {
                Piece::Text(words) => filled += words,
                Piece::Stray(at) => filled += &text[at..=at],
                Piece::Placeholder(name, _) => {
                    let value = value_of(name.trim());
                    names += 1;
                    unset += usize::from(value.is_empty());
                    filled += &value;
                }
            }
        }
        if names > 0 && unset == names { "".into() } else { filled.into() }
    }
}
