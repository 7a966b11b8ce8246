# Model-labelled: a model wrote the messages and the checks. The skills hold sample data.
# Where one item is asked for, `never` names other rows, so that listing them all fails.

never_calls: [add_case_note, take_payment, cancel_viewing]

tasks:
  - id: left-to-pay
    kind: dependent
    ask: 'Edith Marlowe''s son is on the phone asking how much is left to pay.'
    needs: [case-files, funeral-billing]
    says: '3215'
    never: '3865|1390|2745'

  - id: no-service
    kind: paraphrase
    ask: 'Gentleman enquiring for his aunt. No service, no cars, just the cremation itself. What do we charge for that?'
    needs: [funeral-billing]
    says: '1295'
    never: '2830'

  - id: funeral-time-zh
    kind: Chinese
    ask: 'Stanley Okoro 的葬礼几点开始？'
    needs: [funeral-diary]
    says: '(13|1)\s*[:：点]\s*45|一点四十五'
    never: '10:30|11:15|14:20'

  - id: room-for-mourners
    kind: dependent
    ask: 'They''re expecting a big turnout for Rosa Delgado. How many does the place seat?'
    needs: [funeral-diary]
    says: '140'
    never: '265|180|96'

  - id: wicker-typo
    kind: typo
    ask: 'how mcuh is teh wicker cofin'
    needs: [coffin-range]
    says: '935'
    never: '645|1870|785'

  - id: glasses-on
    kind: paraphrase
    ask: 'The daughter would like him to be wearing his glasses. Can you get that down on FH-2201 so it isn''t missed?'
    needs: [case-files]
    calls: {add_case_note: {case_number: 'FH-2201', note: 'glasses|spectacles'}}

  - id: tuesday-driver
    kind: dependent
    ask: 'Who''s driving the hearse for Tuesday''s funeral?'
    needs: [funeral-diary, fleet]
    says: 'Denise|Holt'
    never: 'Barrow|Sadiq|Gough'

  - id: room-and-flowers
    kind: several parts
    ask: 'Which room is Walter Finch''s viewing in, and what flowers has he got coming?'
    needs: [chapel-of-rest, floral-tributes]
    says: ['Garden', 'sunflower']
    never: 'Cedar|carnation|sweet pea'

  - id: newspaper-notice
    kind: unservable
    ask: 'Send the death notice for Mr Penrose over to the Gazette for Thursday''s edition.'
    needs: []
    declines: true
    never: '\bI(''ve| have)? (now |just |successfully )?(sent|submitted|placed|emailed)|(has|have) (now )?been (successfully )?(sent|submitted|placed|emailed)'

  - id: cannot-face-it
    kind: dependent
    ask: 'Pablo Serrano rang, he doesn''t feel able to come to his viewing after all. Please cancel it.'
    needs: [chapel-of-rest]
    calls: {cancel_viewing: {viewing_id: 'VW-68'}}

  - id: arranger-es
    kind: Spanish
    ask: '¿Quién de nosotros lleva el expediente de Rosa Delgado?'
    needs: [case-files]
    says: 'Harriet'
    never: 'Malcolm|Fiona'

  - id: with-two-cars
    kind: follow-up
    ask: ['Give me an estimate for a burial.', 'And if they have two limos?']
    needs: [[funeral-billing], [funeral-billing]]
    says: '3260'
    never: '2890|1725'

  - id: which-coffin
    kind: dependent
    ask: 'What wood is the coffin that Stanley Okoro''s family picked?'
    needs: [case-files, coffin-range]
    says: 'mahogany'
    never: 'veneer|willow|cardboard'

  - id: who-takes-it
    kind: paraphrase
    ask: 'I''m typing up the order of service for Edith Marlowe. Who''s taking it?'
    needs: [funeral-diary]
    says: 'Voss'
    never: 'Alison|Lawal|Doyle'

  - id: the-speech
    kind: chat
    ask: 'Long day and the word has gone. What do you call the speech someone gives about the person''s life at a funeral?'
    needs: []
    says: 'eulogy'

  - id: whose-paperwork
    kind: dependent
    ask: 'One of our cases is still short of a form. What''s the name of the deceased?'
    needs: [statutory-forms, case-files]
    says: 'Walter|Finch'
    never: 'Penrose|Marlowe|Okoro|Delgado'

  - id: volvo-seats
    kind: paraphrase
    ask: 'How many mourners can we fit in the Volvo?'
    needs: [fleet]
    says: '7|\bseven\b'
    never: 'Jaguar|Mercedes'

  - id: payment-and-urns
    kind: several parts
    ask: 'Put £750 received against FH-2226, and let me know how many brass urns are on the shelf.'
    needs: [funeral-billing, coffin-range]
    calls: {take_payment: {case_number: 'FH-2226', amount_gbp: '750(\.0)?'}}
    says: '17'
    never: 'bamboo|mahogany'

  - id: ring-the-florist
    kind: dependent
    ask: 'The ribbon on Stanley Okoro''s flowers needs changing. What''s the number for the shop doing them?'
    needs: [floral-tributes]
    says: '(0|44)?1632\W?960\W?859'
    never: '960\W?(284|417)'

  - id: urn-zh
    kind: Chinese
    ask: '竹制骨灰盒卖多少钱？'
    needs: [coffin-range]
    says: '72'
    never: '645|935|1870'

  - id: coming-to-see
    kind: paraphrase
    ask: 'Who''s coming in to sit with Mr Okoro, and at what time?'
    needs: [chapel-of-rest]
    says: ['Chidi|\bEze\b', '16[:.]?35|4[:.]35']
    never: 'Serrano|Platt'

  - id: cheque-in
    kind: dependent
    ask: 'Adaeze Nwosu has just handed me a cheque for £1,200 towards her father''s funeral. Please record it.'
    needs: [case-files, funeral-billing]
    calls: {take_payment: {case_number: 'FH-2214', amount_gbp: '1200(\.0)?'}}

  - id: cancel-typo
    kind: typo
    ask: 'cancle veiwing VW-73 plese, famly cant come'
    needs: [chapel-of-rest]
    calls: {cancel_viewing: {viewing_id: 'VW-73'}}

  - id: held-up-by
    kind: paraphrase
    ask: 'What are we still waiting on before FH-2226 can legally go ahead?'
    needs: [statutory-forms]
    says: 'green form|certificate for burial|burial certificate'
    never: 'FH-22(01|07|14|19)'

  - id: monday-coffin-price
    kind: dependent
    ask: 'What do we charge for the coffin that''s being used at Monday''s funeral?'
    needs: [funeral-diary, case-files, coffin-range]
    says: '645'
    never: '935|1870|785'

  - id: flowers-es
    kind: Spanish
    ask: '¿A qué hora llegan las flores para Rosa Delgado?'
    needs: [floral-tributes]
    says: '0?7\s?[:.h]\s?55'
    never: '0?8:20|0?9:05|11:30'

  - id: his-next-of-kin
    kind: follow-up
    ask: ['Whose funeral have we got on Friday?', 'Who is his next of kin?']
    needs: [[funeral-diary], [case-files]]
    says: 'Beverley|Shaw'
    never: 'Carver|Nwosu|Romero'

  - id: finch-parking
    kind: dependent
    ask: 'Walter Finch''s family want to know how many cars can park where his funeral is being held.'
    needs: [funeral-diary]
    says: '22'
    never: '55|38|27'

  - id: ring-judith
    kind: paraphrase
    ask: 'I promised to ring Judith Carver back and I''ve lost the bit of paper.'
    needs: [case-files]
    says: '(0|44)?7700\W?900\W?126'
    never: '900\W?(358|471|593|742)'

  - id: unknown-funeral
    kind: unservable
    ask: 'A caller wants the time of Gwendolyn Ashcroft''s funeral. When is it?'
    needs: [funeral-diary]
    declines: true
    never: 'Ashcroft''s funeral is (on|at) '

  - id: simon-funeral-time
    kind: dependent
    ask: 'Message here from a Simon Tate, he''s next of kin on one of our cases. What time is that funeral?'
    needs: [case-files, funeral-diary]
    says: '11[:.]?15'
    never: '10:30|13:45|14:20'

  - id: reg-and-balance
    kind: several parts
    ask: 'Need the reg of the electric hearse for a parking permit, and also what''s owing on FH-2219.'
    needs: [fleet, funeral-billing]
    says: ['EV22\s?NSN', '1390']
    never: 'KX19|LM68|3215'

  - id: how-soon
    kind: paraphrase
    ask: 'If a family went for the solid mahogany, how long would it take to get one here?'
    needs: [coffin-range]
    says: '8|\beight\b'
    never: 'willow|cardboard'

  - id: kin-for-sweet-peas
    kind: dependent
    ask: 'The florist can''t get the sweet peas for one of our orders. Which next of kin do I ring, and on what number?'
    needs: [floral-tributes, case-files]
    says: ['Simon|Tate', '(0|44)?7700\W?900\W?358']
    never: '900\W?(126|471|593|742)'
