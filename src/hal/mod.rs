//! The machine as a few small traits. `pc` implements them on DOS, and `tools/headless` on the
//! host.

mod clock;
mod data_file;
mod files;
mod game_port;
mod keyboard;
mod layout;
mod music;
mod network;
mod pointer;
mod programs;
mod replace;
mod screen;
mod sound;
mod system;
mod text_screen;

pub use clock::{Clock, Duration, Instant};
pub use data_file::{Companion, DataError, DataFault, DataFile};
pub use files::{Contents, FileError, FileHandle, FilePath, Files, while_locked};
pub use game_port::{GamePort, PortLines, Pulse, PulseTimer, Pulses, STICK_AXES, time_pulses};
pub use keyboard::{Key, KeyPress, Keyboard};
pub use layout::{KeyCaps, Layout, Level, Stroke, nth_name};
pub use music::{Music, MusicDevice, MusicPorts};
pub use network::{
    Datagrams, LONGEST_DATAGRAM, NETWORK_BUFFER_BYTES, NameSlot, NameState, NetName, Network,
    NoNetbios, PUMP_STACK_BYTES, Pump, Wire,
};
pub use pointer::{Button, Pointer, PointerState};
pub use programs::{NetworkSupport, NotRun, Processor, Programs, Survey};
pub use replace::{Edition, Editions, replace_file};
pub use screen::{
    Area, COPY_WIDTH, Palette, Rgb, SCREEN_BYTES, SCREEN_HEIGHT, SCREEN_WIDTH, Screen,
};
pub use sound::{BLOCK_FRAMES, Deck, NoSound, OUTPUT_RATE, SampleBlock, Sound, SoundCard, Voice};
pub use system::{MemoryShortage, NoVga, System};
pub use text_screen::{TEXT_COLUMNS, TEXT_ROWS, TextRow, TextScreen};

/// Everything that a game runs on.
pub trait Machine:
    System + Screen + Clock + Keyboard + Pointer + GamePort + Files + Music + Sound + Network
{
}

impl<T: System + Screen + Clock + Keyboard + Pointer + GamePort + Files + Music + Sound + Network>
    Machine for T
{
}
