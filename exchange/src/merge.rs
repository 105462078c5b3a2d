//! Merging two sides' changes to one file, entry by entry and then field by field.

use dossier_content::{Edit, EditError, Project};
use dossier_schema::{Address, Path, Shape};
use indexmap::IndexSet;
use serde_json::Value;

/// A value that both sides changed, in different ways. Null is one that is not there.
#[derive(Clone, Debug, PartialEq)]
pub struct FieldClash {
    pub entry: Address,
    /// Empty if one side deleted the entry.
    pub path: Path,
    pub mine: Value,
    pub theirs: Value,
}

/// Both sides' changes, with theirs wherever the two clash.
#[derive(Clone, Debug)]
pub struct Merge {
    pub merged: Project,
    pub clashes: Vec<FieldClash>,
}

/// An entry's data in long form, or null.
fn data(project: &Project, address: &Address) -> Value {
    let mut value = project.entry(address).map(|entry| entry.value(project.model())).unwrap_or_default();
    project.model().shape(&address.kind).expand(&mut value);
    value
}

/// The entries that a file defines, patches or removes.
fn entries_in<'p>(project: &'p Project, file: &'p str) -> impl Iterator<Item = &'p Address> {
    let written = project.entries().filter_map(|entry| Some((&entry.address, entry.own_site()?)));
    let sites = written.chain(project.removals());
    sites.filter(move |(_, site)| !site.file.is_inherited() && site.file.path() == file).map(|(address, _)| address)
}

/// The three versions of one value.
#[derive(Clone, Copy)]
struct Sides<'v> {
    base: &'v Value,
    mine: &'v Value,
    theirs: &'v Value,
}

impl<'v> Sides<'v> {
    fn map(self, part: impl Fn(&'v Value) -> &'v Value) -> Self {
        Self { base: part(self.base), mine: part(self.mine), theirs: part(self.theirs) }
    }

    fn all(self) -> [&'v Value; 3] {
        [self.base, self.mine, self.theirs]
    }

    /// Whether each item of three lists is still the same one, so that they can be merged a position at a time.
    fn line_up(self, item: Shape<'_>) -> bool {
        let identity = |value: &Value| {
            let verb = item.variants().iter().position(|verb| value.get(verb).is_some());
            (value["id"].clone(), verb)
        };
        let identities = |list: &Value| list.as_array().map(|items| items.iter().map(identity).collect::<Vec<_>>());
        let [base, mine, theirs] = self.all().map(identities);
        // With no id or verb to go by, an item that has moved looks like two that have changed.
        let has_moved = |side: &Value| {
            let pairs = side.as_array().into_iter().flatten().zip(self.base.as_array().into_iter().flatten());
            pairs
                .into_iter()
                .any(|(now, before)| now != before && self.base.as_array().is_some_and(|all| all.contains(now)))
        };
        base.is_some() && base == mine && base == theirs && !has_moved(self.mine) && !has_moved(self.theirs)
    }
}

/// What merging one entry comes to.
struct EntryMerge<'m> {
    entry: &'m Address,
    /// My changes, as edits to their version.
    edits: Vec<Edit>,
    clashes: Vec<FieldClash>,
}

impl EntryMerge<'_> {
    fn merge(&mut self, shape: Shape<'_>, path: &Path, sides: Sides<'_>) {
        let Sides { base, mine, theirs } = sides;
        if mine == base || mine == theirs {
            return;
        }
        if theirs == base {
            self.edits.push(Edit::set(self.entry, path.clone(), mine.clone()));
        } else if mine.is_object() && theirs.is_object() {
            let keys: IndexSet<&String> =
                sides.all().into_iter().filter_map(Value::as_object).flat_map(|map| map.keys()).collect();
            for key in keys {
                self.merge(shape.under(key), &path.key(key), sides.map(|value| &value[key]));
            }
        } else if sides.line_up(shape.inner()) {
            for index in 0..base.as_array().map_or(0, Vec::len) {
                self.merge(shape.inner(), &path.index(index), sides.map(|value| &value[index]));
            }
        } else {
            let clash = FieldClash {
                entry: self.entry.clone(),
                path: path.clone(),
                mine: mine.clone(),
                theirs: theirs.clone(),
            };
            self.clashes.push(clash);
        }
    }
}

/// Merges one content file. The three projects must differ in nothing else.
pub fn merge_file(base: &Project, mine: &Project, theirs: &Project, file: &str) -> Result<Merge, EditError> {
    let addresses: IndexSet<&Address> =
        [mine, theirs, base].into_iter().flat_map(|side| entries_in(side, file)).collect();
    let mut merge = Merge { merged: theirs.clone(), clashes: Vec::new() };
    for address in addresses {
        let is_as_base = |side: &Project| match (side.entry(address), base.entry(address)) {
            (Some(now), Some(before)) => now.sites().map(|site| site.text()).eq(before.sites().map(|site| site.text())),
            (now, before) => now.is_none() && before.is_none(),
        };
        if is_as_base(mine) {
            continue;
        }
        if is_as_base(theirs) {
            merge.merged = merge.merged.with_entry_of(mine, address)?;
            continue;
        }
        let [base, mine_data, theirs] = [base, mine, theirs].map(|side| data(side, address));
        if theirs == base && (mine_data.is_null() || theirs.is_null()) {
            merge.merged = merge.merged.with_entry_of(mine, address)?;
            continue;
        }
        let mut entry = EntryMerge { entry: address, edits: Vec::new(), clashes: Vec::new() };
        let sides = Sides { base: &base, mine: &mine_data, theirs: &theirs };
        entry.merge(mine.model().shape(&address.kind), &Path::default(), sides);
        merge.merged = merge.merged.apply(&Edit::Many(entry.edits))?;
        merge.clashes.extend(entry.clashes);
    }
    Ok(merge)
}

impl FieldClash {
    /// `merged`, with my side of this clash.
    pub fn keep_mine(&self, merged: &Project, mine: &Project) -> Result<Project, EditError> {
        if self.path.is_empty() {
            merged.with_entry_of(mine, &self.entry)
        } else {
            merged.apply(&Edit::set(&self.entry, self.path.clone(), self.mine.clone()))
        }
    }
}

#[cfg(test)]
mod tests {
    use dossier_content::Origin;
    use serde_json::json;

    use super::*;

    const FILE: &str = "statuses/all.yaml";
    const BASE: &str = "- id: a\n  name: A\n  max_stacks: 1\n\n- id: b\n  name: B\n  max_stacks: 2\n";

    fn project(text: &str) -> Project {
        let manifest = "{format: 1, id: p, name: P, version: '1', ruleset: expedition}";
        Project::open(Origin::memory([("pack.yaml", manifest), (FILE, text)])).unwrap()
    }

    fn merged(mine: &str, theirs: &str) -> Merge {
        merge_file(&project(BASE), &project(mine), &project(theirs), FILE).unwrap()
    }

    fn text(project: &Project) -> &str {
        project.own().file(FILE).unwrap().text()
    }

    #[test]
    fn neighboring_fields_and_entries_added_on_both_sides_merge() {
        let mine = BASE.replace("name: A", "name: Mine") + "\n# Why\n- {id: c, name: C, max_stacks: 3}\n";
        let theirs = BASE.replace("max_stacks: 1", "max_stacks: 7") + "\n- {id: d, name: D, max_stacks: 4}\n";
        let merge = merged(&mine, &theirs);
        assert_eq!(merge.clashes, []);
        let both = BASE.replace("name: A", "name: Mine").replace("max_stacks: 1", "max_stacks: 7");
        let added = "\n# Why\n- {id: c, name: C, max_stacks: 3}\n\n- {id: d, name: D, max_stacks: 4}\n";
        assert_eq!(text(&merge.merged), both + added);
    }

    #[test]
    fn a_clash_names_its_field_and_settling_it_keeps_the_rest_of_both() {
        let mine = BASE.replace("max_stacks: 2", "max_stacks: 5");
        let theirs = BASE.replace("max_stacks: 2", "max_stacks: 9").replace("name: B", "name: Theirs");
        let merge = merged(&mine, &theirs);
        let entry = Address::new("statuses", "b");
        assert_eq!(
            merge.clashes,
            [FieldClash { entry, path: Path::of("max_stacks"), mine: json!(5), theirs: json!(9) }]
        );
        let settled = merge.clashes[0].keep_mine(&merge.merged, &project(&mine)).unwrap();
        assert_eq!(text(&settled), mine.replace("name: B", "name: Theirs"));
    }

    #[test]
    fn an_entry_that_one_side_deletes_and_the_other_edits_is_a_clash() {
        let mine = BASE.replace("name: A", "name: Mine");
        let merge = merged(&mine, "- id: b\n  name: B\n  max_stacks: 2\n");
        assert_eq!(merge.clashes.len(), 1);
        assert_eq!(text(&merge.clashes[0].keep_mine(&merge.merged, &project(&mine)).unwrap()), mine);
    }
}
