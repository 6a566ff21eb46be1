//! Numbers as pitches.

use num_rational::Ratio;

pub const MOST_NUMBERS: usize = 4;

/// The highest number in either army. Much past it, a row would not fit within human hearing.
pub const HIGHEST: u16 = 361;

/// The ratios that have a name, with the one that the medieval writers used where there is one.
const NAMED: [(u32, u32, &str); 10] = [
    (2, 1, "diapason"),
    (3, 2, "diapente"),
    (4, 3, "diatessaron"),
    (3, 1, "diapason et diapente"),
    (4, 1, "bis diapason"),
    (9, 8, "tonus"),
    (5, 4, ""),
    (6, 5, ""),
    (5, 3, ""),
    (8, 5, ""),
];

/// Two to four different numbers, rising.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chord(Vec<u16>);

impl Chord {
    /// Reads numbers in any order, with commas, colons or spaces between them.
    pub fn read(text: &str) -> Option<Chord> {
        let mut numbers: Vec<u16> = Vec::new();
        for word in text.split([',', ':', ' ']).filter(|word| !word.is_empty()) {
            let number = word.parse().ok().filter(|number| (1..=HIGHEST).contains(number))?;
            if numbers.len() == MOST_NUMBERS || numbers.contains(&number) {
                return None;
            }
            numbers.push(number);
        }
        numbers.sort();
        (numbers.len() >= 2).then_some(Chord(numbers))
    }

    pub fn numbers(&self) -> &[u16] {
        &self.0
    }

    /// The frequency of one of its numbers. The lowest is an A, unless the highest would be shrill.
    pub fn hertz(&self, number: u16) -> f32 {
        let (lowest, highest) = (f32::from(self.0[0]), f32::from(self.0[self.0.len() - 1]));
        (3520.0 * lowest / highest).clamp(40.0, 220.0) * f32::from(number) / lowest
    }

    /// Each pair of its numbers, neighbours first.
    pub fn intervals(&self) -> Vec<Interval> {
        let mut intervals = Vec::new();
        for span in 1..self.0.len() {
            for first in 0..self.0.len() - span {
                let (low, high) = (self.0[first], self.0[first + span]);
                intervals.push(Interval { first, span, low, high });
            }
        }
        intervals
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    /// The place of the lower number in its chord, and how many places on the higher is.
    pub first: usize,
    pub span: usize,
    pub low: u16,
    pub high: u16,
}

impl Interval {
    /// In lowest terms, the higher first.
    pub fn ratio(self) -> (u32, u32) {
        Ratio::new(u32::from(self.high), u32::from(self.low)).into_raw()
    }

    /// `None` if it has no name today, and empty if it had none in Latin.
    pub fn latin(self) -> Option<&'static str> {
        NAMED.iter().find(|named| (named.0, named.1) == self.ratio()).map(|named| named.2)
    }

    /// The nearest whole number of a piano's semitones.
    pub fn semitones(self) -> u8 {
        const QUARTER_TONE: f32 = 1.029_302_2;
        let (mut pitch, mut count) = (f32::from(self.low) * QUARTER_TONE, 0);
        while pitch < f32::from(self.high) {
            (pitch, count) = (pitch * QUARTER_TONE * QUARTER_TONE, count + 1);
        }
        count
    }
}
