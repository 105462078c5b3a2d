//! Whether an entry's words and picture fit its face, and whether the pack's fonts load.

use dossier_render::{ArtFault, Face, Misfit, Studio};
use dossier_schema::{Code, Pack, Path};

use crate::finding::{Finding, Mark, quoted};

/// `has_key` says whether the entry has a top-level key, so that a finding can point at what is there.
pub(crate) fn check_face(studio: &Studio, pack: &Pack, face: &Face, has_key: &dyn Fn(&str) -> bool) -> Vec<Finding> {
    let shape = pack.model().shape(&face.kind);
    let first_of = |keys: &[&str]| Path::of(keys.iter().find(|key| has_key(key)).unwrap_or(&shape.id_key()));
    let name = || first_of(&[shape.name_key()]);
    let ruleset = pack.manifest.ruleset;
    let rules = || first_of(&[&["text", "rules"], ruleset.rules_fields()].concat());
    let flavor = || first_of(ruleset.flavor_fields());
    let mut findings = Vec::new();
    for misfit in studio.misfits(face) {
        let finding = match misfit {
            Misfit::Name => {
                let message = "this name is too wide for the title plate";
                Finding::new(Code::NameOverflow, name(), message, "shorten it; about 30 letters fit")
            }
            Misfit::Rules { lines, most } => {
                let message = if lines > most {
                    format!("the rules text takes {lines} lines, and the face holds {most}")
                } else {
                    "a word of the rules text is wider than the face".into()
                };
                Finding::new(Code::TextOverflow, rules(), message, "simplify the effects, or write a shorter `text`")
            }
            Misfit::Flavor => {
                let message = "there is no room for this under the rules text, so the face leaves it out";
                Finding::new(Code::TextOverflow, flavor(), message, "shorten it, or the rules")
            }
            Misfit::Glyph(missing) => {
                let mark_at = |at: usize| Mark::Part(at..at + missing.len_utf8());
                if let Some(at) = face.title.find(missing) {
                    missing_glyph(name(), missing).marking(mark_at(at))
                } else if let Some(at) = face.flavor.find(missing) {
                    missing_glyph(flavor(), missing).marking(mark_at(at))
                } else {
                    missing_glyph(rules(), missing)
                }
            }
            _ => continue,
        };
        findings.push(finding);
    }
    if let Some(fault) = studio.art_fault(face) {
        findings.push(art_finding(first_of(&["art"]), &fault));
    }
    findings
}

fn missing_glyph(path: Path, missing: char) -> Finding {
    let shown = quoted(&missing.to_string());
    let message = format!("no font has {shown} (U+{:04X}), so the face cannot show it", u32::from(missing));
    let help = "put a font that has it under `assets/`, and list it under `fonts` in pack.yaml";
    Finding::new(Code::MissingGlyph, path, message, help)
}

pub(crate) fn art_finding(path: Path, fault: &ArtFault) -> Finding {
    let (code, help) = match fault {
        ArtFault::OverBudget { .. } => (Code::ArtTooLarge, "save it as WebP, about 750 by 410 pixels"),
        ArtFault::NotDownloaded { .. } => (Code::UnusableAsset, "run `git lfs pull`; in CI, check out with LFS"),
        ArtFault::TooLarge { .. } => (Code::UnusableAsset, "save it again at a smaller size"),
        _ => (Code::UnusableAsset, "save it again as WebP, PNG or JPEG"),
    };
    Finding::new(code, path, fault.to_string(), help)
}

/// Only the words differ in another language, and they are not in the entry's own text.
pub(crate) fn check_translated_face(
    studio: &Studio,
    pack: &Pack,
    face: &Face,
    language: &str,
    has_key: &dyn Fn(&str) -> bool,
) -> Vec<Finding> {
    let mut findings = check_face(studio, pack, face, has_key);
    findings.retain(|finding| !matches!(finding.code, Code::ArtTooLarge | Code::UnusableAsset));
    for finding in &mut findings {
        finding.message = format!("in `{language}`, {}", finding.message);
        finding.mark = Mark::Value;
        if finding.code != Code::MissingGlyph {
            finding.help = "shorten the translation, or the text that it is made from".into();
        }
    }
    findings
}

pub(crate) fn check_fonts(studio: &Studio, fonts: &[String]) -> Vec<Finding> {
    let mut findings = Vec::new();
    for &index in studio.unusable_fonts() {
        let message = format!("{} is missing, or is not a font", quoted(&fonts[index]));
        let help = "give the path of a TrueType or OpenType file under `assets/`";
        findings.push(Finding::new(Code::UnusableAsset, Path::of("fonts").index(index), message, help));
    }
    findings
}
