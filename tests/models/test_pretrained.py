import json

import pytest

from maskproof.core.errors import ModelError, SettingError
from maskproof.models.language import Decoding, Request
from maskproof.models.local import LocalModel


def folder_with(tmp_path, **config):
    (tmp_path / "config.json").write_text(json.dumps(config))
    return str(tmp_path)


def test_a_gpt_whose_config_names_no_architecture_is_causal(tmp_path):
    assert LocalModel(folder_with(tmp_path, model_type="gpt2")).role() == "causal"


def test_a_model_of_no_known_kind_is_refused(tmp_path):
    with pytest.raises(ModelError, match="Set its kind"):
        LocalModel(folder_with(tmp_path, model_type="bert")).role()


def test_eight_bits_are_not_silently_ignored_for_question_answering(tmp_path):
    name = folder_with(tmp_path, architectures=["BertForQuestionAnswering"])
    with pytest.raises(SettingError, match="eight_bit=false"):
        LocalModel(name, device="cuda", eight_bit=True).generate([Request("a", "b")], Decoding())
