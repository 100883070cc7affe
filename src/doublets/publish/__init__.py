"""What is made for others to read or play: the report, exports, worksheets and the site."""
