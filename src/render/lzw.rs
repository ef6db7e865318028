//! GIF's LZW, with a short cut through runs of the transparent colour.
//!
//! A frame of a replay is a few squares in a wide, transparent rectangle. A general encoder walks
//! every pixel of that, and was measured at three times the cost of all the rest of the GIF.

const MAX_CODES: usize = 4096;

pub(super) struct Lzw {
    /// Bits in a pixel.
    depth: u8,
    clear_pixel: u8,
    /// By code and next pixel: the code of that longer phrase, or 0.
    longer: Vec<u16>,
    /// The entries of `longer` in use, in the order of their codes.
    used: Vec<usize>,
    /// The codes of one, two, three ... transparent pixels.
    runs: Vec<u16>,
}

impl Lzw {
    /// An encoder for pixels up to `clear_pixel`, which is the transparent one.
    pub fn new(clear_pixel: u8) -> Lzw {
        let depth = (clear_pixel.max(2).ilog2() + 1) as u8;
        Lzw {
            depth,
            clear_pixel,
            longer: vec![0; MAX_CODES << depth],
            used: Vec::new(),
            runs: Vec::new(),
        }
    }

    fn reset(&mut self) {
        self.used.drain(..).for_each(|entry| self.longer[entry] = 0);
        self.runs = vec![self.clear_pixel.into()];
    }

    /// The pixel depth and then the codes, which is how `gif` takes a frame that is already encoded.
    pub fn encode(&mut self, mut pixels: &[u8]) -> Vec<u8> {
        let reset_code = 1_u16 << self.depth;
        let first_free = (1_usize << self.depth) + 2;
        let mut bytes = vec![self.depth];
        let mut pending = 0_u32;
        let mut filled = 0;
        // A code is as wide as the latest one defined needs.
        let mut write = |code: u16, defined: usize| {
            pending |= u32::from(code) << filled;
            filled += (first_free + defined - 1).ilog2() + 1;
            while filled >= 8 {
                bytes.push(pending as u8);
                pending >>= 8;
                filled -= 8;
            }
        };
        self.reset();
        write(reset_code, 0);
        while !pixels.is_empty() {
            let (code, length) = self.longest_phrase(pixels);
            write(code, self.used.len());
            pixels = &pixels[length..];
            if first_free + self.used.len() == MAX_CODES - 1 {
                write(reset_code, self.used.len());
                self.reset();
            } else {
                // A decoder defines a code after the last phrase too, which may widen the end code.
                let next = pixels.first().copied().unwrap_or(0);
                let new_code = (first_free + self.used.len()) as u16;
                let entry = usize::from(code) << self.depth | usize::from(next);
                self.longer[entry] = new_code;
                self.used.push(entry);
                if next == self.clear_pixel && self.runs.last() == Some(&code) {
                    self.runs.push(new_code);
                }
            }
        }
        write(reset_code + 1, self.used.len());
        bytes.extend((filled > 0).then_some(pending as u8));
        bytes
    }

    /// The code and length of the longest known phrase that starts the pixels.
    fn longest_phrase(&self, pixels: &[u8]) -> (u16, usize) {
        const BLOCK: usize = 32;
        let window = &pixels[..pixels.len().min(self.runs.len())];
        let whole = BLOCK
            * window
                .chunks_exact(BLOCK)
                .take_while(|block| **block == [self.clear_pixel; BLOCK])
                .count();
        let run = whole
            + window[whole..]
                .iter()
                .take_while(|&&pixel| pixel == self.clear_pixel)
                .count();
        let (mut code, mut length) = if run > 0 {
            (self.runs[run - 1], run)
        } else {
            (pixels[0].into(), 1)
        };
        for &pixel in &pixels[length..] {
            match self.longer[usize::from(code) << self.depth | usize::from(pixel)] {
                0 => break,
                longer => (code, length) = (longer, length + 1),
            }
        }
        (code, length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gif_crate_decodes_what_is_encoded() {
        let mut random = fastrand::Rng::with_seed(3);
        let mut lzw = Lzw::new(100);
        for length in (1..700).chain([5000, 9000, 60_000]) {
            let mut pixels = Vec::new();
            while pixels.len() < length {
                let run = if random.u8(..20) == 0 {
                    vec![100; random.usize(..length.min(400))]
                } else {
                    vec![random.u8(..=100)]
                };
                pixels.extend(run);
            }
            pixels.truncate(length);
            let mut encoder = gif::Encoder::new(Vec::new(), length as u16, 1, &[0; 303]).unwrap();
            let frame = gif::Frame {
                width: length as u16,
                height: 1,
                buffer: lzw.encode(&pixels).into(),
                ..gif::Frame::default()
            };
            encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
            let bytes = encoder.into_inner().unwrap();
            let mut options = gif::DecodeOptions::new();
            options.check_lzw_end_code(true);
            assert_eq!(
                *options
                    .read_info(&bytes[..])
                    .unwrap()
                    .read_next_frame()
                    .unwrap()
                    .unwrap()
                    .buffer,
                pixels
            );
        }
    }
}
