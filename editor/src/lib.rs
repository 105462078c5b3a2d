//! Dossier's desktop editor. It calls the same functions as the command line.

mod analysis;
mod app;
mod background;
mod blank;
mod commands;
mod dialogs;
mod document;
mod expedition;
mod faults;
mod findings;
mod form;
mod gallery;
mod game_views;
mod games;
mod ids;
mod lab;
mod long_run;
mod looks;
mod merging;
mod navigator;
mod page;
mod pages;
mod palette;
mod patterns;
mod playtest;
mod preview;
mod quick_sim;
mod recovery;
mod replay;
mod review;
mod scene;
mod search;
mod settings;
mod sides;
mod spelling;
mod table;
mod theme;
mod thumbnails;
mod widgets;
mod worker;
mod yaml;

use std::sync::{Mutex, PoisonError};

use dossier_content::{Origin, Project};
use dossier_schema::Ruleset;

pub use app::Editor;

const APP_ID: &str = "dossier";

/// The open window, until it has been asked to close.
static WINDOW: Mutex<Option<egui::Context>> = Mutex::new(None);

/// Asks the window to close, as its own button would. Returns whether there was one that had not been asked yet.
pub fn ask_to_close() -> bool {
    let Some(window) = WINDOW.lock().unwrap_or_else(PoisonError::into_inner).take() else { return false };
    window.send_viewport_cmd_to(egui::ViewportId::ROOT, egui::ViewportCommand::Close);
    true
}

/// Opens a window on `project`, or with `None` on the welcome screen, and returns when it is closed.
///
/// # Errors
/// Why no window could be opened, such as there being no display.
pub fn run(project: Option<Project>) -> Result<(), String> {
    launch(project, None)
}

/// The same, and offers to adopt the card database in `folder`.
///
/// # Errors
/// Why no window could be opened.
pub fn run_adopting(folder: &str) -> Result<(), String> {
    launch(None, Some(commands::Command::OpenPack(folder.to_owned())))
}

fn launch(project: Option<Project>, first: Option<commands::Command>) -> Result<(), String> {
    std::thread::spawn(dossier_validator::Speller::warm_up);
    let is_welcome = project.is_none();
    let project = match project {
        Some(project) => project,
        None => Project::open(Origin::Builtin(Ruleset::default().name())).map_err(|error| error.to_string())?,
    };
    let home = eframe::storage_dir(APP_ID).unwrap_or_else(|| std::env::temp_dir().join(APP_ID));
    let viewport = egui::ViewportBuilder::default()
        .with_title("Dossier")
        .with_app_id(APP_ID)
        .with_icon(eframe::icon_data::from_png_bytes(include_bytes!("../icon/dossier.png")).unwrap_or_default())
        .with_inner_size([1440.0, 900.0])
        .with_min_inner_size([1000.0, 560.0]);
    let options = eframe::NativeOptions {
        viewport,
        // The system menu's Cmd+Q would end the process with no question about unsaved edits.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };

    let create = move |context: &eframe::CreationContext<'_>| {
        *WINDOW.lock().unwrap_or_else(PoisonError::into_inner) = Some(context.egui_ctx.clone());
        let mut editor = Editor::new(&context.egui_ctx, project, home);
        if is_welcome {
            editor.welcome();
        }
        if let Some(command) = first {
            editor.execute(command);
        }
        editor
    };
    let start = move || eframe::run_native(APP_ID, options, Box::new(|context| Ok(Box::new(create(context)))));
    // The windowing libraries panic, instead of failing, when a system library is missing.
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(start))
        .map_err(|_| "it stopped with the fault shown above".to_owned())?;
    // Of a chain of causes, the last is the one that a user can act on.
    outcome.map_err(|error| error.to_string().rsplit(": ").next().unwrap_or_default().to_owned())
}

#[cfg(test)]
mod tests;
