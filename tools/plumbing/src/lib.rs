//! Files, the terminal, JSON and processes, as every tool needs them. Nothing here knows of problems.

pub mod display;
pub mod editor;
pub mod files;
pub mod json;
pub mod platform;
