//! burn: ==0.19

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

fn block_on<T>(future: impl Future<Output = T>) -> T {
    let mut context = std::task::Context::from_waker(std::task::Waker::noop());
    let mut future = std::pin::pin!(future);
    loop {
        if let std::task::Poll::Ready(value) = future.as_mut().poll(&mut context) {
            return value;
        }
    }
}

pub fn after() {
    async fn ranked<B: Backend>(scores: Tensor<B, 1>) -> Vec<(usize, f32)> {
        let data = scores.into_data_async().await;
        let mut ranked: Vec<_> = data.iter::<f32>().enumerate().collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }
    // Check
    let scores = Tensor::<B, 1>::from_data([1.0, 3.0, 2.0], &Default::default());
    assert_eq!(block_on(ranked(scores)), [(1, 3.0), (2, 2.0), (0, 1.0)]);
}
