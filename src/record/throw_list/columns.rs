//! Which columns of a table hold the throws.

use std::ops::Range;

use super::cell::{Kind, kind, number, throws, without_decimals};
use super::rows::numbers_its_columns;
use crate::ludus::{Throw, Virtue};
use crate::record::table::{Question, Role, Row, Table, commonest, most};

/// In fewer rows, real dice often show a pattern by chance.
const ROWS_FOR_A_PATTERN: usize = 5;

struct Column<'a> {
    at: usize,
    cells: Vec<(&'a Row, &'a str)>,
    /// That of most of its cells.
    kind: Option<Kind>,
}

impl Column<'_> {
    fn steps(&self, is_step: impl Fn(u64, u64) -> bool) -> bool {
        let numbers: Vec<u64> = self.cells.iter().filter_map(|own| number(own.1)).collect();
        most(4, numbers.windows(2).map(|pair| is_step(pair[0], pair[1])))
    }

    fn counts(&self) -> bool {
        self.steps(|last, next| next == last + 1)
    }

    /// As the numbers of rows, rounds and pairs do, it stays, goes up by one or begins again.
    fn is_orderly(&self) -> bool {
        let first = self.cells.iter().find_map(|own| number(own.1));
        (first == Some(1) || self.cells.len() >= ROWS_FOR_A_PATTERN)
            && self.steps(|last, next| next == last || next == last + 1 || Some(next) == first)
    }

    /// Whether it adds up the three columns from this one on.
    fn sums(&self, from: Option<usize>) -> bool {
        let is_sum = |&(row, cell): &(&Row, &str)| {
            let dice = row.cells.get(from?..from? + 3)?.iter().map(|die| number(die));
            Some(number(cell)? == dice.sum::<Option<u64>>()?)
        };
        most(4, self.cells.iter().filter_map(is_sum))
    }

    fn is_no_die(&self) -> bool {
        let is_sum = || self.sums(self.at.checked_sub(3)) || self.sums(Some(self.at + 1));
        self.is_orderly() || !self.is_all(4, Kind::Die) || is_sum()
    }

    /// Whether it names again the virtue that these columns name.
    fn repeats(&self, columns: Range<usize>) -> bool {
        let virtue = |cell: &str| -> Option<Virtue> { Some(throws(cell)?[0].virtue()) };
        let is_same = |&(row, cell): &(&Row, &str)| {
            Some(virtue(cell)? == virtue(&row.cells.get(columns.clone())?.join(" "))?)
        };
        most(4, self.cells.iter().filter_map(is_same))
    }

    fn is_all(&self, fifths: usize, own: Kind) -> bool {
        most(fifths, self.cells.iter().map(|cell| kind(cell.1) == own))
    }

    /// A column of `M` and `F`, or a class's letter, may look like the fourth die.
    fn may_be_no_face(&self) -> bool {
        let letters = || self.cells.iter().map(|own| own.1.to_ascii_uppercase());
        self.cells.len() > 1
            && (letters().all(|own| own == "M" || own == "F") || letters().min() == letters().max())
    }
}

/// The dice in a run of columns that could all be dice, and whether they are certain.
fn dice_among<'a, 'b>(run: &'a [Column<'b>]) -> (&'a [Column<'b>], bool) {
    let is_no_die = |column: &&Column| column.is_no_die();
    let before = run.iter().take(3).take_while(is_no_die).count();
    let after = run.iter().rev().take(3).take_while(is_no_die).count();
    let cuts = (0..=before).flat_map(|before| (0..=after).map(move |after| (before, after)));
    let cuts = cuts.filter_map(|(before, after)| run.get(before..run.len() - after));
    let mut cuts: Vec<_> = cuts.filter(|dice| !dice.is_empty() && dice.len() % 3 == 0).collect();
    cuts.sort_by_key(|dice| (dice.len(), std::cmp::Reverse(dice[0].at)));
    let dice = if run[0].cells.len() < ROWS_FOR_A_PATTERN { cuts.last() } else { cuts.first() };
    match dice {
        Some(dice) => (dice, cuts.iter().filter(|own| own.len() == dice.len()).count() == 1),
        None => (&run[run.len() % 3..], false),
    }
}

fn holds_dice(row: &Row) -> bool {
    let kinds = row.filled().map(kind);
    kinds.clone().any(|own| matches!(own, Kind::Throws | Kind::Virtue))
        || kinds.filter(|&own| own == Kind::Die).count() >= 3
}

/// Each column's role, and whether any is in doubt.
fn roles(columns: &[Column]) -> (Vec<Role>, bool) {
    let (mut roles, mut is_sure) = (vec![Role::Ignored; columns.len()], true);
    let of = |own: Kind| columns.iter().filter(move |column| column.kind == Some(own));
    let runs = columns.chunk_by(|first, second| first.kind == second.kind);
    let mut first_dice = None;
    for run in runs.filter(|run| run[0].kind == Some(Kind::Die) && run.len() >= 3) {
        let (dice, is_certain) = dice_among(run);
        dice.iter().for_each(|die| roles[die.at] = Role::Part);
        first_dice.get_or_insert(dice[0].at..dice[0].at + 3);
        is_sure &= is_certain;
    }

    // Three digits may also be a row's number, a room, or a throw that is written twice.
    let mut whole: Vec<&Column> = of(Kind::Throws).collect();
    if first_dice.is_some() || whole.iter().any(|column| !column.counts()) {
        whole.retain(|column| !column.counts());
    }
    let any_varies = whole.iter().any(|column| !column.is_orderly());
    let mut last = None::<usize>;
    for column in whole {
        let is_long = column.cells.len() >= ROWS_FOR_A_PATTERN;
        let is_twin = || last.is_some_and(|at| column.repeats(at..at + 1));
        if let Some(dice) = first_dice.clone() {
            is_sure &= column.repeats(dice) || !column.is_all(4, Kind::Throws);
        } else if is_long && any_varies && (column.is_orderly() || is_twin()) {
            is_sure = false;
        } else {
            (roles[column.at], last) = (Role::Whole, Some(column.at));
            is_sure &= !is_long || column.is_all(4, Kind::Throws);
        }
    }

    for column in of(Kind::Face).filter(|column| column.at > 0 && column.is_all(4, Kind::Face)) {
        let before = &columns[column.at - 1];
        let is_lettered = |cell: &str| matches!(cell.parse(), Ok(Throw::Letters(..)));
        if roles[before.at] != Role::Ignored
            && before.kind != Some(Kind::Face)
            && !before.cells.iter().any(|own| is_lettered(own.1))
        {
            roles[column.at] = Role::Part;
            is_sure &= !column.may_be_no_face();
        }
    }
    // Beside dice, a virtue only says what they named.
    if roles.iter().all(|&role| role == Role::Ignored) {
        of(Kind::Virtue).for_each(|column| roles[column.at] = Role::Whole);
        is_sure &= of(Kind::Die).count() < 3;
    }
    (roles, !is_sure)
}

pub(super) fn judge(table: &Table) -> Option<(Vec<Role>, Option<Question>)> {
    let parted = table.rows.iter().filter(|row| row.has_columns());
    let column = |(at, cells): (usize, Vec<_>)| {
        let kind = commonest(cells.iter().map(|own: &(_, &str)| kind(own.1)));
        Column { at, cells, kind }
    };
    let body = table.columns(parted.clone().filter(|row| holds_dice(row)));
    let columns: Vec<Column> = body.into_iter().enumerate().map(column).collect();
    let (mut roles, mut is_in_doubt) = roles(&columns);
    let is_empty = roles.iter().all(|&role| role == Role::Ignored);
    if is_empty {
        let dice = columns.iter().filter(|column| column.kind == Some(Kind::Die));
        dice.for_each(|die| roles[die.at] = Role::Part);
        is_in_doubt = true;
    }
    // Any separator but a tab may only be the punctuation of a list.
    if table.separator != Some(b'\t') {
        let sets_aside = |(cells, &role): (&Vec<_>, _)| role == Role::Ignored && cells.len() > 1;
        let is_headed = roles.contains(&Role::Whole) && numbers_its_columns(table, &table.rows[0]);
        let is_cut = |cell: &str| {
            cell.contains(' ')
                && cell.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit())
                && throws(cell).is_none()
        };
        let has_dice = !is_empty || roles.iter().filter(|&&role| role == Role::Part).count() == 3;
        let has_decimals =
            table.rows.iter().flat_map(Row::filled).any(|own| without_decimals(own) != own);
        if !has_dice
            || !(is_headed
                || has_decimals
                || table.columns(parted.clone()).iter().zip(&roles).any(sets_aside))
            || !most(3, parted.map(|row| !row.filled().any(is_cut)))
        {
            return None;
        }
    }
    Some((roles, is_in_doubt.then_some(Question::Roles)))
}
