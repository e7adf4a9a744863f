//! Tables that are drawn: with bars between their entries, or with a box around each, as in `[x][ ][x]`.
//!
//! ```text
//! | 1 | 0 |      +--+--+      ┌───┬───┐
//! |---|---|      |##|  |      │ # │ . │
//! | 0 | 1 |      +--+--+      └───┴───┘
//! ```
//!
//! On a lone line a bar ends a row. A *divider* is a line that only separates or frames the rows.

use super::lines::{Line, words};
use crate::lights::notation::cells::{Spelling, is_wordy};
use crate::lights::notation::entry::Entry;
use crate::text::{Cursor, is_blank, is_gap, narrow};

/// Markdown's divider usually has at least this many dashes for each column.
const USUAL_DASHES: usize = 3;

pub fn is_bar(character: char) -> bool {
    matches!(narrow(character), '|' | '│' | '┃' | '║')
}

fn is_stroke(character: char) -> bool {
    matches!(narrow(character), '-' | '=' | '─' | '━' | '═')
}

fn is_box_drawing(character: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&character)
}

/// Where lines meet in a drawn table.
fn is_junction(character: char) -> bool {
    narrow(character) == '+' || (is_box_drawing(character) && !is_bar(character) && !is_stroke(character))
}

/// Whether a line has strokes, and nothing that a divider could not have.
fn is_strokes(line: &str) -> bool {
    let is_drawn = |c| is_stroke(c) || is_junction(c) || is_bar(c) || is_blank(c) || c == ':';
    line.chars().all(is_drawn) && line.contains(is_stroke)
}

/// What stands between the bars of a line, if it is not blank.
fn written_pieces(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_bar).filter(|piece| !piece.trim().is_empty())
}

/// How the lines of one text are drawn.
#[derive(Default)]
pub struct Drawing<'a> {
    /// Whether bars part entries, and so end no rows.
    has_columns: bool,
    has_left_frame: bool,
    has_right_frame: bool,
    /// Whether a line of strokes alone is a divider.
    has_dividers: bool,
    /// How an entry is written that has only strokes, if such a line of entries is a row of lights that are off.
    strokes_as_cell: Option<&'a str>,
    /// A line that is such a row, unless it is the divider that Markdown has in its place.
    pub doubtful_line: Option<usize>,
    /// Markdown needs a header, so a table that has no use for one leaves it blank.
    pub empty_header: Option<usize>,
}

impl<'a> Drawing<'a> {
    pub fn of(lines: &[Line<'a>], spelling: Spelling) -> Self {
        let mut drawing = Self::default();
        let bodies = || lines.iter().map(|line| line.body.trim_matches(is_blank));
        let has_bars = bodies().any(|line| line.contains(is_bar));
        if bodies().any(is_strokes) {
            let is_titled = |line: &&str| words(line).any(|word| is_wordy(word, spelling));
            let rows = || bodies().filter(|line| !is_strokes(line) && (line.contains(is_bar) || !is_titled(line)));
            let has_other_off =
                rows().any(|row| row.contains(['0', '.'])) && !rows().any(|row| row.contains(is_stroke));
            drawing.has_dividers = has_bars || has_other_off || spelling.is_of_steps();
            drawing.strokes_as_cell = strokes_as_cell(bodies(), rows()).filter(|_| !spelling.is_of_steps());
        }
        if !has_bars {
            return drawing;
        }
        let is_divider = |line: &&str| drawing.is_divider(Line::of(line));
        let barred: Vec<&str> = bodies()
            .filter(|line| line.contains(is_bar) && !is_divider(line))
            .collect();
        let dividers: Vec<&str> = bodies().filter(is_divider).collect();
        // A divider such as `--+--` shows that the rows are open at that end, even if their end cells are all blank.
        let crossed = || dividers.iter().filter(|line| line.contains(is_junction));
        drawing.has_left_frame =
            barred.iter().all(|line| line.starts_with(is_bar)) && !crossed().any(|line| line.starts_with(is_stroke));
        drawing.has_right_frame =
            barred.iter().all(|line| line.ends_with(is_bar)) && !crossed().any(|line| line.ends_with(is_stroke));
        let is_framed = drawing.has_left_frame && drawing.has_right_frame;
        let has_inner_bars = barred.iter().any(|line| drawing.pieces(line).nth(1).is_some());
        // With no frame, `11|00` is more likely two rows of a board than two wide cells.
        let is_row = |piece: &str| {
            let is_wide_cell = is_framed && piece.chars().all(|c| piece.starts_with(c));
            spelling.is_run(piece)
                && !piece.starts_with(['[', '*'])
                && !is_wordy(piece, spelling)
                && !is_wide_cell
                && !spelling.is_of_steps()
        };
        let has_two_entries = is_framed || barred.iter().any(|line| written_pieces(line).nth(1).is_some());
        let has_rows_between = barred.iter().all(|line| drawing.pieces(line).any(is_row));
        drawing.has_columns =
            has_inner_bars && (!dividers.is_empty() || (barred.len() > 1 && has_two_entries && !has_rows_between));
        if drawing.has_columns && is_framed {
            drawing.find_markdown(lines, dividers.len());
        }
        drawing
    }

    /// In Markdown, the second line of a table is its only divider.
    fn find_markdown(&mut self, lines: &[Line], dividers: usize) {
        let mut drawn = (0..lines.len()).filter(|&number| lines[number].body.contains(is_bar));
        let (Some(first), Some(second)) = (drawn.next(), drawn.next()) else {
            return;
        };
        let is_first_blank = written_pieces(lines[first].body).next().is_none();
        if dividers == 0 && is_strokes(lines[second].body) {
            self.doubtful_line = Some(second);
        }
        if is_first_blank && dividers <= 1 && is_strokes(lines[second].body) {
            self.empty_header = Some(first);
        }
    }

    pub fn is_divider(&self, line: Line) -> bool {
        let is_cells = || {
            let is_cell = |piece| Some(piece) == self.strokes_as_cell;
            line.text.contains(is_bar) && written_pieces(line.text.trim()).all(is_cell)
        };
        let has_corners = || line.text.contains(is_box_drawing);
        is_strokes(line.text) && (self.has_dividers || has_corners()) && !is_cells()
    }

    /// What stands between the bars of a line, inside its frame.
    fn pieces<'l>(&self, line: &'l str) -> impl Iterator<Item = &'l str> + use<'l> {
        let mut line = line.trim_matches(is_blank);
        if self.has_left_frame {
            line = line.strip_prefix(is_bar).unwrap_or(line);
        }
        if self.has_right_frame {
            line = line.strip_suffix(is_bar).unwrap_or(line);
        }
        line.split(is_bar).map(|piece| piece.trim_matches(is_gap))
    }

    /// The entries of a line, if bars part them. One may be boxed, or bold as in Markdown.
    pub fn entries<'l>(&self, line: &'l str) -> Option<Vec<Entry<'l>>> {
        let entry = |piece: &'l str| {
            let between = |opening, closing| piece.strip_prefix(opening)?.strip_suffix(closing);
            let bold = between("**", "**").filter(|inside| inside.contains(char::is_alphanumeric));
            Entry::Word(between("[", "]").or(bold).map_or(piece, str::trim))
        };
        (self.has_columns && line.contains(is_bar)).then(|| self.pieces(line).map(entry).collect())
    }
}

/// How a light that is off is written, if a line such as `|--|--|` is a row of those. It is if another row has the very
/// same entry, or if the strokes are few and all the other entries are one symbol, which must then mean on.
fn strokes_as_cell<'a>(lines: impl Iterator<Item = &'a str>, rows: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let barred_rows: Vec<&str> = rows.filter(|row| row.contains(is_bar)).collect();
    let others = || {
        barred_rows
            .iter()
            .flat_map(|row| row.trim_matches(is_bar).split(is_bar))
    };
    let first = others().next();
    let is_one_symbol = others().all(|piece| Some(piece) == first && !piece.contains(char::is_numeric));
    let has_inner_bars = others().count() > barred_rows.len();
    let is_cell = |strokes: &&str| {
        let is_as_wide = first.is_none_or(|first| first.chars().count() == strokes.chars().count());
        let is_short = strokes.trim().len() < USUAL_DASHES;
        let is_framed_row = !has_inner_bars && first.is_some();
        !strokes.contains(|c| is_junction(c) || is_box_drawing(c) || c == ':')
            && (others().any(|piece| piece == *strokes)
                || (is_as_wide && (is_framed_row || (is_one_symbol && is_short))))
    };
    let lines_of_strokes = lines.filter(|line| is_strokes(line) && line.contains(is_bar));
    let mut spellings: Vec<&str> = lines_of_strokes
        .filter_map(|line| written_pieces(line).next())
        .collect();
    spellings.dedup();
    // A table has one spelling for its dividers and one for its cells, so more need not be tried.
    spellings.into_iter().take(2).find(is_cell)
}

/// The rows of a line that has nothing but boxes. A lone `[1], [0], [1]` has none: it is a list of rows.
pub fn boxed_rows<'a>(line: &'a str, is_one_line: bool, spelling: Spelling) -> Option<Vec<Vec<Entry<'a>>>> {
    let mut cursor = Cursor { rest: line };
    let mut rows = vec![Vec::new()];
    loop {
        cursor.take_while(is_gap);
        match cursor.advance() {
            None => break,
            Some('/' | '|') => rows.push(Vec::new()),
            Some('[' | '(' | '{') => {
                let inside = cursor.take_while(|c| !"[](){}".contains(c)).trim();
                cursor
                    .eat("])}")
                    .filter(|_| inside.is_empty() || spelling.cell(inside).is_some())?;
                rows.last_mut()?.push(Entry::Word(inside));
            }
            Some(_) => return None,
        }
    }
    rows.retain(|row| !row.is_empty());
    let is_list = is_one_line && rows.len() == 1 && line.contains(',');
    let has_boxes = rows.iter().any(|row| row.len() > 1) || line.contains("[ ]");
    (has_boxes && !is_list).then_some(rows)
}
