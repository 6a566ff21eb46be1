//! The plain generator: it walks the board square by square, with no tables and no bitboards.

use crate::rithmomachia::geometry::{ALL_DIRECTIONS, STRAIGHT};
use crate::rithmomachia::{Piece, Position, Rules, Square, Step, Turn, Victory};

struct Grid {
    rules: Rules,
    on: [Option<Piece>; 128],
}

impl Grid {
    fn at(&self, square: Square) -> Option<Piece> {
        self.on[square.index()]
    }

    /// The first piece in a direction, its square, and the steps to it.
    fn first_seen(&self, from: Square, direction: (i8, i8)) -> Option<(Piece, Square, u8)> {
        let ray = (1..).map_while(|steps| Some((from.shifted(direction, steps)?, steps as u8)));
        ray.into_iter().find_map(|(square, steps)| Some((self.at(square)?, square, steps)))
    }

    /// The pieces that stand on a square, or reach it while it is empty.
    fn holders(&self, square: Square) -> impl Iterator<Item = Piece> {
        let standing = self.at(square);
        let seen = STRAIGHT.into_iter().filter(move |_| standing.is_none());
        let seen = seen.filter_map(move |direction| self.first_seen(square, direction));
        let reaching =
            seen.filter(|&(piece, _, steps)| self.rules.distance(piece.shape()) == steps);
        standing.into_iter().chain(reaching.map(|(piece, ..)| piece))
    }

    /// Whether `victim` falls outright, and whether an upper layer is struck, by the attacks
    /// in which `mover` takes part, or by any if nothing moved.
    fn attacks_on(&self, at: Square, victim: Piece, mover: Option<Piece>) -> (bool, bool) {
        let (mut outright, mut layer) = (false, false);
        let mut strike = |number: u16| {
            outright |= victim.falls_to(number);
            layer |= !victim.falls_to(number) && victim.layers().contains(&number);
        };
        let enemy = |piece: &Piece| piece.side() != victim.side();
        let counts = |piece: Piece| mover.is_none_or(|mover| mover == piece);
        for direction in ALL_DIRECTIONS {
            let Some((piece, _, steps)) = self.first_seen(at, direction) else { continue };
            if enemy(&piece) && counts(piece) {
                if STRAIGHT.contains(&direction) && steps == self.rules.distance(piece.shape()) {
                    strike(piece.number());
                }
                if steps > 2 {
                    strike(piece.number() * u16::from(steps - 1));
                }
            }
        }
        for axis in [(1, 0), (0, 1)] {
            let Some((near, far)) = at.shifted(axis, 1).zip(at.shifted(axis, -1)) else { continue };
            for first in self.holders(near).filter(enemy) {
                for second in self.holders(far).filter(enemy) {
                    if first != second && (counts(first) || counts(second)) {
                        strike(first.number() + second.number());
                    }
                }
            }
        }
        let around = STRAIGHT.map(|direction| self.at(at.shifted(direction, 1)?).filter(enemy));
        if around.iter().all(Option::is_some) && around.into_iter().flatten().any(counts) {
            strike(victim.number());
        }
        (outright, layer)
    }

    /// Adds the attacks on `enemies` that can follow `step`, which has been made on this grid.
    fn push_attacks(&self, step: Option<Step>, enemies: &[(Square, Piece)], turns: &mut Vec<Turn>) {
        let mover = step.and_then(|step| self.at(step.to));
        for &(victim, piece) in enemies {
            let (outright, layer) = self.attacks_on(victim, piece, mover);
            if outright || layer && enemies.len() == 1 {
                turns.push(Turn::Attack { step, victim, ransom: None });
            }
            if layer {
                let proper = enemies.iter().any(|&(_, other)| other == Piece::ransom(piece.side()));
                for &(named, other) in enemies {
                    if other != piece && (!proper || other == Piece::ransom(piece.side())) {
                        turns.push(Turn::Attack { step, victim, ransom: Some(named) });
                    }
                }
            }
        }
    }
}

/// The same turns as [`Position::turns`], under rules with ransom.
pub fn plain_turns(position: &Position, rules: Rules, victory: Victory) -> Vec<Turn> {
    if position.winner(victory).is_some() {
        return Vec::new();
    }
    if position.demand().is_some() {
        return vec![Turn::Pay, Turn::Yield];
    }
    let side = position.to_play();
    let mut grid = Grid { rules, on: [None; 128] };
    Square::all().for_each(|square| grid.on[square.index()] = position.piece_at(square));
    let (own, enemies): (Vec<_>, Vec<_>) = Square::all()
        .filter_map(|square| Some((square, grid.at(square)?)))
        .partition(|(_, piece)| piece.side() == side);

    let mut turns = Vec::new();
    grid.push_attacks(None, &enemies, &mut turns);
    for (from, piece) in own {
        let distance = rules.distance(piece.shape()) as i8;
        for direction in STRAIGHT {
            let Some(to) = from.shifted(direction, distance) else { continue };
            let mut path = (1..=distance).filter_map(|steps| from.shifted(direction, steps));
            if path.all(|square| grid.at(square).is_none()) {
                turns.push(Turn::Move(Step { from, to }));
                grid.on.swap(from.index(), to.index());
                grid.push_attacks(Some(Step { from, to }), &enemies, &mut turns);
                grid.on.swap(from.index(), to.index());
            }
        }
    }
    turns.extend(position.triumph(rules, victory, side).map(|_| Turn::Triumph));
    turns
}

/// The same count as [`Position::perft`], which also counts the last turns without playing them.
pub fn plain_perft(position: &Position, rules: Rules, victory: Victory, depth: u8) -> u64 {
    let Some(below) = depth.checked_sub(1) else { return 1 };
    let turns = plain_turns(position, rules, victory);
    let count = |&turn: &Turn| plain_perft(&position.after(rules, turn), rules, victory, below);
    if below == 0 { turns.len() as u64 } else { turns.iter().map(count).sum() }
}
