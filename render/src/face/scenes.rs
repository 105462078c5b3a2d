//! The picture that a face gets from its id: a surveillance feed, with one thing marked on it.

use dossier_schema::Icon;
use sha2::{Digest, Sha256};

use super::pen::{self, Area, brackets, stroke};

/// Numbers that depend on nothing but a word. No trigonometry is used below, so that every
/// platform draws the same picture.
pub(super) struct Dice(u64);

impl Dice {
    pub(super) fn new(word: &str) -> Self {
        let digest = Sha256::digest(word);
        let seed = digest.iter().take(8).fold(0u64, |seed, &byte| (seed << 8) | u64::from(byte));
        // Xorshift never leaves a state of 0.
        Self(seed | 1)
    }

    /// One step of xorshift. Its top 24 bits are as many as an `f32` holds.
    pub(super) fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        low + (high - low) * (self.0 >> 40) as f32 / (1 << 24) as f32
    }
}

struct Scene<'s> {
    colors: &'s SceneColors,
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

/// A smooth closed curve that is drawn toward each of the points in turn, as path data.
fn smooth_loop(points: &[(f32, f32)]) -> String {
    let point = |index: usize| points[index % points.len()];
    let midpoint_after = |index: usize| {
        let (x, y) = point(index);
        let (next_x, next_y) = point(index + 1);
        format!("{:.1},{:.1}", (x + next_x) / 2.0, (y + next_y) / 2.0)
    };
    let mut path = format!("M{}", midpoint_after(0));
    for index in 1..=points.len() {
        let (x, y) = point(index);
        path += &format!(" Q{x:.1},{y:.1} {}", midpoint_after(index));
    }
    path
}

/// What a scene is drawn in.
pub(super) struct SceneColors {
    pub screen: String,
    pub faint: String,
    pub ink: String,
    pub accent: String,
    pub has_light: bool,
}

impl SceneColors {
    pub(super) fn scene(&self, seed: &str, icon: Icon, window: Area) -> String {
        let mut dice = Dice::new(seed);
        let x = window.x + window.width * dice.between(0.42, 0.68);
        let y = window.y + window.height * dice.between(0.5, 0.58);
        let motif = dice.between(0.0, 6.0) as usize;
        let mut scene = Scene { colors: self, dice, window, x, y };
        let motifs = [Scene::ridges, Scene::radar, Scene::corridor, Scene::spectrum, Scene::contours, Scene::city];
        let draw_motif = motifs[motif % motifs.len()];
        let background = draw_motif(&mut scene);
        scene.light() + &background + &scene.subject(icon)
    }
}

impl Scene<'_> {
    fn faint(&self, path: &str, opacity: f32) -> String {
        stroke(path, &self.colors.faint, 1.0, opacity)
    }

    fn lit(&self, path: &str, opacity: f32) -> String {
        stroke(path, &self.colors.accent, 1.2, opacity)
    }

    fn light(&self) -> String {
        if !self.colors.has_light {
            return String::new();
        }
        let Self { x, y, .. } = self;
        let accent = &self.colors.accent;
        let gradient = format!(
            r#"<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="{x:.1}" cy="{y:.1}" r="170"><stop stop-color="{accent}" stop-opacity="0.26"/><stop offset="0.45" stop-color="{accent}" stop-opacity="0.06"/><stop offset="1" stop-color="{accent}" stop-opacity="0"/></radialGradient>"#
        );
        gradient + &self.window.rect(r#"fill="url(#light)""#)
    }

    fn subject(&self, icon: Icon) -> String {
        let Self { x, y, window, .. } = self;
        let colors = self.colors;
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
            + &stroke(&brackets(sight, half * 0.35), &colors.accent, 1.8, 1.0)
            + &pen::icon(icon, (*x, *y), half * 1.3, &colors.ink)
    }

    /// Ground seen from the side, heaped up under the mark.
    fn ridges(&mut self) -> String {
        let Area { x: left, y: top, width, height } = self.window;
        let second_hill = left + width * self.dice.between(0.05, 0.35);
        let spread = self.dice.between(40.0, 70.0);
        let mut svg = String::new();
        for row in 0..18u8 {
            let depth = f32::from(row) / 17.0;
            let mut rough = 0.0;
            let mut path = String::from("M");
            for step in 0..=70u8 {
                let x = left + width * f32::from(step) / 70.0;
                rough = rough * 0.6 + self.dice.between(-2.2, 2.2);
                let hills = bump(x - self.x, spread) + 0.6 * bump(x - second_hill, 24.0);
                let heap = hills * bump(depth - 0.4, 0.3);
                let ground = top + height * (0.3 + 0.76 * depth - 0.36 * heap);
                let y = ground + rough * (0.5 + 2.0 * heap);
                path += &format!("{x:.1},{y:.1} ");
            }
            svg += &if row == 8 { self.lit(&path, 0.9) } else { self.faint(&path, 0.25 + 0.5 * depth) };
        }
        svg
    }

    fn radar(&mut self) -> String {
        let x = self.x;
        let y = self.y;
        let rings: String = (2..9u8).map(|ring| circle(x, y, f32::from(ring) * 31.0)).collect();
        let mut svg = self.faint(&rings, 0.5);

        let ray = format!("M{x:.1},{y:.1} h300");
        let spoke = self.faint(&ray, 0.2);
        for angle in (0..360).step_by(30) {
            svg += &format!(r#"<g transform="rotate({angle} {x:.1} {y:.1})">{spoke}</g>"#);
        }

        let sweep_start = self.dice.between(0.0, 360.0);
        for step in 0..26u8 {
            let angle = sweep_start + f32::from(step) * 1.6;
            let beam = self.lit(&ray, 0.9 * bump(f32::from(step), 6.0));
            svg += &format!(r#"<g transform="rotate({angle:.1} {x:.1} {y:.1})">{beam}</g>"#);
        }

        let mut contacts = String::new();
        for _ in 0..14 {
            let contact_x = self.dice.between(40.0, 380.0);
            let contact_y = self.window.y + self.dice.between(10.0, self.window.height);
            let radius = self.dice.between(1.0, 3.0);
            contacts += &circle(contact_x, contact_y, radius);
        }
        svg + &self.lit(&contacts, 0.9)
    }

    /// A passage in perspective, with the mark at its far end.
    fn corridor(&mut self) -> String {
        let x = self.x;
        let y = self.y;
        let aspect = self.dice.between(1.0, 1.5);
        let mut rays = String::new();
        for step in -4..=4i8 {
            let across = f32::from(step) * 75.0 * aspect;
            for down in [-300.0f32, 300.0] {
                rays += &format!("M{x:.1},{y:.1} l{across:.1},{down:.1}");
            }
        }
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
            let far_post = format!("M{:.1},{:.1} V{:.1}", x + side * far, y + far, y - far * 0.4);
            let near_post = format!("L{:.1},{:.1} V{:.1}", x + side * near, y - near * 0.4, y + near);
            let door = format!("{far_post} {near_post}");
            svg += &self.lit(&door, 0.45);
            half *= 1.28;
        }
        svg
    }

    /// An intercepted signal.
    fn spectrum(&mut self) -> String {
        let Area { x: left, width, height, .. } = self.window;
        let echo = left + width * self.dice.between(0.08, 0.3);
        let mut svg = String::new();
        for step in 0..93u8 {
            let x = left + 2.0 + f32::from(step) * 4.0;
            let strength = bump(x - self.x, 62.0) + 0.55 * bump(x - echo, 14.0);
            let reach = height * 0.5 * (0.04 + strength * self.dice.between(0.35, 0.95));
            let path = format!("M{x:.1},{:.1} v{:.1}", self.y - reach, 2.0 * reach);
            svg += &if strength > 0.5 { self.lit(&path, strength.min(0.9)) } else { self.faint(&path, 0.4 + strength) };
        }
        svg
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
        let mut radii = [26.0f32; 12];
        let growth: [f32; 12] = std::array::from_fn(|_| self.dice.between(6.0, 15.0));
        let mut svg = String::new();
        for level in 0..19u8 {
            for (radius, growth) in radii.iter_mut().zip(growth) {
                *radius += growth + self.dice.between(-2.5, 2.5);
            }
            let points: [(f32, f32); 12] = std::array::from_fn(|index| {
                let (dx, dy) = HEADINGS[index];
                (self.x + dx * radii[index] * 1.35, self.y + dy * radii[index])
            });
            let path = smooth_loop(&points);
            if level % 5 == 2 {
                svg += &self.lit(&path, 0.85 - 0.035 * f32::from(level));
            } else {
                svg += &self.faint(&path, 0.6 - 0.02 * f32::from(level));
            }
        }
        svg
    }

    /// Blocks from above, and a route through them to the mark.
    fn city(&mut self) -> String {
        const BLOCK: f32 = 30.0;
        let mut blocks = String::new();
        let mut lit = String::new();
        for column in -9..9i8 {
            for row in -7..7i8 {
                let block = Area {
                    x: self.x + f32::from(column) * BLOCK + 4.0,
                    y: self.y + f32::from(row) * BLOCK + 4.0,
                    width: self.dice.between(12.0, 22.0).round(),
                    height: self.dice.between(12.0, 22.0).round(),
                };
                match self.dice.between(0.0, 1.0) {
                    ..0.07 => lit += &block.outline(),
                    0.25.. => blocks += &block.outline(),
                    // An empty lot.
                    _ => {}
                }
            }
        }
        let mut route = format!("M{:.1},{:.1}", self.x, self.y);
        for _ in 0..6 {
            let across = -BLOCK * self.dice.between(1.0, 4.0).floor();
            let down = BLOCK * self.dice.between(-1.0, 2.0).floor();
            route += &format!(" h{across} v{down}");
        }
        let map = self.faint(&blocks, 0.5) + &self.lit(&lit, 0.6) + &stroke(&route, &self.colors.accent, 2.0, 0.95);
        let tilt = self.dice.between(-28.0, 28.0);
        format!(r#"<g transform="rotate({tilt:.0} {:.1} {:.1})">{map}</g>"#, self.x, self.y)
    }
}
