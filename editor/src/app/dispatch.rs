//! What each command does.

use std::ops::Range;

use dossier_content::Edit;
use dossier_engine::Playtest;
use dossier_render::language::languages;
use dossier_schema::Address;
use egui::Theme;

use super::Editor;
use crate::commands::{Action, Command, Spot};
use crate::dialogs::{Answers, Dialog, Leave, PackStart, PathDialog, PathPurpose, Reply};
use crate::findings::reveal;
use crate::page::{Page, View};
use crate::playtest::Sitting;
use crate::search::COMMANDS_ONLY;
use crate::settings::Settings;
use crate::widgets::forget_drafts;
use dossier_exchange::sheet::ALL_LINES;

impl Editor {
    pub(super) fn run_commands(&mut self) {
        while self.job.is_none() {
            if let Some(task) = self.views.pages.table.take_task() {
                self.run_task(task);
            } else if let Some((review, subject)) = self.views.pages.changes.revert.take() {
                self.revert(review, subject);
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
            Command::Splice { file, span, text } => self.splice(file, span, &text),
            Command::Go(page) => self.go(page),
            Command::Reveal(page, spot) => {
                self.go(page);
                self.spot = Some(spot);
            }
            Command::Select(entry) => self.select(entry),
            Command::New { kind, start } => self.ask_for_entry(&kind, start),
            Command::Create { entry, name } => self.create_entry(&entry, &name),
            Command::Experiment(shortcut) => {
                self.views.pages.lab.set_up(&self.analysis.pack, shortcut);
                self.go(Page::Lab);
            }
            Command::KeepLayout(kind, layout) => self.change_settings(|settings| {
                settings.tables.insert(kind, layout);
            }),
            Command::OpenPack(pack) => self.open(pack),
            Command::SettleConflicts(path) => self.offer_conflicts(&path),
            Command::ChooseArt(entry) => self.ask_for_path(PathPurpose::Art(entry)),
            Command::Ask(file_task) => self.ask_for_path(PathPurpose::FileTask(file_task)),
            Command::Play(request) => {
                let playtest = &mut self.views.pages.playtest;
                playtest.start(Playtest { request: *request, ..playtest.unplayed() });
                self.go(Page::Playtest);
            }
            Command::PlayOn(playtest) => {
                self.views.pages.playtest.start(*playtest);
                self.go(Page::Playtest);
            }
            Command::PlayCampaign(playtest) => {
                self.views.pages.campaign.start(*playtest);
                self.go(Page::Play);
            }
            Command::Say(status) => self.say(status),
        }
    }

    fn splice(&mut self, file: String, span: Range<usize>, replacement: &str) {
        let old = self.document.project().own().file(&file).map_or("", |file| file.text());
        let Some(before) = old.get(..span.start) else { return };
        let Some(after) = old.get(span.end..) else { return };
        let text = [before, replacement, after].concat();
        self.edit(Edit::Text { file, text });
    }

    fn select(&mut self, entry: Address) {
        let view = self.page().view().unwrap_or_default();
        self.trail.replace(Page::Entries(entry, view));
    }

    /// A kind's page with no entry named gets its first.
    pub(super) fn go(&mut self, mut page: Page) {
        if let Page::Entries(entry, _) = &mut page
            && entry.id.is_empty()
        {
            let first = self.document.project().entries_of(&entry.kind).next();
            if let Some(first) = first {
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
        self.clear_status();
        // The views that scroll to the current entry do so when there is a spot.
        self.spot = match self.page().view() {
            None | Some(View::Form) => None,
            Some(_) => Some(Spot::default()),
        };
    }

    pub(super) fn is_enabled(&self, action: Action) -> bool {
        let page = self.page();
        let sitting = self.views.pages.sitting(page);
        let entry = page.entry().and_then(|entry| self.document.project().entry(entry));
        let has = |page: Page| crate::games::has_page(self.document.project().manifest().ruleset, &page);
        match action {
            Action::Undo => sitting.map_or(self.document.can_undo(), Sitting::can_undo),
            Action::Redo => sitting.map_or(self.document.can_redo(), Sitting::can_redo),
            Action::SetUpMerging => self.views.merge_setup != dossier_content::MergeSetup::NoRepository,
            Action::Back => self.trail.can_step(-1),
            Action::Forward => self.trail.can_step(1),
            Action::Duplicate
            | Action::Rename
            | Action::Move
            | Action::Delete
            | Action::Usages
            | Action::PreviousEntry
            | Action::NextEntry => entry.is_some(),
            Action::CopyFace | Action::SaveFace | Action::ChangeLook => self.shown_face().is_some(),
            Action::ExportSheet | Action::ImportSheet => page.kind().is_some(),
            Action::ExportGame | Action::PlayInBrowser => {
                self.document.project().manifest().ruleset != dossier_schema::Ruleset::Custom
            }
            Action::Playtest => has(Page::Playtest),
            Action::Play => has(Page::Play),
            Action::Lab => has(Page::Lab),
            Action::Campaign => has(Page::Campaign),
            Action::Graph => has(Page::Graph),
            Action::NextProblem => !self.analysis.diagnostics().is_empty(),
            _ => true,
        }
    }

    /// The page's entry. On a page that is about no kind, it is the first kind with no id.
    fn current_entry(&self) -> Address {
        if let Page::Entries(entry, _) = self.page() {
            return entry.clone();
        }
        let kinds = self.document.project().model().kinds();
        Address::new(kinds.first().map_or("", |kind| &kind.name), "")
    }

    fn act(&mut self, action: Action) {
        let current = self.current_entry();
        match action {
            Action::NewPack => self.ask_for_new_pack(),
            Action::Open => self.ask_for_path(PathPurpose::Open),
            Action::Save => self.save(None),
            Action::SaveAs => self.ask_for_path(PathPurpose::SaveAs(None)),
            Action::Export => self.ask_to_export(),
            Action::Print => self.ask_to_print(),
            Action::CopyFace => self.copy_face(),
            Action::SaveFace => self.save_face(),
            Action::ChangeLook => self.change_look(),
            Action::ExportGame => self.export_playable_build(),
            Action::PlayInBrowser => self.play_in_browser(),
            Action::ExportSheet => self.export_sheet(current.kind),
            Action::ImportSheet => self.import_sheet(current.kind),
            Action::ExportLines => self.export_sheet(ALL_LINES.to_owned()),
            Action::ImportLines => self.import_sheet(ALL_LINES.to_owned()),
            Action::ExportScript => self.export_script(),
            Action::ExportStrings => self.export_strings(),
            Action::ImportStrings => self.import_strings(),
            Action::Welcome => self.show_welcome(),
            Action::SetUpMerging => self.set_up_merging(),
            Action::Quit => self.leave(Leave::Close),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::NewEntry => self.ask_for_entry(&current.kind, None),
            // In a spreadsheet, the same keys fill down.
            Action::Duplicate if self.page().view() == Some(View::Table) && self.views.pages.table.can_fill_down() => {
                self.views.pages.table.fill_down(self.document.project());
            }
            Action::Duplicate => self.duplicate(&current),
            Action::Rename => self.ask_to_rename(current),
            Action::Move => self.ask_to_move(&current),
            Action::Delete => self.ask_to_delete(&current),
            Action::Search => self.views.palette.open(&self.context, self.document.project(), ""),
            Action::Commands => self.views.palette.open(&self.context, self.document.project(), COMMANDS_ONLY),
            Action::Back => self.step_along_trail(-1),
            Action::Forward => self.step_along_trail(1),
            Action::PreviousEntry => self.select_neighbor(&current, -1),
            Action::NextEntry => self.select_neighbor(&current, 1),
            Action::NextProblem => self.reveal_next_problem(),
            Action::Usages => self.show_usages(current),
            Action::Show(view) => self.go(Page::Entries(current, view)),
            Action::Overview => self.go(Page::Overview),
            Action::PackSettings => self.go(Page::Manifest),
            Action::Changes => self.go(Page::Changes),
            Action::ToggleOnlyMine => self.toggle(|settings| &mut settings.only_mine),
            Action::Campaign => self.go(Page::Campaign),
            Action::Lab => self.go(Page::Lab),
            Action::Lines => self.go(Page::Lines),
            Action::Graph => self.go(Page::Graph),
            Action::Playtest => self.go(Page::Playtest),
            Action::Play => self.go(Page::Play),
            Action::ToggleNavigator => self.toggle(|settings| &mut settings.hide_navigator),
            Action::ToggleProblems => self.toggle(|settings| &mut settings.hide_problems),
            Action::TogglePreview => self.toggle(|settings| &mut settings.hide_preview),
            Action::ToggleTheme => self.toggle_theme(),
        }
    }

    fn show_welcome(&mut self) {
        self.waiting = self.journal.waiting();
        self.go(Page::Welcome);
    }

    fn show_usages(&mut self, entry: Address) {
        self.views.findings.usages.find(entry);
        self.settings.hide_problems = false;
    }

    fn ask_for_new_pack(&mut self) {
        let ruleset = self.document.project().manifest().ruleset;
        self.ask_for_path(PathPurpose::NewPack(PackStart::Layer(ruleset.name())));
    }

    fn ask_to_export(&mut self) {
        let languages = languages(self.document.project()).into_iter().map(str::to_owned).collect();
        self.ask_for_path(PathPurpose::Export(Default::default(), languages));
    }

    fn step_along_trail(&mut self, by: isize) {
        self.trail.step(by);
        self.arrived();
    }

    fn select_neighbor(&mut self, entry: &Address, by: isize) {
        if let Some(neighbor) = self.neighbor(entry, by) {
            self.select(neighbor);
            self.arrived();
        }
    }

    /// The action is enabled only while there are problems.
    fn reveal_next_problem(&mut self) {
        let diagnostics = self.analysis.diagnostics();
        let index = self.next_problem % diagnostics.len();
        self.commands.push_back(reveal(&diagnostics[index]));
        self.next_problem = index + 1;
    }

    fn toggle(&mut self, flag_of: fn(&mut Settings) -> &mut bool) {
        self.change_settings(|settings| {
            let flag = flag_of(settings);
            *flag = !*flag;
        });
    }

    fn toggle_theme(&self) {
        let other = if self.context.theme() == Theme::Dark { Theme::Light } else { Theme::Dark };
        self.context.set_theme(other);
    }

    /// In the table's order while that is shown, and else in the pack's.
    pub(super) fn neighbor(&self, entry: &Address, by: isize) -> Option<Address> {
        let is_listed = matches!(self.page().view(), Some(View::Table | View::Gallery));
        let ids: Vec<&String> = match self.views.pages.table.listing(&entry.kind) {
            Some(listing) if is_listed => listing.ids.iter().collect(),
            _ => self.document.project().entries_of(&entry.kind).map(|entry| &entry.address.id).collect(),
        };
        let position = ids.iter().position(|id| **id == entry.id)?;
        let id = ids.get(position.checked_add_signed(by)?)?;
        Some(Address::new(&entry.kind, id))
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        if let Err(why) = self.settings.change(&self.home, change) {
            self.say(Err(format!("the editor's settings are not kept: {why}")));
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
            Reply::Adopt(adoption) => self.adopt(adoption),
            Reply::Entry(dialog) => self.confirm_entry(dialog),
            Reply::Edit(edit) => {
                self.dialog = None;
                self.edit(edit);
            }
            Reply::Path(PathPurpose::Open, pack) => self.open(pack),
            Reply::Path(PathPurpose::NewPack(start), folder) => self.create(folder, start),
            Reply::Path(PathPurpose::SaveAs(then), folder) => self.save_as(folder, then),
            Reply::Path(PathPurpose::Export(options, _), folder) => self.export(folder, options),
            Reply::Path(PathPurpose::FileTask(file_task), path) => {
                self.run_file_task(file_task, Answers { path, ..Answers::default() });
            }
            Reply::FileTask(file_task, answers) => self.run_file_task(file_task, answers),
            Reply::Path(PathPurpose::Art(entry), file) => self.attach_art(entry, file.into()),
        }
        self.context.request_repaint();
    }
}
