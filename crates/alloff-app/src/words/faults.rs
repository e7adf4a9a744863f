//! Faults: where, why, and the mend.

use super::pieces::{BOARDS, CELLS, LIGHTS, RINGS, all_of, any_of};
use super::say;
use crate::fault::{Cause, Fault, OptionName, Origin, Shape, Usage};
use crate::load::MOST_BYTES;
use crate::voice::{Front, Sentence, Voice};
use alloff::Place;
use alloff::printable;

impl Sentence for Fault {
    fn say(&self, voice: Voice) -> String {
        // The page shows a fault beside its input, and only a pasted text has lines.
        let is_page = voice.front == Front::Page;
        let origin = self
            .origin
            .as_ref()
            .filter(|_| !is_page)
            .map(|origin| origin.say(voice));
        let place = self
            .place
            .and_then(|place @ Place { line, column, .. }| match self.origin {
                Some(Origin::Cells(_)) => {
                    Some(say!(voice, "row {line}, column {column}", "第 {line} 行第 {column} 列"))
                }
                Some(Origin::Object(_)) => None,
                _ => (!is_page || self.origin == Some(Origin::Pasted)).then(|| place.say(voice)),
            });
        let parts: Vec<String> = origin.into_iter().chain(place).chain([self.cause.say(voice)]).collect();
        parts.join(&say!(voice, ": ", "："))
    }
}

impl Sentence for Place {
    fn say(&self, voice: Voice) -> String {
        let Self { line, column, .. } = self;
        say!(voice, "line {line}, column {column}", "第 {line} 行第 {column} 列")
    }
}

impl Sentence for Origin {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::File(name) => printable(name).into(),
            Self::Option(option) | Self::Cells(option) | Self::Object(option) => voice.option(option),
            Self::Variable(name) => (*name).to_owned(),
            Self::Stdin => say!(voice, "stdin", "标准输入"),
            Self::Pasted => say!(voice, "the pasted text", "粘贴的文本"),
            Self::RingState => say!(voice, "the state", "状态"),
            Self::Pile => say!(voice, "the pile", "石子数"),
            Self::NthPile(number) => say!(voice, "pile {number}", "第 {number} 堆"),
            Self::Number => say!(voice, "the number", "所给的数"),
            Self::Take(number) => say!(voice, "take {number}", "第 {number} 手"),
        }
    }
}

impl Sentence for Cause {
    fn say(&self, voice: Voice) -> String {
        // A cause may repeat a file's name, a typed value, or what a parser quoted from a file.
        let words = self.raw_words(voice);
        let lines: Vec<_> = words.split('\n').map(printable).collect();
        lines.join("\n")
    }
}

impl Cause {
    fn raw_words(&self, voice: Voice) -> String {
        use Cause::*;
        let mebibytes = MOST_BYTES >> 20;
        match self {
            Library(error) => error.say(voice),
            Interrupted => say!(voice, "the work was interrupted", "已中断"),
            Usage(usage) => usage.say(voice),
            Page(fault) => fault.say(voice),
            Call(fault) => fault.say(voice),
            Preset(fault) => fault.say(voice),
            Other(fault) => fault.say(voice),

            CannotRead(cause) => {
                let cause = cause.say(voice);
                say!(voice, "cannot read it: {cause}", "无法读取：{cause}")
            }
            CannotWrite { name, cause } => {
                let cause = cause.say(voice);
                say!(voice, "cannot write {name}: {cause}", "无法写入 {name}：{cause}")
            }
            CannotPrint(cause) => {
                let cause = cause.say(voice);
                say!(voice, "cannot write to stdout: {cause}", "无法写到标准输出：{cause}")
            }
            ClosedPipe => say!(voice, "stdout was closed", "标准输出已关闭"),
            ReadOnly { name } => say!(
                voice,
                "cannot write {name}: it is read-only; choose another name",
                "无法写入 {name}：它是只读的；请换一个文件名"
            ),
            OutOfMemory => say!(
                voice,
                "there is not enough memory for this input; make it smaller, or allow more memory",
                "内存不足，无法处理这个输入；请把它改小，或允许使用更多内存"
            ),
            StdinTwice => say!(
                voice,
                "stdin can be read only once; give `-` for one value, and the other in full",
                "标准输入只能读一次；请只让一个值用 `-`，另一个直接写出"
            ),
            NotText => say!(
                voice,
                "this is not UTF-8 text; save it as UTF-8",
                "这不是 UTF-8 文本；请另存为 UTF-8"
            ),
            TextTooLong => say!(
                voice,
                "this is past the limit of {mebibytes} MiB of text; a large board can be a PBM",
                "文本超出了 {mebibytes} MiB 的上限；大棋盘可以存成 PBM"
            ),
            BoardAsFileName { typed } => say!(
                voice,
                "there is no file {typed}; to give it as a board, write `--board {typed}`",
                "没有名为 {typed} 的文件；如果它是棋盘，请写 `--board {typed}`"
            ),
            OutputFormat { name } => say!(
                voice,
                "the format of {name} is unclear; end its name in .txt, .pbm, .png or .svg",
                "看不出 {name} 的格式；文件名请以 .txt、.pbm、.png 或 .svg 结尾"
            ),
            OutputIsInput { name } => say!(
                voice,
                "{output_option} would replace {name}, which this command reads; choose another name",
                "{output_option} 会覆盖这条命令要读取的 {name}；请换一个文件名",
                output_option = voice.option("output")
            ),
            PbmHoles => say!(
                voice,
                "a PBM cannot hold holes; use .txt, .png or .svg",
                "PBM 存不了空洞；请用 .txt、.png 或 .svg"
            ),
            PbmOutput => say!(
                voice,
                "a PBM holds only a two-state grid; use .txt, .png or .svg",
                "PBM 只能存两种状态的网格；请用 .txt、.png 或 .svg"
            ),

            NotInRange { least, most } => {
                say!(
                    voice,
                    "give a number from {least} to {most}",
                    "请给出 {least} 到 {most} 的数"
                )
            }
            NotAtLeast { least } => say!(voice, "give {least} or more", "请给出不小于 {least} 的数"),
            NotSeconds => say!(voice, "give a number of seconds, 0 or more", "请给出不小于 0 的秒数"),
            SizeWithStar => {
                say!(
                    voice,
                    "write rows x columns with the letter x, as in 5x6",
                    "行数和列数之间请用字母 x，如 5x6"
                )
            }
            NotALanguage { typed } => {
                say!(
                    voice,
                    "{typed} is not a language; use en or zh",
                    "{typed} 不是语言；请用 en 或 zh"
                )
            }

            CountAsRingState { typed } => say!(
                voice,
                "`{typed}` is not a 0 or 1 for each ring. For that many rings, use {rings_example}; for a start given \
                 as a number, {number_example}",
                "`{typed}` 不是每环一位的 0 和 1。要指定环数，请用 {rings_example}；要用一个数表示起始状态，请用 {number_example}",
                rings_example = voice.example("rings", typed),
                number_example = voice.example("number", typed)
            ),
            SeveralRingStates { states } => say!(
                voice,
                "there are {states} states; put one with spaces in quotes, and give the goal with {to_option}",
                "给出了 {states} 个状态；带空格的状态请加引号，目标请用 {to_option} 给出",
                to_option = voice.option("to")
            ),
            RingCount { given, found } => say!(
                voice,
                "{rings_option} says {given}, but a state has {found}; leave {rings_option} out, or write every ring",
                "{rings_option} 指定了 {given}，状态里却有 {found} 个；请去掉 {rings_option}，或写全每个环",
                given = RINGS.count(given, voice),
                rings_option = voice.option("rings")
            ),
            PilesNeedBound { piles } => say!(
                voice,
                "with {piles} piles, say which take limits the next; add {bound_example} for the last take from the same \
                 pile, or {other_example} for the last take from any pile",
                "有 {piles} 堆石子，需要指明规则：每堆的上限由上一次从这一堆取的颗数决定，用 {bound_example}；\
                 各堆共用一个上限，由上一手决定，用 {other_example}",
                bound_example = voice.example("bound", "each"),
                other_example = voice.example("bound", "shared")
            ),
            TakesWithCommas { typed } => say!(
                voice,
                "the commas in {typed} do not mark thousands; put spaces between takes",
                "{typed} 中的逗号不是千位分隔符；各手之间请用空格分开"
            ),

            NoPuzzle if voice.front != Front::Command => say!(
                voice,
                "no puzzle was given; give a board, or {size_example}",
                "没有给出谜题；请给出棋盘，或 {size_example}",
                size_example = voice.example("size", "5")
            ),
            NoPuzzle => say!(
                voice,
                "no puzzle was given; add a FILE, `--board 010/110/011` or `--size 5x5`",
                "没有给出谜题；请加上文件名、`--board 010/110/011` 或 `--size 5x5`"
            ),
            Workbook => say!(
                voice,
                "this is a workbook; export the board's sheet as CSV",
                "这是工作簿；请把棋盘所在的工作表导出为 CSV"
            ),
            Shot(fault) => fault.say(voice),
            PictureTooLarge => say!(
                voice,
                "the picture is past the limit of {mebibytes} MiB; shrink a screenshot, or save a board as a PBM",
                "图片超出了 {mebibytes} MiB 的上限；截图请缩小，棋盘请存成 PBM"
            ),
            PngDamaged => say!(
                voice,
                "the PNG is damaged or cut off; save it again",
                "PNG 已损坏或被截断；请重新保存"
            ),
            PngPalette { index } => say!(
                voice,
                "the PNG is damaged: a pixel has colour {index}, which its palette lacks; save it again",
                "PNG 已损坏：有像素用了调色板里没有的第 {index} 号颜色；请重新保存"
            ),

            NotAGoal(cause) => {
                let cause = cause.say(voice);
                say!(
                    voice,
                    "{cause} (a goal is off, on, same or a board)",
                    "{cause}（目标可以是 off、on、same 或一个棋盘）"
                )
            }
            NotAMask(cause) => {
                let cause = cause.say(voice);
                say!(
                    voice,
                    "{cause} (a mask has 1 for a button that works, and 0 for a dead one)",
                    "{cause}（掩码里 1 是有效的按钮，0 是坏按钮）"
                )
            }
            MaskOfWiring => say!(
                voice,
                "a mask of buttons is only for a grid; in a wiring file, leave the dead button out",
                "按钮掩码只用于网格；连线里的坏按钮请直接从文件中删去"
            ),
            ValueAsFileName { option, typed } => say!(
                voice,
                "there is no file {typed}; as a value of {flag}, write `{flag}={typed}`",
                "没有名为 {typed} 的文件；如果它是 {flag} 的值，请写 `{flag}={typed}`",
                flag = voice.option(option)
            ),
            OrderOutput { most_side } => say!(
                voice,
                "a PBM cannot hold an order of presses, nor can a picture past {most_side} cells a side; use .txt",
                "PBM 存不了按键的顺序，每边超过 {most_side} 格的图片也存不了；请用 .txt"
            ),
            GoalIsWiring => {
                say!(
                    voice,
                    "this is a wiring; a goal is off, on, same or a board",
                    "这是连线文件；目标可以是 off、on、same 或一个棋盘"
                )
            }
            GridOptionOnWiring => say!(
                voice,
                "{rule_option}, {stencil_option} and {wrap_option} are for grids; a wiring or a Flip game says what each button reaches, so leave them out",
                "{rule_option}、{stencil_option} 和 {wrap_option} 只用于网格；连线和 Flip 游戏已写明每个按钮影响的灯，请去掉它们",
                rule_option = voice.option("rule"),
                stencil_option = voice.option("stencil"),
                wrap_option = voice.option("wrap")
            ),
            StatesOfWiring { states } => say!(
                voice,
                "the wiring has {states} states; set `states` in the file instead of {states_option}",
                "这个连线有 {states} 种状态；请在文件里设置 `states`，不要用 {states_option}",
                states_option = voice.option("states")
            ),
            SizeOfWiring => say!(
                voice,
                "a wiring has no size; leave {size_option} out, and to draw it on a grid, give it a `layout`",
                "连线没有大小；请去掉 {size_option}，要画成网格请给它加上 `layout`",
                size_option = voice.option("size")
            ),
            NotAHexagon { most_side } => say!(
                voice,
                "give the cells on a side of the hexagon, from 1 to {most_side}, as in hexagon-4",
                "请给出六边形每条边的格数（1 到 {most_side}），如 hexagon-4"
            ),
            MovesOutput => say!(
                voice,
                "this puzzle is too large for a picture of its moves; write them to a .txt file",
                "这个谜题太大，无法把各步画成图；请写入 .txt 文件"
            ),
            HexagonWithOtherRule => say!(
                voice,
                "a hexagon is played under the hex rule; leave the other rule out",
                "六边形棋盘使用 hex 规则；请去掉别的规则"
            ),
            TransposeWithoutMatrix => say!(
                voice,
                "{transpose} speaks of a table of steps; give one with {matrix}, or leave it out",
                "{transpose} 是针对档数表的；请用 {matrix} 给出表格，或去掉它",
                transpose = voice.option("transpose"),
                matrix = voice.option("matrix")
            ),
            MatrixWithoutBoard => say!(
                voice,
                "{matrix} gives only the links; give the state of each light with {board}",
                "{matrix} 只给出了连线；请用 {board} 给出每盏灯的状态",
                matrix = voice.option("matrix"),
                board = voice.option("board")
            ),
            EmptyLastColumn => say!(
                voice,
                "this has no state for the table's last column, which is empty; give it one, or remove the separator at the end of each row",
                "表格的最后一列是空的，这里也没有给出它的状态；请补上状态，或删去每行末尾的分隔符"
            ),
            MatrixBesideWiring => say!(
                voice,
                "a wiring file has links of its own; leave out either the file or {matrix}",
                "连线文件自带连线；文件和 {matrix} 请只给一个",
                matrix = voice.option("matrix")
            ),
            MatrixOtherWay { is_transposed: false } => say!(
                voice,
                "the board fits the table's rows, and not its columns; if each row is a light, add {transpose}",
                "棋盘与表格的行相符，与列不符；如果每行是一盏灯，请加上 {transpose}",
                transpose = voice.option("transpose")
            ),
            MatrixOtherWay { is_transposed: true } => say!(
                voice,
                "the board fits the table's columns, and not its rows; if each row is a button, leave {transpose} out",
                "棋盘与表格的列相符，与行不符；如果每行是一个按钮，请去掉 {transpose}",
                transpose = voice.option("transpose")
            ),
            AllInMoves => say!(
                voice,
                "solutions are listed only for presses that go forwards, states that wrap, and the fewest presses; leave {all} out",
                "只有单向按动、状态循环、求最少次数的谜题才能列出所有解；请去掉 {all}",
                all = voice.option("all")
            ),
            HintBothWays => say!(
                voice,
                "a hint is only a button, but here a press has a direction too; use `advise`",
                "提示只给出按钮，但这里的按动还有方向；请改用 `advise`"
            ),
            SquareWithoutBoard => say!(
                voice,
                "{size_example} needs a board to shape; for a board with every light on, give the side, as in {other_example}",
                "{size_example} 用来给另外给出的棋盘定形；要全亮的棋盘，请给出边长，如 {other_example}",
                size_example = voice.example("size", "square"),
                other_example = voice.example("size", "5")
            ),
            BoardBesideBoard => say!(
                voice,
                "two boards were given; leave one out, since {board_option} goes with a file only to give a wiring file a new start",
                "给出了两个棋盘；请去掉一个，{board_option} 与文件同用时，只能给连线文件换一个起始状态",
                board_option = voice.option("board")
            ),
            OtherShape { found, wanted } => {
                let wanted = wanted.say(voice);
                say!(
                    voice,
                    "the board is {found}, not {wanted}; mend the size, or leave it out",
                    "棋盘是 {found}，不是{wanted}；请改正大小，或不指定大小"
                )
            }
            ListLength { cells, wanted } => {
                let wanted = wanted.say(voice);
                say!(
                    voice,
                    "a list of {cells} does not fill {wanted}; mend the list or the size",
                    "{cells}的列表排不成{wanted}；请改正列表或大小",
                    cells = CELLS.count(cells, voice)
                )
            }
            LightCount { found, wanted } => say!(
                voice,
                "this has {lights}, but the wiring has {wanted}; give one state for each, in the order of its lights",
                "这里有 {lights}，连线却有 {wanted} 盏；请按连线里灯的顺序给每盏灯一个状态",
                lights = LIGHTS.count(found, voice)
            ),
            LightTwice { name } => {
                say!(
                    voice,
                    "light {name} is given twice; give it once",
                    "灯 {name} 给了两次；请只给一次"
                )
            }
            NotALightAndState { typed } => say!(
                voice,
                "{typed} is not a light and its state; write one like A = 1",
                "{typed} 不是一盏灯和它的状态；请写成 A = 1 这样"
            ),

            Json { cause } => say!(
                voice,
                "this is not valid JSON ({cause}); mend it here",
                "这不是合法的 JSON（{cause}）；请在这里改正"
            ),
            JsonTooDeep { most } => say!(
                voice,
                "the JSON is past the limit of {most} levels deep; flatten it",
                "JSON 的嵌套超出了 {most} 层的上限；请减少层数"
            ),
            NoBoardInJson => say!(
                voice,
                "no board was found in this JSON; a board is a list like [[0,1],[1,1]]; the steps that each button \
                 makes go in {matrix}, or in a wiring file",
                "这段 JSON 里没有找到棋盘；棋盘应是 [[0,1],[1,1]] 这样的列表；每个按钮所走的档数请用 {matrix} 给出，或写在连线文件里",
                matrix = voice.option("matrix")
            ),
            OnlyAnswerField { field } => say!(
                voice,
                "only the field {field} holds a grid, and it seems to be the answer; write the board as rows, or \
                 choose that field with {field_option}",
                "只有 {field} 字段存有网格，而它像是答案；请把棋盘按行写出，或用 {field_option} 选定该字段",
                field_option = voice.option("field")
            ),
            NoSuchField { field, known } => say!(
                voice,
                "no field {field} holds a board; try one of these: {known}",
                "没有存放棋盘的 {field} 字段；请试试这些字段：{known}"
            ),
            LevelWithoutBoard { field } => say!(
                voice,
                "this level has no board in a field {field}, as the others do; check the spelling of its keys",
                "这一关不像其他关卡那样有存放棋盘的 {field} 字段；请检查各个键的拼写"
            ),
            SeveralFields { known } => {
                say!(
                    voice,
                    "several fields hold boards: {known}; ",
                    "有几个字段都存放着棋盘：{known}；"
                ) + &match voice.front {
                    Front::Command | Front::Python | Front::JavaScript => {
                        say!(
                            voice,
                            "choose one with {field_option}",
                            "请用 {field_option} 选一个",
                            field_option = voice.option("field")
                        )
                    }
                    Front::Page => say!(voice, "name one in the box for the field", "请在字段框里填一个"),
                }
            }
            SeveralLevels => {
                let example = match voice.front {
                    Front::Command | Front::Page => "`lights solve --batch`".to_owned(),
                    Front::Python | Front::JavaScript => voice.examples(&[("batch", None)]),
                };
                say!(
                    voice,
                    "this holds several boards; to solve them all, use {example}",
                    "这里有多个棋盘；要全部求解，请用 {example}"
                )
            }
            SquareOrSquares { size, side } => {
                let rows = size.rows;
                say!(
                    voice,
                    "this may be one board of {size}, or {rows} flat lists of {side} x {side}; give the size in numbers",
                    "这可能是一个 {size} 的棋盘，也可能是 {rows} 个不分行的 {side} x {side} 棋盘；请用数字给出大小"
                )
            }
            FewRows { found, size } => say!(
                voice,
                "this board ends after row {found}, but its size is {size}; add the missing rows, or take out the stray line in it",
                "这个棋盘到第 {found} 行就结束了，但它的大小是 {size}；请补上缺少的行，或删去夹在中间的杂行"
            ),
            NotLevels => say!(
                voice,
                "this is one puzzle, not a file of levels as text or JSON; give it to `lights solve` without {batch_option}",
                "这是一个谜题，不是文本或 JSON 的关卡文件；请用 `lights solve` 求解，不加 {batch_option}",
                batch_option = voice.option("batch")
            ),
            NoLevels => say!(
                voice,
                "the file holds no board; write one on each line, such as 010/110/011",
                "其中没有棋盘；请每行写一个，如 010/110/011"
            ),
            NotARange => say!(
                voice,
                "give the first number and the last, as in 3..12",
                "请给出首尾两个数，如 3..12"
            ),
            LateWhilePreparing => say!(
                voice,
                "the time ran out while the puzzle was being prepared; make it smaller, or allow more time with {time_limit_option}",
                "谜题还没有预处理完就到了时限；请把它改小，或用 {time_limit_option} 放宽时限",
                time_limit_option = voice.option("time_limit")
            ),
            ParUnproven { level } => say!(
                voice,
                "the search stopped before it had the answer to level {level}; allow more time with {time_limit_option}",
                "搜索在得出第 {level} 关的答案之前停止了；请用 {time_limit_option} 放宽时限",
                time_limit_option = voice.option("time_limit")
            ),
            PackFormat { name } => say!(
                voice,
                "the format of {name} is unclear; end its name in .json for a game, or .html for a sheet to print",
                "看不出 {name} 的格式；给游戏用请以 .json 结尾，要打印请以 .html 结尾"
            ),
            SheetTooLarge { most_side } => say!(
                voice,
                "a sheet is past its limit of {most_side} cells a side; make the board smaller",
                "打印页每边最多 {most_side} 格；请缩小棋盘"
            ),
            SheetTooLong { most_levels } => say!(
                voice,
                "a sheet of this puzzle is past its limit of {most_levels} levels; ask for fewer, or write a .json file",
                "这个谜题的打印页最多 {most_levels} 关；请少要一些，或写成 .json 文件"
            ),
            DamagedPack { cause } => say!(
                voice,
                "this level pack is damaged ({cause}); mend that, or make it again from its seed",
                "这个关卡包已损坏（{cause}）；请改正，或用它的种子重新生成"
            ),
            NewerPack { version } => say!(
                voice,
                "this level pack has version {version}, which this alloff does not know; use a later release of alloff",
                "这个关卡包的版本是 {version}，当前的 alloff 不认识；请换用更新的版本"
            ),
            RulesBesidePack => say!(
                voice,
                "a level pack holds its own rules, states and goal; leave those options out",
                "关卡包自带规则、状态数和目标；请去掉这些选项"
            ),
            NotAPar { typed } => say!(
                voice,
                "{typed} is not a number of presses; write a whole number, or name another field with {par_option}",
                "{typed} 不是次数；请写一个整数，或用 {par_option} 指定别的字段",
                par_option = voice.option("par")
            ),
            NoSuchPar { field } => say!(
                voice,
                "no level has a field {field} beside its board; check its spelling",
                "没有哪一关的棋盘旁有 {field} 字段；请检查拼写"
            ),
            TooManyBoards {
                most_boards,
                most_cells,
            } => say!(
                voice,
                "that is past the limit of {most_boards} boards and {most_cells} cells in all; ask for fewer or \
                 smaller boards",
                "超出了 {most_boards} 个棋盘、共 {most_cells} 格的上限；请少要一些，或缩小棋盘"
            ),
            FewBoardsLikeThat { most } => say!(
                voice,
                "this puzzle has at most {boards} of that kind that can be solved; ask for fewer",
                "这个谜题里有解且符合要求的至多只有 {boards}；请少要一些",
                boards = BOARDS.count(most, voice)
            ),
        }
    }
}

impl Sentence for Shape {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Exact(size) => say!(voice, "{size}", " {size}"),
            Self::Square => say!(voice, "a square", "正方形"),
            Self::Hexagon { side } => say!(voice, "a hexagon with {side} cells on a side", "边长 {side} 的六边形"),
        }
    }
}

impl Sentence for OptionName {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Declared(name) => voice.option(name),
            Self::Shown(name) => name.clone(),
        }
    }
}

impl Sentence for Usage {
    fn say(&self, voice: Voice) -> String {
        let spelled = |options: &[OptionName]| Vec::from_iter(options.iter().map(|option| option.say(voice)));
        let fault = match self {
            Self::Unknown {
                typed,
                similar: Some(similar),
            } => {
                say!(
                    voice,
                    "`{typed}` is not known here; did you mean `{similar}`?",
                    "这里不认识 `{typed}`；是不是想写 `{similar}`？"
                )
            }
            Self::Unknown { typed, similar: None } => {
                say!(voice, "`{typed}` is not known here", "这里不认识 `{typed}`")
            }
            Self::Value { option, typed, .. } if typed.is_empty() => {
                say!(
                    voice,
                    "{option} needs a value",
                    "{option} 需要一个值",
                    option = option.say(voice)
                )
            }
            Self::Value { option, typed, choices } if choices.is_empty() => {
                say!(
                    voice,
                    "`{typed}` is not a value of {option}",
                    "`{typed}` 不是 {option} 可用的值",
                    option = option.say(voice)
                )
            }
            Self::Value { option, typed, choices } => {
                let choices = any_of(choices, voice);
                say!(
                    voice,
                    "`{typed}` is not a value of {option}; use {choices}",
                    "`{typed}` 不是 {option} 可用的值；请用 {choices}",
                    option = option.say(voice)
                )
            }
            Self::Missing { options } => {
                let options = all_of(spelled(options), voice);
                say!(voice, "{options} must be given too", "还需要给出 {options}")
            }
            Self::Conflict { option, others } if others.iter().all(|other| other == option) => {
                say!(
                    voice,
                    "{option} may be given only once",
                    "{option} 只能给一次",
                    option = option.say(voice)
                )
            }
            Self::Conflict { option, others } => {
                let others = any_of(spelled(others), voice);
                say!(
                    voice,
                    "{option} cannot be used with {others}; leave one out",
                    "{option} 不能与 {others} 同时使用；请去掉一个",
                    option = option.say(voice)
                )
            }
            Self::Other { english } => say!(voice, "{english}", "命令行有误：{english}"),
        };
        if voice.front != Front::Command {
            return fault;
        }
        say!(
            voice,
            "{fault}\nFor the options and examples, add --help.",
            "{fault}\n加上 --help 可查看选项和示例。"
        )
    }
}
