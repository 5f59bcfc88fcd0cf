//! Encodes frames as an animated GIF. Little moves from one frame to the next, so a frame holds only
//! the box around what has changed, and all else in that box is transparent.

use crate::{Error, ErrorKind, Result};
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

/// The palette entry that leaves a pixel as it was in the frame before.
const TRANSPARENT: u8 = 255;
/// A colour counts this often at most, so that the background does not crowd out a thin trail.
const HEAVIEST: usize = 60;

/// A looping GIF that is being written.
pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    palette: NeuQuant,
    /// By [`slot`]: that colour, and its palette entry. Frames have few distinct colours.
    known: Vec<([u8; 4], u8)>,
    /// The frame before, as it was given and as palette entries.
    given: Vec<u8>,
    shown: Vec<u8>,
}

/// A pixel that takes another palette entry.
struct Change {
    x: u16,
    y: u16,
    entry: u8,
}

impl Animation {
    /// `sample` holds RGBA pixels in all the colours that the frames will need.
    pub fn new(width: u16, height: u16, sample: &[u8]) -> Result<Self> {
        let mut seen = vec![0; 1 << 16];
        let mut weighted = Vec::new();
        for colour in sample.as_chunks().0 {
            seen[slot(colour)] += 1;
            if seen[slot(colour)] <= HEAVIEST {
                weighted.extend_from_slice(colour);
            }
        }
        let palette = NeuQuant::new(1, TRANSPARENT.into(), &weighted);
        let mut encoder =
            Encoder::new(Vec::new(), width, height, &palette.color_map_rgb()).map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
        let area = usize::from(width) * usize::from(height);
        Ok(Self {
            encoder,
            width: width.into(),
            palette,
            known: vec![([0; 4], 0); 1 << 16],
            given: vec![0; 4 * area],
            shown: vec![TRANSPARENT; area],
        })
    }

    /// Adds a frame of opaque RGBA pixels, to be shown for `delay` hundredths of a second.
    pub fn add(&mut self, pixels: Vec<u8>, delay: u16) -> Result<()> {
        if pixels.len() != self.given.len() {
            return Err(failed(()));
        }
        let changes = self.show(pixels);
        let (left, width) = extent(changes.iter().map(|change| change.x));
        let (top, height) = extent(changes.iter().map(|change| change.y));
        let place = |x: u16, y: u16| usize::from(y) * usize::from(width) + usize::from(x);
        let mut entries = vec![TRANSPARENT; place(0, height)];
        for change in changes {
            entries[place(change.x - left, change.y - top)] = change.entry;
        }
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            left,
            top,
            width,
            height,
            buffer: entries.into(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(failed)
    }

    /// Makes `pixels` the frame that is shown, and returns what that changes, in reading order.
    fn show(&mut self, pixels: Vec<u8>) -> Vec<Change> {
        let before = std::mem::replace(&mut self.given, pixels);
        let mut changes = Vec::new();
        let mut at = 0;
        loop {
            at += equal_pixels(&before[4 * at..], &self.given[4 * at..]);
            let Some(colour) = self.given[4 * at..].first_chunk() else { return changes };
            let known = &mut self.known[slot(colour)];
            if known.0 != *colour {
                *known = (*colour, self.palette.index_of(colour) as u8);
            }
            if std::mem::replace(&mut self.shown[at], known.1) != known.1 {
                changes.push(Change {
                    x: (at % self.width) as u16,
                    y: (at / self.width) as u16,
                    entry: known.1,
                });
            }
            at += 1;
        }
    }

    /// The bytes of the file.
    pub fn finish(self) -> Result<Vec<u8>> {
        self.encoder.into_inner().map_err(failed)
    }
}

/// How many pixels at the start of two frames are the same, rounded down to a multiple of four.
fn equal_pixels(one: &[u8], other: &[u8]) -> usize {
    // As numbers, because wasm compares slices byte by byte.
    let pairs = one.as_chunks().0.iter().zip(other.as_chunks().0);
    4 * pairs.take_while(|(one, other)| u128::from_ne_bytes(**one) == u128::from_ne_bytes(**other)).count()
}

/// Where some places begin, and how far they spread. A frame cannot be empty, so that is at least 1.
fn extent(places: impl Iterator<Item = u16> + Clone) -> (u16, u16) {
    let first = places.clone().min().unwrap_or(0);
    (first, places.max().unwrap_or(0) - first + 1)
}

/// A 16-bit hash of a colour.
fn slot(colour: &[u8; 4]) -> usize {
    (u32::from_le_bytes(*colour).wrapping_mul(0x9e37_79b1) >> 16) as usize
}

fn failed<Cause>(_: Cause) -> Error {
    Error::new(ErrorKind::GifFailed, &[])
}
