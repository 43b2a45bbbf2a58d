//! Whole wars of Craterfall, played without a screen.

mod arsenal;
mod balance;
mod modes;
mod rivals;
mod saving;

use fronts::far::Arena;
use fronts::games::tanks::ai::{Contest, Pilot};
use fronts::games::tanks::sim::{
    Cause, Charge, Economy, Event, Events, Input, MAX_SEATS, Phase, Player, Seat, Setup, Skill,
    Tank, Weapon, World, seconds,
};
use fronts::math::{Archive, Random};
use fronts::net::MOST_DATA_BYTES;
use headless::batch;

type Inputs = [Option<Input>; MAX_SEATS];

const COMPUTERS: Inputs = [None; MAX_SEATS];

fn veterans(seed: u32, seats: u8, rounds: u8) -> Setup {
    Setup {
        seed,
        seats,
        rounds,
        players: [Player::Computer(Skill::Veteran); MAX_SEATS],
        ..Setup::default()
    }
}

/// Plays to the end, showing `watch` each event.
fn play(
    setup: &Setup,
    mut inputs: impl FnMut(&World) -> Inputs,
    mut watch: impl FnMut(&World, Event),
) -> Contest {
    let mut contest = Contest::new(&mut Arena::on_host(Contest::PARAGRAPHS));
    contest.start(setup);
    let mut events = Events::default();
    while !contest.world().is_over() {
        let longest = if contest.world().has_turns() {
            1500
        } else {
            480
        };
        assert!(
            contest.world().phase_ticks() < u32::from(seconds(longest)),
            "{setup:?} stalled"
        );
        contest.step(&inputs(contest.world()), &mut events);
        for &event in events.as_slice() {
            watch(contest.world(), event);
        }
    }
    contest
}

#[test]
fn wars_end_under_any_economy_and_the_books_balance() {
    for seed in 0..batch(200) {
        let [cash, interest_percent, pay_percent, rounds] = Random::new(seed).bits().to_le_bytes();
        let mut setup = veterans(seed, 2 + (seed % 9) as u8, 1 + rounds % 6);
        setup.economy = Economy {
            starting_cash: u32::from(cash).pow(2) * 3,
            interest_percent,
            pay_percent,
        };
        let mut books = [setup.economy.starting_cash; MAX_SEATS];
        let contest = play(
            &setup,
            |_| COMPUTERS,
            |world, event| match event {
                Event::Bought { unit, item, count } => {
                    books[unit.index()] -= item.unit_price() * u32::from(count)
                }
                Event::Refused { why, .. } if world.phase().is_menu() => panic!("{why:?}"),
                Event::RoundOver { .. } => {
                    for (cash, tank) in books.iter_mut().zip(world.tanks()) {
                        *cash =
                            (*cash + tank.record.pay + tank.record.interest).min(Tank::MAX_CASH);
                        assert_eq!(*cash, tank.cash);
                    }
                }
                _ => {}
            },
        );
        let world = contest.world();
        assert_eq!(
            (world.phase(), world.round()),
            (Phase::Crowned, setup.rounds)
        );
        let records = world.ranking().iter().map(|&seat| &world.tank(seat).record);
        assert!(records.rev().is_sorted_by_key(|record| (
            record.rounds_won,
            record.kills,
            record.damage
        )));
    }
}

#[test]
fn computers_buy_and_land_the_weapons_that_split_bounce_roll_and_burn() {
    let mut hits = [0; Weapon::COUNT];
    for seed in 0..3 {
        play(
            &veterans(seed, 10, 5),
            |_| COMPUTERS,
            |_, event| {
                if let Event::Hurt {
                    victim,
                    by,
                    cause: Cause::Blast(Charge::Weapon(weapon)),
                    ..
                } = event
                {
                    hits[weapon as usize] += if by == Some(victim) { -10 } else { 1 };
                }
            },
        );
    }
    assert!(
        hits[Weapon::ClusterBomb as usize..=Weapon::Napalm as usize]
            .iter()
            .all(|&hits| hits > 0),
        "{hits:?}"
    );
}

#[test]
fn computers_go_for_the_leader_and_for_their_killers() {
    // In later rounds: how often a tank's first victim is the leader, and its last killer.
    let (mut first_hits, mut on_leader, mut on_killer) = (0, 0, 0);
    for seed in 0..10 {
        let mut has_hit = [false; MAX_SEATS];
        play(
            &veterans(seed, 8, 4),
            |_| COMPUTERS,
            |world, event| match event {
                Event::BattleBegan => has_hit = [world.round() == 1; MAX_SEATS],
                Event::Hurt {
                    victim,
                    by: Some(by),
                    ..
                } if by != victim && !has_hit[by.index()] => {
                    has_hit[by.index()] = true;
                    first_hits += 1;
                    on_leader += u32::from(victim == world.ranking()[0]);
                    on_killer += u32::from(Some(victim) == world.tank(by).record.killed_by);
                }
                _ => {}
            },
        );
    }
    // Chance would give one in seven.
    assert!(
        on_leader * 4 > first_hits && on_killer * 4 > first_hits,
        "{on_leader} and {on_killer} of {first_hits}"
    );
}

#[test]
fn an_ace_beats_a_recruit_in_the_rounds_of_a_war() {
    let (mut rounds, mut wins) = (0, 0);
    for seed in 0..batch(200) {
        let ace = Seat(seed as u8 % 2);
        let mut setup = veterans(seed, 2, 3);
        setup.players = [Player::Computer(Skill::Recruit); MAX_SEATS];
        setup.players[ace.index()] = Player::Computer(Skill::Ace);
        let contest = play(&setup, |_| COMPUTERS, |_, _| {});
        rounds += 3;
        wins += u32::from(contest.world().tank(ace.unit()).record.rounds_won);
    }
    assert!(wins * 100 >= rounds * 80, "{wins} of {rounds}");
}

#[test]
fn a_pilot_shops_and_gets_through_a_war_over_a_slow_link() {
    let mut pilot = Pilot::new(Seat(0), Skill::Ace, 1);
    let mut link = std::collections::VecDeque::from([Input::default().to_bytes(); 5]);
    let inputs = |world: &World| {
        link.push_back(pilot.input(world).to_bytes());
        let mut inputs = COMPUTERS;
        inputs[0] = link.pop_front().as_ref().map(Input::from_bytes);
        inputs
    };
    let mut purchases = 0;
    play(&veterans(1, 3, 4), inputs, |world, event| match event {
        Event::Bought { unit, .. } if unit == Seat(0).unit() => purchases += 1,
        Event::Refused { why, .. } if world.phase().is_menu() => panic!("{why:?}"),
        _ => {}
    });
    assert!(purchases >= 4);
}

#[test]
fn a_snapshot_from_between_rounds_plays_the_rest_of_the_war_as_its_original_does() {
    let started = |seed| {
        let mut contest = Contest::new(&mut Arena::on_host(Contest::PARAGRAPHS));
        contest.start(&veterans(seed, 5, 3));
        contest
    };
    let (mut original, mut copy, mut events) = (started(1), started(2), Events::default());
    while original.world().round() == 1 {
        original.step(&COMPUTERS, &mut events);
    }
    let mut block = Arena::on_host(1024).take(MOST_DATA_BYTES);
    let length = Archive::write(&mut original, &mut block);
    assert_eq!(Archive::read(&mut copy, &block), length);
    while !original.world().is_over() {
        original.step(&COMPUTERS, &mut events);
        copy.step(&COMPUTERS, &mut events);
        assert_eq!(copy.checksum(), original.checksum());
    }
    assert_eq!(copy.world().tanks(), original.world().tanks());
}

#[test]
fn unseated_tanks_fight_beside_the_seats_but_neither_shop_nor_rank() {
    for (seats, unseated) in [(2, 3), (10, 6)] {
        let setup = Setup {
            unseated,
            ..veterans(4, seats, 2)
        };
        let mut has_fired = vec![false; usize::from(seats + unseated)];
        let contest = play(
            &setup,
            |_| COMPUTERS,
            |world, event| match event {
                Event::Fired { unit, .. } => has_fired[unit.index()] = true,
                Event::Bought { unit, .. } => assert!(world.seat_of(unit).is_some()),
                _ => {}
            },
        );
        assert!(!has_fired.contains(&false), "{has_fired:?}");
        let world = contest.world();
        assert_eq!(world.ranking().len(), usize::from(seats));
        let unseated = &world.tanks()[seats.into()..];
        assert!(unseated.iter().any(|tank| tank.record.kills > 0));
    }
}

#[test]
fn an_input_beyond_the_seats_reaches_no_tank() {
    let setup = Setup {
        unseated: 3,
        ..veterans(4, 2, 1)
    };
    let mut inputs = [Some(Input::default()); MAX_SEATS];
    inputs[..2].fill(None);
    assert_eq!(
        play(&setup, |_| inputs, |_, _| {}).checksum(),
        play(&setup, |_| COMPUTERS, |_, _| {}).checksum()
    );
}
