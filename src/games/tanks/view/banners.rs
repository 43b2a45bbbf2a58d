//! Words over the forward view: the landscape's name, the winner, and who is being watched.

use super::console::Moment;
use super::{Scene, Side, captions, landscapes, mission_banners};
use crate::far::swap;
use crate::games::tanks::art::panel::VIEW;
use crate::games::tanks::controls::SELF_DESTRUCT_TICKS;
use crate::games::tanks::sim::{Phase, TankId, seconds};
use crate::gfx::Canvas;
use crate::gfx::colours;
use crate::gfx::terrain::{Camera, TerrainRenderer};
use crate::hal::Area;
use crate::math::{Angle, Fixed, Vec3};
use crate::ui::COLOUR_NAMES;
use crate::ui::{BANNER, BODY, draw_plate, draw_progress};

/// For this long the player is told their colour.
const INTRODUCTION_TICKS: u32 = seconds(3) as u32;
const CENTRE: i32 = VIEW.x + VIEW.width / 2;
const BANNER_TOP: i32 = VIEW.y + 36;

/// The sky behind [`draw_survey`]. It is loaded for the first frame only, and stays on the screen.
pub fn draw_survey_sky(canvas: &mut Canvas, renderer: &TerrainRenderer) {
    let eye = Vec3::new(Fixed::ZERO, Fixed::ZERO, Fixed::from_int(100));
    canvas.begin(VIEW);
    if renderer.is_loaded() {
        renderer.draw_sky(canvas, &Camera::new(VIEW, eye, Angle::default(), 110));
    }
}

/// The progress in making the map.
pub fn draw_survey(canvas: &mut Canvas, scene: &Scene) {
    let world = scene.world;
    let plate = Area::new(VIEW.x, VIEW.y + 110, VIEW.width, VIEW.height - 110);
    canvas.begin(plate);
    draw_plate(canvas, plate);
    canvas.text(
        BANNER,
        CENTRE,
        plate.y + 10,
        landscapes::look(world.landscape()).name.as_bytes(),
    );
    if world.is_mission() {
        mission_banners::draw_title(canvas, scene, plate.y + 32);
    } else {
        canvas.text(
            BODY.centred(),
            CENTRE,
            plate.y + 32,
            b"Surveying the battlefield",
        );
    }
    draw_progress(
        canvas,
        (CENTRE, plate.y + 48),
        world.rows_generated().into(),
        256,
    );
}

pub fn draw(canvas: &mut Canvas, moment: &Moment) {
    let (world, watched) = (moment.scene.world, moment.watched);
    let is_ordinary_play = world.phase() == Phase::Battle
        && (world.phase_ticks() >= INTRODUCTION_TICKS || world.is_mission())
        && watched.tank.id == moment.local
        && watched.tank.is_alive()
        && watched
            .commander
            .is_none_or(|person| person.self_destruct_ticks == 0);
    if !is_ordinary_play {
        swap::battle_screens(|| draw_banners(canvas, moment));
    }
}

fn draw_banners(canvas: &mut Canvas, moment: &Moment) {
    let Moment {
        scene,
        watched,
        local,
        ..
    } = *moment;
    let world = scene.world;
    let unit = watched.tank.id;
    let in_colour = |unit: TankId| {
        BODY.coloured(colours::player(world.colour_of(unit)).lightest())
            .faded(1)
            .centred()
    };
    let is_person = |unit| unit == local && scene.commander.is_some();

    match world.phase() {
        Phase::RoundOver { .. } if world.is_mission() => {
            mission_banners::draw_outcome(canvas, scene)
        }
        Phase::RoundOver { winner: None } => {
            canvas.text(BANNER, CENTRE, BANNER_TOP, b"NO SURVIVORS")
        }
        Phase::RoundOver {
            winner: Some(winner),
        } if is_person(winner) && !world.setup().hot_seat && !world.setup().has_teams() => {
            canvas.text(BANNER, CENTRE, BANNER_TOP, b"YOU WIN!");
        }
        Phase::RoundOver {
            winner: Some(winner),
        } => {
            canvas.print(
                BANNER,
                CENTRE,
                BANNER_TOP,
                format_args!("{} WINS", Side::of(winner, world, scene.names)),
            );
        }
        _ if is_person(unit) && !watched.tank.is_alive() => {
            canvas.text(BANNER, CENTRE, BANNER_TOP, b"DESTROYED");
        }
        _ if is_person(unit) && world.phase_ticks() < INTRODUCTION_TICKS => {
            let colour = COLOUR_NAMES[usize::from(world.colour_of(unit))];
            let team = if world.setup().has_teams() {
                " team"
            } else {
                ""
            };
            let text = format_args!("You are {colour}{team}");
            canvas.print(in_colour(unit), CENTRE, VIEW.bottom() - 11, text);
        }
        _ if unit != local => {
            let text = format_args!("Watching {}", scene.names.of(unit));
            canvas.print(
                in_colour(unit),
                CENTRE,
                mission_banners::caption_top(world),
                text,
            );
        }
        _ => {}
    }

    if let Some(commander) = scene.commander
        && unit != local
        && !world.tank(local).is_alive()
        && world.phase() == Phase::Battle
    {
        captions::draw_onlooker_keys(canvas, moment, commander);
    }

    let Some(commander) = watched.commander else {
        return;
    };
    if commander.self_destruct_ticks > 0 {
        canvas.text(BANNER, CENTRE, BANNER_TOP, b"SELF-DESTRUCT");
        draw_progress(
            canvas,
            (CENTRE, BANNER_TOP + 18),
            commander.self_destruct_ticks.into(),
            SELF_DESTRUCT_TICKS.into(),
        );
    }
}
