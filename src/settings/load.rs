//! Reading `FRONTS.CFG`.

use super::ascii::UNKNOWN;
use super::complaints::{Complaints, LineFault};
use super::entry::{Entry, Value};
use super::text::{FileText, Line};
use super::version::Version;
use super::{Bindings, MOST_ACTIONS, Name, Settings};
use crate::far::FarBlock;
use crate::hal::Files;

/// For each action, the number of the line that chose its keys, or 0 if it has its default keys.
type KeyLines = [u16; MOST_ACTIONS];

struct BindingLines {
    keyboard: KeyLines,
    stick: KeyLines,
}

impl Settings {
    /// Takes every good line of the file. `scratch` is a screenful, and is overwritten.
    pub(crate) fn load(&mut self, files: &mut dyn Files, scratch: &mut FarBlock) -> Complaints {
        let mut complaints = Complaints::default();
        match FileText::read(files, scratch) {
            Ok(text) => {
                let version = Version::of(&text);
                self.is_file_outdated = version.is_older();
                complaints.whole_file = version.check_writable().err();
                self.take_text(&text, version, &mut complaints);
            }
            Err(error) => complaints.whole_file = Some(error),
        }
        complaints
    }

    #[inline(never)]
    pub(super) fn take_text(
        &mut self,
        text: &FileText,
        version: Version,
        complaints: &mut Complaints,
    ) {
        let mut lines = BindingLines {
            keyboard: [0; _],
            stick: [0; _],
        };
        let mut line = Line::new();
        while text.advance(&mut line) {
            if let Err(fault) = self.take_line(&line, version, &mut lines) {
                complaints.add(line.number, fault);
            }
        }
        self.bindings
            .settle_shared_keys(&lines.keyboard, complaints);
        self.stick_bindings
            .settle_shared_keys(&lines.stick, complaints);
    }

    #[inline(never)]
    fn take_line(
        &mut self,
        line: &Line,
        version: Version,
        lines: &mut BindingLines,
    ) -> Result<(), LineFault> {
        let Some(found) = line.assignment()? else {
            return Ok(());
        };
        let Some((_, entry)) = self.find(found.key) else {
            return Ok(());
        };
        if line.is_too_long() {
            return Err(LineFault::TooLong);
        }
        let chosen = match version.old_default(line) {
            Some(_) => None,
            None => self.parse(entry, found.rest)?.0,
        };
        self.set_value(entry, chosen.unwrap_or(self.default_value(entry)));
        let choosing_line = chosen.map_or(0, |_| line.number);
        match (entry, chosen) {
            (Entry::Keys(action), _) => lines.keyboard[action] = choosing_line,
            (Entry::Stick(action), _) => lines.stick[action] = choosing_line,
            (_, Some(Value::Name(name))) => return self.mark_unknown_letters(entry, name),
            _ => {}
        }
        Ok(())
    }

    /// The rest of the name is still better than no name.
    fn mark_unknown_letters(&mut self, entry: Entry, mut name: Name) -> Result<(), LineFault> {
        let mut outcome = Ok(());
        for letter in name.0.iter_mut().filter(|letter| **letter == UNKNOWN) {
            *letter = b'?';
            outcome = Err(LineFault::NameNotDrawable);
        }
        self.set_value(entry, Value::Name(name));
        outcome
    }
}

impl Bindings {
    /// A key that the player chose is taken from any action that has it only by default. Where the
    /// player gave it to two actions, neither choice can be thrown away, so that is only reported.
    #[inline(never)]
    fn settle_shared_keys(&mut self, key_lines: &KeyLines, complaints: &mut Complaints) {
        let actions = self.actions();
        for action in (0..actions.len()).filter(|&action| key_lines[action] != 0) {
            let line = key_lines[action];
            for other in 0..actions.len() {
                if other == action || !self.share_a_key(action, other) {
                    continue;
                }
                if key_lines[other] == 0 {
                    self.take_keys_from(other, action);
                    if self.keys(other) == [None; 2] && !actions[other].is_shortcut {
                        complaints.add(line, LineFault::TakesKeyOf(&actions[other]));
                    }
                } else if key_lines[other] < line {
                    complaints.add(line, LineFault::SharesKeyWith(&actions[other]));
                }
            }
        }
    }
}
