//! burn: >=0.22

use burn::data::dataloader::{DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::InMemDataset;
use burn::nn::LinearConfig;
use burn::prelude::*;

struct MyBatcher;

impl Batcher<f32, Tensor<2>> for MyBatcher {
    fn batch(&self, items: Vec<f32>, device: &Device) -> Tensor<2> {
        Tensor::<1>::from_floats(items.as_slice(), device).unsqueeze_dim(1)
    }
}

pub fn after() {
    use burn::optim::{GradientsParams, SgdConfig};

    let device = Device::flex().autodiff();
    let loader = DataLoaderBuilder::new(MyBatcher).set_device(device.clone()).batch_size(2);
    let loader = loader.build(InMemDataset::new(vec![1.0, 2.0]));
    let mut model = LinearConfig::new(1, 1).init(&device);
    let mut optim = SgdConfig::new().init();
    let mut samples = Vec::new();
    for _epoch in 0..3 {
        for batch in loader.iter() {
            let loss = model.forward(batch.unwrap()).mean();
            let grads = GradientsParams::from_grads(loss.backward(), &model);
            model = optim.step(0.1, model, grads);
        }
        // Your own code, with no autodiff.
        let trained = model.valid();
        samples.push(trained.forward(Tensor::<2>::ones([1, 1], &device.clone().inner())));
    }
    // Check
    let samples = Tensor::cat(samples, 0).try_into_vec_as::<f32>().unwrap();
    assert!(samples[0] > samples[1] && samples[1] > samples[2]);
}
