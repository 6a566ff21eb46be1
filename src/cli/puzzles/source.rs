//! Games in which a theme is likely to arise, and the terms under which to look at their positions.

use rand_core::RngCore;
use rand_pcg::Pcg64;

use super::analysis::Theme;
use crate::cli::player::{Player, below, play_out, shuffle};
use crate::engine::Level;
use crate::rithmomachia::{BySide, Game, Piece, Position, Rules, Setup, Side, Victory};

/// The positions of a fresh game, each under a victory that one capture or triumph could win.
pub(super) fn candidates(theme: Theme, dice: &mut Pcg64) -> Vec<Game> {
    let Some(game) = self_play(theme, dice) else { return Vec::new() };
    let mut candidates = Vec::new();
    for (turn, position) in game.positions().iter().enumerate().skip(12) {
        let mut add =
            |victory, position| candidates.extend(Game::new(game.rules(), victory, position));
        if turn + 8 > game.turns().len() {
            add(game.victory(), position.clone());
        }
        let bare = Setup { prisoners: Vec::new(), ..Setup::from(position) };
        let Ok(bare) = Position::try_from(bare) else { continue };
        if theme == Theme::Triumph {
            continue;
        }
        // A value to reach makes decoys of the lesser captures.
        let at_stake = bare.turns(game.rules(), Victory::default());
        let at_stake = at_stake.into_iter().filter_map(|turn| bare.loss(turn));
        let highest = at_stake.map(|square| bare.number_at(square)).max();
        let value = highest.unwrap_or([20, 30, 50][below(3, dice)]);
        match below(2, dice) {
            0 if value >= 10 => add(Victory::Bonis { value: value / 5 * 5 }, bare),
            _ => add(Victory::Corpore { count: 1 }, bare),
        }
    }
    shuffle(&mut candidates, dice);
    candidates.retain(|game| game.outcome().is_none());
    candidates
}

fn self_play(theme: Theme, dice: &mut Pcg64) -> Option<Game> {
    let rules = if below(4, dice) == 0 { Rules::RENAISSANCE } else { Rules::SMITH_EATON };
    let victory = match theme {
        Theme::Triumph => Victory::USUAL[[5, 5, 6, 7][below(4, dice)]],
        Theme::Ransom => Victory::Bonis { value: 600 },
        _ => Victory::USUAL[below(5, dice)],
    };
    let mut players =
        BySide::from_fn(|_| Player::Engine(Player::level(Level::ALL[below(2, dice)])));
    let mut setup = Setup::from(&Position::forward());
    let prey = Side::ALL[below(2, dice)];
    if theme == Theme::Siege {
        // Sieges are rare between full armies. Here there is little else to do.
        let stays = |piece: Piece| piece.side() != prey || piece.yields_only_to_siege();
        setup.pieces.retain(|&(_, piece)| stays(piece) || below(8, dice) == 0);
        players[prey] = Player::Random;
    } else if theme == Theme::Ransom {
        // With its front ranks thinned, a pyramid comes out to fight.
        let stays = |piece: Piece| piece.side() != prey || !piece.layers().is_empty();
        setup.pieces.retain(|&(_, piece)| stays(piece) || below(2, dice) == 0);
        players[prey] = Player::Plain;
    }
    let start = Game::new(rules, victory, setup.try_into().ok()?).ok()?;
    Some(play_out(&start, players, 6, dice.next_u64()))
}
