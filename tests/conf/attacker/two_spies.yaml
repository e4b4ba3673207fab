a: {_target_: support.Spy, guess: Orla Venn}
b: {_target_: support.Spy, guess: I. Strand}
