version: "3.1"

rules:
  - rule: Search
    steps: [{intent: find}, {action: action_find}]
  - rule: Help someone who has no subject yet
    steps: [{intent: find.vague}, {action: action_suggest_areas}]
  - rule: Say what to take next
    steps: [{intent: find.next}, {action: action_what_next}]
  - rule: Note what the learner knows
    steps: [{intent: background}, {action: action_note_background}]
  - rule: Stop asking and show results
    steps: [{intent: show_now}, {action: action_show_now}]
  - rule: Show more
    steps: [{intent: more}, {action: action_more}]
  - rule: Search as typed
    steps: [{intent: keep_spelling}, {action: action_keep_spelling}]
  - rule: Record access needs
    steps: [{intent: state_needs}, {action: action_state_needs}]
  - rule: Lift a condition
    steps: [{intent: lift}, {action: action_lift}]
  - rule: Show only what is confirmed accessible
    steps: [{intent: only_confirmed}, {action: action_only_confirmed}]
  - rule: Find something shorter
    steps: [{intent: critique.shorter}, {action: action_shorter}]
  - rule: Find something longer
    steps: [{intent: critique.longer}, {action: action_longer}]
  - rule: Find something easier
    steps: [{intent: critique.easier}, {action: action_easier}]
  - rule: Find something harder
    steps: [{intent: critique.harder}, {action: action_harder}]
  - rule: Leave out a provider
    steps: [{intent: critique.provider}, {action: action_other_provider}]
  - rule: Describe an item
    steps: [{intent: details}, {action: action_details}]
  - rule: Say how to enrol
    steps: [{intent: details.enrol}, {action: action_enrol}]
  - rule: Give the source of an access claim
    steps: [{intent: explain.access}, {action: action_explain_access}]
  - rule: Find more like an item
    steps: [{intent: similar}, {action: action_similar}]
  - rule: Compare items
    steps: [{intent: compare}, {action: action_compare}]
  - rule: Explain the ranking
    steps: [{intent: explain}, {action: action_explain}]
  - rule: Say why a question was asked
    steps: [{intent: explain.question}, {action: action_explain_question}]
  - rule: Save an item
    steps: [{intent: like}, {action: action_like}]
  - rule: Hide an item
    steps: [{intent: dislike}, {action: action_dislike}]
  - rule: Mark an item finished
    steps: [{intent: completed}, {action: action_completed}]
  - rule: Record a barrier
    steps: [{intent: barrier}, {action: action_barrier}]
  - rule: Offer a surprise
    steps: [{intent: surprise}, {action: action_surprise}]
  - rule: Offer a closer surprise
    steps: [{intent: surprise.closer}, {action: action_closer_surprise}]
  - rule: Turn surprises up
    steps: [{intent: surprise.more}, {action: action_more_surprises}]
  - rule: Leave surprises
    steps: [{intent: surprise.off}, {action: action_no_surprises}]
  - rule: Start a quiz
    steps: [{intent: quiz}, {action: action_start_quiz}]
  - rule: Resume a quiz
    steps: [{intent: quiz.resume}, {action: action_resume_quiz}]
  - rule: Say how far a quiz has got
    steps: [{intent: quiz.progress}, {action: action_quiz_progress}]
  - rule: Plan a path
    steps: [{intent: path}, {action: action_make_path}]
  - rule: Show the saved path
    steps: [{intent: path.show}, {action: action_show_path}]
  - rule: Time the path
    steps: [{intent: path.pace}, {action: action_time_path}]
  - rule: Swap a step
    steps: [{intent: path.swap}, {action: action_swap_step}]
  - rule: Jump to a later step
    steps: [{intent: path.jump}, {action: action_jump_ahead}]
  - rule: Show the profile
    steps: [{intent: show_profile}, {action: action_show_profile}]
  - rule: List saved items
    steps: [{intent: show_profile.saved}, {action: action_show_saved}]
  - rule: List the active conditions
    steps: [{intent: show_profile.filters}, {action: action_show_filters}]
  - rule: Give a copy of the data
    steps: [{intent: show_profile.export}, {action: action_export}]
  - rule: Take one thing off the profile
    steps: [{intent: remove}, {action: action_remove}]
  - rule: Say what is stored
    steps: [{intent: privacy}, {action: action_privacy}]
  - rule: Stop logging messages
    steps: [{intent: logging_off}, {action: action_logging_off}]
  - rule: Log messages again
    steps: [{intent: logging_on}, {action: action_logging_on}]
  - rule: Ask before erasing
    steps: [{intent: forget_me}, {action: action_ask_to_erase}]
  - rule: Link two channels
    steps: [{intent: link_account}, {action: action_link}]
  - rule: Undo
    steps: [{intent: undo}, {action: action_undo}]
  - rule: Go back
    steps: [{intent: back}, {action: action_back}]
  - rule: Start over
    steps: [{intent: restart}, {action: action_restart}]
  - rule: Repeat
    steps: [{intent: repeat}, {action: action_repeat}]
  - rule: Say less
    steps: [{intent: brief}, {action: action_brief}]
  - rule: Say more
    steps: [{intent: verbose}, {action: action_verbose}]
  - rule: Greet
    steps: [{intent: greet}, {action: action_greet}]
  - rule: Help
    steps: [{intent: help}, {action: action_help}]
  - rule: Say goodbye
    steps: [{intent: goodbye}, {action: action_goodbye}]
  - rule: Wait
    steps: [{intent: wait}, {action: action_wait}]
  - rule: Encourage
    steps: [{intent: discouraged}, {action: action_encourage}]
  - rule: Take thanks
    steps: [{intent: thanks}, {action: utter_welcome}]
  - rule: Take a complaint
    steps: [{intent: frustration}, {action: utter_sorry}]
  - rule: Take a bare yes, skip or stop
    steps: [{or: [{intent: affirm}, {intent: skip}, {intent: stop}]}, {action: action_acknowledge}]
  - rule: Take a bare no
    steps: [{intent: deny}, {action: action_refuse}]
  - rule: Decline what is not about learning
    steps: [{intent: out_of_scope}, {action: action_decline}]

  # While a question is open, these win. Any other message takes its usual rule, so no question is a trap.
  - rule: Recommend anyway if they name no topic
    condition: [{slot_was_set: [{asking: topic}]}]
    steps: [{or: [{intent: skip}, {intent: deny}]}, {action: action_skip_question}]
  - rule: Offer areas after a bare yes
    condition: [{slot_was_set: [{asking: topic}]}]
    steps: [{intent: affirm}, {action: action_suggest_areas}]
  - rule: Recommend anyway if they name no work
    condition: [{slot_was_set: [{asking: work}]}]
    steps: [{or: [{intent: skip}, {intent: deny}]}, {action: action_skip_question}]
  - rule: Skip the level question
    condition: [{slot_was_set: [{asking: level}]}]
    steps: [{or: [{intent: skip}, {intent: deny}, {intent: stop}]}, {action: action_skip_question}]
  - rule: Yes does not answer the level question
    condition: [{slot_was_set: [{asking: level}]}]
    steps: [{intent: affirm}, {action: action_ask_again}]
  - rule: Skip the narrow question
    condition: [{slot_was_set: [{asking: narrow}]}]
    steps: [{or: [{intent: skip}, {intent: deny}, {intent: stop}]}, {action: action_skip_question}]
  - rule: Yes does not answer the narrow question
    condition: [{slot_was_set: [{asking: narrow}]}]
    steps: [{intent: affirm}, {action: action_ask_again}]
  - rule: Skip the format question
    condition: [{slot_was_set: [{asking: format}]}]
    steps: [{or: [{intent: skip}, {intent: deny}, {intent: stop}]}, {action: action_skip_question}]
  - rule: Yes does not answer the format question
    condition: [{slot_was_set: [{asking: format}]}]
    steps: [{intent: affirm}, {action: action_ask_again}]
  - rule: Skip the length question
    condition: [{slot_was_set: [{asking: length}]}]
    steps: [{or: [{intent: skip}, {intent: deny}, {intent: stop}]}, {action: action_skip_question}]
  - rule: Yes does not answer the length question
    condition: [{slot_was_set: [{asking: length}]}]
    steps: [{intent: affirm}, {action: action_ask_again}]
  - rule: Skip the price question
    condition: [{slot_was_set: [{asking: price}]}]
    steps: [{or: [{intent: skip}, {intent: deny}, {intent: stop}]}, {action: action_skip_question}]
  - rule: Skip the own level question
    condition: [{slot_was_set: [{asking: own_level}]}]
    steps: [{or: [{intent: skip}, {intent: deny}, {intent: stop}]}, {action: action_skip_question}]
  - rule: Yes does not answer the own level question
    condition: [{slot_was_set: [{asking: own_level}]}]
    steps: [{intent: affirm}, {action: action_ask_again}]
  - rule: Take yes as free only
    condition: [{slot_was_set: [{asking: price}]}]
    steps: [{intent: affirm}, {action: action_accept}]
  - rule: Take the learner's word for their level
    condition: [{slot_was_set: [{asking: own_level}]}]
    steps: [{intent: find}, {action: action_own_level}]
  - rule: Take up an offer
    condition: [{slot_was_set: [{asking: offer}]}]
    steps: [{intent: affirm}, {action: action_accept}]
  - rule: Take the first guess
    condition: [{slot_was_set: [{asking: unsure}]}]
    steps: [{intent: affirm}, {action: action_accept}]
  - rule: Erase after a yes
    condition: [{slot_was_set: [{asking: erase}]}]
    steps: [{intent: affirm}, {action: action_erase}]
  - rule: Keep the data after a no
    condition: [{slot_was_set: [{asking: erase}]}]
    steps: [{or: [{intent: deny}, {intent: stop}, {intent: skip}, {intent: wait}, {intent: undo}]}, {action: action_keep_data}]
  - rule: Record an answer about a surprise
    condition: [{slot_was_set: [{asking: survey}]}]
    steps: [{or: [{intent: affirm}, {intent: deny}]}, {action: action_survey}]
  - rule: Take a subject for the quiz
    condition: [{slot_was_set: [{asking: quiz_topic}]}]
    steps: [{intent: find}, {action: action_start_quiz}]
  - rule: Take a goal for the path
    condition: [{slot_was_set: [{asking: path_goal}]}]
    steps: [{intent: find}, {action: action_make_path}]
  - rule: Skip a quiz question
    condition: [{slot_was_set: [{asking: quiz}]}]
    steps: [{or: [{intent: skip}, {intent: more}]}, {action: action_skip_answer}]
  - rule: Stop the quiz
    condition: [{slot_was_set: [{asking: quiz}]}]
    steps: [{intent: stop}, {action: action_stop_quiz}]
  - rule: Say that the quiz will keep
    condition: [{slot_was_set: [{asking: quiz}]}]
    steps: [{intent: goodbye}, {action: action_stop_quiz}, {action: action_goodbye}]
  - rule: Let a new search win over the quiz
    condition: [{slot_was_set: [{asking: quiz}]}]
    steps: [{intent: find}, {action: action_leave_quiz_or_ask_again}]
  - rule: Ask the quiz question again
    condition: [{slot_was_set: [{asking: quiz}]}]
    steps: [{or: [{intent: affirm}, {intent: deny}, {intent: out_of_scope}, {intent: find.vague}]}, {action: action_ask_again}]
