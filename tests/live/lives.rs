//! The ways in which people really come and go.

use cloister::live::{Block, MOST_PUPILS, Peer, Roll, RoomEvent, Terms};

use crate::live::games::{battle, ludus, seeds, short_battle, some_turn, throw};
use crate::live::network::{Network, pairs};

/// Plays a turn if it is this device's.
fn play(network: &mut Network, index: usize) -> bool {
    let turn = some_turn(network, &network.peers[index]).unwrap_or_default();
    let is_played = network.peers[index].act(RoomEvent::Turn(turn));
    network.pass(1);
    is_played
}

fn turns(peer: &Peer) -> usize {
    battle(peer.room().unwrap()).record.game.turns().len()
}

fn is_over(peer: &Peer) -> bool {
    peer.room().unwrap().is_over()
}

#[test]
fn friends_who_are_never_online_together_join_play_and_leave_the_relay_empty() {
    for seed in seeds() {
        let Terms::Battle(mut terms) = short_battle(seed) else { unreachable!() };
        terms.extend(pairs(&[("side", "odd")]));
        let mut network = Network::opened(seed, Terms::Battle(terms));
        network.disconnect(0);
        let friend = network.add_visitor();
        network.peers[friend].join("Odo".into());
        assert!(play(&mut network, friend), "the friend has the first turn");
        for index in [0, friend].into_iter().cycle() {
            assert_eq!(network.retained.len(), network.peers[1 - index].tips().len());
            network.visit_alone(index);
            assert!(!network.peers[index].was_forgotten());
            if is_over(&network.peers[index]) {
                break;
            }
            assert!(play(&mut network, index), "seed {seed}: both wait");
            while play(&mut network, index) {}
        }
        assert_eq!(network.peers[0].head(), network.peers[friend].head());
        assert!(network.retained.is_empty(), "seed {seed}");
    }
}

#[test]
fn of_two_who_join_at_once_one_plays_and_the_other_is_told() {
    for seed in seeds() {
        let mut network = Network::opened(seed, Terms::Battle(pairs(&[("side", "odd")])));
        let guests = [network.add_visitor(), network.add_visitor()];
        if seed % 2 == 0 {
            network.disconnect(0);
        }
        for guest in guests {
            network.peers[guest].join("Odo".into());
            network.peers[guest].act(RoomEvent::Turn("f4-f5".into()));
        }
        network.pass(5);
        let mut ends =
            guests.map(|own| (network.peers[own].seat(), network.peers[own].take_defeat()));
        ends.sort();
        assert_eq!(ends, [(None, true), (Some(1), false)], "seed {seed}");
        network.settle();
        assert_eq!(battle(&network.agreed()).record.game.turns().len(), 1);
    }
}

#[test]
fn a_full_table_joins_at_once_under_one_name_and_all_are_seated() {
    let mut network = Network::opened(1, Terms::Ludus(Vec::new()));
    network.disconnect(0);
    let guests: Vec<usize> = (0..29).map(|_| network.add_visitor()).collect();
    guests.iter().for_each(|&guest| network.peers[guest].join("Odo".into()));
    network.pass(15);
    assert!(guests.iter().all(|&guest| network.peers[guest].seat().is_some()));
    let room = network.peers[1].room().unwrap();
    assert_eq!((room.members[1].name.as_str(), room.members[29].name.as_str()), ("Odo", "Odo 29"));
    assert_eq!(ludus(room).record.game.rules().ending.to_string(), "first-10");
}

#[test]
fn a_new_browser_goes_on_by_the_private_link_or_by_asking() {
    for seed in seeds() {
        let mut network = Network::seated(seed, Terms::Battle(Vec::new()), 1);
        assert!(play(&mut network, 0));
        network.disconnect_all();
        let moved = network.add_browser(1);
        assert!(play(&mut network, moved));

        network.visit_alone(0);
        assert!(play(&mut network, 0));
        network.disconnect_all();
        let (lost, seat) = (network.add_visitor(), network.peers[1].key());
        assert!(!play(&mut network, lost));
        network.peers[lost].ask_for(seat);
        network.pass(1);
        network.visit_alone(0);
        let (seat, key) = network.peers[0].requests().next().unwrap();
        assert!(network.peers[0].act(RoomEvent::Admit(seat, key)));
        network.pass(1);
        assert_eq!(network.retained.len(), 1, "the request is cleared");
        network.visit_alone(lost);
        assert!(play(&mut network, lost));
        network.settle();
        assert_eq!(battle(&network.agreed()).record.game.turns().len(), 4);
    }
}

#[test]
fn the_browser_that_a_seat_has_left_still_gets_the_result() {
    let mut network = Network::seated(1, Terms::Battle(Vec::new()), 1);
    network.disconnect(1);
    let laptop = network.add_browser(1);
    assert!(network.peers[laptop].act(RoomEvent::Resign));
    network.pass(10);
    network.visit_alone(1);
    assert!(is_over(&network.peers[1]));
}

#[test]
fn a_relay_that_forgets_is_noticed_and_restored_by_either_friend() {
    for seed in seeds() {
        let mut network = Network::seated(seed, short_battle(seed), 1);
        for index in [0, 1, 0, 1] {
            network.visit_alone(index);
            assert!(play(&mut network, index), "seed {seed}");
            while play(&mut network, index) {}
            if is_over(&network.peers[index]) {
                break;
            }
            network.restart_relay();
            network.visit_alone(1 - index);
            assert!(network.peers[1 - index].was_forgotten() && !play(&mut network, 1 - index));
            network.visit_alone(index);
            assert!(network.peers[index].was_forgotten() && !network.peers[index].is_sending());
        }
    }
}

#[test]
fn a_turn_is_sending_until_the_relay_has_it_and_can_go_by_link() {
    let mut network = Network::seated(1, Terms::Battle(Vec::new()), 1);
    network.disconnect_all();
    assert!(play(&mut network, 0) && network.reloaded(0).is_sending());
    let link: Block = network.peers[0].block(0).unwrap().to_string().parse().unwrap();
    assert!(network.peers[1].receive(&link) && play(&mut network, 1));
    network.visit_alone(1);
    assert!(!network.peers[1].is_sending());
    network.visit_alone(0);
    assert_eq!(turns(&network.peers[0]), 2);
}

#[test]
fn a_table_goes_on_and_plays_again_without_its_opener_who_still_gets_the_result() {
    for seed in seeds() {
        let mut network = Network::seated(seed, Terms::Ludus(pairs(&[("ending", "noon-4")])), 2);
        network.disconnect(0);
        network.flush();
        assert_eq!(network.peers[1].is_present(0), Some(false));
        let opener = network.peers[0].key();
        assert!(
            [RoomEvent::Start, RoomEvent::StandIn(opener)].map(|own| network.peers[1].act(own))
                == [true; 2]
        );
        while !is_over(&network.peers[1]) {
            network.pass(1);
            [1, 2].into_iter().for_each(|index| _ = throw(&mut network.peers[index]));
        }
        let result = ludus(network.peers[1].room().unwrap()).record.clone();
        assert!(network.peers[1].act(RoomEvent::Again));
        network.pass(3);
        network.visit_alone(0);
        let room = network.peers[0].room().unwrap();
        assert_eq!((room.moment.round, &ludus(room.in_round(0).unwrap()).record), (1, &result));
    }
}

#[test]
fn a_long_game_is_restored_slowly_and_its_packets_do_not_grow() {
    let mut network = Network::seated(1, Terms::Ludus(Vec::new()), 1);
    let guest = network.peers[1].key();
    network.disconnect(1);
    while network.peers[0].tips().len() < 13 || is_over(&network.peers[0]) {
        for event in [RoomEvent::Again, RoomEvent::Start, RoomEvent::StandIn(guest)] {
            network.peers[0].act(event);
        }
        (0..50).for_each(|_| _ = throw(&mut network.peers[0]));
        network.pass(1);
    }
    network.restart_relay();
    network.visit_alone(0);
    network.visit_alone(1);
    assert_eq!(
        (network.peers[1].head(), network.retained.len()),
        (network.peers[0].head(), network.peers[0].tips().len())
    );
    assert!(network.seen.iter().all(|post| post.packet.len() < 1500));
}

#[test]
fn a_full_class_throws_while_its_teacher_is_away_and_leaves_two_messages() {
    let mut network = Network::opened(1, Terms::Class);
    network.disconnect(0);
    for _ in 0..MOST_PUPILS {
        let pupil = network.add_visitor();
        network.peers[pupil].join(String::new());
        (0..3).for_each(|_| network.peers[pupil].roll(Roll::try_from(136).unwrap()));
        network.pass(1);
        network.disconnect(pupil);
    }
    network.visit_alone(0);
    network.pass(10);
    assert_eq!((network.peers[0].ledger().total(), network.retained.len()), (3 * MOST_PUPILS, 2));

    let projector = network.add_browser(0);
    network.pass(3);
    assert_eq!(network.peers[projector].still_to_come(), 3 * MOST_PUPILS);
    network.connect(1);
    network.pass(3);
    let teacher = &network.peers[projector];
    assert_eq!((teacher.ledger().total(), teacher.still_to_come()), (3, 3 * MOST_PUPILS - 3));
}
