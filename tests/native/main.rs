//! Tests of the crate as a native library.
#![cfg(not(target_arch = "wasm32"))]

#[cfg(feature = "page")]
mod animation;
mod boards;
mod examples;
mod explaining;
mod links;
mod mistakes;
mod oracle;
mod paths;
mod reader;
mod simulators;
mod support;
