//! What can be wrong with a Lights Out puzzle as it was given.

use super::Cause;
use crate::pieces::LIGHTS;
use crate::voice::Front;
use crate::{faults, say};
use alloff::Quoted;

faults! {
    /// A board, its links and its options, which do not make a puzzle together.
    LightsFault, as Cause::Lights, in voice:

    NoPuzzle is Syntax => if voice.front == Front::Command {
        say!(
            voice,
            "no puzzle was given; add a FILE, `--board 010/110/011` or `--size 5x5`",
            "没有给出谜题；请加上文件名、`--board 010/110/011` 或 `--size 5x5`"
        )
    } else {
        say!(
            voice,
            "no puzzle was given; give a board, or {size_example}",
            "没有给出谜题；请给出棋盘，或 {size_example}",
            size_example = voice.example("size", "5")
        )
    };
    /// The goal is no name, and this is why it is no board.
    NotAGoal(cause: Box<Cause>) is cause.kind() => {
        let cause = cause.say(voice);
        say!(
            voice,
            "{cause} (a goal is off, on, same or a board)",
            "{cause}（目标可以是 off、on、same 或一个棋盘）"
        )
    };
    GoalIsWiring is Syntax => say!(
        voice,
        "this is a wiring; a goal is off, on, same or a board",
        "这是连线文件；目标可以是 off、on、same 或一个棋盘"
    );
    /// Why a mask of buttons is no board.
    NotAMask(cause: Box<Cause>) is cause.kind() => {
        let cause = cause.say(voice);
        say!(
            voice,
            "{cause} (a mask has 1 for a button that works, and 0 for a dead one)",
            "{cause}（掩码里 1 是有效的按钮，0 是坏按钮）"
        )
    };
    MaskOfWiring is Mismatch => say!(
        voice,
        "a mask of buttons is only for a grid; in a wiring file, leave the dead button out",
        "按钮掩码只用于网格；连线里的坏按钮请直接从文件中删去"
    );
    /// The value of a flag was typed after a space, where a file would be.
    ValueAsFileName { option: &'static str, typed: String } is Syntax => say!(
        voice,
        "there is no file {typed}; as a value of {flag}, write `{flag}={typed}`",
        "没有名为 {typed} 的文件；如果它是 {flag} 的值，请写 `{flag}={typed}`",
        flag = voice.option(option)
    );
    GridOptionOnWiring is Mismatch => say!(
        voice,
        "{rule_option}, {stencil_option} and {wrap_option} are for grids; a wiring or a Flip game says what each button reaches, so leave them out",
        "{rule_option}、{stencil_option} 和 {wrap_option} 只用于网格；连线和 Flip 游戏已写明每个按钮影响的灯，请去掉它们",
        rule_option = voice.option("rule"),
        stencil_option = voice.option("stencil"),
        wrap_option = voice.option("wrap")
    );
    StatesOfWiring { states: u8 } is Mismatch => say!(
        voice,
        "the wiring has {states} states; set `states` in the file instead of {states_option}",
        "这个连线有 {states} 种状态；请在文件里设置 `states`，不要用 {states_option}",
        states_option = voice.option("states")
    );
    SizeOfWiring is Mismatch => say!(
        voice,
        "a wiring has no size; leave {size_option} out, and to draw it on a grid, give it a `layout`",
        "连线没有大小；请去掉 {size_option}，要画成网格请给它加上 `layout`",
        size_option = voice.option("size")
    );
    NotAHexagon { most_side: usize } is Syntax => say!(
        voice,
        "give the cells on a side of the hexagon, from 1 to {most_side}, as in hexagon-4",
        "请给出六边形每条边的格数（1 到 {most_side}），如 hexagon-4"
    );
    HexagonWithOtherRule is Mismatch => say!(
        voice,
        "a hexagon is played under the hex rule; leave the other rule out",
        "六边形棋盘使用 hex 规则；请去掉别的规则"
    );
    TransposeWithoutMatrix is Mismatch => say!(
        voice,
        "{transpose} speaks of a table of steps; give one with {matrix}, or leave it out",
        "{transpose} 是针对档数表的；请用 {matrix} 给出表格，或去掉它",
        transpose = voice.option("transpose"),
        matrix = voice.option("matrix")
    );
    LinksWithoutBoard is Syntax => say!(
        voice,
        "these are only the links; give the state of each light with {board}",
        "这里只有连线；请用 {board} 给出每盏灯的状态",
        board = voice.option("board")
    );
    /// `option` gives links too.
    LinksBesideWiring { option: &'static str } is Mismatch => say!(
        voice,
        "a wiring file has links of its own; leave out either the file or {option}",
        "连线文件自带连线；文件和 {option} 请只给一个",
        option = voice.option(option)
    );
    LinksWithoutLights is Syntax => say!(
        voice,
        "these links do not say which lights there are; give those with {board}, or their number as in {size}",
        "从这些连线看不出有哪些灯；请用 {board} 给出各灯，或给出灯数，如 {size}",
        board = voice.option("board"),
        size = voice.example("size", "1x5")
    );
    NothingToTakeBack is Unmet => say!(voice, "there is no report to take back", "没有可以撤回的记录");
    EveryTrialBlocked { buttons: Quoted } is Unmet => say!(
        voice,
        "by the reports, {buttons} would be blocked wherever the known moves lead, and those alone do not solve it; \
         check the reports of blocked presses, or reset the game",
        "按现有记录，无论用已知的动作走到哪里，{buttons} 都会被挡住，而只靠已知的动作又解不开；请核对“被挡住”的记录，或重置游戏"
    );
    /// The buttons that were seen do not solve it, and nothing says whether there are more.
    ButtonsUnlisted is Unmet => say!(
        voice,
        "the buttons that were pressed so far cannot solve it; list every button under [buttons], as in lever = \"?\"",
        "只用按过的这些按钮解不开；请在 [buttons] 下列出所有按钮，如 lever = \"?\""
    );
    NotesExist { name: String } is Write => say!(
        voice,
        "{name} is there already; to go on with its notes, give it as the puzzle too, and otherwise choose another name",
        "{name} 已经存在；要接着用它的记录，请同时把它作为谜题给出，否则请换一个文件名",
        name = alloff::printable(name)
    );
    NotesFormat is Syntax => say!(
        voice,
        "the notes are a wiring file; end its name in .toml",
        "记录是一个连线文件；文件名请以 .toml 结尾"
    );
    /// The lights do not fit the table, but would if its rows and columns were swapped.
    MatrixOtherWay { is_transposed: bool } is Mismatch => if *is_transposed {
        say!(
            voice,
            "the board fits the table's columns, and not its rows; if each row is a button, leave {transpose} out",
            "棋盘与表格的列相符，与行不符；如果每行是一个按钮，请去掉 {transpose}",
            transpose = voice.option("transpose")
        )
    } else {
        say!(
            voice,
            "the board fits the table's rows, and not its columns; if each row is a light, add {transpose}",
            "棋盘与表格的行相符，与列不符；如果每行是一盏灯，请加上 {transpose}",
            transpose = voice.option("transpose")
        )
    };
    /// A list of all solutions was asked for dials or sliders.
    AllInMoves is Mismatch => say!(
        voice,
        "solutions are listed only for presses that go forwards, states that wrap, and the fewest presses; leave {all} out",
        "只有单向按动、状态循环、求最少次数的谜题才能列出所有解；请去掉 {all}",
        all = voice.option("all")
    );
    SquareWithoutBoard is Syntax => say!(
        voice,
        "{size_example} needs a board to shape; for a board with every light on, give the side, as in {other_example}",
        "{size_example} 用来给另外给出的棋盘定形；要全亮的棋盘，请给出边长，如 {other_example}",
        size_example = voice.example("size", "square"),
        other_example = voice.example("size", "5")
    );
    BoardBesideBoard is Mismatch => say!(
        voice,
        "two boards were given; leave one out, since {board_option} goes with a file only to give a wiring file a new start",
        "给出了两个棋盘；请去掉一个，{board_option} 与文件同用时，只能给连线文件换一个起始状态",
        board_option = voice.option("board")
    );
    LightCount { found: usize, wanted: usize } is Mismatch => say!(
        voice,
        "this has {lights}, but the wiring has {wanted}; give one state for each, in the order of its lights",
        "这里有 {lights}，连线却有 {wanted} 盏；请按连线里灯的顺序给每盏灯一个状态",
        lights = LIGHTS.count(found, voice)
    );
    NameOrCount is Ambiguous => say!(
        voice,
        "these digits may be the names of states, or count the states from 0; put spaces between names, or say which",
        "这些数字可能是状态的名称，也可能是从 0 数起的序号；名称之间请加空格，或指明是哪一种"
    );
    SizesOfDials { states: Quoted } is Ambiguous => say!(
        voice,
        "{option} {states} may give each dial its own number of states, which alloff does not support; every light must \
         have the same states",
        "{option} {states} 可能是指每个转盘各有不同的状态数，alloff 不支持这种谜题；每盏灯的状态必须相同",
        option = voice.option("states")
    );
    /// A key of a JSON file that is named as an option, and why its value is none of that option's.
    KeyInJson { key: &'static str, cause: Box<Cause> } is cause.kind() => say!(
        voice,
        "its key `{key}` is taken as {option}: {cause} (mend or rename the key, or override it with that option)",
        "其中的 `{key}` 键被当作 {option}：{cause}（请改正这个键或给它改名，也可以用该选项覆盖它）",
        option = voice.option(key),
        cause = cause.say(voice)
    );
    AnswerAsPresses is Syntax => say!(
        voice,
        "this is an answer in words, from which presses are not read; give what `solve --json` prints, or a file from {output}",
        "这是用文字写的答案，无法从中读取按法；请给出 `solve --json` 的输出，或 {output} 写出的文件",
        output = voice.option("output")
    );
    OptionInText { key: &'static str } is Syntax => say!(
        voice,
        "this line seems to set {option}, which a board's text cannot do; remove it, and give that option, or write the file as JSON",
        "这一行像是在设置 {option}，但棋盘文本里不能设置选项；请删去它，改用该选项，或把文件写成 JSON",
        option = voice.option(key)
    );
    LightTwice { name: Quoted } is Syntax => say!(
        voice,
        "light {name} is given twice; give it once",
        "灯 {name} 给了两次；请只给一次"
    );
    NotALightAndState { typed: Quoted } is Syntax => say!(
        voice,
        "{typed} is not a light and its state; write one like A = 1",
        "{typed} 不是一盏灯和它的状态；请写成 A = 1 这样"
    );
    NoHint is Unmet => say!(
        voice,
        "this board cannot be solved, so there is no hint; `solve` says why",
        "这个棋盘无解，所以没有提示；`solve` 会说明原因"
    );
}
