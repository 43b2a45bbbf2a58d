//! Crossings, bridges, jumps, hazards and weapons, and the picture of each track.

use fronts::games::racer::ai::Skill;
use fronts::games::racer::art::place;
use fronts::games::racer::library::ORIGINALS;
use fronts::games::racer::picture_of_track;
use fronts::games::racer::sim::{
    COLUMNS, Fixture, FixtureKind, Ground, Input, Place, ROWS, Spot, Track, Weapon, World,
};

use crate::rig::{
    FLAT_OUT, circuit, field, figure_of_eight, oblong, original, race_on, race_with, run_race,
    shipped,
};

fn with_fixture(mut track: Track, kind: FixtureKind, (x, y): (i32, i32), variant: u8) -> Track {
    let spot = Spot::new(x, y);
    track
        .add_fixture(Fixture {
            kind,
            spot,
            variant,
        })
        .unwrap();
    track
}

/// How many times the first car does what `count` looks for, if nobody steers or brakes.
fn flat_out(world: &mut World, ticks: u32, count: impl Fn(&World) -> bool) -> usize {
    let happens = |_: &u32| {
        world.step(&[FLAT_OUT; _], [true; _]);
        count(world)
    };
    (0..ticks).filter(happens).count()
}

#[test]
fn a_figure_of_eight_is_raced_round_both_of_its_loops() {
    for track in [
        figure_of_eight(),
        with_fixture(figure_of_eight(), FixtureKind::Bridge, (40, 30), 0),
    ] {
        let mut world = race_on(&track, 4, 0);
        assert_eq!(world.course.crossings().len(), 1);
        let (mut in_far_loop, mut underneath) = (0, 0);
        run_race(&mut world, |world| {
            in_far_loop += u32::from(Spot::nearest(world.cars()[0].place).x > 60);
            underneath += u32::from(world.is_on_underpass(&world.cars()[0]));
            assert!(!world.cars().iter().any(|car| car.events.put_back));
        });
        assert!(in_far_loop > 300, "{in_far_loop}");
        assert_eq!(underneath > 0, track.fixtures().count() > 0);
    }
}

#[test]
fn a_crossing_is_found_at_a_slant() {
    for (width, slant) in (4..=7).flat_map(|width| [16, 21, 26].map(|slant| (width, slant))) {
        let (west, east) = (40 - slant, 40 + slant);
        let corners = [
            (12, 9),
            (west, 9),
            (east, 51),
            (75, 51),
            (75, 9),
            (east, 9),
            (west, 51),
            (3, 51),
            (3, 9),
        ];
        let world = race_on(&circuit(&corners, width), 1, 0);
        assert_eq!(
            world.course.crossings().len(),
            1,
            "{width} wide, {slant} across"
        );
    }
}

#[test]
fn the_originals_have_the_crossings_that_they_were_drawn_with() {
    let crossings = |slot| {
        (
            slot + 1,
            race_on(&original(slot), 1, 0).course.crossings().len(),
        )
    };
    let found = Vec::from_iter(
        (0..ORIGINALS)
            .map(crossings)
            .filter(|&(_, count)| count > 0),
    );
    assert_eq!(found, [(12, 1), (16, 1), (20, 1), (22, 3)]);
}

#[test]
fn a_ramp_throws_a_car_over_water_that_would_sink_it() {
    for has_ramp in [true, false] {
        let mut track = oblong();
        for (x, y) in (8..=12).flat_map(|y| (56..=58).map(move |x| (x, y))) {
            let first = if has_ramp { Ground::Ramp } else { Ground::Gap };
            track.set(Spot::new(x, y), if x == 56 { first } else { Ground::Gap });
        }
        let splashes = flat_out(&mut race_on(&track, 1, 0), 130, |world| {
            world.cars()[0].events.splashed
        });
        assert_eq!(splashes == 0, has_ramp);
    }
}

#[test]
fn every_places_hazard_strikes_a_car_that_waits_in_its_way() {
    for place in Place::ALL {
        let mut track = oblong();
        track.place = place;
        let on_grid = Spot::nearest(race_on(&track, 1, 0).cars()[0].place);
        let track = with_fixture(track, FixtureKind::Hazard, (on_grid.x, on_grid.y), 1);
        let mut world = race_on(&track, 1, 0);
        let is_struck = (0..400).any(|_| {
            world.step(&[Input::default(); _], [true; _]);
            world.cars()[0].spin > 0
        });
        assert!(is_struck, "{place:?}");
    }
}

#[test]
fn a_rocket_spins_the_car_ahead_and_oil_the_car_behind() {
    for (weapon, armed) in [(Weapon::Rocket, 0), (Weapon::Oil, 2)] {
        let mut setup = field(3, Skill::Pro, 0);
        (setup.entrants[armed].weapon, setup.entrants[armed].charges) = (weapon, 1);
        let (mut world, mut spun) = (race_with(&oblong(), &setup), [false; 3]);
        for tick in 0..110 {
            let weapon_serial = u8::from(tick > 60);
            world.step(
                &[Input {
                    weapon_serial,
                    ..FLAT_OUT
                }; _],
                [true; _],
            );
            (0..3).for_each(|car| spun[car] |= world.cars()[car].spin > 0);
        }
        assert!(!spun[armed] && spun[2 - armed], "{weapon:?}: {spun:?}");
        assert_eq!(world.cars()[armed].charges, 0);
    }
}

/// A PCX file's pixels and its palette.
fn decode(file: &[u8]) -> (Vec<u8>, [u8; 768]) {
    let mut reader = pcx::Reader::from_mem(file).unwrap();
    let [width, height] = <[u16; 2]>::from(reader.dimensions()).map(usize::from);
    let (mut pixels, mut palette) = (vec![0; width * height], [0; _]);
    for row in pixels.chunks_mut(width) {
        reader.next_row_paletted(row).unwrap();
    }
    reader.read_palette(&mut palette).unwrap();
    (pixels, palette)
}

/// With `FRONTS_FULL` set, it leaves the pictures in `target/tmp`.
#[test]
fn every_track_is_painted_all_over() {
    for slot in 0..ORIGINALS {
        let world = race_on(&original(slot), 1, 0);
        let file = shipped(place::FILES[world.track.place as usize]);
        let (sheet, palette) = decode(&file);
        let pixels = picture_of_track(&world, &sheet);
        assert!(!pixels.contains(&0), "track {}", slot + 1);
        if std::env::var_os("FRONTS_FULL").is_some() {
            let (width, height) = (COLUMNS * place::TILE_WIDTH, ROWS * place::TILE_HEIGHT);
            let mut picture = format!("P6 {width} {height} 255\n").into_bytes();
            picture.extend(
                pixels
                    .iter()
                    .flat_map(|&entry| &palette[3 * usize::from(entry)..][..3]),
            );
            std::fs::write(
                format!("{}/track{:02}.ppm", env!("CARGO_TARGET_TMPDIR"), slot + 1),
                picture,
            )
            .unwrap();
        }
    }
}
