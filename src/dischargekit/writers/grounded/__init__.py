"""The default writer: both documents from the facts and the library, with no training."""
