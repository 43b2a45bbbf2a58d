//! Where the camera goes.

mod chase;

use super::Scene;
use super::console::is_news;
use super::framing::Framing;
use super::replay::Replay;
use super::shots::Shots;
use crate::far::swap;
use crate::games::tanks::art::panel;
use crate::games::tanks::controls::{Commander, MOURNING_TICKS};
use crate::games::tanks::sim::{
    Course, Effect, Event, Phase, TankId, World, offset_3d, seconds, wrapped,
};
use crate::gfx::terrain::{Camera, FOCAL_PIXELS};
use crate::math::{Angle, Fixed, Vec3};

/// From here a tank's close-up sprite is drawn at its own size.
pub const CHASE_DISTANCE: Fixed = Fixed::from_int(10);
const LINGER_TICKS: u16 = seconds(2);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Mode {
    /// Nothing has been shown yet.
    #[default]
    Waiting,
    /// With the tank: behind it, looking round it, or zoomed along its line of fire.
    Chase,
    Ride,
    /// Looking at the end of a ride, or at a wreck.
    Linger {
        ticks_left: u16,
    },
    Replay,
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
    /// How far the zoom has carried the camera's subject along the line of fire, and up.
    zoom_reach: Fixed,
    zoom_rise: Fixed,
    is_looking_round: bool,
    /// From how many cells behind the tank a high burst can be seen.
    glance_cells: i32,
    glance_ticks: u16,
    /// A steered shell is ridden to its end, whether or not the player rides others.
    was_steered: bool,
    replay: Option<Replay>,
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

    /// Whether the camera is with the watched tank, wherever it is looking.
    pub fn is_aiming(&self) -> bool {
        self.mode == Mode::Chase
    }

    pub fn is_zoomed(&self) -> bool {
        self.is_aiming() && self.zoom_reach != Fixed::ZERO
    }

    pub fn is_looking_round(&self) -> bool {
        self.is_aiming() && self.is_looking_round
    }

    /// Whether the camera is close behind the watched tank.
    pub fn is_chasing(&self) -> bool {
        self.is_aiming() && !self.is_zoomed() && !self.is_looking_round
    }

    /// The shot that destroyed the player, for as long as the camera dwells on it.
    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    /// What the camera is looking at, part of the way from the last tick to this one.
    #[inline(never)]
    pub fn subject_at(&self, between: Fixed) -> Vec3 {
        let (before, now) = (self.before.subject, self.now.subject);
        before + offset_3d(before, now) * between
    }

    pub fn eye(&self) -> Vec3 {
        self.now.eye()
    }

    pub fn camera(&self, between: Fixed) -> Camera {
        let framing = self.before.lerp(&self.now, between);
        let drop = framing.height / framing.distance * FOCAL_PIXELS;
        let horizon = (framing.row - drop).round();
        Camera::new(panel::VIEW, framing.eye(), framing.heading, horizon)
    }

    pub fn heading(&self) -> Angle {
        self.now.heading
    }

    /// Where to draw the watched tank so that it holds still in a chase.
    pub fn watched_place(&self, between: Fixed) -> Option<Vec3> {
        self.is_chasing().then(|| self.subject_at(between))
    }

    pub fn step(&mut self, scene: &Scene, events: &[Event], local: TankId, shots: &Shots) {
        let world = scene.world;
        let (mode_before, watched_before) = (self.mode, self.watched);
        self.glance_ticks = self.glance_ticks.saturating_sub(1);
        for event in events.iter().filter(|event| is_news(event)) {
            swap::reactions(|| self.react(event, scene, local, shots));
        }
        if world.has_turns() {
            self.follow_turns(scene, local);
        }
        self.choose_mode(scene, local);
        self.before = self.now;

        let tank = world.tank(self.watched);
        let commander = scene.commander_of(tank, local);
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
                let heading = if world.is_steering(tank.id) {
                    shell.flight.velocity.flat().bearing()
                } else {
                    self.now.heading
                };
                Framing::new(
                    place,
                    heading,
                    distance,
                    height,
                    125 - (above_ground * 3).clamp(0, 60),
                )
            }
            (Mode::Linger { .. } | Mode::Replay, _) => self.goal,
            (Mode::Celebrate, _) => Framing::new(
                tank.position,
                self.now.heading + Angle::from_degrees(1),
                15,
                6,
                135,
            ),
            _ => self.chase(world, tank, commander),
        };
        let least_height = goal.height_to_see_from(world);
        // Raised over a hill, the camera also lets its subject sink, to keep some of the sky.
        goal.row += ((least_height - goal.height) * 5)
            .max(Fixed::ZERO)
            .min(Fixed::from_int(14));
        goal.height = goal.height.max(least_height);

        let is_new_scene =
            matches!(self.mode, Mode::Chase | Mode::Replay) && self.mode != mode_before;
        let cut = self.watched != watched_before || is_new_scene;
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

    fn react(&mut self, event: &Event, scene: &Scene, local: TankId, shots: &Shots) {
        let world = scene.world;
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
            Event::Split { place, owner, .. }
            | Event::Exploded {
                place,
                owner,
                air_burst: true,
                ..
            } if owner == self.watched => self.glance_at(place, world),
            Event::Destroyed { victim, by, cause }
                if victim == self.watched && scene.commander.is_some() =>
            {
                let mut ticks = LINGER_TICKS;
                if victim == local {
                    ticks = MOURNING_TICKS;
                    self.replay = by.and_then(|gunner| Replay::of(gunner, shots, cause));
                }
                self.linger(world.tank(victim).position, 8, ticks);
            }
            _ => {}
        }
    }

    /// Goes to the tank whose turn it is. A person who is waiting gets their own tank back for as
    /// long as they look round or have the inventory open.
    #[inline(never)]
    fn follow_turns(&mut self, scene: &Scene, local: TankId) {
        let world = scene.world;
        let is_new_turn = world.turn_ticks() == Some(0);
        let is_in_play = world.tank(local).is_alive();
        let is_busy = |person: &Commander| person.cursor.is_some() || person.look.is_some();
        let wanted = if world.may_act(local) || scene.commander.is_some_and(is_busy) {
            Some(local)
        } else {
            // A person who is out may choose another tank to watch, until the next turn.
            let must_follow = is_new_turn || is_in_play && world.turn_ticks().is_some();
            world
                .turn_lead()
                .filter(|_| must_follow && self.replay.is_none())
        };
        if let Some(unit) = wanted.filter(|&unit| is_new_turn || unit != self.watched) {
            (self.watched, self.mode, self.replay) = (unit, Mode::Chase, None);
        }
    }

    fn choose_mode(&mut self, scene: &Scene, local: TankId) {
        let world = scene.world;
        if let Some(replay) = &mut self.replay {
            if replay.step() {
                if let Some(framing) = swap::battle_screens(|| replay.framing(world)) {
                    (self.mode, self.goal) = (Mode::Replay, framing);
                }
                return;
            }
            self.replay = None;
        }
        // The winner of a mission may be any vehicle of its side, so the camera keeps to the player's.
        if let Phase::RoundOver { winner } = world.phase()
            && let Some(winner) = world.is_mission().then_some(local).or(winner)
        {
            self.watched = winner;
            self.mode = Mode::Celebrate;
            return;
        }

        let is_waiting = world.has_turns() && (self.watched != local || scene.commander.is_none());
        let riding = is_waiting
            || scene.commander.is_some_and(|person| {
                person.riding || self.watched == local && person.is_steering()
            });
        let alive = world.tank(self.watched).is_alive();
        self.mode = match self.mode {
            Mode::Linger { ticks_left }
                if ticks_left > 0 && (riding || self.was_steered || !alive) =>
            {
                Mode::Linger {
                    ticks_left: ticks_left - 1,
                }
            }
            Mode::Chase | Mode::Ride if riding && world.shell_of(self.watched).is_some() => {
                self.was_steered = world.is_steering(self.watched);
                Mode::Ride
            }
            _ => Mode::Chase,
        };

        // A player who is out first sees their own end.
        let asked = scene.commander.map_or(0, |person| person.watch_step);
        if asked != 0 && self.watched != local {
            self.watch_another(world, asked < 0);
        } else if self.is_aiming() && !alive {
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
                    words: None,
                    world: contest.world(),
                    names: &Names::default(),
                    commander: Some(&commander),
                };
                director.step(&scene, events.as_slice(), TankId::new(0), &Shots::default());
                let ground = scene.world.terrain().height_at(director.eye().flat());
                assert!(director.eye().z > ground + Fixed::ONE, "seed {seed}");
            }
        }
    }
}
