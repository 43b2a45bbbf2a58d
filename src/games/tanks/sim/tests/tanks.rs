//! Damage, shields, driving and falling.

use super::*;

#[test]
fn damage_falls_with_distance() {
    let damage_at = |cells: i32| {
        let mut range = Range::new();
        range.tank(TARGET).shield = 200;
        let place = range.tank(TARGET).centre() + place(cells, 0).at_height(Fixed::ZERO);
        range.set_off(Weapon::Nuke, place);
        200 - range.tank(TARGET).shield
    };
    assert_eq!(
        [0, 1, 7, 13, 19, 22].map(damage_at),
        [150, 150, 111, 66, 21, 0]
    );
}

#[test]
fn a_shield_takes_a_blast_until_it_collapses() {
    for (shield, points) in Shield::ALL.into_iter().zip([100, 150, 200]) {
        let mut range = Range::new();
        range.world.setup.rules.fall_damage = false;
        range.command(Command::Use(Item::Shield(shield)));
        range.command(Command::Use(Item::Shield(Shield::Light)));
        assert_eq!(range.refusals(Refusal::NotNeeded), 1);
        assert_eq!(range.tank(GUNNER).shield, points);
        let mut taken = 0;
        while range.tank(GUNNER).shield > 0 {
            assert_eq!(range.tank(GUNNER).health, 100);
            let centre = range.tank(GUNNER).centre();
            range.set_off(Weapon::Missile, centre);
            taken += 65;
        }
        assert_eq!(
            i32::from(range.tank(GUNNER).health),
            100 + i32::from(points) - taken
        );
        assert!(range.log.contains(&Event::ShieldCollapsed { unit: GUNNER }));
    }
}

#[test]
fn batteries_mend_the_hull_while_they_last() {
    let mut range = Range::new();
    range.tank(GUNNER).health = 60;
    let healths = [(); 3].map(|()| {
        range.command(Command::Use(Item::BATTERY));
        range.tank(GUNNER).health
    });
    assert_eq!(healths, [85, 100, 100]);
    range.tank(GUNNER).health = 10;
    range.command(Command::Use(Item::BATTERY));
    range.command(Command::Use(Item::BATTERY));
    assert_eq!(range.tank(GUNNER).health, 35);
    assert_eq!(range.refusals(Refusal::OutOfStock), 1);
}

#[test]
fn driving_costs_fuel_and_more_uphill() {
    let fuel_burnt = |rise: i32| {
        let mut range = Range::new();
        range.shape(|x| 128 + rise * (x.min(70) - 50));
        range.drive(Drive::Forward, 90);
        let position = range.tank(GUNNER).position;
        assert_eq!(position.x.round(), 60);
        assert_eq!(position.z, range.world.terrain.height_at(position.flat()));
        1000 - range.tank(GUNNER).fuel_left()
    };
    assert_eq!([-4, 0, 2, 6].map(fuel_burnt), [90, 90, 180, 360]);
}

#[test]
fn cliffs_tanks_and_an_empty_tank_stop_a_drive() {
    let mut range = Range::new();
    range.shape(|x| if x > 55 && x < 60 { 200 } else { 128 });
    range.tank(TARGET).position = on_plain(40, 50);
    range.drive(Drive::Forward, 100);
    assert_eq!(range.tank(GUNNER).position.x.round(), 55);
    range.drive(Drive::Back, 200);
    assert_eq!(range.tank(GUNNER).position.x.round(), 44);
    range.tank(GUNNER).stock = Stock::default();
    range.tank(GUNNER).fuel = 9;
    range.drive(Drive::Forward, 100);
    assert_eq!(range.tank(GUNNER).position.x.round(), 45);
    let reasons = [Refusal::TooSteep, Refusal::Blocked, Refusal::NoFuel];
    assert_eq!(reasons.map(|why| range.refusals(why)), [1; 3]);
}

#[test]
fn falls_hurt_through_a_shield_unless_the_rules_forbid() {
    for (cells, falls_hurt, health) in [(1, true, 100), (6, true, 73), (6, false, 100)] {
        let mut range = Range::new();
        range.world.setup.rules.fall_damage = falls_hurt;
        range.tank(GUNNER).stock = Stock::default();
        range.tank(GUNNER).shield = 100;
        range.shape(|_| (PLAIN - cells) * 8);
        range.wait(60);
        let drop = Fixed::from_int(cells);
        assert!(range.log.contains(&Event::Landed { unit: GUNNER, drop }));
        assert_eq!(range.tank(GUNNER).health, health);
    }
}

#[test]
fn a_fall_into_a_crater_is_blamed_on_its_maker() {
    let mut range = Range::new();
    range.tank(TARGET).shield = 200;
    range.tank(TARGET).stock = Stock::default();
    range.tank(TARGET).health = 10;
    range.set_off(Weapon::Nuke, on_plain(150, 150));
    assert!(range.log.contains(&Event::Destroyed {
        victim: TARGET,
        by: Some(GUNNER),
        cause: Cause::Fall
    }));
}

#[test]
fn self_destruction_hurts_the_neighbours() {
    let mut range = Range::new();
    range.tank(TARGET).position = on_plain(62, 50);
    range.command(Command::SelfDestruct);
    range.wait(60);
    assert_eq!(range.tank(TARGET).health, 59);
    assert!(range.log.contains(&Event::RoundOver {
        winner: Some(TARGET)
    }));
}

#[test]
fn sudden_death_ends_a_stalled_round() {
    let mut range = Range::new();
    range.tank(GUNNER).health = 50;
    range.tank(GUNNER).shield = 200;
    range.wait(SUDDEN_DEATH_TICKS);
    assert_eq!(range.log.last(), Some(&Event::SuddenDeath));
    assert_eq!(range.tank(TARGET).health, 100);
    range.wait(seconds(30).into());
    assert_eq!(
        range.world.phase(),
        Phase::RoundOver {
            winner: Some(TARGET)
        }
    );
    assert_eq!(range.tank(TARGET).health, 50);
}

#[test]
fn the_checksum_notices_each_kind_of_change() {
    let changes: [fn(&mut World); 10] = [
        |_| {},
        |world| world.terrain.reshape(200, 9, |height| height + 1),
        |world| world.tanks[1].position.y += Fixed::from_bits(1),
        |world| world.tanks[1].aim.power += 1,
        |world| world.tanks[1].stock.add(Item::PARACHUTE, 1),
        |world| world.tanks[0].fuel -= 1,
        |world| world.wind.now.x += Fixed::from_bits(1),
        |world| world.shells.as_mut_slice()[0].flight.velocity.z = Fixed::ZERO,
        |world| {
            world
                .craters
                .begin(&world.terrain, on_plain(9, 9), Angle::ZERO, Charge::Wreck)
        },
        |world| world.setup.rules.fall_damage = false,
    ];
    let mut seen = std::collections::HashSet::new();
    for change in changes {
        let mut range = Range::new();
        range.command(Command::Fire(Weapon::Missile));
        change(&mut range.world);
        assert!(seen.insert(range.checksum()));
    }
}
