use crate::Sandbox;

#[test]
fn render_writes_each_type_and_the_same_bytes_twice() {
    let sandbox = Sandbox::new();
    let outputs = [
        (
            "--card slash+ --scale 1.5",
            "cards/slash+.png",
            &b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x02\x76\0\0\x03\x72"[..],
        ),
        ("--card gear.iron_ring --type webp --scale 0.2", "gear/iron_ring.webp", b"RIFF"),
        ("--card slash --type svg", "cards/slash.svg", b"<svg"),
        ("--card slash,rend --sheet print --backs", "print.pdf", b"%PDF"),
    ];
    for (flags, file, start) in outputs {
        let [first, second] = ["a", "b"].map(|out| {
            sandbox.expect(0, &format!("render expedition --out {out} {flags}"));
            std::fs::read(sandbox.path(&format!("{out}/{file}"))).unwrap()
        });
        assert!(first.starts_with(start), "{file}");
        assert!(first == second, "{file}");
    }
}

#[test]
fn a_deck_sheet_has_every_copy_and_an_unknown_card_is_a_wrong_call() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "new p --extends expedition");
    sandbox.write("p/decks/a.yaml", "{id: ten, name: Ten, faction: aegis, cards: {strike: 6, defend: 4}}");
    let report = sandbox.json(0, "render p --out t --deck ten --sheet tabletop --scale 0.1");
    assert_eq!((report["faces"].as_u64(), report["files"].as_array().map(Vec::len)), (Some(10), Some(3)));
    assert!(sandbox.expect(2, "render p --out t --card slahs").stderr.contains("slash"));
    assert!(sandbox.expect(2, "render p --out t --sheet contact --backs").stderr.contains("--sheet print"));
}
