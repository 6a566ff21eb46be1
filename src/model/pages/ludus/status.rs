//! What the page shows: the board, the line above it, and its primary button.

use std::cmp::Reverse;

use super::{Judging, LudusState};
use crate::ludus::{Awaited, Mode, Virtue};
use crate::model::{Action, Dialog, LudusAction};
use crate::record::RefusedThrow;
use crate::scene::{LudusScene, Motion, Needle};
use crate::text::{Phrase, Who, ludus, say};

const SEATS_IN_VIEW: usize = 4;

impl LudusState {
    pub fn player(&self, seat: u8) -> Who {
        let who = ludus::player(&self.record.seats, seat);
        Who { you: self.live.as_ref().map_or(who.you, |live| live.seat == Some(seat)), ..who }
    }

    /// Whether this is the round board.
    pub fn spins(&self) -> bool {
        self.shown.rules().mode == Mode::Pointer
    }

    pub fn scene(&self) -> LudusScene {
        let landed = self.shown.events().last().filter(|_| self.motion == Motion::Still);
        let current = match &self.judging {
            Some(judging) => judging.is_found.then_some(judging.event.virtue),
            None => self.inspected.or(landed.map(|event| event.virtue)),
        };
        LudusScene::of(&self.shown, current)
    }

    /// The needle, which starts turning towards a throw before the board shows it.
    pub fn needle(&self) -> Needle {
        let events = if self.is_viewing() { &self.shown } else { &self.record.game }.events();
        let virtue = events.last().map(|event| event.virtue);
        Needle { virtue, motion: self.motion, spins: events.len() }
    }

    pub fn status(&self) -> Phrase {
        let (game, seats) = (&self.shown, &self.record.seats);
        let next =
            |id: &'static str| say!(id, spins = self.spins()).by(&self.player(game.to_play()));
        if let Some(judging) = &self.judging {
            judging.status()
        } else if self.is_viewing() {
            say!(
                "status-viewing",
                shown = game.events().len(),
                count = self.record.game.events().len()
            )
        } else if let Some(ending) = ludus::brief_ending(game, seats) {
            ending
        } else if self.record.is_full() {
            RefusedThrow::Full.into()
        } else if self.is_hurried() {
            say!("status-running", spins = self.spins())
        } else if self.motion != Motion::Still {
            next("status-throwing")
        } else {
            let turn = match game.awaited() {
                Some(Awaited::Again(_)) => next("status-throw-again"),
                _ => next("status-throw"),
            };
            let outcome = match self.saw_the_lack {
                true => Some(say!("judge-right")),
                false => game.events().last().map(|event| ludus::outcome(event, seats)),
            };
            outcome.into_iter().fold(turn, |turn, outcome| outcome.then(turn))
        }
    }

    /// Among real dice nothing throws itself, so the computer's throw is entered or asked for.
    pub fn computers_throw(&self) -> Option<Action> {
        let is_due = self.record.game.awaited().is_some() && self.is_computers_turn();
        (is_due && self.record.real_dice).then(|| LudusAction::Throw.into())
    }

    /// The seats whose scores a small screen shows: the reader's, the thrower's, and the best.
    pub fn seats_in_view(&self) -> Vec<u8> {
        let people = self.record.seats.iter().filter(|seat| !seat.computer).count();
        let is_own = |seat: u8| match &self.live {
            Some(live) => live.seat == Some(seat),
            None => people == 1 && !self.record.seats[usize::from(seat)].computer,
        };
        let to_play = self.shown.awaited().map(|_| self.shown.to_play());
        let mut seats: Vec<u8> = (0..self.shown.rules().players).collect();
        seats.sort_by_key(|&seat| {
            Reverse((is_own(seat) || Some(seat) == to_play, self.shown.standing(seat)))
        });
        seats.truncate(SEATS_IN_VIEW);
        seats.sort_unstable();
        seats
    }

    /// Each person at this screen who has won a virtue, with what they hold. The leader is first.
    pub fn keepsakes(&self) -> Vec<(Phrase, Vec<Virtue>)> {
        let is_here = |&seat: &u8| match &self.live {
            Some(live) => live.seat == Some(seat),
            None => !self.record.seats[usize::from(seat)].computer,
        };
        let mut seats: Vec<u8> = (0..self.shown.rules().players).filter(is_here).collect();
        seats.sort_by_key(|&seat| Reverse(self.shown.standing(seat)));
        let seats = seats.into_iter();
        let held = seats
            .map(|seat| (self.player(seat).name, self.shown.holding(seat).collect::<Vec<_>>()));
        held.filter(|(_, virtues)| !virtues.is_empty()).collect()
    }

    pub fn primary(&self) -> (Phrase, Action) {
        if let Some((label, action)) = self.judging.as_ref().map(Judging::way_out) {
            return (label, action.into());
        }
        let (id, action): (_, Action) = match self.record.game.awaited() {
            _ if self.is_viewing() => ("button-branch", LudusAction::Branch.into()),
            _ if self.running.is_some() => ("button-stop", LudusAction::Stop.into()),
            _ if self.throw_to_judge().is_some() => ("button-throw", LudusAction::Throw.into()),
            // One tap too many must not sweep away the last throw and the winner.
            None if !self.crowned => ("button-result", LudusAction::Crown.into()),
            None => ("button-play-again", Action::PlayAgain),
            _ if self.record.is_full() => ("button-play-again", Action::PlayAgain),
            _ if self.record.real_dice => ("button-enter-throw", Action::Open(Dialog::RealDice)),
            _ if self.is_computers_turn() && self.motion == Motion::Still => {
                ("button-throw-computer", LudusAction::Throw.into())
            }
            Some(Awaited::Again(_)) if self.motion == Motion::Still => {
                ("button-throw-again", LudusAction::Throw.into())
            }
            _ => ("button-throw", LudusAction::Throw.into()),
        };
        (say!(id, spins = self.spins()), action)
    }
}
