//! Seats, which are the players' places in a match, and units, which are the things in its world.

use super::{Archive, Carry, carry_struct};

/// A player's place in a match. Each seat has an input on every tick, from a person or from the
/// computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seat(pub u8);

carry_struct!(Seat(_));

impl Seat {
    /// The most seats that any game can have. There is a colour for each.
    pub const MOST: usize = 10;

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seats of a match that has `count`.
    pub fn all(count: u8) -> impl Iterator<Item = Self> {
        (0..count).map(Self)
    }

    /// The unit that this seat drives.
    pub const fn unit<const MOST: usize>(self) -> UnitId<MOST> {
        UnitId(self.0)
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.0
    }
}

/// A tank, boat, car or ship in a world that has room for `MOST` of them.
///
/// A world lists the seats' units first, in the order of the seats. Any after those are unseated:
/// no input reaches them, and the computer always drives them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UnitId<const MOST: usize>(u8);

impl<const MOST: usize> UnitId<MOST> {
    /// `number` is below `MOST`.
    pub const fn new(number: u8) -> Self {
        const { assert!(MOST <= u8::MAX as usize, "units are counted in a byte") };
        Self(number)
    }

    /// The units of a world that has `count`.
    pub fn all(count: u8) -> impl Iterator<Item = Self> {
        (0..count).map(Self::new)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat that drives it in a match of `seats`, if one does.
    pub fn seat(self, seats: u8) -> Option<Seat> {
        (self.0 < seats).then_some(Seat(self.0))
    }

    /// Which of the players' colours it is painted in. When they run out, the rest share the last.
    pub fn colour(self) -> u8 {
        self.0.min(Seat::MOST as u8 - 1)
    }
}

impl<const MOST: usize> From<UnitId<MOST>> for u8 {
    fn from(unit: UnitId<MOST>) -> Self {
        unit.0
    }
}

/// Whatever a snapshot says, it reads as a unit that the world has room for.
impl<const MOST: usize> Carry for UnitId<MOST> {
    #[inline(always)]
    fn carry(&mut self, archive: &mut Archive) {
        archive.index(&mut self.0, MOST);
    }
}

/// An array with one of `T` for each unit that a world has room for, as they are before a match.
///
/// A big value is built in its place only by a constructor that has no loop in it. Otherwise it is
/// built on the stack and then moved, which doubles its cost. So this keeps the loop to itself.
#[inline(never)]
pub fn blank_units<T, const MOST: usize>(blank: impl Fn() -> T) -> [T; MOST] {
    core::array::from_fn(|_| blank())
}
