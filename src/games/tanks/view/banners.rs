//! Words over the forward view: the landscape's name, the winner, and the mouse's menu.

use super::{Scene, Watched, landscapes};
use crate::games::tanks::art::panel::VIEW;
use crate::games::tanks::controls::{ACTIONS, Commander, Control, SELF_DESTRUCT_TICKS, TRAY};
use crate::games::tanks::sim::{Phase, TankId, World, seconds};
use crate::gfx::Canvas;
use crate::gfx::colours::{self, BLACK, FIRE};
use crate::gfx::terrain::{Camera, TerrainRenderer};
use crate::hal::Area;
use crate::math::{Angle, Fixed, Vec3};
use crate::settings::Bindings;
use crate::ui::COLOUR_NAMES;
use crate::ui::{BANNER, BODY, HEADING, draw_plate};

const CENTRE: i32 = VIEW.x + VIEW.width / 2;
const BANNER_TOP: i32 = VIEW.y + 18;

/// The sky behind [`draw_survey`]. It is loaded for the first frame only, and stays on the screen.
pub fn draw_survey_sky(canvas: &mut Canvas, renderer: &TerrainRenderer) {
    let eye = Vec3::new(Fixed::ZERO, Fixed::ZERO, Fixed::from_int(100));
    canvas.begin(VIEW);
    if renderer.is_loaded() {
        renderer.draw_sky(canvas, &Camera::new(VIEW, eye, Angle::default(), 110));
    }
}

/// The progress in making the map.
pub fn draw_survey(canvas: &mut Canvas, world: &World) {
    let plate = Area::new(VIEW.x, VIEW.y + 110, VIEW.width, VIEW.height - 110);
    canvas.begin(plate);
    draw_plate(canvas, plate);
    canvas.text(
        BANNER,
        CENTRE,
        plate.y + 10,
        landscapes::look(world.landscape()).name.as_bytes(),
    );
    canvas.text(
        BODY.centred(),
        CENTRE,
        plate.y + 32,
        b"Surveying the battlefield",
    );
    draw_progress(canvas, plate.y + 48, world.rows_generated().into(), 256);
}

pub fn draw(
    canvas: &mut Canvas,
    scene: &Scene,
    watched: &Watched,
    local: TankId,
    bindings: &Bindings,
) {
    let world = scene.world;
    let unit = watched.tank.id;
    let in_colour = |unit: TankId| {
        BODY.coloured(colours::player(unit.colour()).lightest())
            .faded(1)
            .centred()
    };
    let is_person = |unit| unit == local && scene.commander.is_some();

    match world.phase() {
        Phase::RoundOver { winner: None } => {
            canvas.text(BANNER, CENTRE, BANNER_TOP, b"NO SURVIVORS")
        }
        Phase::RoundOver {
            winner: Some(winner),
        } if is_person(winner) => {
            canvas.text(BANNER, CENTRE, BANNER_TOP, b"YOU WIN!");
        }
        Phase::RoundOver {
            winner: Some(winner),
        } => {
            canvas.print(
                BANNER,
                CENTRE,
                BANNER_TOP,
                format_args!("{} WINS", scene.names.of(winner)),
            );
        }
        _ if is_person(unit) && !watched.tank.is_alive() => {
            canvas.text(BANNER, CENTRE, BANNER_TOP, b"DESTROYED");
        }
        _ if is_person(unit) && world.phase_ticks() < seconds(3).into() => {
            let text = format_args!("You are {}", COLOUR_NAMES[unit.index()]);
            canvas.print(in_colour(unit), CENTRE, VIEW.bottom() - 11, text);
        }
        _ if unit != local => {
            let text = format_args!("Watching {}", scene.names.of(unit));
            canvas.print(in_colour(unit), CENTRE, VIEW.y + 3, text);
        }
        _ => {}
    }

    if let Some(commander) = scene.commander
        && unit != local
        && world.phase() == Phase::Battle
    {
        draw_onlooker_keys(canvas, commander, bindings);
    }

    let Some(commander) = watched.commander else {
        return;
    };
    if commander.riding {
        canvas.text(BODY, VIEW.x + 3, VIEW.y + 3, b"Ride");
    }
    if commander.self_destruct_ticks > 0 {
        canvas.text(BANNER, CENTRE, BANNER_TOP, b"SELF-DESTRUCT");
        draw_progress(
            canvas,
            BANNER_TOP + 18,
            commander.self_destruct_ticks.into(),
            SELF_DESTRUCT_TICKS.into(),
        );
    }
    if let Some(row) = commander.tray_row() {
        draw_tray(canvas, row);
    }
}

fn draw_onlooker_keys(canvas: &mut Canvas, commander: &Commander, bindings: &Bindings) {
    let [left, right, fire] = [Control::TurnLeft, Control::TurnRight, Control::Fire]
        .map(|control| control.key_name(bindings));
    let height = if commander.may_skip() { 24 } else { 14 };
    let plate = Area::new(VIEW.x, VIEW.bottom() - height, VIEW.width, height);
    draw_plate(canvas, plate);
    let text = format_args!("{left}, {right}: watch another tank");
    canvas.print(BODY.centred(), CENTRE, plate.y + 3, text);
    if commander.may_skip() {
        let action = if commander.wants_to_skip() {
            "stop skipping"
        } else {
            "skip ahead"
        };
        canvas.print(
            HEADING.centred(),
            CENTRE,
            plate.y + 13,
            format_args!("{fire}: {action}"),
        );
    }
}

fn draw_progress(canvas: &mut Canvas, y: i32, done: i32, total: i32) {
    let well = Area::new(CENTRE - 61, y, 122, 6);
    canvas.fill(well, BLACK);
    let bar = Area {
        width: done.min(total) * (well.width - 2) / total,
        ..well.inset(1)
    };
    canvas.fill(bar, FIRE.shade(8));
    canvas.fill(Area { height: 2, ..bar }, FIRE.shade(12));
}

fn draw_tray(canvas: &mut Canvas, chosen: usize) {
    const ROW_HEIGHT: i32 = 10;
    const HEIGHT: i32 = TRAY.len() as i32 * ROW_HEIGHT + 6;
    let plate = Area::new(VIEW.x, VIEW.bottom() - HEIGHT, 74, HEIGHT);
    draw_plate(canvas, plate);
    for (row, &control) in TRAY.iter().enumerate() {
        let y = plate.y + 3 + row as i32 * ROW_HEIGHT;
        if row == chosen {
            canvas.fill(
                Area::new(plate.x + 2, y, plate.width - 4, ROW_HEIGHT),
                FIRE.shade(3),
            );
        }
        let style = if row == chosen { HEADING } else { BODY };
        canvas.text(
            style,
            plate.x + 4,
            y + 1,
            ACTIONS[control as usize].label.as_bytes(),
        );
    }
}
