"""How soon the review page opens a large run, and answers a key in a long judgment.

    python benchmarks/reviewing.py TAB_FILE FOLDER

It needs `chromium` on PATH. The run is made once, in FOLDER: a judgment of 100,000 characters,
joined from TAB's and masked by their labels, and 9,999 more that are numbered copies of 20.
Opening is timed from the command's start to the first drawn document, and a key from its press to
the frame that shows its effect.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path

from msgspec.structs import replace
from playwright.sync_api import sync_playwright

import maskproof
from maskproof.data.rows import parse
from maskproof.data.sources import Files
from maskproof.results.listing import listing_file, write_listing
from maskproof.store.run_folder import RunFolder

CHARACTERS = 100_000
DOCUMENTS = 10_000
MISSED = "Government applicant Convention complaint proceedings hearing judgment court".split()
# Resolves with the milliseconds from the next key to the frame after the side pane is redrawn.
# A key that is refused, as on a labelled identifier, redraws nothing and gives null.
TIMER = """() => { window.timed = new Promise((resolve) => {
  setTimeout(() => resolve(null), 2000);
  addEventListener("keydown", (key) => {
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - key.timeStamp)));
    });
    watcher.observe(document.getElementById("choice"), { childList: true });
  }, { once: true, capture: true });
}) }"""


def joined(documents, least):
    text, spans = "", []
    for document in documents:
        for span in document.spans:
            if span.annotator == document.annotators[0]:
                place = {"start": span.start + len(text), "end": span.end + len(text)}
                spans.append({**place, "label": span.label, "identifier": span.identifier})
        text += f"{document.text}\n\n"
        if len(text) >= least:
            break
    return {"text": text, "spans": spans}


def make_run(tab, folder):
    documents = [parse("", row)[0] for row in Files(tab).rows()]
    rows = [joined(documents, CHARACTERS), *(joined([each], 0) for each in documents[-20:])]
    settings = {"detector": "gold", "attacker": "majority", "reader": None, "runtime": "inline"}
    maskproof.audit(rows, out=folder.path, tracking={"enabled": False}, **settings)
    long, *others = (record for _, record in folder.records())
    copies = (
        replace(r, document=replace(r.document, id=f"copy-{n}", text=f"{r.document.text}{n}"))
        for n, r in enumerate(islice(cycle(others), DOCUMENTS - 1))
    )
    folder.save_records([long, *copies])
    write_listing(folder, dict.fromkeys(folder.record_offsets(), ("something suspect is left",)))


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def time_keys(page, server):
    """For each key, its median and longest wait, and the CPU time that the page and server took."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def cpu():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return cpu_seconds(server) + next(m["value"] for m in metrics if m["name"] == "ThreadTime")

    waits, work = {}, {}

    def press(name, key):
        page.wait_for_timeout(700)
        page.evaluate(TIMER)
        before = cpu()
        page.keyboard.press(key)
        if (wait := page.evaluate("window.timed")) is not None:
            waits.setdefault(name, []).append(wait)
            work.setdefault(name, []).append(1000 * (cpu() - before))

    for word in MISSED:
        press("next highlight", "j")
        press("remove a mask", "x")
        page.fill("#search", word)
        page.keyboard.press("Enter")
        press("add a mask", "1")
        press("undo", "u")
    return {
        name: {
            "presses": len(waits[name]),
            "median_ms": round(statistics.median(waits[name])),
            "longest_ms": round(max(waits[name])),
            "median_cpu_ms": round(statistics.median(work[name])),
        }
        for name in waits
    }


def measure(folder):
    (folder.private / "corrections.jsonl").unlink(missing_ok=True)
    command = [sys.executable, "-m", "maskproof", "review", folder.path, "browser=false"]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        started = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = server.stdout.readline().split()[-1]
                page.goto(f"{address}#sample/1")
                page.wait_for_selector("#text mark")
                opening = {"s": time.perf_counter() - started, "server_cpu_s": cpu_seconds(server)}
                page.get_by_role("button", name="Flagged").click()
                page.wait_for_function("() => document.getElementById('name').innerText == 'row-1'")
                page.wait_for_timeout(5000)
                masks = page.locator("#text mark.mask").count()
                return {"opening": opening, "masks": masks, "keys": time_keys(page, server)}
            finally:
                server.terminate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tab")
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    run = RunFolder(arguments.folder)
    if not listing_file(run).exists():
        make_run(arguments.tab, run)
    print(json.dumps({"load": os.getloadavg()[0], **measure(run)}, indent=1))
