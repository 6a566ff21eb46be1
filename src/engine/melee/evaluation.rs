//! What a position is worth. The aims are set once, from the position at the root of the search.

use std::cell::Cell;

use super::pressure::{Pressure, lead};
use crate::engine::node::{Evaluation, Node};
use crate::engine::planning::{Campaign, Ground, Terrain};
use crate::engine::progress::{effort, faded, hunger, nearness};
use crate::engine::weights::Tuning;
use crate::engine::{PRISONER, Settings};
use crate::rithmomachia::bitsets::PieceSet;
use crate::rithmomachia::board::Board;
use crate::rithmomachia::clauses::TriumphRule;
use crate::rithmomachia::{
    BySide, Game, Piece, Position, Rules, Side, Square, Step, Turn, Victory,
};

pub(in crate::engine) struct Melee {
    pub(super) rules: Rules,
    victory: Victory,
    own_side: Side,
    /// In a lapse, the side whose attacks are not looked at.
    pub(super) overlooked: Option<Side>,
    pub(super) settings: Settings,
    weights: Tuning,
    /// The engine's spoils at the root, and what any more are worth for putting off the draw.
    held: PieceSet,
    hunger: i32,
    /// By piece, what its capture is worth. For a pyramid, that of its base.
    worth: [i32; 48],
    ground: Ground,
    pressure: Pressure,
    campaigns: BySide<Campaign>,
}

/// What one side can take on its next turn.
#[derive(Clone, Copy, Default)]
pub(super) struct Sighting {
    pub(super) victims: PieceSet,
    /// The pieces whose moves may take something.
    pub(super) movers: PieceSet,
}

#[derive(Clone)]
pub(in crate::engine) struct State {
    /// In 16ths, the score for where a side's pieces stand.
    ground: BySide<i32>,
    /// In 16ths, Even's lead in attacks that are near.
    pressure: i32,
    /// The score for a side's spoils.
    holdings: BySide<i32>,
    /// The score for how near a side is to a triumph.
    march: BySide<i32>,
    /// What each side can take, once the search has asked. Finding it is most of a node's cost.
    sightings: BySide<Cell<Option<Sighting>>>,
}

impl Melee {
    /// The score of `side` for its `spoils`, with the rest of the enemy `at_large`.
    fn holdings(&self, side: Side, spoils: PieceSet, at_large: PieceSet) -> i32 {
        let (w, count) = (&self.weights, spoils.len() as i32);
        let layers = (at_large & PieceSet::layers(!side)).len() as i32;
        let fresh =
            i32::from(side == self.own_side && !(spoils - self.held).is_empty()) * self.hunger;
        let base = fresh - layers * w.layer;
        if !self.victory.is_proper() {
            let effort = effort(self.victory, spoils, at_large, [w.capture; 3], w);
            return base + count * w.prisoner + nearness(effort, w);
        }
        let bar = match self.rules.description().triumph {
            TriumphRule::WithPrisoner => 0,
            TriumphRule::AfterPyramid => (layers + layers.min(1)) * w.barring,
        };
        base + count.min(1) * w.first_prisoner + count * w.spare_prisoner - bar
    }

    fn holdings_on(&self, board: &Board, side: Side) -> i32 {
        self.holdings(side, board.spoils(side), at_large(board, !side))
    }

    /// Sets what each enemy is worth to `side`.
    fn appraise(&mut self, board: &Board, side: Side) {
        let (held, free) = (board.spoils(side), at_large(board, !side));
        let now = self.holdings(side, held, free);
        for victim in board.army(!side).map(|piece| board.current(piece)) {
            let lost = PieceSet::of(victim.layer_set().highest().unwrap_or(victim));
            let gain = match victim.is_turned() {
                true => {
                    let (theirs, ours) = (board.spoils(!side), at_large(board, side));
                    self.holdings(!side, theirs, ours)
                        - self.holdings(!side, theirs - lost, ours | lost)
                }
                false => self.holdings(side, held | lost, free - lost) - now,
            };
            let planned = self.campaigns[side].gain(victim);
            self.worth[victim.index()] = (gain + planned).clamp(0, 5 * PRISONER);
        }
    }
}

/// The pieces and layers of a side's own army that it has not lost.
fn at_large(board: &Board, side: Side) -> PieceSet {
    let (own, pyramid) = (board.army(side) & PieceSet::army(side), Piece::pyramid(side));
    let layers =
        if board.has(pyramid) { board.current(pyramid).layer_set() } else { PieceSet::EMPTY };
    (own - PieceSet::of(pyramid)) | layers
}

impl Evaluation for Melee {
    type State = State;

    const EXHAUSTIVE_DEPTH: u8 = 3;

    fn new(game: &Game, settings: &Settings) -> Melee {
        let (rules, victory, board) = (game.rules(), game.victory(), &game.position().board);
        let (own_side, idle) = (game.position().to_play(), game.quiet_turns() as i32);
        let (terrain, w) = (Terrain::new(board, rules), settings.weights.under(rules));
        let mut hunts = BySide::from_fn(|side| terrain.hunts(side, settings.sight));
        let mut melee = Melee {
            rules,
            victory,
            own_side,
            overlooked: settings.lapses_in(game).then_some(!own_side),
            settings: *settings,
            weights: w,
            held: board.spoils(own_side),
            hunger: hunger(idle, &w),
            worth: [0; 48],
            ground: Ground::new(victory, &w),
            pressure: Pressure::new(),
            campaigns: BySide::from_fn(|side| {
                Campaign::new(&terrain, game, side, &hunts[side], &w)
            }),
        };
        for side in Side::ALL {
            melee.appraise(board, side);
            melee.ground.arm(&hunts[side], board, &w);
            if melee.overlooked != Some(side) {
                let zeal = 16 + i32::from(side == own_side) * w.zeal;
                let worth = |victim: Piece| zeal * melee.worth[victim.index()];
                melee.pressure.follow(&mut hunts[side], worth, &terrain, &w);
            }
            melee.campaigns[side].send_out(&mut melee.ground, &terrain, &w);
        }
        let spare = if victory.is_proper() { w.spare_prisoner } else { w.prisoner };
        let need = |victim: Piece| melee.worth[victim.index()] - spare * 3 / 4;
        melee.ground.send_out(&mut hunts[own_side], need, idle, &terrain, &w);
        melee
    }

    fn campaign(&self, side: Side) -> &Campaign {
        &self.campaigns[side]
    }

    fn state(&self, Position { board, .. }: &Position) -> State {
        let ground = |piece| self.ground.score(board.current(piece), board.square(piece));
        State {
            ground: BySide::from_fn(|side| board.army(side).map(ground).sum()),
            pressure: self.pressure.score(board),
            holdings: BySide::from_fn(|side| self.holdings_on(board, side)),
            march: BySide::from_fn(|side| self.campaigns[side].nearness(board, &self.weights)),
            sightings: BySide::default(),
        }
    }

    fn play(&self, node: &mut Node<Melee>, turn: Turn) {
        let (side, before, state) = (node.position.to_play(), node.position.board, &mut node.state);
        let mover = turn.step().and_then(|step| Some((before.at(step.from)?, step)));
        match (turn, mover, std::mem::take(&mut state.sightings)[side].get()) {
            (Turn::Move(_), Some((piece, step)), Some(seen)) if !seen.movers.contains(piece) => {
                node.position.apply_plain(step);
            }
            _ => node.position.apply(self.rules, turn, |capture| self.notices(side, capture)),
        }
        let board = &node.position.board;
        if let Some((piece, step)) = mover {
            state.ground[side] +=
                self.ground.score(piece, step.to) - self.ground.score(piece, step.from);
        }
        for victim in before.army(!side) - board.army(!side) {
            state.ground[!side] -= self.ground.score(before.current(victim), before.square(victim));
            if board.has(victim) {
                state.ground[side] +=
                    self.ground.score(board.current(victim), board.square(victim));
            }
        }
        let changed = BySide::from_fn(|captor| board.spoils(captor) != before.spoils(captor));
        let takes = changed.even || changed.odd;
        match mover {
            Some((piece, Step { from, to })) if !takes => {
                let share = |at| self.pressure.share(board, piece, at);
                state.pressure += share(to) - share(from);
            }
            _ => state.pressure = self.pressure.score(board),
        }
        for each in Side::ALL {
            if changed[each] {
                state.holdings[each] = self.holdings_on(board, each);
            }
            let plans = &self.campaigns[each];
            if takes || mover.is_some_and(|(piece, step)| plans.depends_on(board, piece, step)) {
                state.march[each] = plans.nearness(board, &self.weights);
            }
        }
        node.winner = (changed[side] && self.victory.is_met_by(board.spoils(side))).then_some(side);
        node.quiet = if takes { 0 } else { node.quiet + 1 };
        let is_for_good = board.prisoners(side) != before.prisoners(side);
        node.reversible = if is_for_good { 0 } else { node.reversible.saturating_add(1) };
    }

    #[inline]
    fn score(&self, node: &Node<Melee>) -> i32 {
        let (side, state) = (node.position.to_play(), &node.state);
        let standing = |side| state.holdings[side] + state.march[side] + (state.ground[side] >> 4);
        let pressure = lead(side, state.pressure) / 16;
        faded(standing(side) - standing(!side) + pressure + self.weights.tempo, node.quiet)
    }

    #[inline]
    fn promise(&self, node: &Node<Melee>, piece: Piece) -> impl Fn(Square) -> i32 {
        let (board, piece) = (&node.position.board, node.position.board.current(piece));
        let score = move |at| {
            self.ground.score(piece, at) + lead(piece.side(), self.pressure.share(board, piece, at))
        };
        let now = score(board.square(piece));
        move |to| score(to) - now
    }

    #[inline]
    fn push_attacks(&self, node: &Node<Melee>, turns: &mut Vec<Turn>) {
        let (side, first, unasked) =
            (node.position.to_play(), turns.len(), self.rules.captures_unasked());
        let known = &node.state.sightings[side];
        if known.get().is_some_and(|seen| seen.victims.is_empty()) {
            return;
        }
        known.set(Some(self.scout(&node.position.board, side, &mut |turn| {
            // A move that takes several pieces is still one turn.
            if !unasked || turns[first..].iter().all(|other| other.step() != turn.step()) {
                turns.push(turn);
            }
        })));
    }

    #[inline]
    fn gain(&self, node: &Node<Melee>, turn: Turn) -> i32 {
        let victim = turn.victim().and_then(|square| node.position.piece_at(square));
        victim.map_or(0, |victim| self.worth[victim.index()])
    }

    #[inline]
    fn destinations(&self, node: &Node<Melee>, piece: Piece) -> impl Iterator<Item = Square> {
        node.position.board.destinations(self.rules, piece)
    }

    fn attacked(&self, node: &Node<Melee>, side: Side) -> PieceSet {
        let known = &node.state.sightings[!side];
        let seen =
            known.get().unwrap_or_else(|| self.scout(&node.position.board, !side, &mut drop));
        known.set(Some(seen));
        seen.victims
    }

    #[inline]
    fn nearness(&self, node: &Node<Melee>, side: Side) -> i32 {
        node.state.march[side]
    }

    #[inline]
    fn can_triumph(&self, node: &Node<Melee>, side: Side) -> bool {
        self.victory.is_proper() && node.position.triumph(self.rules, self.victory, side).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rithmomachia::board::key;

    #[test]
    fn updates_agree_with_a_fresh_start_and_miss_no_victim() {
        let mut victims_seen = 0;
        for seed in 0..32 {
            let (rules, victory) =
                ([Rules::FULKE, Rules::MODERN][seed % 2], Victory::USUAL[seed / 2 % 8]);
            let mut game = Game::new(rules, victory, Position::forward()).unwrap();
            let melee = Melee::new(&game, &Settings::default());
            let mut node = Node::new(&game, &melee);
            while game.outcome().is_none() && game.turns().len() < 250 {
                let (fresh, position) = (Node::new(&game, &melee), game.position());
                let scores = |state: &State| [state.ground, state.holdings, state.march];
                assert_eq!(scores(&node.state), scores(&fresh.state), "{game:?}");
                assert_eq!(node.state.pressure, fresh.state.pressure);
                assert_eq!((node.quiet, node.reversible), (fresh.quiet, fresh.reversible));
                let mut turns = game.legal_turns();
                turns.retain(|&turn| turn != Turn::Triumph);
                let takings = turns.iter().flat_map(|&turn| position.takings(rules, turn));
                let victims: PieceSet = takings.map(|taking| taking.victim).collect();
                assert_eq!(melee.attacked(&node, !position.to_play()), victims, "{position}");
                victims_seen += victims.len();
                let chance = key((seed * 1000 + game.turns().len()) as u64);
                let turn = turns[(chance % turns.len() as u64) as usize];
                melee.play(&mut node, turn);
                game.play(turn).unwrap();
                assert_eq!(&node.position, game.position());
                assert_eq!(node.winner, game.position().winner(victory));
            }
        }
        assert!(victims_seen > 3_000, "{victims_seen}");
    }
}
