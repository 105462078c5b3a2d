//! Runs every check, and remembers each entry's results until something that they depend on changes.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use dossier_content::{Diagnostic, Project, SourceEntry};
use dossier_render::Studio;
use dossier_render::language::{PSEUDO, Translation, languages};
use dossier_schema::{Address, Pack, Severity};
use indexmap::IndexMap;
use rayon::prelude::*;

use crate::aliases::check_aliases;
use crate::finding::Finding;
use crate::games::{context_kinds, lints};
use crate::levels::Levels;
use crate::reader::{Reader, Reading};
use crate::schema_checks::SchemaChecks;
use crate::staleness::{Changes, Kept};
use crate::suggestions::Suggestions;
use crate::survey::{Memo, Survey};
use crate::translations::check_keys;

/// A pack as far as it can be read, and what is wrong with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checked {
    pub pack: Pack,
    /// In order of file and position.
    pub diagnostics: Vec<Diagnostic>,
    /// How many entries each kind has, inherited ones included.
    pub entries: IndexMap<String, usize>,
    /// How many entries were read anew, and not taken from an earlier check.
    pub rechecked: usize,
}

impl Checked {
    pub fn count(&self, severity: Severity) -> usize {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == severity).count()
    }

    pub fn has_errors(&self) -> bool {
        self.count(Severity::Error) > 0
    }
}

/// Checks a project once.
pub fn check(project: &Project) -> Checked {
    Checker::default().for_one_check().check(project)
}

/// Checks a project again and again as it is edited.
#[derive(Default)]
pub struct Checker {
    last: Option<Last>,
    studio: Option<Studio>,
    schemas: Option<SchemaChecks>,
    /// Read again with the studio.
    translations: Vec<Translation>,
    checks_pseudo: bool,
    is_last_check: bool,
    /// How many readings mention each entry.
    mention_counts: HashMap<Address, usize, foldhash::fast::RandomState>,
    memo: Memo,
}

struct Last {
    project: Project,
    /// What single entries were checked against.
    context: Pack,
    pack: Pack,
    /// In the order of the project's entries.
    readings: Vec<Reading>,
}

impl Checker {
    /// One that also checks the fit of the pseudo-language.
    pub fn with_pseudo() -> Self {
        Self { checks_pseudo: true, ..Self::default() }
    }

    /// It then keeps nothing for a later check, which takes less time and memory.
    #[must_use]
    pub fn for_one_check(self) -> Self {
        Self { is_last_check: true, ..self }
    }

    pub fn check(&mut self, project: &Project) -> Checked {
        self.refresh(project);
        let sources: Vec<&SourceEntry> = project.entries().collect();
        let last = self.last.take();
        let changes = last.as_ref().and_then(|last| Changes::between(&last.project, project));
        let is_same_context = changes.as_ref().is_some_and(Changes::keeps_context);
        let (schemas, mut context) = rayon::join(
            || self.schemas.get_or_insert_with(|| SchemaChecks::of(project)),
            || match &last {
                Some(last) if is_same_context => last.context.clone(),
                _ => declared(project),
            },
        );
        context.manifest = project.manifest().clone();
        if !is_same_context {
            self.memo = Memo::default();
        }
        if changes.is_none() {
            self.mention_counts.clear();
        }
        // The last pack lives until the end, since the memo knows its entries by where they are in memory.
        let (last_pack, old_readings) = last.map(|last| (last.pack, last.readings)).unzip();
        let mut old_readings = old_readings.unwrap_or_default();
        let kept = changes.as_ref().map(|changes| changes.kept(&sources, &mut old_readings));
        let is_fresh = |&position: &usize| kept.as_ref().is_none_or(|kept| kept[position].is_none());
        let fresh: Vec<usize> = (0..sources.len()).filter(is_fresh).collect();

        let assets = asset_paths(project);
        let studio = self.studio.get_or_insert_with(|| Studio::new(project));
        let suggestions = Suggestions::new(project, &context);
        let translations = &self.translations;
        let reader = Reader {
            project,
            studio,
            pack: &context,
            assets: &assets,
            schemas,
            suggestions: &suggestions,
            translations,
            is_last_check: self.is_last_check,
        };
        let mut readings = read_entries(&reader, &sources, &fresh, kept);
        let mut diagnostics = gather_diagnostics(&reader, &mut readings);

        let (mut pack, missing) = match &last_pack {
            Some(pack) if is_same_context => (pack.clone(), fresh.clone()),
            _ => (context.clone(), (0..sources.len()).collect()),
        };
        pack.manifest = project.manifest().clone();
        let fresh_readings = fresh.iter().map(|&position| &readings[position]);
        rayon::join(
            || fill_pack(&mut pack, &missing, &sources, &readings),
            || self.count_mentions(&old_readings, fresh_readings),
        );

        diagnostics.extend(check_aliases(project, &pack));
        diagnostics.extend(self.translations.iter().flat_map(|translation| check_keys(project, &pack, translation)));
        diagnostics.extend(self.check_whole(project, &pack, &sources, &readings));
        let diagnostics = Levels::new(project, &sources, &readings).apply(diagnostics);
        if self.is_last_check {
            // Freeing them takes a while, and nothing waits on it.
            rayon::spawn(move || drop((context, readings)));
        } else {
            self.last = Some(Last { project: project.clone(), context, pack: pack.clone(), readings });
        }
        Checked { pack, diagnostics, entries: entry_counts(project), rechecked: fresh.len() }
    }

    /// Forgets what was made from other assets, aliases or kinds than the project now has, and loads its translations.
    fn refresh(&mut self, project: &Project) {
        let has_new_assets = self.studio.as_ref().is_some_and(|studio| !studio.serves(project));
        let has_new_aliases =
            self.translations.first().is_some_and(|translation| !translation.follows_aliases_of(project));
        if has_new_assets || has_new_aliases {
            self.studio = None;
            self.last = None;
        }
        let has_new_kinds = self.schemas.as_ref().is_some_and(|schemas| !Arc::ptr_eq(&schemas.model, project.model()));
        if has_new_kinds {
            self.schemas = None;
            self.last = None;
        }
        if self.studio.is_none() {
            let mut codes = languages(project);
            if self.checks_pseudo {
                codes.push(PSEUDO);
            }
            self.translations = codes.into_iter().map(|code| Translation::load(project, code)).collect();
        }
    }

    fn count_mentions<'r>(&mut self, dropped: &[Reading], added: impl Iterator<Item = &'r Reading>) {
        for mention in dropped.iter().flat_map(|reading| &reading.mentions) {
            if let Some(count) = self.mention_counts.get_mut(mention) {
                *count -= 1;
            }
        }
        for mention in added.flat_map(|reading| &reading.mentions) {
            // `entry` would clone the address for every mention.
            match self.mention_counts.get_mut(mention) {
                Some(count) => *count += 1,
                None => {
                    self.mention_counts.insert(mention.clone(), 1);
                }
            }
        }
    }

    fn check_whole(
        &mut self,
        project: &Project,
        pack: &Pack,
        sources: &[&SourceEntry],
        readings: &[Reading],
    ) -> Vec<Diagnostic> {
        let read = || sources.iter().zip(readings);
        let is_exported =
            |source: &SourceEntry| project.model().kind(&source.address.kind).is_some_and(|kind| kind.exported);
        let is_whole = !project.has_gaps()
            && project.hidden_entries().is_empty()
            && project.strays().is_empty()
            && read().all(|(source, reading)| reading.is_sound || !is_exported(source));
        let mention_counts = &self.mention_counts;
        let is_mentioned = |address: &Address| mention_counts.get(address).is_some_and(|&count| count > 0);
        let survey = Survey {
            pack,
            is_mentioned: if is_whole { Some(&is_mentioned) } else { None },
            allowed: read()
                .flat_map(|(source, reading)| reading.allowed.iter().map(|&code| (&source.address, code)))
                .collect(),
            is_own: &|address: &Address| project.entry(address).is_some_and(SourceEntry::is_own),
            memo: (!self.is_last_check).then_some(&self.memo),
        };
        let locate = |(address, mut finding): (Address, Finding)| {
            let related = finding.related.take();
            let found = project.entry(&address)?.find(&finding.path);
            let mut diagnostic = finding.located(&found, Some(&address));
            if let Some(related) = related
                && let Some(other) = project.entry(&related.entry)
            {
                diagnostic.related.push((other.find(&other.id_path()).head(), related.why.to_owned()));
            }
            Some(diagnostic)
        };
        let findings = lints(pack.manifest.ruleset).check_pack(&survey);
        let diagnostics = findings.into_par_iter().filter_map(locate).collect();
        self.memo.forget_unused();
        diagnostics
    }
}

/// A reading for each source: those at the `fresh` positions are read now, and the others are the ones that were kept.
fn read_entries(
    reader: &Reader<'_>,
    sources: &[&SourceEntry],
    fresh: &[usize],
    kept: Option<Vec<Option<Kept>>>,
) -> Vec<Reading> {
    let anew: Vec<Reading> = fresh.par_iter().map(|&position| reader.read(sources[position])).collect();
    let Some(kept) = kept else { return anew };
    let mut anew = anew.into_iter();
    let mut readings = Vec::with_capacity(sources.len());
    for (kept, source) in kept.into_iter().zip(sources) {
        let Some(Kept { mut reading, has_moved }) = kept else {
            readings.push(anew.next().unwrap_or_default());
            continue;
        };
        if has_moved && !reading.findings.is_empty() {
            reading.diagnostics = reader.locate(source, &reading.findings);
        }
        readings.push(reading);
    }
    readings
}

/// What is wrong with the files, the manifests, the translations and each entry alone.
fn gather_diagnostics(reader: &Reader<'_>, readings: &mut [Reading]) -> Vec<Diagnostic> {
    let project = reader.project;
    let mut diagnostics: Vec<Diagnostic> = project.diagnostics().collect();
    for diagnostic in &mut diagnostics {
        crate::renamed::follow_patch(project, reader.suggestions, diagnostic);
    }
    for layer in project.layers() {
        diagnostics.extend(reader.check_manifest(layer));
    }
    for translation in reader.translations {
        diagnostics.extend(translation.diagnostics.iter().cloned());
    }
    // A stray has no address of its own for a fix to go to.
    let of_strays = project.strays().par_iter().flat_map_iter(|stray| reader.read(stray).diagnostics);
    diagnostics.par_extend(of_strays.map(|found| Diagnostic { fix: None, ..found }));
    for reading in readings {
        if reader.is_last_check {
            diagnostics.extend(std::mem::take(&mut reading.diagnostics));
        } else {
            diagnostics.extend_from_slice(&reading.diagnostics);
        }
    }
    diagnostics
}

/// Gives the pack the entries at the `missing` positions, and every entry's aliases.
fn fill_pack(pack: &mut Pack, missing: &[usize], sources: &[&SourceEntry], readings: &[Reading]) {
    for &position in missing {
        let Address { kind, id } = &sources[position].address;
        pack.insert(kind, id, readings[position].entry.clone());
    }
    let mut aliases = IndexMap::new();
    for (source, reading) in sources.iter().zip(readings) {
        if !reading.aliases.is_empty() {
            aliases.insert(source.address.clone(), reading.aliases.clone());
        }
    }
    pack.set_aliases(aliases);
}

fn asset_paths(project: &Project) -> BTreeSet<&str> {
    project.layers().flat_map(|layer| layer.assets().keys()).map(String::as_str).collect()
}

fn entry_counts(project: &Project) -> IndexMap<String, usize> {
    let kinds = project.model().kinds().iter();
    kinds.map(|kind| (kind.name.clone(), project.entries_of(&kind.name).len())).collect()
}

/// A pack that knows every id, and holds only the entries that checks of single entries look into.
fn declared(project: &Project) -> Pack {
    let model = project.model();
    let mut pack = Pack::new(project.manifest().clone(), Arc::clone(model));
    for Address { kind, id } in project.entries().map(|source| &source.address).chain(project.hidden_entries()) {
        pack.insert(kind, id, None);
    }
    let context_kinds = context_kinds(project);
    let context: Vec<&SourceEntry> = context_kinds.iter().flat_map(|kind| project.entries_of(kind)).collect();
    let typed: Vec<_> =
        context.par_iter().map(|source| model.parse(&source.address.kind, source.value(model)).ok()).collect();
    for (source, entry) in context.iter().zip(typed) {
        pack.insert(&source.address.kind, &source.address.id, entry);
    }
    pack
}
