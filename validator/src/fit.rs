//! Whether an entry's words and picture fit its face, and whether the pack's fonts load.

use dossier_render::{ArtFault, Face, Misfit, Studio};
use dossier_schema::{Code, Pack, Path};

use crate::finding::{Finding, Mark, quoted};

/// `has_key` says whether the entry has a top-level key, so that a finding can point at what is there.
pub(crate) fn check_face(studio: &Studio, pack: &Pack, face: &Face, has_key: &dyn Fn(&str) -> bool) -> Vec<Finding> {
    let shape = pack.model().shape(&face.kind);
    let first_of = |keys: &[&str]| Path::of(keys.iter().find(|key| has_key(key)).unwrap_or(&shape.id_key()));
    let rules = || first_of(&["text", "rules", "effects", "moves", "triggers", "modifiers"]);
    let flavor = || first_of(&["flavor", "telegraph", "description"]);
    let told = |misfit: Misfit| match misfit {
        Misfit::Name => Some(Finding::new(
            Code::NameOverflow,
            first_of(&[shape.name_key()]),
            "this name is too wide for the title plate",
            "shorten it; about 30 letters fit",
        )),
        Misfit::Rules { lines, most } => {
            let message = if lines > most {
                format!("the rules text takes {lines} lines, and the face holds {most}")
            } else {
                "a word of the rules text is wider than the face".into()
            };
            Some(Finding::new(Code::TextOverflow, rules(), message, "simplify the effects, or write a shorter `text`"))
        }
        Misfit::Flavor => Some(Finding::new(
            Code::TextOverflow,
            flavor(),
            "there is no room for this under the rules text, so the face leaves it out",
            "shorten it, or the rules",
        )),
        Misfit::Glyph(missing) => {
            let holder = [(&face.title, first_of(&[shape.name_key()])), (&face.flavor, flavor())]
                .into_iter()
                .find_map(|(text, path)| Some((path, text.find(missing)?)));
            let (path, mark) =
                holder.map_or((rules(), Mark::Value), |(path, at)| (path, Mark::Part(at..at + missing.len_utf8())));
            let message = format!(
                "no font has {} (U+{:04X}), so the face cannot show it",
                quoted(&missing.to_string()),
                u32::from(missing)
            );
            Some(
                Finding::new(
                    Code::MissingGlyph,
                    path,
                    message,
                    "put a font that has it under `assets/`, and list it under `fonts` in pack.yaml",
                )
                .marking(mark),
            )
        }
        _ => None,
    };
    let art = studio.art_fault(face).map(|fault| art_finding(first_of(&["art"]), &fault));
    studio.misfits(face).into_iter().filter_map(told).chain(art).collect()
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
    let in_language = |finding: Finding| Finding {
        message: format!("in `{language}`, {}", finding.message),
        help: if finding.code == Code::MissingGlyph {
            finding.help
        } else {
            "shorten the translation, or the text that it is made from".into()
        },
        mark: Mark::Value,
        ..finding
    };
    check_face(studio, pack, face, has_key)
        .into_iter()
        .filter(|finding| !matches!(finding.code, Code::ArtTooLarge | Code::UnusableAsset))
        .map(in_language)
        .collect()
}

pub(crate) fn check_fonts(studio: &Studio, fonts: &[String]) -> Vec<Finding> {
    let finding = |&index: &usize| {
        let message = format!("{} is missing, or is not a font", quoted(&fonts[index]));
        Finding::new(
            Code::UnusableAsset,
            Path::of("fonts").index(index),
            message,
            "give the path of a TrueType or OpenType file under `assets/`",
        )
    };
    studio.unusable_fonts().iter().map(finding).collect()
}
