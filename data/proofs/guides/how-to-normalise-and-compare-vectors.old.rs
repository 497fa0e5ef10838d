//! burn: >=0.19, <0.22
//! solution: 2

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    use burn::tensor::linalg::{self, Norm};

    let device = Default::default();
    let a = Tensor::<B, 2>::from_floats([[3.0, 4.0]], &device);
    let b = Tensor::<B, 2>::from_floats([[2.0, 0.0]], &device);
    let similarity = linalg::cosine_similarity(a.clone(), b, 1, None); // [[0.6]]
    let length = linalg::l2_norm(a.clone(), 1); // [[5.0]]
    let unit = linalg::vector_normalize(a, Norm::L2, 1, 1e-12); // [[0.6, 0.8]]
    // Check
    assert!((similarity.into_scalar() - 0.6).abs() < 1e-6);
    assert_eq!(length.into_scalar(), 5.0);
    assert!(unit.all_close(Tensor::from_floats([[0.6, 0.8]], &device), None, None));
}
