//! What lies over every screen and is no part of it: the pointer, and a passing notice.

use core::fmt;

use super::{HEADING, Ui, draw_plate};
use crate::far::bank;
use crate::gfx::colours::{BLACK, FIRE, STEEL, WHITE};
use crate::gfx::{Canvas, Font, Retrace, TextStyle, Typed};
use crate::hal::{Area, Duration, Instant};

const NOTICE: Area = Area::new(10, 0, 300, 12);
/// For a line that is too long for the usual font.
const TINY_NOTICE: TextStyle = TextStyle::new(Font::Tiny, FIRE.shade(13));
const NOTICE_TIME: Duration = Duration::from_millis(3500);

/// How long the pointer stays after the mouse has stopped.
const POINTER_TIME: Duration = Duration::from_millis(2000);
const ARROW_WIDTH: usize = 7;
const ARROW: [&[u8; ARROW_WIDTH]; 10] = [
    b"##     ", b"#o#    ", b"#oo#   ", b"#oo-#  ", b"#oo--# ", b"#oo---#", b"#o-####", b"#o#    ",
    b"##     ", b"#      ",
];

#[derive(Default)]
pub struct Overlay {
    /// When the mouse was last used, for as long as the pointer shows.
    pointer_used: Option<Instant>,
    pub wants_screenshot: bool,
    notice: Option<(Typed, Instant)>,
}

impl Overlay {
    /// Call it once a frame. The pointer shows only while the mouse is in use.
    pub fn follow_mouse(&mut self, is_used: bool, now: Instant) {
        if is_used {
            self.pointer_used = Some(now);
        }
        self.pointer_used.take_if(|used| now - *used > POINTER_TIME);
    }

    pub fn set_notice(&mut self, text: fmt::Arguments, now: Instant) {
        self.notice = Some((Typed::new(text), now));
    }

    pub fn has_notice(&self) -> bool {
        self.notice.is_some()
    }

    pub fn clear_notice(&mut self) {
        self.notice = None;
    }
}

impl Ui<'_> {
    /// Shows the frame, and leaves the back buffer as the screen drew it.
    #[inline(never)]
    pub(super) fn present_overlaid(&mut self, retrace: Retrace, with_pointer: bool) {
        if core::mem::take(&mut self.overlay.wants_screenshot) {
            bank::loaders(|| self.save_screenshot());
        }
        let is_stale =
            |(_, since): &mut (Typed, Instant)| self.machine.now() - *since > NOTICE_TIME;
        self.overlay.notice.take_if(is_stale);

        match self.overlay.notice.is_some() {
            true => self.present_with_notice(retrace, with_pointer),
            false => self.present_with_pointer(retrace, with_pointer),
        }
    }

    /// It has a frame of its own, so that only a frame with a notice needs so much stack.
    #[inline(never)]
    fn present_with_notice(&mut self, retrace: Retrace, with_pointer: bool) {
        let mut kept = [0; (NOTICE.width * NOTICE.height) as usize];
        let area = self.canvas.keep_area(NOTICE, &mut kept);
        if let Some((text, _)) = &self.overlay.notice {
            draw_notice(self.canvas, text.as_bytes());
        }
        self.present_with_pointer(retrace, with_pointer);
        self.canvas.restore_area(area, &kept);
    }

    #[inline(never)]
    fn present_with_pointer(&mut self, retrace: Retrace, with_pointer: bool) {
        if !(with_pointer && self.overlay.pointer_used.is_some()) {
            return self.canvas.present(self.machine, retrace);
        }
        let (x, y) = (self.pointer.x.into(), self.pointer.y.into());
        let arrow = Area::new(x, y, ARROW_WIDTH as i32, ARROW.len() as i32);
        let mut kept = [0; ARROW_WIDTH * ARROW.len()];
        let area = self.canvas.keep_area(arrow, &mut kept);
        draw_arrow(self.canvas, x, y);
        self.canvas.present(self.machine, retrace);
        self.canvas.restore_area(area, &kept);
    }
}

fn draw_notice(canvas: &mut Canvas, text: &[u8]) {
    draw_plate(canvas, NOTICE);
    let centre = NOTICE.x + NOTICE.width / 2;
    let fits = canvas.text_width(Font::Text, text) < NOTICE.width - 6;
    let (style, y) = if fits { (HEADING, 2) } else { (TINY_NOTICE, 3) };
    canvas.text(style.centred(), centre, NOTICE.y + y, text);
}

fn draw_arrow(canvas: &mut Canvas, x: i32, y: i32) {
    for (row, marks) in (y..).zip(ARROW) {
        for (column, mark) in (x..).zip(marks) {
            let colour = match mark {
                b'#' => BLACK,
                b'o' => WHITE,
                b'-' => STEEL.shade(11),
                _ => continue,
            };
            canvas.plot(column, row, colour);
        }
    }
}
