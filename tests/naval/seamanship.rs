//! Handling, the sea, and each scenario's aim.

use fronts::games::naval::sim::{
    Cause, Class, FULL_HOLD, Input, Phase, Scenario, Sea, Telegraph, World, place, seconds,
};
use fronts::math::Fixed;

use crate::rig::{ISLAND, Rig, hits};

#[test]
fn orders_take_a_moment_and_a_ship_carries_her_way() {
    let mut rig = Rig::duel(Class::Battleship, Class::Cruiser);
    rig.moor(0, rig.ship(0).position, 270);
    rig.orders[0].telegraph = Telegraph::Fast;
    rig.run(10);
    assert_eq!(rig.ship(0).speed, Fixed::ZERO);
    rig.run(seconds(7));
    assert_eq!(rig.ship(0).speed, Class::Battleship.design().top_speed);

    let rung_off_at = rig.ship(0).position;
    rig.orders[0].telegraph = Telegraph::Stop;
    rig.run(seconds(8));
    assert_eq!(rig.ship(0).speed, Fixed::ZERO);
    assert!((rig.ship(0).position - rung_off_at).length().round() > 60);
}

#[test]
fn shallows_slow_the_bigger_ships_more() {
    let percents = Class::ALL.map(|class| {
        let mut rig = Rig::duel(class, class);
        rig.orders[0].telegraph = Telegraph::Fast;
        for _ in 0..seconds(8) {
            rig.world.ships[0].position = place(1190, 170);
            rig.run(1);
        }
        (rig.ship(0).speed * 100 / class.design().top_speed).round()
    });
    assert_eq!(percents, [100, 70, 45]);
}

#[test]
fn an_island_stops_a_ship_and_she_can_turn_away_from_it() {
    for (class, offset) in Class::ALL
        .into_iter()
        .flat_map(|class| [(class, 0), (class, 20)])
    {
        let mut rig = Rig::duel(class, class);
        rig.moor(0, ISLAND + place(-130, offset), 90);
        rig.orders[0].telegraph = Telegraph::Fast;
        let mut causes = Vec::new();
        for tick in 0..seconds(40) {
            let is_facing_it = rig.ship(0).forward.x > -Fixed::HALF;
            rig.orders[0].helm = i8::from(tick > seconds(12) && is_facing_it) * Input::HARD_OVER;
            causes.extend(hits(&rig.run(1)).into_iter().map(|(cause, _)| cause));
            assert!(!rig.world.sea.is_land(rig.ship(0).position), "{class:?}");
        }
        assert!(
            class == Class::Battleship || causes.contains(&Cause::Rocks),
            "{class:?}"
        );
        assert!(
            (rig.ship(0).position - ISLAND).length().round() > 90,
            "{class:?}"
        );
    }
}

#[test]
fn ramming_hurts_both_ships() {
    let mut rig = Rig::duel(Class::Cruiser, Class::Cruiser);
    rig.moor(0, rig.ship(0).position, 90);
    rig.orders[0].telegraph = Telegraph::Fast;
    rig.run(seconds(9));
    assert!(rig.ship(0).flooding > 0 && rig.ship(1).flooding > 0);
    assert!(rig.ship(0).position.x < rig.ship(1).position.x);
}

/// The tiles can show only one step of level.
#[test]
fn every_sea_slopes_gently_and_has_deep_water_at_its_berths() {
    for scenario in Scenario::ALL {
        let rig = Rig::start(scenario, 4, [Class::Battleship; 4]);
        let sea = &rig.world.sea;
        for cell in 0..Sea::COLUMNS * Sea::ROWS {
            let corners = sea.corners(cell % Sea::COLUMNS, cell / Sea::COLUMNS);
            assert!(corners.iter().max().unwrap() - corners.iter().min().unwrap() <= 1);
        }
        for ship in rig.world.ships() {
            for along in [-30, 0, 30] {
                assert_eq!(sea.level_at(ship.point(along, 0)), 0, "{scenario:?}");
            }
        }
    }
}

#[test]
fn two_against_two_is_won_by_both_of_a_side() {
    let mut rig = Rig::start(Scenario::TwoAgainstTwo, 2, [Class::Cruiser; 4]);
    for (seat, phase) in [
        (0, Phase::Battle),
        (1, Phase::Battle),
        (2, Phase::Aftermath),
    ] {
        let ship = &mut rig.world.ships[seat];
        (ship.sunk_ticks, ship.flooding) = (1, ship.design().hull);
        rig.run(1);
        assert_eq!(rig.world.phase, phase);
    }
    assert_eq!(
        rig.world.records.map(|record| record.wins)[..4],
        [1, 0, 0, 1]
    );
}

#[test]
fn the_strait_is_held_faster_alone_and_a_lost_ship_is_replaced() {
    let mut rig = Rig::start(Scenario::HoldTheStrait, 3, [Class::Cruiser; 4]);
    rig.moor(0, Sea::MIDDLE, 0);
    rig.moor(1, Sea::MIDDLE + place(60, 0), 0);
    rig.run(100);
    assert_eq!(rig.world.holds[..4], [100, 100, 0, 0]);
    rig.world.ships[1].sunk_ticks = 1;
    rig.run(100);
    assert_eq!(rig.world.holds[..4], [400, 100, 0, 0]);
    rig.run(World::RETURN_TICKS);
    assert!(rig.ship(1).is_afloat() && !rig.ship(1).is_in_strait());
    rig.run(FULL_HOLD / 3);
    assert_eq!(
        rig.world.records.map(|record| record.wins)[..4],
        [1, 0, 0, 0]
    );
}
