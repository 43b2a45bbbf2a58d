//! Pingdeep's sound files. The game and the asset tool both read this list.

use crate::audio::{Effect, EffectFile, EffectTable};

pub const TITLE_TUNE: &str = r"SUBS\TITLE.MID";
pub const STANDINGS_TUNE: &str = r"SUBS\HARBOUR.MID";
pub const MAP_TUNE: &str = r"SUBS\MAP.MID";
pub const WON_TUNE: &str = STANDINGS_TUNE;
pub const LOST_TUNE: &str = r"SUBS\LOST.MID";
pub const ENDING_TUNE: &str = r"SUBS\ENDING.MID";
/// What a mission may have in place of the ocean's own sounds.
pub const STALKING_TUNE: &str = r"SUBS\STALK.MID";
pub const BATTLE_TUNE: &str = r"SUBS\BATTLE.MID";
/// It is streamed from the disk during a hunt.
pub const OCEAN: &str = r"SUBS\OCEAN.WAV";
/// Enough for the biggest of the MIDI tunes.
pub const TUNE_BYTES: u16 = 4096;

/// In the order of the effects below, each with its number of samples.
pub const TABLE: EffectTable = EffectTable::new(&[
    EffectFile::new(r"SUBS\PING.WAV", 3680),
    EffectFile::new(r"SUBS\SCREW.WAV", 2000),
    EffectFile::new(r"SUBS\LAUNCH.WAV", 3040),
    EffectFile::new(r"SUBS\BLAST.WAV", 4400),
    EffectFile::new(r"SUBS\ROAR.WAV", 3600),
    EffectFile::new(r"SUBS\HULL.WAV", 1600),
    EffectFile::new(r"SUBS\ALARM.WAV", 880),
    EffectFile::new(r"SUBS\FIZZ.WAV", 1760),
    EffectFile::new(r"SUBS\CREAK.WAV", 2000),
]);

pub(super) const PING: Effect = Effect::of_game(0);
pub(super) const SCREW: Effect = Effect::of_game(1);
pub(super) const LAUNCH: Effect = Effect::of_game(2);
pub(super) const BLAST: Effect = Effect::of_game(3);
pub(super) const ROAR: Effect = Effect::of_game(4);
pub(super) const HULL: Effect = Effect::of_game(5);
pub(super) const ALARM: Effect = Effect::of_game(6);
pub(super) const FIZZ: Effect = Effect::of_game(7);
pub(super) const CREAK: Effect = Effect::of_game(8);
