//! One description of a value's fields, which writes it, reads it back, or sums it.

use super::Checksum;
use crate::far::{FarBlock, Stowed};

enum Direction<'a> {
    Writing(&'a mut FarBlock),
    Reading(&'a FarBlock),
    Summing,
}

/// A snapshot and a checksum both come from [`Carry::carry`], so neither can miss a field that the
/// other has.
pub struct Archive<'a> {
    direction: Direction<'a>,
    length: usize,
    checksum: Checksum,
}

/// State that can be written, read back and summed. Implement it with
/// [`carry_struct!`](super::carry_struct) or [`carry_enum!`](super::carry_enum), which refuse to
/// compile if a field or a variant is left out.
pub trait Carry {
    /// Passes every field to the archive, which changes them only when it reads.
    fn carry(&mut self, archive: &mut Archive);

    /// Carries the items of an array. Bytes have a quicker way than one at a time.
    #[inline(never)]
    fn carry_each(items: &mut [Self], archive: &mut Archive)
    where
        Self: Sized,
    {
        for item in items {
            item.carry(archive);
        }
    }
}

impl Archive<'_> {
    /// Returns the length.
    ///
    /// # Panics
    /// If the value does not fit.
    pub fn write(value: &mut dyn Carry, block: &mut FarBlock) -> u16 {
        Archive::write_at(value, block, 0)
    }

    /// The same from `start` on. Returns where it ends.
    pub fn write_at(value: &mut dyn Carry, block: &mut FarBlock, start: u16) -> u16 {
        Archive::pass(value, Direction::Writing(block), start).length as u16
    }

    /// Returns the length that it took.
    pub fn read(value: &mut dyn Carry, block: &FarBlock) -> u16 {
        Archive::read_at(value, block, 0)
    }

    /// The same from `start` on. Returns where it ends.
    pub fn read_at(value: &mut dyn Carry, block: &FarBlock, start: u16) -> u16 {
        Archive::pass(value, Direction::Reading(block), start).length as u16
    }

    pub fn checksum(value: &mut dyn Carry) -> u32 {
        Archive::pass(value, Direction::Summing, 0).checksum.value()
    }

    fn pass<'a>(value: &mut dyn Carry, direction: Direction<'a>, start: u16) -> Archive<'a> {
        let mut archive = Archive {
            direction,
            length: start.into(),
            checksum: Checksum::default(),
        };
        value.carry(&mut archive);
        archive
    }

    /// An index, which reads as less than `limit` whatever the bytes say.
    #[inline(never)]
    pub fn index(&mut self, value: &mut u8, limit: usize) {
        *value = self.number((*value).into(), 1).min(limit as u32 - 1) as u8;
    }

    /// Carries the low `width` bytes of `value`. A checksum is taken during play, so its path is
    /// the short one.
    #[inline(always)]
    fn number(&mut self, value: u32, width: usize) -> u32 {
        if let Direction::Summing = self.direction {
            self.checksum.add(value);
            return value;
        }
        self.transfer_number(value, width)
    }

    /// Lowest byte first.
    #[inline(never)]
    fn transfer_number(&mut self, value: u32, width: usize) -> u32 {
        let mut bytes = value.to_le_bytes();
        self.bytes(&mut bytes[..width]);
        u32::from_le_bytes(bytes)
    }

    #[inline(never)]
    fn bytes(&mut self, bytes: &mut [u8]) {
        match &mut self.direction {
            Direction::Writing(block) => block.write(self.length as u16, bytes),
            Direction::Reading(block) => block.read(self.length as u16, bytes),
            Direction::Summing => self.checksum.add_bytes(bytes),
        }
        self.length += bytes.len();
    }
}

macro_rules! carry_integers {
    ($($integer:ty),*) => {$(
        impl Carry for $integer {
            #[inline(never)]
            fn carry(&mut self, archive: &mut Archive) {
                *self = archive.number(*self as u32, size_of::<Self>()) as Self;
            }
        }
    )*};
}

carry_integers!(i8, u16, i16, u32, i32);

impl Carry for u8 {
    #[inline(never)]
    fn carry(&mut self, archive: &mut Archive) {
        *self = archive.number((*self).into(), 1) as Self;
    }

    #[inline(always)]
    fn carry_each(bytes: &mut [Self], archive: &mut Archive) {
        archive.bytes(bytes);
    }
}

impl Carry for bool {
    #[inline(never)]
    fn carry(&mut self, archive: &mut Archive) {
        *self = archive.number((*self).into(), 1) != 0;
    }
}

impl<T: Carry> Carry for Stowed<T> {
    fn carry(&mut self, archive: &mut Archive) {
        self.with(|value| value.carry(archive));
    }
}

impl<T: Carry, const N: usize> Carry for [T; N] {
    #[inline(always)]
    fn carry(&mut self, archive: &mut Archive) {
        T::carry_each(self, archive);
    }
}

impl<T: Carry + Default> Carry for Option<T> {
    #[inline(never)]
    fn carry(&mut self, archive: &mut Archive) {
        let mut is_some = self.is_some();
        is_some.carry(archive);
        if is_some {
            self.get_or_insert_default().carry(archive);
        } else {
            *self = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::far::Arena;
    use crate::math::{Fixed, Vec2, carry_enum, carry_struct};

    #[derive(Clone, Copy, Debug, PartialEq)]
    enum Gear {
        Low,
        High,
    }

    carry_enum!(Gear { Low, High });

    #[derive(Clone, Debug, PartialEq)]
    enum Order {
        Wait,
        Dive(i16),
        Follow { leader: u8, gap: u16 },
    }

    carry_enum!(Order { Wait, Dive(depth), Follow { leader, gap } });

    #[derive(Clone, Debug, PartialEq)]
    struct Sample {
        gear: Gear,
        colour: u8,
        places: [Option<Vec2>; 2],
        stores: [u8; 3],
        orders: [Order; 2],
        picture: u8,
    }

    carry_struct!(Sample { gear, colour < 6, places, stores, orders } skip { picture });

    fn sample() -> Sample {
        Sample {
            gear: Gear::Low,
            colour: 2,
            places: [None, Some(Vec2::new(Fixed::from_int(-2), Fixed::ONE))],
            stores: [1, 2, 3],
            orders: [Order::Dive(-300), Order::Follow { leader: 1, gap: 9 }],
            picture: 0,
        }
    }

    #[test]
    fn each_change_alters_the_checksum_and_is_undone_by_reading_a_snapshot() {
        let changes: [fn(&mut Sample); 7] = [
            |it| it.gear = Gear::High,
            |it| it.colour = 5,
            |it| it.places.reverse(),
            |it| it.stores[2] = 0,
            |it| it.orders.reverse(),
            |it| it.orders[0] = Order::Wait,
            |it| it.orders[1] = Order::Follow { leader: 1, gap: 8 },
        ];
        let mut block = Arena::on_host(4).take(64);
        assert_eq!(Archive::write(&mut sample(), &mut block), 22);
        let original = Archive::checksum(&mut sample());
        for change in changes {
            let mut other = sample();
            change(&mut other);
            let changed = other.clone();
            assert_ne!(Archive::checksum(&mut other), original);
            assert_eq!(other, changed, "summing changes nothing");
            assert_eq!(Archive::read(&mut other, &block), 22);
            assert_eq!(other, sample());
        }
    }

    #[test]
    fn a_skipped_field_is_not_summed() {
        let mut other = Sample {
            picture: 9,
            ..sample()
        };
        let original = Archive::checksum(&mut sample());
        assert_eq!(Archive::checksum(&mut other), original);
    }

    #[test]
    fn any_bytes_read_as_a_variant_and_an_index_in_range() {
        let mut block = Arena::on_host(4).take(64);
        block.fill(0, 64, 0xFF);
        let mut read = sample();
        Archive::read(&mut read, &block);
        assert_eq!((read.gear, read.colour), (Gear::High, 5));
        assert!(matches!(read.orders[0], Order::Follow { .. }));
    }
}
