//! The pause menu, and the pages that it leads to.

use core::fmt;

use super::options_page::OptionsPage;
use super::{Cursor, Form, Frontage, Layout, Ui, WARNING};
use crate::far::{Text, bank, text};
use crate::gfx::Typed;
use crate::hal::{Area, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PauseChoice {
    Resume,
    /// Only the round that is being played, such as one race of a cup.
    RestartRound,
    RestartMatch,
    /// For the main menu.
    Leave,
    Quit,
}

/// What can be started again from the pause menu.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RestartOffer {
    Nothing,
    Match,
    /// With the game's own words for the two buttons.
    RoundOrMatch([Text; 2]),
}

/// What the pause menu has to know of the match, which on a network goes on behind it.
#[derive(Clone, Copy)]
pub struct Stakes {
    /// What leaving or restarting would throw away. Without it, no question is asked.
    pub loss: Option<Text>,
    pub restart: RestartOffer,
    pub has_objectives: bool,
}

enum Page {
    Menu,
    /// F1 goes straight here, and straight back to the game.
    Help {
        from_menu: bool,
        /// Which page of the list of keys.
        page: usize,
    },
    /// The engine draws this one.
    Objectives,
    Options(OptionsPage),
    /// Why a network match cannot go on as it was.
    Alert(Typed),
    /// Whether the player really means to restart, to leave or to quit.
    Question(PauseChoice, Cursor),
}

/// Nothing here waits, since a network game goes on behind it.
pub struct Pause {
    page: Page,
    cursor: Cursor,
}

impl Pause {
    pub fn new(ui: &mut Ui, at_help: bool) -> Self {
        if !at_help {
            ui.release_steering_controls();
        }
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

    /// As if the player had chosen "Quit to DOS" from the menu.
    #[inline(never)]
    pub fn quit(ui: &mut Ui) -> Self {
        let mut pause = Self::new(ui, false);
        pause.page = Page::Question(PauseChoice::Quit, Cursor::default());
        pause
    }

    /// Then the view must not be drawn, or its pictures and this page's code would take turns to be
    /// loaded.
    pub fn hides_view(&self) -> bool {
        matches!(
            self.page,
            Page::Options(_) | Page::Help { .. } | Page::Objectives
        )
    }

    pub fn shows_objectives(&self) -> bool {
        matches!(self.page, Page::Objectives)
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
        stakes: &Stakes,
    ) -> Option<PauseChoice> {
        let loss = stakes.loss;
        let mut next_page = Page::Menu;
        let choice = match &mut self.page {
            Page::Menu => match self.show_menu(ui, view, stakes)? {
                choice if choice == PauseChoice::Resume || loss.is_none() => Some(choice),
                choice => {
                    next_page = Page::Question(choice, Cursor::default());
                    None
                }
            },
            Page::Question(choice, cursor) => {
                // A network match goes on behind the question, and may end.
                let warning = loss.unwrap_or(text!("The match is over."));
                match (*choice, stakes.restart) {
                    (PauseChoice::RestartMatch, RestartOffer::RoundOrMatch(labels)) => {
                        ask_what_to_restart(ui, cursor, view, labels)?
                    }
                    _ => show_question(ui, cursor, view, *choice, warning)?.then_some(*choice),
                }
            }
            Page::Alert(text) => Some(show_alert(ui, &mut self.cursor, view, text)?),
            Page::Help { from_menu, page } => {
                let has_more = bank::menus(|| ui.draw_keys(view, front.mouse_help, *page));
                if !ui.is_interrupted() {
                    return None;
                }
                if has_more && !ui.take_key(Key::ESCAPE) {
                    *page += 1;
                    return None;
                }
                (!*from_menu).then_some(PauseChoice::Resume)
            }
            Page::Objectives => ui.is_interrupted().then_some(None)?,
            Page::Options(options) => {
                if !bank::menus(|| options.show(ui, view)) {
                    return None;
                }
                ui.save_settings();
                None
            }
        };
        self.page = next_page;
        if still {
            ui.spoil_scene();
        }
        choice
    }

    /// `None` until the menu closes.
    fn show_menu(&mut self, ui: &mut Ui, view: Area, stakes: &Stakes) -> Option<PauseChoice> {
        let can_restart = stakes.restart != RestartOffer::Nothing;
        let further_rows = i32::from(can_restart) + i32::from(stakes.has_objectives);
        let layout = Layout {
            area: middle_of(view, 120, 104 + 16 * further_rows),
            heading: text!("Pause"),
            row_height: 16,
            has_hints: false,
        };
        let mut form = Form::begin(ui, &mut self.cursor, &layout);
        let mut choice = form
            .button(text!("Resume"), Text::EMPTY)
            .then_some(PauseChoice::Resume);
        if stakes.has_objectives && form.button(text!("Objectives"), Text::EMPTY) {
            self.page = Page::Objectives;
        }
        if form.button(text!("Help"), Text::EMPTY) {
            self.page = Page::Help {
                from_menu: true,
                page: 0,
            };
        }
        if form.button(text!("Options"), Text::EMPTY) {
            self.page = Page::Options(OptionsPage::default());
        }
        if can_restart && form.button(text!("Restart"), Text::EMPTY) {
            choice = Some(PauseChoice::RestartMatch);
        }
        if form.button(text!("Leave the match"), Text::EMPTY) {
            choice = Some(PauseChoice::Leave);
        }
        if form.button(text!("Quit to DOS"), Text::EMPTY) {
            choice = Some(PauseChoice::Quit);
        }
        if form.end() {
            choice = Some(PauseChoice::Resume);
        }
        choice
    }
}

/// Returns whether the player means it, or `None` until they have answered.
#[inline(never)]
fn show_question(
    ui: &mut Ui,
    cursor: &mut Cursor,
    view: Area,
    choice: PauseChoice,
    warning: Text,
) -> Option<bool> {
    let heading = match choice {
        PauseChoice::Quit => text!("Quit to DOS?"),
        PauseChoice::RestartMatch => text!("Restart the match?"),
        _ => text!("Leave the match?"),
    };
    let warning = format_args!("{warning}");
    offer_two(
        ui,
        cursor,
        view,
        [heading, text!("No"), text!("Yes")],
        warning,
    )
}

/// `None` until the player has answered, and then what they want restarted, if anything.
#[inline(never)]
fn ask_what_to_restart(
    ui: &mut Ui,
    cursor: &mut Cursor,
    view: Area,
    [round, whole]: [Text; 2],
) -> Option<Option<PauseChoice>> {
    let layout = Layout {
        area: middle_of(view, 160, 95),
        heading: text!("Restart?"),
        row_height: 16,
        has_hints: true,
    };
    let mut form = Form::begin(ui, cursor, &layout);
    let mut answer = form
        .button(text!("No"), text!("Nothing is lost."))
        .then_some(None);
    if form.button(round, text!("Your earlier results are kept.")) {
        answer = Some(Some(PauseChoice::RestartRound));
    }
    if form.button(whole, text!("All the results so far will be lost.")) {
        answer = Some(Some(PauseChoice::RestartMatch));
    }
    if form.end() { Some(None) } else { answer }
}

/// `None` until the player has answered.
#[inline(never)]
fn show_alert(ui: &mut Ui, cursor: &mut Cursor, view: Area, text: &Typed) -> Option<PauseChoice> {
    // It comes unannounced, so a letter that is meant for the game must not answer it.
    let is_answer = |key| matches!(key, Key::ENTER | Key::UP | Key::DOWN | Key::ESCAPE);
    ui.key
        .take_if(|press| press.repeat || !is_answer(press.key));

    let words = [
        text!("Network"),
        text!("Play on alone"),
        text!("Leave the match"),
    ];
    match offer_two(ui, cursor, view, words, format_args!("{}.", text.as_str()))? {
        true => Some(PauseChoice::Leave),
        false => Some(PauseChoice::Resume),
    }
}

/// A heading, two buttons and a warning. Returns whether the second button was pressed, or `None`
/// until one is. Esc presses the first.
#[inline(never)]
pub(crate) fn offer_two(
    ui: &mut Ui,
    cursor: &mut Cursor,
    view: Area,
    [heading, first, second]: [Text; 3],
    warning: fmt::Arguments,
) -> Option<bool> {
    let layout = Layout {
        area: middle_of(view, 160, 79),
        heading,
        row_height: 16,
        has_hints: true,
    };
    let mut form = Form::begin(ui, cursor, &layout);
    let (is_first, is_second) = (
        form.button(first, Text::EMPTY),
        form.button(second, Text::EMPTY),
    );
    form.say(WARNING, warning);
    (form.end() || is_first || is_second).then_some(is_second)
}

fn middle_of(view: Area, width: i32, height: i32) -> Area {
    let (x, y) = ((view.width - width) / 2, (view.height - height) / 2);
    Area::new(view.x + x, view.y + y, width, height)
}
