//! Keelfire's tunes and effects. The game and the asset tool both read these lists.

use crate::audio::{Effect, EffectFile, EffectTable};

pub const TITLE_TUNE: &str = r"NAVAL\TITLE.MID";
pub const BATTLE_TUNE: &str = r"NAVAL\BATTLE.MID";
/// Enough for the biggest of the MIDI tunes.
pub const TUNE_BYTES: u16 = 5120;

/// In the order of the effects below, each with its number of samples.
pub const TABLE: EffectTable = EffectTable::new(&[
    EffectFile::new(r"NAVAL\GUN.WAV", 4400),
    EffectFile::new(r"NAVAL\BLAST.WAV", 4800),
    EffectFile::new(r"NAVAL\SPLASH.WAV", 3600),
    EffectFile::new(r"NAVAL\PLATE.WAV", 2880),
    EffectFile::new(r"NAVAL\BELL.WAV", 2880),
    EffectFile::new(r"NAVAL\ENGINE.WAV", 4000),
    EffectFile::new(r"NAVAL\LAUNCH.WAV", 3360),
    EffectFile::new(r"NAVAL\KLAXON.WAV", 2240),
    EffectFile::new(r"NAVAL\GROAN.WAV", 4800),
    EffectFile::new(r"NAVAL\SIREN.WAV", 4960),
]);

pub(super) const GUN: Effect = Effect::of_game(0);
pub(super) const BLAST: Effect = Effect::of_game(1);
pub(super) const SPLASH: Effect = Effect::of_game(2);
pub(super) const PLATE: Effect = Effect::of_game(3);
pub(super) const BELL: Effect = Effect::of_game(4);
pub(super) const ENGINE: Effect = Effect::of_game(5);
pub(super) const LAUNCH: Effect = Effect::of_game(6);
pub(super) const KLAXON: Effect = Effect::of_game(7);
pub(super) const GROAN: Effect = Effect::of_game(8);
pub(super) const SIREN: Effect = Effect::of_game(9);
