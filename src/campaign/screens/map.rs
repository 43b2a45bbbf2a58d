//! The campaign's map: its missions on a route, and a card about the one that is chosen.

use super::button_bar::{ButtonBar, backs_out};
use super::catalogue::Catalogue;
use super::marks::{MARK_SIZE, draw_medal_counts, draw_results, load_marks};
use super::wording::difficulty_label;
use crate::audio::cues;
use crate::campaign::{Campaign, Stop};
use crate::far::{FarBlock, text};
use crate::gfx::colours::{BLACK, FIRE, STEEL};
use crate::gfx::{Canvas, Colours, Typed};
use crate::hal::{Area, DataError, Key};
use crate::math::{Fixed, Vec2};
use crate::mission::Difficulty;
use crate::ui::{BODY, HEADING, NOTE, Ui, draw_plate, draw_well};

const HEADER: Area = Area::new(0, 0, 320, 17);
const FOOTER: Area = Area::new(0, 150, 320, 50);
const CARD: Area = Area::new(5, 154, 310, 27);
/// The pixels from one dot of the route to the next.
const DOT_PITCH: i32 = 5;
/// The square round a stop in which its frame moves, and in which the mouse chooses it.
const FRAME_SIZE: i32 = MARK_SIZE + 10;

// The buttons.
const PLAY: usize = 0;
const DIFFICULTY: usize = 1;
const ALL_MISSIONS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapChoice {
    /// The mission at the chosen stop.
    Play,
    AllMissions,
    Back,
}

/// `spare` holds the catalogue. The player may change the `stop` and the `difficulty`.
#[inline(never)]
pub fn show_map(
    ui: &mut Ui,
    campaign: &Campaign,
    (catalogue, spare): (&Catalogue, &mut FarBlock),
    stop: &mut usize,
    difficulty: &mut Difficulty,
) -> Result<MapChoice, DataError> {
    load_marks(ui, spare)?;
    ui.spoil_scene();
    ui.set_scene(campaign.map.picture_file, Colours::Own)?;
    ui.play_tune(campaign.map.tune_file);
    draw_route(ui.canvas, catalogue, spare);
    draw_plates(ui, campaign, catalogue, spare);

    let (mut bar, mut carded) = (ButtonBar::default(), None);
    loop {
        ui.begin_frame();
        ui.ignore_controls_in_use();
        let is_clicked = choose_stop(ui, campaign.stops, stop, &mut bar);
        if carded.replace((*stop, *difficulty)) != Some((*stop, *difficulty)) {
            draw_card(ui.canvas, catalogue, spare, *stop, *difficulty);
        }
        let is_locked = catalogue.progress.lock_on(*stop).is_some();
        let pressed =
            show_buttons(ui, &mut bar, is_locked, *difficulty).or(is_clicked.then_some(PLAY));
        let choice = match pressed {
            Some(PLAY) if is_locked => {
                ui.sound(cues::REFUSE);
                None
            }
            Some(PLAY) => Some(MapChoice::Play),
            Some(DIFFICULTY) => {
                *difficulty = difficulty.next();
                None
            }
            Some(ALL_MISSIONS) => Some(MapChoice::AllMissions),
            Some(_) => Some(MapChoice::Back),
            None => backs_out(ui).then_some(MapChoice::Back),
        };
        end_frame_at(ui, &campaign.stops[*stop]);
        if let Some(choice) = choice {
            return Ok(choice);
        }
    }
}

/// Left and Right move along the route for as long as Play has the focus. Down leads to the other
/// buttons, and Up back. Returns whether a stop was clicked.
#[inline(never)]
fn choose_stop(ui: &mut Ui, stops: &[Stop], chosen: &mut usize, bar: &mut ButtonBar) -> bool {
    let before = (*chosen, bar.focus);
    let (x, y) = (ui.pointer.x.into(), ui.pointer.y.into());
    let under = stops.iter().position(|stop| frame_of(stop).contains(x, y));
    let under = under.filter(|_| ui.pointer_moved() || ui.pointer.left.clicked);
    let last = stops.len() - 1;
    let moved = match (ui.key.map(|press| press.key), bar.focus) {
        (Some(Key::LEFT), PLAY) => Some((chosen.saturating_sub(1), PLAY)),
        (Some(Key::RIGHT), PLAY) => Some((last.min(*chosen + 1), PLAY)),
        (Some(Key::HOME), _) => Some((0, PLAY)),
        (Some(Key::END), _) => Some((last, PLAY)),
        (Some(Key::UP), _) => Some((*chosen, PLAY)),
        (Some(Key::DOWN), PLAY) => Some((*chosen, DIFFICULTY)),
        _ => None,
    };
    if moved.is_some() {
        ui.key = None;
    }
    (*chosen, bar.focus) = moved.or(under.map(|stop| (stop, PLAY))).unwrap_or(before);
    let is_clicked = under.is_some() && ui.pointer.left.clicked;
    if is_clicked {
        ui.sound(cues::CHOOSE);
    } else if (*chosen, bar.focus) != before {
        ui.sound(cues::MOVE);
    }
    is_clicked
}

#[inline(never)]
fn show_buttons(
    ui: &mut Ui,
    bar: &mut ButtonBar,
    is_locked: bool,
    difficulty: Difficulty,
) -> Option<usize> {
    let labels = [
        Typed::of(if is_locked {
            text!("Locked")
        } else {
            text!("Play")
        }),
        difficulty_label(difficulty),
        Typed::of(text!("All missions")),
        Typed::of(text!("Back")),
    ];
    bar.show(ui, &labels)
}

fn centre_of(stop: &Stop) -> (i32, i32) {
    (stop.at.0.into(), stop.at.1.into())
}

#[inline(never)]
fn frame_of(stop: &Stop) -> Area {
    let (x, y) = centre_of(stop);
    Area::new(
        x - FRAME_SIZE / 2,
        y - FRAME_SIZE / 2,
        FRAME_SIZE,
        FRAME_SIZE,
    )
}

/// Shows the frame with pulsing corners round the chosen stop, and leaves the map as it was.
#[inline(never)]
fn end_frame_at(ui: &mut Ui, stop: &Stop) {
    const PULSE: u32 = 1 << 18;
    const ARM: i32 = 5;

    let mut kept = [0; (FRAME_SIZE * FRAME_SIZE) as usize];
    let area = ui.canvas.keep_area(frame_of(stop), &mut kept);
    let frame = frame_of(stop).inset(1 + i32::from(ui.now.0 & PULSE != 0));
    for (margin, colour) in [(-1, BLACK), (0, FIRE.shade(14))] {
        for (is_right, is_low) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            for (width, height) in [(ARM, 2), (2, ARM)] {
                let x = frame.x + is_right * (frame.width - width);
                let y = frame.y + is_low * (frame.height - height);
                let arm = Area::new(x, y, width, height);
                ui.canvas.fill(arm.inset(margin), colour);
            }
        }
    }
    ui.end_frame();
    ui.canvas.restore_area(area, &kept);
}

/// The route is golden as far as the player has come.
#[inline(never)]
fn draw_route(canvas: &mut Canvas, catalogue: &Catalogue, sheet: &FarBlock) {
    let progress = &catalogue.progress;
    canvas.begin(Area::SCREEN);
    for (number, stop) in progress.stops.iter().enumerate() {
        if let Some(before) = progress.required_before(number) {
            let colour = match progress.medal(before) {
                Some(_) => FIRE.shade(11),
                None => STEEL.shade(13),
            };
            draw_dots(
                canvas,
                centre_of(&progress.stops[before]),
                centre_of(stop),
                colour,
            );
        }
    }
    for (number, stop) in progress.stops.iter().enumerate() {
        let (x, y) = centre_of(stop);
        let mark = catalogue.mark_at(number);
        mark.draw(canvas, sheet, x - MARK_SIZE / 2, y - MARK_SIZE / 2);
    }
}

#[inline(never)]
fn draw_dots(canvas: &mut Canvas, from: (i32, i32), to: (i32, i32), colour: u8) {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = Vec2::new(Fixed::from_int(across), Fixed::from_int(down)).length();
    let steps = length.round() / DOT_PITCH;
    for step in 1..steps {
        let (x, y) = (from.0 + across * step / steps, from.1 + down * step / steps);
        canvas.fill(Area::new(x - 2, y - 1, 4, 2), BLACK);
        canvas.fill(Area::new(x - 1, y - 2, 2, 4), BLACK);
        canvas.fill(Area::new(x - 1, y - 1, 2, 2), colour);
    }
}

#[inline(never)]
fn draw_plates(ui: &mut Ui, campaign: &Campaign, catalogue: &Catalogue, sheet: &FarBlock) {
    const MEDALS_X: i32 = HEADER.right() - 88;
    let name = ui.player_name();
    draw_plate(ui.canvas, FOOTER);
    draw_plate(ui.canvas, HEADER);
    ui.canvas.label(HEADING, 7, 5, campaign.title);
    (ui.canvas).text(BODY.right_aligned(), MEDALS_X - 6, 5, name.as_bytes());
    draw_medal_counts(
        ui.canvas,
        sheet,
        catalogue.progress.medal_counts(),
        MEDALS_X,
        2,
    );
}

#[inline(never)]
fn draw_card(
    canvas: &mut Canvas,
    catalogue: &Catalogue,
    block: &FarBlock,
    stop: usize,
    difficulty: Difficulty,
) {
    let (entry, room) = (catalogue.entry_at(block, stop), CARD.inset(3));
    canvas.begin(CARD);
    draw_well(canvas, CARD);
    canvas.text(HEADING, room.x + 1, room.y, entry.title.as_bytes());
    let (number, count) = (stop + 1, catalogue.progress.stops.len());
    let kind = match catalogue.progress.stops[stop].is_optional {
        true => text!("Optional mission"),
        false => text!("Mission"),
    };
    let place = format_args!("{kind} {number} of {count}");
    canvas.print(BODY.right_aligned(), room.right() - 1, room.y, place);

    let row = Area::new(room.x + 1, room.y + 9, room.width, MARK_SIZE);
    match catalogue.progress.lock_on(stop) {
        Some(before) => {
            let mut advice = Typed::of(text!("Locked until you have won "));
            advice.push(catalogue.entry_at(block, before).title.as_bytes());
            canvas.text(NOTE, row.x, row.y + 3, advice.as_bytes());
        }
        None => draw_results(canvas, block, &entry.results, difficulty, row),
    }
}
