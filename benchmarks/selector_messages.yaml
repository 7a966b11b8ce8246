# Model-labelled messages for measuring the selector on the built-in skills.
# Do not tune on them. The format is that of tests/skills/builtin_messages.yaml.
cli:
  - Which server takes mail for proton.me?
  - get the AAAA for cloudflare.com
  - is my domain's SPF set up? it's acme.io
file:
  - what documents are lying around in this directory
  - Print the contents of requirements.txt
  - Put my shopping list in list.md
  - 打开 notes.txt 看看
mcdonalds:
  - how much protein in a double cheeseburger
  - What's on the breakfast menu at McD's?
  - I fancy some fries and a milkshake, what will that cost?
  - Which burgers does McDonald's have? / Which is the cheapest?
  - 麦辣鸡腿堡多少钱
maps:
  - Route me from Berlin Hauptbahnhof to the Brandenburg Gate
  - how long is the drive from LA to San Diego
  - Forecast for Tokyo this weekend
  - Where can I find an ATM near the Louvre?
  - Directions from Soho to Camden / what if I take the tube
  - 去虹桥火车站坐地铁怎么走
location:
  - Which part of town is this?
  - show my position
math:
  - 640 over 16
  - what do 38 and 57 add up to
  - I bought 7 tickets at 45 each, what's the total?
  - What is 90/6? / plus 11
  - 三十五加十七等于几
stocks:
  - whats netflix trading at
  - Check the Nasdaq for me
  - How much is Amazon stock? / what about meta
weather_alerts:
  - Should Louisiana expect a hurricane?
  - are there blizzard advisories out for Montana
economy:
  - By how much did US output fall in 2020?
  - When was the last American recession?
web_search:
  - Find me recent articles on solid state batteries
  - what's the latest on the Mars mission
  - Who is the prime minister of Japan at the moment?
memory:
  - Don't let me forget that I take my coffee black
  - What do you know about my preferences?
  - Delete what you stored about my employer
code:
  - Run a script that shuffles a deck of cards
  - What's the variance of 3, 9, 14 and 20?
database:
  - List the columns of the invoices table
  - How many customers are in store.db?
file math:
  - Multiply 18 by 24 and write the result to answer.txt
maps mcdonalds:
  - How many calories are in a McFlurry, and is it raining in Leeds?
stocks web_search:
  - Get Nvidia's share price and the latest news about it
none:
  - hey
  - I'm Priya, nice to meet you
  - You've been a great help
  - Are you a robot?
  - Give me a limerick about a goat
  - What is the meaning of life?
  - How do you say cat in Italian?
  - Play some music
  - Order me a taxi
  - Rewrite this sentence more politely
  - How much is Amazon stock? / ok cool
  - 早上好
  - 你能做什么
