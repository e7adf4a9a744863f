//! `python/alloff/_fields.py`: the fields of each result, made from the same declarations as TypeScript's.

use super::{UNREADABLE_FIELDS, shape_of};
use crate::lights::audit::Audited;
use crate::lights::census::Census;
use crate::lights::check::Checked;
use crate::lights::coach::{Finishing, Trying};
use crate::lights::generate::Generated;
use crate::lights::info::Info;
use crate::lights::pack::Level;
use crate::lights::preset::Listed;
use crate::lights::read::Read;
use crate::lights::solve::{Blocked, Solved, Unsolvable};
use crate::{nim, rings};

const OPENING: &str = r#""""The fields of each result.

`cargo xtask python` writes this file from the declarations in the Rust source. Do not edit it.
"""

from typing import Any, Optional

from ._results import Field, Result
"#;

/// What the coach says of a puzzle that cannot be solved, besides the fields of an answer.
const IMPOSSIBLE: &str = "{ /** Why no presses reach the goal, as in an answer. */ witness?: Cells, /** The same, if only the ends forbid it. */ reason?: string }";

/// A member of a TypeScript object type.
struct Member {
    name: String,
    doc: String,
    /// Its Python type, when it is present.
    annotation: String,
    is_optional: bool,
}

/// The pieces of a type between the separators that stand outside every bracket and comment.
fn split(text: &str, separator: char) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    let mut is_comment = false;
    for (at, character) in text.char_indices() {
        match character {
            '/' if text[at..].starts_with("/**") => is_comment = true,
            '*' if text[at..].starts_with("*/") => is_comment = false,
            _ if is_comment => {}
            '{' | '[' | '<' | '(' => depth += 1,
            '}' | ']' | '>' | ')' => depth -= 1,
            _ if character == separator && depth == 0 => {
                pieces.push(text[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    pieces.push(text[start..].trim());
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

fn annotation(typescript: &str) -> String {
    let generic_item = typescript
        .strip_prefix("Array<")
        .and_then(|rest| rest.strip_suffix('>'));
    if let Some(item) = generic_item.or(typescript.strip_suffix("[]")) {
        return format!("list[{}]", annotation(item));
    }
    match typescript {
        "number" | "bigint" => "int",
        "boolean" | "true" | "false" => "bool",
        "string" => "str",
        "[number, number]" => "list[int]",
        // A board has the form in which it was given.
        "Cells" => "Any",
        "Rules<Cells>" => "dict[str, Any]",
        _ if typescript.starts_with('{') => "dict[str, Any]",
        _ => panic!("`{typescript}` needs a Python type here"),
    }
    .to_owned()
}

fn member(text: &str) -> Member {
    let commented = text.strip_prefix("/**").and_then(|rest| rest.split_once("*/"));
    let (comment, declaration) = commented.unwrap_or(("", text));
    let words = Vec::from_iter(comment.split_whitespace().filter(|&word| word != "*"));
    let (name, typescript) = declaration.split_once(':').expect("a member has a type");
    let choices = split(typescript, '|');
    Member {
        name: name.trim().trim_end_matches('?').to_owned(),
        doc: words.join(" "),
        annotation: annotation(choices[0]),
        is_optional: name.ends_with('?') || choices.contains(&"null"),
    }
}

/// One class for all the forms that a result can take. A field that some form lacks is optional.
fn class(name: &str, shapes: &[String]) -> String {
    let members_of = |object: &str| Vec::from_iter(split(&object[1..object.len() - 1], ',').into_iter().map(member));
    let forms = Vec::from_iter(shapes.iter().flat_map(|shape| split(shape, '|')).map(members_of));
    let mut class = format!("\n\nclass {name}(Result):\n");
    let mut written = Vec::new();
    for Member {
        name, doc, annotation, ..
    } in forms.iter().flatten()
    {
        if written.contains(&name) {
            continue;
        }
        written.push(name);
        let is_sure = |form: &Vec<Member>| form.iter().any(|member| member.name == *name && !member.is_optional);
        let is_sure = forms.iter().all(is_sure);
        // Python keeps this word for itself.
        let name = if name == "try" { "try_" } else { name };
        class += &if is_sure || annotation == "Any" {
            format!("    {name} = Field[{annotation}]({doc:?})\n")
        } else {
            format!("    {name} = Field[Optional[{annotation}]]({doc:?})\n")
        };
    }
    class
}

pub fn python_fields() -> String {
    let unreadable = format!("{{ {UNREADABLE_FIELDS} }}");
    let unreadable_level = format!("{{ level: number, {UNREADABLE_FIELDS} }}");
    let answers = [
        shape_of::<Solved>(),
        shape_of::<Unsolvable>(),
        shape_of::<Blocked>(),
        unreadable,
    ];
    let classes = [
        class("Answer", &answers),
        class("Preset", &[shape_of::<Listed>()]),
        class("Read", &[shape_of::<Read>()]),
        class("Info", &[shape_of::<Info>()]),
        class("Checked", &[shape_of::<Checked>()]),
        class(
            "Coached",
            &[shape_of::<Trying>(), shape_of::<Finishing>(), IMPOSSIBLE.to_owned()],
        ),
        class("Generated", &[shape_of::<Generated>()]),
        class("Level", &[shape_of::<Level>()]),
        class("Audited", &[shape_of::<Audited>(), unreadable_level]),
        class("Census", &[shape_of::<Census>()]),
        class("RingsChecked", &[shape_of::<rings::Verdict>()]),
        class("NimAnswer", &[shape_of::<nim::Solved>()]),
        class("NimMultiAnswer", &[shape_of::<nim::SolvedPiles>()]),
        class("NimChecked", &[shape_of::<nim::Verdict>()]),
        class("NimSum", &[shape_of::<nim::Sum>()]),
    ];
    OPENING.to_owned() + &classes.concat()
}
