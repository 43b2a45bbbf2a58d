//! SOUND.EXE plays TONE.WAV or LONG.WAV in the way that its argument names, and prints the card.

#![no_std]
#![no_main]

mod common;

use common::say;
use fronts::audio::{
    Cue, Effect, EffectFile, EffectSet, EffectTable, Faults, Speakers, Stream, Streaming,
};
use fronts::hal::{Clock, DataError, Duration, Music, MusicDevice, System};
use fronts::pc::{Pc, probe};

fronts::program!(main);

const EFFECTS: EffectTable = EffectTable::new(&[EffectFile::new("TONE.WAV", 4000)]);
const TONE: Effect = Effect::of_game(0);

fn main(pc: &mut Pc) -> u8 {
    let Ok(mut arena) = pc.reserve(0x1100 + Speakers::paragraphs(&EFFECTS) + Stream::PARAGRAPHS)
    else {
        return 1;
    };
    let stream = Stream::new(&mut arena);
    // The speakers' samples come first, and then their DMA buffers.
    let sample_paragraphs = Speakers::paragraphs(&EFFECTS) - Speakers::DMA_PARAGRAPHS;
    probe::leave_before_a_page(&mut arena, sample_paragraphs * 16 + 128);
    let speakers = Speakers::new(&mut arena, &EFFECTS);
    let mut rig = Rig {
        pc,
        speakers,
        stream,
    };

    let outcome = rig.perform();
    rig.pc.hand_back();
    match (outcome, rig.speakers.card()) {
        (Err(error), _) => say(pc, format_args!("{error}")),
        (_, Ok(card)) => say(pc, format_args!("{}", card.name())),
        (_, Err(no_sound)) => say(pc, format_args!("{}", no_sound.reason())),
    }
    0
}

struct Rig<'a> {
    pc: &'a mut Pc,
    speakers: Speakers,
    stream: Stream,
}

impl Rig<'_> {
    fn perform(&mut self) -> Result<(), DataError> {
        let mut faults = Faults::default();
        self.speakers
            .load_effects(self.pc, &EffectSet::ALL, &mut faults);
        if let Some(error) = faults.next_to_show() {
            return Err(error);
        }
        assert!(self.pc.take_over().is_ok());
        self.speakers.switch(true);
        self.wait(200)?;

        let tone = Cue::new(TONE);
        match self.pc.command_line().trim_ascii() {
            b"TONE" => self.sound(tone, 1000)?,
            b"ONCE" => {
                self.speakers.play(tone);
                self.wait(5500)?;
            }
            b"SIDES" => {
                for pan in [-127, 0, 127] {
                    self.sound(tone.pan(pan), 200)?;
                }
            }
            b"SWITCH" => {
                self.speakers.hold(tone);
                self.wait(200)?;
                self.speakers.switch(false);
                self.wait(200)?;
                self.speakers.switch(true);
                self.sound(tone.pitch(200), 200)?;
            }
            b"SPURIOUS" => {
                self.speakers.hold(tone);
                for _ in 0..50 {
                    self.wait(20)?;
                    probe::raise_spurious_irq_7();
                }
            }
            b"MPU" => {
                self.speakers.hold(tone);
                self.wait(100)?;
                for _ in 0..8 {
                    assert!(self.pc.has_music_device(MusicDevice::Mpu401));
                    self.wait(100)?;
                }
            }
            b"FAULT" => probe::raise_segment_fault(),
            // The PC's own speaker starts at once, and so marks when each tone was asked for.
            b"DELAY" => {
                for turn in 0..12 {
                    self.speakers.hold(tone);
                    self.speakers.service(self.pc);
                    probe::sound_pc_speaker(true);
                    self.wait(10)?;
                    probe::sound_pc_speaker(false);
                    self.wait(100)?;
                    self.speakers.release(TONE);
                    self.wait(150 + turn)?;
                }
            }
            _ => {
                self.stream.play(self.pc, "LONG.WAV")?;
                self.wait(5000)?;
                self.stream.stop(self.pc);
            }
        }
        self.speakers.silence();
        self.wait(200)
    }

    fn sound(&mut self, cue: Cue, millis: u32) -> Result<(), DataError> {
        self.speakers.hold(cue);
        self.wait(millis)?;
        self.speakers.release(TONE);
        self.wait(150)
    }

    fn wait(&mut self, millis: u32) -> Result<(), DataError> {
        self.speakers.service(self.pc);
        let start = self.pc.now();
        while self.pc.now() - start < Duration::from_millis(millis) {
            self.stream.service(self.pc)?;
        }
        Ok(())
    }
}
