//! One tick's inputs, coded as the bytes that differ from the tick before.

use super::MOST_SEATS;
use super::codec::Codec;
use super::stream::LONGEST_BODY;

pub type Input = [u8; 8];

/// By seat, with `None` where the computer plays.
pub type Inputs = [Option<Input>; MOST_SEATS];

const _: () = {
    assert!(
        MOST_SEATS < u16::BITS as usize,
        "the rows that changed, and the seats that people play, are marked in 16 bits"
    );
    assert!(
        size_of::<Input>() <= u8::BITS as usize,
        "the bytes of a row that changed are marked in 8 bits"
    );
    assert!(
        Frame::LONGEST_CODE <= LONGEST_BODY,
        "a tick has to fit one record"
    );
};

/// A row for each seat, and a last row that starts with a bit for each seat that a person plays.
#[derive(Clone, Default)]
pub struct Frame([Input; MOST_SEATS + 1]);

impl Frame {
    pub const LONGEST_CODE: usize = 2 + (MOST_SEATS + 1) * (1 + size_of::<Input>());

    pub fn vacate(&mut self) {
        self.0[MOST_SEATS] = [0; 8];
    }

    pub fn seat(&mut self, seat: usize, input: &Input) {
        self.0[..MOST_SEATS][seat] = *input;
        self.0[MOST_SEATS][seat / 8] |= 1 << (seat % 8);
    }

    pub fn spread(&self, inputs: &mut Inputs) {
        let [low, high, ..] = self.0[MOST_SEATS];
        let mut people = u16::from_le_bytes([low, high]);
        for (input, row) in inputs.iter_mut().zip(&self.0) {
            *input = (people & 1 != 0).then_some(*row);
            people >>= 1;
        }
    }

    /// A bit for each row that changed; then for each of those, a bit for each byte that changed
    /// and the bytes. With no `before`, everything counts as changed. Returns the length.
    pub fn encode(&self, before: Option<&Self>, code: &mut [u8; Self::LONGEST_CODE]) -> usize {
        let mut changed_rows = 0_u16;
        let mut length = 2;
        for (index, row) in self.0.iter().enumerate() {
            let old = before.map(|before| &before.0[index]);
            if old == Some(row) {
                continue;
            }
            changed_rows |= 1 << index;
            let mask_at = length;
            let mut mask = 0;
            length += 1;
            for (column, &byte) in row.iter().enumerate() {
                if old.is_none_or(|old| old[column] != byte) {
                    mask |= 1 << column;
                    code[length] = byte;
                    length += 1;
                }
            }
            code[mask_at] = mask;
        }
        code[..2].copy_from_slice(&changed_rows.to_le_bytes());
        length
    }

    pub fn apply(&mut self, code: &mut Codec) {
        let mut changed_rows = 0;
        code.word(&mut changed_rows);
        for row in &mut self.0 {
            if changed_rows & 1 != 0 {
                let mut mask = 0;
                code.byte(&mut mask);
                for byte in row {
                    if mask & 1 != 0 {
                        code.byte(byte);
                    }
                    mask >>= 1;
                }
            }
            changed_rows >>= 1;
        }
    }
}
