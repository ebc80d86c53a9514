"""A whole table of a paper: models by seeds, with tests and plots."""
