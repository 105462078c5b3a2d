//! From a color as a template writes it to the one that is drawn.

use std::borrow::Cow;

use super::zones::Zones;

/// How many names are followed to reach a color, since they may lead to each other in a circle.
pub(super) const MOST_STEPS: usize = 8;

/// For a word that is no color, such as a faction's id. Dark words can be read on a tint of each.
const STAND_INS: [&str; 12] = [
    "#3f6fa8", "#b5482f", "#3d8556", "#8a4f9e", "#c08a1e", "#2b8a8f", "#b04a78", "#6b7a2e", "#7a5a3c", "#56619c",
    "#c9682a", "#5d6b78",
];

/// The nth of some colors that differ well from each other.
pub fn stand_in_color(position: usize) -> &'static str {
    STAND_INS[position % STAND_INS.len()]
}

/// As CSS writes it, or as six hex digits alone.
pub fn parse_color(text: &str) -> Option<[u8; 4]> {
    let is_bare = text.len() == 6 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    let color: svgtypes::Color = if is_bare { format!("#{text}").parse() } else { text.parse() }.ok()?;
    Some([color.red, color.green, color.blue, color.alpha])
}

/// What a color is used for, which says what it becomes with low ink.
#[derive(Clone, Copy)]
pub(super) enum Usage {
    Fill,
    Line,
    Words,
}

impl Zones<'_> {
    /// The first of a choice's `values` that the field `by` has.
    pub(super) fn chosen<'v>(
        self,
        by: Option<&String>,
        values: &'v indexmap::IndexMap<String, String>,
    ) -> Option<&'v str> {
        let field = by?;
        let (_, chosen) = values.iter().find(|(wanted, _)| self.has_value(field, |value| value == *wanted))?;
        Some(chosen)
    }

    /// The color, and whether it is one that the template gives for low ink.
    fn resolved(self, written: &str) -> (Option<[u8; 4]>, bool) {
        let template = &self.face.template;
        let mut current = Cow::from(written);
        for _ in 0..MOST_STEPS {
            if self.look.low_ink
                && let Some(sparing) = template.low_ink(&current)
            {
                return (parse_color(sparing), true);
            }
            if let Some(named) = template.color(&current) {
                current = self.chosen(named.by.as_ref(), &named.values).unwrap_or(&named.color).into();
                continue;
            }
            if !current.contains('{') {
                break;
            }
            let word = self.filled_as_written(&current);
            let position = word.bytes().fold(0, |sum: usize, byte| (sum * 31 + usize::from(byte)) % 9973);
            return (parse_color(&word).or_else(|| parse_color(stand_in_color(position))), false);
        }
        (parse_color(&current), false)
    }

    /// As hex digits, so that nothing of what was written reaches the SVG.
    pub(super) fn color(self, written: &str, usage: Usage) -> String {
        let (color, is_for_low_ink) = self.resolved(written);
        let [mut red, mut green, mut blue, alpha] = color.unwrap_or([128, 128, 128, 255]);
        if self.look.low_ink && !is_for_low_ink {
            let gray = match usage {
                Usage::Fill => 255,
                Usage::Line => 138,
                Usage::Words => 0,
            };
            [red, green, blue] = [gray; 3];
        } else if self.look.is_gray() {
            let light = 0.2126 * f32::from(red) + 0.7152 * f32::from(green) + 0.0722 * f32::from(blue);
            [red, green, blue] = [light.round() as u8; 3];
        }
        let opaque = format!("#{red:02x}{green:02x}{blue:02x}");
        if alpha == 255 { opaque } else { format!("{opaque}{alpha:02x}") }
    }

    /// One that Dossier asks for by name, with what to use if the template has none.
    pub(super) fn color_or(self, name: &str, usual: &str, usage: Usage) -> String {
        self.color(if self.face.template.color(name).is_some() { name } else { usual }, usage)
    }
}
