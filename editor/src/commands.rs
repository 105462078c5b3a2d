//! What the user can ask for. Menus, keys and the palette all send the same values.

use std::ops::Range;

use dossier_content::Edit;
use dossier_engine::{MatchupRequest, Playtest};
use dossier_schema::{Address, Path};
use egui::{Key, KeyboardShortcut, Modifiers};
use serde_json::Value;

use crate::dialogs::FileTask;
use crate::page::{Page, View};
use crate::table::TableLayout;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Do(Action),
    Edit(Edit),
    /// Replaces some bytes of one of the pack's own files.
    Splice {
        file: String,
        span: Range<usize>,
        text: String,
    },
    Go(Page),
    /// Goes to a page, and there to a field or to some bytes of the text.
    Reveal(Page, Spot),
    /// Makes an entry the current one, with no new step to go back from.
    Select(Address),
    /// Asks for the id of a new entry, which starts as this value or else blank.
    New {
        kind: String,
        start: Option<Value>,
    },
    /// Adds an entry at once, from its kind's first pattern, and stays on the page.
    Create {
        entry: Address,
        name: String,
    },
    Experiment(ExperimentStart),
    /// How a kind's table is to be shown from now on.
    KeepLayout(String, TableLayout),
    OpenPack(String),
    /// Shows the conflicts that git has marked in this file, as choices.
    SettleConflicts(String),
    ChooseArt(Address),
    Ask(FileTask),
    /// Starts this fight at the playtest table.
    Play(Box<MatchupRequest>),
    /// Takes up a fight in which some decisions have been made.
    PlayOn(Box<dossier_engine::Playtest>),
    /// Opens this game on the Play page.
    PlayCampaign(Box<Playtest>),
    /// A result or a refusal to tell the user of.
    Say(Result<String, String>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Spot {
    pub path: Path,
    pub offset: Option<usize>,
}

/// A command that needs no more than the current page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    NewPack,
    Open,
    Save,
    SaveAs,
    Export,
    ExportGame,
    Print,
    CopyFace,
    SaveFace,
    ChangeLook,
    ExportSheet,
    ImportSheet,
    ExportLines,
    ImportLines,
    ExportScript,
    ExportStrings,
    ImportStrings,
    SetUpMerging,
    Welcome,
    Quit,
    Undo,
    Redo,
    NewEntry,
    Duplicate,
    Rename,
    Move,
    Delete,
    Search,
    Commands,
    Back,
    Forward,
    PreviousEntry,
    NextEntry,
    NextProblem,
    Usages,
    Show(View),
    Overview,
    PackSettings,
    Changes,
    Playtest,
    Play,
    PlayInBrowser,
    Lab,
    Campaign,
    Lines,
    Graph,
    ToggleOnlyMine,
    ToggleNavigator,
    ToggleProblems,
    TogglePreview,
    ToggleTheme,
}

impl Action {
    /// Each menu, with its groups.
    pub(crate) const MENUS: [(&str, &[&[Self]]); 4] = [
        (
            "File",
            &[
                &[Self::NewPack, Self::Open, Self::Welcome],
                &[Self::Changes, Self::Save, Self::SaveAs, Self::Export, Self::ExportGame],
                &[Self::Print, Self::SaveFace],
                &[Self::ExportSheet, Self::ImportSheet, Self::ExportStrings, Self::ImportStrings],
                &[Self::ExportScript, Self::ExportLines, Self::ImportLines],
                &[Self::SetUpMerging],
                &[Self::Quit],
            ],
        ),
        (
            "Edit",
            &[
                &[Self::Undo, Self::Redo],
                &[Self::NewEntry, Self::Duplicate, Self::Rename, Self::Move, Self::Delete],
                &[Self::CopyFace, Self::ChangeLook],
            ],
        ),
        (
            "Go",
            &[
                &[Self::Search, Self::Commands],
                &[Self::Back, Self::Forward, Self::PreviousEntry, Self::NextEntry],
                &[Self::NextProblem, Self::Usages],
                &[
                    Self::Overview,
                    Self::PackSettings,
                    Self::Playtest,
                    Self::Play,
                    Self::PlayInBrowser,
                    Self::Lab,
                    Self::Campaign,
                    Self::Lines,
                    Self::Graph,
                ],
            ],
        ),
        (
            "View",
            &[
                &[Self::Show(View::Form), Self::Show(View::Table), Self::Show(View::Gallery), Self::Show(View::Yaml)],
                &[
                    Self::ToggleOnlyMine,
                    Self::ToggleNavigator,
                    Self::ToggleProblems,
                    Self::TogglePreview,
                    Self::ToggleTheme,
                ],
            ],
        ),
    ];

    pub(crate) const ON_AN_ENTRY: [Self; 5] = [Self::Usages, Self::Duplicate, Self::Rename, Self::Move, Self::Delete];

    pub(crate) const ON_A_FACE: [Self; 4] = [Self::CopyFace, Self::SaveFace, Self::Print, Self::ChangeLook];

    /// Returns whether it was clicked.
    pub(crate) fn menu_ui(self, ui: &mut egui::Ui, is_enabled: bool) -> bool {
        ui.spacing_mut().button_padding.x = crate::theme::GAP;
        let button =
            egui::Button::new(self.label()).shortcut_text(self.keys(ui.ctx())).wrap_mode(egui::TextWrapMode::Extend);
        let item = ui.add_enabled(is_enabled, button);
        crate::widgets::named(ui, &item, self.label());
        item.clicked()
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::MENUS.into_iter().flat_map(|(_, groups)| groups).flat_map(|group| group.iter().copied())
    }

    pub(crate) fn label(self) -> &'static str {
        self.describe().0
    }

    pub(crate) fn shortcut(self) -> Option<KeyboardShortcut> {
        self.describe().1.map(|(modifiers, key)| KeyboardShortcut::new(modifiers, key))
    }

    pub(crate) fn keys(self, context: &egui::Context) -> String {
        self.shortcut().map(|shortcut| context.format_shortcut(&shortcut)).unwrap_or_default()
    }

    fn describe(self) -> (&'static str, Option<(Modifiers, Key)>) {
        let command = |key| Some((Modifiers::COMMAND, key));
        let shifted = |key| Some((Modifiers::COMMAND | Modifiers::SHIFT, key));
        let alt = |key| Some((Modifiers::ALT, key));
        match self {
            Self::NewPack => ("New pack…", shifted(Key::N)),
            Self::Open => ("Open…", command(Key::O)),
            Self::Save => ("Save", command(Key::S)),
            Self::SaveAs => ("Save as…", shifted(Key::S)),
            Self::Export => ("Export…", command(Key::E)),
            Self::ExportGame => ("Export a playable build…", None),
            Self::Print => ("Print…", shifted(Key::E)),
            Self::CopyFace => ("Copy the face", None),
            Self::SaveFace => ("Save the face as a picture…", None),
            Self::ChangeLook => ("Change how it looks", None),
            Self::PlayInBrowser => ("Play in the browser", None),
            Self::ExportSheet => ("Export this kind as a spreadsheet…", None),
            Self::ExportLines => ("Export lines to proofread…", None),
            Self::ImportLines => ("Import proofread lines…", None),
            Self::ExportScript => ("Export the story as a script…", None),
            Self::ImportSheet => ("Import a spreadsheet of this kind…", None),
            Self::ExportStrings => ("Export text to translate…", None),
            Self::ImportStrings => ("Import a translation…", None),
            Self::SetUpMerging => ("Set up merging by entry", None),
            Self::Welcome => ("Recent packs", None),
            Self::Quit => ("Quit", command(Key::Q)),
            Self::Undo => ("Undo", command(Key::Z)),
            Self::Redo => ("Redo", shifted(Key::Z)),
            Self::NewEntry => ("New entry…", command(Key::N)),
            Self::Duplicate => ("Duplicate…", command(Key::D)),
            Self::Rename => ("Rename…", Some((Modifiers::NONE, Key::F2))),
            Self::Move => ("Move to another file…", shifted(Key::M)),
            Self::Delete => ("Delete…", shifted(Key::D)),
            Self::Search => ("Search everything", command(Key::P)),
            Self::Commands => ("Run a command", shifted(Key::P)),
            Self::Back => ("Back", alt(Key::ArrowLeft)),
            Self::Forward => ("Forward", alt(Key::ArrowRight)),
            Self::PreviousEntry => ("Previous entry", alt(Key::ArrowUp)),
            Self::NextEntry => ("Next entry", alt(Key::ArrowDown)),
            Self::NextProblem => ("Next problem", Some((Modifiers::NONE, Key::F8))),
            Self::Usages => ("Find usages", Some((Modifiers::SHIFT, Key::F12))),
            Self::Show(View::Form) => ("Show the form", command(Key::Num1)),
            Self::Show(View::Table) => ("Show the table", command(Key::Num2)),
            Self::Show(View::Gallery) => ("Show the gallery", command(Key::Num3)),
            Self::Show(View::Yaml) => ("Show the YAML", command(Key::Num4)),
            Self::Overview => ("Pack overview", shifted(Key::O)),
            Self::PackSettings => ("Pack settings", command(Key::Comma)),
            Self::Changes => ("Review changes", command(Key::R)),
            Self::ToggleOnlyMine => ("List only this pack's own entries, or all", command(Key::M)),
            Self::Playtest => ("Playtest table", command(Key::T)),
            Self::Play => ("Play a campaign", shifted(Key::T)),
            Self::Campaign => ("Campaign: board, shop and simulation", shifted(Key::K)),
            Self::Lab => ("Balance lab", command(Key::K)),
            Self::Lines => ("All lines", command(Key::L)),
            Self::Graph => ("Story graph", command(Key::G)),
            Self::ToggleNavigator => ("Show or hide the navigator", command(Key::B)),
            Self::ToggleProblems => ("Show or hide problems", command(Key::J)),
            Self::TogglePreview => ("Show or hide the preview", shifted(Key::B)),
            Self::ToggleTheme => ("Switch dark and light", shifted(Key::L)),
        }
    }

    /// Takes the keys that were pressed out of the input, so that no widget sees them.
    pub(crate) fn take_pressed(context: &egui::Context) -> Vec<Self> {
        // On macOS, Option with an arrow moves the text cursor by a word.
        let is_typing_on_mac = context.os().is_mac() && context.text_edit_focused();
        let mut keyed: Vec<(Self, KeyboardShortcut)> =
            Self::all().filter_map(|action| Some((action, action.shortcut()?))).collect();
        keyed.retain(|(_, keys)| !(keys.modifiers.alt && is_typing_on_mac));
        keyed.push((Self::Redo, KeyboardShortcut::new(Modifiers::COMMAND, Key::Y)));
        // Ctrl+Z matches Ctrl+Shift+Z too, so shifted keys go first.
        keyed.sort_by_key(|(_, keys)| !keys.modifiers.shift);
        context.input_mut(|input| {
            let mouse = [(egui::PointerButton::Extra1, Self::Back), (egui::PointerButton::Extra2, Self::Forward)];
            let mut pressed = Vec::new();
            for (button, action) in mouse {
                if input.pointer.button_pressed(button) {
                    pressed.push(action);
                }
            }
            for (action, keys) in keyed {
                let presses = input.count_and_consume_key(keys.modifiers, keys.logical_key);
                pressed.extend(std::iter::repeat_n(action, presses));
            }
            pressed
        })
    }
}

/// An experiment on one number, as its menu offers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExperimentStart {
    pub aim: Aim,
    pub entry: Address,
    pub field: Path,
    pub number: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Sweep,
    MeetTargets,
    EvenFight,
    Impact,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_actions_share_their_keys() {
        let keys: Vec<_> = Action::all().filter_map(Action::shortcut).collect();
        assert_eq!(keys.iter().collect::<std::collections::HashSet<_>>().len(), keys.len());
    }
}
