//! What a station sends to the others beside choices and inputs: the game's own set-up data or
//! snapshot, and after it the mission, if the match is one.
//!
//! A game that shares nothing of its own keeps no block for this. Its mission passes through the
//! back buffer, while the screen still shows the lobby.

use super::missions::{missions_of, parts_of};
use super::rules::read_rules;
use super::session::Session;
use super::{Game, MatchKind, Sharing};
use crate::campaign::{MISSION_BYTES, receive_mission, write_mission};
use crate::far::FarBlock;
use crate::net::{MOST_DATA_BYTES, Status};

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
    if own_bytes::<G>() > 0 {
        Some(bytes)
    } else {
        None
    }
}

pub(super) const fn borrows_block<G: Game>() -> bool {
    G::MISSIONS.is_some() && own_bytes::<G>() == 0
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
pub(super) fn take_mission<G: Game>(
    game: &mut G,
    kind: MatchKind,
    data: &FarBlock,
    length: u16,
) -> Option<u16> {
    if kind != MatchKind::Mission {
        return Some(length);
    }
    G::MISSIONS?;
    let end = length.checked_sub(TRAILER_BYTES)?;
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

impl<G: Game> Session<'_, '_, G> {
    /// Whether a mission is starting whose data has to pass through the back buffer.
    pub(super) fn is_mission_waiting(&mut self) -> bool {
        let node = self.link.node();
        borrows_block::<G>()
            && node.status() == Status::Starting
            && read_rules(G::INFO.setup, node.settings()).0 == MatchKind::Mission
    }

    /// Leaves it in the back buffer. The relay gives up on a transfer that stalls, so this ends.
    #[inline(never)]
    pub(super) fn pass_mission(&mut self) {
        self.ui.spoil_scene();
        let block = self.ui.canvas.lend_pixels();
        let mut has_written = false;
        while self.link.node().status() == Status::Starting {
            if !has_written && self.link.node().is_giving() {
                let write = || append_mission(self.game, MatchKind::Mission, block, 0);
                let length = self.link.during(write);
                self.link.node().set_data_bytes(length);
                has_written = true;
            }
            self.link.node().lend_block(block);
            self.link.pump(self.ui.machine);
        }
    }
}
