//! Where the camera goes.

use super::Scene;
use crate::games::tanks::art::panel;
use crate::games::tanks::controls::MOURNING_TICKS;
use crate::games::tanks::sim::{
    Course, Effect, Event, Phase, TankId, World, offset_3d, seconds, wrapped,
};
use crate::gfx::terrain::{Camera, FOCAL_PIXELS};
use crate::math::{Angle, Fixed, Vec2, Vec3};

/// From here a tank's close-up sprite is drawn at its own size.
pub const CHASE_DISTANCE: Fixed = Fixed::from_int(10);
const LINGER_TICKS: u16 = seconds(2);
/// The eye keeps this far above the ground.
const CLEARANCE: Fixed = Fixed::ratio(3, 2);
/// The line of sight is checked against the ground this often.
const SIGHT_STRIDE_CELLS: i32 = 3;

/// A way of looking at a subject: from `distance` behind and `height` above, with the subject on
/// row `row` of the view.
#[derive(Clone, Copy, Default)]
struct Framing {
    subject: Vec3,
    heading: Angle,
    distance: Fixed,
    height: Fixed,
    row: Fixed,
}

impl Framing {
    fn new(subject: Vec3, heading: Angle, distance: i32, height: i32, row: i32) -> Self {
        let [distance, height, row] = [distance, height, row].map(Fixed::from_int);
        Self {
            subject,
            heading,
            distance,
            height,
            row,
        }
    }

    fn lerp(&self, other: &Self, amount: Fixed) -> Self {
        Self {
            subject: self.subject + offset_3d(self.subject, other.subject) * amount,
            heading: self.heading.lerp(other.heading, amount),
            distance: self.distance.lerp(other.distance, amount),
            height: self.height.lerp(other.height, amount),
            row: self.row.lerp(other.row, amount),
        }
    }

    /// A step toward `goal`. It slows down to about a pixel a tick and no further, so that the
    /// camera soon comes to rest and the landscape need not be cast again.
    fn eased_toward(&self, goal: &Self) -> Self {
        const LEAST_STEP_CELLS: Fixed = Fixed::ratio(1, 16);
        let gap = (goal.height - self.height)
            .abs()
            .max((goal.distance - self.distance).abs())
            .max((goal.row - self.row).abs() * LEAST_STEP_CELLS);
        if gap <= LEAST_STEP_CELLS {
            *goal
        } else {
            self.lerp(goal, (LEAST_STEP_CELLS / gap).max(Fixed::ratio(1, 6)))
        }
    }

    fn eye(&self) -> Vec3 {
        let behind = self.subject.flat() - Vec2::from_bearing(self.heading) * self.distance;
        wrapped(behind).at_height(self.subject.z + self.height)
    }

    /// The least height from which the ground behind the subject is below the eye, and does not
    /// hide the subject.
    fn height_to_see_from(&self, world: &World) -> Fixed {
        let strides = (self.distance.floor() / SIGHT_STRIDE_CELLS).max(1);
        let back = Vec2::from_bearing(self.heading) * (self.distance / strides);
        let mut place = self.subject.flat() - back;
        let mut height = Fixed::ZERO;
        for stride in 2..=strides {
            place = place - back;
            height = height.max(self.rise_at(place, world) * strides / stride);
        }
        // From any higher, a cliff would be all that there was to see.
        height.min(self.distance).max(self.least_height(world))
    }

    /// What keeps the eye out of the ground.
    fn least_height(&self, world: &World) -> Fixed {
        self.rise_at(self.eye().flat(), world) + CLEARANCE
    }

    fn rise_at(&self, place: Vec2, world: &World) -> Fixed {
        world.terrain().height_at(place) - self.subject.z
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Mode {
    /// Nothing has been shown yet.
    #[default]
    Waiting,
    Chase,
    Ride,
    /// Looking at the end of a ride, or at a wreck.
    Linger {
        ticks_left: u16,
    },
    Celebrate,
}

#[derive(Default)]
pub struct Director {
    watched: TankId,
    mode: Mode,
    /// What the camera is settling into while it lingers.
    goal: Framing,
    before: Framing,
    now: Framing,
    /// In rows.
    jolt: i32,
}

impl Director {
    pub fn watching(unit: TankId) -> Self {
        Self {
            watched: unit,
            ..Self::default()
        }
    }

    pub fn watched(&self) -> TankId {
        self.watched
    }

    pub fn is_chasing(&self) -> bool {
        self.mode == Mode::Chase
    }

    pub fn eye(&self) -> Vec3 {
        self.now.eye()
    }

    pub fn camera(&self, between: Fixed) -> Camera {
        let framing = self.before.lerp(&self.now, between);
        let drop = framing.height / framing.distance * FOCAL_PIXELS;
        let horizon = (framing.row - drop).round() + self.jolt;
        Camera::new(panel::VIEW, framing.eye(), framing.heading, horizon)
    }

    pub fn heading(&self) -> Angle {
        self.now.heading
    }

    /// Where to draw the watched tank so that it holds still in a chase.
    pub fn watched_place(&self, between: Fixed) -> Option<Vec3> {
        let (before, now) = (self.before.subject, self.now.subject);
        self.is_chasing()
            .then(|| before + offset_3d(before, now) * between)
    }

    pub fn step(&mut self, scene: &Scene, events: &[Event], local: TankId, jolt: i32) {
        let world = scene.world;
        let (mode_before, watched_before) = (self.mode, self.watched);
        self.choose_mode(scene, events, local);
        self.jolt = jolt;
        self.before = self.now;

        let tank = world.tank(self.watched);
        let heading = scene
            .commander_of(tank, local)
            .map_or(tank.aim, |person| person.input.aim)
            .heading;
        let mut goal = match (self.mode, world.shell_of(self.watched)) {
            (Mode::Ride, Some(shell)) => {
                // The higher the shell, the more the camera looks down.
                let place = shell.flight.position;
                let above_ground = (place.z - world.terrain().height_at(place.flat())).floor();
                let (distance, height) = if shell.course == Course::Split {
                    (26, 10)
                } else {
                    (12, 4)
                };
                Framing::new(
                    place,
                    self.now.heading,
                    distance,
                    height,
                    125 - (above_ground * 3).clamp(0, 60),
                )
            }
            (Mode::Linger { .. }, _) => self.goal,
            (Mode::Celebrate, _) => Framing::new(
                tank.position,
                self.now.heading + Angle::from_degrees(1),
                15,
                6,
                135,
            ),
            _ => Framing::new(tank.position, heading, CHASE_DISTANCE.floor(), 5, 148),
        };
        let least_height = goal.height_to_see_from(world);
        // Raised over a hill, the camera also lets its subject sink, to keep some of the sky.
        goal.row += ((least_height - goal.height) * 5)
            .max(Fixed::ZERO)
            .min(Fixed::from_int(14));
        goal.height = goal.height.max(least_height);

        let cut =
            self.watched != watched_before || (self.is_chasing() && mode_before != Mode::Chase);
        if cut {
            self.before = goal;
        }
        let eased = self.before.eased_toward(&goal);
        let subject = wrapped(goal.subject.flat()).at_height(goal.subject.z);
        self.now = Framing {
            subject,
            heading: goal.heading,
            ..eased
        };
        self.now.height = self.now.height.max(self.now.least_height(world));
    }

    fn choose_mode(&mut self, scene: &Scene, events: &[Event], local: TankId) {
        let world = scene.world;
        if let Phase::RoundOver {
            winner: Some(winner),
        } = world.phase()
        {
            self.watched = winner;
            self.mode = Mode::Celebrate;
            return;
        }

        for event in events {
            match *event {
                Event::Exploded {
                    place,
                    charge,
                    owner,
                    ..
                } if self.mode == Mode::Ride && owner == self.watched => {
                    let warhead = charge.warhead();
                    let radius = i32::from(warhead.radius_cells);
                    // What has more to come needs a wider view, and a longer one.
                    let goes_on = warhead.effect == Effect::Fire || world.shell_of(owner).is_some();
                    let margin = if goes_on { 7 } else { 0 };
                    self.linger(place, margin + radius, LINGER_TICKS + margin as u16 * 10);
                }
                Event::Destroyed { victim, .. }
                    if victim == self.watched && scene.commander.is_some() =>
                {
                    let ticks = if victim == local {
                        MOURNING_TICKS
                    } else {
                        LINGER_TICKS
                    };
                    self.linger(world.tank(victim).position, 8, ticks);
                }
                _ => {}
            }
        }

        let riding = scene.commander.is_some_and(|commander| commander.riding);
        let alive = world.tank(self.watched).is_alive();
        self.mode = match self.mode {
            Mode::Linger { ticks_left } if ticks_left > 0 && (riding || !alive) => Mode::Linger {
                ticks_left: ticks_left - 1,
            },
            Mode::Chase | Mode::Ride if riding && world.shell_of(self.watched).is_some() => {
                Mode::Ride
            }
            _ => Mode::Chase,
        };

        // A player who is out first sees their own end.
        let asked = scene.commander.map_or(0, |person| person.watch_step);
        if asked != 0 && self.watched != local {
            self.watch_another(world, asked < 0);
        } else if self.is_chasing() && !alive {
            self.watch_another(world, false);
        }
    }

    fn watch_another(&mut self, world: &World, backward: bool) {
        let tanks = world.setup().tanks();
        let stride = if backward { tanks - 1 } else { 1 };
        let mut others =
            (1..tanks).map(|steps| TankId::new((self.watched.number() + steps * stride) % tanks));
        if let Some(next) = others.find(|&unit| world.tank(unit).is_alive()) {
            self.watched = next;
            self.mode = Mode::Chase;
        }
    }

    fn linger(&mut self, place: Vec3, radius: i32, ticks: u16) {
        self.goal = Framing::new(
            place,
            self.now.heading,
            16 + radius * 2,
            6 + radius * 2 / 3,
            125,
        );
        self.mode = Mode::Linger { ticks_left: ticks };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::far::Arena;
    use crate::games::tanks::ai::Contest;
    use crate::games::tanks::controls::Commander;
    use crate::games::tanks::sim::{Events, Setup};
    use crate::games::tanks::view::Names;

    #[test]
    fn the_eye_stays_out_of_the_ground_on_rides_and_after_them() {
        let mut contest = Contest::new(&mut Arena::on_host(Contest::PARAGRAPHS));
        let (mut commander, mut events) = (Commander::default(), Events::default());
        commander.riding = true;
        for seed in 0..10 {
            contest.start(&Setup {
                seed,
                quick: true,
                ..Setup::default()
            });
            let mut director = Director::default();
            while !contest.world().is_over() {
                contest.step(&[None; _], &mut events);
                let scene = Scene {
                    world: contest.world(),
                    names: &Names::default(),
                    commander: Some(&commander),
                };
                director.step(&scene, events.as_slice(), TankId::new(0), 0);
                let ground = scene.world.terrain().height_at(director.eye().flat());
                assert!(director.eye().z > ground + Fixed::ONE, "seed {seed}");
            }
        }
    }
}
