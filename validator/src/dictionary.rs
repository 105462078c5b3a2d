//! The Hunspell dictionary that a pack names.

use std::sync::{Arc, Mutex, PoisonError};

use dossier_content::Layer;
use dossier_schema::{Code, Path};
use encoding_rs::{Encoding, UTF_8};
use spellbook::Dictionary;

use crate::finding::Finding;

/// For each of its two files.
const MOST_BYTES: usize = 32 << 20;

type Loaded = Result<Arc<Dictionary>, String>;

/// A dictionary, with the paths and the stamps of the files that it was read from.
struct Kept {
    files: [(String, Option<u64>); 2],
    loaded: Loaded,
}

/// Reading one takes longer than checking a pack, and a pack is checked after each keystroke.
static KEPT: Mutex<Vec<Kept>> = Mutex::new(Vec::new());

/// `None` if the layer names none.
pub(crate) fn of(layer: &Layer) -> Option<Loaded> {
    const MOST_KEPT: usize = 4;
    let words = layer.manifest.dictionary.as_deref()?;
    let rules = format!("{}.aff", words.trim_end_matches(".dic"));
    let files = [words, &rules].map(|path| (path.to_owned(), layer.assets().get(path).copied()));
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(earlier) = kept.iter().find(|earlier| earlier.files == files) {
        return Some(earlier.loaded.clone());
    }
    let loaded = load(layer, words, &rules);
    kept.truncate(MOST_KEPT - 1);
    kept.insert(0, Kept { files, loaded: loaded.clone() });
    Some(loaded)
}

fn load(layer: &Layer, words: &str, rules: &str) -> Loaded {
    let read = |path: &str| match layer.read_asset(path) {
        Ok(bytes) if bytes.len() > MOST_BYTES => Err(format!("`{path}` is over {} MB", MOST_BYTES >> 20)),
        Ok(bytes) => Ok(bytes),
        Err(_) => Err(format!("`{path}` is missing")),
    };
    let word_bytes = read(words)?;
    let rule_bytes = read(rules)?;
    // The `SET` line of the rules gives the encoding of both files.
    let label = rule_bytes.split(|&byte| byte == b'\n').find_map(|line| line.strip_prefix(b"SET"));
    let encoding = label.and_then(Encoding::for_label).unwrap_or(UTF_8);
    match Dictionary::new(&encoding.decode(&rule_bytes).0, &encoding.decode(&word_bytes).0) {
        Ok(dictionary) => Ok(Arc::new(dictionary)),
        Err(error) => Err(format!("`{words}` is not a Hunspell dictionary: {error}")),
    }
}

pub(crate) fn check(layer: &Layer) -> Option<Finding> {
    let message = of(layer)?.err()?;
    let help = "give the path of a `.dic` file under `assets/`, and keep its `.aff` file beside it";
    Some(Finding::new(Code::UnusableAsset, Path::of("dictionary"), message, help))
}
