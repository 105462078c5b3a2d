//! Starting a new pack.

use std::path::Path as FsPath;

use dossier_schema::{Id, MANIFEST_FILE, PACK_FORMAT, Path, Ruleset, sentence_case};
use serde_json::{Value, json};

use crate::atomic::other_error;
use crate::{Change, Edit, Origin, Project, SaveError, folder, git, text_editors, to_yaml};

/// With no kinds there would be nothing to start from.
const CUSTOM_EXAMPLE: [(&str, &str); 5] = [
    (MANIFEST_FILE, include_str!("../custom/pack.yaml")),
    ("schemas/card.json", include_str!("../custom/schemas/card.json")),
    ("schemas/guild.json", include_str!("../custom/schemas/guild.json")),
    ("cards/cards.yaml", include_str!("../custom/cards/cards.yaml")),
    ("guilds/guilds.yaml", include_str!("../custom/guilds/guilds.yaml")),
];

/// What a new pack starts from.
#[derive(Clone, Debug)]
pub enum Start {
    /// A copy of this pack.
    Copy(Project),
    /// An empty layer over this pack.
    Layer(Project),
    /// The smallest valid pack for this game.
    Empty(Ruleset),
}

/// Writes a pack into a new or empty folder, named after it, with the files that give text editors
/// completion and checks, and tell git how to merge it.
pub fn create_pack(destination: &FsPath, start: Start) -> Result<Project, SaveError> {
    let destination = folder::real_path(destination);
    let folder_name = destination.file_name().unwrap_or_default().to_string_lossy();
    let id = Id::from_name(&folder_name).map_or("new_pack".to_owned(), |id| id.0);
    let name = sentence_case(&folder_name.replace('-', " "));
    let manifest = |ruleset: Ruleset| {
        json!({
            "format": PACK_FORMAT,
            "id": id,
            "name": name,
            "version": "0.1.0",
            "ruleset": ruleset,
        })
    };
    let project = match start {
        Start::Empty(Ruleset::Custom) => {
            let example = Project::open(Origin::memory(CUSTOM_EXAMPLE)).map_err(other_error)?;
            example.with_id_and_name(&id, &name)?
        }
        Start::Empty(ruleset) => with_only_manifest(&manifest(ruleset))?,
        Start::Copy(source) => source.with_id_and_name(&id, &name)?,
        Start::Layer(parent) => {
            let mut manifest = manifest(parent.manifest().ruleset);
            manifest["extends"] = json!([name_from(&destination, parent.origin())?]);
            with_only_manifest(&manifest)?
        }
    };
    let project = project.save_as(&destination)?;
    text_editors::write_support(&destination, &project)?;
    // The folder may be the top of a repository that has attributes already.
    let attributes = destination.join(".gitattributes");
    let text = git::with_attributes(&attributes).map_err(other_error)?;
    crate::write_atomically(&attributes, text.as_bytes())?;
    Ok(project)
}

fn with_only_manifest(manifest: &Value) -> Result<Project, SaveError> {
    let text = to_yaml(manifest);
    Project::open(Origin::memory([(MANIFEST_FILE, text.as_str())])).map_err(other_error)
}

/// How a pack in `folder` names `parent` under `extends`.
fn name_from(folder: &FsPath, parent: &Origin) -> Result<String, SaveError> {
    let target = match parent {
        Origin::Builtin(id) => return Ok((*id).to_owned()),
        Origin::Folder(target) => target,
        other => {
            return Err(SaveError::Other(format!("a pack cannot extend {other}; name a folder or a built-in pack")));
        }
    };
    let shared = folder.components().zip(target.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        return Err(SaveError::Other(format!(
            "{} is on another drive, which `extends` cannot reach; choose a folder on that drive",
            target.display()
        )));
    }
    let up = folder.components().skip(shared).map(|_| "..".into());
    let down = target.components().skip(shared).map(|part| part.as_os_str().to_string_lossy());
    let parts: Vec<_> = up.chain(down).collect();
    let goes_up = parts.first().is_some_and(|first| first == "..");
    let path = parts.join("/");
    // Without a leading dot it would name a built-in pack.
    Ok(if goes_up { path } else { format!("./{path}") })
}

impl Project {
    fn with_id_and_name(&self, id: &str, name: &str) -> Result<Self, SaveError> {
        self.with_manifest_value("id", json!(id))?.with_manifest_value("name", json!(name))
    }

    fn with_manifest_value(&self, key: &str, value: Value) -> Result<Self, SaveError> {
        let edit = Edit::Value { entry: None, path: Path::of(key), change: Change::Set(value) };
        self.apply(&edit).map_err(other_error)
    }

    /// This pack with its `extends` rewritten to reach the same folders from `destination`.
    pub(crate) fn with_parents_seen_from(&self, destination: &FsPath) -> Result<Self, SaveError> {
        let moved = |name: &String| match self.origin().parent(name) {
            Ok(Origin::Folder(folder) | Origin::Git { folder, .. }) => name_from(destination, &Origin::Folder(folder)),
            _ => Ok(name.clone()),
        };
        let extends = self.manifest().extends.iter().map(moved).collect::<Result<Vec<_>, _>>()?;
        if extends == self.manifest().extends {
            Ok(self.clone())
        } else {
            self.with_manifest_value("extends", json!(extends))
        }
    }
}
