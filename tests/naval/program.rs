//! NAVAL from its command line to its exit code, on the headless machine.

use fronts::engine::Game;
use fronts::far::Arena;
use fronts::games::naval::Naval;
use fronts::games::naval::ai::{Captain, Contest, Skill};
use fronts::games::naval::art::{panel, views};
use fronts::games::naval::sim::{
    Class, Event, Events, Input, Phase, Seat, Setup, ShipId, World, are_within,
};
use fronts::gfx::colours;
use fronts::hal::{Area, Duration, Key, Rgb};
use fronts::math::Random;
use headless::{Act, Conditions, Headless, Lan, Script, batch};

/// A slow PC draws fewer frames, which keeps a test quick.
fn slow_machine(options: &str) -> Headless {
    let mut machine = Headless::for_game::<Naval>(options);
    machine.frame_time = Duration::from_millis(100);
    machine
}

fn finish(mut machine: Headless) -> Headless {
    assert_eq!(machine.run::<Naval>(), 0, "{}", machine.output);
    machine
}

fn run(options: &str) -> Headless {
    finish(Headless::for_game::<Naval>(options))
}

/// Overflow checks and far-block checks are on, so a view that goes wrong anywhere panics.
#[test]
fn whole_campaigns_are_drawn_and_followed_by_others() {
    for seed in 0..batch(10) {
        let options = format!("/AUTO /TICKS 22000 /SEED {seed} /PLAYERS {}", 4 - seed % 3);
        assert_eq!(finish(slow_machine(&options)).summary("ticks"), "22000");
    }
}

fn part(capture: &[Rgb], area: Area) -> Vec<Rgb> {
    let is_inside = |&(at, _): &(i32, &Rgb)| area.contains(at % 320, at / 320);
    (0..)
        .zip(capture)
        .filter(is_inside)
        .map(|(_, &pixel)| pixel)
        .collect()
}

#[test]
fn the_keyboard_alone_works_every_instrument() {
    let orders = [
        (Key::UP, panel::TELEGRAPH),
        (Key::DIGIT_2, panel::TARGET),
        (Key::ENTER, panel::TUBE),
        (Key::F, panel::FIRE_CONTROL),
        (Key::RIGHT, panel::HELM),
    ];
    let mut machine = slow_machine("/QUICK /PLAYERS 2 /SEED 1");
    machine.script.wait(3.0).act(Act::Capture);
    for (key, _) in orders {
        machine.script.hold(key, 0.5).act(Act::Capture);
    }
    machine.script.leave();
    for (captures, (key, well)) in finish(machine).captures.windows(2).zip(orders) {
        assert_ne!(
            part(&captures[0], well),
            part(&captures[1], well),
            "{key:?}"
        );
    }
}

#[test]
fn the_sights_keys_and_the_choice_of_a_ship_reach_the_world() {
    let world_after = |at_briefing: Key, at_sea: Key| {
        let mut machine = slow_machine("/SEED 1 /TICKS 300");
        let script: &mut Script = &mut machine.script;
        for key in [Key::SPACE, Key::ENTER, Key::ENTER, at_briefing, Key::ENTER] {
            script.wait(2.0).tap(key);
        }
        script.wait(1.0).hold(at_sea, 1.0);
        finish(machine).summary("world").to_owned()
    };
    let idle = world_after(Key::X, Key::X);
    assert_eq!(world_after(Key::Z, Key::Z), idle);
    assert_ne!(world_after(Key::LEFT, Key::X), idle);
    assert_ne!(world_after(Key::X, Key::J), idle);
}

#[test]
fn the_loading_plate_is_not_left_on_the_briefing() {
    /// Between the chart and the orders, where the plate would cross.
    const GAP: Area = Area::new(114, 70, 1, 26);
    let mut machine = slow_machine("/SEED 1");
    for key in [Key::SPACE, Key::ENTER, Key::ENTER] {
        machine.script.wait(2.0).tap(key);
    }
    machine.script.wait(2.0).act(Act::Capture).leave();
    let gap = part(&finish(machine).captures[0], GAP);
    assert!(gap.iter().all(|&pixel| pixel == gap[0]), "{gap:?}");
}

#[test]
fn a_campaign_is_the_same_on_every_station_of_a_dreadful_network() {
    let roles = ["/HOST sea /HUMANS 3 /SEED 4", "/JOIN sea", "/JOIN sea"];
    let mut machines =
        roles.map(|role| slow_machine(&format!("{role} /AUTO /NOSOUND /TICKS 9000")));
    let lan = Lan::new(2, Conditions::DREADFUL);
    let exit_codes = lan.run(&mut machines, |_, machine| machine.run::<Naval>());
    assert_eq!(exit_codes, [0; 3]);
    for machine in &machines {
        assert_eq!(machine.output.lines().count(), 1, "{}", machine.output);
        assert_eq!(machine.summary("world"), machines[0].summary("world"));
        assert_ne!(machine.summary("shots"), "0");
    }
}

#[test]
fn a_repainted_ship_that_would_not_fit_is_refused_by_name() {
    let (strip, mut bytes) = (&views::HULLS[2], Vec::new());
    let size = (strip.width as u16, strip.size().height as u16);
    let mut writer = pcx::WriterPaletted::new(&mut bytes, size, (320, 200)).unwrap();
    for _ in 0..size.1 {
        writer.write_row(&vec![1; size.0.into()]).unwrap();
    }
    writer.write_palette(&[200; 768]).unwrap();
    let mut machine = slow_machine("/QUICK");
    machine.files.insert(strip.file.to_owned(), bytes);
    assert_eq!(machine.run::<Naval>(), 1);
    assert!(
        machine.output.contains("BATTLSHP.PCX: too much"),
        "{}",
        machine.output
    );
}

/// Plays the benchmark's battle without a screen. If the local ship lives through it and all four
/// are engaged for most of it, returns the ticks that she spent near two others, and the world's
/// last checksum.
fn busy_benchmark(seed: u32) -> Option<(u32, u32)> {
    // The first tick does not count.
    const TICKS: u32 = 1821;
    let first = Random::new(seed).below(3) as usize;
    let mut classes = [0, 1, 2, 3].map(|seat| Class::ALL[(first + seat) % 3]);
    classes[0] = Class::Cruiser;
    let mut contest = Contest::new(&mut Arena::on_host(World::PARAGRAPHS));
    let setup = Setup {
        seed,
        seats: 4,
        classes,
        is_quick: true,
        battles: 3,
        ..Setup::default()
    };
    contest.start(&setup, Skill::MIXED);
    let (mut pilot, mut events) = (Captain::pilot(Seat(0), seed), Events::default());
    let (mut crowded_ticks, mut has_fired) = (0, [false; 4]);
    for tick in 0..TICKS {
        let orders = Input::from_bytes(&pilot.orders(&contest.world).to_bytes());
        contest.step(&[Some(orders), None, None, None], &mut events);
        for event in events.as_slice() {
            match *event {
                Event::Fired { unit, .. } => has_fired[unit.index()] = true,
                Event::Sunk { victim, .. } if victim == ShipId::new(0) || tick < TICKS * 3 / 4 => {
                    return None;
                }
                _ => {}
            }
        }
        let ships = contest.world.ships();
        let near = ships
            .iter()
            .filter(|ship| are_within(ship.position, ships[0].position, 170));
        crowded_ticks += u32::from(near.count() >= 3);
    }
    let is_busy = crowded_ticks > TICKS / 3 && has_fired == [true; 4];
    (is_busy && contest.world.phase == Phase::Battle).then(|| (crowded_ticks, contest.checksum()))
}

/// A change to the rules or to the captains needs a new `bench_seed`.
#[test]
fn the_benchmark_has_four_ships_engaged() {
    let Some((_, checksum)) = busy_benchmark(Naval::INFO.bench_seed) else {
        let seed = (0..2000).max_by_key(|&seed| busy_benchmark(seed));
        panic!("set bench_seed to {seed:?}");
    };
    assert_eq!(run("/BENCH").summary("world"), format!("{checksum:08x}"));
}

#[test]
fn the_fixed_scene_shows_four_ships_and_fire_at_either_detail() {
    for detail in ["HIGH", "LOW"] {
        let machine = run(&format!("/SCENE /TICKS 200 /DETAIL {detail}"));
        for ramp in (0..4).map(colours::player).chain([colours::FIRE]) {
            let shades = ramp.first..ramp.first + ramp.shades;
            let is_shown = (0..).zip(&machine.pixels).any(|(at, pixel)| {
                panel::VIEW.contains(at % 320, at / 320) && shades.contains(pixel)
            });
            assert!(is_shown, "{detail} lacks the colours {shades:?}");
        }
    }
}
