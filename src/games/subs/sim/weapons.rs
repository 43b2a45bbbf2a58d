//! What a boat carries, and what happens when it is asked to use it.

use super::{
    BoatId, Body, BodyId, Cause, Class, Contact, Event, Kind, LOCK_HOLD_TICKS, LOCK_RANGE, Miss,
    Orders, PING_REST_TICKS, Wish, World, seconds,
};
use crate::math::{Angle, Fixed, Vec3, carry_enum};

const DECOY_TICKS: u16 = seconds(8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weapon {
    /// It homes on the nearest thing in front of it.
    #[default]
    Homing,
    /// It runs straight and fast, to where its target is going to be.
    Runner,
    /// Its boat's helm and planes steer it.
    Wire,
    Mine,
    /// A homing torpedo from the stern tube.
    Stern,
}

carry_enum!(Weapon {
    Homing,
    Runner,
    Wire,
    Mine,
    Stern
});

impl Weapon {
    /// A stock that never runs out.
    pub const UNLIMITED: u8 = u8::MAX;

    pub fn kind(self) -> Kind {
        [
            Kind::Homing,
            Kind::Runner,
            Kind::Wire,
            Kind::Mine,
            Kind::Homing,
        ][self as usize]
    }

    /// How far off a contact can be in its sights.
    pub fn range(self) -> i32 {
        [LOCK_RANGE, 5000, 6000, 0, LOCK_RANGE][self as usize]
    }

    pub fn faces_astern(self) -> bool {
        matches!(self, Self::Mine | Self::Stern)
    }
}

impl Kind {
    /// Of a weapon, in units a tick.
    pub const fn speed(self) -> i32 {
        [0, 17, 36, 15, 8, 11, 0, 9, 0, 0][self as usize]
    }

    /// How long a weapon lasts.
    pub fn ticks(self) -> u16 {
        match self {
            Self::Runner => seconds(5),
            Self::Wire => seconds(14),
            Self::Mine => seconds(90),
            Self::Charge => seconds(7),
            _ => seconds(20),
        }
    }
}

/// What a boat takes on a hunt, beside homing torpedoes without number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Loadout {
    #[default]
    Mixed,
    Runners,
    Wires,
    Traps,
}

carry_enum!(Loadout {
    Mixed,
    Runners,
    Wires,
    Traps
});

impl Loadout {
    pub fn stores(self, racks: u8) -> [u8; Weapon::ALL.len()] {
        let usual: [u8; 4] =
            [[2, 1, 2, 2], [7, 0, 0, 1], [0, 4, 0, 1], [0, 0, 6, 5]][self as usize];
        let [runners, wires, mines, sterns] =
            usual.map(|count| count + racks * u8::from(count > 0));
        [Weapon::UNLIMITED, runners, wires, mines, sterns]
    }
}

impl World {
    /// Whether a wish would be granted now.
    #[inline(never)]
    pub fn can(&self, unit: BoatId, wish: Wish) -> bool {
        let boat = self.boat(unit);
        self.hull(unit).is_there()
            && match wish {
                Wish::Fire => self.can_fire(unit, boat.weapon),
                Wish::Ping => boat.ping_ticks == 0,
                Wish::Decoy => boat.decoys > 0 && boat.decoy_ticks == 0,
                Wish::Abort => self[BodyId::torpedo(unit)].is_there(),
                Wish::Abandon => true,
            }
    }

    /// A boat has one torpedo in the water at a time.
    #[inline(never)]
    pub fn can_fire(&self, unit: BoatId, weapon: Weapon) -> bool {
        let boat = self.boat(unit);
        boat.reload_ticks == 0 && boat.stock(weapon) > 0 && !self[BodyId::torpedo(unit)].is_there()
    }

    #[inline(never)]
    pub(super) fn grant_wishes(&mut self, unit: BoatId, orders: &Orders) {
        for wish in Wish::ALL
            .into_iter()
            .filter(|&wish| orders.wishes[wish as usize])
        {
            if !self.can(unit, wish) {
                self.events.push(Event::Refused(unit, wish));
                continue;
            }
            let boat = self.boat_mut(unit);
            match wish {
                Wish::Fire => self.fire(unit),
                Wish::Ping => {
                    (boat.ping_ticks, boat.grace_ticks) = (PING_REST_TICKS, 0);
                    self.events.push(Event::Pinged(unit));
                }
                Wish::Decoy => {
                    boat.decoys -= 1;
                    boat.decoy_ticks = seconds(3);
                    let decoy = self.released(unit, Kind::Decoy, true);
                    self.add_body(&Body {
                        life: DECOY_TICKS,
                        ..decoy
                    });
                }
                Wish::Abort => {
                    self.end_torpedo(BodyId::torpedo(unit), Miss::Aborted);
                    self.boat_mut(unit).reload_ticks /= 2;
                }
                Wish::Abandon => self.hurt(unit, u16::MAX, Cause::Abandoned),
            }
        }
    }

    #[inline(never)]
    fn fire(&mut self, unit: BoatId) {
        let boat = self.boat_mut(unit);
        let weapon = boat.weapon;
        if boat.stock(weapon) != Weapon::UNLIMITED {
            boat.stores[weapon as usize] -= 1;
        }
        (boat.grace_ticks, boat.reload_ticks) = (0, boat.rating.reload_ticks);
        if boat.class == Class::Destroyer {
            let mut charge = self.released(unit, Kind::Charge, true);
            charge.place = self.hull(unit).place;
            charge.face(charge.heading, -Angle::QUARTER_TURN);
            self.add_body(&charge);
            return;
        }
        let mut shot = self.released(unit, weapon.kind(), weapon.faces_astern());
        if weapon == Weapon::Mine {
            self.boat_mut(unit).reload_ticks /= 2;
            self.add_body(&shot);
            return;
        }

        // The weapon may have been changed since the boat last looked.
        self.take_sights(unit);
        let target = self.boat(unit).in_sights;
        match (shot.kind, target) {
            (Kind::Runner, Some(target)) => aim_ahead(&mut shot, &self[target]),
            (Kind::Homing, Some(_)) => (shot.lock, shot.hold) = (target, LOCK_HOLD_TICKS),
            _ => {}
        }
        let unaware = self
            .units()
            .filter(|&other| self.boat(other).contact(unit) < Contact::Fix);
        let unseen_by = unaware.fold(0, |bits, other| bits | 1 << other.number());
        let boat = self.boat_mut(unit);
        (boat.unseen_by, boat.loud_ticks) = (unseen_by, seconds(3));
        boat.tally.shots += 1;
        self[BodyId::torpedo(unit)] = shot;
        self.events.push(Event::Appeared(BodyId::torpedo(unit)));
    }

    /// A body as it leaves a boat's bow or its stern.
    #[inline(never)]
    fn released(&self, unit: BoatId, kind: Kind, is_astern: bool) -> Body {
        let mut body = *self.hull(unit);
        if is_astern {
            body.face(body.heading + Angle::HALF_TURN, -body.pitch);
        }
        body.place = body.ahead(self.boat(unit).class.radius() + 110);
        body.place.z -= Fixed::from_int(30);
        (body.kind, body.life, body.speed) = (kind, kind.ticks(), Fixed::from_int(kind.speed()));
        body
    }
}

/// Points a runner at where it will meet a target that holds its course and speed.
#[inline(never)]
fn aim_ahead(shot: &mut Body, target: &Body) {
    let mut meeting: Vec3 = target.place;
    for _ in 0..3 {
        let ticks = shot.range_to(&meeting).min(6000) / Kind::Runner.speed();
        meeting = target.ahead((target.speed * ticks).floor().clamp(-2500, 2500));
    }
    let (heading, pitch) = shot.course_to(&meeting);
    shot.face(heading, pitch);
}
