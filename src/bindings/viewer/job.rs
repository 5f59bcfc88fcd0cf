//! The one shape of all slow work, so that a worker can run it in slices and drop it between them.

use wasm_bindgen::prelude::*;

/// Work that can pause. Each kind is made by a function of its own, so a module holds only those it exports.
pub(crate) trait Work {
    /// Works for about a millisecond, and returns whether all is done.
    fn advance(&mut self) -> bool;

    /// What was found since the last call.
    fn take(&mut self) -> JsValue;
}

/// Slow work that is under way.
#[wasm_bindgen]
pub struct Job(Box<dyn Work>);

impl Job {
    pub(crate) fn new(work: impl Work + 'static) -> Self {
        Self(Box::new(work))
    }
}

#[wasm_bindgen]
impl Job {
    /// Works for about a millisecond, and returns whether all is done.
    pub fn advance(&mut self) -> bool {
        self.0.advance()
    }

    /// What was found since the last call. The function that made the job says what that is.
    pub fn take(&mut self) -> JsValue {
        self.0.take()
    }
}
