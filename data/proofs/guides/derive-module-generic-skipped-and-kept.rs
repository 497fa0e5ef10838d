//! burn: >=0.22

use burn::nn::{Linear, LinearConfig};
use burn::prelude::*;
use std::marker::PhantomData;

#[cfg(feature = "broken")]
pub fn before() {
    #[derive(Module, Debug)]
    struct Wrapper<M> {
        head: Linear,
        inner: M,
        #[module(skip)]
        marker: PhantomData<M>,
    }
}

pub fn after() {
    #[derive(Module, Debug)]
    struct Wrapper<M> {
        head: Linear,
        inner: M,
    }
    // Check
    let device = Device::flex();
    let layer = LinearConfig::new(2, 3).init(&device);
    assert_eq!(Wrapper { head: layer.clone(), inner: layer }.num_params(), 18);
}
