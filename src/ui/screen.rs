//! The only view of the whole model: it hands each context and each page its part.

use std::rc::Rc;

use yew::prelude::*;

use super::context::{Environment, ShellState};
use super::pages::about::AboutPage;
use super::pages::accessibility::AccessibilityPage;
use super::pages::battle::page::BattlePage;
use super::pages::counts::CountsPage;
use super::pages::embed::page::EmbedPage;
use super::pages::fallback::{LoadingPage, MissingPage, UnavailablePage};
use super::pages::games::ladder::LadderPage;
use super::pages::games::page::GamesPage;
use super::pages::history::HistoryPage;
use super::pages::home::HomePage;
use super::pages::homework::pupil::HomeworkPage;
use super::pages::homework::receipts::ReceiptsPage;
use super::pages::homework::setter::SetterPage;
use super::pages::keepsake::keepsake_page;
use super::pages::learn::drill::DrillPage;
use super::pages::learn::lessons::LessonsPage;
use super::pages::learn::puzzles::PuzzlesPage;
use super::pages::live::RoomPage;
use super::pages::ludus::page::LudusPage;
use super::pages::numbers::armies::ArmiesPage;
use super::pages::numbers::music::MusicPage;
use super::pages::numbers::progressions::ProgressionsPage;
use super::pages::odds::chapter::{ChapterPage, ContentsPage};
use super::pages::odds::virtue::VirtuePage;
use super::pages::open::OpenPage;
use super::pages::print::page::PrintPage;
use super::pages::rules::RulesPage;
use super::pages::study::page::StudyPage;
use super::pages::teach::page::{HandoutPage, TeachPage};
use super::pages::teach::plan::class_page;
use super::shell::frame::Shell;
use super::words::Wording;
use crate::browser::Dispatch;
use crate::model::{Model, Page};
use crate::route::{GameKind, Route};

pub(super) fn screen(model: &Model, dispatch: &Dispatch) -> Html {
    with_contexts(model, dispatch, html! { <Shell visit={model.visits}>{page(model)}</Shell> })
}

pub(super) fn with_contexts(model: &Model, dispatch: &Dispatch, content: Html) -> Html {
    let Some(language) = model.language() else { return Html::default() };
    html! {
        <ContextProvider<Dispatch> context={dispatch.clone()}>
        <ContextProvider<Wording> context={Wording { language, revision: model.rewordings }}>
        <ContextProvider<Rc<Environment>> context={Rc::new(Environment::of(model))}>
        <ContextProvider<Rc<ShellState>> context={Rc::new(ShellState::of(model))}>
            {content}
        </ContextProvider<Rc<ShellState>>>
        </ContextProvider<Rc<Environment>>>
        </ContextProvider<Wording>>
        </ContextProvider<Dispatch>>
    }
}

pub(super) fn page(model: &Model) -> Html {
    match (&model.page, &model.address.route) {
        (Page::Loading(_), _) => html! { <LoadingPage /> },
        (Page::Unavailable, _) => html! { <UnavailablePage /> },
        (Page::Home(welcome), _) => html! { <HomePage {welcome} /> },
        (Page::Ludus(state), _) => html! { <LudusPage {state} /> },
        (Page::Battle(state), _) => html! { <BattlePage {state} /> },
        (Page::Open(form), _) => html! { <OpenPage form={form.clone()} /> },
        (Page::Live(page), _) => html! { <RoomPage {page} /> },
        (Page::Games(list), _) => html! { <GamesPage {list} /> },
        (Page::Ladder(ladder), Route::Ladder(options)) => {
            html! { <LadderPage ladder={ladder.clone()} rules={options.rules.get()} /> }
        }
        (Page::Counts(counts), _) => html! { <CountsPage {counts} /> },
        (Page::Lessons(syllabus), _) => html! { <LessonsPage syllabus={syllabus.clone()} /> },
        (Page::Puzzles(syllabus), Route::Puzzles(options) | Route::Puzzle(_, options)) => {
            html! { <PuzzlesPage syllabus={syllabus.clone()} options={options.clone()} /> }
        }
        (Page::Drill(drill), _) => html! { <DrillPage {drill} /> },
        (Page::Study(study), _) => html! { <StudyPage state={&study.state} /> },
        (Page::Odds(page), _) => html! { <ChapterPage {page} /> },
        (Page::Homework(page), _) => html! { <HomeworkPage {page} /> },
        (Page::Setter(setter), _) => html! { <SetterPage {setter} /> },
        (Page::Inbox(inbox), _) => html! { <ReceiptsPage {inbox} /> },
        (Page::Text, Route::Embed(options)) => {
            html! { <EmbedPage options={options.clone()} edition={model.memory.edition_form.clone()} /> }
        }
        (Page::Text | Page::Puzzles(_) | Page::Ladder(_), route) => text_page(route.clone()),
    }
}

fn text_page(route: Route) -> Html {
    match route {
        Route::Rules(game) => html! { <RulesPage {game} /> },
        Route::RuleSet(rules) => html! { <RulesPage game={GameKind::Rithmomachia} {rules} /> },
        Route::About => html! { <AboutPage /> },
        Route::Accessibility => html! { <AccessibilityPage /> },
        Route::Armies(options) => html! { <ArmiesPage {options} /> },
        Route::Progressions(options) => html! { <ProgressionsPage {options} /> },
        Route::Music(options) => html! { <MusicPage {options} /> },
        Route::OddsContents(_) => html! { <ContentsPage /> },
        Route::Virtue(virtue, options) => {
            html! { <VirtuePage {virtue} reading={options.karitas} /> }
        }
        Route::History => html! { <HistoryPage /> },
        Route::Teach => html! { <TeachPage /> },
        Route::Handout(plan, handout, options) => {
            html! { <HandoutPage {plan} {handout} {options} /> }
        }
        Route::Class(plan) => class_page(plan),
        Route::Keepsake(options) => keepsake_page(&options),
        Route::Print(options) => html! { <PrintPage {options} /> },
        Route::Missing(_) => html! { <MissingPage path={route.path()} /> },
        // The model opens each of these with state of its own, which is drawn above.
        Route::Home
        | Route::Ludus(_)
        | Route::Battle(_)
        | Route::Live(_)
        | Route::NewClass
        | Route::LastClass
        | Route::Games
        | Route::Counts
        | Route::Ladder(_)
        | Route::Open(_)
        | Route::Embed(_)
        | Route::Lessons
        | Route::Lesson(..)
        | Route::Puzzles(_)
        | Route::Puzzle(..)
        | Route::OwnPuzzle(_)
        | Route::Daily(_)
        | Route::Practice
        | Route::Study(_)
        | Route::Odds(..)
        | Route::Homework(_)
        | Route::SetHomework(_)
        | Route::Receipts(_) => Html::default(),
    }
}
