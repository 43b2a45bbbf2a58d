//! The intro: the suite's name, the logo rushing in, and a long look down to the title.

use super::starfield::draw_space;
use super::{BANNER, Frontage, NOTE, Ui};
use crate::audio::cues;
use crate::far::{FarBlock, text};
use crate::gfx::{Colours, Floors, Placement, Recolour, Retrace, Sheet, Sprite, Wash};
use crate::hal::{Area, DataError, SCREEN_WIDTH};
use crate::math::Fixed;

pub(super) const LOGO: Area = Area::new(0, 0, 256, 64);
const WHITE_LIGHT: [u8; 3] = [63, 60, 52];
const CENTRE: (i32, i32) = (160, 96);

impl Ui<'_> {
    /// `spare` has room for a screenful. Any key ends the intro.
    #[inline(never)]
    pub(crate) fn show_intro(
        &mut self,
        front: &Frontage,
        spare: &mut FarBlock,
    ) -> Result<(), DataError> {
        self.spoil_scene();
        spare.load_picture(self.machine, self.canvas, front.logo_file, LOGO.height)?;
        self.play_tune(front.tune_file);
        if self.present_suite() && self.zoom_logo(spare) && self.look_down(front, spare)? {
            self.adopt_scene(front.title_file);
        }
        Ok(())
    }

    /// Calls `draw` for each frame with the milliseconds gone, the last time with exactly `millis`.
    /// Returns false if the player cut it short.
    pub(super) fn animate(&mut self, millis: i32, mut draw: impl FnMut(&mut Ui, i32)) -> bool {
        let start = self.machine.now();
        loop {
            self.begin_frame();
            if self.is_interrupted() {
                return false;
            }
            let gone = millis.min((self.now - start).millis() as i32);
            draw(self, gone);
            self.present(Retrace::Always, false);
            if gone == millis {
                return true;
            }
        }
    }

    fn present_suite(&mut self) -> bool {
        const MILLIS: i32 = 2400;
        self.animate(MILLIS, |ui, gone| {
            draw_space(ui.canvas, gone);
            ui.canvas
                .label(BANNER, CENTRE.0, CENTRE.1 - 12, text!("FIVE FRONTS"));
            ui.canvas
                .label(NOTE.centred(), CENTRE.0, CENTRE.1 + 8, text!("presents"));
            ui.canvas.set_wash(fade(gone.min(MILLIS - gone)));
        })
    }

    #[inline(never)]
    fn zoom_logo(&mut self, sheet: &FarBlock) -> bool {
        const RUSH_MILLIS: i32 = 1300;
        const MILLIS: i32 = 3200;
        // A sprite is narrower than a sheet, so the logo is two, each placed by their seam.
        let half = Area {
            width: LOGO.width / 2,
            ..LOGO
        };
        let halves = [
            Sprite::whole(half, half.width - 1, half.height / 2),
            Sprite::whole(
                Area {
                    x: half.width,
                    ..half
                },
                -1,
                half.height / 2,
            ),
        ];
        let colours = Recolour::default();
        let mut has_landed = false;
        self.animate(MILLIS, |ui, gone| {
            draw_space(ui.canvas, gone.min(RUSH_MILLIS) * 5 + gone);
            // Something that approaches steadily grows slowly at first.
            let to_go = (RUSH_MILLIS - gone).max(0);
            let scale = Fixed::from_int(100) / (100 + to_go);
            let place = Placement::upright(CENTRE.0, CENTRE.1, scale);
            for half in halves {
                ui.canvas
                    .sprite(sheet, half, &place, &colours, Floors::NONE);
            }
            let flash = Wash::FULL as i32 - (gone - RUSH_MILLIS) / 16;
            if to_go == 0 && !core::mem::replace(&mut has_landed, true) {
                ui.sound(cues::TEST);
            }
            ui.canvas.set_wash(if has_landed && flash > 0 {
                Wash {
                    colour: WHITE_LIGHT,
                    amount: flash as u8,
                }
            } else {
                fade(gone.min(MILLIS - gone))
            });
        })
    }

    #[inline(never)]
    fn look_down(&mut self, front: &Frontage, title: &mut FarBlock) -> Result<bool, DataError> {
        const MILLIS: i32 = 3400;
        let mut keep_row = |y, row: &mut [u8]| title.write((y * SCREEN_WIDTH as i32) as u16, row);
        self.canvas.read_picture(
            self.machine,
            front.title_file,
            Area::SCREEN,
            Colours::Own,
            &mut keep_row,
        )?;
        self.canvas
            .load_screen(self.machine, front.sky_file, Colours::Current)?;
        let mut scrolled = 0;
        Ok(self.animate(MILLIS, |ui, gone| {
            let part = Fixed::from_int(gone) / MILLIS;
            let eased = part * part * (Fixed::from_int(3) - part * 2);
            let rows = (eased * Area::SCREEN.height).round().max(scrolled);
            ui.canvas.scroll_up(rows - scrolled, title, scrolled);
            ui.canvas.set_wash(fade(gone));
            scrolled = rows;
        }))
    }
}

/// Black at the edge of a scene, and clear half a second into it.
pub(super) fn fade(millis_from_edge: i32) -> Wash {
    Wash::black((i32::from(Wash::FULL) - millis_from_edge / 16).max(0) as u8)
}
