//! Trees, buildings and fuel tanks.

use super::*;
use StructureKind::{FuelTank, House, Tower, Tree};

/// With structures in a row to the gunner's east, at these values of x.
fn with(structures: &[(StructureKind, u8)]) -> Range {
    let mut range = Range::new();
    for &(kind, x) in structures {
        range.world.terrain.erect(kind, x, 50);
    }
    range
}

fn ruins(range: &Range) -> Vec<bool> {
    let structures = range.world.terrain.structures();
    structures.iter().map(Structure::is_ruined).collect()
}

#[test]
fn a_structure_stops_a_shell_that_is_no_higher_than_it() {
    let impact = |kind, elevation| {
        let mut range = with(&[(kind, 70)]);
        range.tank(GUNNER).aim = aim(90, elevation, 1000);
        range.shoot(Weapon::BabyMissile).x.round()
    };
    assert!((67..=69).contains(&impact(House, 5)));
    assert!(impact(House, 16) > 100);
    assert!((68..=70).contains(&impact(Tower, 16)));
}

#[test]
fn a_structure_stops_a_tank_until_it_is_knocked_down() {
    let mut range = with(&[(Tree, 58)]);
    range.drive(Drive::Forward, 80);
    assert_eq!(range.refusals(Refusal::Obstructed), 1);
    assert_eq!(range.tank(GUNNER).position.x.round(), 55);
    range.drive(Drive::Back, 40);
    assert_eq!(range.tank(GUNNER).position.x.round(), 51);

    range.set_off(Weapon::BabyMissile, on_plain(59, 50));
    assert_eq!(ruins(&range), [true]);
    range.drive(Drive::Forward, 120);
    assert!(range.tank(GUNNER).position.x.round() > 60);
}

#[test]
fn a_house_takes_two_baby_missiles_and_only_what_is_near_is_harmed() {
    let mut range = with(&[(House, 100), (Tree, 110)]);
    let wall = place(97, 50).at_height(Fixed::from_int(PLAIN + 3));
    range.set_off(Weapon::BabyMissile, wall);
    assert_eq!(ruins(&range), [false, false]);
    range.set_off(Weapon::BabyMissile, wall);
    assert_eq!(ruins(&range), [true, false]);
    assert!(range.log.contains(&Event::StructureFell { index: 0 }));
}

#[test]
fn fuel_tanks_set_each_other_off_and_the_gunner_has_the_credit() {
    let mut range = with(&[(FuelTank, 100), (FuelTank, 108), (FuelTank, 116)]);
    range.tank(TARGET).position = on_plain(123, 50);
    range.set_off(Weapon::BabyMissile, on_plain(97, 50));
    assert_eq!(ruins(&range), [true; 3]);
    let is_the_gunner_s = |event: &Event| {
        matches!(*event, Event::Hurt { victim: TARGET, by: Some(GUNNER), cause, hull: 30.., .. }
            if cause == Cause::Blast(Charge::FuelTank))
    };
    assert_eq!(range.count(is_the_gunner_s), 1);
}

#[test]
fn what_is_undermined_or_buried_falls() {
    for weapon in [Weapon::RiotBomb, Weapon::TonOfDirt] {
        let mut range = with(&[(Tower, 100), (Tower, 120)]);
        range.set_off(weapon, on_plain(102, 50));
        assert_eq!(ruins(&range), [true, false]);
    }
}

#[test]
fn napalm_burns_what_it_flows_round() {
    let mut range = with(&[(House, 106), (Tree, 130)]);
    range.set_off(Weapon::Napalm, on_plain(100, 50));
    range.wait(120);
    assert_eq!(ruins(&range), [true, false]);
}

#[test]
fn a_nuke_fells_a_wood_across_the_edge_of_the_map_one_tree_a_tick() {
    let mut range = with(&[248, 252, 0, 4, 8].map(|x| (Tree, x)));
    range.tank(TARGET).health = 0;
    range.world.shells.push(Shell {
        weapon: Weapon::Nuke,
        flight: Flight {
            position: on_plain(0, 50),
            velocity: Vec3::ZERO,
        },
        ..Shell::default()
    });
    for felled in 1..=5 {
        range.wait(1);
        assert_eq!(ruins(&range).iter().filter(|&&it| it).count(), felled);
    }
}

#[test]
fn a_jump_goes_over_a_structure_and_never_ends_in_one() {
    // A clear jump ends at 76.
    for (kind, x) in [
        (Tower, 55),
        (Tower, 64),
        (Tower, 73),
        (House, 76),
        (Tree, 77),
    ] {
        let mut range = with(&[(kind, x)]);
        range.command(Command::Use(Item::Supply(Supply::JumpJet)));
        for _ in 0..seconds(5) {
            range.drive(Drive::Stop, 1);
            let just_above = range.tank(GUNNER).position + Vec2::ZERO.at_height(Fixed::HALF);
            let hit = range.world.terrain.obstacle(just_above, Fixed::ZERO);
            assert_eq!(hit, None, "{kind:?} at {x}");
        }
        let tank = range.tank(GUNNER);
        assert!(tank.position.x.round() > x.into(), "{kind:?} at {x}");
        assert_eq!((tank.position.z.round(), tank.health), (PLAIN, 100));
    }
}
