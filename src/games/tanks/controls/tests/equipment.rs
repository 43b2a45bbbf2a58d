//! The inventory, the number keys, and the keys that use equipment.

use std::collections::BTreeSet;
use std::vec::Vec;

use super::inventory::{GROUPS, LAYOUT, MICKEYS_PER_STEP, MOST_IN_GROUP, ORDERS, key_of};
use super::*;
use crate::games::tanks::sim::{Aid, Stock, offset};

impl Duel {
    fn item_under_cursor(&self) -> Option<Item> {
        self.commander.cursor?.item(&self.tank().stock)
    }

    fn owned(&self) -> impl Iterator<Item = Item> + use<> {
        let stock = self.tank().stock.clone();
        Item::ALL
            .into_iter()
            .filter(move |&item| stock.count(item) > 0)
    }

    fn slide(&mut self, across: i16, down: i16) {
        let (step, up) = (MICKEYS_PER_STEP as i16, Button::default());
        self.mouse(across * step, down * step, up, up);
    }
}

#[test]
fn every_item_is_listed_once_in_a_column_that_has_room() {
    let listed: BTreeSet<_> = LAYOUT.iter().map(|(_, item)| item.index()).collect();
    assert_eq!(listed.len(), Item::COUNT);
    for column in 0..GROUPS {
        let items = LAYOUT.iter().filter(|(group, _)| *group as u8 == column);
        assert!((1..=MOST_IN_GROUP.into()).contains(&items.count()));
    }
}

#[test]
fn a_number_key_alone_reaches_every_item_in_stock() {
    let mut duel = Duel::new();
    assert!(duel.owned().count() > 40);
    for item in duel.owned() {
        duel.commander.cursor = None;
        let is_reached = (0..MOST_IN_GROUP).any(|_| {
            duel.type_number(key_of(item));
            match item {
                Item::Weapon(weapon) => {
                    duel.commander.weapon == weapon && duel.commander.cursor.is_none()
                }
                _ => duel.item_under_cursor() == Some(item),
            }
        });
        assert!(is_reached, "{item:?}");
    }
    assert_eq!(
        duel.tank().stock,
        Duel::new().tank().stock,
        "nothing is spent"
    );
}

#[test]
fn the_next_weapon_key_visits_each_weapon_in_stock_once() {
    let mut duel = Duel::new();
    let count = duel
        .owned()
        .filter(|item| matches!(item, Item::Weapon(_)))
        .count();
    let mut seen = BTreeSet::new();
    for _ in 0..count {
        duel.tap(Control::NextWeapon);
        seen.insert(duel.commander.weapon as u8);
    }
    assert_eq!(
        (seen.len(), duel.commander.weapon),
        (count, Weapon::BabyMissile)
    );
}

/// A pad has only its stick, and a mouse only its motion. With a full stock and with next to none,
/// each reaches everything and never leaves the cursor where it cannot get back from.
#[test]
fn four_directions_reach_every_item_and_order_from_everywhere() {
    for (stock, wraps) in [Duel::new().tank().stock.clone(), Stock::default()]
        .iter()
        .flat_map(|stock| [(stock, true), (stock, false)])
    {
        let reach = |start: Cursor| {
            let mut found = Vec::from([start]);
            let mut next = 0;
            while let Some(&from) = found.get(next) {
                for way in [[1, 0], [-1, 0], [0, 1], [0, -1]] {
                    let mut cursor = from;
                    cursor.step(way, wraps, stock);
                    if !found.contains(&cursor) {
                        found.push(cursor);
                    }
                }
                next += 1;
            }
            found
        };
        for start in reach(Cursor::default()) {
            let found = reach(start);
            for item in Item::ALL.into_iter().filter(|&item| stock.count(item) > 0) {
                assert!(
                    found.iter().any(|at| at.item(stock) == Some(item)),
                    "{item:?} from {start:?}"
                );
            }
            for order in ORDERS {
                assert!(
                    found.iter().any(|at| at.order() == Some(order)),
                    "{order:?} from {start:?}"
                );
            }
        }
    }
}

#[test]
fn the_stick_and_two_buttons_load_a_weapon_without_aiming_or_firing() {
    let mut duel = Duel::new();
    let aim = duel.tank().aim;
    for key in [
        Control::Inventory,
        Control::TurnRight,
        Control::Lower,
        Control::Fire,
    ] {
        duel.tap(key);
    }
    assert_eq!(
        (duel.commander.weapon, duel.commander.cursor),
        (Weapon::HeavyCluster, None)
    );
    assert_eq!((duel.tank().aim, duel.tank().reload_ticks), (aim, 0));
}

#[test]
fn the_mouse_raises_a_shield_without_firing() {
    let mut duel = Duel::new();
    duel.mouse(0, 0, Button::default(), CLICK);
    duel.slide(8, 0);
    assert_eq!(duel.item_under_cursor(), Some(Item::Shield(Shield::Light)));
    duel.mouse(0, 0, CLICK, Button::default());
    assert_eq!((duel.tank().shield, duel.tank().reload_ticks), (100, 0));
    assert_eq!(duel.commander.cursor, None);
}

#[test]
fn the_mouse_drives_with_its_left_button_until_its_right_is_clicked() {
    let mut duel = Duel::new();
    duel.mouse(0, 0, Button::default(), CLICK);
    duel.slide(0, 10);
    duel.mouse(0, 0, CLICK, Button::default());
    duel.mouse(0, 0, PRESS, Button::default());
    assert_eq!(
        (duel.commander.input.drive, duel.tank().reload_ticks),
        (Drive::Forward, 0)
    );

    duel.mouse(0, 0, Button::default(), CLICK);
    assert_eq!(duel.commander.cursor, None);
    duel.mouse(0, 0, CLICK, Button::default());
    assert!(duel.commander.input.drive == Drive::Stop && duel.tank().reload_ticks > 0);
}

#[test]
fn the_guidance_key_arms_each_kind_in_turn_and_then_none_and_leaves_the_fuse() {
    let mut duel = Duel::new();
    duel.tap(Control::Fuse);
    for guidance in [
        Some(Aid::HeatSeeker),
        Some(Aid::WindVane),
        Some(Aid::PlumbBob),
        None,
    ] {
        duel.tap(Control::Guidance);
        let armed = Aid::ALL
            .into_iter()
            .filter(|&aid| duel.tank().aids.has(aid));
        assert!(
            armed.eq(guidance.into_iter().chain([Aid::ContactFuse])),
            "{guidance:?}"
        );
    }
}

#[test]
fn the_jump_and_teleport_keys_move_the_tank() {
    for key in [Control::Jump, Control::Teleport] {
        let mut duel = Duel::new();
        let from = duel.tank().position.flat();
        duel.tap(key);
        duel.wait(80);
        assert!(
            offset(from, duel.tank().position.flat()).length().floor() > 20,
            "{key:?}"
        );
    }
}
