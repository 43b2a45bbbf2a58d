//! Writes the words of `text!` at the end of the file. `src/far/stored_text` reads them from there.

use anyhow::{Result, ensure};

use super::input::{Kind, Section};
use super::layout::{Address, Layout};
use super::patch::Image;

const PLACE: &str = "fronts::far::stored_text::store::PLACE";
/// No text lies at offset 0, which is the handle of the empty text.
const FIRST_OFFSET: u32 = 4;
/// A handle has to fit in 16 bits, as every other address of data does.
const MOST_BYTES: u32 = 0xFFFF;

/// Gives each section of text its offset. Returns the paragraphs that the program needs for its
/// cache.
pub fn lay_out(sections: &[Section], places: &mut [Address]) -> Result<u16> {
    let mut offset = FIRST_OFFSET;
    for (section, place) in sections.iter().zip(places) {
        if section.kind == Kind::Text {
            place.offset = offset;
            offset += section.size();
        }
    }
    ensure!(
        offset <= MOST_BYTES,
        "the program has {offset} bytes of text, and may have {MOST_BYTES}"
    );
    let reads_text = sections.iter().any(|section| section.name == PLACE);
    ensure!(
        reads_text || offset == FIRST_OFFSET,
        "the program has text, but no {PLACE}"
    );
    let cache_bytes = if reads_text {
        fronts::far::TEXT_CACHE_BYTES
    } else {
        0
    };
    Ok(fronts::far::paragraphs_for(cache_bytes))
}

/// Returns what goes in the file at `file_offset`, and writes that position into `image`.
pub fn pack(
    sections: &[Section],
    layout: &Layout,
    image: &mut Image,
    file_offset: usize,
) -> Vec<u8> {
    let Some(place) = sections.iter().position(|section| section.name == PLACE) else {
        return Vec::new();
    };
    let cache_paragraph = layout.text_cache_segment - layout.stack_top.segment;
    let fields = [file_offset as u32, cache_paragraph.into()];
    image.put(layout.places[place], &fields.map(u32::to_le_bytes).concat());

    let mut packed = vec![0; FIRST_OFFSET as usize];
    for section in sections.iter().filter(|section| section.kind == Kind::Text) {
        packed.extend(&section.bytes);
    }
    packed
}
