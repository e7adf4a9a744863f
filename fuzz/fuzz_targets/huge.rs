/// Whether a text may hold a power of millions of digits. Those are within the limits, but each takes
/// seconds, which would starve the fuzzer.
pub fn has_huge_power(text: &str) -> bool {
    let digits = |rest: &str| {
        rest.chars()
            .take_while(|&c| c.is_numeric() || c.is_whitespace() || "+_,".contains(c))
            .filter(|c| c.is_numeric())
            .count()
    };
    let is_stacked = text.contains(['^', '*']) && text.contains(['e', 'E']);
    is_stacked
        || text
            .split(['e', 'E', '^', '*'])
            .skip(1)
            .any(|exponent| digits(exponent) > 3)
}
