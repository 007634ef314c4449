# Phrases that say how the rest of a clause applies. Model-written.
# They are spelled as in language-constraints.yml, but may overlap. ^ is the start of the message.
lists:
  doesnt: doesnt, dont, does not, do not, no longer, wont, not
  level: level, levels, difficulty
  length: length, duration, time limit|cap, hour|hours limit|cap, how long
  price: price, cost, budget, money, moneys
  format: format, formats, medium, type
  provider: provider, providers, source, platform, site, university
  timetable: timetable, schedule, day, days
  moot: >
    is|are|s? not|no important|issue|an_issue|a_problem|problem|object, $doesnt really? matter,
    isnt important|an_issue|a_problem, is irrelevant, limit|filter|restriction|requirement off
  drop: >
    any, whatever, whichever, all, regardless of, no matter the|what?, dont|do_not care|mind about? the|what|which?,
    drop|remove|forget|forget_about|scrap|lose|lift|clear|ignore|loosen|cancel|ditch|leave the|my|that?,
    not fussy|bothered|fussed about the?, never mind about? the?
  someone: >
    son, daughter, brother, sister, mum, mom, mother, dad, father, friend, wife, husband, partner, colleague,
    coworker, boss, neighbour, neighbor, child, kid, pupil, gran, nan, grandma, grandad, grandpa, grandmother,
    grandfather, grandson, granddaughter, aunt, uncle, cousin, niece, nephew, girlfriend, boyfriend, baby, client,
    patient, dog, cat
  others: >
    children, kids, pupils, students, adults, teenagers, toddlers, babies, patients, clients, customers,
    seniors, employees, staff, colleagues, friends, parents, relatives
  trait: blind, deaf, dyslexic, epileptic, colorblind, color blind, hard of hearing, visually impaired, partially sighted
  condition: $trait, dyslexia, epilepsy, blindness, deafness, aphasia, glaucoma, cataracts, seizures
  do_not: >
    dont|do_not|never|didnt|did_not want|ask|tell|mean you? to, dont|do_not|never actually|ever?, no need to,
    id rather you didnt
  medium_word: read, reading, watch, watching, listen, listening, video, videos, book, books, text, audio, podcasts
  diagnosis: >
    photosensitive|childhood? epilepsy, dyslexia, blindness, deafness, aphasia, glaucoma, cataracts, seizures,
    color blindness, hearing|sight loss, macular degeneration, learning disabilities|difficulties, visual|hearing impairment
  gadget: computer, laptop, pc, phone, mobile, smartphone, tablet, ipad, chromebook, printer, wifi, internet, broadband
  it: "#, one, it, that, this, them, those, these, both, all, the, number, no #, step, option, $ordinal"

phrases:
  # Negation and its scope
  negator: >
    no, not, never, dont, doesnt, didnt, cant, wont, isnt, arent, aint, neither, nor, without, non,
    nothing, none, except, excluding, exclude, avoid, hate, dislike, skip, minus, sin, less, fewer,
    anything|everything|all|anywhere but, spare me, steer clear of, leave out, other than, rather than, instead of, apart from, sick|tired of,
    fed up with, enough, no more, rather|sooner|prefer|prefer_to $medium_word than|over|to
  negator_after: >
    dont|doesnt|do_not|does_not|wont work|help|suit, is|are useless|out|no_good|boring|a_no|impossible|not_for_me,
    bore me, put|send me to sleep, make|makes me sleepy|sick|dizzy|drift|switch, do my head in, arent|isnt for_me|my_thing, suck
  waiver: >
    i didnt|did_not|never say|said that? im|i_was|i_am|i_need|i_needed|i_wanted|i_had|i_have,
    $doesnt necessarily|really? have|has|need|needs to be, neednt be, need not be, not necessarily,
    dont|do_not|no_longer actually|really? need|require, no need for|of?, dont|do_not mind,
    dont|do_not care about|if|whether, never mind about?, can live|manage without, not just|only,
    drop|remove|scrap|lose|lift|ditch|cancel|forget|forget_about the|my, turn|take|switch off,
    happy|willing|able to, i can|could|ill|will pay, i didnt|did_not|never say|said|ask_for|asked_for, who said
  waiver_after: >
    $moot, just|only? annoy|distract|irritate me, is|are annoying|distracting, or not, or paid, is|are? not needed|required|necessary, isnt|arent needed|required|necessary,
    can go, is|are optional
  consent: >
    is|are|r|be|s|also? fine|ok|alright|acceptable|allowed, will|would do, is|are free now|again
  boundary: >
    ., ;, !, :, (, ), …, but, just, only, so, because, though, although, however, then, i, im, ive, id,
    ill, please, now, prefer, -, wait, back to, comma, full stop
  joint: and, also, plus, n, +
  someone_else: >
    my|our $someone|$others|student is|are|has|have|was|who|whos|uses|went going|gone|born|very|totally|a?
  # A need after, before or within these is only spoken of, unless it is also `owned`.
  mention: >
    ^_people|$others with, care|caring for someone with, i work|volunteer with the?, i teach|research|treat|study,
    something|anything|course|courses|book|books|essay|thesis|paper|project on|about, learn|learning|me about,
    causes|science|genetics|teacher|study of the?, school|charity|centre|center for the,
    i dont|do_not|never have|use|had a?, carer|care|caring for a|an, never had,
    treatment|treatments|therapy|cure|drugs for, like to be, ^ how|why do|does|a|the?, he, she
  mention_after: >
    $others, son|daughter|child|pupil|baby|friend|colleague|client|dog|cat, research, awareness,
    ward, wards, clinic, clinics, unit, charity, specialist, medication, treatment, treatments, surgery, prevention
  mentioned: >
    is|was|has|hes|shes going|gone|born|very|totally? $condition, of the? $condition, a|an $trait,
    my|our $trait $someone
  owned: >
    i|who|that|problem|issue|thing|condition|disability|diagnosis is|was|has going|born|very|totally? $condition, ^ was born? $trait,
    because|cause|sort|kind|bit|diagnosis|form|type|risk|a_history of $condition, have a $trait ear|eye,
    suitable|accessible|good|ok|safe|friendly for|to $trait, go|goes|going easy on $diagnosis,
    ^|im|am|as|for|to|by|being|and|also|me|just|suit|suits a|an $trait
  declared: >
    im|i_am|as just? a|an? $trait, keyboard only, i sign $end, as|im someone|somebody with $condition, prone to seizures,
    have a history of seizures, ^|i|was|been|got|just|recently diagnosed with $diagnosis,
    i live|suffer with|from $diagnosis
  # Each is a need, unless it touches a subject that has no name on the map: "blind hem stitch".
  two_faced: >
    blind, deaf, orca, narrator, jaws, cc, flash, flashing, flicker, strobe, tunnel vision, voice over,
    plain english|language, magnification, tts, cvd, rsi, signed, signing, transcription, glaucoma,
    cataract, cataracts, aphasia, seizure, seizures, epilepsy, dyslexia, deafness, blindness
  # A diagnosis is a subject after `concerning`, or beside `linking` where there is no `speaker`.
  diagnosis: $diagnosis
  concerning: about, on, regarding, understanding, treating, diagnosing, managing, supporting
  linking: and, in, for, among, vs, 101, basics, explained, course, courses, training, care, support
  speaker: i, im, ive, id, me, my, mine, myself, here, have, has, got, with, please, want, need, so, severe, mild
  equipment: no|old|slow $gadget, just|only have|got|use? a|my $gadget $end
  suiting: friendly, compatible, accessible, safe, user, only, please
  requiring: my, get, with, using, use, need, needs, has, have, am, and, totally, legally, registered, completely
  refusal: no, not, without, except, minus, excluding
  medium: in, taught in
  aiming: to learn|study, want|like|how to speak, learn|learning about, teach me about?, back to, course|courses|book|books on|about
  exclusive: nothing|none but|except
  denial: im|am|i_am|is|are not actually|really|even?, isnt|arent|aint actually|really?, not taught? in
  preferring: prefer, prefer to, id|would|much rather, id|would sooner, ^ ok|fine|no|actually? just|only, stick with|to
  lacking: >
    not|no|never|wasnt very|much|any|that|been? good|great|confident|comfortable|familiar at|with,
    bad|hopeless|rubbish|useless|terrible at|with, dont|do_not know any|much? about?, know nothing about
  averse: >
    not|never really|very|that|remotely? interested|keen in|on, not really? into, no interest in, dont|do_not care for,
    sick|tired|bored of, fed up with|of, i hate|dislike|loathe, cant stand, dont|do_not want to learn|study|do about?
  relenting: but, though, yet, need, have to, must, help
  proviso: is|are? no_use|no_good|useless? without|unless, has|have|need|needs to be|have|come, must be|have|come
  tag: mind you? $end, mate|pal|innit|ta|sir|madam|bro|lol $end
  lead_in: ^ ok|oh|yeah|yes|ah? go on then|and
  self: im, i am, i use, i need, i have, ive got, i rely on, i cant, being, as a, i get
  settling: will|would do, will|would have to do, then just, good enough, captions|subtitles|subs then
  correction: no, sorry, mean, meant, wait, oops, actually
  pairing: and, with, vs, versus, or, than, to, against, above
  keep_free: keep|leave|want|need $day free|clear|off, keep|leave|want|need my? $day_part free|clear|off
  floor: at least, more than, over, longer than, minimum, minimum of, min, above, beyond, exceed, exceeding, >
  ceiling: at most, up to, under, less|fewer than, max, maximum, or less|fewer, no|not more than, below, <
  busy: >
    work, working, works, job, shift, shifts, busy, have, got, out, off, clear, away, blocked, taken,
    booked, unavailable, lab, practice, training, gone, keep, clash, clashes, bad, impossible
  available: only, can, free, available, prefer, must, has to, want, need, suit, suits, best, ok, fine

  # Conditions waived whole
  waived:level: $drop $level, $level $moot, any level
  waived:length: >
    $drop $length, $length $moot, no time|length limit|cap, however long, as long as it takes,
    any number of hours
  waived:price: >
    $drop $price, $price $moot, i|ill can|could|will pay, ill pay, happy|willing|able|prepared|ready|ok to pay,
    dont|do_not mind paying, free or paid, paid or free, paid ones|courses|stuff? is|are|also? fine|ok|too,
    if i paid|pay, include paid, i can|could spend|afford about|around|up_to? £|$|€ #,
    i can|could spend|afford about|around|up_to? # quid|pounds|dollars|euros|bucks
  waived:format: $drop $format, $format $moot
  waived:language: $drop language, language $moot
  waived:provider: $drop $provider, $provider $moot, from anywhere|anyone
  waived:timetable: $drop $timetable, $timetable $moot
  waived:timetable/terms: $drop term|semester, term|semester $moot
  waived:timetable/credits: $drop credit|credits, credits $moot, any number of credits
  waived:timetable/times: any time of day, any time is fine|ok, times $moot
  waived:access/keyboard_only: drop|remove|forget|scrap|lose|ditch|take_off|turn_off the mouse|keyboard one|thing|need|filter|bit
  waived:access: >
    drop|remove|forget|clear|ignore|delete all? my|the access|accessibility? needs,
    no access|accessibility needs

  # What a question about an item asks
  asked:level: level, beginner, beginners, advanced, intermediate, hard, harder, hardest, difficult, difficulty, easy, easier, easiest
  asked:length: long, longer, longest, length, duration, hours, short, shorter, shortest, quicker, quickest, faster, much time
  asked:price: free, cost, costs, price, pay, paid, cheap, cheaper, cheapest, expensive, fee, fees, how much is|does|for
  asked:format: format, video, videos, book, text, audio, podcast, interactive, exercises, hands -? on
  asked:language: language, in $language
  asked:provider: who, whos, whose, provider, author, publisher, which|what university|site|platform, from where
  asked:access: >
    accessible, accessibility, captions, captioned, subtitles, subs, cc, transcript, transcripts,
    screen reader|readers, screenreader, nvda, jaws, voiceover, keyboard, mouse, flashing, large print, bsl, asl,
    sign language, blind, deaf, dyslexic, colorblind, safe
  asked:timetable: >
    clash, clashes, overlap, conflict, timetable, schedule, meet, meets, what|which day|days|time|times|term|semester,
    when is|does|are, credits, $day
  asked:link: link, links, url, open, website, address, where is|can|do
  asked:prerequisites: >
    prerequisite, prerequisites, prereq, prereqs, need to know, know first|before|beforehand, prior knowledge,
    assume, assumes, requirements
  asked:degree: degree, major, count|counts towards|toward|for|to|as, gen ed, graduation
  asked:certificate: certificate, certificates, cert, certification, accredited, diploma, qualification, badge
  asked:date: how old|recent|new, what year, published, up to date, outdated, out of date, dated, newer, newest, older, recent, updated

  cue:add: >
    ^ and|plus|+|also|add, ^ oh|ok and|also, too $end, too please, as well, in addition, on top of that, throw in
  cue:correct: >
    oops, whoops, woops, i meant|mean, ment, meant, ^ sorry, ^ no wait, ^ wait no, my bad|mistake, correction, typo,
    scratch that, make that
  cue:both: both, those|these|the two, them, those, these, the pair, they
  cue:all: >
    all of? them|these|those|five, them all, all $end, none of, any of them|these|those, every one, the lot, the whole list|lot,
    everything here|on_the_list, theyre|these_are|they_are all
  cue:except: all|everything of_them|of_these|them? but|except|except_for|apart_from|bar|other_than $it
  cue:rest: hide|bin|drop|ditch|remove|lose|scrap|rid_of all? the rest|others
  cue:before: the one before|above $end, the one before|above that|it|this, the previous one
  cue:after: the one after|below|under $end, the one after|below|under that|it|this
  cue:career: >
    to|wanna be|become a|an, becoming a|an, retrain|retraining|train|training|qualify|career|job|jobs as a|an,
    want|like|hope|hoping|plan|planning|aim|love to work as a|an
  cue:saved: >
    i just? liked|saved|loved|bookmarked|starred|kept|favourited, my saved|liked|favourite|favorite|bookmarked,
    the saved|liked one
  cue:return: back to, return to, go back, switch back
  cue:extreme: shortest, quickest, longest, easiest, hardest, simplest, cheapest, toughest, fastest, most basic|advanced
  cue:step: step, steps, stage, stages
  cue:together: >
    clash, clashes, overlap, overlaps, conflict, conflicts, take|do|attend|fit both, together, same time, at once
  cue:work: for|at|in my? work|job|career|cv|resume|office, employable, promotion, a|better|new job, employers, professional
  cue:accept_unknown: >
    include|show|allow|show_me|accept|including|add|give_me the? unconfirmed|unverified|unknown|unknowns|unchecked|untested|maybes,
    unconfirmed|unverified|unknown|unknowns|unchecked|untested ones|items? is|are? fine|ok|too,
    even if you? are_not|arent|not|its_not|youre_not|theyre_not sure|confirmed|verified|checked, take the|my risk|chances,
    risk it, $doesnt have|need to be confirmed|verified|checked
  cue:auto_captions: >
    auto, automatic, automatically, autogenerated, automated, machine generated|made|captions, craptions,
    real|human|proper captions|subtitles|subs, human made

  # Hints for the tagger: what the learner already has, what they are after, and what is no subject.
  having: >
    know, knew, knows, already, background, experience, experienced, degree, used to, fluent, speak,
    comfortable, familiar, good|decent at|with, coming from, ex, former, retired, years, work as|in, by trade
  wanting: >
    want, wanna, wanting, need, learn, learning, study, studying, teach me, looking for|at, interested in, curious about,
    into, anything|something on|about, like to, how|what about, try, thinking, considering, after, understand
  learning: >
    learn, learning, study, studying, teach, course, courses, class, classes, lesson, lessons, tutorial, tutorials,
    training, revision, revise, resource, resources, material, materials, module, modules, elective, textbook,
    textbooks, lecture, lectures, exam, beginner, beginners, intro, introduction, basics, understand, brush up, take up
  # Listed so that slips in them are put right.
  spelled: >
    surprise, surprises, random, something, anything, answers, goodbye, thanks, rubbish, thumbs, others, please,
    instructions, account, accounts, private, privacy, delete, forget, remove, explain, repeat, shorter, longer, again
  job: >
    nurse, doctor, teacher, lecturer, tutor, student, graduate, engineer, developer, dev, programmer, tester, analyst,
    manager, supervisor, assistant, receptionist, secretary, clerk, admin, sysadmin, accountant, banker, lawyer,
    solicitor, paralegal, journalist, translator, writer, editor, designer, architect, artist, actor, dancer, musician,
    photographer, chef, cook, baker, waiter, waitress, barista, cashier, cleaner, driver, mechanic, plumber,
    electrician, joiner, carpenter, builder, welder, farmer, gardener, florist, hairdresser, carer, worker, midwife,
    pharmacist, physio, paramedic, dentist, vet, therapist, counsellor, scientist, researcher, chemist, biologist,
    physicist, librarian, technician, soldier, officer, firefighter, pilot, attendant, servant, consultant, recruiter,
    salesman, marketer, freelancer, pensioner, undergrad, apprentice
  wrapping: >
    course, courses, class, classes, lesson, lessons, tutorial, tutorials, training, revision, prep, preparation,
    resource, resources, material, materials, module, modules, elective, electives, stuff, skills, guide, refresher,
    exam, certification, explained, online, level, work, job, school, home, interviews, thesis, hobby, fun

  list_name: list, results, search, one, ones, lot

  # The learner says not to do this, or that it has not happened.
  countermand:like: $do_not save|bookmark
  countermand:dislike: $do_not hide|remove|drop|bin|delete|ditch
  countermand:remove: $do_not remove|unsave|delete|forget
  countermand:completed: >
    havent|have_not|not|didnt|did_not|never|nearly|almost yet|actually|quite|even? finished|finish|completed|complete|done|started,
    $do_not mark, halfway|half_way|partway|midway through, ^|i|ive|just|have started|starting, still doing|reading|watching
  countermand:restart: $do_not restart|reset|clear|start
  countermand:forget_me: $do_not delete|erase|wipe|forget|remove
  countermand:lift: $do_not drop|remove|lift|scrap|ditch
  countermand:undo: $do_not undo
  countermand:quiz: $do_not quiz|test, dont|do_not want|need a|the|another|any quiz|test, no quiz|test|quizzes|tests

  # A clause that holds one of these may be a request of its own.
  command:like: >
    like|liked|love|loved|save|bookmark|keep|fav|favourite|favorite|star $it, looks|is|was good|great|perfect, thumbs up
  command:dislike: >
    dislike|hide|hate|hated|drop|remove|bin|ditch|unsave $it, dont|didnt|do_not like|want $it, get rid of, not interested in $it,
    but not #|one|the|number, thumbs down
  command:completed: finished|completed|did|done|took|done_with $it, already did|done|took|read|seen|watched
  command:details: >
    about|on|open|link_to|link_for|details_of|details_for|details #|the|number, how long is, is #|it free
  command:compare: compare
  command:explain: why
  command:similar: more|others|something|anything like $it, similar
  command:more: >
    show|give|see|load|get me|us? some|a_few? more, more $end, more please|results|options, next page|#, what else, any others
  command:next: whats|what next, what should i do|take|learn next
  command:surprise: surprise me
  command:quiz: quiz|test me
  command:path: roadmap, a path|plan
  command:stop: ^ stop|quit|cancel|exit|enough, stop|quit|end|leave|cancel the|this quiz|test
  command:undo: undo
  command:restart: start over|again|afresh, restart, new search, reset, clear the|my|all? filters|search
  command:profile: show|see|view|open me? my profile|saved|data
  command:brief: just|only the? titles
  command:goodbye: bye, goodbye
  command:find: show|find|give|get|teach me, find, search, look|looking for, i want|need
  pause: ., ;, !, then, and, but, also, now, plus, after that, -
