//! The works that we follow, and pointers to places in them.

use std::mem::discriminant;

use yew::prelude::*;

use crate::choice::{Choice, choice};
use crate::text::{Phrase, say};
use crate::ui::controls::link::OutwardLink;
use crate::ui::words::{space, verbatim};

const CARDOSO_DOI: &str = "10.2478/bgs-2023-0002";

choice! {
    /// A cited work. Its id is the suffix of the message ids of its name and its full reference.
    Work {
        Cardoso = "c",
        SmithEaton = "se",
        PulskampOtero = "po",
        LeverFulke = "lf",
        BoardSpace = "bs",
        Ours = "ours",
    }
}

/// A place in a work. Quoted words are spelled as the work has them.
#[derive(Clone, Copy)]
pub enum Mark {
    /// A section, by its heading.
    Cardoso(&'static str),
    CardosoTable(u8),
    CardosoFigure(u8),
    CardosoNote(u8),
    /// A section, by its heading.
    PulskampOtero(&'static str),
    /// A paragraph or footnote, by its first words.
    SmithEaton(&'static str),
    /// A chapter of Lever & Fulke's first kind of play.
    FirstKind(&'static str),
    /// A chapter of their third kind.
    ThirdKind(&'static str),
    /// A chapter that comes before the three kinds.
    LeverFulke(&'static str),
    BoardSpace,
    Ours,
}

// The places that both the rules and the history cite.
pub const PLAYING: Mark = Mark::Cardoso("Playing Ludus Regularis");
pub const ANALYSIS: Mark = Mark::Cardoso("Probabilistic analysis…");
pub const WIBOLDS_DICE: Mark = Mark::PulskampOtero("Wibold’s Dice");
pub const ASSAULT: Mark = Mark::SmithEaton("The capture by assault");
pub const PYRAMID_IN_DANGER: Mark = Mark::SmithEaton("It is evident that a pyramid");
pub const MAGNA: Mark = Mark::SmithEaton("The Victoria Magna");
pub const BACK_ARRAY: Mark = Mark::ThirdKind("Of the order of the battell");
pub const FORWARD_ARRAY: Mark = Mark::FirstKind("Of the placing, encamping or setting in araie");
pub const PRIVILEGE: Mark = Mark::ThirdKind("The priuilege of the king");

impl Mark {
    pub fn work(self) -> Work {
        use Mark::*;
        match self {
            Cardoso(_) | CardosoTable(_) | CardosoFigure(_) | CardosoNote(_) => Work::Cardoso,
            PulskampOtero(_) => Work::PulskampOtero,
            SmithEaton(_) => Work::SmithEaton,
            FirstKind(_) | ThirdKind(_) | LeverFulke(_) => Work::LeverFulke,
            BoardSpace => Work::BoardSpace,
            Ours => Work::Ours,
        }
    }

    /// The place in words. The kind of play is left out if `before` has just named it.
    fn place(self, before: Option<Mark>) -> Option<Phrase> {
        use Mark::*;
        Some(match self {
            Cardoso(words) | PulskampOtero(words) | LeverFulke(words) => {
                say!("place-heading", words = words)
            }
            FirstKind(words) | ThirdKind(words)
                if before.is_some_and(|before| discriminant(&before) == discriminant(&self)) =>
            {
                say!("place-heading", words = words)
            }
            SmithEaton(words) => say!("place-heading", words = format!("{words}…")),
            CardosoTable(number) => say!("place-table", number = number),
            CardosoFigure(number) => say!("place-figure", number = number),
            CardosoNote(number) => say!("place-note", number = number),
            FirstKind(words) => say!("place-first-kind", words = words),
            ThirdKind(words) => say!("place-third-kind", words = words),
            BoardSpace | Ours => return None,
        })
    }
}

impl Work {
    fn name(self) -> Phrase {
        say!(format!("source-{}", self.id()))
    }

    pub fn reference(self) -> Html {
        html! {
            <>
                {say!(format!("work-{}", self.id()))}
                if self == Work::Cardoso {
                    {space()}
                    <OutwardLink url={format!("https://doi.org/{CARDOSO_DOI}")}>{verbatim(format!("doi:{CARDOSO_DOI}"))}</OutwardLink>
                }
            </>
        }
    }

    /// Its name, and some places in it.
    pub fn label(self, places: Option<Phrase>) -> Html {
        html! {
            <span class={classes!("source", (self == Work::Ours).then_some("ours"))}>
                <b>{self.name()}</b>{space()}{places}
            </span>
        }
    }
}

/// Where a statement comes from. Neighbouring places in one work share its name.
pub fn pointers(marks: &[Mark]) -> Html {
    let label = |marks: &[Mark]| {
        let before = [None].into_iter().chain(marks.iter().copied().map(Some));
        let places = marks.iter().zip(before).filter_map(|(mark, before)| mark.place(before));
        let joined =
            places.reduce(|first, second| say!("list-comma", first = first, second = second));
        marks[0].work().label(joined)
    };
    let by_work = marks.chunk_by(|a, b| a.work() == b.work());
    html! { if !marks.is_empty() { <p class="sources">{for by_work.map(label)}</p> } }
}
