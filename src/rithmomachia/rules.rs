//! Rule sets.

use std::fmt;

use super::Shape;
use super::clauses::{Ambush, Assault, Gait, Prisoners, Pyramids, TriumphRule, Turns};
use super::description::{DESCRIPTIONS, Description, Generator};

const COUNT: usize = DESCRIPTIONS.len();

/// A description, with what the search would otherwise work out from it at every node.
#[derive(Clone, Copy)]
struct Compiled {
    description: Description,
    generator: Generator,
    gaits: [Gait; 3],
}

/// A set that neither generator can play stops the compiler here.
const fn compile(description: Description) -> Compiled {
    match description.generator() {
        Ok(generator) => Compiled { description, generator, gaits: description.moves.gaits() },
        Err(why) => panic!("{}", why),
    }
}

static SETS: [Compiled; COUNT] = {
    let (mut sets, mut index) = ([compile(DESCRIPTIONS[0]); COUNT], 1);
    while index < COUNT {
        sets[index] = compile(DESCRIPTIONS[index]);
        index += 1;
    }
    sets
};

/// A named rule set. The default is Smith & Eaton's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rules(u8);

impl Rules {
    /// The distances as Smith & Eaton (1911) print them: 1, 3 and 4.
    pub const SMITH_EATON: Rules = Rules(0);
    /// Smith & Eaton's game with the distances of Lever & Fulke (1563): 1, 2 and 3.
    pub const RENAISSANCE: Rules = Rules(1);
    /// Lever & Fulke's first kind of play: four operations, and prisoners that change sides.
    pub const FULKE: Rules = Rules(2);
    /// The moves and captures played online today: every capture happens by itself.
    pub const MODERN: Rules = Rules(3);
    /// Every rule set.
    pub const ALL: &[Rules] = &{
        let (mut all, mut index) = ([Rules(0); COUNT], 0);
        while index < COUNT {
            all[index] = Rules(index as u8);
            index += 1;
        }
        all
    };

    /// The name used in records and addresses.
    pub const fn id(self) -> &'static str {
        self.description().id
    }

    /// How many squares a shape marches. A pyramid's is its longest march.
    pub const fn distance(self, shape: Shape) -> u8 {
        self.gait(shape).distance
    }

    /// Whether a pyramid that is struck is ransomed. If not, it loses layers.
    pub const fn has_ransom(self) -> bool {
        match self.description().pyramids {
            Pyramids::Ransomed => true,
            Pyramids::Layered { .. } => false,
        }
    }

    /// Whether every attack takes effect after any move, so that a turn names no victim.
    pub const fn captures_unasked(self) -> bool {
        match self.description().turns {
            Turns::Named | Turns::Advancing => false,
            Turns::Unasked => true,
        }
    }

    /// Whether a captured piece is turned over, and fights for its captor.
    pub const fn turns_prisoners(self) -> bool {
        match self.description().prisoners {
            Prisoners::Held => false,
            Prisoners::Turned => true,
        }
    }

    /// Whether a pyramid can be taken a layer at a time.
    pub(crate) const fn loses_layers(self) -> bool {
        match self.description().pyramids {
            Pyramids::Ransomed => false,
            Pyramids::Layered { .. } => true,
        }
    }

    /// Whether a piece can be taken from a distance.
    pub const fn has_assault(self) -> bool {
        match self.description().assault {
            Assault::None => false,
            Assault::Gap | Assault::Span => true,
        }
    }

    /// Whether an attack that already stands may move a captor onto the victim's square.
    pub(crate) const fn has_advance(self) -> bool {
        match self.description().turns {
            Turns::Named | Turns::Unasked => false,
            Turns::Advancing => true,
        }
    }

    /// Whether the two pieces of an ambush need only be able to march onto the victim.
    pub(crate) const fn ambushes_by_reach(self) -> bool {
        match self.description().ambush {
            Ambush::Flanks | Ambush::Opposite => false,
            Ambush::Reach => true,
        }
    }

    /// Whether a triumph lays prisoners down in its row.
    pub(crate) const fn triumphs_with_prisoner(self) -> bool {
        match self.description().triumph {
            TriumphRule::WithPrisoner => true,
            TriumphRule::AfterPyramid => false,
        }
    }

    pub(crate) const fn description(self) -> &'static Description {
        &SETS[self.index()].description
    }

    pub(crate) const fn generator(self) -> Generator {
        SETS[self.index()].generator
    }

    /// Those of the circle, the triangle and the square.
    pub(super) const fn shape_gaits(self) -> &'static [Gait; 3] {
        &SETS[self.index()].gaits
    }

    /// Its place in [`Rules::ALL`].
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Every id, joined by commas.
    pub(crate) fn ids() -> String {
        Rules::ALL.iter().map(|rules| rules.id()).collect::<Vec<_>>().join(", ")
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::SMITH_EATON
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
