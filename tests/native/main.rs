//! Tests of the crate as a native library.
#![cfg(not(target_arch = "wasm32"))]

#[cfg(feature = "page")]
mod animation;
mod boards;
mod challenge;
mod cost;
mod examples;
mod explaining;
mod judge;
mod links;
mod mistakes;
mod oracle;
mod paths;
mod reader;
mod simulators;
mod sources;
mod support;
mod traces;
