//! A campaign between its fights: what is at stake, what can be done, and how the company stands.

use dossier_engine::{Decision, Group, Listing, Offer, Table, View};
use egui::{Label, RichText, TextWrapMode, Ui};

use crate::playtest::{explained, link_ui, offer_button_ui, offer_face_ui, seats_ui};
use crate::scene::Scene;
use crate::theme::{GAP, Palette};
use crate::thumbnails::Thumbnails;
use crate::widgets::{block_frame, caption};

/// With less room than this beside its button, what is known of an offer goes below.
const NARROWEST_HINT: f32 = 240.0;

/// The lists that a decision is made on, and that go above its choices.
fn is_leading(list: &Listing) -> bool {
    matches!(list.kind, "map" | "scene" | "locked" | "debrief" | "gains")
}

pub(super) fn ui(ui: &mut Ui, scene: &Scene<'_>, table: &Table, thumbnails: &mut Thumbnails) -> Option<Decision> {
    let view = &table.view;
    standing_ui(ui, scene, view);
    lists_ui(ui, scene, view.lists.iter().filter(|list| is_leading(list)));
    for warning in &view.warnings {
        ui.colored_label(Palette::of(ui).bad, format!("⚠ {warning}"));
    }
    let mut decision = None;
    let mut sections: Vec<Option<&str>> = Vec::new();
    for offer in &table.offers {
        if !sections.contains(&offer.section.as_deref()) {
            sections.push(offer.section.as_deref());
        }
    }
    for section in sections {
        let offers: Vec<&Offer> = table.offers.iter().filter(|offer| offer.section.as_deref() == section).collect();
        let clicked = section_ui(ui, scene, section, &offers, thumbnails);
        decision = clicked.and_then(|offer| offer.ways.first()).map(|way| way.decision.clone()).or(decision);
    }
    ui.add_space(GAP);
    seats_ui(ui, scene, &view.seats, None);
    lists_ui(ui, scene, view.lists.iter().filter(|list| !is_leading(list)));
    decision
}

/// The company's numbers, and its open hooks.
fn standing_ui(ui: &mut Ui, scene: &Scene<'_>, view: &View) {
    // The main figures come first, and then a dozen meters that mostly stand at 0.
    const ALWAYS_SHOWN: usize = 3;
    let shown = view.figures.iter().enumerate().filter(|(place, figure)| *place < ALWAYS_SHOWN || figure.value != 0);
    let figures: Vec<String> =
        shown.map(|(_, figure)| format!("{} {}", figure.label, figure.value).replace(' ', "\u{a0}")).collect();
    ui.label(figures.join(" · "));
    if view.statuses.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        caption(ui, "Open hooks");
        for hook in &view.statuses {
            let text =
                if hook.stacks == 0 { hook.name.clone() } else { format!("{}, level {}", hook.name, hook.stacks) };
            let text = RichText::new(text.replace(' ', "\u{a0}")).size(12.0).color(Palette::of(ui).violet);
            link_ui(ui, scene, text, hook.source.as_ref());
        }
    });
}

/// Offers under a heading are buttons in a row. Those under none get a line each, with what is known of them.
fn section_ui<'o>(
    ui: &mut Ui,
    scene: &Scene<'_>,
    heading: Option<&str>,
    offers: &[&'o Offer],
    thumbnails: &mut Thumbnails,
) -> Option<&'o Offer> {
    let mut clicked = None;
    let (in_a_row, on_lines): (Vec<&Offer>, Vec<&Offer>) =
        offers.iter().partition(|offer| heading.is_some() || offer.group == Group::Hand);
    if let Some(heading) = heading {
        caption(ui, heading);
    }
    if !in_a_row.is_empty() {
        ui.horizontal_wrapped(|ui| {
            for offer in in_a_row {
                let response = if offer.group == Group::Hand {
                    offer_face_ui(ui, scene, offer, thumbnails)
                } else {
                    offer_button_ui(ui, offer, false)
                };
                if explained(response, scene, offer, thumbnails).clicked() {
                    clicked = Some(offer);
                }
            }
        });
    }
    for offer in on_lines {
        if line_ui(ui, scene, offer, thumbnails) {
            clicked = Some(offer);
        }
    }
    clicked
}

/// Returns whether it was clicked.
fn line_ui(ui: &mut Ui, scene: &Scene<'_>, offer: &Offer, thumbnails: &mut Thumbnails) -> bool {
    let hints: Vec<&str> = offer.ways.iter().flat_map(|way| &way.forecast).map(|hint| &*hint.text).collect();
    let mut hint = (!hints.is_empty()).then(|| Label::new(RichText::new(hints.join(" ")).size(12.0).weak()).wrap());
    let row = ui.horizontal(|ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
        let button = explained(offer_button_ui(ui, offer, false), scene, offer, thumbnails);
        if let Some(hint) = hint.take_if(|_| ui.available_width() >= NARROWEST_HINT) {
            ui.add(hint);
        }
        button.clicked()
    });
    if let Some(hint) = hint {
        ui.add(hint);
    }
    row.inner
}

pub(super) fn lists_ui<'l>(ui: &mut Ui, scene: &Scene<'_>, lists: impl Iterator<Item = &'l Listing>) {
    let palette = Palette::of(ui);
    for list in lists {
        block_frame(ui).inner_margin(6).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().interact_size.y = 16.0;
            ui.spacing_mut().item_spacing = egui::vec2(12.0, 3.0);
            if matches!(list.kind, "scene" | "briefing" | "debrief") {
                for item in &list.items {
                    link_ui(ui, scene, RichText::new(item.text.to_string()), item.source.as_ref());
                }
                return;
            }
            if list.kind == "locked" {
                for item in &list.items {
                    ui.weak(format!("{}: {}", list.title, item.text));
                }
                return;
            }
            ui.horizontal_wrapped(|ui| {
                caption(ui, list.title.to_string());
                for item in &list.items {
                    let text = RichText::new(item.text.to_string().replace(' ', "\u{a0}")).size(12.5);
                    let text = if item.is_current { text.color(palette.accent).underline() } else { text };
                    link_ui(ui, scene, text, item.source.as_ref());
                }
            });
        });
    }
}
