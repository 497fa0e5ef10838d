//! burn: >=0.22

use burn::prelude::*;
use burn::signal::{StftOptions, istft};

pub fn before() {
    let device = Device::flex();
    let spectrum = Tensor::<4>::zeros([1, 9, 5, 2], &device); // [batch, frequencies, frames, 2]
    let audio = istft(spectrum, None, None, StftOptions::new(16));
}

pub fn after() {
    let device = Device::flex();
    let spectrum = Tensor::<4>::zeros([1, 9, 5, 2], &device); // [batch, frequencies, frames, 2]
    let spectrum = spectrum.swap_dims(1, 2);
    let audio = istft(spectrum, None, None, StftOptions::new(16));
    // Check
    assert_eq!(audio.dims(), [1, 16]);
}
