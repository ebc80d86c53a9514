import pytest

from dischargekit.errors import InputError
from dischargekit.settings import Settings, load_settings


def test_the_environment_wins_over_the_file(tmp_path, monkeypatch):
    file = tmp_path / "site.toml"
    file.write_text('\ufeffsite_name = "Clínica Sur"\r\nsite_phone = "555-0100"\r\npaper = "A4"\r\n', "utf-8")
    monkeypatch.setenv("DISCHARGEKIT_SETTINGS", str(file))
    monkeypatch.setenv("DISCHARGEKIT_SITE_PHONE", "555-0199")
    monkeypatch.setenv("DISCHARGEKIT_LARGE_PRINT", "true")
    assert load_settings() == Settings("Clínica Sur", "555-0199", large_print=True, paper="a4")


@pytest.mark.parametrize(
    ("text", "cause"), [('site_nmae = "x"', "site_nmae"), ('paper = "a5"', "paper"), ("site_name = x", "not a TOML")]
)
def test_a_wrong_setting_is_named(tmp_path, text, cause):
    (tmp_path / "site.toml").write_text(text)
    with pytest.raises(InputError, match=cause):
        load_settings(tmp_path / "site.toml")
