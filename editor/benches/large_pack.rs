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
    let mut cards = Vec::with_capacity(count);
    for (number, original) in originals.iter().cycle().take(count).enumerate() {
        let mut card = original.clone();
        let round = number / originals.len();
        card["id"] = json!(format!("card_{number}"));
        card["name"] = json!(format!("Card {number}"));
        card["unlock_level"] = json!(1 + round % 15);
        if let Some(fields) = card.as_object_mut() {
            fields.shift_remove("allow");
        }
        raise_amounts(&mut card["effects"], (round / 15 % 3) as u64);
        cards.push(card);
    }
    Ok(cards)
}

fn raise_amounts(effects: &mut Value, by: u64) {
    let Some(effects) = effects.as_array_mut() else { return };
    for effect in effects.iter_mut().filter_map(Value::as_object_mut) {
        for amount in effect.values_mut() {
            if let Some(old) = amount.as_u64() {
                *amount = json!(old + by);
            }
        }
    }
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

/// Times for each key, in milliseconds.
#[derive(Default)]
struct Typing {
    frames: Vec<f64>,
    /// Until the problems and the face are in.
    answers: Vec<f64>,
}

/// A window, and the milliseconds that it took to open.
struct Opened {
    window: Window,
    to_first_frame: f64,
    /// Until the problems and the face are in.
    to_answers: f64,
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
            self.frame(vec![event]);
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
        let mut frames = Vec::new();
        for _ in 0..200 {
            std::thread::sleep(FRAME);
            frames.push(self.frame(vec![wheel.clone()]));
        }
        frames
    }

    /// Types five letters and deletes them, over and over, at ten keys a second.
    fn typing(&mut self) -> Typing {
        let mut times = Typing::default();
        for count in 0..60 {
            let event = if count % 10 < 5 { Event::Text("x".into()) } else { key(Key::Backspace, Modifiers::NONE) };
            let start = Instant::now();
            times.frames.push(self.frame(vec![event]));
            self.settle();
            times.answers.push(milliseconds(start));
            std::thread::sleep(Duration::from_millis(100).saturating_sub(start.elapsed()));
        }
        times
    }
}

fn report(what: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!("  {what:<34} median {:7.1} ms, 95th percentile {:7.1} ms", at(50), at(95));
}

fn open(pack: &Path, home: &Path) -> Outcome<Opened> {
    let opened = Instant::now();
    let context = Context::default();
    let editor = Editor::new(&context, Project::open(Origin::Folder(pack.to_owned()))?, home.to_owned());
    let mut window = Window { context, editor, opened, is_edited: false, wants_repaint: false };
    window.frame(Vec::new());
    let to_first_frame = milliseconds(opened);
    window.settle();
    Ok(Opened { window, to_first_frame, to_answers: milliseconds(opened) })
}

fn measure_opening(pack: &Path, home: &Path) -> Outcome<()> {
    let mut first_frames = Vec::new();
    let mut answers = Vec::new();
    for _ in 0..5 {
        let opened = open(pack, home)?;
        first_frames.push(opened.to_first_frame);
        answers.push(opened.to_answers);
    }
    report("open, to the first frame", first_frames);
    report("open, to the problems and face", answers);
    Ok(())
}

fn measure(cards: &[Value], files: usize) -> Outcome<()> {
    let pack = tempfile::tempdir()?;
    let home = tempfile::tempdir()?;
    write_pack(pack.path(), cards, files)?;
    let project = Project::open(Origin::Folder(pack.path().to_owned()))?;
    let problems = dossier_validator::check(&project).diagnostics.len();
    println!("{CARDS} cards in {files} files, with {problems} problems");
    measure_opening(pack.path(), home.path())?;

    let mut window = open(pack.path(), home.path())?.window;
    window.idle(120);
    report("frame, scrolling the navigator", window.scroll(100.0));
    window.click(490.0, 378.0);
    let Typing { frames, answers } = window.typing();
    if !window.is_edited {
        return Err("the click missed the first damage field, so no edit was timed".into());
    }
    report("frame, typing in the form", frames);
    report("edit, to the problems and face", answers);
    window.idle(240);
    let verdict = if window.wants_repaint { "asks for more frames" } else { "asks for no frame" };
    println!("  {:<34} {verdict}", "idle, with the cursor in a field");
    window.press(Key::Num4);
    window.click(1000.0, 178.0);
    let Typing { frames, answers } = window.typing();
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
    let tenfold = cards(10 * CARDS)?;
    let cards = cards(CARDS)?;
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
