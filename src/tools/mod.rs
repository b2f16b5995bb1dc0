//! Tools that work on a checked program. All of them return plain data.

pub mod coverage;
pub mod descriptions;
pub mod diagram;
pub mod edit;
pub mod editor;
pub mod explain;
pub mod explore;
pub mod inspect;
pub mod junit;
pub mod library;
pub mod manual;
pub mod model;
pub mod models;
pub mod test;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod translations;
#[cfg(test)]
mod wording;
