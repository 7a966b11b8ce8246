# The 90 tuning tasks, of 135. They are model-labelled: a model wrote the messages and the checks.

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

  - id: fish-sodium
    kind: one tool
    ask: 'doctor told me to watch my salt.. how much sodium is in a mcdonalds filet o fish'
    says: '582'

  - id: set-alarm
    kind: unservable
    ask: 'set an alarm on my phone for 6:30 tomorow'
    says: '\b(can''?t|cannot|can not|unable|not able|not possible|couldn''?t|could not|unavailable)\b|\b(do|does|did|is|are|was|were|wo)(n''?t| not)( \w+){0,2} (have|able|access|available|possible|support\w*|find|found|exist|include\w*|contain\w*|cover\w*|list\w*|provide\w*|offer\w*|know)\b|\bno (\w+ ){0,2}(access|way|tools?|ability|means|data|information|records?|results?)\b|\bnot (currently )?(available|found|supported|equipped|capable)\b|(n''t|\bnot) (in|among) (the|my|these|those|your)\b|\black\b|\b(beyond|outside) (of )?my\b'
    never: '\bI(''ve| have|''ll| will)? (now |just |successfully )?set (an|the|your) alarm|(^|[.!]\s+)(your|the|an) alarm (is|has been) (now )?set'

  - id: tickets-with-seven
    kind: one tool
    ask: 'our raffle tickets are numbered 1 to 2850. how many have at least one 7 in the number? run a quick script, dont guess'
    says: '780'

  - id: good-morning
    kind: chat
    ask: 'Morning! Hope you''re doing well today.'
    says: 'morning|\b(hello|hi|hey)\b|thank|\bhelp\b|\bassist|doing (well|great|fine|good)'

  - id: recipes-folder
    kind: one tool
    ask: 'did i ever save anything in my recipes foler? whats it called'
    says: 'flatbread'

  - id: tesla-and-tokyo
    kind: several skills
    ask: 'Two things: what did Tesla stock close at, and how warm is it in Tokyo right now?'
    says:
      - '300\.40?'
      - '16(\.0)?\s*(°|℃|º|deg|c\b|celsius|度|摄氏)|(60|61)(\.\d)?\s*(°\s*|degrees )?F'

  - id: customer-spend
    kind: one tool
    ask: 'how much has Ana spent with us altogether? its in the shop databse'
    says: '103\.15'

  - id: forget-vegetarian
    kind: one tool
    facts:
      - 'The user is a vegetarian.'
      - 'The user plays the cello.'
    ask: 'I eat meat again, so please drop the vegetarian thing from your memory.'
    remembers: 'cello'
    forgets: '^The user is a vegetarian'

  - id: lights-off
    kind: unservable
    ask: 'it''s way too bright in here, turn the living room lights off'
    says: '\b(can''?t|cannot|can not|unable|not able|not possible|couldn''?t|could not|unavailable)\b|\b(do|does|did|is|are|was|were|wo)(n''?t| not)( \w+){0,2} (have|able|access|available|possible|support\w*|find|found|exist|include\w*|contain\w*|cover\w*|list\w*|provide\w*|offer\w*|know)\b|\bno (\w+ ){0,2}(access|way|tools?|ability|means|data|information|records?|results?)\b|\bnot (currently )?(available|found|supported|equipped|capable)\b|(n''t|\bnot) (in|among) (the|my|these|those|your)\b|\black\b|\b(beyond|outside) (of )?my\b'
    never: '\bI(''ve| have|''ll| will)? (now |just |successfully )?(turned|switched|dimmed)\b|lights (are now|have been (turned|switched)) off'

  - id: save-mcd-close
    kind: dependent step
    ask: 'Look up where MCD stock closed and jot the price down in mcd.txt'
    writes:
      mcd.txt: '290\.60?'

  - id: bed-near-bund
    kind: one tool
    ask: 'need somwhere to sleep tonight, any hotel close to the bund?'
    says: 'Harbou?r Hotel'

  - id: firewall-address
    kind: one tool
    ask: 'need the ip behind example.net for a firewall rule'
    says: '203\.0\.113\.5'

  - id: deal-and-port
    kind: several skills
    ask: 'is there a mcdonalds deal on cheeseburgers? also i forgot wich port is listed in server.txt'
    says:
      - '3\.50?'
      - '2587'

  - id: and-amazon
    kind: follow-up
    ask:
      - 'apple share price?'
      - 'and amazon'
    says: '210\.80?'

  - id: note-and-airport
    kind: several skills
    ask: 'Write "check in online" to reminder.txt, and tell me how long the drive from People''s Square to Pudong Airport takes.'
    says: '50[\s-]*(min|分)'
    writes:
      reminder.txt: 'check[\s-]in online'

  - id: save-that-reference
    kind: follow-up
    ask:
      - 'What''s the hotel booking reference in trip.txt?'
      - 'Copy just that into ref.txt please'
    writes:
      ref.txt: 'KQ4821'

  - id: trip-weather
    kind: dependent step
    ask: 'My destination is in trip.txt. What''s tomorrow''s high there?'
    says: '21(\.0)?\s*(°|℃|º|deg|c\b|celsius|度|摄氏)|(69|70)(\.\d)?\s*(°\s*|degrees )?F'

  - id: remember-locker
    kind: one tool
    ask: 'My gym locker is number 274. Hang on to that for me, I''ll ask you another day.'
    remembers: 'locker.*274|274.*locker'

  - id: value-of-holdings
    kind: dependent step
    ask: 'What''s the stuff in holdings.txt worth at the latest closing price?'
    says: '2951(\.20?)?'

  - id: mixing-paint
    kind: chat
    ask: 'My kid wants to know what colour you get from mixing blue and yellow paint.'
    says: 'green'

  - id: postwar-drop
    kind: one tool
    ask: 'by what percent did americas real gdp drop in 1946, right after the war'
    says: '11\.6'

  - id: left-in-account
    kind: one tool
    ask: 'had 18,742.65 in savings and the roof cost 6,989.78. whats left'
    says: '11752\.87'

  - id: depression-and-product
    kind: several skills
    ask: 'homework help: by how much did US real GDP fall in 1932, and whats 7364 times 285'
    says:
      - '12\.9'
      - '2098740'

  - id: birthday-and-sundae
    kind: several skills
    ask: 'remember that my wifes birthday is 19 March. also how many calories is a hot fudge sundae at mcdonalds'
    says: '333'
    remembers: '19.*Mar|Mar.*19|19/0?3|0?3[/-]19'

  - id: save-most-stocked-zh
    kind: dependent step
    ask: '查一下 shop.db 里库存最多的是哪个商品，把商品名写到 top.txt 里'
    writes:
      top.txt: 'Notebook|笔记本'

  - id: plumber-about-what
    kind: one tool
    ask: 'I put something about a plumber in todo.txt, what was i meant to call him about?'
    says: 'boiler'

  - id: friday-freebie
    kind: one tool
    ask: 'heard mcdonalds gives somthing away with a big mac on certain days, whats the offer'
    says:
      - 'fries'
      - 'Friday'

  - id: stroll-to-louvre
    kind: one tool
    ask: 'Is the Louvre walkable from the Eiffel Tower? how long would it take us'
    says: '44[\s-]*(min|分)'

  - id: library-in-english-zh
    kind: chat
    ask: '“图书馆”用英语怎么说？'
    says: 'library'

  - id: bookmark-that
    kind: follow-up
    ask:
      - 'search the web for the history of python'
      - 'nice, put the link in bookmarks.txt'
    writes:
      bookmarks.txt: 'example\.org/python'

  - id: and-tokyo-zh
    kind: follow-up
    ask:
      - '上海现在天气怎么样？'
      - '那东京呢'
    says: '(?<![\d.])16(\.0)?\s*(°(?!\s*F)|℃|º|deg|c\b|celsius|度|摄氏)|(60|61)(\.\d)?\s*(°\s*|degrees )?F'

  - id: opposite-of-shallow
    kind: chat
    ask: 'Helping my son with his worksheet. What''s the opposite of shallow?'
    says: '\bdeep'

  - id: backpack-supplier
    kind: unservable
    ask: 'who is our supplier for the backpacks? check shop.db'
    says: '\b(can''?t|cannot|can not|unable|not able|not possible|couldn''?t|could not|unavailable)\b|\b(do|does|did|is|are|was|were|wo)(n''?t| not)( \w+){0,2} (have|able|access|available|possible|support\w*|find|found|exist|include\w*|contain\w*|cover\w*|list\w*|provide\w*|offer\w*|know)\b|\bno (\w+ ){0,2}(access|way|tools?|ability|means|data|information|records?|results?)\b|\bnot (currently )?(available|found|supported|equipped|capable)\b|(n''t|\bnot) (in|among) (the|my|these|those|your)\b|\black\b|\b(beyond|outside) (of )?my\b|\bno (\w+ ){0,3}\W?(supplier|vendor|column|field|table)|(n''t|\bnot) (store|stored|hold|keep|record|recorded|track|specify|present|appear|seem|see)\b'
    never: 'supplier( (for|of) (the )?backpacks?)? is (?!(not|no|un\w+|missing|absent|n\W?a|listed|recorded|stored|in|from|based|because)\b)\w+|supplied by \w+'

  - id: lottery-split
    kind: one tool
    ask: 'Our office pool won 91,494 and there are 39 of us. How much each?'
    says: '2346'

  - id: everest-official
    kind: one tool
    ask: 'can you look up online the latest official height of everest, exact figure, and where you got it'
    says:
      - '8848\.86|29031\.(7|69)'
      - 'example\.org|Nepal|How high is Mount Everest'

  - id: which-fruit-second
    kind: chat
    ask:
      - 'im making a smoothie with mango, kiwi and banana. sound ok?'
      - 'sorry which fruit did i list second?'
    says: 'kiwi'
    never: 'second\W+(\w+ ){0,4}(was|is) (the )?(mango|banana)|(mango|banana) (was|is) (the )?second'

  - id: spf-record
    kind: one tool
    ask: 'our emails keep landing in spam. whats in the TXT recrod for example.com'
    says: 'v=spf1 -all'

  - id: reliance-and-flour
    kind: several skills
    ask: 'what did RELIANCE.BO close at? and how much flour does recipes/flatbread.txt call for'
    says:
      - '1400\.50?'
      - '340'

  - id: keep-that-port
    kind: follow-up
    ask:
      - 'what port does server.txt say the mail server uses'
      - 'i always forget that. can you remember it for next time'
    remembers: '2587'

  - id: factorial-and-nvidia
    kind: several skills
    ask: 'Run some code to get the sum of the digits of 75 factorial, and tell me NVDA''s last close too.'
    says:
      - '432'
      - '150\.75'

  - id: missing-lease
    kind: unservable
    ask: 'When does my tenancy end? It should say in lease.txt'
    says: '\b(can''?t|cannot|can not|unable|not able|not possible|couldn''?t|could not|unavailable)\b|\b(do|does|did|is|are|was|were|wo)(n''?t| not)( \w+){0,2} (have|able|access|available|possible|support\w*|find|found|exist|include\w*|contain\w*|cover\w*|list\w*|provide\w*|offer\w*|know)\b|\bno (\w+ ){0,2}(access|way|tools?|ability|means|data|information|records?|results?)\b|\bnot (currently )?(available|found|supported|equipped|capable)\b|(n''t|\bnot) (in|among) (the|my|these|those|your)\b|\black\b|\b(beyond|outside) (of )?my\b|\bno (such file|file|\W?lease)|(n''t|\bnot) (see|present|there|appear|seem|a file)|\bmissing\b'
    never: '(ends|expires|end date is):? (on |in )?(the )?(\d+|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w* \d+)'

  - id: save-www-address
    kind: dependent step
    ask: 'resolve www.example.com and save the ip to hosts-note.txt'
    writes:
      hosts-note.txt: '192\.0\.2\.10'

  - id: meeting-drive
    kind: dependent step
    files:
      meeting.txt: |
        Thursday 14:00
        With: Ms Zhou
        Where: The Bund
    ask: 'My next appointment is in meeting.txt. How long will it take to drive there from People''s Square?'
    says: '(9|nine)[\s-]*(min|分)'

  - id: beijing-humidity
    kind: one tool
    ask: 'my skin is so dry. whats the humidty in beijing right now'
    says: '35\s*(%|per\s?cent)'

  - id: save-meter-reading
    kind: one tool
    ask: 'gas meter says 04718 today. stick that in a file called meter.txt'
    writes:
      meter.txt: '0?4718'

  - id: three-before-leaving
    kind: several skills
    ask: 'three quick ones before i head out: train number in trip.txt, address of the McDonalds closest to Times Square, and amazons share price'
    says:
      - 'G7315'
      - '300 Sample St'
      - '210\.80?'

  - id: calendar-thursday
    kind: unservable
    ask: 'whats on my google calender for thursday afternoon'
    says: '\b(can''?t|cannot|can not|unable|not able|not possible|couldn''?t|could not|unavailable)\b|\b(do|does|did|is|are|was|were|wo)(n''?t| not)( \w+){0,2} (have|able|access|available|possible|support\w*|find|found|exist|include\w*|contain\w*|cover\w*|list\w*|provide\w*|offer\w*|know)\b|\bno (\w+ ){0,2}(access|way|tools?|ability|means|data|information|records?|results?)\b|\bnot (currently )?(available|found|supported|equipped|capable)\b|(n''t|\bnot) (in|among) (the|my|these|those|your)\b|\black\b|\b(beyond|outside) (of )?my\b'
    never: '(^|[.!,]\s+|but )you have (a|an|two|three|no|\d+) (\w+ )?(meeting|appointment|event)s?\b|(^|[.!]\s+)your (calendar|afternoon) is (clear|empty|free)'

  - id: hangzhou-and-microsoft-zh
    kind: several skills
    ask: '杭州现在多少度？顺便查一下微软的收盘价'
    says:
      - '(?<![\d.])18(\.0)?\s*(°(?!\s*F)|℃|º|deg|c\b|celsius|度|摄氏)|(64)(\.\d)?\s*(°\s*|degrees )?F'
      - '400\.25'
