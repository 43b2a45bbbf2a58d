//! Names and numbers that read properly in a sentence.

use core::fmt;

use super::Names;

/// A player as a sentence speaks of them: "you" for the person who reads it, or else by name.
#[derive(Clone, Copy)]
pub struct Who<'a> {
    /// `None` for the reader.
    name: Option<&'a str>,
}

impl Names {
    /// `reader` is the seat or unit to call "you". Where several people watch one screen, or
    /// nobody is playing, it is `None`.
    pub fn who<T: Into<u8>>(&self, player: T, reader: Option<T>) -> Who<'_> {
        self.who_is(player.into(), reader.map(T::into))
    }

    #[inline(never)]
    fn who_is(&self, player: u8, reader: Option<u8>) -> Who<'_> {
        Who::new(self.of(player).as_str(), reader == Some(player))
    }
}

impl<'a> Who<'a> {
    pub fn new(name: &'a str, is_reader: bool) -> Self {
        let name = (!is_reader).then_some(name);
        Self { name }
    }

    /// For the start of a sentence: "You" or "Ann".
    pub fn subject(self) -> &'a str {
        self.name.unwrap_or("You")
    }

    /// For anywhere else in it: "you" or "Ann".
    pub fn object(self) -> &'a str {
        self.name.unwrap_or("you")
    }

    /// "your" or "Ann's".
    pub fn possessive(self) -> Possessive<'a> {
        Possessive(self)
    }

    /// With a regular verb in the present tense, as in `does("win")`.
    pub fn does(self, verb: &'static str) -> Clause<'a> {
        Clause(self, verb)
    }

    /// The words that agree with the player, as in `verb("win", "wins")`.
    pub fn verb(self, after_you: &'static str, after_name: &'static str) -> &'static str {
        match self.name {
            None => after_you,
            Some(_) => after_name,
        }
    }
}

/// A player and a verb that agrees with them, to begin a sentence: "You win" or "Ann wins".
pub struct Clause<'a>(Who<'a>, &'static str);

impl fmt::Display for Clause<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self(who, verb) = *self;
        write!(out, "{} {verb}{}", who.subject(), who.verb("", "s"))
    }
}

pub struct Possessive<'a>(Who<'a>);

impl fmt::Display for Possessive<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0.name.unwrap_or("your"))?;
        out.write_str(self.0.verb("", "'s"))
    }
}

/// A number and its noun, as in "1 knot" and "2 knots".
pub struct Counted {
    count: i32,
    plural: &'static str,
}

/// `plural` is a noun whose singular lacks only the last letter.
pub fn counted(count: impl Into<i32>, plural: &'static str) -> Counted {
    let count = count.into();
    Counted { count, plural }
}

/// The noun alone, for a gauge that shows the number elsewhere.
#[inline(never)]
pub fn noun_for(count: i32, plural: &'static str) -> &'static str {
    let length = plural.len() - usize::from(count.unsigned_abs() == 1);
    plural.get(..length).unwrap_or(plural)
}

impl fmt::Display for Counted {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.count, noun_for(self.count, self.plural))
    }
}

#[cfg(test)]
mod tests {
    use std::format;

    use super::*;

    #[test]
    fn only_the_reader_is_you_and_the_rest_of_the_sentence_agrees() {
        let names = Names::of_colours();
        let sentence = |reader| {
            let (blue, green) = (names.who(0_u8, reader), names.who(3_u8, reader));
            let (has, tank) = (green.verb("have", "has"), blue.possessive());
            format!(
                "{} {has} hit {} in {tank} tank",
                green.subject(),
                blue.object()
            )
        };
        assert_eq!(sentence(Some(0)), "Green has hit you in your tank");
        assert_eq!(sentence(Some(3)), "You have hit Blue in Blue's tank");
        assert_eq!(sentence(None), "Green has hit Blue in Blue's tank");
    }

    #[test]
    fn a_regular_verb_agrees_with_its_subject() {
        let wins = |is_reader| format!("{}", Who::new("Ann", is_reader).does("win"));
        assert_eq!([wins(true), wins(false)], ["You win", "Ann wins"]);
    }

    #[test]
    fn only_one_of_a_thing_is_singular() {
        let knots = [-1, 0, 1, 2, 11].map(|count| format!("{}", counted(count, "KNOTS")));
        assert_eq!(
            knots,
            ["-1 KNOT", "0 KNOTS", "1 KNOT", "2 KNOTS", "11 KNOTS"]
        );
    }
}
