//! The missions that are in a game's folder.

use super::name::{EXTENSION, folder_of};
use super::reader::read_title;
use super::{LONGEST_TITLE, MissionName};
use crate::far::{FarBlock, bank};
use crate::gfx::Typed;
use crate::hal::{FilePath, Files};

const NAME_BYTES: usize = 8;
/// A name, and then a title, each padded with zeros.
const ENTRY_BYTES: usize = NAME_BYTES + LONGEST_TITLE;

/// They are in the order of their names, at the start of a block that the caller lends.
#[derive(Clone, Copy)]
pub struct MissionList {
    count: u8,
    /// The folder has more than [`MissionList::MOST`], and those with the last names are left out.
    pub is_cut: bool,
}

impl MissionList {
    pub const MOST: u8 = 200;
    /// How much of the block it may use.
    pub const BYTES: usize = (Self::MOST as usize + 1) * ENTRY_BYTES;

    /// It reads only as far as each file's title, so a mission with a mistake is listed too.
    pub fn read(files: &mut dyn Files, program: &str, block: &mut FarBlock) -> Self {
        bank::mission_reader(|| {
            let mut list = Self {
                count: 0,
                is_cut: false,
            };
            let folder = folder_of(program);
            files.list(FilePath::Found(folder.as_bytes()), &mut |file| {
                bank::mission_reader(|| list.offer(block, file));
            });
            for place in 0..list.count {
                let title = read_title(files, program, list.name(block, place));
                let title = title.as_bytes();
                let title = &title[..title.len().min(LONGEST_TITLE)];
                block.write(offset_of(place) + NAME_BYTES as u16, title);
            }
            list
        })
    }

    pub fn count(&self) -> u8 {
        self.count
    }

    #[inline(never)]
    pub fn name(&self, block: &FarBlock, place: u8) -> MissionName {
        let name = read_padded(block, offset_of(place), NAME_BYTES);
        MissionName::new(name.as_bytes()).unwrap_or_default()
    }

    /// Empty if the file has none.
    pub fn title(&self, block: &FarBlock, place: u8) -> Typed {
        read_padded(block, offset_of(place) + NAME_BYTES as u16, LONGEST_TITLE)
    }

    /// Adds a file, if it is a mission.
    fn offer(&mut self, block: &mut FarBlock, file: &[u8]) {
        let is_mission = file.ends_with(EXTENSION.as_bytes());
        let Some(name) = MissionName::new(file).filter(|_| is_mission) else {
            return;
        };
        let mut place = self.count;
        while place > 0 && self.name(block, place - 1) > name {
            write_name(block, place, self.name(block, place - 1));
            place -= 1;
        }
        write_name(block, place, name);
        self.is_cut |= self.count == Self::MOST;
        self.count += u8::from(self.count < Self::MOST);
    }
}

fn offset_of(place: u8) -> u16 {
    u16::from(place) * ENTRY_BYTES as u16
}

/// It leaves the entry with no title.
#[inline(never)]
fn write_name(block: &mut FarBlock, place: u8, name: MissionName) {
    block.fill(offset_of(place), ENTRY_BYTES, 0);
    block.write(offset_of(place), name.as_bytes());
}

#[inline(never)]
fn read_padded(block: &FarBlock, offset: u16, length: usize) -> Typed {
    let mut bytes = [0; LONGEST_TITLE];
    block.read(offset, &mut bytes[..length]);
    let mut text = Typed::EMPTY;
    text.push(bytes.split(|&byte| byte == 0).next().unwrap_or_default());
    text
}
