//! Text encodings. A file is written back in the one that it was read in.

use dossier_schema::Code;

use crate::diagnostic::Fault;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Encoding {
    units: Units,
    has_bom: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Units {
    #[default]
    Utf8,
    Utf16Le,
    Utf16Be,
}

const BOM: char = '\u{feff}';

impl Encoding {
    /// The text without its byte order mark. Undecodable bytes become U+FFFD, and give a fault.
    pub(crate) fn decode(bytes: Vec<u8>) -> (Self, String, Option<Fault>) {
        // YAML starts with ASCII, so a zero byte gives UTF-16 away even without a mark.
        let units = match bytes.as_slice() {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Units::Utf16Le,
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Units::Utf16Be,
            _ => Units::Utf8,
        };
        let decoded = match units {
            Units::Utf8 => {
                String::from_utf8(bytes).map_err(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
            }
            Units::Utf16Le => decode_utf16(&bytes, u16::from_le_bytes),
            Units::Utf16Be => decode_utf16(&bytes, u16::from_be_bytes),
        };
        let is_whole = decoded.is_ok();
        let mut text = decoded.unwrap_or_else(|lossy| lossy);
        let has_bom = text.starts_with(BOM);
        if has_bom {
            text.remove(0);
        }
        let damage = if is_whole { text.find('\0') } else { text.find(['\0', char::REPLACEMENT_CHARACTER]) };
        let fault = damage.map(|at| {
            let message = match units {
                _ if text.contains('\0') => "this file is not text, or is in an encoding other than UTF-8 or UTF-16",
                Units::Utf8 => "this file is not UTF-8; it looks saved in a legacy code page, such as Windows-1252",
                _ => "this UTF-16 file is damaged or cut short",
            };
            let span = at..text.ceil_char_boundary(at + 1);
            Fault::new(Code::InvalidEncoding, span, message, "open it in a text editor and save it as UTF-8")
        });
        (Self { units, has_bom }, text, fault)
    }

    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        let text: String = self.has_bom.then_some(BOM).into_iter().chain(text.chars()).collect();
        match self.units {
            Units::Utf8 => text.into_bytes(),
            Units::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Units::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd) = bytes.as_chunks::<2>();
    let units: Vec<u16> = pairs.iter().copied().map(unit).chain(odd.first().map(|_| 0xd800)).collect();
    String::from_utf16(&units).map_err(|_| String::from_utf16_lossy(&units))
}
