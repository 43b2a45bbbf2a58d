//! What a player is told of a battle, and where the camera goes, with the real rules and controls.

use super::super::View;
use super::super::shots::Outcome;
use super::*;
use crate::engine::{Axes, Controls};
use crate::games::tanks::ai::Contest;
use crate::games::tanks::art::panel::VIEW;
use crate::games::tanks::controls::{ACTIONS, Commander, Control, MOURNING_TICKS};
use crate::games::tanks::sim::{
    Cause, Charge, Course, Delivery, Events, Input, Player, Seat, Setup, Skill, Tank, Weapon,
    World, metres, offset, seconds,
};
use crate::gfx::terrain::Spot;
use crate::math::{Angle, Fixed, Vec3};
use crate::ui::Names;

const YOU: TankId = TankId::new(0);
const RED: TankId = TankId::new(1);

struct Battle {
    contest: Contest,
    commander: Commander,
    view: View,
    events: Events,
}

impl Battle {
    /// Other people do nothing.
    fn new(seed: u32, seats: u8, others: Player) -> Self {
        let mut players = [others; _];
        players[0] = Player::Person;
        let mut battle = Self {
            contest: Contest::new(&mut Arena::on_host(Contest::PARAGRAPHS)),
            commander: Commander::default(),
            view: View::new(&mut Arena::on_host(View::PARAGRAPHS)),
            events: Events::default(),
        };
        battle.contest.start(&Setup {
            seed,
            seats,
            players,
            quick: true,
            ..Setup::default()
        });
        battle.view.start(seed, YOU);
        battle.wait_until(|it| it.world().phase() == Phase::Battle && it.you().reload_ticks == 0);
        battle
    }

    fn duel() -> Self {
        Self::new(1, 2, Player::Person)
    }

    fn world(&self) -> &World {
        self.contest.world()
    }

    fn you(&self) -> &Tank {
        self.world().tank(YOU)
    }

    fn console(&self) -> &Console {
        &self.view.console
    }

    fn tick(&mut self, keys: &[Control]) {
        let mut controls = Controls::default();
        keys.iter()
            .for_each(|&key| controls.held.insert(key as usize));
        controls.pressed = controls.held;
        controls.axes = Axes::from_keys(&ACTIONS, &controls.held);
        self.commander
            .update(&controls, self.contest.world(), Seat(0));
        let inputs = core::array::from_fn(|seat| match self.world().setup().players[seat] {
            _ if seat == 0 => Some(self.commander.input),
            Player::Person => Some(Input::default()),
            Player::Computer(_) => None,
        });
        self.contest.step(&inputs, &mut self.events);
        let scene = Scene {
            words: None,
            world: self.contest.world(),
            names: &Names::of_colours(),
            commander: Some(&self.commander),
        };
        self.view.step_picture(&scene, self.events.as_slice());
    }

    fn wait(&mut self, ticks: u16) {
        (0..ticks).for_each(|_| self.tick(&[]));
    }

    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..seconds(400) {
            if is_done(self) {
                return;
            }
            self.tick(&[]);
        }
        panic!("it never happened");
    }

    /// Waits for the gun, fires, and waits for the shell to come down.
    fn shoot(&mut self) {
        self.wait_until(|it| it.you().reload_ticks == 0);
        self.tick(&[Control::Fire]);
        self.wait_until(|it| it.you().last_impact.is_some());
    }

    fn seen(&self, place: Vec3) -> Option<Spot> {
        let spot = self.view.director.camera(Fixed::ONE).see(place);
        spot.filter(|spot| VIEW.contains(spot.x, spot.y))
    }

    fn cells_between(from: Vec3, to: Vec3) -> i32 {
        offset(from.flat(), to.flat()).length().round()
    }
}

#[test]
fn shells_that_hurt_you_are_announced_and_few_others_are() {
    let (mut hits, mut unwarned, mut shots, mut warnings) = (0, 0, 0, 0);
    for seed in 0..24 {
        let mut battle = Battle::new(seed, 5, Player::Computer(Skill::Veteran));
        let mut was_warned = [false; 5];
        while battle.you().is_alive() && battle.world().phase() == Phase::Battle {
            battle.tick(&[]);
            for event in battle.events.as_slice() {
                match *event {
                    Event::Fired { unit, .. } => {
                        was_warned[unit.index()] = false;
                        shots += 1;
                    }
                    Event::Hurt {
                        victim: YOU,
                        by: Some(gunner),
                        cause: Cause::Blast(Charge::Weapon(weapon)),
                        ..
                    } if weapon.spec().delivery == Delivery::Shell => {
                        hits += 1;
                        unwarned += i32::from(!was_warned[gunner.index()]);
                    }
                    _ => {}
                }
            }
            for gunner in battle.world().ids() {
                // Only the first to arrive is shown, and a player who heeds it is ready for the rest.
                let has_shell = battle.world().shell_of(gunner).is_some();
                if let Some(threat) = battle.console().threat.filter(|_| has_shell) {
                    let is_new = !core::mem::replace(&mut was_warned[gunner.index()], true);
                    warnings += i32::from(is_new && threat.gunner == gunner);
                }
            }
        }
    }
    assert!(hits >= 10 && unwarned * 10 <= hits, "{unwarned} of {hits}");
    assert!(warnings * 3 < shots, "{warnings} of {shots}");
}

#[test]
fn a_forecast_is_good_to_a_few_cells_and_ticks() {
    let (mut checked, mut good) = (0, 0);
    for seed in 0..4 {
        let mut battle = Battle::new(seed, 8, Player::Computer(Skill::Recruit));
        let mut forecasts = [None; 8];
        for _ in 0..seconds(40) {
            battle.tick(&[]);
            let now = battle.world().phase_ticks() as i32;
            for tank in battle.world().tanks() {
                let shot = battle.console().shots.of(tank.id);
                let forecast = &mut forecasts[tank.id.index()];
                let shell = battle.world().shell_of(tank.id);
                if shell.is_some_and(|it| {
                    it.ticks <= 1
                        && it.course == Course::Lobbed
                        && it.aids.is_empty()
                        && it.weapon.spec().delivery == Delivery::Shell
                }) {
                    *forecast = Some((shot.landing(), now + i32::from(shot.ticks_left())));
                } else if let Some(impact) = tank.last_impact
                    && let Some((landing, tick)) = forecast.take()
                {
                    checked += 1;
                    good += i32::from(
                        Battle::cells_between(landing, impact) <= 4 && (now - tick).abs() <= 8,
                    );
                }
            }
        }
    }
    // The others met a tank, a shield, or ground that had changed, or their gunner burst them.
    assert!(
        checked >= 40 && good * 10 >= checked * 8,
        "{good} of {checked}"
    );
}

#[test]
fn a_shot_at_you_is_said_to_be_and_its_gunner_is_marked_as_ranging() {
    let mut battle = Battle::new(1, 2, Player::Computer(Skill::Ace));
    assert!(!battle.console().shots.is_ranging_on(RED, YOU));
    battle.wait_until(|it| it.world().shell_of(RED).is_some());
    let text = battle.console().messages.text();
    assert!(text.starts_with("Red fired at you: "), "{text}");
    assert!(battle.console().shots.is_ranging_on(RED, YOU));
    battle.wait_until(|it| {
        it.console()
            .messages
            .text()
            .starts_with("Red is ranging on you: ")
            || it.you().health < 100
    });
    assert!(battle.console().shots.is_ranging_on(RED, YOU));
}

#[test]
fn correcting_by_the_readout_finds_the_target_and_a_graze_keeps_its_miss() {
    let mut battle = Battle::duel();
    battle.tick(&[Control::FaceEnemy]);
    battle.wait(40);
    let range = metres(
        offset(
            battle.you().position.flat(),
            battle.world().tank(RED).position.flat(),
        )
        .length(),
    );
    for _ in 0..12 {
        battle.shoot();
        let shot = *battle.console().shots.of(YOU);
        let Outcome::Fell { long, right } = shot.outcome else {
            panic!("{:?}", shot.outcome);
        };
        let (long, right) = (i32::from(long), i32::from(right));
        let miss = offset(
            battle.world().tank(RED).position.flat(),
            battle.you().last_impact.unwrap().flat(),
        );
        assert!(((long * long + right * right).isqrt() - metres(miss.length())).abs() <= 3);

        if shot.harm > 0 {
            battle.wait(seconds(30));
            let later = battle.console().shots.of(YOU);
            assert_eq!((later.outcome, later.nearest), (shot.outcome, Some(RED)));
            assert_eq!(later.harm, u16::from(100 - battle.world().tank(RED).health));
            return;
        }
        let aim = &mut battle.commander.input.aim;
        aim.power = (i32::from(aim.power) * (2 * range - long) / (2 * range)) as u16;
        aim.heading = aim.heading - Angle::from_steps((right * 10_430 / range) as u16);
    }
    panic!("twelve corrections did not find it");
}

#[test]
fn after_your_death_the_camera_rides_the_shot_from_its_gun_to_your_wreck() {
    let mut replays = 0;
    for seed in 0..4 {
        let mut battle = Battle::new(seed, 2, Player::Computer(Skill::Ace));
        battle.wait_until(|it| !it.you().is_alive());
        let Some(replay) = battle.view.director.replay() else {
            continue;
        };
        replays += 1;
        assert_eq!(replay.gunner, RED);
        let impact = battle.world().tank(RED).last_impact.unwrap();
        let subject = |battle: &Battle| battle.view.director.subject_at(Fixed::ONE);
        battle.wait(seconds(1) + 5);
        assert!(Battle::cells_between(subject(&battle), battle.world().tank(RED).position) < 15);
        battle.wait(seconds(3));
        assert!(Battle::cells_between(subject(&battle), impact) <= 1);
        battle.wait(MOURNING_TICKS - seconds(4));
        assert_eq!(battle.view.director.watched(), RED);
    }
    assert!(replays >= 3, "{replays}");
}

#[test]
fn the_zoom_brings_a_distant_enemy_close_and_then_lets_the_camera_rest() {
    let mut battle = Battle::duel();
    battle.tick(&[Control::FaceEnemy]);
    battle.wait(40);
    let (aim, enemy) = (battle.you().aim, battle.world().tank(RED).position);
    let usual_eye = battle.view.director.eye();
    assert!(Battle::cells_between(usual_eye, enemy) > 70);
    for least_pixels_a_cell in [3, 7] {
        battle.tick(&[Control::Zoom]);
        battle.wait(seconds(1));
        assert!(battle.seen(enemy).unwrap().scale.floor() >= least_pixels_a_cell);
    }
    battle.tick(&[Control::Zoom]);
    battle.wait(seconds(1));
    assert_eq!(
        (battle.view.director.eye(), battle.you().aim),
        (usual_eye, aim)
    );
}

#[test]
fn a_high_burst_comes_into_view_by_itself() {
    for degrees in [50, 65, 80, 90] {
        let mut battle = Battle::duel();
        battle.commander.input.aim.elevation = Angle::from_degrees(degrees);
        battle.commander.input.aim.power = 1000;
        battle.wait(20);
        battle.tick(&[Control::Fire]);
        battle.wait_until(|it| it.world().shell_of(YOU).unwrap().flight.velocity.z < Fixed::ZERO);
        battle.tick(&[Control::Fire]);
        battle.wait(15);
        let burst = battle.you().last_impact.unwrap();
        assert!(battle.seen(burst).is_some(), "{degrees}");
        assert!(battle.seen(battle.you().position).is_some(), "{degrees}");
    }
}

#[test]
fn looking_turns_and_raises_the_camera_alone() {
    let mut battle = Battle::duel();
    let aim = battle.you().aim;
    let overhead = battle.you().position + Vec3::new(Fixed::ZERO, Fixed::ZERO, Fixed::from_int(45));
    assert_eq!(battle.seen(overhead), None);
    battle.tick(&[Control::Look]);
    (0..50).for_each(|_| battle.tick(&[Control::TurnLeft, Control::Raise]));
    battle.wait(seconds(1));
    assert!((aim.heading - battle.view.director.heading()).tenths_of_degree() > 900);
    assert!(battle.seen(overhead).is_some());
    assert_eq!(battle.you().aim, aim);
}

#[test]
fn smoke_hides_you_from_enemies_but_not_from_yourself() {
    let mut battle = Battle::duel();
    battle.commander.weapon = Weapon::SmokeScreen;
    battle.tick(&[Control::Fire]);
    battle.wait(10);
    let loses_sight = |unit| {
        let tank = battle.world().tank(unit);
        let watched = Watched {
            tank,
            aim: tank.aim,
            weapon: Weapon::default(),
            commander: None,
        };
        watched.cannot_see(battle.you(), battle.world())
    };
    assert_eq!([YOU, RED].map(loses_sight), [false, true]);
}

#[test]
fn a_hint_stops_once_it_has_been_followed_and_stays_stopped() {
    let mut battle = Battle::duel();
    let needed = |battle: &Battle| {
        battle
            .console()
            .hints
            .needed()
            .collect::<std::vec::Vec<_>>()
    };
    let all = needed(&battle);
    battle.tick(&[Control::TurnRight]);
    battle.wait(10);
    assert_eq!(needed(&battle), all[1..]);

    battle.commander = Commander::default();
    battle.view.start(2, YOU);
    battle.wait(10);
    assert_eq!(needed(&battle), all[1..]);
}
