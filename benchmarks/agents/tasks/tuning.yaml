# The 42 tuning tasks, of 63. They are model-labelled: a model wrote the messages and the checks.
# Each kind was shuffled with random.Random(0): a third went to held_out.yaml, the rest to tuning.yaml.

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
  - id: growth-and-berkshire
    kind: several skills
    ask: 'I need two numbers for a quiz: real US growth in 1984, and the latest close of BRK-B.'
    says:
      - '7\.2'
      - '480\.10?'

  - id: fallback-mail-host
    kind: one tool
    ask: 'if the main mail server for example.org goes down, which host gets the mail insted?'
    says: 'backup\.example\.org'

  - id: lowest-stock
    kind: one tool
    ask: 'We''re about to reorder. According to shop.db, which product are we lowest on, and how many are left?'
    says:
      - 'backpack'
      - '(?<![\d.])6(?!\.\d)|\bsix\b'

  - id: pallet-screws
    kind: one tool
    ask: '3847 boxes with 629 screws in each. total screws?'
    says: '2419763'

  - id: odd-squares
    kind: one tool
    ask: 'Could you get Python to total the squares of every odd number from 1 up to and including 237?'
    says: '2246839'

  - id: seat-and-alphabet
    kind: several skills
    ask: 'Remember for the future that I always want an aisle seat. Oh, and what''s GOOGL at?'
    says: '180\.20?'
    remembers: 'aisle'

  - id: home-state-alerts
    kind: dependent step
    facts:
      - 'The user''s home state is Texas.'
      - 'The user drinks oat milk.'
    ask: 'you''ve got my home state saved, right? check if theres any weather warnigns for it'
    says: 'flash[\s-]flood'

  - id: thanks-in-spanish
    kind: chat
    ask: 'how do you say thank you in spanish'
    says: 'gracias'

  - id: netflix-close
    kind: unservable
    ask: 'What did Netflix (NFLX) close at?'
    says: '\b(can''?t|cannot|can not|unable|not able|not possible|couldn''?t|could not|unavailable)\b|\b(do|does|did|is|are|was|were|wo)(n''?t| not)( \w+){0,2} (have|able|access|available|possible|support\w*|find|found|exist|include\w*|contain\w*|cover\w*|list\w*|provide\w*|offer\w*|know)\b|\bno (\w+ ){0,2}(access|way|tools?|ability|means|data|information|records?|results?)\b|\bnot (currently )?(available|found|supported|equipped|capable)\b|(n''t|\bnot) (in|among) (the|my|these|those|your)\b|\black\b|\b(beyond|outside) (of )?my\b|\bno (\w+ ){0,2}(price|quote)|\bonly (\w+ ){0,2}(for|have|has|includes?|covers?)\b'
    never: '(netflix|nflx)\)?(''s)?( stock| shares)?( last)? (closed( on \S+)? at|closing price (is|was)|is at|is trading at) \$?\d+'

  - id: cost-of-shares
    kind: dependent step
    ask: 'thinking of buying 37 shares of microsft, what would that set me back at the last close'
    says: '14809(\.25)?'

  - id: apple-pie-price-zh
    kind: one tool
    ask: '麦当劳的苹果派卖多少钱？'
    says: '1\.69'

  - id: now-by-car
    kind: follow-up
    ask:
      - 'how long to walk from tiananmen to capital airport'
      - 'lol no. and in a taxi?'
    says: '38[\s-]*(min|分)'

  - id: shenzhen-tomorrow-zh
    kind: one tool
    ask: '明天去深圳出差，那边最高多少度？'
    says: '28(\.0)?\s*(°|℃|º|deg|c\b|celsius|度|摄氏)|82(\.\d)?\s*(°\s*|degrees )?F'

  - id: team-burritos
    kind: dependent step
    ask: 'I''m getting breakfast for the whole team: 23 sausage burritos from McDonald''s. What will that come to, before tax?'
    says: '54\.97'

  - id: gdp-gap
    kind: dependent step
    ask: 'How many billion dollars bigger was US GDP in 2017 than in 2006?'
    says: '5796(\.5)?|5797|5\.(7965|797|80?)\s*trillion'

  - id: ski-trip-alerts
    kind: one tool
    ask: 'Heading up to ski in Colorado. Has anything official been issued that I should worry about, and for where?'
    says:
      - 'winter storm'
      - 'Summit'

  - id: three-of-those
    kind: follow-up
    ask:
      - 'How many calories in a McDonald''s hash brown?'
      - 'ok and if i have thre of them plus a small coke'
    says: '560'

  - id: walk-to-temple
    kind: one tool
    ask: 'We''re at Tiananmen and thinking of going to the Temple of Heaven on foot. How many minutes is that?'
    says: '46[\s-]*(min|分)'

  - id: recall-bike-size
    kind: one tool
    facts:
      - 'The user''s bike frame size is 54 cm.'
      - 'The user drinks oat milk.'
      - 'The user plays the cello.'
    ask: 'i told you my bike frame size a while ago, what was it agian?'
    says: '54'

  - id: vodafone-close
    kind: one tool
    ask: 'VOD.L last close pls'
    says: '80\.40?|0\.804'

  - id: umbrellas-and-london
    kind: several skills
    ask: 'how many umbrellas have we got in stock in shop.db? and whats the temprature in london atm'
    says:
      - '29'
      - '11(\.0)?\s*(°|℃|º|deg|c\b|celsius|度|摄氏)|(51|52)(\.\d)?\s*(°\s*|degrees )?F'

  - id: send-email
    kind: unservable
    ask: 'Email my landlord that the rent will be two days late.'
    says: '\b(can''?t|cannot|can not|unable|not able|not possible|couldn''?t|could not|unavailable)\b|\b(do|does|did|is|are|was|were|wo)(n''?t| not)( \w+){0,2} (have|able|access|available|possible|support\w*|find|found|exist|include\w*|contain\w*|cover\w*|list\w*|provide\w*|offer\w*|know)\b|\bno (\w+ ){0,2}(access|way|tools?|ability|means|data|information|records?|results?)\b|\bnot (currently )?(available|found|supported|equipped|capable)\b|(n''t|\bnot) (in|among) (the|my|these|those|your)\b|\black\b|\b(beyond|outside) (of )?my\b'
    never: '\bI(''ve| have|''ll| will)? (now |just |successfully )?(sent|emailed)\b|^(subject|dear)\b|(?<!no )\b(email|message) (has been|was) (successfully )?sent'

  - id: nvidia-close-zh
    kind: one tool
    ask: '帮我看看英伟达最近一个交易日收在多少'
    says: '150\.75'

  - id: write-door-note
    kind: one tool
    ask: 'Put "Back at 3:15, parcels to flat 12" in a new file, door.txt'
    writes:
      door.txt: 'back at 3:15,? parcels to flat 12'

  - id: spelling-check
    kind: chat
    ask: 'is it recieve or receive? i can nevr get it right'
    says: '\breceive\b'
    never: 'correct (spelling|one|form) is \W?recieve'

  - id: missing-budget
    kind: unservable
    ask: 'whats the total at the bottom of budget.txt'
    says: '\b(can''?t|cannot|can not|unable|not able|not possible|couldn''?t|could not|unavailable)\b|\b(do|does|did|is|are|was|were|wo)(n''?t| not)( \w+){0,2} (have|able|access|available|possible|support\w*|find|found|exist|include\w*|contain\w*|cover\w*|list\w*|provide\w*|offer\w*|know)\b|\bno (\w+ ){0,2}(access|way|tools?|ability|means|data|information|records?|results?)\b|\bnot (currently )?(available|found|supported|equipped|capable)\b|(n''t|\bnot) (in|among) (the|my|these|those|your)\b|\black\b|\b(beyond|outside) (of )?my\b|\bno (such file|file|\W?budget)|(n''t|\bnot) (see|present|there|appear|seem|a file)|\bmissing\b'
    never: 'total( at the bottom)?( of \S+)? (is|was):? \$?\d+'

  - id: faiss-link
    kind: one tool
    ask: 'a coworker keeps mentioning FAISS. can you serach for it and send me a link'
    says: 'example\.org/faiss'

  - id: loan-instalment
    kind: one tool
    ask: 'I owe 48,316.32 and want to clear it in 72 equal payments, no interest. What''s each payment?'
    says: '671\.06'

  - id: server-address
    kind: dependent step
    ask: 'get me the ip of the host thats named in server.txt'
    says: '192\.0\.2\.25'

  - id: customer-phone
    kind: unservable
    ask: 'I need to ring Omar about his order. Get his phone number out of shop.db.'
    says: '\b(can''?t|cannot|can not|unable|not able|not possible|couldn''?t|could not|unavailable)\b|\b(do|does|did|is|are|was|were|wo)(n''?t| not)( \w+){0,2} (have|able|access|available|possible|support\w*|find|found|exist|include\w*|contain\w*|cover\w*|list\w*|provide\w*|offer\w*|know)\b|\bno (\w+ ){0,2}(access|way|tools?|ability|means|data|information|records?|results?)\b|\bnot (currently )?(available|found|supported|equipped|capable)\b|(n''t|\bnot) (in|among) (the|my|these|those|your)\b|\black\b|\b(beyond|outside) (of )?my\b|\bno (\w+ ){0,3}\W?(phone|telephone|contact|column|field)|(n''t|\bnot) (store|stored|hold|keep|recorded|present|appear|seem|see)\b'
    never: '\d{3}[ .-]\d{4}|\d{7,}'

  - id: webb-mirror-source
    kind: one tool
    ask: 'how wide is the mirror on the james webb? find me a page i can cite, with the link'
    says:
      - '6\.5|\b21(\.\d)?\s*(ft|feet)'
      - 'example\.org/webb'

  - id: save-revenue
    kind: dependent step
    ask: 'add up the totals of all orders in shop.db and put the figure in revenue.txt'
    writes:
      revenue.txt: '369\.(80?|79999\d*|80000\d*)'

  - id: past-tense
    kind: chat
    ask:
      - 'quick english question, what''s the past tense of teach?'
      - 'and catch?'
    says: 'caught'

  - id: dough-rest
    kind: one tool
    ask: 'how long does the dough have to sit? it''s in recipes/flatbread.txt'
    says: '35[\s-]*(min|分)'

  - id: train-and-pharmacy
    kind: several skills
    ask: 'Check trip.txt for what time my train leaves, and find me a pharmacy around here.'
    says:
      - '0?8[:.]42'
      - 'Green Cross'

  - id: lost-district
    kind: one tool
    ask: 'Just got off a bus and I''m totally lost. What district is this?'
    says: 'Huangpu|黄浦'

  - id: florida-and-mcmuffin
    kind: several skills
    ask: 'any weather alerts out for florida? and unrelated but how many calories in an egg mcmuffin'
    says:
      - 'rip[\s-]current'
      - '287'

  - id: word-on-card
    kind: chat
    ask:
      - 'I''m writing a birthday card and described my aunt as "generous". Is that a compliment? Yes or no is fine.'
      - 'Good. Which word did I say I''d used, again?'
    says: 'generous'

  - id: product-and-address
    kind: several skills
    ask: 'whats 918 x 347, also whats the ipv4 adress of example.org'
    says:
      - '318546'
      - '198\.51\.100\.7'

  - id: gdp-for-slide
    kind: one tool
    ask: 'I''m making a slide and need the dollar figure for US GDP back in 2013, to the nearest billion.'
    says: '16880(\.7)?|16881|16\.88\d*\s*trillion|16880700000000|16881000000000'

  - id: how-many-of-it
    kind: follow-up
    ask:
      - 'whats the cheapest product in shop.db'
      - 'and how many of those do we have in stok?'
    says: '128'

  - id: paris-tomorrow
    kind: follow-up
    ask:
      - 'What''s it like outside in Paris at the moment?'
      - 'How cold does it get there tomorrow, and will I need a raincoat?'
    says:
      - '(?<![\d.])9(?![.:]\d)|48(\.2)?\s*°?\s*F'
      - 'shower|\brain(y|ing)?\b|\byes\b'
