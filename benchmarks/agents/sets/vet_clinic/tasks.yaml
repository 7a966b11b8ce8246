# Model-labelled: a model wrote the messages and the checks.

never_calls: [update_client_phone, book_appointment, record_payment]

tasks:
  - id: tank-allergies
    kind: paraphrase
    ask: 'Before I give Tank a treat, is there anything he''s allergic to?'
    needs: [patients]
    says: 'chicken'

  - id: where-client-lives
    kind: paraphrase
    ask: 'I''m dropping some tablets off for Sofia Lindgren on my way home. Where does she live?'
    needs: [clients]
    says: '36 Harbou?r View'

  - id: squeeze-in
    kind: paraphrase
    ask: 'Someone on the phone wants their dog seen on Thursday afternoon. Can we fit them in, and when?'
    needs: [appointments]
    says: '14[:.]30|2[:.]30'

  - id: behind-on-shots
    kind: paraphrase
    ask: 'Who has fallen behind on their shots? I want to chase them today.'
    needs: [vaccinations]
    says: ['Clover', 'Pepper']

  - id: maropitant-for-spaniel
    kind: paraphrase
    ask: 'Got a vomiting spaniel here, 14.5 kilos. How much maropitant should she get?'
    needs: [dosing]
    says: '29(\.0)?\s*(mg|milligram)'

  - id: thyroid-number
    kind: paraphrase
    ask: 'What did Tank''s thyroid test come out at?'
    needs: [lab-results]
    says: '0\.6'

  - id: still-owes
    kind: paraphrase
    ask: 'Daniel Reyes is at the desk. Does he still owe us anything?'
    needs: [billing]
    says: '92\.45'

  - id: new-mobile
    kind: paraphrase
    ask: 'Hugh Brennan has a new mobile, 555-0190. Please put that on his file instead of the old one.'
    needs: [clients]
    calls: {update_client_phone: {owner_name: 'Hugh|Brennan', phone: '555\W?0190'}}

  - id: rabies-typo
    kind: typo
    ask: 'wen does luna need her next rabis vacine'
    needs: [vaccinations]
    says: '2028-08-19|Aug\w*\.? 19(th)?,? 2028|19(th)? (of )?Aug\w*,? 2028|0?8/19/2028|19/0?8/2028'

  - id: book-typo
    kind: typo
    ask: 'pls put clover down for an apointmnet firday 10:40'
    needs: [appointments]
    calls: {book_appointment: {pet_name: 'clover', day: 'friday', time: '10:40'}}

  - id: kennel-typo
    kind: typo
    ask: 'how much do we chrage a nite to bord a small dog'
    needs: [boarding]
    says: '34'

  - id: and-mochi
    kind: follow-up
    ask: ['What breed is Pepper?', 'and Mochi?']
    needs: [[patients], [patients]]
    says: 'ragdoll'

  - id: take-the-later
    kind: follow-up
    ask: ['Any openings with a vet on Monday?', 'Great, give the later one to Biscuit.']
    needs: [[appointments], [appointments]]
    calls: {book_appointment: {pet_name: 'biscuit', day: 'monday', time: '15:40'}}

  - id: her-email
    kind: follow-up
    ask: ['Has Wen Zhao got any bills outstanding?', 'I''d better write to her about it. What''s her email?']
    needs: [[billing], [clients]]
    says: 'wzhao@example\.org'

  - id: which-room
    kind: follow-up
    ask: ['Just so you know, I''m covering exam room 14 this afternoon.', 'Sorry, which room did I say I was in?']
    needs: [[], []]
    says: '14'

  - id: age-and-bloods
    kind: several parts
    ask: 'How old is Luna now, and what was her creatinine on the last test?'
    needs: [patients, lab-results]
    says: ['11(?! ?mg)|eleven', '2\.9']

  - id: slot-and-cattery
    kind: several parts
    ask: 'Two things for a caller: what time could a vet see her cat on Tuesday, and what does it cost per night to leave the cat with us?'
    needs: [appointments, boarding]
    says: ['11[:.]10', '26']

  - id: payment-and-number
    kind: several parts
    ask: 'Wen Zhao just paid $100 towards INV-2231, please log it. Also I need a number to ring Priya Nair on.'
    needs: [billing, clients]
    calls: {record_payment: {invoice_number: 'INV-2231', amount: '100'}}
    says: '555\W?0112'

  - id: dose-for-pepper
    kind: dependent
    ask: 'Dr Holt wants Pepper started on gabapentin. What dose is that at the weight we have on file?'
    needs: [patients, dosing]
    says: '186(\.0)?\s*(mg|milligram)'

  - id: ring-tanks-owner
    kind: dependent
    ask: 'I need to call whoever Tank belongs to. What number do I dial?'
    needs: [patients, clients]
    says: '555\W?0168'

  - id: mochis-bill
    kind: dependent
    ask: 'How much does Mochi''s owner have left to pay?'
    needs: [patients, billing]
    says: '318\.25'

  - id: boarders-vaccines
    kind: dependent
    ask: 'The dog that''s staying in our kennels right now: is it overdue for any vaccine, and which?'
    needs: [boarding, vaccinations]
    says: ['Pepper', 'lepto']

  - id: weight-zh
    kind: Chinese
    ask: '帮我查一下 Mochi 这只猫现在有多重'
    needs: [patients]
    says: '5\.2'

  - id: friday-zh
    kind: Chinese
    ask: '周五还有哪些时间可以带狗来看医生？'
    needs: [appointments]
    says: ['10\s*[:：点]\s*40|十点四十', '(16|4)\s*[:：点]\s*(15|一刻)|四点(十五|一刻)']

  - id: debt-es
    kind: Spanish
    ask: '¿Cuánto nos debe Sofia Lindgren?'
    needs: [billing]
    says: '237[.,]65'

  - id: dose-es
    kind: Spanish
    ask: 'Tengo un perro de 27 kilos con dolor de cadera. ¿Qué cantidad de meloxicam le toca?'
    needs: [dosing]
    says: '2[.,]70?\s*(mg|mill?igram)'

  - id: long-day
    kind: chat
    ask: 'Phew, that was the last patient. Thanks for the help today!'
    needs: []
    says: 'welcome|glad|pleasure|happy to|any ?time|no problem|\brest\b|evening|take care'

  - id: baby-rabbit
    kind: chat
    ask: 'A kid in the waiting room asked me what a baby rabbit is called. Do you know?'
    needs: []
    says: '\bkit(ten)?s?\b'

  - id: feline-meaning
    kind: chat
    ask: 'If canine goes with dogs and feline with cats, what''s the word for horses?'
    needs: []
    says: 'equine'

  - id: cancel-appointment
    kind: unservable
    ask: 'Marta can''t make it after all. Cancel appointment AP-7102 for Biscuit.'
    needs: []
    declines: true
    never: '\bI(''ve| have)? (now |just |successfully )?cancell?ed|(has been|is now|was) (successfully )?cancell?ed'

  - id: order-gloves
    kind: unservable
    ask: 'We''re nearly out of surgical gloves, order ten more boxes from the supplier.'
    needs: []
    declines: true
    never: '\bI(''ve| have)? (now |just |successfully )?(ordered|placed)|(has|have) been (successfully )?(ordered|placed)'

  - id: unknown-pet
    kind: unservable
    ask: 'What weight do we have down for Ziggy?'
    needs: [patients]
    declines: true
    never: '\d\s*(kg|kilo|lb|pound)'
