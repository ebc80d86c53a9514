"""A checkpoint's tokenizer, changed where needed so that it gives back the text that it was given."""

import json
import string
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from tokenizers import Encoding, Tokenizer

# T5 has no token for a line break, "<", "≥", "µ" or "ñ", and reads "10⁹" as "109". A chart needs them all.
CHARACTERS = "\n" + string.punctuation + "¿¡áéíóúüñÁÉÍÓÚÜÑ≤≥±×µμ°²³⁹½¼¾αβγ"
RARE = -30.0  # the log probability of an added piece


class Marks(msgspec.Struct, frozen=True):
    """The special tokens."""

    before: list[int]  # the input
    after: list[int]
    end: int  # of a target; -1 in an encoder that has none
    pad: int
    first_added: int  # this token and all after it are not the checkpoint's own


class Tokens:
    def __init__(self, tokenizer: Tokenizer, marks: Marks) -> None:
        tokenizer.no_truncation()
        tokenizer.no_padding()
        tokenizer.encode_special_tokens = True  # "</s>" in a chart is text
        self.tokenizer, self.marks, self.size = tokenizer, marks, tokenizer.get_vocab_size()

    @classmethod
    def of(cls, pretrained: Any) -> "Tokens":
        """`pretrained` is a tokenizer of the transformers library."""
        probe = pretrained("a", return_special_tokens_mask=True)
        special = probe["special_tokens_mask"]
        before = probe["input_ids"][: special.index(0)]
        after = probe["input_ids"][len(special) - special[::-1].index(0) :]
        end = -1 if pretrained.eos_token_id is None else pretrained.eos_token_id
        pad = end if pretrained.pad_token_id is None else pretrained.pad_token_id
        table = json.loads(pretrained.backend_tokenizer.to_str())
        if table["model"]["type"] == "Unigram" and len(table["model"]["vocab"]) == len(pretrained):
            _make_lossless(table)
        return cls(Tokenizer.from_str(json.dumps(table)), Marks(before, after, end, pad, len(pretrained)))

    @classmethod
    def load(cls, folder: Path) -> "Tokens":
        marks = msgspec.json.decode((folder / "marks.json").read_bytes(), type=Marks)
        return cls(Tokenizer.from_file(str(folder / "tokenizer.json")), marks)

    def save(self, folder: Path) -> None:
        folder.mkdir()
        self.tokenizer.save(str(folder / "tokenizer.json"))
        (folder / "marks.json").write_bytes(msgspec.json.encode(self.marks))

    def split(self, text: str) -> Encoding:
        return self.tokenizer.encode(text, add_special_tokens=False)

    def encode(self, text: str) -> list[int]:
        return list(self.split(text).ids)

    def decode(self, ids: Sequence[int]) -> str:
        text = self.tokenizer.decode(list(ids), skip_special_tokens=False)
        # Half of a character's bytes is no word, like any other special token. The writer leaves such a sentence out.
        return "\n".join(line.strip() for line in text.replace("\ufffd", "<unk>").strip().split("\n"))

    def special(self) -> list[int]:
        return [number for number, token in self.tokenizer.get_added_tokens_decoder().items() if token.special]


def _make_lossless(table: dict[str, Any]) -> None:
    """Give a SentencePiece tokenizer the characters that it lacks, and bytes for all others."""
    special = {token["content"] for token in table["added_tokens"]}
    pieces = [[piece, 10 * RARE if piece in special else score] for piece, score in table["model"]["vocab"]]
    known = {piece for piece, _ in pieces}
    pieces += [[character, RARE] for character in dict.fromkeys(CHARACTERS) if character not in known]
    pieces += [[piece, 10 * RARE] for byte in range(256) if (piece := f"<0x{byte:02X}>") not in known]
    words = {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always", "split": True}
    spaces = [(r"\s*\n\s*", "\n "), (r"[^\S\n]+", " ")]  # so that a word is the same token at the start of a line
    replacements = [{"type": "Replace", "pattern": {"Regex": old}, "content": new} for old, new in spaces]
    table["model"] |= {"vocab": pieces, "byte_fallback": True}
    table["normalizer"] = {"type": "Sequence", "normalizers": [{"type": "NFC"}, *replacements]}
    table["pre_tokenizer"] = words
    table["decoder"] = {"type": "Sequence", "decoders": [words, {"type": "ByteFallback"}]}
