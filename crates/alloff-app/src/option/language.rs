//! The option that every command takes.

use super::options;
use crate::fault::ValueFault;
use crate::fault::{Origin, Result, Within};
use crate::voice::Language;
use alloff::Quoted;

const VARIABLE: &str = "ALLOFF_LANG";

options! {
    pub struct LanguageOption {
        /// The language of answers and errors: en or zh
        #[option(value_name("LANG"), default_told("$ALLOFF_LANG, or en"), typescript("\"en\" | \"zh\""))]
        pub lang: Option<String>,
    }
}

/// The language that the option gives, or else the environment.
pub fn language(option: Option<String>) -> Result<Language> {
    if let Some(tag) = option {
        return named(&tag).within(&Origin::Option("lang"));
    }
    match std::env::var(VARIABLE) {
        Ok(tag) if !tag.is_empty() => named(&tag).within(&Origin::Variable(VARIABLE)),
        _ => Ok(Language::default()),
    }
}

/// A tag may go on with a region and an encoding, as in `zh_CN.UTF-8`.
fn named(tag: &str) -> Result<Language> {
    match tag
        .split(['-', '_', '.'])
        .next()
        .unwrap_or_default()
        .to_ascii_lowercase()
        .as_str()
    {
        "en" => Ok(Language::English),
        "zh" => Ok(Language::Chinese),
        _ => Err(ValueFault::NotALanguage {
            typed: Quoted::new(tag),
        }
        .into()),
    }
}
