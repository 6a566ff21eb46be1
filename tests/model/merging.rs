//! Wherever two copies of someone's work meet, the result holds both.

use std::collections::BTreeSet;
use std::rc::Rc;

use cloister::homework::Standing;
use cloister::model::saved::games;
use cloister::model::{
    Action, BattleAction, DrillAction, GamesAction, HomeworkAction, Input, Page,
};
use cloister::record::{Kinship, Played};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::model::homework::{device, go, inbox, launch, open, page, paste, sign, solve};
use crate::model::tab::{Computer, Course, Tab};

const TWO: &str = "#/rithmomachia?position=start&opponent=human";
const TASKS: &str = "tasks=assault-1,moving-1,meeting-1,worksheet-ludus,predict-throws,ambush-1";
const SEEDS: u64 = 30;

fn backup(computer: &Rc<Computer>) -> Vec<u8> {
    let mut tab = Tab::open(computer, "games");
    tab.act(GamesAction::DownloadAll);
    tab.downloads.remove(0).1.into()
}

fn restore(computer: &Rc<Computer>, backup: Vec<u8>) -> (Tab, String) {
    let mut tab = Tab::open(computer, "games");
    tab.act(GamesAction::Restore(backup));
    let Page::Games(list) = &tab.model.page else { panic!("not at the saved games") };
    let report = list.report.as_ref().unwrap().plain();
    (tab, report)
}

fn solved(standings: &[Standing]) -> BTreeSet<usize> {
    (0..standings.len()).filter(|&task| standings[task].is_solved()).collect()
}

fn saved(computer: &Rc<Computer>) -> Vec<Played> {
    let tab = Tab::open(computer, "games");
    games::records(&tab.model.cx.storage).map(|(_, record)| record.played).collect()
}

fn picker(seed: u64) -> impl FnMut(usize) -> usize {
    let mut dice = Pcg32::seed_from_u64(seed);
    move |count| dice.next_u32() as usize % count
}

#[test]
fn a_backup_adds_its_homework_to_a_hint_taken_elsewhere() {
    for names in [["", ""], ["Ada", ""], ["", "Ada"], ["Ada", "ADA"]] {
        let ([first, second], link) = ([device(), device()], format!("homework?{TASKS}"));
        let mut tabs = [&first, &second].map(|computer| open(computer, &link));
        tabs.iter_mut().zip(names).for_each(|(tab, name)| sign(tab, name));
        (0..2).for_each(|task| solve(&mut tabs[0], task));
        go(&mut tabs[1], Some(2));
        tabs[1].act(DrillAction::Hint);
        restore(&second, backup(&first));
        let standings = page(&open(&second, &link)).standings.clone();
        assert_eq!((solved(&standings), standings[2].hints), ([0, 1].into(), 1), "{names:?}");
    }
}

#[test]
fn a_tab_that_waited_for_room_keeps_its_turns_beside_the_other_tabs() {
    let computer = Computer::new();
    let mut first = Tab::open(&computer, TWO);
    first.play("f4-f5");
    computer.full.set(true);
    first.play("f13-f12");
    computer.full.set(false);
    Tab::open(&computer, TWO).play("e13-e12 e4-e5 e12-e11");
    first.act(Action::Close);
    first.play("f5-f6");
    let lengths: BTreeSet<usize> = saved(&computer).iter().map(Played::length).collect();
    assert_eq!((lengths, computer.games().len()), ([3, 4].into(), 2));
    assert!(first.notices().contains("another tab"), "{}", first.notices());
}

#[test]
fn a_backup_into_full_storage_says_so_and_is_stored_once_there_is_room() {
    let [first, second] = [device(), device()];
    Tab::open(&first, TWO).play("f4-f5");
    second.full.set(true);
    let (mut tab, report) = restore(&second, backup(&first));
    assert!(report.starts_with("Not all") && report.contains("Games stored: 0."), "{report}");
    second.full.set(false);
    tab.act(Action::Close);
    assert_eq!(second.games().len(), 1);
}

/// One pupil on two devices, with two tabs on each.
#[test]
fn no_order_of_tabs_backups_retries_and_receipts_loses_a_task() {
    for seed in 0..SEEDS {
        let (mut pick, link) = (picker(seed), format!("homework?{TASKS}"));
        let computers = [device(), device()];
        let mut tabs = [0, 0, 1, 1].map(|own| open(&computers[own], &link));
        [0, 2].into_iter().for_each(|own| sign(&mut tabs[own], "Ada"));
        let (mut done, mut backups, mut receipts) = (BTreeSet::new(), Vec::new(), Vec::new());
        for _ in 0..16 {
            let own = pick(4);
            let (tab, computer) = (&mut tabs[own], &computers[own / 2]);
            let before = solved(&page(tab).standings);
            match pick(8) {
                0 => computer.full.set(!computer.full.get()),
                1 => backups.push(backup(computer)),
                2 if !backups.is_empty() => {
                    restore(computer, backups[pick(backups.len())].clone());
                }
                3 if !tab.model.cx.storage.is_failing() => *tab = open(computer, &link),
                4 => receipts.extend(page(tab).receipt()),
                _ => {
                    let task = pick(6);
                    solve(tab, task);
                    done.insert(task);
                }
            }
            assert!(solved(&page(tab).standings).is_superset(&before), "seed {seed}");
        }
        computers.iter().for_each(|computer| computer.full.set(false));
        tabs.iter_mut().for_each(|tab| tab.act(Action::Close));
        for own in [0, 2] {
            tabs[own].act(HomeworkAction::HandIn);
            receipts.insert(pick(receipts.len() + 1), page(&tabs[own]).receipt().unwrap());
        }
        let table = paste(TASKS, &receipts.concat());
        let [row] = &inbox(&table).register.rows[..] else { panic!("seed {seed}: not one row") };
        assert_eq!(solved(&row.standings), done, "seed {seed}");
        restore(&computers[0], backup(&computers[1]));
        assert_eq!(solved(&page(&open(&computers[0], &link)).standings), done, "seed {seed}");
    }
}

#[test]
fn no_order_of_launches_and_outages_loses_a_task_or_lowers_what_a_launch_found() {
    for seed in 0..SEEDS {
        let (mut pick, link) = (picker(seed), format!("homework?{TASKS}"));
        let (computers, course) = ([device(), device(), device()], Rc::<Course>::default());
        let score = || course.record.borrow().score;
        let mut tabs = computers.each_ref().map(|own| (launch(own, &course, &link), 0));
        let mut done = BTreeSet::new();
        for _ in 0..16 {
            let own = pick(3);
            let ((tab, found), before) = (&mut tabs[own], course.record.borrow().clone());
            match pick(6) {
                // A known failure is retried for ever, which no test can wait for.
                0 => course.outage.set([None, Some(true)][pick(2)]),
                1 | 2 => (*found, *tab) = (score(), launch(&computers[own], &course, &link)),
                3 => {
                    go(tab, None);
                    assert_eq!(*course.record.borrow(), before, "seed {seed}");
                }
                _ => {
                    let task = pick(6);
                    solve(tab, task);
                    done.insert(task);
                }
            }
            assert!(*course.record.borrow() == before || score() >= *found, "seed {seed}");
        }
        course.outage.set(None);
        computers.iter().for_each(|own| drop(launch(own, &course, &link)));
        assert_eq!(
            solved(&page(&launch(&device(), &course, &link)).standings),
            done,
            "seed {seed}"
        );
        assert_eq!(score() as usize, 100 * done.len() / 6, "seed {seed}");
    }
}

#[test]
fn no_order_of_tabs_backups_and_retries_loses_a_turn() {
    for seed in 0..SEEDS {
        let (mut pick, computers) = (picker(seed), [device(), device()]);
        Tab::open(&computers[0], TWO).play("f4-f5");
        restore(&computers[1], backup(&computers[0]));
        let mut tabs = [0, 0, 1, 1].map(|own| Tab::open(&computers[own], TWO));
        let (mut lines, mut backups) = (Vec::new(), Vec::new());
        for _ in 0..30 {
            let own = pick(4);
            let (tab, computer) = (&mut tabs[own], &computers[own / 2]);
            match pick(8) {
                0 => computer.full.set(!computer.full.get()),
                1 => backups.push(backup(computer)),
                2 if !backups.is_empty() => {
                    restore(computer, backups[pick(backups.len())].clone());
                }
                3 if !tab.model.cx.storage.is_failing() => *tab = Tab::open(computer, TWO),
                _ => {
                    let turns = tab.battle().record.game.legal_turns();
                    tab.act(BattleAction::Input(Input::Play(turns[pick(turns.len())])));
                    lines.push(tab.model.page.record().unwrap().played);
                }
            }
        }
        computers.iter().for_each(|computer| computer.full.set(false));
        tabs.iter_mut().for_each(|tab| tab.act(Action::Close));
        restore(&computers[0], backup(&computers[1]));
        let saved = saved(&computers[0]);
        for line in lines {
            let is_kept = saved.iter().any(|own| own.kinship_to(&line) == Kinship::Continues);
            assert!(is_kept, "seed {seed}");
        }
    }
}
