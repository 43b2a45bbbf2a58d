//! The pool of shells.

use super::*;

impl Range {
    /// Puts shells of the target's high overhead, where they stay for longer than a test lasts.
    fn crowd_the_sky(&mut self, count: usize) {
        let mut shell = Shell::fired(self.world.tank(TARGET), Weapon::BabyMissile);
        shell.flight.position.z = Fixed::from_int(5000);
        for _ in 0..count {
            self.world.shells.push(shell);
        }
    }

    fn gunner_s_shells(&self) -> usize {
        let shells = self.world.shells().iter();
        shells.filter(|shell| shell.owner == GUNNER).count()
    }
}

#[test]
fn the_pieces_of_a_cluster_fly_on_while_another_explodes() {
    let mut range = Range::new();
    // A cliff that only the leading pieces reach, well above the plain.
    range.shape(|x| if x > 102 { 255 } else { 64 });
    range.command(Command::Fire(Weapon::HeavyCluster));
    while range.explosions(Weapon::HeavyCluster).is_empty() {
        range.wait(1);
    }
    let flying = |range: &Range| {
        let shells = range.world.shells().iter();
        let mut flying = shells.filter(|shell| shell.fuse == shell::Fuse::Waiting);
        flying.next_back().unwrap().flight.position.z
    };
    for _ in 0..3 {
        let height = flying(&range);
        range.wait(1);
        assert!(flying(&range) < height);
    }
    range.wait(100);
    assert_eq!(range.explosions(Weapon::HeavyCluster).len(), 9);
}

#[test]
fn one_tank_s_shells_each_keep_their_own_flight_and_warhead() {
    let mut range = Range::new();
    let shots = [(Weapon::Missile, 90), (Weapon::DirtBall, 180)];
    for (weapon, heading) in shots {
        range.tank(GUNNER).aim = aim(heading, 45, 600);
        let shell = Shell::fired(range.world.tank(GUNNER), weapon);
        range.world.shells.push(shell);
        range.wait(10);
    }
    assert_eq!(range.gunner_s_shells(), 2);
    range.wait(120);
    let landed = shots.map(|(weapon, _)| {
        let place = range.explosions(weapon)[0];
        (place.x.round(), place.y.round())
    });
    assert_eq!(landed, [(105, 50), (50, 105)]);
}

#[test]
fn a_cluster_opens_only_if_that_leaves_room_for_every_gun() {
    // Nine pieces, and a place for each of the two guns.
    let most_others = MAX_SHELLS - 9 - 2;
    for (others, blasts) in [(most_others, 9), (most_others + 1, 1)] {
        let mut range = Range::new();
        range.crowd_the_sky(others);
        range.shoot(Weapon::HeavyCluster);
        assert_eq!(range.explosions(Weapon::HeavyCluster).len(), blasts);
        assert_eq!(range.world.shells().len(), others);
    }
}

#[test]
fn a_cluster_that_found_no_room_opens_as_soon_as_there_is_some() {
    let mut range = Range::new();
    range.crowd_the_sky(MAX_SHELLS - 9 - 1);
    range.command(Command::Fire(Weapon::HeavyCluster));
    range.wait(80);
    assert_eq!(range.gunner_s_shells(), 1);
    range.world.shells.remove(0);
    range.wait(1);
    assert_eq!(range.gunner_s_shells(), 9);
}

#[test]
fn a_gun_that_finds_the_pool_full_keeps_its_round_and_its_load() {
    let mut range = Range::new();
    range.crowd_the_sky(MAX_SHELLS);
    range.command(Command::Fire(Weapon::Nuke));
    assert_eq!(range.refusals(Refusal::SkyFull), 1);
    assert_eq!(range.tank(GUNNER).stock.rounds(Weapon::Nuke), Some(2));
    range.world.shells.remove(0);
    range.command(Command::Fire(Weapon::Nuke));
    assert_eq!(range.gunner_s_shells(), 1);
}
