//! What can be wrong with an option, and the message that says so.

use core::fmt;

use crate::far::{overlaid, text};
use crate::settings::Range;

#[derive(Debug, PartialEq, Eq)]
pub struct BadOption<'a> {
    /// The option's name, as typed.
    pub typed: &'a [u8],
    pub fault: Fault,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    Unknown,
    NeedsNumber { least: u32, most: u32 },
    NeedsValue(&'static Range),
    NeedsName,
    NeedsDetail,
    NeedsFile,
    NeedsMission,
    NeedsDifficulty,
    Track(BadTrack),
    NoMissions,
    NeedsNoMission,
    NeedsHost,
    NeedsNoVenue,
    SecondVenue,
}

/// Why the value of `/TRACK` does not choose a track.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadTrack {
    Unknown,
    Ambiguous,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        overlaid(|| match self {
            Self::Unknown => text!("is not an option; /? lists them").fmt(out),
            Self::NeedsNumber { least, most } => {
                write!(out, "needs a number from {least} to {most}")
            }
            Self::NeedsValue(range) => write!(out, "needs {range}"),
            Self::NeedsName => text!("needs a name of 1 to 10 plain ASCII characters").fmt(out),
            Self::NeedsDetail => text!("needs HIGH or LOW").fmt(out),
            Self::NeedsFile => text!("needs a file name").fmt(out),
            Self::NeedsMission => text!("needs a mission's name, of 1 to 8 characters").fmt(out),
            Self::NeedsDifficulty => text!("needs EASY, NORMAL or HARD").fmt(out),
            Self::Track(BadTrack::Ambiguous) => {
                text!("names more than one track; give the file's name, which the list shows")
                    .fmt(out)
            }
            Self::Track(BadTrack::Unknown) => text!(
                "needs the name of a track that is in the list, or of its file; \
                 a name with spaces goes in double quotes"
            )
            .fmt(out),
            Self::NoMissions => text!("is of no use here: this game has no missions").fmt(out),
            Self::NeedsNoMission => text!("cannot go with /MISSION").fmt(out),
            Self::NeedsHost => text!("goes only with /HOST").fmt(out),
            Self::NeedsNoVenue => text!("cannot go with /HOST or /JOIN").fmt(out),
            Self::SecondVenue => text!("cannot follow /HOST or /JOIN").fmt(out),
        })
    }
}
