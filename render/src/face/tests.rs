use std::collections::BTreeMap;
use std::sync::Arc;

use dossier_content::{Origin, Project};
use dossier_schema::Art;
use resvg::tiny_skia::Color;

use super::*;

fn studio(files: &[(&str, Vec<u8>)]) -> Studio {
    let manifest = ("pack.yaml", b"{format: 1, id: test, name: Test, version: '1', ruleset: expedition}".to_vec());
    let files = files.iter().cloned().chain([manifest]).map(|(path, bytes)| (path.to_owned(), bytes));
    let origin = Origin::Memory { files: Arc::new(BTreeMap::from_iter(files)), root: String::new() };
    Studio::new(&Project::open(origin).unwrap())
}

fn card(rules: &str) -> Face {
    Face { kind: "cards".into(), id: "cut".into(), title: "Cut".into(), rules: rules.into(), ..Face::default() }
}

/// A tall picture: red above, blue below.
fn two_tone(height: u32) -> Vec<u8> {
    let mut picture = Image::sheet(10, height, 0).unwrap();
    let mut lower = Image::sheet(10, height / 2, 0).unwrap();
    picture.0.fill(Color::from_rgba8(255, 0, 0, 255));
    lower.0.fill(Color::from_rgba8(0, 0, 255, 255));
    picture.place(&lower, 0, height / 2);
    picture.to_png().unwrap()
}

fn art(file: &str, focus_y: u8) -> Option<Art> {
    Some(Art { file: file.into(), focus_x: 50, focus_y, artist: None })
}

fn is_red_in_the_window(studio: &Studio, face: &Face) -> bool {
    let pixel = studio.image(face, Look::default(), 1.0).unwrap().0.pixel(210, 200).unwrap();
    assert!(pixel.red().max(pixel.blue()) > 200, "the picture is not shown");
    pixel.red() > pixel.blue()
}

#[test]
fn markup_in_any_zone_stays_text() {
    let text = "</text><script>&\"\u{0}\u{1b}\u{ffff}";
    let badge = Badge::new(text, Icon::default());
    let face = Face {
        title: text.into(),
        id: text.into(),
        flavor: text.into(),
        aside: text.into(),
        set_code: text.into(),
        build: text.into(),
        chip: Some((text.into(), badge.clone())),
        stamps: vec![badge.clone()],
        chips: vec![badge.clone()],
        type_line: badge,
        art: Some(Art { artist: Some(text.into()), file: text.into(), focus_x: 0, focus_y: 0 }),
        ..card(text)
    };
    let studio = studio(&[]);
    let svg = studio.svg(&face, Look::default(), 1.0).to_lowercase();
    assert!(svg.contains("&lt;script"));
    assert!(!svg.contains("<script"));
    studio.tree(&face, Look::default(), 0.0).unwrap();
}

#[test]
fn a_face_has_the_same_pixels_whatever_was_drawn_before() {
    let used = studio(&[]);
    let face = card("Deal 6 damage.");
    let other = used.image(&card("Deal 7 damage."), Look::default(), 0.5).unwrap();
    let drawn = used.image(&face, Look::default(), 0.5).unwrap();
    assert!(drawn == studio(&[]).image(&face, Look::default(), 0.5).unwrap());
    assert!(drawn != other);
    assert_eq!((drawn.width(), drawn.height()), (210, 294));
}

#[test]
fn any_scale_draws_or_is_refused() {
    let studio = studio(&[]);
    let drawn = [f32::NAN, -1.0, 0.0, 0.002, 0.01, 0.333, 16.1]
        .map(|scale| studio.image(&card("Draw."), Look::default(), scale).is_ok());
    assert_eq!(drawn, [false, false, false, true, true, true, false]);
}

#[test]
fn frames_and_states_differ_without_color() {
    let studio = studio(&[]);
    let gray = Look { grayscale: true, ..Look::default() };
    let framed = [Frame::Neutral, Frame::Stripe, Frame::Rail, Frame::DoubleRail, Frame::Corrupted]
        .map(|frame| (Face { frame, ..card("") }, gray));
    let handled = State::ALL[1..].iter().map(|&state| (card(""), Look { state, ..gray }));
    let images: Vec<Image> =
        framed.into_iter().chain(handled).map(|(face, look)| studio.image(&face, look, 0.25).unwrap()).collect();
    for (index, image) in images.iter().enumerate() {
        assert!(
            image.0.pixels().iter().all(|pixel| pixel.red() == pixel.green() && pixel.red() == pixel.blue()),
            "{index}"
        );
        assert!(!images[..index].contains(image), "{index}");
    }
}

#[test]
fn what_does_not_fit_is_reported_and_never_dropped_silently() {
    let studio = studio(&[]);
    let lines = |count: usize| card(&vec!["Draw."; count].join("\n"));
    let troubles = |face: &Face| studio.misfits(face).into_iter().map(|it| (it.source, it.trouble)).collect::<Vec<_>>();
    let just = |source: &str, trouble| [(source.to_owned(), trouble)];
    assert_eq!(troubles(&lines(6)), []);
    assert_eq!(troubles(&lines(60)), just("face.rules", Trouble::Cut));
    assert_eq!(troubles(&Face { title: "W".repeat(40), ..card("") }), just("face.title", Trouble::Cut));
    assert_eq!(
        troubles(&Face { flavor: "Long. ".repeat(200), ..card("Draw.") }),
        just("face.flavor", Trouble::LeftOut)
    );
    assert_eq!(troubles(&card("é 打")), just("face.rules", Trouble::Glyph('打')));
    assert!(studio.svg(&lines(60), Look::default(), 1.0).contains('…'));
}

fn paragraph(styled: markup::Styled) -> layout::Paragraph {
    let family = fonts::Family::of(fonts::Typeface::Bundled(Font::Regular));
    layout::Paragraph::new(styled, family, &fonts::Fonts::bundled())
}

#[test]
fn a_keyword_and_its_number_share_a_line() {
    let text = "Apply Poison 2 now";
    let mut styled = markup::Styled::read(text, &[]);
    styled.highlight(&Face { keywords: vec!["Poison".into()], ..card(text) });
    let lines: Vec<&str> = paragraph(styled).lines(0.0, 0.0).ranges.into_iter().map(|line| &text[line]).collect();
    assert_eq!(lines, ["Apply", "Poison 2", "now"]);
}

#[test]
fn the_quick_count_of_lines_is_never_too_low() {
    const WORDS: [&str; 8] = ["a", "Deal", "12", "Poison", "WWWWWW", "damage.", "re-roll", "\n"];
    for seed in 0..400usize {
        let words: Vec<&str> =
            (0..seed % 40).map(|index| WORDS[(seed * 31 + index * index * 7 + index / 3) % WORDS.len()]).collect();
        let text = words.join(" ");
        let width = 8.0 + (seed % 23) as f32;
        let mut styled = markup::Styled::read(&text, &[]);
        styled.highlight(&Face { keywords: vec!["Poison".into()], ..card(&text) });
        let lines = paragraph(styled).lines(width, 0.0).ranges.len();
        assert!(layout::most_lines(&text, width).is_none_or(|most| most >= lines), "{text:?} at {width}");
    }
}

#[test]
fn an_upgrade_underlines_only_the_numbers_that_changed() {
    let face = Face { base: Some(Box::new(card("Deal 6. Draw 1."))), ..card("Deal 8. Draw 1.") };
    let svg = studio(&[]).svg(&face, Look::default(), 1.0);
    let underlined: Vec<&str> =
        svg.split("underline").skip(1).filter_map(|rest| rest.split(['>', '<']).nth(1)).collect();
    assert_eq!(underlined, ["8"]);
}

#[test]
fn the_crop_follows_the_focus_and_the_newest_named_file_is_found() {
    let studio = studio(&[
        ("assets/cards/art/art_cut_v02.png", b"damaged".to_vec()),
        ("assets/cards/art/art_cut_v10.png", two_tone(100)),
    ]);
    let focused = |focus_y| Face { art: art("assets/cards/art/art_cut_v10.png", focus_y), ..card("") };
    assert!(is_red_in_the_window(&studio, &focused(0)));
    assert!(!is_red_in_the_window(&studio, &focused(100)));
    assert!(studio.svg(&card(""), Look::default(), 1.0).contains("data:image/png"));
}

#[test]
fn a_picture_outside_the_pack_or_its_limits_is_not_drawn() {
    let studio = studio(&[
        ("assets/tall.png", two_tone(4098)),
        ("assets/text.png", b"<svg/>".to_vec()),
        ("beside.png", two_tone(2)),
    ]);
    for file in ["assets/tall.png", "assets/text.png", "beside.png", "assets/../beside.png"] {
        let face = Face { art: art(file, 50), ..card("") };
        let fault = studio.art_fault(&face);
        assert!(matches!(fault, Some(ArtFault::Unusable { .. } | ArtFault::TooLarge { .. })), "{file}");
        assert!(!studio.svg(&face, Look::default(), 1.0).contains("<image"), "{file}");
    }
}
