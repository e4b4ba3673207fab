_target_: maskproof.detect.trained.TrainedDetector
path: ???
threshold: null
engine: ${oc.select:runtime.engine,onnx}
