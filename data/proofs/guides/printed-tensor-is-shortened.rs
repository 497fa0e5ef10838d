//! burn: >=0.22

use burn::prelude::*;

pub fn after() {
    use burn::tensor::{PrintOptions, set_print_options};

    let device = Device::flex();
    let tensor = Tensor::<1, Int>::arange(0..2000, &device);
    set_print_options(PrintOptions { threshold: usize::MAX, ..Default::default() });
    let text = format!("{tensor}");
    // Check
    assert!(text.contains("999, 1000, 1001"));
    set_print_options(PrintOptions::default());
    assert!(!format!("{tensor}").contains("999, 1000, 1001"));
}
