//! What a station sends to the others beside choices and inputs: the game's own set-up data or
//! snapshot, and after it the mission, if the match is one.

use super::missions::{missions_of, parts_of};
use super::{Game, MatchKind, Sharing};
use crate::campaign::{MISSION_BYTES, receive_mission, write_mission};
use crate::far::FarBlock;
use crate::net::{MOST_DATA_BYTES, Node};

/// A mission's data ends with the length of the game's part.
const TRAILER_BYTES: u16 = 2;

/// The size of a game's block for all this, if it needs one.
pub(super) const fn data_bytes<G: Game>() -> Option<usize> {
    let for_mission = match G::MISSIONS {
        Some(_) => MISSION_BYTES + TRAILER_BYTES as usize,
        None => 0,
    };
    let bytes = own_bytes::<G>() + for_mission;
    assert!(
        bytes <= MOST_DATA_BYTES,
        "Game::SHARED_BYTES leaves no room for a mission"
    );
    if bytes > 0 { Some(bytes) } else { None }
}

const fn own_bytes<G: Game>() -> usize {
    match G::INFO.sharing {
        Sharing::Nothing => 0,
        _ => G::SHARED_BYTES,
    }
}

/// Adds the mission, if the match is one, after `own_length` bytes. Returns the whole length.
#[inline(never)]
pub(super) fn append_mission<G: Game>(
    game: &mut G,
    kind: MatchKind,
    data: &mut FarBlock,
    own_length: u16,
) -> u16 {
    if G::MISSIONS.is_none() || kind != MatchKind::Mission {
        return own_length;
    }
    let parts = parts_of(game);
    let end = write_mission(data, own_length, &mut parts.tracker.mission, parts.words);
    data.write(end, &own_length.to_le_bytes());
    end + TRAILER_BYTES
}

/// Takes the mission, if the match is one, into the game. Returns the length of the game's own part,
/// or `None` if the bytes make no sense.
#[inline(never)]
pub(super) fn take_mission<G: Game>(game: &mut G, kind: MatchKind, node: &mut Node) -> Option<u16> {
    let length = node.data_bytes();
    if kind != MatchKind::Mission {
        return Some(length);
    }
    G::MISSIONS?;
    let (data, end) = (node.data()?, length.checked_sub(TRAILER_BYTES)?);
    let own_length = u16::from_le_bytes([data.get(end), data.get(end + 1)]);
    if usize::from(own_length) > own_bytes::<G>() {
        return None;
    }
    let (vocabulary, parts) = (&missions_of::<G>().vocabulary, parts_of(game));
    parts.tracker.stop();
    let mission = &mut parts.tracker.mission;
    let read = receive_mission(data, own_length, vocabulary, mission, parts.words)?;
    (read == end).then_some(own_length)
}
