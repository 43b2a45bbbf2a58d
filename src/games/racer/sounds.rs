//! Skidlap's tunes and effects. The game and the asset tool both read these lists.

use crate::audio::{Effect, EffectFile, EffectTable};

pub const TITLE_TUNE: &str = r"RACER\TITLE.MID";
pub const RACE_TUNE: &str = r"RACER\RACE.MID";
pub const CITY_TUNE: &str = r"RACER\CITY.MID";
pub const WILDS_TUNE: &str = r"RACER\WILDS.MID";
pub const GARAGE_TUNE: &str = r"RACER\GARAGE.MID";
pub const WON_TUNE: &str = r"RACER\WON.MID";
pub const LOST_TUNE: &str = r"RACER\LOST.MID";
pub const ENDING_TUNE: &str = r"RACER\ENDING.MID";

pub const TUNES: [&str; 8] = [
    RACE_TUNE,
    TITLE_TUNE,
    CITY_TUNE,
    WILDS_TUNE,
    GARAGE_TUNE,
    WON_TUNE,
    LOST_TUNE,
    ENDING_TUNE,
];

/// The suite's MIDI tunes with their titles, for the keys 1 to 9 and then 0. One that is not on
/// the disk only brings a notice.
pub(super) const RADIO: &[(&str, &str)] = &[
    (RACE_TUNE, "Skidlap: Flat Out"),
    (TITLE_TUNE, "Skidlap: Long Shadows"),
    (r"TANKS\TITLE.MID", "Craterfall March"),
    (r"TANKS\BATTLE.MID", "Craterfall: Incoming"),
    (r"SUBS\TITLE.MID", "Pingdeep: Down Among the Ridges"),
    (r"SUBS\HARBOUR.MID", "Pingdeep: Harbour Lights"),
    (r"SPACE\TITLE.MID", "Voidrage: There Is No Up"),
    (r"SPACE\BATTLE.MID", "Voidrage: Six Degrees"),
    (r"NAVAL\TITLE.MID", "Keelfire: The Grey Line"),
    (r"NAVAL\BATTLE.MID", "Keelfire: Open Water"),
];

/// In the order of the effects below, each with its number of samples.
pub const TABLE: EffectTable = EffectTable::new(&[
    EffectFile::new(r"RACER\ENGINE.WAV", 1600),
    EffectFile::new(r"RACER\RIVAL.WAV", 800),
    EffectFile::new(r"RACER\SCREECH.WAV", 2000),
    EffectFile::new(r"RACER\GRAVEL.WAV", 1760),
    EffectFile::new(r"RACER\CRASH.WAV", 2400),
    EffectFile::new(r"RACER\SPLASH.WAV", 2560),
    EffectFile::new(r"RACER\HORN.WAV", 2080),
    EffectFile::new(r"RACER\TONE.WAV", 1600),
    EffectFile::new(r"RACER\NITRO.WAV", 3200),
    EffectFile::new(r"RACER\BELL.WAV", 1200),
    EffectFile::new(r"RACER\ROCKET.WAV", 1440),
    EffectFile::new(r"RACER\CHEER.WAV", 2000),
]);

pub(super) const ENGINE: Effect = Effect::of_game(0);
pub(super) const RIVAL: Effect = Effect::of_game(1);
pub(super) const SCREECH: Effect = Effect::of_game(2);
pub(super) const GRAVEL: Effect = Effect::of_game(3);
pub(super) const CRASH: Effect = Effect::of_game(4);
pub(super) const SPLASH: Effect = Effect::of_game(5);
pub(super) const HORN: Effect = Effect::of_game(6);
pub(super) const TONE: Effect = Effect::of_game(7);
pub(super) const NITRO: Effect = Effect::of_game(8);
pub(super) const BELL: Effect = Effect::of_game(9);
pub(super) const ROCKET: Effect = Effect::of_game(10);
pub(super) const CHEER: Effect = Effect::of_game(11);
