//! The buttons of a wiring file: those that it lists, and those that were seen at work.

use super::keys::{KEYS, KEYS_OF_NO_BUTTON};
use super::lights::{self, Gaps};
use super::node::{Entry, Node};
use crate::Quoted;
use crate::error::{Result, error};
use crate::lights::Reader;
use crate::lights::model::{Board, Wiring};

pub fn add_listed(listed: Node, wiring: &mut Wiring) -> Result<()> {
    if listed
        .as_list()
        .is_some_and(|buttons| buttons.iter().any(|&button| is_unnamed_steps(button, wiring)))
    {
        return Err(listed.blame(error!(UnnamedSteps)));
    }
    for button in listed.table("[buttons]")? {
        let steps = match read_steps(&button, wiring) {
            Ok(steps) => steps,
            // Everything below `[buttons]` is in that table, so a key that strays there reads as a button.
            Err(_) if KEYS.contains(&button.key) => {
                return Err(button.blame(error!(KeyAmongButtons {
                    key: Quoted::new(button.key)
                })));
            }
            Err(_) if is_unnamed_steps(button.value, wiring) => return Err(button.value.blame(error!(UnnamedSteps))),
            Err(error) => return Err(error),
        };
        wiring
            .add_steps(button.key, steps)
            .map_err(|error| button.blame(error))?;
    }
    Ok(())
}

/// Whether a button is given as a number for each light, as in `[1, 0, -1]`.
fn is_unnamed_steps(effect: Node, wiring: &Wiring) -> bool {
    effect.as_list().is_some_and(|steps| {
        steps.len() == wiring.lights().len() && steps.iter().all(|step| step.as_integer().is_some())
    })
}

/// Each light that a button reaches, and its steps.
fn read_steps(button: &Entry, wiring: &Wiring) -> Result<Vec<(usize, i64)>> {
    let effect = button.value;
    let mut steps = Vec::new();
    if let Some(names) = effect.as_text() {
        let named = lights::named_in(names, wiring, Gaps::Refused).map_err(|error| effect.blame(error))?;
        steps.extend(named.into_iter().flatten().map(|light| (light, 1)));
    } else if let Some(names) = effect.as_list() {
        for name in names {
            steps.push((wiring.find_light(&name.name()?).map_err(|error| name.blame(error))?, 1));
        }
    } else {
        // In a table, the lights of a stray `goal` or `start` would pass for steps.
        let table = effect.as_table().filter(|_| !KEYS_OF_NO_BUTTON.contains(&button.key));
        for entry in table.ok_or_else(|| {
            effect.blame(error!(NotLights {
                button: Quoted::new(button.key)
            }))
        })? {
            let light = wiring.find_light(entry.key).map_err(|error| entry.blame(error))?;
            let Some(count) = entry.value.as_steps(wiring.states) else {
                return Err(entry.value.blame(error!(NotSteps {
                    typed: entry.value.quoted()
                })));
            };
            steps.push((light, count));
        }
    }
    Ok(steps)
}

/// Defines each button by the change that it made, and returns the last lights seen.
pub fn add_seen(seen: Node, mut before: Board, wiring: &mut Wiring, reader: &Reader) -> Result<Board> {
    const EXAMPLE: &str = r#"seen = [{ press = "A", lights = { A = 1, B = 0 } }]"#;
    let entries = seen
        .as_list()
        .ok_or_else(|| seen.blame(error!(NotATable { example: EXAMPLE })))?;
    // For each button, the entry that defined it, unless `[buttons]` did.
    let mut defined_by = vec![None; wiring.buttons().len()];
    for (value, entry) in entries.into_iter().zip(1..) {
        let record = value.record(&["press", "lights"], EXAMPLE)?;
        let required = |key| record.get(key).ok_or_else(|| value.blame(error!(SeenLacks { key })));
        let press = required("press")?;
        let after = lights::board(required("lights")?, wiring, reader)?;
        let mut change = after.clone();
        change.cells.subtract_from(0, &before.cells, 1);
        let links = || change.nonzero().map(|(_, light, steps)| (light, steps));
        let name = press.name()?;
        match wiring.buttons.number(&name) {
            Some(button) if forward_steps(wiring, button).eq(links()) => {}
            Some(button) => {
                let error = match defined_by[button] {
                    Some(earlier) => error!(SeenDiffers {
                        button: Quoted::new(&name),
                        earlier,
                        entry
                    }),
                    None => error!(SeenDiffersFromListed {
                        button: Quoted::new(&name),
                        entry
                    }),
                };
                return Err(press.blame(error));
            }
            None => {
                // The plain difference is right if the ends stop, and is as good as any other if they wrap.
                let difference = |light| i64::from(after.cells.get(light)) - i64::from(before.cells.get(light));
                let steps = links().map(|(light, _)| (light, difference(light))).collect();
                wiring.add_steps(&name, steps).map_err(|error| press.blame(error))?;
                defined_by.push(Some(entry));
            }
        }
        before = after;
    }
    wiring.is_learnt = true;
    Ok(before)
}

/// What a button does where the states wrap.
fn forward_steps(wiring: &Wiring, button: usize) -> impl Iterator<Item = (usize, u8)> {
    let forwards = |(light, steps): (usize, i64)| (light, steps.rem_euclid(wiring.states.into()) as u8);
    wiring.links(button).map(forwards).filter(|&(_, steps)| steps != 0)
}
