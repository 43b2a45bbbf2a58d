//! The editor's menu.

use super::tools::Command;
use super::{DEFAULT_NAME, Editor, Workshop};
use crate::far::{Text, text};
use crate::games::racer::sim::{Place, Track};
use crate::hal::{Area, DataError};
use crate::settings::{Range, Setting};
use crate::ui::{Cursor, Form, Layout, Ui};

const MENU: Layout = Layout {
    area: Area::new(50, 10, 220, 146),
    heading: text!("Track"),
    row_height: 14,
    has_hints: true,
};

static PLACE: Setting = Setting {
    key: "",
    label: text!("Place"),
    hint: text!("It decides the scenery, the special surface and the hazard."),
    range: Range::Words(&Place::NAMES),
    usual: 0,
};

/// Each has a label and a hint.
const LAST_BUTTONS: [(Text, Text, Choice); 4] = [
    (
        text!("Save"),
        text!("The originals are never overwritten."),
        Choice::Save,
    ),
    (
        text!("Save as a new track"),
        text!("Saves it beside the one that you opened."),
        Choice::SaveAsNew,
    ),
    (
        text!("Clear"),
        text!("Nothing but bare ground. Undo brings it all back."),
        Choice::Clear,
    ),
    (text!("Leave the editor"), Text::EMPTY, Choice::Leave),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    GoOn,
    Save,
    SaveAsNew,
    Clear,
    Leave,
}

impl Editor {
    /// Returns the command that the player chose there, if any.
    #[inline(never)]
    pub(super) fn show_menu(&mut self, shop: &mut Workshop) -> Result<Option<Command>, DataError> {
        let before = (shop.world.track.name, shop.world.track.place);
        let choice = choose(shop.ui, &mut shop.world.track);

        // A new name or place is a step of its own, or undoing the last stroke would take it too.
        let after = (shop.world.track.name, shop.world.track.place);
        if after != before {
            (shop.world.track.name, shop.world.track.place) = before;
            self.remember(shop);
            (shop.world.track.name, shop.world.track.place) = after;
            self.load_place(shop)?;
        }
        match choice {
            Choice::GoOn => {}
            Choice::Save => return Ok(Some(Command::Save)),
            Choice::SaveAsNew => _ = self.save_as_new(shop),
            Choice::Leave => return Ok(Some(Command::Leave)),
            Choice::Clear => {
                self.remember(shop);
                shop.world.track.clear();
                self.check(shop);
            }
        }
        Ok(None)
    }
}

/// Works the name and the place, until the player presses a button.
fn choose(ui: &mut Ui, track: &mut Track) -> Choice {
    let mut cursor = Cursor::default();
    loop {
        let mut choice = None;
        let mut offer = |form: &mut Form, label, hint, meaning| {
            if form.button(label, hint) {
                choice = Some(meaning);
            }
        };
        ui.begin_frame();
        let mut form = Form::begin(ui, &mut cursor, &MENU);
        offer(&mut form, text!("Go on editing"), Text::EMPTY, Choice::GoOn);
        // The field of a new track starts empty, so that there is nothing to rub out first.
        let is_unnamed = track.name == DEFAULT_NAME;
        let mut name = if is_unnamed { [0; _] } else { track.name };
        form.text_entry(text!("Name"), text!("Type up to 14 letters."), &mut name);
        track.name = if name[0] == 0 { DEFAULT_NAME } else { name };
        track.place = Place::ALL[form.setting(&PLACE, track.place as u32) as usize];
        for (label, hint, meaning) in LAST_BUTTONS {
            offer(&mut form, label, hint, meaning);
        }
        if form.end() {
            choice = Some(Choice::GoOn);
        }
        ui.end_frame();
        if let Some(choice) = choice {
            return choice;
        }
    }
}
