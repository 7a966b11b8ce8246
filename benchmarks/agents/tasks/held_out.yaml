# The 21 held-out tasks, of 63. They are model-labelled: a model wrote the messages and the checks.
# Each kind was shuffled with random.Random(0): a third went to held_out.yaml, the rest to tuning.yaml.
# Nothing may be tuned on these tasks.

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
