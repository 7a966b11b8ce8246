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
- key: 97042b96ac9b944a2b4a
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
        The script failed: ValueError: could not convert string to float: '$12'
        The file starts:
        item,amount
        tea,$12
        Reply with the fixed code.
      role: user
    temperature: 0.0
  reply:
    message:
      content: |-
        To handle the '$' symbol in the 'amount' column, you can remove it before converting to float. Here's the updated code:

        ```python
        import csv

        with open('sales.csv', 'r') as file:
            reader = csv.DictReader(file)
            total = sum(float(row['amount'].replace('$', '')) for row in reader)
        print(total)
        ```
    finish_reason: stop
    usage:
      prompt_tokens: 167
      completion_tokens: 78
    seconds: 18.3
