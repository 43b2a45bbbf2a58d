//! The credits that roll on the way out, or when they are asked for.

use super::help::lines;
use super::intro::fade;
use super::starfield::draw_space;
use super::{BANNER, BODY, Frontage, Ui};
use crate::far::{LONGEST_TEXT, Text, text};
use crate::gfx::colours::{FIRE, STEEL};
use crate::hal::Area;

const SUITE: Text = text!(
    "\
*Five Fronts
Code, pictures, effects and music
were all made for this suite.

Written in Rust for a 386 in real mode,
with no extender and no libraries.

*Thank you
for playing"
);

const LINE_HEIGHT: i32 = 12;
const HEADING_HEIGHT: i32 = 20;
/// One row for every second frame of the screen.
const MILLIS_PER_ROW: i32 = 28;

impl Ui<'_> {
    /// Any key ends them.
    #[inline(never)]
    pub(crate) fn show_credits(&mut self, front: &Frontage) {
        let (mut own, mut suite) = ([0; LONGEST_TEXT], [0; LONGEST_TEXT]);
        let texts = [front.credits.read(&mut own), b"", SUITE.read(&mut suite)];
        let lines = || texts.into_iter().flat_map(lines);
        let height = |line: &[u8]| match line {
            [b'*', ..] => HEADING_HEIGHT,
            _ => LINE_HEIGHT,
        };
        // They end with the last words in the middle of the screen.
        let rows = lines().map(height).sum::<i32>() + Area::SCREEN.height / 2;
        let millis = rows * MILLIS_PER_ROW;

        self.spoil_scene();
        self.animate(millis, |ui, gone| {
            draw_space(ui.canvas, gone);
            let (centre, bottom) = (Area::SCREEN.width / 2, Area::SCREEN.height);
            let mut y = bottom - gone / MILLIS_PER_ROW;
            for line in lines() {
                // Words come out of the dark, and go back into it.
                let light = (y.min(bottom - LINE_HEIGHT - y) / 3).min(11);
                match line.strip_prefix(b"*") {
                    _ if light < 0 => {}
                    Some(heading) => {
                        let style = BANNER.coloured(FIRE.shade(light as u8 + 3));
                        let style = style.faded((light as u8 + 3) / 2);
                        ui.canvas.text(style, centre, y, heading);
                    }
                    None => {
                        let style = BODY.coloured(STEEL.shade(light as u8 + 3)).centred();
                        ui.canvas.text(style, centre, y, line);
                    }
                }
                y += height(line);
            }
            ui.canvas.set_wash(fade(gone.min(millis - gone)));
        });
    }
}
