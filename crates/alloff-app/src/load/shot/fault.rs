//! What is wrong with a screenshot, or with what was said of it.

use super::colours::{Colour, NAMES, Named};
use crate::fault::Cause;
use crate::pieces::{all_of, clauses};
use crate::voice::{Front, Remark, Sentence, Voice};
use crate::{faults, say};
use alloff::Quoted;
use alloff_sight::{MOST_SIDE, Rgb};
use std::sync::Arc;

/// A cell as an option takes it.
fn swatch_of((row, column): (usize, usize)) -> String {
    format!("r{}c{}", row + 1, column + 1)
}

fn how_to_mend(voice: Voice) -> String {
    say!(
        voice,
        "if it is misread, give {size} and {corners}, or type the board with {board}",
        "如果识别有误，请给出 {size} 和 {corners}，或用 {board} 直接输入棋盘",
        size = voice.option("size"),
        corners = voice.option("corners"),
        board = voice.option("board")
    )
}

fn every_colour(found: &[Rgb], voice: Voice) -> String {
    let colours = Vec::from_iter(found.iter().copied().map(Colour));
    all_of(colours.iter().map(|colour| colour.among(&colours).say(voice)), voice)
}

faults! {
    /// A picture that cannot be read.
    ShotFault, as Cause::other, in voice:

    Damaged is Syntax => say!(
        voice,
        "the picture is damaged or cut off; save it again",
        "图片已损坏或被截断；请重新保存"
    );
    CutOff is Syntax => say!(
        voice,
        "the picture is cut off; save it again",
        "图片被截断了；请重新保存"
    );
    OtherFormat is Syntax => say!(
        voice,
        "this is not a PNG, a JPEG or a WebP; save the picture as one of those",
        "这不是 PNG、JPEG 或 WebP；请把图片另存为其中一种"
    );
    /// The program was built without the feature `screenshots`.
    NoDecoder is Syntax => say!(
        voice,
        "this program was built without the feature `screenshots`; turn it on",
        "这个程序编译时没有启用 `screenshots` 特性；请启用它"
    );
    /// The front end reads no pictures at all.
    NoPictures is Syntax => say!(
        voice,
        "the JavaScript package reads no pictures; give the board as rows or as text",
        "JavaScript 包不能识别图片；请用各行的列表或文本给出棋盘"
    );
    TooLarge { width: usize, height: usize, most: usize } is Limit => say!(
        voice,
        "the picture has {width} x {height} pixels, past the limit of {most}; crop it or shrink it",
        "图片有 {width} x {height} 个像素，超出了 {most} 的上限；请裁剪或缩小"
    );
    Side is Limit => say!(
        voice,
        "a board in a picture has 1 to {MOST_SIDE} rows and columns; mend the size",
        "图片里的棋盘应有 1 到 {MOST_SIDE} 行、1 到 {MOST_SIDE} 列；请改正大小"
    );
    NoGrid is Unmet => if voice.front == Front::Page {
        say!(
            voice,
            "no grid of lights was found; set the size, and drag the four handles onto the corner cells",
            "没有找到灯格；请设好行数和列数，再把四个拖柄拖到四角的格子上"
        )
    } else {
        say!(
            voice,
            "no grid of lights was found in this picture; give {size_option} and {corners_option}",
            "这张图片里没有找到灯格；请给出 {size_option} 和 {corners_option}",
            size_option = voice.option("size"),
            corners_option = voice.option("corners")
        )
    };
    /// The reading that is in doubt, in words.
    Doubtful(seen: Arc<dyn Remark>) is Ambiguous => seen.say(voice) + "\n" + &how_to_mend(voice);
    /// The person said that a reading is not their board.
    Misread is Ambiguous => how_to_mend(voice);
    NoSuchColour { name: Named, found: Vec<Rgb> } is Mismatch => say!(
        voice,
        "no cell is near {name}; the colours that were found are {found}",
        "没有接近{name}的格子；找到的颜色有{found}",
        name = name.say(voice),
        found = every_colour(found, voice)
    );
    NotAPicture is Syntax => say!(
        voice,
        "{screenshot_option}, {corners_option}, {colours_option} and {goal_option} are for one picture of a board; name its file, or leave them out",
        "{screenshot_option}、{corners_option}、{colours_option} 和 {goal_option} 只用于一张棋盘图片；请给出图片文件，或去掉这些选项",
        goal_option = voice.option("goal_colour"),
        screenshot_option = voice.option("screenshot"),
        corners_option = voice.option("corners"),
        colours_option = voice.option("colours")
    );
    CornersForm is Syntax => say!(
        voice,
        "give eight numbers, X,Y for the centre of each corner cell, clockwise from the top left",
        "请给出八个数：从左上角起按顺时针，四角各格中心的 X,Y"
    );
    CornersNeedSize is Syntax => say!(
        voice,
        "add the rows and columns, as in {size_option} 5x5",
        "请加上行数和列数，如 {size_option} 5x5",
        size_option = voice.option("size")
    );
    CornerOutside { width: usize, height: usize } is OutOfRange => say!(
        voice,
        "a corner is outside the picture; keep X within 0 to {width}, and Y within 0 to {height}",
        "有一个角在图片之外；X 应在 0 到 {width} 之间，Y 应在 0 到 {height} 之间"
    );
    CornersOrder is Syntax => say!(
        voice,
        "the corners enclose no board; put them on the four corner cells, clockwise from the top left",
        "这四个角围不出棋盘；请从左上角起按顺时针，把它们放在四角的格子上"
    );
    UnknownColour { name: Quoted } is Syntax => {
        let names = clauses(
            &NAMES.map(|(english, chinese, _)| say!(voice, "{english}", "{chinese}")),
            voice,
        );
        say!(
            voice,
            "{name} is not a colour; use #rrggbb or one of: {names}",
            "{name} 不是颜色；请用 #rrggbb 或以下名称：{names}"
        )
    };
    ColourList { most: usize } is Syntax => say!(
        voice,
        "list 2 to {most} different colours, from off upwards, as in black,yellow",
        "请从“灭”起依次列出 2 到 {most} 种不同的颜色，如 black,yellow"
    );
    ColoursNeeded { found: Vec<Rgb> } is Ambiguous => {
        let found = every_colour(found, voice);
        say!(
            voice,
            "the cells are {found}; list all the game's colours with {colours_option} A,B,..., from off upwards as \
             a press changes them",
            "各格的颜色有{found}；请用 {colours_option} A,B,... 列出游戏的全部颜色，从“灭”起，按每次按下后变化的顺序",
            colours_option = voice.option("colours")
        )
    };
    /// The same for symbols, with a cell that shows each. Rows and columns count from 0, here and below.
    SymbolsNeeded { cells: Vec<(usize, usize)> } is Ambiguous => say!(
        voice,
        "the cells show {count} symbols; name a cell for each, from off upwards as a press changes them, by putting {example} in order",
        "各格显示了 {count} 种图案；请为每种指定一格，从“灭”起按每次按下后变化的顺序，把 {example} 排好",
        count = cells.len(),
        example = voice.example(
            "colours",
            &Vec::from_iter(cells.iter().copied().map(swatch_of)).join(",")
        )
    );
    NoSuchCell { row: usize, column: usize } is OutOfRange => say!(
        voice,
        "the board in the picture has no cell {cell}; count its rows and columns from 1",
        "图片里的棋盘没有 {cell} 这一格；行和列都从 1 数起",
        cell = swatch_of((*row, *column))
    );
    /// A cell that was named for one state shows what another named cell does.
    CellLikeAnother { row: usize, column: usize } is Mismatch => say!(
        voice,
        "{cell} was read as the same as another in the list; name cells that differ",
        "{cell} 被识别成与列表里的另一格相同；请指定互不相同的格子",
        cell = swatch_of((*row, *column))
    );
    /// The cells are hexagons, and the rule is not for those.
    Hexagons is Mismatch => say!(
        voice,
        "the picture looks like hexagons; add {example}, or give {size_option} if its cells are squares",
        "这张图片看起来是六边形棋盘；请加上 {example}；如果其实是方格，请给出 {size_option}",
        example = voice.example("rule", "hex"),
        size_option = voice.option("size")
    );
    FewStates { colours: u8 } is Mismatch => say!(
        voice,
        "there are {colours} colours, more than {states_option} allows; leave it out, or list fewer with {colours_option}",
        "共有 {colours} 种颜色，多于 {states_option}；请去掉该选项，或用 {colours_option} 少列几种",
        states_option = voice.option("states"),
        colours_option = voice.option("colours")
    );
}
