//! burn: >=0.22

use burn::prelude::*;
use burn::signal::{StftOptions, stft};
use burn::tensor::ops::PadMode;

pub fn before() {
    let device = Device::flex();
    let audio = Tensor::<2>::ones([1, 6], &device);
    let spectrogram = stft(audio, None, StftOptions::new(16));
}

pub fn after() {
    let device = Device::flex();
    let audio = Tensor::<2>::ones([1, 6], &device);
    let audio = audio.pad([(0, 16 - 6)], PadMode::Constant(0.0));
    let spectrogram = stft(audio, None, StftOptions::new(16));
    // Check
    assert_eq!(spectrogram.dims(), [1, 5, 9, 2]);
}
