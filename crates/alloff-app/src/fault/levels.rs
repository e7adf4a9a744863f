//! What can go wrong in reading, making or checking levels.

use super::Cause;
use crate::pieces::BOARDS;
use crate::{faults, say};
use alloff::Quoted;
use alloff::lights::Size;

faults! {
    /// A file of levels that cannot be read, or levels that cannot be made.
    LevelFault, as Cause::Levels, in voice:

    Json { cause: String } is Syntax => say!(
        voice,
        "this is not valid JSON ({cause}); mend it here",
        "这不是合法的 JSON（{cause}）；请在这里改正"
    );
    JsonTooDeep { most: usize } is Limit => say!(
        voice,
        "the JSON is past the limit of {most} levels deep; flatten it",
        "JSON 的嵌套超出了 {most} 层的上限；请减少层数"
    );
    NoBoardInJson is Syntax => say!(
        voice,
        "no board was found in this JSON; a board is a list like [[0,1],[1,1]]; the steps that each button \
         makes go in {matrix}, or in a wiring file",
        "这段 JSON 里没有找到棋盘；棋盘应是 [[0,1],[1,1]] 这样的列表；每个按钮所走的档数请用 {matrix} 给出，或写在连线文件里",
        matrix = voice.option("matrix")
    );
    OnlyAnswerField { field: Quoted } is Ambiguous => say!(
        voice,
        "only the field {field} holds a grid, and it seems to be the answer; write the board as rows",
        "只有 {field} 字段存有网格，而它像是答案；请把棋盘按行写出"
    );
    NoSuchField { field: Quoted, known: Quoted } is Syntax => say!(
        voice,
        "no field {field} holds a board; try one of these: {known}",
        "没有存放棋盘的 {field} 字段；请试试这些字段：{known}"
    );
    LevelWithoutBoard { field: Quoted } is Syntax => say!(
        voice,
        "this level has no board in a field {field}, as the others do; check the spelling of its keys",
        "这一关不像其他关卡那样有存放棋盘的 {field} 字段；请检查各个键的拼写"
    );
    SeveralFields { known: Quoted } is Ambiguous => say!(
        voice,
        "several fields hold boards: {known}; say which to read",
        "有几个字段都存放着棋盘：{known}；请指明读哪一个"
    );
    SeveralLevels is Ambiguous => say!(
        voice,
        "this holds several boards; say how to read it",
        "这里有多个棋盘；请指明怎样读取"
    );
    OneBoardOnly is Ambiguous => say!(
        voice,
        "this holds several boards, where one is needed; keep only that one",
        "这里有多个棋盘，但只需要一个；请只保留那一个"
    );
    RowsOrBoards is Ambiguous => say!(
        voice,
        "each line or list here may be a whole board, or only a row of one; say what size the boards are",
        "这里的每一行或每个列表可能是整个棋盘，也可能只是棋盘的一行；请指明棋盘的大小"
    );
    PackAsText is Syntax => say!(
        voice,
        "this is what `pack` prints for people, from which its rules and its pars are not read; make the pack again with \
         `--json`, or with `--output pack.json`",
        "这是 `pack` 打印给人看的文本，其中的规则和最少次数不会被读取；请加上 `--json` 或 `--output pack.json` 重新生成"
    );
    FewRows { found: usize, size: Size } is Mismatch => say!(
        voice,
        "this board ends after row {found}, but its size is {size}; add the missing rows, or take out the stray line in it",
        "这个棋盘到第 {found} 行就结束了，但它的大小是 {size}；请补上缺少的行，或删去夹在中间的杂行"
    );
    NotLevels is Syntax => say!(
        voice,
        "this is one puzzle, not a file of levels as text or JSON; give it to `lights solve` without {batch_option}",
        "这是一个谜题，不是文本或 JSON 的关卡文件；请用 `lights solve` 求解，不加 {batch_option}",
        batch_option = voice.option("batch")
    );
    NoLevels is Syntax => say!(
        voice,
        "the file holds no board; write one on each line, such as 010/110/011",
        "其中没有棋盘；请每行写一个，如 010/110/011"
    );
    NotARange is Syntax => say!(
        voice,
        "give the first number and the last, as in 3..12",
        "请给出首尾两个数，如 3..12"
    );
    LateWhilePreparing is Stopped => say!(
        voice,
        "the time ran out while the puzzle was being prepared; make it smaller, or allow more time with {time_limit_option}",
        "谜题还没有预处理完就到了时限；请把它改小，或用 {time_limit_option} 放宽时限",
        time_limit_option = voice.option("time_limit")
    );
    ParUnproven { level: usize } is Stopped => say!(
        voice,
        "the search stopped before it had the answer to level {level}; allow more time with {time_limit_option}",
        "搜索在得出第 {level} 关的答案之前停止了；请用 {time_limit_option} 放宽时限",
        time_limit_option = voice.option("time_limit")
    );
    PackFormat { name: String } is Syntax => say!(
        voice,
        "the format of {name} is unclear; end its name in .json for a game, or .html for a sheet to print",
        "看不出 {name} 的格式；给游戏用请以 .json 结尾，要打印请以 .html 结尾"
    );
    SheetTooLarge { most_side: usize } is Limit => say!(
        voice,
        "a sheet is past its limit of {most_side} cells a side; make the board smaller",
        "打印页每边最多 {most_side} 格；请缩小棋盘"
    );
    SheetTooLong { most_levels: usize } is Limit => say!(
        voice,
        "a sheet of this puzzle is past its limit of {most_levels} levels; ask for fewer, or write a .json file",
        "这个谜题的打印页最多 {most_levels} 关；请少要一些，或写成 .json 文件"
    );
    DamagedPack { cause: String } is Syntax => say!(
        voice,
        "this level pack is damaged ({cause}); mend that, or make it again from its seed",
        "这个关卡包已损坏（{cause}）；请改正，或用它的种子重新生成"
    );
    NewerPack { version: u64 } is Syntax => say!(
        voice,
        "this level pack has version {version}, which this alloff does not know; use a later release of alloff",
        "这个关卡包的版本是 {version}，当前的 alloff 不认识；请换用更新的版本"
    );
    RulesBesidePack is Mismatch => say!(
        voice,
        "a level pack holds its own rules, states and goal; leave those options out",
        "关卡包自带规则、状态数和目标；请去掉这些选项"
    );
    NotAPar { typed: Quoted } is Syntax => say!(
        voice,
        "{typed} is not a number of presses; write a whole number, or name another field with {par_option}",
        "{typed} 不是次数；请写一个整数，或用 {par_option} 指定别的字段",
        par_option = voice.option("par")
    );
    NoSuchPar { field: Quoted } is Syntax => say!(
        voice,
        "no level has a field {field} beside its board; check its spelling",
        "没有哪一关的棋盘旁有 {field} 字段；请检查拼写"
    );
    TooManyBoards { most_boards: usize, most_cells: usize } is Limit => say!(
        voice,
        "that is past the limit of {most_boards} boards and {most_cells} cells in all; ask for fewer or \
         smaller boards",
        "超出了 {most_boards} 个棋盘、共 {most_cells} 格的上限；请少要一些，或缩小棋盘"
    );
    FewBoardsLikeThat { most: u64 } is Unmet => say!(
        voice,
        "this puzzle has at most {boards} of that kind that can be solved; ask for fewer",
        "这个谜题里有解且符合要求的至多只有 {boards}；请少要一些",
        boards = BOARDS.count(most, voice)
    );
}
