//! Facing an enemy, restoring an aim, looking round, and steering a shell.

use std::collections::BTreeSet;

use super::*;
use crate::games::tanks::sim::{TankId, offset};

impl Duel {
    fn faced_enemy(&self) -> Option<TankId> {
        let tank = self.tank();
        let mut enemies = self.contest.world().enemies_of(tank.id);
        let is_faced = |enemy: &&Tank| {
            offset(tank.position.flat(), enemy.position.flat()).bearing() == tank.aim.heading
        };
        enemies.find(is_faced).map(|enemy| enemy.id)
    }
}

#[test]
fn the_face_key_visits_every_enemy_and_leaves_elevation_and_power() {
    let mut duel = Duel::among(6, Player::Person);
    duel.hold(&[Control::TurnRight], 20);
    let before = duel.tank().aim;
    let mut faced = BTreeSet::new();
    for _ in 0..5 {
        duel.tap(Control::FaceEnemy);
        duel.wait(40);
        faced.insert(duel.faced_enemy().unwrap().index());
    }
    assert_eq!(faced.len(), 5);
    assert_eq!(
        Aim {
            heading: before.heading,
            ..duel.tank().aim
        },
        before
    );
}

#[test]
fn the_face_key_passes_over_an_enemy_in_smoke() {
    let mut duel = Duel::among(3, Player::Person);
    let (mut hider, mut inputs) = (Input::default(), [Some(Input::default()); _]);
    hider.follow(duel.contest.world(), Seat(1));
    hider.issue(Command::Fire(Weapon::SmokeScreen));
    inputs[1] = Some(hider);
    duel.contest.step(&inputs, &mut Events::default());
    for _ in 0..3 {
        duel.tap(Control::FaceEnemy);
        duel.wait(40);
        assert_eq!(duel.faced_enemy(), Some(TankId::new(2)));
    }
}

#[test]
fn the_last_aim_is_that_of_the_shot_and_not_of_a_burst_or_a_dry_pull() {
    let mut duel = Duel::new();
    let fired = duel.tank().aim;
    for _ in 0..3 {
        duel.tap(Control::Fire);
        duel.hold(&[Control::TurnLeft, Control::Raise, Control::LessPower], 20);
    }
    assert_ne!(duel.tank().aim, fired);
    duel.tap(Control::LastAim);
    duel.wait(20);
    assert_eq!(duel.tank().aim, fired);
}

#[test]
fn aiming_by_hand_stops_a_swing() {
    let mut duel = Duel::new();
    duel.hold(&[Control::TurnLeft, Control::Fast], 30);
    duel.tap(Control::FaceEnemy);
    duel.tap(Control::TurnLeft);
    let stopped = duel.tank().aim;
    duel.wait(40);
    assert_eq!((duel.tank().aim, duel.faced_enemy()), (stopped, None));
}

#[test]
fn looking_round_leaves_the_gun_and_a_long_press_ends_with_the_key() {
    let mut duel = Duel::new();
    let aim = duel.tank().aim;
    duel.tap(Control::Look);
    duel.hold(&[Control::TurnRight, Control::Raise], 30);
    duel.mouse(20, -20, Button::default(), Button::default());
    let look = duel.commander.look.unwrap();
    assert!(
        look.turn.tenths_of_degree() > 700 && look.rise > 180,
        "{look:?}"
    );
    duel.tap(Control::Look);
    assert_eq!((duel.commander.look, duel.tank().aim), (None, aim));

    duel.hold(&[Control::Look, Control::TurnLeft], 30);
    assert_eq!((duel.commander.look, duel.tank().aim), (None, aim));
}

#[test]
fn the_aiming_keys_steer_a_glider_and_the_gun_then_goes_back() {
    let mut duel = Duel::new();
    let aim = duel.tank().aim;
    duel.commander.weapon = Weapon::Glider;
    duel.tap(Control::Fire);
    duel.hold(&[Control::TurnRight], 40);
    let shell = duel.contest.world().shell_of(Seat(0).unit()).unwrap();
    let turned = shell.flight.velocity.flat().bearing() - aim.heading;
    assert!(
        (180..260).contains(&turned.tenths_of_degree()),
        "{turned:?}"
    );
    duel.tap(Control::Fire);
    duel.wait(20);
    assert_eq!(duel.tank().aim, aim);
}
