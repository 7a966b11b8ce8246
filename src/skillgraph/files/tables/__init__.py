"""CSV files and spreadsheets, as people save them, read into tables that SQL can ask.

`delimited` and `workbooks` give a sheet's cells, `layout` finds the tables in it, `columns` and
`totals` say what the cells mean, and `loaded` keeps the result for the next question.
"""
