//! The rules of the weapons that split, dig and wait, and of the equipment.

use super::niches::{ENEMIES, MARK};
use super::*;

/// The gunner has the weapon, and enemies stand at these places.
fn armed(weapon: Weapon, enemies: &[(i32, i32)], shield: u8) -> Range {
    let mut range = Range::with_only(Item::Weapon(weapon));
    range.put_enemies(enemies, shield);
    range
}

impl Range {
    fn fire_and_settle(&mut self, weapon: Weapon) {
        self.tank(GUNNER).reload_ticks = 0;
        self.command(Command::Fire(weapon));
        self.settle();
    }

    /// The cells at which the weapon went off, from west to east.
    fn craters(&self, weapon: Weapon) -> Vec<(i32, i32)> {
        let places = self.explosions(weapon).into_iter();
        let mut cells: Vec<_> = places.map(|at| (at.x.round(), at.y.round())).collect();
        cells.sort();
        cells
    }
}

#[test]
fn every_weapon_comes_to_an_end_however_it_is_fired() {
    for weapon in Weapon::ALL {
        for (gun, is_buried, burst_after) in [
            (aim(90, 45, 600), false, None),
            (aim(90, 45, 600), false, Some(20)),
            (aim(90, 45, 600), false, Some(115)),
            (aim(90, 45, 600), true, None),
            (aim(0, 90, 0), false, None),
            (aim(315, 0, 1000), false, None),
        ] {
            let mut range = armed(weapon, &[(MARK + 8, 54)], 0);
            if is_buried {
                range.set_off(Weapon::TonOfDirt, on_plain(50, 50));
            }
            range.tank(GUNNER).aim = gun;
            range.command(Command::Fire(weapon));
            if let Some(ticks) = burst_after {
                range.wait(ticks);
                range.command(Command::Fire(weapon));
            }
            range.settle();
            let terrain = &range.world.terrain;
            assert_eq!(terrain.checksum(), terrain.recount(), "{weapon:?}");
            let has_flown = weapon.spec().delivery != Delivery::AroundTank;
            assert_eq!(
                range.tank(GUNNER).last_impact.is_some(),
                has_flown,
                "{weapon:?}"
            );
        }
    }
}

#[test]
fn a_weapon_goes_off_as_often_as_its_row_says() {
    for weapon in Weapon::ALL {
        let mut range = armed(weapon, &[], 0);
        range.fire_and_settle(weapon);
        let blasts = range.explosions(weapon).len() + range.world.mines().len();
        assert_eq!(blasts, weapon.spec().delivery.blasts().into(), "{weapon:?}");
    }
}

#[test]
fn a_trident_lands_along_the_line_of_fire_and_an_air_strike_across_it() {
    let mut range = armed(Weapon::Trident, &[], 0);
    range.fire_and_settle(Weapon::Trident);
    assert_eq!(
        range.craters(Weapon::Trident),
        [(98, 50), (105, 50), (113, 50)]
    );

    let mut range = armed(Weapon::AirStrike, &[], 0);
    range.command(Command::Fire(Weapon::AirStrike));
    range.wait(120);
    assert_eq!(
        range.count(|event| matches!(event, Event::Marked { .. })),
        1
    );
    range.world.wind.now = place(50, 0);
    range.settle();
    let row = [38, 43, 48, 53, 58, 63].map(|y| (MARK, y));
    assert_eq!(range.craters(Weapon::AirStrike), row);
}

#[test]
fn each_of_a_carnival_s_blasts_has_a_number_of_its_own() {
    let mut range = armed(Weapon::Carnival, &[], 0);
    range.fire_and_settle(Weapon::Carnival);
    for number in 0..8 {
        let is_it =
            |event: &Event| matches!(*event, Event::Exploded { piece, .. } if piece == number);
        assert_eq!(range.count(is_it), 1);
    }
}

#[test]
fn fires_come_in_three_sizes() {
    for (weapon, patches) in [
        (Weapon::Cinder, 11),
        (Weapon::Napalm, 18),
        (Weapon::Inferno, 25),
    ] {
        let mut range = armed(weapon, &[], 0);
        range.command(Command::Fire(weapon));
        let mut lit = 0;
        for _ in 0..seconds(20) {
            range.wait(1);
            lit += i32::from(range.world.fires()[GUNNER.index()].newest().is_some());
        }
        assert_eq!(lit, patches, "{weapon:?}");
    }
}

#[test]
fn a_mole_and_a_laser_each_leave_a_narrow_pass_through_a_hill() {
    for weapon in [Weapon::Mole, Weapon::Laser] {
        let mut range = armed(weapon, &[], 0);
        range.shape(|x| if (106..116).contains(&x) { 240 } else { 128 });
        range.fire_and_settle(weapon);
        for x in 106..116 {
            assert!(range.ground(x, 50) < 18.0, "{weapon:?} at {x}");
            assert_eq!(range.ground(x, 54), 30.0);
        }
    }
}

#[test]
fn a_laser_drains_two_batteries_at_most_and_gains_a_pulse_from_each() {
    for (batteries, left, harm) in [(0, 0, 25), (1, 0, 50), (5, 3, 75)] {
        let mut range = armed(Weapon::Laser, &[(120, 52)], 0);
        range.tank(GUNNER).stock.add(Item::BATTERY, batteries);
        range.fire_and_settle(Weapon::Laser);
        assert_eq!(range.tank(GUNNER).stock.count(Item::BATTERY), left);
        assert_eq!(range.harm_to(TARGET), harm);
    }
}

#[test]
fn a_burrower_passes_the_shield_of_an_enemy_in_reach_and_of_no_other() {
    for (aside, harm) in [(14, 45), (16, 0)] {
        let mut range = armed(Weapon::Sapper, &[(MARK, 50 + aside)], 200);
        range.fire_and_settle(Weapon::Sapper);
        assert_eq!(
            (range.harm_to(TARGET), range.tank(TARGET).shield),
            (harm, 200)
        );
    }
}

#[test]
fn termites_share_out_the_enemies_nearest_first() {
    let mut range = armed(Weapon::Termites, &[(MARK, 70), (MARK, 38)], 100);
    range.fire_and_settle(Weapon::Termites);
    assert_eq!(ENEMIES.map(|unit| range.harm_to(unit)), [16, 32, 0]);
}

#[test]
fn an_earthquake_lowers_hills_a_strip_at_a_time() {
    let mut range = armed(Weapon::QuakeBomb, &[], 0);
    range.shape(|x| if (112..118).contains(&x) { 200 } else { 128 });
    range.fire_and_settle(Weapon::QuakeBomb);
    assert_eq!(
        range.count(|event| matches!(event, Event::Tremor { .. })),
        6
    );
    assert!((30..70).any(|y| range.ground(115, y) < 21.0));
    for event in &range.log {
        if let Event::GroundChanged(patch) = event {
            assert!(u32::from(patch.columns) * u32::from(patch.rows) <= 200);
        }
    }
}

#[test]
fn slurry_fills_nothing_on_the_level() {
    let mut range = armed(Weapon::Slurry, &[], 0);
    let ground = range.world.terrain.checksum();
    range.fire_and_settle(Weapon::Slurry);
    assert_eq!(range.world.terrain.checksum(), ground);
}

#[test]
fn mines_wait_without_holding_up_the_round_until_a_blast_sets_them_off() {
    let mut range = armed(Weapon::Minefield, &[], 0);
    range.fire_and_settle(Weapon::Minefield);
    // Their owner is safe among them.
    range.tank(GUNNER).position = on_plain(MARK, 50);
    range.wait(100);
    assert_eq!(range.world.mines().len(), 5);
    assert!(range.world.is_quiet());
    range.tank(GUNNER).position = on_plain(50, 50);
    range.set_off(Weapon::BabyNuke, on_plain(MARK, 50));
    assert_eq!(range.explosions(Weapon::Minefield).len(), 5);
    assert_eq!(range.world.mines(), []);
}

#[test]
fn raising_the_gun_stretches_a_glider_s_flight_and_lowering_it_dives() {
    let landing = |elevation| {
        let mut range = armed(Weapon::Glider, &[], 0);
        range.command(Command::Fire(Weapon::Glider));
        assert!(range.world.is_steering(GUNNER));
        range.tank(GUNNER).aim = aim(90, elevation, 600);
        range.settle();
        range.craters(Weapon::Glider)[0].0
    };
    assert_eq!(landing(45), MARK);
    assert!(landing(53) > MARK + 40 && landing(37) < MARK - 15);
}

#[test]
fn a_glider_that_is_left_alone_lands_where_a_plain_shell_does() {
    let [glider, plain] = [Weapon::Glider, Weapon::Missile].map(|weapon| {
        let mut range = armed(weapon, &[], 0);
        range.tank(GUNNER).aim = aim(120, 56, 800);
        range.fire_and_settle(weapon);
        range.explosions(weapon)[0]
    });
    assert!(
        within(glider, plain, Fixed::ONE).is_some(),
        "{glider:?} {plain:?}"
    );
}

#[test]
fn a_jolt_hurts_no_hull() {
    let mut range = armed(Weapon::Jolt, &[(MARK, 50), (MARK, 65), (MARK, 70)], 200);
    range.fire_and_settle(Weapon::Jolt);
    let state = ENEMIES.map(|unit| (range.world.tank(unit).shield, range.harm_to(unit)));
    assert_eq!(state, [(0, 0), (0, 0), (200, 0)]);
}

#[test]
fn smoke_hides_a_tank_for_half_a_minute_unless_it_leaves() {
    let mut range = armed(Weapon::SmokeScreen, &[(58, 50), (63, 50)], 0);
    range.fire_and_settle(Weapon::SmokeScreen);
    let hidden = |range: &Range| {
        range
            .world
            .survivors()
            .filter(|tank| range.world.is_hidden(tank))
            .count()
    };
    range.wait(seconds(29).into());
    assert_eq!(hidden(&range), 2);
    range.wait(seconds(2).into());
    assert_eq!(hidden(&range), 0);
}

#[test]
fn one_guidance_replaces_another_and_only_a_shot_that_it_suits_spends_it() {
    let mut range = armed(Weapon::ClusterBomb, &[], 0);
    for aid in Aid::ALL {
        range.tank(GUNNER).stock.add(Item::Aid(aid), 1);
        range.command(Command::Use(Item::Aid(aid)));
    }
    let armed =
        |range: &Range| Aid::ALL.map(|aid| range.world.tank(GUNNER).is_using(Item::Aid(aid)));
    let counts =
        |range: &Range| Aid::ALL.map(|aid| range.world.tank(GUNNER).stock.count(Item::Aid(aid)));
    assert_eq!(armed(&range), [false, false, true, true]);
    range.fire_and_settle(Weapon::ClusterBomb);
    assert_eq!(
        (armed(&range), counts(&range)),
        ([false, false, true, false], [1, 1, 1, 0])
    );
    range.command(Command::Use(Item::Aid(Aid::PlumbBob)));
    range.command(Command::Use(Item::Aid(Aid::ContactFuse)));
    assert_eq!(armed(&range), [false; 4]);
    assert_eq!(range.refusals(Refusal::OutOfStock), 1);
}

#[test]
fn use_acts_on_exactly_the_items_that_are_said_to_be_usable() {
    for item in Item::ALL {
        let mut range = Range::with_only(item);
        range.tank(GUNNER).health = 50;
        range.command(Command::Use(item));
        assert_eq!(
            range.refusals(Refusal::NotNeeded) == 0,
            item.is_usable(),
            "{item:?}"
        );
    }
}

#[test]
fn flak_ignores_a_light_shell_and_has_to_reload_after_a_heavy_one() {
    let flak = Item::Supply(Supply::FlakGun);
    let mut range = Range::with_only(flak);
    range.tank(GUNNER).stock.add(flak, 2);
    range.tank(GUNNER).shield = 200;
    for (weapon, left) in [
        (Weapon::BabyMissile, 3),
        (Weapon::Missile, 2),
        (Weapon::Missile, 2),
    ] {
        range.shell_gunner(weapon, 0);
        assert_eq!(range.tank(GUNNER).stock.count(flak), left);
    }
}

#[test]
fn one_armour_plate_lasts_the_round_but_does_nothing_against_sudden_death() {
    let plate = Item::Supply(Supply::Armour);
    let mut range = Range::with_only(plate);
    range.tank(GUNNER).stock.add(plate, 1);
    for (cause, health) in [
        (Cause::Fall, 80),
        (Cause::Blast(Charge::Wreck), 60),
        (Cause::SuddenDeath, 30),
    ] {
        range
            .world
            .hurt(GUNNER, 30, None, cause, &mut Events::default());
        assert_eq!(range.tank(GUNNER).health, health);
    }
    assert_eq!(range.tank(GUNNER).stock.count(plate), 1);
}

#[test]
fn a_jump_covers_250_metres_and_lands_softly_even_in_a_gorge() {
    let jet = Item::Supply(Supply::JumpJet);
    let mut range = Range::with_only(jet);
    range.shape(|x| if (60..90).contains(&x) { 16 } else { 128 });
    range.deploy(jet);
    range.settle();
    let tank = range.tank(GUNNER);
    assert_eq!(metres(tank.position.x - Fixed::from_int(50)), 250);
    assert_eq!((tank.position.z.round(), tank.health), (2, 100));
}
