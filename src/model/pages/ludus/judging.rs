//! A thrower reads their own dice: first the virtue, then its letters.

use crate::ludus::{Event, Letter, Throw, Verdict, Virtue, is_vowel};
use crate::model::JudgeAction;
use crate::text::{Phrase, ludus, say};

/// The thrower chooses among so many neighbours on the board.
const CANDIDATES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Judging {
    pub event: Event,
    pub is_found: bool,
    /// Each letter taken so far: its die, and its place on that.
    pub taken: Vec<(usize, usize)>,
    slip: Option<Phrase>,
}

impl Judging {
    pub(super) fn of(event: Event) -> Judging {
        Judging { event, is_found: false, taken: Vec::new(), slip: None }
    }

    /// Returns whether the throw is now judged.
    pub(super) fn act(&mut self, action: JudgeAction) -> bool {
        self.slip = None;
        match (action, self.is_found) {
            (JudgeAction::Choose(virtue), false) => self.choose(virtue),
            (JudgeAction::Take(die, place), true) => self.take((die, place)),
            (JudgeAction::GiveUp, true) => self.give_up(),
            _ => false,
        }
    }

    pub fn candidates(&self) -> impl Iterator<Item = Virtue> {
        Virtue::all().skip(self.event.virtue.index() / CANDIDATES * CANDIDATES).take(CANDIDATES)
    }

    /// The letters on the three cubes and the tetrahedron.
    pub fn faces(&self) -> [&'static str; 4] {
        let Throw::Letters([a, b, c], face) = self.event.throw else { return [""; 4] };
        [a.vowels()[0], b.vowels()[1], c.vowels()[2], face.consonants()]
    }

    fn letter(&self, (die, place): (usize, usize)) -> Option<char> {
        self.faces().get(die)?.chars().nth(place)
    }

    /// The name, with what has been taken for it so far.
    pub fn name(&self) -> Vec<(char, Letter)> {
        let mut at_hand: Vec<char> = self.taken.iter().filter_map(|&at| self.letter(at)).collect();
        let mark = |letter: char| {
            let found =
                at_hand.iter().position(|&own| own == letter).map(|own| at_hand.remove(own));
            (letter, if found.is_some() { Letter::Found } else { Letter::Spare })
        };
        self.event.virtue.latin().to_ascii_uppercase().chars().map(mark).collect()
    }

    /// A vowel that is still to be taken or, until one consonant has been, a consonant that could be.
    fn wanted(&self) -> Option<char> {
        let (found, open): (Vec<_>, Vec<_>) =
            self.name().into_iter().partition(|own| own.1 == Letter::Found);
        let has_consonant = found.iter().any(|&(letter, _)| !is_vowel(letter));
        let mut open = open.into_iter().map(|(letter, _)| letter);
        let on_die =
            open.clone().find(|&letter| !has_consonant && self.faces()[3].contains(letter));
        open.find(|&letter| is_vowel(letter)).or(on_die)
    }

    fn choose(&mut self, virtue: Virtue) -> bool {
        self.is_found = virtue == self.event.virtue;
        if !self.is_found {
            let thrown = self.event.virtue.pips();
            self.slip = Some(say!(
                "judge-other",
                virtue = virtue.latin(),
                its = ludus::counts(virtue.pips()),
                thrown = ludus::counts(thrown)
            ));
        }
        let is_open = !matches!(self.event.verdict, Verdict::Held(_) | Verdict::NotInPlay);
        self.is_found && !(is_open && self.event.throw.face().is_some())
    }

    fn take(&mut self, at: (usize, usize)) -> bool {
        let Some(letter) = self.letter(at).filter(|_| !self.taken.contains(&at)) else {
            return false;
        };
        let (name, virtue) = (self.name(), self.event.virtue.latin());
        if name.contains(&(letter, Letter::Spare)) {
            self.taken.push(at);
        } else {
            let has_it = name.contains(&(letter, Letter::Found));
            self.slip = Some(say!(
                "judge-needless",
                virtue = virtue,
                letter = letter.to_string(),
                more = has_it
            ));
        }
        self.event.verdict == Verdict::Won && self.wanted().is_none()
    }

    fn give_up(&mut self) -> bool {
        let wanted = self.wanted().filter(|_| self.event.verdict == Verdict::Won);
        self.slip = wanted.map(|letter| say!("judge-possible", letter = letter.to_string()));
        self.slip.is_none()
    }

    /// The line above the board.
    pub(super) fn status(&self) -> Phrase {
        self.slip.clone().unwrap_or_else(|| match self.is_found {
            true => say!("judge-spell", virtue = self.event.virtue.latin()),
            false => say!("judge-find", lettered = self.event.throw.face().is_some()),
        })
    }

    /// The primary button.
    pub(super) fn way_out(&self) -> (Phrase, JudgeAction) {
        match self.is_found {
            true => (say!("judge-cannot"), JudgeAction::GiveUp),
            false => (say!("show-me"), JudgeAction::Choose(self.event.virtue)),
        }
    }
}
