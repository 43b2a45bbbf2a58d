//! Bubbles and bursts. Each knows only where and when it began, so a tick costs them nothing.

use super::Scene;
use crate::games::subs::sim::{Event, Kind, Throttle};
use crate::gfx::{Age, Particle, Particles};
use crate::math::{Fixed, Random, Vec3};

const BUBBLE_TICKS: u16 = 44;
const BURST_TICKS: u16 = 32;
/// Wakes farther off than this would not show.
const SEEN_WITHIN: i32 = 3000;

#[derive(Clone, Copy)]
pub struct Puff {
    start: Vec3,
    /// In units across.
    pub size: u16,
}

impl Particle for Puff {
    const BLANK: Self = Self {
        start: Vec3::ZERO,
        size: 0,
    };
}

impl Puff {
    /// Where it has risen to.
    pub fn place(&self, age: Age) -> Vec3 {
        let mut place = self.start;
        place.z += Fixed::from_int(age.ticks * 2);
        place
    }
}

pub struct Foam {
    random: Random,
    pub bubbles: Particles<Puff, 64>,
    pub bursts: Particles<Puff, 8>,
}

impl Default for Foam {
    fn default() -> Self {
        Self {
            random: Random::new(0),
            bubbles: Particles::default(),
            bursts: Particles::default(),
        }
    }
}

impl Foam {
    pub fn clear(&mut self) {
        self.bubbles.clear();
        self.bursts.clear();
    }

    /// Leaves the wakes.
    #[inline(never)]
    pub fn step(&mut self, scene: &Scene) {
        self.bubbles.step();
        self.bursts.step();
        let world = scene.world;
        for id in world.ids() {
            // A quarter of the boats on each tick.
            if !(scene.clock() + u16::from(id.owner().number())).is_multiple_of(4) {
                continue;
            }
            let body = &world[id];
            let (astern, spread, size) = match (id.kind(), body.is_there()) {
                (Kind::Boat, false) => (0, 130, 22),
                (Kind::Boat, true) if id.owner() == scene.local => continue,
                (Kind::Boat, true) if body.speed > Throttle::Slow.speed() => (-240, 25, 14),
                (Kind::Torpedo, true) => (-80, 6, 13),
                (Kind::Decoy, true) => (0, 60, 20),
                _ => continue,
            };
            if scene.hull.distance_squared(body) < SEEN_WITHIN.pow(2) {
                self.bubble(&body.ahead(Fixed::from_int(astern)), spread, size);
            }
        }
    }

    #[inline(never)]
    pub fn stir(&mut self, scene: &Scene, event: &Event) {
        let world = scene.world;
        let (body, bursts, size, bubbles) = match *event {
            Event::Burst(id) => (&world[id], 1, 420, 7),
            Event::Sunk { victim, .. } => (world.hull(victim), 3, 480, 12),
            Event::Hurt { victim, .. } => (world.hull(victim), 0, 0, 8),
            Event::Spent(id) => (&world[id], 0, 0, 4),
            Event::Appeared(id) if id.kind() == Kind::Torpedo => (&world[id], 0, 0, 7),
            _ => return,
        };
        for burst in 0..bursts {
            // They go off one after another, along the hull.
            let puff = Puff {
                start: body.ahead(Fixed::from_int([0, 170, -170][usize::from(burst)])),
                size: size - burst * 70,
            };
            self.bursts.add(&puff, burst * 9, BURST_TICKS);
        }
        // The player's own boat is behind the eye.
        let ahead = if core::ptr::eq(body, scene.hull) {
            260
        } else {
            0
        };
        for _ in 0..bubbles {
            self.bubble(
                &body.ahead(Fixed::from_int(ahead)),
                70 + i32::from(size) / 3,
                12,
            );
        }
    }

    #[inline(never)]
    fn bubble(&mut self, place: &Vec3, spread: i32, size: u16) {
        let mut part = || self.random.spread(Fixed::from_int(spread));
        let puff = Puff {
            start: *place + Vec3::new(part(), part(), part()),
            size: size / 2 + self.random.below(size.into()) as u16,
        };
        self.bubbles.add(&puff, 0, BUBBLE_TICKS);
    }
}
