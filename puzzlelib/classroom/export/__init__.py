"""Saving files.

walkthrough.py   one input's steps, as a page, or as a GIF or a PDF (slides.py)
worksheet.py     the worksheets and their key; problems.py chooses the problems
files.py         writing a file whole or not at all
"""
