//! A character's words over the action, beside their portrait.

use super::BODY;
use crate::gfx::colours::{self, BLACK};
use crate::gfx::faces::{SMALL, SmallFaces};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;

pub struct Speech<'a> {
    pub character: usize,
    /// The player's colour, for the portrait's frame and the name.
    pub colour: u8,
    pub name: &'a [u8],
    pub words: &'a [u8],
}

impl Speech<'_> {
    /// `area` is 24 rows high, which has room for the name and two lines.
    pub fn draw(&self, canvas: &mut Canvas, faces: &SmallFaces, area: Area) {
        let ramp = colours::player(self.colour);
        let portrait = Area {
            x: area.x + 2,
            y: area.y + 2,
            ..SMALL
        };
        canvas.begin(area);
        canvas.bevel(portrait.inset(-2), BLACK, BLACK);
        canvas.bevel(portrait.inset(-1), ramp.shade(3), ramp.shade(2));
        faces.draw(canvas, self.character, portrait);
        let x = portrait.right() + 4;
        let style = TextStyle::new(Font::Tiny, ramp.lightest()).shadowed();
        canvas.text(style, x, area.y, self.name);
        let lines = Area::new(x, area.y + 6, area.right() - x, 18);
        canvas.paragraph(BODY, lines, self.words);
    }
}
