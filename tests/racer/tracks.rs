//! The track format, the brushes and the survey.

use fronts::far::Arena;
use fronts::games::racer::sim::{Course, Flaw, Ground, Packing, Spot, Track, Way};
use fronts::math::Random;

use crate::rig::{block, circuit, from_file, lawn, oblong, original, to_file};

fn survey(track: &Track) -> Result<(), Flaw> {
    Course::new(&mut Arena::on_host(Course::PARAGRAPHS)).survey(track)
}

fn noise(seed: u32) -> Track {
    let (mut track, mut random) = (lawn(), Random::new(seed));
    let least = random.between(0, 6);
    Spot::each(&mut |spot| track.set(spot, Ground::ALL[random.between(least, 12) as usize]));
    track
}

#[test]
fn any_track_comes_back_from_its_file() {
    for track in [lawn(), oblong(), noise(1), noise(2)] {
        let back = from_file(&to_file(&track));
        Spot::each(&mut |spot| assert_eq!(back.ground(spot), track.ground(spot)));
        assert_eq!((back.start, back.direction), (track.start, track.direction));
    }
}

#[test]
fn changed_bytes_are_refused_or_make_a_track_that_can_be_surveyed() {
    let (mut random, mut passed) = (Random::new(3), 0);
    for _ in 0..400 {
        let (mut block, mut track) = (block(), oblong_once());
        let length = track.pack(&mut block, 0);
        block.set(random.below(length.into()) as u16, random.bits() as u8);
        if Packing::CURRENT.end_of(&block, 0, length).is_some() {
            track.unpack(&block, 0, &Packing::CURRENT);
            _ = survey(&track);
            passed += 1;
        }
    }
    assert!((10..200).contains(&passed), "{passed}");
}

fn oblong_once() -> Track {
    static FILE: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| to_file(&oblong()));
    from_file(&FILE)
}

#[test]
fn the_survey_names_each_flaw() {
    let mut track = oblong();
    assert_eq!(survey(&track), Ok(()));
    track.paint(Spot::new(30, 40), 7, Ground::Grass);
    let Err(Flaw::BrokenAt(spot)) = survey(&track) else {
        panic!("the gap was not found");
    };
    assert!(
        (25..=28).contains(&spot.x) && (38..=42).contains(&spot.y),
        "{spot:?}"
    );
    track.start = Spot::new(40, 25);
    assert_eq!(survey(&track), Err(Flaw::StartOffRoad));

    let tiny = circuit(&[(40, 10), (44, 10), (44, 16), (35, 16), (35, 10)], 4);
    assert_eq!(survey(&tiny), Err(Flaw::TooShort));
    let mut cramped = oblong();
    cramped.paint(Spot::new(38, 9), 2, Ground::Rail);
    assert_eq!(survey(&cramped), Err(Flaw::NoRoomForGrid));
}

#[test]
fn a_circuit_can_start_in_any_direction() {
    for (x, y, eighths) in [(40, 10, 6), (70, 25, 0), (70, 25, 4)] {
        let mut track = oblong();
        (track.start, track.direction) = (Spot::new(x, y), Way::new(eighths));
        assert_eq!(survey(&track), Ok(()));
    }
}

#[test]
fn the_road_brush_puts_kerbs_on_bends_alone() {
    let track = oblong();
    assert_eq!(track.ground(Spot::new(40, 7)), Ground::Grass);
    assert_eq!(track.ground(Spot::new(67, 13)), Ground::Kerb);
    assert_eq!(track.ground(Spot::new(73, 10)), Ground::Kerb);
}

#[test]
fn a_fill_stays_within_the_road_and_leaves_a_bank() {
    let mut track = oblong();
    track.fill(Spot::new(40, 25), Ground::Water);
    let column = [5, 10, 13, 14, 36, 37, 40, 50].map(|y| track.ground(Spot::new(40, y)));
    use Ground::{Grass, Road, Water};
    assert_eq!(
        column,
        [Grass, Road, Grass, Water, Water, Grass, Road, Grass]
    );
}

/// Lap records are saved under these.
#[test]
fn the_first_releases_tracks_keep_their_fingerprints() {
    let released: [u32; 10] = [
        3336112361, 3730868110, 885142144, 482112424, 2214030412, 3191049236, 2266191750,
        2682559082, 4014119596, 1352117570,
    ];
    assert_eq!(
        std::array::from_fn(|slot| original(slot).fingerprint()),
        released
    );
}

#[test]
fn scenery_and_a_place_come_back_from_a_file() {
    let track = original(11);
    let back = from_file(&to_file(&track));
    assert!(track.fixtures().count() > 50 && back.fixtures().eq(track.fixtures()));
    assert_eq!(
        (back.place, back.fingerprint()),
        (track.place, track.fingerprint())
    );
}

#[test]
fn road_that_the_lap_leaves_out_is_found() {
    let unused_in = |track: &Track| {
        let mut course = Course::new(&mut Arena::on_host(Course::PARAGRAPHS));
        assert_eq!(course.survey(track), Ok(()));
        course.unused_road()
    };
    let mut track = oblong();
    assert_eq!(unused_in(&track), None);
    (10..40).for_each(|y| track.lay_road(Spot::new(50, y), 5));
    assert!(unused_in(&track).is_some_and(|spot| spot.x > 55));
    for slot in 0..fronts::games::racer::library::ORIGINALS {
        assert_eq!(unused_in(&original(slot)), None, "track {}", slot + 1);
    }
}
