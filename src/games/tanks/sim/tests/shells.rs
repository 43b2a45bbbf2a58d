//! Flight, reloading and the air burst.

use super::*;

/// The time in ticks and the distance in cells of a shot on level ground.
fn closed_form(elevation: i32, power: u16, gravity_percent: u8) -> (f64, f64) {
    let gravity = 0.009 * f64::from(gravity_percent) / 100.0;
    let speed = 1.162 * f64::from(power) / 1000.0;
    let (sin, cos) = f64::from(elevation).to_radians().sin_cos();
    let ticks = (speed * sin + ((speed * sin).powi(2) + 2.0 * gravity * 1.4).sqrt()) / gravity;
    (ticks, speed * cos * ticks)
}

#[test]
fn shots_land_where_the_closed_form_says() {
    for (elevation, power, gravity) in [
        (45, 1000, 100),
        (0, 900, 100),
        (20, 700, 100),
        (75, 850, 100),
        (45, 1000, 200),
        (60, 600, 50),
    ] {
        let mut range = Range::new();
        range.world.setup.rules.gravity_percent = gravity;
        range.tank(GUNNER).aim = aim(90, elevation, power);
        let impact = range.shoot(Weapon::BabyMissile);
        let (ticks, cells) = closed_form(elevation, power, gravity);
        assert!(
            (impact.x.to_f64() - 50.0 - cells).abs() < 0.5,
            "{impact:?}, not {cells}"
        );
        assert!((f64::from(range.world.phase_ticks()) - ticks).abs() < 1.6);
        assert_eq!((impact.y.round(), impact.z.round()), (50, PLAIN));
    }
}

#[test]
fn the_preview_is_the_path_in_still_air() {
    let mut range = Range::new();
    let tank = range.world.tank(GUNNER);
    let preview =
        Flight::launched(tank.pivot(), tank.aim).windless_position(range.world.rules(), 60);
    range.command(Command::Fire(Weapon::BabyMissile));
    range.wait(59);
    let shell = range.world.shell_of(GUNNER).unwrap();
    assert!((shell.flight.position - preview).length().to_f64() < 0.01);
}

#[test]
fn wind_pushes_along_both_axes() {
    let mut range = Range::new();
    range.world.wind.now = place(-10, 20);
    let impact = range.shoot(Weapon::BabyMissile);
    let (ticks, cells) = closed_form(45, 600, 100);
    let drift = |wind: f64| wind * 3.0 / 65536.0 * ticks * ticks / 2.0;
    assert!((impact.x.to_f64() - 50.0 - cells - drift(-10.0)).abs() < 0.2);
    assert!((impact.y.to_f64() - 50.0 - drift(20.0)).abs() < 0.2);
}

#[test]
fn wind_changes_only_if_the_rules_say_so() {
    let mut range = Range::generated(3, 2);
    let first = range.world.wind();
    range.wait(2000);
    assert_eq!(range.world.wind(), first);
    range.world.setup.rules.changing_wind = true;
    range.wait(2000);
    assert!((range.world.wind() - first).length() > Fixed::ONE);
    assert!(range.world.wind().length().round() <= 20);
}

#[test]
fn shells_and_blasts_cross_the_edge() {
    assert_eq!(offset(place(250, 3), place(4, 255)), place(10, -4));
    let mut range = Range::new();
    range.tank(GUNNER).aim = aim(270, 45, 600);
    range.tank(TARGET).position = on_plain(2, 50);
    range.tank(GUNNER).position = on_plain(52, 50);
    let impact = range.shoot(Weapon::BabyNuke);
    assert_eq!(impact.x.round(), 253);
    assert!(range.tank(TARGET).health < 50);
}

#[test]
fn a_shell_bursts_on_a_tank_in_its_way() {
    let mut range = Range::new();
    range.tank(GUNNER).aim = aim(90, 0, 1000);
    range.tank(TARGET).position = on_plain(60, 50);
    assert!(range.shoot(Weapon::BabyMissile).x < Fixed::from_int(60));
    assert_eq!(range.tank(TARGET).health, 55);
}

#[test]
fn reloading_takes_ten_seconds_and_stock_runs_out() {
    let mut range = Range::new();
    let fire = Command::Fire(Weapon::Nuke);
    range.command(fire);
    range.wait(362);
    range.command(fire);
    assert_eq!(range.refusals(Refusal::Reloading), 1);
    range.command(fire);
    assert_eq!(range.tank(GUNNER).stock.rounds(Weapon::Nuke), Some(0));
    range.wait(364);
    range.command(fire);
    assert_eq!(range.refusals(Refusal::OutOfStock), 1);
    range.shoot(Weapon::BabyMissile);
    assert_eq!(range.count(|event| matches!(event, Event::Fired { .. })), 3);
}

#[test]
fn firing_again_bursts_the_shell_where_it_is() {
    let mut range = Range::new();
    range.command(Command::Fire(Weapon::Missile));
    range.wait(100);
    let place = range.world.shell_of(GUNNER).unwrap().flight.position;
    range.tank(TARGET).position = place.flat().at_height(Fixed::from_int(PLAIN));
    range.command(Command::Fire(Weapon::Nuke));
    let charge = Charge::Weapon(Weapon::Missile);
    assert!(range.log.contains(&Event::Exploded {
        place,
        charge,
        owner: GUNNER,
        air_burst: true,
        piece: 0
    }));
    assert!(range.tank(TARGET).health < 100);
    assert_eq!(range.tank(GUNNER).stock.rounds(Weapon::Nuke), Some(2));
    range.wait(20);
    assert_eq!(
        range.count(|event| matches!(event, Event::GroundChanged(_))),
        0
    );
}

#[test]
fn the_round_waits_for_a_dead_tank_s_shell() {
    let mut range = Range::new();
    range.tank(TARGET).position = on_plain(105, 50);
    // A parachute would keep it in the air, and the round open, for longer.
    range.tank(TARGET).stock = Stock::default();
    range.command(Command::Fire(Weapon::Nuke));
    range.command(Command::SelfDestruct);
    range.wait(90);
    assert_eq!(range.world.phase(), Phase::Battle);
    range.wait(100);
    // The nuke would have destroyed it, had the round not been its own already.
    let winner = Some(TARGET);
    assert_eq!(range.world.phase(), Phase::RoundOver { winner });
    assert_eq!(range.tank(TARGET).health, 1);
    assert!(!range.world.is_over());
    range.wait(182);
    assert!(range.world.is_over());
}
