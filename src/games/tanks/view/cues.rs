//! What each happening sounds like: a few effects, layered at various pitches.

use crate::audio::cues::{self, BLIP, CHIME};
use crate::audio::{Cue, Effect};
use crate::games::tanks::sounds::*;

// Priorities. What the player has to act on comes before what is merely loud.
const DETAIL: u8 = 60;
const ACTION: u8 = 120;
const BIG: u8 = 160;
const WARNING: u8 = 190;
const NEWS: u8 = 210;

pub struct Noise {
    pub layers: &'static [Cue],
    /// How many cells away it has fallen to half its volume.
    pub reach_cells: u8,
}

const fn heard_to(reach_cells: u8, layers: &'static [Cue]) -> Noise {
    Noise {
        layers,
        reach_cells,
    }
}

const fn cue(effect: Effect, pitch_percent: u16, volume: u8, priority: u8) -> Cue {
    let cue = Cue::new(effect).pitch(pitch_percent);
    cue.volume(volume).priority(priority)
}

/// A heavier shell lowers its pitch.
pub static GUN: Noise = heard_to(35, &[cue(FIRE, 100, 235, ACTION)]);
pub static LASER_FIRING: Noise = heard_to(40, &[cue(PLASMA, 130, 220, ACTION)]);
pub static SPLIT: Noise = heard_to(
    50,
    &[cue(FIRE, 210, 170, ACTION), cue(WHOOSH, 130, 130, DETAIL)],
);

pub static SMALL_BLAST: Noise = heard_to(50, &[cue(BLAST, 112, 210, ACTION)]);
pub static MEDIUM_BLAST: Noise = heard_to(70, &[cue(BLAST, 80, 245, ACTION)]);
pub static LARGE_BLAST: Noise = heard_to(
    100,
    &[
        cue(BLAST, 54, 255, BIG),
        cue(FIRE, 85, 130, ACTION),
        cue(DIRT, 80, 90, DETAIL).after(550),
    ],
);
pub static NUKE: Noise = heard_to(
    200,
    &[
        cue(BLAST, 70, 220, BIG),
        cue(BLAST, 36, 230, BIG).after(70),
        cue(BLAST, 27, 150, BIG).after(750),
        cue(WHOOSH, 25, 150, ACTION).after(200),
    ],
);
pub static EARTH: Noise = heard_to(40, &[cue(DIRT, 72, 240, ACTION)]);
pub static MUCH_EARTH: Noise = heard_to(
    60,
    &[
        cue(DIRT, 48, 255, ACTION),
        cue(DIRT, 95, 150, DETAIL).after(230),
    ],
);
pub static RIOT: Noise = heard_to(
    45,
    &[
        cue(FIRE, 58, 170, ACTION),
        cue(WHOOSH, 45, 200, ACTION),
        cue(DIRT, 120, 110, DETAIL).after(200),
    ],
);
pub static DISCHARGE: Noise = heard_to(
    70,
    &[
        cue(PLASMA, 42, 220, BIG),
        cue(PLASMA, 85, 130, ACTION),
        cue(BLAST, 140, 110, DETAIL),
    ],
);
pub static IGNITION: Noise = heard_to(
    45,
    &[cue(WHOOSH, 32, 255, ACTION), cue(DIRT, 130, 140, DETAIL)],
);
pub static PUFF: Noise = heard_to(30, &[cue(WHOOSH, 120, 150, DETAIL)]);

pub static DOUBLE_BLAST: Noise = heard_to(
    70,
    &[
        cue(FIRE, 120, 170, ACTION),
        cue(BLAST, 84, 230, ACTION).after(50),
    ],
);
pub static BOUNCE: Noise = heard_to(
    55,
    &[
        cue(BLAST, 125, 200, ACTION),
        cue(SPRING, 55, 170, ACTION).after(90),
    ],
);
pub static SHATTER: Noise = heard_to(
    60,
    &[
        cue(BLAST, 95, 225, ACTION),
        cue(CLANG, 140, 130, DETAIL).after(40),
    ],
);
pub static CRASH: Noise = heard_to(
    100,
    &[
        cue(BLAST, 58, 245, BIG),
        cue(CLANG, 30, 170, ACTION),
        cue(DIRT, 60, 170, DETAIL).after(300),
    ],
);
pub static FIREWORK_POP: Noise = heard_to(
    70,
    &[cue(BLAST, 130, 170, ACTION), cue(CRACKLE, 60, 210, ACTION)],
);
pub static ROAR: Noise = heard_to(
    70,
    &[
        cue(WHOOSH, 20, 255, ACTION),
        cue(BLAST, 45, 150, ACTION).after(100),
        cue(CRACKLE, 35, 120, DETAIL).after(300),
    ],
);
pub static UPHEAVAL: Noise = heard_to(
    55,
    &[
        cue(DIRT, 70, 220, ACTION),
        cue(BLAST, 76, 210, ACTION).after(90),
    ],
);
pub static BORING: Noise = heard_to(
    50,
    &[
        cue(DRILL, 34, 230, ACTION),
        cue(DRILL, 26, 210, ACTION).after(280),
        cue(DIRT, 55, 200, DETAIL).after(560),
    ],
);
pub static TREMOR: Noise = heard_to(
    120,
    &[
        cue(BLAST, 30, 200, ACTION),
        cue(DIRT, 42, 170, DETAIL).after(120),
    ],
);
pub static SPLAT: Noise = heard_to(40, &[cue(MUD, 65, 250, ACTION)]);
pub static GURGLE: Noise = heard_to(
    50,
    &[
        cue(MUD, 36, 250, ACTION),
        cue(MUD, 55, 170, DETAIL).after(300),
        cue(MUD, 44, 150, DETAIL).after(560),
        cue(MUD, 70, 110, DETAIL).after(850),
    ],
);
pub static MASONRY: Noise = heard_to(
    55,
    &[
        cue(DIRT, 60, 230, ACTION),
        cue(DIRT, 78, 200, ACTION).after(170),
        cue(BREECH, 36, 190, DETAIL).after(260),
    ],
);
pub static DIGGING_OUT: Noise = heard_to(
    30,
    &[
        cue(FIRE, 140, 190, ACTION),
        cue(CLANG, 170, 90, DETAIL),
        cue(DIRT, 110, 190, DETAIL).after(160),
    ],
);
pub static SIZZLE: Noise = heard_to(
    50,
    &[
        cue(CRACKLE, 110, 210, ACTION),
        cue(PLASMA, 210, 130, DETAIL),
    ],
);
pub static MINE_BLAST: Noise = heard_to(
    65,
    &[
        cue(BLIP, 190, 150, DETAIL),
        cue(BLAST, 100, 240, ACTION).after(70),
    ],
);
pub static THUNDER: Noise = heard_to(
    90,
    &[
        cue(CRACKLE, 45, 255, BIG),
        cue(PLASMA, 110, 170, ACTION),
        cue(BLAST, 40, 110, DETAIL).after(200),
    ],
);
pub static HISS: Noise = heard_to(
    25,
    &[
        cue(FIRE, 230, 140, DETAIL),
        cue(WHOOSH, 16, 130, DETAIL),
        cue(WHOOSH, 70, 190, ACTION).after(50),
    ],
);

pub static FLARE_LIT: Noise = heard_to(
    60,
    &[
        cue(WHOOSH, 55, 190, ACTION),
        cue(BLIP, 130, 170, ACTION).after(150),
    ],
);
pub static MINE_LAID: Noise = heard_to(30, &[cue(BREECH, 120, 190, DETAIL)]);
pub static DEFLECTION: Noise = heard_to(
    50,
    &[cue(CHIME, 200, 200, BIG), cue(SPRING, 150, 190, ACTION)],
);
pub static FLAK: Noise = heard_to(
    55,
    &[
        cue(FIRE, 220, 200, BIG),
        cue(FIRE, 200, 200, ACTION).after(70),
        cue(CRACKLE, 70, 220, ACTION).after(140),
    ],
);
/// Two barks.
pub static WATCHDOG: Noise = heard_to(
    15,
    &[
        cue(SPRING, 90, 220, ACTION),
        cue(SPRING, 80, 220, ACTION).after(170),
    ],
);
pub static ARMOUR_FITTED: Noise = heard_to(
    8,
    &[
        cue(CLANG, 62, 170, ACTION),
        cue(BREECH, 70, 190, DETAIL).after(160),
    ],
);
pub static JUMP: Noise = heard_to(
    35,
    &[cue(FIRE, 66, 170, ACTION), cue(WHOOSH, 38, 230, ACTION)],
);
pub static TELEPORT: Noise = heard_to(
    40,
    &[
        cue(CHARGE, 60, 210, ACTION),
        cue(CHIME, 240, 150, DETAIL).after(210),
        cue(PLASMA, 240, 140, DETAIL).after(210),
    ],
);

pub static SPLASH: Noise = heard_to(
    50,
    &[
        cue(MUD, 85, 240, ACTION),
        cue(WHOOSH, 60, 190, ACTION).after(60),
    ],
);
pub static FLOODING: Noise = heard_to(12, &[cue(MUD, 130, 130, DETAIL)]);
pub static TIMBER: Noise = heard_to(25, &[cue(CRACKLE, 70, 170, DETAIL)]);
pub static UNPACKING: Noise = heard_to(
    12,
    &[
        cue(BREECH, 70, 190, ACTION),
        cue(CHIME, 125, 170, ACTION).after(120),
    ],
);

pub static HULL_HIT: Noise = heard_to(25, &[cue(CLANG, 85, 220, BIG)]);
pub static SCORCH: Noise = heard_to(12, &[cue(WHOOSH, 190, 120, DETAIL)]);
pub static SHIELD_HIT: Noise = heard_to(25, &[cue(PLASMA, 165, 180, BIG)]);
pub static SHIELD_UP: Noise = heard_to(15, &[cue(CHARGE, 42, 200, ACTION)]);
pub static SHIELD_DOWN: Noise = heard_to(20, &[cue(PLASMA, 58, 190, BIG).after(120)]);
pub static BATTERY: Noise = heard_to(
    10,
    &[
        cue(CHARGE, 85, 150, ACTION),
        cue(CHIME, 150, 110, DETAIL).after(190),
    ],
);
pub static BURIAL: Noise = heard_to(15, &[cue(DIRT, 45, 210, ACTION).after(100)]);
pub static PARACHUTE: Noise = heard_to(20, &[cue(WHOOSH, 75, 220, ACTION)]);
pub static SOFT_LANDING: Noise = heard_to(12, &[cue(DIRT, 140, 130, DETAIL)]);
pub static HARD_LANDING: Noise = heard_to(
    20,
    &[cue(DIRT, 105, 220, ACTION), cue(CLANG, 52, 150, DETAIL)],
);
/// The hull tears and its pieces come down, round the explosion that follows.
pub static DESTRUCTION: Noise = heard_to(
    90,
    &[
        cue(CLANG, 36, 200, BIG),
        cue(BLAST, 60, 200, BIG).after(160),
        cue(CLANG, 120, 80, DETAIL).after(700),
    ],
);

// These are for the player's ears, and come from nowhere.
pub const RELOADED: Cue = cue(BREECH, 85, 170, WARNING);
pub const WEAPON_CHOSEN: Cue = cue(BREECH, 150, 110, WARNING);
/// Three quick pips, for a shell that is coming.
pub static SHELL_WARNING: [Cue; 3] = [
    cue(HORN, 250, 150, WARNING),
    cue(HORN, 250, 150, WARNING).after(130),
    cue(HORN, 250, 150, WARNING).after(260),
];
pub static DRY_FIRE: [Cue; 1] = [cue(cues::TICK, 55, 170, WARNING)];
pub static REFUSAL: [Cue; 1] = [cues::REFUSE];
pub static PURCHASE: [Cue; 1] = [cues::CASH];
pub static SALE: [Cue; 1] = [cues::CASH.pitch(75)];
pub static ARMED: [Cue; 1] = [cue(BLIP, 100, 170, WARNING)];
pub static SUPPLY_DROP: [Cue; 2] = [
    cue(CHIME, 100, 110, ACTION),
    cue(CHIME, 75, 110, ACTION).after(160),
];
pub static CALL_TO_ARMS: [Cue; 2] = [
    cue(HORN, 75, 150, NEWS),
    cue(HORN, 100, 170, NEWS).after(210),
];
/// Up a semitone, low down.
pub static NEW_ENEMY: [Cue; 2] = [
    cue(HORN, 63, 150, ACTION),
    cue(HORN, 67, 170, ACTION).after(240),
];
/// Two notes a tritone apart, twice.
pub static ALARM: [Cue; 4] = [
    cue(HORN, 106, 220, NEWS),
    cue(HORN, 75, 220, NEWS).after(210),
    cue(HORN, 106, 220, NEWS).after(490),
    cue(HORN, 75, 220, NEWS).after(700),
];
/// Up a chord of C major, once the last explosion has had its moment.
pub static VICTORY: [Cue; 5] = [
    cue(HORN, 100, 190, NEWS).after(700),
    cue(HORN, 133, 190, NEWS).after(860),
    cue(HORN, 168, 190, NEWS).after(1020),
    cue(HORN, 67, 190, NEWS).after(1210),
    cue(CHIME, 50, 200, NEWS).after(1210),
];
/// Down a chord of C minor.
pub static DEFEAT: [Cue; 3] = [
    cue(HORN, 100, 160, NEWS).after(700),
    cue(HORN, 79, 160, NEWS).after(950),
    cue(HORN, 67, 160, NEWS).after(1260),
];

// These are held.
pub const DRIVING: Cue = cue(TRACKS, 100, 130, BIG);
pub const REVERSING: Cue = cue(TRACKS, 84, 130, BIG);
pub const ROLLING: Cue = cue(TRACKS, 170, 170, ACTION);
pub const TRAVERSING: Cue = cue(SERVO, 100, 50, DETAIL);
pub const INCOMING: Cue = cue(WHISTLE, 100, 110, WARNING);
pub const BURNING: Cue = cue(FLAMES, 70, 200, DETAIL);

// These are held too, but only the loudest of them, since they are seldom heard together.
pub const BEAMING: Cue = cue(BEAM, 100, 170, BIG);
pub const DRILLING: Cue = cue(DRILL, 100, 210, ACTION);
pub const JETTING: Cue = cue(JET, 100, 230, ACTION);
