//! burn: >=0.21, <0.22

use burn::backend::Flex;
use burn::prelude::*;
use burn::tensor::signal::{StftOptions, istft};

type B = Flex;

pub fn before() {
    let device = Default::default();
    let spectrum = Tensor::<B, 4>::zeros([1, 9, 5, 2], &device); // [batch, frequencies, frames, 2]
    let audio = istft(spectrum, None, None, StftOptions::new(16));
}

pub fn after() {
    let device = Default::default();
    let spectrum = Tensor::<B, 4>::zeros([1, 9, 5, 2], &device); // [batch, frequencies, frames, 2]
    let spectrum = spectrum.swap_dims(1, 2);
    let audio = istft(spectrum, None, None, StftOptions::new(16));
    // Check
    assert_eq!(audio.dims(), [1, 16]);
}
