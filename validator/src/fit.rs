//! Whether an entry's words and picture fit its face, and whether the pack's fonts load.

use dossier_render::{ArtFault, Face, Misfit, Studio, TemplateFault, Trouble};
use dossier_schema::{AnyEntry, Code, FaceMapping, Pack, Path, Piece, pieces};

use crate::finding::{Finding, Mark, quoted};

/// The fields that may have given a box its words, the likeliest first.
fn fields_behind<'f>(pack: &'f Pack, kind: &str, mapping: Option<&'f FaceMapping>, source: &'f str) -> Vec<&'f str> {
    let ruleset = pack.manifest.ruleset;
    let mapped = mapping.and_then(|mapping| match source {
        "face.title" => mapping.title.as_ref(),
        "face.rules" => mapping.rules.as_ref(),
        "face.flavor" => mapping.flavor.as_ref(),
        "face.cost" => mapping.cost.as_ref(),
        "face.type" => mapping.type_line.as_ref(),
        "face.aside" => mapping.aside.as_ref(),
        "face.footer" => mapping.footer.as_ref(),
        "face.keywords" | "face.tags" => mapping.keywords.as_ref(),
        _ => None,
    });
    match (mapped, source) {
        (Some(mapped), _) if mapped.contains('{') => pieces(mapped)
            .into_iter()
            .filter_map(|piece| if let Piece::Placeholder(name, _) = piece { Some(name) } else { None })
            .collect(),
        (Some(mapped), _) => vec![mapped],
        (None, "face.title") => vec![pack.model().shape(kind).name_key()],
        (None, "face.rules") => [&["text", "rules"], ruleset.rules_fields()].concat(),
        (None, "face.flavor") => ruleset.flavor_fields().to_vec(),
        (None, field) => vec![field, field.split(['.', '[']).next().unwrap_or(field)],
    }
}

fn misfit_finding(misfit: &Misfit, face: &Face, path: Path) -> Option<Finding> {
    let is_name = misfit.source == "face.title" || misfit.source == "name";
    let code = if is_name { Code::NameOverflow } else { Code::TextOverflow };
    let place =
        if misfit.label.is_empty() { "its box".to_owned() } else { format!("the box {}", quoted(&misfit.label)) };
    let help = "shorten it, or give it more room in a face template";
    Some(match misfit.trouble {
        Trouble::Cut => {
            Finding::new(code, path, format!("this does not fit {place} on the face, and is cut short"), help)
        }
        Trouble::TooSmall { size, least } => {
            let message =
                format!("this fits {place} only at {size:.1} points, and {least:.1} is the least that reads well");
            Finding::new(code, path, message, help)
        }
        Trouble::LeftOut => {
            let message = "there is no room for this under the rules text, so the face leaves it out";
            Finding::new(code, path, message, "shorten it, or the rules")
        }
        Trouble::Glyph(missing) => {
            let words = if is_name { &face.title } else { &face.flavor };
            match words.find(missing).filter(|_| is_name || misfit.source == "face.flavor") {
                Some(at) => missing_glyph(path, missing).marking(Mark::Part(at..at + missing.len_utf8())),
                None => missing_glyph(path, missing),
            }
        }
        _ => return None,
    })
}

/// `has_key` says whether the entry has a top-level key, so that a finding can point at what is there.
pub(crate) fn check_face(studio: &Studio, pack: &Pack, face: &Face, has_key: &dyn Fn(&str) -> bool) -> Vec<Finding> {
    let id_key = pack.model().shape(&face.kind).id_key();
    let first_of = |keys: &[&str]| Path::of(keys.iter().find(|key| has_key(key)).unwrap_or(&id_key));
    let custom = pack.model().kind(&face.kind).and_then(|kind| kind.custom.as_ref());
    let mapping = custom.and_then(|kind| kind.declaration.face.as_ref());
    let has_own_back = face.reverse.is_some() || face.template.own().is_some_and(|own| !own.back.is_empty());
    let back = has_own_back.then(|| face.back());
    let back_mapping = if face.reverse.is_some() { mapping.and_then(|it| it.back.as_deref()) } else { mapping };

    let mut findings = Vec::new();
    for (side, mapping) in [(Some(face), mapping), (back.as_ref(), back_mapping)] {
        let Some(side) = side else { continue };
        for misfit in studio.misfits(side) {
            let path = first_of(&fields_behind(pack, &face.kind, mapping, &misfit.source));
            findings.extend(misfit_finding(&misfit, side, path));
        }
        if let Some(fault) = studio.art_fault(side).filter(|_| !side.is_back) {
            findings.push(art_finding(first_of(&["art"]), &fault));
        }
    }
    findings
}

/// What is wrong with the face of an upgrade, and not with the entry's own, whose findings are `known`.
pub(crate) fn check_upgraded_faces(
    studio: &Studio,
    pack: &Pack,
    kind: &str,
    entry: &dyn AnyEntry,
    known: &[Finding],
) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (index, upgrade) in dossier_render::upgrades(pack, entry).unwrap_or_default().iter().enumerate() {
        let Some(face) = dossier_render::face(pack, kind, upgrade.as_ref()) else { continue };
        for finding in check_face(studio, pack, &face, &|_| false) {
            if !known.iter().chain(&findings).any(|other| other.code == finding.code) {
                findings.push(Finding { path: Path::of("upgrades").index(index), mark: Mark::Value, ..finding });
            }
        }
    }
    findings
}

pub(crate) fn template_finding(fault: TemplateFault) -> Finding {
    let code = if fault.is_of_an_asset { Code::UnusableAsset } else { Code::InvalidValue };
    Finding::new(code, fault.path, fault.problem.message, fault.problem.help)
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
