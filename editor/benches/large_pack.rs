//! Times the editor on 10,000 cards, in 100 files and in one, beside LibreOffice Calc opening as many rows.
//!
//! It drives the real app with keys and the mouse. A frame is the UI work and its tessellation, without the GPU.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use dossier_content::{Origin, Project, to_yaml};
use dossier_editor::Editor;
use eframe::App;
use egui::{Context, Event, Key, Modifiers, RawInput, Rect, ViewportCommand, ViewportId, pos2, vec2};
use serde_json::{Value, json};

/// The program's own.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const CARDS: usize = 10_000;
const FRAME: Duration = Duration::from_millis(16);

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The built-in cards over and over, each time with other numbers.
fn cards(count: usize) -> Outcome<Vec<Value>> {
    let builtin = Project::open(Origin::Builtin("expedition"))?;
    let originals: Vec<Value> = builtin.entries_of("cards").map(|card| card.value(builtin.model())).collect();
    let card = |(number, original): (usize, &Value)| {
        let mut card = original.clone();
        let round = number / originals.len();
        card["id"] = json!(format!("card_{number}"));
        card["name"] = json!(format!("Card {number}"));
        card["unlock_level"] = json!(1 + round % 15);
        if let Some(fields) = card.as_object_mut() {
            fields.shift_remove("allow");
        }
        for amount in card["effects"]
            .as_array_mut()
            .into_iter()
            .flatten()
            .filter_map(Value::as_object_mut)
            .flat_map(|effect| effect.values_mut())
        {
            for old in amount.as_u64() {
                *amount = json!(old + (round / 15 % 3) as u64);
            }
        }
        card
    };
    Ok(originals.iter().cycle().take(count).enumerate().map(card).collect())
}

fn write_pack(folder: &Path, cards: &[Value], files: usize) -> Outcome<()> {
    std::fs::create_dir_all(folder.join("cards"))?;
    std::fs::write(
        folder.join("pack.yaml"),
        "format: 1\nid: large\nname: Large\nversion: '1'\nruleset: expedition\nextends: [expedition]\n",
    )?;
    for (number, cards) in cards.chunks(cards.len() / files).enumerate() {
        std::fs::write(folder.join(format!("cards/set_{number:03}.yaml")), to_yaml(&json!(cards)))?;
    }
    Ok(())
}

struct Window {
    context: Context,
    editor: Editor,
    opened: Instant,
    is_edited: bool,
    wants_repaint: bool,
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

fn key(key: Key, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

impl Window {
    /// Returns how long it took.
    fn frame(&mut self, events: Vec<Event>) -> f64 {
        let start = Instant::now();
        let screen = Rect::from_min_size(pos2(0.0, 0.0), vec2(1440.0, 900.0));
        let input = RawInput {
            events,
            screen_rect: Some(screen),
            time: Some(self.opened.elapsed().as_secs_f64()),
            ..RawInput::default()
        };
        let mut output = self.context.run_ui(input, |ui| self.editor.ui(ui, &mut eframe::Frame::_new_kittest()));
        std::hint::black_box(self.context.tessellate(std::mem::take(&mut output.shapes), 1.0));
        let viewport = &output.viewport_output[&ViewportId::ROOT];
        self.is_edited |= viewport
            .commands
            .iter()
            .any(|command| matches!(command, ViewportCommand::Title(title) if title.starts_with('*')));
        self.wants_repaint = viewport.repaint_delay < Duration::MAX;
        output.drop_without_applying_deltas();
        milliseconds(start)
    }

    /// Draws when a real window would, until the problems and the face are up to date.
    fn settle(&mut self) {
        while self.editor.is_busy() {
            while !self.context.has_requested_repaint() {
                std::thread::sleep(Duration::from_micros(200));
            }
            self.frame(Vec::new());
        }
    }

    fn idle(&mut self, frames: usize) {
        for _ in 0..frames {
            std::thread::sleep(FRAME);
            self.frame(Vec::new());
        }
    }

    fn press(&mut self, pressed: Key) {
        self.frame(vec![key(pressed, Modifiers::COMMAND)]);
        self.idle(3);
        self.settle();
    }

    fn click(&mut self, x: f32, y: f32) {
        let button = |pressed| Event::PointerButton {
            pos: pos2(x, y),
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [Event::PointerMoved(pos2(x, y)), button(true), button(false)] {
            _ = self.frame(vec![event]);
        }
        self.idle(3);
    }

    fn scroll(&mut self, x: f32) -> Vec<f64> {
        let wheel = Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: vec2(0.0, -60.0),
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Unknown,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![Event::PointerMoved(pos2(x, 400.0))]);
        (0..200).inspect(|_| std::thread::sleep(FRAME)).map(|_| self.frame(vec![wheel.clone()])).collect()
    }

    /// Ten keys a second. Returns each key's frame, and the time until its problems and face are in.
    fn typing(&mut self, keys: impl Fn(usize) -> Event) -> (Vec<f64>, Vec<f64>) {
        let type_one = |count: usize| {
            let start = Instant::now();
            let frame = self.frame(vec![keys(count)]);
            self.settle();
            let answered = milliseconds(start);
            std::thread::sleep(Duration::from_millis(100).saturating_sub(start.elapsed()));
            (frame, answered)
        };
        (0..60).map(type_one).unzip()
    }
}

fn report(what: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!("  {what:<34} median {:7.1} ms, 95th percentile {:7.1} ms", at(50), at(95));
}

/// Returns the time to the first frame, and to the first problems and face.
fn open(pack: &Path, home: &Path) -> Outcome<(Window, f64, f64)> {
    let opened = Instant::now();
    let context = Context::default();
    let editor = Editor::new(&context, Project::open(Origin::Folder(pack.to_owned()))?, home.to_owned());
    let mut window = Window { context, editor, opened, is_edited: false, wants_repaint: false };
    window.frame(Vec::new());
    let shown = milliseconds(opened);
    window.settle();
    Ok((window, shown, milliseconds(opened)))
}

fn measure_opening(pack: &Path, home: &Path) -> Outcome<()> {
    let opens = (0..5).map(|_| open(pack, home).map(|(_, shown, checked)| (shown, checked)));
    let (shown, checked) = opens.collect::<Outcome<(Vec<_>, Vec<_>)>>()?;
    report("open, to the first frame", shown);
    report("open, to the problems and face", checked);
    Ok(())
}

fn measure(cards: &[Value], files: usize) -> Outcome<()> {
    let pack = tempfile::tempdir()?;
    let home = tempfile::tempdir()?;
    write_pack(pack.path(), cards, files)?;
    let problems = dossier_validator::check(&Project::open(Origin::Folder(pack.path().to_owned()))?).diagnostics.len();
    println!("{CARDS} cards in {files} files, with {problems} problems");
    measure_opening(pack.path(), home.path())?;

    let mut window = open(pack.path(), home.path())?.0;
    window.idle(120);
    report("frame, scrolling the navigator", window.scroll(100.0));
    window.click(490.0, 378.0);
    let (frames, answers) = window
        .typing(|count| if count % 10 < 5 { Event::Text("x".into()) } else { key(Key::Backspace, Modifiers::NONE) });
    if !window.is_edited {
        return Err("the click missed the first damage field, so no edit was timed".into());
    }
    report("frame, typing in the form", frames);
    report("edit, to the problems and face", answers);
    window.idle(240);
    println!(
        "  {:<34} {}",
        "idle, with the cursor in a field",
        if window.wants_repaint { "asks for more frames" } else { "asks for no frame" }
    );
    window.press(Key::Num4);
    window.click(1000.0, 178.0);
    let (frames, answers) = window
        .typing(|count| if count % 10 < 5 { Event::Text("x".into()) } else { key(Key::Backspace, Modifiers::NONE) });
    report("frame, typing in the YAML", frames);
    report("YAML edit, to the problems and face", answers);
    for (view, name) in [(Key::Num2, "frame, scrolling the table"), (Key::Num3, "frame, scrolling the gallery")] {
        window.press(view);
        report(name, window.scroll(600.0));
    }
    Ok(())
}

/// Calc gets the easier job: flat text, with nothing to check or draw.
fn measure_calc(cards: &[Value]) -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    let mut sheet = csv::Writer::from_path(folder.path().join("cards.csv"))?;
    for card in cards {
        sheet.write_record(
            ["id", "name", "faction", "type", "rarity", "cost", "unlock_level", "effects", "upgrades", "flavor"]
                .map(|key| card[key].to_string()),
        )?;
    }
    sheet.flush()?;
    let convert = || {
        let start = Instant::now();
        let output = Command::new("soffice")
            .current_dir(folder.path())
            .args(["--headless", "--convert-to", "csv", "--outdir", "out", "cards.csv"])
            .output();
        output.is_ok_and(|output| output.status.success()).then(|| milliseconds(start))
    };
    // The first run sets up Calc's profile.
    match convert().and_then(|_| (0..5).map(|_| convert()).collect()) {
        Some(times) => report("Calc: open and rewrite as CSV", times),
        None => println!("LibreOffice's `soffice` is not on the path, so there is no peer figure."),
    }
    Ok(())
}

fn main() -> Outcome<()> {
    let (cards, tenfold) = (cards(CARDS)?, cards(10 * CARDS)?);
    let pack = tempfile::tempdir()?;
    let home = tempfile::tempdir()?;
    write_pack(pack.path(), &tenfold, 1000)?;
    println!("{} cards in 1000 files", tenfold.len());
    drop(tenfold);
    measure_opening(pack.path(), home.path())?;
    measure(&cards, 100)?;
    measure(&cards, 1)?;
    measure_calc(&cards)
}
