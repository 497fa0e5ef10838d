//! burn: >=0.19, <0.22

use burn::prelude::*;

pub fn after() {
    use burn::backend::{Autodiff, NdArray};
    use burn::nn::DropoutConfig;

    type B = Autodiff<NdArray>;
    let device = Default::default();
    let dropout = DropoutConfig::new(0.5).init();
    let x = Tensor::<B, 4>::ones([8, 16, 4, 4], &device);
    let [batch, channels, _, _] = x.dims();
    // For stochastic depth, make the ones [batch, 1, 1, 1].
    let ones = Tensor::ones([batch, channels, 1, 1], &x.device());
    let x = x * dropout.forward(ones);
    // Check
    let sums = x.sum_dim(2).sum_dim(3).into_data().to_vec::<f32>().unwrap();
    assert!(sums.iter().all(|sum| [0.0, 32.0].contains(sum)));
    assert!(sums.contains(&0.0) && sums.contains(&32.0));
}
