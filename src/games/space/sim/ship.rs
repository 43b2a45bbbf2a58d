//! One ship, and what it does by itself.

use super::weapons::ION_ENERGY;
use super::{COLOURS, Circuit, Hull, Munition, Outfit, Power, ShipId, run_down, seconds, timer};
use crate::math::{Axes, Fixed, Vec3, carry_enum, carry_struct};

/// A sound system, or a full bank.
pub const FULL: i32 = 10_000;
/// Shields count in this many parts of a point of damage.
pub(super) const SHIELD_PARTS: i32 = 100;

/// Each tick, with even power.
const SHIELD_RECHARGE: i32 = 16;
const LASER_RECHARGE: i32 = 62;
const ION_RECHARGE: i32 = ION_ENERGY / seconds(9);
const MENDING: i32 = FULL / seconds(40);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Engines,
    Shields,
    Weapons,
    LifeSupport,
    Hull,
}

impl System {
    /// The first three are in the order of the shares of power.
    pub const ALL: [Self; 5] = [
        Self::Engines,
        Self::Shields,
        Self::Weapons,
        Self::LifeSupport,
        Self::Hull,
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fate {
    Flying,
    /// Whole, with nobody alive in it.
    Adrift,
    #[default]
    Gone,
}

carry_enum!(Fate {
    Flying,
    Adrift,
    Gone
});

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ship {
    pub position: Vec3,
    pub axes: Axes,
    pub velocity: Vec3,
    /// As [`Axes::turn`] takes it.
    pub spin: Vec3,
    pub fate: Fate,
    /// Until a ship adrift breaks up, or one that is gone is replaced.
    pub wait: u8,
    pub outfit: Outfit,
    pub next_outfit: Outfit,
    /// No two seats' ships have the same.
    pub colour: u8,
    pub is_person: bool,
    pub is_ready: bool,
    /// The main engine is pushing.
    pub is_burning: bool,
    pub power: Power,
    /// By [`Circuit`]: what power and damage leave of each, with one as the usual.
    pub strengths: [Fixed; 6],
    /// By [`System`], up to [`FULL`].
    pub health: [i32; System::ALL.len()],
    /// Fore and aft.
    pub shields: [i32; 2],
    pub laser_bank: i32,
    pub ion_bank: i32,
    pub flares: u8,
    pub mines: u8,
    /// The counts in the last input.
    pub launches: [u8; Munition::ALL.len()],
    pub target: ShipId,
    /// Who gets the kill if it crashes, while `grudge_ticks` last.
    pub attacker: Option<ShipId>,
    /// These all count down.
    pub grudge_ticks: u8,
    pub laser_ticks: u8,
    pub(super) launch_ticks: u8,
    /// While these last, the shields do not recharge.
    pub shaken_ticks: u8,
    pub dazzled_ticks: u8,
    /// While these last, a new ship cannot be hurt.
    pub grace_ticks: u8,
    pub kills: u16,
    pub deaths: u16,
    /// Deaths that were nobody else's doing. Each costs a point.
    pub blunders: u16,
    pub shots: u16,
    pub hits: u16,
}

carry_struct!(Ship {
    position,
    axes,
    velocity,
    spin,
    fate,
    wait,
    outfit,
    next_outfit,
    colour < COLOURS as usize,
    is_person,
    is_ready,
    is_burning,
    power,
    strengths,
    health,
    shields,
    laser_bank,
    ion_bank,
    flares,
    mines,
    launches,
    target,
    attacker,
    grudge_ticks,
    laser_ticks,
    launch_ticks,
    shaken_ticks,
    dazzled_ticks,
    grace_ticks,
    kills,
    deaths,
    blunders,
    shots,
    hits,
});

impl Ship {
    pub fn hull(&self) -> &'static Hull {
        self.outfit.hull()
    }

    pub fn is_flying(&self) -> bool {
        self.fate == Fate::Flying
    }

    pub fn score(&self) -> i32 {
        i32::from(self.kills) - i32::from(self.blunders)
    }

    pub fn strength(&self, circuit: Circuit) -> Fixed {
        self.strengths[circuit as usize]
    }

    /// What a shield holds with even power, in the units of [`Self::shields`].
    pub fn usual_shield(&self) -> i32 {
        self.hull().shield * SHIELD_PARTS
    }

    pub fn stock(&self, munition: Munition) -> i32 {
        match munition {
            Munition::Ion => self.ion_bank / ION_ENERGY,
            Munition::Flare => self.flares.into(),
            Munition::Mine => self.mines.into(),
        }
    }

    /// Makes it a new ship, where it is.
    pub(super) fn refit(&mut self) {
        self.outfit = self.next_outfit;
        let [ions, flares, mines] = self.outfit.loadout().stores;
        (self.flares, self.mines) = (flares, mines);
        (self.laser_bank, self.ion_bank) = (FULL, i32::from(ions) * ION_ENERGY);
        self.health = [FULL; _];
        self.shields = [self.usual_shield(); 2];
        (self.velocity, self.spin) = (Vec3::ZERO, Vec3::ZERO);
        (self.fate, self.attacker) = (Fate::Flying, None);
        (self.grudge_ticks, self.dazzled_ticks) = (0, 0);
        self.grace_ticks = const { timer(3) };
        self.share_power();
    }

    /// Power beyond an even share does less and less, and a wrecked system still does a little.
    #[inline(never)]
    pub(super) fn share_power(&mut self) {
        for (circuit, strength) in self.strengths.iter_mut().enumerate() {
            let feed = self.power.feed_of(circuit);
            let percent = 28 + 4 * feed.min(Power::EVEN_FEED) + feed.min(36) + feed;
            let soundness = (FULL + 2 * self.health[circuit / 2]) / 3;
            *strength = Fixed::from_bits(percent * soundness * 256 / (100 * FULL / 256));
        }
    }

    /// Recharges and mends.
    #[inline(never)]
    pub(super) fn recover(&mut self) {
        let usual = self.usual_shield();
        for (shield, strength) in self.shields.iter_mut().zip(&self.strengths[2..]) {
            let most = ((*strength + Fixed::ONE) * usual).floor() / 2;
            if *shield > most {
                *shield = most.max(*shield - 4 * SHIELD_RECHARGE);
            } else if self.shaken_ticks == 0 {
                *shield = most.min(*shield + (*strength * SHIELD_RECHARGE).round());
            }
        }
        let gain = (self.strength(Circuit::Laser) * LASER_RECHARGE).round();
        self.laser_bank = FULL.min(self.laser_bank + gain);
        let gain = (self.strength(Circuit::Ion) * ION_RECHARGE).round();
        let most = i32::from(self.outfit.loadout().stores[0]) * ION_ENERGY;
        self.ion_bank = most.min(self.ion_bank + gain);
        for health in &mut self.health[..System::Hull as usize] {
            *health = FULL.min(*health + MENDING);
        }
        run_down(&mut self.grudge_ticks);
        run_down(&mut self.laser_ticks);
        run_down(&mut self.launch_ticks);
        run_down(&mut self.shaken_ticks);
        run_down(&mut self.dazzled_ticks);
        run_down(&mut self.grace_ticks);
    }
}
