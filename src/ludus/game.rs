//! A game: who holds what, whose turn it is, and who has won.

use super::{Awaited, Lack, Rules, RulesError, Score, Spelling, Throw, Virtue};

/// What came of a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The virtue is the thrower's.
    Won,
    /// The player in this seat holds it already.
    Held(u8),
    /// The virtue is outside the agreed field.
    NotInPlay,
    /// The letters do not spell it.
    Unspelled(Lack),
    /// Karitas is free and the consonant fits, so the same player throws again.
    ThrowAgain,
}

/// A throw, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// Who threw, from seat 0.
    pub seat: u8,
    /// What was thrown.
    pub throw: Throw,
    /// The virtue at stake.
    pub virtue: Virtue,
    /// What came of it.
    pub verdict: Verdict,
}

/// Why a throw cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalThrow {
    /// The game is over.
    #[error("the game is over")]
    GameOver,
    /// The game waits for this other kind of throw.
    #[error("the game waits for a throw like {}", .0.example())]
    WrongKind(Awaited),
}

/// The agreed rules and every throw so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    events: Vec<Event>,
    holders: [Option<u8>; 56],
    turns: u32,
    over: bool,
}

impl Game {
    /// Starts a game, unless the rules' figures are out of range.
    pub fn new(rules: Rules) -> Result<Game, RulesError> {
        if !(1..=Rules::MOST_PLAYERS).contains(&rules.players) {
            return Err(RulesError::Players(rules.players.to_string()));
        }
        if rules.goal() == Some(0) || rules.last_turn() == Some(0) {
            return Err(RulesError::Ending(rules.ending.to_string()));
        }
        Ok(Game { rules, events: Vec::new(), holders: [None; 56], turns: 0, over: false })
    }

    /// The agreed rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Every throw so far.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The turns completed. A second throw for Karitas belongs to the same turn.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// The seat whose turn it is.
    pub fn to_play(&self) -> u8 {
        (self.turns % u32::from(self.rules.players)) as u8
    }

    /// The kind of throw that comes next, or `None` once the game is over.
    pub fn awaited(&self) -> Option<Awaited> {
        match self.events.last() {
            _ if self.over => None,
            Some(Event { verdict: Verdict::ThrowAgain, .. }) => {
                Some(Awaited::Again(self.rules.karitas))
            }
            _ => Some(Awaited::Turn(self.rules.mode)),
        }
    }

    /// The seat that holds a virtue.
    pub fn holder(&self, virtue: Virtue) -> Option<u8> {
        self.holders[virtue.index()]
    }

    /// The virtues that a seat holds.
    pub fn holding(&self, seat: u8) -> impl Iterator<Item = Virtue> {
        Virtue::all().filter(move |&virtue| self.holder(virtue) == Some(seat))
    }

    /// A seat's virtues, as the rules count them.
    pub fn count(&self, seat: u8) -> u8 {
        self.holding(seat).map(|virtue| self.rules.weight(virtue)).sum()
    }

    /// A seat's score.
    pub fn score(&self, seat: u8) -> Score {
        Score::of(&self.holding(seat).collect::<Vec<_>>(), self.rules.unions)
    }

    /// The seats that share the win. There are none until the game is over.
    pub fn winners(&self) -> Vec<u8> {
        let seats = 0..if self.over { self.rules.players } else { 0 };
        let best = seats.clone().map(|seat| self.standing(seat)).max();
        seats.filter(|&seat| Some(self.standing(seat)) == best).collect()
    }

    /// The measure that decides the game, and the one that breaks a tie.
    pub(crate) fn standing(&self, seat: u8) -> (u16, u16) {
        let (virtues, points) = (u16::from(self.count(seat)), self.score(seat).total());
        if self.rules.goal().is_some() { (virtues, points) } else { (points, virtues) }
    }

    /// Plays the next throw.
    pub fn play(&mut self, throw: Throw) -> Result<Event, IllegalThrow> {
        let awaited = self.awaited().ok_or(IllegalThrow::GameOver)?;
        if !awaited.accepts(throw) {
            return Err(IllegalThrow::WrongKind(awaited));
        }
        let (seat, virtue) = (self.to_play(), throw.virtue());
        let verdict = match self.holder(virtue) {
            Some(holder) => Verdict::Held(holder),
            None if !self.rules.field.contains(virtue) => Verdict::NotInPlay,
            None => throw.verdict(self.rules.karitas),
        };
        self.turns += u32::from(verdict != Verdict::ThrowAgain);
        if verdict == Verdict::Won {
            self.holders[virtue.index()] = Some(seat);
            self.over = self.rules.goal().is_some_and(|goal| self.count(seat) >= goal)
                || self.rules.field.virtues().all(|virtue| self.holder(virtue).is_some());
        }
        self.over |= self.rules.last_turn() == Some(self.turns);
        let event = Event { seat, throw, virtue, verdict };
        self.events.push(event);
        Ok(event)
    }

    /// Takes back the last throw, and returns it.
    pub fn undo(&mut self) -> Option<Event> {
        let event = self.events.pop()?;
        if event.verdict == Verdict::Won {
            self.holders[event.virtue.index()] = None;
        }
        self.turns -= u32::from(event.verdict != Verdict::ThrowAgain);
        self.over = false;
        Some(event)
    }

    /// The last throw's virtue against its letters, where the dice have letters.
    #[doc(hidden)]
    pub fn spelling(&self) -> Option<Spelling> {
        let face = self.events.iter().rev().take(2).find_map(|event| event.throw.face())?;
        Some(Spelling::new(self.events.last()?.throw, face, self.rules.karitas))
    }
}

impl Throw {
    /// What comes of the throw while its virtue is free and in play.
    pub(crate) fn verdict(self, reading: super::Karitas) -> Verdict {
        match Lack::of(self, reading) {
            None => Verdict::Won,
            Some(lack)
                if self.virtue() == Virtue::KARITAS && !self.is_second() && !lack.consonant() =>
            {
                Verdict::ThrowAgain
            }
            Some(lack) => Verdict::Unspelled(lack),
        }
    }
}
