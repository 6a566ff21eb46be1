//! A game as an address describes it. The form for a new game edits such an address.

use super::{Address, Settings};
use crate::engine::Level;
use crate::ludus::Ending;
use crate::record::{BattleTerms, LudusTerms, Opponent, Played, Terms};
use crate::text::Phrase;

/// The game that an address would start, and the options that it would have to leave out.
pub struct Draft {
    pub played: Played,
    pub problems: Vec<(String, Phrase)>,
}

fn gather<T: Terms>(
    mut terms: T,
    address: &Address,
    problems: &mut Vec<(String, Phrase)>,
) -> T::Game {
    let own = address.options().filter(|(name, _)| *name != "game" && !Settings::takes(name));
    for (name, value) in own {
        if let Err(error) = terms.set(name, value) {
            problems.push((name.into(), Phrase::from(&error)));
        }
    }
    let (game, clash) = terms.start();
    problems.extend(clash.map(|(name, error)| (name.into(), Phrase::from(&error))));
    game
}

impl Draft {
    /// `None` if the address is no game's.
    pub fn of(address: &Address) -> Option<Draft> {
        let mut problems = Vec::new();
        let played = match address.path() {
            "ludus" => {
                let seated = ["players", "names", "player", "computer"]
                    .iter()
                    .any(|name| address.get(name).is_some());
                let address =
                    if seated { address.clone() } else { address.clone().with("computer", "2") };
                Played::Ludus(gather(LudusTerms::default(), &address, &mut problems))
            }
            "rithmomachia" => {
                let terms = BattleTerms {
                    opponent: Opponent::Computer(Level::ALL[0]),
                    ..Default::default()
                };
                Played::Battle(gather(terms, address, &mut problems))
            }
            _ => return None,
        };
        Some(Draft { played, problems })
    }

    /// The shortest address that starts a game on the same terms.
    pub fn address_of(played: &Played) -> Address {
        let mut address = Address::parse(played.kind());
        let mut set = |name, value: &str, default: &str| {
            address.set(name, if value == default { "" } else { value })
        };
        match played {
            Played::Ludus(ludus) => {
                let rules = ludus.game.rules();
                let names: String =
                    ludus.seats.iter().map(|seat| format!("{}\n", seat.name)).collect();
                set("mode", rules.mode.id(), "letters");
                set("players", &rules.players.to_string(), "");
                set("names", if names.trim().is_empty() { "" } else { &names }, "");
                set("computer", &ludus.computer_seats(), "");
                set("ending", &rules.ending.to_string(), &Ending::usual(rules.players).to_string());
                set("field", rules.field.id(), "all");
                set("karitas", rules.karitas.id(), "any-a");
                set("unions", rules.unions.id(), "any");
                set("karitas-twice", if rules.karitas_twice { "1" } else { "" }, "");
                set("seed", &ludus.seed.map(|seed| seed.to_string()).unwrap_or_default(), "");
            }
            Played::Battle(battle) => {
                let terms = battle.terms();
                set("rules", terms.rules.id(), "smith-eaton");
                set("victory", &terms.victory.to_string(), "corpore-4");
                set("position", &terms.written_start(), "start");
                set("opponent", &terms.opponent.to_string(), "1");
                set("side", terms.side.id(), "even");
                set("even", &terms.names.even, "");
                set("odd", &terms.names.odd, "");
            }
        }
        address
    }
}
