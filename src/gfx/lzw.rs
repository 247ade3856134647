//! A GIF's compression, fed with runs of one colour.
//!
//! An enlarged frame is mostly long runs. A general encoder looks up each of their pixels, where this
//! one leaps to the longest run that has a code.

use super::Colour;

/// The palette's colours, and one more for a transparent pixel.
const COLOURS: usize = Colour::ALL.len() + 1;
const COLOUR_BITS: u32 = COLOURS.next_power_of_two().ilog2();
const CLEAR: Code = 1 << COLOUR_BITS;
const END: Code = CLEAR + 1;
const MOST_CODES: usize = 4096;

type Code = u16;

#[derive(Clone, Copy, Debug)]
pub struct PixelRun {
    pub colour: u8,
    pub length: usize,
}

struct Dictionary {
    /// For each code and colour, the code of its pixels followed by that colour, or 0 for none.
    longer: Vec<[Code; COLOURS]>,
    /// For each colour, the codes of its runs of one pixel, two, and so on.
    runs: [Vec<Code>; COLOURS],
}

impl Dictionary {
    fn new() -> Self {
        Self {
            longer: vec![[0; COLOURS]; usize::from(END) + 1],
            runs: std::array::from_fn(|colour| vec![colour as Code]),
        }
    }

    fn add(&mut self, code: Code, colour: usize) {
        let added = self.longer.len() as Code;
        self.longer[usize::from(code)][colour] = added;
        self.longer.push([0; COLOURS]);
        if self.runs[colour].last() == Some(&code) {
            self.runs[colour].push(added);
        }
    }

    /// How many bits a code takes, which is as many as the highest code has.
    fn width(&self) -> u32 {
        (self.longer.len() - 1).ilog2() + 1
    }
}

struct Bits {
    bytes: Vec<u8>,
    waiting: u32,
    count: u32,
}

impl Bits {
    fn push(&mut self, code: Code, width: u32) {
        self.waiting |= u32::from(code) << self.count;
        self.count += width;
        while self.count >= u8::BITS {
            self.bytes.push(self.waiting as u8);
            self.waiting >>= u8::BITS;
            self.count -= u8::BITS;
        }
    }
}

/// A frame's data, as [`gif::Encoder::write_lzw_pre_encoded_frame`] takes it.
pub fn compress(runs: &[PixelRun]) -> Vec<u8> {
    let mut dictionary = Dictionary::new();
    let mut bits = Bits { bytes: vec![COLOUR_BITS as u8], waiting: 0, count: 0 };
    bits.push(CLEAR, dictionary.width());
    let mut write = |dictionary: &mut Dictionary, code: Code, next_colour: usize| {
        bits.push(code, dictionary.width());
        if dictionary.longer.len() < MOST_CODES {
            dictionary.add(code, next_colour);
        } else {
            bits.push(CLEAR, dictionary.width());
            *dictionary = Dictionary::new();
        }
    };
    // The code of the pixels that are read and not yet written.
    let mut matched = None;
    for run in runs {
        let (colour, mut left) = (usize::from(run.colour), run.length);
        while left > 0 {
            if let Some(code) = matched {
                let longer = dictionary.longer[usize::from(code)][colour];
                if longer != 0 {
                    (matched, left) = (Some(longer), left - 1);
                    continue;
                }
                write(&mut dictionary, code, colour);
            }
            let leap = left.min(dictionary.runs[colour].len());
            (matched, left) = (Some(dictionary.runs[colour][leap - 1]), left - leap);
        }
    }
    // A decoder's codes widen after the last one as after any other.
    if let Some(code) = matched {
        write(&mut dictionary, code, 0);
    }
    bits.push(END, dictionary.width());
    bits.push(0, u8::BITS - 1);
    bits.bytes
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn any_run() -> impl Strategy<Value = PixelRun> {
        let colour = prop_oneof![0..2_u8, 0..COLOURS as u8];
        (colour, prop_oneof![20 => 1..4_usize, 1 => 1..100_usize])
            .prop_map(|(colour, length)| PixelRun { colour, length })
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn a_decoder_gets_back_every_pixel(runs in prop::collection::vec(any_run(), 1..9000)) {
            let pixels: Vec<u8> = runs.iter().flat_map(|run| vec![run.colour; run.length]).collect();
            let (width, buffer) = (pixels.len().try_into().unwrap(), compress(&runs).into());
            let mut encoder = gif::Encoder::new(Vec::new(), width, 1, &[0; 3 * COLOURS]).unwrap();
            let frame = gif::Frame { width, height: 1, buffer, ..gif::Frame::default() };
            encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
            let file = encoder.into_inner().unwrap();
            let mut options = gif::DecodeOptions::new();
            options.check_lzw_end_code(true);
            let mut decoder = options.read_info(&file[..]).unwrap();
            prop_assert!(decoder.read_next_frame().unwrap().unwrap().buffer == pixels);
        }
    }
}
