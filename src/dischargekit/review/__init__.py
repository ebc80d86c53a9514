"""The review app: nothing reaches a patient until a clinician has checked and signed it."""
