"""Convert SmolLM3's published weights to a Q8_0 GGUF, a block of rows at a time."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

Q8_0 = gguf.GGMLQuantizationType.Q8_0
BLOCK_ROWS = 512


@dataclass(frozen=True)
class Tensor:
    """Where one bfloat16 tensor lies in a safetensors file."""

    name: str
    shape: tuple[int, ...]
    file: Path
    offset: int

    def read(self, start: int = 0, rows: int | None = None) -> NDArray[np.float32]:
        width = self.shape[-1]
        count = int(np.prod(self.shape)) if rows is None else rows * width
        raw = np.fromfile(self.file, "<u2", count, offset=self.offset + 2 * start * width)
        # A bfloat16 is the top half of a float32.
        return (raw.astype(np.uint32) << 16).view(np.float32).reshape(-1, width)


def _tensors(folder: Path) -> Iterator[Tensor]:
    # The safetensors library maps whole files, which would count as 6 GB of memory in use.
    for path in sorted(folder.glob("*.safetensors")):
        with path.open("rb") as file:
            length = int.from_bytes(file.read(8), "little")
            header = json.loads(file.read(length))
        header.pop("__metadata__", None)
        for name, entry in sorted(header.items()):
            if entry["dtype"] != "BF16":
                raise ValueError(f"{name} in {path.name} is {entry['dtype']}, not BF16")
            yield Tensor(name, tuple(entry["shape"]), path, 8 + length + entry["data_offsets"][0])


def _add_architecture(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_name("SmolLM3-3B")
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_vocab_size(config["vocab_size"])


def _add_tokenizer(writer: gguf.GGUFWriter, config: dict[str, Any], folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    kinds = gguf.TokenType
    known = {index: (text, kinds.NORMAL) for text, index in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        kind = kinds.CONTROL if added["special"] else kinds.USER_DEFINED
        known[added["id"]] = (added["content"], kind)
    tokens = [known.get(i, (f"[PAD{i}]", kinds.UNUSED)) for i in range(config["vocab_size"])]
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smaug-bpe")
    writer.add_token_list([text for text, _ in tokens])
    writer.add_token_types([kind for _, kind in tokens])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _quantised(tensor: Tensor, config: dict[str, Any]) -> NDArray[np.uint8]:
    rows = tensor.shape[0]
    packed = np.empty(gguf.quant_shape_to_byte_shape(tensor.shape, Q8_0), np.uint8)
    for start in range(0, rows, BLOCK_ROWS):
        block = tensor.read(start, min(BLOCK_ROWS, rows - start))
        packed[start : start + len(block)] = gguf.quantize(block, Q8_0)
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    if count := heads.get(tensor.name.split(".")[-2]):
        # llama.cpp rotates neighbouring pairs; the publisher stores each head as two halves.
        return packed.reshape(count, 2, -1, packed.shape[1]).swapaxes(1, 2).reshape(packed.shape)
    return packed


def convert(folder: Path, target: Path, advance: Callable[[int, int], None]) -> None:
    """Write the model in `folder` to `target`, reporting bytes done and bytes in all."""
    config = json.loads((folder / "config.json").read_bytes())
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.SMOLLM3, config["num_hidden_layers"])
    tensors = list(_tensors(folder))
    writer = gguf.GGUFWriter(target, "smollm3")
    _add_architecture(writer, config)
    _add_tokenizer(writer, config, folder)
    total = 0
    for tensor in tensors:
        kind = Q8_0 if len(tensor.shape) == 2 else gguf.GGMLQuantizationType.F32
        size = int(np.prod(gguf.quant_shape_to_byte_shape(tensor.shape, kind)))
        name = names.get_name(tensor.name, try_suffixes=(".weight",))
        if name is None:
            raise ValueError(f"SmolLM3 has no tensor called {tensor.name}")
        writer.add_tensor_info(name, tensor.shape, np.dtype(np.float32), size, kind)
        total += size
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        done = 0
        for tensor in tensors:
            data = _quantised(tensor, config) if len(tensor.shape) == 2 else tensor.read()
            writer.write_tensor_data(data)
            done += data.nbytes
            advance(done, total)
    finally:
        writer.close()
