//! A game's steps, laid end to end in time, so that any moment can be looked up.

/// One step of a game.
pub trait Step {
    /// How long it lasts, at least 1: seconds for ships, and 1 for a marble's move.
    fn ticks(&self) -> u32;
}

/// A point in a game. At the instant when one step ends and the next begins, the first is current.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// The index of the current step.
    pub step: usize,
    /// The ticks since that step began.
    pub elapsed: f64,
}

/// Every step of one game. Seeking is a binary search.
///
/// ```
/// use ships_and_marbles::{Moment, Timeline, ships::Board};
///
/// let timeline: Timeline<_> = ">.<".parse::<Board>()?.flights(0, 0)?.collect();
/// assert_eq!(timeline.length(), 5);
/// assert_eq!(timeline.seek(2.5), Some(Moment { step: 1, elapsed: 0.5 }));
/// # Ok::<(), ships_and_marbles::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Timeline<S> {
    steps: Vec<S>,
    ends: Vec<u32>,
}

impl<S: Step> FromIterator<S> for Timeline<S> {
    fn from_iter<I: IntoIterator<Item = S>>(steps: I) -> Self {
        let steps: Vec<S> = steps.into_iter().collect();
        let mut time = 0;
        let ends = steps.iter().map(|step| {
            time += step.ticks();
            time
        });
        Self { ends: ends.collect(), steps }
    }
}

impl<S> Timeline<S> {
    /// The steps in order.
    pub fn steps(&self) -> &[S] {
        &self.steps
    }

    /// The time at which each step ends.
    pub fn ends(&self) -> &[u32] {
        &self.ends
    }

    /// The time at which a step begins. The step after the last begins when the game ends.
    pub fn begin(&self, step: usize) -> u32 {
        self.ends[..step.min(self.ends.len())].last().copied().unwrap_or(0)
    }

    /// The time at which the game ends.
    pub fn length(&self) -> u32 {
        self.begin(usize::MAX)
    }

    /// The moment at `time`, which is clamped to the game. `None` if the game has no step.
    pub fn seek(&self, time: f64) -> Option<Moment> {
        let time = time.max(0.0).min(self.length().into());
        let step = self.ends.partition_point(|&end| f64::from(end) < time);
        (step < self.steps.len()).then(|| Moment { step, elapsed: time - f64::from(self.begin(step)) })
    }
}
