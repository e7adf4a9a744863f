//! The buttons that a wiring file lists.

use super::keys::{KEYS, KEYS_OF_NO_BUTTON};
use super::lights::{self, Gaps};
use super::node::{Entry, Node};
use crate::Quoted;
use crate::error::{Result, error};
use crate::lights::model::Wiring;

pub fn add_listed(listed: Node, wiring: &mut Wiring) -> Result<()> {
    if listed
        .as_list()
        .is_some_and(|buttons| buttons.iter().any(|&button| is_unnamed_steps(button, wiring)))
    {
        return Err(listed.blame(error!(UnnamedSteps)));
    }
    for button in listed.table("[buttons]")? {
        if button
            .value
            .as_text()
            .is_some_and(|text| is_question_mark(text, wiring))
        {
            wiring
                .add_unknown_button(button.key)
                .map_err(|error| button.blame(error))?;
            continue;
        }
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

fn is_question_mark(text: &str, wiring: &Wiring) -> bool {
    ["?", "？"].contains(&text.trim()) && wiring.find_light(text).is_err()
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
