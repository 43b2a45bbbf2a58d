//! Plays a score, a few events at a time, from the timer interrupt.

use super::channel::{CHANNELS, Channel, controller, status};
use super::fm::FmSynth;
use super::midi_out::MidiOut;
use super::score::{
    self, BACK_TO_START, END_OF_TUNE, LONGEST_WAIT, MORE_TO_COME, RELEASE_LAST, RING,
    VELOCITY_FOLLOWS,
};
use crate::far::FarBlock;
use crate::hal::{MusicDevice, MusicPorts};

/// An event counts as one, and a new note as several more, for the writes that it may take. What
/// is left of a bigger burst waits for the next interrupt, and the tune then catches up.
const MOST_WORK_AT_ONCE: u8 = 45;
const WORK_OF_A_NOTE: u8 = 4;

/// Each volume as a MIDI value, 3 dB apart.
const MASTER_LEVELS: [u8; 11] = [0, 27, 32, 38, 45, 54, 64, 76, 90, 107, 127];

const ALL_CHANNELS: u16 = u16::MAX;

/// What a machine needs to implement [`Music`](crate::hal::Music).
pub struct Sequencer {
    score: Option<FarBlock>,
    player: Player,
}

struct Player {
    device: MusicDevice,
    master: u8,
    position: u16,
    /// Interrupts until the event at `position`. Below zero, it is late.
    wait: i32,
    /// Done so far in this interrupt.
    work: u8,
    channels: [Channel; CHANNELS],
    /// The key and velocity of each channel's last note.
    last_notes: [[u8; 2]; CHANNELS],
    /// A bit for each channel whose settings the device has yet to follow.
    changed: u16,
    /// A bit for each channel that has had a note.
    used: u16,
    fm: FmSynth,
    midi: MidiOut,
}

impl Default for Sequencer {
    fn default() -> Self {
        Self::new()
    }
}

impl Sequencer {
    pub const fn new() -> Self {
        Self {
            score: None,
            player: Player {
                device: MusicDevice::None,
                master: 0,
                position: 0,
                wait: 0,
                work: 0,
                channels: [Channel::filled(0); _],
                last_notes: [[0; 2]; _],
                changed: 0,
                used: 0,
                fm: FmSynth::new(),
                midi: MidiOut::new(),
            },
        }
    }

    /// The device has just been reset. The first notes come with the next [`Self::advance`].
    pub fn start(&mut self, device: MusicDevice, mut score: FarBlock) {
        let player = &mut self.player;
        (player.device, player.wait, player.used) = (device, 1, 0);
        player.position = RING;
        player.reset_channels();
        player.fm.start();
        player.midi.start(&mut score);
        self.score = Some(score);
    }

    /// Sends a synthesiser its note-offs. Silencing the device itself is the driver's job.
    pub fn stop(&mut self, ports: &mut dyn MusicPorts) {
        let device = core::mem::replace(&mut self.player.device, MusicDevice::None);
        if let (MusicDevice::Mpu401, Some(score)) = (device, &mut self.score) {
            self.player.midi.stop(score, ports);
        }
    }

    pub fn take_score(&mut self) -> Option<FarBlock> {
        self.score.take()
    }

    /// Lends the score, if there is one, with the position of the next event in it.
    pub fn with_score(&mut self, work: &mut dyn FnMut(&mut FarBlock, u16)) {
        if let Some(score) = &mut self.score {
            work(score, self.player.position);
        }
    }

    /// What is being played on.
    pub fn device(&self) -> MusicDevice {
        self.player.device
    }

    /// From 0 to 10. It is heard at the next [`Self::advance`].
    pub fn set_volume(&mut self, volume: u8) {
        self.player.master = MASTER_LEVELS[usize::from(volume).min(MASTER_LEVELS.len() - 1)];
        self.player.changed = ALL_CHANNELS;
    }

    /// Plays what has fallen due in so many timer interrupts, and returns how many more can pass
    /// before there is anything to do.
    pub fn advance(&mut self, interrupts: u16, ports: &mut dyn MusicPorts) -> u16 {
        match &mut self.score {
            Some(score) if self.player.device != MusicDevice::None => {
                self.player.advance(interrupts, score, ports)
            }
            _ => u16::MAX,
        }
    }
}

impl Player {
    fn advance(
        &mut self,
        interrupts: u16,
        score: &mut FarBlock,
        ports: &mut dyn MusicPorts,
    ) -> u16 {
        self.fm.pass(interrupts);
        self.wait = self.wait.saturating_sub(interrupts.into());
        self.work = 0;
        while self.wait <= 0 && self.work < MOST_WORK_AT_ONCE {
            self.work += 1;
            self.play_event(score, ports);
        }
        // Left until now, so that a setting that comes straight back is never sent.
        while self.changed & self.used != 0 {
            self.follow(
                (self.changed & self.used).trailing_zeros() as u8,
                score,
                ports,
            );
        }
        self.wait.max(1) as u16
    }

    #[inline(never)]
    fn play_event(&mut self, score: &mut FarBlock, ports: &mut dyn MusicPorts) {
        let position = self.position;
        match self.next_byte(score) {
            END_OF_TUNE => {
                // First, so that no pedal is down.
                self.reset_channels();
                for channel in 0..CHANNELS as u8 {
                    self.release(channel, None, score, ports);
                }
            }
            wait @ ..=LONGEST_WAIT => self.wait += i32::from(wait),
            BACK_TO_START => self.position = RING,
            // The tune pauses, so that it has nothing to catch up on afterwards.
            MORE_TO_COME => (self.position, self.wait) = (position, 1),
            first => self.play_message(first, score, ports),
        }
    }

    fn play_message(&mut self, first: u8, score: &mut FarBlock, ports: &mut dyn MusicPorts) {
        let (kind, channel) = (first & 0xF0, first & 0x0F);
        let index = usize::from(channel);
        if kind == RELEASE_LAST {
            return self.release(channel, Some(self.last_notes[index][0]), score, ports);
        }
        let second = self.next_byte(score);
        match kind {
            status::NOTE_OFF => return self.release(channel, Some(second), score, ports),
            status::NOTE_ON => {
                self.last_notes[index][0] = second & !VELOCITY_FOLLOWS;
                if second & VELOCITY_FOLLOWS != 0 {
                    self.last_notes[index][1] = self.next_byte(score);
                }
                return self.strike(channel, score, ports);
            }
            status::PROGRAM => self.channels[index].program = second,
            status::BEND => self.channels[index].bend = [second, self.next_byte(score)],
            _ => {
                let value = self.next_byte(score);
                self.control([channel, second, value], score, ports);
            }
        }
        self.changed |= 1 << channel;
    }

    #[inline(never)]
    fn next_byte(&mut self, score: &FarBlock) -> u8 {
        let byte = score.get(self.position);
        self.position = score::after(score, self.position);
        byte
    }

    /// Every time round starts from the same settings.
    #[inline(never)]
    fn reset_channels(&mut self) {
        self.channels.fill(Channel::START);
        self.changed = ALL_CHANNELS;
    }

    #[inline(never)]
    fn strike(&mut self, number: u8, score: &mut FarBlock, ports: &mut dyn MusicPorts) {
        if self.master == 0 {
            return;
        }
        self.work += WORK_OF_A_NOTE;
        self.used |= 1 << number;
        if self.changed & 1 << number != 0 {
            self.follow(number, score, ports);
        }
        let index = usize::from(number) % CHANNELS;
        let ([key, velocity], channel) = (self.last_notes[index], &self.channels[index]);
        let note = [number, key, velocity];
        if self.device == MusicDevice::Mpu401 {
            self.midi.note(note, score, ports);
        } else if let Some(voice) = self.fm.assign(note, channel.program, score, ports) {
            voice.update(true, channel, self.master, score, ports);
        }
    }

    /// Lets go of one key, or of all the channel's.
    #[inline(never)]
    fn release(
        &mut self,
        number: u8,
        key: Option<u8>,
        score: &mut FarBlock,
        ports: &mut dyn MusicPorts,
    ) {
        match (self.device, key) {
            (MusicDevice::Mpu401, Some(key)) => self.midi.note([number, key, 0], score, ports),
            (MusicDevice::Mpu401, None) => self.midi.release_all(number, score, ports),
            _ => {
                let is_sustained = self.channels[usize::from(number) % CHANNELS].is_sustained();
                self.fm.release(number, key, is_sustained, ports);
            }
        }
    }

    #[inline(never)]
    fn control(
        &mut self,
        [number, control, value]: [u8; 3],
        score: &mut FarBlock,
        ports: &mut dyn MusicPorts,
    ) {
        let channel = &mut self.channels[usize::from(number) % CHANNELS];
        let was_sustained = channel.is_sustained();
        if channel.control(control, value) {
            // A pedal that comes up and goes straight down again must still end its notes.
            if was_sustained && !channel.is_sustained() {
                self.follow(number, score, ports);
            }
        } else if control == controller::ALL_SOUND_OFF || control >= controller::ALL_NOTES_OFF {
            self.release(number, None, score, ports);
        } else if self.device == MusicDevice::Mpu401 {
            self.midi
                .send(status::CONTROL | number, control, value, ports);
        }
    }

    #[inline(never)]
    fn follow(&mut self, number: u8, score: &mut FarBlock, ports: &mut dyn MusicPorts) {
        self.changed &= !(1 << number);
        let channel = &self.channels[usize::from(number) % CHANNELS];
        if self.device == MusicDevice::Mpu401 {
            self.midi.follow(number, channel, self.master, ports);
        } else if self.master == 0 {
            // The chip's lowest level can still be heard.
            self.fm.release(number, None, false, ports);
        } else {
            self.fm.follow(number, channel, self.master, score, ports);
        }
    }
}
