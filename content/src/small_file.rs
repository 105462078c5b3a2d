//! Reading a text file that is no part of a pack.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

/// The text of a file, which is refused if it is over `most_mb` MiB.
pub fn read_small_file(file: &Path, most_mb: u64) -> io::Result<String> {
    let most = most_mb << 20;
    let mut bytes = Vec::new();
    File::open(file)?.take(most + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most {
        return Err(io::Error::new(ErrorKind::FileTooLarge, format!("it is over {most_mb} MB")));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.into_owned())
}
