//! Attachments at a prompt: a path stands for an upload, and a download is saved in the current folder.

use std::fs::File;
use std::io::{self, Read, Write};

use super::Result;
use crate::commands::Upload;
use crate::limits;
use crate::view::Download;

pub fn upload(path: &str) -> Result<Upload> {
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(limits::PORTRAIT_BYTES as u64 + 1).read_to_end(&mut bytes));
    let size = read.map_err(|error| format!("{path} cannot be read: {error}."))?;
    Ok(Upload { name: path.to_owned(), size, location: path.to_owned(), bytes: Some(bytes) })
}

/// Under a name that is not taken, which it gives.
pub fn save(download: &Download) -> Result<String> {
    let mut name = download.name.clone();
    for copy in 2.. {
        match File::create_new(&name).and_then(|mut file| file.write_all(&download.bytes)) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                name = download.name.replacen('.', &format!("-{copy}."), 1);
            }
            Err(error) => return Err(format!("{name} cannot be written: {error}.").into()),
            Ok(()) => break,
        }
    }
    Ok(name)
}
