//! Each item has a situation in which it is the best. A test sets one up, plays it once with the
//! item and once with each rival, and requires the item's score to be higher than all of theirs.
//!
//! This file has the trial itself, and the weapons' situations. `gear.rs` has the equipment's.

use super::stock::Stock;
use super::*;

/// Where the gunner's usual aim lands a plain shell.
pub(super) const MARK: i32 = 105;
pub(super) const ENEMIES: [TankId; 3] = [TARGET, TankId::new(2), TankId::new(3)];

#[derive(Clone, Copy)]
pub(super) enum Rivals {
    /// Every other weapon or, for a piece of equipment, all other equipment.
    All,
    /// Those of them that cost no more apiece.
    NoDearer,
}

pub(super) fn assert_best(best: Item, rivals: Rivals, score: impl Fn(Item) -> i32) {
    let is_weapon = |item: Item| item.handling() == Handling::Fired;
    let best_score = score(best);
    for rival in Item::ALL {
        let is_affordable = rival.unit_price() <= best.unit_price();
        if rival != best
            && is_weapon(rival) == is_weapon(best)
            && (is_affordable || matches!(rivals, Rivals::All))
        {
            let rival_score = score(rival);
            assert!(
                best_score > rival_score,
                "{best:?} scores {best_score}, but {rival:?} scores {rival_score}"
            );
        }
    }
}

impl Range {
    /// As [`new`](Self::new), with three enemies far away. The gunner has one of the item, and
    /// nobody has anything else.
    pub(super) fn with_only(item: Item) -> Self {
        let mut world = World::new(&mut Arena::on_host(World::PARAGRAPHS));
        world.start(&Setup {
            seats: 4,
            quick: true,
            ..Setup::default()
        });
        world.enter(Phase::Battle);
        world.wind = Wind::default();
        let mut range = Self {
            world,
            log: Vec::new(),
        };
        for unit in range.world.ids() {
            let tank = range.tank(unit);
            tank.position = on_plain(180, 140 + 20 * i32::from(unit.number()));
            tank.stock = Stock::default();
            (tank.health, tank.fuel) = (Tank::MAX_HEALTH, Tank::FREE_FUEL);
        }
        range.tank(GUNNER).position = on_plain(50, 50);
        range.tank(GUNNER).aim = aim(90, 45, 600);
        range.tank(GUNNER).stock.add(item, 1);
        range.shape(|_| PLAIN * HEIGHT_UNITS_PER_CELL);
        range
    }

    /// Stands enemies on the ground, each with so many points of plain shield.
    pub(super) fn put_enemies(&mut self, places: &[(i32, i32)], shield: u8) {
        for (unit, &(x, y)) in ENEMIES.into_iter().zip(places) {
            let height = self.world.terrain.height_at(place(x, y));
            self.tank(unit).position = place(x, y).at_height(height);
            self.tank(unit).shield = shield;
        }
    }

    /// Fires a weapon, or uses equipment.
    pub(super) fn deploy(&mut self, item: Item) {
        self.command(match item {
            Item::Weapon(weapon) => Command::Fire(weapon),
            _ => Command::Use(item),
        });
    }

    /// Waits until everything has come to rest.
    pub(super) fn settle(&mut self) {
        for _ in 0..seconds(30) {
            self.wait(1);
            if self.world.is_quiet() {
                return;
            }
        }
        panic!("the field never falls quiet");
    }

    fn target_drives(&mut self, ticks: u16) {
        let mut orders = [Orders::default(); MAX_TANKS];
        orders[TARGET.index()].drive = Drive::Forward;
        for _ in 0..ticks {
            self.world.step(&orders, &mut Events::default());
        }
    }

    pub(super) fn harm_to(&self, unit: TankId) -> i32 {
        (Tank::MAX_HEALTH - self.world.tank(unit).health).into()
    }

    /// To the enemies' hulls.
    fn harm(&self) -> i32 {
        ENEMIES.map(|unit| self.harm_to(unit)).iter().sum()
    }

    /// Ground that falls steeply from both sides to a floor at column 125.
    fn dig_valley(&mut self) {
        self.shape(|x| 128 - (24 - (x - 125).abs()).max(0) * 4);
    }
}

/// The range after the gunner has used the item, in a situation that `prepare` sets up.
fn after(item: Item, prepare: impl Fn(&mut Range)) -> Range {
    let mut range = Range::with_only(item);
    prepare(&mut range);
    range.deploy(item);
    range.settle();
    range
}

/// The harm done to enemies at these places on the plain.
fn harm_at(item: Item, places: &[(i32, i32)], shield: u8) -> i32 {
    after(item, |range| range.put_enemies(places, shield)).harm()
}

fn assert_best_weapon(weapon: Weapon, rivals: Rivals, score: impl Fn(Item) -> i32) {
    assert_best(Item::Weapon(weapon), rivals, score);
}

#[test]
fn a_trident_is_best_when_the_shot_may_be_long_or_short() {
    assert_best_weapon(Weapon::Trident, Rivals::NoDearer, |item| {
        harm_at(item, &[(MARK - 11, 50)], 0).min(harm_at(item, &[(MARK + 12, 50)], 0))
    });
}

#[test]
fn a_hydra_is_best_against_a_column_of_shielded_tanks() {
    let column = [(MARK - 11, 50), (MARK, 50), (MARK + 11, 50)];
    assert_best_weapon(Weapon::Hydra, Rivals::All, |item| {
        harm_at(item, &column, 100)
    });
}

#[test]
fn a_carnival_is_best_for_a_flat_shot_into_a_group() {
    assert_best_weapon(Weapon::Carnival, Rivals::NoDearer, |item| {
        let range = after(item, |range| {
            range.tank(GUNNER).aim = aim(90, 8, 1000);
            range.put_enemies(&[(99, 39), (99, 61), (109, 57)], 0);
        });
        range.harm()
    });
}

#[test]
fn a_marble_is_best_for_a_shot_that_falls_short_on_the_level() {
    assert_best_weapon(Weapon::Marble, Rivals::NoDearer, |item| {
        harm_at(item, &[(MARK + 22, 50)], 0)
    });
}

#[test]
fn a_boulder_is_best_against_tanks_on_both_sides_of_a_valley() {
    assert_best_weapon(Weapon::Boulder, Rivals::NoDearer, |item| {
        let range = after(item, |range| {
            range.dig_valley();
            range.put_enemies(&[(132, 47), (132, 53), (119, 55)], 0);
        });
        range.harm()
    });
}

#[test]
fn a_cinder_keeps_a_place_alight_for_longest() {
    assert_best_weapon(Weapon::Cinder, Rivals::All, |item| {
        let mut range = Range::with_only(item);
        range.deploy(item);
        let is_alight = |_: &u16| {
            range.wait(1);
            !range.world.fires()[GUNNER.index()].flames().is_empty()
        };
        (0..seconds(20)).filter(is_alight).count() as i32
    });
}

#[test]
fn an_inferno_is_best_against_a_tank_that_drives_off_soon_after_the_shot_lands() {
    assert_best_weapon(Weapon::Inferno, Rivals::NoDearer, |item| {
        let mut range = Range::with_only(item);
        range.put_enemies(&[(MARK - 4, 50)], 100);
        range.tank(TARGET).aim = aim(0, 45, 0);
        range.deploy(item);
        range.wait(seconds(5).into());
        range.target_drives(seconds(6));
        range.harm()
    });
}

/// A ridge that the gunner's usual shot cannot clear, from column 92 to 108.
fn raise_ridge(range: &mut Range) {
    range.shape(|x| 64 + ((8 - (x - 100).abs()) * 64).clamp(0, 190));
    for unit in range.world.ids() {
        range.tank(unit).position.z = Fixed::from_int(8);
    }
}

#[test]
fn a_mole_is_best_against_a_tank_close_behind_a_ridge() {
    assert_best_weapon(Weapon::Mole, Rivals::NoDearer, |item| {
        let range = after(item, |range| {
            raise_ridge(range);
            range.put_enemies(&[(116, 50)], 0);
        });
        range.harm()
    });
}

#[test]
fn an_auger_is_best_for_a_close_shot_at_a_heavy_shield() {
    assert_best_weapon(Weapon::Auger, Rivals::NoDearer, |item| {
        harm_at(item, &[(MARK, 53)], 200)
    });
}

#[test]
fn a_sapper_is_best_for_a_rough_shot_at_a_heavy_shield() {
    assert_best_weapon(Weapon::Sapper, Rivals::NoDearer, |item| {
        harm_at(item, &[(MARK, 63)], 200)
    });
}

#[test]
fn termites_are_best_against_tanks_that_are_far_apart() {
    assert_best_weapon(Weapon::Termites, Rivals::All, |item| {
        harm_at(item, &[(MARK, 74), (MARK - 2, 27), (MARK + 18, 66)], 100)
    });
}

#[test]
fn a_quake_bomb_is_best_against_a_group_with_heavy_shields() {
    assert_best_weapon(Weapon::QuakeBomb, Rivals::All, |item| {
        harm_at(item, &[(MARK, 60), (MARK, 40), (MARK + 8, 58)], 200)
    });
}

#[test]
fn a_mud_pie_buries_a_tank_with_the_least_loss_of_time() {
    assert_best_weapon(Weapon::MudPie, Rivals::All, |item| {
        let range = after(item, |range| range.put_enemies(&[(MARK - 1, 50)], 0));
        let waiting = i32::from(range.world.tank(GUNNER).reload_ticks);
        if range.world.tank(TARGET).buried {
            -waiting
        } else {
            i32::MIN
        }
    });
}

#[test]
fn a_rampart_gives_the_widest_cover() {
    assert_best_weapon(Weapon::Rampart, Rivals::All, |item| {
        let range = after(item, |_| {});
        let is_covered = |&y: &i32| range.ground(MARK, y) > f64::from(PLAIN + 4);
        (20..80).filter(is_covered).count() as i32
    });
}

#[test]
fn only_slurry_buries_a_tank_in_a_hollow_from_the_slope_above() {
    assert_best_weapon(Weapon::Slurry, Rivals::All, |item| {
        let range = after(item, |range| {
            range.dig_valley();
            range.put_enemies(&[(125, 55)], 0);
        });
        range.world.tank(TARGET).buried.into()
    });
}

#[test]
fn a_shovel_charge_frees_a_buried_tank_without_sinking_it() {
    assert_best_weapon(Weapon::ShovelCharge, Rivals::All, |item| {
        let range = after(item, |range| {
            range.set_off(Weapon::TonOfDirt, on_plain(50, 50));
        });
        let tank = range.world.tank(GUNNER);
        (tank.is_alive() && !tank.buried && tank.position.z.round() == PLAIN).into()
    });
}

#[test]
fn only_a_laser_reaches_a_tank_far_behind_a_ridge() {
    assert_best_weapon(Weapon::Laser, Rivals::All, |item| {
        let range = after(item, |range| {
            raise_ridge(range);
            range.put_enemies(&[(150, 52)], 0);
        });
        range.harm()
    });
}

#[test]
fn only_a_minefield_hurts_a_tank_that_comes_by_later() {
    assert_best_weapon(Weapon::Minefield, Rivals::All, |item| {
        let mut range = after(item, |_| {});
        range.put_enemies(&[(MARK, 66)], 0);
        range.target_drives(seconds(3));
        range.settle();
        range.harm()
    });
}

#[test]
fn an_air_strike_is_best_when_the_shot_may_drift_to_either_side() {
    assert_best_weapon(Weapon::AirStrike, Rivals::All, |item| {
        harm_at(item, &[(MARK, 38)], 0).min(harm_at(item, &[(MARK, 62)], 0))
    });
}

#[test]
fn only_a_glider_mends_a_shot_that_was_aimed_far_wide() {
    assert_best_weapon(Weapon::Glider, Rivals::All, |item| {
        let mut range = Range::with_only(item);
        range.put_enemies(&[(95, 80)], 0);
        range.deploy(item);
        while let Some(shell) = range.world.shell_of(GUNNER) {
            let way = offset(shell.flight.position.flat(), place(95, 80));
            range.tank(GUNNER).aim.heading = way.bearing();
            range.wait(1);
        }
        range.harm()
    });
}

#[test]
fn a_jolt_takes_down_the_most_shield() {
    assert_best_weapon(Weapon::Jolt, Rivals::All, |item| {
        let range = after(item, |range| {
            range.put_enemies(&[(MARK, 62), (MARK, 38)], 200);
        });
        let shields = ENEMIES.map(|unit| i32::from(range.world.tank(unit).shield));
        -shields.iter().sum::<i32>()
    });
}

#[test]
fn only_a_smoke_screen_keeps_a_laser_from_finding_its_tank() {
    assert_best_weapon(Weapon::SmokeScreen, Rivals::All, |item| {
        let mut range = after(item, |range| range.put_enemies(&[(52, 120)], 0));
        range.tank(TARGET).stock.add(Item::Weapon(Weapon::Laser), 1);
        range.target_fires(Weapon::Laser);
        -range.harm_to(GUNNER)
    });
}
