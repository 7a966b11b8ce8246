"""CSV files and spreadsheets, as people save them, read into tables that SQL can query.

1. `delimited` and `workbooks` read a file's cells into a `Sheet`.
2. `layout` makes tables of a sheet. `regions` finds where each lies, `headers` its header, and
   `totals` the rows that are not data. Every row that is left out is named in a caution.
3. `columns` reads each column as `numbers`, `dates` or text.
4. `loaded` keeps the result in SQLite, and `arithmetic` makes a query exact.

DuckDB has exact decimals and would replace step 4. But it rejects much of the SQLite that a small
model writes, such as julianday(), LIKE on a date, and a bare column beside MAX(). Nor does it
replace the other steps: its CSV reader leaves "$1,200" as text, guesses at 01/02/2026, and may
skip the rows above an uneven one, all without a word.
"""
