//! The computer's use of the whole arsenal.

use fronts::games::tanks::sim::{Event, Item, Mode, Phase, Setup, World};

use crate::{COMPUTERS, play, veterans};

/// How often the computer players bought each item, and used one up in battle.
struct Tally {
    bought: [u32; Item::COUNT],
    used: [u32; Item::COUNT],
}

fn tally(wars: impl Iterator<Item = Setup>) -> Tally {
    let (mut bought, mut used) = ([0; Item::COUNT], [0; Item::COUNT]);
    for setup in wars {
        let mut stocks = Vec::new();
        let inputs = |world: &World| {
            for (index, tank) in world.tanks().iter().enumerate() {
                if index == stocks.len() {
                    stocks.push(tank.stock.clone());
                } else if tank.stock != stocks[index] {
                    for item in Item::ALL {
                        let has_fewer = tank.stock.count(item) < stocks[index].count(item);
                        used[item.index()] += u32::from(has_fewer && world.phase() != Phase::Shop);
                    }
                    stocks[index] = tank.stock.clone();
                }
            }
            COMPUTERS
        };
        play(&setup, inputs, |_, event| {
            if let Event::Bought { item, .. } = event {
                bought[item.index()] += 1;
            }
        });
    }
    Tally { bought, used }
}

#[test]
fn the_computer_buys_and_uses_every_item() {
    let tally = tally((0..30).map(|seed| veterans(seed, 10, 8)));
    let mut neglected = Vec::new();
    for item in Item::ALL.into_iter().filter(|item| !item.is_unlimited()) {
        let (bought, used) = (tally.bought[item.index()], tally.used[item.index()]);
        println!("{}: {bought} bundles bought, {used} used", item.name());
        if bought == 0 || used == 0 {
            neglected.push(item);
        }
    }
    assert_eq!(neglected, []);
}

#[test]
fn the_computer_shops_within_the_arms_level_in_every_mode() {
    for (arms_level, mode) in (1..).zip([Mode::RealTime, Mode::Turns, Mode::Volleys]) {
        let tally = tally((0..3).map(|seed| Setup {
            arms_level,
            mode,
            ..veterans(seed, 4, 3)
        }));
        let bought = Item::ALL
            .into_iter()
            .filter(|item| tally.bought[item.index()] > 0);
        let highest = bought.map(|item| item.goods().arms_level).max();
        assert_eq!(highest, Some(arms_level));
    }
}

#[test]
fn the_manual_gives_each_item_s_bundle_price_and_damage() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/tanks-arsenal.md");
    let manual = std::fs::read_to_string(path).unwrap().replace(',', "");
    for item in Item::ALL.into_iter().filter(|item| !item.is_unlimited()) {
        let start = format!("| {} |", item.name());
        let line = manual.lines().find(|line| line.starts_with(&start));
        let cells: Vec<_> = line.expect(&start).split('|').map(str::trim).collect();
        let terms = [item.bundle().to_string(), item.price().to_string()];
        assert_eq!(cells[3..5], terms, "{item:?}");
        if let Item::Weapon(weapon) = item {
            let mut numbers = cells[6].split(' ').filter_map(|word| word.parse().ok());
            let damage: u8 = numbers.next_back().unwrap_or(0);
            assert_eq!(damage, weapon.spec().warhead.damage, "{item:?}");
        }
    }
}
