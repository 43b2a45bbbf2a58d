//! Matches on a LAN: finding them, the lobby, and the relay that gives every station the same
//! inputs. It knows no game's rules. [`Node`] is the way in, and `docs/wire-format.md` describes
//! what travels.

mod chat;
mod codec;
mod frame;
mod listings;
mod message;
mod name;
mod node;
#[cfg(any(test, target_os = "none"))]
pub(crate) mod provider;
mod reason;
mod relay;
mod station;
mod stream;
mod table;

pub use chat::{LONGEST_LINE, Line, LineKind};
pub use frame::{Input, Inputs};
pub use listings::{Listing, MOST_LISTINGS};
#[cfg(not(target_os = "none"))]
#[doc(hidden)]
pub use message::reseal;
pub use name::Name;
pub use node::{Hosting, Node, Status};
pub use reason::Reason;
pub use relay::Quality;
pub use table::{GameId, Member, Outfit, Phase, RULES_BYTES, Settings, Stage, Starter};

pub const MOST_SEATS: usize = crate::math::Seat::MOST;

/// The most that set-up data or a snapshot can be.
pub const MOST_DATA_BYTES: usize = 16 * 1024;

/// Worlds are compared after every so many ticks.
pub const CHECK_TICKS: u32 = 32;

/// A station whose world is further behind than this is dropped.
pub const HISTORY_TICKS: u32 = 512;

/// In place of a seat or a slot.
const NOBODY: u8 = 0xFF;

const _: () = {
    assert!(MOST_SEATS <= NOBODY as usize, "a seat travels as one byte");
    assert!(
        MOST_DATA_BYTES <= u16::MAX as usize,
        "a transfer's length travels as 16 bits"
    );
};

/// Every node counts beats, which are as long as ticks but never pause.
const fn beats(seconds: u16) -> u16 {
    crate::math::seconds(seconds)
}

/// Whoever is silent for this long has gone.
const SILENCE_BEATS: u16 = beats(5);
