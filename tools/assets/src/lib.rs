//! Turns the sources in `assets/` into the games' data files.
//!
//! Each game has a module that lays out its pictures. The other modules know no game.

mod backdrop;
mod billows;
mod colour;
mod common;
mod country;
mod dither;
mod dome;
mod emboss;
mod face;
mod flame;
mod font;
mod frontage;
mod grain;
mod landscape;
mod logo;
mod medals;
mod missions;
mod model;
mod music;
mod painting;
mod palette;
mod picture;
mod plate;
mod portraits;
mod prebuilt;
mod preview;
mod puff;
mod quantise;
mod scene;
mod sky;
mod sound;
mod sources;
mod turbulence;
mod verdict;
mod wall;

use std::path::Path;

use anyhow::Result;
use fronts::audio::cues::COMMON_FILES;
use fronts::engine::Game;

use font::Fonts;
pub use music::compile_tune;
use palette::Palette;
use picture::Picture;
pub use prebuilt::{PREBUILT_VARIABLE, prebuild};
pub use preview::write_previews;
use sources::Sources;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets");

/// A file of the playable folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DataFile {
    /// As the games ask for it, such as `TANKS\PANEL.PCX`.
    pub path: String,
    pub bytes: Vec<u8>,
}

impl DataFile {
    /// With the line endings that DOS's editors need.
    fn text(path: &str, text: &str) -> Self {
        let lines = text.lines().flat_map(|line| [line, "\r\n"]);
        Self {
            path: path.to_owned(),
            bytes: lines.collect::<String>().into(),
        }
    }

    fn picture(path: &str, picture: &Picture, palette: &Palette) -> Result<Self> {
        Ok(Self {
            path: path.to_owned(),
            bytes: picture.to_pcx(palette)?,
        })
    }
}

type Builder = fn(&Sources, &Palette, &Fonts) -> Result<Vec<DataFile>>;

#[derive(Clone, Copy)]
struct GameAssets {
    program: &'static str,
    backdrop_file: &'static str,
    /// Its folder in `assets/`.
    folder: &'static str,
    /// Makes the files that only this game reads, all but its backdrop.
    build: Builder,
}

macro_rules! declare {
    ($($module:ident: $game:ident, $about:literal;)*) => {
        $(mod $module;)*

        const GAMES: &[GameAssets] = &[$(GameAssets {
            program: fronts::games::$module::$game::INFO.program,
            backdrop_file: fronts::games::$module::$game::INFO.front.backdrop_file,
            folder: stringify!($module),
            build: $module::build,
        }),*];
    };
}
fronts::with_every_game!(declare);

/// Builds every data file from the repository's `assets/`.
pub fn build() -> Result<Vec<DataFile>> {
    build_or_read(GAMES)
}

/// Builds only what one game reads. A program that is no game reads nothing.
pub fn build_for(program: &str) -> Result<Vec<DataFile>> {
    let game = GAMES
        .iter()
        .find(|game| game.program.eq_ignore_ascii_case(program));
    match game {
        Some(game) => build_or_read(&[*game]),
        None => Ok(Vec::new()),
    }
}

fn build_or_read(games: &[GameAssets]) -> Result<Vec<DataFile>> {
    match prebuilt::folder() {
        Some(folder) => prebuilt::read(&folder, games.iter().map(|game| game.program)),
        None => build_games(Path::new(FOLDER), games),
    }
}

/// Only the sounds that every game has, which is much quicker.
pub fn build_common_sounds() -> Result<Vec<DataFile>> {
    common_sounds(&Sources::new(Path::new(FOLDER)))
}

/// Only the FM patches.
pub fn build_patches() -> Result<DataFile> {
    music::patches(&Sources::new(Path::new(FOLDER)))
}

fn common_sounds(sources: &Sources) -> Result<Vec<DataFile>> {
    sound::build(sources, "common/sounds.toml", &COMMON_FILES)
}

/// Builds every data file from a folder laid out as `assets/` is.
pub fn build_from(folder: &Path) -> Result<Vec<DataFile>> {
    build_games(folder, GAMES)
}

fn build_games(folder: &Path, games: &[GameAssets]) -> Result<Vec<DataFile>> {
    let sources = Sources::new(folder);
    let shared = Palette::shared(&sources)?;
    let fonts = Fonts::load(&sources)?;
    let mut files = common::build(&sources, &shared, &fonts)?;
    files.extend(common_sounds(&sources)?);
    files.push(music::patches(&sources)?);
    for game in games {
        files.extend((game.build)(&sources, &shared, &fonts)?);
        let path = game.backdrop_file;
        files.push(backdrop::build(&sources, &shared, game.folder, path)?);
    }
    files.sort();
    Ok(files)
}
