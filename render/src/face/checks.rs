//! What is wrong with a template, beyond what its schema can tell.

use dossier_schema::{
    FaceTemplate, Icon, Pack, Path, Problem, Role, Shape, TemplateCondition, TemplateLayer, TextIcon, did_you_mean,
    word_for,
};

use super::painter::{builtin_icon, is_path_data};
use super::palette::MOST_STEPS;
use super::template::LONGEST_SIDE_MM;
use super::zones::{ZONES, is_zone, names_in};
use super::{ArtFault, PIXELS_PER_MM, Studio, Template, parse_color};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TemplateFault {
    pub path: Path,
    pub problem: Problem,
    /// Whether it is about a file.
    pub is_of_an_asset: bool,
}

struct Check<'c> {
    studio: &'c Studio,
    pack: &'c Pack,
    template: &'c Template,
    /// Of the kinds that it may draw.
    shapes: Vec<Shape<'c>>,
    faults: Vec<TemplateFault>,
}

impl Studio {
    pub fn template_faults(&self, pack: &Pack, template: &Template) -> Vec<TemplateFault> {
        let Some(own) = template.own() else { return Vec::new() };
        let model = pack.model();
        let kinds = model.kinds().iter().filter(|kind| own.kinds.is_empty() || own.kinds.contains(&kind.name));
        let shapes = kinds.map(|kind| model.shape(&kind.name)).collect();
        let mut check = Check { studio: self, pack, template, shapes, faults: Vec::new() };
        check.whole(own);
        check.faults
    }

    /// What is wrong with the `icons` of a manifest.
    pub fn icon_faults<'i>(
        &self,
        pack: &Pack,
        icons: impl Iterator<Item = (&'i String, &'i TextIcon)>,
    ) -> Vec<TemplateFault> {
        let mut check =
            Check { studio: self, pack, template: &Template::default(), shapes: Vec::new(), faults: Vec::new() };
        for (token, icon) in icons {
            let path = Path::of("icons").key(token);
            match (&icon.icon, &icon.letters) {
                (Some(name), None) => check.icon(path.key("icon"), name),
                (None, Some(_)) => {}
                _ => check.fault(path.clone(), "an icon has either `icon` or `letters`", "give it one of them"),
            }
            if let Some(color) = icon.color.as_ref().filter(|color| parse_color(color).is_none()) {
                check.fault(path.key("color"), format!("`{color}` is no color"), "write one such as `\"#d04020\"`");
            }
        }
        check.faults
    }
}

impl Check<'_> {
    fn fault(&mut self, path: Path, message: impl Into<String>, help: impl Into<String>) {
        self.faults.push(TemplateFault { path, problem: Problem::new(message, help), is_of_an_asset: false });
    }

    fn asset_fault(&mut self, path: Path, message: String, help: &str) {
        self.faults.push(TemplateFault { path, problem: Problem::new(message, help), is_of_an_asset: true });
    }

    fn whole(&mut self, own: &FaceTemplate) {
        let model = self.pack.model();
        for (index, kind) in own.kinds.iter().enumerate().filter(|(_, kind)| model.kind(kind).is_none()) {
            let help = did_you_mean(kind, model.kinds().iter().map(|kind| &kind.name));
            self.fault(Path::of("kinds").index(index), format!("there is no kind `{kind}`"), help);
        }
        if self.shapes.is_empty() {
            return;
        }
        for (key, length) in [("width", own.width), ("height", own.height)] {
            if length.is_some() && own.based_on.is_some() {
                self.fault(Path::of(key), "the size comes from `based_on`", "take one of the two out");
            } else if length
                .is_some_and(|length| length as f32 * self.template.unit() > LONGEST_SIDE_MM * PIXELS_PER_MM)
            {
                self.fault(Path::of(key), format!("this is over {LONGEST_SIDE_MM} mm"), "check the template's `units`");
            }
        }
        if own.units.is_some() && own.based_on.is_some() {
            self.fault(Path::of("units"), "the units come from `based_on`", "take one of the two out");
        }
        self.conditions(&Path::of("if"), &own.conditions);
        self.color(Path::of("background"), own.background.as_ref());
        for (name, color) in &own.colors {
            let path = Path::of("colors").key(name);
            self.color(path.key("color"), Some(&color.color));
            self.color_chain(path.key("color"), name);
            self.field(path.key("by"), color.by.as_deref());
            for (value, color) in &color.values {
                self.color(path.key("values").key(value), Some(color));
            }
        }
        for (name, color) in own.low_ink.iter().filter(|(_, color)| parse_color(color).is_none()) {
            self.fault(Path::of("low_ink").key(name), format!("`{color}` is no color"), "write one such as `white`");
        }
        for (name, font) in &own.fonts {
            let path = Path::of("fonts").key(name);
            self.font_file(path.key("font"), &font.font);
            self.field(path.key("by"), font.by.as_deref());
            for (value, font) in &font.values {
                self.font_file(path.key("values").key(value), font);
            }
        }
        self.layers(&Path::of("layers"), &own.layers);
        self.layers(&Path::of("back"), &own.back);
    }

    fn layers(&mut self, list: &Path, layers: &[TemplateLayer]) {
        for (index, layer) in layers.iter().enumerate() {
            let path = list.index(index);
            self.layer(&path, layer);
            self.layers(&path.key("layers"), &layer.layers);
        }
    }

    fn layer(&mut self, path: &Path, layer: &TemplateLayer) {
        let contents = [&layer.path, &layer.picture, &layer.icon, &layer.text, &layer.badges];
        let sorts = contents.into_iter().flatten().count()
            + usize::from(layer.shape.is_some())
            + usize::from(!layer.layers.is_empty());
        if sorts != 1 {
            let message = if sorts == 0 { "this layer shows nothing" } else { "this layer is several things at once" };
            self.fault(
                path.clone(),
                message,
                "give it one of `shape`, `path`, `picture`, `icon`, `text`, `badges` and `layers`",
            );
        }
        self.conditions(&path.key("if"), &layer.conditions);
        self.conditions(&path.key("unless"), &layer.unless);
        let colors = [
            ("color", &layer.color),
            ("fill", &layer.fill),
            ("stroke", &layer.stroke),
            ("highlight", &layer.highlight),
            ("flavor_color", &layer.flavor_color),
        ];
        for (key, color) in colors {
            self.color(path.key(key), color.as_ref());
        }
        for (key, text) in
            [("text", &layer.text), ("flavor", &layer.flavor), ("picture", &layer.picture), ("icon", &layer.icon)]
        {
            self.fields_in(&path.key(key), text.as_deref().unwrap_or_default());
        }
        self.field(path.key("badges"), layer.badges.as_ref().map(|name| name.trim_matches(['{', '}'])));
        if let Some(repeat) = &layer.repeat {
            self.fields_in(&path.key("repeat").key("times"), &repeat.times);
            if !repeat.times.contains('{') && !repeat.times.parse::<u8>().is_ok_and(|times| times <= 200) {
                self.fault(
                    path.key("repeat").key("times"),
                    "this is no number up to 200",
                    "write one, or a field in braces",
                );
            }
        }
        if layer.path.as_ref().is_some_and(|data| !is_path_data(data)) {
            self.fault(path.key("path"), "this is not SVG path data", "write it as in `M0 0 h10 v5 Z`");
        }
        if let Some(font) = layer.font.as_ref().filter(|font| self.template.font(font).is_none()) {
            self.font_file(path.key("font"), font);
        }
        if let Some(file) = layer.picture.as_ref().filter(|file| !file.contains('{')) {
            self.picture(path.key("picture"), file);
        }
        if let Some(name) =
            layer.icon.as_ref().filter(|name| !name.contains('{') && !self.studio.supplies.icons.contains_key(*name))
        {
            self.icon(path.key("icon"), name);
        }
    }

    fn conditions(&mut self, list: &Path, conditions: &[TemplateCondition]) {
        for (index, condition) in conditions.iter().enumerate() {
            self.field(list.index(index).key("field"), Some(&condition.field));
        }
    }

    fn fields_in(&mut self, path: &Path, text: &str) {
        for name in names_in(text) {
            self.field(path.clone(), Some(name));
        }
    }

    /// Whether entries of this shape may have the field, here or in an entry that they refer to.
    fn may_have(&self, mut shape: Shape<'_>, path: &Path) -> bool {
        let model = self.pack.model();
        for step in path.iter() {
            let Some(key) = step.as_key() else {
                shape = shape.child(step);
                continue;
            };
            if let Role::Ref { kind, .. } = shape.role() {
                return self.may_have(model.shape(kind), &Path::of(key));
            }
            if shape.fields().next().is_some() && shape.field(key).is_none() && !shape.is_open() {
                return false;
            }
            shape = shape.under(key);
        }
        true
    }

    fn field(&mut self, path: Path, name: Option<&str>) {
        let Some(name) = name.filter(|name| !is_zone(name)) else { return };
        let is_meant_as_a_zone =
            name.starts_with("face.") && self.shapes.iter().all(|shape| shape.field("face").is_none());
        if is_meant_as_a_zone || !self.shapes.iter().any(|&shape| self.may_have(shape, &Path::or_key(name))) {
            let fields = self.shapes.iter().flat_map(|shape| shape.fields()).map(|field| field.key);
            let help = did_you_mean(name, fields.chain(ZONES.iter().map(|(zone, _)| *zone)));
            self.fault(path, format!("no card that this draws has a field `{name}`"), help);
        }
    }

    fn color(&mut self, path: Path, color: Option<&String>) {
        let Some(color) = color else { return };
        self.fields_in(&path, color);
        if !color.contains('{') && self.template.color(color).is_none() && parse_color(color).is_none() {
            let help = "write one such as `\"#d04020\"`, in quotes, or name one of the template's `colors`";
            self.fault(path, format!("`{color}` is no color"), help);
        }
    }

    /// A name that never comes to a color would be drawn gray.
    fn color_chain(&mut self, path: Path, name: &str) {
        let mut current = name;
        for _ in 0..MOST_STEPS {
            match self.template.color(current) {
                Some(named) => current = &named.color,
                None => return,
            }
        }
        if self.template.color(current).is_some() && parse_color(current).is_none() {
            let message = format!("`{name}` names other colors in a circle, or more than {MOST_STEPS} in a row");
            self.fault(path, message, "give one of them a color such as `\"#d04020\"`");
        }
    }

    fn font_file(&mut self, path: Path, font: &str) {
        if self.studio.supplies.fonts.named(font).is_none() {
            let help =
                "write `sans`, `bold`, `italic` or `condensed`, or the path of a .ttf or .otf file under `assets/`";
            self.asset_fault(path, format!("`{font}` is missing, or is not a font"), help);
        }
    }

    fn picture(&mut self, path: Path, file: &str) {
        if let Some(fault) = self.studio.fault_of(file).filter(|fault| !matches!(fault, ArtFault::OverBudget { .. })) {
            self.asset_fault(
                path,
                fault.to_string(),
                "give the path of an SVG, WebP, PNG or JPEG file under `assets/`",
            );
        }
    }

    fn icon(&mut self, path: Path, name: &str) {
        if name.contains(['/', '.']) {
            self.picture(path, name);
        } else if builtin_icon(name).is_none() {
            self.fault(path, format!("there is no icon `{name}`"), did_you_mean(name, Icon::ALL.iter().map(word_for)));
        }
    }
}
