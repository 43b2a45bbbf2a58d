//! The editor's screen: the track with its marks, and the palette below.

use super::tools::{self, COMMANDS, Command, Shape, TOOLS, Tool};
use super::{Editor, OVERVIEW, Verdict, Workshop};
use crate::far::{Text, text};
use crate::games::racer::art::panel::{self, CONSOLE, VIEW};
use crate::games::racer::art::place::{self, TILE_HEIGHT, TILE_WIDTH};
use crate::games::racer::sim::{FixtureKind, SPACING, Spot, Track, World};
use crate::games::racer::view::plan::{self, Plan};
use crate::games::racer::view::{Point, Scenery, name_of};
use crate::gfx::colours::{BLACK, CYAN, FIRE, GREEN, STEEL, WHITE};
use crate::gfx::{Canvas, Font, Typed};
use crate::hal::Area;
use crate::ui::{BODY, HEADING, NOTE, Ui, WARNING, draw_key, draw_plate};

pub const MAP: Plan = Plan(Area {
    x: 278,
    ..panel::MAP
});
/// The captions are this far from the sides, so that a notice covers them whole.
const CAPTION_MARGIN: i32 = 11;
const TOOL_WIDTH: i32 = 14;

pub fn well(tool: usize) -> Area {
    Area::new(
        6 + tool as i32 * TOOL_WIDTH,
        170,
        TOOL_WIDTH,
        TILE_HEIGHT + 2,
    )
}

pub fn button(command: usize) -> Area {
    Area::new(3 + command as i32 * 61 / 2, 187, 30, 11)
}

impl Editor {
    #[inline(never)]
    pub(super) fn draw(&mut self, shop: &mut Workshop) {
        let (canvas, world) = (&mut *shop.ui.canvas, &*shop.world);
        let blinks = shop.ui.now.0 & 1 << 18 == 0;
        if self.is_zoomed_out {
            canvas.begin(VIEW);
            OVERVIEW.draw(canvas, &world.track);
        } else {
            shop.scenery.scroll(canvas, world, 0, self.origin);
            canvas.begin(VIEW);
            shop.scenery.draw(canvas, 0);
        }
        let has_route = matches!(self.verdict, Verdict::Sound | Verdict::LeavesOut(_));
        if has_route {
            plan::draw_route(canvas, &world.course, &|spot| self.point_of(spot));
        }
        self.draw_marks(canvas, world, shop.scenery);
        self.draw_cursor(canvas, shop.scenery);
        self.draw_captions(canvas, &world.track);
        let trouble = self.draw_verdict(canvas, &world.track, blinks);

        let pointer = shop.ui.pointer;
        let is_pointed_at = |&tool: &usize| well(tool).contains(pointer.x.into(), pointer.y.into());
        if let Some(tool) = (0..TOOLS.len())
            .find(is_pointed_at)
            .filter(|_| self.is_mouse_in_use)
        {
            draw_tool_tip(canvas, tool, &world.track);
        }

        self.draw_palette(canvas, shop.scenery);
        canvas.begin(MAP.0);
        shop.scenery.draw_map(canvas, MAP.0);
        if !self.is_zoomed_out {
            let first = Spot::new(-self.origin.x / TILE_WIDTH, -self.origin.y / TILE_HEIGHT);
            let end = Spot::new(
                first.x + VIEW.width / TILE_WIDTH,
                first.y + VIEW.height / TILE_HEIGHT,
            );
            canvas.bevel(MAP.area_of(first, end), WHITE, WHITE);
        }
        if let Some((x, y)) = trouble.filter(|_| blinks).map(|spot| MAP.middle_of(spot)) {
            canvas.disc(x, y, 2, FIRE.shade(6));
        }
    }

    /// An arrow across the line, the hazards, and in the zoomed-out view the bridges.
    #[inline(never)]
    fn draw_marks(&self, canvas: &mut Canvas, world: &World, scenery: &Scenery) {
        let (start, way) = (world.track.start, world.track.direction);
        let length = if self.is_zoomed_out { 3 } else { 1 };
        let (neck, tip) = (
            start.steps(way, length),
            self.point_of(start.steps(way, 2 * length)),
        );
        canvas.line(
            self.point_of(start.steps(way, -length)),
            tip,
            FIRE.shade(13),
        );
        for side in [2, 6] {
            let barb = neck.steps(way.turned(side), (length + 1) / 2);
            canvas.line(self.point_of(barb), tip, FIRE.shade(13));
        }
        for hazard in world.course.hazards() {
            let (centre, reach) = (
                Spot::nearest(hazard.centre),
                world.track.place.hazard().reach / SPACING,
            );
            let (x, y) = self.point_of(centre);
            if self.is_zoomed_out {
                let path =
                    Spot::nearest(hazard.axis() * crate::math::Fixed::from_int(reach * SPACING));
                let [from, to] = [-1, 1].map(|it| {
                    self.point_of(Spot::new(centre.x + it * path.x, centre.y + it * path.y))
                });
                canvas.line(from, to, FIRE.shade(4));
                canvas.disc(x, y, 3, FIRE.shade(4));
            } else {
                let number = place::HAZARD + 2 * usize::from(hazard.is_upright);
                scenery.draw_frame(canvas, number, Point { x, y }, false);
            }
        }
        for crossing in world
            .course
            .crossings()
            .iter()
            .filter(|_| self.is_zoomed_out)
        {
            let Some(deck) = crossing.deck() else {
                continue;
            };
            for aside in [deck.half_width, -deck.half_width] {
                let end = |along| deck.middle + deck.forward * along + deck.forward.right() * aside;
                let ends = [crossing.half_span(), -crossing.half_span()];
                let [from, to] = ends.map(|along| self.point_of(Spot::nearest(end(along))));
                canvas.line(from, to, BLACK);
                canvas.line((from.0, from.1 - 1), (to.0, to.1 - 1), WHITE);
            }
        }
    }

    #[inline(never)]
    fn draw_cursor(&mut self, canvas: &mut Canvas, scenery: &Scenery) {
        if let [Some(start), end] = self.anchors {
            let (ends, middle) = (
                [start, end.unwrap_or(self.cursor)],
                end.map(|_| self.cursor),
            );
            let mut last = self.point_of(start);
            tools::each_along(ends, middle, &mut |spot| {
                let point = self.point_of(spot);
                canvas.line(core::mem::replace(&mut last, point), point, CYAN.lightest());
            });
        }
        let (tool, (x, y)) = (TOOLS[self.tool].tool, self.point_of(self.cursor));
        let (variant, at) = (usize::from(self.variant), Point { x, y });
        match tool {
            _ if self.is_zoomed_out => {}
            Tool::Place(FixtureKind::Stand) => {
                scenery.draw_turned(canvas, (place::STAND, 3), variant, at)
            }
            Tool::Place(FixtureKind::Building) => {
                scenery.draw_frame(canvas, place::BUILDING + variant, at, false)
            }
            _ => {}
        }
        let width = match tool {
            Tool::Place(kind) if kind.is_scenery() => 3,
            Tool::RoadBrush | Tool::Paint(_) if !self.is_filling => *self.width(),
            _ => 1,
        };
        let first = Spot::new(
            self.cursor.x - (width - 1) / 2,
            self.cursor.y - (width - 1) / 2,
        );
        let mut frame = OVERVIEW.area_of(first, Spot::new(first.x + width, first.y + width));
        if !self.is_zoomed_out {
            let (x, y) = self.point_of(first);
            frame = Area::new(
                x - TILE_WIDTH / 2,
                y - TILE_HEIGHT / 2,
                width * TILE_WIDTH,
                width * TILE_HEIGHT,
            );
        }
        canvas.bevel(frame.inset(-1), BLACK, BLACK);
        canvas.bevel(frame, WHITE, WHITE);
    }

    /// The track's name, the tool, and what a press will do.
    #[inline(never)]
    fn draw_captions(&mut self, canvas: &mut Canvas, track: &Track) {
        let (name, mark) = (name_of(track), if self.is_saved { "" } else { " *" });
        canvas.print(
            HEADING,
            CAPTION_MARGIN,
            3,
            format_args!("{}{mark}", name.as_str()),
        );
        let slot = &TOOLS[self.tool];
        let tool = slot.name_on(track);
        let advice = match (slot.tool, self.shape, self.anchors) {
            (Tool::Place(FixtureKind::Bridge), ..) => text!("click where roads cross"),
            (Tool::Start | Tool::Place(_), ..) => text!("click, and again to turn it"),
            _ if self.is_filling => text!("fill"),
            (_, Shape::Freehand, _) => Text::EMPTY,
            (_, Shape::Line, [None, _]) => text!("start a line"),
            (_, Shape::Curve, [None, _]) => text!("start a curve"),
            (.., [_, None]) => text!("choose its end"),
            _ => text!("bend it"),
        };
        let words = match advice.is_empty() {
            true => Typed::new(format_args!("{}, {} wide", tool.as_str(), self.width())),
            false => Typed::new(format_args!("{}: {advice}", tool.as_str())),
        };
        canvas.text(
            BODY.right_aligned(),
            VIEW.right() - CAPTION_MARGIN,
            3,
            words.as_bytes(),
        );
    }

    /// Returns the spot that is wrong, if one is.
    #[inline(never)]
    fn draw_verdict(&self, canvas: &mut Canvas, track: &Track, blinks: bool) -> Option<Spot> {
        let y = VIEW.bottom() - 10;
        let (column, row) = (self.cursor.x, self.cursor.y);
        let corner = format_args!("{column}, {row}   {}", text!("F1: help"));
        canvas.print(BODY.right_aligned(), VIEW.right() - 4, y, corner);
        let (words, spot) = match self.verdict {
            Verdict::Unchecked => return None,
            Verdict::Sound => {
                canvas.label(
                    BODY.coloured(GREEN.lightest()).faded(0),
                    4,
                    y,
                    text!("Ready to race"),
                );
                return None;
            }
            Verdict::LeavesOut(spot) => (
                Typed::of(text!("The lap leaves out the road at the ring")),
                spot,
            ),
            Verdict::Flawed(flaw) => (
                Typed::new(format_args!("Cannot be raced: {}", flaw.words())),
                tools::place_of(flaw, track),
            ),
        };
        let (x, ring_y) = self.point_of(spot);
        for radius in [9, 10, 11] {
            canvas.ring(
                x,
                ring_y,
                radius + i32::from(blinks) * 3,
                &[FIRE.shade(6); 8],
            );
        }
        let width = canvas.text_width(Font::Text, words.as_bytes()) + 8;
        canvas.fill(Area::new(0, y - 2, width, 12), BLACK);
        canvas.text(WARNING, 4, y, words.as_bytes());
        Some(spot)
    }

    #[inline(never)]
    fn draw_palette(&mut self, canvas: &mut Canvas, scenery: &Scenery) {
        canvas.begin(CONSOLE);
        draw_plate(canvas, CONSOLE);
        for (index, slot) in TOOLS.iter().enumerate() {
            scenery.draw_sample(canvas, &slot.sample, well(index).inset(1));
            if slot.tool == Tool::Place(FixtureKind::Bridge) {
                draw_bridge_icon(canvas, well(index).inset(1));
            }
        }
        canvas.begin(CONSOLE);
        for index in 0..TOOLS.len() {
            canvas.bevel(well(index), BLACK, STEEL.shade(6));
        }
        canvas.bevel(well(self.tool), FIRE.shade(13), FIRE.shade(13));
        canvas.bevel(well(self.tool).inset(1), FIRE.shade(8), FIRE.shade(8));
        for (index, &(label, _, command)) in COMMANDS.iter().enumerate() {
            let (label, is_lit) = match command {
                Command::Shape if self.shape == Shape::Curve => (text!("Curve"), true),
                Command::Shape => (label, self.shape == Shape::Line),
                Command::Fill => (label, self.is_filling),
                _ => (label, command == Command::Zoom && self.is_zoomed_out),
            };
            let key = button(index);
            draw_key(canvas, key, is_lit);
            canvas.label(BODY.centred(), key.x + key.width / 2, key.y + 2, label);
        }
    }
}

/// A tool's name, above its place in the palette and clear of the bottom captions.
fn draw_tool_tip(canvas: &mut Canvas, tool: usize, track: &Track) {
    let name = TOOLS[tool].name_on(track);
    let width = canvas.text_width(Font::Text, name.as_bytes()) + 8;
    let x = (well(tool).x + (TOOL_WIDTH - width) / 2).max(0);
    let tip = Area::new(x, VIEW.bottom() - 25, width, 13);
    draw_plate(canvas, tip);
    canvas.text(HEADING, tip.x + 4, tip.y + 3, name.as_bytes());
}

/// A real bridge is too big for the palette, so this draws a small one over a strip of road.
fn draw_bridge_icon(canvas: &mut Canvas, well: Area) {
    let across = |y: i32, height: i32| Area::new(well.x, well.y + y, well.width, height);
    canvas.fill(
        Area::new(well.x + 3, well.y, well.width - 6, well.height),
        STEEL.shade(3),
    );
    canvas.fill(across(9, 1), BLACK);
    canvas.fill(across(2, 7), WHITE);
    canvas.fill(across(3, 5), STEEL.shade(7));
}

pub fn show_help(ui: &mut Ui) {
    const WORDS: Text = text!(
        "\
Paint with the left button or Space, and rub out with the right or Del. The arrows move, faster with Shift.
Point at a tool to see its name. Tab takes the next one. Each button has its first letter as a key. Brush changes the width, or the building.
Press Line once for lines, again for curves, and again for freehand. Click the start, the end, and then a curve's bend. The right button or Esc stops.
Draw one closed road, and put the Start on it. The orange line is the lap. Where it crosses itself, it can have a Bridge.
For a jump, put a Ramp just before a Water jump that is no more than three squares long."
    );

    ui.canvas.begin(VIEW);
    draw_plate(ui.canvas, VIEW);
    ui.canvas.passage(BODY, VIEW.inset(10), WORDS);
    let (x, y) = (VIEW.right() - 10, VIEW.bottom() - 15);
    ui.canvas
        .label(NOTE.right_aligned(), x, y, text!("Press a key"));
    ui.wait_for_key();
}
