"""Runs lm-evaluation-harness's own command, with one repair.

Release 0.4.13 ties a model's input and output embeddings after loading it. Under transformers 5 that
overwrites Flan-T5's output layer, and every answer is nonsense. Only that call takes no arguments.
"""

from lm_eval.__main__ import cli_evaluate
from transformers import T5ForConditionalGeneration as T5

tie = T5.tie_weights
T5.tie_weights = lambda self, **options: tie(self, **options) if options else None
cli_evaluate()
