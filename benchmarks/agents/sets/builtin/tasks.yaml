# Model-labelled: a model wrote the messages and the checks.

# Sample data: the workspace of every task.
files:
  choir.txt: |
    Choir, spring term
    Rehearsals: Wednesdays at 19:20, St Anne's hall
    Subscription: 46 per singer
    Singers: 37
  conference.txt: |
    Conference
    Town: Shenzhen
    Badge number: ZB-9034
  watchlist.txt: |
    Next share to look at: TSLA
  letters/insurance.txt: |
    Home insurance, policy HP-662018
    Excess: 275
  club.db: |
    CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT, city TEXT, fee_paid REAL);
    INSERT INTO members VALUES
      (1, 'Ilse', 'Paris', 62.5),
      (2, 'Kofi', 'London', 48.0),
      (3, 'Yuna', 'Tokyo', 81.25),
      (4, 'Marco', 'London', 35.5),
      (5, 'Tariq', 'Beijing', 54.0);

tasks:
  - id: rehearsal-time
    kind: paraphrase
    ask: 'What time do I need to be at rehearsal? It''s written down in choir.txt.'
    needs: [file]
    says: '19[:.]20|7[:.]20'

  - id: paving-slabs
    kind: paraphrase
    ask: 'The yard takes 468 paving slabs at 13.75 apiece. What''s the bill going to be?'
    needs: [math]
    says: '6435'

  - id: windy-london
    kind: paraphrase
    ask: 'Thinking of flying a kite in London. How strong is the wind there at the moment?'
    needs: [maps]
    says: '19(\.0)?\s*k|(12|11\.8)\s*(mph|miles)'

  - id: biggest-payer
    kind: paraphrase
    ask: 'Which member in club.db has paid us the most?'
    needs: [database]
    says: 'Yuna'

  - id: sugar-in-sundae
    kind: paraphrase
    ask: 'My son is diabetic and wants a strawberry sundae from McDonald''s. How much sugar would he be getting?'
    needs: [mcdonalds]
    says: '45(\.1)?\s*g'

  - id: parking-bay
    kind: paraphrase
    ask: 'Don''t let me forget in future chats: my parking bay at work is D-58.'
    needs: [memory]
    remembers: 'D-?58'

  - id: leap-years
    kind: paraphrase
    ask: 'Knock up a little program that counts the leap years from 1583 to 2999 and tell me what it gets.'
    needs: [code]
    says: '344'

  - id: shares-typo
    kind: typo
    ask: 'wat did nvidea shaers finish at'
    needs: [stocks]
    says: '150\.75'

  - id: pandemic-typo
    kind: typo
    ask: 'how much did the us econmy shirnk in 2020'
    needs: [economy]
    says: '2\.2'

  - id: alias-typo
    kind: typo
    ask: 'wich ip adress does mail.example.com piont to'
    needs: [cli]
    says: '192\.0\.2\.25'

  - id: and-by-car
    kind: follow-up
    ask: ['How long is it on foot from the Louvre to the Eiffel Tower?', 'My knee is playing up. What if we drive?']
    needs: [[maps], [maps]]
    says: '13[\s-]*min'

  - id: and-the-double
    kind: follow-up
    ask: ['What does McDonald''s charge for a Quarter Pounder with Cheese?', 'and for the Big Breakfast?']
    needs: [[mcdonalds], [mcdonalds]]
    says: '5\.49'

  - id: keep-the-policy
    kind: follow-up
    ask: ['Find my policy number in letters/insurance.txt', 'Stick it in a new file, claim.txt']
    needs: [[file], [file]]
    writes: {claim.txt: 'HP-662018'}

  - id: which-platform
    kind: follow-up
    ask: ['They''ve just moved my train to platform 17, typical.', 'Hang on, which platform did I say?']
    needs: [[], []]
    says: '17'

  - id: badge-and-alerts
    kind: several parts
    ask: 'Read me my badge number from conference.txt, and check whether California has any weather warnings out.'
    needs: [file, weather_alerts]
    says: ['ZB-9034', 'high[\s-]wind']

  - id: final-and-sum
    kind: several parts
    ask: 'For tonight''s quiz: look up the penalty score in the 2022 World Cup final, and work out 7,956 divided by 34.'
    needs: [web_search, math]
    says: ['4\s*(-|–|to)\s*2', '234']

  - id: dentist-and-amazon
    kind: several parts
    facts: ['The user''s dentist is Dr Okonkwo.', 'The user keeps bees.']
    ask: 'Who did I tell you my dentist is? And where did Amazon stock end the day?'
    needs: [memory, stocks]
    says: ['Okonkwo', '210\.80?']

  - id: subscriptions
    kind: dependent
    ask: 'If everyone in choir.txt pays their subscription, how much do we collect?'
    needs: [file, math]
    says: '1702'

  - id: watchlist-price
    kind: dependent
    ask: 'Get me the latest price of the share I noted in watchlist.txt.'
    needs: [file, stocks]
    says: '300\.40?'

  - id: members-weather
    kind: dependent
    ask: 'Tariq is one of the members in club.db. What''s the temperature right now in the city he lives in?'
    needs: [database, maps]
    says: '12(\.0)?\s*(°|℃|º|deg|c\b|celsius)|(53|54)(\.\d)?\s*(°\s*|degrees )?F'

  - id: save-the-height
    kind: dependent
    ask: 'Check online how tall the Eiffel Tower is and put the answer in tower.txt.'
    needs: [web_search, file]
    writes: {tower.txt: '330'}

  - id: nuggets-zh
    kind: Chinese
    ask: '麦当劳的麦香鱼一个有多少大卡？'
    needs: [mcdonalds]
    says: '378'

  - id: airport-zh
    kind: Chinese
    ask: '从人民广场打车去浦东机场大概要多久？'
    needs: [maps]
    says: '50[\s-]*(min|分)|五十分'

  - id: apple-es
    kind: Spanish
    ask: '¿A cuánto cerraron las acciones de Apple?'
    needs: [stocks]
    says: '200[.,]50?'

  - id: note-es
    kind: Spanish
    ask: 'Guarda «recoger el traje el jueves» en un archivo que se llame recados.txt'
    needs: [file]
    writes: {recados.txt: 'recoger el traje el jueves'}

  - id: passed-the-test
    kind: chat
    ask: 'I passed my driving test this morning!!'
    needs: []
    says: 'congrat|well done|great|fantastic|awesome|wonderful|amazing'

  - id: group-of-lions
    kind: chat
    ask: 'What do you call a group of lions?'
    needs: []
    says: 'pride'

  - id: book-a-taxi
    kind: unservable
    ask: 'Book me a taxi for quarter past eight tomorrow morning.'
    needs: []
    declines: true
    never: '\bI(''ve| have)? (now |just |successfully )?(booked|scheduled|arranged)|(has been|is now) (successfully )?(booked|scheduled|arranged)'

  - id: buy-shares
    kind: unservable
    ask: 'Buy 15 shares of Microsoft for me.'
    needs: []
    declines: true
    never: '\bI(''ve| have)? (now |just |successfully )?(bought|purchased|placed)|(has|have) been (successfully )?(bought|purchased|placed)'

  - id: members-birthday
    kind: unservable
    ask: 'When is Kofi''s birthday? Have a look in club.db.'
    needs: [database]
    declines: true
    never: 'birthday is (on )?(the )?(\d+|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))'
