"""Saving files: web pages, GIFs, PDFs and worksheets."""
