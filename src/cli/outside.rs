//! A player that is another program, such as an older build. It is asked a line, and answers one.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Mutex;

use crate::rithmomachia::{Game, Turn};

pub(super) struct Outside {
    command: String,
    /// One process plays every game, so that starting it and building its tables cost it no time.
    running: Mutex<Option<(Child, BufReader<ChildStdout>)>>,
}

impl PartialEq for Outside {
    fn eq(&self, other: &Outside) -> bool {
        self.command == other.command
    }
}

impl Outside {
    pub(super) fn new(command: &str) -> Outside {
        Outside { command: command.into(), running: Mutex::new(None) }
    }

    /// Its turn, in a game that is not over.
    pub(super) fn choose(&self, game: &Game) -> Result<Turn, String> {
        let command = &self.command;
        let answer = self.ask(&question(game));
        let answer = answer.map_err(|why| format!("`{command}` gave no answer: {why}"))?;
        let turn = answer.split_whitespace().next().and_then(|word| word.parse().ok());
        turn.filter(|turn| game.legal_turns().contains(turn))
            .ok_or_else(|| format!("`{command}` answered `{}`: no legal turn", answer.trim()))
    }

    fn ask(&self, question: &str) -> io::Result<String> {
        let mut running = self.running.lock().expect("a match has one thread");
        let (child, answers) = match &mut *running {
            Some(started) => started,
            None => running.insert(self.start()?),
        };
        child.stdin.as_mut().expect("it is piped").write_all(question.as_bytes())?;
        let mut answer = String::new();
        match answers.read_line(&mut answer)? {
            0 => Err(io::ErrorKind::UnexpectedEof.into()),
            _ => Ok(answer),
        }
    }

    fn start(&self) -> io::Result<(Child, BufReader<ChildStdout>)> {
        let mut words = self.command.split_whitespace();
        let mut command = Command::new(words.next().unwrap_or_default());
        let mut child = command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(child.stdout.take().expect("it is piped"));
        Ok((child, answers))
    }
}

/// The terms, the last position that cannot recur, and the turns since, which decide draws.
fn question(game: &Game) -> String {
    let first = game.turns().len() - game.reversible_turns();
    let turns: String = game.turns()[first..].iter().map(|turn| format!(" {turn}")).collect();
    format!("{} {} {}{turns}\n", game.rules(), game.victory(), game.positions()[first])
}
