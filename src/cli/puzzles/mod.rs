//! The `puzzles` command: mines self-play for puzzles, and prints each as soon as it is found.

mod analysis;
mod recipe;
mod source;
mod theme;

use std::collections::BTreeSet;
use std::io::Write;

use clap::{Args, value_parser};
use rand_core::SeedableRng;
use rand_pcg::Pcg64;
use serde::Serialize;

use self::analysis::Puzzle;
use self::recipe::{RECIPES, Recipe};
use self::theme::Theme;
use super::player::shuffle;
use super::{Outcome, progress};
use crate::rithmomachia::board::key;
use crate::rithmomachia::{Game, Rules, Setup, Turn};

#[derive(Args)]
pub(super) struct Puzzles {
    /// The rule set. Among the puzzles of smith-eaton, some harder ones are under renaissance
    #[arg(long, default_value = "smith-eaton")]
    rules: Rules,
    /// The puzzles wanted for each theme and grade
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u16).range(1..=100))]
    each: u16,
    /// The most games to mine
    #[arg(long, default_value_t = 1_500, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// Decides all chance
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Serialize)]
struct Line {
    id: String,
    theme: &'static str,
    grade: u8,
    goal: &'static str,
    within: u8,
    rules: &'static str,
    victory: String,
    position: String,
    solution: String,
}

impl Puzzles {
    pub(super) fn run(&self, out: &mut dyn Write) -> Outcome {
        let mut dice = Pcg64::seed_from_u64(self.seed);
        let recipes = RECIPES.into_iter().filter(|recipe| recipe.theme.arises_under(self.rules));
        let mut buckets: Vec<(Recipe, Vec<Puzzle>)> = recipes.map(|r| (r, Vec::new())).collect();
        let mut ideas = BTreeSet::new();
        let bar = progress::bar(self.games.into(), "games");
        for number in bar.wrap_iter(0..self.games) {
            let has_room = |bucket: &[Puzzle]| bucket.len() < self.each.into();
            let open = buckets.iter().filter(|(_, bucket)| has_room(bucket));
            let mut wanted: Vec<Recipe> = open.map(|&(recipe, _)| recipe).collect();
            if wanted.is_empty() {
                break;
            }
            let theme = wanted[number as usize % wanted.len()].theme;
            for game in source::candidates(self.rules, theme, &mut dice) {
                let Some(found) = Puzzle::find(&game, &wanted) else { continue };
                let fitting = buckets.iter_mut().filter(|(recipe, bucket)| {
                    wanted.contains(recipe)
                        && recipe.suits(self.rules, &found, bucket, self.each.into())
                });
                let Some((recipe, bucket)) = fitting.min_by_key(|(_, bucket)| bucket.len()) else {
                    continue;
                };
                if ideas.contains(&found.idea()) {
                    continue;
                }
                let puzzle = pruned(found, recipe, &mut dice);
                let size = puzzle.game.position().pieces().count();
                if size <= recipe.pieces + 3 && ideas.insert(puzzle.idea()) {
                    // One puzzle of a theme from each game, or neighbouring positions would recur.
                    wanted.retain(|other| other.theme != recipe.theme);
                    let line = serde_json::to_string(&line(recipe.theme, recipe.grade, &puzzle))?;
                    bar.suspend(|| writeln!(out, "{line}"))?;
                    bar.set_message(format!("({} found)", ideas.len()));
                    bucket.push(puzzle);
                }
            }
        }
        Ok(())
    }
}

fn line(theme: Theme, grade: u8, puzzle: &Puzzle) -> Line {
    let Puzzle { game, challenge, solution, .. } = puzzle;
    Line {
        // Saved progress names puzzles by id, so an id follows its position from one mining to the next.
        id: format!("{}-{:05x}", theme.id(), key(game.position().hash()) >> 44),
        theme: theme.id(),
        grade,
        goal: challenge.goal.id(),
        within: challenge.within,
        rules: game.rules().id(),
        victory: game.victory().to_string(),
        position: game.position().to_string(),
        solution: solution.iter().map(Turn::to_string).collect::<Vec<_>>().join(" "),
    }
}

/// Takes away what the puzzle does not need, farthest first, down to the recipe's size.
fn pruned(mut puzzle: Puzzle, recipe: &Recipe, dice: &mut Pcg64) -> Puzzle {
    let without = |puzzle: &Puzzle, change: &dyn Fn(&mut Setup)| {
        let mut setup = Setup::from(puzzle.game.position());
        change(&mut setup);
        let game = Game::new(puzzle.game.rules(), puzzle.game.victory(), setup.try_into().ok()?);
        Puzzle::prove(&game.ok()?, puzzle.challenge).filter(|simpler| {
            simpler.theme == puzzle.theme && simpler.solution[0] == puzzle.solution[0]
        })
    };
    if puzzle.game.victory().is_proper() {
        for spare in Setup::from(puzzle.game.position()).prisoners {
            if Setup::from(puzzle.game.position()).prisoners.len() > recipe.grade.into() {
                let simpler = without(&puzzle, &|setup| setup.prisoners.retain(|&p| p != spare));
                puzzle = simpler.unwrap_or(puzzle);
            }
        }
    }
    let first = puzzle.solution[0];
    let focus = first.step().map(|step| step.to).or(first.victim());
    let mut squares: Vec<_> = puzzle.game.position().pieces().map(|(square, _)| square).collect();
    shuffle(&mut squares, dice);
    squares.sort_by_key(|square| focus.map(|focus| -(square.rank() - focus.rank()).abs() / 3));
    for square in squares {
        let position = puzzle.game.position();
        let side = position.piece_at(square).map(|piece| piece.side());
        let friends = position.pieces().filter(|(_, piece)| Some(piece.side()) == side).count();
        if position.pieces().count() > recipe.pieces && friends > (recipe.pieces / 3).max(2) {
            let simpler = without(&puzzle, &|setup| setup.pieces.retain(|&(at, _)| at != square));
            puzzle = simpler.unwrap_or(puzzle);
        }
    }
    puzzle
}
