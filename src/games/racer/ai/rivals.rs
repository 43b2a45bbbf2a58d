//! The cast: each rival's pace, and the habit that a player can learn and use.

/// The rivals, and then the player's grandmother, who runs the garage.
pub const NAMES: [&str; RIVALS + 1] = [
    "Dash", "Pip", "Otto", "Blaze", "Vera", "Basil", "Knuckles", "Sable", "Gran",
];
pub const RIVALS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Habit {
    None,
    /// Now and then turns in too late, and runs wide.
    Overcooks,
    /// Weaves and lifts off while a car is close behind.
    Rattled,
    /// Dozes on the grid, and never uses a nitro.
    Sleepy,
    /// Burns every nitro as soon as possible, even into a bend.
    Spendthrift,
    /// Starts fast, and is slower on every lap.
    Fades,
    /// Crawls over loose surfaces, and gives way to any car alongside.
    Timid,
    /// Steers into other cars, and never waits for a hazard.
    Bully,
    /// Is faultless in front, and overcooks bends when behind.
    Proud,
}

#[derive(Clone, Copy)]
pub(super) struct Rival {
    /// What is added to the pace that the race asks for.
    pub flair: i8,
    pub habit: Habit,
}

impl Rival {
    pub fn of(character: Option<u8>) -> Self {
        static TABLE: [(i8, Habit); RIVALS] = [
            (5, Habit::Overcooks),
            (-2, Habit::Rattled),
            (1, Habit::Sleepy),
            (-6, Habit::Spendthrift),
            (2, Habit::Fades),
            (3, Habit::Timid),
            (-3, Habit::Bully),
            (6, Habit::Proud),
        ];
        let row = character.and_then(|number| TABLE.get(usize::from(number)));
        let &(flair, habit) = row.unwrap_or(&(0, Habit::None));
        Self { flair, habit }
    }
}
