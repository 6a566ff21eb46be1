//! Whole games in bad weather lose no turn, and end alike on every device.

use cloister::live::{Battle, Ludus, Peer, Play, Roll, Room, RoomEvent, Terms};
use cloister::ludus::Throw;
use cloister::rithmomachia::Rules;

use crate::live::network::{Network, pairs};

pub fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("LIVE_SEEDS").map_or(8, |count| count.parse().unwrap())
}

pub fn battle(room: &Room) -> &Battle {
    let Play::Battle(battle) = &room.play else { panic!("not a battle") };
    battle
}

pub fn ludus(room: &Room) -> &Ludus {
    let Play::Ludus(game) = &room.play else { panic!("not a table") };
    game
}

pub fn short_battle(seed: u64) -> Terms {
    let rules = ["smith-eaton", "renaissance", "fulke", "modern"][seed as usize % 4];
    assert!(rules.parse::<Rules>().is_ok());
    Terms::Battle(pairs(&[("rules", rules), ("position", "forward"), ("victory", "corpore-2")]))
}

/// A legal turn, whoever's it is. One that attacks is preferred, so that the game ends.
pub fn some_turn(network: &Network, peer: &Peer) -> Option<String> {
    let turns = battle(peer.room()?).record.game.legal_turns();
    let any = turns.get(network.below(turns.len().max(1)));
    turns.iter().find(|turn| turn.victim().is_some()).or(any).map(ToString::to_string)
}

/// Makes the next throw, if this device may.
pub fn throw(peer: &mut Peer) -> Option<Throw> {
    let throw = ludus(peer.room()?).next_throw()?;
    peer.act(RoomEvent::Turn(throw.to_string())).then_some(throw)
}

#[test]
fn a_battle_keeps_every_turn_while_its_players_talk_across_each_other() {
    for seed in seeds() {
        let mut network = Network::seated(seed, short_battle(seed), 1);
        network.add_visitor();
        let mut played = Vec::new();
        while !battle(network.peers[0].room().unwrap()).record.is_over() {
            network.stumble();
            let index = network.below(3);
            let talk = [
                RoomEvent::OfferDraw,
                RoomEvent::AnswerDraw(false),
                RoomEvent::AskTakeBack,
                RoomEvent::AnswerTakeBack(false),
            ];
            if let Some(event) = talk.get(network.below(12)) {
                network.peers[index].act(event.clone());
            } else if let Some(turn) = some_turn(&network, &network.peers[index])
                && network.peers[index].act(RoomEvent::Turn(turn.clone()))
            {
                played.push(turn);
            }
        }
        network.settle();
        let room = network.agreed();
        let turns: Vec<_> =
            battle(&room).record.game.turns().iter().map(ToString::to_string).collect();
        assert_eq!(turns, played, "seed {seed}");
    }
}

#[test]
fn second_tabs_take_backs_and_rematches_leave_one_version() {
    let mut rounds = 0;
    for seed in seeds() {
        let mut network = Network::seated(seed, short_battle(seed), 1);
        (0..2).for_each(|player| _ = network.add(network.reloaded(player)));
        for _ in 0..400 {
            network.stumble();
            let (index, accepts) = (network.below(4), network.below(2) == 0);
            let event = match network.below(60) {
                0 => RoomEvent::Resign,
                1 => RoomEvent::OfferDraw,
                2..5 => RoomEvent::AskTakeBack,
                5..10 => RoomEvent::AnswerDraw(accepts),
                10..20 => RoomEvent::AnswerTakeBack(accepts),
                20..30 => RoomEvent::Again,
                _ => {
                    RoomEvent::Turn(some_turn(&network, &network.peers[index]).unwrap_or_default())
                }
            };
            network.peers[index].act(event);
        }
        network.settle();
        rounds += network.agreed().moment.round;
    }
    assert!(rounds > 0);
}

#[test]
fn a_table_keeps_every_throw_of_those_who_stay() {
    for seed in seeds() {
        let mode = ["letters", "pointer"][seed as usize % 2];
        let terms = Terms::Ludus(pairs(&[("mode", mode), ("ending", "noon-6")]));
        let mut network = Network::seated(seed, terms, 4);
        assert!(network.peers[0].act(RoomEvent::Start));
        let (gone, mut thrown) = (network.peers[4].identity.key(), Vec::new());
        while ludus(network.peers[0].room().unwrap()).to_throw().is_some() {
            network.stumble();
            let (index, choice) = (network.below(4), network.below(80));
            let peer = &mut network.peers[index];
            let place = ludus(peer.room().unwrap()).record.game.events().len();
            match choice {
                0 => _ = peer.act(RoomEvent::Remove(gone)),
                1..5 => _ = peer.act(RoomEvent::StandIn(gone)),
                _ => thrown.extend(throw(peer).map(|throw| (index, place, throw))),
            }
        }
        network.settle();
        let room = network.agreed();
        let game = &ludus(&room).record.game;
        assert_eq!(game.turns(), 30);
        for (index, place, throw) in thrown {
            assert_eq!(game.events()[place].throw, throw, "seed {seed}, device {index}");
        }
    }
}

#[test]
fn a_class_loses_no_throw_through_pauses_and_second_tabs() {
    for seed in seeds() {
        let mut network = Network::seated(seed, Terms::Class, 4);
        network.add(network.reloaded(1));
        let mut thrown = 0;
        for _ in 0..300 {
            network.stumble();
            let (index, written) = (network.below(6), [136, -452, 666][network.below(3)]);
            let is_paused = network.below(8) == 0;
            network.peers[index].act(RoomEvent::Pause(is_paused));
            thrown += usize::from(network.peers[index].may_roll());
            network.peers[index].roll(Roll::try_from(written).unwrap());
        }
        network.peers[0].act(RoomEvent::Pause(true));
        network.settle();
        assert!(thrown > 50 && network.peers[1..].iter().all(|pupil| pupil.uncounted() == 0));
        assert_eq!(network.peers[0].ledger().total(), thrown, "seed {seed}");
        assert!(network.peers[0].act(RoomEvent::Again));
        network.settle();
        assert!(network.peers.iter().all(|peer| peer.ledger().total() == 0));
    }
}
