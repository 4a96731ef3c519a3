"""How alike English sentences are in meaning, by a small pretrained model that is fetched once."""

import os
import sys
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from simulator.recognition.cache import Arrays, cached
from simulator.recognition.examples import Examples

Vectors = NDArray[np.float32]

MODEL, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
LANGUAGE = "en"  # the only one that it knows
FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
FOLDER_SETTING = "DICE_GAME_MODEL"  # a folder that holds those files, to use instead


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
    folder = os.environ.get(FOLDER_SETTING)
    try:
        import onnxruntime  # noqa: F401  (so that nothing is fetched which could not be run)

        return Meanings(*(str(Path(folder, name)) if folder else _fetched(name) for name in FILES))
    except Exception as error:  # the hub, the tokenizer and the runtime each have their own
        _say(
            f"the language model, {folder or MODEL}, is not available ({type(error).__name__}), "
            "so fewer phrases will be understood."
        )
        return None


def _fetched(name: str) -> str:
    """Its path. The hub shows the progress of a download, and keeps the file."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    from huggingface_hub import hf_hub_download

    return hf_hub_download(MODEL, name, revision=REVISION)


def _say(notice: str) -> None:
    print(f"dice-game: {notice}", file=sys.stderr, flush=True)
