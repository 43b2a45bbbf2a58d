use fronts::games::space::sim::{ARENA_RADIUS, Fate, Input, SPEED_LIMIT, ShipId};
use fronts::math::{Axes, Fixed, Random, Vec3};

use crate::rig::Duel;

#[test]
fn after_a_million_ticks_of_random_spin_the_axes_are_within_a_thousandth_of_orthonormal() {
    let real = |v: Vec3| [v.x, v.y, v.z].map(|part| f64::from(part.to_bits()) / 65536.0);
    let dot = |a: [f64; 3], b: [f64; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let (mut axes, mut random) = (Axes::WORLD, Random::new(1));
    let (mut spin, mut worst) = (Vec3::ZERO, 0.0_f64);
    for _ in 0..1_000_000 {
        if random.below(20) == 0 {
            // As fast as a ship can spin, about all three axes at once.
            spin = random.scatter(Fixed::ratio(1, 10));
        }
        axes.turn(&spin);
        let [forward, left, up] = [axes.forward, axes.left, axes.up].map(real);
        for (one, other) in [(forward, left), (left, up), (up, forward)] {
            worst = worst
                .max(dot(one, other).abs())
                .max((dot(one, one).sqrt() - 1.0).abs());
        }
    }
    println!("worst error {worst}");
    assert!(worst < 0.001, "{worst}");
    assert!(axes.forward.cross(&axes.left).dot(axes.up) > Fixed::HALF);
}

/// Pushes and twists on every axis, and lets go.
fn shoved(is_unassisted: bool) -> Duel {
    let mut duel = Duel::new(1, 100);
    let idle = Input {
        is_unassisted,
        ..duel.inputs[0]
    };
    duel.inputs[0] = Input {
        throttle: Input::FULL_LEVER,
        slide: [-1, -1],
        pitch: 90,
        yaw: -60,
        roll: Input::FULL_LEVER,
        ..idle
    };
    duel.run(6).inputs[0] = idle;
    duel
}

#[test]
fn with_assist_off_momentum_is_kept() {
    let mut duel = shoved(true);
    let before = duel.ship(0).clone();
    assert!(before.velocity.length() > Fixed::ratio(1, 10) && before.spin != Vec3::ZERO);
    let after = duel.run(500).ship(0);
    assert_eq!((after.velocity, after.spin), (before.velocity, before.spin));
    assert_eq!(
        after.position,
        before.position + before.velocity * Fixed::from_int(500)
    );
    assert_ne!(after.axes, before.axes);
}

#[test]
fn with_assist_on_the_ship_runs_on_a_little_and_then_stops() {
    let mut duel = shoved(false);
    assert!(duel.run(2).ship(0).velocity.length() > Fixed::ratio(1, 20));
    assert_ne!(duel.ship(0).spin, Vec3::ZERO);
    assert!(duel.run(40).ship(0).velocity.length() < Fixed::ratio(1, 1000));
    assert_eq!(duel.ship(0).spin, Vec3::ZERO);
}

#[test]
fn speed_is_capped_and_the_arena_holds_a_ship_that_never_stops_pushing() {
    let mut duel = Duel::new(1, 100);
    duel.world.ship_mut(ShipId::new(0)).axes = Axes::facing(&Vec3::from_ints(-1, -1, 1));
    (duel.inputs[0].is_unassisted, duel.inputs[0].throttle) = (true, Input::FULL_LEVER);
    let mut fastest = Fixed::ZERO;
    for _ in 0..2000 {
        let ship = duel.run(1).ship(0);
        fastest = fastest.max(ship.velocity.length());
        assert!(ship.position.is_within(&Vec3::ZERO, ARENA_RADIUS + 70));
    }
    assert!((fastest - SPEED_LIMIT).abs() < Fixed::ratio(1, 500));
}

#[test]
fn flying_into_any_body_costs_the_ship_and_a_point() {
    for body in 0..3 {
        let mut duel = Duel::new(1, 100);
        let way = duel
            .ship(0)
            .position
            .to(&duel.world.sector().bodies[body].centre);
        duel.world.ship_mut(ShipId::new(0)).axes = Axes::facing(&way);
        duel.inputs[0].throttle = Input::FULL_LEVER;
        assert!((0..500).any(|_| duel.run(1).ship(0).fate == Fate::Gone));
        assert_eq!(duel.ship(0).score(), -1);
        assert!(duel.run(120).ship(0).is_flying());
    }
}

#[test]
fn any_eight_bytes_are_an_input_that_survives_the_wire() {
    let mut random = Random::new(2);
    for _ in 0..5000 {
        let input = Input::from_bytes(&[0; 8].map(|_| random.bits() as u8));
        assert_eq!(Input::from_bytes(&input.to_bytes()), input);
    }
}

#[test]
fn the_wire_keeps_fine_aim_and_the_ends_of_the_stick_exactly() {
    for pitch in -127..=127 {
        let sent = Input {
            pitch,
            ..Input::default()
        };
        let heard = Input::from_bytes(&sent.to_bytes()).pitch;
        let is_exact = matches!(pitch.abs(), 0..=31 | 127);
        assert!(pitch.abs_diff(heard) <= if is_exact { 0 } else { 2 });
    }
}

#[test]
fn part_of_the_throttle_or_the_roll_gives_that_part_of_the_speed() {
    let outcome = |lever: i8| {
        let mut duel = Duel::new(1, 150);
        (duel.inputs[0].throttle, duel.inputs[0].roll) = (lever, lever);
        let ship = duel.run(45).ship(0);
        [ship.velocity.dot(ship.axes.forward), ship.spin.x].map(|rate| rate.to_bits())
    };
    for (part, whole) in outcome(3).into_iter().zip(outcome(Input::FULL_LEVER)) {
        assert!((41..=44).contains(&(part * 100 / whole)), "{part} {whole}");
    }
}
