"""These fetch two small public models from Hugging Face, unless they are already on the machine."""

import pytest

from dischargekit.errors import InputError
from dischargekit.scoring.protocols import Options, overall, score_texts

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")
neural = pytest.importorskip("dischargekit.scoring.neural")

REFERENCE = "You were treated for pneumonia. Take the antibiotic twice a day. Do not drive."


def assert_equals_bert_score(predictions, references):
    from bert_score import BERTScorer

    scorer = BERTScorer(neural.BERT, neural.BERT_LAYER, lang="en", rescale_with_baseline=True)
    expected = scorer.score(predictions, references, batch_size=8)[2].tolist()
    assert neural.bertscore(predictions, references, download=True) == pytest.approx(expected, abs=1e-6)


def test_bertscore():
    assert_equals_bert_score(["You had a lung infection.", "Rest today. " * 200], [REFERENCE, REFERENCE])


def test_bertscore_on_case_reports(case_reports):
    assert_equals_bert_score(*(side[:8] for side in case_reports))


def test_the_stand_in_tells_support_from_contradiction_and_is_named():
    predictions = ["You had pneumonia.", "You may drive.", "You had pneumonia. You may drive.", "..."]
    scores = score_texts(predictions, [REFERENCE] * 4, "discharge-me", Options(neural=True, download=True))
    assert list(scores.metrics["nli_support"].per_stay) == pytest.approx([1, 0, 0.5, 0], abs=0.1)
    assert scores.metrics["bertscore"].per_stay[3] == 0
    assert "align" not in scores.metrics
    assert "overall" not in overall(scores.metrics, both_documents=True)


def test_a_long_text_supports_itself(case_reports):
    summary = case_reports[1][:1]
    assert neural.nli_support(summary, summary, download=True)[0] > 0.9


def test_a_model_is_not_fetched_unasked(monkeypatch):
    monkeypatch.setattr(neural, "BERT", "a-model-that-is-not-here")
    with pytest.raises(InputError, match="add --download"):
        neural.bertscore(["a"], ["a"])


def test_alignscore_runs_a_checkpoint_laid_out_as_its_own(tmp_path):
    """The weights are tiny and made up: the head always gives "aligned" a chance of 0.6."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(neural.BERT)
    tokenizer.save_pretrained(tmp_path)
    sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1, "max_position_embeddings": 514}
    encoder = transformers.RobertaModel(transformers.RobertaConfig(vocab_size=len(tokenizer), **sizes))
    encoder.config.save_pretrained(tmp_path)
    weights = {f"base_model.{name}": value for name, value in encoder.state_dict().items()}
    weights |= {"tri_layer.weight": torch.zeros(3, 8), "tri_layer.bias": torch.tensor([0.6, 0.3, 0.1]).log()}
    checkpoint = tmp_path / "align.ckpt"
    torch.save({"state_dict": weights | {"bin_layer.bias": torch.zeros(2)}}, checkpoint)
    predictions, references = [REFERENCE, "rest " * 600, ""], [REFERENCE * 60] * 3
    assert neural.alignscore(predictions, references, checkpoint, base=str(tmp_path)) == pytest.approx([0.6, 0.6, 0])

    checkpoint.write_text("not weights")
    with pytest.raises(InputError, match="is not the checkpoint"):
        neural.alignscore(predictions, references, checkpoint, base=str(tmp_path))
