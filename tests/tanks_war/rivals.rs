//! Each rival's habit, measured against the other nine in the same wars.

use std::sync::LazyLock;

use fronts::games::tanks::ai::Rival;
use fronts::games::tanks::sim::{
    Event, Item, Kind, MAX_SEATS, Player, Setup, Skill, Tank, TankId, World, offset,
};
use fronts::math::Random;

use crate::{COMPUTERS, play, veterans};

const WARS: u32 = 12;
const ROUNDS: u8 = 4;

/// The mean of some samples. A sample that is true counts as 100, so their mean is a percentage.
#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    count: f64,
}

impl Mean {
    fn add(&mut self, sample: impl Into<f64>) {
        self.sum += sample.into();
        self.count += 1.0;
    }

    fn note(&mut self, is_true: bool) {
        self.add(100 * u8::from(is_true));
    }
}

#[derive(Clone, Copy, Default)]
struct Conduct {
    elevation: Mean,
    shots_of_kind: [Mean; Kind::ALL.len()],
    cash_before_last_round: Mean,
    spent_on_shields: Mean,
    moved_between_shots: Mean,
    shots_at_killer: Mean,
    shots_at_weakest: Mean,
    shots_at_leader: Mean,
    rounds_won: Mean,
}

/// The enemy that lies most nearly along the tank's gun.
fn target_of<'a>(world: &'a World, me: &Tank) -> Option<&'a Tank> {
    world.enemies_of(me.id).min_by_key(|enemy| {
        let bearing = offset(me.position.flat(), enemy.position.flat()).bearing();
        ((bearing - me.aim.heading).steps() as i16).unsigned_abs()
    })
}

fn note_target(conduct: &mut Conduct, world: &World, me: &Tank) {
    let enemies = || world.enemies_of(me.id);
    let Some(target) = target_of(world, me).filter(|_| enemies().count() >= 3) else {
        return;
    };
    let is_enemy = |unit: &TankId| enemies().any(|enemy| enemy.id == *unit);
    if let Some(killer) = me.record.killed_by.filter(is_enemy) {
        conduct.shots_at_killer.note(target.id == killer);
    }
    if world.round() > 1 && is_enemy(&world.ranking()[0]) {
        conduct
            .shots_at_leader
            .note(target.id == world.ranking()[0]);
    }
    let strength = |tank: &Tank| u16::from(tank.health) + u16::from(tank.shield);
    if let Some(least) = enemies().map(strength).min().filter(|&least| least < 100) {
        conduct.shots_at_weakest.note(strength(target) == least);
    }
}

fn cast(seed: u32, seats: u8, rounds: u8) -> Setup {
    Setup {
        rivals: Rival::cast(seed, |seat| seat < seats.into(), |_| None),
        ..veterans(seed, seats, rounds)
    }
}

static CONDUCT: LazyLock<[Conduct; Rival::COUNT]> = LazyLock::new(|| {
    let mut all = [Conduct::default(); Rival::COUNT];
    for seed in 0..WARS {
        let setup = cast(seed, MAX_SEATS as u8, ROUNDS);
        let place = |unit| Rival::of(unit, &setup).unwrap() as usize;
        let mut fired_from = [None; MAX_SEATS];
        let watch = |world: &World, event| match event {
            Event::BattleBegan => fired_from = [None; MAX_SEATS],
            Event::Bought { unit, item, count } => {
                let price = item.unit_price() * u32::from(count);
                let share = &mut all[place(unit)].spent_on_shields;
                share.count += f64::from(price);
                if item.kind() == Kind::Shield {
                    share.sum += f64::from(100 * price);
                }
            }
            Event::Fired { unit, weapon } => {
                let (conduct, me) = (&mut all[place(unit)], world.tank(unit));
                let degrees = f64::from(me.aim.elevation.steps()) * 360.0 / 65536.0;
                conduct.elevation.add(degrees);
                for (share, kind) in conduct.shots_of_kind.iter_mut().zip(Kind::ALL) {
                    share.note(Item::Weapon(weapon).kind() == kind);
                }
                if let Some(before) = fired_from[unit.index()].replace(me.position.flat()) {
                    let cells = offset(before, me.position.flat()).length().floor();
                    conduct.moved_between_shots.note(cells >= 2);
                }
                note_target(conduct, world, me);
            }
            Event::RoundOver { winner } => {
                for tank in world.tanks() {
                    let conduct = &mut all[place(tank.id)];
                    conduct.rounds_won.note(winner == Some(tank.id));
                    if world.round() == ROUNDS - 1 {
                        conduct.cash_before_last_round.add(tank.cash);
                    }
                }
            }
            _ => {}
        };
        play(&setup, |_| COMPUTERS, watch);
    }
    all
});

fn figures(measure: impl Fn(&Conduct) -> Mean) -> [f64; Rival::COUNT] {
    CONDUCT.map(|conduct| measure(&conduct).sum / measure(&conduct).count)
}

/// The rival's figure is the highest of all, and at least `factor` times the mean of the others'.
#[track_caller]
fn assert_stands_out(rival: Rival, factor: f64, measure: impl Fn(&Conduct) -> Mean) {
    let figures = figures(measure);
    let own = figures[rival as usize];
    let others = (figures.iter().sum::<f64>() - own) / (Rival::COUNT - 1) as f64;
    println!("{rival:?}: {own:.0} against {others:.0}");
    assert!(
        own > others * factor && figures.iter().all(|&figure| figure <= own),
        "{rival:?} among {figures:.0?}"
    );
}

#[test]
fn lobelia_fires_the_steepest_shots() {
    assert_stands_out(Rival::Lobelia, 1.3, |conduct| conduct.elevation);
}

#[test]
fn those_with_a_favourite_kind_of_weapon_fire_the_most_of_it() {
    for (rival, kind) in [
        (Rival::Grubb, Kind::Underground),
        (Rival::Sparks, Kind::Fire),
        (Rival::Kelvin, Kind::Nuclear),
        (Rival::Lobelia, Kind::Splitting),
        (Rival::Brass, Kind::Rolling),
    ] {
        assert_stands_out(rival, 3.0, |conduct| conduct.shots_of_kind[kind as usize]);
    }
}

#[test]
fn pinch_takes_the_most_cash_to_the_last_shop() {
    assert_stands_out(Rival::Pinch, 1.5, |conduct| conduct.cash_before_last_round);
}

#[test]
fn morag_goes_for_whoever_destroyed_her() {
    assert_stands_out(Rival::Morag, 1.4, |conduct| conduct.shots_at_killer);
}

#[test]
fn jackal_goes_for_the_weakest() {
    assert_stands_out(Rival::Jackal, 1.4, |conduct| conduct.shots_at_weakest);
}

#[test]
fn brass_goes_for_the_leader() {
    assert_stands_out(Rival::Brass, 1.4, |conduct| conduct.shots_at_leader);
}

#[test]
fn swift_moves_between_her_shots() {
    assert_stands_out(Rival::Swift, 2.0, |conduct| conduct.moved_between_shots);
}

#[test]
fn tortuga_spends_the_most_on_shields() {
    assert_stands_out(Rival::Tortuga, 1.4, |conduct| conduct.spent_on_shields);
}

#[test]
fn no_habit_wins_most_rounds() {
    let shares = figures(|conduct| conduct.rounds_won);
    println!("Rounds won: {shares:.0?}");
    assert!(shares.iter().all(|&share| share < 35.0), "{shares:.0?}");
}

#[test]
fn skill_counts_for_more_than_character() {
    let duels = 60;
    let won_by_ace = |&seed: &u32| {
        let mut setup = cast(seed, 2, 1);
        setup.players[0] = Player::Computer(Skill::Ace);
        setup.players[1] = Player::Computer(Skill::Recruit);
        let contest = play(&setup, |_| COMPUTERS, |_, _| {});
        contest.world().round_winner() == Some(TankId::new(0))
    };
    let wins = (0..duels).filter(won_by_ace).count() as u32;
    assert!(wins * 100 >= duels * 75, "{wins} of {duels}");
}

#[test]
fn each_computer_seat_gets_its_own_rival_and_the_first_to_choose_one_keeps_it() {
    for seed in 0..500 {
        let mut random = Random::new(seed);
        let is_computer: [bool; MAX_SEATS] = std::array::from_fn(|_| random.below(8) > 0);
        let chosen: [Option<u8>; MAX_SEATS] = std::array::from_fn(|_| {
            Some(random.below(20) as u8).filter(|&place| usize::from(place) < Rival::COUNT)
        });
        let cast = Rival::cast(seed, |seat| is_computer[seat], |seat| chosen[seat]);
        for seat in 0..MAX_SEATS {
            assert_eq!(cast[seat].is_some(), is_computer[seat]);
            if is_computer[seat] {
                assert!(!cast[..seat].contains(&cast[seat]), "{cast:?}");
                assert!(chosen[seat].is_none() || cast[..=seat].contains(&chosen[seat]));
            }
        }
    }
}
