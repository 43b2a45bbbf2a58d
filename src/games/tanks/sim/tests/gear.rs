//! The situation in which each piece of equipment is the best. `niches.rs` has the trial.

use super::niches::{ENEMIES, MARK, Rivals, assert_best};
use super::*;

impl Range {
    pub(super) fn target_fires(&mut self, weapon: Weapon) {
        self.tank(TARGET).reload_ticks = 0;
        let mut events = Events::default();
        self.world.obey(TARGET, Command::Fire(weapon), &mut events);
        self.settle();
    }

    /// Sends a shell of the target's down at the gunner, wherever that now is, to land `aside`
    /// cells to the south of it.
    pub(super) fn shell_gunner(&mut self, weapon: Weapon, aside: i32) {
        let ticks = Fixed::from_int(30);
        let mut shell = Shell::fired(self.world.tank(TARGET), weapon);
        let run = Vec3::new(-Fixed::HALF, Fixed::ZERO, -Fixed::ratio(1, 3));
        let goal = self.tank(GUNNER).centre() + place(0, aside).at_height(Fixed::ZERO);
        shell.flight.position = goal - run * ticks;
        shell.flight.position.z += self.world.rules().gravity() * ticks * ticks / 2;
        shell.flight.velocity = run;
        self.world.shells.push(shell);
        self.settle();
    }
}

/// The range after the gunner has used the item.
fn using(item: Item) -> Range {
    let mut range = Range::with_only(item);
    range.deploy(item);
    range.settle();
    range
}

/// What a Missile takes from the target's hull and shield, when the item is used first.
fn missile_damage(item: Item, prepare: impl Fn(&mut Range)) -> i32 {
    let mut range = using(item);
    range.tank(GUNNER).position = on_plain(50, 50);
    range
        .tank(GUNNER)
        .stock
        .add(Item::Weapon(Weapon::Missile), 1);
    prepare(&mut range);
    let shield = range.tank(TARGET).shield;
    range.command(Command::Fire(Weapon::Missile));
    range.settle();
    range.harm_to(TARGET) + i32::from(shield - range.tank(TARGET).shield)
}

#[test]
fn a_heat_seeker_is_best_for_a_shot_that_is_short_and_wide() {
    assert_best(Item::Aid(Aid::HeatSeeker), Rivals::All, |item| {
        missile_damage(item, |range| range.put_enemies(&[(MARK + 5, 57)], 0))
    });
}

#[test]
fn a_wind_vane_is_best_in_a_gale() {
    assert_best(Item::Aid(Aid::WindVane), Rivals::All, |item| {
        missile_damage(item, |range| {
            range.world.wind.now = place(0, 50);
            range.put_enemies(&[(MARK, 50)], 0);
        })
    });
}

#[test]
fn a_plumb_bob_is_best_for_a_shot_that_is_far_too_long() {
    assert_best(Item::Aid(Aid::PlumbBob), Rivals::All, |item| {
        missile_damage(item, |range| range.put_enemies(&[(MARK - 25, 51)], 0))
    });
}

#[test]
fn a_contact_fuse_is_best_against_a_shield_that_pushes_or_bounces() {
    for shield in [Shield::Repulsor, Shield::Mirror] {
        assert_best(Item::Aid(Aid::ContactFuse), Rivals::All, |item| {
            missile_damage(item, |range| {
                range.put_enemies(&[(MARK - 1, 50)], shield.points());
                range.tank(TARGET).shield_kind = shield;
            })
        });
    }
}

#[test]
fn a_repulsor_is_best_under_a_long_rain_of_small_shells() {
    assert_best(Item::Shield(Shield::Repulsor), Rivals::All, |item| {
        let mut range = using(item);
        for _ in 0..7 {
            range.shell_gunner(Weapon::BabyMissile, 1);
        }
        -range.harm_to(GUNNER)
    });
}

#[test]
fn only_a_mirror_hurts_the_enemy_who_fired() {
    assert_best(Item::Shield(Shield::Mirror), Rivals::All, |item| {
        let mut range = using(item);
        range.put_enemies(&[(MARK - 1, 50)], 0);
        range.tank(TARGET).aim = aim(270, 45, 600);
        range
            .tank(TARGET)
            .stock
            .add(Item::Weapon(Weapon::BabyNuke), 1);
        range.target_fires(Weapon::BabyNuke);
        range.harm_to(TARGET)
    });
}

#[test]
fn a_watchdog_is_best_for_a_tank_that_is_caught_with_its_shield_down() {
    assert_best(Item::Supply(Supply::Watchdog), Rivals::All, |item| {
        let mut range = Range::with_only(item);
        range.tank(GUNNER).stock.add(Item::Shield(Shield::Light), 1);
        range.shell_gunner(Weapon::BabyMissile, 0);
        -range.harm_to(GUNNER)
    });
}

#[test]
fn only_flak_saves_a_tank_from_a_nuke_that_it_did_not_see() {
    assert_best(Item::Supply(Supply::FlakGun), Rivals::All, |item| {
        let mut range = Range::with_only(item);
        range.shell_gunner(Weapon::Nuke, 0);
        -range.harm_to(GUNNER)
    });
}

#[test]
fn armour_is_best_against_what_comes_from_below() {
    assert_best(Item::Supply(Supply::Armour), Rivals::All, |item| {
        let mut range = using(item);
        range.shell_gunner(Weapon::Sapper, 13);
        -range.harm_to(GUNNER)
    });
}

#[test]
fn only_a_jump_jet_takes_a_tank_up_a_cliff() {
    assert_best(Item::Supply(Supply::JumpJet), Rivals::All, |item| {
        let mut range = Range::with_only(item);
        range.shape(|x| if (65..90).contains(&x) { 200 } else { 128 });
        range.deploy(item);
        range.drive(Drive::Forward, seconds(5).into());
        let tank = range.tank(GUNNER);
        (tank.position.z.round() == 25 && tank.position.y.round() == 50).into()
    });
}

#[test]
fn a_teleporter_is_best_for_a_tank_that_is_surrounded() {
    assert_best(Item::Supply(Supply::Teleporter), Rivals::All, |item| {
        let mut range = Range::with_only(item);
        range.put_enemies(&[(90, 50), (30, 20), (30, 80)], 0);
        range.deploy(item);
        range.settle();
        let here = range.tank(GUNNER).position.flat();
        let distance = |unit| offset(here, range.world.tank(unit).position.flat()).length();
        ENEMIES.map(distance).iter().min().unwrap().round()
    });
}
