//! Decides which code is resident, and which goes in the kit or in a bank.
//!
//! `bank.rs`, `swap.rs` and `optional.rs` in `src/far/overlay` declare the banks, each with its entrances. A
//! function leaves resident memory if it can be reached only through entrances, and only by direct
//! calls. One whose address is taken might be called at any time, so it stays, as does whatever
//! `bank::resident` runs.
//!
//! A bank gets all that its entrances lead to, except what is sure to be in memory while it runs.
//! A window holds one bank at a time, so each has its own copy of a function that several need.

use std::collections::HashMap;

use anyhow::{Context, Result};

use super::input::{Field, Kind, Section, Target};
use super::layout::Segment;
use super::stubs;

const RESIDENT_WORK: &str = "fronts::far::overlay::bank::resident";
const KIT: &str = "kit";

/// Where a bank runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Window {
    /// Beside the kit.
    Overlay,
    /// With nothing but the resident code.
    Swap,
    /// In memory of its own, also with nothing but the resident code.
    Optional,
}

impl Window {
    const ALL: [Self; 3] = [Self::Overlay, Self::Swap, Self::Optional];

    fn module(self) -> &'static str {
        match self {
            Self::Overlay => "fronts::far::overlay::bank::",
            Self::Swap => "fronts::far::overlay::swap::",
            Self::Optional => "fronts::far::overlay::optional::",
        }
    }

    /// For an item inside the module of one of its banks: the bank's name, and the item's.
    fn item(self, section: &Section) -> Option<(&str, &str)> {
        section.name.strip_prefix(self.module())?.split_once("::")
    }

    fn entrance_to(self, section: &Section) -> Option<&str> {
        let (bank, item) = self.item(section)?;
        item.starts_with("enter").then_some(bank)
    }

    /// Whether a function calls an entrance. It is running while the window changes, so none of the
    /// window's banks may hold it.
    fn is_changed_by(self, function: &Section, sections: &[Section]) -> bool {
        function
            .targets()
            .any(|callee| self.entrance_to(&sections[callee]).is_some())
    }
}

/// The kit, or one bank.
pub struct Part {
    pub name: String,
    pub window: Window,
    pub members: Segment,
    /// The section in which the program expects to find this part's place.
    pub place: usize,
}

/// The kit, then the overlay's banks, the swap banks and the optional banks. The first section is
/// where the program starts. Stubs and copies of functions are added to `sections`.
pub fn parts(sections: &mut Vec<Section>) -> Result<Vec<Part>> {
    let compiled = sections.clone();
    let mut parts = declared_parts(&compiled)?;
    let is_resident = reached_from(&compiled, resident_roots(&compiled));
    let mut is_in_kit = vec![false; compiled.len()];
    let mut is_taken = vec![false; compiled.len()];
    for part in &mut parts {
        let is_root = |&index: &usize| {
            let section = &compiled[index];
            part.window.entrance_to(section) == Some(&part.name)
                || (part.name == KIT && part.window.is_changed_by(section, &compiled))
        };
        let is_reached = reached_from(&compiled, (0..compiled.len()).filter(is_root).collect());
        let is_there_anyway = |index: usize| {
            is_resident[index] || (part.window == Window::Overlay && is_in_kit[index])
        };

        let mut copies = HashMap::new();
        for index in (0..compiled.len()).filter(|&it| is_reached[it] && !is_there_anyway(it)) {
            if std::mem::replace(&mut is_taken[index], true) {
                copies.insert(index, sections.len());
                part.members.push(sections.len());
                sections.push(compiled[index].clone());
            } else {
                part.members.push(index);
            }
        }
        for &member in &part.members {
            sections[member].aim_at_copies(&copies);
        }
        if part.name == KIT {
            is_in_kit.clone_from(&is_taken);
        }
    }
    for part in parts.iter().filter(|part| part.window == Window::Optional) {
        let mut entrances = part.members.clone();
        entrances.retain(|&member| part.window.entrance_to(&sections[member]).is_some());
        let segment_static = format!("{}{}::SEGMENT", part.window.module(), part.name);
        stubs::add(sections, &entrances, &segment_static)?;
    }
    Ok(parts)
}

/// They have no members yet.
fn declared_parts(sections: &[Section]) -> Result<Vec<Part>> {
    let mut parts = Vec::new();
    for window in Window::ALL {
        for (place, section) in sections.iter().enumerate() {
            if let Some((name, "PLACE")) = window.item(section) {
                parts.push(Part {
                    name: name.to_owned(),
                    window,
                    members: Segment::new(),
                    place,
                });
            }
        }
    }
    let kit = parts.iter().position(|part| part.name == KIT);
    parts.swap(0, kit.context("the program does no overlaid work")?);
    Ok(parts)
}

fn resident_roots(sections: &[Section]) -> Vec<usize> {
    let mut roots = vec![0];
    for relocation in sections.iter().flat_map(|section| &section.relocations) {
        if let (Field::Absolute32 | Field::Absolute16, Target::Section(index, _)) =
            (relocation.field, relocation.target)
        {
            roots.push(index);
        }
    }
    // A kernel may share near calls with its neighbours.
    let must_stay = |it: &Section| {
        it.kind != Kind::Code
            || it.name.starts_with(RESIDENT_WORK)
            || Window::Swap.is_changed_by(it, sections)
    };
    roots.extend((0..sections.len()).filter(|&index| must_stay(&sections[index])));
    roots
}

/// For each section, whether `roots` lead to it without passing through another entrance.
fn reached_from(sections: &[Section], mut roots: Vec<usize>) -> Vec<bool> {
    let is_ordinary = |&callee: &usize| {
        let mut windows = Window::ALL.into_iter();
        windows.all(|window| window.entrance_to(&sections[callee]).is_none())
    };
    let mut is_reached = vec![false; sections.len()];
    while let Some(index) = roots.pop() {
        if !std::mem::replace(&mut is_reached[index], true) {
            roots.extend(sections[index].targets().filter(is_ordinary));
        }
    }
    is_reached
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::tests::{referring, section};

    fn full_name(name: &str) -> String {
        name.replace("bank::", Window::Overlay.module())
            .replace("swap::", Window::Swap.module())
    }

    fn function(name: &str, calls: &[usize], takes_addresses: &[usize]) -> Section {
        let calls = calls.iter().map(|&index| (Field::Relative32, index));
        let addresses = takes_addresses.iter().map(|&it| (Field::Absolute32, it));
        let empty = section(&full_name(name), Kind::Code, &[]);
        (calls.chain(addresses)).fold(empty, |it, (field, to)| referring(it, 0, field, to))
    }

    fn place(bank: &str) -> Section {
        section(&full_name(&format!("{bank}::PLACE")), Kind::Data, &[])
    }

    fn members(parts: &[Part]) -> Vec<(&str, &[usize])> {
        parts.iter().map(|it| (&*it.name, &*it.members)).collect()
    }

    #[test]
    fn code_goes_in_each_bank_that_needs_it_unless_the_kit_has_it() {
        let mut sections = vec![
            function("_start", &[1, 2, 5], &[]),
            function("bank::menus::enter::<title>", &[3, 4, 5, 12], &[]),
            function("bank::lobby::enter::<lobby>", &[4, 8], &[]),
            function("the title", &[], &[6]),
            function("a widget", &[], &[]),
            function("used in the action too", &[], &[]),
            function("a handler that the title hooks", &[7], &[]),
            function("its helper", &[], &[]),
            function("bank::menus::<set-up>", &[9, 12], &[]),
            function("bank::menus::enter::<set-up>", &[10], &[]),
            function("bank::resident::<a match>", &[11], &[]),
            function("the match", &[], &[]),
            function("used by the kit too", &[], &[]),
            place("bank::menus"),
            place("bank::kit"),
            place("bank::lobby"),
        ];
        let parts = parts(&mut sections).unwrap();
        let expected: [(_, &[_]); 3] = [
            ("kit", &[8, 12]),
            ("menus", &[1, 3, 4, 9]),
            ("lobby", &[2, 16]),
        ];
        assert_eq!(members(&parts), expected);
        assert_eq!(sections[2].targets().collect::<Vec<_>>(), [16, 8]);
    }

    #[test]
    fn a_swap_bank_counts_on_nothing_but_resident_code() {
        let mut sections = vec![
            function("_start", &[1, 2, 8], &[]),
            function("bank::kit::enter::<title>", &[4], &[]),
            function("swap::panels::<pause>", &[3], &[]),
            function("swap::panels::enter::<pause>", &[4, 5, 6, 8], &[]),
            function("a widget", &[], &[]),
            function("a helper of two swap banks", &[4], &[]),
            function("swap::pictures::<icons>", &[7], &[]),
            function("swap::pictures::enter::<icons>", &[5], &[]),
            function("used on every frame too", &[], &[]),
            place("bank::kit"),
            place("swap::panels"),
            place("swap::pictures"),
        ];
        let parts = parts(&mut sections).unwrap();
        let expected: [(_, &[_]); 3] = [
            ("kit", &[1, 4]),
            ("panels", &[3, 12, 5]),
            ("pictures", &[13, 14, 7]),
        ];
        assert_eq!(members(&parts), expected);
        let called_by = |index: usize| sections[index].targets().collect::<Vec<_>>();
        assert_eq!(called_by(3), [12, 5, 6, 8]);
        assert_eq!((called_by(7), called_by(14)), (vec![14], vec![13]));
    }
}
