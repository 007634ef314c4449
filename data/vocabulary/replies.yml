# Words that the dialogue looks for in a message. A ^ is its start, and a $ its end.

# Erasing needs one of `consent`, and no word outside `consent` and `consent_padding`.
consent: ["yes", "y", yeah, yep, yup, yea, aye, sure, ok, okay, confirm, confirmed, absolutely,
  definitely, certainly, correct, proceed, ahead, delete, erase, wipe, do, si, oui, ja]
consent_padding: [i, m, am, im, it, all, everything, my, the, data, please, pls, go, thanks, thank,
  you, really, of, course, lot, now, and, that, right, want, to, just, for, good, me, forget,
  remove, completely, quite, very, permanently, account, a]

# These may surround an answer to a question with options.
hedges: [i, m, d, ll, think, guess, reckon, believe, suppose, say, pick, choose, go, going, with, for,
  it, its, is, the, answer, my, option, letter, number, choice, maybe, probably, perhaps,
  definitely, surely, must, be, would, will, um, umm, uh, er, erm, hmm, hm, ok, okay, so, well, oh,
  please, one, that, thats, final, pretty, sure, im, id, ill, lets, let, try, then, right, easy, has,
  gotta, got, to]
doubts: [not sure, not really sure, not certain, no idea, no clue, don t know, dont know, do not know,
  dunno, idk, unsure, but, wild, could, might]
# Between letters, these show that no one option is picked.
wavering: [or, and, either, between, not, nor, neither, both, isnt, isn, t]
ordinals:
  - ["1", one, first, won]
  - ["2", two, second, too]
  - ["3", three, third]
  - ["4", four, fourth]
  - ["5", five, fifth]
  - ["6", six, sixth]
  - ["7", seven, seventh]
  - ["8", eight, eighth]
last: [last, final, bottom]
letters:
  - [a, ay]
  - [b, bee]
  - [c, see, sea]
  - [d, dee]
  - [e]
  - [f]
  - [g]
  - [h]

# With `brief`, these ask for fewer items as well as fewer words.
fewer: [much, many, fewer, less, overwhelming, overwhelmed, wall, three, "3"]
# With `surprise.off`, these mean for good, not just "back to my search".
for_good: [surprise, surprises, surprising, random, never, "off", serendipity, wildcard, wildcards]
# With `path.jump`, `leaving_out` drops the step that is named, unless `onward` goes on to it.
leaving_out: [skip, out, without, drop, remove, omit, miss, need, already, did, done]
onward: [skip to, skip on to, go to, ahead, straight, jump, start, begin, direct, directly, forward]
# While a path is on show, a message that names a step and has one of these has that intent.
about_a_step:
  path.swap: [swap, replace, substitute, change the, switch the]
  path.jump: [skip, leave out, out of the plan, out of the path, out of my plan, out of my path]
  explain: [for $, do i need, do i really, do i have to, point of, necessary]
# With these intents and an item's number, these only ask about the item.
only_asking:
  similar: [like $]
  dislike: [^ not this, ^ not that, no not this, no not that]
# With `path.show`, these ask for the next step alone.
whereabouts: [first, start, up to, got to, where am i]
# An offer is taken up by one of `assent`, or by its own verb, with nothing else but `assent_padding`.
assent: ["yes", yeah, yep, ok, okay, sure, fine, alright, go]
offer_verbs: [drop, show, look, carry]
assent_padding: ["on", ahead, then, it, that, them, me, please, oh, do, and, just, right]

# With `barrier`, `dead_link` is a fault that everyone meets, unless one of `access_aids` is named.
dead_link: ["404", dead, not found, taken down, is gone, has gone, goes nowhere, expired, broken link,
  link is broken, link broken, link seems broken, link doesn t, link doesnt, link does not, link won t,
  link wont, link not, link isn t, link isnt, no longer exists]
access_aids: [reader, screenreader, nvda, jaws, voiceover, talkback, keyboard, mouse, tab, zoom,
  captions, subtitles, subs, transcript]
# With `lift`, these ask for what is unconfirmed, and do not drop the need.
regardless: [anyway, anyways, regardless, all the same]
# With `remove`, these name the saved path, the saved list, and the whole of it.
the_plan: [plan, path, roadmap]
the_saved: [saved, saves, bookmarks, favourites, favorites, unsave]
the_lot: [all, everything, clear, empty, wipe]

# After these, IT in capitals is the subject.
before_it: [in, into, learn, learning, study, studying, basic, beginner, some, "on", and, or, free, an]
# These open a question about the meaning of a term. An apostrophe and its s are dropped.
defining: [what is, what are, what does, whats, what, define, meaning of]

# Suggested to a learner who wants something for work, where the catalogue has them.
work_skills: [spreadsheets, business writing, communication, project management, customer service,
  time management, management, bookkeeping, data analysis, marketing, public speaking]

# The parts of these are tools that a beginner cannot yet choose between, so the level is asked first.
level_first: [programming, web development, databases]
