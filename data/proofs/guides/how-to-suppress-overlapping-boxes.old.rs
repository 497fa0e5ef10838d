//! burn: >=0.19, <0.20
//! solution: 3

use burn::backend::NdArray;
use burn::prelude::*;

type B = NdArray;

pub fn after() {
    // Each box is [left, top, right, bottom].
    fn overlap(a: [f32; 4], b: [f32; 4]) -> f32 {
        let area = |r: [f32; 4]| (r[2] - r[0]).max(0.0) * (r[3] - r[1]).max(0.0);
        let shared = area([a[0].max(b[0]), a[1].max(b[1]), a[2].min(b[2]), a[3].min(b[3])]);
        shared / (area(a) + area(b) - shared)
    }

    let device = Default::default();
    let boxes = Tensor::<B, 2>::from_floats([[0, 0, 9, 9], [1, 1, 9, 9], [9, 9, 12, 12]], &device);
    let scores = Tensor::<B, 1>::from_floats([0.8, 0.9, 0.7], &device);
    let sorted = boxes.select(0, scores.argsort_descending(0)).into_data();
    let mut kept: Vec<[f32; 4]> = Vec::new();
    for corners in sorted.to_vec::<f32>().unwrap().chunks(4) {
        let candidate = corners.try_into().unwrap();
        if kept.iter().all(|&better| overlap(better, candidate) < 0.5) {
            kept.push(candidate);
        }
    }
    // Check
    assert_eq!(kept, [[1.0, 1.0, 9.0, 9.0], [9.0, 9.0, 12.0, 12.0]]);
}
