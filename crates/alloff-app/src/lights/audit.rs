//! `audit`: which levels of a file are unsolvable, wrongly rated or alike.

use super::Request;
use super::walk::{Unreadable, Walk};
use crate::fault::LevelFault;
use crate::fault::{Origin, Result, Within};
use crate::host::{Host, Note, ParFalls, Runner};
use crate::spec::has_mechanism;
use alloff::Quoted;
use alloff::lights::{Finding, Puzzle};
use serde::Serialize;

/// The field that holds a level's par, unless a person names another.
pub const USUAL_PAR: &str = "par";

#[derive(Serialize)]
#[serde(untagged)]
#[allow(clippy::large_enum_variant, reason = "nearly every entry is audited")]
pub enum Entry {
    Audited(Audited),
    Unreadable {
        level: usize,
        #[serde(flatten)]
        fault: Unreadable,
    },
}

#[derive(Serialize, ts_rs::TS)]
pub struct Audited {
    /// Its number, from 1.
    pub level: usize,
    /// Whether any presses reach the goal.
    pub solvable: bool,
    /// The presses of the best solution found.
    pub total: Option<u64>,
    /// With the rules of dials or sliders: its moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub moves: Option<u64>,
    /// Whether they are proven to be the fewest.
    pub minimal: Option<bool>,
    /// The par that the file claims.
    pub par: Option<u64>,
    /// The first level that a rotation or a reflection maps to this one.
    pub same_as: Option<usize>,
    #[serde(skip)]
    pub finding: Finding,
    #[serde(skip)]
    pub line: usize,
    #[serde(skip)]
    pub puzzle: Puzzle,
}

#[derive(Clone, Copy, Default)]
pub struct Summary {
    pub levels: usize,
    pub unsolvable: usize,
    pub with_par: usize,
    pub wrong_pars: usize,
    pub alike: usize,
    pub unproven: usize,
    pub unreadable: usize,
}

impl Summary {
    pub fn is_sound(&self) -> bool {
        self.unsolvable + self.wrong_pars + self.alike + self.unreadable == 0
    }
}

pub struct Audit<'a> {
    walk: Walk<'a>,
    audit: alloff::lights::Audit,
    named_par: Option<String>,
    summary: Summary,
    /// The par that the level before claimed, and its puzzle's rows and columns.
    last_par: Option<(u64, [usize; 2])>,
    par_falls: Option<ParFalls>,
    host: &'a dyn Host,
}

impl<'a> Audit<'a> {
    pub fn new(mut request: Request, par: Option<String>, runner: &Runner<'a>) -> Result<Self> {
        request.notation.par = Some(par.clone().unwrap_or_else(|| USUAL_PAR.to_owned()));
        Ok(Self {
            walk: Walk::new(request, runner)?,
            audit: Default::default(),
            named_par: par,
            summary: Summary::default(),
            last_par: None,
            par_falls: None,
            host: runner.host,
        })
    }

    /// `None` at the end of the file, or once the host is interrupted.
    pub fn next_entry(&mut self) -> Result<Option<Entry>> {
        let audit = &mut self.audit;
        let Some((line, checked)) = self.walk.next_with(
            || {},
            |prepared, start, par, runner| {
                let finding = runner.run_to_the_end(|control| audit.check(&prepared.0, &start, par, control))?;
                Ok((finding, prepared.puzzle().clone()))
            },
        )?
        else {
            return Ok(None);
        };
        self.summary.levels += 1;
        let (finding, puzzle) = match checked {
            Ok(checked) => checked,
            Err(fault) => {
                self.summary.unreadable += 1;
                return Ok(Some(Entry::Unreadable {
                    level: self.audit.skip(),
                    fault,
                }));
            }
        };
        let Finding {
            level, par, same_as, ..
        } = finding;
        let total = finding.presses;
        let moves = finding.moves.filter(|_| has_mechanism(&puzzle));
        let minimal = finding.fewest.as_ref().map(|fewest| fewest.start() == fewest.end());
        if let Some(par) = par {
            self.follow_par(level, par, &puzzle);
        }
        self.summary.unsolvable += usize::from(total.is_none());
        self.summary.with_par += usize::from(par.is_some());
        self.summary.wrong_pars += usize::from(finding.has_wrong_par());
        self.summary.alike += usize::from(same_as.is_some());
        self.summary.unproven += usize::from(minimal == Some(false));
        Ok(Some(Entry::Audited(Audited {
            level,
            solvable: total.is_some(),
            total,
            moves,
            minimal,
            par,
            same_as,
            finding,
            line,
            puzzle,
        })))
    }

    /// A level of another size begins a new series, whose par may start lower.
    fn follow_par(&mut self, level: usize, par: u64, puzzle: &Puzzle) {
        let size = [puzzle.rows(), puzzle.columns()];
        if let Some((last_par, last_size)) = self.last_par
            && last_size == size
            && par < last_par
        {
            let first = ParFalls {
                level,
                from: last_par,
                to: par,
                count: 0,
            };
            self.par_falls.get_or_insert(first).count += 1;
        }
        self.last_par = Some((par, size));
    }

    pub fn finish(self) -> Result<Summary> {
        self.walk.finish()?;
        if let Some(falls) = self.par_falls {
            self.host.note(Note::ParFalls(falls));
        }
        match self
            .named_par
            .filter(|_| self.summary.with_par + self.summary.unreadable == 0)
        {
            Some(field) => Err(LevelFault::NoSuchPar {
                field: Quoted::new(&field),
            })
            .within(&Origin::Option("par")),
            None => Ok(self.summary),
        }
    }
}
