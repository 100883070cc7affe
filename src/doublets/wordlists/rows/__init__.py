"""Stage 3: a text or a workbook becomes a `Table`, whatever its form.

`sheets` reads xlsx, `json_tables` reads JSON, and `lines` reads every other text, in this order:
`tidying` takes off comments and bullets, `titles` finds the first entry, and `separators` or
`spacing` parts each line into cells.
"""
