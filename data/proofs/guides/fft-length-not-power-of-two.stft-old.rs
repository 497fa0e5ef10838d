//! burn: >=0.21, <0.22
//! solution: 2

use burn::backend::Flex;
use burn::prelude::*;
use burn::tensor::signal::{StftOptions, stft};

type B = Flex;

pub fn before() {
    let device = Default::default();
    let audio = Tensor::<B, 2>::ones([1, 1600], &device);
    let options = StftOptions::new(400);
    let spectrogram = stft(audio, None, options);
}

pub fn after() {
    let device = Default::default();
    let audio = Tensor::<B, 2>::ones([1, 1600], &device);
    let options = StftOptions { win_length: Some(400), ..StftOptions::new(512) };
    let spectrogram = stft(audio, None, options);
    // Check
    assert_eq!(spectrogram.dims()[2], 257);
}
