"""Scores for drafts, as the two papers and the "Discharge Me!" challenge compute them."""
