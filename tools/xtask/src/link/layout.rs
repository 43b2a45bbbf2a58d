//! Decides where everything goes: code segments first, then the one data segment, the cache of
//! texts, the overlay, and the swap window.

use std::cmp::Reverse;
use std::fmt::Write;
use std::ops::Range;

use anyhow::{Result, bail, ensure};
use fronts::far::OverlayPlace;

use super::input::{Field, Kind, Section, Target};
use super::{constants, shrink, text, vtables};

const SEGMENT_BYTES: u32 = 0x1_0000;
/// The stack's top has to be an offset too, and the program ends on a paragraph.
pub const DATA_BYTES_MAX: u32 = SEGMENT_BYTES - 16;
/// Nothing is put at the very start of the data segment, where a pointer would be null.
const FIRST_DATA_OFFSET: u32 = 4;
/// A far jump: EA, offset, segment.
pub const VENEER_BYTES: u32 = 5;

/// A segment, counted from the start of the image, and an offset in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Address {
    pub segment: u16,
    pub offset: u32,
    /// The overlay's banks all run in one segment, so the map lists each this much further on.
    pub map_shift: u32,
}

impl Address {
    /// The distance from the start of the image, which is what the map file lists.
    pub fn linear(self) -> u32 {
        (u32::from(self.segment) * 16 + self.offset).wrapping_add(self.map_shift)
    }

    pub fn plus(self, bytes: u32) -> Self {
        Self {
            offset: self.offset.wrapping_add(bytes),
            ..self
        }
    }
}

/// The sections that share a code segment, by index and in order.
pub type Segment = Vec<usize>;

/// The code that stays in the file until it is needed.
pub struct Banked<'a> {
    /// The kit, and then each bank.
    pub overlay: &'a [Segment],
    pub swapped: &'a [Segment],
    pub optional: &'a [Segment],
}

/// Where one part of the overlay lies. Its size is a whole number of paragraphs.
pub struct Extent {
    pub start: Address,
    pub bytes: u32,
}

impl Extent {
    /// As the map lists them.
    pub fn addresses(&self) -> Range<u32> {
        self.start.linear()..self.start.linear() + self.bytes
    }
}

pub struct Layout {
    /// Where each section starts.
    pub places: Vec<Address>,
    pub code_segments: usize,
    pub text_cache_segment: u16,
    pub overlay_segment: u16,
    pub overlay_paragraphs: u16,
    /// The swap window follows the overlay.
    pub swap_paragraphs: u16,
    /// The kit, then each bank of the overlay, each swap bank and each optional bank.
    pub overlay_parts: Vec<Extent>,
    /// The zeroed statics, and so also the end of what the file holds.
    pub bss_start: Address,
    pub stack_bottom: Address,
    pub stack_top: Address,
}

impl Layout {
    /// The overlay gets at least `shared_bytes`.
    pub fn new(
        sections: &[Section],
        resident: &[Segment],
        banked: &Banked,
        stack_bytes: u32,
        shared_bytes: u32,
    ) -> Result<Self> {
        let mut places = vec![Address::default(); sections.len()];
        let mut next = Address::default();
        for segment in resident {
            next = place_code(sections, segment, segment_after(next)?, &mut places)?;
        }

        next = segment_after(next)?.plus(FIRST_DATA_OFFSET);
        next = pack_constants(sections, next, &mut places);
        let bss_start = pack_data(sections, Kind::Data, next, &mut places);
        let mut stack_bottom = pack_data(sections, Kind::Zeroed, bss_start, &mut places);
        stack_bottom.offset = stack_bottom.offset.next_multiple_of(16);
        if stack_bottom.offset + stack_bytes > DATA_BYTES_MAX {
            bail!(overflow_report(sections, stack_bottom.offset, stack_bytes));
        }
        let stack_top = stack_bottom.plus(stack_bytes);

        let text_cache = segment_after(stack_top)?;
        let cache_bytes = u32::from(text::lay_out(sections, &mut places)?) * 16;
        let overlay_start = segment_after(text_cache.plus(cache_bytes))?;
        let (mut start, mut overlay_bytes) = (overlay_start, shared_bytes);
        let mut overlay_parts = Vec::new();
        for part in banked.overlay {
            let end = place_code(sections, part, start, &mut places)?;
            let bytes = end.offset.next_multiple_of(16);
            let bytes_before = u32::from(start.segment - overlay_start.segment) * 16;
            overlay_bytes = overlay_bytes.max(bytes_before + bytes);
            overlay_parts.push(Extent { start, bytes });
            // The window follows the kit, and every bank starts where the window does.
            match overlay_parts.len() {
                1 => start = segment_after(end)?,
                _ => start.map_shift += bytes,
            }
        }

        let overlay_paragraphs = overlay_bytes.div_ceil(16) as u16;
        let mut window = Address {
            segment: overlay_start.segment + overlay_paragraphs,
            ..Address::default()
        };
        // The map lists the swap banks after the last bank of the overlay.
        window.map_shift = start.linear().saturating_sub(window.linear());
        let mut swap_bytes = 0;
        for part in banked.swapped {
            let end = place_code(sections, part, window, &mut places)?;
            let bytes = end.offset.next_multiple_of(16);
            swap_bytes = swap_bytes.max(bytes);
            overlay_parts.push(Extent {
                start: window,
                bytes,
            });
            window.map_shift += bytes;
        }

        let mut anywhere = Address {
            segment: OverlayPlace::OWN_SEGMENT,
            ..Address::default()
        };
        anywhere.map_shift = window.linear().wrapping_sub(anywhere.linear());
        for part in banked.optional {
            let end = place_code(sections, part, anywhere, &mut places)?;
            let bytes = end.offset.next_multiple_of(16);
            overlay_parts.push(Extent {
                start: anywhere,
                bytes,
            });
            anywhere.map_shift = anywhere.map_shift.wrapping_add(bytes);
        }
        Ok(Self {
            places,
            code_segments: resident.len(),
            text_cache_segment: text_cache.segment,
            overlay_segment: overlay_start.segment,
            overlay_paragraphs,
            swap_paragraphs: (swap_bytes / 16) as u16,
            overlay_parts,
            bss_start,
            stack_bottom,
            stack_top,
        })
    }

    /// All the memory that the program needs before it asks DOS for any.
    pub fn program_bytes(&self) -> u32 {
        u32::from(self.swap_segment() + self.swap_paragraphs) * 16
    }

    fn swap_segment(&self) -> u16 {
        self.overlay_segment + self.overlay_paragraphs
    }

    /// Where the map's addresses end.
    pub fn end(&self) -> u32 {
        let last = self.overlay_parts.last();
        last.map_or(self.bss_start.linear(), |it| it.start.linear() + it.bytes)
    }

    pub fn address_of(&self, target: Target) -> Address {
        let from_data =
            |segment: u16| Address::default().plus((segment - self.stack_top.segment).into());
        match target {
            Target::Section(index, offset) => self.places[index].plus(offset),
            Target::BssStart => self.bss_start,
            Target::StackBottom => self.stack_bottom,
            Target::StackTop => self.stack_top,
            Target::OverlayParagraph => from_data(self.overlay_segment),
            Target::SwapParagraph => from_data(self.swap_segment()),
            Target::EndParagraph => from_data(self.swap_segment() + self.swap_paragraphs),
        }
    }
}

/// Places one segment's sections from `next` on, and returns where they end.
fn place_code(
    sections: &[Section],
    segment: &Segment,
    mut next: Address,
    places: &mut [Address],
) -> Result<Address> {
    for &index in segment {
        let section = &sections[index];
        let size = section.size() + veneer_room(section, segment);
        next.offset = next.offset.next_multiple_of(code_alignment(section));
        ensure!(
            next.offset + size < SEGMENT_BYTES,
            "{} is {size} bytes, too big for a code segment",
            section.name
        );
        places[index] = next;
        next = next.plus(size);
    }
    Ok(next)
}

/// Deals the resident code into segments, filling each before starting the next. The parts of the
/// overlay follow as they are.
pub fn pack_code(sections: &[Section], overlay: &[Segment]) -> Vec<Segment> {
    let mut segments = Vec::new();
    let mut segment = Segment::new();
    let mut used = 0;
    // Instructions are shared only within a segment, so the code that shares none comes last.
    let mut in_order: Vec<_> = sections.iter().enumerate().collect();
    in_order[1..].sort_by_key(|(_, section)| shrink::is_hurried(section));
    for (index, section) in in_order {
        if !section.kind.is_code() || overlay.iter().any(|part| part.contains(&index)) {
            continue;
        }
        let tables = shrink::tables_read_by(section, sections).into_iter();
        let table_bytes: u32 = tables
            .map(|table| code_alignment(&sections[table]) - 1 + sections[table].size())
            .sum();
        let bytes = code_alignment(section) - 1 + section.size() + table_bytes;
        if used + bytes + veneer_room(section, &segment) >= SEGMENT_BYTES && !segment.is_empty() {
            segments.push(std::mem::take(&mut segment));
            used = 0;
        }
        segment.push(index);
        used += bytes + veneer_room(section, &segment);
    }
    segments.push(segment);
    segments.extend_from_slice(overlay);
    segments
}

/// Compiled code gains nothing from padding on a 386, but a kernel may ask for it, and a table is
/// read more quickly with it.
fn code_alignment(section: &Section) -> u32 {
    match section.kind {
        Kind::Kernel => section.alignment,
        Kind::Table => section.alignment.min(4),
        _ => 1,
    }
}

/// A jump to another function is near, so it needs a far jump after its section to carry it out
/// of the segment.
fn veneer_room(section: &Section, segment: &[usize]) -> u32 {
    let is_inside = |target| matches!(target, Target::Section(it, _) if segment.contains(&it));
    let jumps = (section.relocations.iter())
        .filter(|it| it.field == Field::Relative16 && !is_inside(it.target));
    jumps.count() as u32 * VENEER_BYTES
}

fn segment_after(end: Address) -> Result<Address> {
    const CONVENTIONAL_BYTES: u32 = 640 * 1024;
    ensure!(
        end.linear() < CONVENTIONAL_BYTES,
        "the code does not fit in 640 KB"
    );
    Ok(Address {
        segment: end.linear().div_ceil(16) as u16,
        ..Address::default()
    })
}

/// Places the plain constants from `start` on, and returns where they end.
fn pack_constants(sections: &[Section], start: Address, places: &mut [Address]) -> Address {
    let mut order: Vec<_> = (0..sections.len())
        .filter(|&index| constants::is_plain(&sections[index]))
        .collect();
    order.sort_by_key(|&it| Reverse((sections[it].alignment, sections[it].size())));
    let strictest = order.first().map_or(1, |&first| sections[first].alignment);
    let start = Address {
        offset: start.offset.next_multiple_of(strictest),
        ..start
    };
    let mut pool = constants::Pool::default();
    for index in order {
        places[index] = start.plus(pool.add(&sections[index]));
    }
    start.plus(pool.size())
}

/// Places every other section of one kind from `next` on, and returns where they end.
fn pack_data(
    sections: &[Section],
    kind: Kind,
    mut next: Address,
    places: &mut [Address],
) -> Address {
    let mut order: Vec<_> = (0..sections.len())
        .filter(|&it| sections[it].kind == kind && !constants::is_plain(&sections[it]))
        .collect();
    // The most strictly aligned go first, which leaves the least padding.
    order.sort_by_key(|&index| Reverse(sections[index].alignment));
    for index in order {
        let unread = vtables::unread_bytes(&sections[index], sections);
        next.offset = next.offset.saturating_sub(unread).max(FIRST_DATA_OFFSET);
        next.offset = next.offset.next_multiple_of(sections[index].alignment);
        places[index] = next;
        next = next.plus(sections[index].size());
    }
    next
}

fn overflow_report(sections: &[Section], static_bytes: u32, stack_bytes: u32) -> String {
    let left = DATA_BYTES_MAX.saturating_sub(static_bytes);
    let mut report = format!(
        "{static_bytes} bytes of statics leave {left} for a stack that needs {stack_bytes}. \
         The biggest are:"
    );
    let mut statics: Vec<_> = sections
        .iter()
        .filter(|section| matches!(section.kind, Kind::Data | Kind::Zeroed))
        .collect();
    statics.sort_by_key(|section| Reverse(section.size()));
    for section in statics.iter().take(10) {
        let _ = write!(report, "\n{:>7}  {}", section.size(), section.name);
    }
    report
}
