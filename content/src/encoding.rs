//! A file is UTF-8, or whatever its byte order mark says. It is written back as it was read.

use dossier_schema::Code;
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::fault::Fault;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Encoding {
    /// The one that the byte order mark names, if there is a mark.
    marked: Option<&'static encoding_rs::Encoding>,
}

pub(crate) struct Decoded {
    pub encoding: Encoding,
    /// Without its byte order mark.
    pub text: String,
    pub fault: Option<Fault>,
}

impl Encoding {
    /// Undecodable bytes become U+FFFD, and give a fault.
    pub(crate) fn decode(bytes: Vec<u8>) -> Decoded {
        let marked = encoding_rs::Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
        let (text, encoding, has_errors) = UTF_8.decode(&bytes);
        // UTF-16 with no mark can be valid UTF-8, but then it is full of zeros.
        let damage = if has_errors { text.find(['\0', char::REPLACEMENT_CHARACTER]) } else { text.find('\0') };
        let fault = damage.map(|at| {
            let span = at..text.ceil_char_boundary(at + 1);
            let message = format!("this file is not {} text", encoding.name());
            Fault::new(Code::InvalidEncoding, span, message, "open it in a text editor and save it as UTF-8")
        });
        Decoded { encoding: Self { marked }, text: text.into_owned(), fault }
    }

    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        let Some(encoding) = self.marked else { return text.as_bytes().to_vec() };
        let text = format!("\u{feff}{text}");
        // The library reads UTF-16, but does not write it.
        if encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            text.into_bytes()
        }
    }
}
