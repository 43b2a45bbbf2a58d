//! The sounds that every game has.

use super::{Cue, Effect, EffectFile};

/// In the order of the effects below.
pub const COMMON_FILES: [EffectFile; 5] = [
    EffectFile::new(r"COMMON\TICK.WAV", 220),
    EffectFile::new(r"COMMON\BLIP.WAV", 800),
    EffectFile::new(r"COMMON\BUZZ.WAV", 960),
    EffectFile::new(r"COMMON\COINS.WAV", 1654),
    EffectFile::new(r"COMMON\CHIME.WAV", 1520),
];

pub const TICK: Effect = Effect(0);
pub const BLIP: Effect = Effect(1);
pub const BUZZ: Effect = Effect(2);
pub const COINS: Effect = Effect(3);
pub const CHIME: Effect = Effect(4);

/// A menu answers even in the thick of a battle.
const fn for_menus(effect: Effect) -> Cue {
    Cue::new(effect).priority(220)
}

pub const MOVE: Cue = for_menus(TICK).volume(150);
pub const CHOOSE: Cue = for_menus(BLIP).volume(170);
pub const BACK: Cue = for_menus(BLIP).volume(150).pitch(67);
pub const REFUSE: Cue = for_menus(BUZZ).volume(150);
pub const CASH: Cue = for_menus(COINS).volume(210);
/// For the test button of the options.
pub const TEST: Cue = for_menus(CHIME);
