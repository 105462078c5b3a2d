//! Giving an entry a new id, everywhere, as one edit.

use dossier_schema::{Address, Form, Id, IdSource, Pack, Path, Role, Shape};
use serde_json::{Value, json};

use crate::edit::rewrite::rewrite;
use crate::entry_nodes::entry_nodes;
use crate::gettext::PoFile;
use crate::names::is_plain_path;
use crate::placement::with_stem;
use crate::{Change, Edit, EditError, Mention, Project, Site, mentions};

/// What a rename comes to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rename {
    pub edit: Edit,
    /// How many mentions of the old id it changes.
    pub references: usize,
}

/// How the name of an entry's picture starts: a version and an extension follow.
pub fn art_prefix(entry: &Address) -> String {
    format!("assets/{}/art/art_{}_v", entry.kind, entry.id)
}

impl Project {
    /// Why `id` cannot be the id of one more entry of this kind.
    pub fn check_new_id(&self, kind: &str, id: &str) -> Result<(), EditError> {
        let address = Address::new(kind, id);
        let shape = self.model().shape(kind);
        let is_custom = self.model().kind(kind).is_some_and(|kind| kind.custom.is_some());
        let shape = shape.under(shape.id_key());
        let words = shape.choices();
        if is_custom && (id.trim().is_empty() || id.contains(char::is_control)) {
            return Err(EditError::new("an id cannot be empty, or run to several lines", "type one"));
        }
        if shape.form() == Form::Integer && !shape.id_value(id).is_number() {
            return Err(EditError::new(format!("`{id}` is not an id here"), "use a whole number"));
        }
        let is_a_name = self.own().declared.arrangements.get(kind).is_some_and(|it| it.id_source == IdSource::FileName);
        if is_a_name && (id.contains('/') || !is_plain_path(id)) {
            return Err(EditError::new(
                format!("`{id}` cannot be a file's name, as an id here is"),
                "pick a plainer id",
            ));
        }
        if !is_custom && !Id::is_valid(id) {
            let help = "use lower-case letters, digits and `_`, starting with a letter";
            return Err(EditError::new(format!("`{id}` is not an id"), help));
        }
        if self.entry(&address).is_some() || self.hidden_entries().contains(&address) {
            return Err(EditError::new(format!("`{address}` already exists"), "pick another id"));
        }
        match words.first() {
            Some(only) if words.iter().all(|word| word.value != id) => {
                Err(EditError::new("this kind's id is fixed", format!("use `{}`", only.value)))
            }
            _ => Ok(()),
        }
    }

    /// The edit that changes an id, every reference to it, its pictures' names and its translations' keys.
    /// With `alias`, the entry also records its old id. `pack` is this project, checked.
    pub fn rename(&self, pack: &Pack, old: &Address, id: &str, alias: bool) -> Result<Rename, EditError> {
        let entry = self.require(old)?;
        let new = Address::new(&old.kind, id);
        if entry.definition.file.is_inherited() {
            let source = entry.definition.file.label();
            return Err(EditError::new(
                format!("`{old}` is inherited from {source}"),
                "rename it in that pack, or duplicate it here",
            ));
        }
        self.check_new_id(&old.kind, id)?;
        self.check_all_is_readable(old)?;
        let usages = self.usages(pack, old);
        let mut edits = Vec::new();
        for (user, found) in &usages {
            let value = self.require(user)?.value(self.model());
            if found.iter().any(|mention| would_mean_something_else(pack, &user.kind, &value, mention, id)) {
                return Err(EditError::new(
                    format!("`{id}` already means something else in `{user}`"),
                    "pick another id",
                ));
            }
            edits.extend(respelled(self.model().shape(&user.kind), user, found, id));
        }
        edits.extend(self.renamed_art(old, &new)?);
        edits.extend(self.renamed_translations(old, &new)?);
        edits.extend(self.renamed_in_translated_files(old, id)?);
        let value = entry.value(self.model());
        let mut aliases = value["aliases"].as_array().cloned().unwrap_or_default();
        aliases.retain(|earlier| earlier != id);
        aliases.extend(alias.then(|| json!(old.id)));
        if !entry.keys.is_own("aliases") {
            edits.push(Edit::set(
                old,
                Path::of("aliases"),
                if aliases.is_empty() { Value::Null } else { Value::Array(aliases) },
            ));
        } else if alias {
            return Err(EditError::new(
                "this kind has a field of its own called `aliases`",
                "rename it without an alias",
            ));
        }
        let file = &entry.definition.file;
        if *file.id_source() != IdSource::FileName {
            edits.push(Edit::set(
                old,
                entry.id_path(),
                self.model().shape(&old.kind).at(&entry.id_path()).id_value(id),
            ));
        }
        if let Some(to) = self.path_after_rename(file, id).filter(|to| to != file.path()) {
            edits.push(Edit::RenameFile { from: file.path().to_owned(), to });
        }
        Ok(Rename { edit: Edit::Many(edits), references: usages.iter().map(|(_, found)| found.len()).sum() })
    }

    /// The edit that keeps this pack in step while a parent renames an entry. `pack` is this project, checked, before that.
    pub fn follow_rename(&self, pack: &Pack, old: &Address, id: &str) -> Result<Edit, EditError> {
        self.check_new_id(&old.kind, id)?;
        self.check_all_is_readable(old)?;
        let mut edits = Vec::new();
        for (user, mut found) in self.usages(pack, old) {
            let source = self.require(&user)?;
            found.retain(|mention| !source.find(&mention.path).value.file.is_inherited());
            edits.extend(respelled(self.model().shape(&user.kind), &user, &found, id));
        }
        edits.extend(self.renamed_translations(old, &Address::new(&old.kind, id))?);
        let site = self.entry(old).and_then(|entry| entry.own_site()).or_else(|| self.removal(old));
        if let Some(site) = site.filter(|site| !site.file.is_inherited()) {
            edits.push(Edit::Readdress { file: site.file.path().to_owned(), from: old.id.clone(), to: id.to_owned() });
        }
        Ok(Edit::Many(edits))
    }

    /// A rename would miss a use of the id in text that does not parse.
    fn check_all_is_readable(&self, old: &Address) -> Result<(), EditError> {
        let mut broken = self.own().files().filter(|file| !file.is_well_formed());
        match broken.find(|file| file.text().contains(&old.id) || !file.is_fully_read()) {
            Some(file) => Err(EditError::new(
                format!("{} does not parse, and may use `{}`", file.path(), old.id),
                "mend it first",
            )),
            None => Ok(()),
        }
    }

    /// The edit that changes the id at `path`, such as a move's, and what names it in the same entry.
    pub fn rename_part(&self, pack: &Pack, entry: &Address, path: &Path, id: &str) -> Result<Edit, EditError> {
        let value = self.require(entry)?.value(self.model());
        let old = Address::new(
            pack.manifest.ruleset.local_kind(path.keys().next().unwrap_or_default()),
            path.find(&value).and_then(Value::as_str).unwrap_or_default(),
        );
        let mut found = mentions(pack, &entry.kind, &value);
        found.retain(|mention| mention.is_local && mention.target == old);
        Ok(Edit::Many(
            respelled(self.model().shape(&entry.kind), entry, &found, id)
                .chain([Edit::set(entry, path.clone(), json!(id))])
                .collect(),
        ))
    }

    fn renamed_art(&self, old: &Address, new: &Address) -> Result<Vec<Edit>, EditError> {
        let prefix = art_prefix(old);
        let mut edits = Vec::new();
        let mut moves = Vec::new();
        // `art_slash_v2_v01.png` is the picture of `slash_v2`, not of `slash`.
        let is_version = |rest: &&str| rest.split_once('.').is_some_and(|(version, _)| version.parse::<u32>().is_ok());
        for (path, rest) in
            self.own().assets().keys().filter_map(|path| Some((path, path.strip_prefix(&prefix).filter(is_version)?)))
        {
            let moved = art_prefix(new) + rest;
            if self.asset_layer(&moved).is_some() {
                return Err(EditError::new(format!("{moved} already exists"), "delete it, or pick another id"));
            }
            edits.push(Edit::Asset { path: moved.clone(), bytes: Some(self.asset_bytes(path)?.into()) });
            edits.push(Edit::Asset { path: path.clone(), bytes: None });
            moves.push((path, moved));
        }
        for user in self.entries().filter(|entry| !moves.is_empty() && entry.may_hold(&prefix)) {
            let visit = &mut |path: &Path, shape: Shape<'_>, value: &Value| {
                let moved = moves.iter().find(|(from, _)| *shape.role() == Role::Asset && value == *from);
                edits.extend(moved.map(|(_, to)| Edit::set(&user.address, path.clone(), json!(to))));
            };
            self.model().shape(&user.address.kind).walk(&user.value(self.model()), visit);
        }
        Ok(edits)
    }

    /// A translation's key is the `msgctxt` of a gettext file: the address of the text.
    fn renamed_translations(&self, old: &Address, new: &Address) -> Result<Vec<Edit>, EditError> {
        let is_catalog = |path: &&String| path.starts_with("locales/") && crate::file::is_catalog(path);
        let mut edits = Vec::new();
        for path in self.own().assets().keys().filter(is_catalog) {
            let file = self.own().asset_text(path);
            let file =
                file.map_err(|error| EditError::new(format!("cannot read {path}: {error}"), "save it as UTF-8 first"))?;
            let mut catalog = PoFile::parse(file.text(), "").map_err(|error| {
                EditError::new(
                    format!("{path} does not parse at line {}, and may use `{}`", error.line, old.id),
                    "mend it first",
                )
            })?;
            // A field whose name needs quotes follows in brackets.
            let has_moved = ['.', '['].map(|next| catalog.move_keys(&format!("{old}{next}"), &format!("{new}{next}")));
            if has_moved.contains(&true) {
                edits.push(Edit::Asset { path: path.clone(), bytes: Some(catalog.to_text().into_bytes().into()) });
            }
        }
        Ok(edits)
    }

    /// The edits to the files that the kind lists under `translations`.
    fn renamed_in_translated_files(&self, old: &Address, id: &str) -> Result<Vec<Edit>, EditError> {
        let shape = self.model().shape(&old.kind);
        let key = shape.id_key();
        let own = self.own();
        let mut edits = Vec::new();
        for file in own.files().filter(|file| own.kind_translated_in(file.path()) == Some(&old.kind)) {
            let Some(node) = entry_nodes(file).find(|&node| file.id_of(node, key) == old.id) else { continue };
            let path = file.path().to_owned();
            if *file.id_source() == IdSource::FileName {
                edits.push(Edit::RenameFile { to: with_stem(&path, id), from: path });
                continue;
            }
            let site = Site::new(file, node);
            let mut wanted = site.value(shape);
            wanted[key] = shape.under(key).id_value(id);
            edits.push(Edit::Text { file: path, text: rewrite(&site, shape, &wanted, None)?.text().to_owned() });
        }
        Ok(edits)
    }

    fn asset_bytes(&self, path: &str) -> Result<Vec<u8>, EditError> {
        self.own()
            .read_asset(path)
            .map_err(|error| EditError::new(format!("cannot read {path}: {error}"), "check the file, and try again"))
    }
}

/// Whether the new id is a word that the place already knows: a built-in name, `neutral`, or an inline card.
fn would_mean_something_else(pack: &Pack, kind: &str, entry: &Value, mention: &Mention, id: &str) -> bool {
    let ruleset = pack.manifest.ruleset;
    let before = &mention.text[..mention.span.start];
    let name = format!(
        "{}{id}",
        &before[before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.')).len()..]
    );
    matches!(pack.model().shape(kind).at(&mention.path).of_scalar().role(), Role::Ref { also, .. } if also.iter().any(|word| word == id))
        || ruleset.local_ids(pack, entry, &mention.target.kind).is_some_and(|ids| ids.iter().any(|local| local == id))
        || name != id && ruleset.names_at(pack, kind, entry, &mention.path).type_of(&name).is_some()
}

/// The edits that put `id` in place of each mention. Keys go last, inner ones first, so that every path still holds.
fn respelled(shape: Shape<'_>, entry: &Address, found: &[Mention], id: &str) -> impl Iterator<Item = Edit> {
    let edit = |same_string: &[Mention]| {
        let Mention { path, in_key, text, .. } = &same_string[0];
        let mut text = text.clone();
        for mention in same_string.iter().rev() {
            text.replace_range(mention.span.clone(), id);
        }
        let change = if *in_key { Change::RenameKey(text) } else { Change::Set(shape.at(path).id_value(&text)) };
        (*in_key, Edit::Value { entry: Some(entry.clone()), path: path.clone(), change })
    };
    let mut edits: Vec<(bool, Edit)> =
        found.chunk_by(|a, b| (&a.path, a.in_key) == (&b.path, b.in_key)).rev().map(edit).collect();
    edits.sort_by_key(|(in_key, _)| *in_key);
    edits.into_iter().map(|(_, edit)| edit)
}
