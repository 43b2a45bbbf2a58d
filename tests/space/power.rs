use fronts::games::space::sim::{Circuit, Dial, Input, Locks, Power, Preset, Ship, ShipId};
use fronts::math::Random;

use crate::rig::Duel;

const FREE: Locks = [false; 6];

#[test]
fn shares_always_sum_to_the_whole_and_honour_locks() {
    use Circuit::{Aft, Fore, Ion, Laser, Main, Manoeuvre};
    let (mut random, mut power) = (Random::new(1), Power::default());
    for _ in 0..100_000 {
        let (locks, before) = (FREE.map(|_| random.below(4) == 0), power);
        if random.below(30) == 0 {
            power.apply(Preset::ALL[random.below(4) as usize], &locks);
        } else {
            let (dial, raises) = (Dial::ALL[random.below(6) as usize], random.below(2) == 0);
            let step = if raises { 1 } else { -1 } * i32::from(power.adjust(dial, raises, &locks));
            assert_eq!(
                i32::from(power.level(dial)),
                i32::from(before.level(dial)) + step
            );
        }
        let shares = Dial::ALL[..3].iter().map(|&dial| power.level(dial));
        assert_eq!(shares.sum::<u8>(), Power::WHOLE);
        let feeds = [Main, Manoeuvre, Fore, Aft, Laser, Ion].map(|circuit| power.feed(circuit));
        assert_eq!(feeds.iter().sum::<i32>(), 6 * Power::EVEN_FEED);
        for dial in Dial::ALL.into_iter().filter(|&dial| locks[dial as usize]) {
            assert_eq!(power.level(dial), before.level(dial));
        }
    }
}

#[test]
fn with_the_shields_locked_the_weapons_take_only_from_the_engines() {
    let (mut power, mut locks) = (Power::default(), FREE);
    locks[Dial::Shields as usize] = true;
    while power.adjust(Dial::Weapons, true, &locks) {}
    assert_eq!(
        [Dial::Engines, Dial::Shields, Dial::Weapons].map(|dial| power.level(dial)),
        [0, 4, 8]
    );
    for preset in Preset::ALL {
        power.apply(preset, &FREE);
        assert_eq!(power, preset.power());
    }
}

#[test]
fn every_share_and_split_has_a_real_effect() {
    // Each is what one circuit has done for a ship that started empty and at rest.
    let results: [fn(&Ship) -> i32; 6] = [
        |ship| ship.velocity.dot(ship.axes.forward).to_bits(),
        |ship| ship.spin.x.to_bits(),
        |ship| ship.shields[0],
        |ship| ship.shields[1],
        |ship| ship.laser_bank,
        |ship| ship.ion_bank,
    ];
    let outcome = |power: Power| {
        let mut duel = Duel::new(1, 150);
        let ship = duel.world.ship_mut(ShipId::new(0));
        (ship.shields, ship.laser_bank, ship.ion_bank) = ([0; 2], 0, 0);
        (
            duel.inputs[0].power,
            duel.inputs[0].throttle,
            duel.inputs[0].roll,
        ) = (power, Input::FULL_LEVER, Input::FULL_LEVER);
        results.map(|result| result(duel.run(10).ship(0)))
    };
    let even = outcome(Power::default());
    for (number, dial) in Dial::ALL.into_iter().enumerate() {
        let mut power = Power::default();
        assert!(power.adjust(dial, true, &FREE));
        let (raised, first) = (outcome(power), number % 3 * 2);
        assert!(raised[first] > even[first], "{dial:?}");
        let is_share = number < 3;
        assert_eq!(
            raised[first + 1].cmp(&even[first + 1]),
            is_share.cmp(&!is_share),
            "{dial:?}"
        );
    }
}
