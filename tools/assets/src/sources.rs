//! Reads source files, and puts the file's name on whatever goes wrong.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;

pub struct Sources {
    folder: PathBuf,
}

impl Sources {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
        }
    }

    /// What `make` makes of a text file.
    pub fn text<T>(&self, name: &str, make: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        fs::read_to_string(self.folder.join(name))
            .map_err(anyhow::Error::from)
            .and_then(|text| make(text.trim_start_matches('\u{feff}')))
            .with_context(|| format!("in assets/{name}"))
    }

    /// The names of the files in a folder, in order.
    pub fn names_in(&self, folder: &str) -> Result<Vec<String>> {
        let mut names = fs::read_dir(self.folder.join(folder))
            .and_then(|entries| {
                entries
                    .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
                    .collect::<Result<Vec<_>, _>>()
            })
            .with_context(|| format!("in assets/{folder}"))?;
        names.sort();
        Ok(names)
    }

    /// What `make` makes of a TOML file.
    pub fn toml<S: DeserializeOwned, T>(
        &self,
        name: &str,
        make: impl FnOnce(S) -> Result<T>,
    ) -> Result<T> {
        self.text(name, |text| make(toml::from_str(text)?))
    }
}
