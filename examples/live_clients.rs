//! Devices with no browser, for `scripts/bench live`, which carries their packets to a broker.
//!
//! `live_clients games COUNT TURNS` plays so many battles at once, a turn a second in each.
//! `live_clients class INVITATION COUNT THROWS` has so many pupils throw twice a second.
//! Orders go out, and events come in, as lines of JSON. The last line is the result.

use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;
use std::time::Instant;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use cloister::live::{Peer, Play, Random, Roll, RoomEvent, Terms};
use serde::Deserialize;
use serde_json::json;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Event {
    Connected(usize),
    Lost(usize),
    Heard(usize, String, String),
    Tick,
}

struct Client {
    peer: Peer,
    /// When it may next act, in milliseconds.
    due: u64,
    turns_seen: usize,
}

struct Crowd {
    clients: Vec<Client>,
    random: Random,
    /// Turns in each game, or throws of each pupil.
    goal: usize,
    /// When each game's last turn was made.
    made: Vec<Instant>,
    delays: Vec<f64>,
    sizes: Vec<usize>,
}

impl Crowd {
    /// Plays a turn, if it is this client's and its second has passed.
    fn play(&mut self, index: usize, now: u64) {
        let client = &mut self.clients[index];
        if client.peer.may_join() {
            client.peer.join(String::new());
        }
        let Some((Play::Battle(battle), seat)) =
            client.peer.room().map(|room| &room.play).zip(client.peer.seat())
        else {
            return;
        };
        let game = &battle.record.game;
        if std::mem::replace(&mut client.turns_seen, game.turns().len()) < game.turns().len() {
            self.delays.push(self.made[index / 2].elapsed().as_secs_f64() * 1000.0);
            client.due = now + 500 + (self.random)() % 1000;
        }
        let is_own = game.position().to_play() == battle.side_of(seat);
        if is_own && now >= client.due && game.turns().len() < self.goal {
            // Quiet moves, so that no game ends early.
            let mut turns = game.legal_turns();
            turns.retain(|turn| turn.victim().is_none());
            let turn = turns[(self.random)() as usize % turns.len()];
            self.made[index / 2] = Instant::now();
            client.turns_seen += usize::from(client.peer.act(RoomEvent::Turn(turn.to_string())));
        }
    }

    fn throw(&mut self, index: usize, now: u64) {
        let client = &mut self.clients[index];
        let count = client.peer.ledger().total();
        if client.peer.may_roll() && now >= client.due && count < self.goal {
            let written = (0..3).fold(0, |written, _| written * 10 + 1 + (self.random)() % 6);
            client.peer.roll(Roll::try_from(written as i16).expect("three pips"));
            client.due = client.due.max(now - 100) + 500;
        }
    }

    fn send(&mut self, index: usize, now: u64) {
        for post in self.clients[index].peer.take_posts(now) {
            self.sizes.extend(post.retain.then_some(post.packet.len() + post.topic.len()));
            let (topic, packet, retain) = (post.topic, BASE64.encode(post.packet), post.retain);
            println!(
                "{}",
                json!({ "index": index, "topic": topic, "packet": packet, "retain": retain })
            );
        }
    }

    fn is_done(&self) -> bool {
        self.clients.iter().all(|Client { peer, turns_seen, .. }| {
            *turns_seen == self.goal || peer.ledger().total() == self.goal && peer.uncounted() == 0
        })
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let random: Random = Rc::new(|| RandomState::new().hash_one(0));
    let number = |text: &str| text.parse::<usize>().expect("a number");
    let guest = |invitation| Peer::visit(invitation, random.clone());
    let pair = |_| {
        let opener = Peer::open(Terms::Battle(Vec::new()), random.clone()).expect("usual terms");
        [guest(opener.invitation.clone()), opener]
    };
    let (mut peers, goal): (Vec<Peer>, _) =
        match *arguments.iter().map(String::as_str).collect::<Vec<_>>() {
            ["games", count, turns] => ((0..number(count)).flat_map(pair).collect(), number(turns)),
            ["class", link, count, throws] => {
                let pupils =
                    (0..number(count)).map(|_| guest(link.parse().expect("an invitation")));
                (pupils.collect(), number(throws))
            }
            _ => return eprintln!("usage: games COUNT TURNS | class INVITATION COUNT THROWS"),
        };
    for (index, peer) in peers.iter_mut().enumerate() {
        let ((filters, will), username) = (peer.dial(), peer.invitation.room);
        let (topic, packet) = (will.topic, BASE64.encode(will.packet));
        let call = json!({
            "index": index, "username": username, "filters": filters, "topic": topic, "packet": packet
        });
        println!("{call}");
    }
    // All have time to connect and be seated before the first acts.
    let client = |peer| Client { peer, due: 8000 + random() % 1000, turns_seen: 0 };
    let (made, clients) =
        (vec![Instant::now(); peers.len()], peers.into_iter().map(client).collect());
    let mut crowd = Crowd { clients, random, goal, made, delays: Vec::new(), sizes: Vec::new() };
    let start = Instant::now();
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let (event, now) =
            (serde_json::from_str(&line).expect("an event"), start.elapsed().as_millis() as u64);
        let concerned = match event {
            Event::Connected(index) | Event::Lost(index) | Event::Heard(index, ..) => {
                index..index + 1
            }
            Event::Tick => 0..crowd.clients.len(),
        };
        for index in concerned {
            let peer = &mut crowd.clients[index].peer;
            match &event {
                Event::Connected(_) => peer.connect(),
                Event::Lost(_) => peer.disconnect(),
                Event::Heard(_, topic, packet) => {
                    peer.hear(topic, &BASE64.decode(packet).expect("base 64"), now)
                }
                Event::Tick => {}
            }
            crowd.play(index, now);
            crowd.throw(index, now);
            crowd.send(index, now);
        }
        if matches!(event, Event::Tick) && crowd.is_done() {
            break;
        }
    }
    let heads: Vec<_> = crowd.clients.iter().map(|client| client.peer.head()).collect();
    let disagreeing = heads.chunks(2).filter(|pair| pair.first() != pair.last()).count();
    println!(
        "{}",
        json!({ "delays": crowd.delays, "sizes": crowd.sizes, "disagreeing": disagreeing })
    );
}
