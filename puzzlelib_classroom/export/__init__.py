"""Saving a walkthrough as a page, a GIF or a PDF, and making worksheets."""
