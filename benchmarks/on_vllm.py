"""Real runs on vLLM, with models that fit a CPU. It needs vLLM installed.

usage: python benchmarks/on_vllm.py DATA [engines] [service]

`engines` guesses names on Ray Data with vLLM and with transformers. `service` starts Ray Serve with
vLLM and the retriever, and submits a job to it for each part that needs a chat model.
"""

import json
import subprocess
import sys
from pathlib import Path

from harness import command, read_lines, run_parts, write_lines
from servers import cluster, free_port, serving

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
LARGER = "HuggingFaceTB/SmolLM2-360M-Instruct"
ON_A_CPU = ("model=vllm", "model.eager=true", "model.gpu_memory=0.2")


def figures(run: Path, *keys: str) -> str:
    metrics = json.loads((run / "summary.json").read_bytes())["metrics"]
    return ", ".join(f"{key} {metrics[key]['value']} of {metrics[key]['n']}" for key in keys)


def attempts(run: Path) -> list[list[str]]:
    records = read_lines(run / "private/records.jsonl")
    return [record["attempts"]["guess"].get("guesses", []) for record in records]


def summaries(data: Path, work: Path, count: int) -> tuple[Path, Path]:
    """Some people's summaries, and the articles about them."""
    people = read_lines(data / "wiki/people.jsonl")[140 : 140 + count]
    names = {name for row in people for name in row["subjects"]}
    articles = [row for row in read_lines(data / "wiki/background.jsonl") if row["about"] in names]
    return write_lines(work / "people.jsonl", people), write_lines(work / "news.jsonl", articles)


def engines(data: Path, work: Path) -> None:
    people, _ = summaries(data, work, 20)
    # As a causal model it goes on with five tokens, as in the paper. In a chat it seldom names anybody.
    study = ("reid", f"data.path={people}", "controls=false", "model.kind=causal")
    models = {
        "vllm": (*ON_A_CPU, f"model.name={SMALL}", "model.dtype=float32", "model.context=2048"),
        "transformers": (f"model={SMALL}",),
    }
    for strategy in ("beams", "top_p"):
        runs = [work / f"{strategy}-{engine}" for engine in models]
        for run, model in zip(runs, models.values(), strict=True):
            words = (*model, f"decoding.strategy={strategy}", "runtime=laptop", f"out={run}")
            seconds, _ = command(*study, *words)
            print(f"{run.name}: {seconds:.0f} s, {figures(run, 'reid/pnms', 'reid/refused')}")
        pairs = list(zip(*map(attempts, runs), strict=True))
        first = sum(ours[:1] == theirs[:1] for ours, theirs in pairs)
        every = sum(ours == theirs for ours, theirs in pairs)
        print(f"{strategy}: of {len(pairs)}, {first} first guesses and {every} lists are the same")


def service(data: Path, work: Path) -> None:
    people, news = summaries(data, work, 8)
    port = free_port()
    address = f"http://127.0.0.1:{port}"
    knowledge = (f"knowledge.path={news}", f"knowledge.index={work / 'index'}")
    maskproof = (sys.executable, "-m", "maskproof")
    serve = [*maskproof, "serve", f"port={port}", *ON_A_CPU, f"model.name={LARGER}", *knowledge]
    model = ("model=endpoint", f"model.name={LARGER}", f"model.base_url={address}/v1")
    patient = (*model, "model.timeout=600")
    reid = ("reid", f"data.path={people}", "controls=false")
    matter = ("data.matters=1", "tolerate=1")
    jobs = {
        "served": (*reid, "attacker=served", f"attacker.server.base_url={address}"),
        "rag": (*reid, *patient, *knowledge, "attacker=rag", "decoding.strategy=greedy"),
        "llm": ("ner", *matter, *patient, "detector=llm", "detector.max_new_tokens=250"),
        "chat": ("utility", *matter, *patient, "reader=chat", "reader.max_new_tokens=300"),
    }
    shown = {
        "served": ("reid/top1",),
        "rag": ("reid/top1", "reid/pnms", "reid/refused"),
        "llm": ("leak/direct_recall", "run/unscored"),
        "chat": ("utility/accuracy", "utility/no_swap/accuracy", "run/unscored"),
    }
    tools = {
        "reliability": ("data.matters=1", "calls=1", "detector.max_new_tokens=250"),
        "write-matters": (
            "data.matters=1",
            "repairs=1",
            "max_new_tokens=500",
            f"out={work}/m.jsonl",
        ),
    }
    with serving(serve, port, "/healthz"), cluster() as submit:
        for name, words in jobs.items():
            seconds = submit(*words, f"out={work / name}")
            print(f"{name}: {seconds:.0f} s, {figures(work / name, *shown[name])}", flush=True)
        for verb, words in tools.items():
            subprocess.run([*maskproof, verb, *patient, *words], check=False)


if __name__ == "__main__":
    run_parts(engines, service)
