"""The sentence model, which turns a few words into a vector. Alike meanings lie close together."""

import logging
import threading
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

log = logging.getLogger(__name__)

NONE = "none"
FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
_MOST_TOKENS = 96

Vector = NDArray[np.float32]


class SentenceModel:
    def __init__(self, weights: Path, tokenizer: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # the sentences are short, and other workers want the cores
        self._session = onnxruntime.InferenceSession(str(weights), options, providers=["CPUExecutionProvider"])
        self._inputs = [it.name for it in self._session.get_inputs()]
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self.vector = lru_cache(maxsize=20_000)(self._vector)

    def knows(self, word: str) -> bool:
        """Whether it is a common English word, and so no slip of the keyboard."""
        return self._tokenizer.token_to_id(word) is not None

    def _vector(self, text: str) -> Vector:
        """One text at a time: in a quantised model, the rest of a batch would change its result."""
        encoded = self._tokenizer.encode(text)
        ids = np.array([encoded.ids[: min(sum(encoded.attention_mask), _MOST_TOKENS)]], dtype=np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        tokens = self._session.run(None, {name: given[name] for name in self._inputs})[0][0]
        mean: Vector = tokens.mean(axis=0)
        return mean / np.linalg.norm(mean)


_loading = threading.Lock()


def sentence_model(name: str) -> SentenceModel | None:
    """From a folder, or from the model hub, once. None if it cannot be had, which a process finds out only once."""
    with _loading:
        return None if name == NONE else _load(name)


@lru_cache(maxsize=2)
def _load(name: str) -> SentenceModel | None:
    try:
        return SentenceModel(*(model_file(name, file) for file in FILES))
    except Exception as error:  # the hub, the runtime and the tokenizer share no class of error
        log.warning("The sentence model %s could not be loaded (%s).", name, type(error).__name__)
        return None


def model_file(name: str, file: str) -> Path:
    """From the folder of that name, or else from the model hub, which is asked only once."""
    if (folder := Path(name).expanduser()).is_dir():
        return folder / file
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(name, file)
    return Path(cached if isinstance(cached, str) else hf_hub_download(name, file))


def is_at_hand(name: str) -> bool:
    """Whether a classifier's configuration and weights are in that folder, or have been fetched. It asks no hub."""
    from huggingface_hub import try_to_load_from_cache

    def has(file: str) -> bool:
        folder = Path(name).expanduser()
        if folder.is_dir() or folder.is_absolute():
            return (folder / file).is_file()
        return isinstance(try_to_load_from_cache(name, file), str)

    return has("config.json") and (has("model.safetensors") or has("pytorch_model.bin"))
