//! A class's receipts, checked again by the rules.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::{Assignment, Found, Pupil, Receipt, Standing, Task, Work, digest};
use crate::learn::Exercise;
use crate::odds::DecimalMark;
use crate::text::{Arg, Phrase, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub pupil: Pupil,
    /// One for each task.
    pub standings: Vec<Standing>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Register {
    pub assignment: Assignment,
    pub tasks: Vec<Task>,
    /// In the order of the names.
    pub rows: Vec<Row>,
    /// Each receipt that is left out or doubtful, and why.
    pub faults: Vec<Phrase>,
}

/// Most pupils give the same turns, which need be proved only once.
#[derive(Default)]
struct Verdicts(BTreeMap<u64, bool>);

impl Verdicts {
    fn solves(&mut self, exercise: &Exercise, turns: &str) -> bool {
        let verdict = self.0.entry(digest(&format!("{} {turns}", exercise.id)));
        *verdict.or_insert_with(|| exercise.is_solved_by(turns))
    }
}

impl Register {
    /// The assignment that most of the receipts are for, with every task that an edit has given it.
    pub fn commonest(found: &[Found]) -> Option<Assignment> {
        let mut counts = BTreeMap::new();
        let ids: Vec<_> = found.iter().map(|found| Some(found.assignment()?.id)).collect();
        ids.iter().flatten().for_each(|id| *counts.entry(id).or_insert(0) += 1);
        let commonest = ids.iter().flatten().rev().max_by_key(|id| counts[id])?;
        let own = found.iter().zip(&ids).filter(|(_, id)| id.as_ref() == Some(commonest));
        own.filter_map(|(found, _)| found.assignment()).reduce(Assignment::with_tasks_of)
    }

    /// It holds one receipt at a time, so its memory follows the table and not the text.
    pub fn new(assignment: Assignment, tasks: Vec<Task>, found: &[Found]) -> Register {
        let mut register = Register { assignment, tasks, ..Register::default() };
        let (mut verdicts, mut seen, mut faults) =
            (Verdicts::default(), BTreeMap::new(), Vec::new());
        // By the work's id, and then by name: each pupil's first line, and all that they have proved.
        let mut by_id = BTreeMap::<u64, (usize, Work)>::new();
        let mut signed = BTreeMap::new();
        for found in found {
            let mut doubts = Vec::new();
            let receipt = found.receipt();
            let label = receipt.as_ref().map_or(found.label, |own| own.work.pupil.name());
            match (&receipt, *seen.entry(found.fingerprint()).or_insert(found.place)) {
                (Err(cause), _) => doubts.push(cause.clone()),
                (_, (line, at)) if at != found.place.1 => {
                    doubts.push(say!("receipt-doubled", line = line))
                }
                (Ok(receipt), (line, _)) => {
                    if let Some(work) = register.prove(receipt, &mut verdicts, &mut doubts) {
                        let id = work.id.unwrap_or(work.pupil.seed());
                        by_id.entry(id).or_insert((line, Work::default())).1.join(&work);
                        signed.entry((id, work.pupil.seed())).or_insert((line, work.pupil));
                    }
                }
            }
            faults.extend(doubts.into_iter().map(|cause| fault(found.place.0, label, cause)));
        }
        let mut works = Vec::new();
        while let Some((id, (line, mut work))) = by_id.pop_last() {
            let ids: Vec<u64> = work.joined.iter().copied().chain([id]).collect();
            ids.iter().filter_map(|id| by_id.remove(id)).for_each(|(_, other)| work.join(&other));
            // A correction may have been another pupil's mistake, so no name goes without a word.
            let names = ids.iter().flat_map(|&id| signed.range((id, 0)..=(id, u64::MAX)));
            for (_, (line, earlier)) in names.filter(|((_, seed), _)| *seed != work.pupil.seed()) {
                let cause = say!("receipt-now", name = Arg::quote(work.pupil.name()));
                faults.push(fault(*line, earlier.name(), cause));
            }
            works.push((line, work));
        }
        works.sort_by_key(|(line, _)| *line);
        let mut by_name = BTreeMap::new();
        for (line, work) in works {
            match by_name.entry(work.pupil.seed()) {
                Entry::Vacant(entry) => drop(entry.insert((line, work))),
                Entry::Occupied(mut entry) => {
                    let cause = say!("receipt-same-name", line = entry.get().0);
                    faults.push(fault(line, work.pupil.name(), cause));
                    entry.get_mut().1.join(&work);
                }
            }
        }
        let row = |(_, work): (usize, Work)| Row {
            standings: register.tasks.iter().map(|task| task.standing(&work)).collect(),
            pupil: work.pupil,
        };
        register.rows = by_name.into_values().map(row).collect();
        register.rows.sort_by_cached_key(|row| row.pupil.figures());
        faults.sort_by_key(|(line, _)| *line);
        register.faults = faults.into_iter().map(|(_, fault)| fault).collect();
        register
    }

    /// What a receipt has truly solved of these tasks. `None` if it has none of them.
    fn prove(
        &self,
        Receipt { assignment, work }: &Receipt,
        verdicts: &mut Verdicts,
        doubts: &mut Vec<Phrase>,
    ) -> Option<Work> {
        if !self.assignment.shares_task_with(assignment) {
            doubts.push(say!("receipt-foreign", title = assignment.name()));
            return None;
        }
        if !self.assignment.is(assignment) {
            doubts.push(say!("receipt-shared", title = assignment.name()));
        }
        let (id, pupil, renamed) = (work.id, work.pupil.clone(), work.renamed);
        let mut proved =
            Work { id, pupil, renamed, joined: work.joined.clone(), ..Work::default() };
        for task in &self.tasks {
            if !task.prove(work, &mut proved, &mut |own, turns| verdicts.solves(own, turns)) {
                doubts.push(say!("receipt-false", task = task.name.clone()));
            }
            if let Some(other) = task.owners(work).find(|owner| !owner.resembles(&work.pupil)) {
                let name = Arg::quote(other.name());
                doubts.push(say!("receipt-renamed", task = task.name.clone(), name = name));
            }
        }
        Some(proved)
    }

    /// A file for a spreadsheet. Its columns have the same names in every language.
    pub fn spreadsheet(&self, mark: DecimalMark) -> String {
        let mut header = ["name", "solved", "tasks", "percent"].map(String::from).to_vec();
        for task in &self.tasks {
            header.extend(
                ["percent", "tries", "hints"].map(|column| format!("{} {column}", task.id)),
            );
        }
        let row = |Row { pupil, standings }: &Row| {
            let (solved, count) = (Standing::count_solved(standings), standings.len());
            let whole = [solved as u32, count as u32, Standing::score(standings)];
            let each =
                standings.iter().flat_map(|&own| [Standing::score(&[own]), own.tries, own.hints]);
            let figures = whole.into_iter().chain(each).map(|figure| figure.to_string());
            [as_text(pupil.name())].into_iter().chain(figures).collect()
        };
        mark.spreadsheet([header].into_iter().chain(self.rows.iter().map(row)))
    }
}

/// A message that names a receipt by its line and its label, beside that line.
fn fault(line: usize, label: &str, cause: Phrase) -> (usize, Phrase) {
    let cause = match label {
        "" => cause,
        label => say!("receipt-of", name = Arg::quote(label), cause = cause),
    };
    (line, say!("bad-line", line = line, cause = cause))
}

/// An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let guard = if name.starts_with(char::is_alphabetic) { "" } else { "'" };
    // A spreadsheet set to the other separator starts a new cell at one, in spite of the quotes.
    let mut cell = format!("\"{guard}");
    let mut starts_cell = false;
    for letter in name.chars() {
        if starts_cell && "=+-@".contains(letter) {
            cell.push('\'');
        }
        starts_cell = ",;".contains(letter) || starts_cell && " \"".contains(letter);
        cell.extend(std::iter::repeat_n(letter, if letter == '"' { 2 } else { 1 }));
    }
    cell + "\""
}
