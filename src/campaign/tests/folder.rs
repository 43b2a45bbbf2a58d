//! The names of missions, and the list of those in a folder.

use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use super::rig::*;
use crate::campaign::{MissionList, MissionName};

fn listed(disk: &mut Disk) -> (Vec<String>, bool) {
    let mut block = block_of(MissionList::BYTES);
    let list = MissionList::read(disk, "BOATS", &mut block);
    let describe = |place| {
        let title = list.title(&block, place);
        format!("{} {}", list.name(&block, place), title.as_str())
    };
    ((0..list.count()).map(describe).collect(), list.is_cut)
}

#[test]
fn a_name_is_taken_with_or_without_its_extension() {
    let name = |typed: &str| MissionName::new(typed.as_bytes()).map(|name| name.to_string());
    for typed in ["raid-2", "RAID-2.MIS", "Raid-2.mis"] {
        assert_eq!(name(typed).as_deref(), Some("RAID-2"));
    }
    for typed in ["", ".MIS", "NINECHARS", "A.TXT", r"..\A", "A B", "A*"] {
        assert_eq!(name(typed), None, "{typed}");
    }
}

#[test]
fn the_list_has_every_mission_in_order_and_nothing_else() {
    let mut disk = Disk::default();
    for (name, text) in [
        ("B.MIS", SAMPLE),
        ("A.MIS", "nonsense\nTitle: \"Broken\" ; still listed"),
        ("C.MIS", ""),
        ("B.BAK", SAMPLE),
        ("MIS", SAMPLE),
    ] {
        (disk.files).insert(format!(r"BOATS\MISSIONS\{name}"), text.into());
    }
    assert_eq!(listed(&mut disk).0, ["A Broken", "B The Crossing", "C "]);
}

#[test]
fn a_folder_with_too_many_lists_the_first_and_says_so() {
    let mut disk = Disk::default();
    for count in 1..=230 {
        (disk.files).insert(
            format!(r"BOATS\MISSIONS\M{count:03}.MIS"),
            "title = T".into(),
        );
        if count >= 200 {
            let (names, is_cut) = listed(&mut disk);
            assert_eq!((names.len(), is_cut), (200, count > 200));
            assert_eq!([&names[0], &names[199]], ["M001 T", "M200 T"]);
        }
    }
}
