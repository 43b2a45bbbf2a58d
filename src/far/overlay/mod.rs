//! Memory that holds the menus' code at one time and a battle's pictures at another.
//!
//! Work that never happens in the action runs through one of the functions in [`bank`]. The link
//! step leaves the code that only such work calls in the program's file, and it is read into the
//! overlay when it is needed. The overlay has two parts:
//!
//! - the *kit*, for small work and for the way from one bank to another;
//! - the *window*, which holds one bank at a time.
//!
//! [`SharedBlock`]s lie over both parts. In a program with no overlay, all this is a plain call.
//!
//! [`swap`] has a window of its own after the overlay, for code that the action seldom needs.
//! [`optional`] is for the code of features that a run may do without.

pub mod bank;
pub mod optional;
mod place;
#[cfg_attr(target_os = "none", path = "dos.rs")]
#[cfg_attr(not(target_os = "none"), path = "host.rs")]
mod segment;
mod shared_block;
pub mod swap;

use core::{mem, ptr};

pub use bank::kit as overlaid;
pub use place::{Place, add_to_sum};
use segment::with_state;
#[cfg(not(target_os = "none"))]
pub use segment::{loads_so_far, swaps_so_far};
pub use shared_block::SharedBlock;

/// A place in memory that holds one part of the program's file at a time.
#[cfg(target_os = "none")]
#[derive(Clone, Copy)]
pub enum Slot {
    Window,
    SwapWindow,
    Optional(optional::Bank),
}

#[cfg(target_os = "none")]
impl Slot {
    pub const COUNT: usize = 2 + optional::Bank::COUNT;

    pub fn index(self) -> usize {
        match self {
            Self::Window => 0,
            Self::SwapWindow => 1,
            Self::Optional(bank) => 2 + bank as usize,
        }
    }
}

/// Where code comes from, the quickest first.
#[cfg_attr(
    not(target_os = "none"),
    expect(dead_code, reason = "the host moves no code")
)]
enum Source<'a> {
    Copy(&'a super::FarBlock),
    /// Extended memory.
    Store {
        offset: u32,
    },
    File,
}

/// Only the main thread comes here.
struct State {
    /// Rises each time that the overlay passes between code and shared blocks. It is odd while it
    /// holds code.
    era: u32,
    /// How many calls of overlaid work are under way.
    depth: u32,
    /// The bank that is in the window.
    loaded: Option<&'static Place>,
    /// The bank of the innermost work under way that is not the kit's.
    running: Option<&'static Place>,
    is_filling: bool,
}

impl State {
    const START: Self = Self {
        era: 0,
        depth: 0,
        loaded: None,
        running: None,
        is_filling: false,
    };

    fn holds_code(&self) -> bool {
        !self.era.is_multiple_of(2)
    }

    fn has_in_window(&self, bank: &Place) -> bool {
        self.loaded.is_some_and(|loaded| ptr::eq(loaded, bank))
    }
}

/// Loads the kit and `bank`. Returns the bank that has to come back when the work ends.
#[inline(never)]
fn begin_work(bank: &'static Place) -> Option<&'static Place> {
    if !with_state(|state| state.holds_code()) {
        let is_filling = with_state(|state| state.is_filling);
        assert!(!is_filling, "a block is being filled");
        segment::load(bank::KIT);
        with_state(|state| {
            state.era += 1;
            state.loaded = None;
        });
    }
    let outer = with_state(|state| {
        state.depth += 1;
        state.running
    });
    if !ptr::eq(bank, bank::KIT) {
        switch_to(Some(bank));
    }
    outer
}

/// Ends all the work that is under way, as far as the overlay is concerned. Returns what
/// [`resume_work`] needs.
#[inline(never)]
fn suspend_work() -> (u32, Option<&'static Place>) {
    with_state(|state| (mem::take(&mut state.depth), state.running.take()))
}

#[inline(never)]
fn resume_work((depth, bank): (u32, Option<&'static Place>)) {
    if depth > 0 {
        begin_work(bank.unwrap_or(bank::KIT));
        with_state(|state| state.depth = depth);
    }
}

#[inline(never)]
fn end_work(outer: Option<&'static Place>) {
    with_state(|state| state.depth -= 1);
    switch_to(outer);
}

#[inline(never)]
fn switch_to(bank: Option<&'static Place>) {
    with_state(|state| state.running = bank);
    if let Some(bank) = bank
        && !with_state(|state| state.has_in_window(bank))
    {
        segment::load(bank);
        with_state(|state| state.loaded = Some(bank));
    }
}

/// Every entrance starts with this call. It also keeps the compiler from merging the entrances of
/// two banks that happen to do the same work.
#[inline(never)]
fn assert_loaded(bank: &'static Place) {
    assert!(ptr::eq(bank, bank::KIT) || with_state(|state| state.has_in_window(bank)));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn loads_during(work: impl FnOnce()) -> u32 {
        let before = loads_so_far();
        work();
        loads_so_far() - before
    }

    #[test]
    fn a_bank_is_read_once_however_often_it_runs() {
        assert_eq!(loads_during(|| bank::menus(|| ())), 2, "the kit as well");
        assert_eq!(loads_during(|| bank::menus(|| overlaid(|| ()))), 0);
        assert_eq!(loads_during(|| overlaid(|| ())), 0);
        assert_eq!(loads_during(|| bank::menus(|| ())), 0);
    }

    #[test]
    fn resident_work_may_fill_a_block_and_the_code_comes_back_afterwards() {
        let mut block = SharedBlock::new(16);
        bank::lobby(|| {
            let fill = || assert_eq!(block.fill(|_| Ok::<_, ()>(())), Ok(()));
            assert_eq!(loads_during(|| bank::resident(fill)), 2);
            assert_eq!(loads_during(|| bank::resident(|| ())), 0);
        });
        assert!(!block.is_filled());
    }

    #[test]
    fn a_bank_comes_back_after_work_that_it_passed_to_another() {
        bank::lobby(|| {
            assert_eq!(loads_during(|| overlaid(|| bank::loaders(|| ()))), 2);
            assert_eq!(loads_during(|| bank::lobby(|| ())), 0);
        });
    }
}
