//! The Nim view: `nim?stones=20&max=4&factor=3/2&misere=1&second=1&takes=2.1`.

use crate::link::{Fault, Link, Result, dotted, numbers, within};
use alloff::Natural;
use alloff::nim::{Position, Review, Rules};
use serde::Deserialize;
use serde_json::{Value, json};

const MOST_STONES: usize = 9999;

#[derive(Deserialize)]
#[serde(tag = "type", content = "value", rename_all = "kebab-case")]
pub enum Action {
    Take(usize),
    Restart,
    Stones(usize),
    /// The most for the first take; `None` is the opening rule.
    Max(Option<usize>),
    Factor(String),
    Misere(bool),
    /// Whether the person moves second.
    Second(bool),
}

struct Game {
    stones: usize,
    max: Option<usize>,
    rules: Rules,
    second: bool,
    takes: Vec<usize>,
}

fn small(number: &Natural) -> usize {
    number.to_u64().map_or(usize::MAX, |number| number.try_into().unwrap_or(usize::MAX))
}

impl Game {
    fn read(mut link: Link) -> Result<Self> {
        let factor = link.take("factor").map(|text| text.parse()).transpose()?.unwrap_or_default();
        let game = Self {
            stones: link.take_number("stones", 2..=MOST_STONES)?.unwrap_or(20),
            max: link.take_number("max", 1..=MOST_STONES)?,
            rules: Rules::default().with_factor(factor).with_misere(link.take_flag("misere")?),
            second: link.take_flag("second")?,
            takes: numbers(&link.take("takes").unwrap_or_default(), 1..=MOST_STONES, "a take")?,
        };
        link.finish().map(|()| game)
    }

    fn link(&self) -> Link {
        let factor = Some(self.rules.factor()).filter(|&factor| *factor != Default::default());
        let link = Link::new("nim").with("stones", [self.stones]).with("max", self.max).with("factor", factor);
        let link = link.with("misere", self.rules.is_misere().then_some(1)).with("second", self.second.then_some(1));
        link.with("takes", (!self.takes.is_empty()).then(|| dotted(self.takes.iter().copied())))
    }

    fn review(&self) -> Result<Review> {
        let (stones, rules) = (Natural::from(self.stones), self.rules.clone());
        let start = match self.max {
            Some(max) => Position::new(stones, max.into(), rules),
            None => Position::opening(stones, rules),
        };
        let review = start.check(&self.takes.iter().map(|&take| take.into()).collect::<Vec<_>>())?;
        review
            .illegal()
            .map_or(Ok(review), |(step, rule)| Err(Fault::new("OutOfRange", format!("take {step} is illegal: {rule}"))))
    }

    /// Whether the person makes the take that comes after `made` others.
    fn is_yours(&self, made: usize) -> bool {
        (made % 2 == 1) == self.second
    }

    fn act(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Take(take) => {
                self.takes.push(take);
                return Ok(());
            }
            Action::Restart => {}
            Action::Stones(stones) => self.stones = within(stones, 2..=MOST_STONES, "the pile")?,
            Action::Max(max) => self.max = max.map(|max| within(max, 1..=MOST_STONES, "the first take")).transpose()?,
            Action::Factor(text) => self.rules = self.rules.clone().with_factor(text.parse()?),
            Action::Misere(misere) => self.rules = self.rules.clone().with_misere(misere),
            Action::Second(second) => self.second = second,
        }
        self.takes.clear();
        Ok(())
    }

    /// Makes the computer's take if it is due: the largest that wins, or else 1, to last longest.
    fn reply(&mut self) -> Result<Review> {
        let review = self.review()?;
        if self.is_yours(self.takes.len()) || small(review.rest().stones()) == 0 {
            return Ok(review);
        }
        self.takes.push(review.solution().takes().last().map_or(1, |take| small(&take)));
        self.review()
    }
}

pub fn answer(link: Link, action: Option<Action>) -> Result<Value> {
    let mut game = Game::read(link)?;
    game.reply()?;
    action.map(|action| game.act(action)).transpose()?;
    let review = game.reply()?;
    let (left, solution) = (small(review.rest().stones()), review.solution());
    let turn = |(i, take): (usize, &usize)| {
        let mistake = review.mistakes().iter().find(|mistake| mistake.step == i + 1);
        let mistake =
            mistake.map(|mistake| json!({ "stones": small(&mistake.stones), "better": small(&mistake.winning_take) }));
        json!({ "yours": game.is_yours(i), "take": take, "mistake": mistake })
    };
    let view = json!({
        "puzzle": "nim",
        "stones": game.stones,
        "firstMax": game.max,
        "factor": game.rules.factor().to_string(),
        "misere": game.rules.is_misere(),
        "second": game.second,
        "left": left,
        "max": small(review.rest().max()).min(left),
        "youWin": solution.wins() == game.is_yours(game.takes.len()),
        "terms": solution.terms().map(|term| small(&term)).collect::<Vec<_>>(),
        "winningTakes": solution.takes().map(|take| small(&take)).collect::<Vec<_>>(),
        "turns": game.takes.iter().enumerate().map(turn).collect::<Vec<_>>(),
    });
    Ok(json!({ "link": game.link().to_text(), "view": view }))
}
