//! The page on which players are chosen, added, renamed and deleted, beside their totals.

use super::marks::load_marks;
use super::totals::draw_totals;
use crate::audio::cues;
use crate::campaign::career::{CareerError, Careers, MOST_PLAYERS, Slot, Summary, add_player};
use crate::campaign::{Counter, Stop};
use crate::far::{FarBlock, Text, bank, text};
use crate::gfx::{Canvas, Typed};
use crate::hal::{Area, DataError};
use crate::math::List;
use crate::settings::Name;
use crate::ui::{
    BANNER, Cursor, Form, Layout, NOTE, Row, Ui, WARNING, draw_plate, draw_well, offer_two,
};

const LIST: Layout = Layout {
    area: Area::new(2, 26, 118, 172),
    heading: Text::EMPTY,
    row_height: 13,
    has_hints: false,
};
const CARD: Area = Area::new(121, 26, 197, 172);
const NOTE_WELL: Area = Area::new(CARD.x + 5, CARD.bottom() - 36, CARD.width - 10, 31);
const NAME_FORM: Area = Area::new(70, 52, 180, 96);

/// The game whose totals are shown.
#[derive(Clone, Copy)]
pub struct PlayersOf {
    pub stops: &'static [Stop],
    pub counters: &'static [Counter],
}

/// A player, or a file that cannot be read.
#[derive(Clone, Copy, Default)]
struct Player {
    name: Name,
    summary: Summary,
    error: Option<DataError>,
}

/// The one who is playing is listed even before they have a file.
type Players = List<Player, { MOST_PLAYERS + 1 }>;

#[derive(Clone, Copy)]
enum Choice {
    PlayAs(Name),
    Add,
    Rename,
    Delete,
    Back,
}

/// Runs in an overlay bank. `spare` is overwritten.
#[inline(never)]
pub fn show_players(
    ui: &mut Ui,
    careers: &mut Careers,
    game: &PlayersOf,
    spare: &mut FarBlock,
) -> Result<(), DataError> {
    let mut players = Players::default();
    loop {
        bank::careers(|| read_players(ui, careers, game, spare, &mut players));
        load_marks(ui, spare)?;
        let current = ui.player_name();
        let outcome = match choose(ui, players.as_slice(), game, spare)? {
            Choice::Back => return Ok(()),
            Choice::PlayAs(name) => Ok(Some(name)),
            Choice::Add => match ask_name(ui, text!("New player"), Name::default()) {
                Some(name) => {
                    bank::careers(|| add_player(ui.machine, spare, &name)).map(|()| Some(name))
                }
                None => Ok(None),
            },
            Choice::Rename => match ask_name(ui, text!("Rename"), current) {
                Some(name) => bank::careers(|| careers.rename(ui.machine, spare, &current, &name))
                    .map(|()| Some(name)),
                None => Ok(None),
            },
            Choice::Delete if confirm_deletion(ui) => {
                let deleted = bank::careers(|| careers.delete(ui.machine, spare, &current));
                deleted.map(|()| Some(successor(players.as_slice(), &current)))
            }
            Choice::Delete => Ok(None),
        };
        conclude(ui, careers, outcome);
    }
}

/// Makes the player whom a choice has led to the one who is playing, or says why it has failed.
#[inline(never)]
fn conclude(ui: &mut Ui, careers: &mut Careers, outcome: Result<Option<Name>, CareerError>) {
    match outcome {
        Ok(Some(name)) if name != ui.player_name() => {
            careers.change_player(&name);
            (ui.settings.name, ui.forced_name) = (name, None);
            ui.save_settings();
        }
        Ok(_) => {}
        Err(error) => {
            ui.sound(cues::REFUSE);
            ui.notify(format_args!("{}: {error}", text!("Not done")));
        }
    }
}

/// Who plays once `deleted` has gone.
fn successor(players: &[Player], deleted: &Name) -> Name {
    let is_another = |player: &&Player| player.error.is_none() && !player.name.is_same_as(deleted);
    (players.iter().find(is_another)).map_or(Name::USUAL, |player| player.name)
}

#[inline(never)]
fn read_players(
    ui: &mut Ui,
    careers: &mut Careers,
    game: &PlayersOf,
    spare: &mut FarBlock,
    players: &mut Players,
) {
    let mut summarise = |spare: &mut FarBlock, name: Name, length| Player {
        name,
        summary: Summary::of(
            &careers.record_in(spare, length, &name),
            game.stops,
            game.counters,
        ),
        error: None,
    };
    players.clear();
    for slot in Slot::all() {
        match slot.read(ui.machine, spare) {
            Ok(Some((name, length))) => players.push(summarise(spare, name, length)),
            Ok(None) => {}
            Err(error) => players.push(Player {
                error: Some(error),
                ..Player::default()
            }),
        }
    }
    let current = ui.player_name();
    if players.count(|player| player.name.is_same_as(&current)) == 0 {
        players.push(summarise(spare, current, 0));
    }
}

#[inline(never)]
fn choose(
    ui: &mut Ui,
    players: &[Player],
    game: &PlayersOf,
    sheet: &FarBlock,
) -> Result<Choice, DataError> {
    const BUTTONS: [(Text, Choice); 4] = [
        (text!("New player"), Choice::Add),
        (text!("Rename"), Choice::Rename),
        (text!("Delete"), Choice::Delete),
        (text!("Back"), Choice::Back),
    ];
    let name = ui.player_name();
    let current = players.iter().position(|it| it.name.is_same_as(&name));
    let current = current.unwrap_or(0);
    let mut cursor = Cursor::scrolled_to(current, players.len() + BUTTONS.len());
    let mut carded = None;
    ui.set_backdrop(text!("PLAYERS"))?;
    loop {
        ui.begin_frame();
        let mut form = Form::begin(ui, &mut cursor, &LIST);
        let mut choice = None;
        for (number, player) in players.iter().enumerate() {
            let Some(row) = form.list_row(Text::EMPTY) else {
                continue;
            };
            draw_row(form.ui.canvas, &row, player, number == current);
            if row.is_chosen && player.error.is_none() {
                form.ui.sound(cues::CHOOSE);
                choice = Some(match number == current {
                    true => Choice::Back,
                    false => Choice::PlayAs(player.name),
                });
            }
        }
        for (label, meaning) in BUTTONS {
            if form.button(label, Text::EMPTY) {
                choice = Some(meaning);
            }
        }
        if form.end() {
            choice = Some(Choice::Back);
        }
        let focus = cursor.focus();
        if carded.replace(focus) != Some(focus) {
            let player = players.get(focus).unwrap_or(&players[current]);
            let advice = advice_for(focus.checked_sub(players.len()), focus == current);
            draw_card(ui.canvas, sheet, player, game, advice);
        }
        ui.end_frame();
        if let Some(choice) = choice {
            return Ok(choice);
        }
    }
}

/// `button` is the place of the one that has the focus, unless a player has it.
fn advice_for(button: Option<usize>, is_current: bool) -> Text {
    match button {
        None if is_current => {
            text!("You are playing under this name. Each player has a career in all five games.")
        }
        None => text!("Press Enter, or click, to play under this name."),
        Some(0) => text!("There is room for eight players, with names of up to ten letters."),
        Some(1) => text!("Gives this player another name. They keep all that they have."),
        Some(2) => text!("Deletes this player's career in all five games."),
        Some(_) => Text::EMPTY,
    }
}

#[inline(never)]
fn draw_row(canvas: &mut Canvas, row: &Row, player: &Player, is_current: bool) {
    let (x, y) = (row.area.x + 3, row.text_y());
    match player.error {
        Some(error) => canvas.text(WARNING, x, y, error.file.as_bytes()),
        None => canvas.text(row.label_style(), x, y, player.name.as_bytes()),
    }
    if is_current {
        let style = NOTE.right_aligned();
        canvas.label(style, row.area.right() - 3, y, text!("playing"));
    }
}

#[inline(never)]
fn draw_card(
    canvas: &mut Canvas,
    sheet: &FarBlock,
    player: &Player,
    game: &PlayersOf,
    advice: Text,
) {
    canvas.begin(CARD);
    draw_plate(canvas, CARD);
    let mut room = CARD.inset(5);
    if let Some(error) = player.error {
        let words = Typed::new(format_args!("{error}."));
        room.y = canvas.paragraph(WARNING, room.inset(2), words.as_bytes());
        let advice = text!(
            "The file has been left as it is. Put a good copy in its place, or move it away."
        );
        canvas.passage(NOTE, room.inset(2), advice);
        return;
    }
    canvas.text(
        BANNER,
        room.x + room.width / 2,
        room.y + 1,
        player.name.as_bytes(),
    );
    room.y += 20;
    let totals = (game.stops.len(), game.counters);
    draw_totals(canvas, sheet, room, &player.summary, totals);
    draw_well(canvas, NOTE_WELL);
    canvas.passage(NOTE, NOTE_WELL.inset(3), advice);
}

/// `None` if the player gives up.
#[inline(never)]
fn ask_name(ui: &mut Ui, heading: Text, mut name: Name) -> Option<Name> {
    let layout = Layout {
        area: NAME_FORM,
        heading,
        row_height: 16,
        has_hints: true,
    };
    let mut cursor = Cursor::default();
    ui.spoil_scene();
    loop {
        ui.begin_frame();
        let mut form = Form::begin(ui, &mut cursor, &layout);
        let hint = text!("Type up to ten letters, and press Enter.");
        let is_done = form.text_entry(text!("Name"), hint, &mut name.0)
            | form.button(text!("OK"), Text::EMPTY);
        let gives_up = form.button(text!("Cancel"), Text::EMPTY) | form.end();
        ui.end_frame();
        match Name::new(name.as_bytes().trim_ascii()) {
            _ if gives_up => return None,
            Some(name) if is_done => return Some(name),
            None if is_done => ui.sound(cues::REFUSE),
            _ => {}
        }
    }
}

#[inline(never)]
fn confirm_deletion(ui: &mut Ui) -> bool {
    let name = ui.player_name();
    let name = str::from_utf8(name.as_bytes()).unwrap_or_default();
    let loss = text!("will lose every medal and total, in all five games.");
    let mut cursor = Cursor::default();
    ui.spoil_scene();
    loop {
        ui.begin_frame();
        let words = [text!("Delete this player?"), text!("No"), text!("Yes")];
        let warning = format_args!("{name} {loss}");
        let answer = offer_two(ui, &mut cursor, Area::SCREEN, words, warning);
        ui.end_frame();
        if let Some(is_yes) = answer {
            return is_yes;
        }
    }
}
