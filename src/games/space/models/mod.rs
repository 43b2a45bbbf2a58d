//! What the ships look like. The game draws these blocks, and the asset tool traces the same ones
//! for the title.
//!
//! Each block lies to one side of those before it, so the order to draw them in needs no sorting.

mod block;

use Paint::{Glass, Iron, Livery, Plate};
use Side::{Above, Aft, Below, Fore, Right};
pub use block::{Block, FACES, Paint, Point, STEPS_TO_A_UNIT, Side};

/// In the order of `sim::Hull::ALL`.
pub static HULLS: [&[Block]; 3] = [&SHRIKE, &LANCER, &ANVIL];

/// What low detail draws in place of each of `HULLS` when it is only a few pixels long: one block
/// for its breadth, and one for its length.
#[rustfmt::skip]
pub static DISTANT_HULLS: [[Block; 2]; 3] = [
    [
        Block::along(Fore, Livery, (-36, [-38, 38, -8, 6]), (0, [-12, 12, -5, 6])),
        Block::along(Fore, Plate, (0, [-9, 9, -5, 6]), (52, [-2, 2, -3, 0])),
    ],
    [
        Block::along(Fore, Livery, (-38, [-21, 21, -6, 6]), (12, [-48, 48, -5, 2])),
        Block::along(Fore, Plate, (12, [-9, 9, -6, 7]), (48, [-3, 3, -5, -2])),
    ],
    [
        Block::along(Fore, Livery, (-42, [-43, 43, -10, 10]), (0, [-36, 36, -6, 6])),
        Block::along(Fore, Plate, (0, [-12, 12, -9, 9]), (44, [-24, 24, -5, 4])),
    ],
];

/// A dart with drooping wings.
#[rustfmt::skip]
static SHRIKE: [Block; 9] = {
    let wing = Block::across(Right, Livery, (8, [-3, 2, -28, 8]), (38, [-10, -8, -38, -26]));
    let gun = Block::along(Right, Plate, (-40, [38, 42, -14, -4]), (6, [38, 39, -10, -9])).trim();
    [
        Block::along(Fore, Plate, (-28, [-8, 8, -6, 6]), (8, [-8, 8, -5, 6])),
        Block::along(Fore, Livery, (8, [-8, 8, -5, 6]), (52, [-1, 1, -3, -2])),
        Block::along(Aft, Iron, (-37, [-6, 6, -4, 4]), (-28, [-8, 8, -6, 6])).engine(),
        Block::upright(Above, Glass, (6, [-6, 6, -10, 9]), (11, [-2, 2, -8, -1])).trim(),
        Block::upright(Above, Livery, (6, [-2, 2, -30, -12]), (25, [-1, 1, -42, -35])),
        wing, wing.mirrored(),
        gun, gun.mirrored(),
    ]
};

/// Two engines, two fins, and wings that sweep forward.
#[rustfmt::skip]
static LANCER: [Block; 9] = {
    let pod = Block::along(Right, Plate, (-38, [9, 21, -6, 6]), (4, [9, 19, -4, 4])).engine();
    let fin = Block::upright(Above, Livery, (5, [13, 17, -36, -14]), (25, [21, 22, -44, -35])).trim();
    let wing = Block::across(Right, Livery, (20, [-2, 3, -36, -6]), (50, [-5, -3, 2, 18]));
    [
        Block::along(Fore, Livery, (-26, [-9, 9, -7, 7]), (14, [-9, 9, -6, 7])),
        Block::along(Fore, Plate, (14, [-9, 9, -6, 7]), (48, [-3, 3, -5, -2])),
        Block::upright(Above, Glass, (7, [-6, 6, -8, 15]), (13, [-3, 3, -5, 5])).trim(),
        pod, pod.mirrored(),
        fin, fin.mirrored(),
        wing, wing.mirrored(),
    ]
};

/// A gunboat with a hammer for a head.
#[rustfmt::skip]
static ANVIL: [Block; 8] = {
    let pylon = Block::across(Right, Iron, (11, [-4, 4, -28, 2]), (28, [-2, 2, -30, -10])).trim();
    let pod = Block::along(Right, Livery, (-44, [28, 44, -10, 10]), (10, [28, 39, -5, 5])).engine();
    [
        Block::along(Fore, Plate, (-34, [-14, 14, -10, 10]), (22, [-10, 10, -8, 8])),
        Block::upright(Above, Glass, (9, [-8, 8, -22, 6]), (18, [-5, 5, -20, -8])).trim(),
        Block::upright(Below, Livery, (-23, [-2, 2, -36, -24]), (-9, [-5, 5, -28, 8])).trim(),
        pylon, pylon.mirrored(),
        pod, pod.mirrored(),
        Block::along(Fore, Livery, (22, [-27, 27, -8, 8]), (44, [-17, 17, -4, 1])),
    ]
};

/// Two pyramids, base to base.
#[rustfmt::skip]
pub static MINE: [Block; 2] = [
    Block::upright(Above, Livery, (0, [-11, 11, -11, 11]), (13, [-2, 2, -2, 2])),
    Block::upright(Below, Plate, (-13, [-2, 2, -2, 2]), (0, [-11, 11, -11, 11])),
];

/// The pilot's own lasers, as they lie from the eye. 
#[rustfmt::skip]
pub static GUNS: [Block; 4] = {
    let barrel = Block::along(Fore, Plate, (44, [27, 30, -25, -22]), (66, [27, 29, -25, -23]));
    let housing = Block::along(Aft, Livery, (24, [24, 37, -30, -19]), (46, [25, 32, -27, -20]));
    [barrel, barrel.mirrored(), housing, housing.mirrored()]
};

/// The same at low detail, where each is one tapering block.
#[rustfmt::skip]
pub static PLAIN_GUNS: [Block; 2] = {
    let gun = Block::along(Fore, Livery, (26, [25, 36, -29, -20]), (66, [27, 29, -25, -23]));
    [gun, gun.mirrored()]
};

/// The right gun's.
pub const MUZZLE: Point = [28, -24, 66];
