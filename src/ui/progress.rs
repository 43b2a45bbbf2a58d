//! What shows while a match's pictures are read, which takes a slow PC several seconds.

use super::{BODY, Ui, draw_plate};
use crate::gfx::colours::{BLACK, FIRE};
use crate::gfx::{Canvas, Retrace, Wash};
use crate::hal::Area;

const BAR_WIDTH: i32 = 122;
const PLATE_HEIGHT: i32 = 32;

/// A bar that is centred on `x`, and is full when `done` reaches `total`.
pub fn draw_progress(canvas: &mut Canvas, (x, y): (i32, i32), done: i32, total: i32) {
    let well = Area::new(x - BAR_WIDTH / 2, y, BAR_WIDTH, 6);
    canvas.fill(well, BLACK);
    let bar = Area {
        width: done.min(total) * (well.width - 2) / total,
        ..well.inset(1)
    };
    canvas.fill(bar, FIRE.shade(8));
    canvas.fill(Area { height: 2, ..bar }, FIRE.shade(12));
}

impl Ui<'_> {
    /// Shows at once how many steps of the loading are done. The plate lies in the middle of
    /// `view`, which the game's next frame has to cover.
    #[inline(never)]
    pub(crate) fn show_loading(&mut self, view: Area, done: i32, total: i32) {
        let (x, y) = (view.x + view.width / 2, view.y + view.height / 2);
        let width = BAR_WIDTH + 16;
        let plate = Area::new(x - width / 2, y - PLATE_HEIGHT / 2, width, PLATE_HEIGHT);
        self.canvas.begin(plate);
        draw_plate(self.canvas, plate);
        self.canvas.text(BODY.centred(), x, plate.y + 6, b"Loading");
        draw_progress(self.canvas, (x, plate.y + 19), done, total);

        // A new scene fades in over its first frames, and there will be no frames for a while.
        self.darkness = 0;
        self.canvas.set_wash(Wash::NONE);
        let retrace = Retrace::ForPalette { wait_millis: 0 };
        self.canvas.present(self.machine, retrace);
    }
}
