//! Seeded battles between computer captains. `--nocapture` prints the figures.

use fronts::far::Arena;
use fronts::games::naval::ai::{Contest, Skill};
use fronts::games::naval::sim::{
    BATTLE_TICKS, Cause, Class, Event, Events, Input, MOST_SEATS, Phase, Scenario, Setup, ShipId,
    World,
};
use fronts::math::Random;
use headless::batch;

#[derive(Debug, Default)]
struct Tally {
    battles: u32,
    ticks: u32,
    /// Battles that were still undecided when the time ran out.
    timed_out: u32,
    ticks_to_first_shot: u32,
    salvoes: u32,
    /// Of all the salvoes together.
    range: u32,
    shells: u32,
    shell_hits: u32,
    torpedoes: u32,
    torpedo_hits: u32,
    groundings: u32,
    rammings: u32,
    sinkings: u32,
    magazines: u32,
}

impl Tally {
    /// Returns the side that won.
    fn fight(&mut self, setup: &Setup, skills: [Skill; 4]) -> Option<u8> {
        let mut contest = Contest::new(&mut Arena::on_host(World::PARAGRAPHS));
        contest.start(setup, skills);
        let (mut events, mut ticks, mut first_shot) = (Events::default(), 0, None);
        while contest.world.phase == Phase::Battle {
            contest.step(&[None; 4], &mut events);
            ticks += 1;
            assert!(ticks <= u32::from(BATTLE_TICKS));
            for event in events.as_slice() {
                match *event {
                    Event::Fired { unit: seat, .. } => {
                        let ship = contest.world.ship(seat);
                        first_shot.get_or_insert(ticks);
                        self.salvoes += 1;
                        self.range += (ship.laid_on - ship.position).length().round() as u32;
                    }
                    Event::Launched { .. } => self.torpedoes += 1,
                    Event::Hit { cause, .. } => match cause {
                        Cause::Shell => self.shell_hits += 1,
                        Cause::Torpedo => self.torpedo_hits += 1,
                        Cause::Rocks => self.groundings += 1,
                        Cause::Ramming => self.rammings += 1,
                    },
                    Event::Sunk { has_blown_up, .. } => {
                        self.sinkings += 1;
                        self.magazines += u32::from(has_blown_up);
                    }
                    _ => {}
                }
            }
        }
        self.battles += 1;
        self.ticks += ticks;
        self.timed_out += u32::from(ticks == u32::from(BATTLE_TICKS));
        self.ticks_to_first_shot += first_shot.expect("nobody fired");
        self.shells += contest
            .world
            .records
            .iter()
            .map(|record| record.shells)
            .sum::<u32>();
        contest.world.winning_side
    }
}

fn setup(seed: u32, scenario: Scenario, seats: u8, classes: [Class; 4]) -> Setup {
    Setup {
        seed,
        seats,
        scenario: Some(scenario),
        classes,
        is_quick: true,
        ..Setup::default()
    }
}

#[test]
fn battles_in_every_scenario_are_fought_to_an_end_and_clear_of_the_rocks() {
    let mut tallies: [Tally; 3] = Default::default();
    for seed in 0..batch(200) {
        let mut random = Random::new(seed);
        let classes = [(); 4].map(|()| Class::ALL[random.below(3) as usize]);
        let skills = [(); 4].map(|()| Skill::ALL[random.below(3) as usize]);
        let (scenario, seats) = (seed as usize % 3, random.between(2, 4) as u8);
        tallies[scenario].fight(
            &setup(seed, Scenario::ALL[scenario], seats, classes),
            skills,
        );
    }
    println!("{tallies:#?}");
    for tally in tallies {
        assert!(tally.timed_out * 20 <= tally.battles, "{tally:?}");
        assert!(tally.groundings <= 2 * tally.battles, "{tally:?}");
    }
}

#[test]
fn each_skill_beats_those_below_it() {
    for (better, worse, least_percent) in [
        (Skill::Admiral, Skill::Cadet, 80),
        (Skill::Admiral, Skill::Commander, 55),
        (Skill::Commander, Skill::Cadet, 55),
    ] {
        let (mut tally, mut wins) = (Tally::default(), 0);
        for seed in 0..batch(360) {
            let (side, class) = (seed as u8 % 2, Class::ALL[seed as usize / 2 % 3]);
            let scenario = Scenario::ALL[seed as usize / 6 % 3];
            let skills = [0, 1, 2, 3].map(|seat| match scenario.side(ShipId::new(seat)) == side {
                true => better,
                false => worse,
            });
            let winner = tally.fight(&setup(seed, scenario, 2, [class; 4]), skills);
            wins += u32::from(winner == Some(side));
        }
        println!("{better:?} beats {worse:?} in {wins} of {}", tally.battles);
        assert!(wins * 100 >= tally.battles * least_percent);
    }
}

#[test]
fn no_class_wins_more_than_65_percent_of_its_duels() {
    let (duels, mut wins) = (batch(600), [[0; 3]; 3]);
    for pair in [[0, 1], [1, 2], [2, 0]] {
        let mut tally = Tally::default();
        for seed in 0..duels {
            let seats = [0, 1, 0, 1].map(|seat| pair[(seat + seed as usize) % 2]);
            let classes = seats.map(|class| Class::ALL[class]);
            let skills = [Skill::ALL[seed as usize / 2 % 3]; 4];
            if let Some(seat) = tally.fight(&setup(seed, Scenario::LastAfloat, 2, classes), skills)
            {
                wins[seats[usize::from(seat)]][seed as usize / 2 % 3] += 1;
            }
        }
        println!("{pair:?}: {tally:?}\nwins so far, by class and skill: {wins:?}");
    }
    for (class, wins) in Class::ALL.into_iter().zip(wins) {
        let wins: u32 = wins.iter().sum();
        println!("{class:?} wins {wins} of {}", 2 * duels);
        assert!(wins * 100 <= 2 * duels * 65, "{class:?}");
    }
}

#[test]
fn captains_keep_the_range_that_suits_their_class() {
    let ranges = Class::ALL.map(|class| {
        let mut tally = Tally::default();
        for seed in 0..batch(100) {
            let duel = setup(seed, Scenario::LastAfloat, 2, [class; 4]);
            tally.fight(&duel, [Skill::Admiral; 4]);
        }
        tally.range / tally.salvoes
    });
    println!("mean ranges {ranges:?}");
    assert!(ranges.is_sorted() && ranges[0] > 90, "{ranges:?}");
}

#[test]
fn unseated_ships_sail_in_every_scenario_but_take_no_input_and_do_not_rank() {
    for (scenario, seats, unseated) in [
        (Scenario::LastAfloat, 2, 3),
        (Scenario::LastAfloat, 4, 8),
        (Scenario::TwoAgainstTwo, 4, 8),
        (Scenario::HoldTheStrait, 4, 8),
    ] {
        let setup = Setup {
            seats,
            unseated,
            scenario: Some(scenario),
            is_quick: true,
            ..Setup::default()
        };
        let [mut plain, mut pestered] = [0; 2].map(|_| {
            let mut contest = Contest::new(&mut Arena::on_host(World::PARAGRAPHS));
            contest.start(&setup, Skill::MIXED);
            contest
        });
        let world = &plain.world;
        assert_eq!(world.ships().len(), usize::from(seats + unseated));
        for ship in world.ships() {
            let half = ship.design().length / 2;
            let is_aground = |along| world.sea.is_land(ship.point(along, 0));
            assert!(
                ![-half, 0, half].into_iter().any(is_aground),
                "{:?}",
                ship.id
            );
        }

        let mut inputs = [Some(Input::default()); MOST_SEATS];
        inputs[..seats.into()].fill(None);
        let mut events = Events::default();
        while plain.world.phase == Phase::Battle {
            plain.step(&[None; MOST_SEATS], &mut events);
            pestered.step(&inputs, &mut events);
        }
        assert_eq!(plain.checksum(), pestered.checksum());

        let world = &plain.world;
        let unseated = &world.records[seats.into()..world.ships().len()];
        assert!(unseated.iter().all(|record| record.shells > 0));
        assert!(unseated.iter().any(|record| record.kills > 0));
        assert_eq!(world.ranking().1, usize::from(seats));
    }
}
