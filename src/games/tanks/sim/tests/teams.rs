//! Teams.

use super::*;

const ALLY: TankId = TankId::new(1);
const ENEMY: TankId = TankId::new(2);

fn two_against_one(setup: &mut Setup) {
    setup.teams[..3].copy_from_slice(&[Team::Red, Team::Red, Team::Blue].map(Some));
}

/// In real time, with the tanks far apart on level ground.
fn team_range(friendly_fire: bool) -> Range {
    let mut range = Range::in_turns(Mode::Turns, two_against_one);
    range.world.setup.mode = Mode::RealTime;
    range.world.setup.friendly_fire = friendly_fire;
    range
}

impl Range {
    fn hit(&mut self, unit: TankId, weapon: Weapon) {
        let place = self.tank(unit).centre();
        self.set_off(weapon, place);
    }
}

#[test]
fn allies_share_a_colour_and_are_not_enemies() {
    let world = team_range(true).world;
    let enemies: Vec<_> = world.enemies_of(GUNNER).map(|tank| tank.id).collect();
    let allies: Vec<_> = world.allies_of(GUNNER).map(|tank| tank.id).collect();
    assert_eq!((enemies, allies), ([ENEMY].into(), [ALLY].into()));
    let colours = [GUNNER, ALLY, ENEMY].map(|unit| world.colour_of(unit));
    assert_eq!(colours, [1, 1, 0]);
}

#[test]
fn without_friendly_fire_neither_a_blast_nor_the_fall_hurts_an_ally() {
    let mut range = team_range(false);
    range.hit(ALLY, Weapon::Nuke);
    assert_eq!(range.tank(ALLY).health, 100);
    range.hit(GUNNER, Weapon::BabyMissile);
    assert!(range.tank(GUNNER).health < 100);
}

#[test]
fn a_team_wins_together_and_harm_to_an_ally_is_fined() {
    let mut range = team_range(true);
    range.hit(ALLY, Weapon::Nuke);
    assert_eq!(range.world.phase(), Phase::Battle);
    range.hit(ENEMY, Weapon::Nuke);
    range.wait(80);
    let winner = Some(GUNNER);
    assert_eq!(range.world.phase(), Phase::RoundOver { winner });

    let results = [GUNNER, ALLY, ENEMY].map(|unit| {
        let record = &range.world.tank(unit).record;
        (record.rounds_won, record.kills, record.pay)
    });
    // The gunner's fine is exactly what its kill earned.
    assert_eq!(results, [(1, 1, 11_000), (1, 0, 11_000), (0, 0, 5_000)]);
}

#[test]
fn the_ranking_keeps_a_team_together() {
    let mut range = team_range(true);
    for (unit, kills) in [(GUNNER, 2), (ALLY, 3), (ENEMY, 4)] {
        range.tank(unit).record.kills = kills;
    }
    range.world.rank_tanks();
    assert_eq!(range.world.ranking(), [ALLY, GUNNER, ENEMY]);
}

#[test]
fn a_team_does_not_play_twice_running_while_an_enemy_waits() {
    let mut range = Range::in_turns(Mode::Turns, two_against_one);
    for unit in [GUNNER, ENEMY, ALLY] {
        assert_eq!(range.await_turn(), [unit]);
        range.command_to(unit, Command::Ready);
    }
}

#[test]
fn allies_start_together_and_face_an_enemy() {
    let mut world = World::new(&mut Arena::on_host(World::PARAGRAPHS));
    let (mut tanks, mut nearest_an_ally) = (0, 0);
    for seed in 0..12 {
        let team = |seat: usize| Some(Team::ALL[seat % (2 + seed as usize % 3)]);
        world.start(&Setup {
            seed,
            seats: 8,
            teams: core::array::from_fn(team),
            quick: true,
            ..Setup::default()
        });
        while world.phase() == Phase::Generating {
            world.step(&[Orders::default(); _], &mut Events::default());
        }
        for tank in world.tanks() {
            let way = |other: &Tank| offset(tank.position.flat(), other.position.flat());
            let cells = |other: &Tank| way(other).length().round();
            let to_ally = world.allies_of(tank.id).map(cells).min();
            let to_enemy = world.enemies_of(tank.id).map(cells).min();
            assert!(to_ally >= Some(15) && to_enemy >= Some(28), "seed {seed}");
            let is_faced = |enemy: &Tank| way(enemy).bearing() == tank.aim.heading;
            assert!(world.enemies_of(tank.id).any(is_faced), "seed {seed}");
            tanks += 1;
            nearest_an_ally += u32::from(to_ally < to_enemy);
        }
    }
    assert!(
        nearest_an_ally * 10 >= tanks * 9,
        "{nearest_an_ally} of {tanks}"
    );
}
