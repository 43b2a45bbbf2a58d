//! The suite's front door: `FRONTS.COM`, which stays in memory while a game runs and so is tiny, and
//! `MENU.EXE`, which it runs in between to ask what is next.

mod career;
mod menu;
mod shelf;
mod shell;
mod this_pc;

pub use menu::run_menu;
pub use shell::run_shell;

/// The menu's exit code for the first game on the shelf. The others follow it.
const FIRST_GAME_CODE: u8 = 10;

/// The menu's command line: this, the digit of the game to show first, and then the user's options.
/// It is no longer than the word FRONTS that they followed, so they still fit.
const MENU_OPTION: &[u8] = b"/G";

// The games' options that the launcher obeys too.
const NO_SOUND: &[u8] = b"NOSOUND";
const NO_NETWORK: &[u8] = b"NONET";

/// Whether the launcher may call NetBIOS or IPX, even only to see if they are there. `menu_line` is
/// the menu's command line.
pub fn may_use_network(menu_line: &[u8]) -> bool {
    !has_option(menu_line, NO_NETWORK)
}

/// The games' own parser would add 400 bytes to the shell, which stays in memory under them.
fn has_option(menu_line: &[u8], capitals: &[u8]) -> bool {
    const LOWER_CASE: u8 = 0x20;

    menu_line
        .windows(2 + capitals.len())
        .any(|text| match text {
            [_, b'/', word @ ..] | [..=b' ', b'-', word @ ..] => {
                let mut pairs = word.iter().zip(capitals);
                pairs.all(|(typed, capital)| typed & !LOWER_CASE == *capital)
            }
            _ => false,
        })
}
