//! What the page sends and what it gets back. Its TypeScript types are generated from these.

use crate::json::json;
use crate::lights::dials;
use crate::{lesson, lights, nim, rings};
use alloff_app::lights::drawing::Tiling;
use alloff_app::pieces::capitalised;
use alloff_app::voice::Phrase;
use alloff_app::words::page::{self, Strategy, Verdict};
use alloff_app::{Fault, Sentence};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use ts_rs::{Config, TS};

#[derive(Deserialize, TS)]
pub struct Request {
    pub link: String,
    /// Without one, the link is only opened. Its type depends on the link's puzzle.
    #[ts(optional, type = "RingsAction | LightsAction | DialsAction | NimAction")]
    pub action: Option<Box<RawValue>>,
    /// Whether to search for the presses of a Lights Out position.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub solve: bool,
    /// Whether to give the worked steps for the position.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub lesson: bool,
    /// For Lights Out, the name of the method that those steps follow.
    #[ts(optional)]
    pub method: Option<String>,
    /// A sheet of levels to make, for the puzzle of a Lights Out position.
    #[ts(optional)]
    pub sheet: Option<lights::Sheet>,
    /// The presses that are shown for the link, so that pressing one of them needs no new search.
    #[ts(optional)]
    pub known: Option<lights::Presses>,
    /// The presses that led from the start to the position after the action, if the page saw them all.
    #[ts(optional)]
    pub made: Option<u64>,
    /// How long a search may take, if not for ever.
    #[ts(optional)]
    pub seconds: Option<f64>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    Position(Position),
    Found(Box<lights::Found>),
    Seen(Box<lights::Seen>),
    Lesson(Box<lesson::Steps>),
    Sheet {
        html: Phrase,
        notes: Vec<Phrase>,
    },
    Fault(Phrase),
    /// An input with several readings.
    Question {
        doubt: Phrase,
        ways: Vec<Way>,
    },
}

/// One way to read an input, and the option that selects it.
#[derive(Serialize, TS)]
pub struct Way {
    words: Phrase,
    option: &'static str,
    value: Option<String>,
}

impl From<Fault> for Reply {
    fn from(fault: Fault) -> Self {
        let doubt = page::fault(&fault);
        let shown = |way: &alloff_app::fault::Way| Way {
            words: Phrase::new(|voice| capitalised(&way.words.say(voice))),
            option: way.option,
            value: way.value.clone(),
        };
        match fault.ways() {
            [] => Self::Fault(doubt),
            ways => Self::Question {
                doubt,
                ways: ways.iter().map(shown).collect(),
            },
        }
    }
}

#[derive(Serialize, TS)]
pub struct Position {
    pub link: String,
    pub view: View,
    /// What the person should know of how their action was taken.
    pub notes: Vec<Phrase>,
}

#[derive(Serialize, TS)]
#[serde(tag = "puzzle", rename_all = "camelCase")]
pub enum View {
    Rings(Box<rings::View>),
    Lights(Box<lights::View>),
    /// It is on the Lights Out tab.
    Dials(Box<dials::View>),
    Nim(Box<nim::View>),
}

impl From<lights::Shown> for View {
    fn from(shown: lights::Shown) -> Self {
        match shown {
            lights::Shown::Grid(view) => Self::Lights(view),
            lights::Shown::Dials(view) => Self::Dials(view),
        }
    }
}

/// The declarations of all the types above, and of those within them; and the list of known games.
pub fn typescript() -> String {
    let config = Config::new().with_large_int("number");
    macro_rules! declared {
($($type:ty),*) => { [$(format!("export {}\n", <$type>::decl(&config))),*].concat() };
}
    declared!(
        Request,
        Reply,
        Way,
        Position,
        View,
        Phrase,
        Verdict,
        Tiling,
        lesson::Step,
        lesson::Steps
    ) + &declared!(rings::Action, rings::View, rings::RingMove)
        + &declared!(
            lights::Action,
            lights::View,
            lights::Example,
            lights::KnownGame,
            lights::Paste,
            lights::Button,
            lights::Found,
            lights::Presses,
            lights::Look,
            lights::Seen,
            lights::Sheet,
            lights::SeenBoard
        )
        + &declared!(
            dials::Action,
            dials::View,
            lights::DialsButton,
            dials::RouteStep,
            dials::Trial
        )
        + &declared!(nim::Action, nim::View, nim::Pile, nim::Turn, Strategy)
        + &format!("export const GAMES: KnownGame[] = {};\n", json(&lights::games()))
}
