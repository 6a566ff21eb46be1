//! The players and their scores.

use std::cmp::Reverse;
use std::rc::Rc;

use yew::prelude::*;

use crate::ludus::{Score, ScoreLine, Verdict, Virtue};
use crate::model::pages::ludus::LudusState;
use crate::model::{Action, Dialog};
use crate::text::{Phrase, ludus, say};
use crate::ui::art::{circle, icon, picture};
use crate::ui::boards::checker::{Badge, checker, seat_class};
use crate::ui::controls::button::Button;
use crate::ui::controls::scroller::Scroller;
use crate::ui::words::{space, verbatim};

/// A longer row of checkers would not fit.
const MOST_BEADS: u8 = 12;
/// More players than this are listed in both margins.
const MOST_IN_ONE_MARGIN: usize = 12;

#[derive(Clone, PartialEq)]
struct Player {
    seat: u8,
    name: Phrase,
    /// That it is their turn, or that they have won.
    mark: Option<Phrase>,
    count: u8,
    /// The count that wins, or all that are in play if those are fewer.
    goal: Option<u8>,
    score: Score,
    /// The latest first.
    won: Vec<Virtue>,
}

#[derive(PartialEq)]
pub(super) struct Standings {
    players: Vec<Player>,
    /// The seats, the leader's first.
    ranking: Vec<u8>,
    /// Those that a small screen has room for.
    in_view: Vec<u8>,
}

impl Standings {
    pub(super) fn of(state: &LudusState) -> Standings {
        let (game, seats) = (&state.shown, 0..state.shown.rules().players);
        let (to_play, winners) = (game.to_play(), game.winners());
        let mark = |seat| match game.awaited() {
            Some(_) => (seat == to_play).then(|| say!("to-play")),
            None => winners.contains(&seat).then(|| say!("master")),
        };
        let wins = game.events().iter().rev().filter(|event| event.verdict == Verdict::Won);
        let wins: Vec<_> = wins.map(|event| (event.seat, event.virtue)).collect();
        let player = |seat| Player {
            seat,
            name: state.player(seat).name,
            mark: mark(seat),
            count: game.count(seat),
            goal: game.rules().goal().map(|goal| goal.min(game.rules().highest_count())),
            score: game.score(seat),
            won: wins.iter().filter(|own| own.0 == seat).map(|own| own.1).collect(),
        };
        let mut ranking: Vec<u8> = seats.clone().collect();
        ranking.sort_by_key(|&seat| Reverse(game.standing(seat)));
        Standings { players: seats.map(player).collect(), ranking, in_view: state.seats_in_view() }
    }

    fn player(&self, seat: u8) -> &Player {
        &self.players[usize::from(seat)]
    }
}

impl Player {
    /// The measure that decides the game.
    fn standing(&self) -> Phrase {
        match self.goal {
            Some(goal) => say!("tally-of-goal", count = self.count, goal = goal),
            None => say!("tally-points", points = self.score.total()),
        }
    }
}

/// `tag` is the element that holds the name, and `second` the measure that breaks a tie.
fn heading(player: &Player, tag: &'static str, second: Option<Phrase>) -> Html {
    html! {
        <>
            <div class={classes!("who", player.mark.as_ref().and(Some("turn")))}>
                <Badge seat={player.seat} />
                <@{tag}>{player.name.clone()}</@>
                if let Some(mark) = player.mark.clone() { <span class="caps now">{mark}</span> }
            </div>
            <Tally seat={player.seat} count={player.count} goal={player.goal} first={player.standing()} {second} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct TallyProps {
    seat: u8,
    count: u8,
    goal: Option<u8>,
    first: Phrase,
    second: Option<Phrase>,
}

#[function_component]
fn Tally(&TallyProps { seat, count, goal, ref first, ref second }: &TallyProps) -> Html {
    let beads = goal.filter(|&goal| goal <= MOST_BEADS).map(|goal| {
        let bead = |place: u8| match (f32::from(place) * 25.0, place < count) {
            (x, true) => checker(seat, (x, 0.0), 10.5, None),
            (x, false) => circle("f-none s-rule", (x, 0.0), 8.0),
        };
        picture(
            "beads",
            [-12.5, -12.5, f32::from(goal.max(10)) * 25.0, 25.0],
            (0..goal).map(bead).collect(),
        )
    });
    html! { <div><p class="tally">{first.clone()}<span class="soft">{second.clone()}</span></p>{beads}</div> }
}

#[derive(Properties, PartialEq)]
struct HoldingProps {
    seat: u8,
    score: Score,
}

/// A score, line by line.
#[function_component]
fn Holding(HoldingProps { seat, score }: &HoldingProps) -> Html {
    let virtue = |virtue: Virtue, tag: &'static str| {
        html! {
            <li>
                <span>{glossed(virtue)}</span>
                <@{tag}>{verbatim(virtue.points())}</@>
            </li>
        }
    };
    let doubled = |why: Phrase, line: ScoreLine| {
        html! { <li class={classes!("doubled", seat_class(*seat))}>{icon("rings")}{why}<b>{verbatim(line.points())}</b></li> }
    };
    let items = |&line: &ScoreLine| match line {
        ScoreLine::Union(high, low) => {
            vec![
                virtue(high, "small"),
                virtue(low, "small"),
                doubled(say!("score-union", points = high.points()), line),
            ]
        }
        ScoreLine::Single(Virtue::KARITAS) => {
            vec![virtue(Virtue::KARITAS, "small"), doubled(say!("score-karitas"), line)]
        }
        ScoreLine::Single(single) => vec![virtue(single, "b")],
    };
    html! { <ul class="held">{for score.lines().iter().flat_map(items)}</ul> }
}

fn holding(player: &Player) -> Html {
    html! { <Holding seat={player.seat} score={player.score.clone()} /> }
}

/// Without the points, which do not decide this game.
fn names(player: &Player) -> Html {
    html! {
        <ul class="held">
            for &own in player.won.iter().rev() { <li key={own.latin()}><span>{glossed(own)}</span></li> }
        </ul>
    }
}

fn glossed(virtue: Virtue) -> Html {
    html! { <><span lang="la">{verbatim(virtue.latin())}</span>{space()}<i>{ludus::meaning(virtue)}</i></> }
}

fn roll<'a>(players: impl IntoIterator<Item = &'a Player>) -> Html {
    html! {
        <ul class="roll">
            for player in players {
                <li>
                    <Button class={classes!(player.mark.as_ref().and(Some("turn")))} action={Action::Open(Dialog::Scores)}>
                        <Badge seat={player.seat} />
                        <span class="name">{player.name.clone()}</span>
                        <span class="soft">{player.standing()}</span>
                    </Button>
                </li>
            }
        </ul>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct MarginProps {
    pub standings: Rc<Standings>,
    pub right: bool,
}

/// One player in full for each margin or, past two players, the list and its leader.
#[function_component]
pub(super) fn Margin(MarginProps { standings, right }: &MarginProps) -> Html {
    let scrolling = |content: Html| html! { <Scroller class="scrolls" name={say!("scores")}>{content}</Scroller> };
    let full = |player: &Player| {
        let held = if player.goal.is_some() { names(player) } else { holding(player) };
        html! { <>{heading(player, "h2", None)}{scrolling(held)}</> }
    };
    let players = &standings.players;
    let content = match (players.len(), *right) {
        (..=2, _) => players.get(usize::from(*right)).map(full).unwrap_or_default(),
        (..=MOST_IN_ONE_MARGIN, false) => scrolling(roll(players)),
        (..=MOST_IN_ONE_MARGIN, true) => full(standings.player(standings.ranking[0])),
        (count, false) => scrolling(roll(&players[..count.div_ceil(2)])),
        (count, true) => scrolling(roll(&players[count.div_ceil(2)..])),
    };
    html! { <div class="player">{content}</div> }
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub standings: Rc<Standings>,
}

/// Up to four players, each over the names of their virtues.
#[function_component]
pub(super) fn Pair(Props { standings }: &Props) -> Html {
    html! {
        <div class={classes!("pair", (standings.in_view.len() > 2).then_some("several"))}>
            for player in standings.in_view.iter().map(|&seat| standings.player(seat)) {
                <Button class="player" action={Action::Open(Dialog::Scores)}>
                    <span class={classes!("who", player.mark.as_ref().and(Some("turn")))}>
                        <Badge seat={player.seat} />
                        <b>{player.name.clone()}</b>
                        <span class="unseen">{player.mark.clone()}</span>
                        <span class="tally">{player.standing()}</span>
                    </span>
                    <span class="won-names">
                        for &own in &player.won { <span>{glossed(own)}</span> }
                    </span>
                </Button>
            }
        </div>
    }
}

/// Every player's score, the leader's first.
#[function_component]
pub(super) fn Scores(Props { standings }: &Props) -> Html {
    let second = |player: &Player| match player.goal {
        Some(_) => say!("points", points = player.score.total()),
        None => say!("virtues-count", count = player.count),
    };
    html! {
        <div class="scores">
            for player in standings.ranking.iter().map(|&seat| standings.player(seat)) {
                <div class="player">{heading(player, "h3", Some(second(player)))}{holding(player)}</div>
            }
        </div>
    }
}
