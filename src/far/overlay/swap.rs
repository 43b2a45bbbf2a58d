//! Code that the action needs only now and then, which takes turns in one small window.
//!
//! Unlike an overlay [`bank`](super::bank), a swap bank invalidates nothing, so it may run in the
//! middle of a battle. A PC with memory to spare keeps copies of the banks, in ordinary memory or
//! else in a *store* in extended memory, and changes banks in about a millisecond. Any other reads
//! the bank from the disk. So a swap bank is for work that an event or a key sets off, and never
//! for work that every tick does.

use core::ptr;

use super::{Place, Source, segment};
use crate::far::FarBlock;

/// The link step finds each bank by the names `PLACE` and `enter` in this module.
macro_rules! banks {
    ($($(#[$purpose:meta])* $name:ident,)*) => {
        const COUNT: usize = [$(stringify!($name)),*].len();
        static BANKS: [&Place; COUNT] = [$(&$name::PLACE),*];

        $(
            $(#[$purpose])*
            // It has to stay in memory while the banks change, so it must not be inlined into one.
            #[inline(never)]
            pub fn $name<T>(work: impl FnOnce() -> T) -> T {
                let outer = switch_to(Some(&$name::PLACE));
                let outcome = $name::enter(work);
                switch_to(outer);
                outcome
            }

            mod $name {
                pub static PLACE: super::Place = super::Place::EMPTY;

                #[inline(never)]
                pub fn enter<T>(work: impl FnOnce() -> T) -> T {
                    super::assert_running(&PLACE);
                    work()
                }
            }
        )*
    };
}

// Those that are needed most often come first, because copies are kept in this order.
banks! {
    /// The rules for something that happens, such as a shot or a hit.
    rules,
    /// The view's answer to events: sprays, sounds and the camera.
    reactions,
    /// Putting events into words.
    messages,
    /// Using a weapon or equipment, and the few seconds in which a special one is at work.
    arms,
    /// A computer player's choices, as against carrying them out.
    decisions,
    /// Working out where a shot will fall, and where one fell.
    forecasts,
    /// Drawing what is in view only now and then, such as fire or a warning.
    rare_figures,
    /// Changing turns, paying out, and the few seconds of a jump.
    bookkeeping,
    /// A game's own captions and screens that come by themselves, such as a replay.
    battle_screens,
    /// What a mission asks of a computer player.
    duties,
    /// Putting a mission's objectives and radio messages into lines.
    mission_words,
    /// Those that a key opens, such as an inventory.
    inventory,
    /// The world's checksum and snapshot, for the network.
    archive,
    /// A mission's events, and what they do to the world.
    missions,
    /// The pause menu.
    panels,
    /// Reading a picture.
    pictures,
    /// Loading a screen, or a battle's sheets, and cutting those into sprites.
    sheets,
    /// Reading on in a tune that is too big for its memory.
    tunes,
    /// Reading what a character says.
    talk,
}

/// These last banks get no copy. They run seldom, or read the disk anyway.
const RAREST: usize = 6;
/// Each bank has this much of the store, which is more than any window needs.
const STORE_PITCH: u32 = 16 * 1024;

/// Only the main thread comes here.
pub(super) struct State {
    /// The bank that is in the window.
    loaded: Option<&'static Place>,
    /// The bank of the innermost work under way.
    running: Option<&'static Place>,
    /// In the order of [`BANKS`].
    copies: [Option<FarBlock>; COUNT - RAREST],
    has_store: bool,
}

impl State {
    pub const START: Self = Self {
        loaded: None,
        running: None,
        copies: [const { None }; _],
        has_store: false,
    };
}

fn is_same(bank: Option<&Place>, other: &Place) -> bool {
    bank.is_some_and(|bank| ptr::eq(bank, other))
}

/// Puts every bank in extended memory, and returns whether the PC has enough. No swapped work may
/// be under way.
pub fn fill_store() -> bool {
    let store = |(number, bank): (u32, &'static Place)| match segment::code_bytes(bank) as u32 {
        0 => true,
        bytes => bytes <= STORE_PITCH && segment::store(bank, number * STORE_PITCH),
    };
    let has_store = segment::open_store(COUNT as u32 * STORE_PITCH) && (0..).zip(BANKS).all(store);
    segment::with_swap_state(|state| {
        assert!(state.running.is_none());
        (state.loaded, state.has_store) = (None, has_store);
    });
    has_store
}

/// Keeps a copy of each bank for which `reserve` can supply a block of the size that it is given.
pub fn keep_copies(mut reserve: impl FnMut(usize) -> Option<FarBlock>) {
    for (number, bank) in BANKS.into_iter().enumerate().take(COUNT - RAREST) {
        let bytes = segment::code_bytes(bank);
        if bytes > 0
            && let Some(mut copy) = reserve(bytes)
        {
            segment::read_copy(bank, &mut copy);
            segment::with_swap_state(|state| state.copies[number] = Some(copy));
        }
    }
}

/// Returns the bank that was running, which has to come back when the work ends.
#[inline(never)]
fn switch_to(bank: Option<&'static Place>) -> Option<&'static Place> {
    segment::with_swap_state(|state| {
        if let Some(bank) = bank
            && !is_same(state.loaded, bank)
        {
            let number = BANKS.iter().take_while(|&&it| !ptr::eq(it, bank)).count();
            let offset = number as u32 * STORE_PITCH;
            let source = match state.copies.get(number) {
                Some(Some(copy)) => Source::Copy(copy),
                _ if state.has_store => Source::Store { offset },
                _ => Source::File,
            };
            segment::swap_in(bank, source);
            state.loaded = Some(bank);
        }
        core::mem::replace(&mut state.running, bank)
    })
}

/// Every entrance starts with this call. It also keeps the compiler from merging the entrances of
/// two banks that happen to do the same work.
#[inline(never)]
fn assert_running(bank: &'static Place) {
    assert!(segment::with_swap_state(|state| is_same(
        state.running,
        bank
    )));
}

#[cfg(test)]
mod tests {
    use super::super::{SharedBlock, swaps_so_far};
    use super::*;

    fn swaps_during(work: impl FnOnce()) -> u32 {
        let before = swaps_so_far();
        work();
        swaps_so_far() - before
    }

    #[test]
    fn a_bank_stays_in_the_window_until_another_is_needed() {
        assert_eq!(swaps_during(|| rules(|| ())), 1);
        assert_eq!(swaps_during(|| rules(|| rules(|| ()))), 0);
        assert_eq!(swaps_during(|| panels(|| ())), 1);
    }

    #[test]
    fn a_bank_comes_back_after_work_that_it_passed_to_another() {
        rules(|| {
            assert_eq!(swaps_during(|| pictures(|| ())), 2);
            assert_eq!(swaps_during(|| rules(|| ())), 0);
        });
    }

    #[test]
    fn swapped_work_may_fill_a_shared_block_and_invalidates_none() {
        let mut block = SharedBlock::new(16);
        assert_eq!(block.fill(|_| pictures(|| Ok::<_, ()>(()))), Ok(()));
        reactions(|| ());
        assert!(block.is_filled());
    }
}
