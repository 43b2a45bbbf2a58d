//! Reads a relocatable ELF, keeping only what the program can reach.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};
use object::read::elf::ElfFile32;
use object::{
    Endianness, Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget,
    SectionIndex, SectionKind, SymbolKind, elf,
};

/// Sections named like this are hand-written, and get the freedoms of [`Kind::Kernel`].
const KERNEL_PREFIX: &str = ".text.kernel.";
const TEXT_SECTION: &str = ".stored_text";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Code,
    /// Code that may also jump or call through a 16-bit register or table, and whose labels may
    /// be taken as 16-bit offsets. Both make sense only within its own code segment.
    Kernel,
    Data,
    Zeroed,
    /// Constants that lie in the segment of the code that reads them.
    Table,
    /// The words of `text!`, which stay in the file. Their addresses are offsets among the texts.
    Text,
}

impl Kind {
    pub fn is_code(self) -> bool {
        matches!(self, Self::Code | Self::Kernel)
    }
}

/// One function or static, as a rule.
#[derive(Clone)]
pub struct Section {
    /// What to call it in messages and the map.
    pub name: String,
    pub kind: Kind,
    pub alignment: u32,
    pub bytes: Vec<u8>,
    pub relocations: Vec<Relocation>,
    /// The symbols inside it past its first byte, with their offsets.
    pub labels: Vec<(u32, String)>,
}

impl Section {
    pub fn size(&self) -> u32 {
        self.bytes.len() as u32
    }

    /// The section that each relocation leads to.
    pub fn targets(&self) -> impl Iterator<Item = usize> {
        self.relocations.iter().filter_map(|it| match it.target {
            Target::Section(index, _) => Some(index),
            _ => None,
        })
    }

    /// `copies` gives, for the index of a section, that of the one to use in its place.
    pub fn aim_at_copies(&mut self, copies: &HashMap<usize, usize>) {
        for relocation in &mut self.relocations {
            if let Target::Section(index, offset) = relocation.target
                && let Some(&copy) = copies.get(&index)
            {
                relocation.target = Target::Section(copy, offset);
            }
        }
    }

    /// How far past its target a relocation points. A relative field also holds minus its own
    /// size, because the CPU counts from its end, and that is taken out here.
    pub fn addend(&self, relocation: &Relocation) -> u32 {
        let field = &self.bytes[relocation.offset as usize..];
        let word = || i16::from_le_bytes([field[0], field[1]]) as u32;
        let double_word = || u32::from_le_bytes([field[0], field[1], field[2], field[3]]);
        match relocation.field {
            Field::Absolute32 => double_word(),
            Field::Absolute16 => word(),
            Field::Relative32 => double_word().wrapping_add(4),
            Field::Relative16 => word().wrapping_add(2),
        }
    }
}

/// A field to fill in with an address. It already holds a number to add to that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Relocation {
    pub offset: u32,
    pub field: Field,
    pub target: Target,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Field {
    Absolute32,
    Absolute16,
    Relative32,
    Relative16,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Target {
    /// An index into the list of sections, and an offset there.
    Section(usize, u32),
    BssStart,
    StackBottom,
    StackTop,
    /// These three are distances from the data segment in paragraphs, and no addresses.
    OverlayParagraph,
    SwapParagraph,
    EndParagraph,
}

/// The section of `_start`, followed by all that its relocations lead to.
pub fn reachable_sections(elf: &[u8]) -> Result<Vec<Section>> {
    let file = ElfFile32::<Endianness>::parse(elf)?;
    let start = file
        .symbol_by_name("_start")
        .and_then(|start| start.section_index());
    let mut reader = Reader {
        labels: labels_by_section(&file),
        found: vec![start.context("the program has no _start")?],
        file,
    };
    let mut sections = Vec::new();
    while let Some(&index) = reader.found.get(sections.len()) {
        sections.push(reader.section(index)?);
    }
    Ok(sections)
}

/// Leaves out the sections that the first no longer leads to.
pub fn without_unreachable(sections: &[Section]) -> Vec<Section> {
    let mut is_reached = vec![false; sections.len()];
    let mut to_visit = vec![0];
    while let Some(index) = to_visit.pop() {
        if !std::mem::replace(&mut is_reached[index], true) {
            to_visit.extend(sections[index].targets());
        }
    }
    let kept = (0..sections.len()).filter(|&index| is_reached[index]);
    let new_indexes: HashMap<_, _> = kept.clone().zip(0..).collect();
    kept.map(|index| {
        let mut section = sections[index].clone();
        section.aim_at_copies(&new_indexes);
        section
    })
    .collect()
}

struct Reader<'a> {
    file: ElfFile32<'a, Endianness>,
    labels: HashMap<SectionIndex, Vec<(u32, String)>>,
    /// In the order that they were reached, which is the order of the result.
    found: Vec<SectionIndex>,
}

impl Reader<'_> {
    fn section(&mut self, index: SectionIndex) -> Result<Section> {
        let section = self.file.section_by_index(index)?;
        let section_name = section.name()?;
        let kind = match section.kind() {
            SectionKind::Text if section_name.starts_with(KERNEL_PREFIX) => Kind::Kernel,
            SectionKind::Text => Kind::Code,
            SectionKind::UninitializedData => Kind::Zeroed,
            _ if section_name == TEXT_SECTION => Kind::Text,
            _ => Kind::Data,
        };
        let mut bytes = section.data()?.to_vec();
        bytes.resize(section.size() as usize, 0);

        let mut labels = self.labels.remove(&index).unwrap_or_default();
        let name = match labels.first() {
            Some((0, name)) => name.clone(),
            _ => section_name.to_owned(),
        };
        labels.retain(|&(offset, _)| offset > 0);

        let alignment = section.align().max(1) as u32;
        let entries: Vec<_> = section.relocations().collect();
        let relocations = entries
            .iter()
            .map(|(offset, entry)| self.relocation(*offset as u32, entry))
            .collect::<Result<_>>()
            .with_context(|| format!("in {name}"))?;
        Ok(Section {
            name,
            kind,
            alignment,
            bytes,
            relocations,
            labels,
        })
    }

    fn relocation(&mut self, offset: u32, entry: &object::Relocation) -> Result<Relocation> {
        let (RelocationFlags::Elf { r_type }, RelocationTarget::Symbol(symbol)) =
            (entry.flags(), entry.target())
        else {
            bail!("a relocation has no symbol");
        };
        let field = match r_type {
            elf::R_386_32 => Field::Absolute32,
            elf::R_386_16 => Field::Absolute16,
            elf::R_386_PC32 | elf::R_386_PLT32 => Field::Relative32,
            elf::R_386_PC16 => Field::Relative16,
            other => bail!("relocations of type {other:?} are not supported"),
        };
        let symbol = self.file.symbol_by_index(symbol)?;
        let target = match (symbol.section_index(), symbol.name()?) {
            (Some(section), _) => {
                let place = self.found.iter().position(|&known| known == section);
                let place = place.unwrap_or_else(|| {
                    self.found.push(section);
                    self.found.len() - 1
                });
                Target::Section(place, symbol.address() as u32)
            }
            (None, "__bss_start") => Target::BssStart,
            (None, "__stack_bottom") => Target::StackBottom,
            (None, "__stack_top") => Target::StackTop,
            (None, "__overlay_paragraph") => Target::OverlayParagraph,
            (None, "__swap_paragraph") => Target::SwapParagraph,
            (None, "__end_paragraph") => Target::EndParagraph,
            (None, name) => bail!("{} is not defined", demangle(name)),
        };
        Ok(Relocation {
            offset,
            field,
            target,
        })
    }
}

/// Each section's symbols with their addresses, lowest first.
pub fn labels_by_section(file: &ElfFile32) -> HashMap<SectionIndex, Vec<(u32, String)>> {
    let mut labels: HashMap<_, Vec<_>> = HashMap::new();
    for symbol in file
        .symbols()
        .filter(|symbol| symbol.kind() != SymbolKind::Section)
    {
        if let (Some(section), Ok(name)) = (symbol.section_index(), symbol.name()) {
            let label = (symbol.address() as u32, demangle(name));
            labels.entry(section).or_default().push(label);
        }
    }
    labels.values_mut().for_each(|labels| labels.sort());
    labels
}

fn demangle(name: &str) -> String {
    format!("{:#}", rustc_demangle::demangle(name))
}
