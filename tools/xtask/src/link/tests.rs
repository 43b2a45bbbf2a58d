//! The link step, on sections assembled by hand.

use super::input::{Field, Kind, Relocation, Section, Target};
use super::{Linked, Shrinking, link};

const RETURN: [u8; 2] = [0x66, 0xC3];
/// With the addends that the assembler leaves for a relocation.
const CALL: [u8; 6] = [0x66, 0xE8, 0xFC, 0xFF, 0xFF, 0xFF];
const JUMP: [u8; 3] = [0xE9, 0xFE, 0xFF];
const JUMP_THROUGH_BX: [u8; 2] = [0xFF, 0xE3];
const NOP: u8 = 0x90;

fn link_sections(sections: &[Section], stack: u32, overlay: Option<u32>) -> anyhow::Result<Linked> {
    link(sections, Some(stack), overlay, Shrinking::On)
}

pub fn section(name: &str, kind: Kind, bytes: &[u8]) -> Section {
    Section {
        name: name.into(),
        kind,
        alignment: 1,
        bytes: bytes.into(),
        relocations: Vec::new(),
        labels: Vec::new(),
    }
}

/// Adds a reference to the start of section number `target`.
pub fn referring(mut section: Section, offset: u32, field: Field, target: usize) -> Section {
    let target = Target::Section(target, 0);
    section.relocations.push(Relocation {
        offset,
        field,
        target,
    });
    section
}

/// `first` at the start of the first segment, and a function at 0FF0:0000 in the second.
fn in_two_segments(first: Section) -> Linked {
    let filler = section("filler", Kind::Code, &[NOP; 0xFEF0]);
    let far = section("far", Kind::Code, &[NOP; 0x200]);
    link_sections(&[first, filler, far], 1024, None).unwrap()
}

fn image(linked: &Linked) -> &[u8] {
    &linked.image
}

/// The MZ relocation table, as offset and segment.
fn segment_words(linked: &Linked) -> Vec<[u16; 2]> {
    let word = |at: usize| u16::from_le_bytes([linked.file[at], linked.file[at + 1]]);
    let entries = (0..usize::from(word(6))).map(|index| usize::from(word(0x18)) + 4 * index);
    entries.map(|at| [word(at), word(at + 2)]).collect()
}

fn refusal(sections: &[Section], stack_bytes: u32) -> String {
    match link_sections(sections, stack_bytes, None) {
        Ok(_) => panic!("the link succeeded"),
        Err(error) => format!("{error:#}"),
    }
}

fn refusal_of_code(bytes: &[u8]) -> String {
    refusal(
        &[section("game::aim", Kind::Code, &[&[NOP], bytes].concat())],
        1024,
    )
}

#[test]
fn calls_and_returns_become_far() {
    let caller = section("caller", Kind::Code, &[&CALL[..], &RETURN].concat());
    let linked = in_two_segments(referring(caller, 2, Field::Relative32, 2));
    assert_eq!(
        image(&linked)[..8],
        [0x3E, 0x9A, 0, 0, 0xF0, 0x0F, 0xCB, NOP]
    );
    assert_eq!(segment_words(&linked), [[4, 0]]);
    assert_eq!(linked.map.code_segments, 2);
}

#[test]
fn a_call_within_a_section_becomes_far_too() {
    let code = [0x66, 0xE8, 1, 0, 0, 0, NOP, 0x66, 0xC3];
    let linked = link_sections(&[section("local", Kind::Code, &code)], 1024, None).unwrap();
    assert_eq!(image(&linked)[..6], [0x3E, 0x9A, 7, 0, 0, 0]);
    assert_eq!(segment_words(&linked), [[4, 0]]);
}

#[test]
fn a_jump_goes_through_a_veneer_only_to_another_segment() {
    let jumper = || section("jumper", Kind::Code, &JUMP);

    let far = in_two_segments(referring(jumper(), 1, Field::Relative16, 2));
    assert_eq!(image(&far)[..8], [0xE9, 0, 0, 0xEA, 0, 0, 0xF0, 0x0F]);
    assert_eq!(segment_words(&far), [[6, 0]]);

    let near = in_two_segments(referring(jumper(), 1, Field::Relative16, 1));
    assert_eq!(image(&near)[..3], [0xE9, 0, 0]);
    assert!(segment_words(&near).is_empty());
}

#[test]
fn an_abort_becomes_a_breakpoint() {
    let linked = link_sections(&[section("abort", Kind::Code, &[0x0F, 0x0B])], 1024, None).unwrap();
    assert_eq!(image(&linked)[..2], [0xCC, NOP]);
}

#[test]
fn an_instruction_newer_than_the_386_is_refused_by_function() {
    assert_eq!(
        refusal_of_code(&[0x66, 0x0F, 0xC8]),
        "game::aim+0x1: `bswap eax` is newer than the 386"
    );
    let xadd_cmpxchg_cpuid_cmov_rdtsc: [&[u8]; 5] = [
        &[0x0F, 0xC1, 0xC0],
        &[0x0F, 0xB1, 0xC0],
        &[0x0F, 0xA2],
        &[0x0F, 0x44, 0xC0],
        &[0x0F, 0x31],
    ];
    for bytes in xadd_cmpxchg_cpuid_cmov_rdtsc {
        assert!(refusal_of_code(bytes).ends_with("is newer than the 386"));
    }
}

#[test]
fn x87_is_refused_by_function() {
    assert_eq!(
        refusal_of_code(&[0xD9, 0xE8]),
        "game::aim+0x1: `fld1` needs an x87"
    );
    assert!(refusal_of_code(&[0xD9, 0xFE]).ends_with("`fsin` needs an x87"));
}

#[test]
fn only_a_kernel_may_jump_indirectly() {
    assert!(refusal_of_code(&JUMP_THROUGH_BX).contains("is indirect"));
    assert!(
        link_sections(
            &[section("span", Kind::Kernel, &JUMP_THROUGH_BX)],
            1024,
            None
        )
        .is_ok()
    );

    let call_through_eax = section("span", Kind::Kernel, &[0x66, 0xFF, 0xD0]);
    assert!(refusal(&[call_through_eax], 1024).contains("cannot reach a far function"));
}

#[test]
fn only_a_kernels_labels_have_16_bit_offsets() {
    let load_bx_with_label_at_2 = |kind| {
        let before = section("before", Kind::Code, &[NOP; 7]);
        let code = section("span", kind, &[0xBB, 2, 0]);
        [before, referring(code, 1, Field::Absolute16, 1)]
    };
    let linked = link_sections(&load_bx_with_label_at_2(Kind::Kernel), 1024, None).unwrap();
    assert_eq!(image(&linked)[7..10], [0xBB, 9, 0]);
    assert!(refusal(&load_bx_with_label_at_2(Kind::Code), 1024).starts_with("span+0x1: takes"));
}

#[test]
fn statics_that_crowd_out_the_stack_are_named_biggest_first() {
    let sections = [
        section("_start", Kind::Code, &RETURN),
        section("SINES", Kind::Data, &[1; 12_000]),
        section("SCRATCH", Kind::Zeroed, &[0; 28_000]),
    ];
    assert!(link_sections(&sections, 25_504, None).is_ok());
    assert_eq!(
        refusal(&sections, 25_505),
        "40016 bytes of statics leave 25504 for a stack that needs 25505. The biggest are:\n  \
         28000  SCRATCH\n  12000  SINES"
    );
}

#[test]
fn a_function_bigger_than_a_segment_is_refused() {
    assert_eq!(
        refusal_of_code(&[NOP; 0x1_0000]),
        "game::aim is 65537 bytes, too big for a code segment"
    );
}

#[test]
fn the_map_finds_a_function_by_address() {
    let map = in_two_segments(section("first", Kind::Code, &RETURN)).map;
    let name_at = |address| map.symbol_at(address).map(|symbol| &*symbol.name);
    assert_eq!(name_at(1), Some("first"));
    assert_eq!(name_at(0xFF00), Some("far"));
    assert_eq!(name_at(0x1_0100), None);
    assert!(map.to_string().contains("\n0FF00    512 code far\n"));
}

#[test]
fn calls_that_overflow_the_stack_are_named() {
    let function = |name, frame_bytes: u32, callee| {
        let code = [&[0x66, 0x81, 0xEC][..], &frame_bytes.to_le_bytes(), &CALL].concat();
        referring(
            section(name, Kind::Code, &code),
            9,
            Field::Relative32,
            callee,
        )
    };
    let sections = [function("main", 3000, 1), function("recursive", 2000, 1)];
    assert!(link_sections(&sections, 5008, None).is_ok());
    assert_eq!(
        refusal(&sections, 4096),
        "these calls need 5008 bytes of a stack of 4096:\n   3004  main\n   2004  recursive"
    );
}

/// A gate with a stack of 256 bytes, its handler, and then `others`.
fn with_gate(handler: Section, others: &[Section]) -> Vec<Section> {
    let gate = referring(
        section("GATE", Kind::Data, &[0; 8]),
        0,
        Field::Absolute32,
        2,
    );
    let sections = [
        section("_start", Kind::Code, &RETURN),
        referring(gate, 4, Field::Absolute32, 3),
        section("GATE::STACK", Kind::Zeroed, &[0; 260]),
        handler,
    ];
    [&sections, others].concat()
}

fn with_locals(name: &str, bytes: u32, rest: &[u8]) -> Section {
    let code = [&[0x66, 0x81, 0xEC][..], &bytes.to_le_bytes(), rest].concat();
    section(name, Kind::Code, &code)
}

#[test]
fn a_handler_has_to_fit_its_gate_and_leave_room_if_it_can_be_interrupted() {
    const PUSH_EAX: [u8; 2] = [0x66, 0x50];
    const STI: [u8; 1] = [0xFB];
    let handler = |rest| with_gate(with_locals("on_key", 204, rest), &[]);
    assert!(link_sections(&handler(&RETURN), 1024, None).is_ok());
    assert_eq!(
        refusal(&handler(&PUSH_EAX), 1024),
        "these calls need 208 bytes of a stack of 204:\n    208  on_key"
    );
    assert!(refusal(&handler(&STI), 1024).contains("on_key"));
}

#[test]
fn the_pump_is_followed_through_its_pointer() {
    let pump_with = |bytes| {
        let handler = section("fronts::pc::network::pump::on_timer", Kind::Code, &CALL);
        let others = [
            section("__x86_indirect_thunk_eax", Kind::Code, &RETURN),
            with_locals("<Node as hal::Pump>::pump", bytes, &RETURN),
        ];
        with_gate(referring(handler, 2, Field::Relative32, 4), &others)
    };
    assert!(link_sections(&pump_with(1600), 1024, None).is_ok());
    assert!(refusal(&pump_with(2048), 1024).ends_with("2048  <Node as hal::Pump>::pump"));
}

#[test]
fn an_address_straight_after_popad_is_refused() {
    let (popad, load) = ([0x66, 0x61], [0x8B, 0x00]);
    assert!(refusal_of_code(&[popad, load].concat()).ends_with("put a NOP between them"));
    let mended = section("span", Kind::Code, &[&popad[..], &[NOP], &load].concat());
    assert!(link_sections(&[mended], 1024, None).is_ok());
}
