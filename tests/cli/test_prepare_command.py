import subprocess
import sys

from dischargekit.corpus import Corpus


def run(*arguments):
    return subprocess.run([sys.executable, "-m", "dischargekit", *arguments], capture_output=True, text=True)


def test_synth_then_prepare(tmp_path):
    raw, corpus = tmp_path / "raw", tmp_path / "corpus"
    assert run("synth", "--stays", "60", "--layout", "mimic-iv", "--out", raw).returncode == 0

    wrong = run("prepare", raw, "--layout", "mimic-iii", "--out", corpus)
    assert (wrong.returncode, wrong.stderr.count("\n")) == (2, 1)
    assert "NOTEEVENTS" in wrong.stderr

    done = run("prepare", raw, "--layout", "mimic-iv", "--out", corpus, "--train-stays", "20")
    assert "Stays read: 60" in done.stdout
    assert "discharge.csv.gz" in done.stderr
    assert Corpus.open(corpus).counts["train"] == 20
