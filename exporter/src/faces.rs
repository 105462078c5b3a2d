//! Card faces as files: one each, a contact sheet, and Tabletop Simulator deck sheets.

use std::path::{Path, PathBuf};

use dossier_content::{PackFiles, write_atomically};
use dossier_render::language::Translation;
use dossier_render::{CARD_HEIGHT, CARD_WIDTH, Face, Image, Look, Studio, deck_contents, upgraded_face};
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

/// An entry that a selection asks for. It may turn out to have no face.
struct Wanted {
    address: Address,
    tier: usize,
    copies: usize,
}

impl Selection {
    pub fn pick(&self, pack: &Pack, translation: Option<&Translation>) -> Result<Vec<Picked>, ExportError> {
        let wanted = self.wanted(pack)?;
        let picked: Vec<Picked> =
            wanted.par_iter().flat_map_iter(|wanted| self.faces_of(pack, translation, wanted)).collect();
        if picked.is_empty() {
            return Err(ExportError::Choice(
                "nothing there has a face to draw; name a card, or a kind such as `cards`".into(),
            ));
        }
        Ok(picked)
    }

    fn wanted(&self, pack: &Pack) -> Result<Vec<Wanted>, ExportError> {
        let mut wanted = Vec::new();
        for text in &self.entries {
            wanted.push(named(pack, text)?);
        }
        if let Some(deck) = &self.deck {
            wanted.extend(in_deck(pack, deck)?);
        }
        let all_kinds = || pack.model().kinds().iter().map(|kind| &kind.name);
        if let Some(unknown) = self.kinds.iter().find(|kind| pack.model().kind(kind).is_none()) {
            let hint = did_you_mean(unknown, all_kinds());
            return Err(ExportError::Choice(format!("there is no kind `{unknown}`; {hint}")));
        }
        let wants_all = self.entries.is_empty() && self.kinds.is_empty() && self.deck.is_none();
        for kind in all_kinds().filter(|kind| wants_all || self.kinds.contains(kind)) {
            for (id, _) in pack.entries(kind) {
                wanted.push(Wanted { address: Address::new(kind, id), tier: 0, copies: 1 });
            }
        }
        Ok(wanted)
    }

    /// The face at the wanted tier, and with `upgrades` those at each tier after it.
    fn faces_of(&self, pack: &Pack, translation: Option<&Translation>, wanted: &Wanted) -> Vec<Picked> {
        let Address { kind, id, .. } = &wanted.address;
        let Some(entry) = pack.entry(kind, id) else { return Vec::new() };
        let last_tier = if self.upgrades { usize::MAX } else { wanted.tier };
        let mut faces = Vec::new();
        for tier in wanted.tier..=last_tier {
            let face = match translation {
                Some(translation) => translation.face(pack, kind, entry, tier),
                None => upgraded_face(pack, kind, entry, tier),
            };
            let Some(face) = face else { break };
            faces.push(Picked { face, tier, copies: wanted.copies });
        }
        faces
    }
}

fn in_deck(pack: &Pack, deck: &str) -> Result<Vec<Wanted>, ExportError> {
    let id = deck.strip_prefix("decks.").unwrap_or(deck);
    let Some(contents) = deck_contents(pack, id) else {
        let hint = did_you_mean(deck, pack.ids("decks"));
        return Err(ExportError::Choice(format!("there is no deck `{deck}`; {hint}")));
    };
    Ok(contents.into_iter().map(|(address, tier, copies)| Wanted { address, tier, copies }).collect())
}

/// `text` as a `kind.id`, if it is one of a kind that the pack has.
fn full_address(pack: &Pack, text: &str) -> Option<Address> {
    let (address, path) = Address::split(text).ok()?;
    let is_an_entry = path.is_empty() && pack.model().kind(&address.kind).is_some();
    is_an_entry.then_some(address)
}

/// Reads one of [`Selection::entries`].
fn named(pack: &Pack, text: &str) -> Result<Wanted, ExportError> {
    let bare = text.trim_end_matches('+');
    let tier = text.len() - bare.len();
    let address = full_address(pack, bare);
    let named_kind = address.as_ref().map(|address| address.kind.as_str());
    let id = address.as_ref().map_or(bare, |address| address.id.as_str());
    let has_face = |kind: &&str| {
        named_kind.is_none_or(|named_kind| named_kind == *kind)
            && pack.entry(kind, id).is_some_and(|entry| upgraded_face(pack, kind, entry, tier).is_some())
    };
    let kinds: Vec<&str> = pack.model().kinds().iter().map(|kind| kind.name.as_str()).filter(has_face).collect();
    let why = match kinds.as_slice() {
        [kind] | [kind @ "cards", ..] => return Ok(Wanted { address: Address::new(kind, id), tier, copies: 1 }),
        [] if tier > 0 => format!("there is no face for `{text}`; check the id, or use fewer `+`"),
        [] => {
            let hint = did_you_mean(id, pack.ids(named_kind.unwrap_or("cards")));
            format!("there is no face for `{text}`; {hint}")
        }
        several => {
            let choices: Vec<String> = several.iter().map(|kind| format!("`{kind}.{id}`")).collect();
            format!("`{id}` is ambiguous; write {}", list_of(&choices, "or"))
        }
    };
    Err(ExportError::Choice(why))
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
            return Err(ExportError::OwnFile(own.to_string()));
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
        let image = self.studio.image(face, self.look, self.scale)?;
        (self.on_face)();
        Ok(image)
    }

    /// Each face as often as the selection has copies of it.
    pub(crate) fn every_copy(&self) -> Vec<&Face> {
        self.faces.iter().flat_map(|picked| std::iter::repeat_n(&picked.face, picked.copies)).collect()
    }

    /// `KIND/ID.png`, with a `+` for each upgrade.
    pub fn singles(&self) -> Result<Vec<PathBuf>, ExportError> {
        // Every face is tried, so that the error is the first one's, whichever thread comes to it.
        let written: Vec<_> = self.faces.par_iter().map(|picked| self.single(picked)).collect();
        let mut files = written.into_iter().collect::<Result<Vec<_>, _>>()?;
        if self.image_type == ImageType::Svg {
            for (name, bytes) in self.studio.font_files() {
                files.push(self.write(&format!("fonts/{name}"), bytes)?);
            }
        }
        Ok(files)
    }

    fn single(&self, picked: &Picked) -> Result<PathBuf, ExportError> {
        let face = &picked.face;
        let stem = format!("{}/{}{}", face.kind, file_stem(&face.id), "+".repeat(picked.tier));
        match self.image_type {
            ImageType::Svg => {
                let svg = self.studio.svg(face, self.look, self.scale);
                let file = self.write(&format!("{stem}.svg"), svg.as_bytes())?;
                (self.on_face)();
                Ok(file)
            }
            ImageType::Png | ImageType::Webp => self.write_image(&stem, &self.draw(face)?),
        }
    }

    /// `contact.png`, then `contact_2.png` and so on, with up to 80 faces each.
    pub fn contact_sheets(&self) -> Result<Vec<PathBuf>, ExportError> {
        let faces: Vec<&Face> = self.faces.iter().map(|picked| &picked.face).collect();
        let mut files = Vec::new();
        for (index, faces) in faces.chunks(80).enumerate() {
            // As near to 16:9 as whole rows allow.
            let rows = (1..).find(|rows| rows * rows * 5 >= faces.len() * 2).unwrap_or(1);
            let grid = Grid { columns: faces.len().div_ceil(rows), rows, gap: 20.0 };
            let sheet = self.sheet(faces, &grid)?;
            files.push(self.write_image(&numbered("contact", index), &sheet)?);
        }
        Ok(files)
    }

    /// `tabletop.png` and so on: 10 by 7, with the card's back in the last place, which the game shows
    /// for a hidden card. `tabletop_back.png` is the back alone.
    pub fn tabletop_sheets(&self) -> Result<Vec<PathBuf>, ExportError> {
        const GRID: Grid = Grid { columns: 10, rows: 7, gap: 0.0 };
        let back = self.studio.back_image(self.look, self.scale)?;
        let back_file = self.write_image("tabletop_back", &back);
        let copies = self.every_copy();
        let mut files = Vec::new();
        for (index, faces) in copies.chunks(GRID.columns * GRID.rows - 1).enumerate() {
            let mut sheet = self.sheet(faces, &GRID)?;
            sheet.place(&back, sheet.width() - back.width(), sheet.height() - back.height());
            files.push(self.write_image(&numbered("tabletop", index), &sheet)?);
        }
        files.push(back_file?);
        Ok(files)
    }

    fn sheet(&self, faces: &[&Face], grid: &Grid) -> Result<Image, ExportError> {
        let scaled = |length: f32| (length * self.scale).round() as u32;
        let width = scaled(CARD_WIDTH as f32);
        let height = scaled(CARD_HEIGHT as f32);
        let gap = scaled(grid.gap);
        let offset = |place: usize, length: u32| gap + place as u32 * (length + gap);
        let background = if self.look.low_ink { 255 } else { 8 };
        let mut sheet = Image::sheet(offset(grid.columns, width), offset(grid.rows, height), background)?;
        // A row at a time, so that few faces are in memory at once.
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
    let is_device = is_windows_device(id);
    let mut stem = String::new();
    for (position, byte) in id.bytes().enumerate() {
        let is_plain = matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-');
        let ends_a_device = is_device && position + 1 == id.len();
        if is_plain && !ends_a_device {
            stem.push(char::from(byte));
        } else {
            stem += &format!("~{byte:02x}");
        }
    }
    stem
}

fn is_windows_device(name: &str) -> bool {
    match name.as_bytes() {
        b"con" | b"prn" | b"aux" | b"nul" => true,
        [port @ .., digit] => matches!(port, b"com" | b"lpt") && digit.is_ascii_digit(),
        [] => false,
    }
}
