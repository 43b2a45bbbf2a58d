//! The number keys choose the tune that plays during a race.

use super::sim::Place;
use super::sounds::{CITY_TUNE, RACE_TUNE, RADIO, WILDS_TUNE};
use crate::engine::Controls;
use crate::hal::Key;
use crate::ui::Ui;

pub struct Radio {
    /// Until the player has chosen one, each place has its own.
    chosen: Option<&'static str>,
    /// A row of [`RADIO`], or one past its end.
    wanted: Option<usize>,
}

impl Radio {
    pub const USUAL: Self = Self {
        chosen: None,
        wanted: None,
    };

    pub fn listen(&mut self, controls: &Controls) {
        if let Some(Key(code)) = controls.unbound
            && (Key::DIGIT_1.0..=Key::DIGIT_0.0).contains(&code)
        {
            self.wanted = Some((code - Key::DIGIT_1.0).into());
        }
    }

    pub fn play(&mut self, ui: &mut Ui, place: Place) {
        match self.wanted.take().map(|row| RADIO.get(row)) {
            Some(Some(&(file, title))) => match ui.try_tune(file) {
                Ok(()) => {
                    self.chosen = Some(file);
                    ui.notify(format_args!("{title}"));
                }
                Err(error) => ui.notify(format_args!("{error}")),
            },
            Some(None) => ui.notify(format_args!("There is no tune on that key")),
            None => {}
        }
        ui.play_tune(self.chosen.unwrap_or(match place {
            Place::Country | Place::Autumn => RACE_TUNE,
            Place::Town | Place::Docks => CITY_TUNE,
            Place::Desert | Place::Snow => WILDS_TUNE,
        }));
    }
}
