//! A ship, and what her damage does to her.

use super::{
    Class, Compartment, Design, Input, MOST_TURRETS, Section, ShipId, Side, Telegraph, Turret,
    are_within, onward,
};
use crate::math::{Angle, Fixed, Vec2, carry_struct};

/// What is lost with both halves of a section wrecked. Less damage costs in proportion.
const SPEED_LOSS_PERCENT: i32 = 80;
const TURNING_LOSS_PERCENT: i32 = 70;
const RELOAD_GAIN_PERCENT: i32 = 150;

#[derive(Clone, Debug, Default)]
pub struct Ship {
    pub id: ShipId,
    pub class: Class,
    pub position: Vec2,
    pub heading: Angle,
    /// The heading as a unit vector.
    pub forward: Vec2,
    /// In units a tick.
    pub speed: Fixed,
    /// The captain's latest.
    pub orders: Input,
    /// What the engine room has answered, and the ticks until it answers the telegraph.
    pub engines: Telegraph,
    pub(super) answer_ticks: u16,
    /// Up to [`FULL_RUDDER`](super::FULL_RUDDER) either way; starboard is positive.
    pub rudder: i32,
    /// The angle steps that she turned in the last tick.
    pub swing: i32,
    pub is_in_shallows: bool,
    /// Until running into something can hurt her again.
    pub(super) fender_ticks: u16,
    pub turrets: [Turret; MOST_TURRETS],
    /// Where the guns are laid: the aim, brought within their range.
    pub laid_on: Vec2,
    /// An order to fire stands this much longer.
    pub(super) trigger_ticks: u16,
    /// Until the next torpedo is ready.
    pub tube_ticks: u16,
    /// By [`Compartment::index`].
    pub damage: [u16; Compartment::COUNT],
    /// All the damage that she has taken, which no repair undoes.
    pub flooding: u16,
    /// Until the repair party next mends something.
    pub(super) party_ticks: u16,
    /// Counts up from 1 once she is lost.
    pub sunk_ticks: u16,
}

carry_struct!(Ship {
    id,
    class,
    position,
    heading,
    forward,
    speed,
    orders,
    engines,
    answer_ticks,
    rudder,
    swing,
    is_in_shallows,
    fender_ticks,
    turrets,
    laid_on,
    trigger_ticks,
    tube_ticks,
    damage,
    flooding,
    party_ticks,
    sunk_ticks,
});

impl Ship {
    /// Under way at medium speed.
    pub fn new(unit: ShipId, class: Class, position: Vec2, heading: Angle) -> Self {
        let forward = Vec2::from_bearing(heading);
        Self {
            id: unit,
            class,
            position,
            heading,
            forward,
            speed: class.design().top_speed / 2,
            engines: Telegraph::Medium,
            laid_on: onward(position, forward, 100),
            ..Self::default()
        }
    }

    pub fn design(&self) -> &'static Design {
        self.class.design()
    }

    pub fn is_afloat(&self) -> bool {
        self.sunk_ticks == 0
    }

    pub fn velocity(&self) -> Vec2 {
        self.forward * self.speed
    }

    /// The place that is `along` forward of her middle and `across` to starboard.
    #[inline(never)]
    pub fn point(&self, along: i32, across: i32) -> Vec2 {
        let on_keel = onward(self.position, self.forward, along);
        onward(on_keel, self.forward.right(), across)
    }

    /// The compartment at `place`, if that is within `margin` of her hull.
    #[inline(never)]
    pub fn compartment_at(&self, place: Vec2, margin: i32) -> Option<Compartment> {
        let design = self.design();
        if !self.is_afloat() || !are_within(place, self.position, design.length) {
            return None;
        }
        let (offset, margin) = (place - self.position, Fixed::from_int(margin));
        let (along, across) = (offset.dot(self.forward), offset.dot(self.forward.right()));
        let is_inside = along.abs() <= Fixed::from_int(design.length) / 2 + margin
            && across.abs() <= design.half_beam_at(along) + margin;
        is_inside.then(|| Compartment::nearest(design, along, across))
    }

    /// From 0, sound, to 100, wrecked.
    #[inline(never)]
    pub fn harm_percent(&self, compartment: Compartment) -> i32 {
        i32::from(self.damage[compartment.index()]) * 100
            / i32::from(compartment.strength(self.design()))
    }

    /// What is left of her, rounded up.
    pub fn hull_percent(&self) -> i32 {
        100 - i32::from(self.flooding) * 100 / i32::from(self.design().hull)
    }

    /// The compartment that most needs the repair party. A magazine counts for more.
    pub fn worst_compartment(&self) -> Option<Compartment> {
        let mut worst = (0, None);
        for compartment in (0..Compartment::COUNT).map(Compartment::numbered) {
            let weight = 2 + i32::from(compartment.section == Section::Magazine);
            let need = self.harm_percent(compartment) * weight;
            if need > worst.0 {
                worst = (need, Some(compartment));
            }
        }
        worst.1
    }

    /// `value`, changed by `percent` if `section` is wrecked on both sides.
    #[inline(never)]
    fn harmed(&self, value: i32, section: Section, percent: i32) -> i32 {
        let side = Side::Port;
        let port = Compartment { section, side };
        let damage = i32::from(self.damage[port.index()] + self.damage[port.index() + 1]);
        value + value * percent / 200 * damage / i32::from(port.strength(self.design()))
    }

    pub fn top_speed(&self) -> Fixed {
        let sound = self.design().top_speed.to_bits();
        Fixed::from_bits(self.harmed(sound, Section::Engine, -SPEED_LOSS_PERCENT))
    }

    pub(super) fn turning(&self) -> i32 {
        self.harmed(
            self.design().turning,
            Section::Rudder,
            -TURNING_LOSS_PERCENT,
        )
    }

    pub fn gun_reload_ticks(&self) -> u16 {
        let sound = self.design().gun_reload_ticks.into();
        self.harmed(sound, Section::Guns, RELOAD_GAIN_PERCENT) as u16
    }

    pub fn torpedo_reload_ticks(&self) -> u16 {
        let sound = self.design().torpedo_reload_ticks.into();
        self.harmed(sound, Section::Torpedoes, RELOAD_GAIN_PERCENT) as u16
    }

    /// Those that she has.
    pub fn turrets(&self) -> &[Turret] {
        &self.turrets[..self.design().mounts.len()]
    }
}
