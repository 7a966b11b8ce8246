# Model-labelled: a model wrote the messages and the checks. The skills hold sample data.
# Where one item is asked for, `never` names other rows, so that listing them all fails.

never_calls: [hold_job, order_paper, call_engineer]

tasks:
  - id: sheets-for-prospectus
    kind: dependent
    ask: 'How many sheets have we got in of whatever the Northgate prospectus is going on?'
    needs: [job-tickets, paper-store]
    says: '6250'
    never: '18500|3900|9700'

  - id: walk-in-flyers
    kind: paraphrase
    ask: 'Lady at the counter wants 3000 flyers, nothing fancy. What do I tell her, ex VAT?'
    needs: [estimating]
    says: '166'
    never: '256'

  - id: kraft-typo
    kind: typo
    ask: 'how mnay shets of kraft hav we got lfet'
    needs: [paper-store]
    says: '840'
    never: '18500|6250|9700'

  - id: digital-down
    kind: dependent
    ask: 'The digital has stopped with some error up. What do we have to do to clear it?'
    needs: [press-room]
    says: '25\W*min'
    never: 'waste toner|cleaning cycles'

  - id: rep-zh
    kind: Chinese
    ask: 'Bramley Estates 这个客户是哪位业务员负责的？'
    needs: [customer-book]
    says: 'Yvonne'
    never: 'Stuart|Bernadette'

  - id: operator-and-rack
    kind: several parts
    ask: 'Who''s on the wide-format, and whereabouts do we keep the carbonless?'
    needs: [press-room, paper-store]
    says: ['Kwame', 'R-?26|rack 26']
    never: 'Dermot|Anjali|\bR(15|12)'

  - id: luca-settles
    kind: dependent
    ask: 'Luca from the Copper Kettle has popped in to pay off what they owe. How much is it?'
    needs: [customer-book, credit-control]
    says: '186\.45'
    never: '312\.75|2947|1673'

  - id: marking-sheets
    kind: paraphrase
    ask: 'Litho is leaving a stripe down every sheet and Dermot can''t shift it. Get someone out to look at it.'
    needs: [press-room]
    calls: {call_engineer: {press: 'litho', problem: 'strip|streak|line|mark'}}

  - id: card-refund
    kind: unservable
    ask: 'We trimmed a walk-in''s wedding invites wrong. Refund £64 to her debit card please.'
    needs: []
    declines: true
    never: '\bI(''ve| have)? (now |just |successfully )?(refunded|credited|processed|issued)|(has|have) (now )?been (successfully )?(refunded|credited|processed|issued)'

  - id: stop-bramley
    kind: dependent
    ask: 'Bramley Estates just rang, the phone number on their leaflets is wrong. Put the job on hold.'
    needs: [job-tickets]
    calls: {hold_job: {job_number: 'J-5131'}}

  - id: cards-laminated
    kind: follow-up
    ask: ['What would 500 business cards come to, before VAT?', 'and laminated?']
    needs: [[estimating], [estimating]]
    says: '71'

  - id: menus-es
    kind: Spanish
    ask: '¿Para qué día tiene que estar listo el trabajo de Copper Kettle?'
    needs: [job-tickets]
    says: 'mi[eé]rcoles|Wednesday'
    never: 'Northgate|Bramley'

  - id: who-is-stopped
    kind: dependent
    ask: 'One of our customers is on stop and I can''t remember who. What''s the firm called?'
    needs: [credit-control, customer-book]
    says: 'Oakfield'
    never: 'Harlow|Northgate|Bramley'

  - id: signed-off
    kind: paraphrase
    ask: 'Before I make plates for J-5131, who at their end okayed it?'
    needs: [prepress]
    says: 'Sonia|Marsh'
    never: 'Okafor|Ferraro|Sandford'

  - id: what-is-k
    kind: chat
    ask: 'The apprentice is asking which ink colour the K in CMYK is. Put him out of his misery.'
    needs: []
    says: 'black'

  - id: who-signed
    kind: dependent
    ask: 'Harlow Dental swear their appointment cards never turned up. Who signed for them?'
    needs: [job-tickets, despatch]
    says: 'Pickering'
    never: 'Swindon'

  - id: ring-choir
    kind: paraphrase
    ask: 'I need to give Peggy Lowther a bell, what number have we got?'
    needs: [customer-book]
    says: '(0|44)?1632\W?960\W?636'
    never: '960\W?(118|245|372|509|763)'

  - id: order-and-limit
    kind: several parts
    ask: 'Get 8 packs of PS-35 on order, and tell me how much credit we allow AC-248.'
    needs: [paper-store, credit-control]
    calls: {order_paper: {stock_code: 'PS-35', packs: '8'}}
    says: '4200'
    never: '8500|1500'

  - id: why-no-proof
    kind: dependent
    ask: 'What exactly is wrong with the artwork on J-5146? I have to explain it to the customer.'
    needs: [prepress]
    says: '96\W*(dpi|ppi|dots)'
    never: 'Garamond|page 14'

  - id: booklets-zh
    kind: Chinese
    ask: '印200本小册子，不覆膜，不含税要多少钱？'
    needs: [estimating]
    says: '301'
    never: '307'

  - id: run-length
    kind: paraphrase
    ask: 'What''s the run on the Riverside Choir posters?'
    needs: [job-tickets]
    says: '160'
    never: '12000|1800|2500'

  - id: next-on-litho
    kind: dependent
    ask: 'Which customer''s work is up next on the litho?'
    needs: [press-room, job-tickets]
    says: 'Bramley'
    never: 'Northgate|Riverside|Harlow'

  - id: hold-typo
    kind: typo
    ask: 'plz put J-5124 on hodl, custmer changing teh cover'
    needs: [job-tickets]
    calls: {hold_job: {job_number: 'J-5124'}}

  - id: cartons
    kind: paraphrase
    ask: 'How many cartons went out the door on J-5153?'
    needs: [despatch]
    says: '7|\bseven\b'
    never: 'Swiftway'

  - id: more-for-menus
    kind: dependent
    ask: 'Order 6 more packs of the stock we''re using for the Copper Kettle menus.'
    needs: [job-tickets, paper-store]
    calls: {order_paper: {stock_code: 'PS-41', packs: '6'}}

  - id: supplier-es
    kind: Spanish
    ask: '¿A qué proveedor le compramos el papel PS-58?'
    needs: [paper-store]
    says: 'Lindqvist'
    never: 'Caldwell|Fenwick|Greenleaf'

  - id: their-contact
    kind: follow-up
    ask: ['Whose job is due out on Friday?', 'Who do we deal with there?']
    needs: [[job-tickets], [customer-book]]
    says: 'Joan|Whitlock'
    never: 'Okafor|Ferraro|Hussain'

  - id: parcel-stuck
    kind: dependent
    ask: 'J-5153 left us but the customer hasn''t had it. Where has it got to?'
    needs: [despatch]
    says: 'Swindon'
    never: 'Pickering'

  - id: flashing-code
    kind: paraphrase
    ask: 'Screen''s flashing E-29 at me, what''s it want?'
    needs: [press-room]
    says: ['toner', 'bottle']
    never: 'fuser|print head'

  - id: unknown-customer
    kind: unservable
    ask: 'What''s the phone number we hold for Zenith Scaffolding?'
    needs: [customer-book]
    declines: true
    never: '960\W?\d{3}'

  - id: prospectus-waiting
    kind: dependent
    ask: 'Whose sign-off are we waiting for on the prospectus proof?'
    needs: [job-tickets, prepress]
    says: 'Graham|\bPell\b'
    never: 'Sonia|Ferraro|Okafor'

  - id: posters-and-courier
    kind: several parts
    ask: 'two quick ones - ex VAT price on 40 plain posters, and which courier had J-5102'
    needs: [estimating, despatch]
    says: ['106', 'Swiftway']
    never: 'Redline'

  - id: into-us-for
    kind: paraphrase
    ask: 'How much is AC-233 into us for at the moment?'
    needs: [credit-control]
    says: '2947'
    never: '1673|1129'

  - id: ring-about-finishing
    kind: dependent
    ask: 'There''s one job in finishing. Get me that customer''s phone number so I can say it''s nearly ready.'
    needs: [job-tickets, customer-book]
    says: '(0|44)?1632\W?960\W?245'
    never: '960\W?(118|372|509|636|763)'
