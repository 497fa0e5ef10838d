//! burn: >=0.19, <0.22

use burn::backend::autodiff::checkpoint::{base::Checkpointer, strategy::NoCheckpointing};
use burn::backend::autodiff::ops::{Backward, Ops, OpsKind};
use burn::backend::autodiff::{NodeId, grads::Gradients};
use burn::backend::{Autodiff, NdArray};
use burn::prelude::*;
use burn::tensor::TensorPrimitive;
use burn::tensor::ops::FloatTensorOps;

type B = Autodiff<NdArray>;

#[derive(Debug)]
struct Square;

impl Backward<NdArray, 1> for Square {
    type State = NodeId;

    fn backward(self, ops: Ops<NodeId, 1>, grads: &mut Gradients, saved: &mut Checkpointer) {
        let x = saved.retrieve_node_output(ops.state);
        let product = NdArray::<f32>::float_mul(grads.consume::<NdArray>(&ops.node), x);
        let gradient = NdArray::<f32>::float_add(product.clone(), product);
        grads.register::<NdArray>(ops.state, gradient);
    }
}

pub fn before() {
    let device = Default::default();
    let leaf = Tensor::<B, 1>::from_floats([3.0], &device).require_grad();
    let x = leaf.clone().into_primitive().tensor();
    let prep = Square.prepare::<NoCheckpointing>([x.node.clone()]).compute_bound();
    let OpsKind::Tracked(mut prep) = prep.stateful() else { unreachable!() };
    let state = x.node.id;
    let y = prep.finish(state, NdArray::<f32>::float_mul(x.primitive.clone(), x.primitive));
    let grads = Tensor::<B, 1>::from_primitive(TensorPrimitive::Float(y)).backward();
}

pub fn after() {
    let device = Default::default();
    let leaf = Tensor::<B, 1>::from_floats([3.0], &device).require_grad();
    let x = leaf.clone().into_primitive().tensor();
    let prep = Square.prepare::<NoCheckpointing>([x.node.clone()]).compute_bound();
    let OpsKind::Tracked(mut prep) = prep.stateful() else { unreachable!() };
    let state = prep.checkpoint(&x);
    let y = prep.finish(state, NdArray::<f32>::float_mul(x.primitive.clone(), x.primitive));
    let grads = Tensor::<B, 1>::from_primitive(TensorPrimitive::Float(y)).backward();
    // Check
    assert_eq!(leaf.grad(&grads).unwrap().into_scalar(), 6.0);
}
