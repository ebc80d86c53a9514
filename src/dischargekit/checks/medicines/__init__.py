"""Medicines: `reading` finds what a text says of each, and `findings` compares that with the chart."""
