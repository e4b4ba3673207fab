# Any hub token classifier by itself, with no rules.
_target_: maskproof.detect.ner.NerDetector
model: dslim/distilbert-NER
languages: [en]
threshold: 0.5
window: 192
overlap: 32
engine: ${oc.select:runtime.engine,onnx}
int8: true
