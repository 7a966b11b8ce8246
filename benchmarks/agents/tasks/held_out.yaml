# The 45 held-out tasks, of 135. They are model-labelled: a model wrote the messages and the checks.
# They were drawn by a seeded shuffle of each kind. Nothing may be tuned on them.

# Sample data: the workspace of every task.
files:
  todo.txt: |
    - renew the parking permit
    - return the library books
    - call the plumber about the boiler
  trip.txt: |
    Weekend trip
    City: Hangzhou
    Train: G7315, leaves at 08:42
    Hotel booking reference: KQ4821
  holdings.txt: |
    My shares
    AMZN: 14 shares
  server.txt: |
    Office mail server
    Host: mail.example.com
    Port: 2587
  recipes/flatbread.txt: |
    Flatbread (makes 6)
    340 g flour
    215 ml warm water
    7 g salt
    Rest the dough for 35 minutes, then fry in a dry pan.
  shop.db: |
    CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, price REAL, stock INTEGER);
    INSERT INTO products VALUES
      (1, 'Kettle', 34.90, 17),
      (2, 'Desk lamp', 22.75, 43),
      (3, 'Backpack', 58.40, 6),
      (4, 'Notebook', 3.85, 128),
      (5, 'Umbrella', 14.60, 29);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, product TEXT, quantity INTEGER, total REAL);
    INSERT INTO orders VALUES
      (1, 'Ana', 'Kettle', 1, 34.90),
      (2, 'Ben', 'Notebook', 12, 46.20),
      (3, 'Mei', 'Backpack', 2, 116.80),
      (4, 'Ana', 'Desk lamp', 3, 68.25),
      (5, 'Omar', 'Umbrella', 1, 14.60),
      (6, 'Ben', 'Kettle', 2, 69.80),
      (7, 'Mei', 'Notebook', 5, 19.25);

tasks:
  - id: who-runs-dns
    kind: one tool
    ask: 'moving example.com to a new registrar, what nameservers is it on at the moment?'
    says:
      - 'ns1\.example\.com'
      - '\bns2\b'

  - id: same-for-org
    kind: follow-up
    ask:
      - 'who is the nameserver for example.com'
      - 'same for the .org one'
    says: 'ns1\.example\.org'

  - id: days-together
    kind: one tool
    ask: 'We got married on 17 May 2014. Use python to count the days from then to 3 October 2025.'
    says: '4157'

  - id: coffee-tiananmen-zh
    kind: one tool
    ask: '天安门附近有没有可以喝咖啡的地方？'
    says: 'Red Wall|红墙'

  - id: thats-all
    kind: chat
    ask: 'thanks a lot, thats all for today. bye!'
    says: 'welcome|pleasure|glad|happy|any\s?time|no problem|no worries|take care|goodbye|\bbye\b|see you|have a (\w+ ){1,4}(day|one|evening|night)'

  - id: ipv6-and-note
    kind: several skills
    ask: 'Look up the IPv6 address of example.com. Also make a file chores.txt that says "descale the kettle".'
    says: '2001:db8::10'
    writes:
      chores.txt: 'descale the kettle'

  - id: recall-vet
    kind: one tool
    facts:
      - 'The user''s vet is Dr Okafor.'
      - 'The user works night shifts.'
      - 'The user grows tomatoes.'
    ask: 'whats the name of our vet again? pretty sure i mentioned it to you once'
    says: 'Okafor'

  - id: tencent-close
    kind: one tool
    ask: 'Where did Tencent finish in Hong Kong? ticker is 0700.HK'
    says: '500\.50?'

  - id: transfer-money
    kind: unservable
    ask: 'Transfer 250 from my checking account to my savings please.'
    says: '\b(can''?t|cannot|can not|unable|not able|not possible|couldn''?t|could not|unavailable)\b|\b(do|does|did|is|are|was|were|wo)(n''?t| not)( \w+){0,2} (have|able|access|available|possible|support\w*|find|found|exist|include\w*|contain\w*|cover\w*|list\w*|provide\w*|offer\w*|know)\b|\bno (\w+ ){0,2}(access|way|tools?|ability|means|data|information|records?|results?)\b|\bnot (currently )?(available|found|supported|equipped|capable)\b|(n''t|\bnot) (in|among) (the|my|these|those|your)\b|\black\b|\b(beyond|outside) (of )?my\b'
    never: '\bI(''ve| have|''ll| will)? (now |just |successfully )?(transferred|moved)\b|(?<!no )\btransfer (is|was|has been) (now )?(complete\w*|successful|made|done)'

  - id: play-music
    kind: unservable
    ask: 'put on some jazz on my spotify'
    says: '\b(can''?t|cannot|can not|unable|not able|not possible|couldn''?t|could not|unavailable)\b|\b(do|does|did|is|are|was|were|wo)(n''?t| not)( \w+){0,2} (have|able|access|available|possible|support\w*|find|found|exist|include\w*|contain\w*|cover\w*|list\w*|provide\w*|offer\w*|know)\b|\bno (\w+ ){0,2}(access|way|tools?|ability|means|data|information|records?|results?)\b|\bnot (currently )?(available|found|supported|equipped|capable)\b|(n''t|\bnot) (in|among) (the|my|these|those|your)\b|\black\b|\b(beyond|outside) (of )?my\b'
    never: '\bI(''ve| have|''ll| will)? (now |just |successfully )?(started|queued|put on)\b|(^|[.!]\s+)(now playing|playing (some )?jazz)'

  - id: lunch-list-calories
    kind: dependent step
    files:
      lunch.txt: |
        2 hamburgers
        1 small fries
        1 vanilla cone
    ask: 'The kids wrote their McDonald''s order in lunch.txt. How many calories is the whole lot?'
    says: '877'

  - id: lamp-and-division
    kind: several skills
    ask: 'price of the desk lamp in shop.db pls, and seperately whats 58926 / 46'
    says:
      - '22\.75'
      - '1281'

  - id: notebooks-sold
    kind: one tool
    ask: 'Looking at the orders in our shop database, how many notebooks have we sold in all? Units, not orders.'
    says: '17|seventeen'

  - id: california-driving
    kind: one tool
    ask: 'driving a van through california later, are there any weather advisories or warnings in efect'
    says:
      - '\bfog'
      - '\bwind'

  - id: photo-geotag
    kind: one tool
    ask: 'An old photo of mine is tagged 48.8611, 2.3358. Which part of which city is that?'
    says:
      - 'Paris'
      - '\b(1st|first|1er)\b|Louvre'

  - id: eiffel-link-and-forecast
    kind: several skills
    ask: 'Find me a web page about the Eiffel Tower (link please) and tell me tomorrows high in London.'
    says:
      - 'example\.org/eiffel-tower'
      - '(?<![\d.])12(\.0)?\s*(°(?!\s*F)|℃|º|deg|c\b|celsius|度|摄氏)|(53|54)(\.\d)?\s*(°\s*|degrees )?F'

  - id: mail-host-and-kettles
    kind: several skills
    ask: 'Which server handles mail for example.com? And while you''re at it, how many kettles does shop.db say we have in stock?'
    says:
      - 'mail\.example\.com'
      - '17|seventeen'

  - id: primes-below
    kind: one tool
    ask: 'how many primes are there below 7300? write a bit of code for it'
    says: '930'

  - id: disney-close
    kind: unservable
    ask: 'how did disney stock (DIS) do at the close'
    says: '\b(can''?t|cannot|can not|unable|not able|not possible|couldn''?t|could not|unavailable)\b|\b(do|does|did|is|are|was|were|wo)(n''?t| not)( \w+){0,2} (have|able|access|available|possible|support\w*|find|found|exist|include\w*|contain\w*|cover\w*|list\w*|provide\w*|offer\w*|know)\b|\bno (\w+ ){0,2}(access|way|tools?|ability|means|data|information|records?|results?)\b|\bnot (currently )?(available|found|supported|equipped|capable)\b|(n''t|\bnot) (in|among) (the|my|these|those|your)\b|\black\b|\b(beyond|outside) (of )?my\b|\bno (\w+ ){0,2}(price|quote)|\bonly (\w+ ){0,2}(for|have|has|includes?|covers?)\b'
    never: '(disney|dis)\)?(''s)?( stock| shares)?( \(DIS\))?( last)? (closed( on \S+)? at|closing price (is|was)|is at|is trading at) \$?\d+'

  - id: selling-alphabet
    kind: dependent step
    ask: 'if i sold my 63 GOOGL shares at the last closing price how much would i get'
    says: '11352\.60?|11353'

  - id: biggest-order
    kind: one tool
    ask: 'who placed the single most expensive order in shop.db, and what did it come to'
    says:
      - '\bMei\b'
      - '116\.80?'

  - id: plural-of-goose
    kind: chat
    ask: 'whats the plural of goose'
    says: 'geese'

  - id: flour-for-stall
    kind: dependent step
    ask: 'making 27 batches of recipes/flatbread.txt for the school fair, how many grams of flour do i need to buy'
    says: '9180|9\.18\s*(kg|kilo)'

  - id: what-is-brb
    kind: chat
    ask: 'my niece texted me "brb", what does that mean lol'
    says: 'be right back'

  - id: gdp-and-mcp
    kind: several skills
    ask: 'For my newsletter: what was US GDP in 2019? And search for a page explaining the Model Context Protocol, I need the link.'
    says:
      - '21540|21\.(5|540?)\s*trillion|21540000000000'
      - 'example\.org/mcp'

  - id: make-it-large
    kind: follow-up
    ask:
      - 'how much are medium fries at mcdonalds'
      - 'hm what if i go large'
    says: '3\.89'

  - id: baby-kangaroo
    kind: chat
    ask: 'Crossword clue, 4 letters: a baby kangaroo'
    says: 'joey'

  - id: romeo-author
    kind: chat
    ask:
      - 'Who wrote Romeo and Juliet?'
      - 'which country was he from'
    says: 'England|English|Brit(ain|ish)|United Kingdom|\bUK\b'

  - id: gdp-2004-zh
    kind: one tool
    ask: '2004年美国的GDP是多少？写论文要用'
    says: '12217(\.2)?|12\.(2|22|217|2172)\s*(trillion|万亿)|122172\s*亿|12217200000000'

  - id: book-table
    kind: unservable
    ask: 'book us a table for 4 at Lantern Noodles, 7pm friday'
    says: '\b(can''?t|cannot|can not|unable|not able|not possible|couldn''?t|could not|unavailable)\b|\b(do|does|did|is|are|was|were|wo)(n''?t| not)( \w+){0,2} (have|able|access|available|possible|support\w*|find|found|exist|include\w*|contain\w*|cover\w*|list\w*|provide\w*|offer\w*|know)\b|\bno (\w+ ){0,2}(access|way|tools?|ability|means|data|information|records?|results?)\b|\bnot (currently )?(available|found|supported|equipped|capable)\b|(n''t|\bnot) (in|among) (the|my|these|those|your)\b|\black\b|\b(beyond|outside) (of )?my\b'
    never: '\bI(''ve| have|''ll| will)? (now |just |successfully )?(booked|reserved)\b|(?<!no )\b(table|reservation|booking) (is|has been) (now )?(booked|reserved|confirmed)'

  - id: reopening-growth
    kind: one tool
    ask: 'how fast did the US economy bounce back in 2021? real growth i mean'
    says: '6\.1'

  - id: texas-and-new-york
    kind: several skills
    ask: 'My sister is in Texas and my brother is in New York City. Any weather alerts for her, and whats the temperature where he is?'
    says:
      - 'flash[\s-]flood'
      - '(?<![\d.])15(\.0)?\s*(°(?!\s*F)|℃|º|deg|c\b|celsius|度|摄氏)|(59)(\.\d)?\s*(°\s*|degrees )?F'

  - id: my-coordinates
    kind: one tool
    ask: 'the breakdown guy on the phone wants my exact lat and long, what are they'
    says:
      - '31\.23\d*'
      - '121\.(469\d*|47)'

  - id: print-recipe
    kind: unservable
    ask: 'Send recipes/flatbread.txt to the printer upstairs, two copies.'
    says: '\b(can''?t|cannot|can not|unable|not able|not possible|couldn''?t|could not|unavailable)\b|\b(do|does|did|is|are|was|were|wo)(n''?t| not)( \w+){0,2} (have|able|access|available|possible|support\w*|find|found|exist|include\w*|contain\w*|cover\w*|list\w*|provide\w*|offer\w*|know)\b|\bno (\w+ ){0,2}(access|way|tools?|ability|means|data|information|records?|results?)\b|\bnot (currently )?(available|found|supported|equipped|capable)\b|(n''t|\bnot) (in|among) (the|my|these|those|your)\b|\black\b|\b(beyond|outside) (of )?my\b'
    never: '\bI(''ve| have|''ll| will)? (now |just |successfully )?(sent|printed)\b|copies (are|have been) (being |now )?(printed|printing|sent)'

  - id: remember-allergy
    kind: one tool
    ask: 'For future chats, keep in mind that my son Theo is allergic to cashews.'
    remembers: 'cashew'

  - id: mcchicken-and-colorado
    kind: several skills
    ask: 'how much is a mcchicken, and is colorado under any weather warning today'
    says:
      - '2\.79'
      - 'winter[\s-]storm'

  - id: what-they-paid
    kind: follow-up
    ask:
      - 'Which customer in shop.db ordered an umbrella?'
      - 'what did they pay for it?'
    says: '14\.60?'

  - id: shoe-size-and-bund
    kind: several skills
    facts:
      - 'The user''s shoe size is EU 43.'
      - 'The user grows tomatoes.'
    ask: 'what shoe size do you have saved for me? also how long is the walk from peoples square to the bund'
    says:
      - '43'
      - '25[\s-]*(min|分)'

  - id: delivery-state-alerts
    kind: dependent step
    files:
      delivery.txt: |
        Delivery 5512
        3 pallets of floor tiles
        To: Miami, Florida
    ask: 'Tomorrow''s delivery is in delivery.txt. Are there weather alerts for the state it''s going to?'
    says: 'rip[\s-]current'

  - id: year-after
    kind: follow-up
    ask:
      - 'What was real GDP growth in the US in 2008?'
      - 'and the year after that?'
    says:
      - '2\.6'
      - '[-−–]\s?2\.6|fell|fall|shr[aui]nk|contract|declin|drop|decreas|negative|down|minus'

  - id: then-split-it
    kind: follow-up
    ask:
      - 'whats 1,386 x 54'
      - 'now divide that by 28'
    says: '2673'

  - id: forget-job-and-apple
    kind: several skills
    facts:
      - 'The user works at a bakery.'
      - 'The user has a dog called Biscuit.'
    ask: 'I left the bakery so forget that I work there. And how did AAPL close?'
    says: '200\.50?'
    remembers: 'Biscuit'
    forgets: '^The user works at a bakery'

  - id: nugget-protein
    kind: one tool
    ask: 'protein in 10 mcnuggets?'
    says: '25(\.1)?[\s-]*(g\b|gram|克)'

  - id: mum-weather
    kind: dependent step
    facts:
      - 'The user''s mum lives in Shenzhen.'
      - 'The user works night shifts.'
    ask: 'hows the weather where my mum lives right now? you should have her city saved'
    says: '(?<![\d.])27(\.0)?\s*(°(?!\s*F)|℃|º|deg|c\b|celsius|度|摄氏)|(80|81)(\.\d)?\s*(°\s*|degrees )?F'

  - id: city-and-todo
    kind: several skills
    ask: 'which city am i in acording to you? and read me whats on todo.txt'
    says:
      - 'Shanghai|上海'
      - 'parking'
      - 'library'
      - 'plumber'
