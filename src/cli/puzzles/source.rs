//! Games in which a theme is likely to arise, and the terms under which to look at their positions.

use rand_core::RngCore;
use rand_pcg::Pcg64;

use super::theme::Theme;
use crate::cli::player::{Player, below, play_out, shuffle};
use crate::engine::Level;
use crate::rithmomachia::description::Generator;
use crate::rithmomachia::{BySide, Game, Piece, Position, Rules, Setup, Side, Victory};

/// A game that can go on without end is mined only so far.
const LONGEST_MINED: u32 = 200;

/// The positions of a fresh game, each under a victory that one capture or triumph could win.
pub(super) fn candidates(rules: Rules, theme: Theme, dice: &mut Pcg64) -> Vec<Game> {
    let Some(game) = self_play(rules, theme, dice) else { return Vec::new() };
    let mut candidates = Vec::new();
    for (turn, position) in game.positions().iter().enumerate().skip(12) {
        let position = &match rules.generator() {
            Generator::Ransom => position.clone(),
            Generator::Layers => thinned(position, dice),
        };
        let mut add =
            |victory, position| candidates.extend(Game::new(game.rules(), victory, position));
        if turn + 8 > game.turns().len() {
            add(game.victory(), position.clone());
        }
        let spoils = Side::ALL.map(|side| position.spoils(side).count() as u16);
        if rules.loses_layers() && theme != Theme::Triumph && below(3, dice) == 0 {
            // With its spoils kept, a position shows turned pieces and damaged pyramids.
            add(Victory::Corpore { count: spoils[0].max(spoils[1]) + 1 }, position.clone());
            continue;
        }
        let mut bare = Setup { prisoners: Vec::new(), ..Setup::from(position) };
        bare.pieces.retain(|(_, piece)| !piece.is_turned());
        let Ok(bare) = Position::try_from(bare) else { continue };
        if theme == Theme::Triumph {
            continue;
        }
        // A value to reach makes decoys of the lesser captures.
        let at_stake = bare.turns(game.rules(), Victory::default());
        let at_stake = at_stake.into_iter().flat_map(|turn| bare.takings(game.rules(), turn));
        let highest = at_stake.map(|taking| taking.layer.unwrap_or(taking.victim).number()).max();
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

/// The position without some of its pieces. In a full melee, hardly any capture is the only one.
fn thinned(position: &Position, dice: &mut Pcg64) -> Position {
    let mut setup = Setup::from(position);
    shuffle(&mut setup.pieces, dice);
    setup.pieces.truncate(12 + below(24, dice));
    setup.try_into().unwrap_or_else(|_| position.clone())
}

fn self_play(rules: Rules, theme: Theme, dice: &mut Pcg64) -> Option<Game> {
    let rules =
        if rules == Rules::default() && below(4, dice) == 0 { Rules::RENAISSANCE } else { rules };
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
        // Sieges are rare between full armies, so keep mostly the pieces that only a siege can take.
        let stays = |piece: Piece| piece.side() != prey || rules.leave_to_siege(piece);
        setup.pieces.retain(|&(_, piece)| stays(piece) || below(8, dice) == 0);
        players[prey] = Player::Random;
    } else if theme == Theme::Ransom {
        // With its front ranks thinned, a pyramid comes out to fight.
        let stays = |piece: Piece| piece.side() != prey || !piece.layers().is_empty();
        setup.pieces.retain(|&(_, piece)| stays(piece) || below(2, dice) == 0);
        players[prey] = Player::Plain;
    }
    let cap = rules.turns_prisoners().then_some(LONGEST_MINED);
    let start = Game::new(rules, victory, setup.try_into().ok()?).ok()?;
    play_out(&start, players, 6, cap, dice.next_u64()).ok()
}
