//! Decides which code goes in which part of the overlay, and writes those parts into the file.
//!
//! `src/far/overlay/bank.rs` declares the banks, each with its entrances. A function is overlaid if
//! it can be reached only through entrances, and only by direct calls. It goes in a bank if only
//! that bank's entrances lead to it, and otherwise in the kit. A function whose address is taken
//! might be called at any time, so it stays resident, as does whatever `bank::resident` runs.

use anyhow::{Context, Result};
use fronts::far::{OverlayPlace, add_to_overlay_sum};

use super::input::{Field, Kind, Section, Target};
use super::layout::{Address, Layout, Segment};
use super::patch::Image;
use super::swap;

const BANK_MODULE: &str = "fronts::far::overlay::bank::";
const RESIDENT_WORK: &str = "fronts::far::overlay::bank::resident";
const KIT: &str = "kit";

/// The kit, or one bank.
pub struct Part {
    pub name: String,
    pub members: Segment,
    /// The section in which the program expects to find this part's [`OverlayPlace`].
    pub place: usize,
    /// It is a bank of the swap window, and not of the overlay.
    pub is_swapped: bool,
}

/// The kit, followed by each bank that the program uses. The first section is where it starts.
pub fn parts(sections: &[Section]) -> Result<Vec<Part>> {
    let mut parts = Vec::new();
    for (place, section) in sections.iter().enumerate() {
        if let Some((name, "PLACE")) = bank_item(section) {
            parts.push(Part {
                name: name.to_owned(),
                members: Segment::new(),
                place,
                is_swapped: false,
            });
        }
    }
    let kit = parts.iter().position(|part| part.name == KIT);
    parts.swap(0, kit.context("the program does no overlaid work")?);

    let is_resident = residents(sections);
    let mut owners = vec![None; sections.len()];
    for (number, part) in parts.iter().enumerate() {
        let is_root = |&index: &usize| {
            let section = &sections[index];
            // Code that calls an entrance is running while the window changes, so no bank may hold it.
            let changes_banks = callees(section).any(|it| entrance_to(&sections[it]).is_some());
            entrance_to(section) == Some(&part.name) || (part.name == KIT && changes_banks)
        };
        let is_reached = reached_from(sections, (0..sections.len()).filter(is_root).collect());
        for index in (0..sections.len()).filter(|&it| is_reached[it] && !is_resident[it]) {
            owners[index] = Some(if owners[index].is_none() { number } else { 0 });
        }
    }
    for (index, owner) in owners.into_iter().enumerate() {
        if let Some(owner) = owner {
            parts[owner].members.push(index);
        }
    }
    Ok(parts)
}

/// For an item inside a bank's module: the bank's name, and the rest of the item's.
fn bank_item(section: &Section) -> Option<(&str, &str)> {
    section.name.strip_prefix(BANK_MODULE)?.split_once("::")
}

fn entrance_to(section: &Section) -> Option<&str> {
    let (bank, item) = bank_item(section)?;
    item.starts_with("enter").then_some(bank)
}

pub fn callees(section: &Section) -> impl Iterator<Item = usize> {
    section.relocations.iter().filter_map(|it| match it.target {
        Target::Section(index, _) => Some(index),
        _ => None,
    })
}

/// For each section, whether it has to be in memory all the time.
pub fn residents(sections: &[Section]) -> Vec<bool> {
    let mut roots = vec![0];
    for relocation in sections.iter().flat_map(|section| &section.relocations) {
        if let (Field::Absolute32 | Field::Absolute16, Target::Section(index, _)) =
            (relocation.field, relocation.target)
        {
            roots.push(index);
        }
    }
    // A kernel may share near calls with its neighbours.
    let must_stay = |it: &Section| it.kind != Kind::Code || it.name.starts_with(RESIDENT_WORK);
    roots.extend((0..sections.len()).filter(|&index| must_stay(&sections[index])));
    roots.extend(swap::switchers(sections));
    reached_from(sections, roots)
}

/// For each section, whether `roots` lead to it without passing through another entrance.
pub fn reached_from(sections: &[Section], mut roots: Vec<usize>) -> Vec<bool> {
    let mut is_reached = vec![false; sections.len()];
    while let Some(index) = roots.pop() {
        if !std::mem::replace(&mut is_reached[index], true) {
            let is_ordinary = |&callee: &usize| {
                let callee = &sections[callee];
                entrance_to(callee).or(swap::entrance_to(callee)).is_none()
            };
            roots.extend(callees(&sections[index]).filter(is_ordinary));
        }
    }
    is_reached
}

/// Returns what follows the program in its file, from `file_offset` on, and writes each part's
/// place into `image`.
pub fn pack(parts: &[Part], layout: &Layout, image: &mut Image, file_offset: usize) -> Vec<u8> {
    let mut packed = Vec::new();
    for (part, extent) in parts.iter().zip(&layout.overlay_parts) {
        let span = extent.addresses();
        let is_inside = |word: &&Address| span.contains(&word.linear());
        let words = image.segment_words.iter().filter(is_inside);
        let relocations: Vec<u8> = words.flat_map(|word| word.offset.to_le_bytes()).collect();
        let code = &image.bytes[span.start as usize..span.end as usize];
        let contents = [code, &relocations].concat();

        let place = OverlayPlace {
            file_offset: (file_offset + packed.len()) as u32,
            code_bytes: extent.bytes,
            relocation_bytes: relocations.len() as u32,
            first_paragraph: (extent.start.segment - layout.overlay_segment).into(),
            map_shift: extent.start.map_shift,
            sum: add_to_overlay_sum(0, &contents),
        };
        image.put(layout.places[part.place], &bytes_of(place));
        packed.extend(contents);
    }
    packed
}

fn bytes_of(place: OverlayPlace) -> Vec<u8> {
    let OverlayPlace {
        file_offset,
        code_bytes,
        relocation_bytes,
        first_paragraph,
        map_shift,
        sum,
    } = place;
    [
        file_offset,
        code_bytes,
        relocation_bytes,
        first_paragraph,
        map_shift,
        sum,
    ]
    .map(u32::to_le_bytes)
    .concat()
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::link::tests::{referring, section};

    pub fn function(name: &str, calls: &[usize], takes_addresses: &[usize]) -> Section {
        let calls = calls.iter().map(|&index| (Field::Relative32, index));
        let addresses = takes_addresses.iter().map(|&it| (Field::Absolute32, it));
        let name = name.replace("bank::", BANK_MODULE);
        let empty = section(&name.replace("swap::", swap::MODULE), Kind::Code, &[]);
        (calls.chain(addresses)).fold(empty, |it, (field, to)| referring(it, 0, field, to))
    }

    pub fn place(bank: &str) -> Section {
        section(&format!("{BANK_MODULE}{bank}::PLACE"), Kind::Data, &[])
    }

    #[test]
    fn code_goes_in_the_one_bank_that_needs_it_or_else_in_the_kit() {
        let sections = [
            function("_start", &[1, 2, 5], &[]),
            function("bank::menus::enter::<title>", &[3, 4, 5], &[]),
            function("bank::lobby::enter::<lobby>", &[4, 8], &[]),
            function("the title", &[], &[6]),
            function("a widget", &[], &[]),
            function("used in the action too", &[], &[]),
            function("a handler that the title hooks", &[7], &[]),
            function("its helper", &[], &[]),
            function("bank::menus::<set-up>", &[9], &[]),
            function("bank::menus::enter::<set-up>", &[10], &[]),
            function("bank::resident::<a match>", &[11], &[]),
            function("the match", &[], &[]),
            place("menus"),
            place("kit"),
            place("lobby"),
        ];
        let parts = parts(&sections).unwrap();
        let found: Vec<_> = parts.iter().map(|it| (&*it.name, &*it.members)).collect();
        let expected: [(_, &[_]); 3] = [("kit", &[4, 8]), ("menus", &[1, 3, 9]), ("lobby", &[2])];
        assert_eq!(found, expected);
    }
}
