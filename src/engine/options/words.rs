//! Splits a command line into options and their values. The server and the launcher use it too.

use super::Fault;
use crate::engine::GameInfo;
use crate::net::Name;

#[inline(never)]
pub fn same_word(typed: &[u8], word: &str) -> bool {
    typed.eq_ignore_ascii_case(word.as_bytes())
}

/// The rest of the line. As is usual on DOS, `/A/B` is two options, and a value may follow its
/// option after `=` or `:`.
pub struct Words<'a>(pub &'a [u8]);

impl<'a> Words<'a> {
    pub fn option(&mut self) -> Option<&'a [u8]> {
        self.0 = self.0.trim_ascii_start();
        (!self.0.is_empty()).then(|| self.take_until(1, b"/=:"))
    }

    pub(super) fn value(&mut self) -> &'a [u8] {
        self.skip_to_value();
        self.take_until(0, b"/")
    }

    pub(super) fn file_name(&mut self) -> Option<&'a [u8]> {
        self.skip_to_value();
        Some(self.take_until(0, b"")).filter(|name| !matches!(name, [] | [b'/', ..]))
    }

    /// The row of the set-up that an option names, and the value that follows it.
    pub(super) fn choice(&mut self, option: &[u8], game: &GameInfo) -> Result<(usize, u32), Fault> {
        let [b'/' | b'-', key @ ..] = option else {
            return Err(Fault::Unknown);
        };
        let row = game.setup.iter().position(|row| same_word(key, row.key));
        let row = row.ok_or(Fault::Unknown)?;
        let range = &game.setup[row].range;
        let value = self.phrase().and_then(|typed| range.parse(typed));
        Ok((row, value.ok_or(Fault::NeedsValue(range))?))
    }

    /// A value, which goes in double quotes if it has spaces. `None` if the quotes are not closed.
    #[inline(never)]
    pub fn phrase(&mut self) -> Option<&'a [u8]> {
        self.skip_to_value();
        Some(match self.0 {
            [b'"', rest @ ..] => {
                let end = rest.iter().position(|&byte| byte == b'"');
                let (inside, after) = rest.split_at(end?);
                self.0 = &after[1..];
                inside.trim_ascii()
            }
            _ => self.value(),
        })
    }

    /// Of a match or a player.
    pub fn name(&mut self) -> Result<Name, Fault> {
        let typed = self.phrase().ok_or(Fault::NeedsName)?;
        let name = Name::new(typed);
        let is_whole = !typed.is_empty() && name.as_bytes() == typed;
        is_whole.then_some(name).ok_or(Fault::NeedsName)
    }

    pub fn number(&mut self, least: u32, most: u32) -> Result<u32, Fault> {
        let number = str::from_utf8(self.value())
            .ok()
            .and_then(|digits| digits.parse().ok());
        number
            .filter(|number| (least..=most).contains(number))
            .ok_or(Fault::NeedsNumber { least, most })
    }

    fn skip_to_value(&mut self) {
        if let [b'=' | b':', rest @ ..] = self.0 {
            self.0 = rest;
        }
        self.0 = self.0.trim_ascii_start();
    }

    /// Takes at least `least` bytes, and then up to white space or one of `stops`.
    fn take_until(&mut self, least: usize, stops: &[u8]) -> &'a [u8] {
        let goes_on =
            |byte: &&u8| !byte.is_ascii_whitespace() && stops.iter().all(|stop| stop != *byte);
        let word;
        (word, self.0) = self
            .0
            .split_at(least + self.0[least..].iter().take_while(goes_on).count());
        word
    }
}
