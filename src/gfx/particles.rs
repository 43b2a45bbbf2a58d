//! A pool of short-lived things that only the eye cares about, such as smoke, sparks and bubbles.
//!
//! The pool keeps their ages and decides which to drop when it is full. A game decides what they
//! look like. If a particle's place and picture follow from its age, a tick costs it nothing.

/// Expired particles are removed only this often, because that means moving the others up.
const SWEEP_TICKS: u16 = 16;

/// What a game keeps about one particle, such as its kind and its place.
pub trait Particle: Copy {
    /// Fills the unused slots. If it is all zeros, a pool is built in its place and not on the stack.
    const BLANK: Self;

    /// An essential particle is never dropped to make room for another.
    fn is_essential(&self) -> bool {
        false
    }
}

/// How far a particle is through its life. Both are in ticks, and `ticks` is less than `life`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Age {
    pub ticks: i32,
    pub life: i32,
}

impl Age {
    /// Which of `frames` pictures shows now, if they share the particle's life equally.
    pub fn frame(self, frames: i32) -> i32 {
        self.ticks * frames / self.life
    }
}

#[derive(Clone, Copy)]
struct Slot<T> {
    particle: T,
    /// When it appears, by the pool's clock.
    birth: u16,
    life: u16,
}

impl<T> Slot<T> {
    /// `None` before it appears, and after it has expired.
    #[inline(always)]
    fn age(&self, now: u16) -> Option<Age> {
        let ticks = now.wrapping_sub(self.birth);
        (ticks < self.life).then_some(Age {
            ticks: ticks.into(),
            life: self.life.into(),
        })
    }

    fn has_expired(&self, now: u16) -> bool {
        now.wrapping_sub(self.birth) as i16 >= self.life as i16
    }
}

/// Holds up to `N` particles, in the order in which they were added.
pub struct Particles<T, const N: usize> {
    slots: [Slot<T>; N],
    count: usize,
    /// Counts ticks, and wraps round.
    now: u16,
}

impl<T: Particle, const N: usize> Default for Particles<T, N> {
    #[inline(always)]
    fn default() -> Self {
        const {
            let blank = Slot {
                particle: T::BLANK,
                birth: 0,
                life: 0,
            };
            Self {
                slots: [blank; N],
                count: 0,
                now: 0,
            }
        }
    }
}

impl<T: Particle, const N: usize> Particles<T, N> {
    /// A full pool frees several slots at once, so that a shower does not sweep it for each particle.
    const FREED_WHEN_FULL: usize = N / 16 + 1;

    pub fn clear(&mut self) {
        self.count = 0;
    }

    /// Lets one tick pass.
    pub fn step(&mut self) {
        self.now = self.now.wrapping_add(1);
        if self.now.is_multiple_of(SWEEP_TICKS) {
            self.sweep();
        }
    }

    /// The particle appears after `delay` ticks, and then lasts for `life` ticks. Neither may be
    /// more than ten minutes.
    ///
    /// In a full pool, the oldest particles that are not essential make room. If all of them are
    /// essential, the new one is left out.
    #[inline(never)]
    pub fn add(&mut self, particle: &T, delay: u16, life: u16) {
        if self.count == N {
            self.make_room();
        }
        if let Some(slot) = self.slots.get_mut(self.count) {
            *slot = Slot {
                particle: *particle,
                birth: self.now.wrapping_add(delay),
                life,
            };
            self.count += 1;
        }
    }

    #[inline(never)]
    fn make_room(&mut self) {
        let now = self.now;
        let expired = self
            .slots
            .iter()
            .filter(|slot| slot.has_expired(now))
            .count();
        let can_drop =
            |slot: &&mut Slot<T>| !slot.has_expired(now) && !slot.particle.is_essential();
        let oldest = self.slots.iter_mut().filter(can_drop);
        for slot in oldest.take(Self::FREED_WHEN_FULL.saturating_sub(expired)) {
            (slot.birth, slot.life) = (now, 0);
        }
        self.sweep();
    }

    /// Removes the expired particles.
    #[inline(never)]
    fn sweep(&mut self) {
        let (slots, now) = (&mut self.slots[..self.count], self.now);
        let Some(mut kept) = slots.iter().position(|slot| slot.has_expired(now)) else {
            return;
        };
        for index in kept + 1..slots.len() {
            if !slots[index].has_expired(now) {
                slots[kept] = slots[index];
                kept += 1;
            }
        }
        self.count = kept;
    }

    /// The particles that can be seen now, oldest first, each with its index for [`get`](Self::get).
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (usize, &T, Age)> {
        let now = self.now;
        let slots = self.slots[..self.count].iter().enumerate();
        slots.filter_map(move |(index, slot)| Some((index, &slot.particle, slot.age(now)?)))
    }

    /// For a game whose particles have to be moved on each tick.
    #[inline(always)]
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&mut T, Age)> {
        let now = self.now;
        self.slots[..self.count].iter_mut().filter_map(move |slot| {
            let age = slot.age(now)?;
            Some((&mut slot.particle, age))
        })
    }

    /// For drawing in another order, such as by depth. An index from [`iter`](Self::iter) is good
    /// until the pool next changes.
    #[inline(always)]
    pub fn get(&self, index: usize) -> (&T, Age) {
        let slot = &self.slots[index];
        let age = Age {
            ticks: self.now.wrapping_sub(slot.birth).into(),
            life: slot.life.into(),
        };
        (&slot.particle, age)
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::{Age, Particle, Particles};

    /// The tests tell particles apart by their letters. Capitals are essential.
    impl Particle for char {
        const BLANK: Self = '\0';

        fn is_essential(&self) -> bool {
            self.is_uppercase()
        }
    }

    type Pool = Particles<char, 4>;

    fn pool_of(letters: &str) -> Pool {
        let mut pool = Pool::default();
        letters.chars().for_each(|letter| pool.add(&letter, 0, 20));
        pool
    }

    fn seen(pool: &Pool) -> std::string::String {
        pool.iter().map(|(_, &letter, _)| letter).collect()
    }

    #[test]
    fn a_particle_is_seen_after_its_delay_for_its_life_even_as_the_clock_wraps() {
        for start in [0, 5, 32_760, 65_530] {
            let mut pool = Pool::default();
            (0..start).for_each(|_| pool.step());
            pool.add(&'a', 10, 3);
            let mut sightings = Vec::new();
            for tick in 0..70_000 {
                sightings.extend(pool.iter().map(|(_, _, age)| (tick, age.ticks)));
                pool.step();
            }
            assert_eq!(sightings, [(10, 0), (11, 1), (12, 2)]);
        }
    }

    #[test]
    fn a_full_pool_drops_its_oldest_particle_that_is_not_essential() {
        assert_eq!(seen(&pool_of("abcde")), "bcde");
        assert_eq!(seen(&pool_of("AbCde")), "ACde");
        assert_eq!(seen(&pool_of("ABCDe")), "ABCD");
    }

    #[test]
    fn an_expired_particle_makes_room_before_a_live_one_does() {
        let mut pool = pool_of("abc");
        pool.add(&'d', 0, 1);
        pool.step();
        pool.add(&'e', 0, 20);
        assert_eq!(seen(&pool), "abce");
    }

    #[test]
    fn an_index_finds_its_particle_again() {
        let mut pool = Pool::default();
        pool.add(&'a', 5, 9);
        pool.add(&'b', 0, 8);
        (0..4).for_each(|_| pool.step());
        pool.iter_mut().for_each(|(letter, _)| *letter = 'c');
        let (index, ..) = pool.iter().next().unwrap();
        let halfway = Age { ticks: 4, life: 8 };
        assert_eq!(pool.get(index), (&'c', halfway));
        assert_eq!(halfway.frame(6), 3);
    }
}
