//! What the relay, a watcher and a dishonest player cannot do.

use std::rc::Rc;

use cloister::live::{
    BadInvitation, Block, Bytes, Entry, Id, Invitation, LARGEST_PACKET, MOST_PUPILS, Packet, Peer,
    Post, RoomEvent, Terms,
};

use crate::live::games::{battle, ludus, throw};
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

/// Signed entries in a line, each by the device with that index. They need not be legal.
fn line(network: &Network, mut parent: Option<Id>, events: Vec<(usize, RoomEvent)>) -> Block {
    let entry = |(author, event): (usize, RoomEvent)| {
        let Peer { invitation, identity, .. } = &network.peers[author];
        let entry = Entry::signed(parent, event, invitation.room, identity);
        parent = Some(entry.id);
        entry
    };
    Block::of(&events.into_iter().map(entry).collect::<Vec<_>>()).unwrap()
}

fn sealed(network: &Network, block: &Block) -> Vec<u8> {
    network.peers[OPENER].invitation.seal(&Packet::of_block(block), &network.random)
}

/// Whether the packet changes the history on any device.
fn tells(network: &mut Network, packet: &[u8]) -> bool {
    let heads = |network: &Network| network.peers.iter().map(Peer::head).collect::<Vec<_>>();
    let (before, now) = (heads(network), network.now);
    network.peers.iter_mut().for_each(|peer| peer.hear("0", packet, now));
    heads(network) != before
}

fn line_tells(network: &mut Network, parent: Option<Id>, events: Vec<(usize, RoomEvent)>) -> bool {
    tells(network, &sealed(network, &line(network, parent, events)))
}

/// The id of the entry at an index.
fn entry(network: &Network, index: usize) -> Option<Id> {
    Some(network.peers[OPENER].block(0).unwrap().entries()[index].id)
}

#[test]
fn the_relay_sees_no_name_or_turn() {
    let network = under_way();
    assert_eq!(network.agreed().members[GUEST].name, "Guest 1");
    let seen =
        network.seen.iter().map(|post| String::from_utf8_lossy(&post.packet)).collect::<String>();
    assert!(!seen.contains("Guest") && !seen.contains("f4-f5") && !seen.contains("entry"));
}

#[test]
fn a_packet_that_is_damaged_too_large_or_repeated_changes_nothing() {
    let mut network = under_way();
    let head = network.peers[GUEST].head();
    let good = sealed(&network, &line(&network, head, vec![(GUEST, turn("f13-f12"))]));
    for index in 0..good.len() {
        let mut changed = good.clone();
        changed[index] ^= 1;
        assert!(!tells(&mut network, &changed) && !tells(&mut network, &good[..index]));
    }
    let long = RoomEvent::Turn(format!("f13-f12{}", " ".repeat(LARGEST_PACKET)));
    assert!(!line_tells(&mut network, head, vec![(GUEST, long)]));
    assert!(network.seen.clone().iter().all(|old| !tells(&mut network, &old.packet)));
    assert!(tells(&mut network, &good));
    assert!(!tells(&mut network, &good));
}

#[test]
fn nobody_acts_out_of_turn_or_for_another() {
    let mut network = under_way();
    let (head, watcher) = (network.peers[OPENER].head(), network.peers[WATCHER].identity.key());
    let guest = network.peers[GUEST].key();
    let forbidden = [
        (WATCHER, head, turn("f13-f12")),
        (WATCHER, head, RoomEvent::Resign),
        (WATCHER, None, RoomEvent::Open(Terms::Class)),
        (OPENER, head, turn("f13-f12")),
        (OPENER, head, RoomEvent::AnswerDraw(true)),
        (OPENER, head, RoomEvent::AnswerTakeBack(true)),
        (OPENER, head, RoomEvent::Seat(watcher, "Third".into())),
        (OPENER, head, RoomEvent::Remove(guest)),
        (OPENER, None, RoomEvent::Open(Terms::Class)),
        (GUEST, head, turn("f13-f2")),
        (GUEST, head, turn("<script>")),
        (GUEST, head, RoomEvent::Again),
        (WATCHER, head, RoomEvent::Seat(watcher, "Third".into())),
        (WATCHER, head, RoomEvent::Admit(guest, watcher)),
        (OPENER, head, RoomEvent::Refuse(guest)),
    ];
    for (author, parent, event) in forbidden {
        let is_heard = line_tells(&mut network, parent, vec![(author, event.clone())]);
        assert!(!is_heard, "{event:?} by {author}");
    }
    // The watcher's signature, under the guest's key.
    let own =
        serde_json::to_string(&line(&network, head, vec![(WATCHER, turn("f13-f12"))])).unwrap();
    let forged =
        serde_json::from_str(&own.replace(&watcher.to_string(), &guest.to_string())).unwrap();
    let forged = sealed(&network, &forged);
    assert!(!tells(&mut network, &forged));
}

#[test]
fn no_player_alone_replaces_an_answered_turn_or_unseats_the_other_whatever_keys_they_make() {
    let mut network = under_way();
    assert!(network.peers[GUEST].act(turn("f13-f12")));
    network.pass(1);
    let (guest, second) = (network.peers[GUEST].key(), network.peers[WATCHER].key());
    let opener = network.peers[OPENER].key();
    let game = |even, odd| {
        let turns = ["e4-e5", "e13-e12", "e5-e6", "e12-e11", "f4-f5", "f13-f12"].map(turn);
        [even, odd].into_iter().cycle().zip(turns).collect::<Vec<_>>()
    };
    let seat = |author| vec![(author, RoomEvent::Seat(second, "Second".into()))];
    let cheats = [
        (2, vec![(OPENER, turn("e4-e5")), (OPENER, RoomEvent::Resign)]),
        (0, [seat(OPENER), game(OPENER, WATCHER)].concat()),
        (0, [seat(WATCHER), game(OPENER, WATCHER)].concat()),
        (2, [vec![(OPENER, RoomEvent::Admit(guest, second))], game(OPENER, WATCHER)].concat()),
        (2, [vec![(GUEST, RoomEvent::Admit(opener, second))], game(WATCHER, GUEST)].concat()),
    ];
    for (after, events) in cheats {
        let parent = entry(&network, after);
        // A device that had seen no more than the fork takes it, so the cheat is a legal one.
        let mut stranger = Peer::visit(network.peers[0].invitation.clone(), network.random.clone());
        stranger.merge(&stranger.kept(), vec![beginning(&network, after + 1)]);
        let cheat = line(&network, parent, events);
        assert!(
            stranger.receive(&cheat) && stranger.head() == Some(cheat.entries().pop().unwrap().id)
        );
        let (head, packet) = (network.peers[GUEST].head(), sealed(&network, &cheat));
        for index in [OPENER, GUEST] {
            network.peers[index].hear("0", &packet, network.now);
            assert_eq!(network.peers[index].head(), head, "{cheat:?}");
        }
    }
}

/// The first entries of [`under_way`].
fn beginning(network: &Network, count: usize) -> Vec<Entry> {
    let seat = RoomEvent::Seat(network.peers[GUEST].key(), "Guest 1".into());
    let events = [
        (OPENER, RoomEvent::Open(Terms::Battle(Vec::new()))),
        (GUEST, seat),
        (OPENER, RoomEvent::Welcome),
    ];
    line(network, None, events[..count].to_vec()).entries()
}

#[test]
fn an_event_that_lost_a_fork_is_no_consent_to_undo_what_came_after() {
    let mut network = under_way();
    assert!(network.peers[GUEST].act(turn("f13-f12")));
    network.pass(1);
    let (fork, guest, second) =
        (network.peers[GUEST].head(), network.peers[GUEST].key(), network.peers[WATCHER].key());
    for (index, written) in [(OPENER, "e4-e5"), (GUEST, "e13-e12")] {
        assert!(network.peers[index].act(turn(written)));
        network.pass(1);
    }
    let events = vec![
        (GUEST, RoomEvent::OfferDraw),
        (OPENER, RoomEvent::Admit(guest, second)),
        (OPENER, turn("d4-d5")),
        (WATCHER, turn("d13-d12")),
        (OPENER, turn("d5-d6")),
    ];
    assert!(!line_tells(&mut network, fork, events));
}

#[test]
fn strangers_cannot_outplay_a_table_that_began_without_its_opener() {
    let mut network = Network::opened(1, Terms::Ludus(Vec::new()));
    let opening = network.peers[OPENER].block(0).unwrap();
    network.disconnect(OPENER);
    let opener = network.peers[OPENER].key();
    let gather = |network: &mut Network, throws: usize| {
        let guests = [(); 2].map(|()| {
            let guest = network.add_visitor();
            network.peers[guest].receive(&opening);
            network.peers[guest].join(String::new());
            network.pass(1);
            guest
        });
        let keys = [opener, network.peers[guests[0]].key()];
        for event in [RoomEvent::Start].into_iter().chain(keys.map(RoomEvent::StandIn)) {
            assert!(network.peers[guests[1]].act(event));
        }
        (0..throws).for_each(|_| assert!(throw(&mut network.peers[guests[1]]).is_some()));
        network.pass(1);
        network.restart_relay();
        guests
    };
    let (players, strangers) = (gather(&mut network, 1), gather(&mut network, 9));
    let longer = network.peers[strangers[1]].block(0).unwrap();
    for player in players {
        assert!(network.peers[player].receive(&longer) && network.peers[player].seat().is_some());
    }
}

#[test]
fn a_pupil_adds_nothing_to_a_history() {
    let mut network = Network::seated(1, Terms::Class, 1);
    let events =
        [RoomEvent::Name("Odo".into()), RoomEvent::Refuse(Bytes([1; 32])), RoomEvent::Pause(true)];
    assert_eq!(events.map(|event| network.peers[GUEST].act(event)), [false; 3]);
}

#[test]
fn a_seat_that_was_given_away_is_still_its_players_who_can_shut_the_other_out() {
    let mut network = under_way();
    let (guest, second) = (network.peers[GUEST].key(), network.peers[WATCHER].key());
    assert!(network.peers[OPENER].act(RoomEvent::Admit(guest, second)));
    network.pass(1);
    assert!(!network.peers[WATCHER].act(RoomEvent::Refuse(guest)));
    assert!(network.peers[GUEST].act(RoomEvent::Refuse(second)));
    network.pass(1);
    assert_eq!([GUEST, WATCHER].map(|own| network.peers[own].seat()), [Some(1), None]);
    assert!(!network.peers[OPENER].act(RoomEvent::Admit(guest, second)));
}

#[test]
fn nobody_at_a_table_chooses_a_throw_or_takes_one_back() {
    let mut network = Network::seated(1, Terms::Ludus(pairs(&[("mode", "pointer")])), 1);
    assert!(network.peers[OPENER].act(RoomEvent::Start));
    let (started, due) =
        (network.peers[OPENER].head(), ludus(network.peers[OPENER].room().unwrap()).next_throw());
    let other = if due.unwrap().to_string() == "Pax" { "Fides" } else { "Pax" };
    assert!(!network.peers[OPENER].act(turn(other)));
    for index in [OPENER, GUEST] {
        assert!(throw(&mut network.peers[index]).is_some());
        network.pass(1);
    }
    let guest = network.peers[GUEST].key();
    let stalling =
        [RoomEvent::Remove(guest), RoomEvent::Restore(guest)].into_iter().cycle().take(9);
    assert!(!line_tells(&mut network, started, stalling.map(|event| (OPENER, event)).collect()));
}

#[test]
fn a_resignation_that_crosses_a_turn_still_stands() {
    let mut network = under_way();
    assert!(
        network.peers[OPENER].act(RoomEvent::Resign) && network.peers[GUEST].act(turn("f13-f12"))
    );
    network.settle();
    assert_eq!(battle(&network.agreed()).record.result(), "odd");
}

#[test]
fn replayed_packets_neither_bring_back_someone_who_has_gone_nor_send_away_one_who_is_here() {
    let mut network = under_way();
    let replay = |network: &mut Network| {
        let old: Vec<Post> = network.seen.iter().filter(|post| !post.retain).cloned().collect();
        old.into_iter().for_each(|post| network.publish(post));
        network.pass(3);
        network.peers[OPENER].is_present(GUEST)
    };
    network.disconnect(GUEST);
    assert_eq!(replay(&mut network), Some(false));
    network.visit_alone(OPENER);
    assert_eq!(replay(&mut network), Some(false));
    network.connect(GUEST);
    network.pass(3);
    assert_eq!(replay(&mut network), Some(true));
}

#[test]
fn a_game_that_a_watcher_wipes_from_the_relay_is_put_back() {
    let mut network = under_way();
    let topic = network.retained.keys().next().unwrap().clone();
    let old = network.seen.iter().find(|post| post.topic == topic).unwrap().packet.clone();
    for packet in [Vec::new(), vec![3; 200], old] {
        network.publish(Post { topic: topic.clone(), packet, retain: true });
        network.pass(4);
        assert!(network.peers.iter().all(|peer| !peer.is_sending() && !peer.was_forgotten()));
        network.add_visitor();
        network.agreed();
        network.pass(2);
    }
}

#[test]
fn an_invitation_survives_wrapping_and_no_other_change() {
    let invitation = under_way().peers[OPENER].invitation.clone();
    let text = invitation.to_string();
    assert_eq!(format!("{}\r\n{}.", &text[..30], &text[30..]).parse(), Ok(invitation));
    assert_eq!("2.anything".parse::<Invitation>(), Err(BadInvitation::Version(2)));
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
        let keys = (1..=50).map(|byte| Bytes([byte; 32]));
        assert_eq!(
            keys.filter(|&key| opener.act(RoomEvent::Seat(key, String::new()))).count(),
            seats - 1
        );
    }
}
