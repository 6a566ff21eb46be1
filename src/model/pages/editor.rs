//! Setting a position. The position and its terms are the address, so a reload or a link keeps them.

use crate::learn::Exercise;
use crate::model::{Context, Sound};
use crate::rithmomachia::{Game, Piece, Position, Rules, Setup, Side, Square};
use crate::route::{BattleOptions, Param};
use crate::scene::{BattleScene, Touch};
use crate::text::{Phrase, battle, say};

#[derive(Clone, Debug, PartialEq)]
pub enum EditorAction {
    Board(Touch),
    /// Takes up a piece that is off the board.
    Take(Piece),
    /// Shows the pieces that a side has off the board.
    Muster(Side),
    /// Takes the piece in hand off the board.
    Remove {
        as_prisoner: bool,
    },
    ToPlay(Side),
    Clear,
    /// Sets out both armies.
    Array,
    Undo,
}

#[derive(Clone, PartialEq)]
pub struct Editor {
    pub options: BattleOptions,
    /// The side whose spare pieces are shown.
    pub mustered: Side,
    /// The piece in hand, and its square if it is on the board.
    pub held: Option<(Piece, Option<Square>)>,
    earlier: Vec<Position>,
}

impl Editor {
    pub(in crate::model) fn new(options: BattleOptions) -> Editor {
        Editor { options, mustered: Side::Even, held: None, earlier: Vec::new() }
    }

    pub fn position(&self) -> Position {
        self.options.edited_position()
    }

    /// The puzzle in a position, if there is one and all its terms can be read. The solver has
    /// the side that the terms name, and plays first.
    pub fn puzzle(options: &BattleOptions) -> Option<Exercise> {
        let draft = options.of_editor().draft();
        let (game, solver) = (&draft.record.game, draft.record.side);
        let position = match game.position() {
            position if position.to_play() == solver => position.clone(),
            position => position.with_side_to_play(solver),
        };
        let game = Game::new(game.rules(), game.victory(), position).ok()?;
        draft.problems.is_empty().then(|| Exercise::found_in(&game))?
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(in crate::model) fn update(&mut self, action: EditorAction, cx: &mut Context) {
        let position = self.position();
        let mut setup = Setup { demand: None, ..Setup::from(&position) };
        let held = self.held.take();
        let lift = |setup: &mut Setup, (piece, from): (Piece, Option<Square>)| {
            setup.pieces.retain(|&(square, _)| Some(square) != from);
            let is_prisoner = position.prisoners(!piece.side()).any(|other| other == piece);
            let place = setup.prisoners.iter().position(|&other| other == piece.canonical());
            place.filter(|_| is_prisoner).map(|place| setup.prisoners.remove(place));
        };
        match (action, held) {
            (EditorAction::Board(Touch::Tap(to) | Touch::Drop(to)), Some(held))
                if position.piece_at(to).is_none() =>
            {
                lift(&mut setup, held);
                setup.pieces.push((to, held.0));
            }
            (EditorAction::Board(Touch::Tap(at)), Some((_, from))) if from == Some(at) => return,
            (EditorAction::Board(Touch::Tap(at) | Touch::Lift(at)), _) => {
                return self.held = position.piece_at(at).map(|piece| (piece, Some(at)));
            }
            (EditorAction::Take(piece), _) => {
                return self.held = Some((piece, None)).filter(|&taken| Some(taken) != held);
            }
            (EditorAction::Muster(side), _) => return self.mustered = side,
            (EditorAction::Remove { as_prisoner }, Some(held)) => {
                lift(&mut setup, held);
                setup.prisoners.extend(as_prisoner.then_some(held.0));
            }
            (EditorAction::ToPlay(side), _) => {
                // A player who had the first turn keeps it.
                if self.options.side.get() == Some(setup.to_play) {
                    self.options.side = Param::UNSET;
                }
                setup.to_play = side;
            }
            (EditorAction::Clear, _) => {
                setup = Setup::from(&BattleOptions::default().edited_position())
            }
            (EditorAction::Array, _) => setup = Setup::from(&Position::start()),
            (EditorAction::Undo, _) if self.can_undo() => {
                return self.options.position = self.earlier.pop().into();
            }
            _ => return,
        }
        if let Some(changed) = Position::try_from(setup).ok().filter(|new| *new != position) {
            self.earlier.push(position);
            self.options.position = changed.into();
            cx.sound(Sound::Move);
        }
    }

    pub fn scene(&self) -> BattleScene {
        let selected = self.held.and_then(|(_, square)| square);
        let grips = Some(self.held.map_or(self.mustered, |(piece, _)| piece.side()));
        BattleScene { selected, grips, ..BattleScene::of(self.position(), Rules::default()) }
    }

    pub fn status(&self) -> Phrase {
        match self.held {
            Some((piece, _)) => say!("editor-place", piece = battle::owned_piece(piece)),
            None => say!("editor-choose"),
        }
    }
}
