//! The layers that do not depend on a card's words: backdrop, frame and effects, and the card's back.

use dossier_schema::Icon;

use super::pen::{Area, Colors, FLOOR, LEFT, Label, Pen, RIGHT, brackets, stroke};
use super::scenes::Dice;
use super::{CARD_HEIGHT, CARD_WIDTH, Frame, Layout, State};

/// The middle of the dial on a card's back.
const DIAL_X: f32 = 210.0;
const DIAL_Y: f32 = 262.0;

fn edge(inset: f32) -> Area {
    Area { x: inset, y: inset, width: CARD_WIDTH as f32 - 2.0 * inset, height: CARD_HEIGHT as f32 - 2.0 * inset }
}

fn border(inset: f32, color: &str, width: f32, opacity: f32) -> String {
    edge(inset).rect(&format!(
        r#"rx="{}" fill="none" stroke="{color}" stroke-width="{width}" stroke-opacity="{opacity}""#,
        18.0 - inset
    ))
}

/// A translucent color over the whole card.
fn wash(color: &str, opacity: f32) -> String {
    edge(0.0).rect(&format!(r#"rx="18" fill="{color}" fill-opacity="{opacity}""#))
}

/// The marks of a ruler along the top edge, as path data.
fn ruler() -> String {
    let mut path = String::new();
    for tick in 0..=30u8 {
        let x = RIGHT - 120.0 + 4.0 * f32::from(tick);
        let length = if tick.is_multiple_of(5) { 6 } else { 3 };
        path += &format!("M{x},15 v-{length}");
    }
    path
}

fn dial_ring(radius: f32) -> String {
    let left = DIAL_X - radius;
    let across = 2.0 * radius;
    format!("M{left},{DIAL_Y} a{radius},{radius} 0 1 0 {across},0 a{radius},{radius} 0 1 0 -{across},0")
}

fn dial_ticks(color: &str) -> String {
    let mut svg = String::new();
    for step in 0..72u8 {
        let turn = f32::from(step) * 5.0;
        let outer = DIAL_Y - 144.0;
        let inner = if step.is_multiple_of(6) { DIAL_Y - 126.0 } else { DIAL_Y - 136.0 };
        svg += &format!(
            r#"<path transform="rotate({turn} {DIAL_X} {DIAL_Y})" d="M{DIAL_X},{outer} V{inner}" stroke="{color}" stroke-opacity="0.6"/>"#
        );
    }
    svg
}

impl Pen<'_> {
    /// A matte panel, with grain and a darker rim. The plates cover it, so none lies behind text.
    pub(super) fn backdrop(&self) -> String {
        let panel = edge(0.0).rect(&format!(r#"rx="18" fill="{}""#, self.colors.panel));
        if self.look.low_ink {
            return panel;
        }
        let mut dice = Dice::new("grain");
        let mut grain = String::new();
        for _ in 0..900 {
            let x = dice.between(8.0, 412.0);
            let y = dice.between(8.0, 580.0);
            grain += &format!("M{x:.0},{y:.0} h1");
        }
        panel + &stroke(&grain, self.colors.faint, 1.0, 0.16) + &border(4.0, "#000000", 8.0, 0.22)
    }

    pub(super) fn frame(&self, frame: Frame) -> String {
        let Colors { accent, warning, line, faint, .. } = self.colors;
        let rails = |inset: f32, width: f32| {
            stroke(&format!("M{inset},84 V{FLOOR} M{},84 V{FLOOR}", CARD_WIDTH as f32 - inset), accent, width, 1.0)
        };

        let marks = match frame {
            Frame::Neutral => String::new(),
            Frame::Stripe => stroke(&format!("M{LEFT},12.5 h150"), accent, 4.0, 1.0),
            Frame::Rail => rails(14.0, 3.0),
            Frame::DoubleRail => rails(10.5, 2.0) + &rails(17.0, 2.0),
            Frame::Corrupted => {
                let broken = "M11,84 V190 m5,6 V262 m-7,8 V410 m6,10 V544 M409,84 V140 m-6,9 V330 m7,7 V470 m-5,9 V544";
                let smears =
                    "M3,200 h19 M1,266 h14 M398,145 h21 M402,334 h15 M6,414 h16 M399,474 h18 M60,9 h70 M96,14 h90";
                let cracks = "M2,52 l13,-14 l-2,-12 l16,-11 l14,-13 M418,548 l-10,11 l2,12 l-14,15";
                stroke(broken, accent, 3.0, 1.0) + &stroke(&format!("{smears} {cracks}"), warning, 1.5, 1.0)
            }
        };
        let border_color = if self.look.state == State::Hover { faint } else { line };
        border(1.0, border_color, 2.0, 1.0) + &stroke(&ruler(), line, 1.0, 1.0) + &marks
    }

    fn glow(&self, strength: f32) -> String {
        if self.look.low_ink {
            return String::new();
        }
        let accent = self.colors.accent;
        border(3.0, accent, 4.0, strength) + &border(5.0, accent, 8.0, strength / 2.0)
    }

    /// The rarity's glow and the state's marks. None of them moves anything beneath.
    pub(super) fn effects(&self, frame: Frame, layout: Layout) -> String {
        let Colors { accent, warning, ink, panel, changed, .. } = self.colors;
        let window = layout.window();
        let middle = (window.x + window.width / 2.0, window.y + window.height / 2.0);
        let rarity = match frame {
            Frame::Neutral | Frame::Stripe => String::new(),
            Frame::Rail | Frame::DoubleRail => self.glow(0.1),
            Frame::Corrupted => {
                self.glow(0.1) + &self.rubber_stamp("WARNING", (RIGHT - 72.0, window.bottom() - 30.0), 20.0, warning)
            }
        };
        let state = match self.look.state {
            State::Idle => String::new(),
            State::Hover => self.glow(0.26),
            State::Selected => border(2.0, accent, 4.0, 1.0) + &stroke(&brackets(edge(9.0), 30.0), ink, 3.5, 1.0),
            State::Disabled => wash(panel, 0.45) + &self.rubber_stamp("ACCESS REVOKED", middle, 34.0, ink),
            State::Updated => {
                wash(changed, 0.07)
                    + &border(2.0, changed, 3.0, 1.0)
                    + &self.rubber_stamp("FILE UPDATED", middle, 30.0, changed)
            }
        };
        rarity + &state
    }

    fn rubber_stamp(&self, text: &str, (x, y): (f32, f32), size: f32, color: &'static str) -> String {
        let width = self.label_width(text, size) + size;
        let height = size * 1.55;
        let area = Area { x: x - width / 2.0, y: y - height / 2.0, width, height };
        let plate = area.rect(&format!(r#"fill="{}" stroke="{color}" stroke-width="2""#, self.colors.panel));
        let word =
            self.label(Label { text, at: (x, y + size * 0.35), anchor: "middle", sizes: (size, size), width, color });
        format!(r#"<g transform="rotate(-7 {x} {y})">{plate}{word}</g>"#)
    }

    /// The same for every card of a pack.
    pub(super) fn back(&self, title: &str) -> String {
        let Colors { accent, line, faint, ink, panel, .. } = self.colors;
        let ruled_lines: String = if self.look.low_ink {
            String::new()
        } else {
            (0..28).map(|row| format!("M{LEFT},{} H{RIGHT}", 24 + row * 20)).collect()
        };
        [
            self.backdrop(),
            stroke(&ruled_lines, line, 1.0, 0.3),
            self.frame(Frame::Neutral),
            stroke(&brackets(edge(LEFT), 34.0), accent, 2.0, 1.0),
            format!(r#"<path d="{}" fill="{panel}" stroke="{line}"/>"#, dial_ring(152.0)),
            dial_ticks(faint),
            stroke(&dial_ring(110.0), line, 1.0, 1.0),
            stroke(&dial_ring(84.0), accent, 1.5, 1.0),
            self.icon(Icon::Eye, (DIAL_X, DIAL_Y), 116.0, accent),
            self.label(Label {
                text: &title.to_uppercase(),
                at: (DIAL_X, 474.0),
                anchor: "middle",
                sizes: (16.0, 34.0),
                width: 330.0,
                color: ink,
            }),
            self.small("Restricted · Do not copy", (DIAL_X, 500.0), "middle", 300.0, faint),
        ]
        .concat()
    }
}
