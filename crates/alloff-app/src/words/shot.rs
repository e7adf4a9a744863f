//! What is said about a screenshot.

use super::say;
use crate::lights::reason::cell_name;
use crate::load::shot::{Colour, Look, Shot};
use crate::pieces::{all_of, clauses};
use crate::voice::{Front, Sentence, Voice};
use alloff_sight::{Doubt, Sighting};

/// The most doubtful cells that a note lists.
const MOST_LISTED: usize = 8;

impl Sentence for Colour {
    fn say(&self, voice: Voice) -> String {
        let (english, chinese) = self.names();
        say!(voice, "{english} ({self})", "{chinese}色（{self}）")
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
    say!(voice, "Picture: {rows}, with {meanings}", "图片：{rows}，{meanings}")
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

/// The note on a reading that is not sure.
pub(super) fn doubts(sighting: &Sighting, voice: Voice) -> String {
    let subject = |doubt: &Doubt| match doubt {
        Doubt::Extent => Some(say!(voice, "the board's size", "棋盘的大小")),
        Doubt::Holes => Some(say!(voice, "the holes", "空洞的位置")),
        Doubt::Colours => Some(say!(voice, "the colours", "各格的颜色")),
        Doubt::Lit => None,
    };
    let subjects = Vec::from_iter(sighting.doubts.iter().filter_map(subject));
    let mut parts = Vec::new();
    if !subjects.is_empty() {
        parts.push(may_be_misread(sighting, &all_of(subjects, voice), voice));
    }
    if sighting.doubts.contains(&Doubt::Lit) {
        parts.push(match voice.front {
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
    }
    parts.join(&say!(voice, "; ", "；"))
}

fn may_be_misread(sighting: &Sighting, subjects: &str, voice: Voice) -> String {
    let unsure = say!(
        voice,
        "the picture may have been misread, in {subjects}",
        "图片可能识别有误，{subjects}没有把握"
    );
    if voice.front == Front::Page {
        return unsure
            + &say!(
                voice,
                "; check each cell, and tap any that is wrong",
                "；请逐格核对，点按有误的格子"
            );
    }
    let mend = say!(
        voice,
        "; check the board, and if it is wrong add {size_option} and {corners_option}, or type it with {board_option}",
        "；请核对，如有误可加上 {size_option} 和 {corners_option}，或用 {board_option} 直接输入",
        size_option = voice.option("size"),
        corners_option = voice.option("corners"),
        board_option = voice.option("board")
    );
    unsure + &doubtful_places(sighting, voice) + &mend
}
