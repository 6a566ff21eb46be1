//! What the relay, a watcher and a dishonest player cannot do.

use std::rc::Rc;

use cloister::live::{
    BadInvitation, Id, Invitation, LARGEST_PACKET, MOST_PUPILS, Message, Peer, RoomEvent, Signed,
    Terms,
};

use crate::live::games::battle;
use crate::live::network::{Network, pairs};

const OPENER: usize = 0;
const GUEST: usize = 1;
const WATCHER: usize = 2;

fn turn(written: &str) -> RoomEvent {
    RoomEvent::Turn(written.into())
}

/// Even has played, and Odd is to.
fn under_way() -> Network {
    let mut network = Network::seated(3, Terms::Battle(Vec::new()), 1);
    network.add_visitor();
    assert!(network.peers[OPENER].act(turn("f4-f5")));
    network.settle();
    network
}

fn signed(network: &Network, author: usize, parent: Option<Id>, event: RoomEvent) -> Vec<u8> {
    let Peer { invitation, identity, .. } = &network.peers[author];
    Signed::new(&Message::Entry(parent, event), invitation.room, identity).bytes()
}

fn sealed(network: &Network, plain: &[u8]) -> Vec<u8> {
    network.peers[OPENER].invitation.seal(plain, &network.random)
}

/// Whether the packet changes the room on any device.
fn tells(network: &mut Network, packet: &[u8]) -> bool {
    let (before, now) = (network.peers[OPENER].head(), network.now);
    network.peers.iter_mut().for_each(|peer| peer.hear(packet, now));
    network.peers.iter().any(|peer| peer.head() != before)
}

#[test]
fn the_relay_sees_no_name_or_turn() {
    let network = under_way();
    assert_eq!(network.agreed().members[GUEST].name, "Guest 1");
    let seen = String::from_utf8_lossy(&network.seen.concat()).into_owned();
    assert!(!seen.contains("Guest") && !seen.contains("f4-f5") && !seen.contains("entry"));
}

#[test]
fn a_packet_that_is_damaged_too_large_or_repeated_changes_nothing() {
    let mut network = under_way();
    let plain = signed(&network, GUEST, network.peers[GUEST].head(), turn("f13-f12"));
    let good = sealed(&network, &plain);
    for index in 0..good.len() {
        let mut changed = good.clone();
        changed[index] ^= 1;
        assert!(!tells(&mut network, &changed) && !tells(&mut network, &good[..index]));
    }
    let long = RoomEvent::Turn(format!("f13-f12{}", " ".repeat(LARGEST_PACKET)));
    let long = sealed(&network, &signed(&network, GUEST, network.peers[GUEST].head(), long));
    assert!(!tells(&mut network, &long));
    assert!(network.seen.clone().iter().all(|old| !tells(&mut network, old)));
    assert!(network.peers.iter().all(|peer| peer.foreign_version.is_none()));
    assert!(tells(&mut network, &good));
    assert!(!tells(&mut network, &good));
}

#[test]
fn nobody_acts_out_of_turn_or_for_another() {
    let mut network = under_way();
    let (head, watcher) = (network.peers[OPENER].head(), network.peers[WATCHER].identity.key());
    let forbidden = [
        (WATCHER, head, turn("f13-f12")),
        (WATCHER, head, RoomEvent::Resign),
        (WATCHER, None, RoomEvent::Open(Terms::Class)),
        (OPENER, head, turn("f13-f12")),
        (OPENER, head, RoomEvent::AnswerDraw(true)),
        (OPENER, head, RoomEvent::AnswerTakeBack(true)),
        (OPENER, head, RoomEvent::Seat(watcher, "Third".into())),
        (OPENER, head, RoomEvent::Remove(network.peers[GUEST].identity.key())),
        (OPENER, None, RoomEvent::Open(Terms::Class)),
        (GUEST, head, turn("f13-f2")),
        (GUEST, head, turn("<script>")),
        (GUEST, head, RoomEvent::Again),
    ];
    for (author, parent, event) in forbidden {
        let packet = sealed(&network, &signed(&network, author, parent, event.clone()));
        assert!(!tells(&mut network, &packet), "{event:?} by {author}");
    }
    // The watcher's signature, under the guest's key.
    let mut forged = signed(&network, WATCHER, head, turn("f13-f12"));
    forged[1..33].copy_from_slice(&network.peers[GUEST].identity.key().0);
    let forged = sealed(&network, &forged);
    assert!(!tells(&mut network, &forged));
}

#[test]
fn a_turn_that_has_been_answered_cannot_be_replaced() {
    let mut network = under_way();
    let mut cheat = Peer::resume(
        network.peers[GUEST].invitation.clone(),
        &network.peers[GUEST].kept(),
        network.random.clone(),
    );
    for (index, written) in [(GUEST, "f13-f12"), (OPENER, "f5-f6")] {
        assert!(network.peers[index].act(turn(written)));
        network.flush();
    }
    cheat.connect(network.now);
    assert!(
        [turn("e13-e12"), RoomEvent::OfferDraw, RoomEvent::AskTakeBack].map(|own| cheat.act(own))
            == [true; 3]
    );
    assert!(cheat.take_posts().iter().all(|post| !tells(&mut network, &post.packet)));
}

#[test]
fn a_resignation_that_crosses_a_turn_still_stands() {
    let mut network = under_way();
    assert!(
        network.peers[OPENER].act(RoomEvent::Resign) && network.peers[GUEST].act(turn("f13-f12"))
    );
    network.flush();
    let room = network.agreed();
    assert_eq!(
        (battle(&room).record.result(), battle(&room).record.game.turns().len()),
        ("odd", 2)
    );
}

#[test]
fn another_version_is_noticed() {
    let mut network = under_way();
    let packet = sealed(&network, &[2, 0, 0]);
    assert!(!tells(&mut network, &packet));
    assert_eq!(network.peers[GUEST].foreign_version, Some(2));
    assert_eq!("2.anything".parse::<Invitation>(), Err(BadInvitation::Version(2)));
}

#[test]
fn an_invitation_survives_wrapping_and_no_other_change() {
    let invitation = under_way().peers[OPENER].invitation.clone();
    let text = invitation.to_string();
    assert_eq!(format!("{}\r\n{}.", &text[..30], &text[30..]).parse(), Ok(invitation));
    for index in 2..text.len() {
        let letter = if &text[index..=index] == "A" { "Q" } else { "A" };
        let changed = format!("{}{letter}{}", &text[..index], &text[index + 1..]);
        assert_eq!(changed.parse::<Invitation>(), Err(BadInvitation::Damaged));
        assert_eq!(text[..index].parse::<Invitation>(), Err(BadInvitation::Damaged));
    }
}

#[test]
fn a_room_refuses_bad_terms_and_one_guest_too_many() {
    for bad in [("rules", "chess"), ("opponent", "5")] {
        assert!(Peer::open(Terms::Battle(pairs(&[bad])), Rc::new(|| 7)).is_none());
    }
    for (terms, seats) in [(Terms::Ludus(Vec::new()), 30), (Terms::Class, MOST_PUPILS + 1)] {
        let mut opener = Peer::open(terms, Rc::new(|| 7)).unwrap();
        let keys = (1..=50).map(|byte| cloister::live::Bytes([byte; 32]));
        assert_eq!(
            keys.filter(|&key| opener.act(RoomEvent::Seat(key, String::new()))).count(),
            seats - 1
        );
    }
}

#[test]
fn a_room_of_ludus_regularis_keeps_its_released_name_on_the_wire() {
    assert_eq!(serde_json::to_string(&Terms::Ludus(Vec::new())).unwrap(), r#"{"table":[]}"#);
}
