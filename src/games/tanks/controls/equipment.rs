//! Choosing weapons, and using what the tank carries.

use super::inventory::{LAYOUT, place_in_layout};
use super::{Buttons, Commander, Control, ControlSet, SELF_DESTRUCT_TICKS};
use crate::games::tanks::sim::{Aid, Command, Item, Shield, Stock, Supply, Tank, Weapon};

/// The controls that each use one item.
static SHORTCUTS: [(Control, Item); 4] = [
    (Control::Battery, Item::BATTERY),
    (Control::Fuse, Item::Aid(Aid::ContactFuse)),
    (Control::Jump, Item::Supply(Supply::JumpJet)),
    (Control::Teleport, Item::Supply(Supply::Teleporter)),
];

static GUIDANCE: [Aid; 3] = [Aid::HeatSeeker, Aid::WindVane, Aid::PlumbBob];

impl Commander {
    /// Loads a weapon, or uses anything else.
    #[inline(never)]
    pub(super) fn choose(&mut self, item: Item) {
        match item {
            Item::Weapon(weapon) => {
                self.weapon = weapon;
                self.used.insert(Control::NextWeapon);
            }
            Item::Shield(shield) => {
                self.shield = shield;
                self.used.insert(Control::RaiseShield);
                self.outbox.push(Command::Use(item));
            }
            Item::BATTERY => {
                self.used.insert(Control::Battery);
                self.outbox.push(Command::Use(item));
            }
            _ if item.is_usable() => self.outbox.push(Command::Use(item)),
            _ => {}
        }
    }

    /// Steps past whatever has run out.
    pub(super) fn choose_from_stock(&mut self, pressed: ControlSet, stock: &Stock) {
        let back = pressed.has(Control::PreviousWeapon);
        if pressed.has(Control::NextWeapon) || back {
            let stride = if back { Item::COUNT - 1 } else { 1 };
            let from = place_in_layout(Item::Weapon(self.weapon));
            for steps in 1..Item::COUNT {
                if let (_, Item::Weapon(weapon)) = LAYOUT[(from + steps * stride) % Item::COUNT]
                    && stock.has(weapon)
                {
                    self.weapon = weapon;
                    break;
                }
            }
        }
        if !stock.has(self.weapon) {
            self.weapon = Weapon::default();
        }

        if pressed.has(Control::NextShield) || stock.shields(self.shield) == 0 {
            let mut others = (1..Shield::COUNT)
                .map(|steps| Shield::ALL[(self.shield as usize + steps) % Shield::COUNT]);
            self.shield = others
                .find(|&shield| stock.shields(shield) > 0)
                .unwrap_or(self.shield);
        }
    }

    pub(super) fn give_commands(&mut self, buttons: &Buttons, tank: &Tank) {
        self.self_destruct_ticks = if buttons.held.has(Control::SelfDestruct) {
            self.self_destruct_ticks.saturating_add(1)
        } else {
            0
        };
        if self.self_destruct_ticks == SELF_DESTRUCT_TICKS {
            self.outbox.push(Command::SelfDestruct);
        }

        let pressed = buttons.pressed;
        if pressed == ControlSet::default() {
            return;
        }
        if pressed.has(Control::Fire) {
            if !self.has_shell {
                self.trigger_aim = self.input.aim;
            }
            self.outbox.push(Command::Fire(self.weapon));
        }
        if pressed.has(Control::Pass) {
            self.outbox.push(Command::Ready);
        }
        if pressed.has(Control::RaiseShield) {
            self.choose(Item::Shield(self.shield));
        }
        if pressed.has(Control::Guidance) {
            self.choose(Item::Aid(next_guidance(tank)));
        }
        for &(control, item) in &SHORTCUTS {
            if pressed.has(control) {
                self.choose(item);
            }
        }
    }
}

/// The guidance to use so as to arm each kind that the tank has in turn, and then none. Using the
/// one that is armed disarms it.
fn next_guidance(tank: &Tank) -> Aid {
    let armed = GUIDANCE.iter().position(|&aid| tank.aids.has(aid));
    let later = &GUIDANCE[armed.map_or(0, |place| place + 1)..];
    let next = later
        .iter()
        .find(|&&aid| tank.stock.count(Item::Aid(aid)) > 0);
    *next.unwrap_or(&GUIDANCE[armed.unwrap_or_default()])
}
