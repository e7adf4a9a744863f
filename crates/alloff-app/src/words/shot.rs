//! What is said about a screenshot.

use super::pieces::{all_of, clauses};
use super::say;
use crate::fault::ShotFault;
use crate::load::shot::{Colour, MOST_PIXELS, NAMES, Shot};
use crate::voice::{Front, Sentence, Voice};
use alloff::lights::Board;
use alloff_sight::{Doubt, MOST_SIDE, Rgb, Sighting};

/// The most doubtful cells that a note lists.
const MOST_LISTED: usize = 8;

impl Sentence for Colour {
    fn say(&self, voice: Voice) -> String {
        let (english, chinese) = self.names();
        say!(voice, "{english} ({self})", "{chinese}色（{self}）")
    }
}

impl Sentence for Shot {
    fn say(&self, voice: Voice) -> String {
        self.note().say(voice)
    }
}

pub(super) fn reading(board: &Board, colours: &[Rgb], voice: Voice) -> String {
    let rows = board.to_string();
    let rows = Vec::from_iter(rows.lines().map(|row| {
        if board.states() > 10 {
            row.to_owned()
        } else {
            row.replace(' ', "")
        }
    }))
    .join("/");
    let colours = Vec::from_iter(colours.iter().map(|&colour| Colour(colour).say(voice)));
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

/// The note on a reading that is not sure.
pub(super) fn doubts(
    Sighting {
        doubts,
        doubtful,
        frame,
        ..
    }: &Sighting,
    voice: Voice,
) -> String {
    let subject = |doubt: &Doubt| match doubt {
        Doubt::Extent => say!(voice, "the board's size", "棋盘的大小"),
        Doubt::Holes => say!(voice, "the holes", "空洞的位置"),
        Doubt::Colours => say!(voice, "the colours", "各格的颜色"),
    };
    let subjects = all_of(doubts.iter().map(subject), voice);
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
    let place = |cell: &usize| format!("({},{})", cell / frame.columns + 1, cell % frame.columns + 1);
    let places = Vec::from_iter(doubtful.iter().map(place)).join(" ");
    let places = (1..=MOST_LISTED)
        .contains(&doubtful.len())
        .then(|| say!(voice, ", above all at {places}", "，尤其是 {places}"));
    let mend = say!(
        voice,
        "; check the board, and if it is wrong add {size_option} and {corners_option}, or type it with {board_option}",
        "；请核对，如有误可加上 {size_option} 和 {corners_option}，或用 {board_option} 直接输入",
        size_option = voice.option("size"),
        corners_option = voice.option("corners"),
        board_option = voice.option("board")
    );
    unsure + &places.unwrap_or_default() + &mend
}

impl Sentence for ShotFault {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Damaged => say!(
                voice,
                "the picture is damaged or cut off; save it again",
                "图片已损坏或被截断；请重新保存"
            ),
            Self::CutOff => say!(
                voice,
                "the picture is cut off; save it again",
                "图片被截断了；请重新保存"
            ),
            Self::NoPictures => say!(
                voice,
                "the JavaScript package reads no pictures; give the board as rows or as text",
                "JavaScript 包不能识别图片；请用各行的列表或文本给出棋盘"
            ),
            Self::NoDecoder => say!(
                voice,
                "this program was built without the feature `screenshots`; turn it on",
                "这个程序编译时没有启用 `screenshots` 特性；请启用它"
            ),
            Self::OtherFormat => say!(
                voice,
                "this is not a PNG, a JPEG or a WebP; save the picture as one of those",
                "这不是 PNG、JPEG 或 WebP；请把图片另存为其中一种"
            ),
            Self::TooLarge { width, height } => say!(
                voice,
                "the picture has {width} x {height} pixels, past the limit of {MOST_PIXELS}; crop it or shrink it",
                "图片有 {width} x {height} 个像素，超出了 {MOST_PIXELS} 的上限；请裁剪或缩小"
            ),
            Self::Side => say!(
                voice,
                "a board in a picture has 1 to {MOST_SIDE} rows and columns; mend the size",
                "图片里的棋盘应有 1 到 {MOST_SIDE} 行、1 到 {MOST_SIDE} 列；请改正大小"
            ),
            Self::NoGrid if voice.front == Front::Page => say!(
                voice,
                "no grid of lights was found; set the size, and drag the four handles onto the corner cells",
                "没有找到灯格；请设好行数和列数，再把四个拖柄拖到四角的格子上"
            ),
            Self::NoGrid => say!(
                voice,
                "no grid of lights was found in this picture; give {size_option} and {corners_option}, or, if each pixel is a \
                 light, use only black and white",
                "这张图片里没有找到灯格；请给出 {size_option} 和 {corners_option}；如果每个像素是一盏灯，请只用黑白两色",
                size_option = voice.option("size"),
                corners_option = voice.option("corners")
            ),
            Self::NotAPicture => say!(
                voice,
                "{screenshot_option}, {corners_option} and {colours_option} are for one picture of a board; name its file, or leave them out",
                "{screenshot_option}、{corners_option} 和 {colours_option} 只用于一张棋盘图片；请给出图片文件，或去掉这些选项",
                screenshot_option = voice.option("screenshot"),
                corners_option = voice.option("corners"),
                colours_option = voice.option("colours")
            ),
            Self::CornersForm => say!(
                voice,
                "give eight numbers, X,Y for the centre of each corner cell, clockwise from the top left",
                "请给出八个数：从左上角起按顺时针，四角各格中心的 X,Y"
            ),
            Self::CornersNeedSize => {
                say!(
                    voice,
                    "add the rows and columns, as in {size_option} 5x5",
                    "请加上行数和列数，如 {size_option} 5x5",
                    size_option = voice.option("size")
                )
            }
            Self::CornerOutside { width, height } => say!(
                voice,
                "a corner is outside the picture; keep X within 0 to {width}, and Y within 0 to {height}",
                "有一个角在图片之外；X 应在 0 到 {width} 之间，Y 应在 0 到 {height} 之间"
            ),
            Self::CornersOrder => say!(
                voice,
                "the corners enclose no board; put them on the four corner cells, clockwise from the top left",
                "这四个角围不出棋盘；请从左上角起按顺时针，把它们放在四角的格子上"
            ),
            Self::UnknownColour { name } => {
                let names = clauses(
                    &NAMES.map(|(english, chinese, _)| say!(voice, "{english}", "{chinese}")),
                    voice,
                );
                say!(
                    voice,
                    "{name} is not a colour; use #rrggbb or one of: {names}",
                    "{name} 不是颜色；请用 #rrggbb 或以下名称：{names}"
                )
            }
            Self::ColourList { most } => say!(
                voice,
                "list 2 to {most} different colours, from off upwards, as in black,yellow",
                "请从“灭”起依次列出 2 到 {most} 种不同的颜色，如 black,yellow"
            ),
            Self::ColoursNeeded { found } => {
                let found = all_of(found.iter().map(|&colour| Colour(colour).say(voice)), voice);
                say!(
                    voice,
                    "the cells are {found}; list all the game's colours with {colours_option} A,B,..., from off upwards as \
                     a press changes them",
                    "各格的颜色有{found}；请用 {colours_option} A,B,... 列出游戏的全部颜色，从“灭”起，按每次按下后变化的顺序",
                    colours_option = voice.option("colours")
                )
            }
            Self::FewStates { colours } => say!(
                voice,
                "there are {colours} colours, more than {states_option} allows; leave it out, or list fewer with {colours_option}",
                "共有 {colours} 种颜色，多于 {states_option}；请去掉该选项，或用 {colours_option} 少列几种",
                states_option = voice.option("states"),
                colours_option = voice.option("colours")
            ),
        }
    }
}
