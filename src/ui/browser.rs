//! The list of matches on the network.

use super::help::PAGE;
use super::{Cursor, Form, Layout, NOTE, Row, Ui, WARNING};
use crate::far::{Text, text};
use crate::gfx::{Canvas, Typed};
use crate::hal::{DataError, MemoryShortage};
use crate::net::{Listing, MOST_LISTINGS, Name, Node, Phase};
use crate::settings::unpadded;

const LAYOUT: Layout = Layout {
    area: PAGE,
    heading: text!("Matches on this network"),
    row_height: 13,
    has_hints: true,
};

const MORE_MEMORY: Text = text!(
    "Load a memory manager such as EMM386 or JEMM, or remove a resident \
    program. Starting the game with /NOSOUND also leaves more."
);
const NO_NETBIOS: Text = text!(
    "\
Network play needs NetBIOS, and none is loaded. Quit to DOS, and load it first.
In DOSBox-X or DOSBox, turn IPX on. Type IPXNET STARTSERVER on one PC, and IPXNET CONNECT with its \
address on the others. Then run NBIPX on each.
On a real network, load its NetBIOS driver, or its IPX driver and then NBIPX."
);

/// A match, by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Host(Name),
    Join(Name),
}

pub enum BrowserChoice {
    Enter(Venue),
    Back,
}

pub struct Browser {
    cursor: Cursor,
    /// Padded with zeros.
    match_name: [u8; Name::LONGEST],
}

impl Browser {
    pub fn new(player: &Name) -> Self {
        let mut match_name = [0; _];
        let player = player.as_bytes();
        match_name[..player.len()].copy_from_slice(player);
        Self {
            cursor: Cursor::default(),
            match_name,
        }
    }

    /// One frame.
    #[inline(never)]
    pub fn show(&mut self, ui: &mut Ui, node: &Node) -> Option<BrowserChoice> {
        let mut form = Form::begin(ui, &mut self.cursor, &LAYOUT);
        let mut choice = None;
        form.name_entry();
        form.text_entry(
            text!("Match name"),
            text!("What others will see, if you host."),
            &mut self.match_name,
        );
        if form.button(
            text!("Host a match"),
            text!("You choose the set-up, and say when to start."),
        ) {
            let name = match unpadded(&self.match_name).trim_ascii() {
                [] => b"Match",
                typed => typed,
            };
            choice = Some(BrowserChoice::Enter(Venue::Host(Name::new(name))));
        }
        let backs_out = form.button(text!("Back"), Text::EMPTY);

        let mut is_empty = true;
        for place in 0..MOST_LISTINGS {
            let Some(listing) = node.listing(place) else {
                continue;
            };
            is_empty = false;
            if let Some(row) = form.list_row(text!("Choose this match to join it.")) {
                draw_listing(form.ui.canvas, &row, &listing);
                if row.is_chosen {
                    choice = Some(BrowserChoice::Enter(Venue::Join(listing.name)));
                }
            }
        }
        if form.end() || backs_out {
            choice = Some(BrowserChoice::Back);
        }
        if is_empty {
            let (x, y) = (PAGE.x + PAGE.width / 2, PAGE.y + 98);
            ui.canvas
                .label(NOTE.centred(), x, y, text!("Listening for matches..."));
        }
        if choice.is_some() {
            ui.tidy_name();
        }
        choice
    }
}

#[inline(never)]
fn draw_listing(canvas: &mut Canvas, row: &Row, listing: &Listing) {
    let (x, y, style) = (row.area.x, row.text_y(), row.label_style());
    let state = match listing.phase {
        _ if listing.has_other_protocol() => "Other version",
        _ if listing.game.title.is_empty() => "Free server",
        _ if listing.people >= listing.game.most_seats => "Full",
        Phase::Lobby => "Open",
        _ if listing.game.late_joins => "Playing, open",
        _ => "Playing",
    };
    canvas.text(style, x + 3, y, listing.name.as_bytes());
    canvas.text(style, x + 85, y, listing.game.title.as_bytes());
    let Listing { people, seats, .. } = listing;
    if *seats > 0 {
        canvas.print(style, x + 155, y, format_args!("{people} of {seats}"));
    }
    canvas.text(
        NOTE.right_aligned(),
        row.area.right() - 3,
        y,
        state.as_bytes(),
    );
}

impl Ui<'_> {
    pub(crate) fn show_no_memory_for_network(
        &mut self,
        shortage: MemoryShortage,
    ) -> Result<(), DataError> {
        self.set_backdrop(text!("NETWORK"))?;
        let mut room = self.draw_page(text!("Not enough memory"), MORE_MEMORY);
        room.y += 60;
        let missing = shortage.needed_kb - shortage.free_kb;
        let line = Typed::new(format_args!("Network play needs {missing} KB more."));
        self.canvas.paragraph(WARNING, room, line.as_bytes());
        self.wait_for_key();
        Ok(())
    }

    pub(crate) fn show_network_is_off(&mut self) -> Result<(), DataError> {
        self.set_backdrop(text!("NETWORK"))?;
        self.draw_page(
            text!("Switched off"),
            text!("For network play, start again without /NONET."),
        );
        self.wait_for_key();
        Ok(())
    }

    pub(crate) fn show_no_netbios(&mut self) -> Result<(), DataError> {
        self.set_backdrop(text!("NETWORK"))?;
        self.draw_page(text!("No NetBIOS"), NO_NETBIOS);
        self.wait_for_key();
        Ok(())
    }
}
