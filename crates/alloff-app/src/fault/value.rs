//! What can be wrong with the value of an option, a state of the rings, or a pile.

use super::Cause;
use crate::pieces::RINGS;
use crate::{faults, say};
use alloff::Quoted;

faults! {
    /// A value that cannot be used.
    ValueFault, as Cause::Value, in voice:

    NotInRange { least: u64, most: u64 } is OutOfRange => say!(
        voice,
        "give a number from {least} to {most}",
        "请给出 {least} 到 {most} 的数"
    );
    NotAtLeast { least: u64 } is OutOfRange => say!(voice, "give {least} or more", "请给出不小于 {least} 的数");
    NotSeconds is OutOfRange => say!(voice, "give a number of seconds, 0 or more", "请给出不小于 0 的秒数");
    SizeWithStar is Syntax => say!(
        voice,
        "write rows x columns with the letter x, as in 5x6",
        "行数和列数之间请用字母 x，如 5x6"
    );
    NotALanguage { typed: Quoted } is Syntax => say!(
        voice,
        "{typed} is not a language; use en or zh",
        "{typed} 不是语言；请用 en 或 zh"
    );
    CountAsRingState { typed: String } is Ambiguous => say!(
        voice,
        "`{typed}` is not a 0 or 1 for each ring. For that many rings, use {rings_example}; for a start given \
         as a number, {number_example}",
        "`{typed}` 不是每环一位的 0 和 1。要指定环数，请用 {rings_example}；要用一个数表示起始状态，请用 {number_example}",
        rings_example = voice.example("rings", typed),
        number_example = voice.example("number", typed)
    );
    StateOrCount { typed: String } is Ambiguous => say!(
        voice,
        "`{typed}` may be the state of two rings, or the number of rings; for that many rings, write {example} in its place",
        "`{typed}` 可能是两个环的状态，也可能是环数；如果是环数，请改写成 {example}",
        example = voice.example("rings", typed)
    );
    SeveralRingStates { states: usize } is Syntax => say!(
        voice,
        "there are {states} states; put one with spaces in quotes, and give the goal with {to_option}",
        "给出了 {states} 个状态；带空格的状态请加引号，目标请用 {to_option} 给出",
        to_option = voice.option("to")
    );
    RingCount { given: usize, found: usize } is Mismatch => say!(
        voice,
        "{rings_option} says {given}, but a state has {found}; leave {rings_option} out, or write every ring",
        "{rings_option} 指定了 {given}，状态里却有 {found} 个；请去掉 {rings_option}，或写全每个环",
        given = RINGS.count(given, voice),
        rings_option = voice.option("rings")
    );
    PilesNeedBound { piles: usize } is Ambiguous => say!(
        voice,
        "with {piles} piles, say which take limits the next; add {bound_example} for the last take from the same \
         pile, or {other_example} for the last take from any pile",
        "有 {piles} 堆石子，需要指明规则：每堆的上限由上一次从这一堆取的颗数决定，用 {bound_example}；\
         各堆共用一个上限，由上一手决定，用 {other_example}",
        bound_example = voice.example("bound", "each"),
        other_example = voice.example("bound", "shared")
    );
    TakesWithCommas { typed: Quoted } is Syntax => say!(
        voice,
        "the commas in {typed} do not mark thousands; put spaces between takes",
        "{typed} 中的逗号不是千位分隔符；各手之间请用空格分开"
    );
}
