//! Memory outside the data segment, and the inner loops that work on it.
//!
//! Compiled code never uses FS or GS, so the assembly here loads them freely and does not put
//! them back. It does put back DS and ES, which compiled code needs equal to SS.

mod arena;
mod block;
mod divide;
#[cfg(any(feature = "probes", not(target_os = "none")))]
#[doc(hidden)]
pub mod exercise;
mod map;
pub(crate) mod mix;
pub(crate) mod overlay;
pub(crate) mod pixels;
pub(crate) mod relief;
pub(crate) mod runs;
mod slice;
pub(crate) mod spans;
pub(crate) mod terrain;
pub(crate) mod tiles;

#[cfg_attr(target_os = "none", path = "storage_dos.rs")]
#[cfg_attr(not(target_os = "none"), path = "storage_host.rs")]
mod storage;

pub use arena::{Arena, paragraphs_for};
pub use block::FarBlock;
pub(crate) use divide::divide_wide;
pub use map::FarMap;
pub(crate) use overlay::{SharedBlock, overlaid};
pub(crate) use slice::FarSlice;
#[cfg(target_os = "none")]
pub(crate) use storage::copy;
