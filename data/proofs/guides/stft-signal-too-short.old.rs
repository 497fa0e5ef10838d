//! burn: >=0.21, <0.22

use burn::backend::Flex;
use burn::prelude::*;
use burn::tensor::ops::PadMode;
use burn::tensor::signal::{StftOptions, stft};

type B = Flex;

pub fn before() {
    let device = Default::default();
    let audio = Tensor::<B, 2>::ones([1, 6], &device);
    let spectrogram = stft(audio, None, StftOptions::new(16));
}

pub fn after() {
    let device = Default::default();
    let audio = Tensor::<B, 2>::ones([1, 6], &device);
    let audio = audio.pad([(0, 16 - 6)], PadMode::Constant(0.0));
    let spectrogram = stft(audio, None, StftOptions::new(16));
    // Check
    assert_eq!(spectrogram.dims(), [1, 5, 9, 2]);
}
