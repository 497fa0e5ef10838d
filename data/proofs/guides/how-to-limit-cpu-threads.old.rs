//! burn: >=0.19, <0.22

use burn::backend::NdArray;
use burn::nn::conv::Conv2dConfig;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    // Or from the shell: RAYON_NUM_THREADS=1 MATMUL_NUM_THREADS=1 cargo run --release
    // SAFETY: this is the start of `main`, so no other thread is running.
    unsafe {
        std::env::set_var("RAYON_NUM_THREADS", "1");
        std::env::set_var("MATMUL_NUM_THREADS", "1");
    }
    // Check
    let device = Default::default();
    let conv = Conv2dConfig::new([8, 16], [3, 3]).init::<B>(&device);
    conv.forward(Tensor::ones([4, 8, 32, 32], &device)).into_data();
    let matrix = Tensor::<B, 2>::ones([256, 256], &device);
    matrix.clone().matmul(matrix).into_data();
    // Linux lists a process's threads here: the main one, and one worker.
    assert_eq!(std::fs::read_dir("/proc/self/task").unwrap().count(), 2);
}
