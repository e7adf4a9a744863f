//! Every fault in Chinese. Its English is in [`detail`](super::detail).

use super::detail::{Advice, Detail, GRAPH_EXAMPLE, IoCause, Item, Role, WIRING_EXAMPLE};
use crate::Language;
use crate::limits::*;
use std::io::ErrorKind;

/// A cause that is not listed here keeps the system's own words.
fn io_cause(cause: &IoCause) -> &str {
    match cause.kind {
        ErrorKind::NotFound => "没有这个文件或文件夹，请检查路径",
        ErrorKind::PermissionDenied => "没有权限",
        ErrorKind::IsADirectory => "这是文件夹，不是文件",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "磁盘空间不足",
        ErrorKind::FileTooLarge => "文件超出了系统允许的大小",
        ErrorKind::OutOfMemory => "内存不足",
        _ => &cause.text,
    }
}

pub(super) fn advice(advice: Advice) -> &'static str {
    match advice {
        Advice::PressForms => "按法可以是次数的网格，如 100/011，也可以是坐标，如 (1,2) (3,1)",
        Advice::TitleOrSize => "如果这一行是标题，请删去；如果是尺寸，它与其余各行不符",
        Advice::ListOfCells => "如果这些是亮灯的位置，请改为写出整个棋盘，如 010/110/011",
        Advice::Hexagon => "如果这是六边形棋盘，请选用 hex 规则",
        Advice::SetStates => "要用更多状态，请设置 `states`",
    }
}

fn thing(item: Item) -> &'static str {
    match item {
        Item::Light => "灯",
        Item::Button => "按钮",
        Item::State => "状态",
    }
}

fn board(role: Role) -> &'static str {
    match role {
        Role::Start => "棋盘",
        Role::Goal => "目标",
        Role::Presses => "按法网格",
        Role::Buttons => "按钮掩码",
    }
}

pub(super) fn detail(detail: &Detail) -> String {
    use Detail::*;
    const NUMBERS: &str = "请写成 1000、1,000、1e9、10^100 或 2^31-1 这样";
    match detail {
        Stopped => "计算在得出答案之前被中止".into(),
        FailedReplay => "找到的答案经复核并不成立，因此不予给出；这是 alloff 自身的缺陷，请附上这个谜题向我们报告".into(),
        Read { cause } | Write { cause } => io_cause(cause).into(),

        OddRowsWrapped { rows } => format!("这种格子逐行交错，{rows} 行的上下两边接不上；请用偶数行，或不连接这两边"),
        OddColumnsWrapped { columns } => {
            format!("三角形在一行里正反交替，{columns} 列的左右两边接不上；请用偶数列，或不连接这两边")
        }
        IllegalPress { rule } => rule.message_in(Language::Chinese) + "；请按别的按钮",
        NotLitOrUnlit { typed } => format!("{typed} 没有说明按钮何时有效；请用 lit 或 unlit"),
        OnlyNeedsGrid => "只有两种状态的网格才能让按钮随自己的灯生效；请给出这样的网格，或让按钮始终有效".into(),
        TooLargeToOrder => format!(
            "讲究顺序时，上限是 {ORDERED_CELLS} 格、{} 条连线；请缩小棋盘",
            LINKS / 4
        ),
        OrderMatters => "这个谜题讲究顺序，所以按法是 (1,2) (3,1) 这样的列表，而不是网格".into(),
        OrderStopped => "搜索在找到任何顺序或证明无解之前停止了；请缩小棋盘".into(),
        NoOrderFound => "没有找到可行的顺序，但也未能证明无解；请缩小棋盘".into(),
        FewSolvableFound { found } => format!("只找到 {found} 个有解的棋盘，但搜索并不完整；请少要一些"),
        ShortestUnproven => "搜索在证明哪些解最短之前停止了；请只要一个解".into(),

        Negative { typed } => format!("{typed} 是负数；请给出不小于 0 的数"),
        Range { typed } => format!("{typed} 像是一个范围，但这里只能写一个数；请每次给出一个"),
        NumberMissing => format!("缺少一个数；{NUMBERS}"),
        NotInNumber { typed } => format!("{typed} 不是整数的一部分；{NUMBERS}"),
        NumberWithPoint { typed } => format!("无法确定 {typed} 是整数；请去掉小数点"),
        NumberWithCommas { typed } => format!("{typed} 中的逗号不是千位分隔符；这里请只写一个整数"),
        TooManyOperators => format!("运算符最多 {OPERATORS} 个；请直接写出这个数"),
        TooManyDigits { typed } => format!("{typed} 超出了 {DIGITS} 位的上限；请给出小一些的数"),

        NotAFactor { typed } => format!("{typed} 不是倍数；请给出不小于 1 的比值，如 2、3/2 或 1.5"),
        FactorBelowOne => "倍数不能小于 1；可以写 2、3/2 或 1.5".into(),
        FactorTooLong => format!("倍数超出了 {FACTOR_BITS} 个二进制位的上限；请取近似值"),
        FactorTableTooLarge => {
            format!(
                "这个倍数的必败数表超出了 {} MiB 的上限；请减小石子数或倍数",
                FACTOR_TABLE_BYTES >> 20
            )
        }

        FactorNotAboveOne => "若所取颗数须小于上一手的若干倍，倍数必须大于 1；可以写 2 或 3/2".into(),
        MisereSum => "“取最后一颗者输”只能解一堆：这时各堆的值不能相加；请只用一堆，或让取最后一颗者赢".into(),
        NoPiles => "一堆石子也没有；请至少给出一堆".into(),
        TooManyPiles => format!("最多 {PILES} 堆；请减少堆数"),
        PileTooLarge => format!("求 Grundy 值或有多堆时，每堆最多 {PILE_STONES} 颗；请减小石子数"),
        TooManyPileSets => format!("共用上限时，这几堆可能出现的局面超出了 {PILE_SETS} 种的上限；请减少堆数或石子数"),
        TooMuchPileWork => format!("共用上限时，这几堆和这个倍数超出了 {PILE_WORK} 步计算的上限；请减小石子数或倍数"),
        MaxCount { found, piles } => format!("给出了 {found} 个上限，石子却有 {piles} 堆；请只给一个，或每堆各给一个"),
        OtherGame => "这个局面不是由预处理过的局面走出来的；请为它另建求解器".into(),
        MaxesShared => "共用的上限只是一个数；请只给一个".into(),

        NotChased => {
            "追灯表只适用于完整的方格：十字规则，边不相连，按钮都能按，目标只有一个；这个谜题请去掉追灯表选项".into()
        }
        ChaseTableTooLarge => format!("追灯表最多支持 {CHASE_ROWS} 行、{CHASE_COLUMNS} 列；请换小一些的棋盘"),

        NoRings => "一个环也没有；请至少给出一个".into(),
        TooManyRings => format!("超出了 {RINGS} 个环的上限；请减少环数"),
        NotARing { typed } => format!("{typed} 不表示环；每个环请写 0 或 1"),
        NumberNeedsRings { needed, rings } => {
            format!("这个数需要 {needed} 个环，但只有 {rings} 个；请增加环数或改小这个数")
        }
        GoalRings { start, goal } => format!("起始状态有 {start} 个环，目标却有 {goal} 个；请使两者相等"),
        NotAMove { typed } => format!("{typed} 不是一步走法；请写成 -1 +3 -2,1、下1 上3 或 第1环下 这样"),
        BadPair { typed } => format!("{typed} 有误：只有第 1、2 环能一起动；请给每一步写上自己的符号"),
        NoSuchRing { typed, rings } => format!("{typed} 指的环不存在；环的编号是 1 到 {rings}"),
        PairWithoutComma { typed, rings } => {
            format!("{typed} 指的环不存在；环的编号是 1 到 {rings}，两环同动要加逗号，如 -2,1")
        }
        NotAStep { typed } => format!("{typed} 既不是状态（如 1011），也不是走法（如 -1 或 下1）"),
        StateLength { typed, found, rings } => format!("{typed} 有 {found} 个环；每个状态都请写全 {rings} 个"),

        TooFewStates { states } => format!("灯的状态数应为 2 到 {STATES}，不能是 {states}"),
        EmptyBoard => "棋盘是空的；请至少给出一行一列".into(),
        OnlyHoles => "每一格都是空洞；请至少给出一盏灯".into(),
        SideTooLong => format!("棋盘超出了 {SIDE} 行或列的上限；请改小一些"),
        TooManyCells { size, limit } => format!("{size} 超出了棋盘 {limit} 格的上限；请改小一些"),
        TooManyGeneralCells { size } => {
            format!(
                "有空洞、对边相连、多于两种状态或用其他规则的棋盘最多 {GENERAL_CELLS} 格，{size} 超出了上限；请改小一些"
            )
        }
        NoMemoryForBoard { size } => format!("内存不足，放不下 {size} 的棋盘；请改小一些"),
        TooManyGridLinks => format!("格数乘以每次按动影响的灯数超出了 {LINKS} 的上限；请缩小棋盘或模板"),
        CellCount { size } => format!("{size} 的棋盘需要 {} 格", size.rows * size.columns),
        NoSuchCell { item, row, column } => format!("第 {row} 行第 {column} 列（从 0 数起）没有{}", thing(*item)),
        NotAState { value, states } => format!("{value} 不是状态；状态是 0 到 {}", states - 1),
        OtherSize { role, found, wanted } => format!("{}是 {found}；请改成与谜题相同的 {wanted}", board(*role)),
        OtherStates { role, found, wanted } => {
            format!("{}有 {found} 种状态；请改成与谜题相同的 {wanted} 种", board(*role))
        }
        OtherHoles { role } => format!("{}的空洞与谜题不同；请在相同的格子里写 `_`", board(*role)),
        NotARule { typed, rules } => format!("{typed} 不是规则；请用 {}", rules.join("、")),
        StencilWithoutCentre { size } => format!("{size} 的模板没有中心；请用 0 把边长补成奇数"),
        StencilWithSteps => "模板里只能有 0 和 1；如果按一次要让灯前进多档，请写成连线文件".into(),
        StencilWithHoles => "模板不能有空洞；不受影响的灯请写 0".into(),

        StateRange { first, last } => format!("状态 {first}..{last} 应从小到大，共 2 到 {STATES} 种；请给出 1..7 这样的范围"),
        NotStates { typed } => format!("{typed} 没有说明状态；请给出状态数（如 4）、范围（如 1..7）或名称（如 北,东,南,西）"),
        UnreadableStateName { name } => format!("{name} 写在棋盘上无法识别；状态名请用一个词，不要含 `_`、`?`、竖线、斜线、括号或引号"),
        OutsideStates { typed, first, last } => format!("{typed} 不是状态；请用 {first} 到 {last} 的数"),
        RunOfStates { typed, first, last } => format!("{typed} 不是状态；请用 {first} 到 {last} 的数，并用空格隔开"),
        NotEnds { typed } => format!("{typed} 没有说明到了尽头会怎样；请用 wrap 或 stop"),
        NotFewest { typed } => format!("{typed} 不是可以求最少的量；请用 presses 或 moves"),
        NotAFlag { typed } => format!("{typed} 应是 true 或 false"),
        StopNeedsWiring => "到头即止只适用于连线；请用表格或连线文件给出连线，或让状态循环".into(),
        TooLargeToStop => format!("到头即止时，灯和按钮最多各 {STOPPING_BUTTONS} 个；请缩小连线"),
        StopsNeedOrder => "到头即止时顺序是有关系的；请按顺序列出各步，如 A x2, B x-1，而不是只给次数".into(),
        NeedsMoves => "这项操作只适用于单向按动、状态循环、求最少次数的谜题；这个谜题请按步求一个解".into(),
        CensusOfMoves => "普查只统计单向按动、状态循环的谜题；请去掉转盘和滑块的规则".into(),
        CountWithStops => "到头即止时，解是按动的顺序，无法计数；请让状态循环后再计数".into(),
        PositionsStopped => "搜索已停止，既没有找到解，也没有证明无解；请减少灯的数量".into(),
        TooManyPositions => format!("在 {} MiB 的局面上限之内没有找到解，但也没有证明无解；请减少灯的数量", POSITION_BYTES >> 20),
        BackwardsPress => "负的次数表示反着按；请给出不小于 0 的次数，或允许按钮双向按动".into(),

        EmptyMatrix => "表格是空的；请每个按钮写一行、每盏灯写一列，如 1 1 0/0 1 -1".into(),
        UnevenMatrix { found, first } => format!("表格的这一行有 {found} 项，第一行却有 {first} 项；每行每列都要有一项，不动的写 0"),
        TotalsInMatrix { name } => format!("{name} 像是合计，而不是按钮或灯；请删去，或改个名称"),
        MatrixTooLarge => format!("表格超出了 {MATRIX_ENTRIES} 项的上限；请改用只列出连线的连线文件"),

        EmptyWiring => "连线至少需要一盏灯和一个按钮".into(),
        BadName { item, name } => format!("{name} 不能用作{}的名称；请用可见的文字，两端不要有空格", thing(*item)),
        RepeatedName { item, name } => format!("有两个{}都叫 {name}；请给其中一个改名", thing(*item)),
        UnknownName { item, name, known } => format!("没有名为 {name} 的{0}；现有的{0}是 {known}", thing(*item)),
        TooManyNames { item } => format!("连线中的{}超出了 {BUTTONS} 个的上限；请改小一些", thing(*item)),
        TooManyLinks => format!("连线超出了 {LINKS} 条的上限；请改小一些"),

        DenseTooLarge { presses, lights } => format!(
            "这个谜题剩下 {lights} 个方程、{presses} 个未知数，求解所需的内存超出了 {} MiB 的上限；请把谜题改小一些",
            DENSE_BYTES >> 20
        ),
        TooManySolutions => "解太多、太大，无法全部列出；请只求一个".into(),
        FewSolvableBoards { found } => format!("这个谜题只有 {found} 个有解的棋盘；请少要一些"),
        PastHardest { wanted, most } => format!("这个谜题没有需要按 {wanted} 次的棋盘：最多只需 {most} 次；请减少次数"),
        NoBoardNeeds { wanted, most } => {
            format!("这个谜题没有需要按 {wanted} 次的棋盘，因为最难的也不超过 {most} 次；请减少次数")
        }
        FewBoardsNeed { wanted, found } => format!("这个谜题只有 {found} 个棋盘恰好需要按 {wanted} 次；请少要一些"),
        NoBoardFound { wanted, hardest } => {
            format!("没有找到需要按 {wanted} 次的棋盘，但搜索并不完整；找到的最难的需要 {hardest} 次，请减少次数")
        }
        FewBoardsFound { wanted, found } => {
            format!("只找到 {found} 个恰好需要按 {wanted} 次的棋盘，但搜索并不完整；请少要一些")
        }
        FallingPars { from, to } => format!("次数的范围写反了（从 {from} 到 {to}）；请把较小的数写在前面"),
        TooManyLevels => format!("关卡包超出了 {LEVELS} 关、共 {PACK_CELLS} 盏灯的上限；请少要一些，或缩小棋盘"),
        FewLevels { found } => format!("次数在这个范围内且互不重复的关卡只有 {found} 个；请少要一些，或放宽次数"),
        FewLevelsFound { found } => {
            format!("次数在这个范围内的关卡只找到 {found} 个，但搜索并不完整；请少要一些，或放宽次数")
        }
        GeneratorStopped => "搜索在证明棋盘的最少次数之前就停止了；请减少次数或缩小棋盘".into(),

        BracketsTooDeep => format!("括号嵌套超出了 {NESTING} 层的上限；棋盘只需要两层"),
        UnopenedBracket { bracket } => format!("这个 `{bracket}` 没有配对的括号；请删去它或补上另一半"),
        UnclosedBracket { bracket } => format!("这个 `{bracket}` 没有闭合；棋盘是不是被截断了？"),
        EmptyCell => "有一格是空的；灭的灯请写 0，空洞请写 _".into(),
        NotOneCell { typed } => format!("{typed} 不是一格；同一行的各格要么都分开，要么都连写"),
        NotOneWideCell { typed } => format!("{typed} 不是一格；状态多于 10 种时，各格都要分开写"),
        UnevenRow { found, first } => format!("这一行有 {found} 格，第一行却有 {first} 格；请使各行一样长"),
        BarsBetweenCells => "`/` 用来分行，表格之外的 `|` 也是；同一行的各格之间请用空格或逗号".into(),
        NotATableCell { typed } => format!("{typed} 不是一格；表格里每两条竖线之间请只写一格"),
        LitIsHole => "`_` 总是表示空洞；亮的灯请换一个符号".into(),
        LitInOtherCase { found, lit } => format!("棋盘里写的是 {found}，表示亮灯的符号却是 {lit}；请统一大小写"),
        ThirdSymbol { found, lit } => {
            format!("{found} 既不是表示亮灯的 {lit}，也不是棋盘里表示灭灯的那个符号；请只用两种符号")
        }
        OnOrOff { found } => format!("{found} 可能表示亮，也可能表示灭；请指明哪个符号表示亮灯"),
        EitherOn { one, other } => format!("{one} 和 {other} 都可能表示亮；请指明哪个符号表示亮灯"),
        BothOff { mark } => format!("{mark} 和 `0` 都可能表示灭；请只用一种，空洞写 `_`，或者指明哪个符号表示亮灯"),
        NotALight { found, states } => {
            format!(
                "{found} 不表示灯；请写 0 到 {} 的数字，或用 `.` 表示灭、另一个符号表示亮",
                states - 1
            )
        }
        PastStates { found, states } => {
            format!(
                "{found} 不在 {states} 种状态之内；请用 0 到 {}，或增加状态数；若从 1 数起，请给出状态的范围",
                states - 1
            )
        }
        HexMask { typed } => {
            format!("{typed} 像是十六进制（hex）掩码，而各游戏的位序不同；请逐行写出各灯，如 010/110/011")
        }
        WiringInProse => {
            format!("这像是在用文字描述每个按钮改变哪些灯；请写成连线文件，先写各灯，再写每个按钮：\n{WIRING_EXAMPLE}")
        }
        Markup => format!(
            "这是 XML 或 HTML，alloff 不读取这种格式；棋盘请写成 010/110/011 这样，或写成连线文件，先写各灯，再写每个按钮：\n{WIRING_EXAMPLE}"
        ),
        ListOfPairs { states } => format!(
            "这不是 {states} 种状态的棋盘，而 alloff 不读取数对的列表；如果它们是亮灯的位置，请改为写出整个棋盘，如 010/110/011；\
             如果它们是图的边，请写成连线文件：\n{GRAPH_EXAMPLE}"
        ),
        ListOfEdges { states } => format!(
            "这不是 {states} 种状态的棋盘，而像是边的列表，alloff 不读取这种格式；请把图写成连线文件，\
             让每个按钮改变自己的灯和相邻的灯：\n{GRAPH_EXAMPLE}"
        ),
        ListOfSteps => "棋盘的格子不带正负号，除非状态是 -3..3 这样的范围；如果这是每个按钮所走档数的列表，请把它作为矩阵给出".into(),
        OtherForm => format!(
            "这不是 alloff 能读取的格式；棋盘请写成 010/110/011 这样，或写成连线文件，先写各灯，再写每个按钮：\n{WIRING_EXAMPLE}"
        ),
        NotAFlipId => "这不是 Flip 的游戏 ID（形如 3x3:MATRIX,GRID）；请复制游戏 ID，不要复制随机种子".into(),
        FlipLengths {
            size,
            found: [matrix, grid],
            wanted: [first, second],
        } => {
            format!(
                "{size} 的 Flip 游戏在逗号前后应各有 {first} 和 {second} 位十六进制数，这里却是 {matrix} 和 {grid} 位；请复制完整的 ID"
            )
        }

        NotAPress { typed } => format!("{typed} 不是一次按动；请写成 (行,列)，如 (1,2)"),
        PressGridSize { found, wanted } => format!("按法网格是 {found}；请改成 {wanted}，或列出 (行,列) 坐标"),
        PressOffBoard { row, column, size } => {
            format!(
                "({row},{column}) 在棋盘之外；棋盘的范围是 (1,1) 到 ({},{})",
                size.rows, size.columns
            )
        }
        PressOnHole { row, column } => format!("({row},{column}) 是空洞，没有按钮；请删去它"),
        PairsOrGrid => "棋盘只有两列，这既可能是坐标，也可能是次数的网格；请改用文本，如 (1,1) (2,2) 或 11/22".into(),
        NotACount { typed } => format!("{typed} 不是按键的次数；请给出不小于 0 的整数"),
        TooManyRepeats { most } => format!("一个按钮最多连按 {most} 次；请减少次数"),

        Toml { cause } => format!("这里不是合法的 TOML（{cause}）；请改正"),
        Unquoted { name } => format!("TOML 里不是拉丁字母的名称要加引号；请写成 \"{name}\""),
        WidePunctuation { typed, meant } => format!("TOML 不接受全角或弯的 `{typed}`；请改用半角的 `{meant}`"),
        UnknownKey { key, known } => format!("这里没有 {key} 这个键；可用的键是 {known}"),
        NoStart => "缺少 `start`；请在 [buttons] 之前加一行，如 start = { A = 1, B = 0 }".into(),
        NoButtons => "缺少 `buttons`；请加上 [buttons] 表，或用 `seen` 记下看到的每次按动".into(),
        NotATable { example } => format!("这里应是一个表，如 {example}"),
        NotInRange { typed, least, most } => format!("{typed} 应是 {least} 到 {most} 的整数"),
        StateCount { found } => format!("`states` 有 {found} 个名称；请给出 2 到 {STATES} 个"),
        UnnamedState { typed, states } => {
            format!(
                "{typed} 不是状态；请用 0 到 {}，或给状态命名，如 states = [\"down\", \"up\"]",
                states - 1
            )
        }
        NotLights { button } => format!(
            "请给 {button} 列出它影响的灯，如 [\"A\", \"B\"] 或 \"A B\"，或各灯前进的档数，如 {{ A = 1, B = -1 }}"
        ),
        UnnamedSteps => {
            "这像是给每盏灯各写了一个档数的列表，连线文件不接受这种写法；请写明每个档数属于哪盏灯，如 left = { A = 1, B = -1 }，或把档数单独作为矩阵给出".into()
        }
        NotSteps { typed } => format!("{typed} 不是档数；请写成 2 或 -1 这样的整数"),
        RangeOfLights { typed } => format!("{typed} 像是一个范围，连线里不能这样写；请逐个写出各灯，如 \"3 4 5\""),
        KeyAmongButtons { key } => format!("{key} 写在这里会被当作按钮；请把它移到 [buttons] 之前"),
        NotAName => "这不是名称；请给名称加上引号".into(),
        LightWithoutState { name } => format!("这里没有给出灯 {name} 的状态；请写出每一盏灯"),
        NotAGoal { typed } => {
            format!("{typed} 不是目标；请用 \"off\"、\"on\"、\"same\"、某个状态，或像 start 那样的表")
        }
        NotALayout => "layout 应是各行的列表，如 [\"A B\", \"_ C\"]".into(),
        LaidOutTimes { name, times } => {
            format!("灯 {name} 在 layout 里出现了 {times} 次；每盏灯请恰好写一次，空位写 `_`")
        }
        StateNames { found, states } => format!("状态有 {states} 种，名称却有 {found} 个；请给每种状态一个名称"),
        SeenLacks { key } => format!("`seen` 的这一条缺少 `{key}`；每一条都要有 `press` 和 `lights`"),
        SeenDiffers { button, earlier, entry } => {
            format!(
                "按钮 {button} 在 `seen` 的第 {earlier} 条和第 {entry} 条里效果不同；请核对这两条、它们之前的灯，以及状态数"
            )
        }
        SeenDiffersFromListed { button, entry } => {
            format!("按钮 {button} 在 `seen` 第 {entry} 条里的效果与 [buttons] 所写的不同；请改正其中一处")
        }

        NotPbm => "这不是 PBM 文件（应以 P1 或 P4 开头）；请另存为黑白位图".into(),
        PbmHeader => "PBM 的文件头被截断，或缺少宽度、高度；请重新保存".into(),
        PbmCutOff { row, rows } => format!("PBM 的文件头写明有 {rows} 行，但在第 {row} 行就断了；请重新保存"),
        PbmPixel { row, column, byte } => {
            format!(
                "PBM 的第 {row} 行第 {column} 列是 `{}`；请写 0 或 1",
                byte.escape_ascii()
            )
        }
        PbmGoesOn { size } => {
            format!(
                "PBM 在文件头写明的 {} 行 {} 列之后还有内容；请改正文件头",
                size.rows, size.columns
            )
        }
        PbmSecondImage => "这个 PBM 里还有第二幅图像；请每个文件只存一个棋盘".into(),
        PbmStates { states } => format!("PBM 只有两种状态，存不下 {states} 种；请写成文本或图片"),
        StreamedGoal => "流式求解图像时，目标只能是全灭或全亮；请改用求解器".into(),
        ImageChanged => "图像在读取过程中被改动了；请重试".into(),
    }
}
