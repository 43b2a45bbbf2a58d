//! Where new boats and monsters come from.

use super::{
    Boat, BoatId, Body, BodyId, CLEARANCE, Class, Crew, Event, Fit, Kind, MONSTER_TICKS, SURFACE,
    Team, Throttle, World, seconds,
};
use crate::math::{Angle, Fixed, Vec2, Vec3};

pub const GRACE_TICKS: u16 = seconds(8);
/// The height of the middle of a ship's hull.
pub(super) const WATERLINE: i32 = SURFACE - 50;
/// How far from its prey a monster rises.
const LAIR_DISTANCE: i32 = 2600;

impl World {
    /// The seats start evenly spaced on a circle round the middle.
    #[inline(never)]
    pub(super) fn launch_fleet(&mut self) {
        let first = self.random.angle();
        for unit in self.units() {
            let round = 0x1_0000 * u32::from(unit.number()) / u32::from(self.setup.seats);
            let bearing = match unit.seat(self.setup.seats) {
                Some(_) => first + Angle::from_steps(round as u16),
                None => self.random.angle(),
            };
            let start = self.start_at(bearing);
            self.launch_crew(unit, &start);
        }
    }

    /// A boat faces along the circle and a little inward, so that no two start bow to bow.
    #[inline(never)]
    fn start_at(&mut self, bearing: Angle) -> Body {
        let (radius, height) = match self.setup.is_arena {
            true => (3700, 950),
            false => (6600 + 500 * i32::from(self.setup.seats), 1300),
        };
        let middle = Fixed::from_int(self.seabed.side / 2);
        let out = Vec2::from_bearing(bearing) * Fixed::from_int(radius);
        let height = Fixed::from_int(height + self.random.between(-150, 150));
        let place = (Vec2::new(middle, middle) + out).at_height(height);
        Body::new(Kind::Boat, &place, bearing + Angle::from_degrees(125), 0)
    }

    fn launch_crew(&mut self, unit: BoatId, start: &Body) {
        let ship = Crew {
            class: if unit.number() == self.setup.seats + 2 {
                Class::Destroyer
            } else {
                Class::Freighter
            },
            team: Team::SHIPPING,
            ..Crew::default()
        };
        let seat = unit.seat(self.setup.seats);
        let crew = seat.map_or(ship, |seat| self.setup.crews[seat.index()]);
        self.launch_boat(unit, &crew, start);
        let is_arena = self.setup.is_arena;
        let boat = self.boat_mut(unit);
        boat.stores = crew.loadout.stores(boat.rating.racks);
        // The ocean has room enough without it.
        boat.grace_ticks = if is_arena { GRACE_TICKS } else { 0 };
    }

    /// Puts a new boat where `start` is, or as near as it can float. Its tube is loaded, and the
    /// caller gives it its stores.
    #[inline(never)]
    pub(super) fn launch_boat(&mut self, unit: BoatId, crew: &Crew, start: &Body) {
        let (class, rating) = (crew.class, crew.class.rating(Fit::default()));
        let boat = self.boat_mut(unit);
        *boat = Boat {
            class,
            rating,
            is_in_play: true,
            has_person: boat.has_person,
            captain: crew.captain,
            decoys: 3 + rating.racks,
            tally: boat.tally,
            ..Boat::default()
        };
        let mut body = *start;
        // It has to be able to hold its course for the first few seconds.
        for stretch in 0..4 {
            let (floor, roof) = self.seabed.water_at(&body.ahead(stretch * 300));
            let height = body.place.z.floor().max(floor + CLEARANCE * 3 / 2);
            body.place.z = Fixed::from_int(height.min(roof - CLEARANCE));
        }
        if class.is_ship() {
            body.place.z = Fixed::from_int(WATERLINE);
        } else if class.is_building() {
            body.place.z = self.seabed.under(&body.place) + Fixed::from_int(CLEARANCE);
        }
        (body.life, body.owner, body.team) = (rating.hull, Some(unit), crew.team);
        body.speed = Throttle::default().speed() * i32::from(rating.speed) / 100;
        *self.hull_mut(unit) = body;
        self[BodyId::torpedo(unit)].life = 0;
        for other in &mut self.boats {
            other.firmness[unit.index()] = 0;
        }
        self.events.push(Event::Appeared(BodyId::boat(unit)));
    }

    /// At whichever of a dozen places is farthest from all danger.
    #[inline(never)]
    pub(super) fn replace_boat(&mut self, unit: BoatId) {
        let (mut best, mut most_room) = (Body::default(), -1);
        let first = self.random.angle();
        for twelfth in 0..12 {
            let start = self.start_at(first + Angle::from_degrees(twelfth * 30));
            let others = self.afloat().iter();
            let room = others.map(|&id| start.map_range_to(&self[id].place)).min();
            if room.unwrap_or(0) > most_room {
                (best, most_room) = (start, room.unwrap_or(0));
            }
        }
        self.launch_crew(unit, &best);
    }

    /// Puts a body in the pool. If that is full, it takes the place of the one that would end soonest.
    #[inline(never)]
    pub fn add_body(&mut self, body: &Body) -> BodyId {
        let first = BodyId::FIRST_IN_POOL + self.roll.objects;
        let numbers = first..BodyId::COUNT as u8;
        let id = BodyId(
            numbers
                .min_by_key(|&number| self[BodyId(number)].life)
                .unwrap_or(first),
        );
        self[id] = *body;
        self.events.push(Event::Appeared(id));
        id
    }

    /// It rises somewhere before a boat, and faces it.
    #[inline(never)]
    pub(super) fn raise_monster(&mut self, unit: BoatId) {
        let aside = Angle::from_degrees(self.random.between(-70, 70));
        let kind = [Kind::Angler, Kind::Kraken][self.random.below(2) as usize];
        let prey = self.hull(unit);
        let mut monster = Body::new(kind, &prey.place, prey.heading + aside, MONSTER_TICKS);
        monster.place = monster.ahead(LAIR_DISTANCE);
        monster.face(monster.heading + Angle::HALF_TURN, Angle::ZERO);
        if self.is_inside(&monster.place) && self.seabed.under(&monster.place) < monster.place.z {
            self.add_body(&monster);
        }
    }

    #[inline(never)]
    pub fn is_inside(&self, place: &Vec3) -> bool {
        let waters = 0..self.seabed.side;
        waters.contains(&place.x.floor()) && waters.contains(&place.y.floor())
    }
}
