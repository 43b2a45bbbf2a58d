//! Tracks, worlds and machines for the tests.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fronts::far::{Arena, FarBlock};
use fronts::games::racer::Racer;
use fronts::games::racer::ai::{self, Skill};
use fronts::games::racer::library::{self, TrackKey};
use fronts::games::racer::sim::{
    Entrant, Input, MOST_CARS, MOST_SEATS, NITROS, Packing, Phase, Seat, Setup, Spot, Track, Way,
    World,
};
use fronts::hal::{Duration, Key};
use headless::{Headless, Script};

const HEADER_BYTES: usize = 12;
pub const TICKS_A_SECOND: f32 = 36.41;
pub const RECORDS: &str = r"RACER\RECORDS.DAT";

pub const FLAT_OUT: Input = Input {
    steer: 0,
    pedal: Input::FULL,
    horn: false,
    nitro_serial: 0,
    weapon_serial: 0,
    menu_read: 0,
};

pub fn block() -> FarBlock {
    Arena::on_host(1024).take(16 * 1024)
}

pub fn lawn() -> Track {
    Track::new(&mut Arena::on_host(Track::PARAGRAPHS))
}

/// Drags the road brush through `corners` and back to the first, which is the start, facing east.
pub fn circuit(corners: &[(i32, i32)], width: i32) -> Track {
    let mut track = lawn();
    let mut spot = Spot::new(corners[0].0, corners[0].1);
    (track.start, track.direction) = (spot, Way::EAST);
    for &(x, y) in corners[1..].iter().chain(&corners[..1]) {
        let (from, steps) = (spot, (x - spot.x).abs().max((y - spot.y).abs()));
        for step in 1..=steps {
            spot.x = from.x + (x - from.x) * step / steps;
            spot.y = from.y + (y - from.y) * step / steps;
            track.lay_road(spot, width);
        }
    }
    track
}

/// Clockwise, with the start in the middle of the top.
pub fn oblong() -> Track {
    circuit(&[(40, 10), (70, 10), (70, 40), (10, 40), (10, 10)], 5)
}

/// The roads cross at 40, 30.
pub fn figure_of_eight() -> Track {
    circuit(
        &[
            (24, 52),
            (40, 52),
            (40, 8),
            (70, 8),
            (70, 30),
            (8, 30),
            (8, 52),
        ],
        5,
    )
}

/// So small that a car which only accelerates gets round by being put back.
pub fn small_circuit() -> Track {
    circuit(&[(40, 20), (50, 20), (50, 34), (28, 34), (28, 20)], 4)
}

pub fn from_file(bytes: &[u8]) -> Track {
    let (mut track, mut block) = (lawn(), block());
    block.write(0, &bytes[HEADER_BYTES..]);
    track.unpack(
        &block,
        0,
        if bytes[4] == 1 {
            &Packing::FIRST
        } else {
            &Packing::CURRENT
        },
    );
    track
}

pub fn to_file(track: &Track) -> Vec<u8> {
    let mut block = block();
    let length = track.pack(&mut block, 0);
    let header = library::KIND.header(&block, length);
    let contents = (0..length).map(|at| block.get(at));
    header.into_iter().chain(contents).collect()
}

/// The path of the track that stands in for an original.
pub fn edited(slot: usize) -> String {
    TrackKey::stand_in(slot).path()
}

pub fn own(number: usize) -> String {
    TrackKey::own(number).path()
}

pub fn shipped(path: &str) -> Vec<u8> {
    static FILES: LazyLock<BTreeMap<String, Vec<u8>>> =
        LazyLock::new(|| machine("").files.into_iter().collect());
    FILES[path].clone()
}

pub fn original(slot: usize) -> Track {
    from_file(&shipped(&TrackKey::original(slot).path()))
}

/// Three laps in the stock class, for drivers who have no habits.
pub fn field(cars: u8, skill: Skill, seed: u32) -> Setup {
    let entrant = |number| Entrant {
        seat: (number < MOST_SEATS).then_some(Seat(number as u8)),
        pace: skill.pace(),
        ..Entrant::default()
    };
    Setup {
        cars,
        entrants: std::array::from_fn(entrant),
        laps: 3,
        nitros: NITROS,
        seed,
        ..Setup::default()
    }
}

pub fn empty_world() -> World {
    World::new(&mut Arena::on_host(World::PARAGRAPHS))
}

/// At the green light.
pub fn race_with(track: &Track, setup: &Setup) -> World {
    let mut world = empty_world();
    world.track = from_file(&to_file(track));
    world.start(setup);
    while world.phase() != Phase::Racing {
        assert_ne!(world.phase(), Phase::Over, "the track cannot be raced");
        world.step(&[Input::default(); MOST_CARS], [false; MOST_CARS]);
    }
    world
}

pub fn race_on(track: &Track, cars: u8, seed: u32) -> World {
    race_with(track, &field(cars, Skill::Pro, seed))
}

/// Lets the computer drive every car to the end of the race, and shows `watch` each tick.
pub fn run_race(world: &mut World, mut watch: impl FnMut(&World)) {
    while world.phase() == Phase::Racing {
        assert!(world.phase_ticks() < 12_000, "seed {}", world.setup().seed);
        ai::step(world, &[None; _]);
        watch(world);
    }
}

/// A slow PC, which keeps a test quick.
pub fn machine(options: &str) -> Headless {
    let mut machine = Headless::for_game::<Racer>(options);
    machine.frame_time = Duration::from_millis(30);
    machine
}

pub fn taps<'a>(script: &'a mut Script, keys: &[Key]) -> &'a mut Script {
    keys.iter()
        .fold(script, |script, &key| script.tap(key).wait(0.2))
}

pub fn skip_intro(script: &mut Script) -> &mut Script {
    script.wait(0.5).tap(Key::SPACE).wait(0.7)
}
