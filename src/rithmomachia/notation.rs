//! The written forms of turns and positions.

use std::fmt;
use std::str::FromStr;

use super::{Piece, Position, Rules, Setup, SetupError, Shape, Side, Square, Step, Turn};

/// Longer than any position, however it is spaced.
const LONGEST_POSITION: usize = 2000;

/// A text that cannot be read. Each case carries the part at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// Not a square.
    #[error("`{0}` is no square: they run from a1 to h16")]
    Square(String),
    /// Not a side.
    #[error("`{0}` is no side: use even or odd")]
    Side(String),
    /// Not a rule set.
    #[error("`{}` is no rule set: use one of {}", .0, Rules::ids())]
    Rules(String),
    /// Not a turn.
    #[error("`{0}` is no turn: write f4-f5, f4-f5xf12, xf12, xb2=d3, pay, yield or triumph")]
    Turn(String),
    /// Not a piece of this side's army.
    #[error("`{0}` is no piece of {1}'s army")]
    Piece(String, Side),
    /// A position with this many fields.
    #[error("a position is start, forward, or five or six fields joined by /, not {0}")]
    Fields(usize),
    /// A position of more than 2,000 bytes.
    #[error("the position is longer than {LONGEST_POSITION} bytes")]
    TooLong,
}

/// Why a text gives no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// It cannot be read.
    #[error(transparent)]
    Unreadable(#[from] NotationError),
    /// It can be read, but cannot occur.
    #[error(transparent)]
    Impossible(#[from] SetupError),
}

/// Lower case without spaces, and with a word processor's dashes and × made plain.
fn plain(text: &str) -> String {
    let plain = |letter: char| match letter {
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '×' => 'x',
        _ => letter.to_ascii_lowercase(),
    };
    text.chars().filter(|letter| !letter.is_whitespace()).map(plain).collect()
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Step { from, to }) = self.step() {
            write!(f, "{from}-{to}")?;
        }
        match self {
            Turn::Move(_) => Ok(()),
            Turn::Attack { victim, ransom: None, .. } => write!(f, "x{victim}"),
            Turn::Attack { victim, ransom: Some(named), .. } => write!(f, "x{victim}={named}"),
            Turn::Pay => f.write_str("pay"),
            Turn::Yield => f.write_str("yield"),
            Turn::Triumph => f.write_str("triumph"),
        }
    }
}

impl FromStr for Turn {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Turn, NotationError> {
        let square = |part: &str| match part.as_bytes() {
            [_, b'0'..=b'9'] | [_, b'0'..=b'9', b'0'..=b'9'] => part.parse(),
            _ => Err(NotationError::Turn(text.into())),
        };
        let step = |part: &str| {
            let (from, to) =
                part.split_once('-').ok_or_else(|| NotationError::Turn(text.into()))?;
            Ok(Step { from: square(from)?, to: square(to)? })
        };
        let written = plain(text);
        Ok(match (written.as_str(), written.split_once('x')) {
            ("pay", _) => Turn::Pay,
            ("yield", _) => Turn::Yield,
            ("triumph", _) => Turn::Triumph,
            (_, None) => Turn::Move(step(&written)?),
            (_, Some((moved, attack))) => {
                let (victim, named) =
                    attack.split_once('=').map_or((attack, None), |(a, b)| (a, Some(b)));
                Turn::Attack {
                    step: (!moved.is_empty()).then(|| step(moved)).transpose()?,
                    victim: square(victim)?,
                    ransom: named.map(square).transpose()?,
                }
            }
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut list = |items: Vec<String>| match items.is_empty() {
            true => f.write_str("-/"),
            false => write!(f, "{}/", items.join(",")),
        };
        for side in Side::ALL {
            list(self.army(side).map(|(square, piece)| format!("{piece}{square}")).collect())?;
        }
        for side in Side::ALL {
            list(self.prisoners(side).map(|piece| piece.to_string()).collect())?;
        }
        write!(f, "{}", self.to_play)?;
        self.demand.map_or(Ok(()), |named| write!(f, "/{named}"))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Position, PositionError> {
        if text.len() > LONGEST_POSITION {
            return Err(NotationError::TooLong.into());
        }
        match plain(text).as_str() {
            "start" | "back" => Ok(Position::start()),
            "forward" => Ok(Position::forward()),
            written => Ok(read_setup(written)?.try_into()?),
        }
    }
}

fn read_setup(written: &str) -> Result<Setup, NotationError> {
    let fields: Vec<&str> = written.split('/').collect();
    if !matches!(fields.len(), 5 | 6) {
        return Err(NotationError::Fields(fields.len()));
    }
    let items = |field: usize| fields[field].split(',').filter(|item| !matches!(*item, "-" | ""));
    let (mut pieces, mut prisoners) = (Vec::new(), Vec::new());
    for (field, side) in Side::ALL.into_iter().enumerate() {
        for item in items(field) {
            let split = item.rfind(|c: char| !c.is_ascii_digit()).filter(|&split| split > 0);
            let split = split.ok_or_else(|| NotationError::Square(item.to_ascii_uppercase()))?;
            let piece = read_piece(&item[..split], side)?;
            pieces.push((item[split..].parse::<Square>()?, piece));
        }
        for item in items(field + 2) {
            prisoners.push(read_piece(item, !side)?);
        }
    }
    let demand = fields.get(5).map(|named| named.parse()).transpose()?;
    Ok(Setup { pieces, prisoners, to_play: fields[4].parse()?, demand })
}

/// A piece or layer of `side`. One that is marked as turned comes from the other army.
fn read_piece(written: &str, side: Side) -> Result<Piece, NotationError> {
    let written = written.to_ascii_uppercase();
    let (name, origin) = written.strip_suffix('*').map_or((&*written, side), |name| (name, !side));
    let number = |letter: char| name.strip_prefix(letter)?.parse().ok();
    let shaped = |shape: Shape| Piece::new(origin, shape, number(shape.letter())?);
    let piece =
        Shape::ALL.into_iter().find_map(shaped).or_else(|| Piece::layer(origin, number('L')?));
    let piece = piece.ok_or_else(|| NotationError::Piece(written.clone(), origin))?;
    let fighting = if origin == side { Some(piece) } else { piece.turned_over() };
    fighting.ok_or(NotationError::Piece(written, side))
}

impl FromStr for Side {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Side, NotationError> {
        let named = |side: &Side| side.id().eq_ignore_ascii_case(text.trim());
        Side::ALL.into_iter().find(named).ok_or_else(|| NotationError::Side(text.into()))
    }
}

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Square, NotationError> {
        let rank = match text.as_bytes() {
            [_, units @ b'1'..=b'9'] => Some(units - b'1'),
            [_, b'1', units @ b'0'..=b'6'] => Some(units - b'0' + 9),
            _ => None,
        };
        let file = text.bytes().next().map(|letter| letter.to_ascii_lowercase().wrapping_sub(b'a'));
        file.zip(rank)
            .and_then(|(file, rank)| Square::new(file as i8, rank as i8))
            .ok_or_else(|| NotationError::Square(text.into()))
    }
}

impl FromStr for Rules {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Rules, NotationError> {
        let named = |rules: &Rules| rules.id().eq_ignore_ascii_case(text.trim());
        Rules::ALL.iter().copied().find(named).ok_or_else(|| NotationError::Rules(text.into()))
    }
}
