//! Deals the starts out to the shares, by their ranks in the forest's depth-first order.

use super::Share;
use std::ops::Range;

/// Enough batches for slow and fast regions to even out, in the shares and in their lanes.
const BATCHES_PER_SHARE: usize = 128;
/// Cutting a tree costs a few extra games, which a smaller batch would not repay.
const SMALLEST_BATCH: usize = 64;

/// The ranks that a share has yet to start. Equal batches of them go to the shares in turn.
pub struct Batches {
    next: usize,
    batch_end: usize,
    batch_size: usize,
    /// How many ranks lie between two batches of this share.
    gap: usize,
    end: usize,
}

impl Batches {
    /// Deals the ranks `1..end`. Rank 0 is no ship.
    pub fn new(end: usize, share: Share) -> Self {
        if share.index >= share.count {
            return Self::new(0, Share::ALL);
        }
        let batch_size = (end / BATCHES_PER_SHARE / share.count).max(SMALLEST_BATCH);
        // Shares past the last rank get nothing, so capping their number keeps the sums small.
        let next = 1 + share.index.min(end) * batch_size;
        let gap = (share.count - 1).min(end) * batch_size;
        Self { next, batch_end: next + batch_size, batch_size, gap, end }
    }

    /// The next rank of this share.
    #[inline(always)]
    pub fn peek(&self) -> Option<usize> {
        (self.next < self.end).then_some(self.next)
    }

    /// An upper bound on how many ranks are left.
    pub fn most_left(&self) -> usize {
        self.end.saturating_sub(self.next)
    }

    /// Takes the ranks before `end`, as far as they are in the current batch.
    #[inline(always)]
    pub fn take_before(&mut self, end: usize) -> Range<usize> {
        let taken = self.next..end.min(self.batch_end);
        self.next = taken.end;
        if self.next == self.batch_end {
            self.next += self.gap;
            self.batch_end = self.next + self.batch_size;
        }
        taken
    }
}
