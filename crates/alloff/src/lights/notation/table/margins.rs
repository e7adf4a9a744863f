//! Sets apart what stands around the rows of a table: titles and footers, a header, a column of labels or of remarks, a line that gives
//! the size, and the empty rows and columns that a spreadsheet saves.

use super::Table;
use super::likeness::Likeness;
use super::lines::Line;
use crate::lights::notation::cells::{Spelling, is_wordy};
use crate::lights::notation::entry::{Entry, Row, counts_up};
use crate::text::{count, is_gap, narrow, offset_in};
use std::collections::HashSet;

/// So many numbers that count up are hardly a row or a column of cells by chance.
const SURELY_NUMBERED: usize = 4;
/// Fewer numbers count up too often by chance: a quarter of all pairs of lights are `0 1`.
const LIKELY_NUMBERED: usize = 3;
/// These stand over a column of names, and name no row.
const CORNERS: [&str; 9] = [
    "button", "switch", "lever", "statue", "slider", "name", "row", "按钮", "名称",
];

pub fn set_apart(table: &mut Table, spelling: Spelling) {
    let Some(likeness) = Likeness::of(&table.rows, spelling) else {
        return;
    };
    // A row that may be a divider must keep its number.
    let doubtful_text = table.doubtful_row.take().map(|row| table.rows[row].text);
    drop_blank_drawn_rows(table, spelling);
    drop_titles(table, &likeness);
    drop_size_line(table, likeness.spelling);
    drop_empty_columns(table);
    drop_remarks(table, likeness.spelling);
    take_numbered_header(table, likeness.spelling);
    take_labels(table, likeness.spelling);
    if let Some(text) = doubtful_text {
        table.doubtful_row = table.rows.iter().position(|row| std::ptr::eq(row.text, text));
    }
}

/// In a drawn table a blank entry is off, unless off is written as 0.
fn drop_blank_drawn_rows(table: &mut Table, spelling: Spelling) {
    let is_blank = |row: &Row| row.is_drawn && row.entries.iter().all(|entry| entry.is_empty());
    let body = || {
        table
            .rows
            .iter()
            .skip_while(|row| counts_up(row.entries.iter().copied()))
    };
    let has_zeros = || body().any(|row| row.is_drawn && row.entries.iter().skip(1).any(|entry| entry.word() == "0"));
    if table.rows.iter().any(is_blank) && (spelling.is_of_steps() || has_zeros()) {
        table.rows.retain(|row| !is_blank(row));
    }
}

fn drop_titles(table: &mut Table, likeness: &Likeness) {
    let rows = &mut table.rows;
    let is_kept = |row: &Row| likeness.is_row(row) || stated_sides(row).is_some();
    let (Some(mut first), Some(mut last)) = (rows.iter().position(is_kept), rows.iter().rposition(is_kept)) else {
        return;
    };
    if table.text.is_empty() {
        // A program's lists have at most a header.
        first = first.min(1);
        last = rows.len() - 1;
    }
    let names = |row: &Row| row.entries.iter().filter(|entry| !entry.is_empty()).count();
    let is_idle = |row: &Row| likeness.is_named_row(row) && names(row) == 1;
    let above = rows[..first].iter().rposition(|row| !is_idle(row));
    let header = above.filter(|&above| {
        let row = &rows[above];
        let is_set_apart = row.separator().is_none() && row.block != rows[first].block;
        // The first column of cells may only number the rows.
        let has_one_each = names(row) > 1 && names(row) + 1 >= likeness.width;
        has_one_each && row.label.is_none() && row.separator() == rows[first].separator() && !is_set_apart
    });
    if let Some(header) = header {
        // Under a header, a name with no entries is a button that moves nothing.
        first = header + 1;
        while rows
            .get(last + 1)
            .is_some_and(|row| is_idle(row) && row.block == rows[last].block)
        {
            last += 1;
        }
        table.header = Some(std::mem::take(&mut rows[header].entries));
    }
    table.has_title = first > 0 || last + 1 < rows.len();
    rows.truncate(last + 1);
    rows.drain(..first);
    // A title between the rows stays, and begins a block.
    let mut titles = 0;
    for row in rows {
        titles += usize::from(!likeness.is_row(row) && !is_idle(row));
        row.block += titles;
    }
}

/// The sides that a row gives, if it is written like `5x6`.
fn stated_sides(row: &Row) -> Option<[usize; 2]> {
    let (one, other) = Line::of(row.text)
        .body
        .split_once(|c| matches!(narrow(c), 'x' | 'X' | '×' | '*'))?;
    let side = |digits: &str| count(digits.trim_matches(is_gap)).filter(|&side| side > 1);
    Some([side(one)?, side(other)?])
}

/// Drops a first row such as `5`, `5 6` or `5x6` that gives the size of the rest, and could not be a row of it.
fn drop_size_line(table: &mut Table, spelling: Spelling) {
    let [first, second, ..] = &table.rows[..] else { return };
    let is_shown = |entry: &&Entry| !entry.is_empty();
    let numbers: Option<Vec<usize>> = first
        .entries
        .iter()
        .filter(is_shown)
        .map(|entry| count(entry.word()))
        .collect();
    let sides = match numbers.as_deref() {
        Some(&[side]) => [side; 2],
        Some(&[one, other]) => [one, other],
        _ => stated_sides(first).unwrap_or_default(),
    };
    let width = |row: &Row| {
        let shown = row.entries.iter().filter(|entry| row.is_drawn || is_shown(entry));
        shown
            .map(|&entry| spelling.cells_in(entry, row).unwrap_or(0))
            .sum::<usize>()
    };
    let rest = [table.rows.len() - 1, width(second)];
    let are_states = first
        .entries
        .iter()
        .filter(is_shown)
        .all(|&entry| spelling.states_in(entry, first) > 0);
    // `1 1/1` is a slip: good cells of the wrong count are a size only on a line of their own.
    let is_on_own_line =
        || table.text[table.offset_of(first.text)..table.offset_of(second.text)].contains(['\n', '\r']);
    let is_no_row = !are_states || (width(first) != width(second) && is_on_own_line());
    if (sides == rest || sides == [rest[1], rest[0]]) && is_no_row && second.label.is_none() {
        table.rows.remove(0);
        table.has_title = true;
    }
}

/// Drops the columns at either end that have nothing, and under a header any column that has nothing.
fn drop_empty_columns(table: &mut Table) {
    if table.rows.iter().any(|row| row.is_drawn) {
        return;
    }
    let mut is_used: Vec<bool> = Vec::new();
    let widest = table.rows.iter().map(|row| row.entries.len()).max().unwrap_or(0);
    let header = table
        .header
        .as_mut()
        .filter(|header| header.len() == widest || header.contains(&Entry::Word("")));
    let has_header = header.is_some();
    let mut lists: Vec<&mut Vec<Entry>> = header
        .into_iter()
        .chain(table.rows.iter_mut().map(|row| &mut row.entries))
        .collect();
    for list in &lists {
        is_used.resize(is_used.len().max(list.len()), false);
        for (is_used, entry) in is_used.iter_mut().zip(list.iter()) {
            *is_used |= !entry.is_empty();
        }
    }
    if let (false, Some(first), Some(last)) = (
        has_header,
        is_used.iter().position(|&is| is),
        is_used.iter().rposition(|&is| is),
    ) {
        is_used[first..last].fill(true);
    }
    for list in &mut lists {
        let mut is_used = is_used.iter();
        list.retain(|_| is_used.next() == Some(&true));
    }
}

/// Drops a last column that has only words, under a header.
fn drop_remarks(table: &mut Table, spelling: Spelling) {
    let Some(header) = &mut table.header else { return };
    let last = |row: &Row| {
        row.entries
            .last()
            .filter(|_| row.entries.len() == header.len())
            .map(|entry| is_wordy(entry.word(), spelling) || entry.is_empty())
    };
    let has_remark = |row: &Row| row.entries.last().is_some_and(|entry| !entry.is_empty());
    if table.rows.iter().all(|row| last(row) == Some(true))
        && table.rows.iter().any(has_remark)
        && !spelling.has_labels()
    {
        header.pop();
        for row in &mut table.rows {
            row.entries.pop();
        }
    }
}

fn side<'r, 'a>(rows: &'r [Row<'a>]) -> impl Iterator<Item = Entry<'a>> + Clone + 'r {
    rows.iter()
        .map(|row| row.entries.first().copied().unwrap_or(Entry::Word("")))
}

/// A first row that counts up is the header if anything else shows so, and is doubtful if it may be either.
fn take_numbered_header(table: &mut Table, spelling: Spelling) {
    let ([top, rest @ ..], None) = (&table.rows[..], &table.header) else {
        return;
    };
    let (Some(&corner), Some(second)) = (top.entries.first(), rest.first()) else {
        return;
    };
    let has_corner = corner.is_empty() || !spelling.is_cells(corner, top);
    let numbers = &top.entries[usize::from(has_corner)..];
    if top.label.is_some() || !counts_up(numbers.iter().copied()) || (has_corner && counts_up(side(&table.rows))) {
        return;
    }
    let is_side_counted = counts_up(side(rest));
    let is_side_named = side(rest).all(|entry| !spelling.is_cells(entry, second));
    let has_labels = is_side_counted || is_side_named;
    let lacks_corner = !has_corner && has_labels && top.entries.len() + 1 == second.entries.len();
    if corner.is_empty() && !has_labels {
        return;
    }
    let is_square = rest.len() == numbers.len();
    let is_long = numbers.len() >= LIKELY_NUMBERED;
    let is_divided_off = top.is_drawn && top.block != second.block;
    let is_past_states = numbers.iter().any(|&entry| spelling.states_in(entry, top) == 0);
    let is_sure = lacks_corner
        || corner.is_empty()
        || CORNERS.iter().any(|word| corner.word().eq_ignore_ascii_case(word))
        || (has_corner && is_side_counted && (is_long || is_square))
        || (is_past_states && (is_square || is_divided_off || numbers.len() >= SURELY_NUMBERED));
    let is_in_file = top.block == second.block && table.text.trim().contains(['\n', '\r']) && !table.is_nested;
    let is_likely = if spelling.is_of_steps() {
        is_long || is_square
    } else {
        is_long && (is_square || is_divided_off)
    };
    // In `1 2 4/2 3 4`, the later rows show that the first is no header.
    let is_rest_in_range = rest.iter().all(|row| {
        row.entries
            .iter()
            .skip(1)
            .all(|&entry| entry.is_empty() || spelling.states_in(entry, row) > 0)
    });
    if is_sure && (is_rest_in_range || !is_past_states || corner.is_empty()) {
        table.header = Some(table.rows.remove(0).entries);
    } else if is_likely && !is_past_states && (is_in_file || is_divided_off) {
        table.doubtful_row = Some(0);
    }
}

fn has_name(row: &Row, spelling: Spelling) -> bool {
    row.entries.len() > 1 && !spelling.is_cells(row.entries[0], row)
}

/// Makes a row's name its label. Where spaces part the entries, the name may have several words.
fn take_name<'a>(row: &mut Row<'a>, spelling: Spelling) {
    let later = row.entries.iter().skip(1);
    let words = 1 + later.take_while(|&&entry| !spelling.is_cells(entry, row)).count();
    let is_spaced = !row.text.is_empty() && row.separator().is_none() && words < row.entries.len();
    let name: Vec<Entry> = row.entries.drain(..if is_spaced { words } else { 1 }).collect();
    row.label = Some(match name[..] {
        [Entry::Word(first), .., Entry::Word(last)] => {
            Entry::Word(&row.text[offset_in(row.text, first)..offset_in(row.text, last) + last.len()])
        }
        _ => name[0],
    });
}

fn take_labels(table: &mut Table, spelling: Spelling) {
    let has_names = has_names(table, spelling);
    if has_names {
        for row in &mut table.rows {
            take_name(row, spelling);
        }
    }
    // `Row 1` and `Row 2` have their numbers apart.
    let are_alike = has_names && table.rows.iter().all(|row| row.label == table.rows[0].label);
    if (are_alike && counts_up(side(&table.rows))) || (!has_names && has_numbers(table, spelling)) {
        for row in &mut table.rows {
            row.label = Some(row.entries.remove(0));
        }
    }
    // One name may stand before a whole board, as in `first 010/110`.
    if let [first, second, ..] = &mut table.rows[..]
        && !spelling.has_labels()
        && first.block == second.block
        && table.marks_rows
        && first.entries.len() > second.entries.len()
        && (is_wordy(first.entries[0].word(), spelling) || stands_before_runs(std::slice::from_ref(first), spelling))
    {
        take_name(first, spelling);
    }
    let columns = table.rows.first().map_or(0, |row| row.entries.len());
    if let Some(header) = &mut table.header
        && header.len() == columns + 1
        && table.rows.iter().all(|row| row.label.is_some())
    {
        header.remove(0);
    }
    table.header.take_if(|header| header.len() != columns);
}

/// Whether every row begins with a name. A symbol that comes twice is more likely a cell that is misspelt.
fn has_names(table: &Table, spelling: Spelling) -> bool {
    let rows = &table.rows;
    if !rows.iter().all(|row| has_name(row, spelling)) {
        return false;
    }
    let are_words = side(rows).all(|entry| is_wordy(entry.word(), spelling));
    let are_distinct = HashSet::<&str>::from_iter(side(rows).map(Entry::word)).len() == rows.len();
    let is_lone_name_sure = table.header.is_some() || spelling.is_of_steps() || (are_words && !spelling.has_labels());
    (rows.len() > 1 || is_lone_name_sure) && (are_words || are_distinct || stands_before_runs(rows, spelling))
}

/// Whether each row is one entry and then a run of digits, as in a list with bullets or numbers.
fn stands_before_runs(rows: &[Row], spelling: Spelling) -> bool {
    let is_run = |word: &str| spelling.is_run(word) && count(word).is_some();
    rows.iter()
        .all(|row| matches!(row.entries[..], [_, Entry::Word(run)] if is_run(run)))
}

/// Whether the first column numbers the rows, or has their bullets.
fn has_numbers(table: &Table, spelling: Spelling) -> bool {
    let rows = &table.rows;
    if !rows.iter().all(|row| row.entries.len() > 1 && row.label.is_none()) {
        return false;
    }
    let columns = rows[0].entries.len();
    let header = table.header.as_deref().unwrap_or_default();
    let has_empty_corner = header.first().is_some_and(|corner| corner.is_empty()) && !rows[0].is_drawn;
    let is_bullet = |entry: Entry| ["-", "*", "•"].contains(&entry.word());
    if has_empty_corner || (side(rows).all(is_bullet) && stands_before_runs(rows, spelling)) {
        return true;
    }
    let is_square = rows.len() + 1 == columns;
    let is_past_states = side(rows).any(|entry| spelling.states_in(entry, &rows[0]) == 0);
    let has_corner = header.len() == columns && !counts_up(header.iter().copied());
    let begins_at_one = side(rows).next().is_some_and(|first| first.text() == "1");
    counts_up(side(rows))
        && (stands_before_runs(rows, spelling)
            || header.len() + 1 == columns
            || (header.is_empty()
                && spelling.is_of_steps()
                && is_square
                && begins_at_one
                && rows.len() >= LIKELY_NUMBERED
                && !table.is_nested
                && !table.may_list_lights())
            || header.first().is_some_and(|corner| corner.is_empty())
            || (has_corner && (is_past_states || (begins_at_one && (is_square || spelling.is_of_steps()))))
            || (is_past_states && !table.may_list_lights() && (is_square || rows.len() >= SURELY_NUMBERED)))
}
