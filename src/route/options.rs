//! The options of each page that is not a game.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use time::{Date, Duration, UtcDateTime};

use super::param::{named_problems, read_whole};
use super::{
    Address, Param, Pixels, Placement, Section, Sheets, Theme, Triumphs, Value, Whole, Width,
};
use crate::learn::{Grade, Topic};
use crate::ludus::{Ending, Karitas, Mode, Rules, Virtue};
use crate::numbers::armies::Place;
use crate::numbers::music::Chord;
use crate::numbers::progressions::Filter;
use crate::odds::counting::{MOST_DICE, MOST_FACES};
use crate::record::{LONGEST_NAME, Record};
use crate::rithmomachia::{Kind, Piece, Rules as RuleSet, Side};
use crate::text::{Arg, Language, Phrase, say};

/// Declares a page's options, each a [`Param`] of the type given.
macro_rules! options {
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $kind:ty,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct $name { $($(#[$field_doc])* pub $field: Param<$kind>,)+ }

        impl $name {
            /// Names each bad option, and says why.
            pub fn problems(&self) -> Vec<Phrase> {
                named_problems(&[$((stringify!($field), self.$field.problem())),+])
            }
        }
    };
}

/// Seconds without a touch: up to a day.
pub type IdleSeconds = Whole<1, 86_400>;

/// The name of a frame, which keeps its games apart from those of another on the same page.
pub struct Slot(pub String);

impl Value for Slot {
    fn read(text: &str) -> Result<Slot, Phrase> {
        match text.chars().count() {
            ..=LONGEST_NAME => Ok(Slot(text.replace(char::is_control, " ").trim().into())),
            _ => Err(say!("bad-name", text = Arg::quote(text), most = LONGEST_NAME)),
        }
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}

options! {
    /// Every page takes these, and links carry them from page to page.
    CommonOptions {
        lang: Language,
        theme: Theme,
        sound: bool,
        embed: bool,
        kiosk: IdleSeconds,
        pages: Vec<Section>,
        slot: Slot,
        /// It runs as for a new visitor, and stores nothing.
        preview: bool,
        /// A gallery screen keeps totals of its visits.
        counts: bool,
        /// The `id` of the part of the page to show. It alone is not carried on.
        at: String,
    }
}

impl CommonOptions {
    /// These options, falling back on `others` for each that is missing or invalid.
    pub fn over(&self, others: &CommonOptions) -> CommonOptions {
        fn first<T: Value>(own: &Param<T>, other: &Param<T>) -> Param<T> {
            own.get().or_else(|| other.get()).into()
        }
        CommonOptions {
            lang: first(&self.lang, &others.lang),
            theme: first(&self.theme, &others.theme),
            sound: first(&self.sound, &others.sound),
            embed: first(&self.embed, &others.embed),
            kiosk: first(&self.kiosk, &others.kiosk),
            pages: first(&self.pages, &others.pages),
            slot: first(&self.slot, &others.slot),
            preview: first(&self.preview, &others.preview),
            counts: first(&self.counts, &others.counts),
            at: Param::UNSET,
        }
    }
}

options! {
    OpenOptions {
        /// A record, as it travels in a link.
        record: String,
        /// The board shows the game after so many turns.
        turn: usize,
        /// Whoever opens it is its sender, and keeps their side.
        own: bool,
    }
}

impl OpenOptions {
    pub fn of(record: &Record) -> OpenOptions {
        OpenOptions { record: record.to_link().into(), ..OpenOptions::default() }
    }
}

options! {
    /// The form for a frame or a gallery screen.
    EmbedOptions {
        /// What visitors are shown.
        show: Address,
        place: Placement,
        title: String,
        width: Width,
        height: Pixels,
        idle: IdleSeconds,
    }
}

/// It ends its link, so whatever follows its digits came from the message around that.
pub struct Version(pub u32);

impl Value for Version {
    fn read(text: &str) -> Result<Version, Phrase> {
        let digits = text.split(|letter: char| !letter.is_ascii_digit()).next();
        read_whole(digits.unwrap_or(text), 1, u32::MAX).map(Version)
    }

    fn write(&self) -> String {
        self.0.to_string()
    }

    fn is_excused(_: &str) -> bool {
        true
    }
}

/// A step of a lesson, from 1. How many there are depends on the lesson.
pub struct Step(String);

impl Step {
    pub fn at(index: usize) -> Step {
        Step((index + 1).to_string())
    }

    /// Its index in a lesson of so many steps.
    pub fn among(&self, count: usize) -> Result<usize, Phrase> {
        let step = read_whole(&self.0, 1, count as u32);
        step.map(|step| step as usize - 1).map_err(|cause| Phrase::bad_option("step", cause))
    }
}

impl Value for Step {
    fn read(text: &str) -> Result<Step, Phrase> {
        Ok(Step(text.into()))
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}

options! {
    LessonOptions {
        step: Step,
    }
}

options! {
    PuzzleOptions {
        topic: Topic,
        grade: Grade,
        rules: RuleSet,
    }
}

impl PuzzleOptions {
    pub fn rule_set(&self) -> RuleSet {
        self.rules.get().unwrap_or_default()
    }
}

/// Joined by commas. Each counts once, in Wibold's order.
pub struct Virtues(pub Vec<Virtue>);

impl Value for Virtues {
    fn read(text: &str) -> Result<Virtues, Phrase> {
        let named: Result<BTreeSet<Virtue>, Phrase> = text.split(',').map(Virtue::read).collect();
        Ok(Virtues(named?.into_iter().collect()))
    }

    fn write(&self) -> String {
        self.0.iter().map(Virtue::write).collect::<Vec<_>>().join(",")
    }
}

options! {
    KeepsakeOptions {
        virtues: Virtues,
    }
}

/// In days since 1970. It is written `2027-01-31`.
pub struct Day(pub u32);

const FIRST_DAY: Date = UtcDateTime::UNIX_EPOCH.date();

impl Value for Day {
    fn read(text: &str) -> Result<Day, Phrase> {
        let read = || {
            let [year, month, day] = *text.trim().split('-').collect::<Vec<_>>() else {
                return None;
            };
            let month = month.parse::<u8>().ok()?.try_into().ok()?;
            let date =
                Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
            (date - FIRST_DAY).whole_days().try_into().ok().map(Day)
        };
        read().ok_or_else(|| say!("bad-day", text = Arg::quote(text)))
    }

    fn write(&self) -> String {
        FIRST_DAY.saturating_add(Duration::days(self.0.into())).to_string()
    }
}

options! {
    DailyOptions {
        /// By default, today.
        day: Day,
    }
}

options! {
    LadderOptions {
        rules: RuleSet,
    }
}

options! {
    ArmiesOptions {
        piece: Place,
        rules: RuleSet,
    }
}

options! {
    ProgressionOptions {
        victory: Triumphs,
        kind: Kind,
        side: Side,
        number: Piece,
    }
}

impl ProgressionOptions {
    pub fn filter(&self) -> Filter {
        Filter {
            victory: self.victory.get().unwrap_or_default().victory(),
            kind: self.kind.get(),
            side: self.side.get(),
            number: self.number.get().map(Piece::number),
        }
    }
}

options! {
    MusicOptions {
        numbers: Chord,
    }
}

/// The order of a table: `column`, or `-column` for falling figures.
#[derive(Clone, Debug, PartialEq)]
pub struct Sorting {
    pub column: String,
    pub falling: bool,
}

impl Value for Sorting {
    fn read(text: &str) -> Result<Sorting, Phrase> {
        Ok(Sorting { column: text.trim_start_matches('-').into(), falling: text.starts_with('-') })
    }

    fn write(&self) -> String {
        format!("{}{}", if self.falling { "-" } else { "" }, self.column)
    }
}

pub type Players = Whole<1, { Rules::MOST_PLAYERS as u32 }>;

options! {
    OddsOptions {
        mode: Mode,
        sort: Sorting,
        karitas: Karitas,
        /// A screen asks for a prediction before it shows its answer.
        predict: bool,
        /// The virtue that is picked out.
        virtue: Virtue,
        /// The 216 throws lie in their 56 piles.
        piles: bool,
        /// Cardoso's printed figures are plotted, and not ours.
        printed: bool,
        dice: Whole<1, { MOST_DICE as u32 }>,
        faces: Whole<1, { MOST_FACES as u32 }>,
        throws: Whole<1, 1_000_000>,
        games: Whole<1, 100_000>,
        players: Players,
        ending: Ending,
        seed: Whole<0, { u32::MAX }>,
        /// The id of a saved game.
        game: String,
    }
}

impl OddsOptions {
    pub fn throw_count(&self) -> u32 {
        self.throws.number().unwrap_or(1_000_000)
    }

    pub fn game_count(&self) -> u32 {
        self.games.number().unwrap_or(10_000)
    }

    /// The terms that the figures are for.
    pub fn rules(&self) -> Rules {
        let players = self.players.number().unwrap_or(2) as u8;
        Rules {
            mode: self.mode.get().unwrap_or_default(),
            karitas: self.karitas.get().unwrap_or_default(),
            ending: self.ending.get().unwrap_or(Ending::usual(players)),
            players,
            ..Rules::default()
        }
    }
}

options! {
    /// An assignment, which `homework::Assignment` reads.
    HomeworkOptions {
        /// It comes first, so a link that has it and lacks `v` has been cut short.
        id: String,
        tasks: String,
        own: String,
        title: String,
        /// Where version 1 stored the work on it.
        was: String,
        /// The version of the link. It comes last, as mail programs drop a title's closing stop.
        v: Version,
        /// The task that is open, from 1.
        task: Whole<1, 99>,
        step: Step,
    }
}

options! {
    HandoutOptions {
        /// The pupils who each get their own figures, as a class list.
        names: String,
        /// What the teacher has corrected in the reading of that list.
        read: String,
    }
}

options! {
    PrintOptions {
        sheets: Sheets,
        rules: RuleSet,
    }
}

options! {
    LiveOptions {
        /// An invitation.
        room: String,
        /// A seat's secret, for another device.
        seat: String,
        /// The latest of the room's history, for a friend whom the relay may not reach.
        turns: String,
    }
}
