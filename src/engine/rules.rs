//! A match's set-up as the bytes that the lobby carries, and the limits on a game's tables.

use super::{GameInfo, MatchKind, SEATS_ROW};
use crate::campaign::LONGEST_TITLE;
use crate::mission::Difficulty;
use crate::net::{RULES_BYTES, Settings};
use crate::settings::{Choices, MOST_ACTIONS, MOST_CHOICES, Setting, unpadded};

/// The first byte of the rules is the kind of match, and the rows follow it.
const FIRST_ROW_BYTE: usize = 1;
/// That byte for a mission, whose difficulty and title follow it.
const MISSION: u8 = 2;
const TITLE_BYTE: usize = 2;

/// Run at compile time for every game, so that a table that has outgrown its room cannot be built.
pub const fn check_limits(info: &GameInfo) {
    assert!(
        info.actions.len() <= MOST_ACTIONS,
        "the game has more actions than settings::MOST_ACTIONS"
    );
    check_setup_table(info.setup);
}

const fn check_setup_table(table: &[Setting]) {
    assert!(
        table.len() <= MOST_CHOICES,
        "the set-up table has more rows than settings::MOST_CHOICES"
    );
    let (mut row, mut bytes) = (0, FIRST_ROW_BYTE);
    while row < table.len() {
        bytes += bytes_for(table, row);
        row += 1;
    }
    assert!(
        bytes <= RULES_BYTES,
        "the set-up table's values need more bytes than net::RULES_BYTES"
    );
}

/// A row takes only the bytes that its greatest value needs, which for most is one. The seats take
/// none, since they travel in a field of their own.
const fn bytes_for(table: &[Setting], row: usize) -> usize {
    match table[row].range.most() {
        _ if row == SEATS_ROW => 0,
        0..=0xFF => 1,
        0x100..=0xFFFF => 2,
        _ => 4,
    }
}

#[inline(never)]
pub fn write_rules(table: &[Setting], seed: u32, kind: MatchKind, choices: &Choices) -> Settings {
    let mut settings = Settings {
        seed,
        seats: choices[SEATS_ROW] as u8,
        ..Settings::default()
    };
    settings.rules[0] = u8::from(kind == MatchKind::Quick);
    let mut at = FIRST_ROW_BYTE;
    for (row, choice) in choices[..table.len()].iter().enumerate() {
        let length = bytes_for(table, row);
        settings.rules[at..][..length].copy_from_slice(&choice.to_le_bytes()[..length]);
        at += length;
    }
    settings
}

/// A mission has no choices. Its title and difficulty are for the lobby to show.
#[inline(never)]
pub fn write_mission_rules(seed: u32, seats: u8, difficulty: Difficulty, title: &[u8]) -> Settings {
    let mut settings = Settings {
        seed,
        seats,
        ..Settings::default()
    };
    settings.rules[..TITLE_BYTE].copy_from_slice(&[MISSION, difficulty as u8]);
    settings.rules[TITLE_BYTE..][..title.len()].copy_from_slice(title);
    settings
}

/// The difficulty's number and the title, if the match is a mission.
pub fn mission_in(settings: &Settings) -> Option<(u8, &[u8])> {
    let title = unpadded(&settings.rules[TITLE_BYTE..][..LONGEST_TITLE]);
    (settings.rules[0] == MISSION).then_some((settings.rules[FIRST_ROW_BYTE], title))
}

/// Any bytes give choices that are in range.
#[inline(never)]
pub fn read_rules(table: &[Setting], settings: &Settings) -> (MatchKind, Choices) {
    let mut choices: Choices = [0; _];
    let mut at = FIRST_ROW_BYTE;
    for (row, Setting { range, .. }) in table.iter().enumerate() {
        let (mut bytes, length) = ([0; 4], bytes_for(table, row));
        bytes[..length].copy_from_slice(&settings.rules[at..][..length]);
        at += length;
        let choice = match row {
            SEATS_ROW => settings.seats.into(),
            _ => u32::from_le_bytes(bytes),
        };
        choices[row] = choice.max(range.least()).min(range.most());
    }
    let kind = match settings.rules[0] {
        0 => MatchKind::Full,
        MISSION => MatchKind::Mission,
        _ => MatchKind::Quick,
    };
    (kind, choices)
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::far::Text;
    use crate::settings::Range;

    /// A row for each of these greatest values.
    fn table(greatest: impl Iterator<Item = u32>) -> Vec<Setting> {
        let row = |most| Setting {
            key: "",
            label: Text::EMPTY,
            hint: Text::EMPTY,
            range: Range::number(2, most, 1, ""),
            usual: 2,
        };
        greatest.map(row).collect()
    }

    fn fullest_table() -> Vec<Setting> {
        let greatest = [10, 255, 256, 65_535, 1_000_000, 3];
        let narrow = core::iter::repeat(9);
        table(greatest.into_iter().chain(narrow).take(MOST_CHOICES))
    }

    #[test]
    fn every_row_of_the_fullest_table_crosses_the_network() {
        let table = fullest_table();
        check_setup_table(&table);
        for (kind, below_most) in [(MatchKind::Quick, 0), (MatchKind::Full, 1)] {
            let choices = core::array::from_fn(|row| table[row].range.most() - below_most);
            let sent = write_rules(&table, 7, kind, &choices);
            assert_eq!(read_rules(&table, &sent), (kind, choices));
        }
    }

    #[test]
    fn any_bytes_give_choices_in_range() {
        let table = fullest_table();
        let choices_from = |byte| {
            let (seats, rules) = (byte, [byte; _]);
            let sent = Settings {
                seats,
                rules,
                ..Settings::default()
            };
            read_rules(&table, &sent).1
        };
        assert_eq!(choices_from(0), [2; MOST_CHOICES]);
        let greatest: Choices = core::array::from_fn(|row| table[row].range.most());
        assert_eq!(choices_from(0xFF), greatest);
    }

    #[test]
    #[should_panic(expected = "more rows")]
    fn one_row_too_many_is_refused() {
        check_setup_table(&table(core::iter::repeat_n(9, MOST_CHOICES + 1)));
    }

    #[test]
    #[should_panic(expected = "more bytes")]
    fn rows_too_wide_for_the_lobby_are_refused() {
        check_setup_table(&table(core::iter::repeat_n(1_000_000, 13)));
    }
}
