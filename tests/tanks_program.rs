//! TANKS from its command line to its exit code, on the headless machine.

use fronts::engine::Game;
use fronts::far::Arena;
use fronts::games::tanks::Tanks;
use fronts::games::tanks::ai::{Contest, Pilot, Rival};
use fronts::games::tanks::art::panel::{LAST_SHOT, STATUS, VIEW};
use fronts::games::tanks::sim::{
    Charge, Event, Events, Input, Phase, Player, Seat, Setup, Skill, TankId, Weapon, offset,
};
use fronts::gfx::colours::FIRE;
use fronts::hal::{Area, Key, Rgb};
use fronts::math::Angle;
use headless::{Act, Headless, Script};

fn run(options: &str) -> Headless {
    let mut machine = Headless::new(options);
    assert_eq!(machine.run::<Tanks>(), 0, "{}", machine.output);
    machine
}

#[test]
fn the_summary_has_its_fields_in_order() {
    let machine = run("/quick -auto /ticks 50");
    let names = machine
        .output
        .split_whitespace()
        .map(|field| field.split('=').next().unwrap());
    let expected = [
        "ticks",
        "frames",
        "fps",
        "worst_ms",
        "world",
        "screen",
        "stack",
        "memory_kb",
        "start_ms",
        "upper_kb",
    ];
    assert_eq!(names.collect::<Vec<_>>(), expected);
    assert_eq!(
        (machine.summary("ticks"), machine.output.lines().count()),
        ("50", 1)
    );
}

#[test]
fn a_shot_that_cannot_be_saved_is_an_error() {
    let mut machine = Headless::new("/BENCH /TICKS 1 /SHOT A.PCX");
    machine.read_only = true;
    assert_eq!(machine.run::<Tanks>(), 1);
    assert_eq!(
        machine.output,
        "TANKS: A.PCX was not saved: access denied\r\n"
    );
}

#[test]
fn usage_and_bad_options() {
    assert!(run("/?").output.contains("/PLAYERS n"));
    let mut machine = Headless::new("/QUICK /PLAYERS 11");
    assert_eq!(machine.run::<Tanks>(), 1);
    assert_eq!(
        machine.output,
        "TANKS: /PLAYERS needs a number from 2 to 10\r\n"
    );
}

/// Overflow checks and far-block checks are on, so a view that goes wrong anywhere panics.
#[test]
fn whole_matches_are_drawn_and_followed_by_others() {
    for seed in 0..headless::batch(10) as usize {
        let players = [10, 2, 5][seed % 3];
        let machine = run(&format!(
            "/BENCH /TICKS 14000 /DETAIL LOW /SEED {seed} /PLAYERS {players}"
        ));
        assert_eq!(machine.summary("ticks"), "14000");
    }
}

/// Plays the benchmark's match of ten tanks without a screen. If the local tank lives through it,
/// returns the tick of the first Nuke that bursts close ahead, and the world's last checksum.
fn nuke_ahead(seed: u32) -> Option<(u32, u32)> {
    let mut players = std::array::from_fn(|seat| Player::Computer(Skill::ALL[(seat + 2) % 3]));
    players[0] = Player::Person;
    let mut contest = Contest::new(&mut Arena::on_host(Contest::PARAGRAPHS));
    contest.start(&Setup {
        seed,
        seats: 10,
        players,
        rivals: Rival::cast(seed, |seat| seat > 0, |_| None),
        quick: true,
        ..Setup::default()
    });
    let (mut pilot, mut events) = (Pilot::new(Seat(0), Skill::Ace, seed), Events::default());
    let mut found = None;
    while contest.world().phase() == Phase::Generating || contest.world().phase_ticks() < 1820 {
        let mut inputs = [None; _];
        inputs[0] = Some(Input::from_bytes(&pilot.input(contest.world()).to_bytes()));
        contest.step(&inputs, &mut events);
        let local = contest.world().tank(TankId::new(0));
        for event in events.as_slice() {
            match *event {
                Event::Destroyed { victim, .. } if victim == local.id => return None,
                Event::Exploded {
                    place,
                    charge: Charge::Weapon(Weapon::Nuke),
                    ..
                } => {
                    let way = offset(local.position.flat(), place.flat());
                    let aside = (way.bearing() - local.aim.heading).signed_steps().abs();
                    if aside < Angle::from_degrees(20).signed_steps() && way.length().round() < 80 {
                        found.get_or_insert(contest.world().phase_ticks());
                    }
                }
                _ => {}
            }
        }
    }
    found
        .filter(|&tick| tick < 1700)
        .map(|tick| (tick, contest.checksum()))
}

/// The pixels of fire in the forward view, at that tick of a benchmark.
fn fire_in_view(seed: u32, tick: u32) -> usize {
    fire_pixels(&run(&format!("/BENCH /NOSOUND /SEED {seed} /TICKS {tick}")))
}

fn fire_pixels(machine: &Headless) -> usize {
    let is_fire = |&(at, colour): &(i32, u8)| {
        VIEW.contains(at % 320, at / 320) && (FIRE.first..=FIRE.lightest()).contains(&colour)
    };
    (0..)
        .zip(machine.pixels.iter().copied())
        .filter(is_fire)
        .count()
}

/// The world's last checksum, if the Nuke is plain to see.
fn nuke_in_view(seed: u32) -> Option<u32> {
    let (tick, checksum) = nuke_ahead(seed)?;
    (fire_in_view(seed, tick + 10) > fire_in_view(seed, tick - 1) + 2000).then_some(checksum)
}

/// A change to the rules or to the computer players needs a new `bench_seed`.
#[test]
fn the_benchmark_has_ten_tanks_keeps_its_own_alive_and_shows_a_nuke() {
    let Some(checksum) = nuke_in_view(Tanks::INFO.bench_seed) else {
        let seed = (0..500).find(|&seed| nuke_in_view(seed).is_some());
        panic!("set bench_seed to {seed:?}");
    };
    assert_eq!(run("/BENCH").summary("world"), format!("{checksum:08x}"));
}

#[test]
fn the_scene_repeats_and_shows_fire_over_a_landscape_that_turns() {
    for detail in ["HIGH", "LOW"] {
        let scene = |frames: u32| run(&format!("/SCENE /DETAIL {detail} /TICKS {frames}"));
        let (early, blast) = (scene(1), scene(50));
        assert_eq!(blast.summary("screen"), scene(50).summary("screen"));

        // The seventh tank's shell, which makes the great blast, lands in the 30th frame.
        assert!(fire_pixels(&blast) > fire_pixels(&early) + 1500, "{detail}");
        let ground_row = |machine: &Headless| machine.pixels[170 * 320..][10..50].to_vec();
        assert_ne!(ground_row(&early), ground_row(&scene(20)), "{detail}");
    }
}

/// Plays a quiet duel with `keys`, and returns the screens that it captures.
fn screens(keys: impl FnOnce(&mut Script)) -> Vec<Vec<Rgb>> {
    let mut script = Script::default();
    keys(script.wait(7.0));
    script.leave();
    let options = "/QUICK /SEED 3 /PLAYERS 2 /LANDSCAPE ALPINE /NOSOUND";
    Headless::run_program("TANKS", options, script)
        .unwrap()
        .captures
}

fn pixels_in(screen: &[Rgb], area: Area) -> Vec<Rgb> {
    let row = |y: i32| &screen[(y * 320 + area.x) as usize..][..area.width as usize];
    (area.y..area.bottom()).flat_map(row).copied().collect()
}

#[test]
fn a_buried_tank_is_shown_in_the_earth_until_it_does_as_it_is_told() {
    let screens = screens(|script| {
        script.act(Act::Capture).act(Act::Down(Key::SHIFT));
        script.hold(Key::PAGE_DOWN, 1.0).act(Act::Up(Key::SHIFT));
        // A Mud Pie, the third of the earth weapons, at no power.
        script.tap(Key::DIGIT_6).tap(Key::DIGIT_6).tap(Key::DIGIT_6);
        script.tap(Key::SPACE).wait(4.5).act(Act::Capture);
        script.tap(Key::DIGIT_7).tap(Key::SPACE);
        script.wait(3.0).act(Act::Capture);
    });
    // The deepest layer of the cut is one colour but for its stones, and open ground never is.
    let is_in_earth = |screen: &Vec<Rgb>| {
        let pixels = pixels_in(screen, Area::new(VIEW.x, VIEW.bottom() - 6, VIEW.width, 6));
        let share = |colour| pixels.iter().filter(|&pixel| pixel == colour).count();
        pixels.iter().map(share).max().unwrap() * 10 > pixels.len() * 8
    };
    let buried: Vec<bool> = screens.iter().map(is_in_earth).collect();
    assert_eq!(buried, [false, true, false]);
}

#[test]
fn the_last_shots_miss_stays_on_the_panel_while_the_clock_runs() {
    let screens = screens(|script| {
        script.act(Act::Capture).tap(Key::SPACE);
        script.wait(5.0).act(Act::Capture);
        script.wait(6.0).act(Act::Capture);
    });
    // Which pixels are lit, which a flash does not change.
    let ink = |index: usize, well: Area| {
        let pixels = pixels_in(&screens[index], well);
        Vec::from_iter(pixels.iter().map(|pixel| *pixel != pixels[0]))
    };
    assert_ne!(ink(0, LAST_SHOT), ink(1, LAST_SHOT));
    assert_eq!(ink(1, LAST_SHOT), ink(2, LAST_SHOT));
    assert_ne!(ink(1, STATUS), ink(2, STATUS));
}
