//! burn: >=0.22
//! solution: 2

use burn::data::dataloader::{DataLoader, DataLoaderBuilder, batcher::Batcher};
use burn::data::dataset::InMemDataset;
use burn::module::Param;
use burn::optim::SgdConfig;
use burn::prelude::*;
use burn::train::*;
use std::sync::Arc;

#[derive(Module, Debug)]
struct Model {
    weight: Param<Tensor<2>>,
}

impl Model {
    fn new(device: &Device) -> Self {
        Self { weight: Param::from_tensor(Tensor::zeros([1, 1], device)) }
    }

    fn regress(&self, targets: Tensor<2>) -> RegressionOutput {
        let output = self.weight.val().expand(targets.dims());
        let loss = (output.clone() - targets.clone()).powi_scalar(2).mean();
        RegressionOutput::new(loss, output, targets)
    }
}

impl TrainStep for Model {
    type Input = Tensor<2>;
    type Output = RegressionOutput;
    fn step(&self, batch: Tensor<2>) -> TrainOutput<RegressionOutput> {
        let item = self.regress(batch);
        TrainOutput::new(self, item.loss.backward(), item)
    }
}

impl InferenceStep for Model {
    type Input = Tensor<2>;
    type Output = RegressionOutput;
    fn step(&self, batch: Tensor<2>) -> RegressionOutput {
        self.regress(batch)
    }
}

struct Column;

impl Batcher<f32, Tensor<2>> for Column {
    fn batch(&self, items: Vec<f32>, device: &Device) -> Tensor<2> {
        Tensor::<1>::from_floats(items.as_slice(), device).unsqueeze_dim(1)
    }
}

fn loader(target: f32) -> Arc<dyn DataLoader<Tensor<2>>> {
    DataLoaderBuilder::new(Column)
        .batch_size(1)
        .set_device(Device::flex())
        .build(InMemDataset::new(vec![target; 2]))
}

pub fn after() {
    let model = Model::new(&Device::flex().autodiff());
    let training = SupervisedTraining::new("artifacts", loader(1.0), loader(1.0));
    let training = training.num_epochs(20);
    let interrupter = training.interrupter();
    interrupter.stop(Some("out of time")); // usually from another thread
    let result = training.launch(Learner::new(model, SgdConfig::new().init(), 0.1));
    // Check
    // Twenty epochs would take the weight to 1.
    assert!(result.model.weight.val().into_scalar::<f32>() < 0.5);
}
