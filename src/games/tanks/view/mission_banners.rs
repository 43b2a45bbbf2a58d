//! The words over the forward view at the start and the end of a mission.

use super::Scene;
use crate::campaign::LONGEST_TITLE;
use crate::far::{Text, text};
use crate::games::tanks::art::panel::{OBJECTIVES, VIEW};
use crate::games::tanks::sim::{TankId, World};
use crate::gfx::colours::{FIRE, GREEN, Ramp, STEEL};
use crate::gfx::{Canvas, Typed};
use crate::hal::Area;
use crate::mission::{Defeat, Medal, Outcome};
use crate::ui::{BANNER, BODY, HEADING};

const CENTRE: i32 = VIEW.x + VIEW.width / 2;
/// Under the list of objectives.
const BAND: Area = Area::new(VIEW.x, VIEW.y + 34, VIEW.width, 35);
/// The band opens from its middle by this many rows each way on each tick.
const ROWS_A_TICK: i32 = 2;

/// The row at which other words over the view start. In a mission, the objectives are above it.
#[inline(never)]
pub fn caption_top(world: &World) -> i32 {
    if world.is_mission() {
        OBJECTIVES.bottom()
    } else {
        VIEW.y + 3
    }
}

/// The mission's title, centred.
pub fn draw_title(canvas: &mut Canvas, scene: &Scene, y: i32) {
    if let Some(words) = scene.words {
        let mut buffer = [0; LONGEST_TITLE];
        let title = words.read(scene.world.tracker().mission.title, &mut buffer);
        canvas.text(HEADING.centred(), CENTRE, y, title);
    }
}

/// Once the mission is over.
pub fn draw_outcome(canvas: &mut Canvas, scene: &Scene) {
    let tracker = scene.world.tracker();
    let (heading, colours, detail) = match tracker.outcome() {
        None => return,
        Some(Outcome::Won) => (text!("MISSION WON"), GREEN, award(tracker.medal())),
        Some(Outcome::Lost(defeat)) => {
            let reds = Ramp {
                first: FIRE.shade(2),
                shades: 4,
            };
            (text!("MISSION LOST"), reds, reason(defeat))
        }
    };
    let opened = (scene.world.phase_ticks() as i32 + 1) * ROWS_A_TICK;
    let closed = (BAND.height / 2 - opened).max(0);
    let band = Area {
        y: BAND.y + closed,
        height: BAND.height - 2 * closed,
        ..BAND
    };
    canvas.begin(band);
    for (inset, colour) in (0..).zip([
        STEEL.shade(1),
        colours.shade(3),
        colours.shade(1),
        colours.first,
    ]) {
        let stripe = Area {
            y: band.y + inset,
            height: band.height - 2 * inset,
            ..band
        };
        canvas.fill(stripe, colour);
    }
    canvas.text(BANNER, CENTRE, BAND.y + 6, Typed::of(heading).as_bytes());
    let (style, y) = (BODY.centred(), BAND.y + 22);
    match scene.world.tank(TankId::new(0)).record.pay {
        0 => canvas.label(style, CENTRE, y, detail),
        pay => canvas.print(style, CENTRE, y, format_args!("{detail}, and ${pay}")),
    }
    canvas.begin(VIEW);
}

fn award(medal: Option<Medal>) -> Text {
    match medal {
        Some(Medal::Gold) => text!("Gold medal"),
        Some(Medal::Silver) => text!("Silver medal"),
        _ => text!("Bronze medal"),
    }
}

fn reason(defeat: Defeat) -> Text {
    match defeat {
        Defeat::Destroyed => text!("You were destroyed"),
        Defeat::Objective => text!("An objective has failed"),
        Defeat::OutOfTime => text!("The time has run out"),
        Defeat::Event => text!("It cannot be won now"),
    }
}
