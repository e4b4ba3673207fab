import pytest

from maskproof.core.needs import Needs, needs_of
from maskproof.models.embedder import Embedder
from maskproof.models.local import LocalModel
from maskproof.models.reranker import Reranker
from maskproof.models.vllm import VllmModel


@pytest.mark.parametrize(
    ("model", "gpu"),
    [
        (Embedder("m"), False),
        (Embedder("m", engine="torch"), True),
        (Reranker("m", engine="torch"), True),
        (LocalModel("m"), False),
        (LocalModel("m", device="cuda"), True),
        (VllmModel("m"), True),
    ],
)
def test_a_model_asks_for_a_gpu_only_if_its_engine_uses_one(model, gpu):
    assert needs_of(model) == Needs(gpu=gpu)
