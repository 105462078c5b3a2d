//! A frame as text for a person.

use dossier_engine::{Figure, Frame, LegalAction, Listed, Listing, Seat, Status, View};
use dossier_schema::{Pack, sentence_case};

/// Lists and questions are broken into lines of about this many letters.
const LINE_WIDTH: usize = 100;

/// What has happened, the table, and then the numbered choices.
pub(super) fn frame_text(frame: &Frame, pack: &Pack) -> String {
    let mut text = String::new();
    for event in &frame.events {
        text += &format!("{}\n", event.line());
    }
    text += &format!("\n{}\n", view_text(&frame.view));
    match frame.outcome {
        Some(outcome) => text += &format!("The game is over: {outcome}.\n"),
        None => {
            text +=
                &format!("{}\n{}", wrapped(question(&frame.view).split(' '), " "), choices_text(&frame.actions, pack));
        }
    }
    text
}

/// Joins items, and starts a new line in place of a joint where the line is full.
fn wrapped(items: impl IntoIterator<Item = impl AsRef<str>>, joint: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        let item = item.as_ref();
        match lines.last_mut() {
            Some(line) if line.chars().count() + item.chars().count() < LINE_WIDTH => {
                *line += &format!("{joint}{item}");
            }
            _ => lines.push(item.to_owned()),
        }
    }
    lines.join("\n")
}

fn view_text(view: &View) -> String {
    // A campaign lists its main figures first, and then a dozen meters that mostly stand at 0.
    const ALWAYS_SHOWN: usize = 3;
    let mut text = String::new();
    let (main, others) = view.figures.split_at(view.figures.len().min(ALWAYS_SHOWN));
    let figures = figures_text(main.iter().chain(others.iter().filter(|figure| figure.value != 0)));
    if !figures.is_empty() {
        text += &format!("{}\n", wrapped(figures, " · "));
    }
    if !view.statuses.is_empty() {
        text += &format!("Open: {}\n", statuses_text(&view.statuses));
    }
    let width = view.seats.iter().map(|seat| seat.name.chars().count()).max().unwrap_or(0);
    for is_player in [false, true] {
        for seat in view.seats.iter().filter(|seat| seat.is_player == is_player) {
            text += &seat_text(seat, width);
        }
    }
    for list in &view.lists {
        text += &list_text(list);
    }
    for warning in &view.warnings {
        text += &format!("Warning: {warning}\n");
    }
    text
}

fn list_text(list: &Listing) -> String {
    let item = |item: &Listed| if item.is_current { format!("[{}]", item.text) } else { item.text.to_string() };
    let items = list.items.iter().map(item);
    match list.kind {
        // The events have just told it.
        "scene" | "briefing" => String::new(),
        "debrief" | "locked" => {
            format!("{}:\n{}", list.title, items.map(|line| format!("  {line}\n")).collect::<String>())
        }
        _ => format!("{}: {}\n", list.title, wrapped(items, " · ")),
    }
}

fn seat_text(seat: &Seat, width: usize) -> String {
    let mut parts = vec![format!("{}/{} {}", seat.hp, seat.max_hp, seat.hp_name.as_deref().unwrap_or("HP"))];
    // Of one who has fallen, nothing else matters.
    if seat.hp > 0 {
        parts.extend(seat.slot.map(|(slot, _)| format!("Slot {}", slot + 1)));
        parts.extend(figures_text(&seat.figures));
        if !seat.position.is_empty() {
            parts.push(seat.position.to_string());
        }
    }
    let mark = if seat.is_active { '*' } else { ' ' };
    let mut text = format!("{mark} {:width$}  {}\n", seat.name, parts.join(" · "));

    let mut below = Vec::new();
    if !seat.statuses.is_empty() && seat.hp > 0 {
        below.push(statuses_text(&seat.statuses));
    }
    if !seat.powers.is_empty() && seat.hp > 0 {
        let names: Vec<&str> = seat.powers.iter().map(|power| power.name.as_str()).collect();
        below.push(format!("Powers: {}", names.join(", ")));
    }
    below.extend(seat.signals.iter().map(|signal| format!("! {signal}")));
    below.extend(seat.intents.iter().map(|intent| format!("→ {}", intent.phrase)));
    if seat.is_active && !seat.hand.is_empty() {
        let names: Vec<&str> = seat.hand.iter().map(|card| card.name.as_str()).collect();
        below.push(format!("Hand: {}", names.join(", ")));
    }
    for line in below {
        text += &format!("  {:width$}  {line}\n", "");
    }
    text
}

fn figures_text<'f>(figures: impl IntoIterator<Item = &'f Figure>) -> Vec<String> {
    figures.into_iter().map(|figure| format!("{} {}", figure.label, figure.value)).collect()
}

fn statuses_text(statuses: &[Status]) -> String {
    let one = |status: &Status| {
        if status.stacks == 0 { status.name.clone() } else { format!("{} {}", status.name, status.stacks) }
    };
    statuses.iter().map(one).collect::<Vec<_>>().join(", ")
}

fn question(view: &View) -> String {
    if let Some(question) = &view.question {
        return question.to_string();
    }
    match view.seats.iter().find(|seat| seat.is_active) {
        Some(seat) => format!("What does {} do?", seat.name),
        None => sentence_case(view.phase),
    }
}

fn choices_text(actions: &[LegalAction], pack: &Pack) -> String {
    // A longer label pushes its own note along, and not everyone's.
    const WIDEST_COLUMN: usize = 36;
    let labels: Vec<String> = actions.iter().map(label).collect();
    let width =
        labels.iter().map(|label| label.chars().count()).filter(|&width| width <= WIDEST_COLUMN).max().unwrap_or(0);
    let mut text = String::new();
    let mut last_source = None;
    for (number, (action, label)) in (1..).zip(actions.iter().zip(labels)) {
        let mut notes: Vec<String> = action.hint.iter().map(ToString::to_string).collect();
        // One card at several targets has its rules said once.
        if action.source.as_ref() != last_source {
            notes.extend(rules(action, pack));
        }
        last_source = action.source.as_ref();
        text += format!("{number:>4}  {label:width$}  {}", notes.join(" ")).trim_end();
        text += "\n";
    }
    text
}

fn label(action: &LegalAction) -> String {
    match action.cost {
        Some(cost) => format!("{} [{cost}]", action.label),
        None => action.label.to_string(),
    }
}

/// The rules of what an action is about, on one line.
fn rules(action: &LegalAction, pack: &Pack) -> Option<String> {
    let (address, tier) = action.source.as_ref()?;
    let entry = pack.entry(&address.kind, &address.id)?;
    let face = dossier_render::upgraded_face(pack, &address.kind, entry, *tier)?;
    Some(face.rules.replace('\n', " "))
}
