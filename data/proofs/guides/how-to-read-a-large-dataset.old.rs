//! burn: >=0.19, <0.22

pub fn after() {
    use burn::data::dataset::Dataset;
    use std::path::PathBuf;

    struct Files {
        paths: Vec<PathBuf>,
    }

    impl Dataset<Vec<u8>> for Files {
        fn get(&self, index: usize) -> Option<Vec<u8>> {
            // `None` would end the epoch early, so a file that cannot be read panics.
            Some(std::fs::read(self.paths.get(index)?).expect("the file should be readable"))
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
