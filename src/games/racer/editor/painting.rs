//! What the tools do to the track.

use super::tools::{self, Shape, TOOLS, Tool};
use super::{Editor, Workshop};
use crate::audio::cues;
use crate::far::{Text, text};
use crate::games::racer::sim::{Fixture, FixtureKind, Ground, Refusal, Spot, Track, Way};
use crate::hal::Area;

impl Editor {
    pub(super) fn width(&mut self) -> &mut i32 {
        &mut self.widths[usize::from(TOOLS[self.tool].tool != Tool::RoadBrush)]
    }

    /// Begins, continues or ends a stroke.
    #[inline(never)]
    pub(super) fn apply(&mut self, shop: &mut Workshop, is_pressed: bool, erases: bool) {
        let last = self.stroke;
        self.stroke = is_pressed.then_some(self.cursor);
        if !is_pressed || last == self.stroke {
            return;
        }
        let tool = TOOLS[self.tool].tool;
        let is_freehand = self.shape == Shape::Freehand && !self.is_filling;
        match tool {
            Tool::RoadBrush | Tool::Paint(_) if is_freehand => {
                if last.is_none() {
                    self.remember(shop);
                }
                let (from, tool) = (
                    last.unwrap_or(self.cursor),
                    if erases {
                        Tool::Paint(Ground::Grass)
                    } else {
                        tool
                    },
                );
                // The pointer may have jumped, so the brush follows it along a line.
                self.paint_along(shop, tool, [from, self.cursor], None);
            }
            // Everything else happens once for each press.
            _ if last.is_some() => {}
            _ if erases => self.erase(shop),
            Tool::Start => {
                self.remember(shop);
                tools::place_start(&mut shop.world.track, self.cursor);
                self.check(shop);
            }
            Tool::Place(kind) => self.place_fixture(shop, kind),
            _ if self.is_filling => {
                self.remember(shop);
                shop.world.track.fill(self.cursor, tool.ground());
                drop_unsupported(&mut shop.world.track);
                self.is_filling = false;
                self.check(shop);
            }
            _ => self.add_anchor(shop, tool),
        }
    }

    /// Each line or curve begins where the last one ended, until the player ends the chain.
    fn add_anchor(&mut self, shop: &mut Workshop, tool: Tool) {
        shop.ui.sound(cues::MOVE);
        let (ends, middle) = match (self.anchors, self.shape) {
            ([None, _], _) => return self.anchors[0] = Some(self.cursor),
            ([Some(start), None], _) if start == self.cursor => return self.anchors[0] = None,
            ([Some(_), None], Shape::Curve) => return self.anchors[1] = Some(self.cursor),
            ([Some(start), None], _) => ([start, self.cursor], None),
            ([Some(start), Some(end)], _) => ([start, end], Some(self.cursor)),
        };
        self.remember(shop);
        self.paint_along(shop, tool, ends, middle);
        self.anchors = [Some(ends[1]), None];
    }

    #[inline(never)]
    fn paint_along(
        &mut self,
        shop: &mut Workshop,
        tool: Tool,
        ends: [Spot; 2],
        middle: Option<Spot>,
    ) {
        let (track, width) = (&mut shop.world.track, *self.width());
        let (mut least, mut most) = (ends[0], ends[0]);
        tools::each_along(ends, middle, &mut |spot| {
            match tool {
                Tool::RoadBrush => track.lay_road(spot, width),
                _ => track.paint(spot, width, tool.ground()),
            }
            least = Spot::new(least.x.min(spot.x), least.y.min(spot.y));
            most = Spot::new(most.x.max(spot.x), most.y.max(spot.y));
        });
        drop_unsupported(track);
        // Kerbs, blurs and buildings reach some way beyond the brush.
        let reach = width / 2 + 5;
        let changed = Area::new(least.x, least.y, most.x - least.x, most.y - least.y).inset(-reach);
        shop.scenery.survey(track, changed.y..changed.bottom() + 1);
        if !self.is_zoomed_out {
            shop.scenery.repaint(shop.ui.canvas, shop.world, changed);
        }
        self.changed_at = shop.ui.machine.now();
    }

    /// Ends a chain of lines, or else takes away whatever stands at the cursor.
    fn erase(&mut self, shop: &mut Workshop) {
        let cursor = self.cursor;
        if self.anchors[0].is_some() {
            self.anchors = [None; _];
        } else if shop.world.track.fixtures().any(|it| it.covers(cursor)) {
            self.remember(shop);
            shop.world
                .track
                .remove_fixtures(&|_, fixture| fixture.covers(cursor));
            self.check(shop);
        }
    }

    /// A press on one that is there already turns it, or changes it for the next of its kind.
    #[inline(never)]
    fn place_fixture(&mut self, shop: &mut Workshop, kind: FixtureKind) {
        self.check(shop);
        let (course, mut spot, mut variant) = (&shop.world.course, self.cursor, self.variant);
        if kind == FixtureKind::Bridge {
            let Some(crossing) = course.crossing_at(spot) else {
                return refuse(
                    shop,
                    text!("A bridge goes where a closed lap crosses itself"),
                );
            };
            (spot, variant) = (crossing.centre, 0);
        } else if kind == FixtureKind::Hazard {
            // It goes across the road.
            let way = course
                .mark(spot, 0)
                .map(|mark| Way::nearest(course.bearing(mark)));
            variant = u8::from(way.is_some_and(|way| way.eighths() % 4 == 2));
        }
        let is_old = |it: &Fixture| it.kind == kind && it.covers(spot);
        let mut fixture = Fixture {
            kind,
            spot,
            variant,
        };
        let old = shop.world.track.fixtures().find(is_old);
        if let Some(old) = old {
            fixture = Fixture {
                variant: (old.variant + 1) % Fixture::VARIANTS,
                ..old
            };
        } else if let Err(refusal) = shop.world.track.has_room_for(&fixture) {
            return refuse(shop, words_for(refusal));
        }
        self.remember(shop);
        shop.world.track.remove_fixtures(&|_, it| Some(*it) == old);
        if let Err(refusal) = shop.world.track.add_fixture(fixture) {
            refuse(shop, words_for(refusal));
        }
        self.check(shop);
    }
}

/// Road that is laid over a building takes it away, and so does grass over a hazard.
fn drop_unsupported(track: &mut Track) {
    track.remove_fixtures(&|track, fixture| !track.can_bear(fixture));
}

fn refuse(shop: &mut Workshop, words: Text) {
    shop.ui.sound(cues::REFUSE);
    shop.ui.notify(format_args!("{words}"));
}

fn words_for(refusal: Refusal) -> Text {
    match refusal {
        Refusal::TooMany => text!("A track has room for 120 things on it"),
        Refusal::TooManyHazards => text!("A track has room for four hazards"),
        Refusal::NoRoom => text!("It needs three spots by three, clear of the road"),
        Refusal::NeedsRoad => text!("It goes on the road"),
    }
}
