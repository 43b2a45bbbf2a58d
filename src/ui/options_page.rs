//! The options: sound, detail, the mouse, the keys and the joystick.

use super::joystick_page::JoystickPage;
use super::keys_page::KeysPage;
use super::{Cursor, Form, Layout, NOTE, Ui, WARNING};
use crate::audio::{Jukebox, cues};
use crate::far::text;
use crate::hal::{Area, DataError, MusicDevice};
use crate::settings::{COMMON, Common, Detail};

/// Where a form goes on the backdrop.
pub(super) const FORM: Area = Area::new(45, 26, 230, 170);

const ROWS: [Common; 6] = [
    Common::Sound,
    Common::SoundVolume,
    Common::Music,
    Common::MusicVolume,
    Common::Detail,
    Common::MouseSpeed,
];

/// It fits any game's main view, so that the pause menu can offer it too.
#[derive(Default)]
pub struct OptionsPage {
    cursor: Cursor,
    keys: Option<KeysPage>,
    joystick: Option<JoystickPage>,
    /// Whether the chosen music device answered, once it has been asked.
    music_answers: Option<bool>,
}

impl OptionsPage {
    /// One frame. Returns whether the player has left.
    #[inline(never)]
    pub fn show(&mut self, ui: &mut Ui, area: Area) -> bool {
        if let Some(keys) = &mut self.keys {
            if keys.show(ui, area) {
                self.keys = None;
            }
            return false;
        }
        if self.joystick.is_some() {
            self.joystick.take_if(|page| page.show(ui, area));
            return false;
        }

        let layout = Layout {
            area,
            heading: text!("Options"),
            row_height: 12,
            has_hints: true,
        };
        let mut form = Form::begin(ui, &mut self.cursor, &layout);
        for row in ROWS {
            let old = form.ui.shown_value(row);
            let new = form.setting(&COMMON[row as usize], old);
            if new != old {
                form.ui.change(row, new);
                self.music_answers.take_if(|_| row == Common::Music);
            }
        }
        if form.button(
            text!("Test the sound"),
            text!("Plays an effect over the music."),
        ) {
            form.ui.sound(cues::TEST);
        }
        if form.button(text!("Keys"), text!("Choose the keys for everything.")) {
            self.keys = Some(KeysPage::default());
        }
        if form.button(
            text!("Joystick"),
            text!("Test and calibrate a stick or a pad, and choose its buttons."),
        ) {
            self.joystick = Some(JoystickPage::default());
        }
        let is_done = form.button(text!("Done"), text!("Saves the options in FRONTS.CFG."));
        report_devices(&mut form, &mut self.music_answers);
        form.end() || is_done
    }
}

/// Says what was found, in place of the hint.
fn report_devices(form: &mut Form, music_answers: &mut Option<bool>) {
    let ui = &mut *form.ui;
    let is_on = |row| ui.shown_value(row) != 0;
    match ROWS.get(form.cursor.focus()) {
        Some(Common::Sound) if is_on(Common::Sound) => match ui.speakers.card() {
            Ok(card) => form.say(NOTE, format_args!("Playing on a {}.", card.name())),
            Err(why) if ui.speakers.uses_pc_speaker() => {
                let playing = text!("Playing on the PC speaker.");
                form.say(NOTE, format_args!("{playing} {}.", why.reason()));
            }
            Err(why) => form.say(WARNING, format_args!("No sound: {}.", why.reason())),
        },
        Some(Common::Music) if ui.music_device() != MusicDevice::None => {
            let device = ui.music_device();
            if let Some(why) = ui.tunes.absence() {
                form.say(WARNING, format_args!("No music: {}.", why.reason()));
            } else if !*music_answers
                .get_or_insert_with(|| Jukebox::is_detected(ui.machine, device))
            {
                let warning = match device {
                    MusicDevice::Midpak => text!("MIDPAK has to be loaded before the game."),
                    _ => text!("That device does not answer."),
                };
                form.say(WARNING, format_args!("{warning}"));
            }
        }
        Some(Common::Detail) if ui.fixed_detail().is_none() => {
            let level = match ui.detail() {
                Detail::Low => "Low",
                Detail::High => "High",
            };
            form.say(
                NOTE,
                format_args!("Auto follows the frame rate, and is now at {level}."),
            );
        }
        _ => {}
    }
}

impl Ui<'_> {
    /// The options on a screen of their own.
    pub(crate) fn show_options(&mut self) -> Result<(), DataError> {
        let mut page = OptionsPage::default();
        loop {
            self.set_backdrop(text!("OPTIONS"))?;
            self.begin_frame();
            if page.show(self, FORM) {
                self.save_settings();
                return Ok(());
            }
            self.end_frame();
        }
    }

    /// What is in force, which the command line may have overridden.
    fn shown_value(&self, row: Common) -> u32 {
        match row {
            Common::Sound | Common::Music if self.silent => 0,
            Common::Detail => self.fixed_detail().map_or(0, |detail| detail as u32),
            _ => self.settings.get(row),
        }
    }

    /// A choice made here ends the command line's override.
    fn change(&mut self, row: Common, value: u32) {
        self.settings.set(row, value);
        match row {
            Common::Sound | Common::Music => self.silent = false,
            Common::Detail => self.forced_detail = None,
            _ => {}
        }
        self.apply_sound_settings();
    }
}
