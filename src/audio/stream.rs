//! A long WAV, played round and round from the disk.

use super::converter::{Converter, HIGHEST_KEPT_RATE};
use super::mixer::step_for;
use super::open_file::OpenFile;
use super::speakers::gain_for;
use super::wav::Wav;
use crate::far::{Arena, FarBlock, paragraphs_for, text};
use crate::hal::{DataError, DataFault, Files, Machine, OUTPUT_RATE, Voice};

/// A second and a half, which is how long the game may go without a [`Streaming::service`].
const RING_BYTES: u16 = 16 * 1024;
/// The most that is read at a time.
const PIECE_BYTES: u16 = 1024;
/// A file in a big format can take longer to convert than to play. With this limit it stutters,
/// and without it the game would never get another frame.
const MOST_PIECES_A_FRAME: u8 = 32;

/// What a [`Stream`] does. It is used through `dyn`, so that a game with none carries no code for it.
pub trait Streaming {
    /// Starts a bundled file in place of any other. It stays open until [`stop`](Self::stop).
    fn play(&mut self, machine: &mut dyn Machine, name: &'static str) -> Result<(), DataError>;

    fn stop(&mut self, machine: &mut dyn Machine);

    /// From 0 to 10, from the next [`service`](Self::service) on.
    fn set_volume(&mut self, volume: u8);

    /// Refills the ring; call it once a frame. After an error the stream has stopped.
    fn service(&mut self, machine: &mut dyn Machine) -> Result<(), DataError>;
}

/// The mixer loops over a ring of samples, and the main thread refills the ring behind it.
///
/// It is heard through the [`Speakers`](super::Speakers)' card, so use it only once they have
/// been serviced. It waits while they are switched off, and their volume and silence leave it be.
pub struct Stream {
    /// Until the machine takes it.
    ring: Option<FarBlock>,
    source: Option<Source>,
    /// Where in the ring the next sample goes.
    written: u16,
    gain: u8,
}

struct Source {
    name: &'static str,
    file: OpenFile,
    wav: Wav,
    converter: Converter,
    next_frame: u32,
}

impl Stream {
    pub const PARAGRAPHS: u16 = paragraphs_for(RING_BYTES as usize);

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            ring: Some(arena.take(RING_BYTES.into())),
            source: None,
            written: 0,
            gain: Voice::FULL_GAIN,
        }
    }
}

impl Streaming for Stream {
    fn play(&mut self, machine: &mut dyn Machine, name: &'static str) -> Result<(), DataError> {
        self.stop(machine);
        let source = Source::open(machine, name).map_err(|fault| named(name, fault))?;
        let step = step_for(source.converter.kept_rate());
        self.source = Some(source);
        self.written = 0;
        self.service(machine)?;
        machine.with_deck(&mut |deck| deck.stream_voice.step = step);
        Ok(())
    }

    fn stop(&mut self, machine: &mut dyn Machine) {
        machine.with_deck(&mut |deck| {
            if let Some(ring) = self.ring.take() {
                deck.stream = Some(ring);
            }
            deck.stream_voice = Voice {
                end: RING_BYTES,
                loops: true,
                ..Voice::default()
            };
        });
        if let Some(source) = self.source.take() {
            source.file.close(machine);
        }
    }

    fn set_volume(&mut self, volume: u8) {
        self.gain = gain_for(volume);
    }

    fn service(&mut self, machine: &mut dyn Machine) -> Result<(), DataError> {
        let Some(source) = &mut self.source else {
            return Ok(());
        };
        let mut playing = 0;
        machine.with_deck(&mut |deck| {
            deck.stream_voice.gains = [self.gain; 2];
            playing = (deck.stream_voice.position >> 16) as u16;
        });

        let mut buffer = [0; PIECE_BYTES as usize];
        for _ in 0..MOST_PIECES_A_FRAME {
            if playing.wrapping_sub(self.written + 1) % RING_BYTES < PIECE_BYTES {
                break;
            }
            let samples = match source.next_samples(machine, &mut buffer) {
                Ok(samples) => samples,
                Err(fault) => {
                    let error = named(source.name, fault);
                    self.stop(machine);
                    return Err(error);
                }
            };
            let room_to_end = usize::from(RING_BYTES - self.written);
            let (first, wrapped) = samples.split_at(samples.len().min(room_to_end));
            machine.with_deck(&mut |deck| {
                if let Some(ring) = &mut deck.stream {
                    ring.write(self.written, first);
                    ring.write(0, wrapped);
                }
            });
            self.written = (self.written + samples.len() as u16) % RING_BYTES;
        }
        Ok(())
    }
}

impl Source {
    fn open(files: &mut dyn Files, name: &'static str) -> Result<Self, DataFault> {
        let file = OpenFile::open(files, name)?;
        let fault = match Wav::read(files, &file) {
            // A shorter one would keep the disk seeking.
            Ok(wav) if wav.frames < wav.rate => {
                DataFault::Content(text!("it must last at least a second"))
            }
            Ok(wav) => {
                // What has to be converted anyway is made to match the card, so that no sample is
                // skipped.
                let is_kept = wav.rate <= HIGHEST_KEPT_RATE.into();
                let rate = if is_kept {
                    HIGHEST_KEPT_RATE
                } else {
                    OUTPUT_RATE
                };
                return Ok(Self {
                    name,
                    file,
                    wav,
                    converter: Converter::new(&wav, rate),
                    next_frame: 0,
                });
            }
            Err(fault) => fault,
        };
        file.close(files);
        Err(fault)
    }

    fn next_samples<'a>(
        &mut self,
        files: &mut dyn Files,
        buffer: &'a mut [u8],
    ) -> Result<&'a [u8], DataFault> {
        if self.next_frame == self.wav.frames {
            self.next_frame = 0;
        }
        let frames = (self.wav).read_frames(files, &self.file, &mut self.next_frame, buffer)?;
        Ok(self.converter.convert(frames))
    }
}

fn named(file: &'static str, fault: DataFault) -> DataError {
    DataError { file, fault }
}
