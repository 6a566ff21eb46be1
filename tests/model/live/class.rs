//! A class that throws together.

use cloister::model::{DiceEdit, LiveAction, LudusAction, Page, RealDiceAction};

use super::Room;
use super::relay::Line;

const CLASS: &str = "#/live/class";

fn told(room: &Room, index: usize) -> String {
    room.class(index).status.plain()
}

fn file(room: &mut Room, index: usize) -> String {
    room.act(index, LiveAction::Download);
    room[index].downloads.last().unwrap().1.clone()
}

#[test]
fn a_class_throws_on_screen_with_real_dice_in_two_tabs_and_into_a_pause() {
    let mut room = Room::with_guests(CLASS, &["", ""]);
    let second = room.open(&room.computer(1), &room.address());
    room.set_line(2, Line::Down);
    [1, second, 1].into_iter().for_each(|index| room.act(index, LudusAction::Throw));
    room.act(0, LiveAction::Do(vec![cloister::live::RoomEvent::Pause(true)]));
    for action in [
        RealDiceAction::Use(true),
        RealDiceAction::Edit(DiceEdit::Type("6 6 6".into())),
        RealDiceAction::Submit,
    ] {
        room.act(2, action);
    }
    assert!(told(&room, 2).ends_with("Not sent yet: 1."));
    room.set_line(2, Line::Good);
    room.wait(8);
    assert_eq!(told(&room, 0), "Paused. 2 pupils are here. 4 throws so far.");
    assert!(file(&mut room, 0).contains("2,6,6,6,18,Humilitas,1"));
}

#[test]
fn a_teacher_finds_the_class_again_with_what_was_thrown_meanwhile() {
    let mut room = Room::at(CLASS);
    room.leave(0);
    let pupil = room.visit(&room.address());
    room.join(pupil, "");
    room.act(pupil, LudusAction::Throw);
    room.wait(1);
    room.leave(pupil);
    let Page::Home(home) = &room[0].model.page else { panic!("not at home") };
    let [(words, route)] = &home.unfinished[..] else { panic!("no way back") };
    let address = cloister::route::Address::from(route.clone()).to_string();
    assert_eq!((words.plain().as_str(), address), ("Back to your class", room.address()));

    room.computer(0).pass(400 * cloister::model::DAY);
    let other = room.open(&room.computer(0), "#/rithmomachia?opponent=live");
    room.leave(other);
    let teacher = room.open(&room.computer(0), "#/live/last-class");
    room.wait(6);
    assert_eq!(told(&room, teacher), "0 pupils are here. 1 throw so far.");
    let link = room.link(teacher, "Continue on another device");
    let projector = room.visit(&link);
    room.wait(6);
    assert!(told(&room, projector).contains("0 throws so far. Still to come: 1,"));
}

#[test]
fn a_pupil_is_removed_with_their_throws_or_without_and_can_be_brought_back() {
    let mut room = Room::with_guests(CLASS, &["", ""]);
    (1..3).for_each(|index| room.act(index, LudusAction::Throw));
    for (answer, left) in
        [("Remove, with their throws (1)", 1), ("Remove, and keep their throws", 2)]
    {
        room.wait(2);
        room.press(0, "Remove");
        room.press(0, answer);
        assert_eq!(file(&mut room, 0).lines().count(), 1 + left);
        assert_eq!(told(&room, 1), "You have been removed.");
        room.press(0, "Bring back");
        assert_eq!(file(&mut room, 0).lines().count(), 3);
    }
}
