//! Weapons that go through the ground: the tunneller, the burrowers, the earthquake and the beam.
//! Each changes the ground a little at a time, and waits while the queue of craters is full.

use super::shell::Fuse;
use super::{
    Charge, Course, Event, Events, Item, Shell, Tank, World, offset, offset_3d, seconds, within,
    wrapped,
};
use crate::far::swap;
use crate::math::{Fixed, Vec2, Vec3, tenths};

/// In cells a tick.
const DIGGING_SPEED: Fixed = Fixed::ratio(1, 4);
/// A tunneller digs for this long, which is 30 cells, and takes a bite of trench this often.
const TUNNEL_TICKS: u16 = 120;
const TICKS_PER_BITE: u16 = 8;
/// A burrower whose quarry drives away gives up after this long.
const BURROWING_TICKS: u16 = seconds(4);

const SHOCKS: u16 = 6;
const TICKS_PER_SHOCK: u16 = tenths(5);
/// An earthquake starts a landslide this often.
const TICKS_PER_SLIDE: u16 = 6;

/// A beam grows by a step of this length, twice a tick in the open and once in the ground.
const BEAM_STEP_CELLS: i32 = 2;
/// A beam finds an enemy that is no further than this to the side of its heading.
const BEAM_LOCK: Fixed = Fixed::from_int(3);
/// A beam leaves the ground alone this near to a tank, so that none falls.
const BEAM_MARGIN: Fixed = Fixed::from_int(5);

impl Shell {
    pub const BEAM_RANGE: Fixed = Fixed::from_int(110);
    pub const MOST_BATTERIES_DRAINED: u8 = 2;

    pub(super) fn start_tunnelling(&mut self) {
        let onward = Vec2::from_bearing(self.flight.velocity.flat().bearing()) * DIGGING_SPEED;
        self.flight.velocity = onward.at_height(Fixed::ZERO);
        self.take_course(Course::Tunnelling);
    }

    fn move_on(&mut self) {
        let place = self.flight.position + self.flight.velocity;
        self.flight.position = wrapped(place.flat()).at_height(place.z);
    }
}

impl World {
    /// A tunneller keeps its level through a hill, and follows the ground down the far side. It
    /// goes off as it passes an enemy.
    #[inline(never)]
    pub(super) fn tunnel(&mut self, index: usize) {
        let shell = &mut self.shells.as_mut_slice()[index];
        shell.move_on();
        let place = &mut shell.flight.position;
        let ground = self.terrain.height_at(place.flat());
        place.z = place.z.min(ground);
        let place = *place;
        if shell.ticks.is_multiple_of(TICKS_PER_BITE) {
            let floor = place.flat().at_height(place.z - Fixed::HALF);
            self.craters.cut(floor, Charge::Weapon(shell.weapon));
        }
        let is_spent = shell.ticks >= TUNNEL_TICKS;
        let radius = shell.weapon.spec().warhead.radius();
        let met = self.enemy_passed(&self.shells()[index], radius);
        if is_spent || met.is_some() {
            // It rises to a tank that stands on the hill above it.
            let height = met.map_or(place.z, |tank| tank.position.z);
            let shell = self.shell_mut(index);
            shell.flight.position.z = height;
            shell.fuse = Fuse::Struck;
        }
    }

    /// The pieces take the enemies in reach in turn, nearest first. A piece with nobody to make
    /// for goes off where it is.
    #[inline(never)]
    pub(super) fn start_burrowing(&mut self, index: usize, pieces: u8, reach_cells: u8) {
        let shell = &mut self.shells.as_mut_slice()[index];
        shell.come_to_rest(Course::Burrowing, &self.terrain);
        let (flight, owner) = (shell.flight, shell.owner);
        let (place, reach) = (flight.position.flat(), Fixed::from_int(reach_cells.into()));
        let mut beyond = -Fixed::ONE;
        for number in 0..pieces {
            let nearest = |beyond| self.nearest_enemy(owner, place, beyond, reach, false);
            let found = nearest(beyond).or_else(|| nearest(-Fixed::ONE));
            beyond = found.map_or(beyond, |(_, distance)| distance);
            let mut piece = index;
            if number > 0 {
                if !self.has_room_for_pieces(1) {
                    return;
                }
                piece = self.shells().len();
                self.throw_piece(index, number, Course::Burrowing, &flight);
            }
            self.shell_mut(piece).quarry = found.map(|(unit, _)| unit);
        }
    }

    #[inline(never)]
    pub(super) fn burrow(&mut self, index: usize) {
        let shell = &mut self.shells.as_mut_slice()[index];
        let Some(quarry) = shell.quarry.filter(|_| shell.ticks <= BURROWING_TICKS) else {
            shell.fuse = Fuse::Struck;
            return;
        };
        let goal = self.tanks[quarry.index()].position;
        let way = offset(shell.flight.position.flat(), goal.flat());
        // Each piece is slower than the one before, so that they are seen apart.
        let speed = DIGGING_SPEED - Fixed::ratio(1, 32) * i32::from(shell.piece);
        shell.flight.velocity = (Vec2::from_bearing(way.bearing()) * speed).at_height(Fixed::ZERO);
        shell.move_on();
        let place = &mut shell.flight.position;
        place.z = self.terrain.height_at(place.flat());
        if way.length() < Fixed::HALF {
            // A buried tank is below the surface, and one that has jumped is out of reach.
            place.z = place.z.min(goal.z);
            shell.fuse = Fuse::Struck;
        }
    }

    #[inline(never)]
    pub(super) fn quake(&mut self, index: usize, events: &mut Events) {
        let shell = self.shell_mut(index);
        let (place, owner, ticks) = (shell.flight.position, shell.owner, shell.ticks);
        let charge = Charge::Weapon(shell.weapon);
        if ticks >= SHOCKS * TICKS_PER_SHOCK {
            shell.fuse = Fuse::Spent;
        }
        let warhead = charge.warhead();
        if ticks.is_multiple_of(TICKS_PER_SLIDE) {
            let spread = warhead.radius() * 2 / 3;
            let aside = Vec2::new(self.random.spread(spread), self.random.spread(spread));
            let slide = wrapped(place.flat() + aside).at_height(place.z);
            self.craters.slump(&self.terrain, slide, charge);
        }
        if ticks.is_multiple_of(TICKS_PER_SHOCK) {
            events.push(Event::Tremor { place });
            let damage = warhead.damage / SHOCKS as u8;
            swap::rules(|| self.strike_tanks(place, charge, damage, owner, events));
        }
    }

    /// Turns a shell that has just been fired into a beam. It makes for the nearest enemy along
    /// the tank's heading, above or below; with none there, it is level.
    #[inline(never)]
    pub(super) fn start_beam(&mut self, shell: &mut Shell) {
        let (from, owner) = (shell.flight.position, shell.owner);
        let ahead = Vec2::from_bearing(self.tank(owner).aim.heading);
        let (mut way, mut nearest) = (ahead.at_height(Fixed::ZERO), Shell::BEAM_RANGE);
        for enemy in self.enemies_of(owner) {
            let to_enemy = offset_3d(from, enemy.centre());
            let along = to_enemy.flat().dot(ahead);
            let is_in_line = to_enemy.flat().dot(ahead.right()).abs() < BEAM_LOCK;
            if is_in_line && along > Fixed::ONE && along < nearest && !self.is_hidden(enemy) {
                (way, nearest) = (to_enemy, along);
            }
        }
        let step = |part: Fixed| part * BEAM_STEP_CELLS / way.length();
        shell.flight.velocity = Vec3::new(step(way.x), step(way.y), step(way.z));
        shell.take_course(Course::Beam);
        let stock = &mut self.tank_mut(owner).stock;
        while shell.piece < Shell::MOST_BATTERIES_DRAINED && stock.take(Item::BATTERY) {
            shell.piece += 1;
        }
    }

    #[inline(never)]
    pub(super) fn extend_beam(&mut self, index: usize) {
        let tanks = &self.tanks[..self.setup.tanks().into()];
        let shell = &mut self.shells.as_mut_slice()[index];
        for _ in 0..2 {
            if self.craters.is_full() {
                return;
            }
            shell.move_on();
            let place = shell.flight.position;
            let gun = tanks[shell.owner.index()].position;
            if shell.touches(place, tanks) || within(gun, place, Shell::BEAM_RANGE).is_none() {
                shell.fuse = Fuse::Struck;
                return;
            }
            let is_near = |tank: &Tank| tank.is_over(place.flat(), BEAM_MARGIN);
            if self.terrain.height_at(place.flat()) > place.z && !tanks.iter().any(is_near) {
                let floor = place.flat().at_height(place.z - Fixed::HALF);
                return self.craters.cut(floor, Charge::Weapon(shell.weapon));
            }
        }
    }
}
