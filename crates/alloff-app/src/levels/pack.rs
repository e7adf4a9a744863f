//! Reads a level pack's document.

use super::header::{Header, damaged};
use crate::fault::LevelFault;
use crate::fault::{Fault, Result};
use crate::host::Host;
use crate::load::node::Node;
use crate::load::{Loaded, Loader, Notation};
use crate::value::Value;
use alloff::lights::{Board, Puzzle};

pub use crate::load::tree::PACK_FORMAT as FORMAT;
pub const VERSION: u64 = 1;

pub struct Packed<'a> {
    /// Where its board is written.
    pub node: Node<'a>,
    pub board: Result<Board>,
    pub par: Option<Node<'a>>,
}

fn member<'a>(map: Node<'a>, key: &str) -> Result<Node<'a>> {
    map.get(key).ok_or_else(|| damaged(format!("`{key}`")))
}

fn check_version(stored: Node) -> Result<()> {
    let stated = member(stored, "version")?.to_value()?.into_owned();
    match stated.natural().ok().and_then(|version| version.to_u64()) {
        Some(VERSION) => Ok(()),
        Some(version) => Err(LevelFault::NewerPack { version }.into()),
        None => Err(damaged("`version`")),
    }
}

/// Reads one stored game, which has the `version` and the `rules` of a pack, and one `board`.
pub fn read_game(stored: &Value, host: &dyn Host) -> Result<(Puzzle, Board)> {
    let stored = Node::Value(stored);
    check_version(stored)?;
    let board = member(stored, "board")?;
    let mut rules = StoredRules::read(member(stored, "rules")?, board, host)?;
    let start = rules.board(board)?;
    Ok((rules.puzzle, start))
}

/// `par` is the field that holds each level's par.
pub fn read<'a>(pack: Node<'a>, par: Option<&str>, host: &dyn Host) -> Result<(Puzzle, Vec<Packed<'a>>)> {
    check_version(pack)?;
    let levels = member(pack, "levels")?.items().ok_or_else(|| damaged("`levels`"))?;
    let first = member(*levels.first().ok_or(LevelFault::NoLevels)?, "board")?;
    let mut rules = StoredRules::read(member(pack, "rules")?, first, host)?;
    let mut packed = Vec::new();
    for level in levels {
        let node = member(level, "board")?;
        packed.push(Packed {
            node,
            board: rules.board(node),
            par: par.and_then(|par| level.get(par)),
        });
    }
    Ok((rules.puzzle, packed))
}

/// Whether a node is one level that has a pack's rules beside its board. Rules that lack one of their usual keys count
/// too, so that they are reported as damaged.
pub fn has_own_rules(level: Node) -> bool {
    let usual_keys = ["states", "goal", "rule", "stencil", "wiring", "flip"];
    let are_of_a_pack = |rules: Node| usual_keys.iter().filter(|key| rules.get(key).is_some()).count() >= 2;
    level.get("board").is_some() && level.get("rules").is_some_and(are_of_a_pack)
}

/// Reads levels that each have their own rules. It keeps the latest rules, since the next level mostly has the same.
#[derive(Default)]
pub struct LooseLevels<'a>(Option<(Value, StoredRules<'a>)>);

impl<'a> LooseLevels<'a> {
    /// Returns the level's puzzle and board, and whether that puzzle is another than the last level's.
    pub fn read(&mut self, level: Node, host: &'a dyn Host) -> Result<(Puzzle, Board, bool)> {
        let rules = member(level, "rules")?;
        let board = member(level, "board")?;
        let written = rules.to_value()?.into_owned();
        if let Some((known, stored)) = &mut self.0
            && *known == written
            && let start = stored.board(board)?
            && stored.puzzle.fits(&start)
        {
            return Ok((stored.puzzle.clone(), start, false));
        }
        let mut stored = StoredRules::read(rules, board, host)?;
        let start = stored.board(board)?;
        let puzzle = stored.puzzle.clone();
        self.0 = Some((written, stored));
        Ok((puzzle, start, true))
    }
}

/// The puzzle of a header, and a reader for the boards that are stored with it.
struct StoredRules<'a> {
    puzzle: Puzzle,
    loader: Loader<'a>,
}

impl<'a> StoredRules<'a> {
    fn read(rules: Node, first_board: Node, host: &'a dyn Host) -> Result<Self> {
        let unplaced = |fault| Fault {
            place: None,
            origin: None,
            ..fault
        };
        let header = Header::read(&*rules.to_value()?).map_err(unplaced)?;
        let mut loader = Loader::new(
            Notation {
                states: Some(header.numbers.clone()),
                is_one_row: true,
                ..Notation::default()
            },
            host,
        );
        let puzzle = header
            .puzzle(|| loader.level(&first_board.as_board()).map(Loaded::into_board))
            .map_err(unplaced)?;
        Ok(Self { puzzle, loader })
    }

    fn board(&mut self, board: Node) -> Result<Board> {
        match self.puzzle.wiring() {
            Some(wiring) => self.loader.written_lights(wiring, &board.as_board()),
            None => self.loader.level(&board.as_board()).map(Loaded::into_board),
        }
    }
}
