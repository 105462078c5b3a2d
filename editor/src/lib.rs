//! Dossier's desktop editor. It calls the same functions as the command line.

mod app;
mod commands;
mod dialogs;
mod document;
mod form;
mod inspector;
mod navigator;
mod preview;
mod problems;
mod quick_sim;
mod theme;
mod widgets;
mod worker;

use dossier_content::Project;

/// Opens a window on `project`, and returns when it is closed.
///
/// # Errors
/// Why no window could be opened, such as there being no display.
pub fn run(project: Project) -> Result<(), String> {
    let viewport = egui::ViewportBuilder::default()
        .with_title("Dossier")
        .with_inner_size([1400.0, 880.0])
        .with_min_inner_size([1000.0, 620.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let start = move || {
        eframe::run_native(
            "dossier",
            options,
            Box::new(|context| Ok(Box::new(app::Editor::new(&context.egui_ctx, project)))),
        )
    };
    // The windowing libraries panic, instead of failing, when a system library is missing.
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(start))
        .map_err(|_| "it stopped with the fault shown above".to_owned())?;
    outcome.map_err(|error| error.to_string().rsplit(": ").next().unwrap_or_default().to_owned())
}

#[cfg(test)]
mod tests;
