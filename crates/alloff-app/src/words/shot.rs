//! What is said about a screenshot.

use super::pieces::{all_of, clauses};
use super::say;
use crate::fault::ShotFault;
use crate::lights::reason::cell_name;
use crate::load::shot::{Colour, Look, MOST_PIXELS, NAMES, Shot};
use crate::voice::{Front, Sentence, Voice};
use alloff_sight::{Doubt, MOST_SIDE, Sighting};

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

/// A cell as an option takes it.
fn swatch_of((row, column): (usize, usize)) -> String {
    format!("r{}c{}", row + 1, column + 1)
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
                "{screenshot_option}, {corners_option}, {colours_option} and {goal_option} are for one picture of a board; name its file, or leave them out",
                "{screenshot_option}、{corners_option}、{colours_option} 和 {goal_option} 只用于一张棋盘图片；请给出图片文件，或去掉这些选项",
                goal_option = voice.option("goal_colour"),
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
            Self::SymbolsNeeded { cells } => say!(
                voice,
                "the cells show {count} symbols; name a cell for each, from off upwards as a press changes them, by putting {example} in order",
                "各格显示了 {count} 种图案；请为每种指定一格，从“灭”起按每次按下后变化的顺序，把 {example} 排好",
                count = cells.len(),
                example = voice.example(
                    "colours",
                    &Vec::from_iter(cells.iter().copied().map(swatch_of)).join(",")
                )
            ),
            &Self::NoSuchCell { row, column } => say!(
                voice,
                "the board in the picture has no cell {cell}; count its rows and columns from 1",
                "图片里的棋盘没有 {cell} 这一格；行和列都从 1 数起",
                cell = swatch_of((row, column))
            ),
            &Self::CellLikeAnother { row, column } => say!(
                voice,
                "{cell} was read as the same as another in the list; name cells that differ",
                "{cell} 被识别成与列表里的另一格相同；请指定互不相同的格子",
                cell = swatch_of((row, column))
            ),
            Self::Hexagons => say!(
                voice,
                "the picture looks like hexagons; add {example}, or give {size_option} if its cells are squares",
                "这张图片看起来是六边形棋盘；请加上 {example}；如果其实是方格，请给出 {size_option}",
                example = voice.example("rule", "hex"),
                size_option = voice.option("size")
            ),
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
