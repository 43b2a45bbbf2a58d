//! Which picture shows a body from which side.

use std::collections::BTreeSet;

use fronts::games::subs::art::panel::BUTTONS;
use fronts::games::subs::art::sprites::{
    BEAST_SIZE, BEAST_VIEWS, BUBBLE, BURSTS, COIL, COMPASS_TAPE, RADAR_FACE, SIZE, beast, burst,
    plant, shoal,
};
use fronts::gfx::solid::{View, Views};
use fronts::math::Angle;

const VIEWS: Views = Views {
    yaws: 9,
    tiers: 3,
    tier_degrees: 22,
};

fn nearest(views: Views, yaw: i32, elevation: i32) -> View {
    views.nearest(Angle::from_degrees(yaw), Angle::from_degrees(elevation))
}

#[test]
fn the_view_is_the_one_taken_from_nearest_the_angle() {
    for views in [VIEWS, BEAST_VIEWS] {
        let mut seen = BTreeSet::new();
        for (yaw, elevation) in (-179..180).flat_map(|yaw| (-30..=30).map(move |up| (yaw, up))) {
            let view = nearest(views, yaw, elevation);
            let (taken_yaw, taken_elevation) = views.degrees(view.picture);
            let shown_yaw = if view.mirrored { -taken_yaw } else { taken_yaw };
            assert!((shown_yaw - yaw).abs() <= 90 / i32::from(views.yaws - 1) + 1);
            assert!((taken_elevation - elevation).abs() <= i32::from(views.tier_degrees) / 2);
            seen.insert((shown_yaw.rem_euclid(360), taken_elevation));
        }
        assert!(seen.len() == usize::from((views.yaws - 1) * 2 * views.tiers));
    }
}

#[test]
fn a_steep_angle_takes_the_last_tier() {
    assert_eq!(VIEWS.degrees(nearest(VIEWS, 180, 85).picture), (180, 22));
    assert_eq!(VIEWS.degrees(nearest(VIEWS, 90, -85).picture), (90, -22));
}

#[test]
fn no_two_frames_of_a_sheet_overlap() {
    let small = [RADAR_FACE, COMPASS_TAPE, BUBBLE]
        .into_iter()
        .chain((0..BURSTS).map(burst));
    let small = Vec::from_iter(small.chain((0..8).map(plant)).chain((0..4).map(shoal)));
    for (sheet, frames) in [
        (SIZE, small),
        (BEAST_SIZE, Vec::from_iter((0..=COIL).map(beast))),
    ] {
        for (number, frame) in frames.iter().enumerate() {
            assert_eq!(frame.overlap(&sheet), Some(*frame));
            assert!(
                frames[..number]
                    .iter()
                    .all(|other| frame.overlap(other).is_none()),
                "{frame:?}"
            );
        }
    }
}

#[test]
fn abandoning_ship_is_the_smallest_button() {
    let (abandon, others) = BUTTONS.split_last().unwrap();
    assert!(
        others
            .iter()
            .all(|other| other.width * other.height > abandon.width * abandon.height)
    );
}
