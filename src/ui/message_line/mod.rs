//! A line that tells the player what has just happened, one message at a time.
//!
//! Every game follows the same rule:
//!
//! - A message takes the line at once, unless a more important one is there. Otherwise it waits.
//! - An important message waits for as long as it has to. It gets the line as soon as the player
//!   has had time to read the one before it.
//! - Small news never cuts an important message short, and is dropped if it has to wait for long.

use core::fmt::Arguments;

use crate::gfx::colours::BLACK;
use crate::gfx::{Canvas, Typed};
use crate::hal::Area;
use crate::math::{seconds, tenths};

/// How long a message takes to read. Small news that has waited this long is out of date.
const READING_TICKS: u16 = tenths(15);
/// Room for a shot's result, a kill, a hit and an alarm together.
const CAPACITY: usize = 4;

/// What a message is about, from the least important to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// Small news of what others are doing.
    Background,
    /// Small news that concerns the player, such as an order that was refused.
    Notice,
    /// Where the player's own shot went.
    OwnShot,
    /// The player has destroyed something.
    Kill,
    /// The player has been hurt.
    Hit,
    /// A danger that the player has to act on.
    Alarm,
    /// The player has been destroyed.
    Death,
}

impl Priority {
    fn is_important(self) -> bool {
        self >= Self::OwnShot
    }

    /// Whether a message of this priority makes an `earlier` one out of date.
    fn replaces(self, earlier: Self) -> bool {
        self == earlier
            || matches!(
                (self, earlier),
                (Self::Kill, Self::OwnShot) | (Self::Death, Self::Hit | Self::Alarm)
            )
    }
}

/// How a kind of message is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessageStyle {
    pub priority: Priority,
    pub colour: u8,
    /// How long it stays, if nothing else needs the line.
    ticks: u16,
}

impl MessageStyle {
    pub const fn new(priority: Priority, colour: u8, seconds_shown: u16) -> Self {
        Self {
            priority,
            colour,
            ticks: seconds(seconds_shown),
        }
    }

    pub const fn coloured(self, colour: u8) -> Self {
        Self { colour, ..self }
    }
}

pub struct Message<T> {
    pub content: T,
    pub style: MessageStyle,
    /// In ticks. An important message ages only while it is shown.
    age: u16,
}

/// `T` is a message's content: its text, or a value from which the game writes the text.
pub struct MessageLine<T = Typed> {
    /// No two have the same priority.
    messages: [Option<Message<T>>; CAPACITY],
    /// The index of the most important message. With no messages, any index will do.
    shown: usize,
    /// The hint that was current when the line was drawn, or `None` if it has to be drawn again.
    drawn_hint: Option<u8>,
}

impl<T> Default for MessageLine<T> {
    fn default() -> Self {
        Self {
            messages: [const { None }; _],
            shown: 0,
            drawn_hint: None,
        }
    }
}

fn priority_of<T>(slot: &Option<Message<T>>) -> Option<Priority> {
    slot.as_ref().map(|message| message.style.priority)
}

impl<T> MessageLine<T> {
    pub fn shown(&self) -> Option<&Message<T>> {
        self.messages[self.shown % CAPACITY].as_ref()
    }

    /// Whether a message of this priority is shown or waiting.
    #[inline(never)]
    pub fn has(&self, priority: Priority) -> bool {
        let mut slots = self.messages.iter();
        slots.any(|slot| priority_of(slot) == Some(priority))
    }

    #[inline(never)]
    pub fn post(&mut self, style: MessageStyle, content: T) {
        let before = self.shown().map(|message| message.style.priority);
        for slot in &mut self.messages {
            if priority_of(slot).is_some_and(|earlier| style.priority.replaces(earlier)) {
                *slot = None;
            }
        }
        // An empty slot ranks below any message, so a message is pushed out only from a full line.
        let least = self
            .messages
            .iter_mut()
            .min_by_key(|slot| priority_of(slot));
        if let Some(slot) = least.filter(|slot| priority_of(slot) < Some(style.priority)) {
            *slot = Some(Message {
                content,
                style,
                age: 0,
            });
        }
        if Some(style.priority) >= before {
            self.show_most_important();
        }
    }

    /// Removes the message of this priority, if there is one.
    #[inline(never)]
    pub fn withdraw(&mut self, priority: Priority) {
        for slot in &mut self.messages {
            if priority_of(slot) == Some(priority) {
                *slot = None;
            }
        }
        self.show_most_important();
    }

    #[inline(never)]
    fn show_most_important(&mut self) {
        let indexes = 0..CAPACITY;
        let most_important = indexes.max_by_key(|&index| priority_of(&self.messages[index]));
        self.shown = most_important.unwrap_or(0);
        self.invalidate();
    }

    /// Lets one tick pass.
    pub fn step(&mut self) {
        let Some(shown) = &mut self.messages[self.shown % CAPACITY] else {
            return;
        };
        shown.age += 1;
        let priority = shown.style.priority;
        let has_been_read = shown.age >= READING_TICKS;
        let mut is_finished = shown.age >= shown.style.ticks;

        for slot in &mut self.messages {
            let Some(waiting) = slot.as_mut().filter(|it| it.style.priority != priority) else {
                continue;
            };
            let is_important = waiting.style.priority.is_important();
            if !is_important {
                waiting.age += 1;
            }
            if waiting.age >= READING_TICKS {
                *slot = None;
            } else if has_been_read && (is_important || !priority.is_important()) {
                is_finished = true;
            }
        }
        if is_finished {
            self.withdraw(priority);
        }
    }

    /// Has the line drawn again, as when its panel has just been loaded.
    pub fn invalidate(&mut self) {
        self.drawn_hint = None;
    }

    /// For a line on a panel, which is drawn only when it changes. If it has changed, this blanks
    /// `area` and returns true. The game then writes the message that is [`shown`](Self::shown)
    /// or, if there is none, its hint. `hint` is any number that changes whenever that hint does.
    pub fn begin_redraw(&mut self, canvas: &mut Canvas, area: Area, hint: u8) -> bool {
        let is_up_to_date = match self.drawn_hint.replace(hint) {
            Some(drawn_hint) => drawn_hint == hint || self.shown().is_some(),
            None => false,
        };
        if !is_up_to_date {
            canvas.begin(area);
            canvas.fill(area, BLACK);
        }
        !is_up_to_date
    }
}

impl MessageLine<Typed> {
    #[inline(never)]
    pub fn say(&mut self, style: MessageStyle, text: Arguments) {
        self.post(style, Typed::new(text));
    }

    /// Every text that the line shows from now until it is empty.
    #[cfg(test)]
    pub fn play_out(&mut self) -> std::vec::Vec<std::string::String> {
        let seen = self.play_out_as(|text| text.as_str().into());
        seen.into_iter().map(|(text, _)| text).collect()
    }
}

#[cfg(test)]
impl<T> MessageLine<T> {
    /// Everything that the line shows from now until it is empty, with the ticks that it stays.
    pub fn play_out_as<U: PartialEq>(&mut self, read: impl Fn(&T) -> U) -> std::vec::Vec<(U, u16)> {
        let mut seen = std::vec::Vec::<(U, u16)>::new();
        while let Some(content) = self.shown().map(|message| read(&message.content)) {
            match seen.last_mut() {
                Some((last, ticks)) if *last == content => *ticks += 1,
                _ => seen.push((content, 1)),
            }
            self.step();
        }
        seen
    }
}

#[cfg(test)]
mod tests;
