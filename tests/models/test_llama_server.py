"""The HTTP back end against a live llama-server, which serves SmolLM2 converted here."""

import json
from pathlib import Path

import pytest

from maskproof.models.endpoint import Endpoint
from support import CHAT, document, free_port, get, metrics, needs, running, until, write_lines

pytestmark = needs("llama-server")


def convert(target):
    import gguf
    from huggingface_hub import hf_hub_download
    from safetensors.torch import load_file

    def file(name):
        return Path(hf_hub_download(CHAT, name))

    config, tokenizer, extras = (
        json.loads(file(f"{n}.json").read_bytes())
        for n in ("config", "tokenizer", "tokenizer_config")
    )
    writer = gguf.GGUFWriter(target, "llama")
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer.add_context_length(2048)
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens]
    )
    writer.add_token_merges(
        [m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_chat_template(extras["chat_template"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in load_file(file("model.safetensors")).items():
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp interleaves the halves that rotary embeddings turn.
            tensor = (
                tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
            )
        weights = (tensor.half() if tensor.ndim > 1 else tensor.float()).numpy()
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), weights)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@pytest.fixture(scope="module")
def base_url(tmp_path_factory):
    model, port = tmp_path_factory.mktemp("llama") / "model.gguf", free_port()
    convert(model)
    command = [
        "llama-server",
        "-m",
        model,
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "-np",
        "5",
        "-c",
        "5120",
    ]
    with running(*command):
        until(lambda: get(f"http://127.0.0.1:{port}/health").is_success)
        yield f"http://127.0.0.1:{port}/v1"


@pytest.fixture
def reid(run, base_url):
    endpoint = ("model=endpoint", "model.name=smol", f"model.base_url={base_url}")
    write_lines(Path("in.jsonl"), map(document, range(2)))
    quick = ("runtime=inline", "tracking.enabled=false", "out=out")
    return lambda *words: run(
        "reid", "data.path=in.jsonl", "attacker=guess", *endpoint, *quick, *words
    )


@pytest.mark.parametrize("strategy", ["greedy", "top_p"])
def test_a_live_server_reads_names_off_unmasked_text(reid, strategy):
    assert reid(f"decoding.strategy={strategy}").status == 0
    found = metrics(Path("out"))
    assert found["reid/guess/unmasked/lnms"] > 0
    assert found["reid/guess/input_tokens"] > 20


def test_its_silent_lack_of_beam_search_is_noticed(reid):
    ended = reid()
    assert ended.status == 2
    assert "ignores beam search" in ended.err


def test_it_says_which_model_it_serves_under_any_name(base_url):
    revision = Endpoint(base_url, "smol").revision
    assert revision is not None
    assert Endpoint(base_url, "smol").revision == revision
