"""Retrieve and Reason: the library of advice and past stays, and the graph of codes.

Only the result type is imported here. `knowledge.library` brings numpy.
"""

from dischargekit.knowledge.experience import Advice, Experience, Sign, SimilarStay

__all__ = ["Advice", "Experience", "Sign", "SimilarStay"]
