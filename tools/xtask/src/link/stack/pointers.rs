//! The functions that an address leads to: a function's own, a vtable's or a table's.

use std::collections::BTreeSet;

use super::{PUMP_TRAIT, as_gate};
use crate::link::input::{Kind, Section, Target};
use crate::link::vtables::FIRST_METHOD_SLOT;

const DATA_FILE: &str = "<fronts::hal::data_file::DataFile>::";

/// Functions that lie at the end of the deepest chains, and the one trait of the machine that each
/// holds. Other traits have other methods in the same slots, which would deepen every stack.
const HOLDS_ONLY: [(&str, &str); 2] = [
    (DATA_FILE, "::Files>::"),
    ("<fronts::gfx::canvas::Canvas>::send_palette", "::Screen>::"),
];

/// Methods of the machine that need much stack, and the only parts of the library that call them.
/// Without this, any closure or formatter that has the same slot would seem to lead to them.
const CALLED_ONLY_FROM: [(&str, &[&str]); 3] = [
    ("::System>::take_over", &["::engine::run", "::launcher::"]),
    ("::Network>::open_network", &["::engine::", "::server::"]),
    ("::Wire>::pump_during", &["::Link>::pump_during"]),
];

/// Where the address of a function is kept, which limits the calls that can lead to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// At this offset in a vtable.
    Method(u32),
    /// In a plain function pointer, such as those of `format_args!`.
    Plain,
    Unknown,
}

impl Slot {
    pub fn may_be(self, other: Self) -> bool {
        self == other || self == Self::Unknown || other == Self::Unknown
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pointer {
    pub function: usize,
    pub slot: Slot,
}

/// The functions that whoever has the address of section `index` can call. The vtables of the
/// machine are left out, and so are interrupt handlers and the pump, which have stacks of their own.
pub fn behind(sections: &[Section], index: usize) -> Vec<Pointer> {
    if sections[index].kind.is_code() {
        return vec![Pointer {
            function: index,
            slot: Slot::Plain,
        }];
    }
    let (mut pointers, mut seen, mut to_visit) = (Vec::new(), BTreeSet::new(), vec![index]);
    while let Some(table) = to_visit.pop() {
        let section = &sections[table];
        let is_pump = references(section).any(|(_, it)| sections[it].name.contains(PUMP_TRAIT));
        let is_gate = as_gate(sections, section).is_some();
        let is_left_out = is_machine(sections, section) || is_gate || is_pump;
        if seen.insert(table) && !is_left_out {
            pointers.extend(held_by(sections, section));
            let inner = references(section).map(|(_, inner)| inner);
            to_visit.extend(inner.filter(|&inner| sections[inner].kind == Kind::Data));
        }
    }
    pointers
}

/// The methods by which the drivers implement `hal`. Their vtables are kept in structures all over
/// a program, so they count as within reach everywhere.
pub fn machine_methods(sections: &[Section]) -> Vec<Pointer> {
    let vtables = sections.iter().filter(|it| is_machine(sections, it));
    let methods: BTreeSet<_> = vtables.flat_map(|it| held_by(sections, it)).collect();
    methods.into_iter().collect()
}

fn is_machine(sections: &[Section], section: &Section) -> bool {
    is_vtable(section) && references(section).any(|(_, it)| is_drivers_method(&sections[it].name))
}

/// Whether each of its indirect calls goes to the machine. Two also call a reader.
pub fn calls_only_files(caller: &str) -> bool {
    (caller.strip_prefix(DATA_FILE)).is_some_and(|method| !matches!(method, "read" | "read_path"))
}

/// Whether `caller` can hold a pointer to `method`, which is one of the machine's.
pub fn may_call(caller: &str, method: &str) -> bool {
    if let Some((_, only_trait)) = HOLDS_ONLY.iter().find(|it| caller.starts_with(it.0)) {
        return method.contains(only_trait);
    }
    let is_in_library = ["fronts::", "core::"]
        .iter()
        .any(|name| caller.trim_start_matches(['<', '&']).starts_with(name));
    let listed = CALLED_ONLY_FROM.iter().find(|it| method.ends_with(it.0));
    if is_in_library && let Some((_, callers)) = listed {
        return callers.iter().any(|part| caller.contains(part));
    }
    // The drivers call one another directly, which keeps their methods from nesting.
    !is_drivers_method(caller)
}

fn is_drivers_method(name: &str) -> bool {
    name.starts_with("<fronts::pc::") && name.contains(" as fronts::hal::")
}

pub fn is_vtable(section: &Section) -> bool {
    let slots = || (FIRST_METHOD_SLOT..section.size()).step_by(4);
    let is_address = |slot| references(section).any(|(offset, _)| offset == slot);
    let is_empty = |slot: u32| section.bytes[slot as usize..].starts_with(&[0; 4]);
    section.kind == Kind::Data
        && section.size() > FIRST_METHOD_SLOT
        && !is_address(4)
        && !is_address(8)
        && slots().all(|slot| is_address(slot) || is_empty(slot))
}

/// The functions whose addresses are in one data section.
fn held_by(sections: &[Section], section: &Section) -> Vec<Pointer> {
    let is_vtable = is_vtable(section);
    let functions = references(section).filter(|&(_, target)| sections[target].kind.is_code());
    let pointer = |(offset, function)| Pointer {
        function,
        slot: match offset {
            FIRST_METHOD_SLOT.. if is_vtable => Slot::Method(offset),
            _ if is_vtable => Slot::Plain,
            _ => Slot::Unknown,
        },
    };
    functions.map(pointer).collect()
}

/// The offset of each address in a section, and the section that it points into.
pub fn references(section: &Section) -> impl Iterator<Item = (u32, usize)> {
    section.relocations.iter().filter_map(|it| match it.target {
        Target::Section(index, _) => Some((it.offset, index)),
        _ => None,
    })
}
