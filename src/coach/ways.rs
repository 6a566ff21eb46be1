//! From where one piece, or two, would take another, and how far off that is.

use std::cell::OnceCell;
use std::iter::repeat;

use super::{Threat, threats};
use crate::rithmomachia::bitsets::SquareSet;
use crate::rithmomachia::geometry::{ALL_DIRECTIONS, between, opposite};
use crate::rithmomachia::{Capture, Piece, Position, Rules, Side, Square, Step, Turn};

/// A study gives this many ways for its piece to take, and as many for it to be taken.
const MOST_WAYS: usize = 3;
/// No way is followed for more moves of one piece.
const LONGEST_JOURNEY: u8 = 10;
/// No piece marches further.
const LONGEST_MARCH: u8 = 4;

/// A capture, and the moves that would bring it about if nothing else stirred.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    /// Each piece that must move, from where it stands to its post.
    pub steps: Vec<Step>,
    /// The single moves that make up those steps.
    pub legs: Vec<Step>,
    /// The capture as it would stand after those steps.
    pub capture: Capture,
    pub timing: Timing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timing {
    /// It happens by itself after a move of another piece.
    Standing,
    /// One turn does it all.
    AtOnce,
    Later,
    /// Other pieces must first leave the line of attack.
    Blocked,
}

impl Way {
    /// The position after its steps, in which its capture stands.
    pub fn staged(&self, position: &Position) -> Position {
        staged(position, &self.steps)
    }

    /// The squares on which its attackers stand now.
    pub fn attackers(&self) -> Vec<Square> {
        let home = |&post| self.steps.iter().find(|step| step.to == post).map_or(post, |s| s.from);
        self.capture.method.attackers().iter().map(home).collect()
    }
}

impl From<Threat> for Way {
    fn from(Threat { turn, capture, is_standing }: Threat) -> Way {
        let steps =
            Vec::from_iter(turn.step().filter(|_| turn.advance().is_none() && !is_standing));
        let timing = if is_standing { Timing::Standing } else { Timing::AtOnce };
        Way { legs: steps.clone(), steps, capture, timing }
    }
}

fn staged(position: &Position, steps: &[Step]) -> Position {
    steps.iter().fold(position.clone(), |before, &step| before.after_step_of(Turn::Move(step)))
}

/// What the piece on `square` can take and what can take it: the soonest first, and among
/// those first what `player` can do.
pub fn study(position: &Position, rules: Rules, square: Square, player: Side) -> Vec<Way> {
    let Some(piece) = position.piece_at(square) else { return Vec::new() };
    let survey = Survey::new(position, rules);
    let enemies: SquareSet = position.army(!piece.side()).map(|(at, _)| at).collect();
    let mut ways = survey.ways(!piece.side(), enemies, Some(square));
    ways.extend(survey.ways(piece.side(), SquareSet::of(square), None));
    let is_loss =
        |way: &Way| position.piece_at(way.capture.victim).map(Piece::side) == Some(player);
    ways.sort_by_key(|way| (way.timing, is_loss(way)));
    ways
}

/// The nearest ways to take the piece on `victim`, in which the piece on `by` takes part.
pub fn ways_to_take(position: &Position, rules: Rules, victim: Square, by: Square) -> Vec<Way> {
    let Some(piece) = position.piece_at(victim) else { return Vec::new() };
    Survey::new(position, rules).ways(piece.side(), SquareSet::of(victim), Some(by))
}

/// One or two pieces and their posts, which arithmetic suggests and the rules have yet to judge.
struct Guess {
    victim: Square,
    steps: [Step; 2],
    moves: u8,
}

struct Survey<'a> {
    position: &'a Position,
    rules: Rules,
    /// For the piece on each square, the squares that it gets to in 0, 1, 2… moves.
    journeys: Vec<OnceCell<Vec<SquareSet>>>,
}

impl Survey<'_> {
    fn new(position: &Position, rules: Rules) -> Survey<'_> {
        Survey { position, rules, journeys: vec![OnceCell::new(); 128] }
    }

    /// The nearest ways to take `victims`, which are of `side`. Each set of attackers has one.
    fn ways(&self, side: Side, victims: SquareSet, by: Option<Square>) -> Vec<Way> {
        let immediate = threats(self.position, self.rules, side).into_iter().map(Way::from);
        let uses = |way: &Way, by| {
            way.attackers().contains(&by) || way.steps.iter().any(|step| step.from == by)
        };
        let immediate = immediate.filter(|way| {
            victims.contains(way.capture.victim) && by.is_none_or(|by| uses(way, by))
        });
        let mut ways: Vec<Way> = immediate.take(MOST_WAYS).collect();
        let mut guesses: Vec<Guess> = victims.flat_map(|at| self.guesses(at, by)).collect();
        guesses.sort_by_key(|guess| guess.moves);
        let attempts =
            [false, true].into_iter().flat_map(|cleared| guesses.iter().zip(repeat(cleared)));
        for (guess, cleared) in attempts {
            let is_known = |way: &Way| {
                way.capture.victim == guess.victim
                    && guess.steps.iter().all(|step| way.attackers().contains(&step.from))
            };
            // A blocked way is better than none, and worse than any other.
            let room = if cleared { 1 } else { MOST_WAYS };
            if ways.len() < room && !ways.iter().any(is_known) {
                ways.extend(self.judged(guess, cleared));
            }
        }
        ways
    }

    /// The guess as a way, if the rules allow it, perhaps once its line is `cleared`.
    fn judged(&self, &Guess { victim, steps, moves }: &Guess, cleared: bool) -> Option<Way> {
        let posts: SquareSet = steps.iter().map(|step| step.to).collect();
        let mut steps = steps.to_vec();
        steps.dedup();
        steps.retain(|step| step.from != step.to);
        let lines = posts.flat_map(|post| between(post, victim)).filter(|_| cleared);
        let captures = staged(self.position, &steps).without(lines).captures_of(self.rules, victim);
        let is_from_posts =
            |own: &Capture| own.method.attackers().iter().copied().collect::<SquareSet>() == posts;
        let capture = captures.into_iter().find(is_from_posts)?;
        let timing = match cleared {
            true => Timing::Blocked,
            false if moves == 0 && self.rules.captures_unasked() => Timing::Standing,
            false if moves == 0 || self.is_one_turn(&steps, moves) => Timing::AtOnce,
            false => Timing::Later,
        };
        let legs = steps.iter().flat_map(|&step| self.legs(step)).collect();
        Some(Way { steps, legs, capture, timing })
    }

    /// After a leap, a capture that must be named waits for the next turn.
    fn is_one_turn(&self, steps: &[Step], moves: u8) -> bool {
        moves == 1 && (self.rules.captures_unasked() || !steps[0].is_leap())
    }

    fn guesses(&self, victim: Square, by: Option<Square>) -> Vec<Guess> {
        let Some(target) = self.position.piece_at(victim) else { return Vec::new() };
        let army: Vec<(Square, Piece)> = self.position.army(!target.side()).collect();
        let mut guesses = Vec::new();
        for &(from, piece) in army.iter().filter(|(at, _)| by.is_none_or(|by| by == *at)) {
            let posts = self.ranges(piece, target).into_iter().flat_map(|far| ring(victim, far));
            guesses.extend(posts.filter_map(|to| {
                let step = Step { from, to };
                Some(Guess { victim, steps: [step; 2], moves: self.moves(step)? })
            }));
            let partners = army.iter().filter(|&&(at, partner)| {
                (if by.is_some() { at != from } else { at > from })
                    && self.rules.can_ambush([piece, partner], target)
            });
            for &(other, partner) in partners {
                for [first, second] in self.ambush_posts([piece, partner], victim) {
                    let steps = [Step { from, to: first }, Step { from: other, to: second }];
                    let moves = || Some(self.moves(steps[0])? + self.moves(steps[1])?);
                    guesses.extend(moves().map(|moves| Guess { victim, steps, moves }));
                }
            }
        }
        guesses
    }

    /// The distances from which one piece might meet or assault another.
    fn ranges(&self, piece: Piece, target: Piece) -> Vec<u8> {
        let (rules, mut ranges) = (self.rules, Vec::new());
        for number in target.targets() {
            ranges.extend(rules.weapons(piece).filter_map(|own| rules.assault_steps(own, number)));
            ranges.extend((1..=LONGEST_MARCH).filter(|_| rules.meets(piece, target, number)));
        }
        ranges
    }

    fn ambush_posts(&self, pair: [Piece; 2], victim: Square) -> Vec<[Square; 2]> {
        if !self.rules.ambushes_by_reach() {
            let flanks = |way| Some([victim.shifted(way, 1)?, victim.shifted(opposite(way), 1)?]);
            return ALL_DIRECTIONS.into_iter().filter_map(flanks).collect();
        }
        let [first, second] = pair.map(|piece| self.rules.marches(piece, victim));
        let pairs = first.flat_map(|one| second.map(move |other| [one, other]));
        pairs.filter(|[one, other]| one != other).collect()
    }

    /// The fewest moves that bring a piece from its square to another.
    fn moves(&self, Step { from, to }: Step) -> Option<u8> {
        let journeys = self.journeys[from.index()].get_or_init(|| self.flood(from));
        journeys.iter().position(|reached| reached.contains(to)).map(|moves| moves as u8)
    }

    /// One of the shortest routes for a step, found backward, since every move can be taken back.
    fn legs(&self, step: Step) -> Vec<Step> {
        let (mut legs, mut to) = (Vec::new(), step.to);
        let moves = self.moves(step).unwrap_or_default().into();
        for &earlier in
            self.journeys[step.from.index()].get().iter().flat_map(|all| all[..moves].iter().rev())
        {
            let Some(from) = (earlier & self.onward(step.from, to)).lowest() else { break };
            legs.insert(0, Step { from, to });
            to = from;
        }
        legs
    }

    /// Where the piece on `from` could move, were it on `to`.
    fn onward(&self, from: Square, to: Square) -> SquareSet {
        let there = self.position.after_step_of(Turn::Move(Step { from, to }));
        there
            .piece_at(to)
            .map_or(SquareSet::EMPTY, |piece| there.board.destinations(self.rules, piece))
    }

    fn flood(&self, from: Square) -> Vec<SquareSet> {
        let onward = |to| self.onward(from, to);
        let (mut journeys, mut seen) = (vec![SquareSet::of(from)], SquareSet::of(from));
        for moves in 0..usize::from(LONGEST_JOURNEY) {
            let next =
                journeys[moves].map(onward).fold(SquareSet::EMPTY, |all, own| all | own) - seen;
            seen |= next;
            journeys.push(next);
        }
        journeys
    }
}

/// The squares at a distance along the eight lines.
fn ring(centre: Square, distance: u8) -> impl Iterator<Item = Square> {
    ALL_DIRECTIONS.into_iter().filter_map(move |way| centre.shifted(way, distance as i8))
}
