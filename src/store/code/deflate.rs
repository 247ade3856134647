//! Deflating with a preset dictionary, so that a built-in set of levels takes a few bytes of a code.

use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

/// A run of each built-in set, as a code holds it. It is part of the format, and never changes.
const DICTIONARY: &[u8] = include_bytes!("dictionary.bin");
const BEST_COMPRESSION: i32 = 10;
/// A negative number of window bits asks for no header.
const RAW: i32 = -15;

pub enum Fault {
    TooLarge,
    Broken,
}

/// Deflates bytes after the dictionary, whose own output is thrown away.
pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    let flags = create_comp_flags_from_zip_params(BEST_COMPRESSION, RAW, 0);
    let (mut compressor, mut deflated) = (CompressorOxide::new(flags), Vec::new());
    compress_to_output(&mut compressor, DICTIONARY, TDEFLFlush::Sync, |_| true);
    compress_to_output(&mut compressor, bytes, TDEFLFlush::Finish, |more| {
        deflated.extend_from_slice(more);
        true
    });
    deflated
}

/// Inflates bytes after the dictionary, which is given as an uncompressed block.
pub fn inflate(deflated: &[u8], most: usize) -> Result<Vec<u8>, Fault> {
    let length = DICTIONARY.len() as u16;
    let header = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes()].concat();
    let stream = [&header, DICTIONARY, deflated].concat();
    match decompress_to_vec_with_limit(&stream, DICTIONARY.len() + most) {
        Ok(mut all) => Ok(all.split_off(DICTIONARY.len())),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Fault::TooLarge),
        Err(_) => Err(Fault::Broken),
    }
}
