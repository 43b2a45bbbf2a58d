//! The campaign's pictures. Each is a screenful in colours of its own.

pub const MAP_FILE: &str = r"TANKS\MAP.PCX";
pub const WON_FILE: &str = r"TANKS\WON.PCX";
pub const LOST_FILE: &str = r"TANKS\LOST.PCX";
pub const ENDING_FILE: &str = r"TANKS\ENDING.PCX";

/// Where each mission is on the map, in order. Each lies in the landscape that it is fought on.
pub const PLACES: [(i16, i16); 18] = [
    (22, 132),
    (22, 88),
    (32, 46),
    (76, 32),
    (100, 60),
    (72, 90),
    (72, 128),
    (116, 134),
    (134, 102),
    (168, 108),
    (196, 138),
    (234, 136),
    (272, 136),
    (296, 106),
    (236, 84),
    (186, 56),
    (236, 40),
    (288, 46),
];
