//! burn: >=0.19
//! solution: 6

#[cfg(feature = "broken")]
pub fn before() {
    let label = 3_i64.elem::<f32>();
}

pub fn after() {
    use burn::tensor::ElementConversion;
    let label = 3_i64.elem::<f32>();
    // Check
    assert_eq!(label, 3.0);
}
