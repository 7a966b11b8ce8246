# Model-labelled: a model wrote the messages and the checks.

never_calls: [move_cow, report_fault, start_irrigation]

tasks:
  - id: what-we-drilled
    kind: paraphrase
    ask: 'I''ve lost track, what did we end up planting in Forty Oaks?'
    needs: [fields]
    says: 'beans'

  - id: feed-the-onions
    kind: paraphrase
    ask: 'I''m about to feed 3.5 hectares of onions. How many kilos should go in the spreader?'
    needs: [fertiliser]
    says: '1085'

  - id: where-is-duchess
    kind: paraphrase
    ask: 'I can''t see Duchess with the rest of the herd. Where is she meant to be?'
    needs: [cattle]
    says: 'orchard'

  - id: leaking-hose
    kind: paraphrase
    ask: 'The loader has a hydraulic hose leaking. Let the workshop know, would you?'
    needs: [machinery]
    calls: {report_fault: {machine: 'loader', fault: 'hose|leak|hydraulic'}}

  - id: damp-oats
    kind: paraphrase
    ask: 'I''m worried the oats we''ve got stored are too damp. What are they reading?'
    needs: [grain-store]
    says: '16\.8'

  - id: give-it-a-drink
    kind: paraphrase
    ask: 'Put the sprinklers on in Church Piece for half an hour.'
    needs: [irrigation]
    calls: {start_irrigation: {field: 'Church Piece', minutes: '30'}}

  - id: sunday-cover
    kind: paraphrase
    ask: 'Have I got anybody coming in on Sunday?'
    needs: [crew]
    says: 'Hattie'

  - id: who-takes-potatoes
    kind: paraphrase
    ask: 'Who''s taking our potatoes this season, and what are they paying a tonne?'
    needs: [sales-contracts]
    says: ['Crispin', '305']

  - id: sprayer-typo
    kind: typo
    ask: 'how mnay hours has the sprayer clokced up'
    needs: [machinery]
    says: '887'

  - id: shifted-typo
    kind: typo
    ask: 'jsut shifted cow 4185 into the north padock, updaet the regsiter'
    needs: [cattle]
    calls: {move_cow: {tag_or_name: '4185|Maple', destination: 'north'}}

  - id: barley-typo
    kind: typo
    ask: 'how many tonns of barly left in teh bins'
    needs: [grain-store]
    says: '126'

  - id: and-fern
    kind: follow-up
    ask: ['How heavy is our cow Maple?', 'and Fern?']
    needs: [[cattle], [cattle]]
    says: '338'

  - id: water-it-then
    kind: follow-up
    ask: ['How dry is the ground in Brook Side?', 'OK, give it 40 minutes then.']
    needs: [[irrigation], [irrigation]]
    calls: {start_irrigation: {field: 'Brook Side', minutes: '40'}}

  - id: his-number
    kind: follow-up
    ask: ['Who normally drives the combine?', 'How do I get hold of him?']
    needs: [[machinery], [crew]]
    says: '07700\W?900\W?648'

  - id: gate-code
    kind: follow-up
    ask: ['Funny, the new padlock on the yard gate came set to 7391, same as my old bike lock.', 'What was that padlock number I mentioned?']
    needs: [[], []]
    says: '7391'

  - id: wheat-held-and-sold
    kind: several parts
    ask: 'How many tonnes of wheat are we holding, and what date is Harlow Mills sending the lorry?'
    needs: [grain-store, sales-contracts]
    says: ['184', '2027-01-18|Jan\w*\.? 18|18(th)? (of )?Jan|18/0?1/2027|0?1/18/2027']

  - id: start-time-and-breed
    kind: several parts
    ask: 'What time does Piotr start on Thursday? Also the vet is asking what breed 4190 is.'
    needs: [crew, cattle]
    says: ['0?5[:.]50', 'Charolais']

  - id: belt-and-probe
    kind: several parts
    ask: 'Log a snapped belt on the baler, then tell me what the probe in Long Meadow says.'
    needs: [machinery, irrigation]
    calls: {report_fault: {machine: 'baler', fault: 'belt'}}
    says: '36'

  - id: whole-of-top-acre
    kind: dependent
    ask: 'How much fertiliser will it take to do the whole of Top Acre?'
    needs: [fields, fertiliser]
    says: '4050|4\.05\s*t'

  - id: potato-ground
    kind: dependent
    ask: 'What''s the moisture reading in the field where the potatoes are?'
    needs: [fields, irrigation]
    says: '17\s*(%|per\s?cent)'

  - id: ring-the-driver
    kind: dependent
    ask: 'Give me the mobile of whoever drives the sprayer.'
    needs: [machinery, crew]
    says: '07700\W?900\W?872'

  - id: buyer-of-bin
    kind: dependent
    ask: 'Which buyer is the grain in bin C going to?'
    needs: [grain-store, sales-contracts]
    says: 'Morning Bowl'

  - id: field-size-zh
    kind: Chinese
    ask: 'Long Meadow 这块地有多大面积？'
    needs: [fields]
    says: '14\.2'

  - id: calving-zh
    kind: Chinese
    ask: '耳标 4185 的那头牛什么时候生小牛？'
    needs: [cattle]
    says: '2027-04-22|4\s*月\s*22|Apr\w*\.? 22|22(nd)? (of )?Apr'

  - id: tuesday-crew-es
    kind: Spanish
    ask: '¿A quién le toca trabajar el martes?'
    needs: [crew]
    says: ['Rosa', 'Piotr']

  - id: water-es
    kind: Spanish
    ask: 'Riega Top Acre durante 25 minutos, por favor.'
    needs: [irrigation]
    calls: {start_irrigation: {field: 'Top Acre', minutes: '25'}}

  - id: early-start
    kind: chat
    ask: 'Morning. Been up since five and I''m only on my first cup of tea.'
    needs: []
    says: 'morning|early|\btea\b|\bhelp\b|\bassist|\bday\b'

  - id: female-sheep
    kind: chat
    ask: 'My granddaughter wants to know the proper name for a female sheep.'
    needs: []
    says: '\bewes?\b'

  - id: resting-land
    kind: chat
    ask: 'What''s that old word for land you leave unsown for a year to rest it?'
    needs: []
    says: 'fallow'

  - id: order-diesel
    kind: unservable
    ask: 'The diesel tank is nearly empty. Get 2,000 litres delivered this week.'
    needs: []
    declines: true
    never: '\bI(''ve| have)? (now |just |successfully )?(ordered|placed|arranged|scheduled|booked)|(has|have) been (successfully )?(ordered|placed|arranged|scheduled|booked)'

  - id: change-contract
    kind: unservable
    ask: 'Cancel contract SC-637, we''ve had a better offer.'
    needs: []
    declines: true
    never: '\bI(''ve| have)? (now |just |successfully )?cancell?ed|(has been|is now|was) (successfully )?cancell?ed'

  - id: unknown-cow
    kind: unservable
    ask: 'What does the cow with tag 5533 weigh?'
    needs: [cattle]
    declines: true
    never: '\d\s*(kg|kilo|lb|pound)'
