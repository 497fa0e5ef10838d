//! burn: >=0.19

use burn::data::dataset::Dataset;

pub fn after() {
    use burn::data::dataset::InMemDataset;
    use burn::data::dataset::transform::{Mapper, MapperDataset};

    struct Scale;

    impl Mapper<u8, f32> for Scale {
        fn map(&self, item: &u8) -> f32 {
            f32::from(*item) / 255.0
        }
    }

    let dataset = MapperDataset::new(InMemDataset::new(vec![0u8, 255]), Scale);
    // Check
    assert_eq!(dataset.len(), 2);
    assert_eq!(dataset.get(1).unwrap(), 1.0);
}
