//! Words over the sea: the aim, the score and the verdict.

use super::Scene;
use crate::games::naval::art::panel::VIEW;
use crate::games::naval::sim::{
    BATTLE_TICKS, FULL_HOLD, MOST_SEATS, Phase, Scenario, World, seconds,
};
use crate::gfx::Canvas;
use crate::gfx::colours::{self, BLACK, WHITE};
use crate::hal::Area;
use crate::ui::{BANNER, BODY, HEADING, WARNING};

const CENTRE: i32 = VIEW.x + VIEW.width / 2;
const HOLD_WIDTH: i32 = 40;

pub struct Brief {
    pub name: &'static str,
    pub aim: &'static str,
    pub orders: &'static str,
}

/// In the order of [`Scenario`].
static BRIEFS: [Brief; 3] = [
    Brief {
        name: "Last afloat",
        aim: "Sink every other ship",
        orders: "Every captain for themselves, among the Lantern Keys. Sink the rest, and use the \
                 islands to shake off torpedoes.",
    },
    Brief {
        name: "Two against two",
        aim: "Blue and green against red and yellow",
        orders: "Blue and green meet red and yellow in the Grey Skerries. Sink both enemies. \
                 Shells do not know a friend from a foe.",
    },
    Brief {
        name: "Hold the strait",
        aim: "Stay inside the ring of buoys",
        orders: "Fill your bar by staying inside the buoys of the Salt Gate. It fills three \
                 times as fast when you are there alone. A lost ship is replaced.",
    },
];

pub fn brief_of(scenario: Scenario) -> &'static Brief {
    &BRIEFS[scenario as usize]
}

#[inline(never)]
pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let world = scene.world;
    if world.scenario == Scenario::HoldTheStrait {
        draw_holds(canvas, world);
    }
    let seconds_left = u32::from(BATTLE_TICKS.saturating_sub(world.phase_ticks)) * 10 / 364;
    if world.phase != Phase::Battle {
        draw_verdict(canvas, scene);
    } else if world.phase_ticks < seconds(3) {
        let brief = brief_of(world.scenario);
        canvas.text(BANNER, CENTRE, VIEW.y + 22, brief.name.as_bytes());
        canvas.text(BODY.centred(), CENTRE, VIEW.y + 40, brief.aim.as_bytes());
    } else if seconds_left < 60 {
        let words = format_args!("Nightfall in {seconds_left}");
        canvas.print(WARNING.centred(), CENTRE, VIEW.y + 12, words);
    }
}

/// A bar for each ship, which is lit while she is in the strait.
#[inline(never)]
fn draw_holds(canvas: &mut Canvas, world: &World) {
    // There is room for one bar from each berth.
    let ships = &world.ships()[..world.ships().len().min(MOST_SEATS)];
    let mut x = CENTRE - ships.len() as i32 * (HOLD_WIDTH + 4) / 2;
    for (ship, &hold) in ships.iter().zip(&world.holds) {
        let ramp = colours::player(ship.id.colour());
        let rim = if ship.is_in_strait() { WHITE } else { BLACK };
        let bar = Area::new(x + 1, VIEW.y + 3, HOLD_WIDTH, 4);
        let width = i32::from(hold) * HOLD_WIDTH / i32::from(FULL_HOLD);
        canvas.fill(bar.inset(-1), rim);
        canvas.fill(bar, ramp.shade(0));
        canvas.fill(Area { width, ..bar }, ramp.shade(3));
        x += HOLD_WIDTH + 4;
    }
}

#[inline(never)]
fn draw_verdict(canvas: &mut Canvas, scene: &Scene) {
    let world = scene.world;
    let verdict = match world.winning_side {
        None => "No victor",
        Some(_) if world.has_won(scene.local) => "Victory",
        Some(_) => "Defeat",
    };
    canvas.text(BANNER, CENTRE, VIEW.y + 22, verdict.as_bytes());
    let mut y = VIEW.y + 40;
    for ship in world.ships().iter().filter(|ship| world.has_won(ship.id)) {
        let winner = scene.names.who(ship.id, Some(scene.local));
        let words = format_args!("{} the battle", winner.does("win"));
        canvas.print(HEADING.centred(), CENTRE, y, words);
        y += 10;
    }
}
