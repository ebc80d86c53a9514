"""Colours and type sizes, shared by every printed format. Colour only repeats what the words say."""

from dischargekit.render import Options

COLOURS = {
    "ink": "#1a1f24",
    "quiet": "#4d5963",
    "accent": "#12507b",
    "rule": "#a9b6c0",
    "shade": "#e9f1f7",
    "mark": "#fff0b3",
    "stop": "#b3261e",
    "stop_shade": "#fcedec",
    "paused": "#b86200",
    "paused_shade": "#fff4e3",
    "changed": "#12507b",
    "changed_shade": "#e9f1f7",
    "new": "#1c7040",
    "new_shade": "#ebf6ee",
}
CLINICIAN_POINTS = 10.5


def patient_points(options: Options) -> float:
    return 18 if options.large_print or options.settings.large_print else 13
