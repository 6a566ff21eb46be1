//! The four shapes.

/// A piece's shape, which sets how far it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    /// Written `C`.
    Circle,
    /// Written `T`.
    Triangle,
    /// Written `S`.
    Square,
    /// Written `P`.
    Pyramid,
}

impl Shape {
    /// The four shapes.
    pub const ALL: [Shape; 4] = [Shape::Circle, Shape::Triangle, Shape::Square, Shape::Pyramid];

    pub(crate) const fn letter(self) -> char {
        ['C', 'T', 'S', 'P'][self as usize]
    }

    pub(crate) const fn id(self) -> &'static str {
        ["circle", "triangle", "square", "pyramid"][self as usize]
    }
}
