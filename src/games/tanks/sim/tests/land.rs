//! Making the ground, and changing it.

use super::*;

fn heights(range: &Range) -> Vec<u8> {
    let map = range.world.terrain.heights();
    (0..=u16::MAX)
        .map(u16::to_le_bytes)
        .map(|[x, y]| map.get(x, y))
        .collect()
}

#[test]
fn maps_have_their_share_of_low_ground_and_peaks_and_dry_room_for_ten() {
    for seed in 0..35 {
        let landscape = Landscape::ALL[seed as usize % Landscape::COUNT];
        let range = Range::on(Some(landscape), seed, 10);
        let (world, heights) = (&range.world, heights(&range));
        let (recipe, terrain) = (landscape.recipe(), &world.terrain);
        let is_low = |&&height: &&u8| height < terrain.shore(0);
        let low = heights.iter().filter(is_low).count() * 100 / heights.len();
        let wanted = usize::from(recipe.low_percent);
        assert!(low.abs_diff(wanted) <= 7, "seed {seed}: {low}%");
        let peak = recipe.profile.last().unwrap() / 5 * 4;
        assert!(heights.iter().any(|&height| height > peak), "seed {seed}");
        assert!(terrain.structures().len() >= 40, "seed {seed}");
        for structure in terrain.structures() {
            assert_eq!(terrain.footing(structure.place()), Footing::Dry);
        }
        assert_eq!(world.terrain.checksum(), world.terrain.recount());
        for tank in world.tanks() {
            assert!(tank.position.z >= Fixed::ONE);
            assert_eq!(terrain.footing(tank.position.flat()), Footing::Dry);
            assert!(!terrain.has_structure_near(tank.position.flat(), 8));
            let ways = world
                .enemies_of(tank.id)
                .map(|enemy| offset(tank.position.flat(), enemy.position.flat()));
            let ways: Vec<_> = ways.collect();
            let nearest = ways.iter().map(|way| way.length()).min().unwrap();
            assert!(nearest.round() >= 25, "seed {seed}");
            assert!(ways.iter().any(
                |way| way.bearing() == tank.aim.heading && way.length() - nearest < Fixed::HALF
            ));
        }
    }
}

#[test]
fn the_rotation_plays_every_landscape_before_any_comes_again() {
    for seed in 0..50 {
        let war: Vec<_> = (1..=20)
            .map(|round| Landscape::in_rotation(seed, round))
            .collect();
        for rounds in war.windows(Landscape::COUNT) {
            assert!(Landscape::ALL.iter().all(|it| rounds.contains(it)));
        }
    }
    let opens_a_war = |landscape| (0..50).any(|seed| Landscape::in_rotation(seed, 1) == landscape);
    assert!(Landscape::ALL.into_iter().all(opens_a_war));
}

#[test]
fn the_landscapes_keep_their_keys() {
    let keys = "Desert Alpine Volcanic Islands Farmland Gorge Oilfield";
    assert_eq!(Landscape::KEYS.join(" "), keys);
    for (landscape, key) in Landscape::ALL.into_iter().zip(Landscape::KEYS) {
        assert_eq!(std::format!("{landscape:?}"), key);
    }
}

/// A face that rises by more than this in a cell is drawn as one stripe from afar.
#[test]
fn the_desert_has_hardly_any_sheer_faces() {
    for seed in 0..4 {
        let heights = heights(&Range::on(Some(Landscape::Desert), seed, 2));
        let is_sheer = |pair: &&[u8]| pair[0].abs_diff(pair[1]) > 20;
        let sheer = heights.windows(2).filter(is_sheer).count();
        assert!(sheer < heights.len() / 200, "seed {seed}: {sheer}");
    }
}

#[test]
fn maps_have_no_seam() {
    for seed in 0..9 {
        let range = Range::generated(seed, 2);
        let step = |a: i32, b: i32| -> f64 {
            let across = |at| (range.ground(a, at) - range.ground(b, at)).abs();
            let down = |at| (range.ground(at, a) - range.ground(at, b)).abs();
            (0..256).map(|at| across(at) + down(at)).sum()
        };
        assert!(
            step(255, 0) < 0.75 * (step(254, 255) + step(0, 1)),
            "seed {seed}"
        );
    }
}

#[test]
fn a_blast_leaves_a_bowl_with_a_rim_across_the_edges() {
    let mut range = Range::new();
    range.set_off(Weapon::Nuke, on_plain(0, 0));
    assert_eq!(range.ground(0, 0), 10.0);
    assert_eq!(range.ground(10, 0), 11.5);
    assert_eq!(range.ground(0, 246), 11.5);
    assert!(range.ground(236, 0) > 16.5);
    assert_eq!(range.ground(25, 0), 16.0);
}

#[test]
fn every_changed_cell_is_reported_once_and_the_checksum_keeps_up() {
    let mut range = Range::generated(5, 2);
    for (index, weapon) in Weapon::ALL.into_iter().enumerate() {
        let before = heights(&range);
        let centre = place(250 + index as i32 * 3, index as i32 * 32);
        range.log.clear();
        range.set_off(
            weapon,
            centre.at_height(range.world.terrain.height_at(centre)),
        );
        let mut reports = std::vec![0; before.len()];
        for event in &range.log {
            if let Event::GroundChanged(patch) = event {
                for (x, y) in (0..patch.rows).flat_map(|y| (0..patch.columns).map(move |x| (x, y)))
                {
                    let cell = [patch.west.wrapping_add(x), patch.north.wrapping_add(y)];
                    reports[usize::from(u16::from_le_bytes(cell))] += 1;
                }
            }
        }
        for (cell, height) in heights(&range).into_iter().enumerate() {
            assert!(reports[cell] == 1 || (reports[cell] == 0 && height == before[cell]));
        }
        assert_eq!(
            range.world.terrain.checksum(),
            range.world.terrain.recount()
        );
    }
}

#[test]
fn more_nukes_than_the_queue_holds_all_leave_craters() {
    let mut range = Range::new();
    for slot in 0..10 {
        range.world.shells.push(Shell {
            owner: GUNNER,
            weapon: Weapon::Nuke,
            flight: Flight {
                position: on_plain(slot % 5 * 50, 100 + slot / 5 * 100),
                velocity: Vec3::ZERO,
            },
            is_aimed: true,
            fuse: shell::Fuse::Struck,
            ..Shell::default()
        });
    }
    range.wait(200);
    for slot in 0..10 {
        assert_eq!(range.ground(slot % 5 * 50, 100 + slot / 5 * 100), 10.0);
    }
}

#[test]
fn dirt_buries_a_tank_and_a_riot_bomb_frees_it() {
    for dirt in [Weapon::DirtBall, Weapon::TonOfDirt] {
        let mut range = Range::new();
        range.set_off(dirt, on_plain(50, 50));
        assert!(range.ground(50, 50) >= 20.0);
        assert!(range.log.contains(&Event::Buried { unit: GUNNER }));
        range.shoot(Weapon::BabyRiotBomb);
        range.wait(80);
        assert!(!range.tank(GUNNER).buried);
        assert_eq!(range.tank(GUNNER).health, 100);
    }
}

#[test]
fn a_buried_tank_can_drive_its_way_up() {
    let mut range = Range::new();
    range.set_off(Weapon::DirtBall, on_plain(50, 50));
    range.drive(Drive::Forward, 120);
    assert!(!range.tank(GUNNER).buried);
    assert!(range.tank(GUNNER).fuel < 850);
}

#[test]
fn a_riot_bomb_digs_and_hurts_nobody() {
    let mut range = Range::new();
    range.set_off(Weapon::RiotBomb, on_plain(150, 150));
    assert_eq!(range.tank(TARGET).position.z.to_f64(), 12.5);
    assert_eq!(range.tank(TARGET).health, 100);
}

#[test]
fn plasma_spares_its_owner_and_the_ground() {
    let mut range = Range::new();
    range.tank(TARGET).position = on_plain(40, 50);
    let before = heights(&range);
    range.command(Command::Fire(Weapon::PlasmaBlast));
    range.wait(20);
    assert_eq!(range.tank(GUNNER).health, 100);
    assert_eq!(range.tank(TARGET).health, 17);
    assert!(heights(&range) == before);
}
