//! The keys at the top of a wiring file.

pub const KEYS: [&str; 9] = [
    "states",
    "start",
    "goal",
    "layout",
    "buttons",
    "seen",
    "both_ways",
    "ends",
    "fewest",
];

/// A table under one of these is a key that strayed, and never the steps of a button. The keys of a mechanism hold no
/// table, so a button may have such a name.
pub const KEYS_OF_NO_BUTTON: [&str; 6] = ["states", "start", "goal", "layout", "buttons", "seen"];
