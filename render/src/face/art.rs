//! The picture that a face gets from its id: a scan of unknown ground, with one thing marked on it.

use sha2::{Digest, Sha256};

use super::svg::{ACCENT, Box2, FAINT, LINE};

pub(super) fn generated(id: &str, window: Box2) -> String {
    let seed = Sha256::digest(id);
    let unit = |index: usize| f32::from(seed[index % seed.len()]) / 255.0;
    let (focus_x, focus_y) =
        (window.x + window.width * (0.3 + 0.4 * unit(0)), window.y + window.height * (0.42 + 0.12 * unit(1)));
    let mut svg = String::new();

    // Ridge lines from back to front, each hiding those behind it, heaped up around the mark.
    const RIDGES: usize = 16;
    const POINTS: usize = 64;
    for ridge in 0..RIDGES {
        let depth = ridge as f32 / (RIDGES - 1) as f32;
        let ground = window.y + window.height * (0.28 + 0.74 * depth);
        let point = |index: usize| {
            let x = window.x + window.width * index as f32 / POINTS as f32;
            let bump = |at: f32, spread: f32| 1.0 / (1.0 + ((x - at) / spread).powi(2));
            let near = 1.0 / (1.0 + ((depth - 0.45) / 0.22).powi(2));
            let wave = |period: f32, phase: f32| (((x / period + phase).fract() - 0.5).abs() * 4.0 - 1.0) * 2.2;
            let heap = bump(focus_x, 22.0 + 30.0 * unit(2)) * (34.0 + 22.0 * unit(3))
                + bump(window.x + window.width * unit(4), 26.0) * 24.0 * unit(5);
            let rough = wave(31.0 + 40.0 * unit(ridge + 6), unit(ridge + 9))
                + wave(13.0 + 9.0 * unit(ridge + 12), unit(ridge)) * 0.5;
            format!("{x:.1},{:.1}", ground - heap * near - rough * (0.5 + near * bump(focus_x, 80.0) * 2.0))
        };
        let outline: Vec<String> = (0..=POINTS).map(point).collect();
        let color = if ridge == 7 { ACCENT } else { FAINT };
        let opacity = if ridge == 7 { 0.95 } else { 0.3 + 0.6 * depth };
        svg += &format!(
            r##"<path d="M{} V{bottom} H{} Z" fill="#0b0d10"/><path d="M{0}" fill="none" stroke="{color}" stroke-opacity="{opacity:.2}"/>"##,
            outline.join(" "),
            window.x,
            bottom = window.y + window.height + 12.0,
        );
    }
    let corners: String = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|(dx, dy): (f32, f32)| {
            format!("M{:.1},{:.1} h{} v{}", focus_x + dx * 24.0, focus_y + dy * 34.0, dx * 10.0, -dy * 10.0)
        })
        .concat();
    let (left, right) = (window.x, window.x + window.width);
    svg + &format!(
        r#"<path d="M{left},{focus_y:.1} H{:.1} M{:.1},{focus_y:.1} H{right}" stroke="{LINE}" stroke-dasharray="2 5"/><path d="{corners}" fill="none" stroke="{ACCENT}" stroke-width="1.5"/>"#,
        focus_x - 42.0,
        focus_x + 42.0,
    )
}
