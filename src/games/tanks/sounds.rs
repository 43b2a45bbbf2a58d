//! Craterfall's tunes and effects. The game and the asset tool both read these lists.

use crate::audio::{Effect, EffectFile, EffectTable};

pub const TITLE_TUNE: &str = r"TANKS\TITLE.MID";
pub const BATTLE_TUNE: &str = r"TANKS\BATTLE.MID";
pub const RAID_TUNE: &str = r"TANKS\RAID.MID";
pub const FINALE_TUNE: &str = r"TANKS\FINALE.MID";
/// A mission chooses among these.
pub const BATTLE_TUNES: [&str; 3] = [BATTLE_TUNE, RAID_TUNE, FINALE_TUNE];
/// For the campaign's map and briefings.
pub const MAP_TUNE: &str = r"TANKS\MAP.MID";
pub const WON_TUNE: &str = r"TANKS\WON.MID";
pub const LOST_TUNE: &str = r"TANKS\LOST.MID";
pub const ENDING_TUNE: &str = r"TANKS\ENDING.MID";
/// Enough for the biggest of the MIDI tunes.
pub const TUNE_BYTES: u16 = 5888;

/// In the order of the effects below, each with its number of samples.
pub const TABLE: EffectTable = EffectTable::new(&[
    EffectFile::new(r"TANKS\FIRE.WAV", 2400),
    EffectFile::new(r"TANKS\BLAST.WAV", 4800),
    EffectFile::new(r"TANKS\DIRT.WAV", 2080),
    EffectFile::new(r"TANKS\CLANG.WAV", 1120),
    EffectFile::new(r"TANKS\BREECH.WAV", 1040),
    EffectFile::new(r"TANKS\PLASMA.WAV", 1520),
    EffectFile::new(r"TANKS\CHARGE.WAV", 1120),
    EffectFile::new(r"TANKS\WHOOSH.WAV", 1040),
    EffectFile::new(r"TANKS\HORN.WAV", 1200),
    EffectFile::new(r"TANKS\TRACKS.WAV", 1000),
    EffectFile::new(r"TANKS\SERVO.WAV", 480),
    EffectFile::new(r"TANKS\WHISTLE.WAV", 320),
    EffectFile::new(r"TANKS\FLAMES.WAV", 1120),
    EffectFile::new(r"TANKS\BEAM.WAV", 800),
    EffectFile::new(r"TANKS\DRILL.WAV", 800),
    EffectFile::new(r"TANKS\JET.WAV", 960),
    EffectFile::new(r"TANKS\MUD.WAV", 1040),
    EffectFile::new(r"TANKS\CRACKLE.WAV", 1360),
    EffectFile::new(r"TANKS\SPRING.WAV", 880),
]);

pub(super) const FIRE: Effect = Effect::of_game(0);
pub(super) const BLAST: Effect = Effect::of_game(1);
pub(super) const DIRT: Effect = Effect::of_game(2);
pub(super) const CLANG: Effect = Effect::of_game(3);
pub(super) const BREECH: Effect = Effect::of_game(4);
pub(super) const PLASMA: Effect = Effect::of_game(5);
pub(super) const CHARGE: Effect = Effect::of_game(6);
pub(super) const WHOOSH: Effect = Effect::of_game(7);
pub(super) const HORN: Effect = Effect::of_game(8);
pub(super) const TRACKS: Effect = Effect::of_game(9);
pub(super) const SERVO: Effect = Effect::of_game(10);
pub(super) const WHISTLE: Effect = Effect::of_game(11);
pub(super) const FLAMES: Effect = Effect::of_game(12);
pub(super) const BEAM: Effect = Effect::of_game(13);
pub(super) const DRILL: Effect = Effect::of_game(14);
pub(super) const JET: Effect = Effect::of_game(15);
pub(super) const MUD: Effect = Effect::of_game(16);
pub(super) const CRACKLE: Effect = Effect::of_game(17);
pub(super) const SPRING: Effect = Effect::of_game(18);
