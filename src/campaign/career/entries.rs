//! One section of `key=number` lines, and the rules by which two such sections are merged.

use core::fmt;
use core::ops::Range;

use crate::gfx::Typed;
use crate::settings::{self, Sections};

// The keys, or their beginnings. `docs/settings.md` describes them, and they must never change.
pub const TOTAL: &str = "total.";
pub const MEDAL: &str = "medal.";
pub const TIME: &str = "time.";
pub const OWN: &str = "own.";
/// Rises each time that the possessions are saved, so that older ones never replace newer ones.
pub const REVISION: &str = "revision";
pub const DIFFICULTY: &str = "difficulty";

/// The lines of one section, after its heading. A line whose value is not a number can only be a
/// later release's, so it is neither read nor changed.
pub struct Entries<'a> {
    sections: Sections<'a>,
    lines: Range<u16>,
}

impl<'a> Entries<'a> {
    /// Finds the section whose first line is `key=value`, or adds it.
    #[inline(never)]
    pub fn open(mut sections: Sections<'a>, key: &str, value: &[u8]) -> Self {
        let found = find_section(&sections, key, value).map(|(_, lines)| lines);
        let lines = found.unwrap_or_else(|| {
            let mut section = heading(key, value);
            section.push(b"\n");
            let end = sections.length();
            sections.replace(end..end, section.as_bytes());
            let empty_line = sections.length().saturating_sub(1);
            empty_line..empty_line
        });
        Self { sections, lines }
    }

    pub fn sections(&self) -> &Sections<'a> {
        &self.sections
    }

    pub fn for_each(&self, mut visit: impl FnMut(&[u8], u32)) {
        let (mut rest, mut buffer) = (self.lines.clone(), [0; _]);
        while !rest.is_empty() {
            let (key, value) = self.sections.take_line(&mut rest, &mut buffer);
            if let Some(value) = number(value) {
                visit(key, value);
            }
        }
    }

    pub fn get(&self, key: &[u8]) -> Option<u32> {
        self.find(key).map(|(_, value)| value)
    }

    /// Combines `new` with the value that the key has already: totals are added, the better medal
    /// and the shorter time are kept, and anything else is replaced.
    #[inline(never)]
    pub fn merge(&mut self, key: &[u8], new: u32) {
        let is = |kind: &str| key.starts_with(kind.as_bytes());
        let (place, value) = match self.find(key) {
            None => (self.lines.end..self.lines.end, new),
            Some((place, old)) if is(TOTAL) => (place, old.saturating_add(new)),
            Some((place, old)) if is(MEDAL) || is(REVISION) => (place, old.max(new)),
            Some((place, old)) if is(TIME) => (place, old.min(new)),
            Some((place, _)) => (place, new),
        };
        let mut line = Typed::EMPTY;
        line.push(key);
        line.push(Typed::new(format_args!("={value}\n")).as_bytes());
        let bytes_after = self.sections.length() - self.lines.end;
        self.sections.replace(place, line.as_bytes());
        self.lines.end = self.sections.length() - bytes_after;
    }

    #[inline(never)]
    pub fn merge_named(&mut self, key: fmt::Arguments, new: u32) {
        self.merge(Typed::new(key).as_bytes(), new);
    }

    /// Merges all of `changes`, but for possessions that are older than those here. Something that
    /// the player has never had needs no line.
    #[inline(never)]
    pub fn merge_all(&mut self, changes: &Entries) {
        let are_stale = changes.get(REVISION.as_bytes()) < self.get(REVISION.as_bytes());
        changes.for_each(|key, value| {
            let is_possession = key.starts_with(OWN.as_bytes());
            if !(is_possession && (are_stale || value == 0 && self.get(key).is_none())) {
                self.merge(key, value);
            }
        });
    }

    /// The place of a key's line, and its value.
    #[inline(never)]
    fn find(&self, wanted: &[u8]) -> Option<(Range<u16>, u32)> {
        let (mut rest, mut buffer) = (self.lines.clone(), [0; _]);
        while !rest.is_empty() {
            let start = rest.start;
            let (key, value) = self.sections.take_line(&mut rest, &mut buffer);
            if key == wanted
                && let Some(value) = number(value)
            {
                return Some((start..rest.start, value));
            }
        }
        None
    }
}

/// The section whose first line is `key=value`, in either case. Returns the place of that line, and
/// the place of those between it and the empty line that ends the section.
#[inline(never)]
pub fn find_section(
    sections: &Sections,
    key: &str,
    value: &[u8],
) -> Option<(Range<u16>, Range<u16>)> {
    sections.places().find_map(|section| {
        let (mut rest, mut buffer) = (section.clone(), [0; _]);
        let first = sections.take_line(&mut rest, &mut buffer);
        let is_match = first.0 == key.as_bytes() && first.1.eq_ignore_ascii_case(value);
        let lines = rest.start..rest.start.max(section.end - 1);
        is_match.then_some((section.start..rest.start, lines))
    })
}

/// The first line of a section. A name may have any bytes, so it cannot be formatted as a string.
#[inline(never)]
pub fn heading(key: &str, value: &[u8]) -> Typed {
    let mut line = Typed::new(format_args!("{key}="));
    line.push(value);
    line.push(b"\n");
    line
}

#[inline(never)]
fn number(digits: &[u8]) -> Option<u32> {
    settings::Range::number(0, u32::MAX, 1, "").parse(digits)
}
