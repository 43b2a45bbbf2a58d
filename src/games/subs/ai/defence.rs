//! How a captain keeps clear of torpedoes, monsters and mines.

use super::captain::{Captain, Outlook, degrees_between};
use crate::games::subs::sim::{Body, BodyId, Kind, STEEPEST, Throttle, Weapon, Wish};
use crate::math::Angle;

/// A decoy is dropped, and the hard turn made, when a torpedo is this near.
const DECOY_RANGE: i32 = 1100;
const BREAK_RANGE: i32 = 1200;
/// It gives a mine this much room.
const BERTH: i32 = 620;

/// Whichever heading at right angles to `bearing` is the smaller turn.
#[inline(never)]
pub(super) fn abeam_of(bearing: Angle, own: &Body) -> Angle {
    if (own.heading - bearing).signed_steps() < 0 {
        bearing - Angle::QUARTER_TURN
    } else {
        bearing + Angle::QUARTER_TURN
    }
}

impl Captain {
    #[inline(never)]
    pub(super) fn evade(&mut self, outlook: &Outlook, id: BodyId) -> Option<Wish> {
        let Outlook {
            world, own, boat, ..
        } = *outlook;
        let (threat, talent) = (&world[id], self.skill.talent());
        let (bearing, pitch) = own.course_to(&threat.place);
        let (off_bow, range) = (
            degrees_between(bearing, own.heading),
            own.range_to(&threat.place),
        );

        let is_monster = threat.kind.is_monster();
        let would_shoot = is_monster || talent.is_cunning && threat.kind == Kind::Homing;
        let has_time = off_bow < 50 || is_monster && (range > 900 || boat.decoys == 0);
        if would_shoot && has_time && world.can_fire(self.id, Weapon::Homing) {
            (self.heading, self.pitch, self.weapon) = (bearing, pitch, Weapon::Homing);
            self.throttle = self.throttle.min(Throttle::Half);
            return (boat.in_sights == Some(id)).then_some(Wish::Fire);
        }
        self.throttle = Throttle::Flank;
        if threat.kind == Kind::Charge {
            (self.heading, self.pitch) = (own.heading + Angle::from_degrees(40), -STEEPEST);
            return None;
        }
        let can_decoy =
            talent.is_wary && boat.decoys > 0 && (is_monster || threat.kind == Kind::Homing);
        if can_decoy && off_bow > 80 {
            self.heading = bearing + Angle::HALF_TURN;
            return (off_bow > 120 && range < DECOY_RANGE).then_some(Wish::Decoy);
        }
        // It runs across the threat's path, and at the last turns inside its circle.
        self.heading = abeam_of(bearing, own);
        if range < BREAK_RANGE {
            self.heading = self.heading.turned_toward(bearing, Angle::from_degrees(25));
        }
        None
    }

    /// Slows down among mines, and steers round the nearest that lies in its way.
    #[inline(never)]
    pub(super) fn avoid_mines(&mut self, outlook: &Outlook) {
        let Outlook {
            world, own, boat, ..
        } = *outlook;
        let (wanted, mut least) = (self.heading, 1900);
        for &id in world.afloat() {
            let mine = &world[id];
            if mine.kind != Kind::Mine
                || !boat.contacts.contains(id)
                || !own.team.is_hostile_to(mine.team)
            {
                continue;
            }
            let (range, (bearing, _)) = (own.range_to(&mine.place), own.course_to(&mine.place));
            // The angle that its berth takes up, in degrees.
            let width = (BERTH * 60 / range.max(1)).min(95);
            if range < 1900 {
                self.throttle = self.throttle.min(if range < 900 {
                    Throttle::Slow
                } else {
                    Throttle::Half
                });
            }
            if range < least && range < 1100 && degrees_between(bearing, wanted) < width {
                let side = if (own.heading - bearing).signed_steps() < 0 {
                    -width
                } else {
                    width
                };
                (self.heading, least) = (bearing + Angle::from_degrees(side), range);
            }
        }
    }
}
