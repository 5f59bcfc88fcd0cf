//! Composes a picture from small tiles, for views with too many cells to draw one by one.

/// Pictures of one size, stacked top to bottom, as RGBA bytes.
pub struct Atlas<'a> {
    /// Four bytes for each pixel, row by row.
    pub pixels: &'a [u8],
    /// The width of each picture, in pixels.
    pub tile_width: usize,
    /// The height of each picture, in pixels.
    pub tile_height: usize,
}

impl Atlas<'_> {
    /// Replaces `picture` by the tiles that `looks` names, `cols` of them to a row.
    /// A look that the atlas lacks comes out transparent, and a picture without width is empty.
    pub fn compose(&self, looks: &[u8], cols: usize, picture: &mut Vec<u8>) {
        let line_bytes = 4 * self.tile_width;
        if line_bytes == 0 || cols == 0 {
            return picture.clear();
        }
        picture.resize(looks.len() * line_bytes * self.tile_height, 0);
        let mut lines = picture.chunks_exact_mut(line_bytes * cols);
        for row in looks.chunks_exact(cols) {
            for (y, line) in (0..self.tile_height).zip(&mut lines) {
                for (&look, target) in row.iter().zip(line.chunks_exact_mut(line_bytes)) {
                    let offset = (usize::from(look) * self.tile_height + y) * line_bytes;
                    match self.pixels.get(offset..offset + line_bytes) {
                        Some(source) => copy(source, target),
                        None => target.fill(0),
                    }
                }
            }
        }
    }
}

/// In wasm, a call to `memcpy` costs more than copying a few pixels one by one.
#[inline(always)]
fn copy(source: &[u8], target: &mut [u8]) {
    if source.len() > 48 {
        return target.copy_from_slice(source);
    }
    for (from, to) in source.as_chunks::<4>().0.iter().zip(target.as_chunks_mut().0) {
        *to = *from;
    }
}
