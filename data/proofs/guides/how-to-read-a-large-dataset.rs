//! burn: >=0.22

pub fn after() {
    use burn::data::dataset::{Dataset, DatasetError};
    use std::path::PathBuf;

    struct Files {
        paths: Vec<PathBuf>,
    }

    impl Dataset<Vec<u8>> for Files {
        fn get(&self, index: usize) -> Result<Vec<u8>, DatasetError> {
            std::fs::read(&self.paths[index]).map_err(DatasetError::new)
        }

        fn len(&self) -> usize {
            self.paths.len()
        }
    }
    // Check
    // The file is written after the dataset is made, and the other never is.
    let dataset = Files { paths: vec!["absent".into(), "item".into()] };
    std::fs::write("item", [1, 2, 3]).unwrap();
    assert_eq!(dataset.len(), 2);
    assert_eq!(dataset.get(1).unwrap(), [1, 2, 3]);
}
