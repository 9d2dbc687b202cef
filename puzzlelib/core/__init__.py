"""The few helpers that the algorithms and their input need: errors, events, reading, wording."""
