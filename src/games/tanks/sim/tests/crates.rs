//! Supply crates.

use super::super::pools::Pools;
use super::*;

const PRIZE: Item = Item::Weapon(Weapon::Missile);

fn drop_at(range: &mut Range, x: i32, y: i32) {
    let events = &mut Events::default();
    range.world.drop_crate(place(x, y), PRIZE, 3, events);
}

fn losses(range: &Range) -> usize {
    range.count(|event| matches!(event, Event::CrateLost { .. }))
}

#[test]
fn a_crate_drifts_down_on_the_wind_to_where_it_was_aimed() {
    let mut range = Range::new();
    range.world.wind.now = place(20, 0);
    drop_at(&mut range, 100, 100);
    assert_eq!(range.world.crates()[0].position.x.round(), 87);
    range.wait(seconds(6).into());
    assert!(range.world.crates()[0].is_falling);
    range.wait(seconds(2).into());
    let landed = range.world.crates()[0];
    assert!(!landed.is_falling);
    assert!(within(landed.position, on_plain(100, 100), Fixed::HALF).is_some());
}

#[test]
fn the_tank_that_drives_to_it_has_its_goods_with_fuel_and_repairs() {
    let mut range = Range::new();
    range.tank(GUNNER).stock = Stock::default();
    range.tank(GUNNER).health = 50;
    drop_at(&mut range, 60, 50);
    range.wait(seconds(8).into());
    range.drive(Drive::Forward, 72);
    let tank = range.tank(GUNNER);
    assert_eq!((tank.stock.count(PRIZE), tank.health), (3, 75));
    assert_eq!(tank.fuel, Tank::FREE_FUEL - 72 + 200);
    assert!(range.world.crates().is_empty());
}

#[test]
fn a_crate_is_lost_to_a_blast_and_in_deep_water() {
    let mut range = Range::new();
    drop_at(&mut range, 100, 100);
    range.wait(seconds(8).into());
    range.set_off(Weapon::SmokeTracer, on_plain(100, 100));
    assert_eq!(losses(&range), 0);
    range.set_off(Weapon::BabyMissile, on_plain(102, 100));
    assert_eq!(losses(&range), 1);

    range.shape(|x| if x == 100 { 0 } else { 128 });
    range.world.terrain.pools = Pools::of(Some(Liquid::Water));
    drop_at(&mut range, 100, 100);
    range.wait(seconds(8).into());
    assert_eq!((losses(&range), range.world.crates().len()), (2, 0));
}

#[test]
fn drops_come_near_a_tank_on_dry_ground_and_keep_to_the_arms_level() {
    for seed in 0..7 {
        let mut range = Range::generated(seed, 4);
        range.world.setup.arms_level = 1;
        range.wait(seconds(200).into());
        assert!(range.world.crates().len() >= 4, "seed {seed}");
        for supplies in range.world.crates() {
            let is_near =
                |tank: &Tank| within(tank.position, supplies.position, Fixed::from_int(24));
            assert!(range.world.survivors().any(|it| is_near(it).is_some()));
            assert!(range.world.is_on_sale(supplies.item()) && supplies.count > 0);
        }
    }
}

#[test]
fn there_are_no_drops_when_the_rules_have_none() {
    let mut range = Range::generated(1, 4);
    range.world.setup.rules.supply_seconds = 0;
    range.wait(seconds(60).into());
    assert!(range.world.crates().is_empty());
}
