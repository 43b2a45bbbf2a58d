use fronts::far::{Arena, paragraphs_for};
use fronts::games::space::ai::{Contest, Skill};
use fronts::games::space::sim::{
    Cause, Event, Events, Input, MOST_SHIPS, Outfit, Phase, Setup, ShipId, seconds,
};
use fronts::math::{Archive, Random};
use fronts::net::MOST_DATA_BYTES;
use headless::batch;

use crate::rig::setup;

fn started(setup: &Setup, skills: [Skill; 8]) -> Contest {
    let mut contest = Contest::default();
    contest.start(setup, &skills);
    contest
}

/// Plays the battle out, and returns its length in ticks.
fn fight(contest: &mut Contest, watch: &mut dyn FnMut(i32, &Event)) -> i32 {
    let (mut events, mut ticks) = (Events::default(), 0);
    while contest.world.phase() != Phase::Victory {
        contest.step(&[], &mut events);
        ticks += 1;
        events
            .as_slice()
            .iter()
            .for_each(|event| watch(ticks, event));
    }
    ticks
}

#[test]
fn seeded_matches_end_with_kills_and_the_pilots_use_every_weapon_and_miss_the_planet() {
    let (matches, mut ticks, mut to_first_hit) = (batch(200), 0, 0);
    let (mut deaths, mut launches, mut blows) = ([0; 5], [0; 3], [0; 5]);
    let mut by_hull = [[0; 2]; 3];
    for seed in 0..matches {
        let skills = core::array::from_fn(|seat| Skill::ALL[(seat + seed as usize / 7) % 3]);
        let mut contest = started(&setup(seed, 2 + (seed % 7) as u8), skills);
        let mut first_hit = None;
        ticks += fight(&mut contest, &mut |tick, event| match *event {
            Event::Killed { cause, .. } => deaths[cause as usize] += 1,
            Event::Launched { munition, .. } => launches[munition as usize] += 1,
            Event::Hit { cause, .. } => {
                blows[cause as usize] += 1;
                first_hit.get_or_insert(tick);
            }
            _ => {}
        });
        let world = &contest.world;
        assert!(world.ship(world.ranking()[0]).kills >= 3, "seed {seed}");
        to_first_hit += first_hit.unwrap();
        for ship in world.ships() {
            let tally = &mut by_hull[ship.outfit.hull_number()];
            *tally = [tally[0] + ship.kills, tally[1] + ship.deaths];
        }
    }
    let mean = |ticks: i32| f64::from(ticks) / 36.4 / f64::from(matches);
    println!(
        "{matches} matches of {:.0} s, first hit at {:.1} s",
        mean(ticks),
        mean(to_first_hit)
    );
    println!("deaths {deaths:?}, blows {blows:?}, launches {launches:?}, by hull {by_hull:?}");
    assert!(launches.iter().all(|&count| count > 0));
    assert!(deaths[Cause::Crash as usize] * 50 < deaths.iter().sum());
}

#[test]
fn each_skill_beats_those_below_it() {
    use Skill::{Ace, Cadet, Veteran};
    for (better, worse, least_percent) in
        [(Ace, Cadet, 80), (Ace, Veteran, 60), (Veteran, Cadet, 60)]
    {
        let (matches, mut wins, mut shots) = (batch(200), 0, [[0; 2]; 2]);
        for seed in 0..matches {
            let (seat, mut skills) = ((seed % 2) as u8, [worse; 8]);
            skills[usize::from(seat)] = better;
            let mut contest = started(&setup(seed, 2), skills);
            fight(&mut contest, &mut |_, _| {});
            let ships = [seat, 1 - seat].map(|seat| contest.world.ship(ShipId::new(seat)));
            wins += u32::from(ships[0].score() > ships[1].score());
            for (tally, ship) in shots.iter_mut().zip(ships) {
                *tally = [
                    tally[0] + u32::from(ship.hits),
                    tally[1] + u32::from(ship.shots),
                ];
            }
        }
        let accuracy = shots.map(|[hits, shots]| hits * 100 / shots);
        println!("{better:?} beats {worse:?} in {wins} of {matches}, hitting {accuracy:?}%");
        assert!(wins * 100 >= matches * least_percent);
    }
}

#[test]
fn a_person_who_sits_still_lives_through_the_opening() {
    let idle = Input {
        is_live: true,
        ..Input::default()
    };
    let survives = |&seed: &u32| {
        let mut contest = started(&setup(seed, 5), [Skill::Ace; 8]);
        for _ in 0..seconds(15) {
            contest.step(&[Some(idle.to_bytes())], &mut Events::default());
        }
        contest.world.ship(ShipId::new(0)).deaths == 0
    };
    let survivors = (0..50).filter(survives).count();
    assert!(survivors >= 45, "{survivors}");
}

#[test]
fn a_snapshot_carries_on_as_its_original_does_whatever_people_send() {
    let mut block = Arena::on_host(paragraphs_for(MOST_DATA_BYTES)).take(MOST_DATA_BYTES);
    for seed in 0..batch(30) {
        let (mut random, mut events) = (Random::new(seed), Events::default());
        let mut contests = [0; 2].map(|_| started(&setup(seed, 8), [Skill::Veteran; 8]));
        let mut people = [None; 4];
        for tick in 0..3000 {
            if tick % 5 == 0 {
                let bytes = [0; 8].map(|_| random.bits() as u8);
                people[random.below(4) as usize] = (random.below(40) > 0).then_some(bytes);
            }
            if tick == 1500 {
                let length = Archive::write(&mut contests[0], &mut block);
                assert_eq!(Archive::read(&mut contests[1], &block), length);
            }
            for contest in &mut contests[..1 + tick / 1500] {
                contest.step(&people, &mut events);
            }
        }
        let [original, copy] = &mut contests;
        assert_eq!(original.world.ships(), copy.world.ships());
        assert_eq!(Archive::checksum(original), Archive::checksum(copy));
    }
}

#[test]
fn a_newcomer_brings_their_outfit_and_takes_a_colour_from_the_computer_but_not_from_a_person() {
    let (mut contest, mut events) = (started(&setup(1, 4), [Skill::Ace; 8]), Events::default());
    let outfit = Outfit::new(2, 3, Some(0));
    let input = Some(
        Input {
            is_live: true,
            outfit,
            launches: [1, 2, 3],
            ..Input::default()
        }
        .to_bytes(),
    );
    for _ in 0..seconds(40) {
        contest.step(&[None, Some([0; 8])], &mut events);
    }
    assert!(contest.world.ship(ShipId::new(1)).shots > 0);
    for people in [[None, input, None], [None, input, input]] {
        contest.step(&people, &mut events);
    }
    let colours: Vec<u8> = contest
        .world
        .ships()
        .iter()
        .map(|ship| ship.colour)
        .collect();
    assert_eq!(colours, [1, 0, 2, 3]);
    let ship = contest.world.ship(ShipId::new(1));
    assert_eq!(
        (ship.outfit, ship.flares, ship.mines, ship.shots),
        (outfit, 9, 2, 0)
    );

    for _ in 0..seconds(30) {
        contest.step(&[], &mut events);
    }
    assert!(contest.world.ship(ShipId::new(1)).shots > 0);
}

#[test]
fn the_clock_ends_a_battle_and_on_a_network_the_standings_wait_only_a_minute() {
    let mut setup = Setup {
        battle_ticks: 100,
        has_timed_standings: true,
        ..setup(1, 2)
    };
    setup.people[0] = Some(Outfit::default());
    let (mut contest, mut events) = (started(&setup, [Skill::Ace; 8]), Events::default());
    let ticks = (1..5000).find(|_| {
        contest.step(&[Some([0; 8])], &mut events);
        contest.world.phase() == Phase::Over
    });
    assert_eq!(ticks, Some(1 + 100 + seconds(4) + seconds(60)));
}

#[test]
fn unseated_ships_fight_and_can_be_targeted_but_take_no_input_and_cannot_win() {
    for (seats, unseated) in [(2, 3), (8, 8)] {
        let setup = Setup {
            unseated,
            ..setup(2, seats)
        };
        let [mut plain, mut pestered] = [0; 2].map(|_| started(&setup, [Skill::Veteran; 8]));
        let last = ShipId::new(setup.ships() - 1);
        let input = Input {
            is_live: true,
            target: last,
            ..Input::default()
        };
        assert_eq!(Input::from_bytes(&input.to_bytes()).target, last);
        let mut people = [Some(input.to_bytes()); MOST_SHIPS];
        people[..seats.into()].fill(None);
        for _ in 0..fight(&mut plain, &mut |_, _| {}) {
            pestered.step(&people, &mut Events::default());
        }
        assert_eq!(
            Archive::checksum(&mut plain),
            Archive::checksum(&mut pestered)
        );

        let world = &plain.world;
        let unseated = &world.ships()[seats.into()..];
        assert!(unseated.iter().all(|ship| ship.hits > 0));
        assert!(unseated.iter().any(|ship| ship.kills > 0));
        assert!(unseated.iter().any(|ship| ship.deaths > 0));
        assert!(world.seat_of(world.ranking()[0]).is_some());
    }
}
