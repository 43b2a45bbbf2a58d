//! Builds the image: makes calls and returns far, and fills in addresses.

use anyhow::{Context, Result, bail, ensure};
use iced_x86::{Code, Instruction};

use super::input::{Field, Kind, Relocation, Section, Target};
use super::layout::{Address, Layout, VENEER_BYTES};
use super::{stubs, vet, vtables};

const NOP: u8 = 0x90;
pub const FAR_RETURN: u8 = 0xCB;
pub const FAR_RETURN_AND_POP: u8 = 0xCA;
pub const FAR_CALL: u8 = 0x9A;
pub const FAR_JUMP: u8 = 0xEA;
/// A DS prefix. It pads a far call to the near one's length, and costs less time than a `NOP`.
const PADDING_PREFIX: u8 = 0x3E;

/// The program, at the addresses that the map lists.
pub struct Image {
    pub bytes: Vec<u8>,
    /// The words to which the segment that DOS loads the image at has to be added.
    pub segment_words: Vec<Address>,
}

pub fn image(sections: &[Section], layout: &Layout) -> Result<Image> {
    let mut image = Image {
        bytes: vec![0; layout.end() as usize],
        segment_words: Vec::new(),
    };
    for (section, &place) in sections.iter().zip(&layout.places) {
        if matches!(section.kind, Kind::Zeroed | Kind::Text) {
            continue;
        }
        let unread = vtables::unread_bytes(section, sections);
        image.put(place.plus(unread), &section.bytes[unread as usize..]);
        let mut patcher = Patcher {
            image: &mut image,
            sections,
            layout,
            section,
            place,
            next_veneer: place.plus(section.size()),
        };
        patcher.patch()?;
    }
    Ok(image)
}

impl Image {
    pub fn put(&mut self, at: Address, bytes: &[u8]) {
        self.bytes[at.linear() as usize..][..bytes.len()].copy_from_slice(bytes);
    }

    fn put_word(&mut self, at: Address, value: u32) {
        self.put(at, &(value as u16).to_le_bytes());
    }

    fn put_far_pointer(&mut self, at: Address, to: Address) {
        self.put_word(at, to.offset);
        self.put_word(at.plus(2), to.segment.into());
        self.segment_words.push(at.plus(2));
    }
}

/// Works on one section.
struct Patcher<'a> {
    image: &'a mut Image,
    sections: &'a [Section],
    layout: &'a Layout,
    section: &'a Section,
    place: Address,
    next_veneer: Address,
}

impl Patcher<'_> {
    fn patch(&mut self) -> Result<()> {
        let section = self.section;
        let mut instructions = Vec::new();
        if section.kind.is_code() {
            instructions = vet::final_instructions(&section.name, section.kind, &section.bytes)?;
        }
        for instruction in &instructions {
            self.rewrite(instruction);
        }
        for relocation in &section.relocations {
            let holder = instructions
                .iter()
                .find(|it| it.next_ip32() > relocation.offset);
            self.relocate(relocation, holder)
                .with_context(|| format!("{}+{:#x}", section.name, relocation.offset))?;
        }
        Ok(())
    }

    fn rewrite(&mut self, instruction: &Instruction) {
        let at = self.place.plus(instruction.ip32());
        match instruction.code() {
            Code::Retnd => self.image.put(at, &[FAR_RETURN, NOP]),
            Code::Retnd_imm16 => {
                let [low, high] = instruction.immediate16().to_le_bytes();
                self.image.put(at, &[FAR_RETURN_AND_POP, low, high, NOP]);
            }
            Code::Call_rel32_32 => {
                self.image.put(at, &[PADDING_PREFIX, FAR_CALL]);
                // The assembler has already aimed a call that stays within the section.
                let operand = instruction.ip32() + 2;
                if !self
                    .section
                    .relocations
                    .iter()
                    .any(|it| it.offset == operand)
                {
                    let callee = self.place.plus(instruction.near_branch32());
                    self.image.put_far_pointer(at.plus(2), callee);
                }
            }
            Code::Ud2 => self.image.put(at, &vet::PANIC_TRAP),
            _ => {}
        }
    }

    /// `holder` is the instruction that the field is part of, if this is code.
    fn relocate(&mut self, relocation: &Relocation, holder: Option<&Instruction>) -> Result<()> {
        let at = self.place.plus(relocation.offset);
        let to = self
            .layout
            .address_of(relocation.target)
            .plus(self.section.addend(relocation));
        let target_kind = match relocation.target {
            Target::Section(index, _) => self.sections[index].kind,
            _ => Kind::Zeroed,
        };

        match (relocation.field, target_kind) {
            (Field::Absolute32, Kind::Data | Kind::Zeroed | Kind::Table | Kind::Text) => {
                self.image.put(at, &to.offset.to_le_bytes());
            }
            (Field::Absolute32, Kind::Code | Kind::Kernel) => self.image.put_far_pointer(at, to),
            (
                Field::Absolute16,
                Kind::Data | Kind::Zeroed | Kind::Table | Kind::Text | Kind::Kernel,
            ) => {
                self.image.put_word(at, to.offset);
            }
            (Field::Absolute16, Kind::Code) if self.section.name == stubs::NAME => {
                self.image.put_word(at, to.offset);
            }
            (Field::Absolute16, Kind::Code) => {
                bail!("takes a 16-bit offset of code outside a section named .text.kernel.*")
            }
            (_, Kind::Data | Kind::Zeroed | Kind::Table | Kind::Text) => bail!("jumps to data"),
            (Field::Relative32, _) => {
                let is_call = holder.is_some_and(|it| it.code() == Code::Call_rel32_32);
                ensure!(is_call, "a 32-bit displacement is allowed only in a call");
                self.image.put_far_pointer(at, to);
            }
            (Field::Relative16, _) => {
                let is_jump = holder.is_some_and(|it| it.is_jmp_near() || it.is_jcc_near());
                ensure!(
                    is_jump || to.segment == at.segment,
                    "a 16-bit call cannot leave its segment"
                );
                self.aim_jump(at, to);
            }
        }
        Ok(())
    }

    fn aim_jump(&mut self, operand: Address, mut to: Address) {
        if to.segment != operand.segment {
            let veneer = self.next_veneer;
            self.next_veneer = veneer.plus(VENEER_BYTES);
            self.image.put(veneer, &[FAR_JUMP]);
            self.image.put_far_pointer(veneer.plus(1), to);
            to = veneer;
        }
        self.image
            .put_word(operand, to.offset.wrapping_sub(operand.offset + 2));
    }
}
