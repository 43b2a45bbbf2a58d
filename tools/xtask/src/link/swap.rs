//! Decides which code goes in each swap bank, which `src/far/overlay/swap.rs` declares.
//!
//! A bank gets all that its entrances lead to, except for what is resident anyway. The window holds
//! one bank at a time and the overlay may hold no code at all, so a bank has a copy of its own of
//! each function that another part also needs.

use std::collections::HashMap;

use super::input::{Section, Target};
use super::overlay::{Part, callees, reached_from, residents};

pub const MODULE: &str = "fronts::far::overlay::swap::";

/// Adds a part for each swap bank to the overlay's `parts`, and the copies to `sections`.
pub fn add_parts(sections: &mut Vec<Section>, parts: &mut Vec<Part>) {
    let compiled = sections.clone();
    let is_resident = residents(&compiled);
    for (place, section) in compiled.iter().enumerate() {
        let Some((name, "PLACE")) = bank_item(section) else {
            continue;
        };
        let all = 0..compiled.len();
        let is_entrance = |&index: &usize| entrance_to(&compiled[index]) == Some(name);
        let is_reached = reached_from(&compiled, all.clone().filter(is_entrance).collect());

        let (mut members, mut copies) = (Vec::new(), HashMap::new());
        for index in all.filter(|&index| is_reached[index] && !is_resident[index]) {
            if parts.iter().any(|part| part.members.contains(&index)) {
                copies.insert(index, sections.len());
                members.push(sections.len());
                sections.push(compiled[index].clone());
            } else {
                members.push(index);
            }
        }
        for &member in &members {
            aim_at_copies(&mut sections[member], &copies);
        }
        parts.push(Part {
            name: name.to_owned(),
            members,
            place,
            is_swapped: true,
        });
    }
}

fn aim_at_copies(section: &mut Section, copies: &HashMap<usize, usize>) {
    for relocation in &mut section.relocations {
        if let Target::Section(index, offset) = relocation.target
            && let Some(&copy) = copies.get(&index)
        {
            relocation.target = Target::Section(copy, offset);
        }
    }
}

/// The functions that call an entrance. They are running while the window changes.
pub fn switchers(sections: &[Section]) -> impl Iterator<Item = usize> {
    let is_entrance = |callee: usize| entrance_to(&sections[callee]).is_some();
    (0..sections.len()).filter(move |&index| callees(&sections[index]).any(is_entrance))
}

pub fn entrance_to(section: &Section) -> Option<&str> {
    let (bank, item) = bank_item(section)?;
    item.starts_with("enter").then_some(bank)
}

/// For an item inside a bank's module: the bank's name, and the rest of the item's.
fn bank_item(section: &Section) -> Option<(&str, &str)> {
    section.name.strip_prefix(MODULE)?.split_once("::")
}

#[cfg(test)]
mod tests {
    use super::super::overlay::tests::{function, place};
    use super::*;
    use crate::link::input::Kind;
    use crate::link::overlay;
    use crate::link::tests::section;

    #[test]
    fn a_bank_gets_its_own_copy_of_what_another_part_needs_too() {
        let swap_place = |bank| section(&format!("{MODULE}{bank}::PLACE"), Kind::Data, &[]);
        let mut sections = vec![
            function("_start", &[1, 2, 8], &[]),
            function("bank::menus::enter::<title>", &[4], &[]),
            function("swap::panels::<pause>", &[3], &[]),
            function("swap::panels::enter::<pause>", &[4, 5, 6, 8], &[]),
            function("a widget", &[], &[]),
            function("a helper of two swap banks", &[4], &[]),
            function("swap::pictures::<icons>", &[7], &[]),
            function("swap::pictures::enter::<icons>", &[5], &[]),
            function("used on every frame too", &[], &[]),
            place("kit"),
            place("menus"),
            swap_place("panels"),
            swap_place("pictures"),
        ];
        let mut parts = overlay::parts(&sections).unwrap();
        add_parts(&mut sections, &mut parts);

        let found: Vec<_> = parts.iter().map(|it| (&*it.name, &*it.members)).collect();
        let expected: [(_, &[_]); 4] = [
            ("kit", &[]),
            ("menus", &[1, 4]),
            ("panels", &[3, 13, 5]),
            ("pictures", &[14, 15, 7]),
        ];
        assert_eq!(found, expected);
        let called_by = |index: usize| callees(&sections[index]).collect::<Vec<_>>();
        assert_eq!(called_by(3), [13, 5, 6, 8]);
        assert_eq!((called_by(7), called_by(15)), (vec![15], vec![14]));
    }
}
