//! Requests and replies cross as JSON.

use alloff_app::Result;
use alloff_app::fault::PageFault;
use serde::de::DeserializeOwned;

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key of a reply is a string")
}

pub fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|cause| {
        PageFault::Request {
            cause: cause.to_string(),
        }
        .into()
    })
}
