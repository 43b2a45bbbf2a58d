//! Where hits land, and what they do.

use fronts::games::naval::sim::{
    Cause, Class, Compartment, Event, Input, Phase, Section, ShipId, Side, Telegraph, place,
    seconds,
};

use crate::rig::{OPEN_WATER, Rig, hits};

const fn port(section: Section) -> Compartment {
    let side = Side::Port;
    Compartment { section, side }
}

#[test]
fn a_hit_from_each_side_and_heading_lands_in_the_right_compartment() {
    for class in Class::ALL {
        let mut rig = Rig::duel(class, Class::Cruiser);
        for degrees in (0..360).step_by(5) {
            for compartment in (0..Compartment::COUNT).map(Compartment::numbered) {
                // Night must not fall.
                rig.world.phase_ticks = 1;
                rig.moor(0, OPEN_WATER, degrees);
                let struck = hits(&rig.shell(compartment));
                assert_eq!(struck, [(Cause::Shell, compartment)], "{class:?} {degrees}");
                let damaged = (0..Compartment::COUNT).filter(|&at| rig.ship(0).damage[at] > 0);
                assert_eq!(damaged.collect::<Vec<_>>(), [compartment.index()]);
            }
        }
    }
}

#[test]
fn the_compartments_lie_where_the_compass_says() {
    // The heading, the shell's start and its fall from her middle, and what is there.
    for (degrees, from, to, section, side) in [
        (0, (100, -15), (0, -15), Section::Guns, Side::Starboard),
        (0, (-100, 20), (0, 20), Section::Rudder, Side::Port),
        (90, (8, -100), (8, 0), Section::Magazine, Side::Port),
        (180, (100, -8), (0, -8), Section::Engine, Side::Port),
        (270, (0, -100), (0, 0), Section::Torpedoes, Side::Starboard),
        (0, (1, -120), (1, -15), Section::Guns, Side::Starboard),
        (0, (-2, 120), (-2, 15), Section::Rudder, Side::Port),
    ] {
        let mut rig = Rig::duel(Class::Cruiser, Class::Cruiser);
        rig.moor(0, OPEN_WATER, degrees);
        let [from, to] = [from, to].map(|(x, y)| OPEN_WATER + place(x, y));
        rig.world.fire_shell(ShipId::new(1), from, to, 30);
        let expected = (Cause::Shell, Compartment { section, side });
        assert_eq!(hits(&rig.run(30)), [expected], "{degrees}");
    }
}

/// What `measure` gives for a cruiser with a section sound, half damaged and wrecked, as
/// percentages of the first.
fn effect_of(section: Section, measure: fn(&mut Rig) -> i32) -> [i32; 3] {
    let readings = [0, 50, 100].map(|percent| {
        let mut rig = Rig::duel(Class::Cruiser, Class::Cruiser);
        rig.harm(section, percent);
        f64::from(measure(&mut rig))
    });
    readings.map(|reading| (reading * 100.0 / readings[0]).round() as i32)
}

fn speed(rig: &mut Rig) -> i32 {
    rig.orders[0].telegraph = Telegraph::Fast;
    rig.run(200);
    rig.ship(0).speed.to_bits()
}

fn turn(rig: &mut Rig) -> i32 {
    rig.orders[0].helm = Input::HARD_OVER;
    rig.run(200);
    rig.ship(0).heading.signed_steps()
}

fn ticks_between_salvoes(rig: &mut Rig) -> i32 {
    rig.orders[0].aim = rig.ship(0).point(0, -100);
    let fires = |_: &i32| {
        rig.orders[0].fire();
        rig.run(1).contains(&Event::Fired {
            unit: ShipId::new(0),
            turret: 0,
        })
    };
    let ticks: Vec<_> = (0..1000).filter(fires).collect();
    ticks[1] - ticks[0]
}

fn ticks_between_torpedoes(rig: &mut Rig) -> i32 {
    rig.orders[0].target = Some(ShipId::new(1));
    let launches = |_: &i32| {
        rig.orders[0].launch();
        rig.run(1).contains(&Event::Launched {
            unit: ShipId::new(0),
            target: ShipId::new(1),
        })
    };
    let ticks: Vec<_> = (0..2000).filter(launches).collect();
    ticks[1] - ticks[0]
}

#[test]
fn each_kind_of_damage_has_its_own_effect_in_proportion_and_no_other() {
    type Measure = fn(&mut Rig) -> i32;
    let effects: [(Section, Measure, [i32; 3]); 4] = [
        (Section::Engine, speed, [100, 60, 20]),
        (Section::Rudder, turn, [100, 65, 30]),
        (Section::Guns, ticks_between_salvoes, [100, 175, 250]),
        (Section::Torpedoes, ticks_between_torpedoes, [100, 175, 250]),
    ];
    for (cause, measure, expected) in effects {
        for (section, ..) in effects {
            let expected = if section == cause { expected } else { [100; 3] };
            let found = effect_of(section, measure);
            let is_close = |at: usize| found[at].abs_diff(expected[at]) <= 3;
            assert!((0..3).all(is_close), "{section:?}: {found:?}");
        }
    }
}

/// How many shells in one compartment sink a ship, and whether she blows up.
fn shells_to_sink(class: Class, compartment: Compartment) -> (u16, bool) {
    let mut rig = Rig::duel(class, Class::Cruiser);
    for shells in 1..200 {
        for event in rig.shell(compartment) {
            if let Event::Sunk { has_blown_up, .. } = event {
                assert_eq!(rig.world.phase, Phase::Aftermath);
                assert!(rig.world.has_won(ShipId::new(1)));
                return (shells, has_blown_up);
            }
        }
    }
    panic!("she never sank");
}

#[test]
fn enough_damage_sinks_a_ship_and_a_breached_magazine_does_it_sooner() {
    let shell = Class::Cruiser.design().shell_damage;
    for class in Class::ALL {
        let design = class.design();
        let through_armour = shell - shell * design.armour_percent / 100;
        let magazine = port(Section::Magazine);
        assert_eq!(
            shells_to_sink(class, port(Section::Engine)),
            (design.hull.div_ceil(through_armour), false)
        );
        assert_eq!(
            shells_to_sink(class, magazine),
            (magazine.strength(design).div_ceil(through_armour), true)
        );
    }
}

#[test]
fn the_repair_party_mends_only_the_compartment_that_it_is_sent_to() {
    let mut rig = Rig::duel(Class::Cruiser, Class::Battleship);
    let (engine, rudder) = (port(Section::Engine), port(Section::Rudder));
    rig.shell(engine);
    rig.shell(rudder);
    let before = rig.ship(0).clone();
    rig.orders[0].repair = Some(engine);
    rig.run(seconds(1));
    assert_eq!(rig.ship(0).damage, before.damage, "it has to get there");

    let mended = Event::Mended {
        unit: ShipId::new(0),
        compartment: engine,
    };
    assert_eq!(rig.run(seconds(10)), [mended]);
    let ship = rig.ship(0);
    assert_eq!(ship.damage[engine.index()], 0);
    assert_eq!(ship.damage[rudder.index()], before.damage[rudder.index()]);
    assert_eq!(ship.flooding, before.flooding);
}
