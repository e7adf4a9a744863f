//! Every error as one row: its kind, its fields, its English and its Chinese.

use super::ErrorKind;
use super::terms::{IoCause, Item, Role, Size, Sizing};
use crate::limits::*;
use crate::{Language, Quoted};
use std::fmt;

const LINKS_EXAMPLE: &str = "A: A B; B: B C-";
const WIRING_EXAMPLE: &str = "  start = { A = 1, B = 0 }\n  [buttons]\n  left = \"A B\"";
const GRAPH_EXAMPLE: &str =
    "  start = { a = 1, b = 1, c = 1 }\n  [buttons]\n  a = \"a b\"\n  b = \"a b c\"\n  c = \"b c\"";

/// A number with its noun, as in `1 press` or `2 presses`.
fn counted(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = match count.as_str() {
        "1" => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

const NUMBERS: &str = "请写成 1000、1,000、1e9、10^100 或 2^31-1 这样";

/// `en(...)` and `zh(...)` hold the arguments of `format!`, which may name the row's fields.
macro_rules! details {
    ($($kind:ident $name:ident $({ $($field:ident: $type:ty),* })? => en $english:tt, zh $chinese:tt;)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Detail {
            $($name $({ $($field: $type),* })?,)*
        }

        impl Detail {
            pub(super) fn kind(&self) -> ErrorKind {
                match self {
                    $(Self::$name { .. } => ErrorKind::$kind,)*
                }
            }

            pub(super) fn words(&self, language: Language) -> String {
                match self {
                    $(Self::$name $({ $($field),* })? => match language {
                        Language::English => format! $english,
                        Language::Chinese => format! $chinese,
                    },)*
                }
            }
        }
    };
}

details! {
    // Any job.
    Stopped Stopped =>
        en("the work was stopped before it had an answer"),
        zh("计算在得出答案之前被中止");
    Bug FailedReplay =>
        en("the answer that was found does not hold when it is replayed, so it is withheld; this is a bug in alloff, so \
             please report it, with this puzzle"),
        zh("找到的答案经复核并不成立，因此不予给出；这是 alloff 自身的缺陷，请附上这个谜题向我们报告");
    Read Read { cause: IoCause } =>
        en("{}", cause.text),
        zh("{}", cause.chinese());
    Write Write { cause: IoCause } =>
        en("{}", cause.text),
        zh("{}", cause.chinese());

    // Numbers.
    OutOfRange Negative { typed: Quoted } =>
        en("{typed} is negative; give a number from 0 up"),
        zh("{typed} 是负数；请给出不小于 0 的数");
    OutOfRange Range { typed: Quoted } =>
        en("{typed} looks like a range, but one number is wanted here; give one at a time"),
        zh("{typed} 像是一个范围，但这里只能写一个数；请每次给出一个");
    Syntax NumberMissing =>
        en("a number is missing; write one like 1000, 1,000, 1e9, 10^100 or 2^31-1"),
        zh("缺少一个数；{NUMBERS}");
    Syntax NotInNumber { typed: Quoted } =>
        en("{typed} is not part of a whole number; write one like 1000, 1,000, 1e9, 10^100 or 2^31-1"),
        zh("{typed} 不是整数的一部分；{NUMBERS}");
    Syntax NumberWithPoint { typed: Quoted } =>
        en("{typed} is not clearly a whole number; write it without the point"),
        zh("无法确定 {typed} 是整数；请去掉小数点");
    Ambiguous NumberWithCommas { typed: Quoted } =>
        en("the commas in {typed} do not mark thousands; write one whole number here"),
        zh("{typed} 中的逗号不是千位分隔符；这里请只写一个整数");
    Limit TooManyOperators =>
        en("the limit is {OPERATORS} operators; write the number out"),
        zh("运算符最多 {OPERATORS} 个；请直接写出这个数");
    Limit TooManyDigits { typed: Quoted } =>
        en("{typed} is past the limit of {DIGITS} digits; give a smaller number"),
        zh("{typed} 超出了 {DIGITS} 位的上限；请给出小一些的数");

    // Nim.
    Syntax NotAFactor { typed: Quoted } =>
        en("{typed} is not a factor; give a ratio from 1 up, such as 2, 3/2 or 1.5"),
        zh("{typed} 不是倍数；请给出不小于 1 的比值，如 2、3/2 或 1.5");
    OutOfRange FactorBelowOne =>
        en("the factor must be 1 or more, such as 2, 3/2 or 1.5"),
        zh("倍数不能小于 1；可以写 2、3/2 或 1.5");
    Limit FactorTooLong =>
        en("the factor is past the limit of {FACTOR_BITS} bits; round it"),
        zh("倍数超出了 {FACTOR_BITS} 个二进制位的上限；请取近似值");
    Limit FactorTableTooLarge =>
        en("the losing piles for this factor pass the limit of {} MiB; lower the pile or the factor",
            FACTOR_TABLE_BYTES >> 20),
        zh("这个倍数的必败数表超出了 {} MiB 的上限；请减小石子数或倍数", FACTOR_TABLE_BYTES >> 20);
    OutOfRange FactorNotAboveOne =>
        en("if a take must be less than the factor times the last, the factor must be above 1; give one such as 2 or 3/2"),
        zh("若所取颗数须小于上一手的若干倍，倍数必须大于 1；可以写 2 或 3/2");
    Mismatch MisereSum =>
        en("a game in which the last stone loses can be solved only for one pile, since the values of piles do not add \
             up in such a game; play with one pile, or let the last stone win"),
        zh("“取最后一颗者输”只能解一堆：这时各堆的值不能相加；请只用一堆，或让取最后一颗者赢");
    OutOfRange NoPiles =>
        en("there are no piles; give at least one"),
        zh("一堆石子也没有；请至少给出一堆");
    Limit TooManyPiles =>
        en("the limit is {PILES} piles; give fewer"),
        zh("最多 {PILES} 堆；请减少堆数");
    Limit PileTooLarge =>
        en("a pile is past the limit of {PILE_STONES} stones, for Grundy values and for several piles; give a smaller one"),
        zh("求 Grundy 值或有多堆时，每堆最多 {PILE_STONES} 颗；请减小石子数");
    Limit TooManyPileSets =>
        en("with a shared bound, these piles can shrink to more than the limit of {PILE_SETS} sets of sizes; give fewer or \
             smaller piles"),
        zh("共用上限时，这几堆可能出现的局面超出了 {PILE_SETS} 种的上限；请减少堆数或石子数");
    Limit TooMuchPileWork =>
        en("with a shared bound, these piles and this factor pass the limit of {PILE_WORK} steps; lower the piles or the factor"),
        zh("共用上限时，这几堆和这个倍数超出了 {PILE_WORK} 步计算的上限；请减小石子数或倍数");
    Mismatch MaxCount { found: usize, piles: usize } =>
        en("{found} bounds were given, but the number of piles is {piles}; give one bound for all, or one for each pile"),
        zh("给出了 {found} 个上限，石子却有 {piles} 堆；请只给一个，或每堆各给一个");
    Mismatch OtherGame =>
        en("this position does not follow from the one that was prepared; prepare a solver for it"),
        zh("这个局面不是由预处理过的局面走出来的；请为它另建求解器");
    Mismatch MaxesShared =>
        en("a shared bound is one number; give only one"),
        zh("共用的上限只是一个数；请只给一个");

    // The chase table.
    Mismatch NotChased =>
        en("a chase table needs a whole grid under the plus rule, with no wrap, every button working, and one goal; \
             leave the table out for this puzzle"),
        zh("追灯表只适用于完整的方格：十字规则，边不相连，按钮都能按，目标只有一个；这个谜题请去掉追灯表选项");
    Limit ChaseTableTooLarge =>
        en("the limit for a chase table is {CHASE_ROWS} rows and {CHASE_COLUMNS} columns; give a smaller board"),
        zh("追灯表最多支持 {CHASE_ROWS} 行、{CHASE_COLUMNS} 列；请换小一些的棋盘");

    // Rings.
    OutOfRange NoRings =>
        en("there are no rings; give at least one"),
        zh("一个环也没有；请至少给出一个");
    Limit TooManyRings =>
        en("that is past the limit of {RINGS} rings; give fewer"),
        zh("超出了 {RINGS} 个环的上限；请减少环数");
    Syntax NotARing { typed: Quoted } =>
        en("{typed} is not a ring; write 0 or 1 for each ring"),
        zh("{typed} 不表示环；每个环请写 0 或 1");
    Mismatch NumberNeedsRings { needed: usize, rings: usize } =>
        en("the number needs {needed} rings, and not {rings}; give more rings or a smaller number"),
        zh("这个数需要 {needed} 个环，但只有 {rings} 个；请增加环数或改小这个数");
    Mismatch GoalRings { start: usize, goal: usize } =>
        en("the start has {} but the goal has {goal}; make them equal", counted(start, "ring")),
        zh("起始状态有 {start} 个环，目标却有 {goal} 个；请使两者相等");
    Syntax NotAMove { typed: Quoted } =>
        en("{typed} is not a move; write moves like -1 +3 -2,1, or like 1 off, 3 on, or like 下1 上3"),
        zh("{typed} 不是一步走法；请写成 -1 +3 -2,1、下1 上3 或 第1环下 这样");
    Syntax BadPair { typed: Quoted } =>
        en("in {typed}, only rings 1 and 2 can pair; give each move its own sign or word"),
        zh("{typed} 有误：只有第 1、2 环能一起动；请给每一步写上自己的符号");
    OutOfRange NoSuchRing { typed: Quoted, rings: usize } =>
        en("{typed} names no ring; they are numbered 1 to {rings}"),
        zh("{typed} 指的环不存在；环的编号是 1 到 {rings}");
    OutOfRange PairWithoutComma { typed: Quoted, rings: usize } =>
        en("{typed} names no ring; they are numbered 1 to {rings}, and a pair is written with a comma, as in -2,1"),
        zh("{typed} 指的环不存在；环的编号是 1 到 {rings}，两环同动要加逗号，如 -2,1");
    Syntax NotAStep { typed: Quoted } =>
        en("{typed} is neither a state, like 1011, nor a move, like -1, 1 off or 下1"),
        zh("{typed} 既不是状态（如 1011），也不是走法（如 -1 或 下1）");
    Mismatch StateLength { typed: Quoted, found: usize, rings: usize } =>
        en("{typed} has {}; write all {rings} in each state", counted(found, "ring")),
        zh("{typed} 有 {found} 个环；每个状态都请写全 {rings} 个");

    // Boards and puzzles.
    OutOfRange TooFewStates { states: u8 } =>
        en("a light needs 2 to {STATES} states, not {states}"),
        zh("灯的状态数应为 2 到 {STATES}，不能是 {states}");
    OutOfRange EmptyBoard =>
        en("the board is empty; give at least one row and one column"),
        zh("棋盘是空的；请至少给出一行一列");
    OutOfRange OnlyHoles =>
        en("every cell is a hole; give at least one light"),
        zh("每一格都是空洞；请至少给出一盏灯");
    Limit SideTooLong =>
        en("the board is past the limit of {SIDE} rows or columns; make it smaller"),
        zh("棋盘超出了 {SIDE} 行或列的上限；请改小一些");
    Limit TooManyCells { size: Size, limit: u64 } =>
        en("{size} is past the limit of {limit} cells for a board; make it smaller"),
        zh("{size} 超出了棋盘 {limit} 格的上限；请改小一些");
    Limit TooManyGeneralCells { size: Size } =>
        en("{size} is past the limit of {GENERAL_CELLS} cells for a board with holes, wrap, more states or another rule; \
             make it smaller"),
        zh("有空洞、对边相连、多于两种状态或用其他规则的棋盘最多 {GENERAL_CELLS} 格，{size} 超出了上限；请改小一些");
    Limit NoMemoryForBoard { size: Size } =>
        en("there is not enough memory for a {size} board; make it smaller"),
        zh("内存不足，放不下 {size} 的棋盘；请改小一些");
    Limit TooManyGridLinks =>
        en("the cells, times the lights that a press reaches, are past the limit of {LINKS}; shrink the board or the stencil"),
        zh("格数乘以每次按动影响的灯数超出了 {LINKS} 的上限；请缩小棋盘或模板");
    Mismatch CellCount { size: Size } =>
        en("a {size} board needs {}", counted(size.rows * size.columns, "cell")),
        zh("{size} 的棋盘需要 {} 格", size.rows * size.columns);
    OutOfRange NoSuchCell { item: Item, row: usize, column: usize } =>
        en("there is no {item} at row {row}, column {column}, counting from 0"),
        zh("第 {row} 行第 {column} 列（从 0 数起）没有{}", item.chinese());
    OutOfRange NotAState { value: u8, states: u8 } =>
        en("{value} is not a state; they go from 0 to {}", states - 1),
        zh("{value} 不是状态；状态是 0 到 {}", states - 1);
    Mismatch OtherSize { role: Role, found: Size, wanted: Size } =>
        en("the {role} is {found}; make it {wanted}, like the puzzle"),
        zh("{}是 {found}；请改成与谜题相同的 {wanted}", role.chinese());
    Mismatch OtherStates { role: Role, found: u8, wanted: u8 } =>
        en("the {role} has {found} states; give it {wanted}, like the puzzle"),
        zh("{}有 {found} 种状态；请改成与谜题相同的 {wanted} 种", role.chinese());
    Mismatch OtherHoles { role: Role } =>
        en("the {role} has other holes than the puzzle; write `_` in the same cells"),
        zh("{}的空洞与谜题不同；请在相同的格子里写 `_`", role.chinese());
    Syntax NotARule { typed: Quoted, rules: Vec<&'static str> } =>
        en("{typed} is not a rule; use {}", rules.join(", ")),
        zh("{typed} 不是规则；请用 {}", rules.join("、"));
    OutOfRange StencilWithoutCentre { size: Size } =>
        en("a {size} stencil has no centre; pad it with 0s to odd sides"),
        zh("{size} 的模板没有中心；请用 0 把边长补成奇数");
    OutOfRange StencilWithSteps =>
        en("a stencil holds only 0 and 1; for a press that advances a light further, write a wiring"),
        zh("模板里只能有 0 和 1；如果按一次要让灯前进多档，请写成连线文件");
    Syntax StencilWithHoles =>
        en("a stencil has no holes; write 0 for a light that is not reached"),
        zh("模板不能有空洞；不受影响的灯请写 0");
    Mismatch OddRowsWrapped { rows: usize } =>
        en("these tiles alternate from row to row, so the top and bottom of {} do not meet; give an even number \
             of rows, or leave those edges apart", counted(rows, "row")),
        zh("这种格子逐行交错，{rows} 行的上下两边接不上；请用偶数行，或不连接这两边");
    Mismatch OddColumnsWrapped { columns: usize } =>
        en("triangles alternate along a row, so the ends of {} do not meet; give an even number of \
             columns, or leave those edges apart", counted(columns, "column")),
        zh("三角形在一行里正反交替，{columns} 列的左右两边接不上；请用偶数列，或不连接这两边");
    OutOfRange IllegalPress { in_english: String, in_chinese: String } =>
        en("{in_english}; press another"),
        zh("{in_chinese}；请按别的按钮");

    // Play in which order matters.
    Syntax NotLitOrUnlit { typed: Quoted } =>
        en("{typed} does not say when a button works; use lit or unlit"),
        zh("{typed} 没有说明按钮何时有效；请用 lit 或 unlit");
    Mismatch OnlyNeedsGrid =>
        en("a button can depend on its own light only in a grid with two states; give one, or let every button work"),
        zh("只有两种状态的网格才能让按钮随自己的灯生效；请给出这样的网格，或让按钮始终有效");
    Limit TooLargeToOrder =>
        en("where order matters, the limit is {ORDERED_CELLS} cells and {} links; make the board smaller", LINKS / 4),
        zh("讲究顺序时，上限是 {ORDERED_CELLS} 格、{} 条连线；请缩小棋盘", LINKS / 4);
    Mismatch OrderMatters =>
        en("order matters in this puzzle, so presses are a list, like (1,2) (3,1), and not a grid"),
        zh("这个谜题讲究顺序，所以按法是 (1,2) (3,1) 这样的列表，而不是网格");
    Stopped OrderStopped =>
        en("the search stopped before it found any order of presses, or proved that there is none; give a smaller board"),
        zh("搜索在找到任何顺序或证明无解之前停止了；请缩小棋盘");
    Unmet NoOrderFound =>
        en("no order of presses was found, though it is not proven that there is none; give a smaller board"),
        zh("没有找到可行的顺序，但也未能证明无解；请缩小棋盘");

    // Dials and sliders.
    OutOfRange StateRange { first: i32, last: i32 } =>
        en("the states {first}..{last} must rise and number from 2 to {STATES}; give a range such as 1..7"),
        zh("状态 {first}..{last} 应从小到大，共 2 到 {STATES} 种；请给出 1..7 这样的范围");
    Syntax NotStates { typed: Quoted } =>
        en("{typed} does not give the states; give how many, like 4, or a range, like 1..7, or names, like north,east,south,west"),
        zh("{typed} 没有说明状态；请给出状态数（如 4）、范围（如 1..7）或名称（如 北,东,南,西）");
    Syntax UnreadableStateName { name: Quoted } =>
        en("{name} could not be read on a board; name the state with one word, without `_`, `?`, a bar, a bracket or a quote"),
        zh("{name} 写在棋盘上无法识别；状态名请用一个词，不要含 `_`、`?`、竖线、斜线、括号或引号");
    OutOfRange OutsideStates { typed: Quoted, first: i64, last: i64 } =>
        en("{typed} is not a state; use the numbers from {first} to {last}"),
        zh("{typed} 不是状态；请用 {first} 到 {last} 的数");
    Syntax RunOfStates { typed: Quoted, first: i64, last: i64 } =>
        en("{typed} is not a state; use the numbers from {first} to {last}, with spaces between them"),
        zh("{typed} 不是状态；请用 {first} 到 {last} 的数，并用空格隔开");
    Syntax NotEnds { typed: Quoted } =>
        en("{typed} does not say what happens at the ends; use wrap or stop"),
        zh("{typed} 没有说明到了尽头会怎样；请用 wrap 或 stop");
    Syntax NotFewest { typed: Quoted } =>
        en("{typed} is not a count to make least; use presses or moves"),
        zh("{typed} 不是可以求最少的量；请用 presses 或 moves");
    Syntax NotAFlag { typed: Quoted } =>
        en("{typed} must be true or false"),
        zh("{typed} 应是 true 或 false");
    Mismatch StopNeedsWiring =>
        en("ends that stop are for a wiring; give the links as a table or as a wiring file, or let the states wrap"),
        zh("到头即止只适用于连线；请用表格或连线文件给出连线，或让状态循环");
    Limit TooLargeToStop =>
        en("with ends that stop, the limit is {STOPPING_BUTTONS} lights and as many buttons; make the wiring smaller"),
        zh("到头即止时，灯和按钮最多各 {STOPPING_BUTTONS} 个；请缩小连线");
    Mismatch StopsNeedOrder =>
        en("order matters when the ends stop; give the moves as a list in their order, like A x2, B x-1, and not as counts"),
        zh("到头即止时顺序是有关系的；请按顺序列出各步，如 A x2, B x-1，而不是只给次数");
    Mismatch NeedsMoves =>
        en("solutions are listed only for presses that go forwards, states that wrap, and the fewest presses; ask for \
             one solution"),
        zh("只有单向按动、状态循环、求最少次数的谜题才能列出各个解；这个谜题请只求一个解");
    Mismatch CensusOfMoves =>
        en("a census counts only presses that go forwards, with states that wrap; take it without the rules for dials and sliders"),
        zh("普查只统计单向按动、状态循环的谜题；请去掉转盘和滑块的规则");
    Mismatch CountWithStops =>
        en("when the ends stop, a solution is an order of presses, and those cannot be counted; count with states that wrap"),
        zh("到头即止时，解是按动的顺序，无法计数；请让状态循环后再计数");
    Stopped PositionsStopped =>
        en("the search stopped before it found any moves that solve this, or proved that there are none; give fewer lights"),
        zh("搜索已停止，既没有找到解，也没有证明无解；请减少灯的数量");
    Limit TooManyPositions =>
        en("no moves that solve this were found within the limit of {} MiB of positions, though it is not proven that \
             there are none; give fewer lights", POSITION_BYTES >> 20),
        zh("在 {} MiB 的局面上限之内没有找到解，但也没有证明无解；请减少灯的数量", POSITION_BYTES >> 20);
    Limit CountersTooHard =>
        en("these counters are past the limits of the search; give them fewer buttons"),
        zh("这些计数器超出了搜索的上限；请减少按钮");
    OutOfRange NoSuchCounter { counter: usize } =>
        en("a button raises counter {counter}, which has no value; count the counters from 0"),
        zh("有按钮要增加计数器 {counter}，但它没有目标值；计数器请从 0 数起");
    OutOfRange BackwardsPress =>
        en("a negative count is a press backwards; give one from 0 up, or let the buttons go both ways"),
        zh("负的次数表示反着按；请给出不小于 0 的次数，或允许按钮双向按动");

    // Wirings as tables.
    Syntax EmptyMatrix =>
        en("the table is empty; give a row for each button and a column for each light, as in 1 1 0/0 1 -1"),
        zh("表格是空的；请每个按钮写一行、每盏灯写一列，如 1 1 0/0 1 -1");
    Mismatch UnevenMatrix { found: usize, first: usize } =>
        en("this row of the table is {found} long, but the first is {first} long; give every row an entry for each column, \
             with 0 where nothing moves"),
        zh("表格的这一行有 {found} 项，第一行却有 {first} 项；每行每列都要有一项，不动的写 0");
    Ambiguous HeaderOrSteps =>
        en("this row may only number the columns, or may be steps; say which"),
        zh("这一行可能只是各列的编号，也可能是档数；请指明是哪一种");
    Ambiguous WholeTurn { typed: Quoted, states: u8 } =>
        en("{typed} is a whole turn or more for a light with {states} states; if the table has degrees, write the steps, \
             of which one is {} degrees; if each row lists lights, write 1 for each of those and 0 for every other; and \
             check the number of states", 360.0 / f32::from(*states)),
        zh("灯只有 {states} 种状态，{typed} 已是一整圈或更多；如果表里是角度，请改写成档数（一档是 {} 度）；如果每行列的是灯的编号，\
             请把这些灯写成 1，其余写成 0；也请核对状态数", 360.0 / f32::from(*states));
    Ambiguous SaidWholeTurn { button: Quoted, steps: i64, states: u8 } =>
        en("button {button} moves a light by {steps}, which is a whole turn or more with {states} states; check the number \
             of states; if you wrote degrees, write the steps, of which one is {} degrees", 360.0 / f32::from(*states)),
        zh("按钮 {button} 把一盏灯移动 {steps} 档，而灯只有 {states} 种状态，这已是一整圈或更多；请核对状态数；\
             如果写的是角度，请改写成档数（一档是 {} 度）", 360.0 / f32::from(*states));
    Ambiguous ListsOfLights =>
        en("each row seems to list the lights that a button moves, but a table has a step for every light; write 1 for \
             each light that moves and 0 for every other, as in 1 1 0/0 1 1"),
        zh("每一行像是在列出按钮带动的灯，但表格要给每盏灯写一个档数；请把会动的灯写成 1，其余写成 0，如 1 1 0/0 1 1");
    Ambiguous Totals { name: Quoted } =>
        en("{name} looks like a line of sums, and not a button or a light; remove it, or rename it"),
        zh("{name} 像是合计，而不是按钮或灯；请删去，或改个名称");
    Limit MatrixTooLarge =>
        en("the table is past the limit of {MATRIX_ENTRIES} entries; write a wiring file, which lists only the links"),
        zh("表格超出了 {MATRIX_ENTRIES} 项的上限；请改用只列出连线的连线文件");

    // Wirings.
    OutOfRange EmptyWiring =>
        en("a wiring needs at least one light and one button"),
        zh("连线至少需要一盏灯和一个按钮");
    Syntax BadName { item: Item, name: Quoted } =>
        en("{name} cannot name a {item}; use visible text with no space at its ends"),
        zh("{name} 不能用作{}的名称；请用可见的文字，两端不要有空格", item.chinese());
    Ambiguous RepeatedName { item: Item, name: Quoted } =>
        en("two {item}s are named {name}; rename one"),
        zh("有两个{}都叫 {name}；请给其中一个改名", item.chinese());
    OutOfRange UnknownName { item: Item, name: Quoted, known: Quoted } =>
        en("there is no {item} {name}; the {item}s are {known}"),
        zh("没有名为 {name} 的{0}；现有的{0}是 {known}", item.chinese());
    Limit TooManyNames { item: Item } =>
        en("the wiring is past the limit of {BUTTONS} {item}s; make it smaller"),
        zh("连线中的{}超出了 {BUTTONS} 个的上限；请改小一些", item.chinese());
    Limit TooManyLinks =>
        en("the wiring is past the limit of {LINKS} links; make it smaller"),
        zh("连线超出了 {LINKS} 条的上限；请改小一些");

    // Solving and generating.
    Limit DenseTooLarge { presses: usize, lights: usize } =>
        en("the puzzle leaves {lights} equations in {presses} unknowns, and solving them is past the limit of {} \
             MiB; make the puzzle smaller", DENSE_BYTES >> 20),
        zh("这个谜题剩下 {lights} 个方程、{presses} 个未知数，求解所需的内存超出了 {} MiB 的上限；请把谜题改小一些", DENSE_BYTES >> 20);
    Limit TooManySolutions =>
        en("the solutions are too many and too large to list; ask for one"),
        zh("解太多、太大，无法全部列出；请只求一个");
    Stopped ShortestUnproven =>
        en("the search stopped before it proved which solutions are the shortest; ask for one solution"),
        zh("搜索在证明哪些解最短之前停止了；请只要一个解");
    Unmet FewSolvableBoards { found: usize } =>
        en("this puzzle has only {}; ask for fewer", counted(found, "solvable board")),
        zh("这个谜题只有 {found} 个有解的棋盘；请少要一些");
    Unmet FewSolvableFound { found: usize } =>
        en("the search found only {}, though it was incomplete; ask for fewer", counted(found, "solvable board")),
        zh("只找到 {found} 个有解的棋盘，但搜索并不完整；请少要一些");
    Unmet PastHardest { wanted: u64, most: u64 } =>
        en("no board of this puzzle needs {}: none needs more than {most}; ask for fewer", counted(wanted, "press")),
        zh("这个谜题没有需要按 {wanted} 次的棋盘：最多只需 {most} 次；请减少次数");
    Unmet NoBoardNeeds { wanted: u64, most: u64 } =>
        en("no board of this puzzle needs {}, since none needs more than {most}; ask for fewer", counted(wanted, "press")),
        zh("这个谜题没有需要按 {wanted} 次的棋盘，因为最难的也不超过 {most} 次；请减少次数");
    Unmet FewBoardsNeed { wanted: u64, found: usize } =>
        en("this puzzle has only {} whose fewest is {}; ask for fewer boards",
            counted(found, "board"), counted(wanted, "press")),
        zh("这个谜题只有 {found} 个棋盘恰好需要按 {wanted} 次；请少要一些");
    Unmet NoBoardFound { wanted: u64, hardest: u64 } =>
        en("no board that needs {} was found, though the search was incomplete; the hardest found needs {hardest}, so ask \
             for fewer", counted(wanted, "press")),
        zh("没有找到需要按 {wanted} 次的棋盘，但搜索并不完整；找到的最难的需要 {hardest} 次，请减少次数");
    Unmet FewBoardsFound { wanted: u64, found: usize } =>
        en("the search found only {} whose fewest is {}, though it was incomplete; ask for fewer boards",
            counted(found, "board"), counted(wanted, "press")),
        zh("只找到 {found} 个恰好需要按 {wanted} 次的棋盘，但搜索并不完整；请少要一些");
    OutOfRange FallingPars { from: u64, to: u64 } =>
        en("the range of presses runs backwards, from {from} to {to}; give the smaller number first"),
        zh("次数的范围写反了（从 {from} 到 {to}）；请把较小的数写在前面");
    Limit TooManyLevels =>
        en("a pack is past the limit of {LEVELS} levels and {PACK_CELLS} lights in all; ask for fewer or smaller levels"),
        zh("关卡包超出了 {LEVELS} 关、共 {PACK_CELLS} 盏灯的上限；请少要一些，或缩小棋盘");
    Unmet FewLevels { found: usize } =>
        en("this puzzle has only {} with that many presses; ask for fewer, or widen the range of presses",
            counted(found, "different level")),
        zh("次数在这个范围内且互不重复的关卡只有 {found} 个；请少要一些，或放宽次数");
    Unmet FewLevelsFound { found: usize } =>
        en("the search found only {} with those presses, though it was incomplete; ask for fewer, or widen the range of \
             presses", counted(found, "level")),
        zh("次数在这个范围内的关卡只找到 {found} 个，但搜索并不完整；请少要一些，或放宽次数");
    Stopped GeneratorStopped =>
        en("the search stopped before it proved a board's fewest presses; ask for fewer presses or a smaller board"),
        zh("搜索在证明棋盘的最少次数之前就停止了；请减少次数或缩小棋盘");

    // Boards as text.
    Limit BracketsTooDeep =>
        en("brackets are past the limit of {NESTING} deep; a board needs two"),
        zh("括号嵌套超出了 {NESTING} 层的上限；棋盘只需要两层");
    Syntax UnclosedBracket { bracket: char } =>
        en("this `{bracket}` is never closed; is the board cut off?"),
        zh("这个 `{bracket}` 没有闭合；棋盘是不是被截断了？");
    Syntax EmptyCell =>
        en("a cell is empty; write 0 for a light that is off, or _ for a hole"),
        zh("有一格是空的；灭的灯请写 0，空洞请写 _");
    Syntax NotOneCell { typed: Quoted } =>
        en("{typed} is not one cell; separate all the cells of a row, or none"),
        zh("{typed} 不是一格；同一行的各格要么都分开，要么都连写");
    Syntax NotOneWideCell { typed: Quoted } =>
        en("{typed} is not one cell; past 10 states, separate all cells"),
        zh("{typed} 不是一格；状态多于 10 种时，各格都要分开写");
    Mismatch UnevenRow { found: usize, first: usize } =>
        en("this row has {} but the first has {first}; make the rows equally long", counted(found, "cell")),
        zh("这一行有 {found} 格，第一行却有 {first} 格；请使各行一样长");
    Mismatch OtherSizing { found: Size, wanted: Sizing } =>
        en("the board is {found}, not {wanted}; mend the board or the size"),
        zh("棋盘是 {found}，不是{}；请改正棋盘或大小", wanted.chinese());
    Mismatch ListLength { cells: usize, wanted: Sizing } =>
        en("a list of {} does not fill {wanted}; mend the list or the size", counted(cells, "cell")),
        zh("{cells} 格的列表排不成{}；请改正列表或大小", wanted.chinese());
    Ambiguous FlatList { cells: usize } =>
        en("these {cells} cells have no rows; say what size the board is"),
        zh("这 {cells} 格没有分行；请指明棋盘的大小");
    Ambiguous SeveralBoards =>
        en("this seems to hold several boards; say how to read it"),
        zh("这里像是有多个棋盘；请指明怎样读取");
    Ambiguous DoubtfulRow =>
        en("this line may be a row of lights, or only a header or a divider; say what size the board is"),
        zh("这一行可能是一行灯，也可能只是表头或分隔线；请指明棋盘的大小");
    Ambiguous PairsAsRows =>
        en("these pairs may be the rows of a board; if they are the places of the lit lights, write the whole board \
             instead, as in 010/110/011"),
        zh("这些数对可能是棋盘的各行；如果它们是亮灯的位置，请改为写出整个棋盘，如 010/110/011");
    Ambiguous HoleOrOff { other: Quoted } =>
        en("beside {other}, `_` could be a hole or a light that is off; say which"),
        zh("与 {other} 同用时，`_` 可能是空洞，也可能是灭的灯；请指明是哪一种");
    Syntax NotATableCell { typed: Quoted } =>
        en("{typed} is not one cell; in a table, write one cell between each two bars"),
        zh("{typed} 不是一格；表格里每两条竖线之间请只写一格");
    Syntax LitIsHole =>
        en("`_` is always a hole; write another symbol for a light that is on"),
        zh("`_` 总是表示空洞；亮的灯请换一个符号");
    Syntax LitInOtherCase { found: Quoted, lit: Quoted } =>
        en("the board has {found} but the lit symbol is {lit}; match the capitals"),
        zh("棋盘里写的是 {found}，表示亮灯的符号却是 {lit}；请统一大小写");
    Syntax ThirdSymbol { found: Quoted, lit: Quoted } =>
        en("{found} is neither the lit symbol {lit} nor the board's one symbol for off; use two symbols"),
        zh("{found} 既不是表示亮灯的 {lit}，也不是棋盘里表示灭灯的那个符号；请只用两种符号");
    Ambiguous OnOrOff { found: Quoted } =>
        en("{found} could mean on or off; say which symbol is lit"),
        zh("{found} 可能表示亮，也可能表示灭；请指明哪个符号表示亮灯");
    Ambiguous EitherOn { one: Quoted, other: Quoted } =>
        en("either {one} or {other} could mean on; say which symbol is lit"),
        zh("{one} 和 {other} 都可能表示亮；请指明哪个符号表示亮灯");
    Ambiguous BothOff { mark: Quoted } =>
        en("both {mark} and `0` could mean off; use one, and `_` for a hole, or say which symbol is lit"),
        zh("{mark} 和 `0` 都可能表示灭；请只用一种，空洞写 `_`，或者指明哪个符号表示亮灯");
    Syntax NotALight { found: Quoted, states: usize } =>
        en("{found} is not a light; write digits from 0 to {}, or `.` for off and one symbol for on", states - 1),
        zh("{found} 不表示灯；请写 0 到 {} 的数字，或用 `.` 表示灭、另一个符号表示亮", states - 1);
    OutOfRange PastStates { found: Quoted, states: usize } =>
        en("{found} is not one of the {states} states; use 0 to {}, or give more states, or their range if yours start \
             at 1", states - 1),
        zh("{found} 不在 {states} 种状态之内；请用 0 到 {}，或增加状态数；若从 1 数起，请给出状态的范围", states - 1);
    Syntax HexMask { typed: Quoted } =>
        en("{typed} looks like a hex mask, and games order the bits in different ways; write the lights out, a row at a \
             time, as in 010/110/011"),
        zh("{typed} 像是十六进制（hex）掩码，而各游戏的位序不同；请逐行写出各灯，如 010/110/011");
    Syntax WiringInProse =>
        en("this seems to say in words what each button changes; write it as a wiring file, with the lights and then each button:\n{}",
            WIRING_EXAMPLE),
        zh("这像是在用文字描述每个按钮改变哪些灯；请写成连线文件，先写各灯，再写每个按钮：\n{WIRING_EXAMPLE}");
    Syntax Markup =>
        en("this is XML or HTML, which alloff does not read; write a board as in 010/110/011, or write a wiring file, with \
             the lights and then each button:\n{}", WIRING_EXAMPLE),
        zh("这是 XML 或 HTML，alloff 不读取这种格式；棋盘请写成 010/110/011 这样，或写成连线文件，先写各灯，再写每个按钮：\n{WIRING_EXAMPLE}");
    OutOfRange ListOfPairs { states: u8 } =>
        en("this is no board with {states} states, and alloff does not read a list of pairs; if they are the places of the \
             lit lights, write the whole board instead, as in 010/110/011; if they are the edges of a graph, write a wiring \
             file:\n{}", GRAPH_EXAMPLE),
        zh("这不是 {states} 种状态的棋盘，而 alloff 不读取数对的列表；如果它们是亮灯的位置，请改为写出整个棋盘，如 010/110/011；\
             如果它们是图的边，请写成连线文件：\n{GRAPH_EXAMPLE}");
    Syntax ListOfEdges { states: u8 } =>
        en("this is no board with {states} states, and looks like a list of edges, which alloff does not read; write the \
             graph as a wiring file, in which a button changes its own light and its neighbours:\n{}", GRAPH_EXAMPLE),
        zh("这不是 {states} 种状态的棋盘，而像是边的列表，alloff 不读取这种格式；请把图写成连线文件，\
             让每个按钮改变自己的灯和相邻的灯：\n{GRAPH_EXAMPLE}");
    Syntax ListOfSteps =>
        en("the cells of a board have no sign, unless its states are a range such as -3..3; if this is a list of the steps \
             that each button makes, give it as a matrix"),
        zh("棋盘的格子不带正负号，除非状态是 -3..3 这样的范围；如果这是每个按钮所走档数的列表，请把它作为矩阵给出");
    Syntax OtherForm =>
        en("this is not in a form that alloff reads; write a board as in 010/110/011, or write a wiring file, with the \
             lights and then each button:\n{}", WIRING_EXAMPLE),
        zh("这不是 alloff 能读取的格式；棋盘请写成 010/110/011 这样，或写成连线文件，先写各灯，再写每个按钮：\n{WIRING_EXAMPLE}");
    Syntax NotAFlipId =>
        en("this is not Flip's game ID, which looks like 3x3:MATRIX,GRID; copy the game ID, and not the random seed"),
        zh("这不是 Flip 的游戏 ID（形如 3x3:MATRIX,GRID）；请复制游戏 ID，不要复制随机种子");
    Mismatch FlipLengths { size: Size, found: [u64; 2], wanted: [u64; 2] } =>
        en("a Flip game of {size} has {} hex digits, a comma and {} more, but this has {} and {}; copy the whole ID",
            wanted[0], wanted[1], found[0], found[1]),
        zh("{size} 的 Flip 游戏在逗号前后应各有 {} 和 {} 位十六进制数，这里却是 {} 和 {} 位；请复制完整的 ID",
            wanted[0], wanted[1], found[0], found[1]);

    // Presses as text.
    Syntax NotAPress { typed: Quoted } =>
        en("{typed} is not a press; write (row,column), as in (1,2)"),
        zh("{typed} 不是一次按动；请写成 (行,列)，如 (1,2)");
    Syntax NotAPair { typed: Quoted } =>
        en("{typed} is not a press; give a row and a column from 0, or in a wiring a button's name"),
        zh("{typed} 不是一次按动；请给出从 0 数起的行和列，连线里请给出按钮的名称");
    Mismatch PressGridSize { found: Size, wanted: Size } =>
        en("the press grid is {found}; make it {wanted}, or list (row,column) pairs"),
        zh("按法网格是 {found}；请改成 {wanted}，或列出 (行,列) 坐标");
    OutOfRange PressOffBoard { row: usize, column: usize, size: Size } =>
        en("({row},{column}) is off the board, which runs from (1,1) to ({},{})", size.rows, size.columns),
        zh("({row},{column}) 在棋盘之外；棋盘的范围是 (1,1) 到 ({},{})", size.rows, size.columns);
    OutOfRange PressOnHole { row: usize, column: usize } =>
        en("({row},{column}) is a hole, which has no button; leave it out"),
        zh("({row},{column}) 是空洞，没有按钮；请删去它");
    Ambiguous PairsOrGrid =>
        en("on a board with two columns this could be pairs or a grid of counts; give text, such as (1,1) (2,2) or 11/22"),
        zh("棋盘只有两列，这既可能是坐标，也可能是次数的网格；请改用文本，如 (1,1) (2,2) 或 11/22");
    OutOfRange NotACount { typed: Quoted } =>
        en("{typed} is not a count of presses; give a whole number from 0 up"),
        zh("{typed} 不是按键的次数；请给出不小于 0 的整数");
    Limit TooManyRepeats { most: usize } =>
        en("a press may repeat up to {most} times; give fewer"),
        zh("一个按钮最多连按 {most} 次；请减少次数");

    // Wiring files.
    Syntax Toml { cause: String } =>
        en("{cause}; mend the TOML here"),
        zh("这里不是合法的 TOML（{cause}）；请改正");
    Syntax Unquoted { name: String } =>
        en("TOML needs quotes around a name that is not in Latin letters; write \"{name}\""),
        zh("TOML 里不是拉丁字母的名称要加引号；请写成 \"{name}\"");
    Syntax WidePunctuation { typed: char, meant: char } =>
        en("TOML does not take the wide or curly `{typed}`; type a plain `{meant}`"),
        zh("TOML 不接受全角或弯的 `{typed}`；请改用半角的 `{meant}`");
    Syntax UnknownKey { key: Quoted, known: Quoted } =>
        en("{key} is not a key here; the keys are {known}"),
        zh("这里没有 {key} 这个键；可用的键是 {known}");
    Syntax NoStart =>
        en("`start` is missing; add a line like start = {{ A = 1, B = 0 }} above [buttons]"),
        zh("缺少 `start`；请在 [buttons] 之前加一行，如 start = {{ A = 1, B = 0 }}");
    Syntax NoButtons =>
        en("`buttons` is missing; add a [buttons] table, or the presses that were `seen`"),
        zh("缺少 `buttons`；请加上 [buttons] 表，或用 `seen` 记下看到的每次按动");
    Syntax NotATable { example: &'static str } =>
        en("this must be a table, like {example}"),
        zh("这里应是一个表，如 {example}");
    OutOfRange NotInRange { typed: Quoted, least: u8, most: u8 } =>
        en("{typed} must be a whole number from {least} to {most}"),
        zh("{typed} 应是 {least} 到 {most} 的整数");
    OutOfRange StateCount { found: usize } =>
        en("`states` has {}; give 2 to {STATES}", counted(found, "name")),
        zh("`states` 有 {found} 个名称；请给出 2 到 {STATES} 个");
    OutOfRange UnnamedState { typed: Quoted, states: u8 } =>
        en("{typed} is not a state; use 0 to {}, or name the states, as in states = [\"down\", \"up\"]", states - 1),
        zh("{typed} 不是状态；请用 0 到 {}，或给状态命名，如 states = [\"down\", \"up\"]", states - 1);
    Ambiguous NameOrCount { number: i64, counted: Quoted } =>
        en("{number} may be the state of that name, or count from 0 to the state {counted}; put the name in quotes, or say which"),
        zh("{number} 可能指以它命名的状态，也可能是从 0 数起的序号，即状态 {counted}；请给名称加上引号，或指明是哪一种");
    Syntax NotLights { button: Quoted } =>
        en("give {button} its lights, like [\"A\", \"B\"] or \"A B\", or their steps, like {{ A = 1, B = -1 }}"),
        zh("请给 {button} 列出它影响的灯，如 [\"A\", \"B\"] 或 \"A B\"，或各灯前进的档数，如 {{ A = 1, B = -1 }}");
    Syntax UnnamedSteps =>
        en("this looks like a list of steps with one for each light, which a wiring file does not take; name the light \
             that each step moves, as in left = {{ A = 1, B = -1 }}, or give the steps alone as a matrix"),
        zh("这像是给每盏灯各写了一个档数的列表，连线文件不接受这种写法；请写明每个档数属于哪盏灯，如 left = {{ A = 1, B = -1 }}，或把档数单独作为矩阵给出");
    Syntax NotSteps { typed: Quoted } =>
        en("{typed} is not a number of steps; write one like 2 or -1"),
        zh("{typed} 不是档数；请写成 2 或 -1 这样的整数");
    OutOfRange RangeOfLights { typed: Quoted } =>
        en("{typed} looks like a range, which a wiring does not take; name each light, as in \"3 4 5\""),
        zh("{typed} 像是一个范围，连线里不能这样写；请逐个写出各灯，如 \"3 4 5\"");
    Syntax KeyAmongButtons { key: Quoted } =>
        en("{key} is read as a button here; move it above [buttons]"),
        zh("{key} 写在这里会被当作按钮；请把它移到 [buttons] 之前");
    Syntax NotAName =>
        en("this is not a name; put the name in quotes"),
        zh("这不是名称；请给名称加上引号");
    Mismatch LightWithoutState { name: Quoted } =>
        en("light {name} has no state here; name every light"),
        zh("这里没有给出灯 {name} 的状态；请写出每一盏灯");
    Syntax NotAGoal { typed: Quoted } =>
        en("{typed} is not a goal; give \"off\", \"on\", \"same\", a state, or a table like start"),
        zh("{typed} 不是目标；请用 \"off\"、\"on\"、\"same\"、某个状态，或像 start 那样的表");
    Syntax NotALayout =>
        en("a layout is a list of rows, like [\"A B\", \"_ C\"]"),
        zh("layout 应是各行的列表，如 [\"A B\", \"_ C\"]");
    Mismatch LaidOutTimes { name: Quoted, times: usize } =>
        en("light {name} is in the layout {times} times; give each light one place, and `_` for a gap"),
        zh("灯 {name} 在 layout 里出现了 {times} 次；每盏灯请恰好写一次，空位写 `_`");
    Mismatch StateNames { found: usize, states: u8 } =>
        en("there are {states} states and {}; give a name to each", counted(found, "name")),
        zh("状态有 {states} 种，名称却有 {found} 个；请给每种状态一个名称");
    Syntax SeenLacks { key: &'static str } =>
        en("this entry of `seen` has no `{key}`; write it like {{ press = \"A\", times = -1, lights = {{ A = 1 }} }}"),
        zh("`seen` 的这一条缺少 `{key}`；请写成 {{ press = \"A\", times = -1, lights = {{ A = 1 }} }} 的样子");
    OutOfRange SeenTimes =>
        en("`times` is how often the button was pressed, from 1 to {REPEATS}, with a minus for backwards"),
        zh("`times` 是按动的次数，从 1 到 {REPEATS}，反着按记负数");
    Limit TooManyReports =>
        en("the notes are past the limit of {REPORTS} entries; list the links that are known, and begin again"),
        zh("记录超出了 {REPORTS} 条的上限；请写下已知的连线，再重新开始");
    Mismatch SeenUneven { entry: usize, light: Quoted, times: i64 } =>
        en("no links explain entry {entry}: {} equal presses cannot move {light} as it says; check the count and the \
             position", times.unsigned_abs()),
        zh("第 {entry} 条记录无法解释：同样的按动做 {} 次，不可能让 {light} 这样移动；请核对次数和位置", times.unsigned_abs());
    Mismatch SeenOwnLight { entry: usize, light: Quoted } =>
        en("no links explain entry {entry}: {light} must move one step with each of its own presses; check its position, \
             and which way it was pressed"),
        zh("第 {entry} 条记录无法解释：{light} 每按一次，自己就应走一档；请核对它的位置和按动的方向");
    Mismatch SeenNotBlocked { entry: usize } =>
        en("no links explain entry {entry}: it says that the press was blocked, but nothing stood at an end that could \
             block it; check the positions"),
        zh("第 {entry} 条记录无法解释：它说这一下被挡住了，但没有什么停在能挡住它的尽头；请核对各个位置");
    Unmet LinksUnknown { buttons: Quoted } =>
        en("this cannot be answered until the links of {buttons} are known; give them"),
        zh("不知道 {buttons} 的连线，就无法回答；请给出连线");
    Mismatch NotesNeedWiring =>
        en("only the links of a wiring with no dead button can be learnt; give its lights in one row"),
        zh("只有没有坏按钮的连线才能边试边学；请把各灯写成一行");
    Mismatch NotOwnButtons { buttons: Quoted, lights: Quoted } =>
        en("in this game each of {lights} is a button, but the links are those of {buttons}; give each its own"),
        zh("这个游戏里 {lights} 各是一个按钮，给出的却是 {buttons} 的连线；请给每一个写出它自己的连线");
    Syntax NoLinks =>
        en("there are no links here; write each button, a colon and what it moves, as in {LINKS_EXAMPLE}"),
        zh("这里没有连线；请写出每个按钮、冒号和它带动的东西，如 {LINKS_EXAMPLE}");
    Syntax NotLinks { typed: Quoted } =>
        en("{typed} is not one button, a colon and what it moves; end each with a semicolon, as in {LINKS_EXAMPLE}"),
        zh("{typed} 不是“一个按钮、冒号和它带动的东西”；每条请以分号结束，如 {LINKS_EXAMPLE}");
    Ambiguous LoneSign { typed: Quoted } =>
        en("{typed} may belong to what is before it or after it; write the sign straight after a name, as in B- or 2+3"),
        zh("{typed} 可能属于前一项，也可能属于后一项；请把正负号紧跟在名称之后，如 B- 或 2+3");
    Mismatch SeenDiffers { button: Quoted, earlier: usize, entry: usize } =>
        en("entries {earlier} and {entry} of `seen` disagree on what button {button} does; check both, the lights before \
             them and the number of states"),
        zh("`seen` 的第 {earlier} 条和第 {entry} 条对按钮 {button} 的说法不一致；请核对这两条、它们之前的灯，以及状态数");
    Mismatch SeenDiffersFromListed { button: Quoted, entry: usize } =>
        en("button {button} made another change in entry {entry} of `seen` than [buttons] gives it; mend one of them"),
        zh("按钮 {button} 在 `seen` 第 {entry} 条里的效果与 [buttons] 所写的不同；请改正其中一处");

    // PBM images.
    Syntax NotPbm =>
        en("this is not a PBM file, which starts with P1 or P4; save it as a black and white bitmap"),
        zh("这不是 PBM 文件（应以 P1 或 P4 开头）；请另存为黑白位图");
    Syntax PbmHeader =>
        en("the PBM's header is cut off, or lacks its width or height; save it again"),
        zh("PBM 的文件头被截断，或缺少宽度、高度；请重新保存");
    Syntax PbmCutOff { row: usize, rows: usize } =>
        en("the PBM is cut off in row {row} of the {rows} that its header promises; save it again"),
        zh("PBM 的文件头写明有 {rows} 行，但在第 {row} 行就断了；请重新保存");
    Syntax PbmPixel { row: usize, column: usize, byte: u8 } =>
        en("row {row}, column {column} of the PBM is `{}`; write 0 or 1", byte.escape_ascii()),
        zh("PBM 的第 {row} 行第 {column} 列是 `{}`；请写 0 或 1", byte.escape_ascii());
    Syntax PbmGoesOn { size: Size } =>
        en("the PBM goes on past the {} of {} in its header; mend the header", counted(size.rows, "row"), size.columns),
        zh("PBM 在文件头写明的 {} 行 {} 列之后还有内容；请改正文件头", size.rows, size.columns);
    Syntax PbmSecondImage =>
        en("the PBM holds a second image; save each board in a file of its own"),
        zh("这个 PBM 里还有第二幅图像；请每个文件只存一个棋盘");
    Mismatch PbmStates { states: u8 } =>
        en("a PBM has two states, not {states}; write text or a picture"),
        zh("PBM 只有两种状态，存不下 {states} 种；请写成文本或图片");
    Mismatch StreamedGoal =>
        en("an image is streamed only towards all off or all on; use a solver"),
        zh("流式求解图像时，目标只能是全灭或全亮；请改用求解器");
    Read ImageChanged =>
        en("the image changed while it was being read; try again"),
        zh("图像在读取过程中被改动了；请重试");
}
