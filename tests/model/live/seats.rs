//! Taking a seat, moving it, and getting it back.

use cloister::model::{Action, GamesAction, Page};

use super::relay::Line;
use super::{BATTLE, Room, TABLE};
use crate::model::tab::Computer;

#[test]
fn a_friend_joins_and_plays_while_the_opener_is_away_and_finds_the_game_at_home() {
    let mut room = Room::at("#/rithmomachia?position=start&opponent=live&side=odd&odd=Hild");
    room.wait(1);
    room.leave(0);
    let friend = room.visit(&room.address());
    room.join(friend, "Odo");
    room.play(friend, "f4-f5");
    room.leave(friend);
    let Page::Home(home) = &room[friend].model.page else { panic!("not at home") };
    let games: Vec<_> = home.unfinished.iter().map(|(words, _)| words.plain()).collect();
    assert_eq!(games, ["Your live game with Hild"]);
    let opener = room.come_back(0);
    assert!(room[opener].turns() == 1 && room[opener].status().starts_with("Your turn."));
}

#[test]
fn the_slower_of_two_who_join_is_told_and_keeps_nothing() {
    let mut room = Room::at(BATTLE);
    let (first, second) = (room.visit(&room.address()), room.visit(&room.address()));
    room.set_line(second, Line::Down);
    room.join(first, "Odo");
    room.join(second, "Ada");
    room.set_line(second, Line::Good);
    room.wait(12);
    assert_eq!(room[second].notices(), "Someone else joined just before you, so you are watching.");
    assert_eq!(room[0].battle().record.names.odd, "Odo");
    assert!(room.computer(second).stored.borrow().keys().all(|key| key == "cloister:name:1"));
}

#[test]
fn the_opener_who_taps_her_own_link_is_asked_and_leaves_the_seat_to_her_friend() {
    let mut room = Room::at("#/rithmomachia?position=start&opponent=live&even=Hild");
    room.wait(1);
    room.leave(0);
    let other = room.visit(&room.address());
    assert!(room.offers(other, "I sent this link myself"));
    room.join(other, "hild");
    assert!(room.question(other).words.plain().starts_with("Did you open this game yourself?"));
    room.press(other, "Yes, ask for my seat");
    let friend = room.visit(&room.address());
    room.join(friend, "Odo");
    room.press(friend, "Allow it");
    room.play(other, "f4-f5");
    assert_eq!(room[friend].turns(), 1);
}

#[test]
fn a_seat_moves_by_its_private_link_by_a_backup_and_out_of_a_frame() {
    let mut room = Room::with_guests(BATTLE, &["Odo"]);
    room.play(0, "f4-f5");
    let link = room.link(1, "Continue on another device");
    let tabs = format!("{:?}", room.effects(1, Action::NewTab));
    assert!(tabs.contains(&link), "{tabs}");
    let phone = room.visit(&link);
    assert_eq!(room[phone].model.address.to_string(), room.address());
    room.play(phone, "f13-f12");
    let own = room.open(&room.computer(0), &link);
    assert!(room[own].notices().contains("has another seat") && room[own].battle().is_local_turn());

    let list = room.open(&room.computer(0), "#/games");
    room.act(list, GamesAction::DownloadAll);
    let backup = room[list].downloads[0].1.clone();
    room.play(0, "e4-e5");
    room.play(phone, "e13-e12");
    let new = room.visit(&room.address());
    room.press(new, "Get my seat back");
    room.press(new, "Odo");
    room.act(new, Action::Go(cloister::route::Route::Games));
    room.act(new, GamesAction::Restore(backup.into_bytes()));
    let laptop = room.open(&room.computer(new), &room.address());
    room.play(laptop, "e5-e6");
    assert_eq!((room[1].turns(), room.computer(new).games().len()), (5, 1));
}

#[test]
fn a_lost_seat_is_asked_for_and_its_first_browser_is_told() {
    let mut room = Room::with_guests(BATTLE, &["Odo"]);
    room.play(0, "f4-f5");
    room.leave(1);
    let lost = room.visit(&room.address());
    for answer in ["Decline", "Allow it"] {
        room.press(lost, "Get my seat back");
        room.press(lost, "Odo");
        room.wait(4);
        assert!(room[lost].status().contains("You have asked for the seat of Odo."));
        room.press(0, answer);
    }
    room.play(lost, "f13-f12");
    let first = room.come_back(1);
    room.press(first, "Block it");
    assert!(room[lost].status().ends_with("You did not get that seat, so you are watching."));
    assert_eq!((room[0].turns(), room.roster(first).banner.clone()), (2, None));
}

#[test]
fn at_a_table_the_opener_gives_a_seat_back_or_else_any_player() {
    let mut room = Room::with_guests(TABLE, &["Odo", "Ada"]);
    room.press(0, "Start the game");
    let lost = room.visit(&room.address());
    room.press(lost, "Get my seat back");
    room.press(lost, "Odo");
    assert_eq!([0, 2].map(|own| room.offers(own, "Allow it")), [true, false]);
    room.leave(0);
    room.wait(1);
    room.press(2, "Allow it");
    assert_eq!(room[lost].model.page.live().unwrap().seat, Some(1));
}

#[test]
fn a_seat_taken_with_storage_full_outlasts_a_reload() {
    let mut room = Room::at(BATTLE);
    let computer = Computer::new();
    computer.full.set(true);
    computer.has_room_in_tab.set(true);
    let friend = room.open(&computer, &room.address());
    room.join(friend, "Odo");
    assert!(room[friend].notices().starts_with("This browser cannot keep your seat."));
    room.play(0, "f4-f5");
    let reloaded = room.open(&computer, &room.address());
    room.play(reloaded, "f13-f12");
    assert_eq!(room[0].turns(), 2);
}
