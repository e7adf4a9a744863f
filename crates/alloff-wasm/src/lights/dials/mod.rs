//! A position that is shown as dials, statues or sliders: a row of lights, and a table of the steps of each button.

mod action;
mod coach;
mod route;
mod view;

pub use action::Action;
pub use coach::{MOST_REPORTS, Trial};
pub use route::{RouteStep, search};
pub use view::View;
