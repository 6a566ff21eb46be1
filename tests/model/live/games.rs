//! Battles and tables, from the invitation to the result.

use cloister::model::{Action, BattleAction, Dialog, LudusAction, RelayOrder};

use super::relay::Line;
use super::{BATTLE, Room, TABLE};
use crate::model::tab::{Computer, Tab};

#[test]
fn a_friend_is_told_who_invites_and_joins_and_a_later_visitor_watches() {
    let mut room =
        Room::at("#/rithmomachia?position=start&opponent=live&rules=modern&side=odd&odd=Hild");
    assert!(room.address().starts_with("#/live?room=1."));
    room.wait(1);
    room.visit(&room.address());
    let lead = room[1].model.page.live().unwrap().roster.lead.clone().unwrap().plain();
    assert!(lead.starts_with("Hild invites you") && lead.contains("You play Even"), "{lead}");
    assert_eq!(room[1].model.cx.dialog, Some(Dialog::Room));
    room.press(1, "Join");
    assert_eq!((room[0].model.cx.dialog, room[1].model.cx.dialog), (None, None));
    assert_eq!([0, 1].map(|own| room[own].model.page.live().unwrap().is_called), [false, true]);
    let turn = room[1].battle().record.game.legal_turns()[0].to_string();
    room.play(1, &turn);
    room.visit(&room.address());
    assert_eq!([0, 1, 2].map(|own| room[own].turns()), [1; 3]);
    assert!(room[2].status().ends_with("You are watching."));
    room.act(0, BattleAction::OfferDraw);
    assert!(room[2].status().contains("Hild offers a draw."));
    assert!(!room[2].battle().is_local_turn() && room.computer(2).games().is_empty());
}

#[test]
fn taking_back_drawing_and_a_rematch_need_both() {
    let mut room = Room::with_guests(BATTLE, &["Odo"]);
    room.play(0, "f4-f5");
    room.act(0, Action::Undo);
    room.press(1, "Decline");
    assert!(room[0].status().ends_with("Odo said no to the undo.") && !room[0].battle().can_undo());
    room.play(1, "f13-f12");
    room.act(0, Action::Undo);
    assert_eq!(room[0].turns(), 2);
    room.press(1, "Allow it");
    assert_eq!([room[0].turns(), room[1].turns()], [0, 0]);
    room.play(0, "e4-e5");
    room.act(0, BattleAction::OfferDraw);
    room.press(1, "Accept the draw");
    room.press(0, "Rematch");
    assert_eq!(room[0].battle().record.result(), "draw");
    room.press(1, "Decline");
    assert!(room[0].status().ends_with("Odo declined a rematch.") && !room.offers(0, "Rematch"));
    room.press(1, "Rematch");
    room.press(0, "Rematch");
    room.wait(2);
    room.play(1, "f4-f5");
    room.act(0, BattleAction::Resign);
    room.wait(2);
    assert_eq!(room[1].battle().record.result(), "even");
    assert_eq!(room.computer(0).games().len(), 2);
}

#[test]
fn a_finished_game_leads_on_to_a_rematch_that_is_offered_or_else_to_a_new_room() {
    let mut room = Room::with_guests(BATTLE, &["Odo"]);
    room.act(1, BattleAction::Resign);
    let saved = format!("#/rithmomachia?game={}", room[1].battle().save_file.id);
    room.wait(2);
    room.leave(1);
    room.computer(1).close_tabs();
    let [looking, restless] = [(); 2].map(|()| room.open(&room.computer(1), &saved));
    room.wait(4);
    assert!(room[looking].model.page.live().is_none());
    room.act(restless, Action::PlayAgain);
    assert!(room.roster(restless).link.as_ref().is_some_and(|own| !own.ends_with(&room.address())));
    room.leave(looking);

    room.press(0, "Rematch");
    assert!(room.offers(0, "Send a reminder"));
    let friend = room.open(&room.computer(1), &saved);
    room.press(friend, "Rematch");
    assert!(room[friend].battle().is_local_turn());
}

#[test]
fn a_save_leads_back_to_its_room_and_holds_no_key() {
    let mut room = Room::with_guests(BATTLE, &["Odo"]);
    room.play(0, "f4-f5");
    let saved = format!("#/rithmomachia?game={}", room[1].battle().save_file.id);
    let second = room.open(&room.computer(1), &saved);
    assert_eq!(room[second].model.address.to_string(), room.address());
    room.play(second, "f13-f12");
    assert_eq!([0, 1, 2].map(|own| room[own].turns()), [2; 3]);
    assert_eq!((room.computer(1).games().len(), room[1].notices()), (1, String::new()));
    let secret = room.address().split('.').nth(1).unwrap().to_owned();
    assert!(!room.computer(1).games()[0].contains(&secret));
}

#[test]
fn a_turn_is_sending_until_the_relay_has_it_and_a_link_can_carry_it() {
    let mut room = Room::with_guests(BATTLE, &["Odo"]);
    room.set_line(0, Line::Dead);
    room.play(0, "f4-f5");
    assert_eq!(room[0].status(), "Sending your turn…");
    room.set_line(0, Line::Down);
    assert_eq!(room[0].status(), "Your turn is not sent yet. No connection. Trying again…");
    let link = room.link(0, "Send by link");
    assert_eq!(room[0].model.cx.dialog, None);

    room.leave(1);
    room.is_down = true;
    let cut = room.open(&room.computer(1), &link[..link.len() - 9]);
    assert!(room[cut].turns() == 0 && room[cut].notices().contains("incomplete or damaged"));
    let friend = room.open(&room.computer(1), &format!("{link})."));
    assert_eq!(room[friend].model.address.to_string(), room.address());
    room.play(friend, "f13-f12");
    room.is_down = false;
    room.set_line(0, Line::Good);
    room.wait(8);
    assert_eq!((room[0].turns(), room[friend].status()), (2, "Friend to play.".into()));
}

#[test]
fn when_the_relay_has_forgotten_both_are_told_and_have_a_way_on() {
    let mut room = Room::with_guests(BATTLE, &["Odo"]);
    room.leave(1);
    room.play(0, "f4-f5");
    assert!(
        room[0].status().ends_with("Your turn was sent. Odo is away.")
            && room.offers(0, "Send a reminder")
    );
    room.leave(0);
    room.retained.clear();
    let friend = room.come_back(1);
    assert!(room[friend].status().starts_with("The server had lost this game."));
    let friend = room.come_back(friend);
    assert_eq!(room[friend].battle().choices()[0].0.plain(), "Send by link");
    room.leave(friend);
    let opener = room.come_back(0);
    assert!(room[opener].status().starts_with("The server had lost this game. Send Odo a link"));
    room.leave(opener);
    let friend = room.come_back(friend);
    assert!(room[friend].turns() == 1 && room[friend].status().starts_with("Your turn."));
}

#[test]
fn leaving_for_links_is_asked_about_on_both_sides_and_can_be_undone() {
    let mut room = Room::with_guests(BATTLE, &["Odo"]);
    room.press(0, "Stop playing live");
    room.press(0, "Cancel");
    room.press(0, "Stop playing live");
    room.press(0, "Continue by link");
    assert!(room[0].model.page.live().is_none() && room[0].notices().contains("continues by link"));
    room.play(0, "f4-f5");
    let link = room[0].model.share_link().unwrap();
    let friend = room.open(&room.computer(1), &link[link.find('#').unwrap()..]);
    room.press(friend, "Continue by link");
    room.wait(1);
    assert_eq!((room[1].turns(), room[friend].turns(), room.computer(1).games().len()), (1, 1, 1));

    room.act(0, Dialog::Menu);
    room.act(0, Action::Go(room[0].model.left_room().unwrap()));
    room.press(0, "Continue live");
    assert_eq!((room[0].turns(), room[0].notices()), (0, String::new()));
    let games = room.computer(0).games();
    assert_eq!((games.len(), games.iter().filter(|game| game.contains("f4-f5")).count()), (2, 1));
}

#[test]
fn a_table_goes_on_without_those_who_have_gone() {
    let mut room =
        Room::with_guests("#/ludus?opponent=live&mode=pointer", &["Odo", "Ada", "Bruno"]);
    room.press(0, "Remove");
    assert_eq!(room[1].ludus().record.seats.len(), 4);
    room.press(0, "Remove");
    room.press(0, "Start the game");
    assert_eq!(room[2].ludus().record.seats.len(), 3);
    assert!(room[1].status().ends_with("You have been removed."));
    (0..4).rev().for_each(|index| room.act(index, LudusAction::Throw));
    assert_eq!(
        (room[3].turns(), room[2].ludus().button().1.is_some(), room[3].ludus().button().1),
        (1, true, None)
    );
    room.press(0, "Let the computer play");
    room.wait(7);
    assert_eq!(room[3].turns(), 2);
    room.press(2, "Take my seat back");
    room.act(3, LudusAction::Throw);
    room.act(0, LudusAction::Throw);
    room.wait(8);
    assert!(room[3].turns() == 4 && room[2].status().ends_with("Your turn to spin."));
}

#[test]
fn a_removed_player_can_be_brought_back_before_the_game_and_in_it() {
    let mut room = Room::with_guests(TABLE, &["Odo", "Ada"]);
    for is_begun in [false, true] {
        let last = room.roster(0).lines[1].name.plain();
        let index = if last == "Odo" { 1 } else { 2 };
        (0..2).for_each(|_| room.press(0, "Remove"));
        assert!(room[index].status().ends_with("You have been removed."));
        room.press(0, "Bring back");
        assert!(!room[index].status().contains("removed"));
        if !is_begun {
            room.wait(2);
            room.press(0, "Start the game");
        }
    }
    assert_eq!(room[0].ludus().record.seats.len(), 3);
}

#[test]
fn a_table_needs_no_opener_and_everyone_gets_its_result() {
    let mut room = Room::with_guests(TABLE, &["Odo", "Ada"]);
    room.leave(0);
    room.press(1, "Start now: Player 1 is away");
    room.set_line(2, Line::Down);
    assert_eq!(room[2].ludus().button().0.plain(), "Spin the needle");
    room.set_line(2, Line::Good);
    room.wait(8);
    room.press(2, "Let the computer play");
    for _ in 0..2 {
        room.wait(7);
        (1..3).for_each(|index| room.act(index, LudusAction::Throw));
    }
    room.press(2, "Play again");
    assert_eq!((room[1].turns(), room[2].turns()), (6, 0));
    assert!(room[1].status().ends_with("There is a new game."));

    let opener = room.come_back(0);
    assert_eq!(room[opener].ludus().record, room[1].ludus().record);
    assert_eq!(room.computer(0).games().iter().filter(|own| !own.contains("\"open\"")).count(), 1);
    room.press(opener, "Go to the new game");
    assert_eq!((room[opener].turns(), room[opener].model.cx.dialog), (0, Some(Dialog::Room)));
}

#[test]
fn an_opener_who_is_there_but_does_not_throw_stalls_nobody() {
    let mut room = Room::with_guests(TABLE, &["Odo"]);
    room.press(0, "Start the game");
    room.wait(100);
    assert_eq!(room.roster(1).banner, None);
    room.wait(30);
    assert_eq!(
        room.roster(1).banner.clone().unwrap().words.plain(),
        "The table is waiting for Player 1."
    );
    room.press(1, "Let the computer play");
    room.wait(7);
    assert!(room[1].turns() == 1 && room[0].status().ends_with("The computer plays for you."));
}

#[test]
fn a_fifth_player_changes_no_terms_but_the_opener_may() {
    let mut room = Room::with_guests("#/ludus?opponent=live", &["Odo", "Ada", "Bruno", "Eda"]);
    let ending = |room: &Room| room[4].ludus().record.game.rules().ending.to_string();
    assert_eq!(ending(&room), "first-10");
    room.press(0, "Play 10 rounds instead");
    assert_eq!(ending(&room), "noon-10");
}

#[test]
fn without_a_relay_links_remain_and_a_gallery_does_not_ask() {
    let mut room = Room::default();
    room.has_no_relay = true;
    room.visit(BATTLE);
    assert_eq!(room[0].model.address.to_string(), "#/rithmomachia?position=start&opponent=friend");
    assert_eq!(room[0].notices(), "Live play is not offered here.");
    for address in [BATTLE, "#/live/class?", "#/live?room=1"] {
        let gallery = Tab::open(&Computer::new(), &format!("{address}&kiosk=60"));
        assert!(gallery.orders.iter().all(|order| matches!(order, RelayOrder::Leave)));
    }
}

#[test]
fn a_game_by_links_does_not_resume_a_live_one_on_the_same_terms() {
    let room = Room::at("#/rithmomachia?opponent=live");
    let by_links = Tab::open(&room.computer(0), "#/rithmomachia?opponent=friend");
    assert_eq!(
        (room.computer(0).games().len(), by_links.model.address.route.is_live()),
        (1, false)
    );
}
