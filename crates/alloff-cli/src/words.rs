//! Small pieces of English.

/// `1 press`, `2 presses`.
pub fn counted(count: impl ToString, one: &str, many: &str) -> String {
    let count = count.to_string();
    format!("{count} {}", if count == "1" { one } else { many })
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} {conjunction} {last}", first.join(", ")),
        _ => items.concat(),
    }
}

/// ASCII text, with its middle left out if it is long.
pub fn abridged(text: impl ToString, unit: &str) -> String {
    let text = text.to_string();
    if text.len() <= 80 {
        text
    } else {
        format!("{}...{} ({} {unit})", &text[..20], &text[text.len() - 20..], text.len())
    }
}
