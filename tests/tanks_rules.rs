//! Whole rounds of Craterfall, played without a screen.

use fronts::far::Arena;
use fronts::games::tanks::ai::{Contest, Pilot};
use fronts::games::tanks::sim::{
    Command, Event, Events, Input, MAX_SEATS, Phase, Player, Rules, SUDDEN_DEATH_TICKS, Seat,
    Setup, Skill, TankId, Weapon, seconds,
};
use fronts::math::Random;

const FIRST_TANK: TankId = TankId::new(0);
const COMPUTERS: [Option<Input>; MAX_SEATS] = [None; MAX_SEATS];

fn batch(full_size: u32) -> u32 {
    let is_full = std::env::var("FRONTS_FULL").is_ok_and(|value| value == "1");
    if is_full { full_size } else { full_size / 10 }
}

/// The seats take the skills in turn.
fn setup(seed: u32, seats: u8, skills: &[Skill]) -> Setup {
    let players = std::array::from_fn(|seat| Player::Computer(skills[seat % skills.len()]));
    Setup {
        seed,
        seats,
        players,
        quick: true,
        ..Setup::default()
    }
}

fn started(setup: &Setup) -> Contest {
    let mut contest = Contest::new(&mut Arena::on_host(Contest::PARAGRAPHS));
    contest.start(setup);
    contest
}

/// Plays to the end, and returns each event with its tick of the battle.
fn play(
    contest: &mut Contest,
    mut inputs: impl FnMut(&mut Contest) -> [Option<Input>; MAX_SEATS],
) -> Vec<(u32, Event)> {
    let (mut events, mut log) = (Events::default(), Vec::new());
    while !contest.world().is_over() {
        let tick = contest.world().phase_ticks();
        assert!(
            tick < SUDDEN_DEATH_TICKS + u32::from(seconds(120)),
            "{:?} stalled",
            contest.world().setup()
        );
        let inputs = inputs(contest);
        contest.step(&inputs, &mut events);
        log.extend(events.as_slice().iter().map(|&event| (tick, event)));
    }
    log
}

fn is_won_by(contest: &Contest, seat: Seat) -> bool {
    contest.world().phase()
        == Phase::RoundOver {
            winner: Some(seat.unit()),
        }
}

fn any_rules(random: &mut Random) -> Rules {
    let bytes = random.bits().to_le_bytes();
    Rules {
        gravity_percent: bytes[0],
        strongest_wind: bytes[1] % 64,
        reload_seconds: bytes[2] % 36,
        changing_wind: bytes[3] & 1 == 0,
        fall_damage: bytes[3] & 2 == 0,
        supply_seconds: random.bits() as u8,
        rise_seconds: random.bits() as u8 % 32,
    }
}

#[test]
fn computer_rounds_end_and_nobody_dies_at_once() {
    for seed in 0..batch(200) {
        let mut contest = started(&setup(seed, 2 + (seed % 9) as u8, &Skill::ALL));
        let log = play(&mut contest, |_| COMPUTERS);
        assert!(contest.world().survivors().count() <= 1);
        let death = log
            .iter()
            .find(|(_, event)| matches!(event, Event::Destroyed { .. }));
        assert!(death.unwrap().0 > seconds(15).into(), "seed {seed}");
    }
}

#[test]
fn computer_rounds_end_under_any_rules() {
    for seed in 0..batch(200) {
        let rules = any_rules(&mut Random::new(seed));
        let mut contest = started(&Setup {
            rules,
            ..setup(seed, (seed % 13) as u8, &Skill::ALL)
        });
        play(&mut contest, |_| COMPUTERS);
        assert!(contest.world().survivors().count() <= 1);
    }
}

#[test]
fn an_ace_beats_a_recruit_from_either_seat() {
    let duels = batch(200);
    let wins = (0..duels).filter(|&seed| {
        let ace = seed as usize % 2;
        let mut skills = [Skill::Recruit; 2];
        skills[ace] = Skill::Ace;
        let mut contest = started(&setup(seed, 2, &skills));
        play(&mut contest, |_| COMPUTERS);
        is_won_by(&contest, Seat(ace as u8))
    });
    let wins = wins.count() as u32;
    assert!(wins * 100 >= duels * 80, "{wins} of {duels}");
}

#[test]
fn aces_stagger_their_first_shots_and_soon_use_nukes() {
    for seed in 0..batch(50) {
        let log = play(&mut started(&setup(seed, 10, &[Skill::Ace])), |_| COMPUTERS);
        let shots = log.iter().filter_map(|&(tick, event)| match event {
            Event::Fired { weapon, .. } => Some((tick, weapon)),
            _ => None,
        });
        let shots: Vec<_> = shots.collect();
        assert!(shots[0].0 >= seconds(4).into() && shots[9].0 - shots[0].0 > seconds(3).into());
        assert!(
            shots
                .iter()
                .any(|&(tick, weapon)| weapon == Weapon::Nuke && tick < seconds(45).into())
        );
    }
}

#[test]
fn a_person_who_does_nothing_has_time_to_learn() {
    let mut inputs = COMPUTERS;
    inputs[0] = Some(Input::default());
    for seed in 0..batch(100) {
        let mut setup = setup(seed, 10, &[Skill::Ace]);
        setup.players[0] = Player::Person;
        for (tick, event) in play(&mut started(&setup), |_| inputs) {
            if let Event::Destroyed {
                victim: FIRST_TANK, ..
            } = event
            {
                assert!(tick > seconds(25).into(), "seed {seed}: tick {tick}");
            }
        }
    }
}

#[test]
fn a_match_depends_on_its_set_up_alone() {
    let setup_of = |seed| setup(seed, 6, &Skill::ALL);
    let (mut fresh, mut used) = (started(&setup_of(7)), started(&setup_of(8)));
    play(&mut used, |_| COMPUTERS);
    used.start(&setup_of(7));
    let mut events = Events::default();
    play(&mut fresh, |fresh| {
        assert_eq!(fresh.checksum(), used.checksum());
        used.step(&COMPUTERS, &mut events);
        COMPUTERS
    });
}

#[test]
fn the_checksum_covers_what_the_computer_remembers() {
    let setup = setup(1, 2, &[Skill::Ace]);
    let (mut thinking, mut idle) = (started(&setup), started(&setup));
    let mut events = Events::default();
    while thinking.world().phase() == Phase::Generating || thinking.world().phase_ticks() == 0 {
        assert_eq!(thinking.checksum(), idle.checksum());
        thinking.step(&COMPUTERS, &mut events);
        idle.step(&[Some(Input::default()); MAX_SEATS], &mut events);
    }
    assert_eq!(thinking.world().tanks(), idle.world().tanks());
    assert_ne!(thinking.checksum(), idle.checksum());
}

#[test]
fn a_pilot_wins_over_a_slow_link() {
    let duels = batch(100);
    let wins = (0..duels).filter(|&seed| {
        let mut contest = started(&setup(seed, 2, &[Skill::Recruit]));
        let mut pilot = Pilot::new(Seat(0), Skill::Ace, seed);
        let mut link = std::collections::VecDeque::from([Input::default().to_bytes(); 5]);
        play(&mut contest, |contest| {
            link.push_back(pilot.input(contest.world()).to_bytes());
            let mut inputs = COMPUTERS;
            inputs[0] = link.pop_front().as_ref().map(Input::from_bytes);
            inputs
        });
        is_won_by(&contest, Seat(0))
    });
    assert!(wins.count() as u32 * 100 >= duels * 70);
}

#[test]
fn any_bytes_and_any_handover_are_harmless() {
    for seed in 0..batch(200) {
        let mut random = Random::new(seed);
        let rules = any_rules(&mut random);
        let mut contest = started(&Setup {
            rules,
            ..setup(seed, 10, &Skill::ALL)
        });
        let mut inputs = COMPUTERS;
        let log = play(&mut contest, |contest| {
            let seat = random.below(MAX_SEATS as u32) as usize;
            let mut bytes: [u8; Input::BYTES] = std::array::from_fn(|_| random.bits() as u8);
            // Most random bytes are meant for another round, or command nothing.
            if random.below(4) > 0 {
                let mut valid = Input::default();
                valid.follow(contest.world(), Seat(0));
                valid.issue(Command::Fire(
                    Weapon::ALL[random.below(Weapon::COUNT as u32) as usize],
                ));
                // The phase's tag and the command are kept, and the rest stays random.
                let kept = [0, 0, 0, 0, 0, 0xF0, 0xF0, 0xFF];
                for ((byte, valid), kept) in bytes.iter_mut().zip(valid.to_bytes()).zip(kept) {
                    *byte = *byte & !kept | valid & kept;
                }
            }
            inputs[seat] = (random.below(8) > 0).then(|| Input::from_bytes(&bytes));
            inputs
        });
        assert!(
            log.iter()
                .any(|(_, event)| matches!(event, Event::Fired { .. }))
        );
    }
}
