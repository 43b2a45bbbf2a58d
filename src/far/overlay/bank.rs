//! The overlay's banks, each with the function that runs work in it.
//!
//! Any such work invalidates every [`SharedBlock`](super::SharedBlock), so it is not for anything
//! that happens on each frame of action. Changing banks reads the disk, so all that one screen does
//! on each frame belongs in one bank. Work in one bank may run work in another.
//!
//! The work also gets a stack frame of its own, and so leaves no buffers in its caller's.

use super::{Place, assert_loaded, begin_work, end_work, resume_work, suspend_work};

/// The link step finds each bank by the names `PLACE` and `enter` in this module.
macro_rules! banks {
    ($($(#[$purpose:meta])* $name:ident,)*) => {$(
        $(#[$purpose])*
        // It has to stay in memory while the banks change, so it must not be inlined into one.
        #[inline(never)]
        pub fn $name<T>(work: impl FnOnce() -> T) -> T {
            let outer = begin_work(&$name::PLACE);
            let outcome = $name::enter(work);
            end_work(outer);
            outcome
        }

        mod $name {
            pub static PLACE: super::Place = super::Place::EMPTY;

            #[inline(never)]
            pub fn enter<T>(work: impl FnOnce() -> T) -> T {
                super::assert_loaded(&PLACE);
                work()
            }
        }
    )*};
}

banks! {
    /// Small work that is wanted from anywhere. It leaves the window as it is.
    kit,
    /// Reading the options, and printing at the prompt: the usage, a failure or the summary.
    command_line,
    /// Reserving memory, reading the settings, and taking over the machine.
    start_up,
    /// Reading and saving files.
    loaders,
    /// Reading a mission, and listing those in the folder.
    mission_reader,
    /// Reading effects and tunes.
    sound_loaders,
    /// Making the game, starting a match, and making its map.
    world_building,
    /// The title, set-up, options, help and credits.
    menus,
    /// The list of network matches, and the lobby.
    lobby,
    /// A game's screens between rounds, such as a shop.
    intermission,
    /// A game's screens outside a match, such as an editor.
    own_screens,
    /// A game's own pages of set-up.
    own_pages,
    /// Its lists of things that players have made.
    own_lists,
    /// Reading and saving its own kinds of file.
    own_files,
    /// Reading and saving careers.
    careers,
    /// The campaign's map, the list of missions, and the pages of players and totals.
    campaign,
    /// What comes before and after a mission: the briefing, the debriefing and the ending.
    briefings,
}

/// Lets overlaid work run something, such as a match, that needs the overlay for its own ends. The
/// caller's code is read back afterwards. The link step knows this function by its name, and keeps
/// it and all that it calls resident.
#[inline(never)]
pub fn resident<T>(work: impl FnOnce() -> T) -> T {
    let suspended = suspend_work();
    let outcome = work();
    resume_work(suspended);
    outcome
}

pub(super) const KIT: &Place = &kit::PLACE;
