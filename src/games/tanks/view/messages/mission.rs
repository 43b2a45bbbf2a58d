//! Messages about the vehicles that a mission brings on and takes off.

use super::{Messages, NOTICE, News};
use crate::far::text;
use crate::games::tanks::sim::Event;

impl Messages {
    pub(super) fn report_mission(&mut self, event: &Event, news: &News) {
        let (Event::Arrived { unit } | Event::Left { unit }) = *event else {
            return;
        };
        let world = news.scene.world;
        let (name, style) = (news.who(unit).subject(), NOTICE.coloured(news.colour(unit)));
        let is_enemy = world.are_enemies(unit, news.watched);
        if matches!(event, Event::Arrived { .. }) {
            let (range, side) = news.way_to(world.tank(unit).position.flat());
            let who = match is_enemy {
                true => text!("New enemy"),
                false => text!("Arriving"),
            };
            let text = format_args!("{who}: {name}, {range} m {side}");
            self.line.say(style, text);
        } else {
            let how = match is_enemy {
                true => text!("has got away"),
                false => text!("has left the field"),
            };
            self.line.say(style, format_args!("{name} {how}"));
        }
    }
}
