//! Ludus Regularis in a room: the gathering of its players, and their throws.

use super::event::{Change, start};
use super::{Bytes, Id, Member, RoomEvent};
use crate::ludus::{Chance, Throw};
use crate::record::{Dice, LudusRecord, LudusTerms, Terms};

#[derive(Clone, Debug, PartialEq)]
pub struct Ludus {
    /// Until it has begun, a game for those who are there so far.
    pub record: LudusRecord,
    pub has_begun: bool,
    terms: Vec<(String, String)>,
    /// Decides every throw, so that it is the same whoever makes it, and however often.
    seed: u64,
    /// No other throw is legal. In version 1 each device had its own dice.
    is_strict: bool,
}

fn game_for(players: usize, terms: &[(String, String)]) -> Option<LudusRecord> {
    let mut seated = LudusTerms::default();
    seated.set("players", &players.to_string()).ok()?;
    start(seated, terms)
}

fn seed_from(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(Bytes::digest(&[b"dice", bytes]).0)
}

impl Ludus {
    pub(super) fn new(terms: &[(String, String)], room: Id, is_strict: bool) -> Option<Ludus> {
        let (record, seed) = (game_for(1, terms)?, seed_from(&room.0));
        let mut game = Ludus { record, has_begun: false, terms: terms.into(), seed, is_strict };
        // The usual ending depends on the number of players, and must not change as they come.
        if is_strict {
            game.end_at(&game.record.game.rules().ending.to_string())?;
        }
        Some(game)
    }

    fn end_at(&mut self, ending: &str) -> Option<()> {
        self.terms.retain(|(name, _)| name != "ending");
        self.terms.push(("ending".into(), ending.into()));
        game_for(1, &self.terms).map(drop)
    }

    pub(super) fn seat(&mut self, members: &[Member]) {
        self.record = game_for(members.len(), &self.terms).expect("the room checked both");
        for (seat, member) in self.record.seats.iter_mut().zip(members) {
            seat.name = member.name.clone();
        }
    }

    /// The seat whose throw is awaited.
    pub fn to_throw(&self) -> Option<usize> {
        let game = &self.record.game;
        (self.has_begun && game.awaited().is_some()).then(|| game.to_play().into())
    }

    pub fn next_throw(&self) -> Option<Throw> {
        let game = &self.record.game;
        Some(Chance::for_throw(self.seed, game.events().len() as u64).throw(game.awaited()?))
    }

    pub(super) fn continues(&self, earlier: &Ludus) -> bool {
        let (game, old) = (&self.record.game, &earlier.record.game);
        self.has_begun && game.rules() == old.rules() && game.events().starts_with(old.events())
    }

    pub(super) fn apply(
        &mut self,
        author: usize,
        event: &RoomEvent,
        members: &mut [Member],
    ) -> Option<Change> {
        match *event {
            RoomEvent::Ending(ref ending) if author == 0 && !self.has_begun => {
                self.end_at(ending)?;
                self.seat(members);
                return Some(Change::None);
            }
            RoomEvent::Start if !self.has_begun && members.len() > 1 => self.has_begun = true,
            RoomEvent::Turn(ref throw) => {
                let seat =
                    self.to_throw().filter(|&own| own == author || members[own].is_vacant())?;
                let is_due = |throw: &Throw| !self.is_strict || self.next_throw() == Some(*throw);
                self.record.play(throw.parse().ok().filter(is_due)?, Dice::Simulated).ok()?;
                members[seat].is_stood_in &= author != seat;
            }
            RoomEvent::StandIn(key) if self.to_throw().is_some() => {
                members.iter_mut().find(|own| own.key == key && !own.is_stood_in)?.is_stood_in =
                    true;
                return Some(Change::None);
            }
            RoomEvent::Return if members[author].is_stood_in => {
                members[author].is_stood_in = false;
                return Some(Change::None);
            }
            RoomEvent::Again if self.has_begun && self.to_throw().is_none() => {
                members.iter_mut().for_each(|member| member.is_stood_in = false);
                (self.has_begun, self.seed) = (false, seed_from(&self.seed.to_le_bytes()));
                return Some(Change::Round);
            }
            _ => return None,
        }
        Some(Change::Step)
    }
}
