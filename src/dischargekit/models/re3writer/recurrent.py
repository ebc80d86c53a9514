"""The recurrent decoders. As the paper has it, an LSTM takes the place of self-attention and there is no FFN."""

import torch
from torch import Tensor, nn

from dischargekit.models.attention import Attention, Memory
from dischargekit.models.re3 import Context, Refine
from dischargekit.models.re3writer.settings import Settings
from dischargekit.models.re3writer.state import State


class SentenceLevel(nn.Module):
    """The upper level of the hierarchical RNN: it reads each finished sentence as a bag of words."""

    ends_sentence: Tensor

    def __init__(self, width: int, ends_sentence: Tensor) -> None:
        super().__init__()
        self.register_buffer("ends_sentence", ends_sentence, persistent=False)  # (vocabulary,)
        self.norm, self.rnn = nn.LayerNorm(width), nn.GRU(width, width, batch_first=True)

    def forward(self, words: Tensor, tokens: Tensor, state: State) -> Tensor:
        """The topic of the sentence that each next word belongs to: (rows, length, width)."""
        topic = state.per_beam.get("topic", state.per_beam["summary"]).float()
        ends = self.ends_sentence[tokens].long()
        finished = ends.cumsum(dim=1)  # (rows, length): the sentences finished once this token is read
        bags = words.new_zeros(len(words), int(finished.max()) + 1, words.shape[2])  # (rows, sentences, width)
        bags[:, 0] = state.per_beam.get("bag", 0)
        bags = bags.scatter_add(1, (finished - ends)[:, :, None].expand_as(words), words)
        topics = torch.cat([topic[:, None], self.rnn(self.norm(bags), topic[None])[0]], dim=1)
        topics = topics.take_along_dim(finished[:, :, None], dim=1)
        state.per_beam |= {"topic": topics[:, -1], "bag": bags.take_along_dim(finished[:, -1:, None], dim=1)[:, 0]}
        return topics


class RecurrentDecoder(nn.Module):
    """An LSTM over the word and a guide. The backbones differ in the guide and in whether they attend to the record.

    lstm: the mean of the record, and no attention. seq2seq: the same, with attention. hrnn: the sentence's topic.
    copynet: the record where the last word stands in it (Gu et al.'s selective read).
    """

    def __init__(self, settings: Settings, ends_sentence: Tensor) -> None:
        super().__init__()
        width, self.backbone = settings.width, settings.backbone
        self.summarise = nn.Sequential(nn.Linear(width, width), nn.Tanh())
        self.sentences = SentenceLevel(width, ends_sentence) if self.backbone == "hrnn" else None
        self.rnn = nn.LSTM(2 * width, width, batch_first=True)
        self.record = None if self.backbone == "lstm" else Attention(width, settings.heads, settings.attention_dropout)
        self.refine = Refine(settings.re3, width, settings.heads, settings.attention_dropout)
        self.dropout = nn.Dropout(settings.dropout)
        self.after_rnn, self.after_refine = nn.LayerNorm(width), nn.LayerNorm(width)

    def start(self, record: Memory, context: Context, beam: int) -> State:
        assert record.bias is not None
        mean = (record.bias.softmax(dim=1)[:, None] @ record.states)[:, 0]  # padding has no weight
        summary = self.summarise(mean).repeat_interleave(beam, dim=0)
        sources = self.refine.read(context) | ({"record": self.record.read(record)} if self.record else {})
        return State(beam, [sources], per_beam={"summary": summary, "hidden": summary, "cell": summary})

    def forward(self, words: Tensor, tokens: Tensor, state: State) -> tuple[Tensor, Tensor]:
        """words: (rows, length, width); tokens: (rows, length)."""
        before = state.per_beam["hidden"][None], state.per_beam["cell"][None]
        hidden, (last, cell) = self.rnn(torch.cat([words, self._guide(words, tokens, state)], dim=2), before)
        state.per_beam |= {"hidden": last[0], "cell": cell[0]}
        hidden = self.after_rnn(hidden)
        sources = state.sources[0]
        record = self.record(hidden, sources["record"]) if self.record else torch.zeros_like(hidden)
        refined, gates = self.refine(hidden, sources, record)
        return self.after_refine(hidden + self.dropout(refined)), gates

    def _guide(self, words: Tensor, tokens: Tensor, state: State) -> Tensor:
        guide: Tensor = state.per_beam["summary"][:, None].expand_as(words)
        if self.sentences:
            guide = self.sentences(words, tokens, state)
        elif self.backbone == "copynet":
            source, record = state.per_item["source"], state.per_item["record"]
            places = tokens.reshape(len(source), -1, 1) == source[:, None]  # (items, beam * length, record length)
            guide = guide + ((places / places.sum(dim=2, keepdim=True).clamp(min=1)) @ record).view_as(words)
        return guide
