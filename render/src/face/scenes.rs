//! The picture that a face gets from its id: a surveillance feed, with one thing marked on it.

use dossier_schema::Icon;
use sha2::{Digest, Sha256};

use super::pen::{Area, Pen, brackets, stroke};

/// Numbers that depend on nothing but a word. No trigonometry is used below, so that every
/// platform draws the same picture.
pub(super) struct Dice(u64);

impl Dice {
    pub(super) fn new(word: &str) -> Self {
        Self(Sha256::digest(word).iter().take(8).fold(1, |seed, &byte| seed << 8 | u64::from(byte)) | 1)
    }

    pub(super) fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        low + (high - low) * (self.0 >> 40) as f32 / (1 << 24) as f32
    }
}

struct Scene<'s> {
    pen: &'s Pen<'s>,
    dice: Dice,
    window: Area,
    /// Where the marked thing is.
    x: f32,
    y: f32,
}

/// 1 at the middle, falling smoothly to either side.
fn bump(distance: f32, spread: f32) -> f32 {
    1.0 / (1.0 + distance * distance / (spread * spread))
}

fn circle(x: f32, y: f32, radius: f32) -> String {
    format!(
        "M{:.1},{y:.1} a{radius:.1},{radius:.1} 0 1 0 {across:.1},0 a{radius:.1},{radius:.1} 0 1 0 -{across:.1},0",
        x - radius,
        across = 2.0 * radius
    )
}

impl Pen<'_> {
    pub(super) fn scene(&self, seed: &str, icon: Icon, window: Area) -> String {
        let mut dice = Dice::new(seed);
        let x = window.x + window.width * dice.between(0.42, 0.68);
        let y = window.y + window.height * dice.between(0.5, 0.58);
        let motif = dice.between(0.0, 6.0) as usize;
        let mut scene = Scene { pen: self, dice, window, x, y };
        let motifs = [Scene::ridges, Scene::radar, Scene::corridor, Scene::spectrum, Scene::contours, Scene::city];
        [scene.light(), motifs[motif % motifs.len()](&mut scene), scene.subject(icon)].concat()
    }
}

impl Scene<'_> {
    fn faint(&self, path: &str, opacity: f32) -> String {
        stroke(path, self.pen.colors.faint, 1.0, opacity)
    }

    fn lit(&self, path: &str, opacity: f32) -> String {
        stroke(path, self.pen.colors.accent, 1.2, opacity)
    }

    fn light(&self) -> String {
        let Self { x, y, .. } = self;
        let accent = self.pen.colors.accent;
        let gradient = format!(
            r#"<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="{x:.1}" cy="{y:.1}" r="170"><stop stop-color="{accent}" stop-opacity="0.26"/><stop offset="0.45" stop-color="{accent}" stop-opacity="0.06"/><stop offset="1" stop-color="{accent}" stop-opacity="0"/></radialGradient>"#
        );
        if self.pen.look.low_ink { String::new() } else { gradient + &self.window.rect(r#"fill="url(#light)""#) }
    }

    fn subject(&self, icon: Icon) -> String {
        let Self { x, y, window, .. } = self;
        let colors = self.pen.colors;
        let half = (window.height * 0.2).max(27.0);
        let sight = Area { x: x - half, y: y - half, width: 2.0 * half, height: 2.0 * half };
        let leads = format!(
            "M{},{y:.1} H{:.1} M{:.1},{y:.1} H{}",
            window.x,
            x - half - 8.0,
            x + half + 8.0,
            window.x + window.width
        );
        sight.rect(&format!(r#"fill="{}" fill-opacity="0.82""#, colors.screen))
            + &format!(r#"<path d="{leads}" stroke="{}" stroke-opacity="0.5" stroke-dasharray="2 5"/>"#, colors.accent)
            + &stroke(&brackets(sight, half * 0.35), colors.accent, 1.8, 1.0)
            + &self.pen.icon(icon, (*x, *y), half * 1.3, colors.ink)
    }

    /// Ground seen from the side, heaped up under the mark.
    fn ridges(&mut self) -> String {
        let Area { x: left, y: top, width, height } = self.window;
        let second = left + width * self.dice.between(0.05, 0.35);
        let spread = self.dice.between(40.0, 70.0);
        let ridge = |row: u8| {
            let depth = f32::from(row) / 17.0;
            let mut rough = 0.0;
            let point = |step: u8| {
                let x = left + width * f32::from(step) / 70.0;
                rough = rough * 0.6 + self.dice.between(-2.2, 2.2);
                let heap = (bump(x - self.x, spread) + 0.6 * bump(x - second, 24.0)) * bump(depth - 0.4, 0.3);
                format!("{x:.1},{:.1} ", top + height * (0.3 + 0.76 * depth - 0.36 * heap) + rough * (0.5 + 2.0 * heap))
            };
            let path = format!("M{}", (0..=70).map(point).collect::<String>());
            if row == 8 { self.lit(&path, 0.9) } else { self.faint(&path, 0.25 + 0.5 * depth) }
        };
        (0..18).map(ridge).collect()
    }

    fn radar(&mut self) -> String {
        let x = self.x;
        let y = self.y;
        let turn = self.dice.between(0.0, 360.0);
        let rings: String = (2..9u8).map(|ring| circle(x, y, f32::from(ring) * 31.0)).collect();
        let spokes: String = (0..12)
            .map(|spoke| {
                format!(
                    r#"<g transform="rotate({} {x:.1} {y:.1})">{}</g>"#,
                    spoke * 30,
                    self.faint(&format!("M{x:.1},{y:.1} h300"), 0.2)
                )
            })
            .collect();
        let ray = |step: u8| {
            format!(
                r#"<g transform="rotate({:.1} {x:.1} {y:.1})">{}</g>"#,
                turn + f32::from(step) * 1.6,
                self.lit(&format!("M{x:.1},{y:.1} h300"), 0.9 * bump(step.into(), 6.0))
            )
        };
        let sweep: String = (0..26).map(ray).collect();
        let contacts: String = (0..14)
            .map(|_| {
                circle(
                    self.dice.between(40.0, 380.0),
                    self.window.y + self.dice.between(10.0, self.window.height),
                    self.dice.between(1.0, 3.0),
                )
            })
            .collect();
        self.faint(&rings, 0.5) + &spokes + &sweep + &self.lit(&contacts, 0.9)
    }

    /// A passage in perspective, with the mark at its far end.
    fn corridor(&mut self) -> String {
        let x = self.x;
        let y = self.y;
        let aspect = self.dice.between(1.0, 1.5);
        let rays: String = (-4..=4i8)
            .flat_map(|step| {
                [-1.0, 1.0]
                    .map(|side| format!("M{x:.1},{y:.1} l{:.1},{:.1}", f32::from(step) * 75.0 * aspect, side * 300.0))
            })
            .collect();
        let mut svg = self.faint(&rays, 0.25);
        let mut half = 34.0;
        let lit = self.dice.between(1.0, 5.0) as u8;
        for depth in 0..9u8 {
            let arch =
                Area { x: x - half * aspect, y: y - half, width: 2.0 * half * aspect, height: 2.0 * half }.outline();
            svg += &if depth == lit { self.lit(&arch, 0.9) } else { self.faint(&arch, 0.75 - 0.06 * f32::from(depth)) };
            let side = if self.dice.between(0.0, 1.0) < 0.5 { -aspect } else { aspect };
            let near = half * 1.2;
            let far = half * 1.06;
            svg += &self.lit(
                &format!(
                    "M{:.1},{:.1} V{:.1} L{:.1},{:.1} V{:.1}",
                    x + side * far,
                    y + far,
                    y - far * 0.4,
                    x + side * near,
                    y - near * 0.4,
                    y + near
                ),
                0.45,
            );
            half *= 1.28;
        }
        svg
    }

    /// An intercepted signal.
    fn spectrum(&mut self) -> String {
        let Area { x: left, width, height, .. } = self.window;
        let echo = left + width * self.dice.between(0.08, 0.3);
        let bar = |step: u8| {
            let x = left + 2.0 + f32::from(step) * 4.0;
            let strength = bump(x - self.x, 62.0) + 0.55 * bump(x - echo, 14.0);
            let reach = height * 0.5 * (0.04 + strength * self.dice.between(0.35, 0.95));
            let path = format!("M{x:.1},{:.1} v{:.1}", self.y - reach, 2.0 * reach);
            if strength > 0.5 { self.lit(&path, strength.min(0.9)) } else { self.faint(&path, 0.4 + strength) }
        };
        (0..93).map(bar).collect()
    }

    /// A height map, or a fingerprint.
    fn contours(&mut self) -> String {
        const HEADINGS: [(f32, f32); 12] = [
            (1.0, 0.0),
            (0.87, 0.5),
            (0.5, 0.87),
            (0.0, 1.0),
            (-0.5, 0.87),
            (-0.87, 0.5),
            (-1.0, 0.0),
            (-0.87, -0.5),
            (-0.5, -0.87),
            (0.0, -1.0),
            (0.5, -0.87),
            (0.87, -0.5),
        ];
        let mut radii = [26.0; 12];
        let growth: [f32; 12] = std::array::from_fn(|_| self.dice.between(6.0, 15.0));
        let contour = |level: u8| {
            for (radius, growth) in radii.iter_mut().zip(growth) {
                *radius += growth + self.dice.between(-2.5, 2.5);
            }
            let point = |index: usize| {
                (
                    self.x + HEADINGS[index % 12].0 * radii[index % 12] * 1.35,
                    self.y + HEADINGS[index % 12].1 * radii[index % 12],
                )
            };
            let between = |index: usize| {
                format!(
                    "{:.1},{:.1}",
                    (point(index).0 + point(index + 1).0) / 2.0,
                    (point(index).1 + point(index + 1).1) / 2.0
                )
            };
            let path = (1..=12).fold(format!("M{}", between(0)), |path, index| {
                format!("{path} Q{:.1},{:.1} {}", point(index).0, point(index).1, between(index))
            });
            if level % 5 == 2 {
                self.lit(&path, 0.85 - 0.035 * f32::from(level))
            } else {
                self.faint(&path, 0.6 - 0.02 * f32::from(level))
            }
        };
        (0..19).map(contour).collect()
    }

    /// Blocks from above, and a route through them to the mark.
    fn city(&mut self) -> String {
        const BLOCK: f32 = 30.0;
        let mut blocks = String::new();
        let mut lit = String::new();
        for (column, row) in (-9..9i8).flat_map(|column| (-7..7i8).map(move |row| (f32::from(column), f32::from(row))))
        {
            let block = Area {
                x: self.x + column * BLOCK + 4.0,
                y: self.y + row * BLOCK + 4.0,
                width: self.dice.between(12.0, 22.0).round(),
                height: self.dice.between(12.0, 22.0).round(),
            };
            match self.dice.between(0.0, 1.0) {
                ..0.07 => lit += &block.outline(),
                0.25.. => blocks += &block.outline(),
                _ => {}
            }
        }
        let turn = |dice: &mut Dice| {
            format!(" h{} v{}", -BLOCK * dice.between(1.0, 4.0).floor(), BLOCK * dice.between(-1.0, 2.0).floor())
        };
        let route = format!("M{:.1},{:.1}{}", self.x, self.y, (0..6).map(|_| turn(&mut self.dice)).collect::<String>());
        let all = self.faint(&blocks, 0.5) + &self.lit(&lit, 0.6) + &stroke(&route, self.pen.colors.accent, 2.0, 0.95);
        format!(r#"<g transform="rotate({:.0} {:.1} {:.1})">{all}</g>"#, self.dice.between(-28.0, 28.0), self.x, self.y)
    }
}
