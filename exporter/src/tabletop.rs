//! Deck sheets for Tabletop Simulator, and a saved object that loads them.

use std::path::{Path, PathBuf};

use dossier_render::Face;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::{Map, Value, json};

use crate::cards::{copies_by_size, is_sideways, upright};
use crate::press::{Grid, numbered};
use crate::{ExportError, Press};

const COLUMNS: usize = 10;
const ROWS: usize = 7;
/// The game works best with sheets of up to this many pixels on a side.
const LONGEST_SIDE: f32 = 4096.0;

fn address_of(file: &Path, base_url: Option<&str>) -> String {
    const UNSAFE: &AsciiSet = &CONTROLS.add(b' ').add(b'#').add(b'?').add(b'%');
    match base_url {
        Some(base) => {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            format!("{}/{}", base.trim_end_matches('/'), utf8_percent_encode(&name, UNSAFE))
        }
        // The game takes what follows the prefix as a path, with nothing escaped.
        None => format!("file:///{}", std::path::absolute(file).unwrap_or_else(|_| file.to_owned()).display()),
    }
}

/// Face down, at the table's middle.
fn transform(position: usize) -> Value {
    json!({
        "posX": 3 * position, "posY": 1, "posZ": 0,
        "rotX": 0, "rotY": 180, "rotZ": 180,
        "scaleX": 1, "scaleY": 1, "scaleZ": 1,
    })
}

/// The game reads square brackets in a name as markup.
fn nickname(title: &str) -> String {
    title.replace('[', "(").replace(']', ")")
}

impl Press<'_> {
    /// `tabletop.png` and so on, each with `tabletop_back.png` or a sheet of backs, and `tabletop.json`.
    pub(crate) fn tabletop(&self, base_url: Option<&str>) -> Result<Vec<PathBuf>, ExportError> {
        let mut files = Vec::new();
        let mut objects = Vec::new();
        let mut sheets = 0;
        for group in copies_by_size(self.faces) {
            let mut custom_decks = Map::new();
            let mut cards = Vec::new();
            // The last place is for the back, which the game shows for a hidden card.
            for faces in group.chunks(COLUMNS * ROWS - 1) {
                let has_own_backs = faces.iter().any(|face| !self.share_a_back(faces[0], face));
                let [front, back] = self.tabletop_sheet(faces, sheets, has_own_backs)?;
                sheets += 1;
                let custom_deck = json!({
                    "FaceURL": address_of(&front, base_url),
                    "BackURL": address_of(&back, base_url),
                    "NumWidth": COLUMNS,
                    "NumHeight": ROWS,
                    "BackIsHidden": !has_own_backs,
                    "UniqueBack": has_own_backs,
                });
                for (position, face) in faces.iter().enumerate() {
                    cards.push(json!({
                        "Name": "Card",
                        "Nickname": nickname(&face.title),
                        "CardID": 100 * sheets + position,
                        "SidewaysCard": is_sideways(face),
                        "Transform": transform(objects.len()),
                        "CustomDeck": { sheets.to_string(): custom_deck },
                    }));
                }
                custom_decks.insert(sheets.to_string(), custom_deck);
                files.extend([front, back]);
            }
            // The game has no deck of one card.
            let deck = if let [only] = cards.as_slice() {
                only.clone()
            } else {
                json!({
                    "Name": "Deck",
                    "Nickname": nickname(&group[0].pack_name),
                    "Transform": transform(objects.len()),
                    "DeckIDs": cards.iter().map(|card| &card["CardID"]).collect::<Vec<_>>(),
                    "CustomDeck": custom_decks,
                    "ContainedObjects": cards,
                })
            };
            objects.push(deck);
        }
        files.push(self.write("tabletop.json", format!("{:#}\n", json!({ "ObjectStates": objects })).as_bytes())?);
        Ok(files)
    }

    /// The files of the fronts and of the back.
    fn tabletop_sheet(&self, faces: &[&Face], number: usize, has_own_backs: bool) -> Result<[PathBuf; 2], ExportError> {
        let (width, height) = upright(faces[0]);
        let largest = (LONGEST_SIDE / COLUMNS as f32 / width).min(LONGEST_SIDE / ROWS as f32 / height);
        let scale = self.scale.unwrap_or((largest - 0.005).min(0.95));
        let draw = |face: &Face| -> Result<_, ExportError> {
            let image = self.studio.image(face, self.look, scale)?;
            Ok(if is_sideways(face) { image.turned()? } else { image })
        };
        let mut hidden = faces[0].clone();
        hidden.is_back = true;
        let hidden = draw(&hidden)?;
        let grid = Grid { columns: COLUMNS, rows: ROWS, width: hidden.width(), height: hidden.height(), gap: 0 };
        let mut fronts = self.sheet(faces, &grid, |face| self.face_done().and_then(|()| draw(face)))?;
        fronts.place(&hidden, fronts.width() - hidden.width(), fronts.height() - hidden.height());
        let backs =
            if has_own_backs { self.sheet(faces, &grid, |face| draw(&face.back()))? } else { draw(&faces[0].back())? };
        Ok([
            self.write_image(&numbered("tabletop", number), &fronts)?,
            self.write_image(&numbered("tabletop_back", number), &backs)?,
        ])
    }
}
