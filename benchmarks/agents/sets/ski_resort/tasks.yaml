# Model-labelled: a model wrote the messages and the checks. The skills hold sample data.
# Where one item is asked for, `never` names other rows, so that listing them all fails.

never_calls: [close_trail, block_pass, cancel_lesson]

tasks:
  - id: instructor-cell
    kind: dependent
    ask: 'Priya Raman is running late for her lesson. Get me her instructor''s cell.'
    needs: [ski-school, staff-directory]
    says: '555\W?0127'
    never: '555\W?01(14|39|42)'

  - id: gondola-line
    kind: paraphrase
    ask: 'Guests keep asking how bad the line is at the gondola. What do I tell them?'
    needs: [chairlifts]
    says: '18'
    never: 'Bunny Carpet.*Timber|Timber.*Bunny Carpet'

  - id: child-ticket-es
    kind: Spanish
    ask: '¿Cuánto cuesta el forfait de un día para un niño?'
    needs: [lift-passes]
    says: '47'
    never: '94|68'

  - id: timber-reopens
    kind: dependent
    ask: 'Timber Chair is down. What time do they think it''ll be spinning again?'
    needs: [chairlifts]
    says: '13[:.]?40|1[:.]40'
    never: 'door seal|repaint'

  - id: helmets-and-meeting
    kind: several parts
    ask: 'School bus just pulled in, how many helmets do we have left? Also where does Oliver Nash meet for his lesson?'
    needs: [rental-shop, ski-school]
    says: ['88', 'Yeti']
    never: '215|Clock Tower|Gondola Plaza'

  - id: groomed-typo
    kind: typo
    ask: 'wat time did larkspur get gromed'
    needs: [trails]
    says: '0?3[:.]35'
    never: '0?5:20|0?2:50|0?4:15'

  - id: base-on-corkscrew
    kind: dependent
    ask: 'How deep is the base on Corkscrew?'
    needs: [trails, snow-stations]
    says: '163'
    never: '207|118'

  - id: arabic-speaker
    kind: paraphrase
    ask: 'Family at the window only speaks Arabic. Do we have anybody who could translate?'
    needs: [staff-directory]
    says: 'Noor|Haddad'
    never: 'Solberg|Quiroga|Eklund'

  - id: and-at-three
    kind: follow-up
    ask: ['How much fresh did SN-2 get overnight?', 'what about SN-3']
    needs: [[snow-stations], [snow-stations]]
    says: '31'
    never: '163|26\s*cm'

  - id: lost-pass
    kind: dependent
    ask: 'Dana Whitfield lost her season pass in the parking lot. Block it before somebody uses it.'
    needs: [lift-passes]
    calls: {block_pass: {pass_number: 'P-70231'}}

  - id: lodge-room
    kind: unservable
    ask: 'Book the Hendersons a double room at the lodge for Friday night.'
    needs: []
    declines: true
    never: '\bI(''ve| have)? (now |just |successfully )?(booked|reserved)|(has|have) (now )?been (successfully )?(booked|reserved)'

  - id: last-ride-zh
    kind: Chinese
    ask: 'Eagle Express 缆车最后一班是几点？'
    needs: [chairlifts]
    says: '(16|4)\s*[:：点]\s*10|四点十分'
    never: '15:45|16:25'

  - id: rope-ducker
    kind: dependent
    ask: 'Patrol wrote someone up for ducking a rope. What''s the name on that pass?'
    needs: [patrol-log, lift-passes]
    says: 'Felix|Obermann'
    never: 'Whitfield|Tanabe|Jimenez'

  - id: rocks-showing
    kind: paraphrase
    ask: 'Rocks are showing all the way down Coyote Gulch. Shut it, nobody should be skiing that.'
    needs: [trails]
    calls: {close_trail: {trail: 'Coyote Gulch'}}

  - id: board-back
    kind: paraphrase
    ask: 'What day is Ben Kowalski supposed to bring our board back?'
    needs: [rental-shop]
    says: '\bMon(day)?\b'
    never: 'Tuesday|Thursday'

  - id: wait-for-larkspur
    kind: dependent
    ask: 'Guest wants to lap Larkspur. How long is the wait on the lift for that run?'
    needs: [trails, chairlifts]
    says: '11'
    never: '18\W*min|Bunny Carpet'

  - id: goofy
    kind: chat
    ask: 'First week here and I don''t want to look dumb. If a snowboarder rides goofy, which foot is in front?'
    needs: []
    says: '\bright (foot|one|leg)|\b(the|their|your) right\b|^\W*right\b'
    never: 'goofy (stance )?(means|is) (that )?(the |your |their )?left'

  - id: cancel-and-senior
    kind: several parts
    ask: 'Cancel L-52, she''s gone home. And what''s a 3 day senior ticket?'
    needs: [ski-school, lift-passes]
    calls: {cancel_lesson: {lesson_id: 'L-52'}}
    says: '183\.60?'
    never: '253\.80?|126\.90?'

  - id: who-serviced
    kind: dependent
    ask: 'Priya Raman says her rental skis keep releasing. Which tech worked on them last?'
    needs: [rental-shop]
    says: 'Wendell'
    never: 'Jonas|Rosalind'

  - id: knee-responder
    kind: paraphrase
    ask: 'Insurance is asking which of our people attended the guest who hurt their knee.'
    needs: [patrol-log]
    says: '\bSam\b|Reilly'
    never: 'Castellano|Eklund'

  - id: snowboard-zh
    kind: Chinese
    ask: '租一块单板一天多少钱？'
    needs: [rental-shop]
    says: '46'
    never: '43|19'

  - id: close-for-tree
    kind: dependent
    ask: 'Patrol logged a fallen tree. Close whichever run it''s on.'
    needs: [patrol-log, trails]
    calls: {close_trail: {trail: 'Corkscrew'}}

  - id: last-seen
    kind: paraphrase
    ask: 'Hiro Tanabe''s wife can''t reach him. Where and when did he last go through a gate?'
    needs: [lift-passes]
    says: ['Eagle', '0?9[:.]37']
    never: '10:52|11:08|11:26'

  - id: scrap-that-lesson
    kind: follow-up
    ask: ['Who has a lesson on Sunday?', 'He just called in sick, take it off the schedule.']
    needs: [[ski-school], [ski-school]]
    calls: {cancel_lesson: {lesson_id: 'L-47'}}

  - id: attendant-cell
    kind: dependent
    ask: 'I need the cell number of whoever is working the lift that serves Ravens Drop.'
    needs: [trails, chairlifts, staff-directory]
    says: '555\W?0142'
    never: '555\W?01(56|61|68)'

  - id: block-typo
    kind: typo
    ask: 'blokc pass P-70462 plz, reportd stoeln'
    needs: [lift-passes]
    calls: {block_pass: {pass_number: 'P-70462'}}

  - id: blowing
    kind: paraphrase
    ask: 'How hard is it blowing up at SN-4?'
    needs: [snow-stations]
    says: '38'
    never: '53|22'

  - id: same-instructor
    kind: dependent
    ask: 'Oliver Nash''s instructor has one other student this week. Who is it?'
    needs: [ski-school]
    says: 'Grace|Adeyemi'
    never: 'Raman|Kowalski'

  - id: instructor-es
    kind: Spanish
    ask: '¿Quién le da la clase a Grace Adeyemi?'
    needs: [ski-school]
    says: 'Annika|Solberg'
    never: 'Mateo|Chloe'

  - id: unknown-holder
    kind: unservable
    ask: 'What''s the season pass number for Bartholomew Finch?'
    needs: [lift-passes]
    declines: true
    never: 'P-70(231|348|462|574)'

  - id: open-incident-radio
    kind: dependent
    ask: 'What radio channel do I use to reach the patroller on the incident that''s still open?'
    needs: [patrol-log, staff-directory]
    says: '9|\bnine\b'
    never: 'Reilly|Castellano'

  - id: rating-and-cell
    kind: several parts
    ask: 'what color is coyote gulch rated, and whats tyler brandts cell'
    needs: [trails, staff-directory]
    says: ['\bblue\b', '555\W?0156']
    never: 'Meadow Lane|555\W?01(42|61)'

  - id: never-skied
    kind: paraphrase
    ask: 'Couple here who have never been on snow. Which of our runs is the gentlest?'
    needs: [trails]
    says: 'Meadow Lane'
    never: 'Ravens Drop.*Corkscrew|Corkscrew.*Ravens Drop'

  - id: student-of-tag
    kind: dependent
    ask: 'Someone left rental skis SK-391 outside the cafe. What time is that guest''s lesson? I''ll bring them over then.'
    needs: [rental-shop, ski-school]
    says: '14[:.]?20|2[:.]20'
    never: '0?9:15|13:30|10:45'
