//! burn: >=0.19, <0.22

use burn::prelude::*;

pub fn after() {
    use burn::backend::{Autodiff, NdArray};
    use burn::module::AutodiffModule;
    use burn::nn::LinearConfig;

    type B = Autodiff<NdArray>;
    let device = Default::default();
    let model = LinearConfig::new(4, 2).init::<B>(&device); // 4 observations, 2 actions
    let states = Tensor::<B, 2>::ones([8, 4], &device);

    // Act without a graph.
    let actions = model.valid().forward(states.clone().inner()).argmax(1);
    let rewards = Tensor::<B, 2>::ones([8, 1], &device); // from your environment
    let next_states = Tensor::<B, 2>::zeros([8, 4], &device);

    // Learn: only the values of the actions taken get a gradient.
    let targets = (rewards + model.forward(next_states).max_dim(1) * 0.99).detach();
    let values = model.forward(states).gather(1, Tensor::from_inner(actions.clone()));
    let grads = (values - targets).powi_scalar(2).mean().backward();
    // Check
    let taken = actions.max().into_scalar() as usize;
    let bias = model.bias.unwrap().grad(&grads).unwrap().into_data().to_vec::<f32>().unwrap();
    assert_ne!(bias[taken], 0.0);
    assert_eq!(bias[1 - taken], 0.0);
}
