//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::LstmConfig;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    let device = Default::default();
    let lstm = LstmConfig::new(3, 8, true).init::<B>(&device); // d_input, d_hidden, bias
    let x = Tensor::<B, 3>::ones([2, 5, 3], &device); // [batch, sequence, d_input]
    let (output, state) = lstm.forward(x, None);
    let last_step = state.hidden; // [batch, d_hidden]
    // Check
    assert_eq!(output.dims(), [2, 5, 8]);
    assert!(output.narrow(1, 4, 1).reshape([2, 8]).all_close(last_step, None, None));
}
