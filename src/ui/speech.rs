//! A character's words over the action, beside their portrait.

use super::BODY;
use crate::gfx::colours::{self, BLACK, STEEL};
use crate::gfx::faces::{SMALL, SmallFaces};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;

/// Of the plate behind a name and one line of words.
const ONE_LINE_HEIGHT: i32 = 17;

pub struct Speech<'a> {
    pub character: usize,
    /// The player's colour, for the portrait's frame and the name.
    pub colour: u8,
    pub name: &'a [u8],
    pub words: &'a [u8],
}

impl Speech<'_> {
    /// `area` is 25 rows high, which has room for the name and two lines on a plate.
    pub fn draw(&self, canvas: &mut Canvas, faces: &SmallFaces, area: Area) {
        let ramp = colours::player(self.colour);
        let portrait = Area {
            x: area.x + 2,
            y: area.y + 3,
            ..SMALL
        };
        let x = portrait.right() + 4;
        let lines = Area::new(x, area.y + 7, area.right() - x, 18);
        let mut plate = Area::new(x - 2, area.y, 0, area.height);
        canvas.begin(area);
        // Without a plate, the words could not be read against sand or snow.
        let width = canvas
            .text_width(Font::Text, self.words)
            .max(canvas.text_width(Font::Tiny, self.name));
        plate.width = width + 4;
        if width <= lines.width {
            plate.height = ONE_LINE_HEIGHT;
        }
        canvas.fill(plate, STEEL.shade(2));
        canvas.bevel(portrait.inset(-2), BLACK, BLACK);
        canvas.bevel(portrait.inset(-1), ramp.shade(3), ramp.shade(2));
        faces.draw(canvas, self.character, portrait);
        let style = TextStyle::new(Font::Tiny, ramp.lightest());
        canvas.text(style, x, area.y + 1, self.name);
        canvas.paragraph(BODY, lines, self.words);
    }
}
