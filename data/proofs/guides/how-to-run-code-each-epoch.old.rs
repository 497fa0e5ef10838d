//! burn: >=0.19, <0.22

use burn::backend::{Autodiff, NdArray};
use burn::data::dataloader::{DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::InMemDataset;
use burn::nn::LinearConfig;
use burn::prelude::*;

type B = Autodiff<NdArray>;

struct MyBatcher;

impl Batcher<B, f32, Tensor<B, 2>> for MyBatcher {
    fn batch(&self, items: Vec<f32>, device: &Device<B>) -> Tensor<B, 2> {
        Tensor::<B, 1>::from_floats(items.as_slice(), device).unsqueeze_dim(1)
    }
}

pub fn after() {
    use burn::module::AutodiffModule;
    use burn::optim::{GradientsParams, Optimizer, SgdConfig};

    let device = Default::default();
    let loader = DataLoaderBuilder::new(MyBatcher).batch_size(2);
    let loader = loader.build(InMemDataset::new(vec![1.0, 2.0]));
    let mut model = LinearConfig::new(1, 1).init::<B>(&device);
    let mut optim = SgdConfig::new().init();
    let mut samples = Vec::new();
    for _epoch in 0..3 {
        for batch in loader.iter() {
            let loss = model.forward(batch).mean();
            let grads = GradientsParams::from_grads(loss.backward(), &model);
            model = optim.step(0.1, model, grads);
        }
        // Your own code, with no autodiff.
        let trained = model.valid();
        samples.push(trained.forward(Tensor::<NdArray, 2>::ones([1, 1], &device)));
    }
    // Check
    let samples = Tensor::cat(samples, 0).into_data().to_vec::<f32>().unwrap();
    assert!(samples[0] > samples[1] && samples[1] > samples[2]);
}
