//! Writes a player's notes as a wiring file.

use crate::lights::model::{Board, Ends, Fewest, Goal, Wiring};
use crate::lights::notes::{Notes, Report};

impl Notes {
    /// The notes as a wiring file, with their rules, which [`from_toml`](Self::from_toml) reads back. The comments of
    /// the file that they were read from stand first.
    pub fn to_toml(&self) -> String {
        let wiring = self.wiring();
        let mechanism = self.puzzle().mechanism();
        let labels = wiring.state_labels();
        let states = match labels.names() {
            // A bare count would take its numbers from a preset.
            [] if labels.is_plain() => quoted(&format!("0..{}", labels.count() - 1)),
            [] => quoted(&labels.to_string()),
            names => list(names.iter().map(|name| quoted(name))),
        };
        let mut lines = self.file.comments.clone();
        lines.push(format!("states = {states}"));
        lines.push(format!("goal = {}", self.written_goal()));
        lines.extend(mechanism.both_ways().then(|| "both_ways = true".to_owned()));
        if mechanism.ends() != Ends::default() {
            lines.push(format!("ends = \"{}\"", mechanism.ends()));
        }
        if mechanism.fewest() != Fewest::default() {
            lines.push(format!("fewest = \"{}\"", mechanism.fewest()));
        }
        if let Some(layout) = wiring.layout() {
            let name = |light: &Option<usize>| quoted(light.map_or("_", |light| &wiring.lights()[light]));
            let rows = layout.lights.chunks(layout.size.columns);
            lines.push(format!("layout = {}", list(rows.map(|row| list(row.iter().map(name))))));
        }
        lines.push(format!("start = {}", self.every_light(self.start())));
        lines.push("seen = [".to_owned());
        lines.extend(self.reports().iter().map(|report| entry(report, wiring)));
        lines.push("]\n\n[buttons]".to_owned());
        for (button, name) in wiring.buttons().iter().enumerate() {
            let links = if wiring.is_unknown(button) {
                quoted("?")
            } else {
                table(
                    wiring.links(button).map(|(light, steps)| (light, steps.to_string())),
                    wiring,
                )
            };
            lines.push(format!("{} = {links}", key(name)));
        }
        lines.join("\n") + "\n"
    }

    fn written_goal(&self) -> String {
        let wiring = self.wiring();
        match self.puzzle().goal() {
            Goal::Off => state(0, wiring),
            Goal::On => state(wiring.states - 1, wiring),
            Goal::Same => quoted("same"),
            Goal::Board(board) | Goal::Partial { board, .. } => {
                let wanted = |light| match self.puzzle().is_free(0, light) {
                    true => (light, quoted("?")),
                    false => (light, state(board.cells.get(light), wiring)),
                };
                let mut lights = (0..board.columns()).map(wanted);
                let (_, first) = wanted(0);
                if self.puzzle().free_lights() == 0 && lights.clone().all(|(_, state)| state == first) {
                    first
                } else {
                    table(&mut lights, wiring)
                }
            }
        }
    }

    fn every_light(&self, board: &Board) -> String {
        let wiring = self.wiring();
        let lights = (0..board.columns()).map(|light| (light, state(board.cells.get(light), wiring)));
        table(lights, wiring)
    }
}

fn entry(report: &Report, wiring: &Wiring) -> String {
    let mut fields = Vec::new();
    if let Some(press) = report.press {
        fields.push(format!("press = {}", quoted(&wiring.buttons()[press.column])));
        fields.extend((press.times != 1).then(|| format!("times = {}", press.times)));
    }
    let lights = report.lights.iter().map(|&(light, now)| (light, state(now, wiring)));
    fields.push(format!("lights = {}", table(lights, wiring)));
    format!("  {{ {} }},", fields.join(", "))
}

/// A name has no control character, so only two need an escape.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

fn key(name: &str) -> String {
    let is_bare = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-');
    if is_bare { name.to_owned() } else { quoted(name) }
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(", "))
}

/// A value for each of some lights.
fn table(values: impl Iterator<Item = (usize, String)>, wiring: &Wiring) -> String {
    let pairs = Vec::from_iter(values.map(|(light, value)| format!("{} = {value}", key(&wiring.lights()[light]))));
    if pairs.is_empty() {
        "{}".to_owned()
    } else {
        format!("{{ {} }}", pairs.join(", "))
    }
}

fn state(state: u8, wiring: &Wiring) -> String {
    let label = wiring.state_labels().label(state);
    if wiring.state_labels().names().is_empty() {
        label
    } else {
        quoted(&label)
    }
}
