//! The way into an optional bank, whose segment is not known until the program has loaded it.
//!
//! Each call of an entrance is aimed at a resident stub instead. The stub takes the segment from
//! the bank's static, and panics if that is still zero.

use std::collections::HashMap;

use anyhow::{Context, Result};

use super::input::{Field, Kind, Relocation, Section, Target};
use super::patch::FAR_RETURN;

pub const NAME: &str = "(stub of an optional bank)";

/// `segment_static` names the word in which the program keeps the bank's segment.
pub fn add(sections: &mut Vec<Section>, entrances: &[usize], segment_static: &str) -> Result<()> {
    let mut stub_of = HashMap::new();
    let mut stubs = Vec::new();
    for &entrance in entrances {
        let segment = sections.iter().position(|it| it.name == segment_static);
        let segment = segment.with_context(|| format!("nothing sets {segment_static}"))?;
        stub_of.insert(entrance, sections.len() + stubs.len());
        stubs.push(stub(segment, entrance));
    }
    for section in sections.iter_mut() {
        section.aim_at_copies(&stub_of);
    }
    sections.extend(stubs);
    Ok(())
}

fn stub(segment: usize, entrance: usize) -> Section {
    const COMPARE_WORD_WITH_ZERO: [u8; 5] = [0x83, 0x3E, 0, 0, 0];
    const PANIC_IF_EQUAL: [u8; 3] = [0x75, 0x01, 0xCC];
    const PUSH_WORD: [u8; 4] = [0xFF, 0x36, 0, 0];
    const PUSH_CONSTANT: [u8; 3] = [0x68, 0, 0];

    let address_at = |offset, section| Relocation {
        offset,
        field: Field::Absolute16,
        target: Target::Section(section, 0),
    };
    let instructions: [&[u8]; _] = [
        &COMPARE_WORD_WITH_ZERO,
        &PANIC_IF_EQUAL,
        &PUSH_WORD,
        &PUSH_CONSTANT,
        &[FAR_RETURN],
    ];
    Section {
        name: NAME.into(),
        kind: Kind::Code,
        alignment: 1,
        bytes: instructions.concat(),
        relocations: vec![
            address_at(2, segment),
            address_at(10, segment),
            address_at(13, entrance),
        ],
        labels: Vec::new(),
    }
}
