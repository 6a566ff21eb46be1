//! Tabs round a relay that loses nothing, unless it is told to.

use std::collections::BTreeMap;
use std::rc::Rc;

use cloister::live::Post;
use cloister::model::edition::Relay;
use cloister::model::live::{ClassView, LivePage, Prompt, Roster};
use cloister::model::{Action, Dialog, LiveAction, Page, RelayOrder};
use cloister::text::Phrase;

use crate::model::tab::{Computer, Tab};

#[derive(Default, PartialEq)]
pub enum Line {
    #[default]
    Good,
    /// The page is told.
    Down,
    /// The page is not.
    Dead,
}

struct Browser {
    tab: Tab,
    computer: Rc<Computer>,
    line: Line,
    /// The start of the topics that it hears, and its will.
    connection: Option<(Vec<String>, Post)>,
}

impl Browser {
    fn hears(&self, topic: &str) -> bool {
        let mut filters = self.connection.iter().flat_map(|(filters, _)| filters);
        self.line == Line::Good && filters.any(|own| topic.starts_with(own.trim_end_matches('+')))
    }
}

#[derive(Default)]
pub struct Room {
    tabs: Vec<Browser>,
    pub retained: BTreeMap<String, Vec<u8>>,
    invitation: String,
    /// It takes no new connection.
    pub is_down: bool,
    pub has_no_relay: bool,
}

impl std::ops::Index<usize> for Room {
    type Output = Tab;

    fn index(&self, index: usize) -> &Tab {
        &self.tabs[index].tab
    }
}

impl Room {
    pub fn at(address: &str) -> Room {
        let mut room = Room::default();
        room.visit(address);
        room.invitation = room[0].model.address.to_string();
        room.wait(1);
        room
    }

    pub fn with_guests(address: &str, names: &[&str]) -> Room {
        let mut room = Room::at(address);
        for name in names {
            let guest = room.visit(&room.address());
            room.join(guest, name);
            room.wait(1);
        }
        room.wait(5);
        room
    }

    #[cfg(feature = "ssr")]
    pub fn into_opener(mut self) -> Tab {
        self.tabs.remove(0).tab
    }

    /// The invitation of the first room that was opened.
    pub fn address(&self) -> String {
        self.invitation.clone()
    }

    pub fn visit(&mut self, address: &str) -> usize {
        let computer = Computer::new();
        // Its chance comes from its clock.
        computer.pass(1_000_003 * (1 + self.tabs.len() as u64).pow(2));
        self.open(&computer, address)
    }

    pub fn open(&mut self, computer: &Rc<Computer>, address: &str) -> usize {
        let (tab, computer) = (Tab::open(computer, address), computer.clone());
        self.tabs.push(Browser { tab, computer, line: Line::Good, connection: None });
        self.relay();
        self.tabs.len() - 1
    }

    pub fn computer(&self, index: usize) -> Rc<Computer> {
        self.tabs[index].computer.clone()
    }

    pub fn act(&mut self, index: usize, action: impl Into<Action>) {
        self.pass(300);
        self.tabs[index].tab.act(action);
        self.relay();
    }

    pub fn play(&mut self, index: usize, turn: &str) {
        self.pass(300);
        self.tabs[index].tab.play(turn);
        self.relay();
    }

    /// What an action asks of the browser, which is not carried out.
    pub fn effects(&mut self, index: usize, action: Action) -> Vec<cloister::model::Effect> {
        self.tabs[index].tab.model.update(action)
    }

    pub fn join(&mut self, index: usize, name: &str) {
        self.act(index, LiveAction::TypeName(name.into()));
        self.act(index, LiveAction::Join { with_help: false });
    }

    pub fn class(&self, index: usize) -> &ClassView {
        let Page::Live(page) = &self[index].model.page else { panic!("not in a class") };
        let LivePage::Class(view) = &**page else { panic!("not in a class") };
        view
    }

    pub fn roster(&self, index: usize) -> &Roster {
        self[index].model.page.live().map_or_else(|| &self.class(index).roster, |live| &live.roster)
    }

    pub fn question(&self, index: usize) -> &Prompt {
        match &self[index].model.page {
            Page::Live(page) if matches!(**page, LivePage::Asking(_)) => {
                let LivePage::Asking(prompt) = &**page else { unreachable!() };
                prompt
            }
            _ => self.roster(index).question.as_ref().expect("nothing is asked"),
        }
    }

    /// The address in the link that a button hands over.
    pub fn link(&mut self, index: usize, label: &str) -> String {
        self.press(index, label);
        let (_, link) = self.question(index).link.clone().unwrap();
        self.press(index, "Done");
        link[link.find('#').unwrap()..].into()
    }

    /// The buttons on the page, or in the room's dialog.
    fn buttons(&self, index: usize) -> Vec<(Phrase, Action)> {
        let page = &self[index].model.page;
        let is_asking = matches!(page, Page::Live(page) if matches!(**page, LivePage::Asking(_)));
        if is_asking || self.roster(index).question.is_some() {
            assert!(is_asking || self[index].model.cx.dialog == Some(Dialog::Room));
            return self.question(index).choices.clone();
        }
        let Roster { choices, tools, banner, lines, .. } = self.roster(index).clone();
        let on_board = match page {
            Page::Battle(state) => state.choices(),
            _ => page.live().map(|live| live.choices.clone()).unwrap_or_default(),
        };
        let banner = banner.map(|own| own.choices).unwrap_or_default();
        let lines = lines.into_iter().flat_map(|line| line.choices).collect();
        [banner, on_board, choices, tools, lines].concat()
    }

    pub fn offers(&self, index: usize, label: &str) -> bool {
        self.buttons(index).iter().any(|(own, _)| own.plain() == label)
    }

    pub fn press(&mut self, index: usize, label: &str) {
        let button = self.buttons(index).into_iter().find(|(own, _)| own.plain() == label);
        self.act(index, button.expect(label).1);
    }

    pub fn set_line(&mut self, index: usize, line: Line) {
        self.tabs[index].line = line;
        if self.tabs[index].line != Line::Dead {
            self.hang_up(index);
            self.act(index, LiveAction::Lost { is_refused: false });
        }
    }

    /// Its tab goes to the home page.
    pub fn leave(&mut self, index: usize) {
        self.act(index, Action::Go(cloister::route::Route::Home));
    }

    /// The tab is closed, and the invitation opened in a new one.
    pub fn come_back(&mut self, index: usize) -> usize {
        self.leave(index);
        self.computer(index).close_tabs();
        let index = self.open(&self.computer(index), &self.address());
        self.wait(6);
        index
    }

    /// Lets so many half seconds pass.
    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.pass(500);
            for index in 0..self.tabs.len() {
                self.tabs[index].tab.act(LiveAction::Tick);
                self.relay();
            }
        }
    }

    fn pass(&self, milliseconds: u64) {
        for (index, Browser { computer, .. }) in self.tabs.iter().enumerate() {
            if !self.tabs[..index].iter().any(|other| Rc::ptr_eq(&other.computer, computer)) {
                computer.pass(milliseconds);
            }
        }
    }

    fn hang_up(&mut self, index: usize) {
        self.tabs[index].connection.take().into_iter().for_each(|(_, will)| self.publish(will));
    }

    pub fn publish(&mut self, Post { topic, packet, retain }: Post) {
        for browser in self.tabs.iter_mut().filter(|browser| browser.hears(&topic)) {
            browser.tab.act(LiveAction::Heard(vec![(topic.clone(), packet.clone())]));
        }
        self.retained.extend(retain.then_some((topic, packet)));
        self.retained.retain(|_, packet| !packet.is_empty());
    }

    fn relay(&mut self) {
        while let Some(index) = self.tabs.iter().position(|own| !own.tab.orders.is_empty()) {
            let browser = &mut self.tabs[index];
            match browser.tab.orders.remove(0) {
                RelayOrder::Find => {
                    let relay = Relay { url: "/relay".into(), ..Relay::default() };
                    browser.tab.act(LiveAction::Found((!self.has_no_relay).then_some(relay)))
                }
                RelayOrder::Connect { .. } if browser.line != Line::Good || self.is_down => {
                    browser.tab.act(LiveAction::Lost { is_refused: false })
                }
                RelayOrder::Connect { filters, will, .. } => {
                    browser.connection = Some((filters, will));
                    browser.tab.act(LiveAction::Connected);
                    let kept =
                        self.retained.clone().into_iter().filter(|own| browser.hears(&own.0));
                    browser.tab.act(LiveAction::Heard(kept.collect()));
                }
                RelayOrder::Publish(posts) if browser.line == Line::Good => {
                    posts.into_iter().for_each(|post| self.publish(post))
                }
                RelayOrder::Publish(_) => {}
                RelayOrder::Leave => self.hang_up(index),
            }
        }
    }
}
