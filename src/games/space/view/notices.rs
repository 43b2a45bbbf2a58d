//! Words in the view: warnings, the headline, the first keys and the scores.

use super::Sight;
use super::log::{Log, RED};
use crate::games::space::art::panel::VIEW;
use crate::games::space::controls::Act;
use crate::games::space::sim::{Munition, Phase, seconds};
use crate::gfx::colours::{self, CYAN, STEEL};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;
use crate::math::Fixed;
use crate::settings::Bindings;
use crate::ui::{BANNER, HEADING, NOTE, draw_well};

const MIDDLE: i32 = VIEW.x + VIEW.width / 2;
const BAD_NEWS: TextStyle = HEADING.coloured(RED).faded(1);
const HINT_TICKS: i32 = seconds(12);
/// It warns of a crash that is this many ticks away.
const CRASH_WARNING: i32 = 50;

#[inline(never)]
pub(super) fn draw(canvas: &mut Canvas, sight: &Sight, log: &Log, bindings: &Bindings) {
    let (scene, world) = (sight.scene, sight.world);
    let key = |act: usize| bindings.first_cap(act).unwrap_or("?");
    if world.phase() == Phase::Victory {
        let winner = world.ranking()[0];
        let words: &[u8] = if winner == scene.local {
            b"VICTORY"
        } else {
            b"BATTLE OVER"
        };
        canvas.text(BANNER, MIDDLE, VIEW.y + 22, words);
        let name = scene.name(winner);
        canvas.print(
            HEADING.centred(),
            MIDDLE,
            VIEW.y + 40,
            format_args!("{name} wins"),
        );
    } else if let Some(message) = log.headline.shown() {
        let style = match message.style.colour {
            RED => BAD_NEWS,
            colour => HEADING.coloured(colour).faded(0),
        };
        let text = message.content.as_bytes();
        canvas.text(style.centred(), MIDDLE, VIEW.y + 15, text);
    }

    if scene
        .helm
        .is_some_and(|helm| helm.shows_scores || !sight.ship.is_flying())
    {
        return draw_scores(canvas, sight);
    }
    let (style, y) = (BAD_NEWS.centred(), VIEW.bottom() - 26);
    let mut later = sight.ship.position;
    later.advance(&sight.ship.velocity, Fixed::from_int(CRASH_WARNING));
    if world.sector().body_near(&later, 2).is_some() {
        if sight.blinks() {
            canvas.text(style, MIDDLE, y, b"COLLISION");
        }
    } else if world.ordnance().any(|ion| ion.quarry == Some(sight.unit)) {
        let flare = key(Act::Ion as usize + Munition::Flare as usize);
        let style = style.coloured(CYAN.shade(2 + u8::from(sight.blinks())));
        canvas.print(style, MIDDLE, y, format_args!("Ion! {flare}: flare"));
    } else if sight.ship.is_straying() {
        canvas.text(style, MIDDLE, y, b"Turn back");
    }
    if scene.helm.is_some() && sight.ticks < HINT_TICKS {
        let (thrust, laser) = (key(Act::Thrust as usize), key(Act::Laser as usize));
        let words = format_args!("{thrust} thrust    {laser} fire    F1 all keys");
        canvas.print(NOTE.centred(), MIDDLE, VIEW.y + 4, words);
    }
}

/// In two columns along the foot of the view, which leaves the wreck in sight.
#[inline(never)]
fn draw_scores(canvas: &mut Canvas, sight: &Sight) {
    const WIDTH: i32 = 74;

    let ships = usize::from(sight.world.setup().seats);
    let rows = (ships as i32 + 1) / 2;
    let board = Area::new(
        MIDDLE - WIDTH,
        VIEW.bottom() - 7 * rows - 7,
        2 * WIDTH,
        7 * rows + 4,
    );
    draw_well(canvas, board);
    for (place, &unit) in (0..).zip(&sight.world.ranking()[..ships]) {
        let ship = sight.world.ship(unit);
        let (x, y) = (
            board.x + place / rows * WIDTH + 4,
            board.y + 3 + place % rows * 7,
        );
        if unit == sight.scene.local {
            canvas.fill(Area::new(x - 2, y - 1, WIDTH - 4, 7), STEEL.shade(4));
        }
        let style = TextStyle::new(Font::Tiny, colours::player(ship.colour).lightest());
        canvas.print(
            style,
            x,
            y,
            format_args!("{} {}", place + 1, sight.scene.name(unit)),
        );
        canvas.print(
            style.right_aligned(),
            x + WIDTH - 9,
            y,
            format_args!("{}", ship.score()),
        );
    }
}
