//! The main menu.

use super::intro::LOGO;
use super::{Cursor, Form, Layout, NOTE, SetupPage, Ui, WARNING, draw_plate};
use crate::far::{Text, overlaid, text};
use crate::gfx::{Colours, Font, Typed, check_picture};
use crate::hal::{Area, DataError, Duration, Files, Key};
use crate::settings::Complaints;

const IDLE_TIME: Duration = Duration::from_millis(20_000);
const ROW_HEIGHT: i32 = 16;
/// That of a button.
const LEAST_ROW_HEIGHT: i32 = 11;
/// A longer menu has lower rows, so that it stays clear of the logo.
const MOST_HEIGHT_OF_ROWS: i32 = 117;
/// Before the game's own buttons, if it has a campaign.
const CAMPAIGN_BUTTONS: [(Text, TitleChoice); 2] = [
    (text!("Continue"), TitleChoice::Continue),
    (text!("Campaign"), TitleChoice::Campaign),
];
/// After the game's own buttons.
const LAST_BUTTONS: [(Text, TitleChoice); 6] = [
    (text!("Join or host"), TitleChoice::Network),
    (text!("Players"), TitleChoice::Players),
    (text!("How to play"), TitleChoice::Instructions),
    (text!("Options"), TitleChoice::Options),
    (text!("Credits"), TitleChoice::Credits),
    (text!("Quit"), TitleChoice::Quit),
];

/// A game's pictures and words for the shared screens.
pub struct Frontage {
    /// A screenful in colours of its own, with the logo on it.
    pub title_file: &'static str,
    /// A screenful in the same colours, which lies above the title.
    pub sky_file: &'static str,
    pub logo_file: &'static str,
    /// A screenful in the shared colours, which lies behind the other menus.
    pub backdrop_file: &'static str,
    pub tune_file: &'static str,
    /// The menu stands at the bottom of this.
    pub menu_area: Area,
    /// What a match is called, as in "New war".
    pub start_label: Text,
    /// The main menu's further buttons, which lead to screens that only this game has.
    pub own_screens: &'static [Text],
    /// The first page leads to the others.
    pub setup_pages: &'static [SetupPage],
    /// The heading and the text of each page.
    pub instructions: &'static [(Text, Text)],
    /// A few short lines to go below the keys.
    pub mouse_help: Text,
    /// A line that starts with `*` is a heading.
    pub credits: Text,
}

impl Frontage {
    /// Finds a missing or broken picture before it is needed.
    pub(crate) fn check(&self, files: &mut dyn Files) -> Result<(), DataError> {
        check_picture(files, self.logo_file, LOGO)?;
        for file in [self.sky_file, self.title_file, self.backdrop_file] {
            check_picture(files, file, Area::SCREEN)?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TitleChoice {
    /// The campaign's next mission.
    Continue,
    Campaign,
    Start,
    OwnScreen(usize),
    Network,
    Players,
    Instructions,
    Options,
    Credits,
    Quit,
    /// Nobody has touched anything for a while.
    Idle,
}

impl Ui<'_> {
    /// A game with a campaign supplies a line about the player's `progress` in it.
    #[inline(never)]
    pub(crate) fn show_title(
        &mut self,
        front: &Frontage,
        progress: Option<&Typed>,
        cursor: &mut Cursor,
    ) -> Result<TitleChoice, DataError> {
        let first_buttons = progress.map_or(&[][..], |_| &CAMPAIGN_BUTTONS);
        let rows = (first_buttons.len() + 1 + front.own_screens.len() + LAST_BUTTONS.len()) as i32;
        let row_height = (MOST_HEIGHT_OF_ROWS / rows).clamp(LEAST_ROW_HEIGHT, ROW_HEIGHT);
        let height = rows * row_height + 10;
        let area = Area {
            y: front.menu_area.bottom() - height,
            height,
            ..front.menu_area
        };
        let layout = Layout {
            area,
            heading: Text::EMPTY,
            row_height,
            has_hints: false,
        };
        self.play_tune(front.tune_file);
        self.set_scene(front.title_file, Colours::Own)?;
        if let Some(progress) = progress {
            self.draw_caption(progress.as_bytes(), area.bottom());
        }
        loop {
            self.begin_frame();
            if self.is_quitting() {
                return Ok(TitleChoice::Quit);
            }
            let mut choice = self.take_key(Key::F1).then_some(TitleChoice::Instructions);
            let mut form = Form::begin(self, cursor, &layout);
            let mut offer = |label, meaning| {
                if form.button(label, Text::EMPTY) {
                    choice = Some(meaning);
                }
            };
            for &(label, meaning) in first_buttons {
                offer(label, meaning);
            }
            offer(front.start_label, TitleChoice::Start);
            for (which, &label) in front.own_screens.iter().enumerate() {
                offer(label, TitleChoice::OwnScreen(which));
            }
            for (label, meaning) in LAST_BUTTONS {
                offer(label, meaning);
            }
            // One Esc too many, on the way out of a page, should not end the program.
            if form.end() {
                cursor.point_at(rows - 1);
            }
            self.end_frame();
            if let Some(choice) = choice {
                return Ok(choice);
            }
            if self.idle_time() > IDLE_TIME {
                return Ok(TitleChoice::Idle);
            }
        }
    }

    /// On a small plate at the left of the screen.
    fn draw_caption(&mut self, words: &[u8], bottom: i32) {
        let width = self.canvas.text_width(Font::Text, words) + 12;
        let plate = Area::new(8, bottom - 15, width, 15);
        self.canvas.begin(plate);
        draw_plate(self.canvas, plate);
        self.canvas.text(NOTE, plate.x + 6, plate.y + 4, words);
    }

    /// Tells the player what was wrong with the settings file.
    #[inline(never)]
    pub(crate) fn show_complaints(&mut self, complaints: &Complaints) -> Result<(), DataError> {
        self.set_backdrop(text!("SETTINGS"))?;
        let mut room = self.draw_page(
            text!("Please check"),
            text!("The defaults stand in for whatever could not be read."),
        );
        room.y += 14;
        complaints.list(&mut |line| {
            let words = Typed::new(line);
            room.y = overlaid(|| self.canvas.paragraph(WARNING, room, words.as_bytes()));
        });
        self.wait_for_key();
        Ok(())
    }
}
