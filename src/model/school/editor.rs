//! Setting a position. The position and its terms are the address, so a reload or a link keeps them.

use super::SchoolAction;
use crate::course::Exercise;
use crate::model::battle::{Input, Scene};
use crate::model::{Address, Context, Draft, Settings, Sound};
use crate::record::Played;
use crate::rithmomachia::{Piece, Position, Rules, Setup, Side, Square};
use crate::text::{Phrase, battle, say};

const EMPTY: Setup =
    Setup { pieces: Vec::new(), prisoners: Vec::new(), to_play: Side::Even, demand: None };

pub struct Editor {
    /// The side whose spare pieces are shown.
    pub mustered: Side,
    /// The piece in hand, and its square if it is on the board.
    pub held: Option<(Piece, Option<Square>)>,
    /// The earlier positions, as the address had them.
    earlier: Vec<String>,
}

impl Editor {
    pub(super) fn new() -> Editor {
        Editor { mustered: Side::Even, held: None, earlier: Vec::new() }
    }

    /// An address with no position, or a bad one, has an empty board.
    pub fn position(address: &Address) -> Position {
        let written = address.get("position").and_then(|written| written.parse().ok());
        written.or_else(|| EMPTY.try_into().ok()).unwrap_or_else(Position::start)
    }

    /// Another page's address with this position and its terms.
    fn moved_to(path: &str, address: &Address) -> Address {
        let terms = address.options().filter(|(name, _)| !Settings::takes(name));
        // Until a victory is chosen, one more prisoner than either side has wins.
        let position = Editor::position(address);
        let [even, odd] = Side::ALL.map(|side| position.prisoners(side).count());
        let count = (even.max(odd) + 1).min(24);
        let start = Address::parse(&format!("{path}?position={position}&victory=corpore-{count}"));
        terms.fold(start, |target, (name, value)| target.with(name, value))
    }

    pub fn game_address(address: &Address) -> Address {
        Editor::moved_to("rithmomachia", address)
    }

    pub fn puzzle_address(address: &Address) -> Address {
        Editor::moved_to("puzzles/own", address)
    }

    /// The puzzle in the position, if there is one and all its terms can be read.
    pub fn puzzle(address: &Address) -> Option<Exercise> {
        match Draft::of(&Editor::game_address(address))? {
            Draft { played: Played::Battle(record), problems } if problems.is_empty() => {
                Exercise::found_in(&record.game)
            }
            _ => None,
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn update(&mut self, action: SchoolAction, address: &mut Address, cx: &mut Context) {
        let position = Editor::position(address);
        let mut setup = Setup { demand: None, ..Setup::from(&position) };
        let held = self.held.take();
        let lift = |setup: &mut Setup, (piece, from): (Piece, Option<Square>)| {
            setup.pieces.retain(|&(square, _)| Some(square) != from);
            let is_prisoner = position.prisoners(!piece.side()).any(|other| other == piece);
            let place = setup.prisoners.iter().position(|&other| other == piece.canonical());
            place.filter(|_| is_prisoner).map(|place| setup.prisoners.remove(place));
        };
        match (action, held) {
            (SchoolAction::Board(Input::Touch(to)), Some(held))
                if position.piece_at(to).is_none() =>
            {
                lift(&mut setup, held);
                setup.pieces.push((to, held.0));
            }
            (SchoolAction::Board(Input::Touch(at)), Some((_, from))) if from == Some(at) => return,
            (SchoolAction::Board(Input::Touch(at) | Input::Lift(at)), _) => {
                return self.held = position.piece_at(at).map(|piece| (piece, Some(at)));
            }
            (SchoolAction::Take(piece), _) => {
                return self.held = Some((piece, None)).filter(|&taken| Some(taken) != held);
            }
            (SchoolAction::Muster(side), _) => return self.mustered = side,
            (SchoolAction::Remove(captured), Some(held)) => {
                lift(&mut setup, held);
                setup.prisoners.extend(captured.then_some(held.0));
            }
            (SchoolAction::ToPlay(side), _) => setup.to_play = side,
            (SchoolAction::Lay(written), _) => {
                setup = written.parse().as_ref().map_or(EMPTY, Setup::from)
            }
            (SchoolAction::Undo, _) => {
                return self.earlier.pop().iter().for_each(|last| address.set("position", last));
            }
            _ => return,
        }
        if let Some(changed) = Position::try_from(setup).ok().filter(|new| *new != position) {
            self.earlier.push(position.to_string());
            address.set("position", &changed.to_string());
            cx.sound(Sound::Move);
        }
    }

    pub fn scene(&self, position: Position) -> Scene {
        let selected = self.held.and_then(|(_, square)| square);
        let grips = Some(self.held.map_or(self.mustered, |(piece, _)| piece.side()));
        Scene { selected, grips, ..Scene::of(position, Rules::default()) }
    }

    pub fn status(&self) -> Phrase {
        match self.held {
            Some((piece, _)) => say!("editor-place", piece = battle::owned_piece(piece)),
            None => say!("editor-choose"),
        }
    }
}
