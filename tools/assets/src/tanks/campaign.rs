//! The campaign's map, its other pictures, and its tunes.

use anyhow::Result;
use fronts::games::tanks::campaign_art::{ENDING_FILE, LOST_FILE, MAP_FILE, WON_FILE};
use fronts::games::tanks::sounds;

use crate::DataFile;
use crate::music;
use crate::palette::Palette;
use crate::scene;
use crate::sources::Sources;

const SCENES: [(&str, &str); 4] = [
    ("tanks/campaign/map.toml", MAP_FILE),
    ("tanks/campaign/won.toml", WON_FILE),
    ("tanks/campaign/lost.toml", LOST_FILE),
    ("tanks/campaign/ending.toml", ENDING_FILE),
];

const TUNES: [(&str, &str); 6] = [
    ("tanks/campaign/map.tune", sounds::MAP_TUNE),
    ("tanks/campaign/raid.tune", sounds::RAID_TUNE),
    ("tanks/campaign/finale.tune", sounds::FINALE_TUNE),
    ("tanks/campaign/won.tune", sounds::WON_TUNE),
    ("tanks/campaign/lost.tune", sounds::LOST_TUNE),
    ("tanks/campaign/ending.tune", sounds::ENDING_TUNE),
];

pub fn build(sources: &Sources, shared: &Palette) -> Result<Vec<DataFile>> {
    let tunes = TUNES.map(|(source, path)| music::tune(sources, source, path));
    let pictures = SCENES.map(|(source, path)| scene::build(sources, shared, source, path));
    tunes.into_iter().chain(pictures).collect()
}
