//! Reading a translator's file, of either type.

use dossier_render::language::{Message, PoFile};

use super::base::{Bases, HEADER, NOTE};
use super::catalog::Catalog;
use super::returned::Returned;
use super::{StringsError, workbook};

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
