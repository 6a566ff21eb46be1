//! A pupil's work on a learning platform. This browser keeps a copy, in case the platform loses it.

use serde::Deserialize;

use super::Storage;
use super::homework::{first_key, key, replace};
use crate::homework::{Assignment, Pupil, Standing, Task, Work, digest, read_stored};
use crate::model::{Enrolment, Report};

/// What is known of the platform's copy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    /// There is nothing to send yet.
    Idle,
    /// A platform says that it has what it has only tried to send, so this proves nothing.
    Sent,
    Failed,
    /// The platform launched the page with all of it.
    Recorded,
    /// It is a preview or a review.
    Unrecorded,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Platform {
    pub delivery: Delivery,
    /// The score that it had at the launch, if the work here falls short of that.
    pub higher_score: Option<u32>,
}

/// What version 1 kept of work that a platform had not taken.
#[derive(Deserialize)]
struct Unsent {
    work: String,
}

/// Joins the page's work, this browser's copy and the platform's, and reports the whole. No result is ever lowered.
/// The last says whether all could be read.
pub fn sync(
    storage: &mut Storage,
    Enrolment { id, name, is_looking, held, launched }: Enrolment,
    assignment: &Assignment,
    tasks: &[Task],
    work: &mut Work,
) -> (Platform, bool) {
    let (pupil, owner) = (Pupil::new(&name), digest(if id.is_empty() { &name } else { &id }) >> 11);
    let read = |text: &str| read_stored(text, &pupil, assignment);
    let own_key = key(assignment, &format!(":platform:{owner:016x}"));
    let recorded_key = format!("{own_key}:recorded");
    // A platform that had the work, and now has no result at all, has begun a new attempt.
    if launched == Some(Report::default()) && !is_looking {
        storage.remove(&recorded_key);
    }
    let mut copies: Vec<_> = storage.under(&own_key).collect();
    let unsent_key = first_key(assignment, &format!(":unsent:{id}"));
    let unsent = storage.get(&unsent_key).and_then(|text| serde_json::from_str(&text).ok());
    copies.extend(unsent.map(|Unsent { work }| (unsent_key, work)));
    let texts = copies.iter().map(|(_, text)| text).chain([&held.work]);
    let others: Vec<_> = texts.filter(|text| !text.is_empty()).map(|text| read(text)).collect();
    others.iter().flatten().for_each(|other| work.join(other));
    work.id = Some(owner);
    work.rename(pupil.clone());

    let standings: Vec<Standing> = tasks.iter().map(|task| task.standing(work)).collect();
    let (score, is_complete) =
        (Standing::score(&standings), standings.iter().all(Standing::is_solved));
    let is_read_back = launched.as_ref().is_some_and(|launched| {
        read(&launched.work).is_some_and(|there| there.has_all_of(work))
            && launched.score >= score
            && launched.is_complete >= is_complete
    });
    let copies: Vec<String> = copies.into_iter().map(|(key, _)| key).collect();
    if !work.is_empty() {
        replace(storage, if is_read_back { &recorded_key } else { &own_key }, work, &copies);
    }
    let report = || Report {
        work: work.stored(),
        score: score.max(held.score),
        is_complete: is_complete || held.is_complete,
    };
    let delivery = match () {
        () if is_looking => Delivery::Unrecorded,
        () if work.is_empty() => Delivery::Idle,
        () if is_read_back => Delivery::Recorded,
        () if storage.device.report(&report()) => Delivery::Sent,
        () => Delivery::Failed,
    };
    let higher_score = launched.map(|launched| launched.score).filter(|&there| there > score);
    (Platform { delivery, higher_score }, others.iter().all(Option::is_some))
}
