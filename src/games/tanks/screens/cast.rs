//! How set-up introduces the rivals.

use super::setup::{FIRST_RIVAL_ROW, RIVAL_NAMES};
use crate::far::{Text, text};
use crate::games::tanks::ai::Rival;
use crate::games::tanks::art::faces;
use crate::ui::Cast;

pub const CAST: Cast = Cast {
    file: faces::BIG_FILE,
    names: RIVAL_NAMES,
    habits: &HABITS,
    first_row: FIRST_RIVAL_ROW,
};

const HABITS: [Text; Rival::COUNT] = [
    text!("Lobs her shells sky-high. No hill will hide you, but you have time to move."),
    text!("Digs. His shots bore through hills, or come up under your shield."),
    text!("Hoards his cash until the last round. Beat him while he is cheap."),
    text!("Bears grudges. Hurt her, and she hunts you. Destroy her, and it is worse."),
    text!("Sets fire to everything. Keep out of hollows, and save some fuel."),
    text!("Loves nukes, but not near himself. The closer you are, the safer."),
    text!("Picks on the weakest. Keep a shield up, and he looks elsewhere."),
    text!("Drives off after every shot, for as long as her fuel lasts."),
    text!("Sits tight behind his shields. Find his range once, and keep at it."),
    text!("Goes for the leader, with rollers. If you are ahead, take high ground."),
];
