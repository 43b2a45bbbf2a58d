//! The editor's screen: the track with its marks, and the palette below.

use super::tools::{self, COMMANDS, Command, TOOLS, Tool};
use super::{Editor, Verdict, Workshop};
use crate::far::text;
use crate::games::racer::art::panel::{CONSOLE, VIEW};
use crate::games::racer::art::sheet::{self, TILE_HEIGHT, TILE_WIDTH, Tiles};
use crate::games::racer::sim::{Ground, Spot, Track};
use crate::games::racer::view::{Point, Scenery, name_of};
use crate::gfx::colours::{BLACK, FIRE, GREEN, STEEL, WHITE};
use crate::gfx::{Canvas, Font, TextStyle};
use crate::hal::Area;
use crate::math::{Fixed, Vec2};
use crate::ui::{BODY, HEADING, NOTE, Ui, WARNING, draw_key, draw_plate, draw_well};

pub const MAP: Area = Area::new(278, 169, sheet::MAP.width, sheet::MAP.height);
const STATUS: Area = Area::new(221, 171, 55, 26);
const HELP: Area = VIEW.inset(14);

pub fn well(tool: usize) -> Area {
    Area::new(3 + tool as i32 * 18, 170, TILE_WIDTH + 2, TILE_HEIGHT + 2)
}

pub fn button(command: usize) -> Area {
    Area::new(3 + command as i32 * 31, 187, 30, 11)
}

impl Editor {
    pub(super) fn draw(&mut self, shop: &mut Workshop) {
        let (canvas, world) = (&mut *shop.ui.canvas, &*shop.world);
        let blinks = shop.ui.now.0 & 1 << 18 == 0;
        canvas.begin(VIEW);
        shop.scenery
            .draw(canvas, &world.course, world.track.direction, self.origin);
        self.draw_start(canvas, &world.track);
        self.draw_cursor(canvas);

        let (name, mark) = (name_of(&world.track), if self.is_saved { "" } else { " *" });
        let title = format_args!("{}. {}{mark}", self.slot + 1, name.as_str());
        canvas.print(HEADING, 4, 3, title);
        canvas.label(BODY.right_aligned(), VIEW.right() - 4, 3, text!("F1: help"));
        let (y, mut trouble) = (VIEW.bottom() - 11, None);
        if let Verdict::Flawed(flaw) = self.verdict {
            let spot = tools::place_of(flaw, &world.track);
            let Point { x, y: ring_y } = self.on_screen(spot);
            for radius in [13, 14, 15] {
                canvas.ring(
                    x,
                    ring_y,
                    radius + i32::from(blinks) * 3,
                    &[FIRE.shade(6); 8],
                );
            }
            canvas.fill(Area::new(0, y - 2, VIEW.width, 13), BLACK);
            canvas.print(
                WARNING,
                4,
                y,
                format_args!("Cannot be raced: {}", flaw.words()),
            );
            trouble = Some(spot).filter(|_| blinks);
        } else if self.verdict == Verdict::Sound {
            canvas.text(
                BODY.coloured(GREEN.lightest()).faded(0),
                4,
                y,
                b"Ready to race",
            );
        }

        self.draw_palette(canvas, shop.scenery);
        canvas.begin(MAP);
        shop.scenery.draw_map(canvas, MAP);
        let (across, down) = (2 * TILE_WIDTH, 2 * TILE_HEIGHT);
        let (x, y) = (MAP.x - self.origin.x / across, MAP.y - self.origin.y / down);
        let shown = Area::new(x, y, VIEW.width / across, VIEW.height / down);
        canvas.bevel(shown, WHITE, WHITE);
        if let Some(spot) = trouble {
            canvas.disc(MAP.x + spot.x / 2, MAP.y + spot.y / 2, 2, FIRE.shade(6));
        }
    }

    fn on_screen(&self, spot: Spot) -> Point {
        Point::of(spot.place()) + self.origin
    }

    /// An arrow across the line.
    fn draw_start(&self, canvas: &mut Canvas, track: &Track) {
        let forward = Vec2::from_bearing(track.direction.bearing());
        let at = |along: i32, aside: i32| {
            let offset =
                forward * Fixed::from_int(along) + forward.right() * Fixed::from_int(aside);
            let Point { x, y } = Point::of(track.start.place() + offset) + self.origin;
            (x, y)
        };
        canvas.line(at(-14, 0), at(24, 0), FIRE.shade(12));
        for aside in -7..=7 {
            canvas.line(at(22, aside), at(34, 0), FIRE.shade(12));
        }
    }

    fn draw_cursor(&mut self, canvas: &mut Canvas) {
        let is_point = self.is_filling || TOOLS[self.tool].1 == Tool::Start;
        let width = if is_point { 1 } else { *self.width() };
        let first = -(width - 1) / 2;
        let corner = self.on_screen(Spot::new(self.cursor.x + first, self.cursor.y + first));
        let (x, y) = (corner.x - TILE_WIDTH / 2, corner.y - TILE_HEIGHT / 2);
        let frame = Area::new(x, y, width * TILE_WIDTH, width * TILE_HEIGHT);
        canvas.bevel(frame.inset(-1), BLACK, BLACK);
        canvas.bevel(frame, WHITE, WHITE);
    }

    fn draw_palette(&mut self, canvas: &mut Canvas, scenery: &Scenery) {
        const TINY: TextStyle = TextStyle::new(Font::Tiny, STEEL.shade(12)).centred();

        canvas.begin(CONSOLE);
        draw_plate(canvas, CONSOLE);
        for (index, &(_, tool)) in TOOLS.iter().enumerate() {
            let well = well(index);
            let (x, y) = (well.x + 1, well.y + 1);
            let mut copy = |tile: u8| canvas.copy(&scenery.sheet, Tiles::frame(tile.into()), x, y);
            match tool {
                Tool::RoadBrush => copy(sheet::Family::KerbedRoad.tile(0b1110)),
                Tool::Start => copy(sheet::FINISH),
                Tool::Paint(Ground::Kerb) => copy(sheet::Family::KerbedRoad.tile(0b1100)),
                Tool::Paint(ground) => scenery.draw_sample(canvas, ground, x, y),
            }
            if index == self.tool {
                canvas.bevel(well, FIRE.shade(13), FIRE.shade(13));
                canvas.bevel(well.inset(1), FIRE.shade(8), FIRE.shade(8));
            } else {
                canvas.bevel(well, BLACK, STEEL.shade(6));
            }
        }
        for (index, &(label, _, command)) in COMMANDS.iter().enumerate() {
            let key = button(index);
            draw_key(canvas, key, command == Command::Fill && self.is_filling);
            canvas.text(
                BODY.centred(),
                key.x + key.width / 2,
                key.y + 2,
                label.as_bytes(),
            );
        }

        let (centre, (name, tool)) = (STATUS.x + STATUS.width / 2, TOOLS[self.tool]);
        draw_well(canvas, STATUS);
        canvas.text(HEADING.centred(), centre, STATUS.y + 4, name.as_bytes());
        let y = STATUS.y + 16;
        match tool {
            Tool::Start => canvas.label(TINY, centre, y, text!("Again turns")),
            _ if self.is_filling => canvas.text(TINY, centre, y, b"Fill"),
            _ => canvas.print(TINY, centre, y, format_args!("{} wide", self.width())),
        }
    }
}

pub fn show_help(ui: &mut Ui) {
    const TEXT: &str = "\
Paint with the left button or Space, and rub out with the right. The arrows move, faster with Shift.
Tab takes the next tool. Each button has its first letter as a key. Brush changes the width.
The view scrolls at its edges; a click on the map jumps.
Draw one closed road, and put the Start on it. A second click there turns it. Turbo, oil and \
puddles go on the road, away from its edge.";

    ui.canvas.begin(HELP);
    draw_plate(ui.canvas, HELP);
    ui.canvas.paragraph(BODY, HELP.inset(7), TEXT.as_bytes());
    let (x, y) = (HELP.right() - 7, HELP.bottom() - 13);
    ui.canvas
        .label(NOTE.right_aligned(), x, y, text!("Press a key"));
    ui.wait_for_key();
}
