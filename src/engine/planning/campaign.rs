//! The plans that one side follows through a search, and how far each still has to go.

use super::ground::Ground;
use super::hunt::{Hunt, OUT_OF_REACH};
use super::plan::{Plan, ROW_BLOCKED, casts};
use super::route::{Route, Terrain};
use crate::engine::progress::{HOPELESS, nearness};
use crate::engine::weights::Tuning;
use crate::rithmomachia::bitsets::{PieceSet, SquareSet};
use crate::rithmomachia::board::Board;
use crate::rithmomachia::{Game, Piece, Side, Square, Step};

/// How many casts are tried on the board, and how many plans the search then follows.
const CASTS_PLACED: usize = 24;
const PLANS_KEPT: usize = 6;

/// The extra plans kept for each enemy piece that can be taken within `WITHIN_REACH` moves.
const SEQUELS_KEPT: usize = 2;
const WITHIN_REACH: i32 = 8;

/// A plan that loses a piece is assumed to be replaced, at the cost of a capture and this many moves.
const REPLACING: i32 = 12;

/// A member of a plan, with its square if the plan has a row.
struct Part {
    piece: Piece,
    square: Option<Square>,
    /// For a piece that must march, the way to that square or else to the enemy's half.
    route: Option<Route>,
}

/// Plans that are followed together.
#[derive(Default)]
struct Front {
    plans: Vec<Vec<Part>>,
    /// The pieces that they move, and the squares of their rows.
    marchers: PieceSet,
    rows: SquareSet,
}

impl Front {
    fn add(&mut self, plan: &Plan, side: Side, terrain: &Terrain) {
        let part = |(piece, square): (Piece, Option<Square>)| {
            let route =
                (piece.side() == side || terrain.rules.turns_prisoners()).then(|| match square {
                    Some(square) => terrain.route(piece, square),
                    None => terrain.route_across(piece),
                });
            Part { piece, square, route }
        };
        let parts: Vec<Part> = plan.places().map(part).collect();
        self.marchers |= parts.iter().filter(|p| p.route.is_some()).map(|p| p.piece).collect();
        self.plans.push(parts);
        self.rows |= plan.places().filter_map(|(_, square)| square).collect();
    }
}

/// One side's best plans. Under a common victory it has none, and its nearness never changes.
pub(in crate::engine) struct Campaign {
    side: Side,
    /// Every plan that was tried on the board, with its effort, the least first.
    prospects: Vec<(i32, Plan)>,
    /// The best of them.
    front: Front,
    /// By enemy piece, the best further plans that need it as a prisoner. One capture can change the race.
    sequels: [Front; 48],
    /// The enemy's army at the root, and by piece, the effort of taking it.
    at_large: PieceSet,
    captures: [i32; 48],
}

impl Campaign {
    pub(in crate::engine) fn new(
        terrain: &Terrain,
        game: &Game,
        side: Side,
        hunts: &[Hunt],
        weights: &Tuning,
    ) -> Campaign {
        let (at_large, mut moves) = (terrain.board.army(!side), [OUT_OF_REACH; 48]);
        for Hunt { victim, moves: needed, .. } in hunts {
            moves[victim.index()] = moves[victim.index()].min(*needed);
        }
        // A turned prisoner must then come all the way from the hindmost rank.
        let way_back = i32::from(terrain.rules.turns_prisoners()) * REPLACING * weights.march;
        let captures = moves.map(|moves| weights.wanted + weights.stalk * moves + way_back);
        let near: PieceSet =
            at_large.filter(|piece| moves[piece.index()] <= WITHIN_REACH).collect();

        let (mut prospects, mut times_wanted) = (Vec::new(), [0; 48]);
        for (place, cast) in casts(terrain, game, side, &captures, weights).iter().enumerate() {
            let victims = (cast.members & near).map(Piece::index);
            if place < CASTS_PLACED || victims.clone().any(|at| times_wanted[at] < SEQUELS_KEPT) {
                victims.for_each(|index| times_wanted[index] += 1);
                let taking: i32 = (cast.members & at_large).map(|p| captures[p.index()]).sum();
                let placed = cast.placements(side, terrain).into_iter();
                prospects
                    .extend(placed.map(|(moves, plan)| (taking + moves * weights.march, plan)));
            }
        }
        prospects.sort_by_key(|&(effort, _)| effort);

        let (mut front, mut sequels) =
            (Front::default(), std::array::from_fn(|_| Front::default()));
        prospects.iter().take(PLANS_KEPT).for_each(|(_, plan)| front.add(plan, side, terrain));
        for victim in near {
            let others = prospects.iter().skip(PLANS_KEPT).map(|(_, plan)| plan);
            for plan in others.filter(|plan| plan.members.contains(victim)).take(SEQUELS_KEPT) {
                sequels[victim.index()].add(plan, side, terrain);
            }
        }
        Campaign { side, prospects, front, sequels, at_large, captures }
    }

    /// How much more effort the best plan with `piece` in it needs than the best of all.
    fn handicap(&self, piece: Piece) -> Option<i32> {
        let (effort, _) = self.prospects.iter().find(|(_, plan)| plan.members.contains(piece))?;
        Some(effort - self.prospects[0].0)
    }

    /// The effort that the capture of `victim` would save.
    pub(in crate::engine) fn gain(&self, victim: Piece) -> i32 {
        self.handicap(victim).map_or(0, |more| (self.captures[victim.index()] - more).max(0))
    }

    /// Draws the pieces of good plans to the enemy's half, and those of a plan that needs no more
    /// prisoners to their row. The search expects any one row to be blocked, so without this it
    /// would wait at home until the enemy's pieces had walled it in.
    pub(in crate::engine) fn send_out(
        &self,
        ground: &mut Ground,
        terrain: &Terrain,
        weights: &Tuning,
    ) {
        let (board, wanted) = (terrain.board, weights.wanted.max(1));
        for piece in board.army(self.side).map(|piece| board.current(piece)) {
            if let Some(more) = self.handicap(piece).filter(|&more| more < wanted) {
                let pull = weights.crossing * (wanted - more) / wanted;
                ground.draw(piece, &terrain.route_across(piece), pull, board);
            }
        }
        for part in self.ready().into_iter().flatten() {
            if let Some(route) = &part.route {
                ground.draw(part.piece, route, weights.resolve, board);
            }
        }
    }

    /// The best plan, if it needs no more prisoners.
    fn ready(&self) -> Option<&Vec<Part>> {
        let is_ready = |plan: &&Vec<Part>| plan.iter().all(|p| !self.at_large.contains(p.piece));
        self.front.plans.first().filter(is_ready)
    }

    /// The score for one step of that plan. Steps count from the root, so the side's own search
    /// sees one more of them than the enemy's next will.
    pub(in crate::engine) fn head_start(&self, weights: &Tuning) -> i32 {
        self.ready().map_or(0, |_| weights.resolve / 16)
    }

    #[inline(always)]
    fn open_fronts(&self, board: &Board) -> impl Iterator<Item = &Front> {
        let taken = self.at_large - board.army(!self.side);
        std::iter::once(&self.front).chain(taken.map(|victim| &self.sequels[victim.index()]))
    }

    /// Whether a move can change the [`nearness`](Campaign::nearness).
    #[inline(always)]
    pub(in crate::engine) fn depends_on(
        &self,
        board: &Board,
        piece: Piece,
        Step { from, to }: Step,
    ) -> bool {
        let ends = SquareSet::of(from) | SquareSet::of(to);
        self.open_fronts(board).any(|front| front.marchers.contains(piece) | front.rows.meets(ends))
    }

    /// The score for how near the side is to a triumph.
    pub(in crate::engine) fn nearness(&self, board: &Board, weights: &Tuning) -> i32 {
        nearness(self.effort(board, weights), weights)
    }

    /// The effort, as a score, that the cheapest plan still needs.
    fn effort(&self, board: &Board, weights: &Tuning) -> i32 {
        let mut least = HOPELESS;
        for front in self.open_fronts(board) {
            for plan in &front.plans {
                least = least.min(plan.iter().map(|part| self.cost(part, board, weights)).sum());
            }
        }
        least
    }

    /// The effort of bringing one member to its place.
    #[inline(always)]
    fn cost(&self, part: &Part, board: &Board, weights: &Tuning) -> i32 {
        let piece = part.piece;
        let holder = part.square.filter(|&at| board.occupied().contains(at));
        let taken = holder.is_some_and(|at| !board.has(piece) || board.square(piece) != at);
        let blocked = i32::from(taken) * ROW_BLOCKED * weights.march;
        let is_whole = || !piece.is_pyramid() || board.current(piece) == piece;
        let is_own = board.army(self.side).contains(piece) && is_whole();
        match &part.route {
            Some(route) if is_own => {
                blocked + weights.march * i32::from(route[board.square(piece).index()])
            }
            _ if piece.side() == self.side => weights.wanted + REPLACING * weights.march,
            _ if board.has(piece) => blocked + self.captures[piece.index()],
            _ => blocked,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Settings, Weights};
    use crate::rithmomachia::{Position, Rules, Victory};

    fn evens_campaign(position: &Position) -> Campaign {
        let game = Game::new(Rules::SMITH_EATON, Victory::Magna, position.clone()).unwrap();
        let terrain = Terrain::new(&position.board, game.rules());
        let hunts = terrain.hunts(Side::Even, Settings::FULL_SIGHT);
        Campaign::new(&terrain, &game, Side::Even, &hunts, &Weights::default().under(game.rules()))
    }

    fn moves_left(campaign: &Campaign, position: &Position) -> i32 {
        let weights = Weights::default().under(Rules::SMITH_EATON);
        campaign.effort(&position.board, &weights) / weights.march
    }

    #[test]
    fn a_step_round_a_wall_is_progress_and_a_step_into_it_is_not() {
        let walled = |circle: &str| -> Position {
            let wall = "S49a8,S121b8,S225c8,S361d8,S120e8";
            format!("C4{circle}/{wall}/T16,S28/-/even").parse().unwrap()
        };
        let campaign = evens_campaign(&walled("d7"));
        let moves = ["d7", "e7", "c7"].map(|circle| moves_left(&campaign, &walled(circle)));
        assert_eq!(moves, [4, 3, 5]);
    }

    #[test]
    fn a_capture_opens_a_plan_that_was_not_among_the_best() {
        // With the 12, Even has many rows some moves away. With the 16 too, the 8 need only cross.
        let own = "C4a11,C8h8,C6e5,C36f5,T20g1";
        let position = format!("{own}/T16f11,S361h16/T12/-/even").parse().unwrap();
        let taken = format!("{own}/S361h16/T12,T16/-/odd").parse().unwrap();
        let campaign = evens_campaign(&position);
        let wants_more = |part: &Part| campaign.at_large.contains(part.piece);
        assert!(!campaign.front.plans.iter().flatten().any(wants_more));
        assert!(moves_left(&campaign, &position) > 3);
        assert_eq!(moves_left(&campaign, &taken), 1);
    }
}
