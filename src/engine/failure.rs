//! Why a program cannot go on, in one line.

use crate::campaign::Mistake;
use crate::far::text;
use crate::hal::DataError;
use core::fmt::{self, Write};

use super::link::NoNetwork;
use super::options::BadOption;
use crate::hal::{FileError, MemoryShortage, NoVga, System};
use crate::net::Reason;

/// Standard output.
pub struct Console<'a>(pub &'a mut dyn System);

impl Write for Console<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.print(text.as_bytes());
        Ok(())
    }
}

pub enum Failure<'a> {
    Option(BadOption<'a>),
    Memory(MemoryShortage),
    NoVga,
    Data(DataError),
    Mission(Mistake),
    Shot { name: &'a [u8], error: FileError },
    NoNetbios,
    NotAdmitted(Reason),
    Mismatch { tick: u32 },
}

impl Failure<'_> {
    pub fn report(&self, program: &str, system: &mut dyn System) {
        let mut console = Console(system);
        // The console cannot fail.
        let _ = write!(console, "{program}: ");
        // What the user typed is in the PC's code page, so it goes out as it came in.
        let _ = match self {
            Self::Option(BadOption { typed, fault }) => {
                console.0.print(typed);
                write!(console, " {fault}")
            }
            Self::Memory(MemoryShortage { needed_kb, free_kb }) => {
                write!(
                    console,
                    "not enough memory: {needed_kb} KB needed, {free_kb} KB free"
                )
            }
            Self::NoVga => write!(console, "{}", text!("a VGA card is needed")),
            Self::Data(error) => write!(console, "{error}"),
            Self::Mission(mistake) => write!(console, "{mistake}"),
            Self::NoNetbios => {
                write!(
                    console,
                    "{}",
                    text!("no NetBIOS: load your network's driver, or IPX and then NBIPX")
                )
            }
            Self::NotAdmitted(reason) => write!(console, "{}", reason.text()),
            Self::Mismatch { tick } => write!(console, "the PCs' worlds differed at tick {tick}"),
            Self::Shot { name, error } => {
                console.0.print(name);
                write!(console, " was not saved: {error}")
            }
        };
        console.0.print(b"\r\n");
    }
}

impl<'a> From<BadOption<'a>> for Failure<'a> {
    fn from(bad: BadOption<'a>) -> Self {
        Self::Option(bad)
    }
}

impl From<MemoryShortage> for Failure<'_> {
    fn from(shortage: MemoryShortage) -> Self {
        Self::Memory(shortage)
    }
}

impl From<NoVga> for Failure<'_> {
    fn from(_: NoVga) -> Self {
        Self::NoVga
    }
}

impl From<NoNetwork> for Failure<'_> {
    fn from(lack: NoNetwork) -> Self {
        match lack {
            NoNetwork::NoNetbios => Self::NoNetbios,
            NoNetwork::NoMemory(shortage) => Self::Memory(shortage),
        }
    }
}

impl From<DataError> for Failure<'_> {
    fn from(error: DataError) -> Self {
        Self::Data(error)
    }
}

impl From<Mistake> for Failure<'_> {
    fn from(mistake: Mistake) -> Self {
        Self::Mission(mistake)
    }
}
