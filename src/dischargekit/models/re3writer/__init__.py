"""Re3Writer (Liu et al., 2022): five backbones trained from nothing, each with or without Retrieve, Reason, Refine."""
