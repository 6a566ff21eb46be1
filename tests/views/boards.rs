//! The three boards, against their snapshots. `UPDATE_SNAPSHOTS=1` writes those again.

use cloister::model::LudusAction;

use crate::model::tab::{Computer, Tab};
use crate::views::draw;

fn compare(name: &str, tab: &Tab) {
    let page = draw(tab);
    let start = page[..page.find("data-board").unwrap()].rfind("<svg").unwrap();
    let end = start + page[start..].find("</svg>").unwrap();
    let board = page[start..end].replace("><", ">\n<") + "\n</svg>\n";
    let path = format!("tests/views/snapshots/{name}.txt");
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(&path, &board).unwrap();
    }
    let snapshot = std::fs::read_to_string(&path).unwrap();
    assert_eq!(board.lines().zip(snapshot.lines()).find(|(now, before)| now != before), None);
    assert_eq!(board.lines().count(), snapshot.lines().count());
}

fn after_many_throws(mode: &str, throws: usize) -> Tab {
    let mut tab =
        Tab::open(&Computer::new(), &format!("ludus?mode={mode}&players=2&ending=all&seed=965"));
    (0..throws).for_each(|_| tab.act(LudusAction::Throw));
    assert!(!tab.ludus().scene().unions.is_empty());
    tab
}

#[test]
fn the_square_board() {
    compare("square", &after_many_throws("letters", 80));
}

#[test]
fn the_round_board() {
    compare("round", &after_many_throws("pointer", 20));
}

#[test]
fn the_battle_board() {
    let position = "S45g2,C2a1,T20c3,P91b2/C5g13,P190h15/-/-/odd";
    let mut tab =
        Tab::open(&Computer::new(), &format!("rithmomachia?opponent=human&position={position}"));
    tab.touch("g13 g12");
    compare("battle", &tab);
}
