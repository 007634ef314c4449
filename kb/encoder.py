"""Text to vectors: MiniLM on ONNX by default, or any sentence-transformers model."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Protocol

import numpy as np

from kb import progress
from kb.arrays import Floats, unit
from kb.cache import cache_folder, digest
from kb.errors import BywayError

DEFAULT_ENCODER = "Xenova/all-MiniLM-L6-v2"
MODEL_FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
MAX_TOKENS = 128
_ZEROS, _ONES = np.zeros((1, MAX_TOKENS), np.int64), np.ones((1, MAX_TOKENS), np.int64)


class Encoder(Protocol):
    identity: str
    """Changes whenever the vectors would."""

    def encode(self, texts: Sequence[str]) -> Floats:
        """One unit vector a text."""
        ...


@dataclass(frozen=True)
class Pieces:
    """A text's word pieces: their vectors, and the characters that each covers."""

    vectors: Floats
    offsets: list[tuple[int, int]]

    @property
    def mean(self) -> Floats:
        return unit(np.add.reduce(self.vectors))


class OnnxEncoder:
    identity = f"{DEFAULT_ENCODER}:int8:{MAX_TOKENS}"

    def __init__(self) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        model, tokenizer = _fetch()
        options = onnxruntime.SessionOptions()
        options.add_free_dimension_override_by_name("batch_size", 1)
        options.intra_op_num_threads = 1
        try:
            self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
            self._tokenizer = Tokenizer.from_file(str(tokenizer))
        except Exception as error:  # neither library has a narrower base class
            raise BywayError(
                f"The encoder's files cannot be read ({error}). "
                f"Delete {model} and {tokenizer} to have them fetched again."
            ) from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self.pieces = lru_cache(maxsize=8)(self._pieces)  # a message is often its own topic

    def _pieces(self, text: str) -> Pieces:
        # One text a run: the model picks its 8-bit scale over the whole batch, so a batch would
        # make a text's vector depend on its neighbours, and replay inexact.
        tokens = self._tokenizer.encode(text[: MAX_TOKENS * 20])
        ids = np.array([tokens.ids], dtype=np.int64)
        feed = {
            "input_ids": ids,
            "attention_mask": _ONES[:, : ids.size],
            "token_type_ids": _ZEROS[:, : ids.size],
        }
        return Pieces(self._session.run(["last_hidden_state"], feed)[0][0], tokens.offsets)

    def encode(self, texts: Sequence[str]) -> Floats:
        if len(texts) == 1:
            return self.pieces(texts[0]).mean[None]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return np.array(list(pool.map(lambda text: self._pieces(text).mean, texts)))


class SentenceTransformerEncoder:
    def __init__(self, name: str) -> None:
        try:
            from sentence_transformers import SentenceTransformer
        except ImportError as error:
            raise BywayError(
                f"The encoder '{name}' needs sentence-transformers. Install Byway's `models` "
                "extra (in a clone: uv sync --extra models), or unset BYWAY_ENCODER."
            ) from error
        try:
            self._model = SentenceTransformer(name, device="cpu")
        except (OSError, ValueError) as error:
            raise BywayError(
                f"The encoder '{name}' cannot be loaded: {error}\nSet BYWAY_ENCODER to the name "
                "of a sentence-transformers model, or to a folder that holds one."
            ) from error
        self.identity = encoder_identity(name)

    def encode(self, texts: Sequence[str]) -> Floats:
        return unit(np.asarray(self._model.encode(list(texts), show_progress_bar=False)))


def encoder_identity(name: str) -> str:
    """The identity of an encoder, without loading it."""
    if name == DEFAULT_ENCODER:
        return OnnxEncoder.identity
    files = sorted(path for path in Path(name).rglob("*") if path.is_file())
    return f"{name}:{digest(*(f'{path}{path.stat().st_mtime_ns}' for path in files))}"


@cache
def default_encoder() -> OnnxEncoder:
    return OnnxEncoder()


@cache
def load_encoder(name: str) -> Encoder:
    return default_encoder() if name == DEFAULT_ENCODER else SentenceTransformerEncoder(name)


def _fetch() -> list[Path]:
    folder = cache_folder() / "encoder"
    paths = [folder / name for name in MODEL_FILES]
    if all(path.exists() for path in paths):
        return paths
    from huggingface_hub import hf_hub_download

    progress.announce("Fetching the encoder (23 MB)")
    try:
        for name in MODEL_FILES:
            hf_hub_download(DEFAULT_ENCODER, name, local_dir=folder)
    except Exception as error:  # the hub's client passes on its HTTP library's errors
        steps = "".join(
            f"\n  https://huggingface.co/{DEFAULT_ENCODER}/resolve/main/{name}\n    as {path}"
            for name, path in zip(MODEL_FILES, paths, strict=True)
        )
        raise BywayError(
            f"The encoder is not in the cache and could not be fetched ({type(error).__name__}). "
            f"Connect to the network and try again, or fetch these files elsewhere and save{steps}"
        ) from error
    return paths
