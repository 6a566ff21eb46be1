//! What the battle board draws, and what it reports.

use crate::rithmomachia::geometry::Line;
use crate::rithmomachia::{
    Capture, Game, Method, Piece, Position, Rules, Side, Square, Step, Triumph, Turn,
};
use crate::text::{Phrase, Who, battle, say};

/// How long it takes to read one capture's arithmetic, in milliseconds.
pub const CAPTURE_TIME: u32 = 1600;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Tap(Square),
    /// A drag has begun on this square.
    Lift(Square),
    /// A drag has ended on another square.
    Drop(Square),
    Cancel,
}

/// A square that the selected piece can move to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub square: Square,
    /// The move allows an attack.
    pub attacks: bool,
    pub leaps: bool,
}

/// What the selected piece takes by moving to one of its targets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gain {
    pub post: Square,
    /// `None` if the move only clears the line for another piece.
    pub victim: Option<Square>,
    /// That of the piece, or of the layer that is struck.
    pub number: u16,
}

/// An attack and its arithmetic.
#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub capture: Capture,
    pub sum: Phrase,
    /// Pieces that have yet to move, each from where it stands to where it would attack from.
    pub steps: Vec<Step>,
    /// The single moves that bring them there.
    pub legs: Vec<Step>,
}

impl Proof {
    pub fn new(capture: Capture) -> Proof {
        Proof { capture, sum: battle::arithmetic(capture), steps: Vec::new(), legs: Vec::new() }
    }

    /// The squares that the attack passes over.
    pub fn lane(&self) -> Vec<Square> {
        match self.capture.method {
            Method::Assault { by, .. } | Method::Meeting { by } => {
                Line::joining(by, self.capture.victim).into_iter().flat_map(Line::between).collect()
            }
            Method::Ambush { flanks, .. } => flanks.into(),
            _ => Vec::new(),
        }
    }

    /// Those, and the squares of the attackers and the victim.
    pub fn squares(&self) -> Vec<Square> {
        [&self.lane(), self.capture.method.attackers(), &[self.capture.victim]].concat()
    }

    /// The squares that an assault counts, from the attacker's end. Some rules count both ends.
    pub fn counted(&self) -> Vec<Square> {
        let (Method::Assault { by, gap }, Some(sum)) = (self.capture.method, self.capture.equation)
        else {
            return Vec::new();
        };
        match sum.right == u16::from(gap) {
            true => self.lane(),
            false => [vec![by], self.lane(), vec![self.capture.victim]].concat(),
        }
    }

    /// The arithmetic of a turn's first attack, from the position before the turn.
    pub fn of_turn(before: &Position, rules: Rules, turn: Turn) -> Option<Proof> {
        before.captures_in(rules, turn).first().copied().map(Proof::new)
    }
}

/// A piece or a layer that the last turn took.
#[derive(Clone, Debug, PartialEq)]
pub struct Fallen {
    pub square: Square,
    pub piece: Piece,
    /// `None` for a ransom.
    pub proof: Option<Proof>,
    /// Where it now fights for its captor.
    pub set_down: Option<Square>,
    /// Its turn to be shown has not come.
    pub waits: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BattleScene {
    pub position: Position,
    pub rules: Rules,
    /// The side whose pieces can be dragged.
    pub grips: Option<Side>,
    pub selected: Option<Square>,
    pub targets: Vec<Target>,
    /// Pieces that a touch takes or names.
    pub victims: Vec<Square>,
    /// The player's pieces that the other side could take, and destinations where it could.
    pub endangered: Vec<Square>,
    /// The player's pieces that can capture.
    pub captors: Vec<Square>,
    pub gains: Vec<Gain>,
    /// Squares that a hint, a lesson or a progression points at.
    pub pointed: Vec<Square>,
    /// A study's arrows. One that ends where it begins is a ring.
    pub drawn: Vec<Step>,
    /// A suggested move.
    pub arrow: Option<Step>,
    /// The move that the enemy would answer with.
    pub reply: Option<Step>,
    pub last: Option<Step>,
    /// The move to animate.
    pub slide: Option<Step>,
    /// The last turn in words, for those who ask.
    pub last_told: Phrase,
    pub fallen: Vec<Fallen>,
    pub proof: Option<Proof>,
    pub triumph: Option<Triumph>,
    /// A row that could be laid out, but has not been.
    pub row: Option<Triumph>,
    /// A pyramid whose layers are shown.
    pub layers: Option<Square>,
}

impl BattleScene {
    /// A position with no marks.
    pub fn of(position: Position, rules: Rules) -> BattleScene {
        BattleScene {
            position,
            rules,
            grips: None,
            selected: None,
            targets: Vec::new(),
            victims: Vec::new(),
            endangered: Vec::new(),
            captors: Vec::new(),
            gains: Vec::new(),
            pointed: Vec::new(),
            drawn: Vec::new(),
            arrow: None,
            reply: None,
            last: None,
            slide: None,
            last_told: say!("describe-no-turn"),
            fallen: Vec::new(),
            proof: None,
            triumph: None,
            row: None,
            layers: None,
        }
    }

    /// A game after so many turns, with the last of them marked.
    pub fn after(game: &Game, turns: usize) -> BattleScene {
        let (turns, rules) = (turns.min(game.turns().len()), game.rules());
        let mut scene = BattleScene::of(game.positions()[turns].clone(), rules);
        scene.pointed.extend(scene.position.demand());
        let Some(last) = turns.checked_sub(1) else { return scene };
        let (before, turn) = (&game.positions()[last], game.turns()[last]);
        let mover = Who { name: battle::side(before.to_play()), you: false };
        (scene.last, scene.slide) = (turn.step(), turn.step());
        let told = battle::last_turns(game, turns)
            .map(|(before, turn)| battle::turn(before, rules, turn, &mover));
        scene.last_told = told.reduce(Phrase::then).unwrap_or(scene.last_told);
        if !game.was_plain(last) {
            let fallen = before.takings(rules, turn).into_iter().map(|taking| Fallen {
                square: taking.square,
                piece: taking.layer.unwrap_or(taking.victim),
                proof: taking.capture.map(Proof::new),
                set_down: taking.set_down,
                waits: false,
            });
            scene.fallen = fallen.collect();
            scene.proof = Proof::of_turn(before, rules, turn);
        }
        if turn == Turn::Triumph {
            scene.triumph = before.triumph(rules, game.victory(), before.to_play());
        }
        scene
    }

    /// The same, at one of the last turn's several captures.
    pub fn at_capture(&self, index: usize) -> BattleScene {
        let mut scene = self.clone();
        scene.proof = self.fallen.get(index).and_then(|fallen| fallen.proof.clone());
        scene.fallen.iter_mut().skip(index + 1).for_each(|later| later.waits = true);
        scene
    }

    /// Shows another attack than the last turn's, or none.
    pub fn prove(&mut self, proof: Option<Proof>) {
        (self.proof, self.fallen) = (proof, Vec::new());
    }

    /// The squares that its marks and its arithmetic lie on.
    pub fn annotated(&self) -> Vec<Square> {
        let steps = self.drawn.iter().chain(&self.last).flat_map(|step| [step.from, step.to]);
        let proven = self.proof.iter().flat_map(Proof::squares);
        let row = self.triumph.iter().flat_map(|triumph| &triumph.row).map(|placed| placed.0);
        steps.chain(proven).chain(row).chain(self.fallen.iter().map(|own| own.square)).collect()
    }

    /// Takes away every mark that does not lie wholly on the squares that are kept.
    pub fn crop(&mut self, is_kept: impl Fn(Square) -> bool) {
        let fits = |step: &Step| is_kept(step.from) && is_kept(step.to);
        self.drawn.retain(fits);
        self.last.take_if(|step| !fits(step));
        self.pointed.retain(|&square| is_kept(square));
        self.fallen.retain(|fallen| is_kept(fallen.square));
        self.fallen
            .iter_mut()
            .for_each(|own| own.set_down = own.set_down.filter(|&at| is_kept(at)));
        self.proof.take_if(|proof| !proof.squares().into_iter().all(&is_kept));
        self.triumph.take_if(|triumph| !triumph.row.iter().all(|placed| is_kept(placed.0)));
    }

    /// Opens the piece on a square, if it is a pyramid.
    pub fn open_layers(&mut self, square: Square) {
        self.layers = self.position.piece_at(square).filter(|p| p.is_pyramid()).map(|_| square);
    }
}
