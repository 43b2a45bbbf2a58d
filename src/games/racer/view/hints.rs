//! The controls, which are shown on the grid until the player has used them.

use super::Scene;
use crate::games::racer::controls::{ACCELERATE, HORN, LEFT, NITRO, RIGHT, WEAPON};
use crate::games::racer::sim::Phase;
use crate::gfx::Canvas;
use crate::hal::Area;
use crate::settings::Bindings;
use crate::ui::{BODY, Lessons, draw_well};

const LINE_HEIGHT: i32 = 10;
const WIDTH: i32 = 116;

#[derive(Clone, Copy)]
enum Lesson {
    Accelerate,
    Steer,
    Nitro,
}

impl Lesson {
    const ALL: [Self; 3] = [Self::Accelerate, Self::Steer, Self::Nitro];
}

#[derive(Default)]
pub struct Hints {
    lessons: Lessons,
    /// What this person presses to accelerate, to steer left and right, and to fire a nitro.
    names: [&'static str; 4],
    pub weapon_key: &'static str,
    /// A stick has no button for it unless the player has chosen one.
    pub horn_key: Option<&'static str>,
    is_for_stick: bool,
}

impl Hints {
    /// The person's actions begin at `first_row` of the bindings.
    pub fn name_controls(&mut self, bindings: &Bindings, first_row: usize) {
        let name_of = |action| bindings.first_cap(first_row + action).unwrap_or("?");
        self.names = [ACCELERATE, LEFT, RIGHT, NITRO].map(name_of);
        (self.weapon_key, self.horn_key) = (name_of(WEAPON), bindings.first_cap(first_row + HORN));
        self.is_for_stick = bindings.is_for_stick();
    }

    /// Only what is done in the race counts, so that a hint stays while the player tries its key.
    pub fn step(&mut self, scene: &Scene) {
        if !scene.has_driver || scene.world.phase() != Phase::Racing {
            return;
        }
        let (car, lessons) = (scene.own_car(), &mut self.lessons);
        // After the flag the computer drives.
        if car.progress.finish.is_none() {
            lessons.note(Lesson::Accelerate as usize, car.input.pedal > 0);
            lessons.note(Lesson::Steer as usize, car.input.steer != 0);
            lessons.note(Lesson::Nitro as usize, car.events.fired_nitro);
        }
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        let is_needed = |lesson: &Lesson| !self.lessons.is_learned(*lesson as usize);
        let needed = Lesson::ALL.into_iter().filter(is_needed);
        let count = needed.clone().count() as i32;
        if count == 0 {
            return;
        }
        let offers_help = scene.partner.is_none() && !self.is_for_stick;
        let (view, height) = (
            scene.view(),
            (count + i32::from(offers_help)) * LINE_HEIGHT + 3,
        );
        let plate = Area::new(
            view.right() - WIDTH - 3,
            view.bottom() - height - 2,
            WIDTH,
            height,
        );
        draw_well(canvas, plate);

        let mut y = plate.y + 3;
        let mut say = |line: core::fmt::Arguments| {
            canvas.print(BODY, plate.x + 4, y, line);
            y += LINE_HEIGHT;
        };
        let [accelerate, left, right, nitro] = self.names;
        for lesson in needed {
            match lesson {
                Lesson::Accelerate => say(format_args!("{accelerate} accelerates")),
                Lesson::Steer => say(format_args!("{left} and {right} steer")),
                Lesson::Nitro => say(format_args!("{nitro} fires a nitro")),
            }
        }
        if offers_help {
            say(format_args!("F1 lists the controls"));
        }
    }
}
