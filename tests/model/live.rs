//! Live rooms as their pages show them, through a relay that loses nothing.

use std::collections::BTreeMap;
use std::rc::Rc;

use cloister::model::edition::Relay;
use cloister::model::live::{LivePage, Part};
use cloister::model::{
    Action, BattleAction, Dialog, DiceEdit, LiveAction, LudusAction, Page, RealDiceAction,
    RelayOrder,
};

use crate::model::tab::{Computer, Tab};

const BATTLE: &str = "#/rithmomachia?opponent=live";

#[derive(Default)]
pub struct Room {
    /// Each with its computer, and the start of the topics that it hears.
    tabs: Vec<(Tab, Rc<Computer>, Vec<String>)>,
    retained: BTreeMap<String, Vec<u8>>,
    has_no_relay: bool,
}

impl std::ops::Index<usize> for Room {
    type Output = Tab;

    fn index(&self, index: usize) -> &Tab {
        &self.tabs[index].0
    }
}

impl Room {
    fn at(address: &str) -> Room {
        let mut room = Room::default();
        room.visit(address);
        room
    }

    pub fn with_guests(address: &str, names: &[&str]) -> Room {
        let mut room = Room::at(address);
        for name in names {
            let guest = room.visit(&room.address());
            room.act(guest, LiveAction::TypeName((*name).into()));
            room.act(guest, LiveAction::Join { with_help: false });
        }
        room.wait(1);
        room
    }

    #[cfg(feature = "ssr")]
    pub fn into_opener(mut self) -> Tab {
        self.tabs.remove(0).0
    }

    fn address(&self) -> String {
        self[0].model.address.to_string()
    }

    fn visit(&mut self, address: &str) -> usize {
        let computer = Computer::new();
        // Its chance comes from its clock.
        computer.pass(1_000_003 * (1 + self.tabs.len() as u64).pow(2));
        self.open(&computer, address)
    }

    fn open(&mut self, computer: &Rc<Computer>, address: &str) -> usize {
        self.tabs.push((Tab::open(computer, address), computer.clone(), Vec::new()));
        self.relay();
        self.tabs.len() - 1
    }

    fn computer(&self, index: usize) -> Rc<Computer> {
        self.tabs[index].1.clone()
    }

    fn act(&mut self, index: usize, action: impl Into<Action>) {
        self.tabs[index].0.act(action);
        self.relay();
    }

    fn play(&mut self, index: usize, turn: &str) {
        self.tabs[index].0.play(turn);
        self.relay();
    }

    fn press(&mut self, index: usize, label: &str) {
        let live = self[index].model.page.live().unwrap();
        let lines = live.roster.lines.iter().flat_map(|line| line.choices.clone());
        let mut choices = [live.choices.clone(), live.roster.choices.clone()].concat();
        choices.extend(lines);
        if let Page::Battle(state) = &self[index].model.page {
            choices.extend(state.choices());
        }
        let (_, action) = choices.into_iter().find(|(own, _)| own.plain() == label).expect(label);
        self.act(index, action);
    }

    fn cut_off(&mut self, index: usize) {
        self.tabs[index].2.clear();
        self.act(index, LiveAction::Lost);
    }

    fn wait(&mut self, ticks: u32) {
        for index in (0..ticks).flat_map(|_| 0..self.tabs.len()).collect::<Vec<_>>() {
            self.tabs[index].1.pass(500);
            self.act(index, LiveAction::Tick);
        }
    }

    fn relay(&mut self) {
        while let Some(index) = self.tabs.iter().position(|(tab, ..)| !tab.orders.is_empty()) {
            let (tab, _, topics) = &mut self.tabs[index];
            let hears =
                |topics: &[String], topic: &str| topics.iter().any(|own| topic.starts_with(own));
            match tab.orders.remove(0) {
                RelayOrder::Find => {
                    let relay = Relay { url: "/relay".into(), site: None };
                    tab.act(LiveAction::Found((!self.has_no_relay).then_some(relay)))
                }
                RelayOrder::Connect { filters, .. } => {
                    *topics = filters.iter().map(|own| own.trim_end_matches('+').into()).collect();
                    tab.act(LiveAction::Connected);
                    let kept = self.retained.iter().filter(|(topic, _)| hears(topics, topic));
                    tab.act(LiveAction::Heard(kept.map(|(_, packet)| packet.clone()).collect()));
                }
                RelayOrder::Publish(posts) => {
                    for post in posts {
                        for (tab, ..) in
                            self.tabs.iter_mut().filter(|own| hears(&own.2, &post.topic))
                        {
                            tab.act(LiveAction::Heard(vec![post.packet.clone()]));
                        }
                        self.retained.extend(post.retain.then_some((post.topic, post.packet)));
                    }
                }
                RelayOrder::Leave => topics.clear(),
            }
        }
    }
}

#[test]
fn a_friend_is_told_who_invites_and_joins_and_a_later_visitor_watches() {
    let mut room = Room::at("#/rithmomachia?opponent=live&rules=modern&side=odd&odd=Hild");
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
    assert!(!room[2].battle().is_local_turn() && room.computer(2).games().is_empty());
}

#[test]
fn taking_back_drawing_and_a_rematch_need_both() {
    let mut room = Room::with_guests(BATTLE, &["Odo"]);
    room.play(0, "f4-f5");
    room.act(0, Action::Undo);
    room.press(1, "Decline");
    assert!(
        room[0].status().ends_with("Odo says the turn stands.") && !room[0].battle().can_undo()
    );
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
    room.press(1, "Rematch");
    room.play(1, "f4-f5");
    room.act(0, BattleAction::Resign);
    assert_eq!(room[1].battle().record.result(), "even");
    assert_eq!(room.computer(0).games().len(), 2);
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

    let mut list = Tab::open(&room.computer(1), "#/games");
    let download = cloister::model::GamesAction::DownloadAll;
    let backup = format!("{:?}", list.model.update(download.into()));
    assert!(backup.contains("f13-f12") && !backup.contains("cloister:live:"));
}

#[test]
fn without_the_relay_a_game_goes_on_by_links_as_one_game() {
    let mut room = Room::with_guests(BATTLE, &["Odo"]);
    let address = room.address();
    room.cut_off(0);
    room.play(0, "f4-f5");
    assert!(room[0].status().contains("out of reach"));
    room.press(0, "Go on by links");
    let link = room[0].model.offered_address().unwrap();
    let by_link = room.open(&room.computer(1), &link[link.find('#').unwrap()..]);
    room.play(by_link, "f13-f12");
    assert_eq!((room[by_link].turns(), room.computer(1).games().len()), (2, 1));
    room.wait(1);
    let again = room.open(&room.computer(1), &address);
    for tab in [1, again] {
        assert_eq!(
            (room[tab].turns(), room[tab].notices().as_str()),
            (2, "This game has gone on by links.")
        );
    }
}

#[test]
fn a_table_goes_on_without_those_who_have_gone() {
    let mut room =
        Room::with_guests("#/ludus?opponent=live&mode=pointer", &["Odo", "Ada", "Bruno"]);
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
    room.wait(8);
    assert_eq!(room[3].turns(), 2);
    room.press(2, "Take my seat back");
    room.act(3, LudusAction::Throw);
    room.act(0, LudusAction::Throw);
    room.wait(8);
    assert!(room[3].turns() == 4 && room[2].status().ends_with("Your turn to spin."));
}

#[test]
fn a_class_throws_on_screen_and_with_real_dice() {
    let mut room = Room::with_guests("#/live/class", &["", ""]);
    room.act(1, LudusAction::Throw);
    for action in [
        RealDiceAction::Use(true),
        RealDiceAction::Edit(DiceEdit::Type("6 6 6".into())),
        RealDiceAction::Submit,
    ] {
        room.act(2, action);
    }
    room.wait(1);
    let reloaded = room.open(&room.computer(0), &room.address());
    let Page::Live(page) = &room[reloaded].model.page else { panic!("not in a class") };
    let LivePage::Class(view) = &**page else { panic!("not in a class") };
    assert!(matches!(&view.part, Part::Teacher { tally, .. } if tally.turns == 2));
    let file = format!("{:?}", room.tabs[0].0.model.update(LiveAction::Download.into()));
    assert!(file.contains("2,6,6,6,18,Humilitas,1"), "{file}");
}

#[test]
fn without_a_relay_links_remain_and_a_gallery_does_not_ask() {
    let mut room = Room { has_no_relay: true, ..Room::default() };
    room.visit(BATTLE);
    assert_eq!(room.address(), "#/rithmomachia?opponent=friend");
    assert_eq!(room[0].notices(), "Live play is not offered here.");
    for address in [BATTLE, "#/live/class?", "#/live?room=1"] {
        let gallery = Tab::open(&Computer::new(), &format!("{address}&kiosk=60"));
        assert!(gallery.orders.iter().all(|order| matches!(order, RelayOrder::Leave)));
    }
}

#[test]
fn a_stored_room_of_version_1_opens() {
    let stored = std::fs::read_to_string("tests/fixtures/v1/live.json").unwrap();
    let computer = Computer::new();
    *computer.stored.borrow_mut() = serde_json::from_str(&stored).unwrap();
    let mut room = Room::default();
    room.open(
        &computer,
        std::fs::read_to_string("tests/fixtures/v1/invitation.txt").unwrap().trim(),
    );
    room.play(0, "f13-f12");
    assert_eq!((room[0].turns(), room[0].battle().record.names.odd.as_str()), (2, "Odo"));
}
