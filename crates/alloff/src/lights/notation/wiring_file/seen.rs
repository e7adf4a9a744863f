//! The entries of `seen` in a wiring file: what a player saw each press do.

use super::lights;
use super::node::{Node, Record};
use crate::error::{Result, error};
use crate::lights::Reader;
use crate::lights::model::{Move, Wiring};
use crate::lights::notes::Report;

const EXAMPLE: &str = r#"seen = [{ press = "A", lights = { A = 1, B = 0 } }]"#;

pub struct Entry<'a> {
    pub whole: Node<'a>,
    record: Record<'a>,
}

pub fn entries(seen: Node<'_>) -> Result<Vec<Entry<'_>>> {
    let listed = seen
        .as_list()
        .ok_or_else(|| seen.blame(error!(NotATable { example: EXAMPLE })))?;
    let entry = |whole| {
        let record = Node::record(whole, &["press", "times", "lights"], EXAMPLE)?;
        Ok(Entry { whole, record })
    };
    listed.into_iter().map(entry).collect()
}

/// Makes each light an unknown button, unless a press has another name.
pub fn assume_buttons(entries: &[Entry], wiring: &mut Wiring) -> Result<()> {
    wiring.is_learnt = true;
    let mut presses = entries
        .iter()
        .filter_map(|entry| entry.record.get("press")?.name().ok());
    if presses.all(|name| wiring.lights.number(&name).is_some()) {
        for name in wiring.lights().to_vec() {
            wiring.add_unknown_button(&name)?;
        }
    }
    Ok(())
}

/// A press with a new name adds an unknown button.
pub fn reports(entries: &[Entry], wiring: &mut Wiring, reader: &Reader) -> Result<Vec<Report>> {
    let mut reports = Vec::new();
    for Entry { whole, record } in entries {
        let lacks = |key| whole.blame(error!(SeenLacks { key }));
        let press = match (record.get("press"), record.get("times")) {
            (None, None) => None,
            (None, Some(_)) => return Err(lacks("press")),
            (Some(press), times) => {
                let count = |times: Node| times.as_integer().ok_or_else(|| times.blame(error!(SeenTimes)));
                Some(Move::new((0, button(press, wiring)?), times.map_or(Ok(1), count)?))
            }
        };
        let mut changed = Vec::new();
        for light in record
            .get("lights")
            .ok_or_else(|| lacks("lights"))?
            .table("{ A = 1 }")?
        {
            let place = wiring.find_light(light.key).map_err(|error| light.blame(error))?;
            changed.push((place, lights::state(light.value, wiring, reader)?));
        }
        reports.push(Report { press, lights: changed });
    }
    Ok(reports)
}

fn button(press: Node, wiring: &mut Wiring) -> Result<usize> {
    let name = press.name()?;
    if wiring.buttons.number(&name).is_none() {
        wiring.add_unknown_button(&name).map_err(|error| press.blame(error))?;
        wiring.is_learnt = true;
    }
    wiring.find_button(&name)
}
