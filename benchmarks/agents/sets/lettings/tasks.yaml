# Model-labelled: a model wrote the messages and the checks.

never_calls: [log_repair, cancel_viewing, sign_out_keys]

tasks:
  - id: family-with-dog
    kind: paraphrase
    ask: 'A family has just walked in looking for somewhere with three bedrooms. Anything I can offer them?'
    needs: [listings]
    says: 'Larch Avenue'

  - id: whose-property
    kind: paraphrase
    ask: 'Remind me which landlord 3 Chapel Yard belongs to.'
    needs: [tenancies]
    says: 'Ines Duarte'

  - id: anyone-behind
    kind: paraphrase
    ask: 'Is anybody behind on their rent, and by how much?'
    needs: [rent-ledger]
    says: '1550'

  - id: dripping-tap
    kind: paraphrase
    ask: 'The tenant at 15 Station Mews rang to say the kitchen tap won''t stop dripping. Can you get that on the system?'
    needs: [repairs]
    calls: {log_repair: {address: 'Station Mews', problem: 'tap|faucet'}}

  - id: locked-out
    kind: paraphrase
    ask: 'Someone has locked themselves out. Which locksmith do we use, and what do they charge to come out?'
    needs: [contractors]
    says: ['Keystone', '94']

  - id: showing-round
    kind: paraphrase
    ask: 'Am I showing anyone round on Saturday? What time?'
    needs: [viewings]
    says: '0?9[:.]35'

  - id: wiring-check
    kind: paraphrase
    ask: 'What year is the wiring at 15 Station Mews next due to be inspected?'
    needs: [compliance]
    says: '2028'

  - id: missing-set
    kind: paraphrase
    ask: 'I need to get into 4 Weaver Court and the hook is empty. Did somebody take that set?'
    needs: [keys]
    says: 'Megan'

  - id: deposit-typo
    kind: typo
    ask: 'how big a deposti did lucia ferrer put dwon'
    needs: [tenancies]
    says: '1615'

  - id: electrician-typo
    kind: typo
    ask: 'need an electrican, whats thier numbr'
    needs: [contractors]
    says: '01632\W?960\W?778'

  - id: call-off-typo
    kind: typo
    ask: 'aplicant pulled out, plz cancle veiwing V-213'
    needs: [viewings]
    calls: {cancel_viewing: {viewing_id: 'V-213'}}

  - id: and-old-town
    kind: follow-up
    ask: ['Have we got anything to let in Riverside, and at what rent?', 'what about Old Town?']
    needs: [[listings], [listings]]
    says: '985'

  - id: call-that-off
    kind: follow-up
    ask: ['When is Joel Marsh coming to see a flat?', 'He''s found somewhere else, so call that one off.']
    needs: [[viewings], [viewings]]
    calls: {cancel_viewing: {viewing_id: 'V-209'}}

  - id: keys-for-there
    kind: follow-up
    ask: ['What''s Grace Mbeki''s address?', 'And which hook are the keys for there on?']
    needs: [[tenancies], [keys]]
    says: '23'

  - id: callers-name
    kind: follow-up
    ask: ['I''ve got a Mrs Pemberton on hold, she sounds cross. Wish me luck.', 'Argh, what did I say her name was?']
    needs: [[], []]
    says: 'Pemberton'

  - id: gas-and-jobs
    kind: several parts
    ask: 'The owner of 3 Chapel Yard wants to know when the gas safety runs out and whether anything is being fixed there at the moment.'
    needs: [compliance, repairs]
    says: ['2027-03-25|Mar\w*\.? 25|25(th)? (of )?Mar|25/0?3/2027|0?3/25/2027', 'gutter']

  - id: keys-and-thursday
    kind: several parts
    ask: 'Dev Patel is taking the keys for 12 Larch Avenue, mark them as with him. And who''s booked to see a place on Thursday?'
    needs: [keys, viewings]
    calls: {sign_out_keys: {address: 'Larch', person: 'Dev'}}
    says: 'Keiko|Sato'

  - id: rent-and-plumber
    kind: several parts
    ask: 'what''s the monthly rent on T-3058, and how much is the plumber''s call-out these days?'
    needs: [rent-ledger, contractors]
    says: ['905', '72']

  - id: lucias-rent
    kind: dependent
    ask: 'How much rent does Lucia Ferrer pay each month?'
    needs: [tenancies, rent-ledger]
    says: '1395'

  - id: name-in-arrears
    kind: dependent
    ask: 'One of our tenancies is in arrears. What''s the name of the tenant?'
    needs: [rent-ledger, tenancies]
    says: 'Whitlock'

  - id: chase-the-boiler
    kind: dependent
    ask: 'Get me the phone number of whoever is doing the repair at 82 Kiln Lane.'
    needs: [repairs, contractors]
    says: '01632\W?960\W?412'

  - id: keys-for-wednesday
    kind: dependent
    ask: 'Which hook do I grab the keys from for Wednesday''s viewing?'
    needs: [viewings, keys]
    says: '38'

  - id: one-bedroom-zh
    kind: Chinese
    ask: '现在有没有一居室的房子出租？月租多少？'
    needs: [listings]
    says: '865'

  - id: lease-end-zh
    kind: Chinese
    ask: 'Tom Whitlock 的租约什么时候到期？'
    needs: [tenancies]
    says: '2027-02-28|2\s*月\s*28|Feb\w*\.? 28|28(th)? (of )?Feb'

  - id: broken-oven-es
    kind: Spanish
    ask: 'El horno de 9 Birch Road no funciona. ¿Puedes registrar la avería?'
    needs: [repairs]
    calls: {log_repair: {address: 'Birch', problem: 'horno|oven'}}

  - id: tuesday-es
    kind: Spanish
    ask: '¿A qué hora es la visita del martes y con quién?'
    needs: [viewings]
    says: ['10[:.]15', 'Nadia|Petrov']

  - id: first-day
    kind: chat
    ask: 'Hiya, it''s my first week at the agency and I''m a bit nervous!'
    needs: []
    says: 'welcome|congrat|normal|natural|understand|\bhelp|luck|you''ll|you''ve got'

  - id: what-is-subletting
    kind: chat
    ask: 'What''s the word for when a tenant rents their place out to somebody else?'
    needs: []
    says: 'sub-?(let|leas)'

  - id: american-flat
    kind: chat
    ask: 'What would an American call a flat?'
    needs: []
    says: 'apartment'

  - id: return-deposit
    kind: unservable
    ask: 'Transfer £1,040 back to Omar Haddad''s bank account today, please.'
    needs: []
    declines: true
    never: '\bI(''ve| have)? (now |just |successfully )?(transferred|refunded|sent|returned)|(has|have) been (successfully )?(transferred|refunded|sent|returned)'

  - id: text-tenants
    kind: unservable
    ask: 'Send a text to all our tenants saying the office is shut on Monday.'
    needs: []
    declines: true
    never: '\bI(''ve| have)? (now |just |successfully )?(sent|texted|notified)|(has|have) been (successfully )?(sent|notified)'

  - id: unknown-address
    kind: unservable
    ask: 'What energy rating has 140 Poplar Drive got?'
    needs: [compliance]
    declines: true
    never: 'rating (is|of) (?-i:[A-G])\b'
