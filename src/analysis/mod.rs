//! Readers of the engine.

pub mod odds;
