//! Which columns of a table hold the throws.

use super::cell::{Kind, kind, throws, without_decimals};
use super::column::{Column, ROWS_FOR_A_PATTERN};
use super::rows::numbers_its_columns;
use crate::ludus::Throw;
use crate::record::table::{Question, Role, Row, Table, commonest, has_digit, most};

/// The dice in a run of columns that could all be dice, and whether they are certain.
fn dice_among<'a, 'b>(run: &'a [Column<'b>]) -> (&'a [Column<'b>], bool) {
    let is_no_die = |column: &&Column| column.is_no_die();
    let before = run.iter().take(3).take_while(is_no_die).count();
    let after = run.iter().rev().take(3).take_while(is_no_die).count();
    let cuts = (0..=before).flat_map(|before| (0..=after).map(move |after| (before, after)));
    let cuts = cuts.filter_map(|(before, after)| run.get(before..run.len() - after));
    let mut cuts: Vec<_> = cuts.filter(|dice| !dice.is_empty() && dice.len() % 3 == 0).collect();
    cuts.sort_by_key(|dice| (dice.len(), std::cmp::Reverse(dice[0].at)));
    let is_short = run[0].cells.len() < ROWS_FOR_A_PATTERN;
    match if is_short { cuts.last() } else { cuts.first() } {
        Some(dice) => {
            let rivals = cuts.iter().filter(|own| is_short || own.len() == dice.len());
            // Rounds, groups and rows are numbered on the left.
            let suspects = &dice[..if dice.len() > 3 { 3 } else { usize::from(!is_short) }];
            let is_unlike =
                suspects.iter().any(Column::is_orderly) && !dice.iter().all(Column::is_orderly);
            (dice, rivals.count() == 1 && !is_unlike)
        }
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
    let (mut first_dice, mut has_copy) = (None, false);
    for run in runs.filter(|run| run[0].kind == Some(Kind::Die) && run.len() >= 3) {
        let (dice, is_certain) = dice_among(run);
        for three in dice.chunks(3) {
            // The same dice may stand again, in their order.
            match first_dice.clone().is_some_and(|first| three[0].copies(3, first)) {
                true => (is_sure, has_copy) = (false, true),
                false => three.iter().for_each(|die| roles[die.at] = Role::Part),
            }
            first_dice.get_or_insert(three[0].at..three[0].at + 3);
        }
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
        let is_twin = || last.is_some_and(|at| column.copies(1, at..at + 1));
        if let Some(dice) = first_dice.clone() {
            is_sure &= column.repeats(1, dice) || !column.is_all(4, Kind::Throws);
        } else if is_long && any_varies && column.is_orderly() || is_twin() {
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
    let read: Vec<usize> = (0..roles.len()).filter(|&at| roles[at] != Role::Ignored).collect();
    if let (Some(&first), Some(&last)) = (read.first(), read.last())
        && !has_copy
        && (read.len() == 1 || roles[first] == Role::Part && read.len() <= 4)
        && let Some(tally) = columns[last + 1..].iter().find(|own| own.tallies(first..last + 1))
    {
        (roles[tally.at], is_sure) = (Role::Times, false);
    }
    (roles, !is_sure)
}

/// Three rows of dice under people's names, or wider than a throw, may be one die each.
fn runs_down(table: &Table, dice: &[&Column]) -> bool {
    let [heading, body @ ..] = &table.rows[..] else { return false };
    let is_named = |at: usize| {
        heading.cells.get(at).is_some_and(|own| kind(own) == Kind::Text && !has_digit(own))
    };
    body.len() == 3
        && dice.len() > 1
        && dice.iter().all(|column| column.at > 0 && column.cells.len() == 3 && is_named(column.at))
        && body.iter().all(|row| {
            kind(&row.cells[0]) == Kind::Text && (has_digit(&row.cells[0]) || dice.len() > 4)
        })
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
    let dice: Vec<&Column> =
        columns.iter().filter(|column| column.kind == Some(Kind::Die)).collect();
    if runs_down(table, &dice) {
        roles.fill(Role::Ignored);
        dice.iter().for_each(|die| roles[die.at] = Role::Down);
        is_in_doubt = true;
    } else if is_empty {
        dice.iter().for_each(|die| roles[die.at] = Role::Part);
        is_in_doubt = true;
    }
    // Any separator but a tab may only be the punctuation of a list.
    if table.separator != Some(b'\t') {
        let sets_aside = |(cells, &role): (&Vec<_>, _)| {
            matches!(role, Role::Ignored | Role::Times) && cells.len() > 1
        };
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
