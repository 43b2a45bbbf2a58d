//! Choosing which tracks are raced, and resuming a saved cup.

use super::picker::{Desk, Picker, Purpose};
use super::question::ask;
use super::setup::{self, Lineup};
use crate::far::{FarBlock, Text, text};
use crate::games::racer::calendar::Calendar;
use crate::games::racer::cups::{self, Cups, KEY_BYTES, Kind};
use crate::games::racer::library::{self, TrackKey};
use crate::games::racer::track_list::name_of;
use crate::gfx::Typed;
use crate::hal::{Area, DataError};
use crate::settings::{Choices, unpadded};
use crate::ui::{Cursor, Form, Layout, NOTE, Ui, counted};

const MENU: Layout = Layout {
    area: Area::new(45, 46, 230, 126),
    heading: text!("What will you race?"),
    row_height: 16,
    has_hints: true,
};
const SAVED_CUPS: Layout = Layout {
    area: Area::new(25, 26, 270, 170),
    heading: text!("Your saved cups"),
    row_height: 13,
    has_hints: true,
};

/// Each has a label and a hint.
const LINEUPS: [(Text, Text, Lineup); 4] = [
    (
        text!("One track"),
        text!("A single race on any track."),
        Lineup::OneTrack,
    ),
    (
        text!("Championship"),
        text!("Ten races, from Village Green to The Gauntlet."),
        Lineup::Championship,
    ),
    (
        text!("Grand tour"),
        text!("All twenty-two of the game's own tracks."),
        Lineup::GrandTour,
    ),
    (
        text!("My cup"),
        text!("Any tracks in any order, your own among them."),
        Lineup::OwnCup,
    ),
];

/// For the first page of set-up.
#[inline(never)]
pub fn summary(
    ui: &mut Ui,
    scratch: &mut FarBlock,
    calendar: &mut Calendar,
    choices: &Choices,
) -> Typed {
    calendar.arrange_or_default(ui, scratch, setup::lineup(choices));
    let first = calendar
        .forced
        .unwrap_or_else(|| library::with_stand_in(ui.machine, calendar.key(0)));
    let mut line = match calendar.count() {
        count @ 2.. if calendar.forced.is_none() => {
            Typed::new(format_args!("A cup of {count} races, starting at "))
        }
        _ => Typed::of(text!("One race, at ")),
    };
    line.push(unpadded(&name_of(ui.machine, first)));
    line.push(
        Typed::new(format_args!(
            ". You drive the {}.",
            setup::model(choices, 0).name()
        ))
        .as_bytes(),
    );
    line
}

#[inline(never)]
pub fn choose(
    desk: &mut Desk,
    picker: &mut Picker,
    calendar: &mut Calendar,
    choices: &mut Choices,
) -> Result<(), DataError> {
    let mut cursor = Cursor::default();
    loop {
        desk.ui.set_backdrop(text!("TRACKS"))?;
        desk.ui.begin_frame();
        let (mut form, mut chosen) = (Form::begin(desk.ui, &mut cursor, &MENU), None);
        for (label, hint, lineup) in LINEUPS {
            if form.button(label, hint) {
                chosen = Some(lineup);
            }
        }
        let backs_out = form.button(text!("Back"), Text::EMPTY) | form.end();
        desk.ui.end_frame();
        if let Some(lineup) = chosen
            && choose_tracks(desk, picker, calendar, lineup)?
        {
            calendar.forced = None;
            setup::choose_lineup(choices, lineup);
            return Ok(());
        } else if backs_out {
            return Ok(());
        }
    }
}

/// Returns whether the line-up has any.
fn choose_tracks(
    desk: &mut Desk,
    picker: &mut Picker,
    calendar: &mut Calendar,
    lineup: Lineup,
) -> Result<bool, DataError> {
    calendar.arrange(desk.ui, desk.block, lineup);
    if lineup == Lineup::OwnCup {
        picker.choose(desk, text!("MY CUP"), Purpose::Cup(calendar))?;
    } else if lineup != Lineup::OneTrack {
        return Ok(true);
    } else if let Some(key) = picker.choose(desk, text!("ONE TRACK"), Purpose::Drive)? {
        calendar.clear();
        calendar.push(key.slot_stood_in_for().map_or(key, TrackKey::original));
    } else {
        return Ok(false);
    }
    calendar.save_list(desk.ui, desk.block, lineup);
    Ok(calendar.count() > 0)
}

/// Returns whether the player has chosen a cup, which the calendar and the choices then describe.
#[inline(never)]
pub fn resume(
    desk: &mut Desk,
    calendar: &mut Calendar,
    choices: &mut Choices,
) -> Result<bool, DataError> {
    let (player, ui) = (desk.ui.player_name(), &mut *desk.ui);
    loop {
        let cups = match Cups::read(ui.machine, desk.block) {
            Ok(cups) => cups,
            Err(error) => {
                ui.notify(format_args!("{error}"));
                return Ok(false);
            }
        };
        ui.spoil_scene();
        ui.set_backdrop(text!("RESUME CUP"))?;
        let Some(number) = pick_cup(ui, &cups) else {
            return Ok(false);
        };
        let Some((begun, keys)) = cups
            .body(Kind::Begun, &player, number)
            .and_then(|it| cups.begun(it))
        else {
            continue;
        };
        let mut key = TrackKey::default();
        cups.block.read(
            keys.start + u16::from(begun.round.race) * KEY_BYTES,
            &mut key.0,
        );
        let mut words = Typed::of(text!("The next race is at "));
        let key = library::with_stand_in(ui.machine, key);
        words.push(unpadded(&name_of(ui.machine, key)));
        match ask(
            ui,
            (text!("Saved cup"), &words),
            &[text!("Resume"), text!("Delete")],
            false,
        ) {
            Some(0) => {
                calendar.resume(player, begun.round, (cups.block, keys));
                setup::choose_as_saved(choices, &begun);
                return Ok(true);
            }
            Some(_) => {
                if let Err(error) =
                    cups::forget(ui.machine, desk.block, &player, begun.round.cup_seed)
                {
                    ui.notify(format_args!("{error}"));
                }
            }
            None => {}
        }
    }
}

/// Returns the number of one of the player's cups.
fn pick_cup(ui: &mut Ui, cups: &Cups) -> Option<usize> {
    let (player, mut cursor) = (ui.player_name(), Cursor::default());
    loop {
        ui.begin_frame();
        let (mut form, mut chosen) = (Form::begin(ui, &mut cursor, &SAVED_CUPS), None);
        for (number, body) in (0..)
            .map_while(|number| cups.body(Kind::Begun, &player, number))
            .enumerate()
        {
            let Some(row) = form.list_row(text!("The latest is at the top.")) else {
                continue;
            };
            let (canvas, y) = (&mut *form.ui.canvas, row.text_y());
            let Some((begun, _)) = cups.begun(body) else {
                canvas.label(NOTE, row.area.x + 3, y, text!("This one cannot be read"));
                continue;
            };
            let (race, races, points) = (
                begun.round.race + 1,
                begun.round.races,
                begun.round.points[0],
            );
            let words = format_args!("Race {race} of {races}, on {}", counted(points, "points"));
            canvas.print(row.label_style(), row.area.x + 3, y, words);
            canvas.text(
                NOTE.right_aligned(),
                row.area.right() - 3,
                y,
                begun.skill.as_bytes(),
            );
            chosen = chosen.or(row.is_chosen.then_some(number));
        }
        let hint =
            text!("A cup is saved after each of its races, under the name of whoever is playing.");
        let backs_out = form.button(text!("Back"), hint) | form.end();
        ui.end_frame();
        if backs_out || chosen.is_some() {
            return chosen;
        }
    }
}
