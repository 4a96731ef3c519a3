"""How alike English sentences are in meaning, by a small pretrained model that is fetched once."""

import os
import sys
from collections.abc import Sequence
from concurrent.futures import Future
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from threading import Thread

import numpy as np
from numpy.typing import NDArray

from simulator.recognition.cache import Arrays, cached
from simulator.recognition.examples import Examples

Vectors = NDArray[np.float32]

MODEL, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
LANGUAGE = "en"  # the only one that it knows
FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
FOLDER_SETTING = "DICE_GAME_MODEL"  # a folder that holds those files, to use instead
DOWNLOAD_SECONDS = 30


class Meanings:
    def __init__(self, tokenizer_file: str, model_file: str) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(tokenizer_file)
        tokenizer.padding = None
        self._tokenizer = tokenizer.compile()
        onnxruntime.disable_telemetry_events()
        self._session = onnxruntime.InferenceSession(model_file, providers=["CPUExecutionProvider"])

    def of(self, sentences: Sequence[str]) -> Vectors:
        """Of length 1, so that a dot product tells how alike two are."""
        ids = [self._tokenizer.encode(sentence).ids for sentence in sentences]
        vectors = np.empty((len(ids), 384), np.float32)
        # Sentences of one length need no padding, and can share a run of the model.
        by_length = sorted(range(len(ids)), key=lambda at: len(ids[at]))
        for _, group in groupby(by_length, lambda at: len(ids[at])):
            rows = list(group)
            batch = np.array([ids[at] for at in rows], np.int64)
            inputs = {"attention_mask": np.ones_like(batch), "token_type_ids": np.zeros_like(batch)}
            vectors[rows] = self._session.run(None, {"input_ids": batch, **inputs})[0].mean(axis=1)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors


class Index:
    def __init__(self, meanings: Meanings, examples: Examples) -> None:
        def embed() -> Arrays:
            _say("learning the game's phrases, which takes a few seconds, once.")
            labels, texts = zip(*sorted(examples.labelled), strict=True)
            starts = np.unique(labels, return_index=True)[1]
            return {"vectors": meanings.of(texts), "starts": starts}

        self._meanings = meanings
        self._known = cached("meanings", REVISION + examples.fingerprint, embed)

    def scores(self, text: str) -> Vectors:
        """For each label, in alphabetical order: how alike the text and its likest example are."""
        likeness = self._known["vectors"] @ self._meanings.of([text])[0]
        best: Vectors = np.maximum.reduceat(likeness, self._known["starts"])
        return best


def load() -> Meanings | None:
    if not find_spec("onnxruntime"):
        _say("onnxruntime is not installed, so fewer phrases will be understood.")
        return None
    # The hub, the tokenizer and the runtime each have errors of their own.
    try:
        if folder := os.environ.get(FOLDER_SETTING):
            return Meanings(*(str(Path(folder, name).resolve(strict=True)) for name in FILES))
        return _from_hub()
    except Exception as error:
        source = os.environ.get(FOLDER_SETTING) or MODEL
        _say(
            f"the language model, {source}, is not available ({type(error).__name__}), so fewer "
            "phrases will be understood."
        )
        return None


def _from_hub() -> Meanings:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    from huggingface_hub import try_to_load_from_cache

    kept = [try_to_load_from_cache(MODEL, name, revision=REVISION) for name in FILES]
    if not all(isinstance(path, str) for path in kept):
        return Meanings(*_download(again=False))
    try:
        return Meanings(*map(str, kept))
    except Exception:
        _say(f"the language model in {Path(str(kept[0])).parent} is damaged.")
        return Meanings(*_download(again=True))


def _download(*, again: bool) -> list[str]:
    """In a thread that can be left behind, because a server may stall without ever timing out."""
    from huggingface_hub import hf_hub_download

    def fetch(name: str) -> str:
        return hf_hub_download(MODEL, name, revision=REVISION, force_download=again)

    def fetch_all() -> None:
        try:
            files.set_result([*map(fetch, FILES)])
        except Exception as error:
            files.set_exception(error)

    _say(f"downloading {MODEL} (24 MB) from huggingface.co, once. --exact plays without it.")
    files = Future[list[str]]()
    Thread(target=fetch_all, daemon=True).start()
    return files.result(DOWNLOAD_SECONDS)


def _say(notice: str) -> None:
    print(f"dice-game: {notice}", file=sys.stderr, flush=True)
