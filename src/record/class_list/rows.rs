//! Which rows of a class list are titles, headings and totals. No word marks one: it is known by
//! being unlike the other rows.

use super::cell::{Kind, is_numbered, kind};
use super::columns::{body, kind_of};
use super::names::Names;
use crate::record::table::{Judged, Role, Row, Table, has_digit};

/// The most rows that stand above the names.
const MOST_ABOVE: usize = 5;

/// The most columns in which a total is looked for.
const MOST_TOTALS: usize = 20;

/// What a heading's words may have, and the names below it lack.
const HEADING_SHAPES: [fn(&[&str]) -> bool; 4] = [
    |words| words.len() == 1,
    |words| words.iter().all(|word| !word.contains(char::is_lowercase)),
    |words| words.last().is_some_and(|word| word.chars().all(char::is_lowercase)),
    // `Vorname` beside `Nachname`.
    |words| {
        let ending = |word: &str| word.to_lowercase().chars().rev().take(3).collect::<String>();
        let endings: Vec<String> = words.iter().take(4).map(|word| ending(word)).collect();
        (1..endings.len()).any(|at| endings[..at].contains(&endings[at]))
    },
];

/// How a row stands to the columns that hold no names.
struct Fit {
    /// Its words in those columns.
    words: usize,
    /// Its cells that are like the rest of those columns.
    alike: usize,
}

impl Fit {
    fn of(table: &Table, kinds: &[Option<Kind>], row: &Row) -> Fit {
        let others = table.cells(row).filter(|own| own.1 == Role::Ignored);
        let pairs = others.filter_map(|(at, _, cell)| Some((kinds[at]?, kind(cell))));
        let pairs: Vec<_> = pairs.filter(|pair| pair.0 != Kind::Name).collect();
        let words = pairs.iter().filter(|pair| pair.1 == Kind::Name).count();
        Fit { words, alike: pairs.iter().filter(|pair| pair.0 == pair.1).count() }
    }

    fn is_heading(&self) -> bool {
        self.words > 0 && self.alike == 0
    }
}

/// Whether the names are in the order of their first words, or of their last.
fn are_in_order(names: &[Vec<&str>]) -> bool {
    [false, true].into_iter().any(|by_last| {
        let keys = names
            .iter()
            .map(|words| words[if by_last { words.len() - 1 } else { 0 }].to_lowercase());
        // Languages differ on where an accented letter belongs.
        let is_plain = |(at, key): &(usize, String)| *at == 0 && names.len() > 3 || key.is_ascii();
        keys.enumerate().filter(is_plain).map(|own| own.1).is_sorted()
    })
}

/// Nothing tells `Student` from a name for certain, so this only ever raises a question.
fn judge_first(names: &[String]) -> Judged {
    let words: Vec<Vec<&str>> = names.iter().map(|name| name.split(' ').collect()).collect();
    let [first, below @ ..] = &words[..] else { return Judged::In };
    if below.len() < 2 || below.iter().any(|other| other[0] == first[0]) {
        return Judged::In;
    }
    let is_own = |has: &fn(&[&str]) -> bool| has(first) && !below.iter().any(|other| has(other));
    let (is_unlike, is_long) = (HEADING_SHAPES.iter().any(is_own), below.len() > 2);
    match are_in_order(&words) {
        true if !is_unlike => Judged::In,
        true if !is_long => Judged::MaybeIn,
        false if !(is_unlike || is_long && are_in_order(below)) => Judged::MaybeIn,
        _ => Judged::MaybeOut,
    }
}

/// Whether the last row counts the rows above it, or adds up a column.
fn is_total(table: &Table, kinds: &[Option<Kind>], above: &[Row], last: &Row) -> bool {
    table.cells(last).take(MOST_TOTALS).any(|(at, _, cell)| {
        let values = match kinds[at] {
            Some(Kind::Number) => figures(above, at),
            _ => vec![1.0; above.len()],
        };
        // Of fewer, the third row's number would be the sum.
        values.len() > 2 && figure(cell) == Some(values.iter().sum())
    })
}

/// Whether the last row has the mean of a column that varies, rounded.
fn has_mean(table: &Table, above: &[Row], last: &Row) -> bool {
    table.cells(last).take(MOST_TOTALS).any(|(at, _, cell)| {
        let values = figures(above, at);
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        values.iter().any(|own| (own - mean).abs() > 0.5)
            && figure(cell).is_some_and(|own| (own - mean).abs() <= 0.5)
    })
}

fn figure(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok()
}

fn figures(rows: &[Row], at: usize) -> Vec<f64> {
    rows.iter().filter_map(|row| figure(row.cells.get(at)?)).collect()
}

/// Asks about the few rows of a bare list that stand out: after a gap, with a figure, or as the first again.
fn judge_sections(rows: &[Row], names: &[String], judged: &mut [Judged]) {
    let is_marked = |at: usize| has_digit(&names[at]) || rows[at].line > rows[at - 1].line + 1;
    let starts: Vec<usize> =
        (1..rows.len()).filter(|&at| is_marked(at) || names[at] == names[0]).collect();
    if starts.len() * 2 >= rows.len() {
        return;
    }
    let stem = |at: usize| names[at].split_once(' ').map(|(stem, _)| stem);
    for at in starts {
        if at + 1 < rows.len() && is_marked(at) && stem(at).is_some() && stem(at) == stem(0) {
            (judged[0], judged[at]) = (Judged::MaybeOut, Judged::MaybeOut);
        } else if judged[at] == Judged::In {
            judged[at] = Judged::MaybeIn;
        }
        if names[at] == names[0] && judged[0] == Judged::In {
            judged[0] = Judged::MaybeIn;
        }
    }
}

pub(super) fn judge(list: &Names, table: &Table) -> Vec<Judged> {
    let rows = &table.rows;
    let kinds: Vec<Option<Kind>> = body(table).iter().map(|cells| kind_of(cells)).collect();
    let fits: Vec<Fit> = rows.iter().map(|row| Fit::of(table, &kinds, row)).collect();
    let names: Vec<String> = rows.iter().map(|row| list.in_row(table, row).join(" ")).collect();
    let mut judged = vec![Judged::In; rows.len()];
    let Some(last) = rows.len().checked_sub(1).filter(|&last| last > 0) else { return judged };

    // A lone word among figures, such as `absent`, makes no heading of a later row.
    let is_heading = |&at: &usize| {
        fits[at].is_heading() && (fits[at].words > 1 || fits[..at].iter().all(|own| own.alike == 0))
    };
    let heading = (0..last.min(MOST_ABOVE)).find(is_heading);
    let mut first = heading.map_or(0, |at| at + 1);
    judged[..first].fill(Judged::Out);
    let has_figure = |names: &[String]| names.iter().any(|name| has_digit(name));
    while first < last.min(MOST_ABOVE) && heading.is_none() {
        let (row, below) = (&rows[first], &rows[first + 1..]);
        let is_listed = |row: &Row| {
            is_numbered(&row.cells[0]) || row.has_columns() && kind(&row.cells[0]) == Kind::Number
        };
        let is_unlisted = !is_listed(row) && below.len() > 1 && below[1..].iter().all(is_listed);
        judged[first] = match fits[first] {
            _ if row.filled().next().is_some_and(|cell| cell.ends_with(':')) => Judged::Out,
            _ if is_unlisted && is_listed(&rows[last - 1]) => Judged::Out,
            Fit { words: 0, alike: 1.. } => break,
            Fit { words, alike } if words > 0 && words >= alike => Judged::MaybeOut,
            _ if below.len() > 1
                && has_digit(&names[first])
                && !has_figure(&names[first + 1..last]) =>
            {
                Judged::MaybeOut
            }
            _ => break,
        };
        first += 1;
    }
    // Other columns and numbering vouch for the first name. Without them it may be a heading.
    let is_running = table.roles.iter().filter(|&&role| role == Role::Whole).count() > 1;
    let is_vouched_for = fits[first].alike > 0 || is_numbered(&rows[first].cells[0]);
    if list.is_pasted && heading.is_none() && !is_vouched_for && !is_running {
        let below: Vec<String> =
            names[first..].iter().filter(|own| !own.contains('@')).cloned().collect();
        judged[first] = judge_first(&below);
        judge_sections(&rows[first..], &names[first..], &mut judged[first..]);
    }

    let has_names = |at: usize| kind(&names[at]) == Kind::Name;
    let needs_names = table.separator.is_some() && (first..=last).any(has_names);
    let is_mail = |at: usize| kind(&names[at]) == Kind::Mail;
    let follow_names = (first..=last).all(|at| !is_mail(at) || at > first && has_names(at - 1));
    for at in first..=last {
        if follow_names && is_mail(at) && !rows[at].has_columns()
            || needs_names && rows[at].has_columns() && !has_names(at) && !names[at].contains('@')
            || heading.is_some_and(|heading| rows[heading].cells == rows[at].cells)
        {
            judged[at] = Judged::Out;
        } else if fits[at].is_heading() && fits[at].words > 1 {
            judged[at] = Judged::MaybeOut;
        }
    }
    let count = (last - first).to_string();
    let counts = names[last].split([' ', ':']).any(|word| word == count);
    if judged[last] != Judged::Out
        && (is_total(table, &kinds, &rows[first..last], &rows[last])
            || last > first + 1 && counts && !has_figure(&names[first..last]))
    {
        judged[last] = Judged::MaybeOut;
    } else if judged[last] == Judged::In && has_mean(table, &rows[first..last], &rows[last]) {
        let is_unlike = (first..=last).all(|at| names[at].contains(' ') == (at < last));
        judged[last] = if is_unlike { Judged::MaybeOut } else { Judged::MaybeIn };
    }
    judged
}
