//! Each tank's latest shot: where it is going, at whom, and how it missed.

use crate::far::swap;
use crate::games::tanks::sim::{
    Cause, Charge, Event, MAX_TANKS, Shell, Tank, TankId, Weapon, World, metres, offset, wrapped,
};
use crate::math::{Angle, Fixed, Vec2, Vec3};
use crate::mission::Phrase;

/// A shell that may change its course has its forecast renewed once in this many ticks. Each tank
/// has a tick of its own for that.
const FORECAST_TICKS: u32 = 32;
/// A shot that comes down within this many cells of an enemy was fired at that one.
const NEAR_CELLS: i32 = 16;
/// Further off, the line of fire says more than the range, because a gunner can see the one and has
/// to guess the other. So a miss to the side counts this many times.
const SIDEWAYS_WEIGHT: i32 = 8;
/// A shot that is further than this from everyone, in cells by that weighting, is at nobody.
const WILD_CELLS: i32 = 150;

/// A place or an offset in whole cells, which is half the size of a [`Vec3`].
#[derive(Clone, Copy, Default)]
struct Cells([i16; 3]);

impl Cells {
    #[inline(never)]
    fn of(place: Vec3) -> Self {
        Self([place.x, place.y, place.z].map(|part| part.round() as i16))
    }

    #[inline(never)]
    fn exact(self) -> Vec3 {
        let [x, y, z] = self.0.map(|part| Fixed::from_int(part.into()));
        Vec3::new(x, y, z)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    /// The tank has not fired in this round.
    #[default]
    Unfired,
    InFlight,
    /// In metres from the target, as the gunner sees it.
    Fell {
        long: i16,
        right: i16,
    },
    /// It was shot down, or smoke hid the target.
    Unseen,
}

/// What a gunner's observer calls the two parts of a miss.
pub fn miss_words(long: i16, right: i16) -> (&'static str, &'static str) {
    (
        if long < 0 { "short" } else { "long" },
        if right < 0 { "left" } else { "right" },
    )
}

#[derive(Clone, Copy, Default)]
pub struct Shot {
    pub weapon: Weapon,
    pub outcome: Outcome,
    /// The enemy that it comes nearest to.
    pub nearest: Option<TankId>,
    /// The label of the building that it comes nearer to, if a mission wants that one destroyed.
    pub site: Option<Phrase>,
    is_wild: bool,
    /// The points that it has taken from enemies.
    pub harm: u16,
    heading: Angle,
    origin: Cells,
    /// From the origin to where it comes down. It can be more than half way round the world.
    way: Cells,
    /// For the whole of that way.
    flight_ticks: u16,
    ticks_flown: u16,
}

impl Shot {
    /// The tank at which it seems to have been fired.
    pub fn target(&self) -> Option<TankId> {
        self.nearest.filter(|_| !self.is_wild)
    }

    pub fn ticks_left(&self) -> u16 {
        self.flight_ticks.saturating_sub(self.ticks_flown)
    }

    /// Over the ground, from the gun to where it comes down.
    pub fn way(&self) -> Vec2 {
        self.way.exact().flat()
    }

    pub fn landing(&self) -> Vec3 {
        let place = self.origin.exact() + self.way.exact();
        wrapped(place.flat()).at_height(place.z)
    }

    /// The place that is `share` of the way along its arc.
    #[inline(never)]
    pub fn place_at(&self, share: Fixed, world: &World) -> Vec3 {
        let ticks = i32::from(self.flight_ticks);
        let sag = world.rules().gravity() * ticks * ticks / 2;
        let place = self.origin.exact() + self.way.exact() * share;
        wrapped(place.flat()).at_height(place.z + sag * share * (Fixed::ONE - share))
    }

    /// Whether harm for which its gunner is blamed came from this shot.
    pub fn is_behind(&self, cause: Cause) -> bool {
        let is_its_kind =
            cause == Cause::Fall || cause == Cause::Blast(Charge::Weapon(self.weapon));
        is_its_kind && self.outcome != Outcome::Unfired
    }

    fn fired(gunner: &Tank, weapon: Weapon) -> Self {
        Self {
            weapon,
            outcome: Outcome::InFlight,
            heading: gunner.aim.heading,
            origin: Cells::of(gunner.pivot()),
            ..Self::default()
        }
    }

    #[inline(never)]
    fn forecast(&mut self, world: &World, shell: &Shell) {
        let (way_left, ticks_left) = world.forecast(shell);
        let landing = shell.flight.position + way_left;
        if self.flight_ticks == 0 {
            self.way = Cells::of(way_left);
        }
        self.flight_ticks = self.ticks_flown + ticks_left;
        self.come_down_at(landing, world, shell.owner);
    }

    /// Moves the end of the arc, and returns how that misses the enemy nearest to it.
    #[inline(never)]
    fn come_down_at(&mut self, landing: Vec3, world: &World, gunner: TankId) -> Vec2 {
        let expected = self.landing();
        let change = offset(expected.flat(), landing.flat()).at_height(landing.z - expected.z);
        self.way = Cells::of(self.way.exact() + change);

        let (line, way) = (Vec2::from_bearing(self.heading), self.way());
        let (mut least, mut least_miss) = (Fixed::MAX, Vec2::default());
        let mut is_nearest_yet = |place: Vec3| {
            let miss = offset(place.flat(), landing.flat());
            // Whether or not the gunner allowed for the wind, one of these two is small.
            let from_line = (way - miss).dot(line.right()).abs();
            let aside = miss.dot(line.right()).abs().min(from_line);
            let mut size = miss.length();
            if size.floor() >= NEAR_CELLS {
                size += aside * SIDEWAYS_WEIGHT;
            }
            let is_nearest = size < least;
            if is_nearest {
                (least, least_miss) = (size, miss);
            }
            is_nearest
        };
        let expected = self.nearest;
        for enemy in world.tanks() {
            // The shot may just have destroyed the tank that it was meant for.
            let counts = enemy.is_alive() || Some(enemy.id) == expected;
            if counts && world.are_enemies(gunner, enemy.id) && is_nearest_yet(enemy.position) {
                (self.nearest, self.site) = (Some(enemy.id), None);
            }
        }
        if world.is_mission() && world.is_friendly(gunner) {
            for task in world.tasks() {
                if task.duty.is_shot_at() && is_nearest_yet(task.place) {
                    self.nearest = task.vehicle();
                    self.site = self.nearest.is_none().then_some(task.label);
                }
            }
        }
        self.is_wild = least.floor() > WILD_CELLS;
        least_miss
    }

    fn land(&mut self, impact: Vec3, world: &World, gunner: TankId) {
        self.flight_ticks = self.ticks_flown;
        let miss = self.come_down_at(impact, world, gunner);
        let line = Vec2::from_bearing((self.way() - miss).bearing());
        let is_seen = match self.nearest {
            Some(enemy) => !world.is_hidden(world.tank(enemy)),
            None => self.site.is_some(),
        };
        self.outcome = match is_seen {
            true => Outcome::Fell {
                long: metres(miss.dot(line)) as i16,
                right: metres(miss.dot(line.right())) as i16,
            },
            false => Outcome::Unseen,
        };
    }
}

#[derive(Default)]
pub struct Shots {
    latest: [Shot; MAX_TANKS],
    /// A bit for each tank whose shot came down on this tick.
    just_fell: u16,
}

const _: () = assert!(MAX_TANKS <= u16::BITS as usize);

impl Shots {
    pub fn of(&self, gunner: TankId) -> &Shot {
        &self.latest[gunner.index()]
    }

    pub fn has_any_just_fallen(&self) -> bool {
        self.just_fell != 0
    }

    /// The tanks whose shots came down on this tick.
    pub fn just_fell(&self) -> impl Iterator<Item = TankId> {
        let count = u16::BITS - self.just_fell.leading_zeros();
        TankId::all(count as u8).filter(|gunner| self.just_fell & 1 << gunner.index() != 0)
    }

    /// Whether the last shot of `gunner` was at `unit`.
    pub fn is_ranging_on(&self, gunner: TankId, unit: TankId) -> bool {
        self.of(gunner).target() == Some(unit)
    }

    /// Takes in a tick's events. Call it before [`step`](Self::step).
    pub fn react_to(&mut self, world: &World, events: &[Event]) {
        for event in events {
            self.react(event, world);
        }
    }

    pub fn step(&mut self, world: &World) {
        self.just_fell = 0;
        let turn = (world.phase_ticks() % FORECAST_TICKS) as usize;
        for (shot, gunner) in self.latest.iter_mut().zip(world.tanks()) {
            if shot.outcome != Outcome::InFlight {
                continue;
            }
            shot.ticks_flown += 1;
            let is_new = shot.flight_ticks == 0;
            if let Some(impact) = gunner.last_impact {
                swap::forecasts(|| shot.land(impact, world, gunner.id));
                self.just_fell |= 1 << gunner.id.index();
            } else if is_new || turn == gunner.id.index() * 2 {
                match world.shell_of(gunner.id) {
                    Some(shell) if is_new || shell.is_guided() => {
                        swap::forecasts(|| shot.forecast(world, shell));
                    }
                    Some(_) => {}
                    None => shot.outcome = Outcome::Unseen,
                }
            }
        }
    }

    fn react(&mut self, event: &Event, world: &World) {
        match *event {
            // What goes off at the tank itself is not aimed, and leaves the last shot's record.
            Event::Fired { unit, weapon } if weapon.leaves_the_gun() => {
                self.latest[unit.index()] = Shot::fired(world.tank(unit), weapon);
            }
            Event::Hurt {
                victim,
                by: Some(gunner),
                shield,
                hull,
                cause,
            } if world.are_enemies(gunner, victim) => {
                let shot = &mut self.latest[gunner.index()];
                if shot.is_behind(cause) {
                    shot.harm = shot
                        .harm
                        .saturating_add(u16::from(shield) + u16::from(hull));
                }
            }
            _ => {}
        }
    }
}
