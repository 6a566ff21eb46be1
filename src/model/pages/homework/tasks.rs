//! Finding an assignment's tasks in the files of exercises.

use crate::choice::Choice;
use crate::homework::{Assignment, Task};
use crate::model::{ExerciseFile, Exercises, Notices};
use crate::route::{GameKind, HomeworkOptions};
use crate::text::{Arg, say};

/// The assignment in an address. One that cannot be read gets a notice.
pub(super) fn read_assignment(
    options: &HomeworkOptions,
    notices: &mut Notices,
) -> Option<Assignment> {
    Assignment::read(options).map_err(|cause| notices.show(cause)).ok()
}

/// The tasks that can be found. Each of the others gets a notice.
pub(super) fn find_tasks(
    assignment: &Assignment,
    exercises: &mut Exercises,
    notices: &mut Notices,
) -> Result<Vec<Task>, ExerciseFile> {
    let mut tasks = Vec::new();
    for id in &assignment.tasks {
        match find_task(assignment, id, exercises)? {
            Some(task) => tasks.push(task),
            None => notices.show(say!("homework-unknown", id = Arg::quote(id))),
        }
    }
    Ok(tasks)
}

fn find_task(
    assignment: &Assignment,
    id: &str,
    exercises: &mut Exercises,
) -> Result<Option<Task>, ExerciseFile> {
    if let Some((number, problem)) = assignment.problem(id) {
        return Ok(exercises
            .own(problem)
            .map(|own| Task::own(id, number, assignment.key_of(id), own)));
    }
    let mut without_files = GameKind::all().map(Task::worksheet).chain(Task::predictions());
    if let Some(task) = without_files.find(|task| task.id == id) {
        return Ok(Some(task));
    }
    for file in ExerciseFile::all() {
        if let Some(task) = Task::find(id, &exercises.get(file)?) {
            return Ok(Some(task));
        }
    }
    Ok(None)
}
