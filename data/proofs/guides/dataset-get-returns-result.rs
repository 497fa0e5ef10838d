//! burn: >=0.22

use burn::data::dataset::{Dataset, DatasetError};

#[cfg(feature = "broken")]
pub fn before() {
    struct Numbers(Vec<u8>);
    impl Dataset<u8> for Numbers {
        fn get(&self, index: usize) -> Option<u8> {
            self.0.get(index).copied()
        }
        fn len(&self) -> usize {
            self.0.len()
        }
    }
}

pub fn after() {
    struct Numbers(Vec<u8>);
    impl Dataset<u8> for Numbers {
        fn get(&self, index: usize) -> Result<u8, DatasetError> {
            Ok(self.0[index])
        }
        fn len(&self) -> usize {
            self.0.len()
        }
    }
    // Check
    assert_eq!(Numbers(vec![4, 5]).get(1).unwrap(), 5);
}
