//! Tracks, worlds and machines for the tests.

use fronts::far::{Arena, FarBlock};
use fronts::games::racer::Racer;
use fronts::games::racer::sim::{Input, MOST_CARS, Mode, Phase, Setup, Spot, Track, Way, World};
use fronts::games::racer::slots::{self, Source};
use fronts::hal::{Duration, Key};
use headless::{Headless, Script};

const HEADER_BYTES: usize = 12;

pub const FLAT_OUT: Input = Input {
    steer: 0,
    pedal: Input::FULL,
    horn: false,
    nitro_serial: 0,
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

/// So small that a car which only accelerates gets round by being put back.
pub fn small_circuit() -> Track {
    circuit(&[(40, 20), (50, 20), (50, 34), (28, 34), (28, 20)], 4)
}

pub fn from_file(bytes: &[u8]) -> Track {
    let (mut track, mut block) = (lawn(), block());
    block.write(0, &bytes[HEADER_BYTES..]);
    track.unpack(&block, 0);
    track
}

pub fn to_file(track: &Track) -> Vec<u8> {
    let mut block = block();
    let length = track.pack(&mut block);
    let header = slots::file(0, Source::Edited).header(&block, length);
    let contents = (0..length).map(|at| block.get(at));
    header.into_iter().chain(contents).collect()
}

pub fn edited(slot: usize) -> String {
    slots::file(slot, Source::Edited).name.to_owned()
}

pub fn original(slot: usize) -> Track {
    from_file(&machine("").files[slots::file(slot, Source::Original).name])
}

pub fn meeting_on<'a>(tracks: impl IntoIterator<Item = &'a Track>, cars: u8, seed: u32) -> World {
    let mut world = World::new(&mut Arena::on_host(World::PARAGRAPHS));
    for track in tracks {
        world.shelf.push(track, &mut block());
    }
    world.start(Setup {
        mode: Mode::Races,
        seats: cars,
        unseated: 0,
        seed,
        timed_menus: false,
    });
    world
}

/// At the green light.
pub fn race_on(track: &Track, cars: u8, seed: u32) -> World {
    let mut world = meeting_on([track], cars, seed);
    while world.phase() != Phase::Racing {
        world.step(&[Input::default(); MOST_CARS], [false; MOST_CARS]);
        assert_ne!(world.phase(), Phase::Verdict, "the track cannot be raced");
    }
    world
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
