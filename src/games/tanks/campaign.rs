//! Craterfall's campaign: the order of its missions, and its ending.

use super::campaign_art::{ENDING_FILE, LOST_FILE, MAP_FILE, PLACES, WON_FILE};
use super::sounds::{ENDING_TUNE, LOST_TUNE, MAP_TUNE, WON_TUNE};
use crate::campaign::{Campaign, Scenery, Stop};
use crate::far::{Text, text};

pub const CAMPAIGN: Campaign = Campaign {
    title: text!("The Map Is Right"),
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
    stop(1, text!("RANGE")),
    stop(2, text!("WIND")),
    stop(3, text!("SPADE")),
    stop(4, text!("EXAM")),
    stop(5, text!("CONVOY")),
    stop(6, text!("FORT")),
    stop(7, text!("TOWN")),
    stop(8, text!("THRIFT")),
    stop(9, text!("BANK")),
    stop(10, text!("RESCUE")),
    stop(11, text!("POST")),
    stop(12, text!("FERRY")),
    stop(13, text!("LAVA")),
    stop(14, text!("GLOW")),
    stop(15, text!("HILL")),
    stop(16, text!("SIEGE")),
    stop(17, text!("DAWN")),
    stop(18, text!("BRASS")),
];

const ENDING: [Text; 4] = [
    text!(
        "The new map came out in the spring. It has every hill that is left, and a great many holes. In the south-west corner, in pencil, it has Tumbledown."
    ),
    text!(
        "Grubb lives in the deepest hole. Sparks runs the fire brigade, and has never been so busy. Morag has started a second volume."
    ),
    text!(
        "General Brass got his statue, on a horse. It stands in the largest crater, and a pigeon has taken command of it."
    ),
    text!(
        "And you? The village has called for a volunteer to fill everything in. You didn't hear the question."
    ),
];
