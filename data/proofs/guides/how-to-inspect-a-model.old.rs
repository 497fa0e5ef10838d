//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::nn::LinearConfig;

    let device = Default::default();
    let x = Tensor::<B, 1>::from_floats([0.12345, 2.0], &device);
    println!("{x:.3}"); // the values, shape, device and dtype

    let model = LinearConfig::new(4, 2).init::<B>(&device);
    println!("{model}"); // the layers
    println!("{} parameters", model.num_params());
    // Check
    let printed = format!("{x:.3}");
    assert!(printed.contains("[0.123, 2.000]") && printed.contains("dtype"), "{printed}");
    assert!(model.to_string().contains("d_input: 4"));
    assert_eq!(model.num_params(), 10);
}
