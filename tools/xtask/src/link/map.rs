//! The map file: what is where, and how big.

use std::fmt;
use std::ops::Range;

use super::banks::{Part, Window};
use super::input::{Kind, Section};
use super::layout::{DATA_BYTES_MAX, Layout};

#[derive(Default)]
pub struct Map {
    /// Resident code only.
    pub code_bytes: u32,
    pub code_segments: usize,
    pub static_bytes: u32,
    pub stack_bytes: u32,
    /// What the deepest calls can take of that. It is not worked out for a `.COM`.
    pub stack_needed: Option<u32>,
    /// The functions that need that much, a line for each.
    pub deepest_calls: String,
    /// What the program takes before it reserves any far memory, without its PSP.
    pub program_bytes: u32,
    /// What `text!` leaves in the file.
    pub text_bytes: u32,
    pub overlay_bytes: u32,
    /// The name and the size of the kit and of each bank.
    pub overlay_parts: Vec<(String, u32)>,
    /// The name of each swap bank, and its addresses here. The window is as big as the biggest.
    pub swap_banks: Vec<(String, Range<u32>)>,
    /// The same for the optional banks, which a run that has every feature holds all at once.
    pub optional_banks: Vec<(String, Range<u32>)>,
    /// In order of address.
    pub symbols: Vec<Symbol>,
}

pub struct Symbol {
    /// Counted from the start of the image, as in the message that a fault prints.
    pub address: u32,
    pub size: u32,
    pub is_code: bool,
    pub name: String,
}

impl Map {
    pub(super) fn of_exe(sections: &[Section], layout: &Layout, parts: &[Part]) -> Self {
        let mut symbols = Vec::new();
        let mut text_bytes = 0;
        for (section, place) in sections.iter().zip(&layout.places) {
            if section.kind == Kind::Text {
                text_bytes += section.size();
                continue;
            }
            let mut labels = vec![(0, section.name.clone())];
            let inner = section.labels.iter();
            labels.extend(
                inner.map(|(offset, label)| (*offset, format!("{} @{label}", section.name))),
            );
            symbols.extend(
                Symbol::between(&labels, section.size(), section.kind.is_code()).map(|symbol| {
                    Symbol {
                        address: place.linear() + symbol.address,
                        ..symbol
                    }
                }),
            );
        }
        symbols.sort_by_key(|symbol| symbol.address);
        let banks_in = |window| -> Vec<_> {
            let all = parts.iter().zip(&layout.overlay_parts);
            all.filter(|(part, _)| part.window == window)
                .map(|(part, extent)| (part.name.clone(), extent.addresses()))
                .collect()
        };
        Self {
            code_bytes: u32::from(layout.stack_top.segment) * 16,
            code_segments: layout.code_segments,
            static_bytes: layout.stack_bottom.offset,
            stack_needed: None,
            deepest_calls: String::new(),
            stack_bytes: layout.stack_top.offset - layout.stack_bottom.offset,
            program_bytes: layout.program_bytes(),
            text_bytes,
            overlay_bytes: u32::from(layout.overlay_paragraphs) * 16,
            overlay_parts: (banks_in(Window::Overlay).into_iter())
                .map(|(name, addresses)| (name, addresses.len() as u32))
                .collect(),
            swap_banks: banks_in(Window::Swap),
            optional_banks: banks_in(Window::Optional),
            symbols,
        }
    }

    pub fn symbol_at(&self, address: u32) -> Option<&Symbol> {
        let after = self
            .symbols
            .partition_point(|symbol| symbol.address <= address);
        self.symbols[..after]
            .last()
            .filter(|symbol| address < symbol.address + symbol.size)
    }

    /// Whether the code at this address is resident, or in a swap bank or an optional one.
    pub fn may_run_in_action(&self, address: u32) -> bool {
        let mut banks = self.swap_banks.iter().chain(&self.optional_banks);
        address < self.code_bytes || banks.any(|(_, addresses)| addresses.contains(&address))
    }

    /// Of the optional banks that a player may need. A cache only buys speed.
    pub fn optional_bytes(&self) -> u32 {
        let banks = self
            .optional_banks
            .iter()
            .filter(|(name, _)| name != "cache");
        banks.map(|(_, addresses)| addresses.len() as u32).sum()
    }

    /// What is left of the data segment beside the statics and the stack.
    pub fn free_data_bytes(&self) -> u32 {
        DATA_BYTES_MAX - self.static_bytes - self.stack_bytes
    }

    /// The sizes, in one line.
    pub fn totals(&self) -> String {
        let mut line = format!(
            "code {} bytes in {} segment(s), statics {}, stack {}",
            self.code_bytes, self.code_segments, self.static_bytes, self.stack_bytes
        );
        if let Some(needed) = self.stack_needed {
            line += &format!(" (calls need {needed})");
        }
        if self.text_bytes > 0 {
            line += &format!(", text {}", self.text_bytes);
        }
        if self.overlay_bytes > 0 {
            let parts = self.overlay_parts.iter();
            let parts: Vec<_> = parts
                .map(|(name, bytes)| format!("{name} {bytes}"))
                .collect();
            line += &format!(", overlay {} ({})", self.overlay_bytes, parts.join(", "));
        }
        for (kind, banks) in [
            ("swap", &self.swap_banks),
            ("optional", &self.optional_banks),
        ] {
            let sizes: Vec<_> = (banks.iter())
                .filter(|(_, addresses)| !addresses.is_empty())
                .map(|(name, addresses)| format!("{name} {}", addresses.len()))
                .collect();
            if !sizes.is_empty() {
                line += &format!(", {kind} banks ({})", sizes.join(", "));
            }
        }
        line
    }
}

impl Symbol {
    /// A symbol for each of the sorted `labels`, reaching to the next one or to `end`.
    pub(super) fn between(
        labels: &[(u32, String)],
        end: u32,
        is_code: bool,
    ) -> impl Iterator<Item = Self> {
        let ends = labels
            .iter()
            .skip(1)
            .map(|&(address, _)| address)
            .chain([end]);
        labels
            .iter()
            .zip(ends)
            .filter(|((address, _), end)| address < end)
            .map(move |((address, name), end)| Self {
                address: *address,
                size: end - address,
                is_code,
                name: name.clone(),
            })
    }
}

impl fmt::Display for Map {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}\n\nstart  bytes kind name", self.totals())?;
        for Symbol {
            address,
            size,
            is_code,
            name,
        } in &self.symbols
        {
            let kind = if *is_code { "code" } else { "data" };
            writeln!(out, "{address:05X} {size:>6} {kind} {name}")?;
        }
        Ok(())
    }
}
