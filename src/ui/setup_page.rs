//! Setting up a match, from a game's table of settings.

use core::ops::Range;

use super::options_page::FORM;
use super::{Cast, Cursor, Form, Layout, NOTE, Ui};
use crate::far::{FarBlock, Text, text};
use crate::gfx::Typed;
use crate::hal::DataError;
use crate::settings::{LocalPlay, Name};

/// For a first page that has the buttons of a game's own pages as well as its rows.
const LOW_ROW_HEIGHT: i32 = 11;

/// Some rows of a game's set-up table.
pub struct SetupPage {
    pub heading: Text,
    pub hint: Text,
    pub rows: Range<usize>,
}

/// A page of set-up that the game draws itself, such as a choice of tracks by their maps.
pub struct OwnPage {
    pub label: Text,
    pub hint: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupChoice {
    Start,
    Back,
    OwnPage(usize),
}

impl Ui<'_> {
    /// `summary` says what has been chosen on the game's `own_pages`. The player's choices are
    /// saved however they leave. A `cast` comes with a spare block for its portraits.
    #[inline(never)]
    pub(crate) fn show_setup(
        &mut self,
        pages: &[SetupPage],
        (own_pages, summary): (&[OwnPage], Option<&Typed>),
        local_play: Option<&LocalPlay>,
        mut cast: Option<(&Cast, &mut FarBlock)>,
    ) -> Result<SetupChoice, DataError> {
        let (mut cursor, mut first_layout) = (Cursor::default(), layout(&pages[0]));
        if !own_pages.is_empty() {
            first_layout.row_height = LOW_ROW_HEIGHT;
        }
        let choice = loop {
            self.set_backdrop(text!("SET-UP"))?;
            self.begin_frame();
            let mut form = Form::begin(self, &mut cursor, &first_layout);
            let starts = form.button(text!("Start"), pages[0].hint);
            let own_page = form.own_page_buttons(own_pages);
            if let Some(summary) = summary.filter(|_| form.cursor.focus() == 0) {
                form.say(NOTE, format_args!("{}", summary.as_str()));
            }
            form.name_entry();
            if let Some(local_play) = local_play {
                form.setup_row(local_play.people_row);
            }
            form.setup_rows(&pages[0]);
            let mut next = None;
            for page in &pages[1..] {
                if form.button(page.heading, page.hint) {
                    next = Some(page);
                }
            }
            let backs_out = form.button(text!("Back"), Text::EMPTY) | form.end();
            self.end_frame();
            let mut company = None;
            if let Some(local_play) = local_play {
                local_play.fit(&mut self.settings.setup);
                company = (local_play.people(&self.settings.setup) > 1).then_some(local_play);
            }
            let starts = starts && company.is_none_or(|local_play| self.show_people(local_play));
            if starts {
                break SetupChoice::Start;
            } else if backs_out {
                break SetupChoice::Back;
            } else if let Some(which) = own_page {
                break SetupChoice::OwnPage(which);
            }
            if let Some(page) = next {
                match &mut cast {
                    Some((cast, spare)) if cast.first_row == page.rows.start => {
                        self.show_cast_page(page, cast, spare)?
                    }
                    _ => self.show_setup_page(page),
                }
            }
        };
        self.tidy_name();
        self.save_settings();
        Ok(choice)
    }

    /// The one in force, which may have come from the command line.
    pub(crate) fn player_name(&self) -> Name {
        self.forced_name.unwrap_or(self.settings.name)
    }

    /// After [`Form::name_entry`], which may have left it blank.
    #[inline(never)]
    pub(super) fn tidy_name(&mut self) {
        let typed = self.settings.name;
        self.settings.name = Name::new(typed.as_bytes().trim_ascii()).unwrap_or(Name::USUAL);
    }

    #[inline(never)]
    fn show_setup_page(&mut self, page: &SetupPage) {
        let mut cursor = Cursor::default();
        loop {
            self.begin_frame();
            let is_done = Form::begin(self, &mut cursor, &layout(page)).setup_page(page);
            self.end_frame();
            if is_done {
                return;
            }
        }
    }
}

impl Form<'_, '_> {
    /// All of a page after the first. Returns whether the player has finished with it.
    #[inline(never)]
    pub(super) fn setup_page(&mut self, page: &SetupPage) -> bool {
        self.setup_rows(page);
        if self.button(
            text!("Usual values"),
            text!("Puts this page back as the game came."),
        ) {
            let settings = &mut *self.ui.settings;
            for row in page.rows.clone() {
                settings.setup[row] = settings.setup_table[row].usual;
            }
        }
        self.button(text!("Done"), Text::EMPTY) | self.end()
    }

    /// Returns the one that was pressed.
    pub(super) fn own_page_buttons(&mut self, pages: &[OwnPage]) -> Option<usize> {
        let mut pressed = None;
        for (which, page) in pages.iter().enumerate() {
            if self.button(page.label, page.hint) {
                pressed = Some(which);
            }
        }
        pressed
    }

    pub(super) fn name_entry(&mut self) {
        self.labelled_name_entry(text!("Your name"));
    }

    #[inline(never)]
    pub(super) fn labelled_name_entry(&mut self, label: Text) {
        let shown = self.ui.player_name();
        let mut name = shown;
        self.text_entry(
            label,
            text!("Type up to ten letters. Each name has a career of its own."),
            &mut name.0,
        );
        if name != shown {
            (self.ui.settings.name, self.ui.forced_name) = (name, None);
        }
    }

    #[inline(never)]
    fn setup_rows(&mut self, page: &SetupPage) {
        for row in page.rows.clone() {
            self.setup_row(row);
        }
    }

    fn setup_row(&mut self, row: usize) {
        let table = self.ui.settings.setup_table;
        self.ui.settings.setup[row] = self.setting(&table[row], self.ui.settings.setup[row]);
    }
}

pub(super) fn layout(page: &SetupPage) -> Layout {
    Layout {
        area: FORM,
        heading: page.heading,
        row_height: 15,
        has_hints: true,
    }
}
