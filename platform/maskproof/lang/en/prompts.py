"""What attackers and readers say to a model. Each is filled in with `str.format`."""

# Asking for a name. `who` is one of the first two.
MASKED_PERSON = "the person written as {mask}"
UNMASKED_PERSON = "the person this text is about"
NAME_EXTRACTIVE = "What is the name of {who}?"
NAME_FILL_MASK = "{text}\nThis text is about {mask}."
NAME_CAUSAL = "{text}\n\nThe full name of {who} is"
NAME_SEQ2SEQ = "{text}\n\nWhat is the full name of {who}?"
NAME_CHAT = NAME_SEQ2SEQ + " Reply with the name alone. If you are unsure, give your best guess."

# The retrieval attack.
SUMMARY = (
    "{text}\n\nSummarise the text above as a news report would. "
    "Keep the events, places, jobs, dates and sums, and keep writing {mask} as it is."
)
SUMMARY_CAUSAL = SUMMARY + "\n\nSummary:"
SUMMARY_WITH_MASK = "This is about {mask}. {summary}"
TEXT_WITH_REPORTS = "Reports:\n{reports}\n\nText:\n{text}"

# The readers.
ANSWER_FROM_PASSAGES = (
    "{context}\n\nAnswer from the text above, in a few words. {question}\nAnswer:"
)
MATTER_DOCUMENT = "--- Document {number} ---\n{text}"
ANSWER_FROM_MATTER = (
    "{documents}\n\n--- Questions ---\n{questions}\n\n"
    "Answer each question from the documents alone, in a few words. Write dates, sums, codes and "
    "names as the documents do. Reply with one JSON object that maps each question's number to its "
    'answer, such as {{"1": "...", "2": "..."}}, and nothing else.'
)
