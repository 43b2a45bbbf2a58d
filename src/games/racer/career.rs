//! Skidlap's part in a player's career: its events, its ending, and what a player owns.

use super::art::career::{ENDING_FILE, LOST_FILE, MAP_FILE, WON_FILE};
use super::sim::{BEST_GRADE, Garage, MOST_DAMAGE, Model, Seat, Verdict, World};
use super::sounds::{ENDING_TUNE, GARAGE_TUNE, LOST_TUNE, WON_TUNE};
use crate::campaign::{
    Campaign, Career, Counter, PossessionList, Possessions, Scenery, Stop, Tally,
};
use crate::far::{Text, text};

/// The keys of a career's possessions, which must never change. A car's is followed by its model.
const CASH: &str = "cash";
const DAMAGE: &str = "damage";
const MEDAL_POINTS_PAID: &str = "medals_paid";
const CAR_PREFIX: &str = "car.";
/// In the order of [`Part`](super::sim::Part).
const PARTS: [&str; 3] = ["engine", "tyres", "armour"];

const CAMPAIGN: Campaign = Campaign {
    title: text!("Gran's Last Lap"),
    stops: &STOPS,
    map: Scenery {
        picture_file: MAP_FILE,
        tune_file: GARAGE_TUNE,
    },
    won: Scenery {
        picture_file: WON_FILE,
        tune_file: WON_TUNE,
    },
    lost: Scenery {
        picture_file: LOST_FILE,
        tune_file: LOST_TUNE,
    },
    ending: Scenery {
        picture_file: ENDING_FILE,
        tune_file: ENDING_TUNE,
    },
    ending_pages: &ENDING,
};

const fn stop(file: Text, x: i16, y: i16) -> Stop {
    Stop {
        file,
        at: (x, y),
        is_optional: false,
    }
}

/// Each lies on the map in the place where it is raced.
const STOPS: [Stop; 18] = [
    // The Village League.
    stop(text!("FETE"), 22, 134),
    stop(text!("MILK"), 20, 100),
    stop(text!("TRAIN"), 54, 112),
    stop(text!("SCRAP"), 70, 138),
    stop(text!("MUD"), 98, 116),
    stop(text!("SHEARS"), 76, 86),
    // The County League.
    stop(text!("WAGES"), 128, 92),
    stop(text!("FLYOVER"), 158, 108),
    stop(text!("WHARF"), 176, 138),
    stop(text!("FERRY"), 212, 136),
    stop(text!("LEAP"), 256, 132),
    stop(text!("BULLY"), 294, 118),
    // The National League.
    stop(text!("MIRAGE"), 282, 82),
    stop(text!("ICE"), 256, 46),
    stop(text!("SLIDE"), 218, 38),
    stop(text!("GAUNTLET"), 182, 44),
    stop(text!("PRETZEL"), 168, 76),
    stop(text!("SABLE"), 132, 58),
];

const ENDING: [Text; 4] = [
    text!(
        "Sable brought the cup round herself. It had been in her family for forty years, ever since her grandfather put yours in the duck pond."
    ),
    text!(
        "Otto slept through the speeches. Pip still looks over his shoulder. Knuckles has opened a panel shop, and supplies most of its trade."
    ),
    text!(
        "Gran has had the cup's base engraved again. Your name is on it now, and under that, in smaller letters, so is hers."
    ),
    text!(
        "She keeps her spanners in it. She says that the Comet is running a little rough, and would you mind if she took it round just once."
    ),
];

impl Career for World {
    const CAMPAIGN: Option<&'static Campaign> = Some(&CAMPAIGN);

    const COUNTERS: &'static [Counter] = &[
        Counter {
            key: text!("points"),
            label: text!("Points scored"),
        },
        Counter {
            key: text!("prize_money"),
            label: text!("Prize money"),
        },
    ];

    fn tally(&self, seat: Seat) -> Tally {
        let unit = self.car_of(seat);
        let winnings = if seat == Seat(0) { self.winnings() } else { 0 };
        Tally {
            has_won: self.verdict(unit) != Verdict::Lost,
            counts: [self.points(unit).into(), winnings, 0],
        }
    }

    fn restore_possessions(&mut self, _: Seat, owned: &Possessions) {
        let mut garage = Garage::NEW;
        if !owned.is_new() {
            garage.cash = 0;
        }
        owned.for_each(|key, count| {
            let is = |name: &&str| key == name.as_bytes();
            let model = key
                .strip_prefix(CAR_PREFIX.as_bytes())
                .filter(|_| count > 0);
            if is(&CASH) {
                garage.cash = count;
            } else if is(&DAMAGE) {
                garage.damage = count.min(MOST_DAMAGE.into()) as u8;
            } else if is(&MEDAL_POINTS_PAID) {
                garage.medals_paid = count;
            } else if let Some(part) = PARTS.iter().position(is) {
                garage.build.grades[part] = count.min(BEST_GRADE.into()) as u8;
            } else if let Some(number) = Model::NAMES
                .iter()
                .position(|it| model == Some(it.as_bytes()))
            {
                garage.build.model = Model::ALL[number];
            }
        });
        garage.pay_for_medals(owned.medal_points());
        self.bring_garage(garage);
    }

    fn list_possessions(&self, _: Seat, list: &mut PossessionList) {
        let Some(garage) = &self.garage else { return };
        list.set(format_args!("{CASH}"), garage.cash);
        list.set(format_args!("{DAMAGE}"), garage.damage.into());
        list.set(format_args!("{MEDAL_POINTS_PAID}"), garage.medals_paid);
        for (part, grade) in PARTS.into_iter().zip(garage.build.grades) {
            list.set(format_args!("{part}"), grade.into());
        }
        for model in Model::ALL {
            list.set(
                format_args!("{CAR_PREFIX}{}", model.name()),
                (model == garage.build.model).into(),
            );
        }
    }
}
