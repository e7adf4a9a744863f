//! What a light, a button or a state may be called.

use crate::Quoted;
use crate::error::terms::Item;
use crate::error::{Result, error};

pub(super) fn check_name(name: &str, item: Item) -> Result<()> {
    let is_bad = name.is_empty() || name.trim() != name || name.chars().any(char::is_control);
    if is_bad {
        Err(error!(BadName {
            item,
            name: Quoted::new(name)
        }))
    } else {
        Ok(())
    }
}
