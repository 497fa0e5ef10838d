//! burn: >=0.22

use burn::prelude::*;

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
    async fn ranked(scores: Tensor<1>) -> Vec<(usize, f32)> {
        let data = scores.into_data_async().await.unwrap();
        let mut ranked: Vec<_> = data.iter::<f32>().enumerate().collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }
    // Check
    let scores = Tensor::<1>::from_data([1.0, 3.0, 2.0], &Device::flex());
    assert_eq!(block_on(ranked(scores)), [(1, 3.0), (2, 2.0), (0, 1.0)]);
}
