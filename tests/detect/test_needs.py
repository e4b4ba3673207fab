"""What each detector declares that it needs."""

import json

import pytest

from maskproof.core.needs import Needs, needs_of
from maskproof.detect.legal import LegalDetector
from maskproof.detect.ner import NerDetector
from maskproof.detect.quoting import QuotingDetector
from maskproof.detect.trained import SETTINGS_FILE, TrainedDetector


@pytest.mark.parametrize(("engine", "gpu"), [("torch", True), ("onnx", False)])
def test_a_tagger_asks_for_a_gpu_only_on_torch(tmp_path, engine, gpu):
    settings = {"threshold": 0.5, "window": 64, "overlap": 8, "languages": ["en"]}
    (tmp_path / SETTINGS_FILE).write_text(json.dumps(settings))
    ner = NerDetector("any", engine=engine)
    for detector in (ner, LegalDetector(ner), TrainedDetector(str(tmp_path), engine=engine)):
        assert needs_of(detector) == Needs(gpu=gpu)


def test_a_language_model_detector_needs_what_its_model_does():
    class Remote:
        needs = Needs(gpu=True, untrusted_host=True)

        def role(self): ...

        def fits(self, request, decoding): ...

        def generate(self, requests, decoding): ...

    assert needs_of(QuotingDetector(Remote())) == Remote.needs
