//! Files as people save them, and files past the limits.

use std::collections::BTreeMap;
use std::sync::Arc;

use dossier_content::{Origin, Project};
use dossier_schema::Code;
use dossier_schema::expedition::Card;

use super::{CARD, MANIFEST, codes};
use crate::{Checked, check};

pub(super) fn checked(files: &[(&str, Vec<u8>)]) -> Checked {
    let files =
        files.iter().cloned().chain([("pack.yaml", MANIFEST.into())]).map(|(path, bytes)| (path.to_owned(), bytes));
    check(&Project::open(Origin::Memory { files: Arc::new(BTreeMap::from_iter(files)), root: String::new() }).unwrap())
}

#[test]
fn every_harmless_way_of_saving_gives_the_same_card() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{}", CARD.replace('\n', "\r\n")).encode_utf16().flat_map(unit).collect()
    };
    let merged =
        CARD.replace("  type: attack\n  rarity: epic\n", "  <<: [&kind {type: attack}, {type: skill, rarity: epic}]\n");
    let json = r#"{"id": "cut", "name": "Cut", "faction": "neutral", "type": "attack", "rarity": "epic", "cost": 1.0, "effects": [{"damage": 6}]}"#;
    let variants: [(&str, Vec<u8>); 10] = [
        ("cards/a.yaml", format!("\u{feff}{CARD}").into()),
        ("cards/a.yaml", CARD.replace('\n', "\r\n").into()),
        ("cards/a.yaml", utf16(u16::to_le_bytes)),
        ("cards/a.yaml", utf16(u16::to_be_bytes)),
        ("cards/a.yaml", format!("---\n# nothing\n---\n{CARD}...\n").into()),
        ("cards/a.yaml", merged.into()),
        ("cards/a.yaml", CARD.replace("cost: 1", "cost: 1.0").replace("damage: 6", "damage: 6.0").into()),
        ("cards/a.yml", CARD.into()),
        ("cards/深い/Ночь.YAML", CARD.into()),
        ("cards/a.json", json.into()),
    ];
    let clean = checked(&[("cards/a.yaml", CARD.into())]);
    for variant in variants {
        let litter =
            ["cards/.#a.yaml", "cards/a.yaml~", "cards/.DS_Store", ".git/x.yaml"].map(|path| (path, b"\xff{".to_vec()));
        let found = checked(&[&[variant.clone(), ("cards/empty.yaml", Vec::new())], &litter[..]].concat());
        assert_eq!(codes(&found), [], "{}", String::from_utf8_lossy(&variant.1));
        assert_eq!(found.pack.get::<Card>("cut").unwrap(), clean.pack.get::<Card>("cut").unwrap());
    }
}

#[test]
fn a_name_is_read_as_it_is_written() {
    for name in ["No", "1984", "2026-01-01", "007", "1.10", "true", "夜の刃"] {
        let found = checked(&[("cards/a.yaml", CARD.replace("Cut", name).into())]);
        assert_eq!(&*found.pack.get::<Card>("cut").unwrap().name, name);
    }
}

#[test]
fn what_is_wrong_with_a_file_is_named() {
    let legacy = CARD.replace("Cut", "\u{1}p\u{1}e").bytes().map(|byte| if byte == 1 { 0xe9 } else { byte }).collect();
    let found = checked(&[("cards/a.yaml", legacy)]);
    assert_eq!(codes(&found), [Code::InvalidEncoding]);
    assert_eq!(found.diagnostics[0].place.start(), (2, 9));
    assert_eq!(codes(&checked(&[("cards/a.yaml.txt", CARD.into())])), [Code::StrayFile]);
    assert!(
        checked(&[("cards/a.json", b"[{\"id\": \"a\" \"cost\": 1}]".into())]).diagnostics[0]
            .message
            .contains("not valid JSON")
    );
}

#[test]
fn a_file_past_a_limit_is_refused_without_being_expanded() {
    let nested_aliases = (1..30)
        .fold("- &a0 [x, x]\n".to_owned(), |text, level| format!("{text}- &a{level} [*a{0}, *a{0}]\n", level - 1));
    let wide_aliases = format!("- &big [{}]\n- [{}]", "1, ".repeat(10_000), "*big, ".repeat(10_000));
    let long_expression = CARD.replace("damage: 6", &format!("damage: {}1", "1 + ".repeat(5000)));
    for text in [nested_aliases, wide_aliases, "[".repeat(50_000), "- ".repeat(50_000), long_expression] {
        assert_eq!(codes(&checked(&[("cards/a.yaml", text.clone().into())])), [Code::LimitExceeded], "{text:.40}");
    }
}
