//! What is wrong with a preset, or with the input beside it.

use super::Cause;
use crate::pieces::{LIGHTS, any_of};
use crate::voice::{Front, Voice};
use crate::wording::Saying;
use crate::{faults, say};
use alloff::Quoted;

/// Where the reader finds every preset.
fn list(voice: Voice) -> &'static str {
    match voice.front {
        Front::Command | Front::Page => "`alloff lights presets`",
        Front::Python | Front::JavaScript => "`lights.presets()`",
    }
}

faults! {
    /// A preset that cannot be read, or that the input does not fit.
    PresetFault, as Cause::Preset, in voice:

    Unknown { typed: Quoted, nearest: Vec<String> } is Syntax => {
        let list = list(voice);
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
            "no preset is named {typed}; {guess}{list} lists them all, and the name of your own file ends in .toml",
            "没有名为 {typed} 的预设；{guess}{list} 可列出全部，自己的预设文件名应以 .toml 结尾"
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
            "matrix" => say!(
                voice,
                "each puzzle of this game has links of its own; give them with {name}, a row for each button",
                "这个游戏的每道题连线都不同；请用 {name} 给出，每个按钮一行"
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
    /// A table of links has more or fewer lights than the game.
    Lights { found: usize, wanted: usize } is Mismatch => say!(
        voice,
        "the table has columns for {lights}, but the preset is for {wanted}; give each button's steps for each of them",
        "表格有 {lights}的列，预设却是 {wanted} 盏；请给出每个按钮让每盏灯走的档数",
        lights = LIGHTS.count(found, voice)
    );
}
