//! Colors by role, type sizes and spacing, for the dark and the light theme.

use std::sync::Arc;

use dossier_render::Font;
use dossier_schema::Severity;
use egui::{Color32, CornerRadius, FontData, FontFamily, FontId, Stroke, TextStyle, Theme, Ui, vec2};

pub(crate) const GAP: f32 = 8.0;
pub(crate) const PADDING: i8 = 12;
pub(crate) const ROW: f32 = 24.0;

#[derive(Clone, Copy)]
pub(crate) struct Palette {
    pub canvas: Color32,
    pub panel: Color32,
    pub block: Color32,
    pub field: Color32,
    pub control: Color32,
    pub line: Color32,
    /// Around what can be typed in or ticked.
    pub edge: Color32,
    pub text: Color32,
    pub strong: Color32,
    pub subdued: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub selected: Color32,
    pub good: Color32,
    pub bad: Color32,
    /// For charts and highlighting.
    pub blue: Color32,
    pub violet: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const DARK: Palette = Palette {
    canvas: rgb(0x16191d),
    panel: rgb(0x101215),
    block: rgb(0x1e2228),
    field: rgb(0x0c0e10),
    control: rgb(0x282d35),
    line: rgb(0x2c323a),
    edge: rgb(0x3b424c),
    text: rgb(0xcfd3d8),
    strong: rgb(0xf2f0ea),
    subdued: rgb(0x8b949f),
    accent: rgb(0xf2a93b),
    on_accent: rgb(0x16191d),
    selected: rgb(0x45341a),
    good: rgb(0x6fcf8f),
    bad: rgb(0xf0766a),
    blue: rgb(0x6cb2eb),
    violet: rgb(0xb99af0),
};

const LIGHT: Palette = Palette {
    canvas: rgb(0xfaf9f6),
    panel: rgb(0xefede8),
    block: rgb(0xf0eee9),
    field: rgb(0xffffff),
    control: rgb(0xdfdcd5),
    line: rgb(0xd5d2ca),
    edge: rgb(0xc2beb4),
    text: rgb(0x2b2f35),
    strong: rgb(0x101215),
    subdued: rgb(0x666d77),
    accent: rgb(0xa35f00),
    on_accent: rgb(0xffffff),
    selected: rgb(0xf7ddb0),
    good: rgb(0x1d7a3e),
    bad: rgb(0xb92d1f),
    blue: rgb(0x1c66a8),
    violet: rgb(0x7445c2),
};

impl Palette {
    pub(crate) fn of(ui: &Ui) -> Self {
        if ui.visuals().dark_mode { DARK } else { LIGHT }
    }

    /// The game's terminal is dark in both themes.
    pub(crate) const TERMINAL: Self = DARK;

    pub(crate) fn series(self, index: usize) -> Color32 {
        let colors = [self.accent, self.blue, self.violet, self.subdued, self.good, self.bad];
        colors[index % colors.len()]
    }

    pub(crate) fn severity(self, severity: Severity) -> Color32 {
        match severity {
            Severity::Error => self.bad,
            Severity::Warning => self.accent,
            Severity::Info => self.subdued,
        }
    }
}

pub(crate) fn strong_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("strong".into()))
}

pub(crate) fn install(context: &egui::Context) {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let families =
        [("regular", Font::Regular, FontFamily::Proportional), ("strong", Font::Strong, strong_font(0.0).family)];
    for (name, font, family) in families {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(font.bytes())));
        fonts.families.insert(family, std::iter::once(name.to_owned()).chain(fallbacks.clone()).collect());
    }
    context.set_fonts(fonts);
    for (theme, palette) in [(Theme::Dark, DARK), (Theme::Light, LIGHT)] {
        context.style_mut_of(theme, |style| apply(style, palette));
    }
}

fn apply(style: &mut egui::Style, palette: Palette) {
    let sizes =
        [(TextStyle::Body, 13.5), (TextStyle::Button, 13.5), (TextStyle::Small, 11.5), (TextStyle::Heading, 20.0)];
    style.text_styles.extend(sizes.map(|(text, size)| (text, FontId::proportional(size))));
    style.text_styles.insert(TextStyle::Monospace, FontId::monospace(12.5));
    style.spacing.scroll.dormant_handle_opacity = 0.25;
    style.spacing.tooltip_width = 440.0;
    style.spacing.item_spacing = vec2(GAP, 6.0);
    style.spacing.button_padding = vec2(GAP, 3.0);
    style.spacing.interact_size = vec2(ROW, ROW);
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.block;
    visuals.extreme_bg_color = palette.field;
    visuals.weak_text_color = Some(palette.subdued);
    visuals.error_fg_color = palette.bad;
    visuals.warn_fg_color = palette.accent;
    // A blinking cursor would wake an idle window twice a second.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke.color = palette.accent;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.selection.bg_fill = palette.selected;
    visuals.selection.stroke = Stroke::new(1.0, palette.accent);
    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.noninteractive, palette.panel, palette.text),
        (&mut widgets.inactive, palette.control, palette.text),
        (&mut widgets.hovered, palette.line, palette.strong),
        (&mut widgets.active, palette.selected, palette.strong),
        (&mut widgets.open, palette.line, palette.strong),
    ];
    for (state, fill, text) in states {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.fg_stroke.color = text;
        state.corner_radius = CornerRadius::same(4);
        state.expansion = 0.0;
        state.bg_stroke = Stroke::new(1.0, palette.line);
    }
    widgets.inactive.bg_stroke.color = palette.edge;
    widgets.hovered.bg_stroke.color = palette.subdued;
    widgets.active.bg_stroke.color = palette.accent;
}
