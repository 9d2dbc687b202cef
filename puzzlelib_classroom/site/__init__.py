"""The web site, where the notebooks run in the student's browser."""
