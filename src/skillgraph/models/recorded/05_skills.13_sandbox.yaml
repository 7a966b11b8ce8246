# Replies of the local model, written by `skillgraph record`. Do not edit.
- key: 4d4494b3568c085995f5
  request:
    messages:
    - content: sales.csv has the columns item and amount. Write a short Python script that prints the
        total amount, as one number. Use csv.DictReader. Reply with the code only.
      role: user
    temperature: 0.0
  reply:
    message:
      content: |-
        ```python
        import csv

        with open('sales.csv', 'r') as file:
            reader = csv.DictReader(file)
            total = sum(float(row['amount']) for row in reader)
        print(total)
        ```
    finish_reason: stop
    usage:
      prompt_tokens: 75
      completion_tokens: 45
    seconds: 8.2
- key: 1916535443622d72e90b
  request:
    messages:
    - content: sales.csv has the columns item and amount. Write a short Python script that prints the
        total amount, as one number. Use csv.DictReader. Reply with the code only.
      role: user
    - content: |-
        ```python
        import csv

        with open('sales.csv', 'r') as file:
            reader = csv.DictReader(file)
            total = sum(float(row['amount']) for row in reader)
        print(total)
        ```
      role: assistant
    - content: |-
        The script failed: KeyError: 'amount'
        The file starts like this:
        item;amount
        tea;12
        Fix the script.
      role: user
    temperature: 0.0
  reply:
    message:
      content: |-
        The issue arises because the first row of the CSV file contains the column names, which are not included in the data rows. To fix this, you can skip the first row when reading the data. Here's the corrected script:

        ```python
        import csv

        with open('sales.csv', 'r') as file:
            reader = csv.DictReader(file)
            next(reader)  # Skip the header row
            total = sum(float(row['amount']) for row in reader)
        print(total)
        ```
    finish_reason: stop
    usage:
      prompt_tokens: 160
      completion_tokens: 102
    seconds: 17.1
- key: 2e2a1a927e2f9305990a
  request:
    messages:
    - content: sales.csv has the columns item and amount. Write a short Python script that prints the
        total amount, as one number. Use csv.DictReader. Reply with the code only.
      role: user
    - content: |-
        ```python
        import csv

        with open('sales.csv', 'r') as file:
            reader = csv.DictReader(file)
            total = sum(float(row['amount']) for row in reader)
        print(total)
        ```
      role: assistant
    - content: |-
        The script failed: KeyError: 'amount'
        The file starts like this:
        item;amount
        tea;12
        Fix the script.
      role: user
    - content: |-
        The issue arises because the first row of the CSV file contains the column names, which are not included in the data rows. To fix this, you can skip the first row when reading the data. Here's the corrected script:

        ```python
        import csv

        with open('sales.csv', 'r') as file:
            reader = csv.DictReader(file)
            next(reader)  # Skip the header row
            total = sum(float(row['amount']) for row in reader)
        print(total)
        ```
      role: assistant
    - content: |-
        The script failed: KeyError: 'amount'
        The file starts like this:
        item;amount
        tea;12
        Fix the script.
      role: user
    temperature: 0.0
  reply:
    message:
      content: "The issue is that the first row contains the column names, and the subsequent rows contain\
        \ the data. However, the script is still encountering a KeyError because the 'amount' column is\
        \ not present in the first row. This is because the DictReader is using the first row as the header,\
        \ but the 'amount' column is not present in the data rows. \n\nHowever, in your case, the 'amount'\
        \ column is present in the data rows. The issue is that the first row is being read as a data\
        \ row, not as a header. To fix this, you can skip the first row when reading the data. Here's\
        \ the corrected script:\n\n```python\nimport csv\n\nwith open('sales.csv', 'r') as file:\n   \
        \ reader = csv.DictReader(file)\n    next(reader)  # Skip the header row\n    total = sum(float(row['amount'])\
        \ for row in reader)\nprint(total)\n```\n\nHowever, if the first row is actually a data row and\
        \ not a header, then the DictReader is not working as expected. In that case, you can read the\
        \ entire file and then create a dictionary with the column names as keys. Here's an alternative\
        \ approach:\n\n```python\nimport csv\n\nwith open('sales.csv', 'r') as file:\n    reader = csv.reader(file)\n\
        \    data = list(reader)\n    headers = data[0]\n    total = sum(float(row[headers.index('amount')])\
        \ for row in data[1:])\nprint(total)\n```\n\nBut if the first row is indeed a header, then the\
        \ first approach is correct. If you're still encountering a KeyError, please provide more information\
        \ about the structure of your CSV file."
    finish_reason: stop
    usage:
      prompt_tokens: 302
      completion_tokens: 343
    seconds: 56.8
