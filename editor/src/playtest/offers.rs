//! What the unit whose turn it is can do: its hand as faces, and the rest as buttons.

use dossier_engine::{Decision, Group, Offer, Table};
use egui::{Align2, Button, Color32, Response, Sense, StrokeKind, Ui, vec2};

use crate::scene::Scene;
use crate::theme::{GAP, Palette, strong_font};
use crate::thumbnails::{Thumbnails, face_size, paint_blank};
use crate::widgets::{caption, describe, log_ui, named, primary, sentence};

const CARD_WIDTHS: [f32; 5] = [200.0, 164.0, 140.0, 120.0, 100.0];

/// Returns the decision, unless the offer that was clicked first needs a target.
pub(super) fn ui(
    ui: &mut Ui,
    scene: &Scene<'_>,
    table: &Table,
    aiming: &mut Option<usize>,
    thumbnails: &mut Thumbnails,
) -> Option<Decision> {
    let (hand, mut others): (Vec<_>, Vec<_>) =
        table.offers.iter().enumerate().partition(|(_, offer)| offer.group == Group::Hand);
    let fits = |width: &f32| {
        hand.len() as f32 * (width + GAP) <= ui.available_width() && face_size(*width).y + 32.0 <= ui.available_height()
    };
    let width = CARD_WIDTHS.into_iter().find(fits).unwrap_or(CARD_WIDTHS[4]);
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        others.sort_by_key(|(_, offer)| offer.group == Group::Action);
        for (index, offer) in others {
            let label = offer.cost.map_or(offer.name.clone(), |cost| format!("{} · {cost}", offer.name));
            let button = if offer.group == Group::EndTurn {
                primary(ui, &label)
            } else {
                Button::new(label).selected(*aiming == Some(index))
            };
            let response = ui.add_enabled(offer.refusal.is_none(), button);
            named(ui, &response, &offer.name);
            if explained(response, scene, offer).clicked() {
                clicked = Some(index);
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        for (index, offer) in hand {
            let response = card_ui(ui, scene, offer, width, thumbnails);
            if *aiming == Some(index) || offer.refusal.is_none() && (response.hovered() || response.has_focus()) {
                ui.painter().rect_stroke(response.rect, 6.0, (2.0, Palette::of(ui).accent), StrokeKind::Inside);
            }
            if explained(response, scene, offer).clicked() {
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

fn card_ui(ui: &mut Ui, scene: &Scene<'_>, offer: &Offer, width: f32, thumbnails: &mut Thumbnails) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(face_size(width), Sense::click());
    describe(&response, egui::Role::Button, || format!("Play {}", offer.name));
    match &offer.source {
        Some((entry, tier)) => thumbnails.paint(
            ui,
            scene,
            rect,
            (entry, *tier),
            if offer.refusal.is_some() { Color32::from_gray(100) } else { Color32::WHITE },
        ),
        None => paint_blank(ui, rect, &offer.name),
    }
    // The face has the printed cost, which a rule may have changed.
    if let Some(cost) = offer.cost.filter(|_| offer.source.is_none() || offer.cost != offer.printed_cost) {
        let center = rect.right_top() + vec2(-0.13, 0.25) * width;
        ui.painter().circle_filled(
            center,
            11.0,
            if offer.refusal.is_some() { palette.control } else { palette.accent },
        );
        ui.painter().text(
            center,
            Align2::CENTER_CENTER,
            cost,
            strong_font(13.5),
            if offer.refusal.is_some() { palette.text } else { palette.on_accent },
        );
    }
    response
}

/// Pointing at an offer shows its rules, and the arithmetic that it would do.
fn explained(response: Response, scene: &Scene<'_>, offer: &Offer) -> Response {
    let explain = |ui: &mut Ui| {
        let face = offer.source.as_ref().and_then(|(entry, tier)| {
            dossier_render::upgraded_face(scene.pack, &entry.kind, scene.pack.entry(&entry.kind, &entry.id)?, *tier)
        });
        ui.label(face.map_or(offer.name.clone(), |face| format!("{}: {}", face.title, face.rules)));
        match (&offer.refusal, offer.ways.as_slice()) {
            (Some(why), _) => {
                caption(ui, sentence(why));
            }
            (None, [only]) => log_ui(ui, &only.forecast),
            _ => {}
        }
    };
    let has_more_to_say =
        offer.source.is_some() || offer.refusal.is_some() || offer.ways.iter().any(|way| !way.forecast.is_empty());
    if has_more_to_say { response.on_hover_ui(explain).on_disabled_hover_ui(explain) } else { response }
}
