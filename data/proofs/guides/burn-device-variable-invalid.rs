//! burn: >=0.22

use burn::prelude::*;

pub fn before() {
    // SAFETY: no other thread is running yet.
    unsafe { std::env::set_var("BURN_DEVICE", "cuda") };
    let device = Device::default();
}

pub fn after() {
    // SAFETY: no other thread is running yet.
    unsafe { std::env::set_var("BURN_DEVICE", "flex") };
    let device = Device::default();
    // Check
    assert_eq!(device, Device::flex());
}
