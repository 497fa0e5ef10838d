//! burn: >=0.19

use burn::data::dataset::InMemDataset;

#[cfg(feature = "broken")]
pub fn before() {
    let size = InMemDataset::new(vec![1, 2, 3]).len();
}

pub fn after() {
    use burn::data::dataset::Dataset;
    let size = InMemDataset::new(vec![1, 2, 3]).len();
    // Check
    assert_eq!(size, 3);
}
