"""The fields of each result.

`cargo xtask python` writes this file from the declarations in the Rust source. Do not edit it.
"""

from typing import Any, Optional

from ._results import Field, Result


class Answer(Result):
    solvable = Field[Optional[bool]]("Whether any presses reach the goal.")
    presses = Field[Any]("How often to press each button. A negative count is backwards.")
    order = Field[Optional[list[list[int]]]]("Where order matters: the row and the column of each press, from 0.")
    steps = Field[Optional[list[dict[str, Any]]]]("Where the ends stop: each move, in order.")
    total = Field[Optional[int]]("The number of presses.")
    moves = Field[Optional[int]]("With the rules of dials or sliders: the number of moves.")
    minimal = Field[Optional[bool]]("Whether the presses are proven to be the fewest; or the moves, if the fewest of those were asked for.")
    lower_bound = Field[Optional[int]]("No solution has fewer of them than this.")
    goal = Field[Optional[int]]("If the goal is only that all end the same: the state in which they end.")
    solutions = Field[Optional[int]]("How many solutions the board has, unless order matters.")
    witness = Field[Any]("A weight for each light. No press changes the weighted sum, and the goal's is another.")
    reason = Field[Optional[str]]("Why no order of presses that work reaches the goal.")
    line = Field[Optional[int]]("The line of a level that cannot be read.")
    error = Field[Optional[str]]("Why the level cannot be read.")


class Preset(Result):
    name = Field[str]("The value for the option `preset`.")
    title = Field[str]("The game that it fits.")
    about = Field[str]("How to copy a board from the game.")


class Read(Result):
    board = Field[Any]("The lights.")


class Info(Result):
    nullity = Field[Optional[int]]("The number of independent quiet patterns, if the states are prime.")
    solutions = Field[int]("How many solutions each solvable board has.")
    quiet_patterns = Field[Optional[list[Any]]]("Presses that change nothing, if they were asked for.")
    chase = Field[Optional[list[dict[str, Any]]]]("If it was asked for: when chasing leaves `bottom` lit, press `top` in the first row and chase again. It has every solvable bottom row but the empty one when there are at most 64, and otherwise a basis.")


class Checked(Result):
    legal = Field[Optional[bool]]("Where a button may not work: whether every press did. If not, the other fields are for those before it.")
    step = Field[Optional[int]]("The first press that does not work, from 1.")
    reason = Field[Optional[str]]("Why that press does not work.")
    solved = Field[bool]("Whether the presses reach the goal.")
    total = Field[int]("How many presses were made.")
    moves = Field[Optional[int]]("With the rules of dials or sliders: how many moves those presses make.")
    board = Field[Any]("The lights that they leave.")


class Coached(Result):
    steps = Field[Optional[list[dict[str, Any]]]]("Moves that are known to work. For `try` they come first, and for `solve` they finish the puzzle.")
    try_ = Field[Optional[dict[str, Any]]]("The one press to try after the steps.")
    safe = Field[Optional[bool]]("Whether that press cannot be blocked, given that no link moves a light more than one step.")
    disagree = Field[Optional[list[int]]]("The numbers of two entries that disagree, from 1, with 0 for `buttons`. The press settles them.")
    total = Field[Optional[int]]("The number of presses.")
    minimal = Field[Optional[bool]]("Whether the steps are proven to be the fewest.")
    witness = Field[Any]("Why no presses reach the goal, as in an answer.")
    reason = Field[Optional[str]]("The same, if only the ends forbid it.")


class Generated(Result):
    board = Field[Any]("The lights.")
    par = Field[Optional[int]]("Its proven fewest presses. Without `presses`, it is left out if the proof could take long.")


class Level(Result):
    level = Field[int]("Its number, from 1.")
    board = Field[Any]("The lights.")
    par = Field[int]("The proven fewest presses, or moves if the fewest of those are asked for.")
    presses = Field[Any]("How often to press each button, in a solution with that many.")
    order = Field[Optional[list[list[int]]]]("Where order matters: the row and the column of each press, from 0.")
    steps = Field[Optional[list[dict[str, Any]]]]("Where the ends stop: each move, in order.")
    rules = Field[dict[str, Any]]("The rules of its pack, which can be given as options.")


class Audited(Result):
    level = Field[int]("Its number, from 1.")
    solvable = Field[Optional[bool]]("Whether any presses reach the goal.")
    total = Field[Optional[int]]("The presses of the best solution found.")
    moves = Field[Optional[int]]("With the rules of dials or sliders: its moves.")
    minimal = Field[Optional[bool]]("Whether they are proven to be the fewest.")
    par = Field[Optional[int]]("The par that the file claims.")
    same_as = Field[Optional[int]]("The first level that a rotation or a reflection maps to this one.")
    line = Field[Optional[int]]("The line of a level that cannot be read.")
    error = Field[Optional[str]]("Why the level cannot be read.")


class Census(Result):
    boards = Field[Optional[list[int]]]("For each number of presses from 0, the solvable boards whose fewest it is, unless that is out of reach.")
    worst = Field[int]("The proven fewest presses of the hardest board that was found.")
    at_most = Field[Optional[int]]("No board needs more presses. Where order matters, no such number may be known.")
    hardest = Field[Any]("The hardest board that was found.")


class RingsChecked(Result):
    legal = Field[bool]("Whether every step keeps the rules.")
    solved = Field[Optional[bool]]("Whether the last move ends at the goal.")
    remaining = Field[Optional[int]]("The fewest moves from there.")
    wasted = Field[Optional[int]]("The moves made and remaining, less the fewest.")
    step = Field[Optional[int]]("The first illegal step, from 1.")
    reason = Field[Optional[str]]("The rule that it breaks.")


class NimAnswer(Result):
    wins = Field[bool]("Whether the player to move wins.")
    takes = Field[list[int]]("The winning takes, from the smallest.")
    count = Field[int]("How many winning takes there are, listed or not.")


class NimMultiAnswer(Result):
    wins = Field[bool]("Whether the player to move wins.")
    moves = Field[list[dict[str, Any]]]("The winning moves, by pile and then by take.")
    count = Field[int]("How many winning moves there are, listed or not.")


class NimChecked(Result):
    legal = Field[bool]("Whether every step keeps the rules.")
    mistakes = Field[Optional[list[int]]]("The steps, from 1, that threw a win away.")
    stones = Field[Optional[int]]("What is left.")
    max = Field[Optional[int]]("The most that may be taken next.")
    takes = Field[Optional[list[int]]]("The winning takes from there.")
    step = Field[Optional[int]]("The first illegal step, from 1.")
    reason = Field[Optional[str]]("The rule that it breaks.")


class NimSum(Result):
    indices = Field[list[int]]("The index of each term, largest first, with F(1) = F(2) = 1.")
