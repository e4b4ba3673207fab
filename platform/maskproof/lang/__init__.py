"""One pack of word lists for each language, and the means to tell which language a text is in.

A pack is a folder named by its ISO 639-1 code, with a file for each subject: titles, dates,
amounts, addresses, law and so on. It holds words and prompts, and decides nothing. A set in a pack
holds folded words, to be looked up. A tuple holds the alternatives of a pattern in the order in
which they are tried, each a word or a small regular expression such as `euros?`. The rules in
`detect` and `names` give the shapes, and fill them from the pack with `patterns.any_of`.

English is the only pack, and the rules import it by name. To add a language:

1. Copy `en` to a folder with the new code, and give each list that language's words.
2. Have the rules build their patterns from the pack for `identify.language_of(text)`. Their shapes
   follow English word order and hold a few joining words ("of", "and"), so check each of them.
3. Choose a model that reads the language, and list the code in its `languages` setting. Until
   then, a document in that language is unscored.
"""
