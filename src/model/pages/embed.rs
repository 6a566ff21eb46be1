//! What a curator takes away: an `<iframe>` for a page, or the address for a gallery screen.

use crate::choice::{Choice, choice};
use crate::learn::Lesson;
use crate::ludus::Mode;
use crate::model::edition::is_loopback;
use crate::model::{FullScreen, Settings, Viewport};
use crate::record::Opponent;
use crate::rithmomachia::Rules;
use crate::route::{
    Address, BattleOptions, CommonOptions, EmbedOptions, Example, LudusOptions, Param, Placement,
    Route, Section, StudyOptions, Value, Whole, Width,
};
use crate::text::{Phrase, escaped, say};

/// The width of a narrow phone, in pixels.
const PHONE: u32 = 320;

choice! {
    /// The pages that the form offers. Each id is the suffix of its label's message id.
    Exhibit {
        FirstBattle = "first-battle",
        Battle = "battle",
        Square = "square",
        Round = "round",
        Home = "home",
        Lessons = "page-learn",
        Lesson = "lesson",
        Puzzles = "page-puzzles",
        Daily = "daily",
        Study = "page-study",
        Numbers = "page-numbers",
        Odds = "page-odds",
        History = "page-history",
    }
}

impl Exhibit {
    pub fn of(route: &Route) -> Exhibit {
        match route {
            Route::Ludus(options) if options.mode.get() == Some(Mode::Pointer) => Exhibit::Round,
            Route::Battle(options) if !options.is_first() => Exhibit::Battle,
            Route::Lesson(..) => Exhibit::Lesson,
            _ => {
                let same = |exhibit: &Exhibit| exhibit.route(&Route::Home).path() == route.path();
                Exhibit::all().find(same).unwrap_or(Exhibit::Square)
            }
        }
    }

    /// Its page. A change between dice and needle keeps the other terms that `shown` has.
    pub fn route(self, shown: &Route) -> Route {
        let ludus = |mode| {
            let options = match shown {
                Route::Ludus(options) => options.clone(),
                _ => LudusOptions::of(&LudusOptions::default().draft().record),
            };
            Route::Ludus(LudusOptions { mode: Param::unless(mode, &Mode::Letters), ..options })
        };
        match self {
            Exhibit::Square => ludus(Mode::Letters),
            Exhibit::Round => ludus(Mode::Pointer),
            Exhibit::FirstBattle => Route::Battle(BattleOptions::first()),
            Exhibit::Battle => Route::Battle(BattleOptions::fair(Rules::default())),
            Exhibit::Lesson => Route::Lesson(Lesson::default(), Default::default()),
            Exhibit::Daily => Route::Daily(Default::default()),
            Exhibit::Study => {
                Route::Study(StudyOptions { example: Example::Hunt.into(), ..Default::default() })
            }
            Exhibit::Home => Route::Home,
            Exhibit::Lessons => Route::Lessons,
            Exhibit::Puzzles => Route::Puzzles(Default::default()),
            Exhibit::Numbers => Route::Armies(Default::default()),
            Exhibit::Odds => Route::OddsContents(Default::default()),
            Exhibit::History => Route::History,
        }
    }

    pub fn name(self) -> Phrase {
        say!(format!("embed-{}", self.id()))
    }
}

pub struct Embedding {
    pub is_gallery: bool,
    /// The page and its options, as the form has them.
    pub shown: Address,
    /// What the frame or the screen opens.
    pub address: Address,
    pub width: Width,
    pub height: u32,
    /// Why it would fail for visitors, or not be what was asked for.
    pub problems: Vec<Phrase>,
}

/// What suits a visitor who stands: the boards, the lessons, the history, and the page to start on.
fn proposed_pages(start: &Route) -> Vec<Section> {
    let usual = [Section::Ludus, Section::Rithmomachia, Section::Learn, Section::History];
    let is_proposed = |own: &Section| usual.contains(own) || start.section() == Some(*own);
    Section::all().filter(is_proposed).collect()
}

/// The problems that a visitor would meet at an address whose common options are valid.
fn faults_for_visitors(address: &Address) -> impl Iterator<Item = Phrase> {
    let (route, settings) = (&address.route, Settings::of(&address.common));
    let by_links = route.is_live()
        || matches!(route, Route::Battle(options) if options.opponent.get() == Some(Opponent::Friend));
    let faults = [
        route.game().and_then(|game| game.draft().causes()),
        (settings.kiosk && by_links).then(|| say!("embed-no-friend")),
        (!settings.offers(route)).then(|| say!("embed-start-closed")),
    ];
    faults.into_iter().flatten()
}

impl Embedding {
    pub const USUAL_HEIGHT: u32 = 620;
    pub const USUAL_IDLE: u32 = 90;

    pub fn of(options: &EmbedOptions) -> Embedding {
        let is_gallery = options.place.get() == Some(Placement::Gallery);
        let shown =
            options.show.get().unwrap_or_else(|| Exhibit::default().route(&Route::Home).into());
        let given = shown.common.clone();
        let common = match is_gallery {
            true => {
                let kiosk = options.idle.or(&Whole(Embedding::USUAL_IDLE).into());
                let pages = given.pages.or(&proposed_pages(&shown.route).into());
                CommonOptions { slot: Param::UNSET, kiosk, pages, ..given }
            }
            false => CommonOptions {
                pages: Param::UNSET,
                sound: Param::UNSET,
                counts: Param::UNSET,
                embed: true.into(),
                ..given
            },
        };
        let mut problems = common.problems();
        let (width, height) = match is_gallery {
            true => (Param::UNSET, Param::UNSET),
            false => (options.width.clone(), options.height.clone()),
        };
        let sizes =
            [(say!("embed-width"), width.problem()), (say!("embed-height"), height.problem())];
        let named = |(field, cause): (Phrase, Option<Phrase>)| {
            Some(say!("embed-bad-field", field = field, cause = cause?))
        };
        problems.extend(sizes.into_iter().filter_map(named));
        let address = Address::new(shown.route.clone(), common);
        problems.extend(faults_for_visitors(&address));
        let width = width.get().unwrap_or(Width::Percent(100));
        let height = height.get().map_or(Embedding::USUAL_HEIGHT, |height| height.0);
        Embedding { is_gallery, shown, address, width, height, problems }
    }

    /// The text to copy. There is none while there are problems.
    pub fn code(&self, base_url: &str, title: &str) -> Option<String> {
        if !self.problems.is_empty() {
            return None;
        }
        let url = format!("{base_url}{}", self.address);
        if self.is_gallery {
            return Some(url);
        }
        Some(format!(
            r#"<iframe src="{}" title="{}" width="{}" height="{}" style="max-width:100%" allow="fullscreen; clipboard-write" loading="lazy" frameborder="0"></iframe>"#,
            escaped(&url),
            escaped(title),
            self.width.write(),
            self.height,
        ))
    }

    /// What a new visitor would get, whatever the curator has stored. Play in it is not saved.
    pub fn preview(&self) -> Address {
        let common = CommonOptions { preview: true.into(), ..self.address.common.clone() };
        Address::new(self.address.route.clone(), common)
    }

    /// Why a phone, which narrows any frame, would show no board in this one.
    pub fn warning(&self) -> Option<Phrase> {
        let is_text = matches!(
            Exhibit::of(&self.shown.route),
            Exhibit::Numbers | Exhibit::Odds | Exhibit::History
        );
        let fits = |&height: &u32| {
            let phone =
                Viewport { width: PHONE, height, framed: true, full_screen: FullScreen::Off };
            !phone.is_too_small()
        };
        let least = (self.height..).find(fits).filter(|&least| least > self.height && !is_text)?;
        Some(say!("embed-too-low", least = least))
    }

    /// Each section that a gallery screen can offer, whether it does, and the `pages=` that changes that.
    pub fn pages(&self) -> Vec<(Section, bool, Param<Vec<Section>>)> {
        let offered = |options: &CommonOptions| -> Vec<Section> {
            let settings = Settings::of(options);
            let sections = Section::all().filter(|&section| section != Section::Rules);
            sections.filter(|&section| settings.offers_section(section)).collect()
        };
        let all = offered(&CommonOptions { pages: Param::UNSET, ..self.address.common.clone() });
        let now = offered(&self.address.common);
        let toggled = |section: Section| {
            let next = all.iter().filter(|own| now.contains(own) != (**own == section));
            match next.copied().collect::<Vec<_>>() {
                // An empty list would offer everything, and the rules are always there.
                next if next.is_empty() => vec![Section::Rules].into(),
                next => next.into(),
            }
        };
        all.iter().map(|&section| (section, now.contains(&section), toggled(section))).collect()
    }

    /// Whether only this computer can open the address.
    pub fn is_local(base_url: &str) -> bool {
        !base_url.starts_with("http") || is_loopback(base_url)
    }
}
