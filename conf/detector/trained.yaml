_target_: maskproof.anonymize.trained.TrainedDetector
path: ???
threshold: null
engine: onnx
