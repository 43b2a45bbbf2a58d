//! Words in the view: warnings, the headline, the first keys and the scores.

use super::log::{Log, RED};
use super::{Scene, Sight};
use crate::games::space::art::panel::VIEW;
use crate::games::space::controls::Act;
use crate::games::space::sim::{Event, Input, Munition, Phase, seconds};
use crate::gfx::colours::{self, CYAN, STEEL};
use crate::gfx::{Canvas, Font, TextStyle, Typed};
use crate::hal::Area;
use crate::math::Fixed;
use crate::settings::Bindings;
use crate::ui::{BANNER, HEADING, Lessons, NOTE, draw_well};

const MIDDLE: i32 = VIEW.x + VIEW.width / 2;
const BAD_NEWS: TextStyle = HEADING.coloured(RED).faded(1);
const HINT_TICKS: i32 = seconds(12);
/// It warns of a crash that is this many ticks away.
const CRASH_WARNING: i32 = 50;

#[derive(Clone, Copy)]
enum Lesson {
    Thrust,
    Laser,
    Flare,
}

/// The keys are named until the pilot has used them.
#[derive(Default)]
pub struct Hints {
    lessons: Lessons,
}

impl Hints {
    pub fn watch(&mut self, input: &Input) {
        self.lessons
            .note(Lesson::Thrust as usize, input.throttle > 0);
        self.lessons.note(Lesson::Laser as usize, input.fires_laser);
    }

    pub fn note(&mut self, event: &Event, scene: &Scene) {
        if let Event::Launched { unit, munition } = *event
            && unit == scene.local
            && scene.helm.is_some()
        {
            self.lessons
                .note(Lesson::Flare as usize, munition == Munition::Flare);
        }
    }

    fn is_needed(&self, lesson: Lesson) -> bool {
        !self.lessons.is_learned(lesson as usize)
    }

    /// The line that opens a battle, which is empty once there is nothing left to teach.
    fn first_keys(&self, bindings: &Bindings) -> Typed {
        let mut line = Typed::EMPTY;
        for (lesson, act, words) in [
            (Lesson::Thrust, Act::Thrust, " thrust    "),
            (Lesson::Laser, Act::Laser, " fire    "),
        ] {
            if self.is_needed(lesson) {
                line.push(bindings.first_cap(act as usize).unwrap_or("?").as_bytes());
                line.push(words.as_bytes());
            }
        }
        if !line.as_bytes().is_empty() && !bindings.is_for_stick() {
            line.push(b"F1 all keys");
        }
        line
    }
}

#[inline(never)]
pub(super) fn draw(
    canvas: &mut Canvas,
    sight: &Sight,
    log: &Log,
    hints: &Hints,
    bindings: &Bindings,
) {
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
        let name = scene.who(winner);
        canvas.print(
            HEADING.centred(),
            MIDDLE,
            VIEW.y + 40,
            format_args!("{}", name.does("win")),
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
        if hints.is_needed(Lesson::Flare) {
            canvas.print(style, MIDDLE, y, format_args!("Ion! {flare}: flare"));
        } else {
            canvas.text(style, MIDDLE, y, b"Ion!");
        }
    } else if sight.ship.is_straying() {
        canvas.text(style, MIDDLE, y, b"Turn back");
    }
    if scene.helm.is_some() && sight.ticks < HINT_TICKS {
        let words = hints.first_keys(bindings);
        canvas.text(NOTE.centred(), MIDDLE, VIEW.y + 4, words.as_bytes());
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::space::controls::ACTIONS;

    #[test]
    fn each_key_is_named_until_it_has_been_used() {
        let (bindings, mut hints) = (Bindings::new(&ACTIONS), Hints::default());
        let mut line_after = |throttle, fires_laser| {
            hints.watch(&Input {
                throttle,
                fires_laser,
                ..Input::default()
            });
            std::string::String::from(hints.first_keys(&bindings).as_str())
        };
        assert_eq!(
            line_after(0, false),
            "W thrust    Space fire    F1 all keys"
        );
        assert_eq!(line_after(1, false), "Space fire    F1 all keys");
        assert_eq!(line_after(0, true), "");
    }

    #[test]
    fn with_a_joystick_no_key_is_named() {
        let line = Hints::default().first_keys(&Bindings::for_stick(&ACTIONS));
        assert_eq!(line.as_str().trim_end(), "B2 thrust    B1 fire");
    }
}
