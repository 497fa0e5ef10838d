//! burn: >=0.19, <0.22

pub fn after() {
    use burn::data::dataset::transform::{ComposedDataset, PartialDataset, ShuffledDataset};
    use burn::data::dataset::{Dataset, InMemDataset};

    let dataset = InMemDataset::new((0..10).collect::<Vec<i32>>());
    let dataset = std::sync::Arc::new(ShuffledDataset::new(dataset, 42));
    let k = 5;
    let folds = (0..k).map(|fold| {
        let mut parts = PartialDataset::split(dataset.clone(), k);
        let valid = parts.remove(fold);
        let train = ComposedDataset::new(parts);
        (train, valid)
    });
    // Check
    let mut validated = Vec::new();
    for (train, valid) in folds {
        let train: Vec<i32> = train.iter().collect();
        let valid: Vec<i32> = valid.iter().collect();
        assert_eq!(train.len(), 8);
        assert!(valid.iter().all(|item| !train.contains(item)));
        validated.extend(valid);
    }
    validated.sort();
    assert_eq!(validated, (0..10).collect::<Vec<_>>());
}
