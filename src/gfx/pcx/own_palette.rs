//! Choosing the scene's palette entries for a picture that is shown in its own colours.

use super::SHARED;
use super::decode::Decoder;
use super::median_cut::Samples;
use super::nearest::{distance, hash};
use crate::far::{FarBlock, bank};
use crate::hal::{DataFault, Palette, Rgb};

/// How many pixels have each of 256 colours.
type Uses = [u16; 256];

/// Sets the entries of `palette` that follow the shared ones. It writes over `scratch`.
#[inline(never)]
pub fn choose(
    decoder: &mut Decoder,
    palette: &mut Palette,
    scratch: &mut FarBlock,
) -> Result<(), DataFault> {
    if decoder.header.has_byte_pixels() && decoder.painted[..SHARED] == palette[..SHARED] {
        palette.copy_from_slice(decoder.painted);
        return Ok(());
    }
    bank::loaders(|| {
        if decoder.header.has_byte_pixels() {
            adopt_painted_colours(decoder, palette, scratch)?;
        } else if !adopt_few_colours(decoder, palette, scratch)? {
            Samples::take(decoder, scratch)?.summarise(&mut palette[SHARED..]);
        }
        Ok(())
    })
}

#[inline(never)]
fn adopt_painted_colours(
    decoder: &mut Decoder,
    palette: &mut Palette,
    scratch: &mut FarBlock,
) -> Result<(), DataFault> {
    let mut uses: Uses = [0; _];
    decoder.rewind()?;
    for _ in 0..decoder.height {
        for &pixel in &*decoder.next_row()? {
            uses[usize::from(pixel)] += 1;
        }
    }
    adopt(decoder.painted, &uses, palette, scratch);
    Ok(())
}

/// Treats a picture of up to 256 colours as if it had been saved with a palette. Returns false as
/// soon as it finds more.
#[inline(never)]
fn adopt_few_colours(
    decoder: &mut Decoder,
    palette: &mut Palette,
    scratch: &mut FarBlock,
) -> Result<bool, DataFault> {
    // Together these are a hash table, in which a slot with no uses is free.
    let (mut found, mut uses): (Palette, Uses) = ([[0; 3]; _], [0; _]);
    decoder.rewind()?;
    for _ in 0..decoder.height {
        decoder.next_row()?;
        for x in 0..decoder.width {
            let colour = decoder.colour_at(x);
            let first_slot = usize::from(hash(colour));
            let mut slot = first_slot;
            while uses[slot] > 0 && found[slot] != colour {
                slot = (slot + 1) % found.len();
                if slot == first_slot {
                    return Ok(false);
                }
            }
            found[slot] = colour;
            uses[slot] += 1;
        }
    }
    adopt(&found, &uses, palette, scratch);
    Ok(true)
}

/// Gives each of the scene's entries in turn to the painted colour that is then served worst, by
/// its error and its `uses`. If there are entries enough, every colour ends up exact.
#[inline(never)]
fn adopt(painted: &[Rgb], uses: &Uses, palette: &mut Palette, scratch: &mut FarBlock) {
    // Each colour's loss takes four bytes of the scratch, because this is the stack's deepest place.
    scratch.fill(0, 4 * painted.len(), u8::MAX);
    let mut newest = 0;
    for entry in SHARED..palette.len() {
        let (mut worst, mut worst_loss) = (0, 0);
        for (number, colour) in painted.iter().enumerate() {
            let mut loss = scratch.get_u32(4 * number as u16);
            for shown in &palette[newest..entry] {
                if loss == 0 {
                    break;
                }
                loss = loss.min(distance(colour, shown) * u32::from(uses[number]));
            }
            scratch.set_u32(4 * number as u16, loss);
            if loss > worst_loss {
                (worst, worst_loss) = (number, loss);
            }
        }
        palette[entry] = painted[worst];
        newest = entry;
    }
}
