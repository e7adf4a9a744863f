//! What is wrong with a preset, or with the input beside it.

use super::Cause;
use crate::pieces::{BUTTONS, LIGHTS, any_of};
use crate::wording::Saying;
use crate::{faults, say};
use alloff::Quoted;

faults! {
    /// A preset that cannot be read, or that the input does not fit.
    PresetFault, as Cause::Preset, in voice:

    Unknown { typed: Quoted, nearest: Vec<String> } is Syntax => {
        let list = voice.command("lights presets");
        let guess = match nearest[..] {
            [] => String::new(),
            _ => say!(
                voice,
                "try {names}; ",
                "可以试试 {names}；",
                names = any_of(nearest, voice)
            ),
        };
        say!(
            voice,
            "no preset is named {typed}; {guess}`{list}` lists them all, and the name of your own file ends in .toml",
            "没有名为 {typed} 的预设；{guess}`{list}` 可列出全部，自己的预设文件名应以 .toml 结尾"
        )
    };
    Toml { cause: String } is Syntax => say!(
        voice,
        "this is not valid TOML ({cause}); write each line like `size = \"3x3\"`, with plain quotes around text",
        "这不是有效的 TOML（{cause}）；每行请写成 `size = \"3x3\"` 的样子，文字两边加半角引号"
    );
    UnknownKey { key: Quoted, known: Vec<&'static str> } is Syntax => say!(
        voice,
        "a preset has no key {key}; use {known}",
        "预设没有 {key} 这个键；请用 {known}",
        known = any_of(known, voice)
    );
    /// It has the key with which a wiring file names its lights.
    WiringFile is Syntax => say!(
        voice,
        "this is a wiring file; give it as the puzzle, or put its keys under `[wiring]` to make it a preset",
        "这是连线文件；请把它直接作为谜题给出，或把它的键放到 `[wiring]` 之下做成预设"
    );
    /// A key that is no option has a value of the wrong form.
    Misshapen { example: &'static str } is Syntax => say!(
        voice,
        "this key has a value of another form; write it like `{example}`",
        "这个键的值形式不对；请写成 `{example}` 的样子"
    );
    /// An option that the game needs was not given. `about` says how to copy its puzzle.
    Lacks { option: &'static str, about: Saying } is Syntax => {
        let name = voice.option(option);
        let need = match *option {
            "links" => say!(
                voice,
                "each puzzle of this game has links of its own; say what each button moves, as in {example}, or give a \
                 table with {matrix}, or let `{coach}` find them",
                "这个游戏的每道题连线都不同；请写出每个按钮带动什么，如 {example}，或用 {matrix} 给出表格，或让 `{coach}` 带你试出来",
                example = voice.example(option, "A: A B; B: B C"),
                matrix = voice.option("matrix"),
                coach = voice.command("lights coach")
            ),
            _ => say!(
                voice,
                "a preset has only the rules; give the lights with {name}",
                "预设里只有规则；请用 {name} 给出各灯的状态"
            ),
        };
        match about.say(voice) {
            about if about.is_empty() => need,
            about => format!("{need}\n{about}"),
        }
    };
    /// Why a board does not have the preset's size.
    Size(misfit: Box<Cause>) is Mismatch => say!(
        voice,
        "{misfit} (the size is the preset's, and {size} overrides it)",
        "{misfit}（大小来自预设，可以用 {size} 另行指定）",
        misfit = misfit.say(voice),
        size = voice.option("size")
    );
    /// The links have more or fewer lights than the game.
    Lights { found: usize, wanted: usize } is Mismatch => say!(
        voice,
        "the links are of {lights}, but the preset is for {wanted}; give each button's steps for each of them",
        "连线里有 {lights}，预设却是 {wanted} 盏；请给出每个按钮让每盏灯走的档数",
        lights = LIGHTS.count(found, voice)
    );
    /// Each light of the game is a button, and a table is not square.
    NotSquare { buttons: usize, lights: usize } is Mismatch => say!(
        voice,
        "in this game each light is a button, but the table has {buttons} and {lights}; give it a row and a column for \
         each, or list what each moves, as in {example}",
        "这个游戏里每盏灯就是一个按钮，表格却有 {buttons}和 {lights}；请给每盏灯各写一行一列，或写出每个带动什么，如 {example}",
        buttons = BUTTONS.count(buttons, voice),
        lights = LIGHTS.count(lights, voice),
        example = voice.example("links", "A: B- C+; D: E-")
    );
    /// The preset's own words for a board that is of another puzzle of its game.
    OtherShape(words: Saying) is Mismatch => words.say(voice);
    NotAClockMove { typed: Quoted } is Syntax => say!(
        voice,
        "{typed} is no move of a scramble; write the pins, the hours and + or -, as in UR2+ or ALL1-, and y2 to turn the clock over",
        "{typed} 不是打乱公式里的一步；请写出针、格数和正负号，如 UR2+ 或 ALL1-，翻面写 y2"
    );
    ClockDials { found: usize } is Mismatch => say!(
        voice,
        "a clock has 18 dials, or 14 without the corners of its back, but these are {found}; give the front by rows, and then the back",
        "魔表有 18 个表盘，不算背面的四角是 14 个，这里却有 {found} 个；请先逐行写正面，再写背面"
    );
    /// `corner` counts the front's in reading order. `hours` are those on the front and on the back.
    ClockCorner { corner: usize, hours: [i64; 2] } is Mismatch => say!(
        voice,
        "the front's {corner} corner shows {front}, and the dial behind it {back}, but they must add up to 12; turn the \
         clock over from left to right, with 12 at the top, and read both again",
        "正面{corner}角是 {front}，它背后的表盘是 {back}，而两者之和应是 12；请保持 12 点朝上，左右翻面，再核对这两个表盘",
        corner = match corner {
            0 => say!(voice, "top-left", "左上"),
            1 => say!(voice, "top-right", "右上"),
            2 => say!(voice, "bottom-left", "左下"),
            _ => say!(voice, "bottom-right", "右下"),
        },
        front = hours[0],
        back = hours[1]
    );
    ClockStates is Mismatch => say!(
        voice,
        "the states of a clock are its twelve hours; leave {states} out, or give 0..11 to have 0 for twelve",
        "魔表的状态就是十二个钟点；请去掉 {states}，或写 0..11，用 0 表示 12 点",
        states = voice.option("states")
    );
}
