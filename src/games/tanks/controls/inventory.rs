//! The inventory: a column for each group of items, over two rows of orders.
//!
//! A number key reaches each group at once. The orders are all that a mouse or a pad has no
//! button for.

use super::{Buttons, Commander, Control};
use crate::engine::Controls;
use crate::games::tanks::sim::{Aid, Item, Shield, Stock, Supply, Weapon};
use crate::hal::Key;
use crate::settings::Axis;

/// In the order of the number keys, from 1 to 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Missiles,
    Splitting,
    Rolling,
    FireAndEnergy,
    Underground,
    Earth,
    Tools,
    Aids,
    Defence,
    Supplies,
}

pub const GROUPS: u8 = Group::Supplies as u8 + 1;
/// The most items that a column has room for.
pub const MOST_IN_GROUP: u8 = 7;

macro_rules! layout {
    ($($group:ident: $($kind:ident::$item:ident),*;)*) => {
        [$($((Group::$group, Item::$kind($kind::$item)),)*)*]
    };
}

/// Every item, in the order that the inventory lists them and the gun steps through them.
pub static LAYOUT: [(Group, Item); Item::COUNT] = layout! {
    Missiles: Weapon::BabyMissile, Weapon::Missile, Weapon::BabyNuke, Weapon::Nuke, Weapon::Glider;
    Splitting: Weapon::ClusterBomb, Weapon::HeavyCluster, Weapon::Trident, Weapon::Hydra,
        Weapon::Carnival, Weapon::AirStrike;
    Rolling: Weapon::Roller, Weapon::Marble, Weapon::Boulder, Weapon::Bouncer, Weapon::Minefield;
    FireAndEnergy: Weapon::Napalm, Weapon::Cinder, Weapon::Inferno, Weapon::Laser,
        Weapon::PlasmaBlast, Weapon::Jolt;
    Underground: Weapon::Mole, Weapon::Auger, Weapon::Sapper, Weapon::Termites, Weapon::QuakeBomb;
    Earth: Weapon::DirtBall, Weapon::TonOfDirt, Weapon::MudPie, Weapon::Rampart, Weapon::Slurry;
    Tools: Weapon::ShovelCharge, Weapon::BabyRiotBomb, Weapon::RiotBomb, Weapon::SmokeTracer,
        Weapon::SmokeScreen;
    Aids: Aid::HeatSeeker, Aid::WindVane, Aid::PlumbBob, Aid::ContactFuse;
    Defence: Shield::Light, Shield::Medium, Shield::Heavy, Shield::Repulsor, Shield::Mirror,
        Supply::Watchdog, Supply::FlakGun;
    Supplies: Supply::Battery, Supply::JumpJet, Supply::Teleporter, Supply::Fuel,
        Supply::Parachute, Supply::Armour;
};

/// Row by row. Each is two columns wide.
pub static ORDERS: [Control; GROUPS as usize] = [
    Control::FaceEnemy,
    Control::LastAim,
    Control::Zoom,
    Control::Look,
    Control::Ride,
    Control::Forward,
    Control::Back,
    Control::Scores,
    Control::Pass,
    Control::SelfDestruct,
];
pub const ORDERS_IN_ROW: u8 = GROUPS / 2;
const LAST_ROW: u8 = MOST_IN_GROUP + 1;

pub(super) const MICKEYS_PER_STEP: i32 = 24;
/// A held direction moves the cursor again after this many ticks, and then every few.
const REPEAT_DELAY_TICKS: u8 = 12;
const REPEAT_TICKS: u8 = 4;

/// What the tank has of one group, from the top of its column down.
fn column(stock: &Stock, column: u8) -> impl Iterator<Item = Item> {
    let is_there = move |&(group, item): &(Group, Item)| {
        (group as u8 == column && stock.count(item) > 0).then_some(item)
    };
    LAYOUT.iter().filter_map(is_there)
}

#[inline(never)]
fn item_at(stock: &Stock, group: u8, row: u8) -> Option<Item> {
    column(stock, group).nth(row.into())
}

#[inline(never)]
pub(super) fn place_in_layout(item: Item) -> usize {
    let place = LAYOUT.iter().position(|&(_, listed)| listed == item);
    place.unwrap_or_default()
}

/// The number key of an item's group.
pub fn key_of(item: Item) -> u8 {
    (LAYOUT[place_in_layout(item)].0 as u8 + 1) % GROUPS
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub column: u8,
    /// The rows from [`MOST_IN_GROUP`] on are the orders.
    pub row: u8,
    /// The mouse's motion that has not yet made a step.
    mickeys: [i8; 2],
    held_ticks: u8,
}

impl Cursor {
    /// On an item that the tank has.
    fn on(item: Item, stock: &Stock) -> Self {
        let group = LAYOUT[place_in_layout(item)].0 as u8;
        let row = (0..MOST_IN_GROUP).find(|&row| item_at(stock, group, row) == Some(item));
        Self {
            column: group,
            row: row.unwrap_or_default(),
            ..Self::default()
        }
    }

    pub fn item(&self, stock: &Stock) -> Option<Item> {
        item_at(stock, self.column, self.row)
    }

    pub fn order(&self) -> Option<Control> {
        let row = self.row.checked_sub(MOST_IN_GROUP)?;
        Some(ORDERS[usize::from(row * ORDERS_IN_ROW + self.column / 2)])
    }

    /// Follows the mouse. It stops at the edges, as a pointer would.
    pub(super) fn slide(&mut self, across: i32, down: i32, stock: &Stock) {
        for (axis, moved) in [across, down].into_iter().enumerate() {
            let mickeys = i32::from(self.mickeys[axis]) + moved;
            self.mickeys[axis] = (mickeys % MICKEYS_PER_STEP) as i8;
            let mut way = [0; 2];
            way[axis] = mickeys.signum();
            for _ in 0..(mickeys.abs() / MICKEYS_PER_STEP).min(GROUPS.into()) {
                self.step(way, false, stock);
            }
        }
    }

    /// Follows the keys or a stick. It wraps at the edges, so the orders are one step up.
    fn steer(&mut self, way: [i32; 2], stock: &Stock) {
        if way == [0; 2] {
            self.held_ticks = 0;
            return;
        }
        if self.held_ticks == REPEAT_DELAY_TICKS {
            self.held_ticks -= REPEAT_TICKS;
            self.step(way, true, stock);
        } else if self.held_ticks == 0 {
            self.step(way, true, stock);
        }
        self.held_ticks += 1;
    }

    /// Moves across or else down to the next thing that there is to choose.
    #[inline(never)]
    pub(super) fn step(&mut self, [across, down]: [i32; 2], wraps: bool, stock: &Stock) {
        let (mut column, mut row) = (i32::from(self.column), i32::from(self.row));
        let (columns, rows) = (i32::from(GROUPS), i32::from(LAST_ROW) + 1);
        for _ in 0..GROUPS {
            if across == 0 {
                row += down;
            } else {
                column += across * if self.order().is_some() { 2 } else { 1 };
            }
            if !wraps && (!(0..columns).contains(&column) || !(0..rows).contains(&row)) {
                return;
            }
            (column, row) = (column.rem_euclid(columns), row.rem_euclid(rows));
            let items = self::column(stock, column as u8).count() as i32;
            let is_shorter_column = across != 0 && items > 0;
            // Up from the orders, an empty column's top is a stop, or the way to the items is shut.
            let is_way_up = across == 0 && row == 0;
            if row >= MOST_IN_GROUP.into() || row < items || is_way_up {
                break;
            } else if is_shorter_column {
                row = items - 1;
                break;
            }
        }
        (self.column, self.row) = (column as u8, row as u8);
    }
}

impl Commander {
    /// Works the inventory, and turns what is chosen there into `buttons`.
    pub(super) fn use_inventory(
        &mut self,
        controls: &Controls,
        buttons: &mut Buttons,
        stock: &Stock,
    ) {
        if let Some(key) = controls.unbound {
            self.press_number(key, stock);
        }
        if buttons.pressed.has(Control::Inventory) {
            // With one button, a mouse or a pad has to be able to leave whatever it began.
            let was_busy = self.pedal.take().is_some()
                | self.look.take().is_some()
                | core::mem::take(&mut self.shows_scores)
                | self.cursor.take().is_some();
            if !was_busy {
                self.cursor = Some(Cursor::on(Item::Weapon(self.weapon), stock));
            }
        }

        if let Some(cursor) = &mut self.cursor {
            let axes = &controls.axes;
            cursor.steer([axes.scaled(Axis::X, 1), -axes.scaled(Axis::Y, 1)], stock);
            if buttons.pressed.take(Control::Fire) {
                let (item, order) = (cursor.item(stock), cursor.order());
                self.cursor = None;
                match (item, order) {
                    (Some(item), _) => self.choose(item),
                    (_, Some(Control::Forward | Control::Back | Control::SelfDestruct)) => {
                        self.pedal = order;
                    }
                    (_, Some(order)) => buttons.pressed.insert(order),
                    _ => {}
                }
            }
        }
        if let Some(pedal) = self.pedal {
            if buttons.pressed.take(Control::Fire) {
                self.used.insert(pedal);
            }
            if buttons.held.take(Control::Fire) {
                buttons.held.insert(pedal);
            }
        }
    }

    /// A weapon group's key loads its first weapon, and then each of the others in turn. Equipment
    /// is spent as soon as it is chosen, so its keys only bring the cursor to it.
    #[inline(never)]
    fn press_number(&mut self, key: Key, stock: &Stock) {
        let group = key.0.wrapping_sub(Key::DIGIT_1.0);
        if group >= GROUPS {
            return;
        }
        let loaded = Cursor::on(Item::Weapon(self.weapon), stock);
        let from = self.cursor.unwrap_or(loaded);
        let next = item_at(stock, group, from.row + 1).filter(|_| from.column == group);
        let item = next.or_else(|| item_at(stock, group, 0));
        self.used.insert(Control::NextWeapon);
        if let Some(Item::Weapon(weapon)) = item {
            self.weapon = weapon;
            if self.cursor.is_none() {
                return;
            }
        }
        // An empty group opens the inventory too, which shows why nothing was loaded.
        let top = Cursor {
            column: group,
            ..Cursor::default()
        };
        self.cursor = Some(item.map_or(top, |item| Cursor::on(item, stock)));
        self.pedal = None;
    }
}
