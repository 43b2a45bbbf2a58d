//! The lines of a saved war. `docs/tanks-wars.md` lists their keys, which must never change.

use core::ops;

use crate::games::tanks::screens::setup::{ROUNDS_ROW, TABLE};
use crate::games::tanks::sim::{
    Holding, Item, MAX_SEATS, MAX_TANKS, Player, Seat, Tank, TankId, World,
};
use crate::net::Name;
use crate::settings::{Choices, Range, SEATS_ROW, SavedGame, Sections};
use crate::ui::Names;

/// What one line says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Seed(u32),
    /// The round whose shop comes next.
    Round(u8),
    Choice {
        row: usize,
        value: u32,
    },
    Name(Seat, Name),
    Holding(TankId, Holding),
}

impl Line {
    /// `None` if this release does not know the key or the value.
    #[inline(never)]
    pub fn parse(key: &[u8], value: &[u8]) -> Option<Self> {
        let (group, rest) = split_at_dot(key);
        match group {
            b"seed" if rest.is_empty() => Some(Self::Seed(number(value)?)),
            b"round" if rest.is_empty() => Some(Self::Round(small_number(value)?)),
            b"setup" => {
                let row = TABLE.iter().position(|row| row.key.as_bytes() == rest)?;
                let value = TABLE[row].range.parse(value)?;
                Some(Self::Choice { row, value })
            }
            _ => {
                let unit = tank_numbered(group.strip_prefix(b"tank")?)?;
                let seat = unit.seat(MAX_SEATS as u8)?;
                match rest {
                    b"name" => Some(Self::Name(seat, Name::new(value))),
                    _ => Some(Self::Holding(unit, parse_holding(rest, value)?)),
                }
            }
        }
    }
}

/// Takes lines off `rest`, which starts as the place of a war, until it understands one.
#[inline(never)]
pub fn next_line(sections: &Sections, rest: &mut ops::Range<u16>) -> Option<Line> {
    let mut buffer = [0; _];
    while rest.start < rest.end {
        let (key, value) = sections.take_line(rest, &mut buffer);
        if let Some(line) = Line::parse(key, value) {
            return Some(line);
        }
    }
    None
}

fn parse_holding(key: &[u8], value: &[u8]) -> Option<Holding> {
    Some(match key {
        b"cash" => Holding::Cash(number(value)?),
        b"wins" => Holding::RoundsWon(small_number(value)?),
        b"kills" => Holding::Kills(small_number(value)?),
        b"damage" => Holding::Damage(number(value)?),
        b"killed_by" => Holding::KilledBy(tank_numbered(value)?),
        _ => {
            let item = Item::from_key(key.strip_prefix(b"item.")?)?;
            Holding::Stock(item, small_number(value)?)
        }
    })
}

fn split_at_dot(key: &[u8]) -> (&[u8], &[u8]) {
    match key.iter().position(|&byte| byte == b'.') {
        Some(dot) => (&key[..dot], &key[dot + 1..]),
        None => (key, b""),
    }
}

#[inline(never)]
fn number(digits: &[u8]) -> Option<u32> {
    const ANY_NUMBER: Range = Range::number(0, u32::MAX, 1, "");
    ANY_NUMBER.parse(digits)
}

fn small_number(digits: &[u8]) -> Option<u8> {
    number(digits)?.try_into().ok()
}

/// The file counts tanks from 1, as the set-up does.
fn tank_numbered(digits: &[u8]) -> Option<TankId> {
    let index = small_number(digits)?.checked_sub(1)?;
    (usize::from(index) < MAX_TANKS).then(|| TankId::new(index))
}

/// A war between two rounds, ready to be written.
pub struct Progress<'a> {
    pub world: &'a World,
    pub names: &'a Names,
    pub choices: &'a Choices,
    /// The round whose shop comes next.
    pub round: u8,
}

impl SavedGame for Progress<'_> {
    fn understands(&self, key: &[u8], value: &[u8]) -> bool {
        Line::parse(key, value).is_some()
    }

    fn write(&self, section: &mut Sections) {
        section.add(format_args!("seed"), &self.world.setup().seed);
        section.add(format_args!("round"), &self.round);
        for (row, (setting, &value)) in TABLE.iter().zip(self.choices).enumerate() {
            // A default is left out, so that a later release may change it. The scores would make no
            // sense with another number of tanks or of rounds.
            if value == setting.usual && row != SEATS_ROW && row != ROUNDS_ROW {
                continue;
            }
            let key = format_args!("setup.{}", setting.key);
            match setting.range {
                Range::Words(words) => section.add(key, &words[value as usize]),
                Range::Number { .. } => section.add(key, &value),
            }
        }
        for seat in Seat::all(self.world.setup().seats) {
            self.write_tank(self.world.tank_of(seat), section);
        }
    }
}

impl Progress<'_> {
    fn write_tank(&self, tank: &Tank, section: &mut Sections) {
        let (number, record) = (tank.id.number() + 1, &tank.record);
        if self.world.player_of(tank.id) == Player::Person {
            section.add(format_args!("tank{number}.name"), self.names.of(tank.id));
        }
        let figures = [
            ("cash", tank.cash),
            ("wins", record.rounds_won.into()),
            ("kills", record.kills.into()),
            ("damage", record.damage),
        ];
        for (key, figure) in figures {
            section.add(format_args!("tank{number}.{key}"), &figure);
        }
        if let Some(enemy) = record.killed_by {
            section.add(
                format_args!("tank{number}.killed_by"),
                &(enemy.number() + 1),
            );
        }
        for item in tank.stock.items().filter(|item| !item.is_unlimited()) {
            let key = format_args!("tank{number}.item.{}", item.key());
            section.add(key, &tank.stock.count(item));
        }
    }
}
