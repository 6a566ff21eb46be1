//! Lessons, puzzles and the editor, touch by touch.

use std::rc::Rc;

use cloister::learn::{Exercise, Lesson, SKIRMISH, Streak};
use cloister::model::pages::learn::{Drill, Series, lessons_on};
use cloister::model::saved::progress;
use cloister::model::{
    Action, BattleAction, DAY, Device, DrillAction, EditorAction, GamesAction, Input, KioskAction,
    Page, skirmish_route,
};
use cloister::rithmomachia::{Piece, Position, Rules, Shape, Side};
use cloister::route::{Address, BattleOptions, Route, StudyOptions, Theme};
use cloister::scene::Touch;

use crate::learn::book;
use crate::model::tab::{Computer, Tab};

fn open(computer: &Rc<Computer>, address: &str) -> Tab {
    let mut tab = Tab::open(computer, address);
    tab.wait();
    tab
}

fn touch(tab: &mut Tab, squares: &str) {
    for square in squares.split(' ') {
        let touch = Touch::Tap(square.parse().unwrap());
        match tab.model.page {
            Page::Study(_) => tab.act(EditorAction::Board(touch)),
            _ => tab.act(DrillAction::Input(Input::Board(touch))),
        }
    }
}

fn drill(tab: &Tab) -> &Drill {
    let Page::Drill(drill) = &tab.model.page else { panic!("not an exercise") };
    drill
}

fn written(tab: &Tab) -> String {
    let Route::Study(StudyOptions { terms: options, .. }) = &tab.model.address.route else {
        panic!("not the study board")
    };
    options.edited_position().to_string()
}

/// Follows the hints to the end.
fn solve(tab: &mut Tab) {
    while !drill(tab).attempt.is_solved() {
        let turn = drill(tab).attempt.best().unwrap();
        for _ in 0..2 {
            tab.act(DrillAction::Hint);
            assert!(
                !tab.status().is_empty()
                    && !drill(tab).series.teaching(&drill(tab).attempt).plain().is_empty()
            );
        }
        tab.act(DrillAction::Input(Input::Play(turn)));
        assert!(!tab.status().contains("Not quite"), "{}", tab.status());
        tab.wait();
    }
}

#[test]
fn every_lesson_of_the_course_can_be_finished_one_after_another() {
    let computer = Computer::new();
    let mut tab = open(&computer, "learn/moving");
    for id in Lesson::course(Rules::SMITH_EATON).flat_map(Lesson::steps) {
        assert_eq!(drill(&tab).attempt.exercise.id, id);
        solve(&mut tab);
        tab.act(drill(&tab).choices().remove(0).1);
    }
    assert!(matches!(tab.model.page, Page::Lessons(_)));
    assert_eq!(progress::read(&tab.model.cx.storage).next_lesson(), None);
}

#[test]
fn every_puzzle_can_be_solved_on_its_page() {
    let computer = Computer::new();
    for puzzle in Exercise::read_all(include_str!("../../static/puzzles.jsonl")).unwrap() {
        let mut tab = open(&computer, &format!("puzzles/{}", puzzle.id));
        solve(&mut tab);
        assert!(tab.status().contains("Well done."), "{}", puzzle.id);
    }
}

#[test]
fn a_lesson_goes_on_at_its_first_open_step() {
    let computer = Computer::new();
    computer.write("cloister:progress", include_str!("../fixtures/v1/progress.txt"));
    let mut tab = open(&computer, "learn/assault");
    assert_eq!(drill(&tab).attempt.exercise.id, "assault-2");
    touch(&mut tab, "e4 e7 e12");
    assert_eq!(drill(&open(&computer, "learn/assault")).attempt.exercise.id, "assault-3");
    assert_eq!(drill(&open(&computer, "learn/assault?step=1")).attempt.exercise.id, "assault-1");
}

#[test]
fn progress_that_cannot_be_read_is_kept_and_new_progress_is_saved_beside_it() {
    for stored in ["Cloister progress 2\nmoving-1\n", "\0\0"] {
        let computer = Computer::new();
        computer.write("cloister:progress", stored);
        touch(&mut open(&computer, "learn/moving"), "d6 d7");
        assert_eq!(computer.read("cloister:progress").as_deref(), Some(stored));
        assert_eq!(drill(&open(&computer, "learn/moving")).attempt.exercise.id, "moving-2");
    }
}

#[test]
fn a_kiosk_stores_nothing_and_forgets_its_visitor() {
    let computer = Computer::new();
    let mut tab = open(&computer, "learn/moving?kiosk=60");
    touch(&mut tab, "d6 d7");
    assert!(drill(&tab).attempt.is_solved() && computer.keys().is_empty());
    tab.act(KioskAction::VisitorArrived);
    tab.wait();
    assert_eq!(drill(&tab).attempt.exercise.id, "moving-1");
}

#[test]
fn a_puzzle_does_not_mark_its_answer() {
    let mut tab = open(
        &Computer::new(),
        "puzzles/own?position=C6d5,C8a7/T30d11,T16a11/-/-/even&victory=corpore-1",
    );
    assert!(drill(&tab).scene().victims.is_empty());
    touch(&mut tab, "a7");
    assert!(drill(&tab).scene().targets.iter().all(|target| !target.attacks));
    assert!(drill(&tab).choices().is_empty());
}

#[test]
fn puzzles_are_chosen_by_topic_and_grade() {
    let tab = open(&Computer::new(), "puzzles?topic=siege&theme=dark&grade=2");
    let (Page::Puzzles(syllabus), Route::Puzzles(options)) =
        (&tab.model.page, &tab.model.address.route)
    else {
        panic!("not the puzzles")
    };
    let chosen = syllabus.puzzles(options);
    assert!(!chosen.is_empty() && chosen.iter().all(|p| p.theme == "siege" && p.grade == 2));
    assert_eq!((tab.model.cx.settings.theme, tab.model.notices().len()), (Theme::Dark, 0));
}

#[test]
fn a_bad_option_is_named_and_the_page_still_opens() {
    let addresses = [
        "learn/siege?step=0",
        "puzzles?grade=9",
        "puzzles?rules=chess",
        "print?rules=chess",
        "puzzles/nothing",
        "puzzles/own?position=start&victory=magna",
        "editor?position=Z1",
        "review?game=gone",
        "numbers?piece=even-T21",
        "numbers/progressions?kind=cubic",
        "numbers/progressions?number=1",
    ];
    for address in addresses {
        let tab = open(&Computer::new(), address);
        assert!(
            !matches!(tab.model.address.route, Route::Missing(_)) && tab.model.notices().len() == 1,
            "{address}"
        );
    }
}

#[test]
fn the_editor_places_moves_captures_and_undoes() {
    let mut tab = open(&Computer::new(), "editor");
    let twins: Vec<Piece> = Piece::army(Side::Even).filter(|piece| piece.number() == 4).collect();
    for (piece, square) in [(twins[1], "a1"), (twins[1], "b1")] {
        tab.act(EditorAction::Take(piece));
        touch(&mut tab, square);
    }
    touch(&mut tab, "a1 h9");
    assert_eq!(written(&tab), "C4b1,C4h9/-/-/-/even");
    touch(&mut tab, "b1");
    tab.act(EditorAction::Remove { as_prisoner: true });
    assert_eq!(written(&tab), "C4h9/-/-/C4/even");
    tab.act(EditorAction::Take(twins[1]));
    touch(&mut tab, "c3");
    assert_eq!(written(&tab), "C4c3,C4h9/-/-/-/even");
    tab.act(EditorAction::Clear);
    tab.act(EditorAction::Undo);
    assert_eq!(written(&tab), "C4c3,C4h9/-/-/-/even");
}

#[test]
fn a_set_puzzle_is_for_the_side_that_the_teacher_chose() {
    let solver = |options: &str| {
        let address = format!("puzzles/own?position=C8d7,T20b5/T16d11,C5b10/-/-/{options}");
        drill(&open(&Computer::new(), &address)).attempt.solver()
    };
    assert_eq!(solver("even"), Side::Even);
    assert_eq!(solver("even&side=odd"), Side::Odd);
    assert_eq!(solver("odd"), Side::Odd);
    assert_eq!(solver("even&utm_source=x"), Side::Even);
}

#[test]
fn the_teachers_side_follows_the_first_turn() {
    for given in ["", "&side=even"] {
        let mut tab =
            open(&Computer::new(), &format!("editor?position=C8d7/T16d11/-/-/even{given}"));
        tab.act(EditorAction::ToPlay(Side::Odd));
        let Route::Study(StudyOptions { terms: options, .. }) = &tab.model.address.route else {
            panic!("not the study board")
        };
        assert_eq!(options.of_editor().draft().record.side, Side::Odd, "{given}");
    }
}

#[test]
fn the_hint_of_a_hard_defence_names_the_threat() {
    let mut tab = open(&Computer::new(), "puzzles/defence-30f05");
    tab.act(DrillAction::Hint);
    tab.act(DrillAction::Hint);
    assert!(tab.status().contains("sure win"), "{}", tab.status());
}

#[test]
fn a_further_course_leads_through_its_lessons_to_a_skirmish_under_its_rules() {
    for rules in [Rules::FULKE, Rules::MODERN] {
        let mut tab = open(&Computer::new(), &format!("learn/{rules}-moving"));
        for id in Lesson::course(rules).flat_map(Lesson::steps) {
            assert_eq!(drill(&tab).attempt.exercise.id, id);
            solve(&mut tab);
            tab.act(drill(&tab).choices().remove(0).1);
        }
        assert_eq!((tab.battle().record.game.rules(), &*tab.notices()), (rules, ""));
    }
}

#[test]
fn a_skirmish_leads_onward_although_the_lessons_failed_to_arrive_at_its_start() {
    let skirmish = book("lessons").into_iter().find(|own| own.theme == SKIRMISH).unwrap();
    let mut tab =
        Tab::open(&Computer::new(), &Address::from(skirmish_route(&skirmish)).to_string());
    tab.lose_files();
    tab.wait();
    tab.act(BattleAction::Resign);
    tab.wait();
    assert!(matches!(tab.battle().choices()[1].1, Action::Go(Route::Battle(_))));
}

#[test]
fn the_next_lesson_is_known_without_a_file() {
    let next = |done: &[Lesson]| {
        let (computer, steps) = (Computer::new(), done.iter().flat_map(|lesson| lesson.steps()));
        let lines: String = steps.map(|id| id + "\n").collect();
        computer.write("cloister:progress", &format!("Cloister progress 1\n{lines}"));
        progress::read(&Tab::open(&computer, "").model.cx.storage).next_lesson()
    };
    let first: Vec<Lesson> = Lesson::course(Rules::default()).collect();
    assert_eq!(
        [next(&[]), next(&first[..1]), next(&first)],
        [Some(Lesson::Moving), Some(Lesson::Assault), None]
    );
    assert_eq!(next(&[&first[..], &[Lesson::ModernMoving]].concat()), Some(Lesson::ModernAssault));
}

#[test]
fn the_puzzles_follow_the_choice_of_rules() {
    let mut tab = open(&Computer::new(), "puzzles");
    for (rules, count) in [(Rules::FULKE, 41), (Rules::MODERN, 49), (Rules::RENAISSANCE, 22)] {
        tab.act(Action::SetOptions(Address::parse(&format!("puzzles?rules={rules}")).route));
        tab.wait();
        let (Page::Puzzles(syllabus), Route::Puzzles(options)) =
            (&tab.model.page, &tab.model.address.route)
        else {
            panic!("not the puzzles")
        };
        assert_eq!(syllabus.puzzles(options).len(), count);
        let mut first = open(
            &Computer::new(),
            &Address::from(syllabus.next_puzzle(options, None).unwrap()).to_string(),
        );
        assert_eq!(drill(&first).attempt.game.rules(), rules);
        solve(&mut first);
    }
}

#[test]
fn the_daily_puzzle_is_shared_and_its_streak_is_kept_cleared_and_restored() {
    let (computer, none) = (Computer::new(), Streak { days: 0, has_today: false });
    let (mut daily, mut lesson) = (open(&computer, "daily"), open(&computer, "learn/moving"));
    assert_eq!(drill(&daily).attempt, drill(&open(&Computer::new(), "daily")).attempt);
    assert_eq!(progress::read(&daily.model.cx.storage).streak(daily.model.cx.device.today()), none);
    solve(&mut daily);
    solve(&mut lesson);
    let mut games = open(&computer, "games");
    let kept = progress::read(&games.model.cx.storage).streak(games.model.cx.device.today());
    assert_eq!(kept, Streak { days: 1, has_today: true });
    games.act(GamesAction::Clear);
    assert_eq!(progress::read(&games.model.cx.storage).streak(games.model.cx.device.today()), none);
    solve(&mut open(&computer, "learn/moving"));
    games.act(GamesAction::Unclear);
    assert_eq!(progress::read(&games.model.cx.storage).streak(games.model.cx.device.today()), kept);
}

#[test]
fn after_midnight_a_puzzle_counts_for_its_own_day_and_leads_to_the_new_one() {
    let computer = Computer::new();
    let (mut late, mut home) = (open(&computer, "daily"), open(&computer, ""));
    let mut streak = || {
        home.act(Action::NewDay);
        let Page::Home(welcome) = &home.model.page else { panic!("not at home") };
        (welcome.streak.days, welcome.streak.has_today)
    };
    computer.pass(DAY);
    solve(&mut late);
    late.act(Action::NewDay);
    let words = drill(&late).series.teaching(&drill(&late).attempt).plain();
    assert_eq!((&*words, streak()), ("You solved yesterday’s.", (1, false)));
    let (label, onward) = drill(&late).choices().remove(0);
    assert_eq!(label.plain(), "Today’s puzzle");
    late.act(onward);
    solve(&mut late);
    assert_eq!(streak(), (2, true));
    computer.pass(DAY);
    assert_eq!(streak(), (2, false));
}

#[test]
fn a_puzzle_left_open_gives_way_to_todays_unless_it_can_still_keep_a_streak() {
    for (is_solved, days, shown) in [(true, 1, "day-1"), (false, 1, "day-0"), (false, 2, "day-2")] {
        let computer = Computer::new();
        let mut tab = open(&computer, "daily");
        if is_solved {
            solve(&mut tab);
        }
        computer.pass(days * DAY);
        tab.act(Action::NewDay);
        assert_eq!(drill(&tab).attempt.exercise.id, shown);
        assert_eq!(drill(&tab).choices().len(), usize::from(shown == "day-0"));
    }
}

#[test]
fn an_earlier_day_can_be_solved_but_mends_no_streak_and_a_later_one_is_not_shown() {
    let computer = Computer::new();
    computer.pass(20_820 * DAY);
    solve(&mut open(&computer, "daily?day=2027-01-02"));
    let mut earlier = open(&computer, "daily?day=2027-01-01");
    solve(&mut earlier);
    earlier.act(Action::NewDay);
    let done = progress::read(&earlier.model.cx.storage);
    assert_eq!((done.has_day(20_819), done.streak(20_820).days), (true, 1));
    let Series::Daily(_, dates) = drill(&earlier).series else { panic!("not a day's puzzle") };
    let neighbour = |days| dates.neighbour(days).map(|route| Address::from(route).to_string());
    assert_eq!(
        [-1, 1, 2].map(neighbour),
        [Some("#/daily?day=2026-12-31".into()), Some("#/daily".into()), None]
    );
    for (day, notice) in
        [("2027-01-03", "not out yet"), ("2027-02-30", "not a date"), ("1969-12-31", "not a date")]
    {
        let tab = open(&computer, &format!("daily?day={day}"));
        assert!(
            tab.notices().contains(notice) && drill(&tab).attempt.exercise.id == "day-20820",
            "{day}"
        );
    }
}

#[test]
fn the_daily_puzzle_gives_away_no_method_in_its_prompt_or_in_the_line_to_share() {
    let computer = Computer::new();
    let line = |tab: &Tab| drill(tab).boast().map(|(words, _)| words.plain());
    solve(&mut open(&computer, "daily"));
    computer.pass(DAY);
    let mut tab = open(&computer, "daily");
    let prompt = drill(&tab).series.teaching(&drill(&tab).attempt).plain();
    assert_eq!(
        (&*prompt, line(&tab)),
        ("You play Odd, the dark army. You solved yesterday’s.", None)
    );
    tab.act(DrillAction::Hint);
    solve(&mut tab);
    let solved = "I solved the Rithmomachia puzzle of day 1.";
    assert!(line(&tab).unwrap().starts_with(&format!("{solved} Tries: 1. Hints: ")));
    assert_eq!(line(&open(&computer, "daily")).unwrap(), format!("{solved} Days in a row: 2."));
}

#[test]
fn how_to_play_leads_only_to_lessons_on_the_same_rules() {
    let paths = [Rules::SMITH_EATON, Rules::RENAISSANCE, Rules::FULKE, Rules::MODERN]
        .map(|rules| lessons_on(rules).map(|route| route.path()).unwrap_or_default());
    assert_eq!(paths, ["learn", "", "learn/fulke-moving", "learn/modern-moving"]);
}

#[test]
fn the_editor_turns_pieces_and_takes_layers() {
    let mut tab = open(&Computer::new(), "editor?rules=fulke&position=P91b4/C5c1,C3c11/-/-/odd");
    touch(&mut tab, "c1");
    tab.act(EditorAction::Remove { as_prisoner: true });
    touch(&mut tab, "b4");
    tab.act(EditorAction::Layer(Piece::layer(Side::Even, 36).unwrap()));
    assert!(tab.status().contains("55"), "{}", tab.status());
    assert_eq!(written(&tab), "C5*c1,P91b4/C3c11/-/L36/odd");
    touch(&mut tab, "b5 c1 d2 b5");
    assert_eq!(written(&tab), "C5*d2,P91b5/C3c11/-/L36/odd");
    tab.act(EditorAction::Remove { as_prisoner: true });
    assert_eq!(written(&tab), "C5*d2/C3c11/-/L1,L4,L9,L16,L25,L36/odd");
    tab.act(EditorAction::Take(Piece::new(Side::Even, Shape::Pyramid, 91).unwrap()));
    touch(&mut tab, "a1");
    assert_eq!(written(&tab), "P91a1,C5*d2/C3c11/-/-/odd");
}

#[test]
fn the_editor_says_why_a_position_does_not_fit_and_lets_it_be_mended() {
    let position = "position=C5*c1,P91b4/C3c11/-/L36/odd";
    let mut tab = open(&Computer::new(), &format!("editor?{position}"));
    assert!(tab.status().contains("C5*") && tab.notices().is_empty(), "{}", tab.status());
    touch(&mut tab, "c1");
    tab.act(EditorAction::Remove { as_prisoner: false });
    assert!(tab.status().contains("L36"), "{}", tab.status());
    touch(&mut tab, "b4");
    tab.act(EditorAction::Layer(Piece::layer(Side::Even, 36).unwrap()));
    assert_eq!(written(&tab), "P91b4/C3c11/-/-/odd");
    let rules = Rules::MODERN.into();
    tab.act(EditorAction::Terms(
        BattleOptions { rules, ..BattleOptions::fair(Rules::MODERN) }.into(),
    ));
    assert_eq!(written(&tab), "P91b4/C3c11/-/-/odd");
    assert!(tab.model.address.to_string().contains("rules=modern"));
    let refused = open(&Computer::new(), &format!("puzzles/own?rules=modern&{position}"));
    assert!(matches!(refused.model.page, Page::Study(_)) && refused.status().contains("C5*"));
}

#[test]
fn the_editors_form_never_leaves_an_empty_board_and_can_be_undone() {
    let mut tab = open(&Computer::new(), "editor?position=C8d7/T16d11/-/-/even");
    tab.act(EditorAction::Terms(BattleOptions::full().into()));
    assert_eq!(written(&tab), Position::start().to_string());
    tab.act(EditorAction::Undo);
    assert_eq!(written(&tab), "C8d7/T16d11/-/-/even");
}

#[test]
fn an_own_puzzle_is_found_under_each_set() {
    for terms in
        ["fulke&position=C5*b7,T25d7/T30d9/-/-/even", "modern&position=T20d4/C5d9/-/-/even"]
    {
        solve(&mut open(&Computer::new(), &format!("puzzles/own?rules={terms}")));
    }
}
