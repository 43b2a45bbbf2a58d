//! Memory outside the data segment, and the inner loops that work on it.
//!
//! Compiled code never uses FS or GS, so the assembly here loads them freely and does not put
//! them back. It does put back DS and ES, which compiled code needs equal to SS.

mod arena;
mod ascii;
mod block;
mod divide;
#[cfg(any(feature = "probes", not(target_os = "none")))]
#[doc(hidden)]
pub mod exercise;
mod map;
pub(crate) mod mix;
pub(crate) mod overlay;
pub(crate) mod pixels;
#[cfg(target_os = "none")]
pub(crate) mod program;
pub(crate) mod relief;
pub(crate) mod runs;
mod slice;
pub(crate) mod spans;
pub(crate) mod stored_text;
mod stowed;
pub(crate) mod terrain;
pub(crate) mod tiles;

#[cfg_attr(target_os = "none", path = "storage_dos.rs")]
#[cfg_attr(not(target_os = "none"), path = "storage_host.rs")]
mod storage;

pub use arena::{Arena, PARAGRAPHS_PER_KB, paragraphs_for};
pub(crate) use ascii::ascii_text;
pub use block::FarBlock;
pub(crate) use divide::divide_wide;
pub use map::FarMap;
#[cfg(not(target_os = "none"))]
#[doc(hidden)]
pub use overlay::{
    Place as OverlayPlace, add_to_sum as add_to_overlay_sum, loads_so_far as overlay_loads_so_far,
    swaps_so_far,
};
pub(crate) use overlay::{SharedBlock, bank, optional, overlaid, swap};
pub(crate) use slice::FarSlice;
#[cfg(target_os = "none")]
pub(crate) use storage::copy;
pub use stored_text::Text;
#[cfg(not(target_os = "none"))]
#[doc(hidden)]
pub use stored_text::{CACHE_BYTES as TEXT_CACHE_BYTES, reads_so_far as text_reads_so_far};
pub(crate) use stored_text::{LONGEST_TEXT, text};
pub(crate) use stowed::Stowed;
