//! One version of the pack, as files. Each is made when it is first asked for, so an edit costs almost nothing.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use dossier_content::Project;
use dossier_render::language::{Translation, languages};
use dossier_render::{Face, Look, Studio};
use dossier_schema::Pack;
use dossier_validator::Checked;

use crate::bundle::{content, site};
use crate::press::file_stem;
use crate::{BUNDLE_FILE, Picked, Selection};

pub(super) struct Version {
    /// No other version has the same, even of a server that has been started again.
    pub stamp: String,
    project: Project,
    pack: Pack,
    studio: Arc<Studio>,
    /// By path, those of every bundle that has been asked for. A page may still have one of an earlier version.
    faces: Arc<Mutex<HashMap<String, Face>>>,
}

impl Version {
    pub(super) fn new(project: &Project, checked: &Checked, studio: Arc<Studio>) -> Self {
        let stamp = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos().to_string();
        Self { stamp, project: project.clone(), pack: checked.pack.clone(), studio, faces: Arc::default() }
    }

    pub(super) fn followed_by(&self, project: &Project, checked: &Checked) -> Self {
        let studio =
            if self.studio.serves(project) { Arc::clone(&self.studio) } else { Arc::new(Studio::new(project)) };
        Self { faces: Arc::clone(&self.faces), ..Self::new(project, checked, studio) }
    }

    pub(super) fn file(&self, path: &str) -> Option<Vec<u8>> {
        if path == BUNDLE_FILE {
            return self.bundle(None);
        }
        if let Some(code) = languages(&self.project).into_iter().find(|code| path == content::file_in(code)) {
            return self.bundle(Some(&Translation::load(&self.project, code)));
        }
        let face = self.faces.lock().unwrap_or_else(PoisonError::into_inner).get(path).cloned()?;
        self.studio.image(&face, Look::default(), 1.0).and_then(|image| image.to_webp()).ok()
    }

    fn bundle(&self, translation: Option<&Translation>) -> Option<Vec<u8>> {
        let mut bundle = content::of_pack(&self.pack, translation);
        site::add_words(&self.pack, translation, &mut bundle);
        bundle.languages =
            languages(&self.project).into_iter().map(|code| (code.into(), content::file_in(code))).collect();
        let assets = self.assets_fingerprint();
        let everything = Selection { upgrades: true, ..Selection::default() };
        let all = everything.pick(&self.pack, translation).unwrap_or_default();
        let mut faces = self.faces.lock().unwrap_or_else(PoisonError::into_inner);
        for Picked { face, tier, .. } in all {
            let path =
                format!("faces/{}/{}.{:x}.webp", face.kind, file_stem(&face.id), Self::fingerprint(&face, assets));
            let id = face.id.clone() + &"+".repeat(tier);
            bundle.faces.entry(face.kind.clone()).or_default().insert(id, path.clone());
            faces.insert(path, face);
        }
        serde_json::to_vec(&bundle).ok()
    }

    /// Of all that a face is drawn from, since drawing it to find out would take too long.
    fn fingerprint(face: &Face, assets: u64) -> u64 {
        let mut hasher = DefaultHasher::new();
        format!("{face:?}").hash(&mut hasher);
        assets.hash(&mut hasher);
        hasher.finish()
    }

    /// Of the pictures, icons and fonts, since a template may draw any of them.
    fn assets_fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for layer in self.project.layers() {
            format!("{:?}{:?}", layer.manifest.fonts, layer.manifest.icons).hash(&mut hasher);
            for asset in layer.assets().iter().filter(|(file, _)| file.starts_with("assets/")) {
                asset.hash(&mut hasher);
            }
        }
        hasher.finish()
    }
}
