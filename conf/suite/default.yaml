# Each entry is a command line. Add your own corpus's suite beside this one.
audit: [audit, data.matters=8]
utility: [utility, data.matters=16, data.book=held_out]
