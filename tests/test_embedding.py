"""The default model gives one set of vectors on ONNX Runtime and on torch, and questions need no torch."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub.constants import HF_HUB_CACHE

from index.retrieval.embedding import Embedder
from tests.support import MATMUL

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
def test_an_offline_installation_with_only_torchs_copy_still_matches_by_meaning(tmp_path):
    hub = tmp_path / "hub"
    hub.mkdir()
    name = "models--sentence-transformers--all-MiniLM-L6-v2"
    (hub / name).symlink_to(Path(HF_HUB_CACHE, name))
    answer, _ = ask_in_new_process(HF_HUB_CACHE=str(hub))
    assert ("reez" in answer, "Only words" in answer) == (True, False)
