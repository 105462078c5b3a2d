//! One arc at a time: which events lead to which, by a sequel, a flag or a vow.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use dossier_schema::expedition::campaign::{StoryEvent, Vow};
use dossier_schema::expedition::{Tag, TagGroup};
use dossier_schema::{Address, Entry, Pack, count_of};
use dossier_validator::{Touch, story_links};
use egui::epaint::CubicBezierShape;
use egui::{Align2, Button, Color32, FontId, Rect, ScrollArea, Sense, Stroke, Ui, vec2};

use crate::commands::Command;
use crate::page::Page;
use crate::scene::Scene;
use crate::theme::Palette;
use crate::widgets::{Picker, caption, choice, drop_down, empty_state};

const NODE: egui::Vec2 = vec2(170.0, 34.0);
const PITCH: egui::Vec2 = vec2(340.0, 64.0);

/// By the ids of the earlier event and the later, what leads from one to the other.
type Ways = BTreeMap<(String, String), String>;

struct Arc {
    /// From left to right, by how many steps each event is from a start.
    columns: Vec<Vec<String>>,
    ways: Ways,
}

fn ways_in(pack: &Pack) -> Ways {
    let mut ways = Ways::new();
    for event in pack.all::<StoryEvent>() {
        for sequel in event.sequels() {
            let wait = format!("{} later", count_of(usize::from(sequel.after), "expedition"));
            let label = if sequel.after == 0 { "at once".to_owned() } else { wait };
            ways.insert((event.id.to_string(), sequel.event.to_string()), label);
        }
    }
    // A sequel's own flags would only draw its arc a second time.
    let sequels: BTreeSet<String> = ways.keys().map(|(_, later)| later.clone()).collect();
    let name_of = |subject: &Address| match subject.kind.as_str() {
        Vow::KIND => pack.get::<Vow>(&subject.id).map(|vow| format!("the vow {}", vow.name)),
        Tag::KIND => {
            pack.get::<Tag>(&subject.id).filter(|tag| tag.group == TagGroup::Flag).map(|tag| tag.name.to_string())
        }
        _ => None,
    };
    let mut links = story_links(pack);
    links.retain(|link| link.entry.kind == StoryEvent::KIND);
    for setter in links.iter().filter(|link| link.touch == Touch::Sets) {
        let Some(name) = name_of(&setter.subject) else { continue };
        for reader in links.iter().filter(|link| link.touch == Touch::Reads && link.subject == setter.subject) {
            if reader.entry != setter.entry && !sequels.contains(&reader.entry.id) {
                ways.entry((setter.entry.id.clone(), reader.entry.id.clone())).or_insert_with(|| name.clone());
            }
        }
    }
    ways
}

/// Takes out of `ways` all that are joined to its first.
fn take_arc(ways: &mut Ways) -> Option<Arc> {
    let ((first, _), _) = ways.first_key_value()?;
    let mut members = BTreeSet::from([first.clone()]);
    let mut own = Ways::new();
    loop {
        let touches = |(from, to): &(String, String), _: &mut String| members.contains(from) || members.contains(to);
        let joined: Vec<_> = ways.extract_if(.., touches).collect();
        if joined.is_empty() {
            break;
        }
        members.extend(joined.iter().flat_map(|((from, to), _)| [from.clone(), to.clone()]));
        own.extend(joined);
    }

    let is_start = |id: &&String| own.keys().all(|(_, to)| to != *id);
    let mut open: VecDeque<(String, usize)> = members.iter().filter(is_start).map(|id| (id.clone(), 0)).collect();
    let mut columns: Vec<Vec<String>> = Vec::new();
    // Events that lead round in a circle have no start, so any of them will do.
    while let Some((id, depth)) = open.pop_front().or_else(|| Some((members.first()?.clone(), 0))) {
        if members.remove(&id) {
            open.extend(own.keys().filter(|(from, _)| *from == id).map(|(_, to)| (to.clone(), depth + 1)));
            columns.resize(columns.len().max(depth + 1), Vec::new());
            columns[depth].push(id);
        }
    }
    Some(Arc { columns, ways: own })
}

pub(crate) fn ui(ui: &mut Ui, scene: &Scene<'_>) {
    let found = scene.derived(ui, "arcs", (), |pack, ()| {
        let mut ways = ways_in(pack);
        std::iter::from_fn(|| take_arc(&mut ways)).collect::<Vec<_>>()
    });
    let Some(arcs) = found else { return };
    let name_of = |id: &str| scene.name_of(&Address::new(StoryEvent::KIND, id));
    let kept = egui::Id::unique("the arc that is shown");
    let wanted: String = ui.data(|data| data.get_temp(kept)).unwrap_or_default();
    let Some(arc) = arcs.iter().find(|arc| arc.columns[0][0] == wanted).or(arcs.first()) else {
        return empty_state(
            ui,
            "No arcs yet",
            "Give a choice a sequel, or a flag that another event asks for.",
            |_| {},
        );
    };
    ui.horizontal(|ui| {
        let options = || arcs.iter().map(|arc| choice(&arc.columns[0][0], name_of(&arc.columns[0][0]))).collect();
        let (_, picked) = Picker::named("Arc").in_words().show(ui, drop_down(name_of(&arc.columns[0][0])), options);
        if let Some(id) = picked {
            ui.data_mut(|data| data.insert_temp(kept, id));
        }
        caption(ui, format!("One of {}. Click an event to open it.", count_of(arcs.len(), "arc")));
    });
    ScrollArea::both().auto_shrink(false).show(ui, |ui| arc_ui(ui, scene, arc));
}

fn arc_ui(ui: &mut Ui, scene: &Scene<'_>, arc: &Arc) {
    let rows = arc.columns.iter().map(Vec::len).max().unwrap_or(0) as f32;
    let size = vec2((arc.columns.len() - 1) as f32 * PITCH.x + NODE.x, rows * PITCH.y + NODE.y);
    let (area, _) = ui.allocate_exact_size(size, Sense::hover());
    let mut places = BTreeMap::new();
    for (column, ids) in arc.columns.iter().enumerate() {
        for (row, id) in ids.iter().enumerate() {
            let row = row as f32 + (rows - ids.len() as f32) / 2.0 + 0.3;
            places.insert(id, Rect::from_min_size(area.min + vec2(column as f32, row) * PITCH, NODE));
        }
    }
    let palette = Palette::of(ui);
    for ((from, to), label) in &arc.ways {
        let start = places[from].right_center();
        let end = places[to].left_center();
        let bend = vec2((PITCH.x - NODE.x) / 2.0, 0.0);
        let stroke = Stroke::new(1.5, palette.accent);
        let points = [start, start + bend, end - bend, end];
        ui.painter().add(CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, stroke));
        ui.painter().arrow(end - vec2(24.0, 0.0), vec2(24.0, 0.0), stroke);
        let above = start.lerp(end, 0.5) - vec2(0.0, 6.0);
        ui.painter().text(above, Align2::CENTER_BOTTOM, label, FontId::proportional(11.5), palette.text);
    }
    for (id, place) in places {
        let event = Address::new(StoryEvent::KIND, id);
        let button = ui.put(place, Button::new(scene.name_of(&event)).truncate());
        scene.send_if(button.clicked(), || Command::Go(Page::form(&event)));
    }
}
