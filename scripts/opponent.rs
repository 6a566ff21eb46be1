//! An outside player for `cloister match`: `opponent ms T` or `opponent nodes N`.
//!
//! `scripts/matches` builds it inside an older commit, so it uses only the library's public items.

use std::error::Error;
use std::time::Instant;

use cloister::engine::{Settings, think};
use cloister::rithmomachia::Game;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut settings = Settings::default();
    match &arguments[..] {
        [limit, millis] if limit == "ms" => settings.millis = Some(millis.parse()?),
        [limit, nodes] if limit == "nodes" => settings.nodes = nodes.parse()?,
        _ => return Err("give a limit: ms T or nodes N".into()),
    }
    for line in std::io::stdin().lines() {
        let line = line?;
        let [rules, victory, position, turns @ ..] = &line.split(' ').collect::<Vec<_>>()[..]
        else {
            return Err("a line needs rules, a victory and a position".into());
        };
        let mut game = Game::new(rules.parse()?, victory.parse()?, position.parse()?)?;
        for turn in turns {
            game.play(turn.parse()?)?;
        }
        // As for a player inside the match, the clock covers the search and nothing else.
        let start = Instant::now();
        let reply = think(&game, &settings, &|| start.elapsed().as_secs_f64() * 1e3);
        println!("{}", reply.ok_or("the game is over")?);
    }
    Ok(())
}
