//! How each weapon looks and sounds, as one row over the shared shapes, sprays and noises.

use super::cues::{self, Noise};
use super::particles::Stuff::{self, *};
use super::sprays::{self, Spray};
use crate::games::tanks::sim::{Charge, Delivery, Weapon};
use Body::*;
use Trail::*;

/// What flies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Body {
    /// A small shell in its owner's colour.
    Slug,
    /// A bigger one, in the style's tint.
    Ball,
    /// A ball from afar, and the weapon's icon from close by.
    Icon,
    Winged,
}

/// What it leaves behind it. All but plain smoke are in the style's tint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trail {
    Wisp,
    Flame,
    /// Sparks, drips or crumbs.
    Specks,
    /// A line that crackles from side to side.
    Arc,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub body: Body,
    pub trail: Trail,
    /// The colour of its shell, its trail and the tinted parts of its blast.
    tint: Stuff,
    pub blast: &'static [Spray],
    pub noise: &'static Noise,
    /// Of the noise, in percent.
    pitch: u8,
}

const fn row(
    body: Body,
    trail: Trail,
    tint: Stuff,
    blast: &'static [Spray],
    noise: &'static Noise,
    pitch: u8,
) -> Style {
    Style {
        body,
        trail,
        tint,
        blast,
        noise,
        pitch,
    }
}

/// A match, so that a weapon without a row does not compile. It is only run by the compiler.
#[rustfmt::skip]
const fn row_of(weapon: Weapon) -> Style {
    use Weapon::*;
    use cues::*;
    use sprays::*;
    match weapon {
        BabyMissile  => row(Slug,   Wisp,   Fire,     FIREBALL,       &SMALL_BLAST,  100),
        Missile      => row(Slug,   Flame,  Fire,     FIREBALL,       &MEDIUM_BLAST, 100),
        BabyNuke     => row(Icon,   Wisp,   Green,    MUSHROOM,       &LARGE_BLAST,  100),
        Nuke         => row(Icon,   Flame,  Yellow,   MUSHROOM,       &NUKE,         100),
        DirtBall     => row(Icon,   Specks, Dust,     EARTH_BURST,    &EARTH,        100),
        TonOfDirt    => row(Icon,   Specks, Mud,      EARTH_BURST,    &MUCH_EARTH,   100),
        BabyRiotBomb => row(Icon,   Wisp,   Purple,   EXCAVATION,     &RIOT,         125),
        RiotBomb     => row(Icon,   Specks, Purple,   EXCAVATION,     &RIOT,          90),
        PlasmaBlast  => row(Ball,   Arc,    Plasma,   PLASMA_RING,    &DISCHARGE,    100),
        ClusterBomb  => row(Slug,   Wisp,   Fire,     BOMBLET,        &SMALL_BLAST,  122),
        HeavyCluster => row(Ball,   Wisp,   Red,      HEAVY_BOMBLET,  &MEDIUM_BLAST, 116),
        Bouncer      => row(Ball,   Specks, Pink,     STARBURST,      &BOUNCE,       100),
        Roller       => row(Icon,   Wisp,   Green,    SHRAPNEL,       &SHATTER,       85),
        Napalm       => row(Icon,   Specks, Fire,     FIRE_SPLASH,    &IGNITION,     100),
        SmokeTracer  => row(Slug,   Wisp,   Smoke,    SMOKE_MARKER,   &PUFF,         100),
        Trident      => row(Slug,   Flame,  Blue,     PILLAR,         &DOUBLE_BLAST, 100),
        Hydra        => row(Ball,   Flame,  Green,    SMALL_MUSHROOM, &LARGE_BLAST,  115),
        Carnival     => row(Ball,   Specks, Red,      FIREWORK,       &FIREWORK_POP,  80),
        Marble       => row(Ball,   Wisp,   Plasma,   STARBURST,      &SHATTER,      150),
        Boulder      => row(Icon,   Wisp,   Soot,     ROCKFALL,       &CRASH,        100),
        Cinder       => row(Icon,   Specks, Fire,     FIRE_SPLASH,    &IGNITION,     150),
        Inferno      => row(Icon,   Flame,  Fire,     FIRESTORM,      &ROAR,         100),
        Mole         => row(Icon,   Wisp,   Purple,   ERUPTION,       &UPHEAVAL,      90),
        Auger        => row(Slug,   Arc,    Smoke,    FOUNTAIN,       &BORING,       100),
        Sapper       => row(Ball,   Wisp,   Green,    ERUPTION,       &UPHEAVAL,     115),
        Termites     => row(Ball,   Specks, Yellow,   ERUPTION,       &UPHEAVAL,     165),
        QuakeBomb    => row(Icon,   Wisp,   Yellow,   GROUND_STRIKE,  &CRASH,         65),
        MudPie       => row(Icon,   Specks, Mud,      MUD_SPLASH,     &SPLAT,        100),
        Rampart      => row(Icon,   Specks, Dust,     RISING_EARTH,   &MASONRY,      100),
        Slurry       => row(Ball,   Flame,  Mud,      MUD_FLOOD,      &GURGLE,       100),
        ShovelCharge => row(Slug,   Wisp,   Dust,     THROWN_EARTH,   &DIGGING_OUT,  100),
        Laser        => row(Slug,   Flame,  Red,      STARBURST,      &SIZZLE,       100),
        Minefield    => row(Ball,   Wisp,   Soot,     SHRAPNEL,       &MINE_BLAST,   100),
        AirStrike    => row(Ball,   Flame,  RedSmoke, BOMB_BLAST,     &DOUBLE_BLAST,  80),
        Glider       => row(Winged, Flame,  Yellow,   PILLAR,         &MEDIUM_BLAST,  88),
        Jolt         => row(Ball,   Arc,    Plasma,   LIGHTNING,      &THUNDER,      100),
        SmokeScreen  => row(Slug,   Wisp,   Smoke,    SMOKE_RELEASE,  &HISS,         100),
    }
}

const WRECK: usize = Weapon::COUNT;
const FUEL_TANK: usize = WRECK + 1;
const SELF_DESTRUCT: usize = FUEL_TANK + 1;

/// The weapons come first. Rows are copied out and never borrowed, which lets the link step keep the
/// table out of the data segment.
static STYLES: [Style; SELF_DESTRUCT + 1] = {
    let mut rows = [row_of(Weapon::ALL[0]); _];
    let mut index = 0;
    while index < Weapon::COUNT {
        rows[index] = row_of(Weapon::ALL[index]);
        index += 1;
    }
    rows[WRECK] = row(Slug, Wisp, Fire, sprays::FIREBALL, &cues::MEDIUM_BLAST, 100);
    rows[FUEL_TANK] = row(Slug, Wisp, Fire, sprays::BURNING_FUEL, &cues::ROAR, 100);
    rows[SELF_DESTRUCT] = row(Slug, Wisp, Fire, sprays::MUSHROOM, &cues::LARGE_BLAST, 100);
    rows
};

#[inline(never)]
fn place_of(charge: Charge) -> usize {
    match charge {
        Charge::Weapon(weapon) => weapon as usize,
        Charge::SelfDestruct => SELF_DESTRUCT,
        Charge::FuelTank => FUEL_TANK,
        Charge::Wreck => WRECK,
    }
}

#[inline(always)]
pub fn of(charge: Charge) -> Style {
    STYLES[place_of(charge)]
}

/// Whether each piece of the shot has a colour and a note of its own.
fn is_motley(charge: Charge) -> bool {
    matches!(charge, Charge::Weapon(weapon) if matches!(weapon.spec().delivery, Delivery::Scatter { .. }))
}

#[inline(never)]
pub fn tint(charge: Charge, piece: u8) -> Stuff {
    if is_motley(charge) {
        motley_tint(piece)
    } else {
        of(charge).tint
    }
}

/// Inlined, it would have the compiler choose between the addresses of two tables.
#[inline(never)]
fn motley_tint(piece: u8) -> Stuff {
    static MOTLEY: [Stuff; 8] = [Red, Green, Purple, Yellow, Blue, Pink, Plasma, Fire];
    MOTLEY[usize::from(piece) % MOTLEY.len()]
}

/// Of the blast's noise, in percent.
pub fn pitch(charge: Charge, piece: u8) -> u8 {
    of(charge).pitch + if is_motley(charge) { piece % 8 * 14 } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_weapons_fly_go_off_or_sound_alike() {
        let radius = |weapon: Weapon| weapon.spec().warhead.radius_cells;
        for (index, &first) in Weapon::ALL.iter().enumerate() {
            for &second in &Weapon::ALL[..index] {
                let [a, b] = [first, second].map(|weapon| of(Charge::Weapon(weapon)));
                let pair = (first, second);
                let is_tinted = a.blast.iter().any(|spray| spray.is_tinted);
                let same_colour = !is_tinted || a.tint == b.tint;
                assert!(
                    a.blast != b.blast || !same_colour || radius(first) != radius(second),
                    "{pair:?}"
                );
                assert!(
                    a.noise.layers != b.noise.layers || a.pitch != b.pitch,
                    "{pair:?}"
                );
                let same_course = first.spec().delivery == second.spec().delivery;
                let same_shell = (a.body, a.trail, a.tint) == (b.body, b.trail, b.tint);
                assert!(a.body == Icon || !same_shell || !same_course, "{pair:?}");
            }
        }
    }
}
