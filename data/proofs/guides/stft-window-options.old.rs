//! burn: >=0.21, <0.22

use burn::backend::Flex;
use burn::prelude::*;
use burn::tensor::signal::{StftOptions, hann_window, stft};

type B = Flex;

pub fn before() {
    let device = Default::default();
    let audio = Tensor::<B, 2>::ones([1, 64], &device);
    let window = hann_window(12, true, &device);
    let mut options = StftOptions::new(16);
    let spectrogram = stft(audio, Some(window), options);
}

pub fn after() {
    let device = Default::default();
    let audio = Tensor::<B, 2>::ones([1, 64], &device);
    let window = hann_window(12, true, &device);
    let mut options = StftOptions::new(16);
    options.win_length = Some(12);
    let spectrogram = stft(audio, Some(window), options);
    // Check
    assert_eq!(spectrogram.dims(), [1, 17, 9, 2]);
}
