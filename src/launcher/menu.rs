//! `MENU.EXE`: each game's title picture, over a bar of buttons.

use super::career::Fronts;
use super::shelf::{GAMES, TITLES};
use super::{FIRST_GAME_CODE, MENU_OPTION, NO_SOUND, has_option, this_pc};
use crate::audio::{EffectTable, Jukebox, Speakers, Tunes, cues};
use crate::campaign::screens::MARKS_BYTES;
use crate::engine::{Failure, Words, same_word};
use crate::far::{FarBlock, paragraphs_for};
use crate::gfx::{Canvas, Colours, backdrop};
use crate::hal::{Area, DataError, Key, Machine, Survey};
use crate::settings::{Name, Settings};
use crate::ui::{BODY, HEADING, NOTE, Ui, draw_key, draw_plate, draw_well};

const EFFECTS: EffectTable = EffectTable::EMPTY;

/// The games' buttons are in rows of equal length, and the bar grows upward to hold them.
const MOST_IN_A_ROW: usize = 5;
const ROWS: usize = GAMES.div_ceil(MOST_IN_A_ROW);
const COLUMNS: usize = GAMES.div_ceil(ROWS);
const BUTTON_HEIGHT: i32 = 13;
/// Under each game's button, for the player's progress in it.
const STRIP_HEIGHT: i32 = 9;
const ROW_PITCH: i32 = BUTTON_HEIGHT + STRIP_HEIGHT + 2;
const COLUMN_PITCH: i32 = 315 / COLUMNS as i32;

const BAR_HEIGHT: i32 = 33 + ROWS as i32 * ROW_PITCH;
const BAR: Area = Area::new(0, Area::SCREEN.height - BAR_HEIGHT, 320, BAR_HEIGHT);
const ABOUT: Area = Area::new(4, 170, 312, 12);

/// The buttons are numbered from the games' on.
const THIS_PC: usize = GAMES;
const CAREER: usize = GAMES + 1;
const QUIT: usize = GAMES + 2;
const BUTTONS: usize = GAMES + 3;

/// The whole program. Its exit code tells the shell what to run.
pub fn run_menu(machine: &mut dyn Machine, survey: &Survey) -> u8 {
    let first = match machine
        .command_line()
        .trim_ascii()
        .strip_prefix(MENU_OPTION)
    {
        Some(&[digit @ b'0'..=b'9', ..]) => usize::from(digit - b'0').min(GAMES - 1),
        _ => {
            machine.print(b"MENU is a part of FRONTS. Type FRONTS to start.\r\n");
            return 1;
        }
    };
    let choice = run_with(machine, survey, first);
    machine.hand_back();
    match choice {
        Ok(QUIT) => 0,
        Ok(game) => FIRST_GAME_CODE + game as u8,
        Err(failure) => {
            failure.report("FRONTS", machine);
            1
        }
    }
}

fn run_with(
    machine: &mut dyn Machine,
    survey: &Survey,
    first: usize,
) -> Result<usize, Failure<'static>> {
    let paragraphs = Canvas::PARAGRAPHS
        + Speakers::paragraphs(&EFFECTS)
        + Jukebox::PARAGRAPHS
        + Ui::PARAGRAPHS
        + paragraphs_for(MARKS_BYTES);
    let mut arena = machine.reserve(paragraphs)?;
    let mut canvas = Canvas::new(&mut arena);
    let mut speakers = Speakers::new(&mut arena, &EFFECTS);
    let mut jukebox = Jukebox::new(&mut arena);
    let mut medals = arena.take(MARKS_BYTES);
    // The games report whatever is wrong with the file.
    let mut settings = Settings::usual("MENU", &[], &[]);
    settings.load(machine, canvas.lend_pixels());
    canvas.load_fonts(machine)?;

    machine.take_over()?;
    let tunes = Tunes::new(&mut jukebox, None);
    let mut ui = Ui::new(
        machine,
        &mut canvas,
        &mut speakers,
        tunes,
        &mut settings,
        backdrop::FILE,
        &mut arena,
    );
    ui.silent = has_option(ui.machine.command_line(), NO_SOUND);
    ui.forced_name = name_in(ui.machine.command_line());
    ui.load_common_sounds();
    ui.apply_sound_settings();
    let choice = choose(&mut ui, survey, first, &mut medals);
    ui.stop_tune();
    Ok(choice?)
}

/// What follows `/NAME`, which is the player whom the games will save for.
fn name_in(command_line: &[u8]) -> Option<Name> {
    let mut words = Words(command_line);
    loop {
        if let [b'/' | b'-', option @ ..] = words.option()?
            && same_word(option, "NAME")
        {
            return Name::new(words.phrase()?);
        }
    }
}

/// Returns a game's button, or [`QUIT`].
fn choose(
    ui: &mut Ui,
    survey: &Survey,
    first: usize,
    medals: &mut FarBlock,
) -> Result<usize, DataError> {
    let fronts = Fronts::read(ui);
    let (mut focus, mut shown) = (first, first);
    loop {
        ui.begin_frame();
        if ui.is_quitting() {
            return Ok(QUIT);
        }
        let before = focus;
        let is_pressed = follow_controls(ui, &mut focus);
        if is_pressed || focus != before {
            ui.sound(if is_pressed { cues::CHOOSE } else { cues::MOVE });
        }
        if is_pressed && focus == THIS_PC {
            this_pc::show(ui, survey)?;
        } else if is_pressed && focus == CAREER {
            fronts.show(ui, medals)?;
        } else if is_pressed {
            return Ok(focus);
        }

        if focus < GAMES {
            shown = focus;
        }
        ui.set_scene(TITLES[shown].picture_file, Colours::Own)?;
        ui.play_tune(TITLES[shown].tune_file);
        let player = ui.player_name();
        draw_bar(ui.canvas, focus, &fronts, &player);
        ui.end_frame();
    }
}

/// Returns whether the button that then has the focus was pressed.
fn follow_controls(ui: &mut Ui, focus: &mut usize) -> bool {
    let pointer = ui.pointer;
    let under =
        (0..BUTTONS).find(|&button| place(button).contains(pointer.x.into(), pointer.y.into()));
    if let Some(button) = under.filter(|_| ui.pointer_moved() || pointer.left.clicked) {
        *focus = button;
        return pointer.left.clicked;
    }
    let Some(press) = ui.key else { return false };
    let number = usize::from(press.key.0.wrapping_sub(Key::DIGIT_1.0));
    *focus = match press.marked {
        Key::ENTER | Key::SPACE => return !press.repeat,
        Key::LEFT | Key::UP => (*focus + BUTTONS - 1) % BUTTONS,
        Key::RIGHT | Key::DOWN | Key::TAB => (*focus + 1) % BUTTONS,
        Key::F1 => THIS_PC,
        Key::C => CAREER,
        // One Esc too many, on the way out of a game, should not end the menu too.
        Key::ESCAPE | Key::Q => QUIT,
        _ if number < GAMES => number,
        _ => *focus,
    };
    !press.repeat && (number < GAMES || matches!(press.marked, Key::F1 | Key::C | Key::Q))
}

fn place(button: usize) -> Area {
    match button {
        THIS_PC => Area::new(4, 184, 50, 12),
        CAREER => Area::new(57, 184, 50, 12),
        QUIT => Area::new(266, 184, 50, 12),
        game => {
            let (column, row) = ((game % COLUMNS) as i32, (game / COLUMNS) as i32);
            let (x, y) = (4 + column * COLUMN_PITCH, BAR.y + 4 + row * ROW_PITCH);
            Area::new(x, y, COLUMN_PITCH - 3, BUTTON_HEIGHT)
        }
    }
}

fn draw_bar(canvas: &mut Canvas, focus: usize, fronts: &Fronts, player: &Name) {
    let centre = BAR.width / 2;
    canvas.begin(BAR);
    draw_plate(canvas, BAR);
    draw_well(canvas, ABOUT);
    canvas.text(HEADING.centred(), centre, 187, b"F I V E   F R O N T S");
    canvas.text(NOTE.centred(), 236, 187, player.as_bytes());
    for button in 0..BUTTONS {
        let (label, about) = match button {
            THIS_PC => (
                "This PC",
                "Shows what was found: memory, sound, mouse and network",
            ),
            CAREER => ("Career", "Your medals and totals on all five fronts"),
            QUIT => ("Quit", "Back to DOS"),
            game => (TITLES[game].name, TITLES[game].about),
        };
        let (area, has_focus) = (place(button), button == focus);
        draw_key(canvas, area, has_focus);
        if button < GAMES {
            let strip = Area::new(area.x, area.bottom(), area.width, STRIP_HEIGHT);
            fronts.draw_strip(canvas, button, strip);
        }
        let style = if has_focus { HEADING } else { BODY };
        canvas.text(
            style.centred(),
            area.x + area.width / 2,
            area.y + 3,
            label.as_bytes(),
        );
        if has_focus {
            canvas.text(NOTE.centred(), centre, ABOUT.y + 2, about.as_bytes());
        }
    }
}
