_target_: maskproof.anonymize.trained.TrainedDetector
path: ???
threshold: null
engine: ${oc.select:runtime.engine,onnx}
