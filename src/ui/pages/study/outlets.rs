//! The dialog that turns a position into a game or a puzzle.

use yew::prelude::*;

use crate::homework::Assignment;
use crate::learn::Attempt;
use crate::model::pages::study::Editor;
use crate::model::{Action, EditorAction};
use crate::rithmomachia::Side;
use crate::route::{BattleOptions, GameOptions, Route};
use crate::text::{Phrase, battle, learn, say};
use crate::ui::context::{use_action, use_dispatch, use_environment};
use crate::ui::controls::button::Button;
use crate::ui::controls::copy_field::{CopyReport, copy_field};
use crate::ui::controls::field::Group;
use crate::ui::controls::link::button_link;
use crate::ui::panels::prose::{paragraph, styled};
use crate::ui::panels::terms::TermsForm;

#[derive(Properties, PartialEq)]
pub(super) struct OutletsProps {
    pub options: BattleOptions,
    pub homework: Assignment,
}

/// The terms of the position, and the ways to use it.
#[function_component]
pub(super) fn Outlets(OutletsProps { options, homework }: &OutletsProps) -> Html {
    let game = options.of_editor();
    let on_change = use_action(|game| match game {
        GameOptions::Battle(options) => EditorAction::Terms(options.into()).into(),
        GameOptions::Ludus(_) => Action::Close,
    });
    let draft = game.draft();
    let last_copied = use_state_eq(|| None);
    let outlet = |words, open: Option<Phrase>, target| html! { <Outlet {words} {open} {target} last_copied={last_copied.clone()} /> };
    let as_puzzle = || match Editor::puzzle(options).map(Attempt::new) {
        Some(attempt) => {
            let about = say!("puzzle-side", side = attempt.solver().id())
                .then(learn::task(&attempt))
                .then(say!("editor-puzzle-about"));
            let set = Route::SetHomework(homework.clone().with_problem(&attempt.game).options());
            html! {
                <>
                    {outlet([say!("editor-puzzle"), about], Some(say!("editor-try")), Route::OwnPuzzle(game.clone()))}
                    if !homework.is_full() { <div class="row">{button_link("secondary", say!("editor-homework"), set)}</div> }
                </>
            }
        }
        None => styled("soft", say!("editor-no-puzzle")),
    };
    let start = game
        .is_playable()
        .then(|| button_link("primary", say!("start-game"), Route::Battle(game.clone())));
    html! {
        <div class="stack outlets">
            {sides(say!("editor-to-play"), options.edited_position().to_play(), EditorAction::ToPlay)}
            <TermsForm options={GameOptions::Battle(game.clone())} {on_change} {start} />
            if draft.record.is_over() {
                {styled("problem", say!("editor-over"))}
            } else if draft.problems.is_empty() {
                {as_puzzle()}
                {outlet([say!("editor-game"), say!("editor-game-about")], None, Route::Battle(game.clone()))}
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct OutletProps {
    /// Its heading, and what it is.
    words: [Phrase; 2],
    /// The label of its link, unless that stands elsewhere.
    open: Option<Phrase>,
    target: Route,
    /// The outlet whose link was copied last, which is the one to report it.
    last_copied: UseStateHandle<Option<Route>>,
}

/// A link to follow, and the same to take away.
#[function_component]
fn Outlet(OutletProps { words, open, target, last_copied }: &OutletProps) -> Html {
    let (environment, dispatch) = (use_environment(), use_dispatch());
    let [heading, about] = words.clone();
    let url = environment.url_of(&target.clone().into());
    let onclick = {
        let (url, target, last_copied) = (url.clone(), target.clone(), last_copied.setter());
        move |_| {
            last_copied.set(Some(target.clone()));
            dispatch.emit(Action::Copy(url.clone()));
        }
    };
    let may_leave = !environment.settings.kiosk;
    html! {
        <section class="stack close">
            <h3>{heading}</h3>
            {paragraph(about)}
            if may_leave { {copy_field(say!("share-link"), &url, "2")} }
            if may_leave && url.starts_with("file:") { {paragraph(say!("link-from-disk"))} }
            <div class="row">
                <>{open.clone().map(|open| button_link("secondary", open, target.clone()))}</>
                if may_leave {
                    <button class="secondary" {onclick}>{say!("share-copy-link")}</button>
                    <CopyReport silent={last_copied.as_ref() != Some(target)} />
                }
            </div>
        </section>
    }
}

pub(super) fn sides(label: Phrase, chosen: Side, choose: fn(Side) -> EditorAction) -> Html {
    html! {
        <Group {label}>
            <div class="segments">
                for side in Side::ALL {
                    <Button class="toggle" action={Action::from(choose(side))} pressed={side == chosen}>
                        {battle::side(side)}
                    </Button>
                }
            </div>
        </Group>
    }
}
