from pathlib import Path

import pytest

import dischargekit
from dischargekit.checks import Checker
from dischargekit.knowledge.library import Library
from dischargekit.pipeline import facts_of


@pytest.fixture(scope="session")
def chart():
    return Path(__file__).with_name("chart.txt")


@pytest.fixture(scope="session")
def checker(chart):
    facts = facts_of(dischargekit.read(chart))
    return Checker(facts, Library.starter().consult(facts))
