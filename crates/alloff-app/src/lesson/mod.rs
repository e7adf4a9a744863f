//! `--explain`: how to find an answer by hand, as steps that hold all that is shown.

pub mod chase;
pub mod equations;
pub mod first_row;
pub mod hand;
pub mod lights;
pub mod nim;
pub mod piles;
pub mod rings;
mod stones;
pub mod stops;

pub enum Lesson {
    Rings(Vec<rings::Step>),
    Lights(Vec<lights::Step>),
    Nim(Vec<nim::Step>),
}

#[cfg(test)]
mod tests;
