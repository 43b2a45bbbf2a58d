//! The smoke that tracers leave hanging in the air.

use crate::far::{Arena, Stowed};
use crate::games::tanks::sim::{Effect, Flight, MAX_TANKS, Shell, TankId, World, seconds};
use crate::math::{Fixed, Vec3};

const LASTING_TICKS: u16 = seconds(60);
/// A long flight spaces its puffs more widely.
const MOST_PUFFS: u16 = 32;
const LEAST_TICKS_PER_PUFF: u16 = 6;

/// A parabola, which takes less memory than its points would.
#[derive(Clone, Copy, Default)]
struct Trail {
    start: Flight,
    /// The mean over the flight, wind included.
    acceleration: Vec3,
    ticks_flown: u16,
}

/// Each tank's latest.
pub struct Tracers {
    trails: Stowed<[Trail; MAX_TANKS]>,
    ticks_left: [u16; MAX_TANKS],
}

impl Trail {
    fn follow(&mut self, shell: &Shell) {
        self.ticks_flown = shell.ticks.saturating_sub(1);
        if self.ticks_flown == 0 {
            self.start = shell.flight;
        } else {
            let gained = shell.flight.velocity - self.start.velocity;
            let mean = |part: Fixed| part / i32::from(self.ticks_flown);
            self.acceleration = Vec3::new(mean(gained.x), mean(gained.y), mean(gained.z));
        }
    }
}

impl Tracers {
    pub const PARAGRAPHS: u16 = Stowed::<[Trail; MAX_TANKS]>::PARAGRAPHS;

    #[inline(never)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            trails: Stowed::new(arena, Default::default()),
            ticks_left: [0; _],
        }
    }

    pub fn clear(&mut self) {
        self.ticks_left.fill(0);
    }

    pub fn step(&mut self, world: &World) {
        for ticks_left in &mut self.ticks_left {
            *ticks_left = ticks_left.saturating_sub(1);
        }
        for shell in world.shells() {
            if shell.weapon.spec().warhead.effect == Effect::Smoke {
                let owner = shell.owner.index();
                self.ticks_left[owner] = LASTING_TICKS;
                self.trails.with(|trails| trails[owner].follow(shell));
            }
        }
    }

    /// Gives the place of each puff of a tank's trail, from the gun on. A sparse one has half as many.
    #[inline(never)]
    pub fn trace(&self, unit: TankId, is_sparse: bool, visit: &mut dyn FnMut(Vec3)) {
        if self.ticks_left[unit.index()] == 0 {
            return;
        }
        let trail = self.trails.read(|trails| trails[unit.index()]);
        let stride =
            (trail.ticks_flown / MOST_PUFFS).max(LEAST_TICKS_PER_PUFF) << u8::from(is_sparse);
        let span = Fixed::from_int(stride.into());
        let bend = trail.acceleration * span * span;
        let mut step = trail.start.velocity * span + bend * Fixed::HALF;
        let mut place = trail.start.position;
        for _ in 0..trail.ticks_flown / stride {
            place += step;
            step += bend;
            visit(place);
        }
    }
}
