//! What each command does.

use dossier_content::Edit;
use dossier_render::language::languages;
use dossier_schema::Address;
use egui::Theme;

use super::Editor;
use crate::commands::{Action, Command, Spot};
use crate::dialogs::{Answers, Dialog, Leave, PackStart, PathDialog, PathPurpose, Reply};
use crate::findings::reveal;
use crate::page::{Page, View};
use crate::search::COMMANDS_ONLY;
use crate::settings::Settings;
use crate::widgets::forget_drafts;

impl Editor {
    pub(super) fn run_commands(&mut self) {
        while self.job.is_none() {
            if let Some(task) = self.views.pages.table.take_task() {
                self.run_task(task);
            } else if let Some(command) = self.commands.pop_front() {
                self.execute(command);
            } else {
                break;
            }
            self.context.request_repaint();
        }
    }

    pub(crate) fn execute(&mut self, command: Command) {
        match command {
            Command::Do(action) if self.is_enabled(action) => self.act(action),
            Command::Do(_) => {}
            Command::Edit(edit) => self.edit(edit),
            Command::Splice { file, span, text } => {
                let old = self.document.project().own().file(&file).map_or("", |file| file.text());
                let text = old
                    .get(..span.start)
                    .zip(old.get(span.end..))
                    .map(|(before, after)| [before, &text, after].concat());
                for text in text {
                    self.edit(Edit::Text { file: file.clone(), text });
                }
            }
            Command::Go(page) => self.go(page),
            Command::Reveal(page, spot) => {
                self.go(page);
                self.spot = Some(spot);
            }
            Command::Select(entry) => self.trail.replace(Page::Entries(entry, self.page().view().unwrap_or_default())),
            Command::New { kind, start } => self.ask_for_entry(&kind, start),
            Command::OpenPack(pack) => self.open(pack),
            Command::ChooseArt(entry) => self.ask_for_path(PathPurpose::Art(entry)),
            Command::Ask(errand) => self.ask_for_path(PathPurpose::Errand(errand)),
            Command::Play(request) => {
                self.views.pages.playtest.start(*request);
                self.go(Page::Playtest);
            }
            Command::Say(status) => self.status = status,
        }
    }

    /// A kind's page with no entry named gets its first.
    pub(super) fn go(&mut self, mut page: Page) {
        if let Page::Entries(entry, _) = &mut page
            && entry.id.is_empty()
        {
            for first in self.document.project().entries_of(&entry.kind).take(1) {
                entry.id.clone_from(&first.address.id);
            }
        }
        if page != *self.page() {
            self.trail.visit(page);
            self.arrived();
        }
    }

    fn arrived(&mut self) {
        forget_drafts(&self.context);
        self.document.end_gesture();
        self.status = Ok(String::new());
        // The views that scroll to the current entry do so when there is a spot.
        self.spot = self.page().view().filter(|&view| view != View::Form).map(|_| Spot::default());
    }

    pub(super) fn is_enabled(&self, action: Action) -> bool {
        let page = self.page();
        let playtest = &self.views.pages.playtest;
        let entry = page.entry().and_then(|entry| self.document.project().entry(entry));
        let has = |page: Page| crate::games::has_page(self.document.project().manifest().ruleset, &page);
        match action {
            Action::Undo if *page == Page::Playtest => playtest.can_undo(),
            Action::Redo if *page == Page::Playtest => playtest.can_redo(),
            Action::Undo => self.document.can_undo(),
            Action::Redo => self.document.can_redo(),
            Action::Back => self.trail.can_step(-1),
            Action::Forward => self.trail.can_step(1),
            Action::Duplicate
            | Action::Rename
            | Action::Move
            | Action::Delete
            | Action::Usages
            | Action::PreviousEntry
            | Action::NextEntry => entry.is_some(),
            Action::ExportSheet | Action::ImportSheet => page.kind().is_some(),
            Action::Playtest => has(Page::Playtest),
            Action::Lab => has(Page::Lab),
            Action::Campaign => has(Page::Campaign),
            Action::Graph => has(Page::Graph),
            Action::NextProblem => !self.analysis.diagnostics().is_empty(),
            _ => true,
        }
    }

    fn act(&mut self, action: Action) {
        let first_kind =
            || Address::new(self.document.project().model().kinds().first().map_or("", |kind| &kind.name), "");
        let current = if let Page::Entries(entry, _) = self.page() { entry.clone() } else { first_kind() };
        match action {
            Action::NewPack => self.ask_for_path(PathPurpose::NewPack(PackStart::Layer(
                self.document.project().manifest().ruleset.name(),
            ))),
            Action::Open => self.ask_for_path(PathPurpose::Open),
            Action::Save => self.save(None),
            Action::SaveAs => self.ask_for_path(PathPurpose::SaveAs(None)),
            Action::Export => {
                let languages = languages(self.document.project()).into_iter().map(str::to_owned).collect();
                self.ask_for_path(PathPurpose::Export(Default::default(), languages))
            }
            Action::ExportSheet => self.export_sheet(current.kind),
            Action::ImportSheet => self.import_sheet(current.kind),
            Action::ExportStrings => self.export_strings(),
            Action::ImportStrings => self.import_strings(),
            Action::Welcome => {
                self.waiting = self.journal.waiting();
                self.go(Page::Welcome);
            }
            Action::Quit => self.leave(Leave::Close),
            Action::Undo if *self.page() == Page::Playtest => self.views.pages.playtest.undo(),
            Action::Redo if *self.page() == Page::Playtest => self.views.pages.playtest.redo(),
            Action::Undo | Action::Redo => self.travel(action),
            Action::NewEntry => self.ask_for_entry(&current.kind, None),
            Action::Duplicate => self.duplicate(&current),
            Action::Rename => self.ask_to_rename(current),
            Action::Move => self.ask_to_move(&current),
            Action::Delete => self.ask_to_delete(&current),
            Action::Search => self.views.palette.open(&self.context, self.document.project(), ""),
            Action::Commands => self.views.palette.open(&self.context, self.document.project(), COMMANDS_ONLY),
            Action::Back | Action::Forward => {
                self.trail.step(if action == Action::Back { -1 } else { 1 });
                self.arrived();
            }
            Action::PreviousEntry | Action::NextEntry => {
                if let Some(neighbor) = self.neighbor(&current, if action == Action::NextEntry { 1 } else { -1 }) {
                    self.execute(Command::Select(neighbor));
                    self.arrived();
                }
            }
            Action::NextProblem => {
                let diagnostics = self.analysis.diagnostics();
                self.commands.push_back(reveal(&diagnostics[self.next_problem % diagnostics.len()]));
                self.next_problem = self.next_problem % diagnostics.len() + 1;
            }
            Action::Usages => {
                self.views.findings.usages.find(current);
                self.settings.hide_problems = false;
            }
            Action::Show(view) => self.go(Page::Entries(current, view)),
            Action::Overview => self.go(Page::Overview),
            Action::Campaign => self.go(Page::Campaign),
            Action::Lab => self.go(Page::Lab),
            Action::Lines => self.go(Page::Lines),
            Action::Graph => self.go(Page::Graph),
            Action::Playtest => self.go(Page::Playtest),
            Action::ToggleNavigator => self.change_settings(|settings| settings.hide_navigator ^= true),
            Action::ToggleProblems => self.change_settings(|settings| settings.hide_problems ^= true),
            Action::TogglePreview => self.change_settings(|settings| settings.hide_preview ^= true),
            Action::ToggleTheme => {
                self.context.set_theme(if self.context.theme() == Theme::Dark { Theme::Light } else { Theme::Dark })
            }
        }
    }

    /// In the table's order while that is shown, and else in the pack's.
    pub(super) fn neighbor(&self, entry: &Address, by: isize) -> Option<Address> {
        let listing = self
            .views
            .pages
            .table
            .listing(&entry.kind)
            .filter(|_| matches!(self.page().view(), Some(View::Table | View::Gallery)));
        let ids: Vec<&String> = listing.map_or_else(
            || self.document.project().entries_of(&entry.kind).map(|entry| &entry.address.id).collect(),
            |listing| listing.ids.iter().collect(),
        );
        Some(Address::new(&entry.kind, ids.get(ids.iter().position(|id| **id == entry.id)?.checked_add_signed(by)?)?))
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        if let Err(why) = self.settings.change(&self.home, change) {
            self.status = Err(format!("the editor's settings are not kept: {why}"));
        }
    }

    pub(super) fn show_dialog(&mut self, dialog: Dialog) {
        self.context.memory_mut(|memory| memory.stop_text_input());
        self.dialog = Some(dialog);
    }

    /// Shows nothing if there are none.
    pub(super) fn show_remarks(&mut self, heading: &str, remarks: Vec<String>) {
        if !remarks.is_empty() {
            self.show_dialog(Dialog::Remarks { heading: heading.to_owned(), remarks });
        }
    }

    pub(super) fn ask_for_path(&mut self, purpose: PathPurpose) {
        self.show_dialog(Dialog::Path(PathDialog::new(purpose, self.document.project())));
    }

    /// The dialog stays open until its job has succeeded.
    pub(super) fn answer(&mut self, reply: Reply) {
        match reply {
            Reply::Cancel => self.dialog = None,
            Reply::Save(then) => self.save(then),
            Reply::SaveAs(then) => self.ask_for_path(PathPurpose::SaveAs(then)),
            Reply::Discard(how) => self.depart(how),
            Reply::Delete(entries) => self.delete(entries),
            Reply::Entry(dialog) => self.confirm_entry(dialog),
            Reply::Path(PathPurpose::Open, pack) => self.open(pack),
            Reply::Path(PathPurpose::NewPack(start), folder) => self.create(folder, start),
            Reply::Path(PathPurpose::SaveAs(then), folder) => self.save_as(folder, then),
            Reply::Path(PathPurpose::Export(options, _), folder) => self.export(folder, options),
            Reply::Path(PathPurpose::Errand(errand), path) => {
                self.run_errand(errand, Answers { path, ..Answers::default() })
            }
            Reply::Errand(errand, answers) => self.run_errand(errand, answers),
            Reply::Path(PathPurpose::Art(entry), file) => self.attach_art(entry, file.into()),
        }
        self.context.request_repaint();
    }
}
