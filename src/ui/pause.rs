//! The pause menu, and the pages that it leads to.

use core::fmt;

use super::options_page::OptionsPage;
use super::{Cursor, Form, Frontage, Layout, Ui, WARNING};
use crate::far::bank;
use crate::gfx::Typed;
use crate::hal::{Area, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PauseChoice {
    Resume,
    /// For the main menu.
    Leave,
    Quit,
}

enum Page {
    Menu,
    /// F1 goes straight here, and straight back to the game.
    Help {
        from_menu: bool,
        /// Which page of the list of keys.
        page: usize,
    },
    Options(OptionsPage),
    /// Why a network match cannot go on as it was.
    Alert(Typed),
}

/// Nothing here waits, since a network game goes on behind it.
pub struct Pause {
    page: Page,
    cursor: Cursor,
}

impl Pause {
    pub fn new(at_help: bool) -> Self {
        Self {
            page: if at_help {
                Page::Help {
                    from_menu: false,
                    page: 0,
                }
            } else {
                Page::Menu
            },
            cursor: Cursor::default(),
        }
    }

    #[inline(never)]
    pub fn alert(text: fmt::Arguments) -> Self {
        Self {
            page: Page::Alert(Typed::new(text)),
            cursor: Cursor::default(),
        }
    }

    /// Then the view must not be drawn, or its pictures and this page's code would take turns to be
    /// loaded.
    pub fn hides_view(&self) -> bool {
        matches!(self.page, Page::Options(_))
    }

    /// One frame, within `view`. Whenever a page closes the scene is spoilt, if it is `still`: that
    /// is, if nothing draws the view anew.
    #[inline(never)]
    pub fn show(
        &mut self,
        ui: &mut Ui,
        front: &Frontage,
        view: Area,
        still: bool,
    ) -> Option<PauseChoice> {
        let choice = match &mut self.page {
            Page::Menu => Some(self.show_menu(ui, view)?),
            Page::Alert(text) => Some(show_alert(ui, &mut self.cursor, view, text)?),
            Page::Help { from_menu, page } => {
                let has_more = ui.draw_keys(view, front.mouse_help, *page);
                if !ui.is_interrupted() {
                    return None;
                }
                if has_more && !ui.take_key(Key::ESCAPE) {
                    *page += 1;
                    return None;
                }
                (!*from_menu).then_some(PauseChoice::Resume)
            }
            Page::Options(options) => {
                if !bank::menus(|| options.show(ui, view)) {
                    return None;
                }
                ui.save_settings();
                None
            }
        };
        self.page = Page::Menu;
        if still {
            ui.spoil_scene();
        }
        choice
    }

    /// `None` until the menu closes.
    fn show_menu(&mut self, ui: &mut Ui, view: Area) -> Option<PauseChoice> {
        let layout = Layout {
            area: middle_of(view, 120, 104),
            heading: "Pause",
            row_height: 16,
            has_hints: false,
        };
        let mut form = Form::begin(ui, &mut self.cursor, &layout);
        let mut choice = form.button("Resume", "").then_some(PauseChoice::Resume);
        if form.button("Help", "") {
            self.page = Page::Help {
                from_menu: true,
                page: 0,
            };
        }
        if form.button("Options", "") {
            self.page = Page::Options(OptionsPage::default());
        }
        if form.button("Leave the match", "") {
            choice = Some(PauseChoice::Leave);
        }
        if form.button("Quit to DOS", "") {
            choice = Some(PauseChoice::Quit);
        }
        if form.end() {
            choice = Some(PauseChoice::Resume);
        }
        choice
    }
}

/// `None` until the player has answered.
#[inline(never)]
fn show_alert(ui: &mut Ui, cursor: &mut Cursor, view: Area, text: &Typed) -> Option<PauseChoice> {
    let layout = Layout {
        area: middle_of(view, 160, 79),
        heading: "Network",
        row_height: 16,
        has_hints: true,
    };
    // It comes unannounced, so the keys that a player is busy with must not answer it.
    let is_answer = |key| matches!(key, Key::ENTER | Key::UP | Key::DOWN | Key::ESCAPE);
    ui.key
        .take_if(|press| press.repeat || !is_answer(press.key));

    let mut form = Form::begin(ui, cursor, &layout);
    let plays_on = form.button("Play on alone", "");
    let leaves = form.button("Leave the match", "");
    form.say(WARNING, format_args!("{}.", text.as_str()));
    if form.end() || plays_on {
        Some(PauseChoice::Resume)
    } else {
        leaves.then_some(PauseChoice::Leave)
    }
}

fn middle_of(view: Area, width: i32, height: i32) -> Area {
    let (x, y) = ((view.width - width) / 2, (view.height - height) / 2);
    Area::new(view.x + x, view.y + y, width, height)
}
