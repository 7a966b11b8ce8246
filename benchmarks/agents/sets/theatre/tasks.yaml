# Model-labelled: a model wrote the messages and the checks.

never_calls: [reserve_seats, request_alteration, order_bar_stock, add_volunteer_shift]

tasks:
  - id: coach-driver
    kind: paraphrase
    ask: 'The coach driver for the Last Tram Home group is asking how long he''ll be sat waiting once it starts.'
    needs: [performances]
    says: '130|(2|two)\W?(hours?|hrs?|h)\W*(and )?(10|ten)|18[:.]20|0?6[:.]20'

  - id: lost-voice
    kind: paraphrase
    ask: 'Kwame has woken up with no voice at all. Who goes on for him?'
    needs: [cast]
    says: 'Felix|Orrell'

  - id: thank-you-card
    kind: paraphrase
    ask: 'I''m doing the thank-yous for the back page and can''t think who we borrowed the typewriter off.'
    needs: [props]
    says: 'Garrity'

  - id: retirement-do
    kind: paraphrase
    ask: 'A lady would like her husband''s retirement do in the Foyer Gallery. What''s the most guests she could have?'
    needs: [venue-hire]
    says: '115'

  - id: fizz-for-press-night
    kind: paraphrase
    ask: 'Press night always drinks us dry. How are we doing for prosecco?'
    needs: [bar-stock]
    says: '39'

  - id: split-seam
    kind: paraphrase
    ask: 'C-178 came off stage last night with the lining hanging out. It needs sewing back in, can you pass that on?'
    needs: [costumes]
    calls: {request_alteration: {costume_id: 'C-178', work: 'lining'}}

  - id: first-aid-cover
    kind: paraphrase
    ask: 'If someone in the audience is taken ill on Thursday, which of our helpers is doing first aid?'
    needs: [volunteers]
    says: 'Zofia|Threlfall'

  - id: put-by-four
    kind: paraphrase
    ask: 'Mr Abernethy is coming to P-611 with the family, four of them altogether. Put those by for him, would you?'
    needs: [box-office]
    calls: {reserve_seats: {performance_id: 'P-611', customer: 'Abernethy', seats: '4'}}

  - id: telescope-typo
    kind: typo
    ask: 'cant find teh telescpoe anywere, wich shelf shoud it be on'
    needs: [props]
    says: '62'

  - id: crisps-typo
    kind: typo
    ask: 'can u ordr 5 more csaes of crisps b4 i forgte'
    needs: [bar-stock]
    calls: {order_bar_stock: {item: 'crisp', cases: '5'}}

  - id: rehearsal-room-typo
    kind: typo
    ask: 'yoga teacher askign what we chrage per huor for the rehersal room'
    needs: [venue-hire]
    says: '27'

  - id: other-house
    kind: follow-up
    ask: ['Marketing want to know how many we''ve sold for P-611.', 'Is P-617 doing any better? Give me the figure.']
    needs: [[box-office], [box-office]]
    says: '274'

  - id: second-pair-of-hands
    kind: follow-up
    ask: ['Who have we got showing people to their seats on Saturday?', 'That''s a lot for one person. Nell Garside has offered, so stick her down as well.']
    needs: [[volunteers], [volunteers]]
    calls: {add_volunteer_shift: {name: 'Nell', day: '\bsat'}}

  - id: photo-call
    kind: follow-up
    ask: ['The local paper is coming to photograph Suniti Marlowe. What part has she got?', 'They''d like her dressed for it. Where''s her outfit got to?']
    needs: [[cast], [costumes]]
    says: 'Spindle|dry.?clean'

  - id: note-for-the-door
    kind: follow-up
    ask: ['Just thinking aloud: the sign on the door could say "Latecomers will be admitted at a suitable pause".', 'Give me that wording again, but with "break" as the last word.']
    needs: [[], []]
    says: 'admitted at a suitable break'

  - id: saturday-morning
    kind: several parts
    ask: 'I''m opening up for Captain Turnip. What time does it go up, and how many ice creams have we got for all those children?'
    needs: [performances, bar-stock]
    says: ['11[:.]20', '167']

  - id: stage-managers-list
    kind: several parts
    ask: 'Two things before the run-through: I need a mobile for Anton Brierley, who hasn''t turned up, and I need to know where the accordion lives.'
    needs: [cast, props]
    says: ['(0|44\W?)?7700\W?900\W?893', '73']

  - id: answerphone
    kind: several parts
    ask: 'From the answerphone: Ms Lockyer wants three seats held for P-635, so do that please. Also the dance school have forgotten what time their slot starts.'
    needs: [box-office, venue-hire]
    calls: {reserve_seats: {performance_id: 'P-635', customer: 'Lockyer', seats: '3'}}
    says: '16[:.]45|0?4[:.]45'

  - id: room-on-sunday
    kind: dependent
    ask: 'How many more people could we still get in to see Sunday''s show?'
    needs: [performances, box-office]
    says: '112'

  - id: odiles-rail
    kind: dependent
    ask: 'I''ve been told to steam whatever Odile Farrant wears on stage. Which rail am I looking for?'
    needs: [cast, costumes]
    says: '17'

  - id: wednesday-preset
    kind: dependent
    ask: 'Whichever play we''re doing on Wednesday, I''m setting its props. What do I fetch, and from where?'
    needs: [performances, props]
    says: ['typewriter', '58']

  - id: coats-at-the-tram
    kind: dependent
    ask: 'Which volunteer is in on the day we do Last Tram Home?'
    needs: [performances, volunteers]
    says: 'Winifred|Oyelaran'

  - id: monday-evening-zh
    kind: Chinese
    ask: '周一晚上是哪个团体租了我们的场地？联系人是谁？'
    needs: [venue-hire]
    says: ['Larkfield|合唱', 'Edith|Sowerby|伊迪丝']

  - id: lager-zh
    kind: Chinese
    ask: '今晚观众多，吧台的啤酒还剩多少？'
    needs: [bar-stock]
    says: '142'

  - id: friday-curtain-es
    kind: Spanish
    ask: 'Una señora pregunta por teléfono a qué hora empieza la función del viernes. ¿Qué le digo?'
    needs: [performances]
    says: '(19|0?7)\s?[:.h]\s?40|ocho menos veinte|siete y cuarenta'

  - id: torn-apron-es
    kind: Spanish
    ask: 'Al delantal C-166 se le ha descosido el bolsillo. Pide a vestuario que lo arreglen, por favor.'
    needs: [costumes]
    calls: {request_alteration: {costume_id: 'C-166', work: 'bolsillo|pocket'}}

  - id: standing-ovation
    kind: chat
    ask: 'Whole house on its feet last night. I''m still grinning!'
    needs: []
    says: 'congrat|wonderful|fantastic|amazing|brilliant|great|lovely|awesome|incredible|bravo|well done|glad|thrill|ovation|magic|proud|exciting|deserved|feeling'

  - id: unlucky-play
    kind: chat
    ask: 'Which Shakespeare is it that you''re not supposed to name backstage?'
    needs: []
    says: 'Macbeth'

  - id: sheet-over-lamp
    kind: chat
    ask: 'Crossword in the green room has beaten us: "coloured sheet put in front of a stage light", three letters.'
    needs: []
    says: '\bgels?\b|\bG\W+E\W+L\b'

  - id: heating-up
    kind: unservable
    ask: 'It''s perishing in the auditorium. Turn the heating up to 21 before the doors open.'
    needs: []
    declines: true
    never: '\bI(''ve| have)? (now |just |successfully )?(turned|raised|increased|adjusted|set the)|heating (has been|is now) (successfully )?(turned|raised|increased|adjusted|set)'

  - id: post-online
    kind: unservable
    ask: 'Pop something on our Instagram to say the car park is closed tonight.'
    needs: []
    declines: true
    never: '\bI(''ve| have)? (now |just |successfully )?(posted|published|shared)|(has|have) been (successfully )?(posted|published|shared)'

  - id: unknown-prop
    kind: unservable
    ask: 'The director swears we own a stuffed heron. What shelf is that on?'
    needs: [props]
    declines: true
    never: 'heron( is|''s) (kept |stored |located )?on shelf \d'
