"""The default model gives one set of vectors on ONNX Runtime and on torch, and questions need no torch."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub.constants import HF_HUB_CACHE

from index.errors import ModelError
from index.retrieval import torch_model
from index.retrieval.embedding import Embedder
from tests.support import MATMUL, write

TEXTS = [
    "why does my memory keep growing when I only run inference?",
    MATMUL,
    "  Ünïcödé, 日本語 and 🔥, with space around  ",
    "",
    "a text far past the limit of 256 tokens " * 80,
]


def ask_in_new_process(**environment):
    """The answer, and whether torch was imported."""
    script = "import sys, atexit; atexit.register(lambda: print('torch' in sys.modules)); from bot.cli import main; main()"
    command = [sys.executable, "-c", script, "ask", "how do I freeze the backbone?"]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=True)
    answer, _, has_torch = done.stdout.rstrip().rpartition("\n")
    return answer, has_torch == "True"


def test_onnx_runtime_and_sentence_transformers_agree(knowledge):
    reference = Embedder(None, offline=True, use_torch=True).embed(TEXTS)
    assert np.abs(knowledge.embedder.embed(TEXTS) - reference).max() < 1e-5


@pytest.mark.usefixtures("home")
def test_a_question_imports_no_torch():
    answer, has_torch = ask_in_new_process()
    assert ("reez" in answer, "Only words" in answer, has_torch) == (True, False, False)


@pytest.mark.usefixtures("home")
def test_torchs_copy_serves_offline_and_never_shares_a_process_with_faiss(tmp_path):
    """Their two copies of OpenMP can crash on macOS. Every Python process reports through `sitecustomize`."""
    hook = (
        "import os, sys\n"
        "def report(event, arguments):\n"
        "    if event == 'import' and arguments[0] in ('torch', 'faiss'):\n"
        "        with open('imports', 'a') as log: print(os.getpid(), arguments[0], file=log)\n"
        "sys.addaudithook(report)\n"
    )
    write(tmp_path, {"hook/sitecustomize.py": hook, "hub/version.txt": "1"})
    name = "models--sentence-transformers--all-MiniLM-L6-v2"
    (tmp_path / "hub" / name).symlink_to(Path(HF_HUB_CACHE, name))
    path = os.pathsep.join([str(tmp_path / "hook"), str(Path(__file__).parent.parent)])

    answer, has_torch = ask_in_new_process(HF_HUB_CACHE=str(tmp_path / "hub"), PYTHONPATH=path)
    assert ("reez" in answer, "Only words" in answer, has_torch) == (True, False, False)
    processes, libraries = zip(*map(str.split, set(Path("imports").read_text().splitlines())), strict=True)
    assert (sorted(libraries), len(set(processes))) == (["faiss", "torch"], 2)


def test_a_model_whose_process_dies_is_started_again(knowledge):
    embedder = Embedder(None, offline=True, use_torch=True)
    before = embedder.embed(["kiln"])
    torch_model.start(embedder.name, offline=True)._process.kill()
    with pytest.raises(ModelError, match="process ended"):
        embedder.embed(["kiln"])
    assert np.allclose(embedder.embed(["kiln"]), before)
