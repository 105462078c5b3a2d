//! Card faces as files: one each, a contact sheet, and Tabletop Simulator deck sheets.

use std::path::{Path, PathBuf};

use dossier_content::{PackFiles, write_atomically};
use dossier_render::language::Translation;
use dossier_render::{Face, Image, Look, Studio, deck_contents, upgraded_face};
use dossier_schema::{Address, Pack, did_you_mean, list_of};
use rayon::prelude::*;

use crate::ExportError;

/// Which faces to draw. With nothing set, it is every entry that has one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// Each an `id` or a `kind.id`, with a `+` for each upgrade. A bare id means the card, if there is one.
    pub entries: Vec<String>,
    pub kinds: Vec<String>,
    /// A deck, whose counts the sheets then follow.
    pub deck: Option<String>,
    /// Whether each upgrade gets a face too.
    pub upgrades: bool,
}

/// One face, and how many of it a sheet holds.
#[derive(Clone, Debug)]
pub struct Picked {
    pub face: Face,
    pub tier: usize,
    pub copies: usize,
}

impl Selection {
    pub fn pick(&self, pack: &Pack, translation: Option<&Translation>) -> Result<Vec<Picked>, ExportError> {
        let mut wanted = self.entries.iter().map(|text| named(pack, text)).collect::<Result<Vec<_>, _>>()?;
        if let Some(deck) = &self.deck {
            let contents = deck_contents(pack, deck.strip_prefix("decks.").unwrap_or(deck));
            wanted.extend(contents.ok_or_else(|| {
                ExportError::Choice(format!("there is no deck `{deck}`; {}", did_you_mean(deck, pack.ids("decks"))))
            })?);
        }
        let all_kinds = || pack.model().kinds().iter().map(|kind| &kind.name);
        if let Some(unknown) = self.kinds.iter().find(|kind| pack.model().kind(kind).is_none()) {
            return Err(ExportError::Choice(format!(
                "there is no kind `{unknown}`; {}",
                did_you_mean(unknown, all_kinds())
            )));
        }
        let wants_all = self.entries.is_empty() && self.kinds.is_empty() && self.deck.is_none();
        for kind in all_kinds().filter(|kind| wants_all || self.kinds.contains(kind)) {
            wanted.extend(pack.entries(kind).map(|(id, _)| (Address::new(kind, id), 0, 1)));
        }
        let faces = |(address, tier, copies): (Address, usize, usize)| {
            let tiers = tier..if self.upgrades { usize::MAX } else { tier + 1 };
            let face = move |tier| {
                let entry = pack.entry(&address.kind, &address.id)?;
                translation.map_or_else(
                    || upgraded_face(pack, &address.kind, entry, tier),
                    |translation| translation.face(pack, &address.kind, entry, tier),
                )
            };
            tiers.map_while(move |tier| Some(Picked { face: face(tier)?, tier, copies }))
        };
        let picked: Vec<Picked> = wanted.into_par_iter().flat_map_iter(faces).collect();
        if picked.is_empty() {
            Err(ExportError::Choice("nothing there has a face to draw; name a card, or a kind such as `cards`".into()))
        } else {
            Ok(picked)
        }
    }
}

fn named(pack: &Pack, text: &str) -> Result<(Address, usize, usize), ExportError> {
    let bare = text.trim_end_matches('+');
    let quoted =
        Address::split(bare).ok().filter(|(entry, path)| path.is_empty() && pack.model().kind(&entry.kind).is_some());
    let (wanted, id) =
        quoted.as_ref().map_or((None, bare), |(entry, _)| (Some(entry.kind.as_str()), entry.id.as_str()));
    let tier = text.len() - bare.len();
    let has_face = |kind: &&str| {
        wanted.is_none_or(|wanted| wanted == *kind)
            && pack.entry(kind, id).is_some_and(|entry| upgraded_face(pack, kind, entry, tier).is_some())
    };
    let kinds: Vec<&str> = pack.model().kinds().iter().map(|kind| kind.name.as_str()).filter(has_face).collect();
    match kinds.as_slice() {
        [kind] | [kind @ "cards", ..] => Ok((Address::new(kind, id), tier, 1)),
        [] if tier > 0 => {
            Err(ExportError::Choice(format!("there is no face for `{text}`; check the id, or use fewer `+`")))
        }
        [] => Err(ExportError::Choice(format!(
            "there is no face for `{text}`; {}",
            did_you_mean(id, pack.ids(wanted.unwrap_or("cards")))
        ))),
        _ => Err(ExportError::Choice(format!(
            "`{id}` is ambiguous; write {}",
            list_of(&kinds.iter().map(|kind| format!("`{kind}.{id}`")).collect::<Vec<_>>(), "or")
        ))),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageType {
    Png,
    Webp,
    Svg,
}

impl ImageType {
    pub const ALL: &[Self] = &[Self::Png, Self::Webp, Self::Svg];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Webp => "webp",
            Self::Svg => "svg",
        }
    }
}

/// Draws some faces into a folder. Each method returns the files that it wrote.
pub struct Press<'p> {
    pub studio: &'p Studio,
    pub faces: &'p [Picked],
    pub look: Look,
    pub scale: f32,
    pub image_type: ImageType,
    pub folder: &'p Path,
    /// Files that must not be replaced.
    pub protected: Option<&'p PackFiles>,
    /// Called, from any thread, as each face is done.
    pub on_face: &'p (dyn Fn() + Sync),
}

/// A sheet's grid, and the room around each face in pixels at scale 1.
struct Grid {
    columns: usize,
    rows: usize,
    gap: f32,
}

impl Press<'_> {
    pub(crate) fn write(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, ExportError> {
        let path = self.folder.join(name);
        if let Some(own) = self.protected.and_then(|files| files.path_of(&path)) {
            let remedy = "give another folder, or --force";
            return Err(ExportError::Choice(format!(
                "that would replace {own}, one of the pack's own files; {remedy}"
            )));
        }
        write_atomically(&path, bytes)?;
        Ok(path)
    }

    /// A sheet is always pixels, so an SVG run gives it as PNG.
    fn write_image(&self, stem: &str, image: &Image) -> Result<PathBuf, ExportError> {
        match self.image_type {
            ImageType::Webp => self.write(&format!("{stem}.webp"), &image.to_webp()?),
            ImageType::Png | ImageType::Svg => self.write(&format!("{stem}.png"), &image.to_png()?),
        }
    }

    fn draw(&self, face: &Face) -> Result<Image, ExportError> {
        Ok(self.studio.image(face, self.look, self.scale).inspect(|_| (self.on_face)())?)
    }

    /// Each face as often as the selection has copies of it.
    pub(crate) fn every_copy(&self) -> Vec<&Face> {
        self.faces.iter().flat_map(|picked| std::iter::repeat_n(&picked.face, picked.copies)).collect()
    }

    /// `KIND/ID.png`, with a `+` for each upgrade.
    pub fn singles(&self) -> Result<Vec<PathBuf>, ExportError> {
        let single = |Picked { face, tier, .. }: &Picked| {
            let stem = format!("{}/{}{}", face.kind, file_stem(&face.id), "+".repeat(*tier));
            match self.image_type {
                ImageType::Svg => self
                    .write(&format!("{stem}.svg"), self.studio.svg(face, self.look, self.scale).as_bytes())
                    .inspect(|_| (self.on_face)()),
                ImageType::Png | ImageType::Webp => self.write_image(&stem, &self.draw(face)?),
            }
        };
        let fonts = self
            .studio
            .font_files()
            .filter(|_| self.image_type == ImageType::Svg)
            .map(|(name, bytes)| self.write(&format!("fonts/{name}"), bytes));
        self.faces.par_iter().map(single).collect::<Vec<_>>().into_iter().chain(fonts).collect()
    }

    /// `contact.png`, then `contact_2.png` and so on, with up to 80 faces each.
    pub fn contact_sheets(&self) -> Result<Vec<PathBuf>, ExportError> {
        let faces: Vec<&Face> = self.faces.iter().map(|picked| &picked.face).collect();
        let sheet = |(index, faces): (usize, &[&Face])| {
            // As near to 16:9 as whole rows allow.
            let rows = (1..).find(|rows| rows * rows * 5 >= faces.len() * 2).unwrap_or(1);
            self.write_image(
                &numbered("contact", index),
                &self.grid(faces, &Grid { columns: faces.len().div_ceil(rows), rows, gap: 20.0 })?,
            )
        };
        faces.chunks(80).enumerate().map(sheet).collect()
    }

    /// `tabletop.png` and so on: 10 by 7, with the card's back in the last place, which the game shows
    /// for a hidden card. `tabletop_back.png` is the back alone.
    pub fn tabletop_sheets(&self) -> Result<Vec<PathBuf>, ExportError> {
        const GRID: Grid = Grid { columns: 10, rows: 7, gap: 0.0 };
        let back = self.studio.back_image(self.look, self.scale)?;
        let sheet = |(index, faces): (usize, &[&Face])| {
            let mut sheet = self.grid(faces, &GRID)?;
            sheet.place(&back, sheet.width() - back.width(), sheet.height() - back.height());
            self.write_image(&numbered("tabletop", index), &sheet)
        };
        self.every_copy()
            .chunks(GRID.columns * GRID.rows - 1)
            .enumerate()
            .map(sheet)
            .chain([self.write_image("tabletop_back", &back)])
            .collect()
    }

    fn grid(&self, faces: &[&Face], grid: &Grid) -> Result<Image, ExportError> {
        let [width, height, gap] = [dossier_render::CARD_WIDTH as f32, dossier_render::CARD_HEIGHT as f32, grid.gap]
            .map(|length| (length * self.scale).round() as u32);
        let offset = |place: usize, length: u32| gap + place as u32 * (length + gap);
        let mut sheet = Image::sheet(
            offset(grid.columns, width),
            offset(grid.rows, height),
            if self.look.low_ink { 255 } else { 8 },
        )?;
        for (row, faces) in faces.chunks(grid.columns).enumerate() {
            let images = faces.par_iter().map(|face| self.draw(face)).collect::<Result<Vec<_>, _>>()?;
            for (column, image) in images.iter().enumerate() {
                sheet.place(image, offset(column, width), offset(row, height));
            }
        }
        Ok(sheet)
    }
}

fn numbered(stem: &str, index: usize) -> String {
    if index == 0 { stem.to_owned() } else { format!("{stem}_{}", index + 1) }
}

/// An id as a file's name on any system, and no other id's. What is not a lower-case letter, a digit, `_` or `-` becomes `~`
/// and its bytes in hex, and so does the last letter of a name that Windows keeps for a device.
pub(crate) fn file_stem(id: &str) -> String {
    let is_device = ["con", "prn", "aux", "nul"].contains(&id)
        || id.len() == 4
            && (id.starts_with("com") || id.starts_with("lpt"))
            && id.ends_with(|c: char| c.is_ascii_digit());
    let byte = |(position, byte): (usize, u8)| match byte {
        b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' if !(is_device && position + 1 == id.len()) => {
            char::from(byte).to_string()
        }
        _ => format!("~{byte:02x}"),
    };
    id.bytes().enumerate().map(byte).collect()
}
