//! The Lights Out view, and the search for its presses.

mod action;
mod game;

use crate::link::{Link, Result};
use action::Action;
use alloff::lights::{Goal, Outcome, Search, Solver};
use game::{Game, cells};
use serde_json::{Value, json};

pub fn answer(link: Link, action: Option<Action>, search: &mut Search) -> Result<Value> {
    let mut game = if link.is_bare() { action::preset("toy")? } else { Game::read(link)? };
    action.map(|action| game.act(action, search)).transpose()?;
    let view = json!({
        "puzzle": "lights",
        "solved": game.puzzle()?.is_solved(&game.as_lights(&game.board)?),
        "rows": game.board.rows(),
        "columns": game.board.columns(),
        "states": game.board.states(),
        "cells": cells(&game.board),
        "rule": if game.is_wired() { "wired".to_owned() } else { game.rules.rule().to_string() },
        "wrap": game.rules.wraps(),
        "goal": game.goal_name(),
        "goalCells": if let Goal::Board(goal) = &game.goal { Some(cells(goal)) } else { None },
        "buttons": game.buttons.iter().map(|button| json!({ "name": button.name, "cells": button.cells })).collect::<Vec<_>>(),
        "lightNames": game.light_names,
        "begun": game.board != game.start,
    });
    Ok(json!({ "link": game.link().to_text(), "view": view }))
}

pub fn solve(link: Link, search: &mut Search) -> Result<Value> {
    let game = Game::read(link)?;
    let solver = Solver::new(&game.puzzle()?)?;
    let answer = match solver.solve(&game.as_lights(&game.board)?, search)? {
        Outcome::Unsolvable(witness) => json!({
            "solvable": false,
            "weights": cells(&game.as_board(witness.weights())?),
            "startSum": witness.start_sum(),
            "goalSum": witness.goal_sum(),
        }),
        solved => json!({
            "solvable": true,
            "presses": solved.presses().map(cells),
            "total": solved.presses().map(|presses| presses.total()),
            "lowerBound": solved.lower_bound(),
        }),
    };
    Ok(json!({ "answer": answer }))
}
