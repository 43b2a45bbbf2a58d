//! Why a node is not in the match that it asked for.

use super::codec::Codec;
use crate::far::{Text, text};
use crate::math::list_variants;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    // The relay sends these.
    OtherGame,
    OtherVersion,
    Full,
    Begun,
    Behind,
    Silent,
    // A node finds these out for itself.
    OtherProtocol,
    NotFound,
    NameTaken,
    NoNetwork,
    HostLeft,
    HostLost,
    /// The game could make no sense of the set-up data or the snapshot.
    BadData,
}

list_variants!(Reason {
    OtherGame,
    OtherVersion,
    Full,
    Begun,
    Behind,
    Silent,
    OtherProtocol,
    NotFound,
    NameTaken,
    NoNetwork,
    HostLeft,
    HostLost,
    BadData,
});

impl Reason {
    pub const fn text(self) -> Text {
        match self {
            Self::OtherGame => text!("That match is of another game"),
            Self::OtherVersion | Self::OtherProtocol => text!("The host has another version"),
            Self::Full => text!("The match is full"),
            Self::Begun => text!("The match has begun"),
            Self::Behind => text!("This PC fell too far behind"),
            Self::Silent => text!("The host stopped hearing this PC"),
            Self::NotFound => text!("No match of that name answers"),
            Self::NameTaken => text!("That name is in use"),
            Self::NoNetwork => text!("NetBIOS could not add a name"),
            Self::HostLeft => text!("The host has left"),
            Self::HostLost => text!("The host has vanished"),
            Self::BadData => text!("The match's data could not be read"),
        }
    }

    pub(super) fn carry(refusal: &mut Option<Self>, codec: &mut Codec) {
        // Zero stands for none, and the reasons that the relay sends follow.
        const CODES: usize = 1 + Reason::OtherProtocol as usize;
        let code = refusal.map_or(0, |reason| reason as u8 + 1);
        *refusal = codec
            .code(code, CODES)
            .checked_sub(1)
            .map(|index| Self::ALL[index]);
    }
}
