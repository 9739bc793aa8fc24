"""The report for reviewers: a page, and its matrix as CSV and Markdown."""
