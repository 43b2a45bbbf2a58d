//! Writes the parts of the overlay, and the swap banks, into the program's file.

use fronts::far::{OverlayPlace, add_to_overlay_sum};

use super::banks::Part;
use super::layout::{Address, Layout};
use super::patch::Image;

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
            map_address: span.start,
            sum: (contents.as_chunks().0.iter())
                .map(|&word| u32::from_le_bytes(word))
                .fold(0, add_to_overlay_sum),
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
        map_address,
        sum,
    } = place;
    [
        file_offset,
        code_bytes,
        relocation_bytes,
        first_paragraph,
        map_address,
        sum,
    ]
    .map(u32::to_le_bytes)
    .concat()
}
