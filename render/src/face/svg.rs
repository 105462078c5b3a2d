//! A face as SVG. All authored text passes through [`escaped`].

use dossier_schema::xml_escaped as escaped;

use super::layout::{self, Run};
use super::{CARD_HEIGHT, CARD_WIDTH, Face, Font, Frame, art};

pub(super) const ACCENT: &str = "#f2a93b";
pub(super) const LINE: &str = "#3a414b";
pub(super) const FAINT: &str = "#8b949f";
const INK: &str = "#e9e6df";
const PANEL: &str = "#14171b";
const PLATE: &str = "#1d2127";
const WARNING: &str = "#e5604d";

const LEFT: f32 = 24.0;
const WIDTH: f32 = 372.0;
const RIGHT: f32 = LEFT + WIDTH;
const PADDING: f32 = 14.0;
const WINDOW: Box2 = Box2 { x: LEFT, y: 84.0, width: WIDTH, height: 216.0 };
const RULES: Box2 = Box2 { x: LEFT, y: 344.0, width: WIDTH, height: 202.0 };

#[derive(Clone, Copy)]
pub(super) struct Box2 {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Box2 {
    fn rect(self, attributes: &str) -> String {
        format!(r#"<rect x="{}" y="{}" width="{}" height="{}" {attributes}/>"#, self.x, self.y, self.width, self.height)
    }
}

/// One line of capitals in the condensed font.
struct Label<'l> {
    text: &'l str,
    at: (f32, f32),
    anchor: &'static str,
    sizes: (f32, f32),
    width: f32,
    color: &'static str,
}

impl Label<'_> {
    const SPACING: f32 = 0.8;

    fn draw(&self) -> String {
        let (text, size) =
            layout::fit_line(&self.text.to_uppercase(), Font::Condensed, self.sizes, Self::SPACING, self.width);
        let Self { at: (x, y), anchor, color, .. } = self;
        let (font, spacing) = (Font::Condensed.attributes(), Self::SPACING);
        format!(
            r#"<text x="{x}" y="{y}" {font} font-size="{size:.1}" letter-spacing="{spacing}" text-anchor="{anchor}" fill="{color}">{}</text>"#,
            escaped(&text)
        )
    }
}

fn small(text: &str, at: (f32, f32), anchor: &'static str, width: f32, color: &'static str) -> String {
    Label { text, at, anchor, sizes: (9.0, 11.5), width, color }.draw()
}

pub(super) fn draw(face: &Face) -> String {
    let zones =
        [frame(face.frame), title_plate(face), art_window(face), type_strip(face), rules_box(face), footer(face)];
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{CARD_WIDTH}" height="{CARD_HEIGHT}" viewBox="0 0 {CARD_WIDTH} {CARD_HEIGHT}">{}</svg>"#,
        zones.join("\n")
    )
}

fn frame(frame: Frame) -> String {
    let edge = |inset: f32, attributes: &str| {
        let (width, height) = (CARD_WIDTH as f32 - 2.0 * inset, CARD_HEIGHT as f32 - 2.0 * inset);
        Box2 { x: inset, y: inset, width, height }.rect(&format!(r#"rx="{}" {attributes}"#, 18.0 - inset))
    };
    let rails = |inset: f32, width: f32| {
        format!(
            r#"<path d="M{inset},84 V546 M{},84 V546" stroke="{ACCENT}" stroke-width="{width}"/>"#,
            CARD_WIDTH as f32 - inset
        )
    };
    let glow = || edge(4.0, &format!(r#"fill="none" stroke="{ACCENT}" stroke-opacity="0.13" stroke-width="6""#));
    let marks = match frame {
        Frame::Neutral => String::new(),
        Frame::Stripe => format!(r#"<path d="M{LEFT},12 h110" stroke="{ACCENT}" stroke-width="3"/>"#),
        Frame::Rail => glow() + &rails(14.0, 3.0),
        Frame::DoubleRail => glow() + &rails(11.0, 2.0) + &rails(17.0, 2.0),
        Frame::Corrupted => format!(
            r#"{}<path d="M11,84 V190 m5,6 V262 m-7,8 V410 m6,10 V546 M409,84 V140 m-6,9 V330 m7,7 V470 m-5,9 V546" stroke="{ACCENT}" stroke-width="3"/><path d="M3,200 h19 M0,266 h14 M398,145 h22 M402,334 h15 M6,414 h16 M2,52 l13,-14 l-2,-12 l16,-11 l14,-13 M418,540 l-12,13 l2,12 l-20,21" fill="none" stroke="{WARNING}" stroke-width="1.5"/>"#,
            glow()
        ),
    };
    edge(1.0, &format!(r#"fill="{PANEL}" stroke="{LINE}" stroke-width="2""#)) + &marks
}

fn title_plate(face: &Face) -> String {
    let width = if face.chip.is_some() { WIDTH - 64.0 } else { WIDTH };
    let plate =
        format!(r#"<path d="M{LEFT},22 h{} l12,12 v42 h-{width} Z" fill="{PLATE}" stroke="{LINE}"/>"#, width - 12.0);
    let title = Label {
        text: &face.title,
        at: (LEFT + PADDING, 58.0),
        anchor: "start",
        sizes: (16.0, 26.0),
        width: width - 2.0 * PADDING,
        color: INK,
    };
    let chip = face.chip.as_ref().map(|(figure, unit)| {
        let middle = RIGHT - 28.0;
        format!(r#"<path d="M{},22 h44 l12,12 v42 h-56 Z" fill="{ACCENT}"/>"#, RIGHT - 56.0)
            + &Label {
                text: figure,
                at: (middle, 57.0),
                anchor: "middle",
                sizes: (14.0, 33.0),
                width: 46.0,
                color: PANEL,
            }
            .draw()
            + &Label { text: unit, at: (middle, 70.0), anchor: "middle", sizes: (7.0, 9.5), width: 50.0, color: PANEL }
                .draw()
    });
    plate + &title.draw() + &chip.unwrap_or_default()
}

fn art_window(face: &Face) -> String {
    let mut svg = format!(r#"<clipPath id="window">{}</clipPath>"#, WINDOW.rect(""));
    svg += &WINDOW.rect(r##"fill="#0b0d10""##);
    svg += &format!(r#"<g clip-path="url(#window)">{}</g>"#, art::generated(&face.id, WINDOW));
    svg += &WINDOW.rect(&format!(r#"fill="none" stroke="{LINE}""#));
    svg += &format!(r#"<circle cx="{}" cy="102" r="3.5" fill="{WARNING}"/>"#, RIGHT - 42.0);
    svg += &small("Rec", (RIGHT - 12.0, 106.0), "end", 40.0, FAINT);
    if !face.stamp.is_empty() {
        let capitals = face.stamp.to_uppercase();
        let width = (Font::Condensed.width(&capitals) * 11.5 + Label::SPACING * capitals.chars().count() as f32 + 1.0)
            .min(240.0);
        svg += &Box2 { x: LEFT + 10.0, y: 92.0, width: width + 15.0, height: 20.0 }
            .rect(&format!(r#"fill="{PANEL}" stroke="{INK}""#));
        svg += &small(&face.stamp, (LEFT + 18.0, 106.0), "start", width, INK);
    }
    if face.frame == Frame::Corrupted {
        let border = Box2 { x: 262.0, y: 252.0, width: 120.0, height: 32.0 }
            .rect(&format!(r#"fill="{PANEL}" stroke="{WARNING}" stroke-width="2""#));
        let word = Label {
            text: "Warning",
            at: (322.0, 276.0),
            anchor: "middle",
            sizes: (21.0, 21.0),
            width: 116.0,
            color: WARNING,
        };
        svg += &format!(r#"<g transform="rotate(-7 322 268)">{border}{}</g>"#, word.draw());
    }
    svg
}

fn type_strip(face: &Face) -> String {
    Box2 { x: LEFT, y: 308.0, width: WIDTH, height: 28.0 }.rect(&format!(r#"fill="{PLATE}" stroke="{LINE}""#))
        + &Label {
            text: &face.type_line,
            at: (LEFT + PADDING, 327.0),
            anchor: "start",
            sizes: (10.0, 14.5),
            width: 200.0,
            color: ACCENT,
        }
        .draw()
        + &Label {
            text: &face.aside,
            at: (RIGHT - PADDING, 327.0),
            anchor: "end",
            sizes: (9.0, 13.0),
            width: 140.0,
            color: FAINT,
        }
        .draw()
}

fn paragraph(lines: &[Vec<Run>], top: f32, size: f32, color: &str) -> String {
    let span = |run: &Run| {
        format!(
            r#"<tspan {} fill="{}">{}</tspan>"#,
            run.font.attributes(),
            if run.font == Font::Strong { ACCENT } else { color },
            escaped(&run.text)
        )
    };
    let line = |(index, runs): (usize, &Vec<Run>)| {
        let y = top + size * (0.95 + LEADING * index as f32);
        format!(
            r#"<text x="{}" y="{y:.1}" font-size="{size}" xml:space="preserve">{}</text>"#,
            RULES.x + PADDING,
            runs.iter().map(span).collect::<String>()
        )
    };
    lines.iter().enumerate().map(line).collect()
}

const LEADING: f32 = 1.3;

fn rules_box(face: &Face) -> String {
    const FLAVOR_SIZE: f32 = 14.0;
    const SMALLEST: f32 = 11.0;
    let (width, height) = (RULES.width - 2.0 * PADDING, RULES.height - 2.0 * 12.0);
    let words = layout::words(&face.rules, Font::Regular, Some(&face.keywords));
    let mut flavor = layout::wrap(&layout::words(&face.flavor, Font::Italic, None), width / FLAVOR_SIZE);
    let flavor_height = |lines: usize| if lines == 0 { 0.0 } else { lines as f32 * FLAVOR_SIZE * LEADING + 10.0 };
    let fitting = |sizes: &[f32], room: f32| {
        let fits = |size: &f32| {
            layout::wrap(&words, width / size).len() as f32 * size * LEADING <= room
                && layout::widest(&words) * size <= width
        };
        sizes.iter().copied().find(fits)
    };
    // Flavor gives way before the rules get small.
    let size = fitting(&[20.0, 19.0, 18.0, 17.0], height - flavor_height(flavor.len())).unwrap_or_else(|| {
        flavor.clear();
        fitting(&[20.0, 19.0, 18.0, 17.0, 16.0, 15.0, 14.0, 13.0, 12.0], height).unwrap_or(SMALLEST)
    });
    let mut lines = layout::wrap(&words, width / size);
    let room = (height / (size * LEADING)) as usize;
    if lines.len() > room {
        lines.truncate(room - 1);
        lines.push(vec![Run { text: "… (too long for the card)".into(), font: Font::Strong }]);
    }
    let flavor_top = RULES.y + RULES.height - 2.0 - flavor_height(flavor.len());
    let divider = if flavor.is_empty() {
        String::new()
    } else {
        format!(r#"<path d="M{},{} h28" stroke="{LINE}"/>"#, RULES.x + PADDING, flavor_top - 6.0)
    };
    RULES.rect(&format!(r#"fill="{PLATE}" stroke="{LINE}""#))
        + &paragraph(&lines, RULES.y + 12.0, size, INK)
        + &divider
        + &paragraph(&flavor, flavor_top, FLAVOR_SIZE, FAINT)
}

fn footer(face: &Face) -> String {
    let filled = match face.frame {
        Frame::Neutral => 0,
        Frame::Stripe => 1,
        Frame::Rail => 2,
        Frame::DoubleRail | Frame::Corrupted => 3,
    };
    let pip = |index: u8| {
        format!(r#"<path d="M{},559 l6,6 l-6,6 l-6,-6 Z" fill="{ACCENT}"/>"#, RIGHT - 6.0 - 16.0 * f32::from(index))
    };
    small(&face.footer, (LEFT, 569.0), "start", WIDTH - 56.0, FAINT) + &(0..filled).map(pip).collect::<String>()
}
