//! The fixed scene of `/SCENE`.

use fronts::games::subs::ai::Skill;
use fronts::games::subs::sim::{BoatId, Kind};
use fronts::math::Angle;

use crate::rig::{hunt, usual};

#[test]
fn every_kind_of_body_is_in_plain_sight_for_most_of_the_scene() {
    let mut world = hunt(&usual(1, 6), [Skill::Cadet; _]).world;
    world.arrange_scene();
    let mut sightings = Vec::new();
    for frame in (0..512).step_by(16) {
        world.pose_scene(frame);
        let eye = world.hull(BoatId::new(0));
        assert!(world.seabed.under(&eye.place) < eye.place.z);
        let in_sight = world.afloat().iter().copied().skip(1).filter(|&id| {
            let body = &world[id];
            let bearing = eye.course_to(&body.place).0 - eye.heading;
            body.is_there()
                && bearing.signed_steps().abs() < Angle::from_degrees(32).signed_steps()
                && !world.seabed.hides(eye, &body.place)
        });
        sightings.push(in_sight.map(|id| world[id].kind).collect::<Vec<_>>());
    }
    // The eye turns from side to side, so a body leaves the view at times.
    assert!(sightings.concat().len() >= 8 * sightings.len());
    for kind in [Kind::Boat, Kind::Homing, Kind::Angler, Kind::Decoy] {
        let frames = sightings.iter().filter(|kinds| kinds.contains(&kind));
        assert!(frames.count() > sightings.len() / 2, "{kind:?}");
    }
}
