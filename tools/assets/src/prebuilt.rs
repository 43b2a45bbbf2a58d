//! Data files that were built once for a whole run of the tests, which are a dozen programs.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::{DataFile, FOLDER, GAMES, build_games};

/// Names the folder. While it is set, `assets/` is not read.
pub const PREBUILT_VARIABLE: &str = "FRONTS_PREBUILT_DATA";

/// Stands for a backslash, so that each game's files can lie side by side.
const SEPARATOR: &str = "+";

/// Replaces whatever `folder` had.
pub fn prebuild(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    for game in GAMES {
        let own = folder.join(game.program);
        fs::create_dir_all(&own)?;
        for file in build_games(Path::new(FOLDER), &[*game])? {
            fs::write(own.join(file.path.replace('\\', SEPARATOR)), file.bytes)?;
        }
    }
    Ok(())
}

pub fn folder() -> Option<PathBuf> {
    std::env::var_os(PREBUILT_VARIABLE).map(PathBuf::from)
}

/// What those programs read, in the order of the paths.
pub fn read<'a>(folder: &Path, programs: impl Iterator<Item = &'a str>) -> Result<Vec<DataFile>> {
    let mut files = Vec::new();
    for program in programs {
        for entry in fs::read_dir(folder.join(program))? {
            let entry = entry?;
            files.push(DataFile {
                path: entry.file_name().to_string_lossy().replace(SEPARATOR, "\\"),
                bytes: fs::read(entry.path())?,
            });
        }
    }
    files.sort();
    files.dedup();
    Ok(files)
}
