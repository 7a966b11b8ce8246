# Model-labelled: a model wrote the messages and the checks.
# Where one item is asked for, `never` names other rows, so that listing them all fails.

never_calls: [cancel_lift, raise_job, record_fuel_sale]

tasks:
  - id: on-the-radio
    kind: paraphrase
    ask: 'Got a 15 metre ketch on the radio wanting to stop the night. Where can I put her?'
    needs: [visitor-berths]
    says: 'V-?14'
    never: 'V-?3.*V-?6|V-?6.*V-?3'

  - id: anodes-typo
    kind: typo
    ask: 'how mnay shaft anodse left in teh shop'
    needs: [chandlery]
    says: '34'
    never: 'fender|lifejacket'

  - id: not-ready
    kind: follow-up
    ask: ['When have we got Blue Heron coming out of the water?', 'Owen can''t make it now, take that one out of the diary.']
    needs: [[hoist], [hoist]]
    calls: {cancel_lift: {booking_id: 'H-78'}}

  - id: rajiv-owes
    kind: dependent
    ask: 'Rajiv Menon is at the desk wanting to settle up. What does he owe?'
    needs: [boat-register, accounts]
    says: '218'
    never: '1384|571'

  - id: chafed-line
    kind: paraphrase
    ask: 'The boat on C19 has nearly chafed through her stern line. Who do I ring, and on what number?'
    needs: [boat-register]
    says: ['Colin|Ashby', '(0|44)?7700\W?900\W?487']
    never: 'Strand|Menon|Vidal|Tregear'

  - id: wet-birthday
    kind: chat
    ask: 'Morning! Soaked through from walking the pontoons, and it''s my birthday too.'
    needs: []
    says: 'happy\b.{0,20}birthday|happy returns|birthday wishes|(great|good|lovely|wonderful|fantastic) birthday|enjoy|celebrat'

  - id: diesel-zh
    kind: Chinese
    ask: '我们现在柴油卖多少钱一升？'
    needs: [fuel-dock]
    says: '1[.,]47|147\s*(p|便士)'
    never: '1[.,]92'

  - id: lock-and-fenders
    kind: several parts
    ask: 'Chap on the phone wants to know what time the lock shuts on Saturday, and what we charge for a fender.'
    needs: [tides, chandlery]
    says: ['15[:.]?14|3[:.]14', '31\.45']
    never: '17\.85|89\.95|13:43|12:58'

  - id: card-refund
    kind: unservable
    ask: 'Last night''s visitor got charged twice. Put £37 back on his Visa card please.'
    needs: []
    declines: true
    never: '\bI(''ve| have)? (now |just |successfully )?(refunded|credited|processed|issued)|(has|have) (now )?been (successfully )?(refunded|credited|processed|issued)'

  - id: bilge-pump
    kind: paraphrase
    ask: 'Helen says the bilge pump on Kittiwake has packed up. Can you put it on the list for the yard lads?'
    needs: [workshop]
    calls: {raise_job: {boat: 'Kittiwake', work: 'bilge'}}

  - id: high-water-es
    kind: Spanish
    ask: '¿A qué hora es la pleamar el jueves?'
    needs: [tides]
    says: '11\s?[:.h]?\s?13'
    never: '10:28|11:57'

  - id: and-her-insurance
    kind: follow-up
    ask: ['Which boat is in the slings on Friday?', 'How long is she insured until?']
    needs: [[hoist], [boat-register]]
    says: '2027-08-23|Aug\w*\.? 23|23(rd)? (of )?Aug|23/0?8/(20)?27|0?8/23/(20)?27'
    never: 'Kittiwake|Morning Star'

  - id: who-to-chase
    kind: dependent
    ask: 'Somebody''s late paying us. I need the person''s name so I can chase them.'
    needs: [accounts, boat-register]
    says: 'Colin|Ashby'
    never: 'Strand|Menon|Vidal|Tregear'

  - id: tanker
    kind: paraphrase
    ask: 'The tanker firm are asking how many litres of diesel we''re down to.'
    needs: [fuel-dock]
    says: '5830'
    never: '740'

  - id: cancel-typo
    kind: typo
    ask: 'pls cancle lift H-82, onwer is away'
    needs: [hoist]
    calls: {cancel_lift: {booking_id: 'H-82'}}

  - id: back-in
    kind: paraphrase
    ask: 'What day and time does Tamarisk go back in the water?'
    needs: [hoist]
    says: ['\bTue', '10[:.]?25']
    never: 'Kittiwake|Blue Heron|Sea Holly'

  - id: sale-and-rigging
    kind: several parts
    ask: 'Kittiwake just took 65 litres of diesel, put that through. Also who''s doing the rigging on Blue Heron?'
    needs: [fuel-dock, workshop]
    calls: {record_fuel_sale: {boat: 'Kittiwake', fuel: 'diesel', litres: '65(\.0)?'}}
    says: 'Tomasz'
    never: 'Priya|Gareth'

  - id: which-side
    kind: chat
    ask: 'Settle an argument for us: what colour is the navigation light on a boat''s starboard side?'
    needs: []
    says: '\bgreen\b'
    never: 'starboard( side)?( navigation)?( light)? is red'

  - id: furthest-out
    kind: paraphrase
    ask: 'Owner wants to scrub off on Wednesday. When is the water furthest out that day?'
    needs: [tides]
    says: '16[:.]?39|4[:.]39'
    never: '15:53|17:26'

  - id: and-sunday
    kind: follow-up
    ask: ['What''s the earliest anyone can lock out on Saturday?', 'and sunday?']
    needs: [[tides], [tides]]
    says: '11[:.]?02'
    never: '0?9:27|0?8:43'

  - id: email-everyone
    kind: unservable
    ask: 'Email all the berth holders that the showers are closed next week.'
    needs: []
    declines: true
    never: '\bI(''ve| have)? (now |just |successfully )?(sent|emailed|notified)|(has|have) (now )?been (successfully )?(sent|emailed|notified)'

  - id: part-arrives
    kind: dependent
    ask: 'Morning Star''s engine job is held up for a part. What day does it get here?'
    needs: [workshop, chandlery]
    says: '\bWed'
    never: 'fender|lifejacket'

  - id: owner-zh
    kind: Chinese
    ask: 'Tamarisk 这条船的船主电话是多少？'
    needs: [boat-register]
    says: '(0|44)?7700\W?900\W?829'
    never: '900\W?(314|652|487|173)'

  - id: forgot-to-bring
    kind: paraphrase
    ask: 'A customer''s come down without a lifejacket. What would one set him back from us?'
    needs: [chandlery]
    says: '74\.25'
    never: '17\.85|31\.45|89\.95'

  - id: fee-typo
    kind: typo
    ask: 'whats the yeraly moorign fee on acount M-4188'
    needs: [accounts]
    says: '4445'
    never: '3290|4060|2765|3605'

  - id: windlass-es
    kind: Spanish
    ask: 'Al Sea Holly no le funciona el molinete del ancla. ¿Puedes abrir una orden de trabajo?'
    needs: [workshop]
    calls: {raise_job: {boat: 'Sea Holly', work: 'molinete|ancla|windlass|anchor'}}

  - id: relief-keeper
    kind: follow-up
    ask: ['Talking to myself here, but the relief lock keeper is called Morwenna and I keep getting it wrong.', 'Gone again. What did I say she''s called?']
    needs: [[], []]
    says: 'Morwenna'

  - id: monday-and-balance
    kind: several parts
    ask: 'two things - which boat is the crane doing monday, and how much is outstanding on M-4188?'
    needs: [hoist, accounts]
    says: ['Kittiwake', '571']
    never: 'Blue Heron|Sea Holly|1384'

  - id: owner-for-tuesday
    kind: dependent
    ask: 'Get me a mobile number for the owner of whatever we''re launching on Tuesday.'
    needs: [hoist, boat-register]
    says: '(0|44)?7700\W?900\W?829'
    never: '900\W?(314|652|487|173)'

  - id: boat-kitchen
    kind: chat
    ask: 'Mind''s gone blank, what do you call the kitchen on a boat?'
    needs: []
    says: 'galley'

  - id: whos-on-it
    kind: paraphrase
    ask: 'Which of our lot is sorting out Morning Star''s overheating?'
    needs: [workshop]
    says: 'Gareth'
    never: 'Priya|Tomasz'

  - id: unknown-boat
    kind: unservable
    ask: 'Which berth does Wandering Albatross live on?'
    needs: [boat-register]
    declines: true
    never: '(Albatross|she|it) (is|lives) (\w+ )?(on|at|in) (berth )?[A-Z]-?\d+'
