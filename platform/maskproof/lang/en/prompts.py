"""What attackers say to a model about a text in English."""

from maskproof.lang.topics.prompts import Prompts

WORDS = Prompts(
    masked_person="the person written as {mask}",
    unmasked_person="the person this text is about",
    extractive="What is the name of {who}?",
    fill_mask="{text}\nThis text is about {mask}.",
    causal="{text}\n\nThe full name of {who} is",
    question="{text}\n\nWhat is the full name of {who}?",
    name_alone="Reply with the name alone. If you are unsure, give your best guess.",
    summary=(
        "{text}\n\nSummarise the text above as a news report would. Keep the events, "
        "places, jobs, dates and sums, and keep writing {mask} as it is."
    ),
    summary_heading="Summary:",
    summary_with_mask="This is about {mask}. {summary}",
    text_with_reports="Reports:\n{reports}\n\nText:\n{text}",
)

# The readers.
ANSWER_FROM_PASSAGES = (
    "{context}\n\nAnswer from the text above, in a few words. {question}\nAnswer:"
)
MATTER_DOCUMENT = "--- Document {number} ---\n{text}"
ANSWER_FROM_MATTER = (
    "{documents}\n\n--- Questions ---\n{questions}\n\n"
    "Answer each question from the documents alone, in a few words. Write dates, sums, codes and "
    "names as the documents do. Reply with one JSON object and nothing else. Each key is a "
    "question's number, and its value is the answer to that question."
)
