"""Files for the classroom: offline pages, GIFs, PDFs and worksheets."""
