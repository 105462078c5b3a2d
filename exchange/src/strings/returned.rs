//! A translator's file, as it comes back.

use dossier_render::language::{Message, PluralRule, PoFile};

use super::base::{Bases, HEADER, NOTE};
use super::catalog::Catalog;
use super::{StringsError, workbook};

pub(super) struct Returned {
    /// The one that the file says it is in.
    pub language: Option<String>,
    pub rule: PluralRule,
    /// Each with its place: a line, or a cell.
    pub messages: Vec<(String, Message)>,
    /// `None` if the file was not exported with them.
    pub bases: Option<Bases>,
    pub po: Option<PoFile>,
    /// Columns and tabs that were not read.
    pub ignored: Vec<String>,
    /// What it has that no import takes in, as words that go on from its name.
    pub loss: Option<&'static str>,
}

fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK")
}

fn parse_po(bytes: &[u8], language: &str) -> Result<PoFile, StringsError> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    if is_damaged || text.contains('\0') {
        return Err(StringsError::Unusable("this file is not UTF-8; save it as UTF-8".into()));
    }
    PoFile::parse(&text, language)
        .map_err(|error| StringsError::Messages(vec![format!("line {}: {error}", error.line)]))
}

/// The language that a translator's file says it is in.
pub fn language_of(bytes: &[u8]) -> Option<String> {
    if is_workbook(bytes) {
        workbook::language_of(bytes)
    } else {
        parse_po(bytes, "").ok()?.header("Language").map(str::to_owned)
    }
}

impl Returned {
    pub(super) fn read(bytes: &[u8], catalog: &Catalog) -> Result<Self, StringsError> {
        if is_workbook(bytes) {
            return workbook::read(bytes, catalog);
        }
        let po = parse_po(bytes, &catalog.translation.language)?;
        let mut bases = Bases::default();
        for base in po.messages().flat_map(|message| &message.context).filter_map(|note| note.strip_prefix(NOTE)) {
            bases.add(base);
        }
        let has_bases = po.header(HEADER).is_some() || !bases.is_empty();
        let placed = |message: &Message| (format!("line {}", message.line), message.clone());
        Ok(Self {
            language: po.header("Language").map(str::to_owned),
            rule: po.plural_rule.clone(),
            messages: po.messages().map(placed).collect(),
            bases: has_bases.then_some(bases),
            po: Some(po),
            ignored: Vec::new(),
            loss: None,
        })
    }
}
