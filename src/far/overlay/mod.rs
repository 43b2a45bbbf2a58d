//! Memory that holds the menus' code at one time and a battle's pictures at another.
//!
//! The link step puts whatever only [`overlaid`] work calls into a segment of its own, in a program
//! that asks for one. [`SharedBlock`]s lie over that segment. Each side is read from the disk again
//! when it is next needed. In any other program, `overlaid` is a plain call.

#[cfg_attr(target_os = "none", path = "dos.rs")]
#[cfg_attr(not(target_os = "none"), path = "host.rs")]
mod segment;

use core::ops::Deref;

use super::FarBlock;
#[cfg(target_os = "none")]
pub(crate) use segment::sum;
use segment::with_state;

/// Only the main thread comes here.
struct State {
    /// Rises each time that the segment changes hands. It is even while the code is there.
    era: u32,
    /// How many `overlaid` calls are under way.
    depth: u32,
    is_filling: bool,
}

impl State {
    const START: Self = Self {
        era: 0,
        depth: 0,
        is_filling: false,
    };

    fn holds_code(&self) -> bool {
        self.era.is_multiple_of(2)
    }
}

/// Does `work`, whose code need not be in memory at other times. It spoils every [`SharedBlock`],
/// so it is not for anything that happens on each frame of action.
///
/// The work also gets a stack frame of its own, and so leaves no buffers in its caller's.
#[inline(always)]
pub fn overlaid<T>(work: impl FnOnce() -> T) -> T {
    bring_code_back();
    run(work)
}

/// The link step knows this function by its name.
#[inline(never)]
fn run<T>(work: impl FnOnce() -> T) -> T {
    with_state(|state| state.depth += 1);
    let outcome = work();
    with_state(|state| state.depth -= 1);
    outcome
}

#[inline(never)]
fn bring_code_back() {
    if !with_state(|state| state.holds_code()) {
        assert!(
            !with_state(|state| state.is_filling),
            "a block is being filled"
        );
        segment::reload();
        with_state(|state| state.era += 1);
    }
}

/// A block for what can be loaded again. It takes nothing from an arena.
pub struct SharedBlock {
    block: FarBlock,
    /// The era in which it was last filled.
    filled_in: Option<u32>,
}

impl SharedBlock {
    /// # Panics
    /// If the program's overlay has no room left.
    pub fn new(bytes: usize) -> Self {
        Self {
            block: segment::take(bytes),
            filled_in: None,
        }
    }

    pub fn is_filled(&self) -> bool {
        self.filled_in == Some(with_state(|state| state.era))
    }

    /// The only way to write to it.
    ///
    /// # Panics
    /// Within [`overlaid`] work, or if `fill` does any. Also if `fill` keeps the block that it was
    /// lent by swapping another for it, because it could later write over the overlay's code.
    pub fn fill<E>(&mut self, fill: impl FnOnce(&mut FarBlock) -> Result<(), E>) -> Result<(), E> {
        self.filled_in = None;
        let era = begin_filling();
        let lent = self.block.storage.address();
        let outcome = fill(&mut self.block);
        assert!(
            self.block.storage.address() == lent,
            "the block was swapped"
        );
        with_state(|state| state.is_filling = false);
        self.filled_in = outcome.is_ok().then_some(era);
        outcome
    }
}

/// Returns the era.
#[inline(never)]
fn begin_filling() -> u32 {
    if with_state(|state| state.era == 0) {
        segment::remember_code();
    }
    with_state(|state| {
        assert!(
            state.depth == 0 && !state.is_filling,
            "the overlay is in use"
        );
        state.is_filling = true;
        state.era |= 1;
        state.era
    })
}

impl Deref for SharedBlock {
    type Target = FarBlock;

    fn deref(&self) -> &FarBlock {
        debug_assert!(self.is_filled(), "overlaid work has spoilt this block");
        &self.block
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled() -> SharedBlock {
        let mut shared = SharedBlock::new(16);
        assert_eq!(shared.fill(|_| Ok::<_, ()>(())), Ok(()));
        shared
    }

    #[test]
    fn blocks_last_until_overlaid_work_is_done() {
        let (first, second) = (filled(), filled());
        assert!(first.is_filled() && second.is_filled());
        assert_eq!(overlaid(|| overlaid(|| 5)), 5);
        let third = filled();
        assert!(!first.is_filled() && third.is_filled());
    }

    #[test]
    #[should_panic(expected = "the overlay is in use")]
    fn running_code_cannot_be_written_over() {
        overlaid(filled);
    }

    #[test]
    #[should_panic(expected = "being filled")]
    fn code_cannot_come_back_into_a_block_that_is_being_filled() {
        let _ = filled().fill(|_| overlaid(|| Ok::<_, ()>(())));
    }
}
