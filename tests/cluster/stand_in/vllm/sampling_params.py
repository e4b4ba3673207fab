from types import SimpleNamespace

SamplingParams = StructuredOutputsParams = SimpleNamespace
