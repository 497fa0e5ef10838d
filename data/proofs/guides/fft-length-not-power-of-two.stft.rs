//! burn: >=0.22
//! solution: 2

use burn::prelude::*;
use burn::signal::{StftOptions, stft};

pub fn before() {
    let device = Device::flex();
    let audio = Tensor::<2>::ones([1, 1600], &device);
    let options = StftOptions::new(400);
    let spectrogram = stft(audio, None, options);
}

pub fn after() {
    let device = Device::flex();
    let audio = Tensor::<2>::ones([1, 1600], &device);
    let options = StftOptions { win_length: Some(400), ..StftOptions::new(512) };
    let spectrogram = stft(audio, None, options);
    // Check
    assert_eq!(spectrogram.dims()[2], 257);
}
