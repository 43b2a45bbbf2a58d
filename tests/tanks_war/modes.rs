//! Turns, volleys and teams, as the computer plays them.

use fronts::games::tanks::sim::{Event, Mode, Phase, Setup, Team, World, seconds};
use headless::batch;

use super::{COMPUTERS, play, veterans};

fn quick(mode: Mode, seed: u32, seats: u8) -> Setup {
    Setup {
        mode,
        quick: true,
        ..veterans(seed, seats, 1)
    }
}

#[test]
fn few_duels_have_no_survivor() {
    for mode in Mode::ALL {
        let duels = batch(400);
        let draws = (0..duels).filter(|&seed| {
            let contest = play(&quick(mode, seed, 2), |_| COMPUTERS, |_, _| {});
            contest.world().phase() == Phase::RoundOver { winner: None }
        });
        let draws = draws.count() as u32;
        println!("{mode:?}: {draws} of {duels} duels had no survivor");
        assert!(draws * 20 <= duels, "{mode:?}: {draws} of {duels}");
    }
}

#[test]
fn computers_take_their_turns_briskly_and_seldom_pass_even_with_no_clock() {
    for mode in [Mode::Turns, Mode::Volleys] {
        let (mut turns, mut ticks, mut shots) = (0, 0, 0);
        for seed in 0..batch(100) {
            let setup = Setup {
                turn_seconds: 0,
                ..quick(mode, seed, 4)
            };
            let count_turns = |world: &World| {
                let players = world.survivors().filter(|tank| world.may_act(tank.id));
                let players = players.count() as u32;
                ticks += players;
                if let Some(age) = world.turn_ticks() {
                    assert!(age < seconds(20), "{mode:?}, seed {seed}");
                    turns += if age == 0 { players } else { 0 };
                }
                COMPUTERS
            };
            play(&setup, count_turns, |_, event| {
                shots += u32::from(matches!(event, Event::Fired { .. }));
            });
        }
        println!(
            "{mode:?}: {turns} turns of {} ticks, {shots} shots",
            ticks / turns
        );
        assert!(ticks / turns < u32::from(seconds(4)), "{mode:?}");
        assert!(shots * 10 > turns * 9, "{mode:?}");
    }
}

#[test]
fn team_wars_end_in_every_mode_and_allies_share_their_wins() {
    for seed in 0..batch(90) {
        let count = 2 + seed as usize / 3 % 3;
        let setup = Setup {
            mode: Mode::ALL[seed as usize % 3],
            teams: std::array::from_fn(|seat| Some(Team::ALL[seat % count])),
            friendly_fire: seed % 2 == 0,
            ..veterans(seed, 6, 2)
        };
        let contest = play(
            &setup,
            |_| COMPUTERS,
            |world, event| {
                if let Event::Hurt {
                    victim,
                    by: Some(by),
                    ..
                } = event
                {
                    assert!(setup.friendly_fire || !world.are_allies(victim, by));
                }
            },
        );
        let world = contest.world();
        let sides = world.ranking().chunk_by(|&a, &b| world.are_allies(a, b));
        assert_eq!(sides.clone().count(), count);
        for side in sides {
            let wins = |unit| world.tank(unit).record.rounds_won;
            assert!(side.iter().all(|&unit| wins(unit) == wins(side[0])));
        }
    }
}
