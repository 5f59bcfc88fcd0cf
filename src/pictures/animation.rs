//! Encodes frames as an animated GIF.

use crate::{Error, ErrorKind, Result};
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

/// The palette entry for a pixel that is as it was in the frame before.
const UNCHANGED: u8 = 255;
/// A colour counts this often at most, so that the background does not crowd out a thin trail.
const HEAVIEST: usize = 60;

/// A looping GIF that is being written.
pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    size: (u16, u16),
    palette: NeuQuant,
    /// By [`slot`]: that colour, and its palette entry. Frames have few distinct colours.
    known: Vec<([u8; 4], u8)>,
    shown: Vec<u8>,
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
        let palette = NeuQuant::new(1, UNCHANGED.into(), &weighted);
        let mut encoder =
            Encoder::new(Vec::new(), width, height, &palette.color_map_rgb()).map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
        let shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        Ok(Self { encoder, size: (width, height), palette, known: vec![([0; 4], 0); 1 << 16], shown })
    }

    /// Adds a frame of opaque RGBA pixels, to be shown for `delay` hundredths of a second.
    pub fn add(&mut self, pixels: &[u8], delay: u16) -> Result<()> {
        let changes = pixels.as_chunks().0.iter().zip(&mut self.shown).map(|(colour, shown)| {
            let known = &mut self.known[slot(colour)];
            if known.0 != *colour {
                *known = (*colour, self.palette.index_of(colour) as u8);
            }
            if std::mem::replace(shown, known.1) == known.1 { UNCHANGED } else { known.1 }
        });
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            width: self.size.0,
            height: self.size.1,
            buffer: changes.collect(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(failed)
    }

    /// The bytes of the file.
    pub fn finish(self) -> Result<Vec<u8>> {
        self.encoder.into_inner().map_err(failed)
    }
}

/// A 16-bit hash of a colour.
fn slot(colour: &[u8; 4]) -> usize {
    (u32::from_le_bytes(*colour).wrapping_mul(0x9e37_79b1) >> 16) as usize
}

fn failed(_: gif::EncodingError) -> Error {
    Error::new(ErrorKind::GifFailed, &[])
}
