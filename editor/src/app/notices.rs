//! Results and refusals, shown over the page for a while. The status bar alone is easy to miss.

use std::time::Duration;

use egui::{Align2, Area, Context, Frame, Id, Label, Order, vec2};

use crate::theme::Palette;
use crate::widgets::{sentence, with_code};

const MOST_SHOWN: usize = 3;
const RESULT_SECONDS: f64 = 4.0;
const REFUSAL_SECONDS: f64 = 10.0;

struct Toast {
    notice: Result<String, String>,
    /// On the window's clock.
    until: f64,
}

#[derive(Default)]
pub(super) struct Toasts(Vec<Toast>);

impl Toasts {
    pub(super) fn add(&mut self, context: &Context, notice: Result<String, String>) {
        let seconds = if notice.is_ok() { RESULT_SECONDS } else { REFUSAL_SECONDS };
        self.0.retain(|toast| toast.notice != notice);
        self.0.push(Toast { notice, until: context.input(|input| input.time) + seconds });
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
    }

    /// Something has since worked, so they no longer apply.
    pub(super) fn drop_refusals(&mut self) {
        self.0.retain(|toast| toast.notice.is_ok());
    }

    /// They take no input, so a click reaches what is under them. Pointing at them keeps them up.
    pub(super) fn ui(&mut self, context: &Context) {
        let now = context.input(|input| input.time);
        self.0.retain(|toast| toast.until > now);
        let Some(soonest) = self.0.iter().map(|toast| toast.until).min_by(f64::total_cmp) else { return };
        context.request_repaint_after(Duration::from_secs_f64(soonest - now));

        let area = Area::new(Id::unique("toasts")).order(Order::Tooltip).interactable(false);
        let shown = area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -36.0)).show(context, |ui| {
            let palette = Palette::of(ui);
            ui.set_max_width(560.0);
            for toast in &self.0 {
                let (text, edge) = match &toast.notice {
                    Ok(said) => (said.clone(), palette.good),
                    Err(why) => (sentence(why), palette.bad),
                };
                Frame::popup(ui.style()).stroke((1.0, edge)).inner_margin(10).show(ui, |ui| {
                    ui.add(Label::new(with_code(&text, 13.5, palette.strong)).wrap());
                });
            }
        });
        if context.pointer_hover_pos().is_some_and(|pointer| shown.response.rect.contains(pointer)) {
            for toast in &mut self.0 {
                toast.until = toast.until.max(now + 1.0);
            }
        }
    }
}
