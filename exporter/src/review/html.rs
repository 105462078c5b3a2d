//! A review as one HTML file, with the faces before and after, no script and nothing to fetch.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use dossier_exchange::{EntryDiff, Status};
use dossier_lab::report::html_page;
use dossier_render::{Look, Studio};
use dossier_schema::xml_escaped;
use rayon::prelude::*;

use super::outline::{Item, Section, Weight};
use super::{Review, Reviewed};

/// Each pair of faces adds about a fifth of a megabyte.
const MOST_PICTURED: usize = 60;
const SCALE: f32 = 0.5;

fn item_html(item: &Item) -> String {
    let colon = if item.name.is_empty() || item.words.is_empty() { "" } else { ": " };
    let details: Vec<String> = item.details.iter().map(|detail| xml_escaped(detail)).collect();
    let details = format!(r#"<div class="quiet">{}</div>"#, details.join(" · "));
    format!("<li><b>{}</b>{colon}{}{details}</li>\n", xml_escaped(&item.name), xml_escaped(&item.words))
}

fn section_html(section: &Section) -> String {
    let Section { title, weight, items } = section;
    let list = |items: &[Item]| format!("<ul>\n{}</ul>\n", items.iter().map(item_html).collect::<String>());
    let folded =
        |summary: String, items: &[Item]| format!("<details><summary>{summary}</summary>\n{}</details>\n", list(items));
    if *weight == Weight::Folded {
        return folded(format!("{title} ({})", items.len()), items);
    }
    let (in_view, rest) = items.split_at(section.in_view());
    let class = if *weight == Weight::Alarm { "bad" } else { "plain" };
    let mut html = format!("<h2 class=\"{class}\">{title}</h2>\n{}", list(in_view));
    if !rest.is_empty() {
        html += &folded(format!("{} more", rest.len()), rest);
    }
    html
}

/// One of the packs, ready to draw.
struct Easel<'e> {
    side: Reviewed<'e>,
    studio: Studio,
}

impl Easel<'_> {
    /// `None` if the entry is not there, or has no face.
    fn picture(&self, kind: &str, id: &str) -> Option<Vec<u8>> {
        let pack = &self.side.checked.pack;
        let face = dossier_render::face(pack, kind, pack.entry(kind, id)?)?;
        self.studio.image(&face, Look::default(), SCALE).and_then(|image| image.to_webp()).ok()
    }
}

/// `None` if the face is as it was.
fn figure(entry: &EntryDiff, [before, after]: &[Easel<'_>; 2]) -> Option<String> {
    let old = before.picture(&entry.kind, entry.old_id.as_ref().unwrap_or(&entry.id));
    let new = after.picture(&entry.kind, &entry.id);
    if old == new {
        return None;
    }
    let name = xml_escaped(&entry.name);
    let image = |(picture, when): (Option<Vec<u8>>, &str)| {
        Some(format!(r#"<img alt="{name}, {when}" src="data:image/webp;base64,{}">"#, STANDARD.encode(picture?)))
    };
    let images: Vec<String> = [(old, "before"), (new, "after")].into_iter().filter_map(image).collect();
    let caption = match entry.status {
        Status::Added => "new",
        Status::Removed => "removed",
        _ => "before and after",
    };
    Some(format!("<figure>{}<figcaption><b>{name}</b>, {caption}</figcaption></figure>\n", images.join(" → ")))
}

impl Review {
    pub fn to_html(&self, subject: &str, before: Reviewed<'_>, after: Reviewed<'_>) -> String {
        let (folded, open): (Vec<Section>, Vec<Section>) =
            self.sections().into_iter().partition(|section| section.weight == Weight::Folded);
        let mut body = format!("<p>{}</p>\n", self.verdict());
        body.extend(open.iter().map(section_html));

        let easels = [before, after].map(|side| Easel { side, studio: Studio::new(side.project) });
        let (pictured, rest) = self.diff.entries.split_at(self.diff.entries.len().min(MOST_PICTURED));
        let figures: Vec<String> = pictured.par_iter().filter_map(|entry| figure(entry, &easels)).collect();
        if !figures.is_empty() {
            body += &format!("<h2>Faces</h2>\n<div class=\"faces\">\n{}</div>\n", figures.concat());
        }
        if !rest.is_empty() {
            body += &format!("<p class=\"quiet\">Only the first {MOST_PICTURED} entries are pictured.</p>\n");
        }
        body.extend(folded.iter().map(section_html));
        html_page("Review", subject, &body)
    }
}
