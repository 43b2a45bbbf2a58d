//! The fixed scene of `/SCENE`.

use fronts::games::space::sim::{Event, Events, Setup, World};

#[test]
fn the_scene_keeps_a_fight_in_front_of_the_first_ship() {
    let (mut world, mut events) = (World::default(), Events::default());
    world.start(&Setup {
        seats: 8,
        ..Setup::default()
    });
    world.arrange_scene();
    let (mut beams, mut bursts) = (0, 0);
    for frame in 0..256 {
        world.pose_scene(frame, &mut events);
        beams += events.count(|event| matches!(event, Event::Beam { .. }));
        bursts += events.count(|event| matches!(event, Event::Burst { .. }));
        let (own, rivals) = world.ships().split_first().unwrap();
        let in_view = rivals.iter().filter(|ship| {
            let place = own.axes.to_local(&own.position.to(&ship.position));
            ship.is_flying() && place.y.abs() < place.x * 3 / 4 && place.z.abs() < place.x / 2
        });
        assert!(in_view.count() >= 5, "frame {frame}");
        assert_eq!(world.ordnance().count(), 7);
    }
    assert_eq!((beams, bursts), (128, 14));
}
