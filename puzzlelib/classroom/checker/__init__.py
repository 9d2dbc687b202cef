"""Testing a learner's function or program: run it, shrink the failure, name the mistake."""
