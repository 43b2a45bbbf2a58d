//! Pingdeep's campaign: the order of its missions, and its ending.

use super::art::campaign::{ENDING_FILE, LOST_FILE, MAP_FILE, PLACES, WON_FILE};
use super::sounds::{ENDING_TUNE, LOST_TUNE, MAP_TUNE, WON_TUNE};
use crate::campaign::{Campaign, Scenery, Stop};
use crate::far::{Text, text};

pub const CAMPAIGN: Campaign = Campaign {
    title: text!("What the Drill Woke"),
    stops: &STOPS,
    map: Scenery {
        picture_file: MAP_FILE,
        tune_file: MAP_TUNE,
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

const fn stop(number: usize, file: Text) -> Stop {
    Stop {
        file,
        at: PLACES[number - 1],
        is_optional: false,
    }
}

const STOPS: [Stop; PLACES.len()] = [
    stop(1, text!("TRIAL")),
    stop(2, text!("EARS")),
    stop(3, text!("LAYER")),
    stop(4, text!("CONVOY")),
    stop(5, text!("ESCORT")),
    stop(6, text!("WRECK")),
    stop(7, text!("MINES")),
    stop(8, text!("TRAIL")),
    stop(9, text!("SABLE")),
    stop(10, text!("NEEDLE")),
    stop(11, text!("GATE")),
    stop(12, text!("CRUSH")),
    stop(13, text!("BASE")),
    stop(14, text!("GIANT")),
];

const ENDING: [Text; 4] = [
    text!(
        "The drill is scrap and the trench is dark. For the first time in two years, a sonar in these waters can hear the whales."
    ),
    text!(
        "Harrow was picked up in an escape pod, demanding a receipt. Bragg runs the harbour ferry now. You can hear it from anywhere."
    ),
    text!(
        "Sable was never found. Some nights there is a faint sound astern, and Tolliver says that it is only the bearings."
    ),
    text!(
        "Maren has put the giant on the chart, with the word ONE beside it. She wrote it in pencil."
    ),
];
