//! What the tasks need to know about one game, from `program.toml` in its folder.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};
use fronts::games::Listing;
use serde::Deserialize;

use crate::bench::{Column, Limit};
use crate::workspace;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameProgram {
    /// The most memory that it may take in all, with effects, music and the network.
    pub ceiling_kb: u32,
    /// The size of all its `SharedBlock`s together, which lie over the overlay.
    #[serde(default)]
    pub shared_bytes: u32,
    /// What `cargo xtask bench --check` asks of real-time play.
    pub play_targets: BTreeMap<Column, Limit>,
    /// What `cargo xtask shots` plays.
    #[serde(default)]
    pub scenes: Vec<GameScene>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameScene {
    pub options: String,
    pub script: String,
}

impl GameProgram {
    /// From the repository's root.
    pub fn path(game: &Listing) -> String {
        format!("src/games/{}/program.toml", game.module)
    }

    pub fn read(game: &Listing) -> Result<Self> {
        let path = Self::path(game);
        let read = || -> Result<Self> {
            let text = fs::read_to_string(workspace::root().join(&path))?;
            Ok(toml::from_str(&text)?)
        };
        read().with_context(|| format!("cannot read {path}"))
    }
}
