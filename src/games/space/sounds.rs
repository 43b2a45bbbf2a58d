//! Voidrage's tunes and effects. The game and the asset tool both read these lists.

use crate::audio::{Effect, EffectFile, EffectTable};

pub const TITLE_TUNE: &str = r"SPACE\TITLE.MID";
pub const BATTLE_TUNE: &str = r"SPACE\BATTLE.MID";
/// Enough for the biggest of the MIDI tunes.
pub const TUNE_BYTES: u16 = 5376;

/// In the order of the effects below, each with its number of samples.
pub const TABLE: EffectTable = EffectTable::new(&[
    EffectFile::new(r"SPACE\LASER.WAV", 1874),
    EffectFile::new(r"SPACE\ION.WAV", 2640),
    EffectFile::new(r"SPACE\FLARE.WAV", 1920),
    EffectFile::new(r"SPACE\LATCH.WAV", 720),
    EffectFile::new(r"SPACE\SHIELD.WAV", 1600),
    EffectFile::new(r"SPACE\HULL.WAV", 1920),
    EffectFile::new(r"SPACE\BREAKUP.WAV", 4000),
]);

pub(super) const LASER: Effect = Effect::of_game(0);
pub(super) const ION: Effect = Effect::of_game(1);
pub(super) const FLARE: Effect = Effect::of_game(2);
pub(super) const LATCH: Effect = Effect::of_game(3);
pub(super) const SHIELD: Effect = Effect::of_game(4);
pub(super) const HULL: Effect = Effect::of_game(5);
pub(super) const BREAKUP: Effect = Effect::of_game(6);
