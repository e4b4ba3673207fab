_target_: support.Spy
guess: Orla Venn
