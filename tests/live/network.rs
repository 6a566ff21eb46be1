//! Devices round a relay, on a network that drops, doubles and reorders.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use cloister::live::{LARGEST_PACKET, Peer, Post, Random, Room, Terms};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64;

/// A hosted broker's quota for each client.
const MOST_POSTS_A_SECOND: usize = 10;

/// A device's connection.
struct Line {
    filters: Vec<String>,
    will: Post,
    posted: Vec<u64>,
}

pub struct Network {
    /// The opener is the first.
    pub peers: Vec<Peer>,
    pub random: Random,
    /// Every post that the relay has been given.
    pub seen: Vec<Post>,
    pub retained: BTreeMap<String, Vec<u8>>,
    lines: BTreeMap<usize, Line>,
    in_flight: Vec<(usize, Post)>,
    pub now: u64,
}

pub fn pairs(terms: &[(&str, &str)]) -> Vec<(String, String)> {
    terms.iter().map(|&(name, value)| (name.into(), value.into())).collect()
}

impl Network {
    /// A room that the relay has, with nobody but its opener.
    pub fn opened(seed: u64, terms: Terms) -> Network {
        let source = RefCell::new(Pcg64::seed_from_u64(seed));
        let random: Random = Rc::new(move || source.borrow_mut().next_u64());
        let peers = vec![Peer::open(terms, random.clone()).unwrap()];
        let (seen, retained, lines, in_flight) = Default::default();
        let mut network = Network { peers, random, seen, retained, lines, in_flight, now: 100_000 };
        network.connect(0);
        network.flush();
        network
    }

    /// A room whose guests have all been seated, in order.
    pub fn seated(seed: u64, terms: Terms, guests: usize) -> Network {
        let mut network = Network::opened(seed, terms);
        for guest in 1..=guests {
            network.add_visitor();
            network.peers[guest].join(format!("Guest {guest}"));
            network.pass(2);
        }
        network.settle();
        network
    }

    pub fn add(&mut self, peer: Peer) -> usize {
        self.peers.push(peer);
        self.connect(self.peers.len() - 1);
        self.flush();
        self.peers.len() - 1
    }

    pub fn add_visitor(&mut self) -> usize {
        self.add(Peer::visit(self.peers[0].invitation.clone(), self.random.clone()))
    }

    /// Another browser, which has a seat's private link and nothing else.
    pub fn add_browser(&mut self, of: usize) -> usize {
        let mut peer = Peer::visit(self.peers[of].invitation.clone(), self.random.clone());
        peer.move_in(self.peers[of].identity.secret());
        self.add(peer)
    }

    /// The device as its storage has it.
    pub fn reloaded(&self, index: usize) -> Peer {
        let (old, random) = (&self.peers[index], self.random.clone());
        let kept = serde_json::from_str(&serde_json::to_string(&old.kept()).unwrap()).unwrap();
        let blocks = (0..old.tips().len()).map(|number| old.block(number).unwrap().entries());
        let mut peer = Peer::visit(old.invitation.clone(), random);
        peer.merge(&kept, blocks.collect());
        peer.merge_throws(old.ledger());
        peer
    }

    pub fn below(&self, limit: usize) -> usize {
        ((self.random)() % limit as u64) as usize
    }

    pub fn connect(&mut self, index: usize) {
        let (filters, will) = self.peers[index].dial();
        self.peers[index].connect();
        let line = Line { filters, will, posted: Vec::new() };
        for (topic, packet) in self.retained.iter().filter(|(topic, _)| line.hears(topic)) {
            self.in_flight
                .push((index, Post { topic: topic.clone(), packet: packet.clone(), retain: true }));
        }
        self.lines.insert(index, line);
    }

    pub fn disconnect(&mut self, index: usize) {
        self.peers[index].disconnect();
        self.in_flight.retain(|&(to, _)| to != index);
        self.lines.remove(&index).into_iter().for_each(|line| self.publish(line.will));
    }

    pub fn disconnect_all(&mut self) {
        (0..self.peers.len()).for_each(|index| self.disconnect(index));
    }

    /// It comes back empty.
    pub fn restart_relay(&mut self) {
        self.disconnect_all();
        self.retained.clear();
    }

    /// Everyone else leaves, and this device opens its page for a few seconds.
    pub fn visit_alone(&mut self, index: usize) {
        self.disconnect_all();
        self.peers[index] = self.reloaded(index);
        self.connect(index);
        self.pass(4);
    }

    pub fn publish(&mut self, post: Post) {
        assert!(post.packet.len() <= LARGEST_PACKET);
        let listeners = self.lines.iter().filter(|(_, line)| line.hears(&post.topic));
        self.in_flight.extend(listeners.map(|(&to, _)| (to, post.clone())));
        match (post.retain, post.packet.is_empty()) {
            (true, true) => drop(self.retained.remove(&post.topic)),
            (true, false) => drop(self.retained.insert(post.topic.clone(), post.packet.clone())),
            (false, _) => {}
        }
        self.seen.push(post);
    }

    /// Takes what the devices post, and loses so many in a hundred.
    fn collect(&mut self, loss: usize) {
        for index in self.lines.keys().copied().collect::<Vec<_>>() {
            for post in self.peers[index].take_posts(self.now) {
                let posted = &mut self.lines.get_mut(&index).unwrap().posted;
                posted.retain(|then| self.now - then < 1000);
                posted.push(self.now);
                assert!(posted.len() <= MOST_POSTS_A_SECOND, "device {index} is over its quota");
                if self.below(100) >= loss {
                    self.publish(post);
                }
            }
        }
    }

    /// One step in bad weather.
    pub fn stumble(&mut self) {
        self.collect(15);
        let index = self.below(self.peers.len());
        match self.below(200) {
            0 => self.restart_relay(),
            1 | 2 => self.disconnect(index),
            3 => {
                self.disconnect(index);
                self.peers[index] = self.reloaded(index);
            }
            4..40 if !self.lines.contains_key(&index) => self.connect(index),
            4..100 => self.now += 500,
            _ => {}
        }
        for _ in 0..self.below(self.in_flight.len() + 1) {
            let (to, post) = self.in_flight.swap_remove(self.below(self.in_flight.len()));
            match self.below(10) {
                0 => continue,
                1 => self.in_flight.push((to, post.clone())),
                _ => {}
            }
            self.peers[to].hear(&post.topic, &post.packet, self.now);
        }
    }

    /// Delivers all that is on its way, and the answers to it.
    pub fn flush(&mut self) {
        self.collect(0);
        while !self.in_flight.is_empty() {
            for (to, post) in std::mem::take(&mut self.in_flight) {
                self.peers[to].hear(&post.topic, &post.packet, self.now);
            }
            self.collect(0);
        }
    }

    /// Some seconds of good weather.
    pub fn pass(&mut self, seconds: u64) {
        for _ in 0..2 * seconds {
            self.flush();
            self.now += 500;
        }
        self.flush();
    }

    /// Everyone is there for half a minute.
    pub fn settle(&mut self) {
        for index in 0..self.peers.len() {
            if !self.lines.contains_key(&index) {
                self.connect(index);
            }
        }
        self.pass(30);
    }

    /// The room, which every device must have alike.
    pub fn agreed(&self) -> Room {
        for peer in &self.peers {
            assert_eq!(peer.head(), self.peers[0].head());
            assert!(peer.room() == self.peers[0].room() && !peer.is_sending());
        }
        self.peers[0].room().unwrap().clone()
    }
}

impl Line {
    fn hears(&self, topic: &str) -> bool {
        self.filters.iter().any(|filter| topic.starts_with(filter.trim_end_matches('+')))
    }
}
