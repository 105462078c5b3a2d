//! What a file's name or path says of its place in a pack.

/// Top-level folders that are not kinds.
pub(crate) const RESERVED: [&str; 4] = ["assets", "locales", "schemas", "dist"];

pub(crate) fn is_content(name: &str) -> bool {
    let Some((_, extension)) = name.rsplit_once('.') else { return false };
    ["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Hidden files, and what editors and archivers leave behind.
pub(crate) fn is_dropping(name: &str) -> bool {
    name.starts_with(['.', '#']) || name.starts_with("~$") || name.ends_with('~') || name == "__MACOSX"
}

/// Whether a new file may have this path: it stays inside the pack, and will be read back.
pub(crate) fn is_plain_path(path: &str) -> bool {
    path.split('/').all(is_plain_name)
}

fn is_plain_name(name: &str) -> bool {
    let is_odd = |c: char| c.is_control() || r#"\:*?"<>|"#.contains(c);
    !name.is_empty() && !is_dropping(name) && !name.contains(is_odd) && !name.ends_with(['.', ' ']) && !is_device(name)
}

/// Windows keeps these names for devices, whatever the extension.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).to_ascii_lowercase();
    matches!(
        stem.as_bytes(),
        b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
    )
}

pub(crate) const ASSET_FOLDERS: [&str; 2] = ["assets", "locales"];

/// Whether `export` or `schema` wrote this JSON file. A person's file may have such a name, so its start must agree.
pub fn is_output(path: &str, bytes: &[u8]) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    if name == "conformance.json" {
        bytes.starts_with(br#"{"format":1,"hash":"#)
    } else if name.ends_with(".schema.json") {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(120)]);
        start.contains(r#""title": "Dossier "#)
    } else {
        name.starts_with("bundle.") && bytes.starts_with(br#"{"format":1,"pack":"#)
    }
}
