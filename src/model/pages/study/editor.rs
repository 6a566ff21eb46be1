//! Setting a position. The position and its terms are the address, so a reload or a link keeps them.

use crate::homework::Assignment;
use crate::learn::Exercise;
use crate::model::saved::{Storage, draft};
use crate::model::{EditorAction, Effects, Sound};
use crate::rithmomachia::{Game, Piece, Position, Rules, Setup, Side, Square};
use crate::route::{BattleOptions, Param};
use crate::scene::{BattleScene, Touch};
use crate::text::{Phrase, battle, learn, say};

#[derive(Clone, PartialEq)]
pub struct Editor {
    pub options: BattleOptions,
    /// The side whose spare pieces are shown.
    pub mustered: Side,
    /// The piece in hand, and its square if it is on the board.
    pub held: Option<(Piece, Option<Square>)>,
    /// The homework that was last being set, to which a problem can be added.
    pub draft: Assignment,
    earlier: Vec<Position>,
}

impl Editor {
    pub(in crate::model) fn new(options: BattleOptions, storage: &Storage) -> Editor {
        let draft = draft::assignment(storage);
        Editor { options, mustered: Side::Even, held: None, draft, earlier: Vec::new() }
    }

    pub fn position(&self) -> Position {
        self.options.edited_position()
    }

    pub fn rules(&self) -> Rules {
        self.options.rules.get().unwrap_or_default()
    }

    /// Whether the piece in hand would be turned over, were it captured.
    pub fn turns_held(&self) -> bool {
        self.rules().turns_prisoners() && self.held.is_some_and(|(piece, _)| !piece.is_pyramid())
    }

    /// The layers of the pyramid in hand, base first, where they can be lost or some have been.
    pub fn layers(&self) -> Vec<Piece> {
        let Some((pyramid, _)) = self.held else { return Vec::new() };
        let is_damaged = self.position().prisoners(!pyramid.side()).any(Piece::is_layer);
        let may_change = self.rules().loses_layers() || is_damaged;
        pyramid.canonical().standing_layers().filter(|_| may_change).collect()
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

    pub(in crate::model) fn update(&mut self, action: EditorAction, effects: &mut Effects) {
        let position = self.position();
        let mut setup = Setup { demand: None, ..Setup::from(&position) };
        let (turns, layers) = (self.turns_held(), self.layers());
        let held = self.held.take();
        let lift = |setup: &mut Setup, (piece, from): (Piece, Option<Square>)| {
            setup.pieces.retain(|&(square, _)| Some(square) != from);
            let plain = Piece::from_index(piece.index());
            let is_prisoner = position.prisoners(!plain.side()).any(|other| other == plain);
            let place = setup.prisoners.iter().position(|&other| other == plain.canonical());
            place.filter(|_| is_prisoner).map(|place| setup.prisoners.remove(place));
        };
        let is_bare = |setup: &Setup| layers.iter().all(|layer| setup.prisoners.contains(layer));
        let mend = |setup: &mut Setup| setup.prisoners.retain(|held| !layers.contains(held));
        match (action, held) {
            (EditorAction::Board(Touch::Tap(to) | Touch::Drop(to)), Some(held))
                if position.piece_at(to).is_none() =>
            {
                lift(&mut setup, held);
                if is_bare(&setup) {
                    mend(&mut setup);
                }
                setup.pieces.push((to, held.0));
            }
            (EditorAction::Board(Touch::Tap(at)), Some((_, from))) if from == Some(at) => return,
            (EditorAction::Board(Touch::Tap(at) | Touch::Lift(at)), _) => {
                return self.held = position.piece_at(at).map(|piece| (piece, Some(at)));
            }
            (EditorAction::Take(piece), _) => {
                let is_held = held.is_some_and(|(held, _)| held.index() == piece.index());
                return self.held = (!is_held).then_some((piece, None));
            }
            (EditorAction::Muster(side), _) => return self.mustered = side,
            (EditorAction::Remove { as_prisoner: true }, Some(held @ (piece, from))) if turns => {
                let Some(square) = from else {
                    return self.held = piece.turned_over().map(|turned| (turned, None));
                };
                lift(&mut setup, held);
                setup.pieces.extend(piece.turned_over().map(|turned| (square, turned)));
            }
            (EditorAction::Remove { as_prisoner }, Some(held @ (piece, _))) => {
                lift(&mut setup, held);
                mend(&mut setup);
                match as_prisoner {
                    true if piece.is_pyramid() && self.rules().loses_layers() => {
                        setup.prisoners.extend(&layers)
                    }
                    true => setup.prisoners.push(Piece::from_index(piece.index())),
                    false => {}
                }
            }
            (EditorAction::Layer(layer), Some(held)) if layers.contains(&layer) => {
                match setup.prisoners.iter().position(|&other| other == layer) {
                    Some(place) => drop(setup.prisoners.remove(place)),
                    None => setup.prisoners.push(layer),
                }
                // With its last layer the pyramid leaves the board.
                match is_bare(&setup) {
                    true => lift(&mut setup, held),
                    false => self.held = Some(held),
                }
            }
            (EditorAction::ToPlay(side), _) => {
                // A player who had the first turn keeps it.
                if self.options.side.get() == Some(setup.to_play) {
                    self.options.side = Param::UNSET;
                }
                setup.to_play = side;
            }
            (EditorAction::Terms(terms), _) => return self.agree(*terms),
            (EditorAction::Clear, _) => {
                setup = Setup::from(&BattleOptions::default().edited_position())
            }
            (EditorAction::Array, _) => setup = Setup::from(&Position::start()),
            (EditorAction::Undo, _) if self.can_undo() => {
                return self.options.position = self.earlier.pop().into();
            }
            // Nothing is in hand, or there is nothing to undo.
            (EditorAction::Board(_) | EditorAction::Remove { .. }, _)
            | (EditorAction::Layer(_) | EditorAction::Undo, _) => return,
        }
        if let Some(changed) = Position::try_from(setup).ok().filter(|new| *new != position) {
            // A pyramid that stays in hand has a new total.
            self.held = self
                .held
                .map(|(piece, at)| (at.and_then(|at| changed.piece_at(at)).unwrap_or(piece), at));
            self.earlier.push(position);
            self.options.position = changed.into();
            effects.sound(Sound::Move);
        }
    }

    /// Applies the form's terms. A new rule set keeps the position and victory, which the form would reset.
    fn agree(&mut self, terms: BattleOptions) {
        if terms.rules != self.options.rules {
            return self.options.rules = terms.rules;
        }
        let before = self.position();
        // A game's options leave out the usual array, but here that would be an empty board.
        let position = terms.position.or(&Position::start().into());
        self.options = BattleOptions { position, ..terms };
        self.earlier.extend((self.position() != before).then_some(before));
    }

    pub fn scene(&self) -> BattleScene {
        let selected = self.held.and_then(|(_, square)| square);
        let grips = Some(self.held.map_or(self.mustered, |(piece, _)| piece.side()));
        BattleScene { selected, grips, ..BattleScene::of(self.position(), self.rules()) }
    }

    pub fn status(&self) -> Phrase {
        match (self.held, self.position().fits(self.rules())) {
            (Some((piece, _)), _) => {
                let id = if self.layers().is_empty() { "editor-place" } else { "editor-layers" };
                say!(id, piece = battle::owned_piece(piece))
            }
            (None, Err(misfit)) => {
                say!("editor-unfit", rules = learn::rule_set(self.rules())).then(misfit.into())
            }
            _ if self.rules() == Rules::default() => say!("editor-choose"),
            _ => say!("editor-choose")
                .then(say!("under-rules", rules = learn::rule_set(self.rules()))),
        }
    }
}
