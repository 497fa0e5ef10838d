//! burn: >=0.19, <0.22
//! solution: 3

use burn::backend::autodiff::checkpoint::{base::Checkpointer, strategy::NoCheckpointing};
use burn::backend::autodiff::grads::Gradients;
use burn::backend::autodiff::ops::{Backward, Ops, OpsKind, unary};
use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;
use burn::tensor::TensorPrimitive;
use burn::tensor::ops::FloatTensorOps;

type B = Autodiff<NdArray>;

/// The backward step of a sum. Its state is the shape that it gives the gradient.
#[derive(Debug)]
struct Sum;

impl Backward<NdArray, 1> for Sum {
    type State = Shape;

    fn backward(self, ops: Ops<Shape, 1>, grads: &mut Gradients, _: &mut Checkpointer) {
        unary::<NdArray, _>(ops.parents, ops.node, grads, |grad| {
            NdArray::<f32>::float_expand(grad, ops.state)
        });
    }
}

fn custom_sum(x: Tensor<B, 1>, gradient_shape: Shape) -> Tensor<B, 1> {
    let x = x.into_primitive().tensor();
    let prep = Sum.prepare::<NoCheckpointing>([x.node.clone()]).compute_bound();
    let OpsKind::Tracked(prep) = prep.stateful() else { unreachable!() };
    let sum = prep.finish(gradient_shape, NdArray::<f32>::float_sum(x.primitive));
    Tensor::from_primitive(TensorPrimitive::Float(sum))
}

pub fn before() {
    let device = Default::default();
    let bias = Tensor::<B, 1>::ones([1], &device).require_grad();
    let parent = Tensor::<B, 1>::ones([3], &device).require_grad() + bias.clone();
    let gradient_shape = Shape::new([2]);
    let grads = custom_sum(parent, gradient_shape).backward();
}

pub fn after() {
    let device = Default::default();
    let bias = Tensor::<B, 1>::ones([1], &device).require_grad();
    let parent = Tensor::<B, 1>::ones([3], &device).require_grad() + bias.clone();
    let gradient_shape = parent.shape();
    let grads = custom_sum(parent, gradient_shape).backward();
    // Check
    assert_eq!(bias.grad(&grads).unwrap().into_scalar(), 3.0);
}
