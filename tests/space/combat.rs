use fronts::games::space::sim::{Event, FULL, Fate, Input, LASER_RANGE, Munition, ShipId, System};
use fronts::math::{Axes, Fixed, Vec3};

use crate::rig::Duel;

fn is_unhurt(duel: &Duel, seat: u8) -> bool {
    !duel
        .events
        .iter()
        .any(|event| matches!(*event, Event::Hit { unit: hit, .. } if hit == ShipId::new(seat)))
}

#[test]
fn a_laser_hits_at_once_on_the_shield_that_faces_it_and_not_beyond_its_range_or_a_moon() {
    let mut duel = Duel::new(1, 60);
    duel.inputs[0].fires_laser = true;
    let ship = duel.run(1).ship(1);
    assert_eq!(
        ship.shields,
        [ship.usual_shield(), ship.usual_shield() - 1000]
    );

    let mut far = Duel::new(1, LASER_RANGE + 10);
    let mut hidden = Duel::new(1, 60);
    let moon = hidden.world.sector().bodies[1].centre;
    hidden.world.ship_mut(ShipId::new(0)).position = moon + Vec3::from_ints(-50, 0, 0);
    hidden.world.ship_mut(ShipId::new(1)).position = moon + Vec3::from_ints(50, 0, 0);
    for duel in [&mut far, &mut hidden] {
        duel.inputs[0].fires_laser = true;
        assert!(is_unhurt(duel.run(30), 1));
    }
}

#[test]
fn hits_through_the_shield_find_every_system_and_some_deaths_leave_the_ship_adrift() {
    let (mut damaged, mut fates) = (Vec::new(), Vec::new());
    for seed in 0..40 {
        let mut duel = Duel::new(seed, 50);
        duel.inputs[0].fires_laser = true;
        assert!((0..400).any(|_| !duel.run(1).ship(1).is_flying()));
        assert_eq!((duel.ship(0).kills, duel.ship(1).deaths), (1, 1));
        let ship = duel.ship(1);
        let failed = if ship.fate == Fate::Adrift {
            System::LifeSupport
        } else {
            System::Hull
        };
        assert_eq!(ship.health[failed as usize], 0);
        fates.push(ship.fate);
        damaged.extend(duel.events.iter().filter_map(|event| match *event {
            Event::Hit { system, .. } => system,
            _ => None,
        }));
    }
    assert!(System::ALL.iter().all(|system| damaged.contains(system)));
    assert!(fates.contains(&Fate::Adrift) && fates.contains(&Fate::Gone));
}

/// The target is too far to one side for a straight shot.
fn ion_on_its_way() -> Duel {
    let mut duel = Duel::new(1, 130);
    duel.world.ship_mut(ShipId::new(1)).position += Vec3::from_ints(0, -40, 0);
    duel.inputs[0].launch(Munition::Ion);
    duel
}

#[test]
fn an_ion_charge_homes_and_drains_shields_and_a_system_but_spares_the_hull() {
    let mut duel = ion_on_its_way();
    assert!((0..100).any(|_| !is_unhurt(duel.run(1), 1)));
    let ship = duel.ship(1);
    assert!(
        ship.shields
            .iter()
            .all(|&shield| shield <= ship.usual_shield() / 2)
    );
    assert!(ship.laser_bank < FULL / 2 && ship.health.iter().any(|&health| health < FULL));
    assert_eq!(ship.health[System::Hull as usize], FULL);
    // The input was repeated all that time.
    assert_eq!(duel.ship(0).stock(Munition::Ion), 1);
}

#[test]
fn a_flare_draws_an_ion_charge_off_and_dazzles_only_whoever_looks_at_it() {
    let mut duel = ion_on_its_way();
    duel.run(10).inputs[1].launch(Munition::Flare);
    assert!(is_unhurt(duel.run(200), 1));

    for (heading, is_dazzled) in [(1, true), (-1, false)] {
        let mut duel = Duel::new(1, 50);
        duel.world.ship_mut(ShipId::new(0)).axes = Axes::facing(&Vec3::from_ints(heading, 0, 0));
        duel.inputs[1].launch(Munition::Flare);
        assert_eq!(duel.run(5).ship(0).dazzled_ticks > 0, is_dazzled);
        assert_eq!(duel.ship(1).dazzled_ticks, 0);
    }
}

#[test]
fn a_mine_arms_and_waits_and_bursts_near_an_enemy() {
    let mut close = Duel::new(1, 22);
    close.inputs[1].launch(Munition::Mine);
    assert!(is_unhurt(close.run(35), 0));
    assert!(!is_unhurt(close.run(10), 0));

    let mut duel = Duel::new(1, 90);
    duel.inputs[1].launch(Munition::Mine);
    assert_eq!(duel.run(600).world.ordnance().count(), 1);
    duel.inputs[0].throttle = Input::FULL_LEVER;
    assert!((0..100).any(|_| duel.run(1).world.ordnance().count() == 0));
    assert!(duel.ship(0).health[System::Hull as usize] < FULL);
}

#[test]
fn ships_that_collide_bounce_apart() {
    let mut duel = Duel::new(1, 21);
    duel.world.ship_mut(ShipId::new(0)).velocity.x = Fixed::ONE;
    (duel.inputs[0].is_unassisted, duel.inputs[1].is_unassisted) = (true, true);
    assert!(!is_unhurt(duel.run(20), 0) && !is_unhurt(&duel, 1));
    assert_eq!(
        (duel.ship(0).velocity.x, duel.ship(1).velocity.x),
        (Fixed::ZERO, Fixed::ONE)
    );
}
