//! Far blocks that lie over the overlay's code.

use core::ops::Deref;

use super::segment::{self, with_state};
use crate::far::FarBlock;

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

    /// False again once overlaid work has invalidated it.
    pub fn is_filled(&self) -> bool {
        self.filled_in == Some(with_state(|state| state.era))
    }

    /// The only way to write to it.
    ///
    /// # Panics
    /// Within overlaid work, or if `fill` does any. Also if `fill` keeps the block that it was lent
    /// by swapping another for it, because it could later write over the overlay's code.
    pub fn fill<E>(&mut self, fill: impl FnOnce(&mut FarBlock) -> Result<(), E>) -> Result<(), E> {
        self.filled_in = None;
        let era = begin_filling();
        let lent = self.block.storage.address();
        let outcome = fill(&mut self.block);
        let returned = self.block.storage.address();
        assert!(returned == lent, "the block was swapped");
        with_state(|state| state.is_filling = false);
        self.filled_in = outcome.is_ok().then_some(era);
        outcome
    }
}

/// Returns the era.
#[inline(never)]
fn begin_filling() -> u32 {
    with_state(|state| {
        assert!(
            state.depth == 0 && !state.is_filling,
            "the overlay is in use"
        );
        state.is_filling = true;
        state.era += u32::from(state.holds_code());
        state.era
    })
}

impl Deref for SharedBlock {
    type Target = FarBlock;

    fn deref(&self) -> &FarBlock {
        debug_assert!(self.is_filled(), "overlaid work has invalidated this block");
        &self.block
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::far::{Arena, bank, overlaid};

    fn filled() -> SharedBlock {
        let mut shared = SharedBlock::new(16);
        assert_eq!(shared.fill(|_| Ok::<_, ()>(())), Ok(()));
        shared
    }

    #[test]
    fn blocks_last_until_overlaid_work_is_done() {
        let (first, second) = (filled(), filled());
        assert!(first.is_filled() && second.is_filled());
        assert_eq!(overlaid(|| bank::menus(|| 5)), 5);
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

    #[test]
    #[should_panic(expected = "the block was swapped")]
    fn the_block_cannot_be_kept() {
        let mut kept = Arena::on_host(1).take(16);
        let _ = filled().fill(|lent| {
            core::mem::swap(lent, &mut kept);
            Ok::<_, ()>(())
        });
    }
}
