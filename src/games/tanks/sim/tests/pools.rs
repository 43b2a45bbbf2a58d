//! Water and lava.

use super::super::pools::Pools;
use super::*;

const DEEP: i32 = 0;
const FORD: i32 = 2;

/// A bank one cell high, with a pool of `liquid` at `height` from x = 54 to 69.
fn beside_pool(liquid: Liquid, height: i32) -> Range {
    let mut range = Range::new();
    range.shape(|x| if (54..70).contains(&x) { height } else { 8 });
    range.world.terrain.pools = Pools::of(Some(liquid));
    for (unit, at) in [(GUNNER, 50), (TARGET, 150)] {
        range.tank(unit).position = place(at, at).at_height(Fixed::ONE);
    }
    range
}

fn in_pool(liquid: Liquid) -> Range {
    let mut range = beside_pool(liquid, DEEP);
    range.tank(GUNNER).position = place(66, 50).at_height(Fixed::ZERO);
    range
}

fn footing(range: &Range, unit: TankId) -> Footing {
    let place = range.world.tank(unit).position.flat();
    range.world.terrain.footing(place)
}

#[test]
fn lava_burns_ten_points_a_second_and_a_shield_takes_them_first() {
    let mut range = in_pool(Liquid::Lava);
    range.tank(GUNNER).shield = 15;
    range.wait(72);
    assert_eq!(range.tank(GUNNER).shield, 0);
    assert_eq!(range.tank(GUNNER).health, 95);
    assert_eq!(range.tank(TARGET).health, 100);
    range.wait(360);
    assert!(range.log.contains(&Event::Destroyed {
        victim: GUNNER,
        by: None,
        cause: Cause::Lava
    }));
}

#[test]
fn deep_water_floods_four_points_a_second_past_any_shield() {
    let mut range = in_pool(Liquid::Water);
    range.tank(GUNNER).shield = 100;
    range.wait(72);
    assert_eq!(range.tank(GUNNER).shield, 100);
    assert_eq!(range.tank(GUNNER).health, 92);
}

#[test]
fn deep_water_stops_a_tank_at_its_edge_and_lava_does_not() {
    let mut range = beside_pool(Liquid::Water, DEEP);
    range.drive(Drive::Forward, 100);
    assert_eq!(range.refusals(Refusal::TooDeep), 1);
    assert_eq!(range.tank(GUNNER).position.x.floor(), 53);
    assert_eq!(range.tank(GUNNER).health, 100);

    let mut range = beside_pool(Liquid::Lava, DEEP);
    range.drive(Drive::Forward, 100);
    assert_eq!(footing(&range, GUNNER), Footing::Lava);
    assert!(range.tank(GUNNER).health < 100);
}

#[test]
fn shallows_are_forded_slowly_and_without_harm() {
    let mut range = beside_pool(Liquid::Water, FORD);
    range.tank(GUNNER).position = place(55, 50).at_height(Fixed::ratio(1, 4));
    range.drive(Drive::Forward, 135);
    assert_eq!(range.tank(GUNNER).position.x.round(), 65);
    assert_eq!(range.tank(GUNNER).health, 100);
}

#[test]
fn a_tank_with_no_fuel_can_still_crawl_ashore() {
    for liquid in Liquid::ALL {
        let mut range = in_pool(liquid);
        range.tank(GUNNER).fuel = 0;
        range.tank(GUNNER).stock = Stock::default();
        range.drive(Drive::Forward, 100);
        assert_eq!(footing(&range, GUNNER), Footing::Dry);
        assert_eq!(range.refusals(Refusal::NoFuel), 1);
    }
}

#[test]
fn a_crater_that_is_dug_to_the_level_fills_and_its_digger_has_the_kill() {
    let mut range = beside_pool(Liquid::Lava, DEEP);
    range.set_off(Weapon::RiotBomb, place(150, 150).at_height(Fixed::ONE));
    assert_eq!(footing(&range, TARGET), Footing::Lava);
    range.wait(400);
    assert!(range.log.contains(&Event::Destroyed {
        victim: TARGET,
        by: Some(GUNNER),
        cause: Cause::Lava
    }));
}

#[test]
fn the_lowest_ground_of_a_dry_landscape_is_harmless() {
    let mut range = in_pool(Liquid::Lava);
    range.world.terrain.pools = Pools::of(None);
    range.wait(72);
    assert_eq!(range.tank(GUNNER).health, 100);
}

#[test]
fn a_shell_throws_up_no_rim_in_a_pool_and_dirt_makes_land() {
    let mut range = beside_pool(Liquid::Water, DEEP);
    let middle = place(62, 100).at_height(Fixed::ZERO);
    range.set_off(Weapon::Missile, middle);
    assert!((54..70).all(|x| range.ground(x, 100) == 0.0));
    range.set_off(Weapon::DirtBall, middle);
    assert_eq!(range.world.terrain.footing(middle.flat()), Footing::Dry);
}

#[test]
fn water_breaks_a_fall() {
    let health_after_a_fall = |liquid| {
        let mut range = in_pool(Liquid::Water);
        range.world.terrain.pools = Pools::of(liquid);
        range.tank(GUNNER).stock = Stock::default();
        range.tank(GUNNER).position.z = Fixed::from_int(10);
        range.wait(50);
        range.tank(GUNNER).health
    };
    assert_eq!(health_after_a_fall(None), 49);
    assert!(health_after_a_fall(Some(Liquid::Water)) >= 98);
}

#[test]
fn a_roller_goes_off_where_it_meets_a_pool() {
    let mut range = beside_pool(Liquid::Water, DEEP);
    range.world.shells.push(Shell {
        owner: GUNNER,
        weapon: Weapon::Roller,
        flight: Flight {
            position: place(52, 100).at_height(Fixed::ONE),
            velocity: Vec3::new(Fixed::HALF, Fixed::ZERO, Fixed::ZERO),
        },
        course: Course::Rolling,
        ..Shell::default()
    });
    range.wait(10);
    let is_at_the_edge =
        |event: &Event| matches!(event, Event::Exploded { place, .. } if place.x.round() == 54);
    assert_eq!(range.count(is_at_the_edge), 1);
}

#[test]
fn a_rising_level_takes_half_a_cell_each_time_and_no_crater_goes_below_it() {
    let mut range = beside_pool(Liquid::Lava, DEEP);
    range.world.terrain.erect(StructureKind::House, 100, 200);
    range.world.setup.rules.rise_seconds = 10;
    range.wait(u32::from(seconds(10)) + 256);
    assert_eq!(range.ground(60, 255), 0.5);
    assert_eq!(footing(&range, GUNNER), Footing::Dry);
    assert_eq!(
        range.count(|event| matches!(event, Event::PoolsRose { .. })),
        256
    );
    range.set_off(Weapon::Nuke, place(100, 100).at_height(Fixed::ONE));
    assert_eq!(range.ground(100, 100), 0.5);

    range.wait(seconds(8).into());
    assert_eq!(footing(&range, GUNNER), Footing::Lava);
    assert!(range.world.terrain.structures()[0].is_ruined());
    let terrain = &range.world.terrain;
    assert_eq!(terrain.checksum(), terrain.recount());
}

#[test]
fn a_tank_that_is_waiting_for_its_turn_is_not_hurt() {
    let mut range = in_pool(Liquid::Lava);
    range.world.setup.mode = Mode::Turns;
    range.tank(TARGET).position = place(60, 150).at_height(Fixed::ZERO);
    range.wait(seconds(3).into());
    assert!(range.world.may_act(GUNNER));
    assert!(range.tank(GUNNER).health < 90);
    assert_eq!(range.tank(TARGET).health, 100);
}
