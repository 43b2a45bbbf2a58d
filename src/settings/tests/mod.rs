//! `FRONTS.CFG` as people edit it, and as several games and PCs share it.

mod keys;
mod reading;
mod saving;
mod stick;
mod upgrading;

use std::string::{String, ToString};
use std::vec::Vec;

use super::test_disk::Disk;
use super::*;
use crate::far::{Arena, FarBlock, Text, paragraphs_for};
use crate::hal::{Key, SCREEN_BYTES};

const FIRE: usize = 0;
const JUMP: usize = 1;
static ACTIONS: [Action; 2] = [
    Action::new("fire", "Fire", Key::SPACE, Some(Key::ENTER)),
    Action::new("jump", "Jump", Key::J, None),
];
static SETUP: [Setting; 1] = [Setting {
    key: "gravity",
    label: Text::EMPTY,
    hint: Text::EMPTY,
    range: Range::number(50, 200, 10, "%"),
    usual: 100,
}];

const CLEAN: &str = "name = Ann; #1\r\nsound = Off\r\nmusic = MIDI\r\nmusic_volume = 3\r\n\
    test.gravity = 120\r\ntest.key.fire = Comma, Semicolon\r\ntest.key.jump = none\r\n";

fn scratch() -> FarBlock {
    Arena::on_host(paragraphs_for(SCREEN_BYTES)).take(SCREEN_BYTES)
}

fn disk(text: impl AsRef<[u8]>) -> Disk {
    Disk {
        file: Some(text.as_ref().to_vec()),
        position: 0,
    }
}

/// One run of a game.
struct Run {
    settings: Settings,
    baseline: Settings,
    complaints: Vec<String>,
}

impl Run {
    fn start(file: impl AsRef<[u8]>) -> Self {
        Self::of_game(Settings::usual("TEST", &ACTIONS, &SETUP), file)
    }

    fn of_game(mut settings: Settings, file: impl AsRef<[u8]>) -> Self {
        let mut complaints = Vec::new();
        let found = settings.load(&mut disk(file), &mut scratch());
        found.list(&mut |line| complaints.push(line.to_string()));
        assert_eq!(found.is_empty(), complaints.is_empty());
        for line in &complaints {
            assert!(line.len() < 80, "the screen would cut this short: {line}");
        }
        Self {
            baseline: settings.clone(),
            settings,
            complaints,
        }
    }

    fn save_to(&mut self, disk: &mut Disk) -> Result<(), String> {
        let changes = self.settings.changes_since(&self.baseline);
        let saved = self.settings.save(&changes, disk, &mut scratch());
        saved.map_err(|error| error.to_string())?;
        self.baseline = self.settings.clone();
        Ok(())
    }

    /// Returns what becomes of `file`.
    fn save_over(&mut self, file: &str) -> String {
        let mut disk = disk(file);
        self.save_to(&mut disk).unwrap();
        String::from_utf8(disk.file.unwrap()).unwrap()
    }

    fn values(&self) -> Vec<entry::Value> {
        let entries = self.settings.entries();
        entries
            .map(|(_, entry)| self.settings.value(entry))
            .collect()
    }

    /// As in `Space Enter`, with `-` for an empty slot.
    fn keys(&self, action: usize) -> String {
        let keys = self.settings.bindings.keys(action);
        keys.map(|key| key.map_or("-", key_name)).join(" ")
    }
}
