//! What changes a shell's course in the air: the aids that were armed for it, and a glider's pilot.

use super::{
    Aid, Course, Delivery, Flight, Item, Shell, Tank, TankId, Weapon, World, offset, within,
};
use crate::math::{Angle, Fixed, Vec2, Vec3, carry_struct};

/// A heat seeker takes an enemy that is this near to where its shell would land.
const SEEKER_REACH: Fixed = Fixed::from_int(25);
/// The most that it changes the shell's velocity in a tick, in cells a tick.
const SEEKER_THRUST: Fixed = Fixed::ratio(1, 200);
/// A plumb bob drops its shell as it passes this near to an enemy.
const PLUMB_REACH: Fixed = Fixed::from_int(6);
/// The most that a glider turns in a tick.
const GLIDER_TURN: Angle = Angle::from_steps(100);
/// Raising the gun by this much takes half of a glider's weight off it, and lowering it adds half.
const FULL_LIFT: Angle = Angle::from_degrees(8);

/// A set of aids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids(u8);

carry_struct!(Aids(_));

impl Aids {
    pub fn has(self, aid: Aid) -> bool {
        self.0 & 1 << aid as u8 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Adds the aid, or removes it if it is there. One kind of guidance replaces another.
    pub fn toggle(&mut self, aid: Aid) {
        for &other in &Aid::ALL {
            if other != aid && other.spec().is_guidance && aid.spec().is_guidance {
                self.0 &= !(1 << other as u8);
            }
        }
        self.0 ^= 1 << aid as u8;
    }
}

impl Aid {
    /// Whether it would do anything for the weapon. If not, it stays armed for a later shot.
    pub fn suits(self, weapon: Weapon) -> bool {
        let delivery = weapon.spec().delivery;
        let steers = matches!(self, Self::HeatSeeker | Self::PlumbBob);
        match delivery {
            Delivery::AroundTank | Delivery::Beam => false,
            Delivery::Glider => !steers,
            _ => !steers || delivery.pieces_in_the_air().is_none(),
        }
    }
}

impl Tank {
    /// Moves the armed aids that suit the shell onto it.
    pub(super) fn fit_aids(&mut self, shell: &mut Shell) {
        for &aid in &Aid::ALL {
            if self.aids.has(aid) && aid.suits(shell.weapon) && self.stock.take(Item::Aid(aid)) {
                self.aids.toggle(aid);
                shell.aids.toggle(aid);
            }
        }
    }

    /// Whether it is within `reach` of a place on the map, whatever their heights.
    #[inline(never)]
    pub fn is_over(&self, place: Vec2, reach: Fixed) -> bool {
        within(place.at_height(self.position.z), self.position, reach).is_some()
    }
}

impl Flight {
    /// The ticks until it has come down to `height`, and at least one.
    pub fn ticks_to_fall(&self, height: Fixed, gravity: Fixed) -> Fixed {
        let climb = self.velocity.z;
        let squared = climb * climb + gravity * 2 * (self.position.z - height);
        ((climb + squared.max(Fixed::ZERO).sqrt()) / gravity).max(Fixed::ONE)
    }
}

impl World {
    /// Whether the tank has a glider in the air, which its aim steers.
    pub fn is_steering(&self, unit: TankId) -> bool {
        self.shell_of(unit).is_some_and(|shell| {
            shell.course == Course::Lobbed && shell.weapon.spec().delivery == Delivery::Glider
        })
    }

    /// Of the enemies of `unit` that are more than `beyond` from `place` and less than `reach`,
    /// the nearest and its distance. Smoke hides an enemy only `by_sight`.
    #[inline(never)]
    pub(super) fn nearest_enemy(
        &self,
        unit: TankId,
        place: Vec2,
        beyond: Fixed,
        mut reach: Fixed,
        by_sight: bool,
    ) -> Option<(TankId, Fixed)> {
        let mut nearest = None;
        for enemy in self.enemies_of(unit) {
            let level = place.at_height(enemy.position.z);
            if let Some(distance) = within(level, enemy.position, reach)
                && distance > beyond
                && !(by_sight && self.is_hidden(enemy))
            {
                reach = distance;
                nearest = Some((enemy.id, distance));
            }
        }
        nearest
    }

    /// The enemy that the shell has come as near to as it will, if that is within `reach` on the map.
    #[inline(never)]
    pub(super) fn enemy_passed(&self, shell: &Shell, reach: Fixed) -> Option<&Tank> {
        let (place, velocity) = (shell.flight.position.flat(), shell.flight.velocity.flat());
        let (unit, _) = self.nearest_enemy(shell.owner, place, -Fixed::ONE, reach, false)?;
        let enemy = self.tank(unit);
        (offset(place, enemy.position.flat()).dot(velocity) <= Fixed::ZERO).then_some(enemy)
    }

    /// One tick's steering of a shell that is on its arc from the gun.
    #[inline(never)]
    pub(super) fn guide(&mut self, index: usize) {
        let mut shell = self.shells()[index];
        if shell.weapon.spec().delivery == Delivery::Glider {
            self.glide(&mut shell);
        } else if shell.aids.has(Aid::PlumbBob) {
            self.look_down(&mut shell);
        } else if shell.aids.has(Aid::HeatSeeker) && shell.flight.velocity.z < Fixed::ZERO {
            self.seek(&mut shell);
        }
        *self.shell_mut(index) = shell;
    }

    /// A glider turns to the gun's heading, and rises or dives as the gun has since the shot.
    fn glide(&self, shell: &mut Shell) {
        let aim = self.tank(shell.owner).aim;
        let velocity = shell.flight.velocity;
        let heading = velocity.flat().bearing();
        let onward = Vec2::from_bearing(heading.turned_toward(aim.heading, GLIDER_TURN));
        let most = FULL_LIFT.signed_steps();
        // Both are rounded alike, so that a gun that has not moved gives no lift.
        let elevation = Angle::from_steps(aim.elevation.steps() & 0xFF00);
        let raised = (elevation - shell.launch_elevation()).signed_steps();
        let lift = self.setup.rules.gravity() * raised.clamp(-most, most) / (2 * most);
        shell.flight.velocity = (onward * velocity.flat().length()).at_height(velocity.z + lift);
    }

    fn look_down(&self, shell: &mut Shell) {
        if self
            .enemy_passed(shell, PLUMB_REACH)
            .is_some_and(|enemy| !self.is_hidden(enemy))
        {
            let fall = shell.flight.velocity.z.min(Fixed::ZERO);
            shell.flight.velocity = Vec3::new(Fixed::ZERO, Fixed::ZERO, fall);
            shell.take_course(Course::Dropping);
        }
    }

    fn seek(&self, shell: &mut Shell) {
        let flight = &mut shell.flight;
        // Until it has a quarry, it expects to come down at the height of its own gun.
        let level = self.tank(shell.quarry.unwrap_or(shell.owner)).centre().z;
        let ticks = flight.ticks_to_fall(level, self.setup.rules.gravity());
        let landing = flight.position.flat() + flight.velocity.flat() * ticks;
        let Some(quarry) = shell.quarry else {
            let found = self.nearest_enemy(shell.owner, landing, -Fixed::ONE, SEEKER_REACH, true);
            shell.quarry = found.map(|(enemy, _)| enemy);
            return;
        };
        let error = offset(landing, self.tank(quarry).position.flat());
        let thrust = (error.length() / ticks).min(SEEKER_THRUST);
        flight.velocity += (Vec2::from_bearing(error.bearing()) * thrust).at_height(Fixed::ZERO);
    }
}
