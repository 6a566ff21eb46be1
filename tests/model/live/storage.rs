//! What a room keeps in storage, and what was stored by earlier versions.

use std::collections::BTreeMap;
use std::rc::Rc;

use cloister::model::saved::rooms::Standing;
use cloister::model::{BattleAction, GamesAction, LudusAction, Page};

use super::relay::Line;
use super::{BATTLE, Room};
use crate::model::tab::Computer;

/// The bytes of the keys that begin so, and of their texts.
fn size(texts: &BTreeMap<String, String>, prefix: &str) -> usize {
    let own = texts.iter().filter(|(key, _)| key.starts_with(prefix));
    own.map(|(key, text)| key.len() + text.len()).sum()
}

fn live_size(room: &Room, index: usize) -> usize {
    size(&room.computer(index).stored.borrow(), "cloister:live:")
}

/// Quiet moves, so that the game does not end.
fn play_on(room: &mut Room, players: [usize; 2], count: usize) {
    for _ in 0..count {
        let index = players.into_iter().find(|&own| room[own].battle().is_local_turn()).unwrap();
        let mut turns = room[index].battle().record.game.legal_turns();
        turns.retain(|turn| turn.victim().is_none());
        let turn = turns[room[index].turns() * 7919 % turns.len()];
        room.play(index, &turn.to_string());
        room.wait(1);
    }
}

fn standing(room: &mut Room, index: usize) -> Option<Standing> {
    let list = room.open(&room.computer(index), "#/games");
    let Page::Games(list) = &room[list].model.page else { panic!("not at the list") };
    list.rows[0].standing
}

#[test]
fn saved_games_tell_a_live_game_from_another_and_an_unsent_turn_from_a_sent_one() {
    let mut room = Room::with_guests(BATTLE, &["Odo"]);
    room.set_line(0, Line::Dead);
    room.play(0, "f4-f5");
    assert_eq!(standing(&mut room, 0), Some(Standing::Sending));
    let opener = room.come_back(0);
    assert_eq!((standing(&mut room, 0), room[1].turns()), (Some(Standing::Live), 1));
    room.act(opener, BattleAction::Resign);
    assert_eq!(standing(&mut room, 0), None);
}

#[test]
fn a_finished_game_keeps_little_more_than_its_record_and_deleting_it_frees_all() {
    let mut room = Room::with_guests(BATTLE, &["Odo"]);
    play_on(&mut room, [0, 1], 90);
    room.act(0, BattleAction::Resign);
    room.wait(4);
    assert!(room.retained.is_empty());
    let (record, live) =
        (size(&room.computer(0).stored.borrow(), "cloister:game:"), live_size(&room, 0));
    assert!(live < 400 && record + live < 2000, "{record} and {live}");

    let reloaded = room.open(&room.computer(0), &room.address());
    assert!(room.offers(reloaded, "Rematch"));
    room.leave(reloaded);
    room.leave(1);
    let later = room.come_back(0);
    assert_eq!((room[later].turns(), room[later].model.page.live()), (90, None));

    let id = room[later].battle().save_file.id.clone();
    let list = room.open(&room.computer(0), "#/games");
    room.act(list, GamesAction::Delete(id.clone()));
    assert_eq!(room.computer(0).stored.borrow().keys().collect::<Vec<_>>(), ["cloister:name:1"]);
    room.act(list, GamesAction::Undelete(id));
    assert_eq!(live_size(&room, 0), live);
}

#[test]
fn a_result_that_the_relay_forgot_is_sent_again_when_the_friend_asks() {
    let mut room = Room::with_guests(BATTLE, &["Odo"]);
    play_on(&mut room, [0, 1], 2);
    room.leave(1);
    room.act(0, BattleAction::Resign);
    room.leave(0);
    assert!(live_size(&room, 0) < 850);
    room.retained.clear();
    let friend = room.come_back(1);
    room.act(friend, BattleAction::OfferDraw);
    let link = room.link(friend, "Send by link");
    room.computer(0).close_tabs();
    room.open(&room.computer(0), &link);
    room.wait(6);
    assert_eq!(room[friend].battle().record.result(), "odd");
}

#[test]
fn no_other_history_replaces_a_finished_game() {
    let mut room = Room::with_guests(BATTLE, &["Odo"]);
    let copy = Computer::new();
    copy.stored.replace(room.computer(0).stored.borrow().clone());
    play_on(&mut room, [0, 1], 2);
    room.act(1, BattleAction::Resign);
    room.wait(4);
    (0..2).for_each(|index| room.leave(index));
    let stale = room.open(&copy, &room.address());
    room.act(stale, BattleAction::Resign);
    let friend = room.come_back(1);
    assert_eq!((room[friend].turns(), room[friend].battle().record.result()), (2, "even"));
}

#[test]
fn a_backup_from_a_rematch_brings_an_older_copy_of_its_room_up_to_date() {
    let mut room = Room::with_guests(BATTLE, &["Odo"]);
    room.act(1, BattleAction::Resign);
    room.wait(4);
    let copy = Computer::new();
    copy.stored.replace(room.computer(1).stored.borrow().clone());
    copy.close_tabs();
    (0..2).for_each(|index| room.press(index, "Rematch"));
    room.play(1, "f4-f5");
    let [list, other] = [room.computer(1), copy.clone()].map(|own| room.open(&own, "#/games"));
    room.act(list, GamesAction::DownloadAll);
    room.act(other, GamesAction::Restore(room[list].downloads[0].1.clone().into_bytes()));
    room.leave(other);
    let Page::Home(home) = &room[other].model.page else { panic!("not at home") };
    assert_eq!(home.unfinished[0].0.plain(), "Your live game of Rithmomachia");
}

#[test]
fn a_throw_writes_as_little_late_as_early() {
    let mut room = Room::with_guests("#/ludus?opponent=live&ending=noon-2000", &["Odo"]);
    room.press(0, "Start the game");
    let computer = room.computer(0);
    let mut write = |throws: usize| {
        computer.written.take();
        let goal = room[0].turns() + throws;
        while room[0].turns() < goal {
            (0..2).for_each(|index| room.act(index, LudusAction::Throw));
            room.wait(1);
        }
        let written = computer.written.take().into_iter();
        written.filter(|(key, _)| key.starts_with("cloister:live:")).map(|own| own.1).sum::<usize>()
    };
    let [early, _, late] = [200, 600, 200].map(&mut write);
    assert!(late < early * 5 / 4, "{early} then {late}");
}

/// Each device of a fixture, by its name.
fn device(version: u32, name: &str) -> (Rc<Computer>, String) {
    let text =
        std::fs::read_to_string(format!("tests/fixtures/live-{version}/{name}.json")).unwrap();
    let (address, stored) = serde_json::from_str(&text).unwrap();
    let computer = Computer::new();
    computer.pass(name.len() as u64 * 1_000_003);
    *computer.stored.borrow_mut() = stored;
    (computer, address)
}

#[test]
fn stored_rooms_of_each_version_open_whole_and_can_be_finished() {
    for version in [1, 2] {
        let mut room = Room::default();
        let open = |room: &mut Room, name| {
            let (computer, address) = device(version, name);
            let index = room.open(&computer, &address);
            room.wait(8);
            assert_eq!(size(&computer.stored.borrow(), "cloister:live:1:"), 0);
            index
        };
        // Odo left before Hild's last turn.
        let odo = open(&mut room, "odo");
        assert_eq!(room[odo].turns(), 4);
        let hild = open(&mut room, "hild");
        assert_eq!([room[hild].turns(), room[odo].turns()], [5, 5]);
        play_on(&mut room, [hild, odo], 3);
        room.act(odo, BattleAction::Resign);
        assert_eq!((room[hild].battle().record.result(), room[hild].turns()), ("even", 8));
        assert_eq!(room.computer(hild).games().len(), 1);

        let players = ["opener", "guest"].map(|name| open(&mut room, name));
        assert_eq!(room[players[1]].turns(), 3);
        for _ in 0..3 {
            players.into_iter().for_each(|index| room.act(index, LudusAction::Throw));
            room.wait(1);
        }
        assert!(players.map(|own| room[own].ludus().record.result() != "open") == [true; 2]);

        let teacher = open(&mut room, "teacher");
        let pupil = open(&mut room, "pupil");
        room.act(pupil, LudusAction::Throw);
        room.wait(2);
        assert_eq!(room.class(teacher).status.plain(), "1 pupil is here. 4 throws so far.");
    }
}

#[test]
fn a_turn_that_a_relay_holds_in_version_1_is_read_and_then_cleared() {
    use base64::Engine;
    let (hild, address) = device(1, "hild");
    let stored =
        hild.stored.borrow().iter().find(|own| own.0.contains(":room:")).unwrap().1.clone();
    let stored: serde_json::Value = serde_json::from_str(&stored).unwrap();
    let invitation: cloister::live::Invitation =
        address.split_once('=').unwrap().1.parse().unwrap();
    let mut room = Room::default();
    for (index, entry) in stored["entries"].as_array().unwrap().iter().enumerate() {
        let plain =
            base64::engine::general_purpose::URL_SAFE_NO_PAD.decode(entry.as_str().unwrap());
        let packet = invitation.seal(&plain.unwrap(), &(Rc::new(|| 7_u64) as _));
        room.retained.insert(format!("cloister/{}/all/id{}", invitation.room, 99 - index), packet);
    }
    let odo = room.open(&device(1, "odo").0, &address);
    assert_eq!(room[odo].turns(), 5);
    room.wait(16);
    assert_eq!(room.retained.len(), 1);
}

#[test]
fn a_class_of_version_1_waits_for_its_link_and_a_watchers_room_goes() {
    let (teacher, watcher) = (device(1, "teacher").0, device(1, "odo").0);
    let stored = watcher.stored.take().into_iter().filter(|(key, _)| key.contains(":room:"));
    for (key, text) in stored {
        let mut room: serde_json::Value = serde_json::from_str(&text).unwrap();
        (room["game"], room["asking"]) = Default::default();
        watcher.stored.borrow_mut().insert(key, room.to_string());
    }
    let mut room = Room::default();
    let kept = [teacher, watcher].map(|own| {
        let index = room.open(&own, "#/");
        live_size(&room, index) > 0
    });
    assert_eq!(kept, [true, false]);
}

#[test]
fn the_first_sample_of_version_1_opens_and_its_room_goes_if_its_game_was_deleted() {
    let stored = std::fs::read_to_string("tests/fixtures/v1/live.json").unwrap();
    let invitation = std::fs::read_to_string("tests/fixtures/v1/invitation.txt").unwrap();
    let (computer, mut room) = (Computer::new(), Room::default());
    *computer.stored.borrow_mut() = serde_json::from_str(&stored).unwrap();
    room.open(&computer, invitation.trim());
    room.play(0, "f13-f12");
    assert_eq!((room[0].turns(), room[0].battle().record.names.odd.as_str()), (2, "Odo"));

    *computer.stored.borrow_mut() = serde_json::from_str(&stored).unwrap();
    computer.stored.borrow_mut().retain(|key, _| !key.starts_with("cloister:game:"));
    room.open(&computer, "#/");
    assert_eq!(live_size(&room, 0), 0);
}
