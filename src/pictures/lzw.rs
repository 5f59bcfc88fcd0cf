//! GIF's compression, for frames that are mostly one colour: the transparent one.
//!
//! LZW writes a code for the longest string of pixels that it has met before, and then learns that
//! string with one more pixel. General encoders find that string pixel by pixel, which was most of
//! an export's time. This one keeps the codes of transparent runs by length, and jumps over them.

/// The palette entry that leaves a pixel as it was in the frame before.
pub const TRANSPARENT: u8 = 255;

const PIXEL_BITS: u8 = 8;
const CLEAR: usize = 1 << PIXEL_BITS;
const END: usize = CLEAR + 1;
const MOST_CODES: usize = 1 << 12;

/// Compresses one frame after another.
pub struct Lzw {
    /// At `code * 256 + pixel`: the code of that string with that pixel added, or 0.
    longer: Vec<u16>,
    /// Where in `longer` each learnt code stands.
    learnt: Vec<usize>,
    /// The codes of one transparent pixel, of two, and so on.
    runs: Vec<usize>,
    /// The code of the pixels that are not yet written.
    string: Option<usize>,
    bytes: Vec<u8>,
    bits: u32,
    bit_count: u32,
}

impl Lzw {
    pub fn new() -> Self {
        Self {
            longer: vec![0; MOST_CODES << PIXEL_BITS],
            learnt: Vec::new(),
            runs: Vec::new(),
            string: None,
            bytes: Vec::new(),
            bits: 0,
            bit_count: 0,
        }
    }

    /// A frame's image data. It has `area` pixels, all transparent but those that `pixels` places, in order.
    pub fn compress(&mut self, area: usize, pixels: impl Iterator<Item = (usize, u8)>) -> Vec<u8> {
        self.forget();
        (self.bytes, self.bits, self.bit_count) = (vec![PIXEL_BITS], 0, 0);
        self.write(CLEAR);
        let mut done = 0;
        for (place, pixel) in pixels {
            self.push_transparent(place - done);
            self.push(pixel);
            done = place + 1;
        }
        self.push_transparent(area - done);
        if let Some(last) = self.string.take() {
            self.write(last);
            // A decoder learns from the last code too, which may widen the next.
            self.learnt.push(0);
        }
        self.write(END);
        self.bytes.extend((self.bit_count > 0).then_some(self.bits as u8));
        std::mem::take(&mut self.bytes)
    }

    fn push_transparent(&mut self, mut count: usize) {
        while count > 0 {
            self.push(TRANSPARENT);
            count -= 1;
            if self.string == Some(TRANSPARENT.into()) {
                let jump = count.min(self.runs.len() - 1);
                self.string = Some(self.runs[jump]);
                count -= jump;
            }
        }
    }

    #[inline(always)]
    fn push(&mut self, pixel: u8) {
        let Some(string) = self.string.replace(pixel.into()) else { return };
        match self.longer[string << PIXEL_BITS | usize::from(pixel)] {
            0 => self.write_and_learn(string, pixel),
            longer => self.string = Some(longer.into()),
        }
    }

    fn write_and_learn(&mut self, string: usize, pixel: u8) {
        self.write(string);
        let code = self.last_code() + 1;
        if code == MOST_CODES {
            self.write(CLEAR);
            return self.forget();
        }
        let place = string << PIXEL_BITS | usize::from(pixel);
        self.longer[place] = code as u16;
        self.learnt.push(place);
        if pixel == TRANSPARENT && self.runs.last() == Some(&string) {
            self.runs.push(code);
        }
    }

    fn forget(&mut self) {
        for place in self.learnt.drain(..) {
            self.longer[place] = 0;
        }
        self.runs = vec![TRANSPARENT.into()];
    }

    fn last_code(&self) -> usize {
        (END + self.learnt.len()).min(MOST_CODES - 1)
    }

    /// Codes are as wide as the highest one so far, and are packed from the low bit up.
    fn write(&mut self, code: usize) {
        self.bits |= (code as u32) << self.bit_count;
        self.bit_count += self.last_code().ilog2() + 1;
        while self.bit_count >= 8 {
            self.bytes.push(self.bits as u8);
            self.bits >>= 8;
            self.bit_count -= 8;
        }
    }
}
