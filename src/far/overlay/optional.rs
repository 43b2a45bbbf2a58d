//! Code that only some runs need, which takes memory only in those runs.
//!
//! An optional bank is read once, into memory that is reserved with the rest of its feature's, and
//! stays there. So unlike the other banks it may run at any time, even in an interrupt handler.
//! Work that comes before the bank has been loaded is a panic.

use super::{Place, segment};
use crate::far::{Arena, paragraphs_for};

/// The link step finds each bank by the names `PLACE`, `SEGMENT` and `enter` in this module. It
/// leads each call of `enter` to the segment that `SEGMENT` holds.
macro_rules! banks {
    ($($(#[$purpose:meta])* $name:ident $bank:ident,)*) => {
        #[derive(Clone, Copy)]
        pub enum Bank {
            $($bank,)*
        }

        impl Bank {
            #[cfg(target_os = "none")]
            pub const COUNT: usize = [$(Self::$bank),*].len();

            fn statics(self) -> (&'static Place, *mut u16) {
                match self {
                    $(Self::$bank => (&$name::PLACE, &raw mut $name::SEGMENT),)*
                }
            }
        }

        $(
            $(#[$purpose])*
            #[inline(always)]
            pub fn $name<T>(work: impl FnOnce() -> T) -> T {
                $name::enter(work)
            }

            mod $name {
                pub static PLACE: super::Place = super::Place::EMPTY;
                pub static mut SEGMENT: u16 = 0;

                #[inline(never)]
                pub fn enter<T>(work: impl FnOnce() -> T) -> T {
                    // This keeps the compiler from merging it with a function that does the same.
                    core::hint::black_box(&PLACE);
                    work()
                }
            }
        )*
    };
}

banks! {
    /// Choosing voices for effects, and mixing them.
    effects Effects,
    /// The sequencer, and the synthesisers that it drives.
    #[cfg_attr(
        not(target_os = "none"),
        expect(dead_code, reason = "only the PC's timer enters it")
    )]
    music Music,
    /// The node, its driver, and the ticks of a relayed match.
    network Network,
    /// Keeping track of what a game's cache holds. Like the cache, the ceiling does not count it.
    cache Cache,
}

impl Bank {
    /// It is zero on the host, and in a program that has no overlay.
    pub fn paragraphs(self) -> u16 {
        paragraphs_for(segment::code_bytes(self.statics().0))
    }

    /// If interrupt handlers run the code, `arena` must not be in the EMS page frame.
    pub fn load(self, arena: &mut Arena) {
        let (place, segment_word) = self.statics();
        let bytes = segment::code_bytes(place);
        if bytes > 0 {
            segment::keep_for_good(self, place, arena.take(bytes), segment_word);
        }
    }
}
