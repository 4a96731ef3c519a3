"""Sentences as vectors, from a small pretrained model that is downloaded once."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

Vectors = NDArray[np.float32]

MODEL, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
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

    def of_many(self, sentences: Sequence[str]) -> Vectors:
        """The same, kept in the user's cache until the sentences change."""
        folder = user_cache_path("dice-game")
        name = sha256("\n".join([REVISION, *sentences]).encode()).hexdigest()[:16]
        path = folder / f"samples-{name}.npy"
        with suppress(OSError, ValueError, EOFError):
            kept: Vectors = np.load(path)
            return kept
        _say("learning the game's phrases, which takes a few seconds, once.")
        vectors = self.of(sentences)
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            for old in folder.glob("samples-*.npy"):
                old.unlink()
            np.save(path, vectors)
        return vectors


class Index:
    """Each likeness is that of the likest of the lines."""

    def __init__(self, meanings: Meanings, known: Sequence[str]) -> None:
        self._meanings, self._known = meanings, meanings.of_many(known)

    def to_known(self, lines: Sequence[str]) -> Vectors:
        likeness: Vectors = (self._known @ self._meanings.of(lines).T).max(axis=1)
        return likeness

    def to_others(self, lines: Sequence[str], others: Sequence[str]) -> list[float]:
        return [*map(float, (self._meanings.of(others) @ self._meanings.of(lines).T).max(axis=1))]


def load() -> Meanings | None:
    try:
        return Meanings(*_files())
    except Exception as error:  # the hub, the tokenizer and the runtime each have their own
        _say(
            f"the language model is not available ({type(error).__name__}), so only phrases close "
            "to the game's own will be understood."
        )
        return None


def _files() -> list[str]:
    if folder := os.environ.get(FOLDER_SETTING):
        return [str(Path(folder, name).resolve(strict=True)) for name in FILES]
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = [try_to_load_from_cache(MODEL, name, revision=REVISION) for name in FILES]
    if all(isinstance(path, str) for path in cached):
        return [*map(str, cached)]
    _say(f"downloading {MODEL} (24 MB) from huggingface.co, once. --exact plays without it.")
    return [hf_hub_download(MODEL, name, revision=REVISION) for name in FILES]


def _say(notice: str) -> None:
    print(f"dice-game: {notice}", file=sys.stderr, flush=True)
