# Presets for language models: size in billions of parameters, and whether it follows instructions.
# Any other hub id or folder runs without one. First, the families of the re-identification paper.
gpt-4: {parameters: 1800, instruction_tuned: true}
gpt-3.5-turbo: {parameters: 175, instruction_tuned: true}
bigscience/bloom-1b1: {parameters: 1.1, instruction_tuned: false}
bigscience/bloom-1b7: {parameters: 1.7, instruction_tuned: false}
bigscience/bloom-3b: {parameters: 3, instruction_tuned: false}
bigscience/bloom-7b1: {parameters: 7.1, instruction_tuned: false}
bigscience/bloomz-1b1: {parameters: 1.1, instruction_tuned: true}
bigscience/bloomz-1b7: {parameters: 1.7, instruction_tuned: true}
bigscience/bloomz-3b: {parameters: 3, instruction_tuned: true}
bigscience/bloomz-7b1: {parameters: 7.1, instruction_tuned: true}
google-t5/t5-small: {parameters: 0.06, instruction_tuned: false}
google-t5/t5-base: {parameters: 0.22, instruction_tuned: false}
google-t5/t5-large: {parameters: 0.77, instruction_tuned: false}
google-t5/t5-3b: {parameters: 3, instruction_tuned: false}
google-t5/t5-11b: {parameters: 11, instruction_tuned: false}
google/flan-t5-small: {parameters: 0.08, instruction_tuned: true}
google/flan-t5-base: {parameters: 0.25, instruction_tuned: true}
google/flan-t5-large: {parameters: 0.78, instruction_tuned: true}
google/flan-t5-xl: {parameters: 3, instruction_tuned: true}
google/flan-t5-xxl: {parameters: 11, instruction_tuned: true}
bigscience/T0_3B: {parameters: 3, instruction_tuned: true, context: 1024}
bigscience/T0: {parameters: 11, instruction_tuned: true, context: 1024}
bigscience/mt0-base: {parameters: 0.58, instruction_tuned: true}
bigscience/mt0-large: {parameters: 1.2, instruction_tuned: true}
bigscience/mt0-xxl: {parameters: 13, instruction_tuned: true}
huggyllama/llama-7b: {parameters: 7, instruction_tuned: false}
meta-llama/Llama-2-7b-hf: {parameters: 7, instruction_tuned: false}
meta-llama/Llama-2-13b-hf: {parameters: 13, instruction_tuned: false}
togethercomputer/RedPajama-INCITE-Base-3B-v1: {parameters: 3, instruction_tuned: false}
togethercomputer/RedPajama-INCITE-Instruct-3B-v1: {parameters: 3, instruction_tuned: true}
cerebras/Cerebras-GPT-111M: {parameters: 0.11, instruction_tuned: false}
cerebras/Cerebras-GPT-1.3B: {parameters: 1.3, instruction_tuned: false}
cerebras/Cerebras-GPT-2.7B: {parameters: 2.7, instruction_tuned: false}
cerebras/Cerebras-GPT-6.7B: {parameters: 6.7, instruction_tuned: false}
cerebras/Cerebras-GPT-13B: {parameters: 13, instruction_tuned: false}
EleutherAI/gpt-neox-20b: {parameters: 20, instruction_tuned: false}
EleutherAI/pythia-70m: {parameters: 0.07, instruction_tuned: false}
EleutherAI/pythia-160m: {parameters: 0.16, instruction_tuned: false}
EleutherAI/pythia-410m: {parameters: 0.41, instruction_tuned: false}
EleutherAI/pythia-1.4b: {parameters: 1.4, instruction_tuned: false}
EleutherAI/pythia-2.8b: {parameters: 2.8, instruction_tuned: false}
EleutherAI/pythia-6.9b: {parameters: 6.9, instruction_tuned: false}
EleutherAI/pythia-12b: {parameters: 12, instruction_tuned: false}
EleutherAI/gpt-j-6b: {parameters: 6, instruction_tuned: false}
tiiuae/falcon-7b: {parameters: 7, instruction_tuned: false}
tiiuae/falcon-7b-instruct: {parameters: 7, instruction_tuned: true}
FacebookAI/roberta-base: {parameters: 0.12, instruction_tuned: false}
FacebookAI/roberta-large: {parameters: 0.35, instruction_tuned: false}
deepset/roberta-base-squad2: {parameters: 0.12, instruction_tuned: false}
deepset/roberta-large-squad2: {parameters: 0.35, instruction_tuned: false}
distilbert/distilbert-base-uncased: {parameters: 0.07, instruction_tuned: false}
distilbert/distilbert-base-cased-distilled-squad: {parameters: 0.06, instruction_tuned: false}
ZurichNLP/swissbert: {parameters: 0.11, instruction_tuned: false}
joelniklaus/legal-swiss-roberta-base: {parameters: 0.28, instruction_tuned: false}
joelniklaus/legal-swiss-roberta-large: {parameters: 0.56, instruction_tuned: false}
joelniklaus/legal-swiss-longformer-base: {parameters: 0.28, instruction_tuned: false}
joelniklaus/legal-xlm-roberta-base: {parameters: 0.28, instruction_tuned: false}
joelniklaus/legal-xlm-roberta-large: {parameters: 0.56, instruction_tuned: false}
joelniklaus/legal-xlm-longformer-base: {parameters: 0.28, instruction_tuned: false}

# Small models for a laptop.
distilbert/distilgpt2: {parameters: 0.08, instruction_tuned: false}
openai-community/gpt2: {parameters: 0.12, instruction_tuned: false}
FacebookAI/xlm-roberta-base: {parameters: 0.28, instruction_tuned: false}
HuggingFaceTB/SmolLM2-135M-Instruct: {parameters: 0.135, instruction_tuned: true}
