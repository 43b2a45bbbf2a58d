//! The editor's menu.

use super::tools::Command;
use super::{Editor, Workshop};
use crate::far::{Text, text};
use crate::games::racer::slots::{Packed, SLOTS, Source};
use crate::hal::{Area, DataError};
use crate::settings::{Range, Setting};
use crate::ui::{Cursor, Form, Layout};

const MENU: Layout = Layout {
    area: Area::new(50, 4, 220, 160),
    heading: text!("Track"),
    row_height: 14,
    has_hints: true,
};

static SLOT: Setting = Setting {
    key: "",
    label: text!("Slot"),
    hint: text!("Where Save puts the track. The ten originals are never overwritten."),
    range: Range::number(1, SLOTS as u32, 1, ""),
    usual: 1,
};
static SEASON: Setting = Setting {
    key: "",
    label: text!("Season"),
    hint: text!("It changes only the colours."),
    range: Range::Words(&["Summer", "Autumn", "Drought", "Winter"]),
    usual: 0,
};

/// Each has a label and a hint.
const LAST_BUTTONS: [(Text, Text, Choice); 4] = [
    (
        text!("Save"),
        text!("Races in that slot will then use this track."),
        Choice::Save,
    ),
    (
        text!("Restore the original"),
        text!("Brings back the slot's first track. Save to keep it, or Undo."),
        Choice::Restore,
    ),
    (
        text!("Clear"),
        text!("Nothing but grass. Undo brings it all back."),
        Choice::Clear,
    ),
    (text!("Leave the editor"), Text::EMPTY, Choice::Leave),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    GoOn,
    Save,
    Restore,
    Clear,
    Leave,
}

impl Editor {
    /// Returns the command that the player chose there, if any.
    #[inline(never)]
    pub(super) fn show_menu(&mut self, shop: &mut Workshop) -> Result<Option<Command>, DataError> {
        let before = (shop.world.track.name, shop.world.track.season);
        let choice = self.choose(shop)?;

        // A new name or season is a step of its own, or undoing the last stroke would take it too.
        let after = (shop.world.track.name, shop.world.track.season);
        if after != before {
            (shop.world.track.name, shop.world.track.season) = before;
            self.remember(shop);
            (shop.world.track.name, shop.world.track.season) = after;
        }
        match choice {
            Choice::GoOn => {}
            Choice::Save => return Ok(Some(Command::Save)),
            Choice::Leave => return Ok(Some(Command::Leave)),
            Choice::Restore => self.restore_original(shop)?,
            Choice::Clear => {
                self.remember(shop);
                shop.world.track.clear();
                self.check(shop);
            }
        }
        Ok(None)
    }

    /// Works the name, the season and the slot, until the player presses a button.
    fn choose(&mut self, shop: &mut Workshop) -> Result<Choice, DataError> {
        let mut cursor = Cursor::default();
        loop {
            let (track, mut choice) = (&mut shop.world.track, None);
            let mut offer = |form: &mut Form, label, hint, meaning| {
                if form.button(label, hint) {
                    choice = Some(meaning);
                }
            };
            shop.ui.begin_frame();
            let mut form = Form::begin(shop.ui, &mut cursor, &MENU);
            offer(&mut form, text!("Go on editing"), Text::EMPTY, Choice::GoOn);
            form.text_entry(
                text!("Name"),
                text!("Type up to 14 letters."),
                &mut track.name,
            );
            track.season = form.setting(&SEASON, track.season.into()) as u8;
            self.slot = form.setting(&SLOT, self.slot as u32 + 1) as usize - 1;
            for (label, hint, meaning) in LAST_BUTTONS {
                offer(&mut form, label, hint, meaning);
            }
            if form.end() {
                choice = Some(Choice::GoOn);
            }
            shop.scenery.load(shop.ui, track.season)?;
            shop.ui.end_frame();
            if let Some(choice) = choice {
                return Ok(choice);
            }
        }
    }

    fn restore_original(&mut self, shop: &mut Workshop) -> Result<(), DataError> {
        self.remember(shop);
        let scratch = shop.ui.canvas.lend_pixels();
        match Packed::read(shop.ui.machine, scratch, self.slot, Source::Original) {
            Ok(_) => shop.world.track.unpack(scratch, 0),
            Err(error) => shop.ui.notify(format_args!("{error}")),
        }
        self.check(shop);
        shop.scenery.load(shop.ui, shop.world.track.season)
    }
}
