//! `FRONTS.ZIP`.

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use crate::build::Package;

/// The same package always gives the same bytes, in a form that PKUNZIP 2 can read.
pub fn zip(package: &Package) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .compression_level(Some(9))
        .system(System::Dos)
        .last_modified_time(DateTime::default());
    let mut files: Vec<_> = package.files().collect();
    files.sort();
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(format!("FRONTS/{}", path.replace('\\', "/")), options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
