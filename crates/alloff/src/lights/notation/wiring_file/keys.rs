//! The keys at the top of a wiring file.

pub const KEYS: [&str; 6] = ["states", "start", "goal", "layout", "buttons", "seen"];
