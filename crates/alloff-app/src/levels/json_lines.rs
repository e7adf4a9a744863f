//! The lines of one JSON document, gathered until its brackets close.

pub struct JsonLines {
    pub text: String,
    /// Where it begins, from 1.
    pub line: usize,
    pub is_closed: bool,
    open: isize,
}

impl JsonLines {
    pub fn new(line: usize) -> Self {
        Self {
            text: String::new(),
            line,
            is_closed: false,
            open: 0,
        }
    }

    /// Whether a line begins the next record of JSON Lines, so that this one was cut off.
    pub fn is_ended_by(&self, line: &str) -> bool {
        let first_key = |record: &'_ str| record.strip_prefix("{\"")?.split('"').next().map(str::to_owned);
        first_key(line).is_some()
            && first_key(line) == first_key(&self.text)
            && !self.text.trim_end().ends_with(['[', ',', ':'])
    }

    /// Adds a line, and returns whether the document ends with it.
    pub fn push(&mut self, line: &str) -> bool {
        // No string of JSON runs past its line.
        let mut in_string = false;
        let mut is_escaped = false;
        for byte in line.bytes() {
            match byte {
                _ if std::mem::take(&mut is_escaped) => {}
                b'\\' => is_escaped = in_string,
                b'"' => in_string = !in_string,
                b'[' | b'{' if !in_string => self.open += 1,
                b']' | b'}' if !in_string => self.open -= 1,
                _ => {}
            }
        }
        self.text.extend([line, "\n"]);
        self.is_closed = self.open <= 0;
        self.is_closed
    }
}
