//! The rule sets, each described by its clauses. A new set is a row of [`DESCRIPTIONS`].

use super::clauses::{
    Ambush, Assault, Meeting, Moves, Origin, Prisoners, Pyramids, Siege, TriumphRule, Turns,
};

#[derive(Clone, Copy)]
pub(crate) struct Description {
    pub(super) id: &'static str,
    pub(crate) origin: Origin,
    pub(crate) moves: Moves,
    pub(crate) pyramids: Pyramids,
    pub(crate) meeting: Meeting,
    pub(crate) assault: Assault,
    pub(crate) ambush: Ambush,
    pub(crate) siege: Siege,
    pub(crate) turns: Turns,
    pub(crate) prisoners: Prisoners,
    pub(crate) triumph: TriumphRule,
}

const SMITH_EATON: Description = Description {
    id: "smith-eaton",
    origin: Origin::Article,
    moves: Moves::Long,
    pyramids: Pyramids::Ransomed,
    meeting: Meeting::Reach,
    assault: Assault::Gap,
    ambush: Ambush::Flanks,
    siege: Siege::Adjacent,
    turns: Turns::Named,
    prisoners: Prisoners::Held,
    triumph: TriumphRule::WithPrisoner,
};

const RENAISSANCE: Description =
    Description { id: "renaissance", origin: Origin::Mixture, moves: Moves::Short, ..SMITH_EATON };

const FULKE: Description = Description {
    id: "fulke",
    origin: Origin::Manual,
    moves: Moves::Leaping,
    pyramids: Pyramids::Layered { free_march: true, all_fall: false },
    meeting: Meeting::Reach,
    assault: Assault::None,
    ambush: Ambush::Reach,
    siege: Siege::Marches,
    turns: Turns::Advancing,
    prisoners: Prisoners::Turned,
    triumph: TriumphRule::AfterPyramid,
};

const MODERN: Description = Description {
    id: "modern",
    origin: Origin::Online,
    moves: Moves::Leaping,
    pyramids: Pyramids::Layered { free_march: false, all_fall: true },
    meeting: Meeting::Distance,
    assault: Assault::Span,
    ambush: Ambush::Opposite,
    siege: Siege::AdjacentOrEdge,
    turns: Turns::Unasked,
    prisoners: Prisoners::Held,
    triumph: TriumphRule::WithPrisoner,
};

/// Add at the end: the constants of [`Rules`](super::Rules) are places in this list.
pub(super) const DESCRIPTIONS: &[Description] = &[SMITH_EATON, RENAISSANCE, FULKE, MODERN];

/// The two fast ways to list a position's turns. The engine has an evaluation for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Generator {
    /// In `attack.rs`. It plays Smith & Eaton's game, at either set of distances.
    Ransom,
    /// In `suspects.rs`. It plays the sets whose pyramids lose layers.
    Layers,
}

impl Description {
    /// The generator that plays these clauses, or why neither can. `rules.rs` asks it of every set
    /// as it compiles.
    pub(super) const fn generator(&self) -> Result<Generator, &'static str> {
        match (self.prisoners, self.triumph) {
            (Prisoners::Held, TriumphRule::WithPrisoner) => {}
            (Prisoners::Turned, TriumphRule::AfterPyramid) => {}
            _ => return Err("a triumph lays down prisoners if, and only if, they are held"),
        }
        match self {
            Description {
                pyramids: Pyramids::Ransomed,
                moves: Moves::Long | Moves::Short,
                meeting: Meeting::Reach,
                assault: Assault::Gap,
                ambush: Ambush::Flanks,
                siege: Siege::Adjacent,
                turns: Turns::Named,
                prisoners: Prisoners::Held,
                ..
            } => Ok(Generator::Ransom),
            Description { pyramids: Pyramids::Ransomed, .. } => {
                Err("a set with ransom can differ from Smith & Eaton's only in its distances")
            }
            Description { ambush: Ambush::Flanks, .. } => {
                Err("an ambush from the flanks needs pyramids that are ransomed")
            }
            Description { turns: Turns::Named, .. }
            | Description {
                turns: Turns::Unasked,
                ambush: Ambush::Opposite,
                prisoners: Prisoners::Held,
                ..
            }
            | Description {
                turns: Turns::Advancing,
                meeting: Meeting::Reach,
                assault: Assault::None,
                ambush: Ambush::Reach,
                ..
            } => Ok(Generator::Layers),
            Description { turns: Turns::Advancing, .. } => {
                Err("a captor that advances must attack only from where it could march")
            }
            Description { turns: Turns::Unasked, .. } => {
                Err("captures that happen unasked need ambushes from beside, and prisoners held")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clauses_that_neither_generator_plays_are_refused() {
        let unplayable = [
            Description { ambush: Ambush::Flanks, ..MODERN },
            Description { prisoners: Prisoners::Turned, ..MODERN },
            Description { ambush: Ambush::Reach, ..MODERN },
            Description { assault: Assault::Span, ..FULKE },
            Description { moves: Moves::Leaping, ..SMITH_EATON },
            Description { pyramids: Pyramids::Ransomed, ..FULKE },
        ];
        assert!(unplayable.iter().all(|set| set.generator().is_err()));
        let mixed = Description { siege: Siege::Marches, assault: Assault::Gap, ..MODERN };
        assert_eq!(mixed.generator(), Ok(Generator::Layers));
    }
}
