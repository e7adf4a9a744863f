//! What is said about a screenshot.

use super::say;
use crate::lights::reason::cell_name;
use crate::load::shot::{Doubted, IsThisYours, Look, Named, Shade, Shot};
use crate::pieces::{PRESSES, all_of, clauses};
use crate::voice::{Front, Sentence, Voice};
use alloff_sight::{Doubt, Sighting};

/// The most doubtful cells that a note lists.
const MOST_LISTED: usize = 8;

impl Named {
    pub fn name(self, voice: Voice) -> String {
        let (english, chinese) = self.names();
        match self.shade {
            None => say!(voice, "{english}", "{chinese}色"),
            Some(Shade::Lighter) => say!(voice, "lighter {english}", "较亮的{chinese}色"),
            Some(Shade::Darker) => say!(voice, "darker {english}", "较暗的{chinese}色"),
        }
    }
}

impl Sentence for Named {
    fn say(&self, voice: Voice) -> String {
        let Self { colour, .. } = self;
        say!(
            voice,
            "{name} ({colour})",
            "{name}（{colour}）",
            name = self.name(voice)
        )
    }
}

impl Sentence for IsThisYours<'_> {
    fn say(&self, voice: Voice) -> String {
        self.0.say(voice) + &say!(voice, "\nIs this your board? [y/N]", "\n这是你的棋盘吗？[y/N]")
    }
}

impl Sentence for Look {
    fn say(&self, voice: Voice) -> String {
        let colour = self.colour.say(voice);
        match self.symbol_at.map(|(row, column)| cell_name(row, column)) {
            Some(place) => say!(voice, "the {colour} symbol at {place}", "{place} 处的{colour}图案"),
            None => colour,
        }
    }
}

impl Sentence for Shot {
    fn say(&self, voice: Voice) -> String {
        reading(self, voice)
    }
}

impl Sentence for Doubted {
    fn say(&self, voice: Voice) -> String {
        let Self(shot) = self;
        let rows = shot.board.to_string().replace('\n', "\n  ");
        let doubts = may_be_misread(&shot.sighting, voice).unwrap_or_default();
        format!(
            "{doubts}{}\n  {rows}\n{}",
            say!(voice, ":", "："),
            meanings(shot, voice)
        )
    }
}

fn reading(shot: &Shot, voice: Voice) -> String {
    let board = &shot.board;
    let rows = board.to_string();
    let rows = Vec::from_iter(rows.lines().map(|row| {
        if board.states() > 10 {
            row.to_owned()
        } else {
            row.replace(' ', "")
        }
    }))
    .join("/");
    let meanings = meanings(shot, voice);
    say!(voice, "Picture: {rows}, {meanings}", "图片：{rows}，{meanings}")
}

/// Which colour is which state.
fn meanings(shot: &Shot, voice: Voice) -> String {
    let board = &shot.board;
    let colours = Vec::from_iter((0..board.states()).map_while(|state| Some(shot.look_of(state)?.say(voice))));
    let meanings = match &colours[..] {
        [off, lit] if board.states() == 2 => say!(voice, "{lit} as lit and {off} as off", "{lit}为亮，{off}为灭"),
        _ => {
            let states = colours
                .iter()
                .zip(0..)
                .map(|(colour, state)| say!(voice, "{colour} as {state}", "{colour}为 {state}"));
            clauses(&Vec::from_iter(states), voice)
        }
    };
    say!(voice, "with {meanings}", "{meanings}")
}

/// The line that says how the cells will look in the end, which a player can check at a glance.
pub fn ending(look: Look, voice: Voice) -> String {
    let words = look.say(voice);
    match look.symbol_at {
        None => say!(voice, "End: every cell is {words}", "结局：所有的格子都是{words}"),
        Some(_) => say!(voice, "End: every cell shows {words}", "结局：所有的格子都显示 {words}"),
    }
}

/// The doubtful cells as a clause, unless they are too many to check first.
fn doubtful_places(Sighting { doubtful, frame, .. }: &Sighting, voice: Voice) -> String {
    if !(1..=MOST_LISTED).contains(&doubtful.len()) {
        return String::new();
    }
    let places = doubtful
        .iter()
        .map(|cell| cell_name(cell / frame.columns, cell % frame.columns));
    say!(
        voice,
        ", above all at {places}",
        "，尤其是 {places}",
        places = Vec::from_iter(places).join(" ")
    )
}

/// What comes before the proof that a board from a picture is impossible.
pub fn before_impossible(sighting: &Sighting, voice: Voice) -> String {
    let places = doubtful_places(sighting, voice);
    say!(
        voice,
        "a game gives boards that can be solved, so its rule or its goal may differ from this one, or a cell may be misread{places}",
        "游戏给出的棋盘都有解，所以可能是它的规则或目标与这里不同，也可能是有格子识别错了{places}"
    )
}

/// The line that gives the answer for the other colour, where it is a guess which is lit.
pub fn other_ending(look: Look, total: Option<u64>, voice: Voice) -> String {
    let words = look.say(voice);
    let swatch = look.symbol_at.map_or(look.colour.colour.to_string(), |(row, column)| {
        format!("r{}c{}", row + 1, column + 1)
    });
    let example = voice.example("goal_colour", &swatch);
    match total.map(|total| PRESSES.count(total, voice)) {
        Some(presses) => say!(
            voice,
            "Or: {presses} leave every cell as {words}; if your game wants that, add {example}",
            "或者：按 {presses}可让所有的格子都是{words}；如果游戏要的是这个，请加上 {example}"
        ),
        None => say!(
            voice,
            "Or: no presses leave every cell as {words}",
            "或者：无论怎么按，都不能让所有的格子都是{words}"
        ),
    }
}

/// The note on a reading that is not sure.
pub(super) fn doubts(sighting: &Sighting, voice: Voice) -> String {
    let lit = sighting.doubts.contains(&Doubt::Lit).then(|| match voice.front {
        Front::Page => say!(
            voice,
            "which cells are lit is a guess, so swap the two if it is wrong",
            "哪些格子算亮只是猜测，如果反了请交换"
        ),
        _ => say!(
            voice,
            "which cells are lit is a guess, so if they must end otherwise, say how with {option}",
            "哪些格子算亮只是猜测，如果最后应是别的样子，请用 {option} 指明",
            option = voice.option("goal_colour")
        ),
    });
    Vec::from_iter(may_be_misread(sighting, voice).into_iter().chain(lit)).join(&say!(voice, "; ", "；"))
}

/// What is in doubt of the board itself, if anything is.
fn may_be_misread(sighting: &Sighting, voice: Voice) -> Option<String> {
    let subject = |doubt: &Doubt| match doubt {
        Doubt::Extent => Some(say!(voice, "the board's size", "棋盘的大小")),
        Doubt::Holes => Some(say!(voice, "the holes", "空洞的位置")),
        Doubt::Colours => Some(say!(voice, "the colours", "各格的颜色")),
        Doubt::Lit => None,
    };
    let subjects = Vec::from_iter(sighting.doubts.iter().filter_map(subject));
    let subjects = Some(subjects)
        .filter(|subjects| !subjects.is_empty())
        .map(|subjects| all_of(subjects, voice))?;
    let unsure = say!(
        voice,
        "the picture may have been misread, in {subjects}",
        "图片可能识别有误，{subjects}没有把握"
    );
    Some(match voice.front {
        Front::Page => {
            unsure
                + &say!(
                    voice,
                    "; check each cell, and tap any that is wrong",
                    "；请逐格核对，点按有误的格子"
                )
        }
        _ => unsure + &doubtful_places(sighting, voice),
    })
}
