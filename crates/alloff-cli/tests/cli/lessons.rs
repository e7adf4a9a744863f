//! The method that `--explain` is asked for.

use crate::alloff;

#[test]
fn a_method_is_shown_or_the_steps_say_why_not() {
    for (options, told) in [
        ("--size 5x6 --explain=first-row", "There are 2^5 = 32 tries"),
        (
            "--size 20 --explain=first-row",
            "Of the 2^20 = 1048576 tries, these are a few",
        ),
        ("--size 70x90 --explain=first-row", "Here there are 2^70 tries"),
        (
            "--board 1000/0000/0000/0000 --explain=first-row",
            "Every try leaves a light on",
        ),
        (
            "--board 1000/0000/0000/0000 --explain=chase",
            "no top button changes the bottom row",
        ),
        ("--board 000/010/111 --explain", "top button  adds"),
        ("--size 3 --explain=equations", "equation"),
        ("--size 5 --explain=equations", "the limit for equations is 16"),
        (
            "--size 3 --rule king --explain=chase",
            "needs a whole grid under the usual rule",
        ),
    ] {
        let ran = alloff(&format!("lights solve {options}"), "");
        assert!(ran.out.contains(told), "{options}: {}", ran.out);
    }
    assert!(
        alloff("lights solve --size 3 --explain=guess", "")
            .err
            .contains("first-row")
    );
}
