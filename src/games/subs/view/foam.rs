//! Bubbles and bursts. Each knows only where and when it began, so a tick costs them nothing.

use super::Scene;
use crate::games::subs::sim::{Body, BodyId, Class, Event, Kind, Throttle};
use crate::gfx::{Age, Particle, Particles};
use crate::math::{Fixed, Random, Vec3};

const BUBBLE_TICKS: u16 = 44;
const BURST_TICKS: u16 = 32;
/// Wakes farther off than this would not show.
const SEEN_WITHIN: i32 = 2600;
const COILS: usize = 9;
const COIL_SPACING: i32 = 300;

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

#[derive(Default)]
pub struct Foam {
    random: Random,
    pub bubbles: Particles<Puff, 40>,
    pub bursts: Particles<Puff, 8>,
    /// Where each length of the giant's body is.
    pub coils: [Vec3; COILS],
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
        for (turn, &id) in (scene.clock() % 4..).zip(world.afloat()) {
            let (body, class) = (&world[id], id.as_boat().map(|unit| world.boat(unit).class));
            if class == Some(Class::Giant) {
                self.pull_coils(body);
            }
            // A quarter of the bodies on each tick.
            let (astern, spread, size) = match body.kind {
                _ if turn % 4 != 0 || id == BodyId::boat(scene.local) => continue,
                Kind::Boat if body.speed > Throttle::Half.speed() => (-260, 25, 14),
                Kind::Homing | Kind::Runner | Kind::Wire => (-110, 6, 13),
                Kind::Decoy | Kind::Charge => (0, 60, 20),
                _ => continue,
            };
            if scene.hull.is_within(SEEN_WITHIN, &body.place) {
                self.bubble(&body.ahead(astern), spread, size);
            }
        }
    }

    /// Each coil is pulled along by the one before it.
    #[inline(never)]
    fn pull_coils(&mut self, head: &Body) {
        let mut leader = *head;
        for (number, coil) in (1..).zip(&mut self.coils) {
            if !leader.is_within(2 * COIL_SPACING, coil) {
                *coil = head.ahead(-COIL_SPACING * number * 3 / 4);
            }
            let gap = leader.range_to(coil);
            if gap > COIL_SPACING {
                *coil += (leader.place - *coil) * (Fixed::from_int(gap - COIL_SPACING) / gap);
            }
            leader.place = *coil;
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
            Event::Appeared(id) if world[id].kind.is_torpedo() => (&world[id], 0, 0, 7),
            _ => return,
        };
        if !body.is_within(8000, &scene.hull.place) {
            return;
        }
        for burst in 0..bursts {
            // They go off one after another, along the hull.
            let puff = Puff {
                start: body.ahead([0, 170, -170][usize::from(burst)]),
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
            self.bubble(&body.ahead(ahead), 70 + i32::from(size) / 3, 12);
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
