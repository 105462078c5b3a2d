//! What the unit whose turn it is can do: its hand as cards, and the rest as buttons.

use dossier_engine::{Decision, Group, Offer, Table};
use egui::text::LayoutJob;
use egui::{Align2, Button, Color32, FontId, Response, Sense, StrokeKind, Tooltip, Ui, vec2};

use crate::commands::Command;
use crate::page::Page;
use crate::scene::Scene;
use crate::theme::{GAP, Palette, strong_font};
use crate::thumbnails::{Source, Thumbnails, face_size};
use crate::widgets::{caption, describe, log_ui, named, primary, sentence};

const NARROWEST_CARD: f32 = 116.0;
const WIDEST_CARD: f32 = 190.0;
pub(super) const CARD_HEIGHT: f32 = 140.0;

/// Returns the decision, unless the offer that was clicked first needs a target.
pub(crate) fn ui(
    ui: &mut Ui,
    scene: &Scene<'_>,
    table: &Table,
    aiming: &mut Option<usize>,
    thumbnails: &mut Thumbnails,
) -> Option<Decision> {
    let (hand, mut others): (Vec<_>, Vec<_>) =
        table.offers.iter().enumerate().partition(|(_, offer)| offer.group == Group::Hand);
    let share = (ui.available_width() - GAP) / hand.len().max(1) as f32 - GAP;
    let width = share.floor().clamp(NARROWEST_CARD, WIDEST_CARD);
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        others.sort_by_key(|(_, offer)| offer.group == Group::Action);
        for (index, offer) in others {
            let response = button_ui(ui, offer, *aiming == Some(index));
            if explained(response, scene, offer, thumbnails).clicked() {
                clicked = Some(index);
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        for (index, offer) in hand {
            let response = card_ui(ui, scene, offer, width);
            if *aiming == Some(index) || offer.refusal.is_none() && (response.hovered() || response.has_focus()) {
                ui.painter().rect_stroke(response.rect, 6.0, (2.0, Palette::of(ui).accent), StrokeKind::Inside);
            }
            if explained(response, scene, offer, thumbnails).clicked() {
                clicked = Some(index);
            }
        }
    });
    match table.offers[clicked?].ways.as_slice() {
        [] => None,
        [only] => Some(only.decision.clone()),
        _ => {
            // A second click on the same offer puts it down again.
            *aiming = if clicked == *aiming { None } else { clicked };
            None
        }
    }
}

pub(crate) fn button_ui(ui: &mut Ui, offer: &Offer, is_selected: bool) -> Response {
    let label = offer.cost.map_or(offer.name.clone(), |cost| format!("{} · {cost}", offer.name));
    let button =
        if offer.group == Group::EndTurn { primary(ui, &label) } else { Button::new(label).selected(is_selected) };
    let response = ui.add_enabled(offer.refusal.is_none(), button);
    named(ui, &response, &offer.name);
    response
}

/// A card in words that can be read at any size of window. Its face shows when it is pointed at.
fn card_ui(ui: &mut Ui, scene: &Scene<'_>, offer: &Offer, width: f32) -> Response {
    const INSET: f32 = 8.0;
    const COST_WIDTH: f32 = 26.0;
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(width, CARD_HEIGHT), Sense::click());
    describe(&response, egui::Role::Button, || format!("Play {}", offer.name));
    let is_playable = offer.refusal.is_none();
    let mut painter = ui.painter().with_clip_rect(rect.intersect(ui.clip_rect()));
    painter.set_opacity(if is_playable { 1.0 } else { 0.55 });
    painter.rect(rect, 6.0, palette.block, (1.0, palette.edge), StrokeKind::Inside);

    let inner = rect.shrink(INSET);
    if let Some(cost) = offer.cost {
        let center = inner.right_top() + vec2(-10.0, 9.0);
        let (fill, text) =
            if is_playable { (palette.accent, palette.on_accent) } else { (palette.control, palette.text) };
        painter.circle_filled(center, 11.0, fill);
        painter.text(center, Align2::CENTER_CENTER, cost, strong_font(13.5), text);
    }
    let name = painter.layout(offer.name.clone(), strong_font(13.5), palette.strong, inner.width() - COST_WIDTH);
    let rules_top = inner.min + vec2(0.0, name.size().y.max(20.0) + 4.0);
    painter.galley(inner.min, name, palette.strong);
    let mut rules = LayoutJob::simple(rules_of(scene, offer), FontId::proportional(12.5), palette.text, inner.width());
    rules.wrap.max_rows = ((inner.bottom() - rules_top.y) / 16.0).max(1.0) as usize;
    painter.galley(rules_top, painter.layout_job(rules), palette.text);
    response
}

/// A card or a piece of gear to take, as its face. What it costs to take goes below.
pub(crate) fn offer_face_ui(ui: &mut Ui, scene: &Scene<'_>, offer: &Offer, thumbnails: &mut Thumbnails) -> Response {
    const WIDTH: f32 = 168.0;
    const PRICE_HEIGHT: f32 = 18.0;
    let size = face_size(WIDTH);
    let below = if offer.cost.is_some() { PRICE_HEIGHT } else { 0.0 };
    let (whole, response) = ui.allocate_exact_size(size + vec2(0.0, below), Sense::click());
    describe(&response, egui::Role::Button, || offer.name.clone());
    let face = egui::Rect::from_min_size(whole.min, size);
    if let Some((entry, tier)) = &offer.source {
        thumbnails.paint(ui, Source::of(scene), face, (entry, *tier), Color32::WHITE);
    }
    let palette = Palette::of(ui);
    if response.hovered() || response.has_focus() {
        ui.painter().rect_stroke(face, 6, (2.0, palette.accent), StrokeKind::Inside);
    }
    if let Some(cost) = offer.cost {
        let font = FontId::proportional(12.0);
        ui.painter().text(whole.center_bottom(), Align2::CENTER_BOTTOM, format!("{cost:+} gold"), font, palette.text);
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

fn rules_of(scene: &Scene<'_>, offer: &Offer) -> String {
    let face = offer.source.as_ref().and_then(|(entry, tier)| {
        dossier_render::upgraded_face(scene.pack, &entry.kind, scene.pack.entry(&entry.kind, &entry.id)?, *tier)
    });
    face.map(|face| face.rules).unwrap_or_default()
}

/// Pointing at an offer shows its face or its rules, and the arithmetic that it would do. A right click leads to its entry.
pub(crate) fn explained(response: Response, scene: &Scene<'_>, offer: &Offer, thumbnails: &mut Thumbnails) -> Response {
    const FACE_WIDTH: f32 = 240.0;
    let has_more_to_say =
        offer.source.is_some() || offer.refusal.is_some() || offer.ways.iter().any(|way| !way.forecast.is_empty());
    if !has_more_to_say {
        return response;
    }
    if let Some((entry, _)) = &offer.source {
        response.context_menu(|ui| {
            let open = ui.button(format!("Open {}", scene.name_of(entry)));
            scene.send_if(open.clicked(), || Command::Go(Page::form(entry)));
        });
    }
    let tooltip = if response.enabled() { Tooltip::for_enabled(&response) } else { Tooltip::for_disabled(&response) };
    tooltip.show(|ui| {
        match &offer.source {
            Some((entry, tier)) if offer.group == Group::Hand => {
                let (rect, _) = ui.allocate_exact_size(face_size(FACE_WIDTH), Sense::hover());
                thumbnails.paint(ui, Source::of(scene), rect, (entry, *tier), Color32::WHITE);
            }
            _ => {
                let rules = rules_of(scene, offer);
                ui.label(if rules.is_empty() { offer.name.clone() } else { format!("{}: {rules}", offer.name) });
            }
        }
        match (&offer.refusal, offer.ways.as_slice()) {
            (Some(why), _) => {
                caption(ui, sentence(why));
            }
            (None, [only]) => log_ui(ui, &only.forecast),
            _ => {}
        }
    });
    response
}
