//! The command line. `docs/command-line.md` describes it.

mod bench;
mod matches;
mod odds;
mod outside;
mod player;
mod position;
mod progress;
mod puzzles;
mod replay;
mod simulate;
mod think;
mod tune;

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

/// What a command comes to. The error is shown as one line.
type Outcome = Result<(), Box<dyn Error>>;

/// Ludus Regularis and Rithmomachia, for tests, benchmarks and research.
#[derive(Parser)]
#[command(name = "cloister", version, arg_required_else_help = false)]
enum Command {
    /// List the legal turns, one a line, in byte order
    Turns(position::GameArgs),
    /// Print even, odd, draw or open, and the position
    State(position::GameArgs),
    /// Count the sequences of so many turns
    Perft(position::Perft),
    /// Check the record of a game, and print how it stands
    Replay(replay::Replay),
    /// Choose a turn
    Think(think::Think),
    /// Print each virtue's exact odds in one turn of letters, as CSV
    Odds(odds::Odds),
    /// Throw the dice of Ludus Regularis, or play whole games, and print the results as CSV
    Simulate(simulate::Simulate),
    /// Measure the search and the turn generator on middlegames
    Bench(bench::Bench),
    /// Play a match, and print the score with its interval as CSV
    Match(Box<matches::Match>),
    /// Tune the evaluation by self-play
    Tune(Box<tune::Tune>),
    /// Mine self-play for puzzles, and print them as JSON lines
    Puzzles(puzzles::Puzzles),
}

impl Command {
    fn run(self, out: &mut dyn Write) -> Outcome {
        match self {
            Command::Turns(game) => position::turns(&game, out),
            Command::State(game) => position::state(&game, out),
            Command::Perft(perft) => perft.run(out),
            Command::Replay(replay) => replay.run(out),
            Command::Think(think) => think.run(out),
            Command::Odds(odds) => odds.run(out),
            Command::Simulate(simulate) => simulate.run(out),
            Command::Bench(bench) => bench.run(out),
            Command::Match(games) => games.run(out),
            Command::Tune(tune) => tune.run(out),
            Command::Puzzles(puzzles) => puzzles.run(out),
        }
    }
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let outcome = match Command::try_parse() {
        Ok(command) => command.run(out),
        Err(help) if !help.use_stderr() => write!(out, "{help}").map_err(Into::into),
        // The cause is clap's first paragraph; the usage follows it.
        Err(error) => {
            let text = error.to_string();
            let end = ["\n\nUsage:", "\n\nFor more"].iter().filter_map(|s| text.rfind(s)).min();
            Err(text[..end.unwrap_or(text.len())].trim_start_matches("error: ").into())
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            // With nowhere to report it, a failure to report is left to the exit code.
            let _ = writeln!(io::stderr(), "cloister: {}", one_line(&error.to_string()));
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// A message may quote the input, with its line breaks and control codes.
fn one_line(message: &str) -> String {
    let words = message.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
