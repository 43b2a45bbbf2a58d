//! The briefing's chart: who starts where, and the places that matter.

use crate::campaign::{LONGEST_LABEL, MissionParts};
use crate::far::text;
use crate::gfx::colours::{self, BLACK, CYAN, Ramp, STEEL, WHITE};
use crate::gfx::{Canvas, Font, TextStyle, Typed};
use crate::hal::Area;
use crate::math::{List, Seat};
use crate::mission::{Goal, Phrase, Point, Side, Tracker, Unit, UnitSet};

pub const AREA: Area = Area::new(203, 29, 112, 112);
const GRID_PITCH: usize = 16;
const LABEL: TextStyle = TextStyle::new(Font::Tiny, WHITE);

/// Which square of a mission's field is shown where. North is at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chart {
    pub area: Area,
    /// The place at the top left.
    pub corner: Point,
    /// How far it is across, in the game's unit of length.
    pub span: u32,
}

impl Chart {
    /// The smallest that has room for all that is shown, within the field up to `far_corner`. The
    /// tracker has been started.
    #[inline(never)]
    pub fn around(tracker: &Tracker, far_corner: Point) -> Self {
        let (mut least, mut most) = ([i32::MAX; 2], [0; 2]);
        let mut include = |place: Point, radius: u16| {
            for (axis, along) in [place.x, place.y].into_iter().enumerate() {
                least[axis] = least[axis].min(i32::from(along) - i32::from(radius));
                most[axis] = most[axis].max(i32::from(along) + i32::from(radius));
            }
        };
        let mission = &tracker.mission;
        for unit in shown_units(tracker) {
            include(mission.unit(unit).place, 0);
        }
        for (number, zone) in (0..).zip(mission.zones.as_slice()) {
            if is_zone_shown(tracker, number) {
                include(zone.centre, zone.radius);
            }
        }
        let field = i32::from(far_corner.x.max(far_corner.y)) + 1;
        let needed = (most[0] - least[0]).max(most[1] - least[1]);
        // The margin leaves room for labels. Closer up, the ground would be too coarse to read.
        let span = (needed * 3 / 2).max(field * 7 / 16).min(field);
        let start = |axis: usize| {
            let centred = (least[axis] + most[axis] - span) / 2;
            centred.min(field - span).max(0) as u16
        };
        Self {
            area: AREA,
            corner: Point {
                x: start(0),
                y: start(1),
                z: 0,
            },
            span: span as u32,
        }
    }

    pub fn of_whole_field(far_corner: Point) -> Self {
        Self {
            area: AREA,
            corner: Point::default(),
            span: u32::from(far_corner.x.max(far_corner.y)) + 1,
        }
    }

    /// What is there unless the game draws its ground.
    #[inline(never)]
    pub fn draw_grid(&self, canvas: &mut Canvas) {
        let area = self.area;
        canvas.begin(area);
        canvas.fill(area, STEEL.shade(1));
        for along in (GRID_PITCH as i32 / 2..area.width).step_by(GRID_PITCH) {
            canvas.fill(
                Area::new(area.x + along, area.y, 1, area.height),
                CYAN.first,
            );
            canvas.fill(Area::new(area.x, area.y + along, area.width, 1), CYAN.first);
        }
    }

    /// Draws the zones, the routes and the units over the ground. The player has `seat`.
    #[inline(never)]
    pub fn draw_symbols(&self, canvas: &mut Canvas, parts: &MissionParts, seat: Seat) {
        let (tracker, mission) = (&*parts.tracker, &parts.tracker.mission);
        canvas.begin(self.area);
        for unit in shown_units(tracker) {
            self.draw_route(canvas, tracker, mission.unit(unit));
        }
        for (number, zone) in (0..).zip(mission.zones.as_slice()) {
            if is_zone_shown(tracker, number) {
                let (x, y) = self.pixel_of(zone.centre);
                let radius = self.pixels(zone.radius.into()).max(4);
                canvas.ring(x + 1, y + 1, radius, &[BLACK; _]);
                canvas.ring(x, y, radius, &[CYAN.lightest(); _]);
            }
        }
        let targets = units_in_objectives(tracker, |goal| goal == Goal::Destroy);
        for number in shown_units(tracker) {
            let unit = mission.unit(number);
            let (x, y) = self.pixel_of(unit.place);
            draw_unit(canvas, x, y, ramp_of(unit.side), targets.contains(number));
        }
        self.draw_labels(canvas, parts, seat);
    }

    /// A label that would cover another is left out, so the player's comes first.
    #[inline(never)]
    fn draw_labels(&self, canvas: &mut Canvas, parts: &MissionParts, seat: Seat) {
        let (tracker, mission) = (&*parts.tracker, &parts.tracker.mission);
        let mut labels = Labels::default();
        let north = (self.area.right() - 5, self.area.y + 1);
        labels.add(canvas, north, 0, b"N", WHITE);
        let own = mission.unit_in(seat);
        if let Some(own) = own {
            let place = self.pixel_of(mission.unit(own).place);
            labels.add(canvas, place, 4, Typed::of(text!("You")).as_bytes(), WHITE);
        }
        let mut add = |place: Point, clearance: i32, phrase: Phrase, colour: u8| {
            let mut buffer = [0; LONGEST_LABEL];
            let words = parts.words.read(phrase, &mut buffer);
            labels.add(canvas, self.pixel_of(place), clearance, words, colour);
        };
        for zone in mission.zones.as_slice() {
            let clearance = self.pixels(zone.radius.into()).max(4);
            add(zone.centre, clearance, zone.label, CYAN.lightest());
        }
        for number in shown_units(tracker).filter(|&unit| Some(unit) != own) {
            let unit = mission.unit(number);
            add(unit.place, 4, unit.label, ramp_of(unit.side).lightest());
        }
    }

    #[inline(never)]
    fn draw_route(&self, canvas: &mut Canvas, tracker: &Tracker, unit: &Unit) {
        let mut from = self.pixel_of(unit.place);
        for zone in (0..).map_while(|number| unit.route.stop(number)) {
            let to = self.pixel_of(tracker.mission.zone(zone).centre);
            canvas.line(from, to, ramp_of(unit.side).shade(3));
            from = to;
        }
    }

    fn pixels(&self, length: i32) -> i32 {
        length * self.area.width / self.span as i32
    }

    #[inline(never)]
    fn pixel_of(&self, place: Point) -> (i32, i32) {
        let across = i32::from(place.x) - i32::from(self.corner.x);
        let down = i32::from(place.y) - i32::from(self.corner.y);
        (
            self.area.x + self.pixels(across),
            self.area.y + self.pixels(down),
        )
    }
}

/// Where the labels that have been drawn are: the left and right columns, and the top row.
#[derive(Default)]
struct Labels(List<(i16, i16, i16), 12>);

impl Labels {
    const HEIGHT: i32 = 7;

    /// Puts `words` below `place` or else above it, `clearance` pixels away.
    #[inline(never)]
    fn add(
        &mut self,
        canvas: &mut Canvas,
        place: (i32, i32),
        clearance: i32,
        words: &[u8],
        colour: u8,
    ) {
        if words.is_empty() || self.0.room() == 0 {
            return;
        }
        let width = canvas.text_width(Font::Tiny, words) + 2;
        let x = (place.0 - width / 2).min(AREA.right() - width).max(AREA.x);
        let is_free = |&y: &i32| {
            let covers = |&(left, right, top): &(i16, i16, i16)| {
                let is_level = (y - i32::from(top)).abs() < Self::HEIGHT;
                is_level && x < right.into() && x + width > left.into()
            };
            y >= AREA.y && y + Self::HEIGHT <= AREA.bottom() && self.0.count(covers) == 0
        };
        let rows = [place.1 + clearance + 1, place.1 - clearance - Self::HEIGHT];
        if let Some(y) = rows.into_iter().find(is_free) {
            canvas.fill(Area::new(x, y, width, Self::HEIGHT), BLACK);
            canvas.text(LABEL.coloured(colour), x + 1, y + 1, words);
            self.0.push((x as i16, (x + width) as i16, y as i16));
        }
    }
}

/// Scenery is the ground's business, and reinforcements are meant to be a surprise.
#[inline(never)]
fn shown_units(tracker: &Tracker) -> UnitSet {
    let matters = |unit: &Unit| unit.side != Side::Neutral || unit.label != Phrase::EMPTY;
    let named = tracker.mission.units_where(&matters);
    (named | units_in_objectives(tracker, |_| true)) & tracker.on_field()
}

fn units_in_objectives(tracker: &Tracker, is_wanted: impl Fn(Goal) -> bool) -> UnitSet {
    let objectives = tracker.active_objectives().map(|(objective, _)| objective);
    let wanted = objectives.filter(|objective| is_wanted(objective.goal));
    wanted.fold(UnitSet::NONE, |units, objective| units | objective.units)
}

#[inline(never)]
fn is_zone_shown(tracker: &Tracker, zone: u8) -> bool {
    let mut objectives = tracker.active_objectives();
    tracker.mission.zone(zone).label != Phrase::EMPTY
        || objectives.any(|(objective, _)| objective.goal.zone() == Some(zone))
}

fn ramp_of(side: Side) -> Ramp {
    // Their places among the players' colours.
    const BLUE: u8 = 0;
    const RED: u8 = 1;
    const YELLOW: u8 = 2;
    const GREEN: u8 = 3;
    colours::player(match side {
        Side::Player | Side::Ally => BLUE,
        Side::Enemy => RED,
        Side::Outlaw => YELLOW,
        Side::Neutral => GREEN,
    })
}

/// A lamp in its side's colour. One that has to be destroyed has cross hairs on it.
#[inline(never)]
fn draw_unit(canvas: &mut Canvas, x: i32, y: i32, ramp: Ramp, is_target: bool) {
    if is_target {
        canvas.fill(Area::new(x - 5, y, 11, 1), WHITE);
        canvas.fill(Area::new(x, y - 5, 1, 11), WHITE);
    }
    canvas.disc(x, y, 3, BLACK);
    canvas.disc(x, y, 2, ramp.shade(3));
    canvas.fill(Area::new(x - 1, y - 1, 2, 2), ramp.lightest());
}
