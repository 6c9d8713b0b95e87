"""Refitting each branch on the exported trunk's states, and exporting it with its n-grams and its calibration."""
