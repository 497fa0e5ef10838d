//! burn: >=0.19, <0.22

use burn::backend::NdArray;

type B = NdArray;

pub fn after() {
    use burn::nn::attention::generate_padding_mask;

    let device = Default::default();
    let pad_token = 0;
    let tokens = vec![vec![5, 6, 7], vec![8]];
    let padded = generate_padding_mask::<B>(pad_token, tokens, None, &device);
    let ids = padded.tensor; // [[5, 6, 7], [8, 0, 0]]
    let is_padding = padded.mask; // [[false, false, false], [false, true, true]]
    // Check
    assert_eq!(ids.into_data().to_vec::<i64>().unwrap(), [5, 6, 7, 8, 0, 0]);
    assert_eq!(is_padding.int().into_data().to_vec::<i64>().unwrap(), [0, 0, 0, 0, 1, 1]);
}
