//! burn: >=0.22
//! backend: wgpu

use burn::prelude::*;
use burn::tensor::DeviceKind;
use std::sync::mpsc;

pub fn after() {
    let (requests, inbox) = mpsc::channel::<(TensorData, mpsc::Sender<TensorData>)>();
    let worker = std::thread::spawn(move || {
        let device = Device::wgpu(DeviceKind::DefaultDevice);
        let mut reserved = Vec::new();
        for (input, reply) in inbox {
            let output = Tensor::<1>::from_data(input, &device) * 2.0; // your model's forward
            reply.send(output.into_data()).unwrap();
            reserved.push(device.memory_pool_usage().unwrap().bytes_reserved);
        }
        reserved
    });
    // Check
    for _ in 0..8 {
        let requests = requests.clone();
        let caller = std::thread::spawn(move || {
            let (reply, answer) = mpsc::channel();
            requests.send((TensorData::from([1.0f32, 2.0]), reply)).unwrap();
            answer.recv().unwrap()
        });
        assert_eq!(caller.join().unwrap(), TensorData::from([2.0f32, 4.0]));
    }
    drop(requests);
    let reserved = worker.join().unwrap();
    assert_eq!(reserved[1], reserved[7]);
}
