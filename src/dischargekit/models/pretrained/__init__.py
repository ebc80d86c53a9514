"""Writers that start from a pretrained checkpoint: the "Discharge Me!" paper's models, and the flagship."""
