//! The weapons that do more than fly and burst, and parachutes.

use super::*;
use crate::games::tanks::sim::seconds;

impl Range {
    pub(super) fn explosions(&self, weapon: Weapon) -> Vec<Vec3> {
        let place = |event: &Event| match *event {
            Event::Exploded { place, charge, .. } if charge == Charge::Weapon(weapon) => {
                Some(place)
            }
            _ => None,
        };
        self.log.iter().filter_map(place).collect()
    }

    /// Ground that falls from both sides to a floor at column 125.
    fn valley() -> Self {
        let mut range = Self::new();
        range.shape(|x| 128 - (30 - (x - 125).abs()).max(0) * 2);
        range
    }

    fn flames(&self) -> Vec<(i32, i32)> {
        let flames = self.world.fires()[GUNNER.index()].flames().iter();
        flames
            .map(|flame| (flame.x.into(), flame.y.into()))
            .collect()
    }
}

/// Where the range's gunner lands a plain shell.
const MARK: i32 = 105;

#[test]
fn clusters_split_at_the_top_and_fall_all_round_the_mark() {
    for (weapon, pieces) in [(Weapon::ClusterBomb, 5), (Weapon::HeavyCluster, 9)] {
        let mut range = Range::new();
        range.command(Command::Fire(weapon));
        let mut top = Fixed::ZERO;
        while let Some(shell) = range.world.shell_of(GUNNER) {
            top = top.max(shell.flight.position.z);
            range.wait(1);
        }
        let is_at_top = |place: &Vec3| top - place.z < Fixed::ratio(1, 50);
        assert_eq!(
            range.count(|event| matches!(event, Event::Split { place, .. } if is_at_top(place))),
            1
        );

        let places = range.explosions(weapon);
        assert_eq!(places.len(), pieces);
        let ways = places.iter().map(|at| offset(place(MARK, 50), at.flat()));
        let ways: Vec<_> = ways.collect();
        assert!(
            ways.iter().all(|way| way.length().round() <= 13),
            "{ways:?}"
        );
        for side in [place(1, 0), place(-1, 0), place(0, 1), place(0, -1)] {
            assert!(
                ways.iter().any(|way| way.dot(side).round() >= 4),
                "{ways:?}"
            );
        }
    }
}

#[test]
fn a_cluster_that_is_burst_gives_one_blast_for_each_piece_that_it_has() {
    for (ticks, blasts) in [(20, 1), (80, 9)] {
        let mut range = Range::new();
        range.command(Command::Fire(Weapon::HeavyCluster));
        range.wait(ticks);
        range.shoot(Weapon::BabyMissile);
        assert_eq!(range.explosions(Weapon::HeavyCluster).len(), blasts);
    }
}

#[test]
fn a_bouncer_explodes_three_times_and_veers_downhill() {
    let mut range = Range::new();
    assert_eq!(range.shoot(Weapon::Bouncer).x.round(), MARK);
    let places = range.explosions(Weapon::Bouncer);
    assert_eq!(places.len(), 3);
    assert!(
        places
            .windows(2)
            .all(|pair| (4..=8).contains(&(pair[1].x - pair[0].x).round())),
        "{places:?}"
    );

    let mut range = Range::new();
    range.shape(|x| 128 + (50 - x).clamp(-30, 30) * 2);
    range.tank(GUNNER).aim = aim(180, 45, 600);
    range.shoot(Weapon::Bouncer);
    assert!(range.explosions(Weapon::Bouncer)[2].x.round() > 52);
}

#[test]
fn a_roller_comes_to_the_valley_floor_from_either_side() {
    for power in [600, 760] {
        let mut range = Range::valley();
        range.tank(GUNNER).aim.power = power;
        let landing = range.shoot(Weapon::Roller);
        let places = range.explosions(Weapon::Roller);
        assert!((landing.x.round() - 125).abs() > 12, "{landing:?}");
        assert!(
            places.len() == 1 && (places[0].x.round() - 125).abs() <= 2,
            "{places:?}"
        );
    }
}

#[test]
fn a_roller_goes_off_at_a_tank_in_its_way_and_stops_on_the_level() {
    let mut range = Range::valley();
    range.tank(TARGET).position =
        place(118, 50).at_height(range.world.terrain.height_at(place(118, 50)));
    range.shoot(Weapon::Roller);
    assert_eq!(
        range.tank(TARGET).health,
        100 - Weapon::Roller.spec().warhead.damage
    );

    let mut range = Range::new();
    range.shoot(Weapon::Roller);
    assert_eq!(range.explosions(Weapon::Roller)[0].x.round(), MARK + 2);
}

#[test]
fn napalm_makes_a_round_pool_on_the_level() {
    let mut range = Range::new();
    range.set_off(Weapon::Napalm, on_plain(0, 255));
    let flames = range.flames();
    assert_eq!(
        flames
            .iter()
            .collect::<std::collections::HashSet<_>>()
            .len(),
        18
    );
    let distance = |&(x, y): &(i32, i32)| offset(place(0, 255), place(x, y)).length().round();
    assert_eq!(flames.iter().map(distance).max(), Some(7));
    assert_eq!(
        range.count(|event| matches!(event, Event::GroundChanged(_))),
        0
    );
}

#[test]
fn napalm_streams_downhill_and_gathers_at_the_bottom() {
    let mut range = Range::valley();
    range.set_off(Weapon::Napalm, on_plain(104, 50));
    let flames = range.flames();
    let stream: Vec<_> = (0..8).map(|step| (104 + 3 * step, 50)).collect();
    assert_eq!(flames[..8], stream);
    assert!(flames[8..].iter().all(|(x, _)| (x - 125).abs() <= 3));
}

#[test]
fn napalm_burns_whoever_stays_in_it_and_then_goes_out() {
    let health_after = |drive| {
        let mut range = Range::new();
        range.set_off(Weapon::Napalm, on_plain(44, 50));
        range.drive(drive, seconds(5).into());
        assert_eq!(range.flames(), []);
        range.tank(GUNNER).health
    };
    assert_eq!(health_after(Drive::Stop), 0);
    assert!(health_after(Drive::Forward) > 20);
}

#[test]
fn a_tracer_flies_as_a_shell_does_harms_nothing_and_reloads_quickly() {
    let mut range = Range::new();
    range.tank(TARGET).position = on_plain(MARK + 3, 50);
    let ground = range.world.terrain.checksum();
    range.command(Command::Fire(Weapon::SmokeTracer));
    assert_eq!(range.tank(GUNNER).reload_ticks, seconds(5));
    range.wait(200);
    assert_eq!(range.tank(TARGET).health, 100);
    assert_eq!(range.world.terrain.checksum(), ground);
    let impact = range.tank(GUNNER).last_impact;
    assert_eq!(impact, Some(range.shoot(Weapon::BabyMissile)));
}

#[test]
fn a_parachute_opens_only_for_a_fall_that_would_hurt() {
    for (cells, falls_hurt, used) in [(1, true, 0), (8, true, 1), (8, false, 0)] {
        let mut range = Range::new();
        range.world.setup.rules.fall_damage = falls_hurt;
        range.shape(|_| (PLAIN - cells) * 8);
        range.wait(60);
        assert_eq!(range.tank(GUNNER).parachuting, used == 1);
        range.wait(160);
        let tank = range.tank(GUNNER);
        assert!(!tank.is_falling() && !tank.parachuting);
        assert_eq!(
            (tank.health, tank.stock.count(Item::PARACHUTE)),
            (100, 2 - used)
        );
    }
}
