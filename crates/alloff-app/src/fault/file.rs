//! What can go wrong with a file or a stream.

use super::Cause;
use crate::{faults, say};

/// The most of a file that is held whole, and the longest line of one that is not.
pub const MOST_BYTES: usize = MOST_MEBIBYTES << 20;
const MOST_MEBIBYTES: usize = 512;

faults! {
    /// A file or a stream that cannot be read or written.
    FileFault, as Cause::File, in voice:

    CannotRead(cause: alloff::Error) is Read => {
        let cause = cause.say(voice);
        say!(voice, "cannot read it: {cause}", "无法读取：{cause}")
    };
    CannotWrite { name: String, cause: alloff::Error } is Write => {
        let cause = cause.say(voice);
        say!(voice, "cannot write {name}: {cause}", "无法写入 {name}：{cause}")
    };
    CannotPrint(cause: alloff::Error) is Write => {
        let cause = cause.say(voice);
        say!(voice, "cannot write to stdout: {cause}", "无法写到标准输出：{cause}")
    };
    /// Whoever read stdout has gone. The command then ends quietly.
    ClosedPipe is Write => say!(voice, "stdout was closed", "标准输出已关闭");
    ReadOnly { name: String } is Write => say!(
        voice,
        "cannot write {name}: it is read-only; choose another name",
        "无法写入 {name}：它是只读的；请换一个文件名"
    );
    OutOfMemory is Limit => say!(
        voice,
        "there is not enough memory for this input; make it smaller, or allow more memory",
        "内存不足，无法处理这个输入；请把它改小，或允许使用更多内存"
    );
    StdinTwice is Syntax => say!(
        voice,
        "stdin can be read only once; give `-` for one value, and the other in full",
        "标准输入只能读一次；请只让一个值用 `-`，另一个直接写出"
    );
    NotText is Syntax => say!(
        voice,
        "this is not UTF-8 text; save it as UTF-8",
        "这不是 UTF-8 文本；请另存为 UTF-8"
    );
    TextTooLong is Limit => say!(
        voice,
        "this is past the limit of {MOST_MEBIBYTES} MiB of text; a large board can be a PBM",
        "文本超出了 {MOST_MEBIBYTES} MiB 的上限；大棋盘可以存成 PBM"
    );
    BoardAsFileName { typed: String } is Syntax => say!(
        voice,
        "there is no file {typed}; to give it as a board, write `--board {typed}`",
        "没有名为 {typed} 的文件；如果它是棋盘，请写 `--board {typed}`"
    );
    OutputFormat { name: String } is Syntax => say!(
        voice,
        "the format of {name} is unclear; end its name in .txt, .pbm, .png or .svg",
        "看不出 {name} 的格式；文件名请以 .txt、.pbm、.png 或 .svg 结尾"
    );
    OutputIsInput { name: String } is Write => say!(
        voice,
        "{output_option} would replace {name}, which this command reads; choose another name",
        "{output_option} 会覆盖这条命令要读取的 {name}；请换一个文件名",
        output_option = voice.option("output")
    );
    PbmOutput is Mismatch => say!(
        voice,
        "a PBM holds only a two-state grid; use .txt, .png or .svg",
        "PBM 只能存两种状态的网格；请用 .txt、.png 或 .svg"
    );
    PbmHoles is Mismatch => say!(
        voice,
        "a PBM cannot hold holes; use .txt, .png or .svg",
        "PBM 存不了空洞；请用 .txt、.png 或 .svg"
    );
    OrderOutput { most_side: usize } is Mismatch => say!(
        voice,
        "a PBM cannot hold an order of presses, nor can a picture past {most_side} cells a side; use .txt",
        "PBM 存不了按键的顺序，每边超过 {most_side} 格的图片也存不了；请用 .txt"
    );
    /// A picture, where only text is read.
    PictureAsText is Syntax => say!(
        voice,
        "this is a picture, but only text is read here; type it, or save it as CSV",
        "这是图片，但这里只能读取文本；请直接输入，或存成 CSV"
    );
    Document is Syntax => say!(
        voice,
        "this is a document or an archive; copy the board into a text file, export its sheet as CSV, or take a screenshot",
        "这是文档或压缩包；请把棋盘复制到文本文件里，把工作表导出为 CSV，或者截图"
    );
    Workbook is Syntax => say!(
        voice,
        "this is a workbook; export the board's sheet as CSV",
        "这是工作簿；请把棋盘所在的工作表导出为 CSV"
    );
    PictureTooLarge is Limit => say!(
        voice,
        "the picture is past the limit of {MOST_MEBIBYTES} MiB; shrink a screenshot, or save a board as a PBM",
        "图片超出了 {MOST_MEBIBYTES} MiB 的上限；截图请缩小，棋盘请存成 PBM"
    );
    PngDamaged is Syntax => say!(
        voice,
        "the PNG is damaged or cut off; save it again",
        "PNG 已损坏或被截断；请重新保存"
    );
    PngPalette { index: usize } is Syntax => say!(
        voice,
        "the PNG is damaged: a pixel has colour {index}, which its palette lacks; save it again",
        "PNG 已损坏：有像素用了调色板里没有的第 {index} 号颜色；请重新保存"
    );
    MovesOutput is Mismatch => say!(
        voice,
        "this puzzle is too large for a picture of its moves; write them to a .txt file",
        "这个谜题太大，无法把各步画成图；请写入 .txt 文件"
    );
}
