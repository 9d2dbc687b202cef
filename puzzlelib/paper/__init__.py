"""Pictures on paper and in files: figures, offline pages, GIFs, PDFs and worksheets."""
