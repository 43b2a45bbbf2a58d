//! Messages about the battlefield: its pools and its crates.

use super::{ALARM, Messages, NOTICE, News, RIVAL_FIRED};
use crate::far::text;
use crate::games::tanks::sim::{Cause, Event, Liquid, metres, offset};
use crate::gfx::colours::GREEN;
use crate::math::Vec2;

/// Where something lies, for each quarter of a turn to the right.
const SIDES: [&str; 4] = ["ahead", "to the right", "behind", "to the left"];

impl News<'_> {
    /// How many metres a place is from the watched tank, and to which side of its gun.
    #[inline(never)]
    pub(super) fn way_to(&self, place: Vec2) -> (i32, &'static str) {
        let tank = self.scene.world.tank(self.watched);
        let way = offset(tank.position.flat(), place);
        let turn = (way.bearing() - tank.aim.heading).steps();
        let side = SIDES[usize::from(turn.wrapping_add(0x2000) >> 14)];
        (metres(way.length()), side)
    }
}

impl Messages {
    pub(super) fn report_field(&mut self, event: &Event, news: &News) {
        let world = news.scene.world;
        let good_news = NOTICE.coloured(GREEN.lightest());
        match *event {
            Event::Hurt {
                victim,
                cause: cause @ (Cause::Lava | Cause::Flood),
                ..
            } if Some(victim) == news.person => {
                let warning = if cause == Cause::Lava {
                    text!("The lava is burning you! Drive out of it")
                } else {
                    text!("Your tank is flooding! Drive to the shore")
                };
                self.announce(ALARM, warning);
            }
            Event::PoolsRose { row: 0 } => {
                let liquid = match world.terrain().liquid() {
                    Some(Liquid::Lava) => "lava",
                    _ => "water",
                };
                self.line
                    .say(NOTICE, format_args!("The {liquid} is rising"));
            }
            Event::CrateDropped { target } => {
                let (range, side) = news.way_to(target);
                let text = format_args!("Supply drop {range} m {side}");
                self.line.say(good_news, text);
            }
            Event::CrateTaken { unit, item, count } if unit == news.watched => {
                let text = format_args!("Supplies: {} x{count}, fuel and repairs", item.name());
                self.line.say(good_news, text);
            }
            Event::CrateTaken { unit, .. } => {
                let text = format_args!("{} took the supplies", news.who(unit).subject());
                self.line.say(RIVAL_FIRED.coloured(news.colour(unit)), text);
            }
            _ => {}
        }
    }
}
