//! Where people gather before a match on the network.

use super::chat::{Draft, Spoken};
use super::help::PAGE;
use super::standings::draw_colour;
use super::{
    BODY, COLOUR_NAMES, Cursor, Form, Frontage, HEADING, Layout, NOTE, OwnPage, SetupChoice, Ui,
    draw_plate, draw_well,
};
use crate::audio::cues;
use crate::far::{Text, text};
use crate::gfx::Typed;
use crate::gfx::colours::{self, GREEN, STEEL};
use crate::hal::{Area, Key};
use crate::net::{Line, MOST_SEATS, Member, Node, Phase, Stage, Status};
use crate::settings::{Choices, Range, Setting};

const SEATS: Area = Area::new(4, 26, 160, 112);
const SEAT_HEIGHT: i32 = 10;
const MENU: Layout = Layout {
    area: Area::new(166, 26, 150, 112),
    heading: Text::EMPTY,
    row_height: 14,
    has_hints: true,
};
const TALK: Area = Area::new(4, 139, 312, 59);
const LINES_SHOWN: usize = 4;
const SETUP: Layout = Layout {
    area: PAGE,
    heading: text!("Set-up"),
    row_height: 13,
    has_hints: true,
};

static COLOUR: Setting = Setting {
    key: "",
    label: text!("Colour"),
    hint: text!("Type at any time to chat."),
    range: Range::Words(&COLOUR_NAMES),
    usual: 0,
};

pub enum LobbyChoice {
    Start,
    /// The leader has finished with the set-up page.
    NewSetup,
    /// One of the game's own pages of set-up.
    OwnPage(usize),
    /// The leader wants to choose a mission.
    Mission,
    /// The leader wants a skirmish in place of the mission.
    Skirmish,
    Leave,
}

/// What the lobby has to know of missions.
#[derive(Clone, Copy)]
pub enum LobbyMission<'a> {
    /// The game has none.
    Impossible,
    NotChosen,
    Chosen {
        title: &'a [u8],
        difficulty: &'a [u8],
    },
}

#[derive(Default)]
pub struct Lobby {
    cursor: Cursor,
    /// While the set-up page is open.
    setup: Option<Cursor>,
    /// The newest is last.
    lines: [Option<Line>; LINES_SHOWN],
    draft: Draft,
    is_waiting: bool,
    /// The player chose Rematch, so if they lead, the match starts once the others are ready.
    pub starts_when_ready: bool,
}

impl Lobby {
    pub fn is_in_setup(&self) -> bool {
        self.setup.is_some()
    }

    /// One frame. Only the leader can change `choices`.
    #[inline(never)]
    pub fn show(
        &mut self,
        ui: &mut Ui,
        node: &mut Node,
        pages: (&Frontage, &[OwnPage]),
        choices: &mut Choices,
        mission: LobbyMission,
    ) -> Option<LobbyChoice> {
        while let Some(line) = node.next_line() {
            self.lines.copy_within(1.., 0);
            self.lines[LINES_SHOWN - 1] = Some(line);
            ui.sound(cues::CHOOSE);
        }
        let me = node
            .me()
            .copied()
            .filter(|_| node.status() == Status::Lobby);
        if self.is_waiting != me.is_none() {
            (self.is_waiting, self.setup) = (me.is_none(), None);
            ui.spoil_scene();
        }
        let Some(me) = me else {
            return show_waiting(ui, node);
        };
        if let Some(cursor) = &mut self.setup {
            if let SetupChoice::OwnPage(which) =
                show_setup(ui, cursor, pages, choices, node.is_leader())?
            {
                return Some(LobbyChoice::OwnPage(which));
            }
            self.setup = None;
            ui.spoil_scene();
            return node.is_leader().then_some(LobbyChoice::NewSetup);
        }

        self.draft.edit(ui, node);
        draw_seats(ui, node, &me);
        if let LobbyMission::Chosen { title, difficulty } = mission {
            draw_mission(ui, title, difficulty);
        }
        self.draw_talk(ui);
        self.show_menu(ui, node, &me, mission)
    }

    #[inline(never)]
    fn show_menu(
        &mut self,
        ui: &mut Ui,
        node: &mut Node,
        me: &Member,
        mission: LobbyMission,
    ) -> Option<LobbyChoice> {
        let mut form = Form::begin(ui, &mut self.cursor, &MENU);
        let mut choice = None;
        if !node.is_leader() {
            let label = if me.ready {
                text!("Not ready")
            } else {
                text!("Ready")
            };
            if form.button(label, text!("Tells the leader. Type at any time to chat.")) {
                node.set_ready(!me.ready);
            }
        } else if node.phase() != Phase::Lobby || !are_others_ready(node, me) {
            if form.button(
                text!("Start"),
                text!("Not everybody is ready. Type to chat."),
            ) {
                form.ui.sound(cues::REFUSE);
            }
        } else if form.button(text!("Start"), text!("The computer takes the empty seats."))
            || has_company(node, me) && core::mem::take(&mut self.starts_when_ready)
        {
            choice = Some(LobbyChoice::Start);
        }

        let wanted = form.setting(&COLOUR, me.colour.into()) as u8;
        if wanted != me.colour {
            let goes_up = wanted == (me.colour + 1) % MOST_SEATS as u8;
            node.set_colour(next_free_seat(node, me.colour, goes_up));
        }
        let is_mission = matches!(mission, LobbyMission::Chosen { .. });
        if node.is_leader()
            && !matches!(mission, LobbyMission::Impossible)
            && form.button(text!("Mission"), text!("Play a mission together."))
        {
            choice = Some(LobbyChoice::Mission);
        }
        if is_mission {
            if node.is_leader() && form.button(text!("Skirmish"), text!("Play without a mission."))
            {
                choice = Some(LobbyChoice::Skirmish);
            }
        } else if form.button(
            text!("Set-up"),
            text!("The rules, which the leader chooses."),
        ) {
            self.setup = Some(Cursor::default());
            self.starts_when_ready = false;
            form.ui.spoil_scene();
        }
        if form.button(text!("Leave"), Text::EMPTY) | form.end() {
            choice = Some(LobbyChoice::Leave);
        }
        choice
    }

    #[inline(never)]
    fn draw_talk(&self, ui: &mut Ui) {
        ui.canvas.begin(TALK);
        draw_plate(ui.canvas, TALK);
        let room = TALK.inset(4);
        let log = Area {
            height: room.height - 12,
            ..room
        };
        draw_well(ui.canvas, log);
        ui.draw_entry(
            Area::new(room.x, log.bottom() + 1, room.width, 11),
            self.draft.text(),
            true,
        );
        ui.canvas.begin(log.inset(1));
        for (line, y) in self.lines.iter().zip((log.y + 2..).step_by(9)) {
            if let Some(line) = line {
                let style = BODY
                    .coloured(colours::player(line.colour).lightest())
                    .faded(0);
                ui.canvas
                    .print(style, log.x + 3, y, format_args!("{}", Spoken(line)));
            }
        }
    }
}

fn has_company(node: &Node, me: &Member) -> bool {
    (0..MOST_SEATS as u8).any(|seat| seat != me.colour && node.member(seat).is_some())
}

fn are_others_ready(node: &Node, me: &Member) -> bool {
    let mut others = (0..MOST_SEATS as u8).filter(|&seat| seat != me.colour);
    others.all(|seat| node.member(seat).is_none_or(|member| member.ready))
}

/// Or `seat` itself, if all are taken.
fn next_free_seat(node: &Node, seat: u8, goes_up: bool) -> u8 {
    let seats = node.settings().seats;
    let step = if goes_up { 1 } else { seats - 1 };
    let mut others = (1..seats).map(|count| (seat + count * step) % seats);
    others
        .find(|&other| node.member(other).is_none())
        .unwrap_or(seat)
}

#[inline(never)]
fn draw_seats(ui: &mut Ui, node: &Node, me: &Member) {
    ui.canvas.begin(SEATS);
    draw_plate(ui.canvas, SEATS);
    let room = SEATS.inset(6);
    let leader = node.leader().map(|leader| leader.colour);
    for seat in 0..node.settings().seats {
        let (x, y) = (room.x + 13, room.y + 1 + i32::from(seat) * SEAT_HEIGHT);
        draw_colour(ui, room.x, y - 1, seat);
        let Some(member) = node.member(seat) else {
            let style = BODY.coloured(STEEL.shade(8)).faded(0);
            ui.canvas.label(style, x, y, text!("Computer"));
            continue;
        };
        let style = if seat == me.colour { HEADING } else { BODY };
        ui.canvas.text(style, x, y, member.name.as_bytes());
        let (style, mark) = match member {
            Member {
                stage: Stage::Playing,
                ..
            } => (NOTE, "Playing"),
            _ if Some(seat) == leader && node.settings().is_held => (NOTE, "Setting up"),
            _ if Some(seat) == leader => (NOTE, "Leader"),
            Member { ready: true, .. } => (NOTE.coloured(GREEN.lightest()), "Ready"),
            _ => continue,
        };
        ui.canvas
            .text(style.right_aligned(), room.right(), y, mark.as_bytes());
    }
}

/// It covers the last two of ten seats, which few missions have.
fn draw_mission(ui: &mut Ui, title: &[u8], difficulty: &[u8]) {
    let well = Area::new(SEATS.x + 3, SEATS.bottom() - 25, SEATS.width - 6, 22);
    draw_well(ui.canvas, well);
    ui.canvas.begin(well.inset(1));
    let mut caption = Typed::of(text!("Mission, "));
    caption.push(difficulty);
    ui.canvas
        .text(NOTE, well.x + 3, well.y + 2, caption.as_bytes());
    ui.canvas.text(HEADING, well.x + 3, well.y + 12, title);
}

#[inline(never)]
fn show_waiting(ui: &mut Ui, node: &Node) -> Option<LobbyChoice> {
    draw_waiting(
        ui,
        match node.status() {
            Status::Joining => text!("Connecting..."),
            _ => text!("Starting the match..."),
        },
    );
    (ui.take_key(Key::ESCAPE) || ui.pointer.right.clicked).then_some(LobbyChoice::Leave)
}

pub fn draw_waiting(ui: &mut Ui, words: Text) {
    const PLATE: Area = Area::new(70, 85, 180, 40);

    ui.canvas.begin(PLATE);
    draw_plate(ui.canvas, PLATE);
    let centre = PLATE.x + PLATE.width / 2;
    ui.canvas
        .label(HEADING.centred(), centre, PLATE.y + 9, words);
    let way_out = match ui.is_using_stick {
        true => text!("Button 2 gives up"),
        false => text!("Esc gives up"),
    };
    ui.canvas
        .label(NOTE.centred(), centre, PLATE.y + 23, way_out);
}

/// Every page's rows in one list. Returns how the player has left it, if they have.
#[inline(never)]
fn show_setup(
    ui: &mut Ui,
    cursor: &mut Cursor,
    (front, own_pages): (&Frontage, &[OwnPage]),
    choices: &mut Choices,
    may_change: bool,
) -> Option<SetupChoice> {
    let table = ui.settings.setup_table;
    let mut form = Form::begin(ui, cursor, &SETUP);
    let is_done = form.button(text!("Done"), text!("Only the leader can change these."));
    let own_page = form.own_page_buttons(own_pages);
    for page in front.setup_pages {
        for row in page.rows.clone() {
            let chosen = form.setting(&table[row], choices[row]);
            if may_change {
                choices[row] = chosen;
            }
        }
    }
    let backs_out = (form.end() || is_done).then_some(SetupChoice::Back);
    own_page.map(SetupChoice::OwnPage).or(backs_out)
}
