//! Shells that become several: at the top of the arc, where they land, or as bombs from the sky.

use super::shell::Fuse;
use super::{
    Course, Delivery, Event, Events, Flight, Shell, Weapon, World, offset, seconds, wrapped,
};
use crate::math::{Angle, Fixed, Vec2, Vec3};

/// The way that each piece of a cluster leaves the middle one, in tenths of the spread.
static SCATTER: [(i8, i8); 8] = [
    (6, 3),
    (-3, 6),
    (-6, -3),
    (3, -6),
    (3, 10),
    (-10, 3),
    (-3, -10),
    (10, -3),
];
/// In cells a tick, for each tenth.
const SCATTER_SPEED: Fixed = Fixed::ratio(1, 56);
/// The difference in speed between neighbours in a row, in cells a tick.
const ROW_SPEED: Fixed = Fixed::ratio(1, 8);

/// The bombs that a shell throws as it goes off leave at these speeds, in cells a tick: upward,
/// and the slowest and fastest outward.
const THROW_SPEED: Fixed = Fixed::ratio(1, 4);
const OUTWARD_SPEEDS: (Fixed, Fixed) = (Fixed::ratio(1, 20), Fixed::ratio(1, 5));

impl Shell {
    /// From a marker's landing to the release of the bombs.
    pub const MARKING_TICKS: u16 = seconds(2);
}

/// In cells: how far above the marker the first bomb is released, how much higher each next one
/// is, and how far apart they land.
const RELEASE_HEIGHT: i32 = 36;
const BOMB_STAGGER: i32 = 3;
const BOMB_SPACING: i32 = 5;
/// In cells a tick.
const RELEASE_SPEED: Fixed = Fixed::HALF;

const _: () = {
    let mut index = 0;
    while index < Weapon::COUNT {
        if let Some(pieces) = Weapon::ALL[index].spec().delivery.pieces_in_the_air() {
            assert!(
                pieces > 1 && pieces as usize <= 1 + SCATTER.len(),
                "each piece of a cluster needs a way to scatter"
            );
        }
        index += 1;
    }
};

impl World {
    /// The shell at `index` becomes the middle piece. The pool must have room for the others.
    #[inline(never)]
    pub(super) fn split(&mut self, index: usize, pieces: u8, events: &mut Events) {
        let middle = self.shell_mut(index);
        middle.take_course(Course::Split);
        let middle = *middle;
        let onward = Vec2::from_bearing(middle.flight.velocity.flat().bearing());
        for number in 1..pieces {
            let way = if let Delivery::Row { .. } = middle.weapon.spec().delivery {
                // One ahead, one behind, two ahead, and so on.
                let rank = i32::from(number.div_ceil(2));
                onward * (ROW_SPEED * if number % 2 == 1 { rank } else { -rank })
            } else {
                let (east, south) = SCATTER[usize::from(number - 1)];
                Vec2::new(
                    SCATTER_SPEED * i32::from(east),
                    SCATTER_SPEED * i32::from(south),
                )
            };
            let mut flight = middle.flight;
            flight.velocity += way.at_height(Fixed::ZERO);
            self.throw_piece(index, number, Course::Split, &flight);
        }
        events.push(Event::Split {
            place: middle.flight.position,
            owner: middle.owner,
        });
    }

    /// Throws bombs all round the shell at `index`, as many of them as the pool has room for.
    #[inline(never)]
    pub(super) fn scatter(&mut self, index: usize, pieces: u8) {
        let mut flight = self.shells()[index].flight;
        flight.position.z += Fixed::ONE;
        let mut bearing = self.random.angle();
        for number in 1..pieces + 1 {
            let (slowest, fastest) = OUTWARD_SPEEDS;
            let speed = self.random.between(slowest.to_bits(), fastest.to_bits());
            let outward = Vec2::from_bearing(bearing) * Fixed::from_bits(speed);
            // Each goes a little higher than the last, so that they land one after another.
            flight.velocity =
                outward.at_height(THROW_SPEED + Fixed::ratio(1, 64) * i32::from(number));
            bearing = bearing + Angle::from_steps(u16::MAX / u16::from(pieces));
            if self.has_room_for_pieces(1) {
                self.throw_piece(index, number, Course::Split, &flight);
            }
        }
    }

    /// A marker that is burst in the air marks the ground below it.
    pub(super) fn mark_target(&mut self, index: usize, events: &mut Events) {
        let marker = &mut self.shells.as_mut_slice()[index];
        marker.come_to_rest(Course::Marking, &self.terrain);
        events.push(Event::Marked {
            place: marker.flight.position,
            owner: marker.owner,
        });
    }

    /// As soon as the pool has room, bombs replace the marker. They fall in a row
    /// across the line of fire.
    #[inline(never)]
    pub(super) fn call_bombs(&mut self, index: usize) {
        let marker = self.shells()[index];
        let bombs = marker.weapon.spec().delivery.blasts();
        if !self.has_room_for_pieces(bombs) {
            return;
        }
        let mark = marker.flight.position;
        let line_of_fire = offset(self.tank(marker.owner).position.flat(), mark.flat());
        let across = Vec2::from_bearing(line_of_fire.bearing()).right();
        for number in 0..bombs {
            let halves_aside = (2 * i32::from(number) + 1 - i32::from(bombs)) * BOMB_SPACING;
            let place = wrapped(mark.flat() + across * (Fixed::HALF * halves_aside));
            let height = RELEASE_HEIGHT + BOMB_STAGGER * i32::from(number);
            let flight = Flight {
                position: place.at_height(mark.z + Fixed::from_int(height)),
                velocity: Vec3::new(Fixed::ZERO, Fixed::ZERO, -RELEASE_SPEED),
            };
            self.throw_piece(index, number, Course::Dropping, &flight);
        }
        self.shell_mut(index).fuse = Fuse::Spent;
    }

    /// Adds a copy of the shell at `index`, with a flight of its own.
    #[inline(never)]
    pub(super) fn throw_piece(
        &mut self,
        index: usize,
        number: u8,
        course: Course,
        flight: &Flight,
    ) {
        let mut piece = self.shells()[index];
        piece.take_course(course);
        piece.flight = *flight;
        piece.piece = number;
        piece.is_aimed = false;
        self.shells.push(piece);
    }
}
