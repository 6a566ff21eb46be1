//! Whether a position is a puzzle, and of what theme.

use std::collections::BTreeSet;

use super::recipe::Recipe;
use super::theme::Theme;
use crate::engine::proof::{Challenge, Goal};
use crate::engine::{Settings, think};
use crate::rithmomachia::{Game, Method, Outcome, Piece, Rules, Turn, Victory};

/// A defence must be one among at least so many turns.
const FEWEST_CHOICES: usize = 5;

pub(super) struct Puzzle {
    pub(super) game: Game,
    pub(super) challenge: Challenge,
    pub(super) theme: Theme,
    pub(super) solution: Vec<Turn>,
}

impl Puzzle {
    /// The puzzle in a position, if it may be one that is `wanted`.
    pub(super) fn find(game: &Game, wanted: &[Recipe]) -> Option<Puzzle> {
        let wants = |within, themes: &dyn Fn(Theme) -> bool| {
            wanted.iter().any(|recipe| recipe.allows(within) && themes(recipe.theme))
        };
        let (proper, demand) = (game.victory().is_proper(), game.position().demand().is_some());
        let winning = |theme| theme != Theme::Defence && (theme == Theme::Triumph) == proper;
        let longest = (1..=5).rev().find(|&within| wants(within, &winning)).unwrap_or(1);
        // The engine finds a forced win much sooner than the solver, which then checks it.
        let scout = Settings { depth: longest - 1, ..Settings::default() };
        if let Some(turns @ 1..=5) = think(game, &scout, &|| 0.0)?.forced() {
            let challenge = Challenge { goal: Goal::Win, within: turns as u8 };
            return wants(challenge.within, &winning).then(|| Puzzle::prove(game, challenge))?;
        }
        let (theme, lengths) =
            if demand { (Theme::Ransom, [1, 3]) } else { (Theme::Defence, [2, 4]) };
        let mut lengths = lengths.into_iter().filter(|&within| wants(within, &|t| t == theme));
        lengths.find_map(|within| Puzzle::prove(game, Challenge { goal: Goal::Hold, within }))
    }

    /// The puzzle, if exactly one first turn meets the challenge and no shorter one would do.
    pub(super) fn prove(game: &Game, challenge: Challenge) -> Option<Puzzle> {
        let only = |challenge: Challenge| {
            let mut solutions = challenge.solutions(game);
            solutions.next().filter(|_| solutions.next().is_none())
        };
        let first = only(challenge)?;
        let shorter = Challenge { within: challenge.within - 1, ..challenge };
        let (theme, solution) = match challenge.goal {
            Goal::Win if shorter.accepts(game, first) => return None,
            Goal::Win => winning_line(game, challenge, first)?,
            Goal::Hold if only(shorter).is_some() => return None,
            Goal::Hold if game.position().demand().is_some() => (Theme::Ransom, vec![first]),
            Goal::Hold if game.legal_turns().len() < FEWEST_CHOICES => return None,
            // A defence that wins outright belongs to another theme.
            Goal::Hold
                if game.position().after(game.rules(), first).winner(game.victory()).is_some() =>
            {
                return None;
            }
            Goal::Hold => (Theme::Defence, vec![first]),
        };
        Some(Puzzle { game: game.clone(), challenge, theme, solution })
    }

    /// What two puzzles must not share: theme, length, and the pieces that the solver moves and takes.
    pub(super) fn idea(&self) -> (Theme, u8, Vec<Piece>) {
        let (mut position, mut cast) = (self.game.position().clone(), Vec::new());
        for &turn in &self.solution {
            if position.to_play() == self.game.position().to_play() {
                let squares = [turn.step().map(|step| step.from), turn.victim()];
                cast.extend(squares.into_iter().flatten().filter_map(|at| position.piece_at(at)));
                cast.extend(
                    position.takings(self.game.rules(), turn).iter().map(|taking| taking.victim),
                );
            }
            position = position.after(self.game.rules(), turn);
        }
        (self.theme, self.challenge.within, cast.into_iter().map(Piece::canonical).collect())
    }
}

/// The line with the best turns on both sides, and its theme if it has a clear one.
fn winning_line(start: &Game, challenge: Challenge, first: Turn) -> Option<(Theme, Vec<Turn>)> {
    let mut game = start.clone();
    game.play(first).ok()?;
    while let Some(turn) = challenge.reply(&game) {
        game.play(turn).ok()?;
    }
    let (turns, rules) = (game.turns(), game.rules());
    let (&last, length) = (turns.last()?, turns.len());
    if length != usize::from(challenge.within)
        || !matches!(game.outcome(), Some(Outcome::Victory(_)))
    {
        return None;
    }
    let threatened = || {
        let mut passed = game.positions()[length - 2].clone();
        passed.pass();
        let wins = |&turn: &Turn| passed.after(rules, turn).winner(game.victory()).is_some();
        let winning = passed.turns(rules, game.victory()).into_iter().filter(wins);
        let captures = winning.flat_map(|turn| passed.captures_in(rules, turn));
        captures.map(|capture| capture.victim).collect::<BTreeSet<_>>().len()
    };
    let theme = if last == Turn::Triumph {
        Theme::Triumph
    } else if turns.iter().any(|turn| matches!(turn, Turn::Pay | Turn::Yield)) {
        Theme::Ransom
    } else if length >= 3 && threatened() >= 2 {
        Theme::DoubleThreat
    } else {
        let captures = game.positions()[length - 1].captures_in(rules, last);
        let themes = captures.iter().map(|capture| match capture.method {
            Method::Meeting { .. } => Theme::Meeting,
            Method::Assault { .. } => Theme::Assault,
            Method::Ambush { .. } | Method::AmbushByReach { .. } => Theme::Ambush,
            Method::Siege { .. } | Method::SiegeAtEdge { .. } => Theme::Siege,
        });
        let mut themes: BTreeSet<Theme> = themes.collect();
        themes.pop_first().filter(|_| themes.is_empty())?
    };
    Some((theme, turns.to_vec()))
}

impl Recipe {
    /// Whether a puzzle is of this kind, and adds variety to a bucket with room for `most`.
    pub(super) fn suits(
        &self,
        usual: Rules,
        puzzle: &Puzzle,
        bucket: &[Puzzle],
        most: usize,
    ) -> bool {
        let game = &puzzle.game;
        let plain_terms = game.rules() == usual
            && matches!(
                game.victory(),
                Victory::Corpore { .. } | Victory::Bonis { .. } | Victory::Magna
            );
        let scarce = |alike: &dyn Fn(&Puzzle) -> bool, thirds: usize| {
            bucket.iter().filter(|other| alike(other)).count() < (most * thirds).div_ceil(3)
        };
        let side = |puzzle: &Puzzle| puzzle.game.position().to_play();
        let answers = |p: &Puzzle| p.theme == Theme::Ransom && p.challenge.goal == Goal::Hold;
        puzzle.theme == self.theme
            && self.allows(puzzle.challenge.within)
            && game.position().pieces().count() >= self.pieces
            && (self.grade > 1 || plain_terms)
            && scarce(&|other| side(other) == side(puzzle), 2)
            && scarce(&|other| other.game.victory().name() == game.victory().name(), 2)
            && (game.rules() == usual || scarce(&|o| o.game.rules() == game.rules(), 1))
            && (!answers(puzzle) || scarce(&answers, 1))
    }
}
