//! The tables of `docs/performance.md`, in Markdown.

use fronts::games::Listing;

use super::runs::{Cell, Column, Figures, Kind};
use crate::link::Linked;
use crate::programs::margins::Margins;

/// All that the tables say about one game.
pub struct Row {
    pub game: &'static Listing,
    pub linked: Linked,
    pub margins: Margins,
    pub measured: Vec<(Cell, Figures)>,
}

impl Row {
    fn figures(&self, cell: Cell) -> Figures {
        let found = self.measured.iter().find(|(other, _)| *other == cell);
        found.expect("every cell has been measured").1
    }
}

pub fn print(rows: &[Row]) {
    for kind in Kind::ALL {
        println!("{}:\n", kind.name());
        print_speeds(kind, rows);
        println!();
    }
    println!("Memory and size:\n");
    print_sizes(rows);
}

fn print_speeds(kind: Kind, rows: &[Row]) {
    let mut headings = kind.columns().map(Column::heading).to_vec();
    if kind == Kind::Play {
        headings.push(format!("Start at {}", Column::Low386.heading()));
    }
    print_headings("Game", &headings);
    for row in rows {
        let speed = |column| {
            let Figures { fps, worst_ms, .. } = row.figures((kind, column));
            format!("{fps:.1} ({worst_ms})")
        };
        let mut cells = kind.columns().map(speed).to_vec();
        if kind == Kind::Play {
            let millis = row.figures((kind, Column::Low386)).start_ms;
            cells.push(format!("{:.1} s", f64::from(millis) / 1000.0));
        }
        print_row(row.game.info.title, &cells);
    }
}

fn print_sizes(rows: &[Row]) {
    let headings = [
        "File",
        "Resident code",
        "Statics",
        "Stack used",
        "Stack",
        "Free data",
        "Whole, KB",
        "Ceiling, KB",
    ];
    print_headings("Program", &headings.map(String::from));
    for row in rows {
        let (map, margins) = (&row.linked.map, &row.margins);
        let stacks = row.measured.iter().map(|(_, figures)| figures.stack);
        let sizes = [
            row.linked.file.len() as u32,
            map.code_bytes,
            map.static_bytes,
            stacks.max().unwrap_or(0),
            map.stack_bytes,
            margins.free_data_bytes,
            margins.whole_kb,
            margins.ceiling_kb,
        ];
        let name = format!("`{}.EXE`", row.game.info.program);
        print_row(&name, &sizes.map(with_commas));
    }
}

fn print_headings(first: &str, headings: &[String]) {
    print_row(first, headings);
    println!("|---|{}", "---:|".repeat(headings.len()));
}

fn print_row(first: &str, cells: &[String]) {
    println!("| {first} | {} |", cells.join(" | "));
}

fn with_commas(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}
