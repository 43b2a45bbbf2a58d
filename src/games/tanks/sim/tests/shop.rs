//! The shop's rules, and the items' keys.

use std::string::{String, ToString};

use super::*;

const CASH: u32 = 200_000;

fn shop(arms_level: u8) -> Range {
    let mut range = Range::new();
    let mut setup = Setup {
        arms_level,
        ..Setup::default()
    };
    setup.economy.starting_cash = CASH;
    range.world.start(&setup);
    range
}

fn goods() -> impl Iterator<Item = Item> {
    Item::ALL.into_iter().filter(|item| !item.is_unlimited())
}

#[test]
fn what_was_bought_on_this_visit_is_refunded_in_full_and_older_stock_is_not() {
    let mut range = shop(4);
    for item in goods() {
        range.tank(GUNNER).cash = CASH;
        range.tank(GUNNER).stock.add(item, 1);
        range.command(Command::Buy(item));
        assert_eq!(range.tank(GUNNER).cash, CASH - item.price(), "{item:?}");
        for _ in 0..item.bundle() {
            range.command(Command::Sell(item));
        }
        assert_eq!(range.tank(GUNNER).cash, CASH, "{item:?}");
        range.command(Command::Sell(item));
        assert_eq!(range.tank(GUNNER).cash, CASH + item.unit_price() * 6 / 10);
    }
}

#[test]
fn the_refund_ends_with_the_visit() {
    let mut range = shop(4);
    range.command(Command::Buy(Item::BATTERY));
    assert_eq!(range.world.resale_price(GUNNER, Item::BATTERY), 1_500);
    range.world.begin_round();
    range.world.enter(Phase::Shop);
    assert_eq!(range.world.resale_price(GUNNER, Item::BATTERY), 900);
}

#[test]
fn a_bundle_that_does_not_wholly_fit_is_sold_in_part() {
    let mut range = shop(4);
    for (batteries, spent) in [(4, 6_000), (7, 10_500), (7, 10_500)] {
        range.command(Command::Buy(Item::BATTERY));
        let tank = range.tank(GUNNER);
        assert_eq!(
            (tank.stock.count(Item::BATTERY), CASH - tank.cash),
            (batteries, spent)
        );
    }
    assert_eq!(range.refusals(Refusal::Full), 1);
}

#[test]
fn each_arms_level_adds_items_and_the_shop_sells_no_others() {
    let on_sale = [1, 2, 3, 4].map(|level| {
        let mut range = shop(level);
        for item in goods() {
            range.tank(GUNNER).cash = CASH;
            range.command(Command::Buy(item));
            let was_sold = range.tank(GUNNER).stock.count(item) > 0;
            assert_eq!(was_sold, item.goods().arms_level <= level, "{item:?}");
        }
        goods().count() - range.refusals(Refusal::NotOnSale)
    });
    assert_eq!(on_sale, [12, 30, 46, 53]);
}

/// Saved wars hold these. Add to the list, but never change a key or remove one.
const KEYS: &str = "baby-missile missile baby-nuke nuke dirt-ball ton-of-dirt baby-riot-bomb \
    riot-bomb plasma-blast cluster-bomb heavy-cluster bouncer roller napalm smoke-tracer trident \
    hydra carnival marble boulder cinder inferno mole auger sapper termites quake-bomb mud-pie \
    rampart slurry shovel-charge laser minefield air-strike glider jolt smoke-screen light-shield \
    medium-shield heavy-shield repulsor-shield mirror-shield battery fuel parachute watchdog \
    flak-gun armour-plate jump-jet teleporter heat-seeker wind-vane plumb-bob contact-fuse";

#[test]
fn keys_never_change_and_each_finds_its_item() {
    let keys: Vec<String> = Item::ALL
        .iter()
        .map(|item| item.key().to_string())
        .collect();
    assert_eq!(keys.join(" "), KEYS);
    for (item, key) in Item::ALL.into_iter().zip(keys) {
        assert_eq!(Item::from_key(key.as_bytes()), Some(item));
        assert_eq!(Item::from_key(item.name().as_bytes()), Some(item));
    }
    assert_eq!(Item::from_key(b"baby"), None);
}
