//! The TypeScript types of the options, and of the reports as the JavaScript package returns them.

use super::{UNREADABLE_FIELDS, described, groups, keywords, literals, shape_of};
use crate::lights::audit::Audited;
use crate::lights::census::Census;
use crate::lights::check::Checked;
use crate::lights::coach::{Finishing, Trying};
use crate::lights::generate::Generated;
use crate::lights::info::Info;
use crate::lights::pack::Level;
use crate::lights::preset::{self, Listed};
use crate::lights::read::Read;
use crate::lights::solve::{Blocked, Solved, Unsolvable};
use crate::option::{Declared, Group};
use crate::voice::Front;
use crate::{nim, rings};
use ts_rs::TS;

fn declared<T: TS>(name: &str) -> String {
    let body = shape_of::<T>();
    // `Cells` stands for a grid, or for a wiring's map from names.
    let parameter = if body.contains("Cells") {
        "<Cells = (number | null)[][]>"
    } else {
        ""
    };
    format!("export type {name}{parameter} = {body};\n")
}

const IMPORTS: &str = r#"import type { Board, Goal, Integer, Lights, Presses, State } from "../values.js";
import type { Move } from "./rings.js";
"#;

const RULES: &str = r#"import type { PuzzleSpec } from "./options.js";

/** The rules of a pack, which can be given as options. */
export type Rules<Cells = (number | null)[][]> = Omit<PuzzleSpec, "bothWays"> & { both_ways?: boolean } &
  (Cells extends unknown[] ? { flip?: string } : { wiring: object });
"#;

fn type_of(option: &Declared) -> String {
    let choices = || {
        let switch = option.value_type.is_switch().then(|| "boolean".to_owned());
        Vec::from_iter(switch.into_iter().chain(literals(option))).join(" | ")
    };
    option.value_type.typescript.map_or_else(choices, str::to_owned)
}

fn interface(group: Group) -> String {
    let mut interface = format!("\nexport interface {} {{\n", group.name);
    for option in keywords(group, Front::JavaScript) {
        let key = Front::JavaScript.key(option.name);
        let mark = if option.is_required() { "" } else { "?" };
        interface += &format!(
            "  /** {} */\n  {key}{mark}: {};\n",
            described(option, Front::JavaScript),
            type_of(option)
        );
    }
    interface + "}\n"
}

/// The name of each module, and its declarations.
pub fn typescript() -> [(&'static str, String); 4] {
    let lights = [
        RULES.to_owned(),
        format!("export type Unreadable = {{ {UNREADABLE_FIELDS} }};\n"),
        declared::<Solved>("Solved"),
        declared::<Unsolvable>("Unsolvable"),
        declared::<Blocked>("Blocked"),
        declared::<Listed>("Preset"),
        declared::<Read>("Read"),
        declared::<Info>("Info"),
        declared::<Checked>("Checked"),
        declared::<Generated>("Generated"),
        declared::<Level>("Level"),
        declared::<Audited>("Audited"),
        declared::<Census>("Census"),
        declared::<Trying>("Trying"),
        declared::<Finishing>("Finishing"),
    ];
    let wired = preset::known().filter(|preset| preset.wiring.is_some());
    let wired = Vec::from_iter(wired.map(|preset| format!("\"{}\"", preset.name))).join(" | ");
    let wired =
        format!("/** The presets whose lights and buttons have names. */\nexport type WiredPreset = {wired};\n");
    let rings = [declared::<rings::Step>("Move"), declared::<rings::Verdict>("Checked")];
    let nim = [
        declared::<nim::Solved>("Answer"),
        declared::<nim::SolvedPiles>("MultiAnswer"),
        declared::<nim::Verdict>("Checked"),
        declared::<nim::Sum>("Sum"),
    ];
    let options = IMPORTS.to_owned() + &String::from_iter(groups().into_iter().map(interface));
    [
        ("options", options),
        ("lights", lights.concat() + &wired),
        ("rings", rings.concat()),
        ("nim", nim.concat()),
    ]
}
